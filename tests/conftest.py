import functools
import gc
import itertools
import os
from pathlib import Path

import platformdirs
import pytest
import torch
from hypothesis import settings

import mctit
import mctit.translator
from mctit.model.checkpoint import Checkpoint
from tests.helpers import NAMES, TRADES, render_lines

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

torch.set_num_threads(1)  # more threads only slow the tiny models down
# Hub proxies recommend timeouts of decades, which overflow the poll() call in httpcore2.
os.environ["HF_HUB_ETAG_TIMEOUT"] = str(min(int(os.environ.get("HF_HUB_ETAG_TIMEOUT", 10)), 86_400))
os.environ["NUMBA_DISABLE_JIT"] = "1"  # compiling UMAP takes far longer than mapping 32 codes without it
gc.set_threshold(200_000)  # at the default, the garbage collector rescans the libraries' millions of objects often


def pytest_collection_finish():
    gc.freeze()  # later collections skip the imported modules


@pytest.fixture(scope="session", autouse=True)
def isolate_user_directories(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(platformdirs, "user_data_path", lambda name: home / "data")
        patch.setattr(platformdirs, "user_cache_path", lambda name: home / "cache")
        yield home


@pytest.fixture(scope="session", autouse=True)
def share_ocr_engine():
    """Compiling the networks takes longer than most tests that use them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(mctit.translator, "load_engine", functools.cache(mctit.translator.load_engine))
        yield


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    """A data directory of fictional shops."""
    directory = tmp_path_factory.mktemp("data")
    (directory / "ocrmt30k").mkdir()
    rows = []
    for number, (name, trade) in enumerate(itertools.product(NAMES, TRADES)):
        recognized = trade if number % 5 else trade.replace("店", "唐")
        rows.append(f"{number}.png\t{name}{recognized}\t{name}{trade}\t{NAMES[name]} {TRADES[trade]}")
    for split, split_rows in (("train", rows), ("valid", rows[:6])):
        (directory / f"ocrmt30k/{split}.tsv").write_text(
            "\n".join(["image\tocr\tzh\ten", *split_rows]) + "\n", encoding="utf-8"
        )
    return directory


@pytest.fixture(scope="session")
def tiny():
    """A small fixed checkpoint that has memorized the shops in `data`. Logic tests use it."""
    return Checkpoint(Path(__file__).parent / "stored/version3")


@pytest.fixture(scope="session")
def translator():
    return mctit.load()


@pytest.fixture
def sign(tmp_path):
    path = tmp_path / "sign.png"
    render_lines("禁止吸烟", "中国银行").save(path)
    return path
