"""The object-label study, on Visual Genome English to Hindi."""
