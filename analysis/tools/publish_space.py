"""Publishes the committed app as a Hugging Face Space. `make space SPACE=OWNER/NAME` runs it."""

import argparse
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from mctit.errors import MctitError
from mctit.model.hub import convert_hub_errors

REPOSITORY = Path(__file__).parents[2]
FILES = ["README.md", "app.py", "requirements.txt"]
DIRECTORIES = ["checkpoints", "docs", "mctit"]


def export_commit(repository: Path, output_directory: Path) -> None:
    """Write the Space's files as they are in HEAD, so that no untracked photo or checkpoint is published."""
    command = ["git", "-C", str(repository), "archive", "HEAD", *FILES, *DIRECTORIES]
    with tempfile.TemporaryFile() as archive_file:
        if subprocess.run(command, stdout=archive_file, check=False).returncode != 0:
            raise MctitError(f"{repository}: `git archive HEAD` failed; expected a clone of mctit")
        archive_file.seek(0)
        with tarfile.open(fileobj=archive_file) as archive:
            archive.extractall(output_directory)


def publish_space(repo_id: str, repository: Path = REPOSITORY) -> str:
    """Create the Space `repo_id` if it does not exist, update its files, and return its URL."""
    from huggingface_hub import HfApi

    api = HfApi()
    with tempfile.TemporaryDirectory() as directory:
        export_commit(repository, Path(directory))
        with convert_hub_errors(f"{repo_id}: cannot publish; a Space needs `hf auth login` and a paid plan"):
            url = api.create_repo(repo_id, repo_type="space", space_sdk="gradio", exist_ok=True)
            api.upload_folder(
                repo_id=url.repo_id,
                repo_type="space",
                folder_path=directory,
                commit_message="Publish mctit",
                delete_patterns=[f"{name}/*" for name in DIRECTORIES],
            )
    return str(url)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repo_id", metavar="OWNER/NAME")
    try:
        print(publish_space(parser.parse_args().repo_id))
    except MctitError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
