"""The protocol needs these things of the browser: its cryptography, a relay, and word of the other tabs."""

from collections.abc import Callable
from typing import Protocol


class Room(Protocol):
    """A room is a connection to the relay. The relay keeps the latest text of each topic, and may lose any."""

    def publish(self, topic: str, text: str) -> None:
        """Send a text to everybody in the room, this device included. Without a connection it is dropped."""

    def close(self) -> None: ...


class Network(Protocol):
    """Keys and secrets are written in hexadecimal."""

    @property
    def can_encrypt(self) -> bool:
        """Browsers offer cryptography only to a page on HTTPS, on loopback or in a file."""

    async def new_keys(self) -> tuple[str, str]:
        """Return a new private key and its public key, for ECDH on P-256."""

    async def agree(self, private_key: str, public_key: str) -> str:
        """Return the secret that two keys have in common, or "" if the public key is not valid."""

    async def encrypt(self, secret: str, label: str, plain: bytes) -> bytes:
        """Encrypt and authenticate with AES-GCM, under the key that HKDF derives from a secret and a label."""

    async def decrypt(self, secret: str, label: str, encrypted: bytes) -> bytes:
        """Undo `encrypt`. Return no bytes if the data was altered, or was encrypted under another key."""

    def open_room(
        self, relay: str, room: str, on_text: Callable[[str, bool], None], on_connected: Callable[[bool], None]
    ) -> Room:
        """Join a room and stay connected to it. `on_text` is also told whether a text was kept from earlier."""

    def show(self, game_id: str) -> None:
        """Say which game this tab shows, or with "" that it shows none."""

    async def is_shown(self, game_id: str) -> bool:
        """Tell whether any tab that is in sight shows this game."""
