"""The entry point. A command's module is imported only when it runs, which keeps --help quick."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mctit.cli.parsers import code, codes, evaluate, explain, finetune, index, labels, serve, train, translate
from mctit.errors import MctitError
from mctit.io.terminal import print_message


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mctit", description="Translate the Chinese in a photo into English.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (translate, explain, code, codes, index, evaluate, labels, serve, finetune, train):
        module.add_parser(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv`, and return the exit status."""
    arguments = build_parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        module_name, function_name = arguments.run.split(":")
        return int(getattr(import_module(f"mctit.cli.{module_name}"), function_name)(arguments))
    except BrokenPipeError:  # the reader, such as `head`, has closed the pipe
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (MctitError, OSError) as error:
        print_message(
            f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error)
        )
        return 1
    except KeyboardInterrupt:
        return 130
