"""`mctit train`."""

import argparse
from pathlib import Path

from mctit.io.terminal import print_message
from mctit.model.checkpoint import Checkpoint
from mctit.training.recipe import load_recipe
from mctit.training.run import Run


def run_train(arguments: argparse.Namespace) -> int:
    recipe = load_recipe(arguments.recipe)
    if arguments.system:
        recipe = recipe.override(systems=arguments.system)
    output_directory = arguments.out or Path("runs") / Path(arguments.recipe).stem
    init_from = Checkpoint.find(arguments.init_from) if arguments.init_from else None
    run = Run(recipe, arguments.data, output_directory, init_from)
    if arguments.prepare_only:
        run.prepare()
        print_message(f"prepared {output_directory}; run again without --prepare-only to train")
    else:
        run.train()
        print_message(f"trained; translate with --checkpoint {output_directory}")
    return 0
