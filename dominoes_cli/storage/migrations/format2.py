"""A match in dotfile format 2, which held it as a match file with some fields and a checksum."""

import zlib
from binascii import a2b_base64
from typing import Any

from ..saved import Game, match_in

MOST_UNPACKED = 2_000_000  # This is more than the largest match file.


def game_from(data: Any) -> Game | None:
    """None if it is damaged. Replaying the match checks it, so the checksum is not needed."""
    try:
        text = data.get("text")
        if "packed" in data:
            packed = a2b_base64(data["packed"])
            text = zlib.decompressobj().decompress(packed, MOST_UNPACKED).decode()
        match = match_in(text)
        if match and list(match.table.scores) == data["scores"]:
            return Game(str(data["id"]), match, bool(data["practice"]), bool(data["moved"]))
    except (LookupError, TypeError, AttributeError, ValueError, zlib.error):
        pass
    return None


def is_current(in_play: dict[str, Any], dotfile: dict[str, Any]) -> bool:
    """The file of the match in play names the dotfile's first match, and lapses with that."""
    first = next(iter(dotfile["matches"]), None)
    return isinstance(first, dict) and in_play.get("follows") == first.get("check")
