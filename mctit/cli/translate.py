"""`mctit translate`."""

import argparse
import dataclasses
import os
import sys
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import NoReturn

import regex
from PIL import Image
from tqdm import tqdm

from mctit.cli.loading import load_translator
from mctit.errors import MctitError
from mctit.io.files import check_output_path, get_display_name, open_text, write_new_file
from mctit.io.images import PAGE_SUFFIXES, find_images, format_page_name
from mctit.io.terminal import print_message
from mctit.overlay import render_overlay
from mctit.results import Result
from mctit.translator import Translator
from mctit.writers import WRITERS

TEXT_BATCH_SIZE = 256
MAX_JPEG_SIDE = 65_500
JPEG_QUALITY = 92
MAX_STEM_BYTES = 200  # most file systems allow 255 in a name
LOSSLESS_SUFFIXES = {".png", ".gif", ".bmp", ".pdf"}

_OVERLAY_NAME = regex.compile(r".+\.en\.(jpg|png)")


def translate(arguments: argparse.Namespace) -> int:
    if bool(arguments.paths) == (arguments.text is not None):
        raise MctitError("expected either paths of images and directories, or --text FILE")
    if arguments.overlay and not arguments.paths:
        raise MctitError("--overlay needs images; it cannot be used with --text")
    if arguments.overlay:
        check_output_path(arguments.overlay / "image.en.jpg")
    files = _find_inputs(arguments.paths)
    translator = load_translator(arguments)
    writer = WRITERS[arguments.format](sys.stdout, list(translator.systems))
    if arguments.paths:
        batches = _translate_files(translator, files, not arguments.no_picture, arguments.overlay)
    else:
        batches = _translate_rows(translator, arguments.text, arguments.encoding)
    has_failed = False
    for results in batches:
        has_failed |= any(result.error is not None for result in results)
        writer.write(results)
        sys.stdout.flush()
    return int(has_failed)


def _create_progress_bar(total: int | None, unit: str) -> tqdm[NoReturn]:
    """The bar is hidden if the output is a terminal, where the results themselves show the progress."""
    return tqdm(total=total, unit=unit, delay=2, leave=False, disable=sys.stdout.isatty() or None)


def _find_inputs(paths: Sequence[str]) -> list[str]:
    """Expand the directories in `paths`, without the overlays that an earlier run wrote into them."""
    named = set(paths)
    files = find_images(paths, PAGE_SUFFIXES)
    inputs = [file for file in files if file in named or not _OVERLAY_NAME.fullmatch(Path(file).name)]
    if len(inputs) < len(files):
        print_message(f"skipped {len(files) - len(inputs):,} overlays (*.en.jpg, *.en.png); name one to translate it")
    return inputs


def _translate_files(
    translator: Translator, files: Sequence[str], use_picture: bool, overlay_directory: Path | None
) -> Iterator[list[Result]]:
    with _create_progress_bar(len(files), " files") as progress:
        for file in files:
            for result, image in translator.translate_files([file], use_picture):
                name = get_display_name(file)
                if not result.lines:
                    print_message(f"{format_page_name(name, result.page)}: {result.error or 'no text found'}")
                if overlay_directory is not None and image is not None:
                    _write_overlay(result, image, next(iter(translator.systems)), overlay_directory)
                if result.page is not None:
                    progress.set_postfix_str(f"page {result.page}", refresh=False)
                    progress.update(0)
                yield [dataclasses.replace(result, image=name)]
            progress.update()


def _write_overlay(result: Result, image: Image.Image, system: str, directory: Path) -> None:
    """Write under a name that no file has, even if another process writes to `directory` too."""
    source = Path(str(result.image))
    stem = source.stem
    while len(os.fsencode(stem)) > MAX_STEM_BYTES:
        stem = stem[:-1]
    if result.page is not None:
        stem += f"-page{result.page}"
    suffix = ".png" if source.suffix.lower() in LOSSLESS_SUFFIXES or max(image.size) > MAX_JPEG_SIDE else ".jpg"
    paths = (directory / f"{stem}{f'-{number}' if number > 1 else ''}.en{suffix}" for number in count(1))
    # Without its profile, a wide-gamut photo would look desaturated. A gray or CMYK profile no longer applies.
    profile = image.info.get("icc_profile") or b""
    overlay = render_overlay(image, result.lines, system)
    with write_new_file(paths) as temporary_path:
        overlay.save(temporary_path, quality=JPEG_QUALITY, icc_profile=profile if profile[16:20] == b"RGB " else None)


def _translate_rows(translator: Translator, path: str, encoding: str) -> Iterator[list[Result]]:
    with open_text(path, encoding) as file, _create_progress_bar(None, " lines") as progress:
        while rows := [row.removesuffix("\n") for row in islice(file, 1 if file.isatty() else TEXT_BATCH_SIZE)]:
            yield [Result(None, [line]) for line in translator.translate_text(rows)]
            progress.update(len(rows))
