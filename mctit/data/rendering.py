"""Rendering a line of text as a photographed sign, cropped as the detector would crop it."""

import colorsys
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import pylopdf_fonts_zh_cn
from matplotlib import font_manager, ft2font
from PIL import Image, ImageDraw, ImageFont

FONT_SIZE = 40  # pixels, before the simulated camera scales the sign down
SCENE_SIZE = 320
REQUIRED_CHARACTERS = "中国银行欢迎光临"  # a font without these does not cover simplified Chinese
BOLD_NAMES = ("Bold", "Black", "Medium", "Smiley", "Hei")


@dataclass(frozen=True)
class Font:
    face: ImageFont.FreeTypeFont
    characters: frozenset[str]
    weight: float  # relative probability of being chosen


@cache
def load_chinese_fonts() -> list[Font]:
    """Return the two bundled fonts, and every installed font that covers simplified Chinese."""
    paths = [pylopdf_fonts_zh_cn.sans_path(), pylopdf_fonts_zh_cn.serif_path(), *sorted(font_manager.findSystemFonts())]
    fonts = []
    for path in map(str, paths):
        try:
            face = ft2font.FT2Font(path)
        except RuntimeError:  # a bitmap font, such as color emoji
            continue
        if face.scalable and all(face.get_char_index(ord(character)) for character in REQUIRED_CHARACTERS):
            faces = [
                ImageFont.truetype(path, FONT_SIZE, index, layout_engine=ImageFont.Layout.BASIC)
                for index in range(face.num_faces)
            ]
            # A collection holds one face per region, with that region's glyph shapes.
            simplified = next(
                (candidate for candidate in faces if str(candidate.getname()[0]).endswith(("SC", "CN"))), faces[0]
            )
            is_bold = any(name in Path(path).name for name in BOLD_NAMES)
            fonts.append(Font(simplified, frozenset(map(chr, face.get_charmap())), 3 if is_bold else 1))
    return fonts


def render_sign(text: str, rng: random.Random, is_legible: bool = False) -> np.ndarray | None:
    """Return RGB pixels [H, W, 3], or None if no font covers `text`. `is_legible` means horizontal, not degraded."""
    fonts = [font for font in load_chinese_fonts() if font.characters.issuperset(text)]
    if not fonts:
        return None
    [font] = rng.choices(fonts, [font.weight for font in fonts])
    is_vertical = 2 <= len(text) <= 12 and not any(map(str.isascii, text)) and rng.random() < 0.1 and not is_legible
    generator = np.random.default_rng(rng.getrandbits(32))
    sign = _apply_colors(_render_text_mask(text, font.face, is_vertical, rng), rng, generator)
    if is_legible:
        return _apply_perspective(sign, rng).clip(0, 255).astype(np.uint8)
    return _simulate_camera(_add_occlusions(_apply_perspective(sign, rng), rng), rng, generator)


def render_scene(signs: Sequence[Image.Image], rng: random.Random) -> Image.Image:
    """Return a whole image: `signs` at random positions on a noisy background, each in its own horizontal band."""
    background = _sample_smooth_noise(
        (SCENE_SIZE, SCENE_SIZE), rng.choice([20, 60]), 3, np.random.default_rng(rng.getrandbits(32))
    )
    scene = Image.fromarray((_sample_color(rng, rng.random() < 0.5) + 25 * background).clip(0, 255).astype(np.uint8))
    band_height = SCENE_SIZE // len(signs)
    for index, sign in enumerate(signs):
        scale = rng.uniform(0.5, 1) * min(SCENE_SIZE / sign.width, band_height / sign.height)
        width, height = max(int(sign.width * scale), 1), max(int(sign.height * scale), 1)
        corner = rng.randint(0, SCENE_SIZE - width), index * band_height + rng.randint(0, band_height - height)
        scene.paste(sign.resize((width, height)), corner)
    return scene


def _render_text_mask(text: str, face: ImageFont.FreeTypeFont, is_vertical: bool, rng: random.Random) -> np.ndarray:
    """Return the coverage [H, W] of each pixel by `text`, from 0 to 1."""
    spacing = FONT_SIZE * rng.choice([0, 0, 0.05, 0.1, 0.2, 0.5]) * rng.random()
    advances = [(FONT_SIZE if is_vertical else face.getlength(character)) + spacing for character in text]
    offset, margin = FONT_SIZE * rng.uniform(0.08, 0.35), FONT_SIZE * rng.uniform(0.08, 0.3)
    size = round(sum(advances) - spacing + 2 * offset), round(FONT_SIZE + 2 * margin)
    canvas = Image.new("L", size[::-1] if is_vertical else size)
    draw = ImageDraw.Draw(canvas)
    for character, advance in zip(text, advances, strict=True):
        center = offset + (advance - spacing) / 2, size[1] / 2 - (0 if is_vertical else 1)
        draw.text(center[::-1] if is_vertical else center, character, 255, face, anchor="mm")
        offset += advance
    mask: np.ndarray = np.asarray(canvas, np.float32) / 255
    if rng.random() < 0.3:
        mask = cv2.dilate(mask, np.ones((2, rng.choice([2, 3]))))
    if rng.random() < 0.4:  # brush and display lettering, which no installed font has
        rows, columns = np.indices(mask.shape, np.float32)
        displacement = _sample_smooth_noise(mask.shape, 7, 2, np.random.default_rng(rng.getrandbits(32))) * rng.uniform(
            0.8, 2.2
        )
        mask = cv2.remap(mask, columns + displacement[..., 0], rows + displacement[..., 1], cv2.INTER_LINEAR)
    return cv2.resize(mask, None, fx=rng.uniform(0.8, 1.25), fy=1)


def _sample_color(rng: random.Random, is_light: bool) -> np.ndarray:
    hue = rng.choice(
        [0.13, 0.13, rng.random()] if is_light else [0.0, 0.0, 0.6, 0.38, rng.random()]
    )  # yellow; red, blue, green
    saturation = rng.choice([0.0, 0.1, rng.random()] if is_light else [0.1, 0.85, rng.uniform(0.5, 1)])
    value = rng.uniform(0.8, 1) if is_light else rng.uniform(0.1, 0.3 + 0.55 * saturation)
    return 255 * np.array(colorsys.hsv_to_rgb(hue, saturation, value), np.float32)


def _sample_smooth_noise(
    shape: tuple[int, ...], cell_size: int, channels: int, generator: np.random.Generator
) -> np.ndarray:
    coarse = generator.standard_normal((shape[0] // cell_size + 2, shape[1] // cell_size + 2, channels), np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC).reshape(*shape[:2], channels)


def _blend_color(pixels: np.ndarray, color: np.ndarray | float, alpha: np.ndarray) -> np.ndarray:
    return np.asarray(pixels + (color - pixels) * alpha[..., None], np.float32)


def _apply_colors(mask: np.ndarray, rng: random.Random, generator: np.random.Generator) -> np.ndarray:
    is_light_text = rng.random() < 0.55
    pixels = _sample_color(rng, not is_light_text) + _sample_smooth_noise(
        mask.shape, rng.choice([4, 12, 40]), 1, generator
    ) * rng.uniform(0, 14)
    style = rng.random()
    if style < 0.15:  # outline
        pixels = _blend_color(pixels, _sample_color(rng, rng.random() < 0.5), cv2.dilate(mask, np.ones((4, 4))))
    elif style < 0.35:  # the shadow of raised letters
        pixels = _blend_color(pixels, 20.0, 0.7 * np.roll(mask, (rng.randint(1, 3), rng.randint(-3, 3)), (0, 1)))
    elif style < 0.42 and is_light_text:  # neon
        pixels = _blend_color(pixels, _sample_color(rng, True), cv2.GaussianBlur(mask, (0, 0), 3))
    if rng.random() < 0.1:  # worn paint
        mask = mask * (1.6 - _sample_smooth_noise(mask.shape, 7, 1, generator)[..., 0] * 1.3).clip(0, 1)
    return _blend_color(pixels, _sample_color(rng, is_light_text), mask)


def _apply_perspective(pixels: np.ndarray, rng: random.Random) -> np.ndarray:
    """Apply the perspective that remains after a rotated rectangle has been cropped."""
    height, width = pixels.shape[:2]
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    moved_corners = corners + np.array([[rng.gauss(0, 0.09 * FONT_SIZE) for _ in "xy"] for _ in corners], np.float32)
    transform = cv2.getPerspectiveTransform(corners, moved_corners)
    return cv2.warpPerspective(pixels, transform, (width, height), borderMode=cv2.BORDER_REPLICATE)


def _add_occlusions(pixels: np.ndarray, rng: random.Random) -> np.ndarray:
    """Add wires, branches and poles in front of the sign, and glare on it."""
    height, width = pixels.shape[:2]
    x, y = rng.randrange(width), rng.randrange(height)
    if rng.random() < 0.45:
        extent = rng.randint(-FONT_SIZE, FONT_SIZE), rng.randint(-FONT_SIZE, FONT_SIZE)
        color = (0.6 * _sample_color(rng, rng.random() < 0.3)).tolist()
        cv2.line(pixels, (x - extent[0], y - extent[1]), (x + extent[0], y + extent[1]), color, rng.randint(3, 16))
    if rng.random() < 0.15:
        rows, columns = np.ogrid[:height, :width]
        glare = np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / (FONT_SIZE * rng.uniform(0.3, 1.2)) ** 2)
        pixels = _blend_color(pixels, 255.0, (rng.uniform(0.6, 1.3) * glare).clip(0, 1))
    return pixels


def _simulate_camera(pixels: np.ndarray, rng: random.Random, generator: np.random.Generator) -> np.ndarray:
    """Apply blur, downscaling, low light, sensor noise and JPEG, so that about a third of the lines are misread."""
    if rng.random() < 0.12:
        pixels = cv2.blur(pixels, rng.choice([(rng.randint(3, 7), 1), (1, rng.randint(3, 7))]))
    pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.3, 1.6))
    scale = rng.choice([rng.uniform(9, 13), rng.uniform(11, 17), rng.uniform(15, FONT_SIZE)]) / FONT_SIZE
    pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    pixels = pixels * rng.choice([1, rng.uniform(0.7, 1), rng.uniform(0.3, 0.8)]) + rng.uniform(0, 30)
    pixels += generator.standard_normal(pixels.shape, np.float32) * rng.uniform(0, 5)
    _, jpeg = cv2.imencode(
        ".jpg", pixels.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 95)]
    )
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
