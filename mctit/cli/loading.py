"""Loading the translator that the model options describe."""

import argparse

import mctit
from mctit.model.device_selection import select_device
from mctit.translator import Translator


def load_translator(arguments: argparse.Namespace) -> Translator:
    select_device(arguments.device)
    systems = arguments.system or mctit.DEFAULT_SYSTEMS
    return mctit.load(
        arguments.checkpoint, systems, arguments.ocr, arguments.ocr_models, arguments.glossary, arguments.encoding
    )
