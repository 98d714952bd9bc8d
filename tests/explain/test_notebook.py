from pathlib import Path

import nbclient
import nbformat

NOTEBOOK_PATH = Path(__file__).parents[2] / "examples/inspecting.ipynb"


def test_the_example_notebook_runs_and_displays_its_results(tmp_path, monkeypatch):
    for variable in ("XDG_DATA_HOME", "XDG_CACHE_HOME", "IPYTHONDIR"):
        monkeypatch.setenv(variable, str(tmp_path))
    notebook = nbformat.read(NOTEBOOK_PATH, as_version=4)
    nbclient.NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    formats = [set(cell.outputs[-1].data) for cell in notebook.cells if cell.cell_type == "code"]
    assert all(cell_formats & {"text/html", "image/png"} for cell_formats in formats[1:])
    assert sum("image/png" in cell_formats for cell_formats in formats) == 1
