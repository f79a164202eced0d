import pytest

from e2e.harness import serving
from e2e.site.steps import Faults


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
def server(site_files, faults):
    """A server for this test alone. Its `files` can be replaced, and it obeys `faults`."""
    with serving(site_files, handler=faults.handler) as server:
        yield server
        faults.released.set()
