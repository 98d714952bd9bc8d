import os

import pylopdf_fonts_zh_cn
import pytest
from PIL import Image, ImageDraw, ImageFont

from mctit.model.config import ModelConfig

NAMES = {
    "青山": "Qingshan",
    "白云": "Baiyun",
    "东方": "Oriental",
    "阳光": "Sunshine",
    "红星": "Red Star",
    "和平": "Peace",
}
TRADES = {"书店": "Bookstore", "饭店": "Restaurant", "银行": "Bank", "医院": "Hospital", "超市": "Supermarket"}

SMALL_CONFIG = ModelConfig(
    source_vocabulary_size=40,
    target_vocabulary_size=30,
    pinyin_vocabulary_size=4,
    hidden_size=16,
    head_count=2,
    feed_forward_size=32,
    encoder_layers=1,
    decoder_layers=2,
    codebook_size=8,
    candidate_encoder_layers=1,
)


def render_lines(*lines, size=(480, 320), foreground="black", background="white", mode="RGB", top=50):
    image = Image.new(mode, size, background)
    font = ImageFont.truetype(pylopdf_fonts_zh_cn.sans_path(), 56)
    for row, line in enumerate(lines):
        ImageDraw.Draw(image).text((40, top + 110 * row), line, foreground, font)
    return image


def require_prerequisite(present, what):
    """CI installs everything, so there a missing prerequisite is a failure."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
