import numpy as np
import pytest

from mctit.training import code_statistics, trainer


@pytest.fixture(autouse=True)
def skip_plots_and_umap(monkeypatch):
    """They take longer than a tiny run's training. A module's fixtures are set up first, so their runs include both."""
    monkeypatch.setattr(trainer, "plot_learning_curves", lambda *arguments: None)
    monkeypatch.setattr(code_statistics, "project_codes", lambda model: np.zeros((model.config.codebook_size, 2)))
