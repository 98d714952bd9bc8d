"""`mctit explain`."""

import argparse
import json
import sys
from pathlib import Path

from PIL import Image

from mctit.cli.code import load_inspector
from mctit.errors import MctitError
from mctit.explain.explanation import Explanation
from mctit.explain.glosses import annotate_text
from mctit.explain.inspector import Inspector
from mctit.explain.tabular import format_probability
from mctit.explain.words import find_phrase
from mctit.io.images import ImageError, Page, load_image
from mctit.io.plotting import check_figure_path
from mctit.io.terminal import print_message, print_table, sanitize_terminal_text
from mctit.results import Line, Result


def explain(arguments: argparse.Namespace) -> int:
    check_figure_path(arguments.figure, Path(arguments.path))
    inspector = load_inspector(arguments)
    _check_numbers(inspector, arguments)
    try:
        photo = load_image(arguments.path, arguments.page)
        result = inspector.translator.translate_page(Page(arguments.page, photo), arguments.path)
    except ImageError as error:
        if arguments.format == "json":
            print(json.dumps(Result(arguments.path, [], error.cause).to_dict(), ensure_ascii=False))
        raise

    is_selected = any(value is not None for value in (arguments.line, _get_word(arguments), arguments.contrast))
    explanation = _explain_selection(inspector, result, arguments) if is_selected or arguments.figure else None
    if explanation and arguments.figure:
        _save_figure(inspector, explanation, photo, arguments)
    if not result.lines:
        print_message(f"{result.image}: no text found")
    if arguments.format == "json":
        record = inspector.record(result)
        if explanation and is_selected:
            record["explanation"] = explanation.to_dict()
        print(json.dumps(record, ensure_ascii=False))
    elif explanation and is_selected:
        _print_explanation(explanation)
    else:
        for number, line in enumerate(result.lines, 1):
            _print_line(inspector, number, line, arguments)
    return 0


def _get_word(arguments: argparse.Namespace) -> str | int | None:
    return arguments.word_index if arguments.word is None else arguments.word


def _check_numbers(inspector: Inspector, arguments: argparse.Namespace) -> None:
    config = inspector.translator.systems[inspector.default_system].config
    for name, number, count in (
        ("layer", arguments.layer, config.decoder_layers),
        ("head", arguments.head, config.head_count),
    ):
        if number is not None and not 1 <= number <= count:
            raise MctitError(f"--{name} is {number}; expected 1 to {count}")


def _explain(
    inspector: Inspector,
    line: Line,
    arguments: argparse.Namespace,
    word: str | int | None,
    sentence_index: int | None = None,
) -> Explanation:
    layer, head = (None if number is None else number - 1 for number in (arguments.layer, arguments.head))
    return inspector.explain(
        line,
        word,
        sentence_index=sentence_index,
        contrast=arguments.contrast,
        layer=layer,
        head=head,
        rank_by=arguments.rank_by,
    )


def _explain_selection(inspector: Inspector, result: Result, arguments: argparse.Namespace) -> Explanation:
    lines, system = result.lines, inspector.default_system
    if arguments.line is not None:
        if not 1 <= arguments.line <= len(lines):
            raise MctitError(f"{result.image}: there is no line {arguments.line}; the image has {len(lines)}")
        lines = [lines[arguments.line - 1]]
    elif arguments.word is not None:
        lines = [line for line in lines if find_phrase(line.translations[system], arguments.word)] or lines
    return _explain(inspector, lines[inspector.select_default_line(lines)], arguments, _get_word(arguments))


def _save_figure(
    inspector: Inspector, explanation: Explanation, photo: Image.Image, arguments: argparse.Namespace
) -> None:
    figure = inspector.create_figure(
        explanation,
        photo,
        true_text=arguments.true_text,
        reference=arguments.reference,
        column_count=arguments.columns,
        heat_map=not arguments.no_heat_map,
    )
    figure.save(arguments.figure)
    for warning in inspector.browser.warnings if explanation.codes else []:
        print_message(warning)


def _print_rows(*rows: str) -> None:
    print(*map(sanitize_terminal_text, rows), sep="\n")


def _describe_line(line: Line) -> list[str]:
    glosses = " | ".join(str(token) for token in annotate_text(line.text) if token.text.strip())
    return [f"   {glosses}", *(f"   {name}: {english}" for name, english in line.translations.items())]


def _print_explanation(explanation: Explanation) -> None:
    corrections = (f"   {replacement}" for replacement in explanation.replacements if explanation.codes)
    _print_rows(explanation.line.text, *_describe_line(explanation.line), *corrections, "")
    rows = [
        [
            "source token" if row["code"] is None else f"code {row['code']}",
            *(row[key] for key in ("token", "pinyin", "gloss")),
            f"{row['effect']:.2f}",
            f"{row['attention']:.0%}",
        ]
        for row in explanation.to_rows()
    ]
    header = ["removed", "token", "pinyin", "gloss", "effect", "attention"]
    print_table(sys.stdout, explanation.get_caption(), header, rows)


def _print_line(inspector: Inspector, number: int, line: Line, arguments: argparse.Namespace) -> None:
    """Print each word with its top source token and top code."""
    sentence_indices = dict.fromkeys(word.sentence_index for word in inspector.list_words(line))
    _print_rows(f"{number}  {line.text}", *(_describe_line(line) if sentence_indices else []))
    for sentence_index in sentence_indices:
        explanation = _explain(inspector, line, arguments, None, sentence_index)
        header, rows = ["index", "word", "probability", "source token", explanation.rank_by], []
        if explanation.codes:
            fraction = f"   {explanation.code_attention_fraction:.0%} of the attention goes to codes"
            _print_rows(*(f"   {replacement}" for replacement in explanation.replacements), fraction)
            header += ["code", explanation.rank_by]
        for word, probability, source, code in explanation.list_top_contributions():
            rows.append([str(word.word_index), word.text, format_probability(probability)])
            for contribution in filter(None, (source, code)):
                label = (
                    str(contribution.token) if contribution is source else f"{contribution.code}: {contribution.title}"
                )
                rows[-1] += [label, f"{contribution.get_value(explanation.rank_by):.2f}"]
        print_table(sys.stdout, None, header, rows)
