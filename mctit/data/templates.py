"""Synthetic pairs from the templates in templates.toml."""

import random
import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

import regex

from mctit.data.corpus import Corpus, ParallelExample
from mctit.data.settings import TemplateSettings
from mctit.text.normalization import HAN, normalize_source

FIELD = re.compile(r"\{([a-z]+)[0-9]?\}")
WORD_PAIR = re.compile(r"(\S+)=(.*?)(?:,\s(?=\S+=)|$)", re.DOTALL)
NOUN = regex.compile(rf"{HAN.pattern}{{2,5}}")

type FieldValues = Mapping[str, Sequence[tuple[str, str]]]  # by field, its values in Chinese and in English


def fill_template(chinese: str, english: str, values: FieldValues, rng: random.Random) -> ParallelExample | None:
    """Fill both sides of a template with random `values`. Return None if two fields drew the same word."""
    chosen = {field[0]: rng.choice(values[field[1]]) for field in FIELD.finditer(chinese)}
    if len({word for word, _ in chosen.values()}) < len(chosen):
        return None
    zh = FIELD.sub(lambda field: chosen[field[0]][0], chinese)
    en = FIELD.sub(lambda field: chosen[field[0]][1], english)
    return ParallelExample(zh, zh, en[0].upper() + en[1:])


def sample_template_pairs(corpus: Corpus | None, settings: TemplateSettings, seed: int) -> list[ParallelExample]:
    """Return distinct pairs. With a `corpus`, add its nouns, and leave out its train lines and scored lines."""
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    values = {name: WORD_PAIR.findall(text) for name, text in table["words"].items()}
    for name, (first, last, step) in table["numbers"].items():
        values[name] = [(str(number), str(number)) for number in range(first, last + 1, step)]
    values["thing"], excluded_sources = list(values["food"]), set()
    if corpus is not None:
        nouns = (pair for filename in settings.noun_files for pair in corpus.load_pairs(filename))
        values["thing"] += [(noun.zh, noun.en.lower()) for noun in nouns if NOUN.fullmatch(noun.zh)]
        excluded_sources = corpus.excluded_sources

    rng = random.Random(seed)
    pairs = (
        fill_template(chinese, english, values, rng)
        for chinese, english in table["lines"].items()
        for _ in range(settings.sample_count)
    )
    return [pair for pair in dict.fromkeys(pairs) if pair and normalize_source(pair.zh) not in excluded_sources]
