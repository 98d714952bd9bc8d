"""Loading third-party models through `transformers`, with one-line errors."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from mctit.errors import MctitError
from mctit.model.hub import HUB_PREFIX, convert_hub_errors, resembles_local_directory


def load_pretrained(loader: Any, name: str, description: str, **options: Any) -> Any:
    """Return `loader.from_pretrained(name, **options)`, without running any code from the repository.

    Args:
        loader: A `transformers` class, such as AutoTokenizer.
        name: A directory or a repository id, told apart as for a checkpoint. A mistyped path is not sent to the Hub.
        description: What `name` must be, for the error message: "an object detector".
    """
    import transformers

    if not name.startswith(HUB_PREFIX) and not Path(name).is_dir():
        owner, _, repository = name.partition("/")
        if not owner or owner[0] in ".~" or not repository or "/" in repository or resembles_local_directory(owner):
            raise MctitError(f"{name}: no such model directory; for a repository, write {HUB_PREFIX}OWNER/NAME")
    transformers.logging.set_verbosity_error()
    load = partial(loader.from_pretrained, name.removeprefix(HUB_PREFIX), trust_remote_code=False, **options)
    with convert_hub_errors(f"{name}: cannot download or load this as {description}"):
        try:
            return load()
        except ImportError as error:  # some tokenizers and processors need a further package
            raise ValueError(error) from error
        except Exception as error:
            if (network_error := _find_network_error(error)) is None:
                raise
            with suppress(OSError):  # the Hub client uses its cache when offline, but not when a proxy refuses
                return load(local_files_only=True)
            raise network_error from None


def _find_network_error(error: BaseException | None) -> BaseException | None:
    """Return the proxy, connection or timeout error behind `error`, which `transformers` reports as a missing file."""
    import httpx2

    while error is not None and not isinstance(error, httpx2.TransportError):
        error = error.__context__
    return error
