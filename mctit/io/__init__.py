"""Files, images, terminal output and plots."""
