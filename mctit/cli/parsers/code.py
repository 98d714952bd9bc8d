"""The arguments of `mctit code`."""

from mctit.cli.parsers.common import Commands, create_inspection_options


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser(
        "code", parents=[create_inspection_options()], help="show the tokens, words and images of one latent code"
    )
    parser.add_argument("code", metavar="CODE", help="its number, or an address such as 商 or 行:银行")
    parser.add_argument("--columns", type=int, choices=[1, 2], default=2, help="the figure's width (default: 2)")
    parser.set_defaults(run="code:show_code")
