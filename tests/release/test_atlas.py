"""The shipped atlas and gallery belong to the shipped weights. `python -m analysis.tools.build_atlas` rebuilds both."""

import pytest

import mctit
from mctit.explain.atlas import Atlas
from mctit.explain.atlas_builder import get_atlas_path
from mctit.explain.gallery import Gallery
from mctit.explain.indexing import compute_model_hash


@pytest.fixture(scope="module")
def inspector(translator):
    inspector, model_hash = mctit.Inspector(translator, "drawn"), compute_model_hash(translator)
    assert Atlas.load(get_atlas_path(translator.checkpoint, "codebook")).model_hash == model_hash
    assert Gallery.load(inspector.gallery).encoding.model == model_hash
    return inspector


def test_the_code_for_commerce_has_its_words_and_five_images(inspector):
    page = inspector.browser.open("商")
    assert len({"商店", "商场", "商业", "商品", "商务"} & dict(page.words).keys()) >= 2 and "commerce" in page.title
    assert len(page.images) >= 5 and all(match.sample.reference for match in page.images)


def test_english_finds_the_codes_of_its_chinese(inspector):
    for query, characters in (("hospital", "医院"), ("noodles", "面粉"), ("bank", "银行")):
        assert inspector.atlas.entries[inspector.atlas.search(query)[0]].tokens[0][0] in characters


def test_each_code_has_its_own_point_and_address(inspector):
    atlas = inspector.atlas
    assert {"food", "places", "names", "numbers"} <= {region.topic for region in atlas.regions}
    for entry in atlas.entries:
        assert atlas.find_nearest_code(entry.x, entry.y) == atlas.resolve_address(atlas.get_address(entry.code))
        assert atlas.find_nearest_code(entry.x, entry.y) == entry.code
