"""Packing makes a stored text about six times shorter. Browsers count characters, so each one here holds 15 bits."""

import zlib

MARK = "z"
"""A packed text starts with this, and JSON never does."""
_FIRST_CHARACTER = 0x4000
_MOST_BYTES = 1_000_000
# Deflate can refer to these words from the first byte on. They are part of the format, so they must never change.
_COMMON_WORDS = (
    b'"start":"yatzy -,-,-,-,-,-,-,-,-,-,-,-,-:3 -,-,-,-,-,-,-,-,-,-,-,-,-:3 1 - 0","names":["Player 1","Player 2"],'
    b'{"version":2,"id":"","date":"2027-01-01T19:30:00","purpose":"game","start":"fritz ---,---,---,---,---,---,---,'
    b'---:0:3 ---,---,---,---,---,---,---,---:0:3 1 - 0","seats":[{"kind":"here"},{"kind":"computer","level":"'
    b'casual"}],"names":["Player 1","Beginner"],"dice":{"kind":"seeded","seed":""},"events":"+","faces":"","held":[0,'
    b'1,2],"accuracy":[],"errors":[],"slips":{"keep":"summary":{"over":true,"winner":0,"mover":1,"resigned":false,'
    b'"turns":26,"scores":[],"fives":[0,0],"faces":[],"computer_faces":[]}}'
    b";joker 1 to 6;enter small flush;pass;+;enter big flush;pass;+;enter full house;pass;+;enter threes;pass;+"
    b";enter fours;pass;+;enter chance;pass;+;enter yatzy;pass;+;penalty 444;+;penalty 555;+;penalty 666;+"
    b";penalty quads;+;penalty house;+;penalty rainbow;+;collect unicorn;+;collect pair;+;collect trio;+"
    b";collect quads;+;collect house;+;mark 444;+;mark 555;+;mark 666;+;mark pair;+;mark trio;+;mark quads;+"
    b";mark house;+;mark rainbow;+, collect 4, collect 5, collect 6, mark 4, mark 5, mark 6"
)


def packed(text: str) -> str:
    deflater = zlib.compressobj(9, strategy=zlib.Z_FILTERED, zdict=_COMMON_WORDS)
    octal = f"{int.from_bytes(deflater.compress(text.encode(errors='surrogatepass')) + deflater.flush()):o}"
    octal = "0" * (-len(octal) % 5) + octal
    return MARK + "".join(chr(_FIRST_CHARACTER + int(octal[at : at + 5], 8)) for at in range(0, len(octal), 5))


def unpacked(stored: str) -> str:
    """Undo `packed`. A text that is not packed, or is damaged, is returned as it is."""
    if not stored.startswith(MARK):
        return stored
    inflater = zlib.decompressobj(zdict=_COMMON_WORDS)
    try:
        number = int("".join([f"{ord(character) - _FIRST_CHARACTER:05o}" for character in stored[1:]]), 8)
        data = inflater.decompress(number.to_bytes((number.bit_length() + 7) // 8), _MOST_BYTES)
        return data.decode(errors="surrogatepass") if inflater.eof else stored
    except (ValueError, OverflowError, zlib.error):
        return stored
