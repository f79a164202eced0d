import pytest

from e2e.layout.stage import Stage
from tests.app.conftest import coach_with_a_memory  # noqa: F401


@pytest.fixture
def new_stage(new_context, site_url, site_files):
    """Opens a stage on a device of its own, which is a phone unless the options say otherwise."""
    return lambda **options: Stage(new_context(**options).new_page(), site_url, site_files)
