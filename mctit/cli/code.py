"""`mctit code`."""

import argparse
import json
import sys
from pathlib import Path

from mctit.cli.loading import load_translator
from mctit.errors import MctitError
from mctit.explain.browser import CodeDetails
from mctit.explain.glosses import annotate_token
from mctit.explain.indexing import DRAWN
from mctit.explain.inspector import Inspector
from mctit.io.plotting import check_figure_path
from mctit.io.terminal import print_message, print_table, sanitize_terminal_text


def show_code(arguments: argparse.Namespace) -> int:
    check_figure_path(arguments.figure)
    inspector = load_inspector(arguments)
    details = inspector.browser.open(arguments.code)
    if arguments.figure:
        inspector.create_code_figure(details, arguments.columns).save(arguments.figure)
    for message in filter(None, [*details.warnings, details.remark]):
        print_message(message)
    if arguments.format == "json":
        print(json.dumps(details.to_dict(), ensure_ascii=False))
    else:
        _print_details(inspector, details)
    return 0


def load_inspector(arguments: argparse.Namespace) -> Inspector:
    if arguments.gallery not in (None, DRAWN) and not Path(arguments.gallery).is_file():
        raise MctitError(f"{arguments.gallery}: no such gallery file")
    return Inspector(load_translator(arguments), arguments.gallery)


def _print_details(inspector: Inspector, details: CodeDetails) -> None:
    summary = [f"code {details.code}: {details.title}"]
    if details.purity is not None:
        summary += [
            f"address {details.address}; topic {details.topic}; purity {details.purity:.0%}; "
            f"{details.uses:,} uses in the counted text ({details.share:.3%})",
            "promotes: " + (", ".join(f"{text} {value:.0%}" for text, value in details.promotes) or "nothing"),
        ]
    print(*map(sanitize_terminal_text, summary), sep="\n", end="\n\n")
    for kind, counts in (("token", details.tokens), ("word", details.words)):
        if counts:
            rows = [[*annotate_token(text).to_dict().values(), f"{count:,}"] for text, count in counts]
            print_table(sys.stdout, None, [kind, "pinyin", "gloss", "count"], rows)
    if details.images:
        rows = [
            [f"{match.distance:.2f}", match.sample.text, match.english, match.sample.filename or "(synthetic)"]
            for match in details.images
        ]
        print_table(sys.stdout, f"Images: {details.image_note}", ["distance", "text", "English", "photo"], rows)
    rows = [[str(code), inspector.atlas.get_title(code)] for code in details.neighbours]
    print_table(sys.stdout, None, ["neighbor", "title"], rows)
