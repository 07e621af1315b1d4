"""The page of `matches`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...game.errors import listed
from ...game.seating import capitalised
from ...game.settings import OWNER, Settings
from ...storage.saved import Label
from ...storage.shelf import Saved
from ..json_forms import Json, by_side, rules_json
from ..style import Rows, Style, counted
from ..wording.names import score_text


def _names(settings: Settings) -> Json:
    names = zip(settings.rules.seat_names, settings.people)
    return {"names": {key: name for key, name in names if name}} if settings.is_shared else {}


def described(label: Label) -> str:
    if label.over:
        result = "won" if label.scores[0] == max(label.scores) else "lost"
        parts = [f"{result} {score_text(label.scores)}"]
    else:
        steps = counted(label.steps, *("entry", "entries") if label.followed else ("move",))
        parts = [f"round {label.round}", str(score_text(label.scores)), steps]
    if label.practice and not label.followed:
        parts.append("practice")
    against: str = "followed" if label.followed else label.level
    if label.people[OWNER]:
        against = listed(map(capitalised, filter(None, label.people)))
    return f"{label.mode} to {label.target}, {against}: {', '.join(parts)}"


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
             "rules": rules_json(settings.rules), **_names(settings)}
            for number, (_, label, _) in enumerate(self.entries, 1) if (settings := label.settings)
        ]

    def _text(self, saved: Saved, style: Style) -> str:
        text = described(saved.label)
        if sum(other.label.id == saved.label.id for other in self.entries) > 1:
            text += ", played two ways"
        return text + (style.aside("open now") if saved.name == self.open_name else "")

    def rows(self, style: Style) -> Rows:
        rows = []
        for number, saved in enumerate(self.entries, 1):
            rows += style.wrapped(self._text(saved, style), f"{number:2}: ", "    ")
        told = ['"matches all" lists the older ones.'] if self.has_more else []
        if len(self.entries) > 1:
            told.append(
                '"resume 2" opens number 2, "review match 2" reviews it, "forget 2" deletes it.'
            )
        return rows + (style.paragraph(*told) if told else [])
