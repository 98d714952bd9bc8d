"""The arguments of `mctit translate`."""

from pathlib import Path

from mctit.cli.parsers.common import Commands, create_model_options


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser(
        "translate", parents=[create_model_options()], help="translate images, PDFs, directories of them, or text"
    )
    parser.add_argument("paths", metavar="PATH", nargs="*", help="images, PDFs and directories")
    parser.add_argument("--text", metavar="FILE", help="a file with one Chinese line per row; - is standard input")
    parser.add_argument("--format", choices=["table", "jsonl", "csv"], default="table")
    parser.add_argument(
        "--no-picture", action="store_true", help="translate the OCR's lines without the visual features"
    )
    parser.add_argument(
        "--overlay", metavar="DIR", type=Path, help="also write each image or page with the English drawn in place"
    )
    parser.set_defaults(run="translate:translate")
