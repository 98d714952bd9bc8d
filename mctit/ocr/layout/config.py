"""The parameters of layout analysis."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LayoutConfig:
    """Distances are in thicknesses of a row, and size differences are natural logarithms of a ratio of thicknesses.

    A *gain* is what joining two texts adds to their log-probability under the language model.
    """

    min_parallel_cosine: float = 0.97

    # Table cells that the detector merged into one box.
    min_cell_gap: float = 0.55  # between the strokes of two cells of a row
    min_vertical_cell_gap: float = 0.28  # between those of a column
    min_ruled_cell_gap: float = 0.25
    max_header_characters: int = 12
    max_header_distance: float = 40.0
    max_gain_across_rule: float = 4.0  # above it, a line through a box is a seam in the sign

    # Boxes of one row.
    max_baseline_offset: float = 0.35
    max_size_difference_in_row: float = 0.35
    max_overlap_in_row: float = 0.6
    max_letter_spacing: float = 4.0  # between single characters
    min_letter_spacing_gain: float = 0.0
    max_word_gap: float = 1.5
    min_gutter: float = 0.9  # a gap this wide separates columns if one other row shares it; a narrower one needs two
    min_word_gain: float = 4.0
    max_affix_gap: float = 0.5  # between a number and its unit or currency sign
    min_cents_size_difference: float = 0.3
    max_mark_gap: float = 2.0  # between a check mark or a list marker and its text
    min_reversal_gain: float = 2.5  # per character, for a row that runs from right to left

    # Stacks: rows under each other.
    max_stack_gap: float = 2.5
    max_size_difference_in_stack: float = 0.9
    max_indent: float = 2.5
    max_alignment_error: float = 0.7
    max_ruby_size: float = 0.85  # relative to its base row
    min_prose_row_characters: int = 6

    # Tables: stacks beside each other.
    max_cell_distance: float = 50.0
    max_cell_offset: float = 0.5
    cell_offset_per_distance: float = 0.012  # the uncertainty of the page's skew
    min_paired_fraction: float = 0.6  # of the rows of the shorter stack

    # Paragraphs. Two rows are joined if their gain, plus the bonuses and minus the penalties, exceeds the minimum.
    max_wrap_gap: float = 1.0
    max_sentence_wrap_gap: float = 1.8
    max_size_difference_in_paragraph: float = 0.3
    max_color_distance: float = 110.0  # Euclidean, in 8-bit RGB
    max_margin_shortfall: float = 1.6  # a row that ends closer than this to its stack's margin is full
    min_wrap_gain: float = 4.0
    long_row_characters: int = 12
    long_row_bonus: float = 3.5  # for a full row that is long
    sentence_bonus: float = 11.0  # for a full row of punctuated prose
    open_ending_bonus: float = 12.0  # for a row that ends in a negation, a preposition or a conjunction
    ruled_cell_bonus: float = 6.0  # for a full row in a ruled cell
    color_penalty: float = 8.0
    table_row_penalty: float = 6.0  # if each row has a cell beside it
    max_list_item_characters: int = 8  # under a heading that ends in a prohibition
