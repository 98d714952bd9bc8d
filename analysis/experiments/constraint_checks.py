"""The constraint checks on real references: false alarms, the catch rate of injected errors, and their effect on BLEU.

False alarms are counted on the distinct pairs of train.tsv, whose references are taken to be right. Errors are
injected into each reference that passes, by patterns that share nothing with the checks. The checks were developed on
one half of the pairs, and these figures are from the other half.
"""

import html
import random
import re
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from tqdm import tqdm

from analysis.common import compute_scores, finish_experiment, start_experiment
from mctit.data.tables import read_example_table
from mctit.decoding.constraints import Constraints, find_violations
from mctit.decoding.generation import translate_segments
from mctit.text.normalization import has_chinese, normalize_text
from mctit.text.segmentation import Segment, join_segments, split_segments
from mctit.translator import Translator

type Mutation = Callable[[str, random.Random], str | None]

NEGATOR = re.compile(
    r"\b(?:no(?= [a-z])|not|never|prohibited|forbidden(?! city))\b ?|n['’]t\b|(?<=\bcan)not\b", re.IGNORECASE
)
AUXILIARY = re.compile(r"\b(?:is|are|was|were|can|will|must|should|please)\b(?! not)(?= )", re.IGNORECASE)
NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")
CLAUSE_BOUNDARY = re.compile(r"(?<=[,;.!] )")


def replace_match(
    english: str, pattern: re.Pattern[str], rng: random.Random, replace: Callable[[str], str]
) -> str | None:
    """Return `english` with one random match of `pattern` replaced, or None if there is none."""
    if not (matches := list(pattern.finditer(english))):
        return None
    match = rng.choice(matches)
    return english[: match.start()] + replace(match[0]) + english[match.end() :]


def remove_negation(english: str, rng: random.Random) -> str | None:
    return replace_match(english, NEGATOR, rng, lambda _: "")


def add_negation(english: str, rng: random.Random) -> str:
    with_not = replace_match(english, AUXILIARY, rng, lambda verb: f"{verb} not")
    return with_not or f"{rng.choice(['No', 'Do not'])} {english}"


def move_negation(english: str, rng: random.Random) -> str | None:
    """Move a negation from its clause to one that has none."""
    clauses = CLAUSE_BOUNDARY.split(english)
    negated = [index for index, clause in enumerate(clauses) if NEGATOR.search(clause)]
    affirmative = [
        index for index in range(len(clauses)) if index not in negated and re.search("[a-z]", clauses[index])
    ]
    if not (negated and affirmative):
        return None
    source, destination = rng.choice(negated), rng.choice(affirmative)
    clauses[source] = remove_negation(clauses[source], rng) or ""
    clauses[destination] = add_negation(clauses[destination], rng)
    return "".join(clauses)


def remove_number(english: str, rng: random.Random) -> str | None:
    return replace_match(english, NUMBER, rng, lambda _: "")


def add_number(english: str, rng: random.Random) -> str:
    words = english.split()
    words.insert(rng.randint(0, len(words)), str(rng.randint(1, 10 ** rng.randint(1, 3))))
    return " ".join(words)


def change_number(english: str, rng: random.Random) -> str | None:
    def change_digit(number: str) -> str:
        return (
            replace_match(number, re.compile(r"\d"), rng, lambda digit: str((int(digit) + rng.randint(1, 9)) % 10))
            or ""
        )

    return replace_match(english, NUMBER, rng, change_digit)


def exchange_numbers(english: str, rng: random.Random) -> str | None:
    matches = list(NUMBER.finditer(english))
    pairs = [
        (first, second)
        for index, first in enumerate(matches)
        for second in matches[index + 1 :]
        if first[0] != second[0]
    ]
    if not pairs:
        return None
    first, second = rng.choice(pairs)
    middle = english[first.end() : second.start()]
    return english[: first.start()] + second[0] + middle + first[0] + english[second.end() :]


MUTATIONS: dict[str, Mutation] = {
    "negation removed": remove_negation,
    "negation added": add_negation,
    "negation moved to another clause": move_negation,
    "number removed": remove_number,
    "number added": add_number,
    "number changed": change_number,
    "numbers exchanged": exchange_numbers,
}


def is_held_out(chinese: str) -> bool:
    return zlib.crc32(chinese.encode()) % 2 == 1


def measure_checks(pairs: Sequence[tuple[str, str]]) -> dict[str, Any]:
    """Return the false alarms on (Chinese, English) `pairs`, and the share of each mutation that is caught."""
    rng = random.Random(0)
    totals: Counter[str] = Counter()
    flagged: Counter[str] = Counter()
    kinds: Counter[str] = Counter()
    for chinese, english in tqdm(pairs, unit="pair"):
        constraints = Constraints(Segment.from_text(chinese))
        violations = constraints.find_violations(english)
        kinds.update(violations)
        outcomes = {"all": violations}
        if NEGATOR.search(english):
            outcomes["with a negation"] = violations
        if NUMBER.search(english):
            outcomes["with a number"] = violations
        if not violations:
            mutants = {name: mutate(english, rng) for name, mutate in MUTATIONS.items()}
            outcomes |= {
                name: constraints.find_violations(mutant) for name, mutant in mutants.items() if mutant is not None
            }
        totals.update(outcomes.keys())
        flagged.update(name for name, outcome in outcomes.items() if outcome)
    rates = {name: {"pairs": total, "percent flagged": 100 * flagged[name] / total} for name, total in totals.items()}
    return {
        "false alarms": {name: rates[name] for name in ("all", "with a negation", "with a number") if name in rates},
        "false alarms by kind": dict(kinds.most_common()),
        "injected errors": {name: rates[name] for name in MUTATIONS if name in rates},
    }


def translate_without_checks(translator: Translator, system: str, texts: Sequence[str]) -> list[str]:
    """Return the best hypothesis of the search for each of `texts`, with no reranking and no retry."""
    tokenizer = translator.tokenizer
    lines = [split_segments(text, translator.glossary) if has_chinese(text) else [] for text in texts]
    segments = [segment for line in lines for segment in line if segment.needs_model]
    best_hypotheses = (
        tokenizer.decode_target(translation.hypotheses[0].target, translation.source)
        for translation in translate_segments(translator.systems[system].runtime, tokenizer, segments)
    )
    return [
        join_segments(
            line, [next(best_hypotheses) if segment.needs_model else segment.copy_to_english() for segment in line]
        )
        or text
        for line, text in zip(lines, texts, strict=True)
    ]


def measure_translations(translator: Translator, texts: Sequence[str], references: Sequence[str]) -> dict[str, Any]:
    """Return each system's scores with and without the checks, and how many of its lines violate one."""
    lines = translator.translate_text(texts)
    results: dict[str, Any] = {"lines": len(texts)}
    for system in translator.systems:
        unchecked = translate_without_checks(translator, system, texts)
        first_choices = [find_violations(text, english) for text, english in zip(texts, unchecked, strict=True)]
        results[system] = {
            "without checks": compute_scores(unchecked, references)
            | {"violating lines": sum(map(bool, first_choices))},
            "with checks": compute_scores([line.translations[system] for line in lines], references)
            | {
                "violating lines": sum(
                    any(sentence.violations for sentence in line.sentences[system]) for line in lines
                )
            },
        }
    return results


def main() -> None:
    arguments, translator = start_experiment(__doc__)
    train, valid = (
        [row.cells for row in read_example_table(arguments.data / f"ocrmt30k/{split}.tsv", ["ocr", "zh", "en"])]
        for split in ("train", "valid")
    )
    pairs = dict.fromkeys((row["zh"], normalize_text(html.unescape(row["en"]))) for row in train)
    results = measure_checks([pair for pair in pairs if has_chinese(pair[0]) and is_held_out(pair[0])])
    results["valid"] = measure_translations(translator, [row["ocr"] for row in valid], [row["en"] for row in valid])
    finish_experiment(__file__, arguments, results)


if __name__ == "__main__":
    main()
