"""The files that all models of a run share: the tokenizer, the n-gram model and the lexicon."""

import filecmp
import random
from pathlib import Path

from mctit.data.corpus import Corpus
from mctit.data.lexicon import build_lexicon
from mctit.errors import MctitError
from mctit.io.files import copy_atomically
from mctit.model.checkpoint import LEXICON_FILE, NGRAM_FILE, Checkpoint
from mctit.text.ngram import NgramModel
from mctit.text.normalization import normalize_source
from mctit.text.tokenizer import EOS_ID, TOKENIZER_FILES, Tokenizer
from mctit.training.recipe import Recipe

IN_DOMAIN_WEIGHT = 2  # of OCRMT30K's lines in the n-gram model


def copy_shared_files(source: Checkpoint, output_directory: Path) -> None:
    """Copy the shared files of `source`. Refuse if `output_directory` has others, which its models depend on."""
    copies = {path: output_directory / path.name for path in source.list_shared_files()}
    for path, copy in copies.items():
        if copy.exists() and not filecmp.cmp(path, copy, shallow=False):
            raise MctitError(f"{copy}: differs from {path}; use a new output directory")
    for path, copy in copies.items():
        if not copy.exists():
            copy_atomically(path, copy)


def build_shared_files(corpus: Corpus, recipe: Recipe, output_directory: Path) -> None:
    """Build those of the shared files that `output_directory` does not have yet."""
    if not all((output_directory / name).exists() for name in TOKENIZER_FILES):
        _train_tokenizer(corpus, recipe).save(output_directory)
    checkpoint = Checkpoint(output_directory)
    if not (output_directory / NGRAM_FILE).exists():
        checkpoint.save_ngram_model(_train_ngram_model(corpus, recipe, checkpoint.tokenizer))
    if recipe.model.use_lexicon and not (output_directory / LEXICON_FILE).exists():
        checkpoint.save_lexicon(build_lexicon(corpus, checkpoint.tokenizer, recipe.lexicon))


def _train_tokenizer(corpus: Corpus, recipe: Recipe) -> Tokenizer:
    rng, pairs = random.Random(recipe.seed), list(corpus.train)
    for filename, passes in recipe.stage1.corpus_passes.items():
        file_pairs = corpus.load_pairs(filename)
        pairs += rng.sample(file_pairs, round(min(1, 2 * passes) * len(file_pairs)))
    sizes = recipe.model.source_vocabulary_size, recipe.model.target_vocabulary_size
    return Tokenizer.learn((pair.zh for pair in pairs), (pair.en for pair in pairs), *sizes)


def _train_ngram_model(corpus: Corpus, recipe: Recipe, tokenizer: Tokenizer) -> NgramModel:
    lines = [pair.zh for pair in corpus.train] * IN_DOMAIN_WEIGHT
    lines += [line for filename in recipe.language_model.files for line in corpus.load_chinese(filename)]
    encoded = tokenizer.source.encode([normalize_source(line).lower() for line in lines])
    return NgramModel.train(
        ([*line, EOS_ID] for line in encoded), len(tokenizer.source), recipe.language_model.min_count
    )
