"""What a tab is, and how the server answers one of its requests.

A request holds the user's State and at most one action. The action changes the tab's part of the state, and then the
tab renders itself. The answer is a stream of messages, which static/session.js applies.
"""

import logging
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError, validate_call

from mctit.editing import find_japanese_texts
from mctit.errors import MctitError
from mctit.translator import Translator
from mctit.ui.backend import Backend
from mctit.ui.files import FileReference, MissingFilesError
from mctit.ui.rendering import encode_data_url, format_error, render_template
from mctit.ui.scheduler import Job
from mctit.ui.state import State

logger = logging.getLogger(__name__)
_IMPORT_LOCK = threading.Lock()  # two threads that import one package can each see it half initialized


class Progress(NamedTuple):
    label: str
    done_count: int = 0
    total_count: int = 0  # 0 if unknown


class Download(NamedTuple):
    name: str
    content: bytes
    media_type: str


type Update = str | Progress | Download  # a str is HTML: each top-level element replaces the one with its id
type Message = dict[str, Any]


class Action(BaseModel):
    name: str
    arguments: dict[str, Any] = {}


class TabRequest(BaseModel):
    state: State = State()
    action: Action | None = None
    keys: dict[str, str] = {}  # the data-key of each element that the browser shows, by the element's id


class Context:
    """All that an action or a tab's renderer needs for one request."""

    def __init__(self, backend: Backend, state: State, keys: dict[str, str]) -> None:
        self.backend, self.state, self.keys = backend, state, keys
        self.job = Job()
        self.new_files: dict[str, str] = {}

    @cached_property
    def translator(self) -> Translator:
        """The translator with the user's glossary."""
        return self.backend.get_translator(self.state.translate.document.glossary)

    @cached_property
    def japanese_texts(self) -> set[str]:
        return find_japanese_texts([line.source for line in self.state.translate.document.lines])

    def store_text(self, name: str, text: str) -> FileReference:
        """Keep `text` in the browser as a file, for as long as the state refers to it."""
        file = self.backend.files.add_text(name, text)
        self.new_files[file.id] = text
        return file

    def get_key(self, element_id: str, *inputs: Hashable) -> tuple[str, bool]:
        """Return the data-key of an element that depends on `inputs`, and whether the browser has that version.

        If so, the element can be sent empty. Python salts the hash of a string, so a restart renews every key.
        """
        key = f"{hash((element_id, *inputs)):x}"
        return key, self.keys.get(element_id) == key

    def render(self, template_name: str, **variables: Any) -> str:
        return render_template(template_name, state=self.state, has_codes=self.backend.has_codes, **variables)


@dataclass(frozen=True)
class Tab:
    """`name` is also the tab's field of State, and its module in `mctit.ui.tabs`.

    The module is imported for the tab's first request, so a server that only translates never loads PyTorch.
    """

    name: str
    title: str
    needs_codes: bool = False

    def render(self, context: Context) -> Iterable[Update]:
        return self._module.render(context)

    @cached_property
    def actions_by_name(self) -> dict[str, Callable[..., Iterable[Update] | None]]:
        """An action takes a Context, and arguments that pydantic validates."""
        validate = validate_call(config=ConfigDict(allow_inf_nan=False, arbitrary_types_allowed=True))
        return {action.__name__: validate(action) for action in self._module.ACTIONS}

    @cached_property
    def _module(self) -> ModuleType:
        with _IMPORT_LOCK:
            return import_module(f"mctit.ui.tabs.{self.name}")


def answer_request(backend: Backend, tab: Tab, request: TabRequest) -> Iterator[Message]:
    """Yield the messages for `request`. The browser repeats an action until a message acknowledges it."""
    context = Context(backend, request.state, request.keys)
    tab_state: BaseModel = getattr(context.state, tab.name)
    sent_values = dict(tab_state)

    def collect_changes() -> Message:
        changed = {name for name, value in tab_state if value is not sent_values[name]}
        sent_values.update(tab_state)
        files, context.new_files = context.new_files, {}
        return {"state": tab_state.model_dump(mode="json", include=changed), "files": files} if changed else {}

    try:
        if request.action is not None:
            try:
                yield from map(_encode_update, _run_action(context, tab, request.action))
            except MctitError as error:  # a refused action leaves the state as it was
                for name, value in sent_values.items():
                    setattr(tab_state, name, value)
                yield {"error": format_error(error), "acknowledged": True}
            else:
                yield collect_changes() | {"acknowledged": True}
        for update in tab.render(context):
            yield collect_changes() | _encode_update(update)
    except MissingFilesError as error:
        yield {"missing": [file.model_dump() for file in error.files]}
    except MctitError as error:
        yield {"error": format_error(error), "can_retry": True}
    except Exception:
        logger.exception("the %s tab failed", tab.name)
        yield {"error": "The server failed on this request; its log has the cause.", "can_retry": True}
    yield {"end": True}


def _run_action(context: Context, tab: Tab, action: Action) -> Iterator[Update]:
    if action.name not in tab.actions_by_name:
        raise MctitError(f"the {tab.title} tab has no action {action.name!r}; reload the page")
    try:
        yield from tab.actions_by_name[action.name](context, **action.arguments) or ()
    except ValidationError as error:
        raise MctitError(describe_validation_error(error)) from error


def describe_validation_error(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"


def _encode_update(update: Update) -> Message:
    match update:
        case Progress():
            return {"progress": update._asdict()}
        case Download(name, content, media_type):
            return {"download": {"name": name, "url": encode_data_url(content, media_type)}}
    return {"html": update}
