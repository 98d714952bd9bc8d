"""The entry point of the Hugging Face Space; the same app as `mctit serve`."""

import sys

from mctit.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["serve", *sys.argv[1:]]))
