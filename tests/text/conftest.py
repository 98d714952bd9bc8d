import pytest

import mctit


@pytest.fixture(scope="package")
def tiny_translator(tiny):
    return mctit.load(tiny.directory)
