"""Corpora, the sign renderer, and the four training stages on one loop."""
