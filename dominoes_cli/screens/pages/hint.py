"""The pages of `hint` and `hint all`."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ...coach.hints import Advice, Hint
from ...coach.reasons import Edge, closing
from ...game.errors import listed
from ...game.layout import Move, Play, twins
from ..json_forms import Json, chance_json, events_json
from ..reply import Scene
from ..style import Rows, Style
from ..table import layouts as table
from ..wording.facts import fact_json
from ..wording.reasons import Teller, as_contrary, needs_end, themes_told

ROOMY = 70  # Below so many columns, each reason goes under its move.
MOST_ROWS = 6
INDENT = "  "


def as_typed(scene: Scene, play: Play) -> str:
    view = scene.view
    which = "{}{}".format(*play.tile) if scene.takes_entries else view.hand.index(play.tile) + 1
    return f"{which} {play.end}" if needs_end(view, play) else str(which)


def as_named(scene: Scene, move: Move, style: Style) -> str:
    """A move with its number in the hand, where the hand has numbers."""
    name = Teller(scene.seating, scene.view, style).name(move)
    if scene.takes_entries or not isinstance(move, Play):
        return name
    return f"{'tile ' if style.spoken else ''}{scene.view.hand.index(move.tile) + 1}, {name}"


def _why(scene: Scene, advice: Advice, hint: Hint, style: Style) -> str:
    teller = Teller(scene.seating, advice.view, style)
    if hint.reason is None or not isinstance(hint.move, Play):
        return teller.only(hint.move)
    is_close = advice.hints[1].close if hint is advice.hints[0] else hint.close
    return teller.why(hint.move, hint.reason, is_close=is_close)


def _spellings(advice: Advice, move: Move) -> Iterable[Move]:
    """Every end that gives the same game, so that a hint covers all of `legal`."""
    table = advice.view.table
    return twins(table.rules, table.layout, move) if isinstance(move, Play) else [move]


def row_json(scene: Scene, advice: Advice, hint: Hint) -> Json:
    view = advice.view
    edges = hint.reason.told() if hint.reason else []
    row = {
        "move": str(hint.move), "win": chance_json(hint.win), "points": round(hint.points, 1) + 0.0,
        "why": _why(scene, advice, hint, Style()), "close": hint.close,
        "themes": themes_told(view, hint.move, edges) if isinstance(hint.move, Play) else [],
        "facts": [fact_json(scene.seating, view, fact) for fact in hint.facts],
    }
    if advice.line and hint is advice.hints[0] and isinstance(hint.move, Play):
        row["line"] = events_json(scene.seating, advice.line)
    return row


def _hint_json(scene: Scene, advice: Advice) -> list[Json]:
    return [
        {**row_json(scene, advice, hint), "move": str(move)}
        for hint in advice.hints for move in _spellings(advice, hint.move)
    ]


class HintPage(NamedTuple):
    """What to play and why, and the first move that is clearly worse."""

    scene: Scene
    advice: Advice
    key: str = "hint"

    def data(self) -> Any:
        return _hint_json(self.scene, self.advice)

    def _teller(self, style: Style) -> Teller:
        return Teller(self.scene.seating, self.advice.view, style)

    def _heading(self, text: str, hint: Hint, style: Style) -> Rows:
        win = style.chance(hint.win)
        return style.lines(f"{text} Win {win}." if style.spoken else f"{text}   Win {win}")

    def _about(self, hint: Hint, edges: list[Edge], style: Style, subject: str = "it") -> Rows:
        if not isinstance(hint.move, Play):
            return []
        teller = self._teller(style)
        told = teller.about(hint.move, edges, is_better=hint.close)
        text = f"{subject} {told}"
        if teller.is_contrary(hint.move, edges, is_better=hint.close):
            text = as_contrary(subject, told, is_better=hint.close)
        return style.wrapped(f"{text[0].upper()}{text[1:]}.", INDENT, INDENT) if told else []

    def _what_to_play(self, edges: list[Edge], style: Style) -> Rows:
        best, *alike = [hint for hint in self.advice.hints if hint.close]
        name = as_named(self.scene, best.move, style)
        if not alike:
            return self._heading(f"Play {name}.", best, style) + self._about(best, edges, style)
        typed = [
            as_named(self.scene, hint.move, style) if style.spoken
            else as_typed(self.scene, hint.move)
            for hint in (best, *alike) if isinstance(hint.move, Play)
        ]
        shown = listed(typed, "or") if len(typed) <= 3 else f"{typed[0]}, or {len(alike)} others"
        rows = self._heading(f"Play {shown}: they are about as good.", best, style)
        return rows + self._about(best, edges, style, self._teller(style).name(best.move))

    def _other_closers(self, shown: Iterable[Hint | None], style: Style) -> Rows:
        teller = self._teller(style)
        for hint in self.advice.hints:
            if (
                hint not in shown
                and isinstance(hint.move, Play)
                and closing(teller.view, hint.move)
            ):
                told = teller.about(hint.move, (), is_better=True)
                return style.lines(f"{as_named(self.scene, hint.move, style)} {told}.")
        return []

    def _versions(self, style: Style) -> Iterator[Rows]:
        """Ways to put it, each shorter than the one before."""
        _, hints, _, line = self.advice
        teller = self._teller(style)
        worse = next((hint for hint in hints if not hint.close), None)
        reason = worse.reason if worse else None
        edges = reason.told() if reason else []
        if worse is None and hints[0].reason:
            edges = [edge for edge in hints[0].reason.pros if edge.play == hints[0].move][:1]
        solved = style.lines(teller.best_play(line)) if len(line) > 1 else []
        is_exception = reason and reason.is_exception
        note = (
            style.lines(f"This is {teller.exception(reason)}.") if reason and is_exception else []
        )
        for count in range(len(edges), -1, -1):
            rows = self._what_to_play(edges[:count], style)
            if worse:
                start = "Not" if hints[1].close else "Next best:"
                name = as_named(self.scene, worse.move, style)
                rows += self._heading(f"{start} {name}.", worse, style)
                rows += self._about(worse, edges[:count], style)
            rows += self._other_closers([hints[0], worse], style)
            yield rows + note + solved
            yield rows + note

    def rows(self, style: Style) -> Rows:
        best, *others = self.advice.hints
        if not others:
            name = as_named(self.scene, best.move, style)
            why = self._teller(style).only(best.move)
            do = f"Play {name}" if isinstance(best.move, Play) else name.capitalize()
            return self._heading(f"{do}: {why}.", best, style)
        # A narrow screen wraps more, and must not lose the reasons for that.
        roomy = list(self._versions(style._replace(width=Style().width)))
        fitting = [at for at, rows in enumerate(roomy) if len(rows) <= MOST_ROWS]
        return list(self._versions(style))[fitting[0] if fitting else -1]


class EveryMovePage(NamedTuple):
    scene: Scene
    advice: Advice
    key: str = "hint"

    def data(self) -> Any:
        return _hint_json(self.scene, self.advice)

    def _row(self, hint: Hint, play: Play, style: Style) -> Rows:
        reason = _why(self.scene, self.advice, hint, style)
        win = style.chance(hint.win)
        points = style.signed(hint.points)
        if style.spoken:
            name = as_named(self.scene, play, style).capitalize()
            return [f"{name}, {win}, {points} points.", f"Why: {reason}."]
        start = f"{as_typed(self.scene, play):9}{style.tile(play.tile):6}{win:>4}{points:>8}  "
        if style.width < ROOMY:
            return [start.rstrip(), *style.wrapped(reason, INDENT, INDENT)]
        return style.wrapped(reason, start, " " * len(start))

    def rows(self, style: Style) -> Rows:
        view, hints, by_points, line = self.advice
        rows = [f"{'Move':9}{'Tile':6}{'Win':>4}{'Points':>8}  Why"]
        if style.spoken:
            rows = ["Best first, with your chance in the match and your points in this round."]
        for hint in hints:
            if not isinstance(hint.move, Play):
                return HintPage(self.scene, self.advice).rows(style)
            rows += self._row(hint, hint.move, style)
        if len(line) > 1:
            rows += style.lines(Teller(self.scene.seating, view, style).best_play(line))
        if by_points and len(hints) > 1:
            rows += style.lines("The match is nearly decided, so points count too.")
        return rows


class FileHintPage(NamedTuple):
    """A hint for a file comes with the position, so that a misreading cannot pass unseen."""

    hint: HintPage
    key: str = "hint"

    def data(self) -> Any:
        return self.hint.data()

    def rows(self, style: Style) -> Rows:
        shown = next(table.layouts(self.hint.scene, style))
        return [*shown, *style.lines(""), *self.hint.rows(style)]
