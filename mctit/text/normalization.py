"""Unicode normalization and script detection."""

import unicodedata

import opencc
import regex

HAN = regex.compile(r"\p{Script=Han}")

_TO_SIMPLIFIED = opencc.OpenCC("t2s")
# A zero-width joiner is kept inside an emoji sequence, where it changes the glyph.
_INVISIBLE = regex.compile(r"(?!\s|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f])\u200d)\p{C}")
# NFKC would merge a character with one of these decompositions into the adjacent number: ②3 is not 23.
_PROTECTED_DECOMPOSITIONS = ("<circle>", "<fraction>", "<sub>", "<super>")


class _FoldingTable(dict[int, str]):
    """A table for `str.translate` that computes each character's entry on first use."""

    def __missing__(self, code_point: int) -> str:
        character = chr(code_point)
        folded = " " if character.isspace() else unicodedata.normalize("NFKC", character)
        if len(folded) != 1 or unicodedata.decomposition(character).startswith(_PROTECTED_DECOMPOSITIONS):
            folded = character
        self[code_point] = folded
        return folded


_FOLDING_TABLE = _FoldingTable()


def normalize_text(text: str) -> str:
    """Return `text` in NFKC, with single spaces, and without control, format and private-use characters."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    if text.isprintable():
        return text
    return " ".join("".join(filter(str.isprintable, text)).split())


def normalize_source(text: str) -> str:
    """Like `normalize_text`, and in simplified characters. It can merge numbers, so use it only to compare texts."""
    return str(_TO_SIMPLIFIED.convert(normalize_text(text)))


def remove_invisible(text: str) -> str:
    """Return `text` without control, format, private-use and unassigned characters. Whitespace stays."""
    return text if text.isprintable() else _INVISIBLE.sub("", text)


def fold_characters(text: str) -> str:
    """Return `text` with ASCII for full-width forms and simplified for traditional characters, at the same offsets.

    Unlike NFKC, this keeps circled digits, fractions, superscripts and subscripts. `text` has no invisible character.
    """
    return str(_TO_SIMPLIFIED.convert(text.translate(_FOLDING_TABLE)))


def has_chinese(text: str) -> bool:
    return bool(HAN.search(text))
