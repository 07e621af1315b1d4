"""Who plays, as it is typed after `n` or given in flags."""

import re
from collections.abc import Callable, Container, Sequence

from ..game.company import Company
from ..game.errors import Malformed, quoted
from ..game.named_tables import NamedTable
from ..game.seating import as_typed
from ..game.settings import Options
from .names import check_name, parted
from .settings import leading_game, read_wishes, starts_a_setting

KEYWORDS = "with", "against", "as", "alone"
_HINTS = r"(?i)\b(?:(with|without|no)\s+)?hints\b"


def checked_names(names: Sequence[str], commands: Container[str]) -> tuple[str, ...]:
    for name in names:
        check_name(name, commands)
        words = as_typed(name).split()
        if set(words) & {*KEYWORDS, "hints"} or starts_a_setting(words):
            raise Malformed(f"{quoted(name)} could be read as a setting. Choose another name.")
    return tuple(names)


def _clauses(words: list[str], is_setting: Callable[[list[str]], bool]) -> dict[str, list[str]]:
    """The words after each keyword. Names end where a setting starts, and settings go under ""."""
    clauses: dict[str, list[str]] = {"": []}
    keyword = ""
    bare = [word.strip(",;.!").lower() for word in words]
    at = 0
    while at < len(words):
        size = 1
        is_first_name = keyword and not clauses[keyword]
        # "With" may also come before a house rule.
        if bare[at] in KEYWORDS and not (bare[at] == "with" and is_setting(bare[at + 1:])):
            if bare[at] in clauses:
                raise Malformed(f'Say "{bare[at]}" once, with commas between the names.')
            clauses[bare[at]] = []
            keyword = "" if bare[at] == "alone" else bare[at]
        elif keyword and (is_first_name or bare[at] == "and" or not is_setting(bare[at:])):
            clauses[keyword].append(words[at])
        else:
            keyword, size = "", max(leading_game(bare[at:]), 1)
            clauses[""] += words[at:at + size]
        at += size
    return clauses


def read_new_match(text: str, own: Sequence[NamedTable], commands: Container[str]) -> Options:
    """What follows `n`, in its own letter case, such as "latin with Ana against Luis, Marta"."""
    hints = re.search(_HINTS, text)
    words = re.sub(",(?=\\S)", ", ", re.sub(_HINTS, " ", text)).split()
    clauses = _clauses(words, lambda rest: starts_a_setting(rest, own))
    options = read_wishes(" ".join(clauses.pop("")).rstrip(" ,;.!"), own)
    is_alone = clauses.pop("alone", None) is not None
    names = {}
    for keyword, clause in clauses.items():
        text = " ".join(clause)
        if not parted(text):
            raise Malformed(f'Give a name after "{keyword}", like "n {keyword} ana".')
        found = [" ".join(parted(text))] if keyword == "as" else parted(text)
        names[keyword] = checked_names(found, commands)
    company = Company(names.get("with", ()), names.get("against", ()))
    if is_alone and company.names:
        raise Malformed('"alone" means with no other people. Leave out either that or the names.')
    return options._replace(
        company=company if is_alone or company.names else None,
        own_name=names["as"][0] if "as" in names else None,
        hints=None if hints is None else (hints[1] or "with").lower() == "with",
    )
