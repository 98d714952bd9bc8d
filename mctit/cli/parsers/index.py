"""The arguments of `mctit index`."""

from pathlib import Path

from mctit.cli.parsers.common import Commands, create_model_options


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("index", parents=[create_model_options()], help="add your photos to a gallery")
    parser.add_argument("paths", metavar="PATH", nargs="+", help="images and directories")
    parser.add_argument("--gallery", metavar="FILE", type=Path, help="default: photos.gallery in your data directory")
    parser.add_argument(
        "--replace", action="store_true", help="discard what the gallery holds, instead of adding to it"
    )
    parser.set_defaults(run="index:index_photos")
