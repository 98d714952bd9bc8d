"""The Labels tab: a sentence translated with and without the objects that a detector sees around it."""

from collections.abc import Generator, Iterator
from functools import cache
from pathlib import PurePath
from typing import Annotated, Literal, NamedTuple

from PIL import Image
from pydantic import Field

from mctit.errors import MctitError
from mctit.io.images import IMAGE_SUFFIXES, load_image
from mctit.labels.detector import Detection, Detector, collect_labels
from mctit.labels.pruning import Rule
from mctit.labels.translator import LABELED_SYSTEM, PLAIN_SYSTEM, SYSTEMS, LabelTranslator
from mctit.ui import limits
from mctit.ui.backend import rename_image_errors
from mctit.ui.files import FileReference
from mctit.ui.rendering import encode_image_url, format_error, shrink_image
from mctit.ui.scheduler import Scheduler
from mctit.ui.state.fields import Cell
from mctit.ui.tab import Context, Progress, Update

MAX_FRAME_SIZE = (800, 800)


class RuleOption(NamedTuple):
    title: str
    max_threshold: float
    step: float


class Frame(NamedTuple):
    image_url: str
    detections: list[Detection]


RULES = {
    "drop": RuleOption("Commonest classes", 20, 1),
    "idf": RuleOption("By IDF", 10, 0.1),
    "tfidf": RuleOption("By TF-IDF", 1, 0.01),
}

load_translator, load_detector = cache(LabelTranslator), cache(Detector)
_DETECTOR_SCHEDULER = Scheduler()  # separate, since loading the detector can take minutes


def render(context: Context) -> Iterator[Update]:
    state = context.state.labels
    frames = context.backend.results.get(("frames", state.file))
    yield _render_panel(context, frames or [])
    if state.file is not None and frames is None:
        try:
            frames = yield from _detect_objects(context, state.file)
        except MctitError:
            state.file = None
            yield _render_panel(context, [])
            raise
        context.backend.results.put(("frames", state.file), frames, sum(len(frame.image_url) for frame in frames))
        if state.objects is None:
            state.objects = ", ".join(collect_labels(frame.detections for frame in frames))
        yield _render_panel(context, frames)


def open_file(context: Context, files: Annotated[list[FileReference], Field(min_length=1, max_length=1)]) -> None:
    """The objects of the file before are cleared at once, so that they cannot pass for those of a bad file."""
    context.state.labels.file, context.state.labels.objects = files[0], None


def set_sentence(context: Context, value: Cell) -> None:
    context.state.labels.sentence = value


def set_objects(context: Context, value: Cell) -> None:
    context.state.labels.objects = value


def set_rule(context: Context, value: Literal["drop", "idf", "tfidf"]) -> None:
    context.state.labels.rule, context.state.labels.threshold = value, 0


def set_threshold(context: Context, value: Annotated[float, Field(ge=0, le=100)]) -> None:
    context.state.labels.threshold = value


def _render_panel(context: Context, frames: list[Frame]) -> str:
    state, translator = context.state.labels, load_translator()
    labels = [label for label in (state.objects or "").split(",") if label.strip()]
    variables = {"frames": frames, "rules": RULES}
    try:
        if not state.sentence.strip():
            raise MctitError("Type an English sentence")
        with context.backend.model_scheduler.run_slice(context.job):
            comparison = translator.compare(state.sentence, labels, Rule(state.rule, state.threshold))
    except MctitError as error:
        return context.render("labels.html", error=format_error(error), **variables)
    conditions = [
        ("With the objects", LABELED_SYSTEM, comparison.with_labels),
        ("Without them", LABELED_SYSTEM, comparison.without_labels),
        ("Another model", PLAIN_SYSTEM, comparison.plain),
    ]
    cards = [
        (title, SYSTEMS[system], translation.english, translator.compute_word_trace(system, translation))
        for title, system, translation in conditions
    ]
    return context.render("labels.html", error=None, label_states=comparison.label_states, cards=cards, **variables)


def _detect_objects(context: Context, file: FileReference) -> Generator[Progress, None, list[Frame]]:
    frame_count, images = _open_frames(context, file)
    frames = []
    yield Progress("Loading the detector; its first use downloads 170 MB")
    for image in images:
        with _DETECTOR_SCHEDULER.run_slice(context.job):
            detections = load_detector().detect(image)
        frames.append(Frame(encode_image_url(shrink_image(image, MAX_FRAME_SIZE)), detections))
        yield Progress("Detecting objects", len(frames), frame_count)
    return frames


def _open_frames(context: Context, file: FileReference) -> tuple[int, Iterator[Image.Image]]:
    from mctit.labels.clips import Clip  # PyAV is needed for nothing else

    path = context.backend.files.get_path(file)
    if PurePath(file.name).suffix.lower() in IMAGE_SUFFIXES:
        with rename_image_errors(file.name):
            return 1, iter([load_image(path)])
    clip = Clip(path, file.name)
    if clip.duration > limits.MAX_CLIP_SECONDS:
        raise MctitError(f"{file.name} lasts {clip.duration:.0f} s; the app takes at most {limits.MAX_CLIP_SECONDS} s")
    frame_count = min(max(round(clip.duration), 1), limits.MAX_CLIP_FRAMES)
    return frame_count, clip.read_frames(0, clip.duration, frame_count)


ACTIONS = [open_file, set_sentence, set_objects, set_rule, set_threshold]
