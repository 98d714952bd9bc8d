"""Batched beam search over a key/value cache, with the placeholders of the source as lexical constraints."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from mctit.text.tokenizer import BOS_ID, EOS_ID, FIRST_PLACEHOLDER_ID, PAD_ID, SPECIAL_TOKEN_COUNT, EncodedTarget

BEAM_SIZE = 5
MISSING_PLACEHOLDER_PENALTY = 2.0  # nats, for each placeholder that a hypothesis ends without
PRUNING_MARGIN = 0.35  # below the best hypothesis, in mean log-probability
PLACEHOLDER_IDS = np.arange(FIRST_PLACEHOLDER_ID, SPECIAL_TOKEN_COUNT)


@dataclass(frozen=True)
class Hypothesis:
    target: EncodedTarget
    score: float  # the mean log-probability of its tokens and EOS_ID


class StepOutput(NamedTuple):
    """One decoder step for R = lines * beams rows."""

    cases: np.ndarray  # [R]: the case of each input token
    special_scores: np.ndarray  # [R, SPECIAL_TOKEN_COUNT]: log-probabilities
    top_scores: np.ndarray  # [R, BEAM_SIZE]: the best log-probabilities among the other tokens
    top_tokens: np.ndarray  # [R, BEAM_SIZE]


class IncrementalDecoder(Protocol):
    """A decoder over the memory of one batch. Its rows are the beams of each line, line by line."""

    max_positions: int

    def run_step(self, tokens: np.ndarray, parent_rows: np.ndarray) -> StepOutput:
        """Append `tokens` [R, 1] to the previous step's rows `parent_rows` [R], and score the next token."""

    def select_lines(self, lines: np.ndarray) -> None:
        """Keep only the memory of `lines`, which are indices into the current batch."""


def beam_search(
    decoder: IncrementalDecoder, source_tokens: np.ndarray, beams: int = BEAM_SIZE, is_retry: bool = False
) -> list[list[Hypothesis]]:
    """Return the hypotheses of each line of `source_tokens` [B, N], best first.

    A hypothesis has each placeholder of its line at most once. With `beams` > 1, at least one has them all: the last
    beam is reserved for the candidate that has the most, as in dynamic beam allocation (Post and Vilar, 2018).
    With `is_retry`, no hypothesis has a trigram twice, and no line is pruned before `beams` hypotheses have ended.
    """
    max_positions = decoder.max_positions
    max_lengths = (2 * (source_tokens != PAD_ID).sum(1) + 10).clip(max=max_positions - 1)
    is_pending = (source_tokens[..., None] == PLACEHOLDER_IDS).any(1)  # [rows, placeholders]: not yet written
    is_satisfied = ~is_pending.any(1) | (beams == 1)  # [lines]: a finished hypothesis has all placeholders

    hypotheses: list[list[Hypothesis]] = [[] for _ in source_tokens]
    parent_rows = lines = np.arange(len(source_tokens))  # `lines` are those still in the batch
    best_scores, finished_counts = np.full(len(lines), -np.inf), np.zeros_like(lines)
    tokens = np.full((len(lines), 1), BOS_ID)
    cases = tokens[:, :0]
    scores = np.zeros((len(lines), 1), np.float32)  # [lines, beams]

    for step in range(max_positions):
        output = decoder.run_step(tokens[:, -1:], parent_rows)
        if is_retry:
            output.top_scores[_find_repeated_trigrams(tokens, output.top_tokens)] = -np.inf
        cases = np.column_stack([cases, output.cases])
        pending_counts = is_pending.sum(1).reshape(scores.shape)
        end_scores = scores + output.special_scores[:, EOS_ID].reshape(scores.shape)
        end_scores -= MISSING_PLACEHOLDER_PENALTY * pending_counts
        moves = _select_moves(output, scores, is_pending, ~is_satisfied, beams)

        # A beam may end if that is among its line's `beams` best moves. No hypothesis is empty.
        cutoffs = np.sort(np.hstack([moves.best_scores, end_scores]))[:, -beams, None]
        is_at_limit = step >= max_lengths[lines]
        is_ending = (end_scores >= cutoffs) | is_at_limit[:, None]
        finished_counts += is_ending.sum(1) * (step > 0)
        is_ending |= (pending_counts == 0) & (end_scores >= moves.constrained_scores[:, None])
        is_ending &= step > 0
        length = step + 1
        for row in np.flatnonzero(is_ending).tolist():
            target = EncodedTarget(tokens[row, 1:].tolist(), cases[row, 1:].tolist())
            hypotheses[lines[row // scores.shape[1]]].append(Hypothesis(target, end_scores.item(row) / length))
        is_satisfied |= (is_ending & (pending_counts == 0)).any(1)
        best_scores = np.maximum(best_scores, end_scores.max(1, where=is_ending, initial=-np.inf) / length)

        # Poor beams can end first, so a line also stays while a beam is ahead of its best hypothesis.
        margins = moves.scores[:, 0] / length - best_scores
        is_promising = margins > np.where(finished_counts < beams, -np.inf if is_retry else -PRUNING_MARGIN, 0)
        remaining = np.flatnonzero((is_promising | ~is_satisfied) & ~is_at_limit)
        if not len(remaining):
            break
        parent_rows = (remaining[:, None] * scores.shape[1] + moves.beams[remaining]).ravel()
        next_tokens = moves.tokens[remaining].reshape(-1, 1)
        if len(remaining) < len(lines):
            decoder.select_lines(remaining)
        tokens, cases = np.hstack([tokens[parent_rows], next_tokens]), cases[parent_rows]
        is_pending = is_pending[parent_rows] & (next_tokens != PLACEHOLDER_IDS)
        scores, lines, is_satisfied = moves.scores[remaining], lines[remaining], is_satisfied[remaining]
        finished_counts, best_scores = finished_counts[remaining], best_scores[remaining]
    return [sorted(line_hypotheses, key=lambda hypothesis: -hypothesis.score) for line_hypotheses in hypotheses]


def _find_repeated_trigrams(tokens: np.ndarray, candidates: np.ndarray) -> np.ndarray:
    """Return whether each of `candidates` [R, K] would end a trigram that its row of `tokens` [R, T] already has."""
    has_same_context = (tokens[:, :-2] == tokens[:, -2:-1]) & (tokens[:, 1:-1] == tokens[:, -1:])
    return np.asarray((has_same_context[:, None] & (tokens[:, None, 2:] == candidates[..., None])).any(-1))


class _Moves(NamedTuple):
    scores: np.ndarray  # [lines, beams]: the total log-probabilities of the next beams
    beams: np.ndarray  # [lines, beams]: the beams that they extend
    tokens: np.ndarray  # [lines, beams]
    best_scores: np.ndarray  # [lines, beams]: `scores` as they would be without a reserved beam
    constrained_scores: np.ndarray  # [lines]: the score of the reserved beam; infinite for a line without one


def _select_moves(
    output: StepOutput, scores: np.ndarray, is_pending: np.ndarray, needs_reserve: np.ndarray, beams: int
) -> _Moves:
    """Choose the next beams from those with `scores` [lines, beams] and the placeholders `is_pending` [R, P]."""
    token_scores, tokens = output.top_scores, output.top_tokens
    word_count = tokens.shape[1]
    if is_pending.any():
        placeholder_scores = np.where(is_pending, output.special_scores[:, FIRST_PLACEHOLDER_ID:], -np.inf)
        token_scores = np.hstack([token_scores, placeholder_scores])
        tokens = np.hstack([tokens, np.broadcast_to(PLACEHOLDER_IDS, is_pending.shape)])
    lines = np.arange(len(scores))[:, None]
    totals = (scores.reshape(-1, 1) + token_scores).reshape(len(scores), -1)
    selected = np.argsort(-totals, kind="stable")[:, :beams]
    best_scores, constrained_scores = totals[lines, selected], np.full(len(scores), np.inf)
    if needs_reserve.any():
        is_placeholder = np.arange(tokens.shape[1]) >= word_count
        pending_counts = (is_pending.sum(1, keepdims=True) - is_placeholder).reshape(totals.shape)
        min_counts = pending_counts.min(1, where=totals > -np.inf, initial=len(PLACEHOLDER_IDS), keepdims=True)
        reserved = np.where(pending_counts == min_counts, totals, -np.inf).argmax(1)
        is_replaced = needs_reserve & (selected != reserved[:, None]).all(1)
        selected[is_replaced, -1] = reserved[is_replaced]
        constrained_scores[needs_reserve] = totals[lines[:, 0], reserved][needs_reserve]
    next_tokens = tokens.reshape(totals.shape)[lines, selected]
    return _Moves(totals[lines, selected], selected // tokens.shape[1], next_tokens, best_scores, constrained_scores)
