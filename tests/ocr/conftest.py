import pytest


@pytest.fixture(scope="session")
def language_model(translator):
    return translator.checkpoint.language_model


@pytest.fixture(scope="session")
def read_texts(translator):
    return lambda picture: [line.recognition.text for line in translator.run_ocr(picture)]
