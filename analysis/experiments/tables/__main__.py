"""Tables 2 to 4 of the codebook paper: train each system, then score all that are trained.

The experiment resumes if it is stopped, in a directory named by the hashes of stage 1 and the recipes.
"""

from pathlib import Path

import mctit
from analysis.common import create_data_parser, save_results
from analysis.experiments.ocr_cache import OcrCache
from analysis.experiments.tables.line_sets import read_line_sets
from analysis.experiments.tables.scoring import score_tables
from analysis.experiments.tables.systems import SYSTEM_NAMES, VIT_RECIPE_PATH, get_run_name, train_systems
from mctit.model.checkpoint import Checkpoint
from mctit.training.recipe import load_recipe


def main() -> None:
    parser = create_data_parser(__doc__)
    parser.add_argument("systems", nargs="*", choices=SYSTEM_NAMES, metavar="SYSTEM", help="to train; default: all")
    parser.add_argument("--out", type=Path, default=Path("runs/tables"), help="where the systems are trained")
    parser.add_argument("--jobs", type=int, default=1, help="systems to train at once; on a CPU, one for each core")
    arguments, shipped = parser.parse_args(), Checkpoint.find()
    recipes = load_recipe("tables"), load_recipe(str(VIT_RECIPE_PATH))
    directory = arguments.out / get_run_name(shipped, *recipes)
    train_systems(arguments.systems or SYSTEM_NAMES, *recipes, arguments.data, directory, shipped, arguments.jobs)

    trained_names = Checkpoint(directory).list_models()
    translator = mctit.load(directory, [name for name in SYSTEM_NAMES if name in trained_names])
    line_sets = read_line_sets(OcrCache(translator, directory / "ocr"), arguments.data)
    scores = {name: score_tables(translator, lines) for name, lines in line_sets.items()}
    save_results("tables", {"run": directory.name, **scores})


if __name__ == "__main__":
    main()
