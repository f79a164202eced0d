"""This module checks the address of a relay, whether a site, a player or an invitation gives it."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

LONGEST_ADDRESS = 200
HOST = re.compile(r"([\w-]+(\.[\w-]+)*\.?|\[[0-9a-f:.]+\])(:\d+)?")


def relay_address(text: str) -> str:
    """Return the address in its tidy form, or "" for none. Raise ValueError with the cause if it is wrong."""
    if not (text := text.strip().lstrip("\ufeff").strip()):
        return ""
    if len(text) > LONGEST_ADDRESS:
        raise ValueError(f"the relay's address can have {LONGEST_ADDRESS} characters, and has {len(text)}.")
    if "@" in text:  # First, so that no other complaint prints the password.
        raise ValueError("the relay's address cannot hold a name or password, since every visitor can read it.")
    wrong = ValueError(f"{text!r} is not the address of an MQTT broker over WebSocket, like wss://example.org:8884/")
    try:
        parts = urlsplit(text)
        port = parts.port
    except ValueError:
        raise wrong from None
    is_plain = text.isprintable() and not re.search(r'[ #\\"<>]', text)
    if parts.scheme not in ("ws", "wss") or not HOST.fullmatch(parts.netloc.lower()) or port == 0 or not is_plain:
        raise wrong
    return parts._replace(netloc=parts.netloc.lower(), path=parts.path or "/").geturl()


def is_reachable(relay: str) -> bool:
    """Tell whether a page on HTTPS may connect to a relay. That takes wss://, unless it is on the same machine."""
    return relay.startswith("wss:") or _is_loopback(urlsplit(relay).hostname or "")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def usable_relay(text: str) -> str:
    """Return the tidy address of a relay that a player typed or an invitation names, or "" if it cannot be used."""
    try:
        address = relay_address(text)
    except ValueError:
        return ""
    return address if is_reachable(address) else ""
