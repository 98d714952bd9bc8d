"""`mctit serve`."""

import argparse

from mctit.cli.loading import load_translator
from mctit.evaluation.external import HuggingFaceSystem
from mctit.ui.memory import configure_allocator


def serve(arguments: argparse.Namespace) -> int:
    configure_allocator()
    translator = load_translator(arguments)
    external_systems = [HuggingFaceSystem(name) for name in dict.fromkeys(arguments.hf_model)]
    from mctit.ui import app  # after the model options are checked, since Gradio is slow to import

    app.serve(translator, arguments.host, arguments.port, arguments.gallery, external_systems)
    return 0
