"""Renders docs/drawn-signs.jpg: a sample of the sign renderer's output, on phrases of our own."""

import random
from pathlib import Path

from PIL import Image

from mctit.data.rendering import render_sign
from mctit.ocr.recognition import rotate_to_horizontal

NAMES = ["青禾", "竹溪", "白鹭洲", "阿兰"]
TRADES = ["茶馆", "五金商行", "牛肉面", "干洗店", "快捷酒店", "水果超市"]
WIDTH, ROW_COUNT, ROW_HEIGHT, GAP = 1000, 7, 44, 4


def main() -> None:
    rng = random.Random(0)
    sheet = Image.new("RGB", (WIDTH, ROW_COUNT * (ROW_HEIGHT + GAP) - GAP), "white")
    for row in range(ROW_COUNT):
        left = 0
        while left < WIDTH and (pixels := render_sign(rng.choice(NAMES) + rng.choice(TRADES), rng)) is not None:
            sign = Image.fromarray(rotate_to_horizontal(pixels))
            sign = sign.resize((ROW_HEIGHT * sign.width // sign.height, ROW_HEIGHT))
            sheet.paste(sign, (left, row * (ROW_HEIGHT + GAP)))
            left += sign.width + GAP
    sheet.save(Path(__file__).parents[2] / "docs/drawn-signs.jpg", quality=85)


if __name__ == "__main__":
    main()
