"""Copies trained models into checkpoints/, in the current format and with new code statistics.

Run `python -m analysis.tools.rebuild` afterwards.
"""

import argparse
import shutil
from pathlib import Path

from analysis.common import create_data_parser
from mctit.data.corpus import Corpus
from mctit.errors import MctitError
from mctit.model.checkpoint import Checkpoint
from mctit.model.hub import get_bundled_directory
from mctit.model.translation_models import CodebookModel
from mctit.training.code_statistics import compute_code_statistics
from mctit.training.recipe import Recipe


def import_models(source: Checkpoint, new_names: dict[str, str], lines: list[str], directory: Path) -> None:
    """Write each model of `source` that is a key of `new_names` into `directory`. `lines` give the code statistics."""
    models = {new_name: source.load_model(name) for name, new_name in new_names.items()}
    for path in source.list_shared_files():
        shutil.copyfile(path, directory / path.name)
    target = Checkpoint(directory)
    for name, model in models.items():
        if isinstance(model, CodebookModel):
            compute_code_statistics(model, source.tokenizer, lines, Recipe().statistics_sample_count)
        target.save_model(model, name)
    for name in set(target.list_models()) - set(models):
        try:
            target.load_model(name)
        except MctitError as error:
            print(f"retrain or delete {name}: {error}")


def parse_arguments() -> argparse.Namespace:
    parser = create_data_parser(__doc__)
    parser.add_argument("source", type=Path, help="the checkpoint directory of a training run")
    parser.add_argument("names", nargs="+", metavar="NAME[=NEW_NAME]", help="such as stage1-384=stage1")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    new_names = {name.split("=")[0]: name.split("=")[-1] for name in arguments.names}
    lines = [pair.zh for pair in Corpus(arguments.data).train]
    import_models(Checkpoint(arguments.source), new_names, lines, get_bundled_directory())


if __name__ == "__main__":
    main()
