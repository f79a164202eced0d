import pytest

from e2e.friends.broker import Broker, with_relay
from e2e.harness import serving


@pytest.fixture
def broker(tmp_path):
    """A running Mosquitto for this test alone. A test that stops it expects the errors "WebSocket"."""
    broker = Broker(tmp_path)
    try:
        broker.start()
        yield broker
    finally:
        broker.stop()


@pytest.fixture
def relay_site_url(site_files, broker):
    """The address of the site, with `broker` as its relay."""
    with serving(with_relay(site_files, broker.url)) as server:
        yield server.url
