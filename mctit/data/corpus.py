"""Reading the data directory. docs/training.md gives its layout."""

import hashlib
import html
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from mctit.data.tables import STANDARD_COLUMNS, read_example_table
from mctit.errors import MctitError
from mctit.io.files import read_text
from mctit.model.padding import VisualFeatures
from mctit.text.normalization import normalize_source, normalize_text

GENERATED_DIRECTORY = Path(__file__).parent / "generated"
MAX_DUPLICATES = 3  # bank names and "Exit" recur hundreds of times
MAX_CONFUSION_CHARACTERS = 2  # a longer run of wrong characters means that the OCR read some other text

# The English for the suffix of a place name; the rest of the name is pinyin.
PLACE_SUFFIXES = {"街道": "Subdistrict", "镇": "Town", "乡": "Township", "县": "County", "区": "District", "市": "City"}
MAX_NAME_CHARACTERS = 4


@dataclass(frozen=True, slots=True)
class ParallelExample:
    ocr: str  # the text as an OCR read it
    zh: str  # the true text
    en: str
    image: str = ""
    features: VisualFeatures | None = None


def read_lines(path: Path) -> list[str]:
    return read_text(path).split("\n")


def read_columns(path: Path, column_count: int) -> list[list[str]]:
    """Read a tab-separated file in which a quotation mark is an ordinary character."""
    rows = []
    for line_number, line in enumerate(read_lines(path), 1):
        if line.strip():
            rows.append(line.split("\t"))
            if len(rows[-1]) != column_count:
                raise MctitError(
                    f"{path}, line {line_number}: expected {column_count} tab-separated columns, found {len(rows[-1])}"
                )
    return rows


def read_ocrmt_table(path: Path) -> list[ParallelExample]:
    rows = read_example_table(path, STANDARD_COLUMNS)
    return [ParallelExample(cells["ocr"], cells["zh"], cells["en"], cells["image"]) for _, cells in rows]


def read_generated_pairs(*directories: Path) -> list[tuple[str, str]]:
    """Return the distinct model-written (Chinese, English) pairs of the package, and of `directories`."""
    paths = (path for directory in (GENERATED_DIRECTORY, *directories) for path in sorted(directory.glob("*.tsv")))
    return list(dict.fromkeys((zh, en) for path in paths for zh, en in read_columns(path, 2)))


def compute_shard_name(kind: str, *content: object) -> str:
    """Name a cached shard by its JSON-serializable `content`, so that a change of the data makes a new shard."""
    return f"{kind}-{hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]}"


def romanize_name(name: str) -> str | None:
    """Return a synthetic reference for a short `name`, such as Yangzhuang Town for 杨庄镇."""
    import pypinyin  # slow to import

    suffix = next((suffix for suffix in PLACE_SUFFIXES if name.endswith(suffix)), "")
    stem = name.removesuffix(suffix)
    syllables = pypinyin.lazy_pinyin(stem, errors="ignore") if 2 <= len(stem) <= MAX_NAME_CHARACTERS else []
    if not syllables or len(syllables) != len(stem):
        return None
    return f"{''.join(syllables).replace('v', 'u').capitalize()} {PLACE_SUFFIXES.get(suffix, '')}".strip()


class Corpus:
    """The files under `directory`. `held_out_fractions` gives, by file, the fraction that is kept for scoring."""

    def __init__(self, directory: Path, held_out_fractions: Mapping[str, float] | None = None) -> None:
        self.directory, self._held_out_fractions = directory, held_out_fractions or {}
        self._pairs_by_file: dict[str, list[ParallelExample]] = {}

    @cached_property
    def raw_train(self) -> list[ParallelExample]:
        return read_ocrmt_table(self.directory / "ocrmt30k/train.tsv")

    @cached_property
    def train(self) -> list[ParallelExample]:
        """OCRMT30K's train lines, with at most MAX_DUPLICATES of each."""
        counts: Counter[tuple[str, str, str]] = Counter()
        examples = []
        for example in self.raw_train:
            counts[example.ocr, example.zh, example.en] += 1
            if counts[example.ocr, example.zh, example.en] <= MAX_DUPLICATES:
                examples.append(replace(example, en=html.unescape(example.en)))  # some references say men&#39;s
        return examples

    @cached_property
    def valid(self) -> list[ParallelExample]:
        return read_ocrmt_table(self.directory / "ocrmt30k/valid.tsv")

    @cached_property
    def held_out_slices(self) -> dict[str, list[ParallelExample]]:
        """By file, the lines that are kept for scoring. A checksum selects them, so the seed has no effect."""
        train_sources = {normalize_source(example.zh) for example in self.train}
        return {
            filename: [
                ParallelExample(zh, zh, en)
                for zh, en in read_columns(self.directory / filename, 2)
                if zlib.crc32(zh.encode()) < fraction * 2**32 and normalize_source(zh) not in train_sources
            ]
            for filename, fraction in self._held_out_fractions.items()
        }

    @cached_property
    def generated(self) -> list[ParallelExample]:
        """The model-written pairs, without the lines that have a real reference or are scored."""
        pairs = read_generated_pairs(self.directory / "generated")
        return [ParallelExample(zh, zh, en) for zh, en in pairs if normalize_source(zh) not in self.excluded_sources]

    @cached_property
    def excluded_sources(self) -> set[str]:
        """The normalized lines of train, valid, the test sets and the slices. No synthetic line may be one."""
        lines = self._slice_sources | {example.zh for example in self.train}
        return set(map(normalize_source, lines)).union(*self._scored_sources_by_target.values())

    @cached_property
    def confusions(self) -> dict[str, list[str]]:
        """For each character, what the OCR read instead, once per occurrence in train."""
        confusions = defaultdict(list)
        for example in self.train:
            for edit in Levenshtein.opcodes(example.zh, example.ocr):
                if edit.tag == "replace" and edit.src_end - edit.src_start <= MAX_CONFUSION_CHARACTERS:
                    true_span = example.zh[edit.src_start : edit.src_end]
                    for true, recognized in zip(true_span, example.ocr[edit.dest_start : edit.dest_end], strict=True):
                        confusions[true].append(recognized)
        return dict(confusions)

    @cached_property
    def inserted_characters(self) -> list[str]:
        """The characters that the OCR added before or after an otherwise correct line."""
        return [
            example.ocr.replace(example.zh, "")
            for example in self.train
            if example.zh in (example.ocr[1:], example.ocr[:-1])
        ]

    def load_pairs(self, filename: str) -> list[ParallelExample]:
        """Return a parallel file (.tsv), or a list of names (.txt) with their pinyin, without the scored pairs."""
        if filename not in self._pairs_by_file:
            if filename.endswith(".txt"):
                pairs = [[zh, en] for zh in self.load_chinese(filename) if (en := romanize_name(zh))]
            else:
                pairs = read_columns(self.directory / filename, 2)
            kept = [ParallelExample(zh, zh, en) for zh, en in pairs if not self._is_scored(zh, en)]
            self._pairs_by_file[filename] = kept
        return self._pairs_by_file[filename]

    def load_chinese(self, filename: str) -> list[str]:
        """Return the distinct Chinese lines of a parallel file or a list."""
        if filename.endswith(".txt"):
            lines = read_lines(self.directory / filename)
        else:
            lines = [pair.zh for pair in self.load_pairs(filename)]
        return list(dict.fromkeys(filter(None, lines)))

    def compute_file_hashes(self, filenames: Iterable[str]) -> dict[str, str]:
        """Return the SHA-256 of `filenames`, and of the OCRMT30K tables and generated pairs, by relative path."""
        tables = [*self.directory.glob("ocrmt30k/*.tsv"), *self.directory.glob("generated/*.tsv")]
        names = {
            *filenames,
            *self._held_out_fractions,
            *(path.relative_to(self.directory).as_posix() for path in tables),
        }
        return {name: hashlib.sha256((self.directory / name).read_bytes()).hexdigest() for name in sorted(names)}

    def _is_scored(self, zh: str, en: str) -> bool:
        sources = self._scored_sources_by_target.get(normalize_text(en).lower())
        return zh in self._slice_sources or (sources is not None and normalize_source(zh) in sources)

    @cached_property
    def _slice_sources(self) -> set[str]:
        return {example.zh for examples in self.held_out_slices.values() for example in examples}

    @cached_property
    def _scored_sources_by_target(self) -> dict[str, set[str]]:
        sources = defaultdict(set)
        for path in (self.directory / "ocrmt30k").glob("*.tsv"):
            if path.stem != "train":
                for example in read_ocrmt_table(path):
                    sources[normalize_text(example.en).lower()].add(normalize_source(example.zh))
        return dict(sources)
