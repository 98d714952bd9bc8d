"""Renders the app's examples. Their phrases and names are our own."""

from pathlib import Path

import numpy as np
import pylopdf_fonts_zh_cn
from PIL import Image, ImageDraw, ImageFilter, ImageFont

OUTPUT_DIRECTORY = Path(__file__).parents[2] / "mctit/ui/examples"
IMAGE_SIZE = (960, 640)

type Box = tuple[int, int, int, int]


class Scene:
    """Signboards on a brick wall."""

    def __init__(self, brick_color: str, mortar_color: str) -> None:
        self.image = Image.new("RGB", IMAGE_SIZE, mortar_color)
        self.draw = ImageDraw.Draw(self.image)
        for row, top in enumerate(range(0, IMAGE_SIZE[1], 40)):
            for left in range(-55 * (row % 2), IMAGE_SIZE[0], 110):
                self.draw.rectangle((left, top, left + 106, top + 36), brick_color)

    def draw_board(self, box: Box, color: str, border_color: str) -> None:
        self.draw.rounded_rectangle([edge + 7 for edge in box], 10, "#3a3632")
        self.draw.rounded_rectangle(box, 10, color, border_color, 6)

    def draw_text(self, text: str, center: tuple[int, int], size: int, color: str, use_serif: bool = False) -> None:
        font = ImageFont.truetype(
            pylopdf_fonts_zh_cn.serif_path() if use_serif else pylopdf_fonts_zh_cn.sans_path(), size
        )
        self.draw.text(center, text, color, font, anchor="mm", stroke_width=size // 40, spacing=size // 6)

    def save(self, name: str, rotation_degrees: float, blur_radius: float = 0.7) -> None:
        rotated = self.image.rotate(rotation_degrees, Image.Resampling.BICUBIC).crop(
            (30, 30, IMAGE_SIZE[0] - 30, IMAGE_SIZE[1] - 30)
        )
        pixels = np.asarray(rotated.filter(ImageFilter.GaussianBlur(blur_radius)), np.float32)
        pixels *= np.linspace(1.04, 0.86, pixels.shape[1])[None, :, None]
        pixels += np.random.default_rng(0).normal(0, 2, pixels.shape)
        Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(OUTPUT_DIRECTORY / f"{name}.jpg", quality=80)


def render_shop() -> Scene:
    """Part of 宠 is painted over, so that the OCR misreads it."""
    scene = Scene("#b9a892", "#a39380")
    scene.draw_board((90, 90, 870, 350), "#14532d", "#e7d9a8")
    scene.draw_text("青禾宠物医院", (480, 190), 108, "#fef9c3")
    scene.draw_text("疫苗接种 洗澡美容", (480, 298), 42, "#ffffff")
    scene.draw_board((250, 410, 710, 660), "#20303a", "#6b5d4c")
    scene.draw_text("营业时间 8:30-21:00", (480, 480), 38, "#ffffff")
    damage_mask = Image.new("L", IMAGE_SIZE)
    ImageDraw.Draw(damage_mask).circle((415, 161), 38, 255)
    scene.image.paste("#2c5e3c", mask=damage_mask.filter(ImageFilter.GaussianBlur(3)))
    return scene


def render_warning() -> Scene:
    scene = Scene("#9aa3a8", "#899297")
    scene.draw_board((190, 80, 770, 560), "#facc15", "#1c1917")
    scene.draw_text("注意安全", (480, 180), 104, "#1c1917")
    scene.draw_text("前方道路施工", (480, 315), 64, "#1c1917")
    scene.draw_text("请行人绕行", (480, 405), 64, "#1c1917")
    scene.draw_text("CAUTION", (480, 495), 44, "#b91c1c")
    return scene


def render_menu() -> Scene:
    scene = Scene("#a8604a", "#8f5543")
    scene.draw_board((200, 60, 760, 580), "#1f2a26", "#b08a56")
    scene.draw_text("今日推荐", (480, 135), 70, "#fde68a", use_serif=True)
    for row, dish in enumerate(["红烧牛肉面 28元", "番茄炒鸡蛋 18元", "猪肉白菜水饺 22元", "冰柠檬茶 9元"]):
        scene.draw_text(dish, (480, 250 + 85 * row), 48, "#f8fafc")
    return scene


def render_columns() -> Scene:
    scene = Scene("#8d9490", "#7b827e")
    for left, text in ((560, "竹溪茶館"), (250, "歡迎品嘗")):
        scene.draw_board((left, 70, left + 150, 570), "#7f1d1d", "#d4a94f")
        scene.draw_text("\n".join(text), (left + 75, 315), 92, "#f5d67b", use_serif=True)
    return scene


if __name__ == "__main__":
    render_shop().save("1-shop", 2)
    render_warning().save("2-warning", -3)
    render_menu().save("3-menu", 1.5)
    render_columns().save("4-columns", -1)
