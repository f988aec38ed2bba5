import pytest
from desktop import Desktop


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as running:
        yield running
