"""This module checks the address of the MQTT broker that a site is built with."""

import re
import sys
from ipaddress import ip_address
from urllib.parse import urlsplit

from fritz.site import SiteError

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


def check_reachable(relay: str, base_url: str) -> None:
    """Refuse, or warn of, a ws:// relay on another machine, since browsers do not let a page on https reach one."""
    if not relay.startswith("ws:") or _is_loopback(urlsplit(relay).hostname or ""):
        return
    if base_url.startswith("https:"):
        raise SiteError(f"Browsers do not let {base_url} connect to {relay}. The relay needs a wss:// address.")
    print(f"fritz: only a page on loopback or in a file can use {relay}. A hosted one needs wss://.", file=sys.stderr)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
