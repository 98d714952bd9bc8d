"""The inputs in cases/, through the shipped models. cases/README.md describes the expectations."""

import json
import re
from pathlib import Path

import pytest

CASES_DIRECTORY = Path(__file__).with_name("cases")
CASES = [json.loads(row) for row in (CASES_DIRECTORY / "cases.jsonl").read_text(encoding="utf-8").splitlines()]


def is_expectation_met(expected, texts, translations):
    english = "\n".join(translations)
    stripped = [re.sub(expected.get("strip", ""), "", text) for text in texts]
    return (
        expected.get("lines", stripped) == stripped
        and all(line in texts for line in expected.get("contains_lines", []))
        and all(re.search(pattern, english, re.IGNORECASE) for pattern in expected.get("english", []))
        and not any(re.search(pattern, english, re.IGNORECASE) for pattern in expected.get("not_english", []))
        and (translations == texts or not expected.get("unchanged"))
        and (
            "any_of" not in expected
            or any(is_expectation_met(option, texts, translations) for option in expected["any_of"])
        )
    )


@pytest.mark.parametrize("case", CASES, ids=[case.get("file", f"text{index}") for index, case in enumerate(CASES)])
def test_case_meets_its_expectation(translator, case):
    if "file" in case:
        lines = translator.translate(CASES_DIRECTORY / case["file"]).lines
    else:
        lines = translator.translate_text([case["text"]])
    texts, translations = [line.text for line in lines], [line.translations["codebook"] for line in lines]
    assert is_expectation_met(case["expected"], texts, translations), (texts, translations)
