import csv
import io
import json
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms

from mctit.cli import translate
from mctit.cli.main import main
from tests.helpers import render_lines

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run_command(capsys, monkeypatch, translator):
    """Runs `mctit translate` on the session's translator, unless `--system` asks for another."""
    load_translator = translate.load_translator
    monkeypatch.setattr(
        translate, "load_translator", lambda options: load_translator(options) if options.system else translator
    )

    def run_command(*arguments):
        status = main(["translate", *map(str, arguments)])
        captured = capsys.readouterr()
        return status, captured.out, captured.err.splitlines()

    return run_command


@pytest.fixture(scope="module")
def bank_translation(translator):
    return translator.translate_text(["中国银行"])[0].translations["codebook"]


def parse_records(output):
    return [json.loads(row) for row in output.split("\n")[:-1]]


def create_png_with_declared_size(width, height):
    file = io.BytesIO()
    Image.new("L", (1, 1)).save(file, "PNG")
    data = file.getvalue()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_each_bad_file_gets_one_message_and_the_batch_continues(run_command, sign, tmp_path):
    render_lines("出口").save(tmp_path / "whole.jpg")
    bad_files = {
        "empty.jpg": (b"", "the file is empty"),
        "notes.png": (b"hello", "the file is not an image"),
        "cut.png": (sign.read_bytes()[:2000], "the image is truncated or damaged"),
        "cut.jpg": ((tmp_path / "whole.jpg").read_bytes()[:2000], "the image is truncated or damaged"),
        "cut.pdf": (b"%PDF-1.4\n", "the PDF is damaged"),
        "large.png": (create_png_with_declared_size(12_000, 12_000), "the image has more than 120 megapixels"),
        "larger.png": (create_png_with_declared_size(90_000, 90_000), "the image has more than 120 megapixels"),
        "absent.jpg": (None, "no such file or directory"),
    }
    for name, (content, _) in bad_files.items():
        if content is not None:
            (tmp_path / name).write_bytes(content)
    status, output, messages = run_command(*(tmp_path / name for name in bad_files), sign, "--format", "jsonl")
    *failures, success = parse_records(output)
    assert status == 1
    assert failures == [{"image": str(tmp_path / name), "error": cause} for name, (_, cause) in bad_files.items()]
    assert messages == [f"mctit: {tmp_path / name}: {cause}" for name, (_, cause) in bad_files.items()]
    assert {"box", "text", "confidence", "translations", "translation_confidence"} <= set(success["lines"][1])
    assert success["lines"][1]["text"] == "中国银行"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_AS")
def test_a_small_file_that_declares_a_huge_image_is_refused_before_decoding(tmp_path):
    (tmp_path / "large.png").write_bytes(create_png_with_declared_size(13_000, 13_000))
    program = (
        "import resource, sys; from mctit.io.images import load_image;"
        "size = int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize();"
        "resource.setrlimit(resource.RLIMIT_AS, (size + 100 * 2**20,) * 2);"
        "load_image(sys.argv[1])"
    )
    command = [sys.executable, "-c", program, tmp_path / "large.png"]
    process = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True)
    assert process.stderr.endswith("large.png: the image has more than 120 megapixels\n")


def test_an_overlay_overwrites_nothing_and_keeps_only_the_color_profile(run_command, tmp_path):
    exif, profile = Image.Exif(), ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    exif[0x8825] = {1: "N", 2: (31.0, 14.0, 0.0)}
    inputs = [tmp_path / "a.jpg", tmp_path / "other/a.jpg", tmp_path / "a.en.jpg"]
    inputs[1].parent.mkdir()
    for path in inputs:
        render_lines("中国银行").save(path, exif=exif, icc_profile=profile)
    content = inputs[0].read_bytes()
    assert run_command(*inputs, "--overlay", tmp_path)[0] == 0
    assert all(path.read_bytes() == content for path in inputs)
    for name in ("a-2.en.jpg", "a-3.en.jpg", "a.en.en.jpg"):
        with Image.open(tmp_path / name) as overlay:
            assert overlay.size == (480, 320) and not overlay.getexif() and overlay.info["icc_profile"] == profile


def test_a_second_run_does_not_translate_the_overlays_of_the_first(run_command, sign, tmp_path):
    first, second = (run_command(tmp_path, "--overlay", tmp_path / "english", "--format", "jsonl") for _ in range(2))
    assert first[:2] == second[:2] and "skipped 1 overlays" in second[2][0]
    assert sorted(path.name for path in (tmp_path / "english").iterdir()) == ["sign-2.en.png", "sign.en.png"]


def test_each_page_of_a_pdf_gets_a_record_and_an_overlay(run_command, tmp_path):
    render_lines("出口").save(tmp_path / "a.pdf", save_all=True, append_images=[render_lines("入口")], resolution=300)
    status, output, _ = run_command(tmp_path, "--overlay", tmp_path, "--format", "jsonl")
    pages = [(record["page"], record["lines"][0]["text"]) for record in parse_records(output)]
    assert (status, pages) == (0, [(1, "出口"), (2, "入口")])
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["a-page1.en.png", "a-page2.en.png"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_gbk_file_name_gives_valid_json_and_an_overlay(run_command, sign, tmp_path):
    path = sign.rename(tmp_path / os.fsdecode("菜单.png".encode("gbk")))
    status, output, _ = run_command(tmp_path, "--overlay", tmp_path, "--format", "jsonl")
    assert status == 0 and parse_records(output)[0]["image"].encode().endswith(b"\\xa5.png")
    assert path.with_suffix(".en.png").exists()


def test_a_directory_is_read_in_order_and_an_image_without_text_is_reported(run_command, sign, tmp_path):
    render_lines().save(tmp_path / "blank.JPG")
    (tmp_path / "._sign.png").write_bytes(b"resource fork")
    (tmp_path / "notes.txt").write_text("not an image")
    status, output, messages = run_command(tmp_path, "--format", "jsonl", "--system", "gated-fusion")
    blank, record = parse_records(output)
    assert (status, messages) == (0, [f"mctit: {tmp_path / 'blank.JPG'}: no text found"])
    assert blank == {"image": str(tmp_path / "blank.JPG"), "lines": []}
    assert list(record["lines"][0]["translations"]) == ["gated-fusion"]


def test_a_directory_without_images_is_an_error(run_command, tmp_path):
    assert run_command(tmp_path) == (1, "", [f"mctit: {tmp_path}: the directory has no images"])


def test_the_table_shows_each_line_with_both_translations(run_command, sign, translator):
    status, output, _ = run_command(sign)
    [row] = [row for row in output.splitlines() if "中国银行" in row]
    first, second = translator.translate(sign).lines[1].translations.values()
    assert status == 0 and str(sign) in output and second in row.partition(first)[2]


def test_no_picture_translates_like_text(run_command, translator):
    _, output, _ = run_command(ROOT / "mctit/ui/examples/1-shop.jpg", "--no-picture", "--format", "jsonl")
    lines = parse_records(output)[0]["lines"]
    expected = translator.translate_text(line["text"] for line in lines)
    assert [line["translations"] for line in lines] == [line.translations for line in expected]


@pytest.mark.parametrize(("content", "options"), [
    ("中国银行\n\nEXIT\n".encode(), []),
    ("\ufeff中国银行\r\n\r\nEXIT".encode(), []),
    ("中国银行\r\rEXIT\r".encode("utf-16"), []),
    ("中国银行\r\n\r\nEXIT".encode("gbk"), ["--encoding", "gb18030"]),
])  # fmt: skip
def test_text_gives_one_record_per_row(run_command, tmp_path, bank_translation, content, options):
    (tmp_path / "rows.txt").write_bytes(content)
    records = parse_records(run_command("--text", tmp_path / "rows.txt", "--format", "jsonl", *options)[1])
    assert [record["lines"][0]["translations"]["codebook"] for record in records] == [bank_translation, "", "EXIT"]
    assert all(record["image"] is None for record in records)


def test_text_in_an_unnamed_encoding_is_refused(run_command, tmp_path):
    (tmp_path / "rows.txt").write_bytes("中国银行\n".encode("gbk"))
    status, output, [message] = run_command("--text", tmp_path / "rows.txt")
    assert (status, output) == (1, "") and "not UTF-8" in message and "--encoding" in message


def test_text_stays_text_in_a_spreadsheet_and_a_terminal(run_command, tmp_path):
    (tmp_path / "rows.txt").write_text('=SUM(1,"2")\n[bold]a\x1b[2J\n')
    rows = list(csv.DictReader(io.StringIO(run_command("--text", tmp_path / "rows.txt", "--format", "csv")[1])))
    assert rows[0]["text"] == rows[0]["codebook"] == '\'=SUM(1,"2")'
    table = run_command("--text", tmp_path / "rows.txt")[1]
    assert "[bold]a" in table and "\x1b" not in table


def test_the_wheel_translates_outside_the_checkout_with_no_download_or_needless_import(
    sign, tmp_path, bank_translation
):
    target = tmp_path / "installed"
    options = ["-q", "--no-deps", "--no-index", "--no-build-isolation", "--target", target]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, ROOT], check=True)
    program = """if True:
        import socket, sys
        socket.socket.connect = lambda *_: sys.exit("tried to download")
        from mctit.cli import main as cli
        options = ["--format", "jsonl", "--device", "cpu"]
        assert cli.__file__.startswith(sys.argv[1]) and "torch" not in sys.modules
        assert cli.main(["translate", "--text", "-", *options]) == 0 and "openvino" not in sys.modules
        assert cli.main(["translate", "sign.png", "--overlay", "out", *options]) == 0
        heavy = {"gradio", "umap", "timm", "transformers", "matplotlib", "faiss", "torch", "rapidocr"}
        sys.exit(" ".join(heavy & set(sys.modules)) or 0)
    """
    process = subprocess.run(
        [sys.executable, "-c", program, target],
        input="中国银行\n".encode(),
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(target)},
        stdout=subprocess.PIPE,
        check=True,
    )
    typed, photographed = parse_records(process.stdout.decode())
    assert typed["lines"][0]["translations"]["codebook"] == bank_translation
    assert [line["text"] for line in photographed["lines"]] == ["禁止吸烟", "中国银行"]
    assert (target / "bin/mctit").exists() and any((target / "mctit/ui").rglob("*.css"))
