import pytest

from fritz.site.building.build import build_site


@pytest.fixture(scope="session")
def built():
    """The site, as content by path. No test may change it."""
    return build_site()
