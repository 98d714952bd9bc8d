"""Sampling an epoch: the mixture of sources, OCR noise and tokenization."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mctit.data.augmentation import OcrNoise, simulate_features
from mctit.data.batches import Example, Step
from mctit.data.corpus import ParallelExample
from mctit.data.packing import build_steps
from mctit.data.settings import SamplingSettings
from mctit.text.normalization import normalize_source
from mctit.text.tokenizer import BOS_ID, PLACEHOLDERS, SPECIAL_TOKEN_COUNT, UNK_ID, Tokenizer

COMMON_CHARACTER_COUNT = 2000  # the vocabulary is sorted by frequency
PINYIN_FALLBACK_PROBABILITY = 0.1  # that a rarer character is given by its syllable alone, as an unknown one is
SEPARATORS = [(" ", " "), (" ", ", "), (",", ", "), ("、", ", "), ("", " ")]  # in Chinese and in English
DOMAIN_TAG_ID = BOS_ID  # ends an out-of-domain line in place of EOS_ID, so that its style stays out of users' lines


@dataclass(frozen=True)
class DataSource:
    """`pairs`, of which an epoch takes `passes` passes and `concatenation_ratio` concatenations per line."""

    pairs: Sequence[ParallelExample]
    passes: float
    is_out_of_domain: bool = False
    concatenation_ratio: float = 0.0

    def sample_pairs(self, epoch_fraction: float, rng: random.Random) -> list[ParallelExample]:
        full_passes, fraction = divmod(self.passes * epoch_fraction, 1)
        pairs = [*self.pairs] * int(full_passes) + rng.sample(self.pairs, round(fraction * len(self.pairs)))
        return pairs + [self._concatenate_pairs(rng) for _ in range(round(self.concatenation_ratio * len(pairs)))]

    def _concatenate_pairs(self, rng: random.Random) -> ParallelExample:
        """Signs recur so often that the model would memorize them. In a new context it has to read them."""
        first, second = rng.choices(self.pairs, k=2)
        zh, en = rng.choice(SEPARATORS)
        return ParallelExample(first.ocr + zh + second.ocr, first.zh + zh + second.zh, first.en + en + second.en)


@dataclass(frozen=True)
class Sampler:
    sources: Sequence[DataSource]
    noise: OcrNoise
    tokenizer: Tokenizer
    settings: SamplingSettings
    max_length: int  # in tokens; longer examples are left out
    is_multimodal: bool = True
    uses_candidates: bool = True  # no other image can be simulated, so other models get those lines without one

    def sample_epoch(self, seed: str) -> list[Step]:
        """Return the steps of one epoch, which are the same for the same `seed`."""
        rng = random.Random(seed)
        return build_steps(self.sample_examples(rng), self.settings, self.is_multimodal, rng)

    def sample_examples(self, rng: random.Random) -> tuple[list[Example], list[Example], list[Example]]:
        """Return an epoch's shuffled examples with no image, with a simulated one, and with a real one."""
        pairs = [
            (pair, source.is_out_of_domain)
            for source in self.sources
            for pair in source.sample_pairs(self.settings.epoch_fraction, rng)
        ]
        rng.shuffle(pairs)
        text_only, simulated, real = [], [], []
        for pair, is_out_of_domain in pairs:
            if pair.features:
                text = pair.zh if self.settings.use_ground_truth_source else pair.ocr
                if example := self._encode_pair(pair, text, is_out_of_domain, rng):
                    real.append(self._substitute_token(example, rng))
            elif rng.random() < self.settings.simulated_image_probability:
                text = self.noise.corrupt_chinese(normalize_source(pair.zh), self.settings.extra_error_probability, rng)
                if example := self._encode_pair(pair, text, is_out_of_domain, rng):
                    features = simulate_features(example.source, example.clean_source, len(self.tokenizer.source), rng)
                    simulated.append(replace(example, features=features if self.uses_candidates else None))
            elif example := self._encode_pair(pair, self._add_ocr_noise(pair, rng), is_out_of_domain, rng):
                text_only.append(example)
        return text_only, simulated, real

    def _add_ocr_noise(self, pair: ParallelExample, rng: random.Random) -> str:
        settings = self.settings
        if settings.use_ground_truth_source or not pair.zh:
            return pair.zh
        if pair.ocr != pair.zh and rng.random() < settings.ocr_text_probability:
            return pair.ocr
        if rng.random() < settings.substitution_probability:
            return self.noise.substitute_character(pair.zh, rng)
        if rng.random() < settings.insert_delete_probability:
            return self.noise.insert_or_delete_character(pair.zh, rng)
        return pair.zh

    def _encode_pair(
        self, pair: ParallelExample, text: str, is_out_of_domain: bool, rng: random.Random
    ) -> Example | None:
        """Tokenize `pair` with `text` as its source. Return None if it is too long or its target cannot be written."""
        # A random first placeholder trains all of them equally. A real image's corrected tokens start from the first.
        first_placeholder = 0 if pair.features else rng.randrange(len(PLACEHOLDERS))
        encoded = self.tokenizer.encode_source(text, first_placeholder)
        clean = encoded.tokens if text == pair.zh else self.tokenizer.encode_source(pair.zh, first_placeholder).tokens
        target = self.tokenizer.encode_target(pair.en, encoded)
        if max(len(encoded.tokens), len(clean), len(target.tokens) + 1) > self.max_length:
            return None
        if not target.tokens or UNK_ID in target.tokens:
            return None
        source, vocabulary_size = list(encoded.tokens), len(self.tokenizer.source)
        for index, token in enumerate(source):
            if COMMON_CHARACTER_COUNT <= token < vocabulary_size and rng.random() < PINYIN_FALLBACK_PROBABILITY:
                source[index] = self.tokenizer.get_pinyin_fallback_id(token)
        if is_out_of_domain:
            source, clean = [*source[:-1], DOMAIN_TAG_ID], [*clean[:-1], DOMAIN_TAG_ID]
        return Example(source, clean, target, pair.features)

    def _substitute_token(self, example: Example, rng: random.Random) -> Example:
        """Corrupt the text and not the image, so that the decoder learns to trust the image where they disagree."""
        source = list(example.source)
        index = rng.randrange(len(source))
        is_character = SPECIAL_TOKEN_COUNT <= source[index] < len(self.tokenizer.source)
        if is_character and rng.random() < self.settings.image_substitution_probability:
            confusions = self.noise.confusions.get(self.tokenizer.source.id_to_piece(source[index]))
            source[index] = self.tokenizer.get_character_id(rng.choice(confusions)) if confusions else UNK_ID
        return replace(example, source=source)
