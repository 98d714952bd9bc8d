import os
import subprocess
import sys

import huggingface_hub.constants
import pytest

from mctit import MctitError
from mctit.model.hub import resolve_checkpoint_directory
from tests.loopback import serve_on_loopback


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """The URL and the requests of a Hub that refuses everything. The working directory holds `experiments/`."""
    (tmp_path / "experiments").mkdir()
    monkeypatch.chdir(tmp_path)
    with serve_on_loopback(lambda request, url: (403, {"error": "refused"})) as (url, requests):
        monkeypatch.setattr(huggingface_hub.constants, "ENDPOINT", url)
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / ".cache"))
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DISABLE_TELEMETRY", True)
        yield url, requests


@pytest.mark.parametrize(
    "name",
    ["runs/cpu", "rusn/cpu", "Runs/cpu", "experiments/a", "experimnets/a", "a", "a/", "./a", "a/b/c", "~/a", "/a"],
)
def test_a_mistyped_directory_is_not_requested(hub, name):
    with pytest.raises(MctitError, match="no such checkpoint directory"):
        resolve_checkpoint_directory(name)
    assert hub[1] == []


@pytest.mark.parametrize(("name", "repo_id"), [("owner/model", "owner/model"), ("hf://runs/cpu", "runs/cpu")])
def test_a_repository_id_is_requested(hub, name, repo_id):
    with pytest.raises(MctitError, match=f"{repo_id}: not a directory, and not downloadable"):
        resolve_checkpoint_directory(name)
    assert hub[1][0].path.startswith(f"/api/models/{repo_id}")


def test_a_refusing_proxy_gives_one_line(hub, monkeypatch):
    url, requests = hub
    monkeypatch.setattr(huggingface_hub.constants, "ENDPOINT", url.replace("http:", "https:"))
    monkeypatch.setenv("https_proxy", url)
    monkeypatch.setenv("no_proxy", "")
    huggingface_hub.close_session()  # a session reads the proxy settings when it is created
    try:
        with pytest.raises(MctitError, match=r"\(the proxy refused the connection: 403 Forbidden\)$"):
            resolve_checkpoint_directory("owner/model")
    finally:
        huggingface_hub.close_session()
    assert requests[0].method == "CONNECT"


def test_the_hub_clients_telemetry_is_off():
    program = "import mctit.model.hub, huggingface_hub.constants as settings; assert settings.HF_HUB_DISABLE_TELEMETRY"
    environment = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    subprocess.run([sys.executable, "-c", program], env=environment, check=True)
