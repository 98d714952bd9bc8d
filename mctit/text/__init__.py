"""Text processing that needs no PyTorch: normalization, segmentation, tokenization and the n-gram model."""
