"""The code atlas: what each latent code of one model stands for. docs/inspecting.md describes the file."""

import json
import math
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import regex

from mctit.errors import MctitError
from mctit.explain.glosses import GENERAL_TOPIC, annotate_token
from mctit.explain.interventions import check_code
from mctit.explain.tabular import Tabular
from mctit.io.files import write_atomically
from mctit.text.normalization import has_chinese, normalize_source
from mctit.text.tokenizer import EOS_LABEL, PLACEHOLDER_LABEL, UNKNOWN_LABEL

FORMAT_VERSION = 1
MAX_SEARCH_RESULTS = 24
MIN_RELATIVE_SCORE = 0.02  # of the best search result's score
MIN_TITLE_FRACTION = 0.25  # of a code's uses; a second token this frequent is named in the title
MIN_WORD_FRACTION = 0.6  # likewise; a word this frequent is named in the title
MIN_REGION_CODES = 8
REGION_RADIUS = 0.15  # in map coordinates

_SPECIAL_TITLES = {
    EOS_LABEL: "end of the line",
    PLACEHOLDER_LABEL: "start of a copied number or Latin word",
    UNKNOWN_LABEL: "unknown character",
    " ": "space",
}
_ADDRESS = regex.compile(r"(\[[a-z?]+\]|.)(?::(\p{Script=Han}*)(?::([1-9][0-9]{0,5}))?)?")
_NUMBER = regex.compile(r"-?[0-9]{1,9}")


@dataclass(frozen=True)
class CodeEntry:
    code: int
    uses: int  # in the counted text
    tokens: list[tuple[str, int]]  # the most frequent source tokens, with their counts
    words: list[tuple[str, int]]  # the most frequent words in which a character has this code
    promotes: list[tuple[str, float]]  # English subwords, with their probability given this code alone
    topic: str
    x: float  # on the map, from 0 to 1
    y: float

    @property
    def purity(self) -> float | None:
        """The fraction of the uses that the most frequent token has. None for an unused code."""
        return self.tokens[0][1] / self.uses if self.tokens else None

    @cached_property
    def title(self) -> str:
        if not self.tokens:
            return "unused"
        if self.words and self.words[0][1] >= MIN_WORD_FRACTION * self.uses:
            word = annotate_token(self.words[0][0])
            characters = [token for token, count in self.tokens if count >= MIN_TITLE_FRACTION * self.uses]
            characters = [character for character in word.text if character in characters]
            return str(word) if "".join(characters) in ("", word.text) else f"{' '.join(characters)} in {word}"
        first, *others = self.tokens
        if first[1] < MIN_TITLE_FRACTION * self.uses:
            return f"mixed, most often {_describe_token(first[0])}"
        named = [first, *(item for item in others[:1] if item[1] >= MIN_TITLE_FRACTION * self.uses)]
        return ", ".join(_describe_token(token) for token, _ in named)

    def list_key_tokens(self, count: int) -> list[tuple[str, int]]:
        """Return the most frequent token, then the most frequent words, then further tokens: `count` in all."""
        return [*self.tokens[:1], *self.words, *self.tokens[1:]][:count]


class Region(NamedTuple):
    """A label for the map: where the codes of `topic` are densest."""

    topic: str
    x: float
    y: float
    code_count: int


@dataclass(frozen=True)
class Atlas(Tabular):
    model_hash: str
    entries: list[CodeEntry] = field(repr=False)  # indexed by code

    @cached_property
    def total_uses(self) -> int:
        return sum(entry.uses for entry in self.entries)

    @cached_property
    def coordinates(self) -> np.ndarray:
        """[codes, 2]."""
        return np.array([(entry.x, entry.y) for entry in self.entries])

    @cached_property
    def regions(self) -> list[Region]:
        from scipy.spatial import KDTree

        topics, regions = np.array([entry.topic for entry in self.entries]), []
        for topic in sorted(set(topics.tolist()) - {GENERAL_TOPIC}):
            points = self.coordinates[topics == topic]
            if len(points) >= MIN_REGION_CODES:
                neighborhood = max(KDTree(points).query_ball_point(points, REGION_RADIUS), key=len)
                x, y = points[neighborhood].mean(0).tolist()
                regions.append(Region(topic, x, y, len(points)))
        return regions

    def get_title(self, code: int) -> str:
        return self.entries[code].title

    def find_nearest_code(self, x: float, y: float) -> int:
        """Return the code that is nearest to a point of the map."""
        return int(np.square(self.coordinates - (x, y)).sum(1).argmin())

    def get_address(self, code: int) -> str:
        """Return the shortest TOKEN[:WORD[:RANK]] that resolves to `code`, or its number if it is unused.

        Unlike the number, the address finds a code of the same meaning after the model is retrained.
        """
        entry = self.entries[code]
        if not entry.tokens:
            return str(code)
        token, word = entry.tokens[0][0], entry.words[0][0] if entry.words else ""
        if self._rank_codes(token, "")[0] == code:
            return f"{token}:" if token.isdecimal() or token.isspace() else token
        rank = self._rank_codes(token, word).index(code) + 1
        return f"{token}:{word}" if rank == 1 else f"{token}:{word}:{rank}"

    def resolve_address(self, address: int | str) -> int:
        """Return the code with this number or address. An address from other weights gives the best match."""
        if not isinstance(address, str) or _NUMBER.fullmatch(address.strip()):
            check_code(int(address), len(self.entries))
            return int(address)
        if not (match := _ADDRESS.fullmatch(address)):
            raise MctitError(f"expected a code's number or an address such as 商 or 行:银行, found {address[:30]!r}")
        token = match[1] if match[1] in self._codes_by_token else normalize_source(match[1]).lower()
        if not (codes := self._rank_codes(token, normalize_source(match[2] or ""))):
            raise MctitError(f"{match[1]} is not a frequent token of any code")
        return codes[min(int(match[3] or 1), len(codes)) - 1]

    def search(self, query: str) -> list[int]:
        """Return the codes that match `query`, best first: by Chinese tokens and words, or by English and pinyin."""
        query = normalize_source(query).lower()
        scores: defaultdict[int, float] = defaultdict(float)
        terms = [*query, query] if has_chinese(query) else [query, *_split_terms(query)]
        for term in dict.fromkeys(term for term in terms if term.strip()):
            for code, weight in self._search_index.get(term, {}).items():
                scores[code] += weight
        threshold = MIN_RELATIVE_SCORE * max(scores.values(), default=0)
        ranked = sorted(scores, key=lambda code: -scores[code])
        return [code for code in ranked if scores[code] >= threshold][:MAX_SEARCH_RESULTS]

    def to_rows(self) -> list[dict[str, Any]]:
        return [
            {
                "code": entry.code,
                "title": entry.title,
                "uses": entry.uses,
                "purity": None if entry.purity is None else round(entry.purity, 3),
                "topic": entry.topic,
                "address": self.get_address(entry.code),
            }
            for entry in self.entries
        ]

    def save(self, path: Path) -> None:
        """Write JSON with one code per line."""
        rows = (
            [entry.uses, entry.tokens, entry.words, entry.promotes, entry.topic, entry.x, entry.y]
            for entry in self.entries
        )
        codes = ",\n".join(json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
        with write_atomically(path) as temporary_path:
            temporary_path.write_text(
                f'{{"format_version": {FORMAT_VERSION}, "model": "{self.model_hash}", "codes": [\n{codes}\n]}}\n',
                encoding="utf-8",
            )

    @classmethod
    def load(cls, path: Path) -> Atlas:
        try:
            content = json.loads(path.read_bytes())
            if (version := content["format_version"]) > FORMAT_VERSION:
                raise MctitError(f"{path}: atlas format {version} needs a newer mctit; this reads {FORMAT_VERSION}")
            entries = [
                CodeEntry(code, uses, _to_pairs(tokens), _to_pairs(words), _to_pairs(promotes), topic, x, y)
                for code, (uses, tokens, words, promotes, topic, x, y) in enumerate(content["codes"])
            ]
            return cls(content["model"], entries)
        except OSError as error:
            raise MctitError(f"{path}: cannot read this atlas ({error.strerror})") from error
        except (ValueError, KeyError, TypeError) as error:
            raise MctitError(f"{path}: the atlas is damaged ({error})") from error

    @cached_property
    def _codes_by_token(self) -> dict[str, dict[int, int]]:
        """For each token, its count under each code."""
        counts: dict[str, dict[int, int]] = {}
        for entry in self.entries:
            for token, count in entry.tokens:
                counts.setdefault(token, {})[entry.code] = count
        return counts

    def _rank_codes(self, token: str, word: str) -> list[int]:
        """Return the codes of `token`, by the count of `word` in them and then by that of `token`."""
        counts = self._codes_by_token.get(token, {})
        return sorted(counts, key=lambda code: (-dict(self.entries[code].words).get(word, 0), -counts[code]))

    @cached_property
    def _search_index(self) -> dict[str, dict[int, float]]:
        """For each search term, a weight per code: the fraction of the code that it describes, more if frequent."""
        index: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for entry in self.entries:
            weights: defaultdict[str, float] = defaultdict(float)
            for text, count in entry.tokens + entry.words:
                token = annotate_token(text)
                toneless = regex.sub(r"\p{M}", "", unicodedata.normalize("NFD", token.pinyin))
                for term in {text, token.pinyin, toneless, toneless.replace(" ", ""), *_split_terms(token.gloss)}:
                    weights[term] += count / entry.uses
            for subword, probability in entry.promotes:
                for term in _split_terms(subword):
                    weights[term] += probability
            for term, weight in weights.items():
                index[term][entry.code] = weight * math.sqrt(entry.uses)
        return index


def _describe_token(token: str) -> str:
    if token in _SPECIAL_TITLES:
        return _SPECIAL_TITLES[token]
    if has_chinese(token):
        return str(annotate_token(token))
    return f"{'digit' if token.isdigit() else 'letter' if token.isalpha() else 'symbol'} {token}"


def _split_terms(english: str) -> list[str]:
    """Return the words of `english` without a plural s."""
    return [regex.sub(r"(?<=\w{3})s$", "", word) for word in regex.findall(r"[a-z]+", english.lower())]


def _to_pairs(items: Iterable[list[Any]]) -> list[tuple[str, Any]]:
    return [(text, value) for text, value in items]
