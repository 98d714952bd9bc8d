"""`mctit index`."""

import argparse
import zipfile
from pathlib import Path

from tqdm import tqdm

from mctit.cli.loading import load_translator
from mctit.errors import MctitError
from mctit.explain import indexing
from mctit.explain.gallery import Gallery
from mctit.io.files import check_output_path, get_display_name
from mctit.io.images import ImageError, find_images, read_pages
from mctit.io.terminal import print_message, sanitize_terminal_text


def index_photos(arguments: argparse.Namespace) -> int:
    gallery_path = arguments.gallery or indexing.get_user_gallery_path()
    _check_gallery_path(gallery_path, arguments.replace)
    translator = load_translator(arguments)
    indexing.get_codebook_model(translator)  # fails before the work if there is none
    samples, has_failed = [], False
    for path in tqdm(find_images(arguments.paths), "reading", unit="photo", delay=2, leave=False):
        filename = sanitize_terminal_text(get_display_name(Path(path).name))
        try:
            for page in read_pages(path):
                samples += indexing.extract_samples(translator, page.image, filename)
        except ImageError as error:
            print_message(f"{path}: {error.cause}")
            has_failed = True
    if not samples:
        raise MctitError(f"no Chinese text was found, so {gallery_path} was not written")
    new_count, total_count = indexing.add_to_gallery(translator, gallery_path, samples, arguments.replace)
    print_message(f"{gallery_path}: lines added: {new_count:,}; in all: {total_count:,}")
    return int(has_failed)


def _check_gallery_path(path: Path, replace: bool) -> None:
    check_output_path(path)
    if not path.exists():
        return
    if path.suffix != ".gallery" and not (zipfile.is_zipfile(path) and zipfile.Path(path, "jpegs.npy").exists()):
        raise MctitError(f"{path}: this file is not a gallery; expected a gallery or a new name")
    if not replace:
        Gallery.load(path)
