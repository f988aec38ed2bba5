"""What the tests of the programs and of the Python module have in common."""
import os

import pytest

SANITIZED = "LIFE_SANITIZED" in os.environ


def pytest_runtest_setup(item):
    if SANITIZED and item.get_closest_marker("unsanitized"):
        pytest.skip("AddressSanitizer takes memory and address space of its own")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    """Runs each test in an empty folder, and fails it if a sanitizer leaves a report there."""
    monkeypatch.chdir(tmp_path)
    yield
    if SANITIZED and (reports := list(tmp_path.rglob("sanitizer-report.*"))):
        pytest.fail("\n".join(f"{report}:\n{report.read_text()}" for report in reports), False)
