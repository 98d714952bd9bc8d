"""The images that are timed."""

import random
from pathlib import Path

import pylopdf_fonts_zh_cn
from PIL import Image, ImageDraw, ImageFont

from analysis.experiments.phrases import HELD_OUT_ADVERT_COUNT
from mctit.data.corpus import read_columns
from mctit.evaluation.datasets import read_labels

MENU_COUNT = PHONE_PHOTO_COUNT = 10
PHONE_LONG_SIDE = 4032


def render_menu(dishes: list[str], rng: random.Random) -> Image.Image:
    """Return a menu with two columns of dishes with their prices."""
    size = rng.randint(24, 32)
    menu, font = Image.new("RGB", (1000, 1400), "#f6eedc"), ImageFont.truetype(pylopdf_fonts_zh_cn.sans_path(), size)
    for top in range(80, 1320, 3 * size):
        for left in (50, 530):
            ImageDraw.Draw(menu).text((left, top), rng.choice(dishes), "#402010", font)
            ImageDraw.Draw(menu).text((left + 420, top), f"{rng.randint(8, 98)}元", "#a02010", font, anchor="ra")
    return menu


def create_image_sets(data_directory: Path, temporary_directory: Path) -> dict[str, list[Path]]:
    street, adverts = (list(read_labels(data_directory / "photos" / name)) for name in ("street", "adverts"))
    rng, dishes = (
        random.Random(0),
        [zh for zh, _ in read_columns(data_directory / "parallel/menu_csi.tsv", 2) if len(zh) < 9],
    )
    for index in range(MENU_COUNT):
        render_menu(dishes, rng).save(temporary_directory / f"menu{index}.jpg", quality=90)
    for index, photo in enumerate(map(Image.open, street[:PHONE_PHOTO_COUNT])):
        scale = PHONE_LONG_SIDE / max(photo.size)
        photo.resize((round(photo.width * scale), round(photo.height * scale))).save(
            temporary_directory / f"phone{index}.jpg", quality=90
        )
    return {
        "warm-up": adverts[:10] + list(read_labels(data_directory / "photos/traditional"))[:5],
        "street": street,
        "phone size": sorted(temporary_directory.glob("phone*")),
        "adverts": adverts[-HELD_OUT_ADVERT_COUNT:],
        "menus": sorted(temporary_directory.glob("menu*")),
    }
