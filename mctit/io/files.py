"""The one reader of text inputs, and writes that neither a crash nor a second process can corrupt."""

import errno
import io
import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

import webencodings

from mctit.errors import MctitError

DEFAULT_ENCODING = "utf-8"
STANDARD_INPUT = "-"
TEMPORARY_PREFIX = ".partial"


class EncodingError(MctitError):
    """The bytes of the file `name` are not valid in `encoding`."""

    def __init__(self, name: str, encoding: str) -> None:
        super().__init__(
            f"{name}: the file is not {encoding.upper()} text. Save it as UTF-8, or name its encoding: "
            "--encoding gb18030 for Excel and Notepad on Chinese Windows, windows-1252 on Western Windows"
        )


def get_display_name(path: str | Path) -> str:
    """Return `path` as valid Unicode. Bytes that are not UTF-8, as in a GBK file name, become `\\xNN` escapes."""
    return os.fsencode(path).decode(errors="backslashreplace")


@contextmanager
def open_text(path: str | Path, encoding: str = DEFAULT_ENCODING, name: str | None = None) -> Iterator[TextIO]:
    """Open a text stream with universal newlines, positioned after any byte-order mark.

    Args:
        path: A file, or the string "-" for standard input.
        encoding: A WHATWG encoding label. A UTF-8 or UTF-16 byte-order mark overrides it.
        name: Replaces `path` in error messages, as for an upload.
    """
    name = name or get_display_name(path)
    if webencodings.lookup(encoding) is None:
        raise MctitError(f"{encoding}: unknown encoding; expected a name such as gb18030, big5 or windows-1252")
    is_standard_input = path == STANDARD_INPUT
    with ExitStack() as stack:
        try:
            source = sys.stdin.fileno() if is_standard_input else path
            binary = stack.enter_context(open(source, "rb", closefd=not is_standard_input))
        except OSError as error:
            raise MctitError(f"{name}: {error.strerror}") from error
        head = binary.peek()[:3]
        codec = webencodings.decode(head, encoding)[1].codec_info.name
        if head.startswith(byte_order_mark := "\ufeff".encode(codec, "ignore")):
            binary.read(len(byte_order_mark))
        try:
            yield stack.enter_context(io.TextIOWrapper(binary, codec))
        except UnicodeDecodeError as error:
            raise EncodingError(name, codec) from error


def read_text(path: str | Path, encoding: str = DEFAULT_ENCODING, name: str | None = None) -> str:
    """Return the whole text of `path`. `open_text` describes the parameters."""
    with open_text(path, encoding, name) as file:
        return file.read()


def check_output_path(path: Path) -> None:
    """Raise MctitError if no file can be written at `path`. Call it before the work; it creates nothing."""
    if path.is_dir():
        raise MctitError(f"{path}: expected an output file, found a directory")
    ancestor = next(parent for parent in path.absolute().parents if parent.exists())
    if not ancestor.is_dir():
        raise MctitError(f"{path}: expected {ancestor} to be a directory, found a file")
    if not os.access(ancestor, os.W_OK | os.X_OK):
        raise MctitError(f"{path}: the directory {ancestor} is not writable")


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a unique temporary path with the same suffix, which replaces `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_name(f"{TEMPORARY_PREFIX}-{secrets.token_hex(8)}{path.suffix}")
    try:
        yield temporary_path
        temporary_path.replace(path)
    except OSError as error:
        if error.errno == errno.ENOSPC or error.filename == str(temporary_path):
            error.filename = str(path)
        raise
    finally:
        temporary_path.unlink(missing_ok=True)


def copy_atomically(source: Path, destination: Path) -> None:
    with write_atomically(destination) as temporary_path:
        shutil.copyfile(source, temporary_path)


@contextmanager
def write_new_file(candidate_paths: Iterable[Path]) -> Iterator[Path]:
    """Like `write_atomically`, to the first of `candidate_paths` that neither exists nor is being written."""
    for path in candidate_paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)  # O_EXCL reserves the name
            break
    else:
        raise MctitError(f"{path}: the file exists")
    try:
        with write_atomically(path) as temporary_path:
            yield temporary_path
    except BaseException:
        path.unlink(missing_ok=True)
        raise


@contextmanager
def write_new_directory(directory: Path) -> Iterator[Path]:
    """Lock the new or empty `directory`, and yield a staging directory whose files move into it on success.

    Enter it before the work. A second process is refused at once, and a failed or killed run blocks no retry.
    """
    import filelock

    staging_directory, lock_path = directory / TEMPORARY_PREFIX, directory / f"{TEMPORARY_PREFIX}.lock"
    if directory.exists() and not directory.is_dir():
        raise MctitError(f"{directory}: expected an output directory, found a file")
    check_output_path(lock_path)
    is_new = not directory.exists()
    directory.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(lock_path, blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout as error:
        raise MctitError(f"{directory}: another process is writing to this directory") from error
    try:
        if set(directory.iterdir()) - {staging_directory, lock_path}:
            raise MctitError(f"{directory}: the directory is not empty; expected a new or empty one")
        shutil.rmtree(staging_directory, ignore_errors=True)  # left by a killed run
        staging_directory.mkdir()
        yield staging_directory
        for path in sorted(staging_directory.iterdir()):
            path.replace(directory / path.name)
    except OSError as error:
        if error.errno == errno.ENOSPC:
            error.filename = str(directory)
        raise
    finally:
        shutil.rmtree(staging_directory, ignore_errors=True)
        lock.release()
        with suppress(OSError):
            lock_path.unlink(missing_ok=True)
            if is_new:
                directory.rmdir()  # fails, as intended, unless it is empty
