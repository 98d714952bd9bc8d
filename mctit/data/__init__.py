"""Training data: corpora, sampling, augmentation, synthetic images and batching."""
