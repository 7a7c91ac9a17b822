import pytest


@pytest.fixture
def notes(tmp_path, monkeypatch):
    """The folder where the bots of outside/ keep their notes."""
    (folder := tmp_path / "notes").mkdir()
    monkeypatch.setenv("BOT_NOTES", str(folder))
    return folder
