import pytest

from e2e.harness import serving
from fritz.site.building.build import build_site
from fritz.site.catalogues import PSEUDO_VARIABLE


@pytest.fixture(scope="session")
def fork_files(tmp_path_factory):
    """Of a fork whose default is Swedish, with the pseudo-language."""
    settings = tmp_path_factory.mktemp("fork") / "site.toml"
    settings.write_text('language = "sv"')
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FRITZ_SITE", str(settings))
        patch.setenv(PSEUDO_VARIABLE, "1")
        return build_site()


@pytest.fixture(scope="session")
def url(fork_files):
    """Of that fork, with elements that never start."""
    with serving(fork_files | {"embed.js": b""}) as server:
        yield server.url
