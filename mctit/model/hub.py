"""Locating a checkpoint: bundled, in a directory, or on the Hugging Face Hub."""

import difflib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mctit.errors import MctitError

HUB_PREFIX = "hf://"
CHECKPOINT_PATTERNS = ["*.json", "*.safetensors", "*.model"]  # no pickles
CONVENTIONAL_DIRECTORIES = ["runs", "checkpoints"]
MIN_TYPO_SIMILARITY = 0.75  # one wrong character in four


def get_bundled_directory() -> Path:
    """Return the shipped checkpoint, which lies inside the package in a wheel and beside it in a clone."""
    package = Path(__file__).parents[1]
    return package / "checkpoints" if (package / "checkpoints").is_dir() else package.parent / "checkpoints"


def resolve_checkpoint_directory(path_or_repo_id: str | Path | None) -> Path:
    """Return the directory of a checkpoint, and download it first if `path_or_repo_id` names a repository.

    OWNER/NAME is a repository unless OWNER resembles a local directory. hf://OWNER/NAME is always one.
    """
    if path_or_repo_id is None:
        return get_bundled_directory()
    name, path = str(path_or_repo_id), Path(path_or_repo_id)
    if name.startswith(HUB_PREFIX):
        return _download_repository(name.removeprefix(HUB_PREFIX))
    if path.is_dir():
        return path
    if path.exists():
        raise MctitError(f"{path}: expected a checkpoint directory, found a file")
    if isinstance(path_or_repo_id, Path) or name.count("/") != 1 or name[0] in "./~" or name.endswith("/"):
        raise MctitError(f"{name}: no such checkpoint directory")
    if resembles_local_directory(path.parts[0]):
        raise MctitError(f"{name}: no such checkpoint directory; for a repository, write {HUB_PREFIX}{name}")
    return _download_repository(name)


@contextmanager
def convert_hub_errors(message: str, *other_errors: type[Exception]) -> Iterator[None]:
    """Raise the Hub client's and proxies' errors, and `other_errors`, as an MctitError with `message` and the cause."""
    import httpx2

    error_types: tuple[type[Exception], ...] = (OSError, ValueError, httpx2.HTTPError, *other_errors)
    try:
        yield
    except error_types as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        if isinstance(error, httpx2.ProxyError):
            cause = f"the proxy refused the connection: {cause}"
        raise MctitError(f"{message} ({cause})") from error


def resembles_local_directory(name: str) -> bool:
    directories = [*CONVENTIONAL_DIRECTORIES, *(path.name.lower() for path in Path().iterdir() if path.is_dir())]
    return bool(difflib.get_close_matches(name.lower(), directories, cutoff=MIN_TYPO_SIMILARITY))


def _download_repository(repo_id: str) -> Path:
    import huggingface_hub

    with convert_hub_errors(f"{repo_id}: not a directory, and not downloadable from Hugging Face"):
        return Path(huggingface_hub.snapshot_download(repo_id, allow_patterns=CHECKPOINT_PATTERNS))
