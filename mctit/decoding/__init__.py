"""From a model and source text to translations: beam search, forced decoding and constraint checks."""
