"""One module for each tab of the app, with its `render` function and its ACTIONS."""
