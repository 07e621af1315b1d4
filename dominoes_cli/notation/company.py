"""Who plays, as it is typed after `n` or given in flags."""

import re
from collections.abc import Callable, Sequence

from ..game.company import Company
from ..game.errors import Malformed, quoted
from ..game.named_tables import NamedTable
from ..game.seating import as_typed, composed
from ..game.settings import Options
from ..words.messages import in_quotes, msg, typed
from .names import check_name, parted
from .settings import leading_game, read_wishes, starts_a_setting

KEYWORDS = "with", "against", "as", "alone"
_HINTS = r"(?i)\b(?:(with|without|no)\s+)?hints\b"
# "Against a friend" and "against to 50" name nobody, though An is a name.
_DESCRIPTION = r"(?i)\b{}\s+(?:an?|the|to)\s+(?!(?:and|with|against|as)\b)\w"
_WISHES = {*KEYWORDS, "hints", "hint", "undo", "tutor", "none"}  # These may be meant for `n`.
_REVIEW_WORDS = {"all", "round", "match"}  # These stand beside a name after `review`.


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    """A friend's name never starts a line, so it may be that of a move or a command."""
    whole = tuple(map(composed, names))
    for name in whole:
        check_name(name)
        words = as_typed(name).split()
        if set(words) & (_WISHES | _REVIEW_WORDS) or starts_a_setting(words):
            raise Malformed(
                msg("{name} could be read as a setting. Choose another name.", name=quoted(name))
            )
    return whole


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
                raise Malformed(
                    msg('Say "{word}" once, with commas between the names.', word=typed(bare[at]))
                )
            clauses[bare[at]] = []
            keyword = "" if bare[at] == "alone" else bare[at]
        elif keyword and (is_first_name or bare[at] == "and" or not is_setting(bare[at:])):
            clauses[keyword].append(words[at])
        else:
            keyword, size = "", max(leading_game(bare[at:]), 1)
            clauses[""] += words[at:at + size]
        at += size
    return clauses


def read_new_match(text: str, own: Sequence[NamedTable]) -> Options:
    """What follows `n`, in its own letter case, such as "latin with Ana against Luis, Marta"."""
    hints = re.search(_HINTS, text)
    words = re.sub(",(?=\\S)", ", ", re.sub(_HINTS, " ", text)).split()
    clauses = _clauses(words, lambda rest: starts_a_setting(rest, own))
    options = read_wishes(" ".join(clauses.pop("")).rstrip(" ,;.!"), own)
    is_alone = clauses.pop("alone", None) is not None
    if any(re.search(_DESCRIPTION.format(keyword), text) for keyword in clauses.keys() - {"as"}):
        raise Malformed(msg(
            'Give each person\'s name, with commas between them, like "n against ana, luis". '
            '"n alone" is against the computer.'
        ))
    names = {}
    for keyword, clause in clauses.items():
        text = " ".join(clause)
        if not parted(text):
            raise Malformed(msg(
                'Give a name after "{word}", like {example}.',
                word=typed(keyword), example=in_quotes(typed("n"), typed(keyword), "ana"),
            ))
        found = [" ".join(parted(text))] if keyword == "as" else parted(text)
        names[keyword] = checked_names(found)
    company = Company(names.get("with", ()), names.get("against", ()))
    if is_alone and company.names:
        raise Malformed(
            msg('"alone" means with no other people. Leave out either that or the names.')
        )
    return options._replace(
        company=company if is_alone or company.names else None,
        own_name=names["as"][0] if "as" in names else None,
        hints=None if hints is None else (hints[1] or "with").lower() == "with",
    )
