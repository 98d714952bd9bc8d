"""The command line. `main` dispatches to one module per command, and `parsers` holds their arguments."""
