"""Building a gallery from photos, and opening one under whichever model is loaded."""

import contextlib
import dataclasses
import hashlib
from collections.abc import Sequence
from itertools import batched
from pathlib import Path

import numpy as np
import platformdirs
import torch
from PIL import Image
from tqdm import tqdm

from mctit.decoding.generation import translate_sentences
from mctit.errors import MctitError
from mctit.explain.gallery import Encoding, Gallery, Sample
from mctit.explain.trace import compute_text_codes
from mctit.model.batching import pad_sequences, pad_visual_features
from mctit.model.checkpoint import Checkpoint
from mctit.model.hub import get_bundled_directory
from mctit.model.padding import UNALIGNED, align_tokens, get_corrected_tokens
from mctit.model.translation_models import CodebookModel
from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.detection import crop_quad
from mctit.ocr.recognition import MIN_OCR_CONFIDENCE, recognize_line
from mctit.text.normalization import has_chinese, normalize_text
from mctit.text.segmentation import MAX_SEGMENT_CHARACTERS
from mctit.text.tokenizer import EOS_ID, SPECIAL_TOKEN_COUNT, Tokenizer
from mctit.translator import Translator

DRAWN = "drawn"  # the value of `--gallery` that names the synthetic gallery
SYNTHETIC_FILE = "drawn.gallery"
SAMPLE_BATCH_SIZE = 128
MAX_RESIDUAL = 7  # four bits compress well, and lengthen a distance by about 1%
MAX_CHARACTER_ASPECT = 1.1  # a character's width, over the height of its crop


def get_user_gallery_path() -> Path:
    return platformdirs.user_data_path("mctit") / "photos.gallery"


def get_synthetic_gallery_path(checkpoint: Checkpoint) -> Path:
    """Return the synthetic gallery of `checkpoint`, or the bundled one if it has none."""
    path = checkpoint.directory / SYNTHETIC_FILE
    return path if path.exists() else get_bundled_directory() / SYNTHETIC_FILE


def get_codebook_model(translator: Translator) -> tuple[str, CodebookModel]:
    """Return the name and the model of the first system that has a codebook."""
    for name, system in translator.systems.items():
        if system.has_codebook and isinstance(system.model, CodebookModel):
            return name, system.model
    raise MctitError(f"only a codebook system has latent codes; the loaded systems are {', '.join(translator.systems)}")


def compute_model_hash(translator: Translator) -> str:
    return translator.checkpoint.compute_model_hash(get_codebook_model(translator)[0])


def create_sample(
    recognition: RecognitionResult, jpeg: bytes, filename: str = "", ground_truth: str = "", reference: str = ""
) -> Sample:
    """Return the sample for a crop. `recognition` is the output of `recognize_line`, with its time steps."""
    centers = zip(recognition.text, recognition.character_centers, strict=True)
    joined = recognition.remove_letter_spacing()
    return Sample(
        joined.text,
        ground_truth or joined.text,
        filename,
        [candidate._replace(probability=round(candidate.probability, 4)) for candidate in joined.candidates],
        jpeg,
        reference,
        [round(center, 3) for character, center in centers if not character.isspace()],
    )


def extract_samples(translator: Translator, image: Image.Image, filename: str) -> list[Sample]:
    """Return a sample for each row of Chinese in `image`.

    Each row's crop is recognized again, so that the time steps are positions in the stored crop.
    """
    rgb, samples = np.asarray(image), []
    for quad in (quad for line in translator.run_ocr(image) for quad in line.rows):
        crop = crop_quad(rgb, quad)
        recognition = recognize_line(translator.engine, crop)
        fits_model = len(normalize_text(recognition.text)) <= MAX_SEGMENT_CHARACTERS
        if fits_model and has_chinese(recognition.text) and recognition.confidence >= MIN_OCR_CONFIDENCE:
            samples.append(create_sample(recognition, Sample.compress(crop), filename))
    return samples


def open_gallery(translator: Translator, path: Path, model_hash: str | None = None) -> Gallery:
    """Load a gallery. One from another model is encoded again; its file is not changed.

    The cache keeps the new encoding, without the samples' crops or text.
    """
    gallery, model_hash = Gallery.load(path), model_hash or compute_model_hash(translator)
    cache_directory, path_hash = (
        platformdirs.user_cache_path("mctit"),
        hashlib.sha256(bytes(path.resolve())).hexdigest(),
    )
    with contextlib.suppress(OSError):
        for stale_path in cache_directory.glob("[0-9a-f]" * 16 + ".gallery"):  # version 0.6.0 cached whole galleries
            stale_path.unlink()
    if gallery.encoding.model == model_hash:
        return gallery
    content = f"{model_hash}{gallery.samples}".encode() + b"".join(sample.jpeg for sample in gallery.samples)
    cache_key = hashlib.sha256(content).hexdigest()
    cache_path = cache_directory / f"{path_hash[:16]}.encoding"
    with contextlib.suppress(MctitError):
        if (cached := Gallery.load(cache_path).encoding).model == cache_key:
            return Gallery(gallery.samples, dataclasses.replace(cached, model=model_hash))
    gallery = build_gallery(translator, gallery.samples, model_hash)
    with contextlib.suppress(OSError):  # a Space may have nowhere to write
        Gallery([], dataclasses.replace(gallery.encoding, model=cache_key)).save(cache_path)
    return gallery


def add_to_gallery(
    translator: Translator, path: Path, samples: Sequence[Sample], replace: bool = False
) -> tuple[int, int]:
    """Add `samples` to the gallery at `path`, or `replace` it. Return the numbers of new and of all samples.

    A crop that the gallery already has is skipped. A lock keeps two processes from losing each other's samples.
    """
    import filelock

    model_hash = compute_model_hash(translator)
    path.parent.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(path.with_name(f".{path.name}.lock")):
        parts = [open_gallery(translator, path, model_hash)] if path.exists() and not replace else []
        known_jpegs = {sample.jpeg for part in parts for sample in part.samples}
        new_samples = list({sample.jpeg: sample for sample in samples if sample.jpeg not in known_jpegs}.values())
        if new_samples:
            parts.append(build_gallery(translator, new_samples, model_hash))
        all_samples = [sample for part in parts for sample in part.samples]
        Gallery(all_samples, Encoding.concatenate([part.encoding for part in parts])).save(path)
    return len(new_samples), len(all_samples)


def build_gallery(translator: Translator, samples: Sequence[Sample], model_hash: str | None = None) -> Gallery:
    """Encode `samples` with the translator's codebook model, whose hash is computed unless it is given."""
    model_hash = model_hash or compute_model_hash(translator)
    batches = list(batched(samples, SAMPLE_BATCH_SIZE, strict=False))
    progress = tqdm(batches, "indexing", unit="batch", delay=2, leave=False)
    return Gallery(list(samples), Encoding.concatenate([_encode(translator, batch, model_hash) for batch in progress]))


@torch.inference_mode()
def _encode(translator: Translator, samples: Sequence[Sample], model_hash: str) -> Encoding:
    (name, model), tokenizer = get_codebook_model(translator), translator.tokenizer
    extract_features = translator.get_feature_extractor(name)
    assert extract_features is not None
    crops = [sample.open_image().convert("RGB") for sample in samples]
    features = extract_features(
        [
            translator.create_visual_input(crop, crop, sample.candidates)
            for crop, sample in zip(crops, samples, strict=True)
        ]
    )
    indices = [index for index, sample in enumerate(samples) if not sample.reference]
    outputs = translate_sentences(
        translator.systems[name].runtime, tokenizer, [samples[i].text for i in indices], [features[i] for i in indices]
    )
    translations = [sample.reference or next(outputs).english for sample in samples]

    sources = [tokenizer.encode_source(sample.text).tokens for sample in samples]
    visual = pad_visual_features(features, sources, model.device)
    image = model.compute_image_codes(pad_sequences(sources, model.device), visual)
    corrected = list(map(get_corrected_tokens, features, sources, strict=True))
    true_sources = [tokenizer.encode_source(sample.ground_truth).tokens for sample in samples]
    true_codes = [
        -1 if index == UNALIGNED else codes[index]
        for tokens, true_tokens, codes in zip(
            corrected, true_sources, compute_text_codes(model, true_sources), strict=True
        )
        for index in align_tokens(tokens, true_tokens)
    ]
    image_codes = image.indices[image.mask].int().cpu().numpy()
    residuals = (image.vectors - image.quantized)[image.mask].cpu().numpy()
    scales = np.abs(residuals).max(1).clip(1e-9) / MAX_RESIDUAL
    spans = [
        compute_token_spans(tokenizer, sample, tokens, crop.height / crop.width)
        for sample, tokens, crop in zip(samples, corrected, crops, strict=True)
    ]
    return Encoding(
        model_hash,
        translations,
        float(np.mean(image_codes == true_codes)),
        np.arange(len(samples), dtype=np.int32).repeat(list(map(len, corrected))),
        image_codes,
        np.concatenate(spans).astype(np.float16),
        (residuals / scales[:, None]).round().astype(np.int8),
        scales,
    )


def compute_token_spans(tokenizer: Tokenizer, sample: Sample, tokens: list[int], relative_height: float) -> np.ndarray:
    """Return [len(tokens), 2]: the edges of each token in the crop, as fractions of its width.

    A character is centered on its time step, and reaches halfway to the nearer of its neighbors. Format 1 stored no
    time steps, so its characters are spaced evenly. A placeholder or the end token has no width.
    """
    characters = "".join(sample.text.split())
    centers = np.array(sample.character_centers or (np.arange(len(characters)) + 0.5) / len(characters))
    gaps = np.diff(centers)
    widths = np.minimum(np.r_[np.inf, gaps], np.r_[gaps, np.inf]).clip(max=MAX_CHARACTER_ASPECT * relative_height)
    indices = np.array(align_tokens(tokens[:-1], list(map(tokenizer.get_character_id, characters))), int)
    aligned = np.flatnonzero(indices != UNALIGNED)
    # An inserted token lies between its neighbors, and the end token at the right edge.
    anchors = np.r_[-1, aligned, len(tokens) - 1]
    token_centers = np.interp(range(len(tokens)), anchors, np.r_[0, centers[indices[aligned]], 1])
    token_widths = np.full(len(tokens), np.median(widths))
    token_widths[aligned] = widths[indices[aligned]]
    token_widths[[EOS_ID <= token < SPECIAL_TOKEN_COUNT for token in tokens]] = 0
    return np.column_stack([token_centers - token_widths / 2, token_centers + token_widths / 2]).clip(0, 1)
