"""The ways input can be wrong. Each message is meant for the player."""

from collections.abc import Iterable

from .tiles import Tile


class Refusal(Exception):
    """What was asked cannot be done, and nothing has changed.

    The message comes in parts, text and tiles, so that each screen can show tiles its own way.
    """

    def __str__(self) -> str:
        return "".join(part.face if isinstance(part, Tile) else part for part in self.args)


class Malformed(Refusal):
    """The text cannot be read."""


class Illegal(Refusal):
    """The move breaks a rule."""


class Ambiguous(Refusal):
    """The play could go on more than one end, and it matters which."""


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 30 else f'"{text[:27]}..."'


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def suggestion(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word[:30], list(known), n=1)
    return f' Did you mean "{close[0]}"?' if close else ""
