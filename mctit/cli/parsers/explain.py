"""The arguments of `mctit explain`."""

from mctit.cli.parsers.common import Commands, create_inspection_options


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser(
        "explain",
        parents=[create_inspection_options()],
        help="show which source tokens and latent codes caused each word",
    )
    parser.add_argument("path", metavar="PATH", help="an image")
    parser.add_argument("--page", metavar="N", type=int, help="of a PDF or TIFF with several pages")

    selection = parser.add_argument_group("what to explain in detail, and to draw")
    selection.add_argument(
        "--line", metavar="N", type=int, help="default: the first with the word, or with a correction"
    )
    word = selection.add_mutually_exclusive_group()
    word.add_argument("--word", help="an English word or phrase (default: the whole sentence)")
    word.add_argument("--word-index", metavar="I", type=int, help="a word's index, as the table shows it")
    selection.add_argument("--contrast", metavar="ENGLISH", help="ask why the word was chosen, and not this")
    selection.add_argument("--layer", metavar="N", type=int, help="for attention, from 1 (default: the mean)")
    selection.add_argument("--head", metavar="N", type=int, help="likewise")
    selection.add_argument(
        "--rank-by", choices=["effect", "attention"], help="default: effect, or attention with --layer or --head"
    )

    figure = parser.add_argument_group("the figure")
    figure.add_argument("--true-text", metavar="CHINESE", help="what the line really says")
    figure.add_argument("--reference", metavar="ENGLISH", help="its reference translation")
    figure.add_argument("--columns", type=int, choices=[1, 2], default=2, help="its width in a paper (default: 2)")
    figure.add_argument("--no-heat-map", action="store_true", help="leave out the heat map")
    parser.set_defaults(run="explain:explain")
