import pytest

from e2e.playing import Player


@pytest.fixture
def visit(new_context, site_url):
    """Opens the site on a device of its own."""

    def visit(fragment="", storage=None, hurried=True, seed=None, kind=Player, **options):
        page = new_context(**options).new_page()
        return kind(page).open(site_url + fragment, storage=storage, hurried=hurried, seed=seed)

    return visit
