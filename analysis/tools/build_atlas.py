"""Rebuilds all that depends on a codebook model's weights: NAME.atlas.json and drawn.gallery, beside the weights.

The gallery's phrases are chosen so that each code has images: model-written pairs first, then dictionary words. For
names, digits, letters and punctuation, those pairs are extended. A phrase is rendered twice only as a last resort.
"""

import heapq
import random
from collections.abc import Sequence

import numpy as np
import pypinyin
from tqdm import tqdm

import mctit
from analysis.common import create_data_parser
from mctit.data.corpus import GENERATED_DIRECTORY, read_columns, read_generated_pairs, read_ocrmt_table
from mctit.data.synthetic import render_and_recognize
from mctit.explain.atlas import Atlas
from mctit.explain.atlas_builder import (
    assign_codes,
    build_atlas,
    get_atlas_path,
)
from mctit.explain.gallery import Encoding, Gallery, Sample
from mctit.explain.glosses import load_dictionary
from mctit.explain.indexing import SYNTHETIC_FILE, build_gallery, compute_model_hash, create_sample, get_codebook_model
from mctit.text.normalization import has_chinese, normalize_text
from mctit.translator import Translator

type Pair = tuple[str, str]  # Chinese, English

IMAGES_PER_CODE = 5
MAX_GALLERY_BYTES = 15_000_000  # git hosts warn of larger files
COMPRESSED_BYTES_PER_VALUE = 0.5  # of a residual, with its share of the other arrays; an upper bound
MAX_PHRASE_CHARACTERS = 16
MAX_RENDER_ATTEMPTS = 4
ROUND_COUNT = 2  # per source of phrases; a second round makes up for signs whose image codes differ from the text's
JPEG_QUALITY = 55
NAME_TOPICS = ("names", "places")
NAMES_PER_CHARACTER = 8
NAME_PARTNERS = "华新安明永金德瑞东天"
TRADE_ENDINGS = tuple("店馆厂行所院")
NUMBER_COUNT = 100  # of each template
NUMBER_TEMPLATES = [("电话：{}", "Tel: {}"), ("热线{}", "Hotline {}"), ("编号{}", "No. {}")]
PUNCTUATION_TEMPLATES = [
    ("“{}”", '"{}"'),
    ("（{}）", "({})"),
    ("《{}》", '"{}"'),
    ("【{}】", "[{}]"),
    ("{}！", "{}!"),
    ("{}？", "{}?"),
    ("{}：", "{}:"),
    ("{}；", "{};"),
    ("·{}", "{}"),
    ("——{}", "{}"),
]


def list_dictionary_pairs() -> list[Pair]:
    entries = load_dictionary().entries.items()
    return [
        (word, entry.gloss[0].upper() + entry.gloss[1:])
        for word, entry in entries
        if len(word) > 1 and not entry.gloss.endswith("…")
    ]


def compose_names(characters: Sequence[str], rng: random.Random) -> list[Pair]:
    """Return shop signs whose two-character name has one of `characters`. The English of a name is its pinyin."""
    streets = read_columns(GENERATED_DIRECTORY / "streets.tsv", 2)
    trades = [(zh, en) for zh, en in streets if len(zh) <= 3 and zh.endswith(TRADE_ENDINGS)]
    pairs = []
    for character in characters:
        for partner in rng.sample(NAME_PARTNERS, NAMES_PER_CHARACTER):
            name, (trade, english) = "".join(rng.sample([character, partner], 2)), rng.choice(trades)
            pairs.append((name + trade, f"{''.join(pypinyin.lazy_pinyin(name)).capitalize()} {english.lower()}"))
    return pairs


def compose_variants(rng: random.Random) -> list[Pair]:
    """Return short notices with their English beside them or with punctuation, and random numbers."""
    notices = [(zh, en) for zh, en in read_columns(GENERATED_DIRECTORY / "notices.tsv", 2) if len(zh) <= 4]
    pairs = [(f"{zh} {en}", en) for zh, en in read_generated_pairs() if len(zh) <= 4]
    for zh_template, en_template in PUNCTUATION_TEMPLATES:
        pairs += [(zh_template.format(zh), en_template.format(en)) for zh, en in rng.sample(notices, 20)]
    for zh_template, en_template in NUMBER_TEMPLATES:
        numbers = (
            f"{rng.randrange(10**4):04}{rng.choice(['', '-'])}{rng.randrange(10**3):03}" for _ in range(NUMBER_COUNT)
        )
        pairs += [(zh_template.format(number), en_template.format(number)) for number in numbers]
    return pairs


def select_phrases(codes_by_pair: dict[Pair, list[int]], deficits: np.ndarray, weights: np.ndarray) -> list[Pair]:
    """Greedy set cover: take the phrase with the most missing images per character, until none has any."""
    deficits = deficits.copy()

    def compute_gain(pair: Pair) -> float:
        codes = codes_by_pair[pair]
        return float(weights[codes] @ (deficits[codes] > 0)) / (len(pair[0]) + 4)

    heap, selected = [(-compute_gain(pair), pair) for pair in codes_by_pair], []
    heapq.heapify(heap)
    while heap:
        _, pair = heapq.heappop(heap)
        if (gain := compute_gain(pair)) == 0:
            continue
        if heap and -gain > heap[0][0]:  # gains only fall, so a stale one is an upper bound
            heapq.heappush(heap, (-gain, pair))
        else:
            selected.append(pair)
            deficits[codes_by_pair[pair]] -= 1
    return selected


def render_sample(translator: Translator, pair: Pair, rng: random.Random) -> Sample | None:
    """Return a legible sign that the OCR reads correctly, or None."""
    chinese, english = pair
    for _ in range(MAX_RENDER_ATTEMPTS):
        if rendered := render_and_recognize(chinese, rng, translator.engine, is_legible=True):
            sign, recognition = rendered
            jpeg = Sample.compress(np.asarray(sign), quality=JPEG_QUALITY)
            sample = create_sample(recognition, jpeg, ground_truth=chinese, reference=english)
            if normalize_text(sample.text).replace(" ", "") == normalize_text(chinese).replace(" ", ""):
                return sample
    return None


def count_images(encoding: Encoding, codebook_size: int) -> np.ndarray:
    """Return the number of samples that contain each code."""
    pairs = np.unique(np.column_stack([encoding.samples, encoding.codes]), axis=0)
    return np.bincount(pairs[:, 1], minlength=codebook_size)


def build_synthetic_gallery(translator: Translator, atlas: Atlas) -> Gallery:
    model, rng = get_codebook_model(translator)[1], random.Random(0)
    uses = np.array([entry.uses for entry in atlas.entries])
    deficits, weights = IMAGES_PER_CODE * (uses > 0), np.log1p(uses)
    parts: list[Gallery] = []
    byte_count = 0.0
    tried_phrases: set[str] = set()

    def add_phrases(description: str, pairs: Sequence[Pair]) -> None:
        nonlocal byte_count
        english_by_phrase = {zh: en for zh, en in pairs if has_chinese(zh) and 1 < len(zh) <= MAX_PHRASE_CHARACTERS}
        codes = assign_codes(model, [translator.tokenizer.encode_source(zh).tokens for zh in english_by_phrase])
        codes_by_pair = {pair: sorted(set(row)) for pair, row in zip(english_by_phrase.items(), codes, strict=True)}
        for _ in range(ROUND_COUNT):
            untried = {pair: row for pair, row in codes_by_pair.items() if pair[0] not in tried_phrases}
            samples = []
            for pair in tqdm(select_phrases(untried, deficits, weights), description, unit="sign", leave=False):
                tried_phrases.add(pair[0])
                if byte_count < MAX_GALLERY_BYTES and (sample := render_sample(translator, pair, rng)):
                    samples.append(sample)
                    value_count = (len(sample.text) + 1) * model.config.hidden_size
                    byte_count += len(sample.jpeg) + COMPRESSED_BYTES_PER_VALUE * value_count
            if samples:
                parts.append(build_gallery(translator, samples, atlas.model_hash))
                deficits[:] -= count_images(parts[-1].encoding, len(uses))
        sign_count = sum(len(part.samples) for part in parts)
        print(f"With {description}: {sign_count:,} signs; {(deficits > 0).sum():,} codes lack {IMAGES_PER_CODE} images")

    add_phrases("model-written pairs", read_generated_pairs())
    add_phrases("dictionary words", list_dictionary_pairs())
    top_tokens = [
        entry.tokens[0][0] for entry in atlas.entries if deficits[entry.code] > 0 and entry.topic in NAME_TOPICS
    ]
    add_phrases("composed names", compose_names(list(filter(has_chinese, dict.fromkeys(top_tokens))), rng))
    add_phrases("numbers, letters and punctuation", compose_variants(rng))
    rendered_pairs = [(sample.ground_truth, sample.reference) for part in parts for sample in part.samples]
    tried_phrases.clear()
    add_phrases("second renderings", rendered_pairs)
    samples = [sample for part in parts for sample in part.samples]
    return Gallery(samples, Encoding.concatenate([part.encoding for part in parts]))


def main() -> None:
    parser = create_data_parser(__doc__)
    parser.add_argument("--checkpoint", help="default: the shipped models")
    parser.add_argument("--system", default="codebook", help="default: codebook")
    parser.add_argument("--lines", type=int, default=80_000, help="the most training lines to count (default: 80,000)")
    parser.add_argument("--no-gallery", action="store_true", help="write only the atlas")
    arguments = parser.parse_args()
    translator = mctit.load(arguments.checkpoint, [arguments.system])
    name, model = get_codebook_model(translator)

    lines = sorted({row.zh for row in read_ocrmt_table(arguments.data / "ocrmt30k/train.tsv")})
    lines = random.Random(0).sample(lines, min(len(lines), arguments.lines))
    lines += [chinese for chinese, _ in read_generated_pairs()]
    atlas = build_atlas(model, translator.tokenizer, compute_model_hash(translator), lines)
    atlas.save(get_atlas_path(translator.checkpoint, name))
    print(f"{get_atlas_path(translator.checkpoint, name)}: {atlas.total_uses:,} tokens of {len(lines):,} lines")
    if not arguments.no_gallery:
        gallery_path = translator.checkpoint.directory / SYNTHETIC_FILE
        build_synthetic_gallery(translator, atlas).save(gallery_path)
        print(f"{gallery_path}: {gallery_path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
