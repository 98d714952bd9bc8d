"""The models, schedulers and caches that all users share. It holds nothing that cannot be computed again."""

import dataclasses
import threading
import time
from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import regex
from cachetools import TTLCache
from PIL import Image

from mctit.editing import SourceLine, translate_sources
from mctit.errors import MctitError
from mctit.evaluation.external import HuggingFaceSystem
from mctit.io.files import get_display_name
from mctit.io.images import ImageError, Page, count_pages, format_page_name, read_pages
from mctit.results import Line, Result
from mctit.text.glossary import Glossary
from mctit.text.japanese import find_japanese_lines
from mctit.translator import Translator
from mctit.ui import limits
from mctit.ui.files import FileStore
from mctit.ui.memory import free_memory
from mctit.ui.rendering import MAX_CROP_SIZE, shrink_image
from mctit.ui.scheduler import Job, Scheduler, split_slices

if TYPE_CHECKING:
    from mctit.explain.inspector import Inspector

SLICE_CHARACTERS = 250  # a small request waits for one slice, and smaller batches translate less efficiently
LINE_OVERHEAD_CHARACTERS = 4  # what a line costs beyond its length
IDLE_SECONDS = 2
IMAGE_CACHE_BYTES = 100_000_000  # a photo of up to 24 megapixels
IMAGE_CACHE_SECONDS = 300
RESULT_CACHE_BYTES = 200_000_000
BYTES_PER_CHARACTER = 1500  # of a translated line, with its hypotheses

_MARKS = {"。": ".", "！": "!", "？": "?", "；": ";"}
_SENTENCE = regex.compile(r"(?s).+?(?:[。！？；](?![。！？；”’）」』])|$)")


class Cache:
    """A thread-safe cache of at most `max_bytes`. An entry expires `seconds` after it was put."""

    def __init__(self, max_bytes: int, seconds: float) -> None:
        self._entries: TTLCache[Hashable, tuple[Any, int]] = TTLCache(
            max_bytes, seconds, getsizeof=lambda entry: entry[1]
        )
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Any:
        """Return the value of `key`, or None."""
        with self._lock:
            return self._entries.get(key, (None, 0))[0]

    def put[Value](self, key: Hashable, value: Value, size_bytes: int) -> Value:
        with self._lock:
            if size_bytes <= self._entries.maxsize:
                self._entries[key] = value, size_bytes
        return value

    def delete_expired(self) -> None:
        with self._lock:
            self._entries.expire()


class Backend:
    """`gallery` is the file that the code browser shows beside the synthetic gallery, if any."""

    def __init__(
        self,
        translator: Translator,
        upload_directory: Path,
        external_systems: Sequence[HuggingFaceSystem] = (),
        gallery: str | Path | None = None,
    ) -> None:
        self.translator, self._gallery = translator, gallery
        self.has_codes = any(system.has_codebook for system in self.translator.systems.values())
        self.external_systems = {get_display_name(system.name): system for system in external_systems}
        if duplicates := self.external_systems.keys() & self.translator.systems.keys():
            raise MctitError(f"--hf-model {min(duplicates)}: a loaded system has this name; rename its directory")
        self.files = FileStore(upload_directory)
        # One scheduler per resource, so that text never waits for the OCR, nor an edit for either.
        self.model_scheduler, self.ocr_scheduler, self.image_scheduler = Scheduler(), Scheduler(), Scheduler()
        self.external_scheduler = Scheduler()
        self.images = Cache(IMAGE_CACHE_BYTES, IMAGE_CACHE_SECONDS)
        self.results = Cache(RESULT_CACHE_BYTES, limits.RETENTION_SECONDS)
        self._last_ocr_time: float | None = None

    @cached_property
    def inspector(self) -> Inspector:
        """It is created on first use, because it imports PyTorch."""
        from mctit.explain.indexing import DRAWN
        from mctit.explain.inspector import Inspector

        return Inspector(self.translator, self._gallery or DRAWN)

    def get_translator(self, glossary: str) -> Translator:
        """Return the translator with the user's `glossary` on top of the server's."""
        limits.split_text(glossary)
        if not glossary.strip():
            return self.translator
        terms = self.translator.glossary.terms | Glossary.parse(glossary).terms
        return self.translator.with_glossary(Glossary(terms))

    @contextmanager
    def run_ocr_slice(self, job: Job) -> Iterator[None]:
        with self.ocr_scheduler.run_slice(job):
            self._last_ocr_time = None
            try:
                yield
            finally:
                self._last_ocr_time = time.monotonic()

    def translate_sources(
        self,
        job: Job,
        translator: Translator,
        sources: Sequence[SourceLine],
        image: Image.Image | None,
        japanese_texts: Container[str] = (),
    ) -> Iterator[list[Line]]:
        """Yield the lines of `sources` in order, one slice at a time, with small crops."""
        for batch in split_by_length(sources, lambda source: source.text):
            if len(batch[0].text) > SLICE_CHARACTERS and not batch[0].rows:
                yield [self._translate_long_text(job, translator, batch[0].text)]
                continue
            with self.model_scheduler.run_slice(job):
                lines = translate_sources(translator, batch, image, japanese_texts)
            yield [
                dataclasses.replace(line, crop=line.crop and shrink_image(line.crop, MAX_CROP_SIZE)) for line in lines
            ]

    def translate_file(
        self, job: Job, translator: Translator, path: Path, name: str, max_pages: int
    ) -> Iterator[Result]:
        """Yield what `Translator.translate_many` does for `path`, but in slices, under `name` and without crops."""
        try:
            if (page_count := count_pages(path)) > max_pages:
                raise ImageError(name, f"its {page_count:,} pages exceed the {limits.MAX_BATCH_PAGES} of one request")
            pages = read_pages(path)
            for _ in range(page_count):
                with self.image_scheduler.run_slice(job):
                    page = next(pages)
                yield self._translate_page(job, translator, page, name)
        except ImageError as error:
            yield Result(name, [], error.cause, error.page)

    def release_unused(self) -> None:
        """Delete expired uploads and cache entries, and free the OCR's buffers once it is idle."""
        self.files.delete_expired()
        self.images.delete_expired()
        self.results.delete_expired()
        last_ocr_time = self._last_ocr_time
        if last_ocr_time is not None and time.monotonic() - last_ocr_time > IDLE_SECONDS:
            self._last_ocr_time = None
            free_memory(self.translator.engine)

    def _translate_page(self, job: Job, translator: Translator, page: Page, name: str) -> Result:
        try:
            with self.run_ocr_slice(job):
                ocr_lines, discarded_box_count = translator.run_page_ocr(page.image)
        except ImageError as error:
            return Result(name, [], error.cause, page.number)
        lines = []
        batches = list(split_by_length(ocr_lines, lambda line: line.recognition.text))
        if any(find_japanese_lines([line.recognition.text for line in ocr_lines])):
            batches = [ocr_lines]  # only the whole page tells which lines are Japanese
        for batch in batches:
            with self.model_scheduler.run_slice(job):
                lines += translator.translate_ocr_lines(batch, page.image)
        lines = [dataclasses.replace(line, crop=None) for line in lines]
        return Result(name, lines, page=page.number, discarded_box_count=discarded_box_count)

    def _translate_long_text(self, job: Job, translator: Translator, text: str) -> Line:
        """Translate one long line in slices of whole sentences, which the library also translates apart."""
        parts = []
        for sentences in split_slices(_SENTENCE.findall(text), len, SLICE_CHARACTERS):
            with self.model_scheduler.run_slice(job):
                parts += translator.translate_lines(["".join(sentences)])

        def join_english(system: str) -> str:
            """The library restores a sentence's last mark only where another sentence follows."""
            texts = [part.translations[system] for part in parts]
            marks = [_MARKS.get(part.text[-1], "") for part in parts[:-1]]
            inner = (text + mark if text[-1:].isalnum() else text for text, mark in zip(texts, marks, strict=False))
            return " ".join([*inner, texts[-1]])

        return Line(
            text,
            {name: join_english(name) for name in translator.systems},
            {name: [segment for part in parts for segment in part.sentences[name]] for name in translator.systems},
            translator.glossary.find_terms(text),
        )


def estimate_bytes(lines: Sequence[Line]) -> int:
    crop_bytes = sum(estimate_image_bytes(line.crop) for line in lines if line.crop is not None)
    return crop_bytes + BYTES_PER_CHARACTER * sum(len(line.text) + LINE_OVERHEAD_CHARACTERS for line in lines)


def estimate_image_bytes(image: Image.Image) -> int:
    return 4 * image.width * image.height  # Pillow pads RGB to four bytes


@contextmanager
def rename_image_errors(name: str) -> Iterator[None]:
    """Raise an ImageError under the user's `name` for the file, not the server's path."""
    try:
        yield
    except ImageError as error:
        raise MctitError(f"{format_page_name(name, error.page)}: {error.cause}") from error


def split_by_length[Item](items: Sequence[Item], get_text: Callable[[Item], str]) -> Iterator[list[Item]]:
    return split_slices(items, lambda item: len(get_text(item)) + LINE_OVERHEAD_CHARACTERS, SLICE_CHARACTERS)
