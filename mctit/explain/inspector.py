"""The entry point to explanations, interventions and the code atlas, for the app, the command line and Python."""

from __future__ import annotations  # or inspect.signature fails on names imported only for type checking

import math
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import torch

from mctit.decoding.generation import Translation
from mctit.errors import MctitError
from mctit.explain import interventions
from mctit.explain.atlas import Atlas
from mctit.explain.atlas_builder import open_atlas
from mctit.explain.browser import CodeBrowser, CodeDetails, SimilarSigns
from mctit.explain.explanation import (
    Explanation,
    LocatedWord,
    Measure,
    WordSelector,
    explain_word,
    locate_words,
    select_default_line,
)
from mctit.explain.glosses import Token, annotate_token
from mctit.explain.indexing import (
    DRAWN,
    compute_model_hash,
    get_codebook_model,
    get_synthetic_gallery_path,
    get_user_gallery_path,
)
from mctit.explain.interventions import EnglishScore, Intervention, Scores
from mctit.explain.trace import Trace, compute_trace
from mctit.explain.words import align_words, split_words
from mctit.io.images import ImageLike, load_image
from mctit.model.batching import pad_sequences, pad_visual_features
from mctit.model.translation_models import CodebookModel
from mctit.results import Line, Result
from mctit.translator import Translator

if TYPE_CHECKING:
    from mctit.explain.canvas import PaperFigure


class CodeCandidate(NamedTuple):
    """A code that can replace another."""

    code: int
    title: str
    token: Token | None  # the OCR candidate that has this code; None for a neighbor in the codebook
    probability: float | None  # the OCR's, if it is known


class Inspector:
    """Inspects the models of `translator`.

    `gallery` is a gallery file, or "drawn" for the synthetic one alone. By default it is the one that `mctit index`
    wrote, if there is one. The synthetic gallery supplies the images that `gallery` lacks.
    """

    def __init__(self, translator: Translator, gallery: str | Path | None = None) -> None:
        self.translator, self.default_system = translator, translator.default_system
        if gallery is None:
            gallery = get_user_gallery_path() if get_user_gallery_path().exists() else DRAWN
        synthetic_path = get_synthetic_gallery_path(translator.checkpoint)
        self.gallery = synthetic_path if gallery == DRAWN else Path(gallery)
        self._gallery_paths = list(dict.fromkeys([self.gallery.resolve(), synthetic_path.resolve()]))
        self._atlas: Atlas | None = None
        self._browser: CodeBrowser | None = None
        self._lock = threading.RLock()

    @property
    def atlas(self) -> Atlas:
        """The description of every code. It is opened on first use."""
        with self._lock:
            if self._atlas is None:
                name, model = get_codebook_model(self.translator)
                self._atlas = open_atlas(self.translator.checkpoint, name, model, compute_model_hash(self.translator))
            return self._atlas

    @property
    def browser(self) -> CodeBrowser:
        """The atlas with its images. It is opened on first use, since nothing else needs a gallery."""
        with self._lock:
            if self._browser is None:
                self._browser = CodeBrowser(self.translator, self.atlas, self._gallery_paths)
            return self._browser

    def select_default_line(self, lines: Sequence[Line]) -> int:
        """Return the index of the first of `lines` with an OCR correction, or else of the first translated one."""
        return select_default_line(self.translator.tokenizer, lines, self.default_system)

    def list_words(self, line: Line, system: str | None = None) -> list[LocatedWord]:
        """Return the words of a translation that can be explained, with their indices."""
        return locate_words(self.translator.tokenizer, line, self._check_system(line, system))

    def explain(
        self,
        line: Line,
        word: WordSelector = None,
        *,
        system: str | None = None,
        sentence_index: int | None = None,
        contrast: str | None = None,
        layer: int | None = None,
        head: int | None = None,
        rank_by: Measure | None = None,
    ) -> Explanation:
        """Return the attention and the effect of each source token and code for one word of `line`.

        `word` is an index of `split_words(line.translations[system])`, a range of them, or a word or phrase as text.
        None explains the sentence `sentence_index`, by default the first with an OCR correction.
        `contrast` is other English, which asks why the model wrote `word` and not that.
        `layer` and `head` count from 0, and None is their mean. `rank_by` is "effect" by default, or "attention" if
        `layer` or `head` is given.
        """
        system = self._check_system(line, system)
        return explain_word(
            self.translator,
            lambda code: self.atlas.get_title(code) if system == self.default_system else "",
            line,
            word,
            system=system,
            sentence_index=sentence_index,
            contrast=contrast,
            layer=layer,
            head=head,
            rank_by=rank_by or ("effect" if layer is None and head is None else "attention"),
        )

    def suggest_contrasts(self, explanation: Explanation) -> list[str]:
        """Return what the other systems wrote in place of the explained word, then the model's own alternatives."""
        words, texts = split_words(explanation.line.translations[explanation.system]), []
        for english in explanation.line.translations.values():
            other_words = split_words(english)
            alignment = align_words(words, other_words)
            if indices := [other for index in explanation.word_indices for other in alignment[index]]:
                texts.append(english[other_words[min(indices)].start : other_words[max(indices)].end])
        texts += [text for text, _ in explanation.alternatives if text[:1].isalnum()]
        distinct: dict[str, str] = {(explanation.text or "").casefold(): ""}
        for text in texts:
            distinct.setdefault(text.casefold(), text)
        return list(distinct.values())[1:]

    def list_code_candidates(self, explanation: Explanation, position: int) -> list[CodeCandidate]:
        """Return replacements for the code at `position`: those of the OCR's other candidates, then its neighbors."""
        model, tokenizer = self._get_codebook_model(explanation, [position]), self.translator.tokenizer
        sentence, current_code = explanation.sentence, explanation.trace.codes[position]
        candidates: dict[int, CodeCandidate] = {}
        for token, probability in interventions.list_candidate_tokens(model, sentence, position).items():
            [character] = tokenizer.get_source_labels([token])
            if character.strip() and character != explanation.trace.corrected_source[position]:
                code = interventions.find_character_code(model, tokenizer, sentence, position, character)
                candidate = CodeCandidate(code, self.atlas.get_title(code), annotate_token(character), probability)
                candidates.setdefault(code, candidate)
        for code in self.browser.find_neighbors(current_code):
            candidates.setdefault(code, CodeCandidate(code, self.atlas.get_title(code), None, None))
        return [candidate for code, candidate in candidates.items() if code != current_code]

    def replace_codes(
        self, explanation: Explanation, replacements: Mapping[int, int | str | None], hide_text: bool = False
    ) -> Intervention:
        """Translate the explained sentence again with other codes.

        `replacements` maps a position to a code, to a character whose code is taken, or to None to remove the code.
        With `hide_text`, the decoder reads the codes alone.
        """
        model, tokenizer = self._get_codebook_model(explanation, list(replacements)), self.translator.tokenizer
        sentence, codes = explanation.sentence, list[int | None](explanation.trace.codes)
        for position, value in replacements.items():
            if isinstance(value, str):
                codes[position] = interventions.find_character_code(model, tokenizer, sentence, position, value)
            else:
                codes[position] = value
        return interventions.intervene(model, tokenizer, sentence, sentence.features, codes, hide_text)

    def translate_from_codes(self, explanation: Explanation) -> Intervention:
        """Translate the explained sentence with its text states hidden."""
        return self.replace_codes(explanation, {}, hide_text=True)

    def replace_image(self, explanation: Explanation, other: Line | None) -> Intervention:
        """Translate the explained sentence with the image of the first sentence of `other`, or with none."""
        model = self.translator.systems[explanation.system].model
        sentences = other and other.sentences[explanation.system]
        features = sentences[0].features if sentences else None
        return interventions.intervene(model, self.translator.tokenizer, explanation.sentence, features)

    def score(self, line: Line, english: str, sentence_index: int = 0) -> Scores:
        """Return each system's log-probability of `english` for one sentence of `line`, and of its own output.

        A system that split `line` differently from the default system is left out.
        """
        sentences, rows = line.sentences[self.default_system], []
        if not 0 <= sentence_index < len(sentences):
            raise MctitError(f"{line.text}: no sentence with index {sentence_index}; the line has {len(sentences)}")
        for name, system in self.translator.systems.items():
            sources = [sentence.source.text for sentence in line.sentences[name]]
            if sentences[sentence_index].source.text in sources:
                index = (
                    sentence_index
                    if len(sources) == len(sentences)
                    else sources.index(sentences[sentence_index].source.text)
                )
                sentence = line.sentences[name][index]
                for text, is_output in ((english, False), (sentence.english, True)):
                    scores = interventions.score_english(system.model, self.translator.tokenizer, sentence, text)
                    rows.append(EnglishScore(name, text, is_output, sum(scores), math.exp(fmean(scores))))
        return Scores(rows)

    def find_similar_signs(self, query: Line | ImageLike, count: int = 12) -> SimilarSigns:
        """Return the gallery's signs whose visual vectors are nearest to those of a line, or of a crop of one."""
        name, model = get_codebook_model(self.translator)
        if isinstance(query, Line):
            lines = [query]
        else:
            crop = load_image(query)
            lines = self.translator.translate_region(crop, (0, 0, *crop.size))
        sentences = [sentence for line in lines for sentence in line.sentences[name]]
        if not sentences:
            raise MctitError("the query has no Chinese text, so there is nothing to search for")
        return self.browser.find_similar(_compute_visual_vectors(model, sentences), count)

    def create_figure(
        self,
        explanation: Explanation,
        photo: ImageLike | None = None,
        *,
        true_text: str | None = None,
        reference: str | None = None,
        column_count: int = 2,
        heat_map: bool = True,
    ) -> PaperFigure:
        """Draw the paper's Figure 5, one or two columns wide. `photo` is the image that the line was read from."""
        from mctit.explain.figures import create_explanation_figure

        top_code = explanation.top_code if explanation.system == self.default_system else None
        return create_explanation_figure(
            explanation,
            None if top_code is None or top_code.code is None else self.browser.open(top_code.code),
            None if photo is None else load_image(photo),
            true_text=true_text,
            reference=reference,
            column_count=column_count,
            heat_map=heat_map,
        )

    def create_code_figure(self, details: CodeDetails, column_count: int = 2) -> PaperFigure:
        """Draw the code panel of Figure 5 alone."""
        from mctit.explain.figures import create_code_figure

        return create_code_figure(details, column_count)

    def trace(self, line: Line, system: str, sentence_index: int) -> Trace:
        model, sentence = self.translator.systems[system].model, line.sentences[system][sentence_index]
        return compute_trace(model, self.translator.tokenizer, sentence)

    def traces(self, line: Line, system: str) -> list[Trace]:
        """Return one trace for each sentence of `line`."""
        return [self.trace(line, system, index) for index in range(len(line.sentences[system]))]

    def record(self, result: Result) -> dict[str, Any]:
        """Return the JSON record of `result`, with `traces` in each line."""
        from mctit.explain.serialization import serialize_traces

        record = result.to_dict()
        for line, line_record in zip(result.lines, record.get("lines", []), strict=True):
            line_record["traces"] = serialize_traces(self.translator, line)
        return record

    def _check_system(self, line: Line, system: str | None) -> str:
        system = system or self.default_system
        if system not in self.translator.systems or system not in line.sentences:
            raise MctitError(f"{system} has no trace for this line; expected one of {', '.join(line.sentences)}")
        return system

    def _get_codebook_model(self, explanation: Explanation, positions: Sequence[int]) -> CodebookModel:
        model, code_count = self.translator.systems[explanation.system].model, len(explanation.trace.codes)
        if not isinstance(model, CodebookModel):
            raise MctitError(f"{explanation.system} has no latent codes; expected a codebook system")
        for position in positions:
            if not 0 <= position < code_count:
                raise MctitError(f"there is no code at position {position}; expected 0 to {code_count - 1}")
        return model


@torch.inference_mode()
def _compute_visual_vectors(model: CodebookModel, sentences: Sequence[Translation]) -> np.ndarray:
    """Return H_v of `sentences`, concatenated to [M, D], without the end tokens."""
    sources = [sentence.source.tokens for sentence in sentences]
    visual = pad_visual_features([sentence.features for sentence in sentences], sources, model.device)
    image = model.compute_image_codes(pad_sequences(sources, model.device), visual)
    return image.vectors[:, :-1][image.mask[:, 1:]].cpu().numpy()
