"""Image-text examples for stages 3 and 4: synthetic signs and any real photos, read by the real recognizer."""

import dataclasses
import json
import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import batched, cycle, groupby
from pathlib import Path
from threading import Lock

import numpy as np
import opencc
import torch
from PIL import Image
from tqdm import tqdm

from mctit.data.corpus import Corpus, ParallelExample, compute_shard_name
from mctit.data.matching import match_labels
from mctit.data.rendering import render_scene
from mctit.data.settings import ImageSettings, SamplingSettings
from mctit.data.synthetic import render_and_recognize
from mctit.extractors import create_feature_extractor
from mctit.io.files import write_atomically
from mctit.io.images import load_image
from mctit.model.checkpoint import Checkpoint
from mctit.model.config import ModelConfig
from mctit.model.padding import VisualFeatures
from mctit.model.visual_features import FeatureExtractor, VisualInput
from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.engines import Engine, RapidEngine
from mctit.ocr.reader import read_image
from mctit.ocr.rescoring import rescore_candidates
from mctit.text.ngram import CharacterLanguageModel
from mctit.text.normalization import has_chinese

SIGNS_PER_SHARD = 500
SIGNS_PER_SCENE = 5  # as many as an OCRMT30K photo has
PHOTOS_PER_SHARD = 50
MAX_SIGN_CHARACTERS = 24
TRADITIONAL_PROBABILITY = 0.05
OTHER_CORPUS_PROBABILITY = 0.3  # the model has memorized OCRMT30K's lines, and could repair them without the image

type ImageExample = tuple[ParallelExample, VisualInput]

_TO_TRADITIONAL = opencc.OpenCC("s2t")


def can_render(pair: ParallelExample) -> bool:
    return has_chinese(pair.zh) and len(pair.zh) <= MAX_SIGN_CHARACTERS and "#" not in pair.zh


def recognize_rendered(
    pairs: Sequence[ParallelExample],
    seed: str,
    engine: Engine,
    language_model: CharacterLanguageModel,
    use_scenes: bool = True,
) -> Iterator[ImageExample]:
    """Render each pair's true text, and set its `ocr` to what `engine` reads. Illegible signs are left out.

    With `use_scenes`, the whole image of each sign is a scene that it shares with others, and otherwise its crop.
    """
    rng = random.Random(seed)
    for signs in batched(_recognize_signs(pairs, random.Random(seed), engine), SIGNS_PER_SCENE, strict=False):
        scene = render_scene([crop for _, crop, _ in signs], rng) if use_scenes else None
        for pair, crop, recognition in signs:
            yield pair, VisualInput(scene or crop, crop, rescore_candidates(recognition.candidates, language_model))


def recognize_photos(
    photos: Sequence[tuple[Path, list[ParallelExample]]], engine: Engine, language_model: CharacterLanguageModel
) -> Iterator[ImageExample]:
    """Give each pair of `photos` the most similar line that the OCR finds in its photo, since pairs have no boxes."""
    for path, pairs in photos:
        image = load_image(path)
        lines = read_image(engine, image, language_model)
        texts = [line.recognition.text for line in lines]
        for (label_index, *joined_labels), index in match_labels([pair.zh for pair in pairs], texts):
            if index is not None and not joined_labels:  # a line of several labels has no single reference
                visual_input = VisualInput(image, lines[index].crop, lines[index].correction)
                yield dataclasses.replace(pairs[label_index], ocr=texts[index]), visual_input


def select_pairs_to_render(corpus: Corpus, mixture: SamplingSettings, count: int, seed: int) -> list[ParallelExample]:
    """Draw `count` pairs from train and from the in-domain corpora of `mixture`.

    A larger `count` only appends pairs, so that the shards already rendered stay valid.
    """
    rng = random.Random(seed)
    train_pairs = list(filter(can_render, corpus.train))
    rng.shuffle(train_pairs)
    other_pairs = [
        pair
        for filename, passes in mixture.corpus_passes.items()
        if not mixture.is_out_of_domain(filename)
        for pair in corpus.load_pairs(filename)
        if rng.random() < passes and can_render(pair)
    ]
    rng.shuffle(other_pairs)
    if not train_pairs:
        return []
    train_cycle, other_cycle = cycle(train_pairs), cycle(other_pairs or train_pairs)
    return [next(other_cycle if rng.random() < OTHER_CORPUS_PROBABILITY else train_cycle) for _ in range(count)]


def load_image_examples(
    corpus: Corpus,
    pairs_to_render: Sequence[ParallelExample],
    settings: ImageSettings,
    config: ModelConfig,
    checkpoint: Checkpoint,
    seed: int,
) -> list[ParallelExample]:
    """Return the synthetic and real examples, with the visual features that `config` names.

    They are cached as shards in the directory of `checkpoint`, so that a killed run loses one shard per thread at most.
    """
    shards: dict[str, Callable[[Engine, CharacterLanguageModel], Iterator[ImageExample]]] = {}
    for index, pairs in enumerate(batched(pairs_to_render, SIGNS_PER_SHARD, strict=False)):
        name = compute_shard_name("synthetic", seed, index, [(pair.zh, pair.en) for pair in pairs])
        shards[name] = partial(recognize_rendered, pairs, f"{seed}/{index}", use_scenes=config.visual_source == "vit")
    for photos in batched(_list_photos(corpus, corpus.directory / settings.photos), PHOTOS_PER_SHARD, strict=False):
        name = compute_shard_name("photos", [(pair.image, pair.zh, pair.en) for _, pairs in photos for pair in pairs])
        shards[name] = partial(recognize_photos, photos)
    loading_lock = Lock()

    @cache
    def load_networks() -> tuple[Engine, FeatureExtractor]:
        return RapidEngine(threads=1), create_feature_extractor(config, checkpoint.tokenizer)

    def get_shard(name: str) -> list[ParallelExample]:
        path = checkpoint.directory / "images" / config.visual_source / f"{name}.json"
        if not path.exists():
            with loading_lock:  # two threads that each build an engine can deadlock in OpenVINO
                engine, extractor = load_networks()
            _save_shard(list(shards[name](engine, checkpoint.language_model)), extractor, path)
        return _load_shard(path)

    pool = ThreadPoolExecutor(torch.get_num_threads())
    try:
        return [
            pair for shard in tqdm(pool.map(get_shard, shards), "images", len(shards), unit="shard") for pair in shard
        ]
    finally:
        pool.shutdown(cancel_futures=True)


def _recognize_signs(
    pairs: Sequence[ParallelExample], rng: random.Random, engine: Engine
) -> Iterator[tuple[ParallelExample, Image.Image, RecognitionResult]]:
    for pair in pairs:
        text = _TO_TRADITIONAL.convert(pair.zh) if rng.random() < TRADITIONAL_PROBABILITY else pair.zh
        if sign := render_and_recognize(text, rng, engine):
            crop, recognition = sign
            # A source that shares too little with the true text would teach the model to hallucinate.
            if match_labels([pair.zh], [recognition.text])[0][1] is not None:
                yield dataclasses.replace(pair, ocr=recognition.text), crop, recognition


def _list_photos(corpus: Corpus, directory: Path) -> list[tuple[Path, list[ParallelExample]]]:
    by_image = groupby(sorted(corpus.raw_train, key=lambda pair: pair.image), key=lambda pair: pair.image)
    return [(directory / image, list(pairs)) for image, pairs in by_image if (directory / image).is_file()]


def _save_shard(examples: list[ImageExample], extractor: FeatureExtractor, path: Path) -> None:
    features = extractor([visual_input for _, visual_input in examples])
    with write_atomically(path.with_suffix(".npy")) as temporary_path:
        np.save(temporary_path, np.concatenate([item.vectors for item in features]) if features else np.zeros((0, 0)))
    records = [
        [pair.ocr, pair.zh, pair.en, len(item.vectors), item.corrected_tokens]
        for (pair, _), item in zip(examples, features, strict=True)
    ]
    with write_atomically(path) as temporary_path:
        temporary_path.write_text(json.dumps(records))


def _load_shard(path: Path) -> list[ParallelExample]:
    vectors = np.asarray(np.load(path.with_suffix(".npy"), mmap_mode="r"))  # ViT features take 300 kB a line
    pairs, start = [], 0
    for ocr, zh, en, length, corrected_tokens in json.loads(path.read_bytes()):
        pairs.append(
            ParallelExample(ocr, zh, en, features=VisualFeatures(vectors[start : start + length], corrected_tokens))
        )
        start += length
    return pairs
