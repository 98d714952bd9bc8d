"""The arguments of `mctit serve`."""

from mctit.cli.parsers.common import Commands, create_model_options


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("serve", parents=[create_model_options()], help="start the app")
    parser.add_argument("--gallery", metavar="FILE", help="show its crops to every user (default: the drawn gallery)")
    parser.add_argument(
        "--hf-model",
        metavar="NAME",
        action="append",
        default=[],
        help="a Hugging Face translation model to compare with",
    )
    parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=int, help="(default: the first free one from 7860)")
    parser.set_defaults(run="serve:serve")
