"""Uploads: the private directory that holds them, and the ids by which the browser names them."""

import contextlib
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import filelock
from pydantic import BaseModel, Field

from mctit.errors import MctitError
from mctit.ui import limits

EXAMPLES = Path(__file__).with_name("examples")
DIRECTORY_PREFIX = "mctit-uploads-"
LOCK_NAME = "lock"
UPLOAD_ID_PATTERN = "[0-9a-f]{32}"  # random, so that only the uploader knows it


class FileReference(BaseModel, frozen=True):
    """A file that the browser keeps and uploads on demand, or an example, whose id is its name."""

    id: str = Field(max_length=64, pattern=r"^\w[\w.-]*$")
    name: str = Field(max_length=1000)
    size: int = 0

    @classmethod
    def from_example(cls, path: Path) -> FileReference:
        return cls(id=path.name, name=path.name)

    @property
    def is_example(self) -> bool:
        return self.id in _EXAMPLE_NAMES


class MissingFilesError(Exception):
    """The browser must upload `files`, and then repeat its request."""

    def __init__(self, files: list[FileReference]) -> None:
        super().__init__()
        self.files = files


class FileStore:
    """A cache of the browsers' files in `directory`. Any of them may be deleted at any time."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        directory.mkdir(exist_ok=True)

    def get_path(self, file: FileReference, prefetch: Iterable[FileReference] = ()) -> Path:
        """Return the path of `file`. If it is missing, the browser is also asked for those of `prefetch`."""
        if file.is_example:
            return EXAMPLES / file.id
        if file.size > limits.MAX_UPLOAD_BYTES:
            raise MctitError(
                f"{file.name}: the file has {file.size / 1e6:,.0f} MB; "
                f"the app takes at most {limits.MAX_UPLOAD_BYTES / 1e6:.0f} MB"
            )
        path = self.directory / file.id
        if not path.exists():
            others = [other for other in prefetch if other.size <= limits.MAX_UPLOAD_BYTES]
            raise MissingFilesError([file, *(other for other in others if not (self.directory / other.id).exists())])
        path.touch()
        return path

    def add_text(self, name: str, text: str) -> FileReference:
        file = FileReference(id=secrets.token_hex(16), name=name, size=len(text.encode()))
        (self.directory / file.id).write_text(text, encoding="utf-8")
        return file

    def delete_expired(self) -> None:
        """Delete the files not used for RETENTION_SECONDS, and the least recently used past MAX_STORED_BYTES."""
        statistics = {}
        for path in self.directory.iterdir():
            with contextlib.suppress(FileNotFoundError):  # an upload in progress is renamed at its end
                statistics[path] = path.stat()
        total_bytes = 0
        for path in sorted(statistics, key=lambda path: -statistics[path].st_mtime):
            total_bytes += statistics[path].st_size
            age_seconds = time.time() - statistics[path].st_mtime
            if total_bytes > limits.MAX_STORED_BYTES or age_seconds > limits.RETENTION_SECONDS:
                with contextlib.suppress(OSError):  # Windows refuses while the file is open
                    path.unlink()


@contextlib.contextmanager
def create_private_directory() -> Iterator[Path]:
    """Yield a temporary directory that only this user can read, after deleting those that killed servers left."""
    for lock_path in Path(tempfile.gettempdir()).glob(f"{DIRECTORY_PREFIX}*/{LOCK_NAME}"):
        with contextlib.suppress(OSError):  # a running server holds its lock, and Timeout is an OSError
            with filelock.FileLock(lock_path, timeout=0):
                pass
            shutil.rmtree(lock_path.parent)
    with (
        tempfile.TemporaryDirectory(prefix=DIRECTORY_PREFIX, ignore_cleanup_errors=True) as directory,
        filelock.FileLock(Path(directory, LOCK_NAME)),
    ):
        yield Path(directory).resolve()


_EXAMPLE_NAMES = {path.name for path in EXAMPLES.iterdir()}
