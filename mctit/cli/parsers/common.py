"""The options that several commands share."""

import argparse
from pathlib import Path

type Commands = argparse._SubParsersAction[argparse.ArgumentParser]


def create_encoding_options() -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(add_help=False)
    options.add_argument(
        "--encoding", metavar="NAME", default="utf-8", help="of text files without a byte-order mark, such as gb18030"
    )
    return options


def create_model_options() -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(add_help=False, parents=[create_encoding_options()])
    options.add_argument(
        "--checkpoint", metavar="DIR", help="or a Hugging Face repository id (default: the shipped models)"
    )
    options.add_argument(
        "--system", metavar="NAME", action="append", help="repeatable (default: codebook and gated-fusion)"
    )
    options.add_argument(
        "--ocr", choices=["rapidocr", "paddleocr"], default="rapidocr", help="the OCR engine (default: rapidocr)"
    )
    options.add_argument("--ocr-models", metavar="DIR", help="for paddleocr: a directory with det/ and rec/ models")
    options.add_argument("--glossary", metavar="FILE", help="names and terms whose English is fixed")
    options.add_argument(
        "--device", default="auto", help="for the models: cpu, cuda or cuda:N (default: cuda if it is usable)"
    )
    return options


def create_gallery_options() -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(add_help=False)
    options.add_argument(
        "--gallery", metavar="FILE", help="or `drawn` (default: the one from `mctit index`, else the drawn one)"
    )
    return options


def create_inspection_options() -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(add_help=False, parents=[create_model_options(), create_gallery_options()])
    options.add_argument("--format", choices=["table", "json"], default="table")
    options.add_argument("--figure", metavar="FILE", type=Path, help="also draw a figure: .png, .svg or .pdf")
    return options
