"""The arguments of `mctit finetune`."""

from pathlib import Path

from mctit.cli.parsers.common import Commands, create_encoding_options


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser(
        "finetune", parents=[create_encoding_options()], help="adapt the models to pairs of your own"
    )
    parser.add_argument(
        "pairs", metavar="PAIRS", type=Path, help="a TSV, CSV or XLSX table, or a directory with labels.jsonl"
    )
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="a new directory for the checkpoint")
    parser.add_argument("--checkpoint", metavar="DIR", help="the models to start from (default: the shipped ones)")
    parser.add_argument(
        "--system", metavar="NAME", action="append", help="repeatable (default: codebook and gated-fusion)"
    )
    parser.set_defaults(run="finetune:run_finetune")
