import pytest
from desktop import Desktop


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as running:
        yield running
