"""The page of `matches`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...game.named_tables import name_for
from ...game.seating import capitalised
from ...game.settings import OWNER, Settings
from ...game.vocabulary import level_name
from ...storage.saved import Label
from ...storage.shelf import Saved
from ...words.messages import Text, all_of, commas, msg, msg_in, plural, spaced, typed
from ..json_forms import Json, by_side, rules_json
from ..style import Rows, Style
from ..wording.names import score_text


def _names(settings: Settings) -> Json:
    names = zip(settings.rules.seat_names, settings.people)
    return {"names": {key: name for key, name in names if name}} if settings.is_shared else {}


def _progress(label: Label) -> list[Text]:
    score = score_text(label.scores)
    if label.over and label.scores[0] == max(label.scores):
        return [msg("won {score}", score=score)]
    if label.over:
        return [msg("lost {score}", score=score)]
    steps = plural("{count} move", "{count} moves", label.steps)
    if label.followed:
        steps = plural("{count} entry", "{count} entries", label.steps)
    return [msg_in("in the list of matches", "round {number}", number=label.round), score, steps]


def described(label: Label, *more: Text) -> Text:
    parts = _progress(label)
    if label.practice and not label.followed:
        parts.append(msg_in("in the list of matches", "practice"))
    if label.hosted:
        parts.append(msg_in("in the list of matches", "hosted"))
    against: Text = level_name(label.level)
    if label.followed:
        against = msg_in("in the list of matches", "followed")
    if label.people[OWNER]:
        against = all_of(map(capitalised, filter(None, label.people)))
    known = name_for(label.mode, None)
    mode, *house = [known] if known else label.mode.split()
    return msg(
        "{game} to {target}, {against}: {state}", game=spaced(typed(mode), *house),
        target=label.target, against=against, state=commas([*parts, *more]),
    )


class MatchesPage(NamedTuple):
    entries: Sequence[Saved]
    open_name: str
    has_more: bool
    key: str = "matches"

    def data(self) -> Any:
        return [
            {"number": number, "mode": settings.rules.mode, "level": label.level,
             "target": label.target, "round": label.round, "scores": by_side(label.scores),
             "over": label.over, "practice": label.practice, "followed": label.followed,
             "hosted": label.hosted, "rules": rules_json(settings.rules), **_names(settings)}
            for number, (_, label, _) in enumerate(self.entries, 1) if (settings := label.settings)
        ]

    def _text(self, saved: Saved, style: Style) -> str:
        is_forked = sum(other.label.id == saved.label.id for other in self.entries) > 1
        more = [msg_in("in the list of matches", "played two ways")] if is_forked else []
        is_open = saved.name == self.open_name
        aside = style.aside(msg_in("in the list of matches", "open now")) if is_open else ""
        return style.said(described(saved.label, *more)) + aside

    def rows(self, style: Style) -> Rows:
        rows = []
        for number, saved in enumerate(self.entries, 1):
            rows += style.wrapped(self._text(saved, style), f"{number:2}: ", "    ")
        told = [msg('"matches all" lists the older ones.')] if self.has_more else []
        if len(self.entries) > 1:
            told.append(msg(
                '"resume 2" opens number 2, "review match 2" reviews it, "forget 2" deletes it.'
            ))
        return rows + (style.paragraph(*told) if told else [])
