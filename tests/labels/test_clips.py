"""Subtitles, videos and `mctit labels detect`."""

import json

import av
import httpx2
import numpy as np
import pytest
import regex
from matplotlib import cbook
from PIL import Image

from mctit import MctitError
from mctit.cli import labels_detect
from mctit.labels.clips import SAMPLE_RATE, Clip
from mctit.labels.detector import Detection
from mctit.labels.speech import add_noise
from mctit.labels.subtitles import Segment, read_subtitles
from mctit.model.pretrained import load_pretrained
from tests.labels.test_labels import run_labels_command

SRT = "1\n00:00:00,000 --> 00:00:02,000\nCafé <i>au</i>\nlait\n\n2\n00:00:02,000 --> 00:00:03,000\n5\n"
VTT = """WEBVTT - made by hand

STYLE
::cue { color: red }

intro
00:00.000 --> 00:02.000 line:80%
<v Ann>Caf&eacute; <c.loud>au</c> <00:01.000>lait

NOTE the price
comes next

00:02.000 --> 00:03.000
5

NOTE done
"""
COLOR_FRAMES = [Image.new("RGB", (64, 48), color) for color in ("red", "red", "blue")]


def write_clip(path, images=COLOR_FRAMES, audio_samples=None, rotation=0):
    """Write a video that shows each of `images` for one second."""
    with av.open(str(path), "w") as container:
        video = container.add_stream("mpeg4", 5, width=images[0].width, height=images[0].height, bit_rate=4_000_000)
        if rotation:
            video.set_display_rotation(rotation)
        audio = None if audio_samples is None else container.add_stream("aac", SAMPLE_RATE, layout="mono")
        for image in (image for image in images for _ in range(5)):
            container.mux(video.encode(av.VideoFrame.from_image(image)))
        container.mux(video.encode())
        if audio:
            frame = av.AudioFrame.from_ndarray(audio_samples[None], "flt", "mono")
            frame.sample_rate = SAMPLE_RATE
            container.mux([*audio.encode(frame), *audio.encode()])
    return path


def load_portrait():
    """Return Grace Hopper, in a public-domain photo that comes with Matplotlib."""
    return Image.open(cbook.get_sample_data("grace_hopper.jpg", asfileobj=False))


class ColorDetector:
    def __init__(self, *_):
        pass

    def detect(self, image):
        return [Detection("apple" if image.getpixel((0, 0))[0] > 128 else "boat", 1, [0, 0, 1, 1])] * 2


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (SRT.encode(), "utf-8"),
        (VTT.encode(), "utf-8"),
        (SRT.replace("\n", "\r\n").encode("utf-8-sig"), "utf-8"),
        (SRT.replace("\n", "\r").encode(), "utf-8"),
        (SRT.replace("\n", "\r\n").encode("utf-16"), "utf-8"),
        (SRT.encode("cp1252"), "windows-1252"),
        (SRT.replace("00:00:02,000 -->", "00：00：02，000 -->").encode("gb18030"), "gb18030"),
        (VTT.replace("<v Ann>Caf&eacute;", "<ruby>Ca<rt>ka</rt>fé<rp>(</rp><rt>fay</ruby>").encode(), "utf-8"),
        (SRT.replace("\n\n", "\n").strip().encode(), "utf-8"),
        (SRT.replace("\n", " \n\n").encode(), "utf-8"),
        (SRT.replace(",000", ".0").replace(" --> ", "-->").replace("Café", "{\\an8}Café").encode(), "utf-8"),
    ],
)
def test_subtitle_variants_give_the_same_cues(tmp_path, content, encoding):
    (tmp_path / "cues").write_bytes(content)
    cues = read_subtitles(tmp_path / "cues", encoding)
    assert [(cue.start, cue.end, cue.text) for cue in cues] == [(0, 2, "Café au lait"), (2, 3, "5")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SRT.replace("00:00:03", "00:00:0x").encode(), "line 7: expected a timing"),
        (SRT.replace("02,000 -->", "02,000 ->").encode(), "line 7: expected a timing"),
        (SRT.replace("02,000 -->", "02,000 —").encode(), "line 7: expected a timing"),
        (SRT.replace("00:00:02,000 --> 00:00:03", "00;00;02,000 --> 00;00;03").encode(), "line 7: expected a timing"),
        (SRT.replace("00:00:03", "00:00:01").encode(), "line 7: this cue ends at 1.000 s, before"),
        (SRT.encode("cp1252"), "not UTF-8"),
        (b"just words", "no cue"),
    ],
)
def test_malformed_subtitles_are_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "cues").write_bytes(content)
    with pytest.raises(MctitError, match=cause):
        read_subtitles(tmp_path / "cues")


def test_a_segment_gets_one_entry_for_each_slice_that_shows_a_class(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(labels_detect, "Detector", ColorDetector)
    (tmp_path / "cues.srt").write_text(SRT, encoding="utf-8")
    _, lines, _ = run_labels_command(
        capsys, "detect", write_clip(tmp_path / "a.mp4"), "--subtitles", tmp_path / "cues.srt", "--slice", 0.5
    )
    rows = [(row["start"], row["source"], row["labels"]) for row in map(json.loads, lines)]
    assert rows == [(0, "Café au lait", ["apple"] * 4), (2, "5", ["boat"] * 2)]


def test_display_rotation_is_applied(tmp_path):
    image = COLOR_FRAMES[0].copy()
    image.paste("blue", (0, 0, 32, 48))
    [frame] = Clip(write_clip(tmp_path / "a.mp4", [image], rotation=-90)).read_frames(0, 1, 1)
    assert frame.size == (48, 64)
    assert frame.getpixel((24, 8))[2] > 200  # turned clockwise, the left half is on top


def test_invalid_clips_are_refused_with_the_cause(capsys, tmp_path):
    clip = write_clip(tmp_path / "a.mp4")
    (tmp_path / "late.srt").write_text(SRT.replace("00:00:03", "00:00:09"), encoding="utf-8")
    (tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile a.mp4\n")
    for arguments, cause in (
        ([clip], "a.mp4: the clip has no audio"),
        (
            [write_clip(tmp_path / "mute.mp4", audio_samples=np.zeros(SAMPLE_RATE, np.float32))],
            "mute.mp4: the clip has no audio",
        ),
        ([clip, "--subtitles", tmp_path / "late.srt"], "late.srt, line 7: this cue runs to 9.0 s, past the end of"),
        ([tmp_path / "list.mp4"], "list.mp4: the file is not an image or a video"),
        ([tmp_path / "none.mp4"], "none.mp4: No such file"),
        ([clip, "--subtitles", tmp_path / "late.srt", "--snr", 5], "--snr needs"),
    ):
        status, lines, message = run_labels_command(capsys, "detect", *arguments)
        assert (status, lines) == (1, []) and cause in message


@pytest.mark.parametrize("noise", [None, np.array([3, -1, 2], np.float32)])
def test_noise_has_the_requested_snr(noise):
    tone = np.sin(np.arange(SAMPLE_RATE, dtype=np.float32) / 5)
    added = add_noise(tone, 5, noise) - tone
    assert 10 * np.log10(np.mean(tone**2) / np.mean(added**2)) == pytest.approx(5, abs=0.01)


def test_without_subtitles_the_noisy_audio_is_transcribed(capsys, tmp_path, monkeypatch):
    tone, transcribed_audio = 0.3 * np.sin(np.arange(3 * SAMPLE_RATE, dtype=np.float32) / 5), []
    monkeypatch.setattr(labels_detect, "Detector", ColorDetector)
    monkeypatch.setattr(
        labels_detect,
        "transcribe_audio",
        lambda audio_samples, _: transcribed_audio.append(audio_samples) or [Segment(2, 3, "hello")],
    )
    [line] = run_labels_command(capsys, "detect", write_clip(tmp_path / "a.mp4", audio_samples=tone), "--snr", 0)[1]
    assert json.loads(line)["labels"] == ["boat"]
    assert np.mean(transcribed_audio[0] ** 2) == pytest.approx(2 * np.mean(tone**2), rel=0.1)


def test_whisper_writes_nothing_for_noise(capsys, tmp_path):
    """With the real model, from the hub."""
    noise = 0.01 * np.random.default_rng(0).standard_normal(3 * SAMPLE_RATE, np.float32)
    status, lines, message = run_labels_command(
        capsys, "detect", write_clip(tmp_path / "a.mp4", audio_samples=noise), "--whisper", "openai/whisper-tiny"
    )
    assert (status, lines) == (0, []) and "no words were found" in message


def test_a_clip_goes_from_the_real_detector_to_hindi(capsys, tmp_path):
    (tmp_path / "cues.srt").write_text("1\n00:00:00,000 --> 00:00:01,000\nA woman wearing glasses\n")
    clip = write_clip(tmp_path / "a.mp4", [load_portrait()])
    (tmp_path / "rows").write_text(
        "\n".join(run_labels_command(capsys, "detect", clip, "--subtitles", tmp_path / "cues.srt")[1])
    )
    assert run_labels_command(capsys, "augment", tmp_path / "rows")[1] == ["A woman wearing glasses PERSON TIE"]
    [line] = run_labels_command(capsys, "translate", tmp_path / "rows")[1]
    assert regex.search(r"\p{Devanagari}", json.loads(line)["translations"]["labelled"])


def test_a_bad_image_does_not_stop_the_others(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(labels_detect, "Detector", ColorDetector)
    (tmp_path / "1.jpg").write_text("no image")
    COLOR_FRAMES[0].save(tmp_path / "2.png")
    status, [line], message = run_labels_command(capsys, "detect", tmp_path, "--sentence", "red")
    assert json.loads(line) == {"image": str(tmp_path / "2.png"), "source": "red", "labels": ["apple"]}
    assert status == 1 and "1.jpg: the file is not" in message


@pytest.mark.parametrize(("suffix", "codec"), [("ts", "libx264"), ("ts", "mpeg2video"), ("mp4", "libx264")])
def test_frames_come_from_the_requested_time(tmp_path, suffix, codec):
    """The gray level is 20 times the second, and keyframes are 4 s apart."""
    with av.open(str(tmp_path / f"a.{suffix}"), "w") as container:
        options = {"g": "100", "sc_threshold": "0" if codec == "libx264" else "1000000000"}
        video = container.add_stream(codec, 25, options, width=64, height=48)
        for index in range(12 * 25):
            image = Image.new("RGB", (64, 48), (20 * (index // 25),) * 3)
            container.mux(video.encode(av.VideoFrame.from_image(image)))
        container.mux(video.encode())
    clip = Clip(tmp_path / f"a.{suffix}")
    frames = [frame for second in range(0, 12, 2) for frame in clip.read_frames(second, second + 2, 2)]
    assert [round(frame.getpixel((30, 20))[0] / 20) for frame in frames] == list(range(12))


def test_refusing_proxy_falls_back_to_the_cache_or_is_named():
    class Loader:
        @staticmethod
        def from_pretrained(name, local_files_only=False, **_):
            if local_files_only and name == "owner/cached":
                return "model"
            error = OSError("Can't load image processor")  # how transformers wraps any failure
            error.__context__ = None if local_files_only else httpx2.ProxyError("403 Forbidden")
            raise error

    assert load_pretrained(Loader, "owner/cached", "a detector") == "model"
    with pytest.raises(MctitError, match=r"as a detector \(the proxy refused.*403 Forbidden\)$"):
        load_pretrained(Loader, "owner/other", "a detector")
