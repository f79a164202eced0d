"""Each file in assets/data has a magic word, a version, a checksum and a compressed body.

In the computer players' files, the body is a list of 16-bit numbers.
"""

import zlib
from collections.abc import Iterable
from hashlib import sha256

from fritz.bots.work import Work

MARK = b"FRITZ"
VERSION = 1
_HEADER = len(MARK) + 1 + sha256().digest_size
_LIFT = 128
"""This is added to each number, so that nearly all high bytes are 0. They are stored apart, and compress well."""
_CHUNK = 1 << 16


class DataError(ValueError):
    """A data file is missing, damaged or of another version."""


def write(name: str, numbers: Iterable[int]) -> bytes:
    words = b"".join((number + _LIFT).to_bytes(2, "little", signed=True) for number in numbers)
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    return with_header(name, packer.compress(words[0::2] + words[1::2]) + packer.flush())


def with_header(name: str, body: bytes) -> bytes:
    return MARK + bytes([VERSION]) + _checksum(name, body) + body


def checked_body(name: str, data: bytes) -> bytes:
    """Return a file without its header. One that is damaged or of another version raises `DataError`."""
    if not data.startswith(MARK) or len(data) < _HEADER:
        raise DataError(f"{name} is not one of Fritz's data files")
    if data[len(MARK)] != VERSION:
        raise DataError(f"{name} has version {data[len(MARK)]}, but this Fritz reads version {VERSION}")
    if data[len(MARK) + 1 : _HEADER] != _checksum(name, data[_HEADER:]):
        raise DataError(f"{name} is damaged: its checksum does not match")
    return data[_HEADER:]


def _checksum(name: str, body: bytes) -> bytes:
    """Hash the name with the body, so that one round's table cannot pass for another's."""
    return sha256(name.encode() + body).digest()


class Numbers:
    """This holds the numbers of a data file, at two bytes each."""

    def __init__(self, planes: bytes) -> None:
        words, count = bytearray(len(planes)), len(planes) // 2
        words[0::2], words[1::2] = planes[:count], planes[count:]
        self._lifted = memoryview(words).cast("h")

    def __len__(self) -> int:
        return len(self._lifted)

    def run(self, start: int, count: int) -> list[int]:
        return [number - _LIFT for number in self._lifted[start : start + count]]

    def total(self, start: int, count: int) -> int:
        return sum(self._lifted[start : start + count]) - _LIFT * count


def read(body: bytes) -> Work[Numbers]:
    unpacker, pieces = zlib.decompressobj(), []
    for start in range(0, len(body), _CHUNK):
        pieces.append(unpacker.decompress(body[start : start + _CHUNK]))
        yield
    return Numbers(b"".join(pieces))
