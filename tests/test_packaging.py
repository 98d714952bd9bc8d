"""The files that a Space or a container is built from, and `make space` against a stand-in for the Hub."""

import hashlib
import json
import re
import subprocess
import tomllib
from pathlib import Path

import huggingface_hub.constants
import pytest
import yaml
from packaging.requirements import Requirement

from analysis.benchmarks.__main__ import DOCUMENT_PATH, render_document
from analysis.tools.publish_space import publish_space
from mctit import MctitError
from tests.loopback import serve_on_loopback

ROOT = Path(__file__).parents[1]
WEIGHTS = bytes(range(256)) * 10


def read_file(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_space_the_container_and_the_package_agree_on_versions():
    card = yaml.safe_load(read_file("README.md").split("---")[1])
    python_version = read_file(".python-version").strip()
    assert card["python_version"] == python_version
    assert f"FROM python:{python_version}-slim" in read_file("Dockerfile")
    assert tomllib.loads(read_file("pyproject.toml"))["project"]["requires-python"] == f">={python_version}"
    assert card["sdk_version"] in Requirement(re.search("(?m)^gradio.*", read_file("requirements.txt"))[0]).specifier


def respond_as_hub(request, url):
    """A Hub on which the Space already holds two files."""
    path = request.path.partition("?")[0]
    if path == "/api/repos/create":
        return 200, {"url": f"{url}/spaces/owner/mctit"}
    if "/tree/" in path:
        return 200, [{"type": "file", "path": name, "size": 1, "oid": "0"} for name in ("mctit/old.py", "notes.txt")]
    if "/preupload/" in path:
        names = [file["path"] for file in json.loads(request.body)["files"]]
        modes = {name: "lfs" if name.endswith(".safetensors") else "regular" for name in names}
        return 200, {"files": [{"path": name, "uploadMode": modes[name], "shouldIgnore": False} for name in names]}
    if path.endswith("/objects/batch"):
        actions = {"upload": {"href": f"{url}/storage"}}
        return 200, {"objects": [item | {"actions": actions} for item in json.loads(request.body)["objects"]]}
    if "/commit/" in path:
        return 200, {"commitUrl": f"{url}/spaces/owner/mctit/commit/{40 * '0'}", "commitOid": 40 * "0"}
    return 200, {}


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Return a function that publishes a small clone with uncommitted files, and returns the Hub's requests."""
    for name in ("README.md", "app.py", "requirements.txt", "docs/app.md", "mctit/__init__.py", "tests/helpers.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(read_file("README.md") if name == "README.md" else name, encoding="utf-8")
    (tmp_path / "checkpoints").mkdir()
    (tmp_path / "checkpoints/codebook.safetensors").write_bytes(WEIGHTS)
    git = ["git", "-C", tmp_path, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "test"]):
        subprocess.run([*git, *arguments], check=True)
    (tmp_path / "checkpoints/private.gallery").write_text("private")
    monkeypatch.setenv("HF_TOKEN", "test")
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DISABLE_XET", True)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DISABLE_TELEMETRY", True)

    def publish_to(respond):
        with serve_on_loopback(respond) as (url, requests):
            monkeypatch.setattr(huggingface_hub.constants, "ENDPOINT", url)
            assert publish_space("owner/mctit", tmp_path) == f"{url}/spaces/owner/mctit"
        return requests

    return publish_to


def test_publishing_uploads_the_committed_app_and_deletes_its_stale_files(publish):
    requests = publish(respond_as_hub)
    assert json.loads(requests[0].body) == {"name": "mctit", "organization": "owner", "type": "space", "sdk": "gradio"}
    operations = [json.loads(row) for row in requests[-1].body.splitlines()[1:]]
    assert {operation["value"]["path"]: operation["key"] for operation in operations} == {
        "README.md": "file",
        "app.py": "file",
        "requirements.txt": "file",
        "docs/app.md": "file",
        "mctit/__init__.py": "file",
        "checkpoints/codebook.safetensors": "lfsFile",
        "mctit/old.py": "deletedFile",
    }
    assert [request.body for request in requests if request.path == "/storage"] == [WEIGHTS]
    assert hashlib.sha256(WEIGHTS).hexdigest().encode() in requests[-1].body


def test_a_refusal_to_publish_names_the_plan(publish):
    with pytest.raises(MctitError, match=r"paid plan .*402"):
        publish(lambda request, url: (402, {"error": "payment required"}))


def test_the_speed_page_shows_the_stored_benchmark_results():
    assert DOCUMENT_PATH.read_text(encoding="utf-8") == render_document()
