import itertools
import shutil

import numpy as np
import pytest

import mctit
from mctit.cli.main import main
from mctit.explain import atlas_builder
from mctit.explain.gallery import Sample
from mctit.explain.indexing import SYNTHETIC_FILE, build_gallery, compute_model_hash
from mctit.text.correction import Candidate
from tests.helpers import NAMES, TRADES, render_lines

SHOPS = {name + trade: f"{NAMES[name]} {TRADES[trade]}" for name, trade in itertools.product(NAMES, TRADES)}


def list_candidates(text):
    return [Candidate(character, 0.99, position) for position, character in enumerate(text)]


@pytest.fixture(scope="session")
def checkpoint_directory(tiny, tmp_path_factory):
    """A copy of the tiny checkpoint, with an atlas and a synthetic gallery of its shops."""
    directory = shutil.copytree(tiny.directory, tmp_path_factory.mktemp("explain") / "checkpoint")
    translator = mctit.load(directory)
    model, model_hash = translator.systems["codebook"].model, compute_model_hash(translator)
    with pytest.MonkeyPatch.context() as patch:  # UMAP is slow, and has its own test
        patch.setattr(atlas_builder, "project_codes", lambda *_: atlas_builder.spread_on_grid(np.zeros((32, 2))))
        atlas = atlas_builder.build_atlas(model, translator.tokenizer, model_hash, list(SHOPS))
    atlas.save(atlas_builder.get_atlas_path(translator.checkpoint, "codebook"))
    jpegs = (Sample.compress(np.asarray(render_lines(shop, size=(304, 80), top=0))) for shop in SHOPS)
    samples = [
        Sample(shop, shop, "", list_candidates(shop), jpeg, english)
        for (shop, english), jpeg in zip(SHOPS.items(), jpegs, strict=True)
    ]
    build_gallery(translator, samples).save(directory / SYNTHETIC_FILE)
    return directory


@pytest.fixture(scope="session")
def inspector(checkpoint_directory):
    return mctit.Inspector(mctit.load(checkpoint_directory), "drawn")


@pytest.fixture(scope="session")
def line(inspector):
    """Red Star Hospital, as typed text."""
    return inspector.translator.translate_text("红星医院")[0]


@pytest.fixture(scope="session")
def corrected_line(inspector):
    """Sunshine Bookstore, in which the OCR read 银 for 书 and the correction restores it."""
    candidates = list_candidates("阳光书店")
    candidates[2:3] = [Candidate("银", 0.55, 2), Candidate("书", 0.4, 2), Candidate("超", 0.02, 2)]
    crop, translator = render_lines("阳光书店", size=(304, 80), top=0), inspector.translator
    return translator.translate_lines(["阳光银店"], [translator.create_visual_input(crop, crop, candidates)])[0]


@pytest.fixture(scope="session")
def photo_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("photo") / "shops.png"
    render_lines("红星医院", "和平银行", "OPEN", size=(400, 400)).save(path)
    return path


@pytest.fixture
def run_command(capsys, checkpoint_directory):
    """Run mctit on the tiny checkpoint, and return its exit status, stdout and stderr."""

    def run(*arguments):
        status = main([*map(str, arguments), "--checkpoint", str(checkpoint_directory)])
        return status, *capsys.readouterr()

    return run
