"""The base class of the errors that are reported without a traceback."""


class MctitError(Exception):
    """Invalid user input. The message is one line that names the cause."""
