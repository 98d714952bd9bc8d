"""The networks and their files: one Transformer backbone, the models built on it, and checkpoints."""
