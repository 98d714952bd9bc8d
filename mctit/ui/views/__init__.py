"""The HTML of the tabs."""
