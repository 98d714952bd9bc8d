"""The Attention tab's HTML: the line, the rankings, the heat maps, the interventions and the similar signs."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mctit.document import DocumentLine
from mctit.errors import MctitError
from mctit.explain.browser import SYNTHETIC_NOTE, CodeDetails, GalleryMatch
from mctit.explain.explanation import Contribution, Explanation
from mctit.explain.figures import MIN_NOTABLE_EFFECT
from mctit.explain.glosses import annotate_text
from mctit.explain.inspector import CodeCandidate
from mctit.explain.interventions import Scores
from mctit.explain.tabular import format_probability
from mctit.model.padding import align_equal_tokens, get_corrected_tokens
from mctit.ui import pages
from mctit.ui.rendering import format_error
from mctit.ui.tab import Context
from mctit.ui.views.attention_figure import FigureView
from mctit.ui.views.attention_selection import Selection, explain_line, run_intervention

MIN_EFFECT_SCALE = 1.0  # in nats; the lower bound keeps negligible effects from filling a bar or a cell
MIN_ATTENTION_SCALE = 0.05
MAX_OPTION_CHARACTERS = 40
SIMILAR_SIGN_COUNT = 8


class HeatMap(NamedTuple):
    explanation: Explanation
    values: np.ndarray  # [explanation.columns, explanation.words]


def render_error(context: Context, error: MctitError) -> str:
    """Render the tab with only the line menu and `error`."""
    return context.render("attention.html", error=format_error(error), line_options=list_line_options(context))


def list_line_options(context: Context) -> list[tuple[int, str]]:
    """Return the id and the label of each line of the Translate tab."""
    lines = context.state.translate.document.lines
    return [(line.id, f"{number}. {_describe_line(context, line)}") for number, line in enumerate(lines, 1)]


class AttentionView:
    def __init__(self, context: Context, selection: Selection) -> None:
        self.context, self.selection, self.inspector = context, selection, context.backend.inspector
        self.explanation, self.edits, self.line = selection.explanation, selection.edits, selection.source.line
        self.config = self.inspector.translator.systems[self.explanation.system].config
        self.has_atlas = self.explanation.system == self.inspector.default_system  # it describes one system's codes
        self.figure = FigureView(context, selection)
        self.similar_signs_key, self.are_similar_signs_current = context.get_key("similar-signs", selection.source.key)

    def render_panel(self) -> str:
        intervention = intervention_error = scores = score_error = None
        try:
            intervention = run_intervention(self.context, self.selection, self.edits)
        except MctitError as error:
            intervention_error = format_error(error)
        try:
            scores = self._score_english()
        except MctitError as error:
            score_error = format_error(error)
        return self.context.render(
            "attention.html",
            error=None,
            line_options=list_line_options(self.context),
            view=self,
            explanation=self.explanation,
            intervention=intervention,
            intervention_error=intervention_error,
            scores=scores,
            score_error=score_error,
            format_probability=format_probability,
            SYNTHETIC_NOTE=SYNTHETIC_NOTE,
        )

    def list_word_indices(self, system: str) -> set[int]:
        """Return the indices of the words of `system` that can be explained."""
        return {word.word_index for word in self.inspector.list_words(self.line, system)}

    def extend_phrase(self, step: int) -> range | None:
        """Return the selected word indices with the previous (`step` -1) or next (1) word of the sentence, if any."""
        selected = self.explanation.word_indices
        indices = [word.word_index for word in self.explanation.words if any(map(str.isalnum, word.text))]
        if selected and step < 0 and (previous := [index for index in indices if index < selected.start]):
            return range(previous[-1], selected.stop)
        if selected and step > 0 and (following := [index for index in indices if index >= selected.stop]):
            return range(selected.start, following[0] + 1)
        return None

    @cached_property
    def effect_scale(self) -> float:
        """The effect that fills a bar. Codes and source tokens share it, so their bars are comparable."""
        return max(MIN_EFFECT_SCALE, *(abs(column.effect) for column in self.explanation.columns if not column.is_end))

    @property
    def are_codes_negligible(self) -> bool:
        return all(abs(code.effect) < MIN_NOTABLE_EFFECT for code in self.explanation.codes)

    def get_ablated_probability(self, column: Contribution) -> float:
        """Return the probability of the explained text without `column`. It is not defined under a contrast."""
        return self.explanation.probability * math.exp(-column.effect)

    @cached_property
    def overruled_positions(self) -> set[int]:
        """The positions of the source tokens that the OCR correction replaced or deleted."""
        sentence = self.explanation.sentence
        if not self.explanation.trace.codes:
            return set()
        tokens = sentence.source.tokens
        return set(range(len(tokens))) - set(
            align_equal_tokens(get_corrected_tokens(sentence.features, tokens), tokens)
        )

    @cached_property
    def top_code_details(self) -> CodeDetails | None:
        top_code = self.explanation.top_code
        if top_code is None or top_code.code is None or not self.has_atlas:
            return None
        return self.inspector.browser.open(top_code.code)

    @cached_property
    def heat_maps(self) -> list[HeatMap]:
        """One for each system that translated the explained sentence as one segment."""
        explanations, sentence_index = [self.explanation], self.explanation.sentence_index
        sources = {name: [item.source.text for item in sentences] for name, sentences in self.line.sentences.items()}
        for system in sources:
            if system != self.explanation.system and sources[system] == sources[self.explanation.system]:
                try:
                    explanations.append(
                        explain_line(self.context, self.selection.source, system, sentence_index=sentence_index)
                    )
                except MctitError:  # a rule wrote all words of this system's sentence
                    continue
        explanations.sort(key=lambda explanation: list(sources).index(explanation.system))
        return [HeatMap(other, other.get_word_matrix(self.explanation.rank_by).T) for other in explanations]

    @cached_property
    def heat_map_scale(self) -> float:
        """The magnitude that has the full color, in all heat maps."""
        magnitudes = (np.abs(values[~other.trace.is_end_column]).max(initial=0) for other, values in self.heat_maps)
        return float(
            max(MIN_EFFECT_SCALE if self.explanation.rank_by == "effect" else MIN_ATTENTION_SCALE, *magnitudes)
        )

    @cached_property
    def code_columns(self) -> list[Contribution]:
        """The codes in the order of the text, without the end code."""
        return sorted(self.explanation.codes, key=lambda column: column.position)

    def list_code_candidates(self, position: int) -> Sequence[CodeCandidate]:
        if not self.has_atlas:
            return []
        with self.context.backend.model_scheduler.run_slice(self.context.job):
            return self.inspector.list_code_candidates(self.explanation, position)

    def find_similar_signs(self) -> list[GalleryMatch]:
        if not self.line.sentences[self.inspector.default_system]:
            return []
        with self.context.backend.model_scheduler.run_slice(self.context.job):
            return self.inspector.find_similar_signs(self.line, SIMILAR_SIGN_COUNT).matches

    def _score_english(self) -> Scores | None:
        if not (english := self.context.state.attention.scored_english):
            return None
        with self.context.backend.model_scheduler.run_slice(self.context.job):
            return self.inspector.score(self.line, english, self.explanation.sentence_index)


def _describe_line(context: Context, line: DocumentLine) -> str:
    """Return the start of the text of `line` with its cached translation, or else with its glosses."""
    text = line.source.text[:MAX_OPTION_CHARACTERS]
    if translation := context.backend.results.get(pages.get_translation_key(context, line)):
        english = translation.translations[context.backend.inspector.default_system]
    else:
        english = ", ".join(token.first_sense for token in annotate_text(text) if token.gloss)
    return text if english in ("", line.source.text) else f"{text} · {english[: 2 * MAX_OPTION_CHARACTERS]}"
