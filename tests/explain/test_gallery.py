import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import platformdirs
import pylopdf_fonts_zh_cn
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

import mctit
from mctit.explain import indexing
from mctit.explain.browser import GalleryIndex
from mctit.explain.gallery import Encoding, Gallery
from mctit.explain.vector_index import VectorIndex
from mctit.ocr.recognition import recognize_line
from tests.helpers import render_lines

STORED_DIRECTORY = Path(__file__).parents[1] / "stored"


@pytest.fixture
def other_photo_path(tmp_path):
    render_lines("白云超市").save(tmp_path / "other.png")
    return tmp_path / "other.png"


def list_texts(path):
    return [sample.text for sample in Gallery.load(path).samples]


@settings(max_examples=15)
@given(st.integers(0, 1000), st.integers(1, 400), st.integers(2, 20))
def test_faiss_equals_brute_force(seed, row_count, codebook_size):
    rng = np.random.default_rng(seed)
    embeddings, codes = rng.normal(size=(codebook_size, 16)), rng.integers(codebook_size, size=row_count)
    residuals = rng.integers(-7, 8, (row_count, 16)).astype(np.int8)
    scales = rng.uniform(0.004, 0.08, row_count).astype(np.float32)
    encoding = Encoding("", [], 0, np.arange(row_count), codes, np.zeros((row_count, 2)), residuals, scales)
    index = VectorIndex(embeddings, encoding)
    distances = np.linalg.norm(embeddings[codes] + residuals * scales[:, None] - embeddings[0], axis=1)
    for probed_codes in ([0], list(range(1, codebook_size))[:8]):
        expected = [row for row in distances.argsort().tolist() if codes[row] in probed_codes][:10]
        members = dict(index.find_members(0, probed_codes, 10))
        assert members == pytest.approx({row: distances[row] for row in expected}, abs=1e-4)


def test_a_page_has_the_signs_of_its_code_and_its_nearest_codes(inspector):
    page = inspector.browser.open("医")
    assert page.drawn and {match.english.split()[-1] for match in page.images} == {"Hospital"}
    assert {match.code for match in page.images} == {page.code} and len(page.images) == 6
    embeddings = inspector.translator.systems["codebook"].model.codebook.embeddings.cpu().numpy()
    assert page.neighbours == np.linalg.norm(embeddings - embeddings[page.code], axis=1).argsort()[1:9].tolist()
    assert page.nearby and {match.code for match in page.nearby} <= set(page.neighbours)


def test_a_repeated_text_comes_after_the_other_images(inspector):
    [index], code = inspector.browser.indexes, inspector.atlas.resolve_address("医")
    doubled = Gallery(index.gallery.samples * 2, Encoding.concatenate([index.gallery.encoding] * 2))
    matches = GalleryIndex(doubled, index.vectors.embeddings).find_images(code, [code], 8)
    assert len(matches) == 8 and len({match.sample.text for match in matches[:6]}) == 6


def test_spans_follow_unevenly_spaced_characters(inspector):
    lefts, size, image = [10, 60, 190, 240], 48, Image.new("RGB", (380, 60), "white")
    for left, character in zip(lefts, "红星医院", strict=True):
        font = ImageFont.truetype(pylopdf_fonts_zh_cn.sans_path(), size)
        ImageDraw.Draw(image).text((left, 30), character, "black", font, anchor="lm")
    crop, translator = np.asarray(image), inspector.translator
    sample = indexing.create_sample(recognize_line(translator.engine, crop), indexing.Sample.compress(crop), "a.png")
    spans = indexing.build_gallery(translator, [sample]).encoding.spans.astype(float) * image.width
    spans = [span for span, character in zip(spans, sample.text, strict=False) if character != " "]
    np.testing.assert_allclose(spans, [(left, left + size) for left in lefts], atol=size / 4)


def test_similar_signs_are_found_for_a_line_and_for_a_crop(inspector, line):
    for query in (line, render_lines("红星医院", size=(304, 90), top=0)):
        first, *others = inspector.find_similar_signs(query, 5).matches
        assert first.english == "Red Star Hospital" and first.distance < others[0].distance
        assert all("红星" in match.sample.text or "医院" in match.sample.text for match in others)


def test_index_adds_to_the_gallery_unless_told_to_replace_it(run_command, photo_path, other_photo_path, tmp_path):
    path = tmp_path / "new/a.gallery"
    assert run_command("index", photo_path, "--gallery", path)[0] == 0
    assert "lines added: 1; in all: 3" in run_command("index", other_photo_path, photo_path, "--gallery", path)[2]
    gallery = Gallery.load(path)
    assert [sample.text for sample in gallery.samples] == ["红星医院", "和平银行", "白云超市"]
    assert gallery.encoding.samples.tolist() == [0] * 5 + [1] * 5 + [2] * 5
    assert gallery.encoding.translations[2] == "Baiyun Supermarket"
    assert run_command("index", other_photo_path, "--gallery", path, "--replace")[0] == 0
    assert list_texts(path) == ["白云超市"]


def test_concurrent_additions_lose_no_sample(inspector, tmp_path):
    samples, path = Gallery.load(inspector.gallery).samples[:6], tmp_path / "a.gallery"
    with ThreadPoolExecutor(len(samples)) as pool:
        list(pool.map(lambda sample: indexing.add_to_gallery(inspector.translator, path, [sample]), samples))
    assert sorted(list_texts(path)) == sorted(sample.text for sample in samples)


def test_the_users_photos_come_first_and_synthetic_signs_follow(
    run_command, inspector, photo_path, monkeypatch, tmp_path
):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name: tmp_path)
    run_command("index", photo_path)
    page = json.loads(run_command("code", "银", "--format", "json")[1])
    assert [image["photo"] for image in page["images"]] == ["shops.png"] + [None] * 6 and not page["drawn"]
    assert page["images"][0]["span"] == pytest.approx([0.5, 0.74], abs=0.06)
    assert json.loads(run_command("code", "超", "--format", "json")[1])["drawn"]
    assert json.loads(run_command("code", "银", "--format", "json", "--gallery", "drawn")[1])["drawn"]
    browser = mctit.Inspector(inspector.translator).browser
    assert [browser.photo_counts[browser.open(address).code] for address in "银超"] == [1, 0]


def test_a_missing_gallery_gives_a_warning_and_the_synthetic_signs(run_command, inspector, tmp_path):
    page = mctit.Inspector(inspector.translator, tmp_path / "missing.gallery").browser.open("医")
    assert len(page.images) == 6 and "missing.gallery: cannot read this gallery" in page.warnings[0]
    assert "no such gallery file" in run_command("code", "医", "--gallery", tmp_path / "missing.gallery")[2]


def test_another_models_gallery_is_encoded_again_and_the_cache_has_no_crops(inspector, tmp_path, monkeypatch):
    cache_directory = tmp_path / "cache"
    cache_directory.mkdir()
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda name: cache_directory)
    path = Path(shutil.copy(STORED_DIRECTORY / "version1/photos.gallery", tmp_path))
    shutil.copy(path, cache_directory / "0123456789abcdef.gallery")  # as version 0.6.0 left it
    content, gallery = path.read_bytes(), indexing.open_gallery(inspector.translator, path)
    assert gallery.encoding.model == inspector.atlas.model_hash != Gallery.load(path).encoding.model
    [cache_path] = cache_directory.iterdir()
    with np.load(cache_path) as archive:
        assert archive["jpegs"].size == 0 and json.loads(archive["description"].tobytes())["samples"] == []
    with monkeypatch.context() as patch:
        patch.delattr(indexing, "build_gallery")  # the second time, it comes from the cache
        cached = indexing.open_gallery(inspector.translator, path)
    assert (cached.samples, cached.encoding.model) == (gallery.samples, gallery.encoding.model)
    assert path.read_bytes() == content

    stored = Gallery.load(path)
    Gallery(stored.samples[::-1], stored.encoding).save(path)
    translations = indexing.open_gallery(inspector.translator, path).encoding.translations
    assert translations == gallery.encoding.translations[::-1]


def test_a_format_2_gallery_opens_whole():
    photo, sign = Gallery.load(STORED_DIRECTORY / "gallery2.gallery").samples
    assert (photo.text, photo.filename, len(photo.character_centers)) == ("红星医院", "shops.png", 4)
    assert (sign.is_synthetic, sign.reference, sign.open_image().height) == (True, "Qingshan Bookstore", 40)


def test_a_failed_index_leaves_the_gallery_whole(run_command, inspector, photo_path, tmp_path, monkeypatch):
    path = Path(shutil.copy(inspector.gallery, tmp_path / "a.gallery"))
    content = path.read_bytes()
    (tmp_path / "empty").mkdir()
    status, _, messages = run_command("index", tmp_path / "empty", "--gallery", path, "--replace")
    assert status == 1 and "no Chinese text was found" in messages

    def write_partially(file, **_):
        file.write(b"half")
        raise KeyboardInterrupt

    monkeypatch.setattr(np, "savez_compressed", write_partially)
    assert run_command("index", photo_path, "--gallery", path)[0] == 130 and path.read_bytes() == content
    assert "is not a gallery" in run_command("index", photo_path, "--gallery", photo_path, "--replace")[2]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-99], lambda data: data[:300] + b"?" + data[301:]]
)
def test_a_damaged_gallery_is_not_overwritten(run_command, inspector, photo_path, tmp_path, damage):
    path, content = tmp_path / "a.gallery", damage(inspector.gallery.read_bytes())
    path.write_bytes(content)
    assert "a.gallery: the gallery is damaged" in run_command("index", photo_path, "--gallery", path)[2]
    assert path.read_bytes() == content
