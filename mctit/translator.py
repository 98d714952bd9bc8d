"""From an image to lines to translations: the one place where the OCR and the models meet."""

import copy
import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from PIL import Image

from mctit import editing, line_translation
from mctit.decoding.systems import System
from mctit.extractors import create_feature_extractor
from mctit.io.images import ImageError, ImageLike, Page, load_image, read_pages
from mctit.model.checkpoint import Checkpoint
from mctit.model.config import ModelConfig
from mctit.model.visual_features import FeatureExtractor, VisualInput
from mctit.ocr.engines import Engine, load_engine
from mctit.ocr.reader import OcrLine, OcrPage, Region, read_page, read_region
from mctit.ocr.rescoring import rescore_candidates
from mctit.results import Line, Result
from mctit.text.glossary import Glossary

MIN_REGION_PIXELS = 6


class Translator:
    """Created by `mctit.load`, which describes the parameters."""

    def __init__(
        self, checkpoint: str | Path | None, systems: Sequence[str], ocr: str, ocr_models: str | Path | None
    ) -> None:
        self.checkpoint = Checkpoint.find(checkpoint)
        self.tokenizer = self.checkpoint.tokenizer
        names = [systems] if isinstance(systems, str) else systems
        self.systems = {name: System(self.checkpoint, name) for name in names}
        self.glossary = Glossary({})
        self._engine_name, self._engine_directory = ocr, None if ocr_models is None else Path(ocr_models)
        self._extractors: dict[ModelConfig, FeatureExtractor] = {}

    def with_glossary(self, glossary: Glossary) -> Translator:
        """Return a translator that shares these models and uses `glossary`."""
        translator = copy.copy(self)
        translator.glossary = glossary
        return translator

    def with_system(self, name: str) -> Translator:
        """Return a translator that shares the system `name`, and has no other."""
        translator = copy.copy(self)
        translator.systems = {name: self.systems[name]}
        return translator

    @property
    def default_system(self) -> str:
        """The first system with a codebook, or else the first."""
        return max(self.systems, key=lambda name: self.systems[name].has_codebook)

    @cached_property
    def engine(self) -> Engine:
        """The OCR engine. It is loaded for the first image, since text does not need it."""
        return load_engine(self._engine_name, self._engine_directory)

    def get_feature_extractor(self, name: str) -> FeatureExtractor | None:
        """Return the extractor of the system `name`, or None if it uses no image. Equal configs share one."""
        system = self.systems[name]
        if not system.runtime.uses_image:
            return None
        if system.config not in self._extractors:
            self._extractors[system.config] = create_feature_extractor(system.config, self.tokenizer)
        return self._extractors[system.config]

    def create_visual_input(
        self, image: Image.Image, crop: Image.Image, candidates: Iterable[tuple[str, float, float]]
    ) -> VisualInput:
        """Run the OCR correction on the stored `candidates` of the line that is `crop` of `image`."""
        return VisualInput(image, crop, rescore_candidates(candidates, self.checkpoint.language_model))

    def run_ocr(self, picture: ImageLike) -> list[OcrLine]:
        return self.run_page_ocr(picture).lines

    def run_page_ocr(self, picture: ImageLike) -> OcrPage:
        """Return the lines of `run_ocr`, with the number of boxes that were discarded as unreadable."""
        return read_page(self.engine, load_image(picture), self.checkpoint.language_model)

    def translate(self, picture: ImageLike, use_picture: bool = True) -> Result:
        """Read and translate `picture`. Raises MctitError if it cannot be read.

        A file of several pages gives the lines of all its pages, in order; `translate_many` keeps the pages apart.
        """
        name = None if isinstance(picture, Image.Image) else str(picture)
        results = [self.translate_page(page, name, use_picture) for page in read_pages(picture)]
        return results[0] if len(results) == 1 else _concatenate_pages(results)

    def translate_many(self, paths: Iterable[str | Path], use_picture: bool = True) -> Iterator[Result]:
        """Yield one result per image or page. One that cannot be read gets a result with `error` set."""
        for result, _ in self.translate_files(paths, use_picture):
            yield result

    def translate_files(
        self, paths: Iterable[str | Path], use_picture: bool = True
    ) -> Iterator[tuple[Result, Image.Image | None]]:
        """Yield the results of `translate_many`, each with its decoded image, or None if it has an error."""
        for path in paths:
            try:
                for page in read_pages(path):
                    try:
                        yield self.translate_page(page, str(path), use_picture), page.image
                    except ImageError as error:
                        yield Result(str(path), [], error.cause, page.number), None
            except ImageError as error:
                yield Result(str(path), [], error.cause, error.page), None

    def translate_page(self, page: Page, name: str | None = None, use_picture: bool = True) -> Result:
        """Read and translate one item of `read_pages`. `name` becomes `Result.image`."""
        try:
            ocr_lines, discarded_box_count = self.run_page_ocr(page.image)
        except ImageError as error:
            raise ImageError(name or "image", error.cause, page.number) from error
        lines = self.translate_ocr_lines(ocr_lines, page.image if use_picture else None)
        return Result(name, lines, page=page.number, discarded_box_count=discarded_box_count)

    def translate_text(self, text: str | Iterable[str]) -> list[Line]:
        """Translate with no image: one line per item of `text`, or per row of a single string."""
        return self.translate_lines(text.splitlines() if isinstance(text, str) else list(text))

    def translate_region(self, picture: ImageLike, region: Region) -> list[Line]:
        """Translate `region`, (left, top, right, bottom) of the upright `picture`, for text that the OCR missed."""
        image = load_image(picture)
        left, top, right, bottom = (
            min(max(round(edge), 0), side) for edge, side in zip(region, 2 * image.size, strict=True)
        )
        if min(right - left, bottom - top) < MIN_REGION_PIXELS:
            return []
        ocr_lines = read_region(self.engine, image, (left, top, right, bottom), self.checkpoint.language_model)
        return self.translate_ocr_lines(ocr_lines, image)

    def translate_ocr_lines(self, ocr_lines: Sequence[OcrLine], image: Image.Image | None) -> list[Line]:
        """Translate the output of `run_ocr`, with its `image` or without."""
        inputs = None if image is None else [VisualInput(image, line.crop, line.correction) for line in ocr_lines]
        lines = line_translation.translate_lines(
            self, [line.recognition.text for line in ocr_lines], inputs, is_page=True
        )
        return [
            dataclasses.replace(
                line,
                box=ocr_line.box.round().astype(int).tolist(),
                crop=ocr_line.crop,
                rows=ocr_line.rows,
                block_index=ocr_line.block_index,
                recognition=ocr_line.recognition,
            )
            for line, ocr_line in zip(lines, ocr_lines, strict=True)
        ]

    def translate_lines(self, texts: Sequence[str], inputs: Sequence[VisualInput] | None = None) -> list[Line]:
        """Translate each of `texts` with its item of `inputs`. Text with no Chinese passes through."""
        return line_translation.translate_lines(self, texts, inputs)

    def correct(self, lines: Sequence[Line], texts: Sequence[str], picture: ImageLike | None = None) -> list[Line]:
        """Return `lines` after their text was edited to `texts`. See `editing.apply_edits`."""
        return editing.apply_edits(self, lines, texts, picture)


def _concatenate_pages(pages: Sequence[Result]) -> Result:
    """Return one result with the lines of all `pages`. Block indices continue from page to page."""
    lines: list[Line] = []
    for page in pages:
        offset = (lines[-1].block_index or 0) + 1 if lines else 0
        lines += [dataclasses.replace(line, block_index=(line.block_index or 0) + offset) for line in page.lines]
    return Result(pages[0].image, lines, discarded_box_count=sum(page.discarded_box_count for page in pages))
