"""The arguments of `mctit codes`."""

from pathlib import Path

from mctit.cli.parsers.common import Commands, create_model_options

SORT_COLUMNS = ["code", "uses", "purity", "lines", "mean_effect", "errors", "error_rate"]


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser(
        "codes", parents=[create_model_options()], help="list all latent codes, with their effects and errors on DATA"
    )
    parser.add_argument("data", metavar="DATA", type=Path, nargs="?", help="a test set, as for `mctit evaluate`")
    parser.add_argument("--format", choices=["table", "csv", "json"], default="table")
    parser.add_argument("--sort", choices=SORT_COLUMNS, default="code", help="largest first, except for code")
    parser.add_argument("--drawn", action="store_true", help="render a table's zh column as signs, and read those")
    parser.set_defaults(run="codes:list_codes")
