"""`mctit labels detect`."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from tqdm import tqdm

from mctit.errors import MctitError
from mctit.io.files import get_display_name
from mctit.io.images import IMAGE_SUFFIXES, ImageError, find_images, load_image
from mctit.io.terminal import print_message
from mctit.labels.clips import Clip
from mctit.labels.detector import Detector, collect_labels
from mctit.labels.speech import add_noise, transcribe_audio
from mctit.labels.subtitles import Segment, read_subtitles
from mctit.model.device_selection import select_device

MAX_OVERRUN_SECONDS = 1.0  # editors often let the last cue outlast the video
MIN_SLICE_SECONDS = 0.01
MAX_SNR_DECIBELS = 100


def detect_objects(arguments: argparse.Namespace) -> int:
    paths = map(Path, arguments.paths)
    videos = [path for path in paths if not path.is_dir() and path.suffix.lower() not in IMAGE_SUFFIXES]
    if videos and len(arguments.paths) > 1:
        raise MctitError(f"{videos[-1]}: give either images, or one video; its subtitles go after --subtitles")
    _check_options(arguments, is_video=bool(videos))
    select_device(arguments.device)
    return _detect_in_clip(Clip(videos[0]), arguments) if videos else _detect_in_images(arguments)


def _check_options(arguments: argparse.Namespace, is_video: bool) -> None:
    if not 0 < arguments.min_score < 1:
        raise MctitError(f"--least-score is {arguments.min_score}, expected a value between 0 and 1")
    if not arguments.slice >= MIN_SLICE_SECONDS:
        raise MctitError(f"--slice is {arguments.slice}, expected at least {MIN_SLICE_SECONDS} seconds")
    if arguments.snr is not None:
        if arguments.subtitles or not is_video:
            raise MctitError("--snr needs a video without --subtitles")
        if not abs(arguments.snr) <= MAX_SNR_DECIBELS:
            raise MctitError(f"--snr is {arguments.snr}, expected -{MAX_SNR_DECIBELS} to {MAX_SNR_DECIBELS} dB")
    elif arguments.noise:
        raise MctitError("--noise needs --snr")
    if arguments.sentence and is_video:
        raise MctitError("--sentence needs images, found a video")
    if arguments.subtitles and not is_video:
        raise MctitError("--subtitles needs a video, found images")


def _print_row(row: dict[str, Any]) -> None:
    tqdm.write(json.dumps(row, ensure_ascii=False))
    sys.stdout.flush()


def _detect_in_images(arguments: argparse.Namespace) -> int:
    detector, exit_status = Detector(arguments.detector, arguments.min_score), 0
    for path in tqdm(find_images(arguments.paths), "detecting", unit="image", leave=False):
        try:
            labels = collect_labels([detector.detect(load_image(path))])
        except ImageError as error:
            print_message(str(error))
            exit_status = 1
        else:
            _print_row({"image": get_display_name(path), "source": arguments.sentence, "labels": labels})
    return exit_status


def _load_segments(clip: Clip, arguments: argparse.Namespace) -> list[Segment]:
    duration = clip.duration  # also refuses a file without a video track
    if arguments.subtitles is None:
        audio = clip.read_audio()
        if arguments.snr is not None:
            audio = add_noise(audio, arguments.snr, Clip(arguments.noise).read_audio() if arguments.noise else None)
        return transcribe_audio(audio, arguments.whisper)
    segments = read_subtitles(arguments.subtitles, arguments.encoding)
    for segment in segments:
        if segment.start >= duration or segment.end > duration + MAX_OVERRUN_SECONDS:
            raise MctitError(
                f"{segment.location}: this cue runs to {segment.end:.1f} s, "
                f"past the end of {clip.name} at {duration:.1f} s"
            )
    return segments


def _detect_in_clip(clip: Clip, arguments: argparse.Namespace) -> int:
    if not (segments := _load_segments(clip, arguments)):
        print_message(f"{clip.name}: no words were found")
        return 0
    detector = Detector(arguments.detector, arguments.min_score)
    slice_counts = [max(round((segment.end - segment.start) / arguments.slice), 1) for segment in segments]
    with tqdm(desc="detecting", total=sum(slice_counts), unit="frame", leave=False) as progress:
        for segment, slice_count in zip(segments, slice_counts, strict=True):
            slices = []
            for frame in clip.read_frames(segment.start, segment.end, slice_count):
                slices.append(detector.detect(frame))
                progress.update()
            times = {"start": round(segment.start, 3), "end": round(segment.end, 3)}
            _print_row({"video": clip.name, **times, "source": segment.text, "labels": collect_labels(slices)})
    return 0
