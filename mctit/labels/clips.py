"""The one place where videos are opened."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import dropwhile
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from PIL import Image

from mctit.errors import MctitError
from mctit.io.files import get_display_name

SAMPLE_RATE = 16_000  # Whisper's
# No playlist formats, which could make FFmpeg open other files or URLs.
CONTAINER_FORMATS = "mov,matroska,avi,mpegts,mpeg,ogg,flv,asf,wav,mp3,flac"
MAX_FRAME_PIXELS = 40_000_000


class Clip:
    """A video or audio file. `name` replaces `path` in error messages. Times are seconds from its start."""

    def __init__(self, path: Path, name: str | None = None) -> None:
        self.path, self.name = path, name or get_display_name(path)

    @cached_property
    def duration(self) -> float:
        """Computed from the packets, since a browser's recording states none and a truncated file overstates it."""
        with self._open_container() as container:
            self._get_video_stream(container)
            packets = (packet for packet in container.demux() if packet.pts is not None)
            end_times = (((packet.pts or 0) + (packet.duration or 0)) * packet.time_base for packet in packets)
            return float(max(end_times, default=0)) - _get_start_time(container)

    def read_frames(self, start: float, end: float, slice_count: int) -> Iterator[Image.Image]:
        """Yield the upright frame at the middle of each of `slice_count` equal slices from `start` to `end`."""
        times = [start + (index + 0.5) * (end - start) / slice_count for index in range(slice_count)]
        with closing(self._decode_frames(times[0])) as timed_frames:
            current, following = next(timed_frames, None), next(timed_frames, None)
            if current is None:
                raise MctitError(f"{self.name}: no frame can be read at {start:.1f} s")
            for time in times:
                while following is not None and following[0] <= time:
                    current, following = following, next(timed_frames, None)
                yield current[1].to_image().rotate(current[1].rotation, expand=True)

    def read_audio(self) -> np.ndarray:
        """Return the first audio track as mono samples at SAMPLE_RATE."""
        chunks = []
        with self._open_container() as container:
            if container.streams.audio:
                resampler = av.AudioResampler("flt", "mono", SAMPLE_RATE)
                for frame in container.decode(audio=0):
                    chunks += [chunk.to_ndarray()[0] for chunk in resampler.resample(frame)]
        if not any(chunk.any() for chunk in chunks):
            raise MctitError(f"{self.name}: the clip has no audio to transcribe; give its subtitles with --subtitles")
        return np.concatenate(chunks)

    def _decode_frames(self, time: float) -> Generator[tuple[float, av.VideoFrame]]:
        """Yield frames with their times, from a keyframe at or before `time`, or else from the start of the file.

        MPEG-TS and MPEG-PS have no index, so a seek lands between keyframes. It is then retried further back.
        """
        rewind_seconds = 0.0
        while True:
            with self._open_container() as container:
                stream, start_time = self._get_video_stream(container), _get_start_time(container)
                stream.cctx.thread_type = "AUTO"
                frames = container.decode(stream)
                is_from_start = rewind_seconds >= time
                if not is_from_start:
                    container.seek(round((start_time + time - rewind_seconds) * av.time_base))
                    frames = dropwhile(lambda frame: not frame.key_frame, frames)
                timed_frames = (((frame.time or 0) - start_time, frame) for frame in frames)
                first = next(timed_frames, None)
                if first is not None and (is_from_start or first[0] <= time):
                    yield first
                    yield from timed_frames
                    return
            if is_from_start:
                return
            rewind_seconds = 2 * rewind_seconds + 1

    @contextmanager
    def _open_container(self) -> Iterator[InputContainer]:
        options = {"format_whitelist": CONTAINER_FORMATS}
        try:
            with self.path.open("rb") as file, av.open(file, "r", options=options) as container:
                yield container
        except (av.FFmpegError, EOFError) as error:
            raise MctitError(f"{self.name}: the file is not an image or a video, or it is damaged") from error

    def _get_video_stream(self, container: InputContainer) -> av.VideoStream:
        if not container.streams.video:
            raise MctitError(f"{self.name}: the file has no video track")
        stream = container.streams.video[0]
        if stream.cctx.width * stream.cctx.height > MAX_FRAME_PIXELS:
            raise MctitError(
                f"{self.name}: a frame has {stream.cctx.width} × {stream.cctx.height} pixels, "
                f"expected at most {MAX_FRAME_PIXELS // 1_000_000} megapixels"
            )
        return stream


def _get_start_time(container: InputContainer) -> float:
    return (container.start_time or 0) / av.time_base
