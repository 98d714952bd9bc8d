"""The arguments of `mctit train`."""

from pathlib import Path

from mctit.cli.parsers.common import Commands


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("train", help="run the four training stages; resumes automatically")
    parser.add_argument("recipe", metavar="RECIPE", help="tiny, cpu, multimodal, gpu, paper, tables, or a TOML file")
    parser.add_argument("--data", metavar="DIR", type=Path, required=True, help="see docs/training.md")
    parser.add_argument("--out", metavar="DIR", type=Path, help="the output directory (default: runs/RECIPE)")
    parser.add_argument("--system", metavar="NAME", action="append", help="repeatable (default: the recipe's)")
    parser.add_argument(
        "--init-from", metavar="CHECKPOINT", help="start from this checkpoint's tokenizer, lexicon and stage-1 model"
    )
    parser.add_argument(
        "--prepare-only", action="store_true", help="build the tokenizer and the lexicon, render the signs, and stop"
    )
    parser.set_defaults(run="train:run_train")
