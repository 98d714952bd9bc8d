"""The migration of earlier checkpoint formats: the key names of formats 1 and 2, and a setting of format 3."""

import re
from typing import Any

CONFIG_KEYS = {
    "source_vocabulary": "source_vocabulary_size",
    "target_vocabulary": "target_vocabulary_size",
    "readings": "pinyin_vocabulary_size",
    "positions": "max_positions",
    "width": "hidden_size",
    "heads": "head_count",
    "feed_forward": "feed_forward_size",
    "word_hints": "use_lexicon",
    "codes": "codebook_size",
    "evidence_layers": "candidate_encoder_layers",
    "vit_width": "vit_hidden_size",
}

# A regular expression over whole components of a dotted tensor key, and its replacement. They apply in order.
TENSOR_KEYS = {
    "widen": "up_projection",
    "narrow": "down_projection",
    "characters|pieces(?=.weight)": "token_embedding",
    "positions": "position_embedding",
    "code_positions": "code_position_embedding",
    "readings": "pinyin_embedding",
    "reading_of": "pinyin_ids",
    "hints": "lexicon_embedding",
    "case": "case_head",
    "(decoder|hallucinator).bias": r"\1.output_bias",
    "reader": "encoder",
    "certainty": "confidence_embedding",
    "stand_in": "null_embedding",
    "census.tokens": "statistics.top_token_ids",
    "census.counts": "statistics.top_token_counts",
    "census.uses": "statistics.usage_counts",
    "census.places": "statistics.umap_coordinates",
    "codebook.codes": "codebook.embeddings",
    "codebook.(counts|sums)": r"codebook.ema_\1",
    "pooled": "image_projection",
    "gate_picture": "gate_image",
    "imagine": "image_predictor",
    "visual_tokens": "visual_token_embedding",
    "gather": "resampler",
    "shares": "log_probabilities",  # of language.model
    "leftovers": "backoff_weights",
    "pieces": "token_ids",  # of lexicon.model
}


def migrate_config(config: dict[str, Any]) -> dict[str, Any]:
    """Rename the keys of `config`, and drop `text_states`: every codebook model now has the same memory."""
    return {CONFIG_KEYS.get(key, key): value for key, value in config.items() if key != "text_states"}


def migrate_tensor_key(key: str) -> str:
    for pattern, replacement in TENSOR_KEYS.items():
        key = re.sub(rf"\b(?:{pattern})\b", replacement, key)
    return key
