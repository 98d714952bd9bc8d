"""The Translate tab's HTML: the photo with its overlay, and a card for each line."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from PIL import Image

from mctit.document import DocumentLine
from mctit.errors import MctitError
from mctit.explain.corrections import Replacement, list_replacements
from mctit.overlay import render_overlay
from mctit.results import Line
from mctit.text.correction import Candidate
from mctit.ui import limits, pages
from mctit.ui.rendering import format_error
from mctit.ui.state import EXAMPLE_PHOTOS, PageReference
from mctit.ui.tab import Context

MIN_CERTAIN_PROBABILITY = 0.9
MIN_ALTERNATIVE_PROBABILITY = 0.03
MAX_CHARACTER_CHOICES = 3
MAX_SUGGESTIONS = 6


class Card(NamedTuple):
    line: DocumentLine
    key: str
    is_current: bool  # whether the browser already shows this version
    is_open: bool
    next_line: DocumentLine | None


class Character(NamedTuple):
    text: str
    is_doubtful: bool
    choices: list[Candidate]  # for the user to pick from; empty unless the OCR has an alternative


class TranslateView:
    """Renders the state as it is when the view is created. `image` is None for typed text or a missing file."""

    def __init__(self, context: Context, image: Image.Image | None) -> None:
        self.context, self.state, self.image = context, context.state.translate, image
        self.loaded_systems = [*context.backend.translator.systems, *context.backend.external_systems]
        chosen = [name for name in self.state.systems if name in self.loaded_systems]
        self.systems = list(dict.fromkeys([*chosen, *self.loaded_systems]))[:2]

    @cached_property
    def cards(self) -> list[Card]:
        cards, lines = [], self.state.document.lines
        for line, next_line in zip(lines, [*lines[1:], None], strict=False):
            is_open = line.id == self.state.editing_id
            key, is_current = self.context.get_key(
                f"line-{line.id}",
                pages.get_translation_key(self.context, line),
                line.english,
                tuple(self.systems),
                (next_line,) if is_open else None,
            )
            cards.append(Card(line, key, is_current, is_open, next_line))
        return cards

    @cached_property
    def overlay_key(self) -> tuple[str, bool]:
        lines = self.state.document.lines
        inputs = ((pages.get_translation_key(self.context, line), line.english) for line in lines)
        return self.context.get_key("overlay", pages.get_page_key(self.state.page), self.systems[0], *inputs)

    @property
    def is_overlay_stale(self) -> bool:
        return self.image is not None and not self.overlay_key[1]

    def list_stale_lines(self) -> list[DocumentLine]:
        """Return the lines whose translations this rendering needs."""
        return [card.line for card in self.cards if self.is_overlay_stale or not card.is_current]

    def render_panel(self, translations: Mapping[int, Line]) -> str:
        """Render the whole tab. A card that `translations` lacks is shown as pending."""
        context, state = self.context, self.state
        preview_key, is_preview_current = context.get_key("preview", pages.get_page_key(state.page))
        preview = None
        if self.image is not None and not is_preview_current:
            preview = pages.create_preview(context, state.page, self.image)
            context.keys["preview"] = preview_key
        recent_corrections = sum(len(recent.corrections) for recent in state.recent_pages)
        return context.render(
            "translate.html",
            view=self,
            cards=self.cards,
            translations=translations,
            preview=preview,
            preview_key=preview_key,
            is_long=self.image is not None and self.image.height > pages.LONG_ASPECT_RATIO * self.image.width,
            thumbnails=self._list_thumbnails(),
            edited_files={recent.page.file for recent in state.recent_pages if recent.document_file is not None},
            correction_count=recent_corrections + sum(line.english is not None for line in state.document.lines),
            term_count=len(context.translator.glossary.terms),
            glossary_error=_describe_rejection(context.backend.get_translator, state.rejected_glossary),
            text_error=_describe_rejection(limits.split_text, state.rejected_text),
        )

    def render_cards(self, translations: Mapping[int, Line]) -> str:
        cards = [card for card in self.cards if card.line.id in translations]
        return self.context.render("cards.html", view=self, cards=cards, translations=translations)

    def render_overlay(self, translations: Mapping[int, Line]) -> str:
        assert self.image is not None
        preview = pages.create_preview(self.context, self.state.page, self.image)
        return self.context.render(
            "overlay.html", key=self.overlay_key[0], image=self.draw_english(preview, translations)
        )

    def draw_english(self, canvas: Image.Image, translations: Mapping[int, Line]) -> Image.Image:
        """Draw on `canvas`, the image at any scale, the English that the cards show first."""
        assert self.image is not None
        system, lines = self.systems[0], []
        for line in self.state.document.lines:
            translation = translations[line.id]
            if line.english is not None:  # without the model's segments, it has none of their warnings
                translation = dataclasses.replace(translation, translations={system: line.english}, sentences={})
            lines.append(translation)
        with self.context.backend.image_scheduler.run_slice(self.context.job):
            return render_overlay(canvas, lines, system, max(canvas.size) / max(self.image.size))

    def list_suggestions(self, line: Line) -> list[str]:
        """Return each system's translation of `line`, then the other ones from their beams."""
        alternatives = [english for system in self.systems for english in line.alternatives[system]]
        translations = [line.translations[system] for system in self.systems]
        return list(dict.fromkeys([*translations, *alternatives]))[:MAX_SUGGESTIONS]

    def list_replacements(self, line: Line) -> list[Replacement]:
        """Return what the OCR correction changed in `line`, with pinyin and glosses."""
        if line.corrected_text == line.text:
            return []
        backend = self.context.backend
        sentences = line.sentences.get(backend.translator.default_system, [])
        return [item for sentence in sentences for item in list_replacements(backend.translator.tokenizer, sentence)]

    @staticmethod
    def list_characters(line: Line) -> list[Character]:
        """Return the OCR's characters of `line`. What the OCR correction chose is always among the choices."""
        if line.recognition is None:
            return [Character(line.text, False, [])]
        choices = () if line.correction is None else line.correction.choices
        corrected = {choice.candidates[0].position: choice.character for choice in choices}
        characters = []
        for recognized, *others in line.recognition.get_choices():
            replacement = corrected.get(recognized.position, recognized.character)
            is_doubtful = not recognized.character.isspace() and (
                recognized.probability < MIN_CERTAIN_PROBABILITY or replacement != recognized.character
            )
            alternatives = [
                other
                for rank, other in enumerate(others, 1)
                if other.character == replacement
                or (rank < MAX_CHARACTER_CHOICES and other.probability >= MIN_ALTERNATIVE_PROBABILITY)
                if not other.character.isspace()
            ]
            has_choices = is_doubtful and any(choice.character.isalnum() for choice in alternatives)
            characters.append(
                Character(recognized.character, is_doubtful, [recognized, *alternatives] if has_choices else [])
            )
        return characters

    def _list_thumbnails(self) -> list[PageReference]:
        """Return one page of each upload, by name so that opening one does not move it, then the examples."""
        uploads = {
            page.file: page
            for page in (*(recent.page for recent in self.state.recent_pages), self.state.page)
            if page.file is not None and not page.file.is_example
        }
        examples = [PageReference(file=file, thumbnail=f"app/static/{file.id}") for file in EXAMPLE_PHOTOS]
        return [*(uploads[file] for file in sorted(uploads, key=lambda file: (file.name, file.id))), *examples]


def _describe_rejection(parse: Callable[[str], object], text: str | None) -> str | None:
    try:
        parse(text or "")
    except MctitError as error:
        return format_error(error)
    return None
