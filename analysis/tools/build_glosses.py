"""Writes mctit/explain/glosses.tsv: a short gloss and a topic for each character, and for each word found on signs.

The senses are CC-CEDICT's. Those that the English of signs uses most come first. No model is involved, so new weights
need no new table.
"""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pypinyin

from analysis.common import create_data_parser
from mctit.data.corpus import GENERATED_DIRECTORY, read_generated_pairs, read_lines, read_ocrmt_table
from mctit.explain.glosses import DICTIONARY_PATH, GENERAL_TOPIC, MAX_WORD_CHARACTERS, Dictionary, DictionaryEntry
from mctit.text.normalization import HAN, normalize_source

HEADER = """\
# Columns: simplified text, occurrences on signs, topic, gloss.
# The glosses are shortened from CC-CEDICT (MDBG and contributors, https://cc-cedict.org), and this file is under
# its license, CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/).
"""
MAX_GLOSS_CHARACTERS = 30
MAX_JOINED_CHARACTERS = 22  # of a gloss with two senses
MIN_TOPIC_FRACTION = 0.3  # of an entry's relative frequencies, summed over the topics
# Patterns in the data directory, or among the model-written pairs if they have no directory.
TOPIC_FILES = {
    "food": ["dishes_*.tsv", "menus.tsv", "mono/thuocl_food.txt"],
    "places": ["mono/admin_divisions.txt", "mono/thuocl_places.txt", "parallel/metro_stations.tsv"],
    "shops and services": ["streets.tsv", "parallel/osm_poi_types.tsv"],
    "notices": ["notices.tsv", "sentences.tsv", "parallel/signs_gbt30240.tsv"],
    "products": ["adverts.tsv", "packaging.tsv", "parallel/products_categories.tsv"],
    "health": ["mono/thuocl_medical.txt"],
    "business": ["mono/thuocl_finance.txt"],
    GENERAL_TOPIC: ["parallel/tatoeba.tsv", "parallel/wmt21_23.tsv"],
}

_ENTRY = re.compile(r"\S+ (\S+) \[(.*?)\] /(.*)/")
_CROSS_REFERENCE = re.compile(r"(?:variant of|used in|see|see also|same as) (?:\w+\|)?(\w+)")
_NOT_A_SENSE = re.compile(
    r"~|^CL|^another name$|classifier|\bpr\.|radical|^(?:also|see|used|same as)\b|variant of|.\b(?:for|of)$"
)
_NOTE = re.compile(r"\([^()]*\)|\[[^\]]*\]|[^\x00-\u024f]|\||(?:sub-)?(?:prefecture|county)[- ]level .*")
_PREFIX = re.compile(
    r"^(?:(?:abbr\.|(?:short|old|other|another) name) (?:for|of) )?(?:lit\. |fig\. )?(?:to be |to |an? |the )?"
)


@dataclass(frozen=True)
class Sense:
    text: str
    prior: float  # from its position in the entry, and from whether the entry has the usual reading


def read_senses(path: Path) -> dict[str, list[Sense]]:
    """Return the senses of each simplified headword. One that only refers to another gets that one's senses."""
    senses: defaultdict[str, list[Sense]] = defaultdict(list)
    references = {}
    with gzip.open(path, "rt", encoding="utf-8") as file:
        entries = [match.groups() for line in file if (match := _ENTRY.match(line))]
    for word, reading, definitions in entries:
        if len(word) > MAX_WORD_CHARACTERS or not all(map(HAN.match, word)):
            continue
        usual_reading = " ".join(pypinyin.lazy_pinyin(word, pypinyin.Style.TONE3, neutral_tone_with_five=True))
        prior = 1.0 if len(word) > 1 or reading.lower().replace("u:", "v") == usual_reading else 0.3
        if reading[0].isupper():  # a proper noun
            prior *= 0.2
        texts = filter(None, map(shorten_sense, re.split(r"/|;(?![^(]*\))", definitions)))
        senses[word] += [Sense(text, prior / rank) for rank, text in enumerate(texts, 1)]
        if reference := _CROSS_REFERENCE.search(definitions):
            references[word] = reference[1], prior
    for word, (other_word, prior) in references.items():
        if all(sense.prior < prior / 2 for sense in senses[word]):
            senses[word] = senses[word] + [Sense(sense.text, prior * sense.prior) for sense in senses[other_word]]
    return {word: word_senses for word, word_senses in senses.items() if word_senses}


def shorten_sense(definition: str) -> str:
    """Return the first clause of `definition` without its notes, or "" if it is no translation."""
    if re.search(r"slang|vulgar|derog", definition):
        return ""
    if match := re.match(r"\(used in the names of ([a-z ]+) such as", definition):
        return match[1]
    if re.fullmatch(r"\(?(?:used in [^)]*names?\b|phonetic)[^)]*\)?", definition.strip()):
        return "(in names)"
    text = " ".join(_NOTE.sub(" ", definition).split())
    if not text and "(" in definition:  # only a note, such as "(completed action marker)"
        text = definition.strip() if re.search("marker|particle", definition) else ""
    text = _PREFIX.sub("", text.split(",")[0].strip())
    if _NOT_A_SENSE.search(text):
        return ""
    text = re.sub(r"\bsb\b", "someone", re.sub(r"\bsth\b", "something", text))
    if len(text) > MAX_GLOSS_CHARACTERS:
        text = re.split(r" (?:or|in|of|for|with|that|who|used|from|made) ", text)[0]
    return text if len(text) <= MAX_GLOSS_CHARACTERS else text[:MAX_GLOSS_CHARACTERS].rsplit(" ", 1)[0] + "…"


def get_stems(english: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s")[:6] for word in re.findall("[a-z]+", english.lower()))


def choose_gloss(senses: Sequence[Sense], references: Sequence[frozenset[str]], base_rates: dict[str, float]) -> str:
    """Rank `senses` by their prior, and by how much more often than chance the stemmed `references` contain them."""

    def score_sense(sense: Sense) -> float:
        stems = get_stems(sense.text)
        if not stems:
            return 0.0
        chance_count = len(references) * min(base_rates.get(stem, 0) for stem in stems)
        excess_count = max(sum(stems <= reference for reference in references) - 2 * chance_count, 0)
        weight = 0.1 if sense.prior <= 0.2 and sense.text[0].isupper() else 1  # a name's pinyin is no gloss
        return weight * excess_count / (len(references) + 5) + 0.04 * sense.prior

    first, *others = sorted(senses, key=score_sense, reverse=True)
    for other in others[:2]:
        is_distinct = not get_stems(first.text) & get_stems(other.text) and not other.text.startswith("surname")
        if is_distinct and score_sense(other) > score_sense(first) / 8:
            joined = f"{first.text}; {other.text}"
            return joined if len(joined) <= MAX_JOINED_CHARACTERS else first.text
    return first.text


def list_substrings(text: str) -> Iterable[str]:
    for length in range(1, MAX_WORD_CHARACTERS + 1):
        for start in range(len(text) - length + 1):
            yield text[start : start + length]


def choose_topics(data_directory: Path, dictionary: Dictionary) -> dict[str, str]:
    """Give each entry the topic in whose files it is relatively most frequent. A rare word follows its characters."""
    rates: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for topic, patterns in TOPIC_FILES.items():
        for pattern in patterns:
            paths = (data_directory if "/" in pattern else GENERATED_DIRECTORY).glob(pattern)
            lines = [line.split("\t")[0] for path in sorted(paths) for line in read_lines(path)]
            counts = Counter("".join(lines))
            character_count = counts.total()
            counts.update(word for line in lines for word in dictionary.split_words(line) if len(word) > 1)
            for text, count in counts.items():
                rates[text][topic] += (count - 0.5) / character_count / len(patterns)  # type: ignore[assignment]
    topics = {}
    for text in dictionary.entries:
        entry_rates = rates[text] or sum((rates[character] for character in text), Counter())
        [(topic, rate)] = entry_rates.most_common(1) or [(GENERAL_TOPIC, 0)]
        topics[text] = topic if rate >= MIN_TOPIC_FRACTION * entry_rates.total() else GENERAL_TOPIC
    return topics


def main() -> None:
    parser = create_data_parser(__doc__)
    parser.add_argument("--cedict", type=Path, required=True, help="CC-CEDICT as MDBG publishes it, a .txt.gz file")
    arguments = parser.parse_args()
    senses = read_senses(arguments.cedict)
    pairs = {(row.zh, row.en) for row in read_ocrmt_table(arguments.data / "ocrmt30k/train.tsv")}
    pairs |= set(read_generated_pairs())

    references: defaultdict[str, list[frozenset[str]]] = defaultdict(list)
    stem_counts: Counter[str] = Counter()
    for chinese, english in pairs:
        stems = get_stems(english)
        stem_counts.update(stems)
        for text in senses.keys() & set(list_substrings(normalize_source(chinese))):
            references[text].append(stems)
    base_rates = {stem: count / len(pairs) for stem, count in stem_counts.items()}
    entries = {
        text: DictionaryEntry(len(references[text]), "", choose_gloss(senses[text], references[text], base_rates))
        for text in sorted(senses)
        if len(text) == 1 or references[text]
    }
    topics = choose_topics(arguments.data, Dictionary(entries))
    rows = (f"{text}\t{entry.frequency}\t{topics[text]}\t{entry.gloss}\n" for text, entry in entries.items())
    DICTIONARY_PATH.write_text(HEADER + "".join(rows), encoding="utf-8")
    print(f"{DICTIONARY_PATH}: {len(entries):,} entries")


if __name__ == "__main__":
    main()
