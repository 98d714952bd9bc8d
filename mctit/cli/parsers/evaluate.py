"""The arguments of `mctit evaluate`."""

from pathlib import Path

from mctit.cli.parsers.common import Commands, create_model_options


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser(
        "evaluate", parents=[create_model_options()], help="scores and error analysis; by default for every system"
    )
    parser.add_argument(
        "data",
        metavar="DATA",
        type=Path,
        help="a TSV, CSV or XLSX table, a directory with labels.jsonl, or a saved analysis",
    )
    parser.add_argument(
        "--hyp",
        metavar="NAME=FILE",
        action="append",
        default=[],
        help="a further system's output, a line per reference",
    )
    parser.add_argument(
        "--hf-model", metavar="NAME", action="append", default=[], help="a Hugging Face translation model to run too"
    )
    parser.add_argument("--drawn", action="store_true", help="draw a table's zh column as signs, and read those")
    parser.add_argument("--degrade", choices=["small", "blur", "dark"], help="degrade each photo before the OCR")
    parser.add_argument(
        "--train", metavar="FILE", type=Path, help="the training table, for seen lines and word frequencies"
    )
    parser.add_argument("--format", choices=["table", "json", "latex"], default="table")
    parser.add_argument("--figure", metavar="FILE", type=Path, help="also draw the plots: .png, .svg or .pdf")
    parser.add_argument(
        "--out", metavar="DIR", type=Path, help="a new directory for the report, the lines and COMET's files"
    )
    parser.set_defaults(run="evaluate:evaluate")
