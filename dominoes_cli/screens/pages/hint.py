"""The pages of `hint` and `hint all`."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...coach.hints import Advice, Hint
from ...game.errors import listed
from ...game.layout import Move, Play, twins
from ..json_forms import Json, chance_json, events_json
from ..reply import Scene
from ..style import Rows, Style
from ..table import layouts as table
from ..wording.facts import fact_json, fact_text, sentence
from ..wording.reasons import GUESS, Teller, needs_end

ROOMY = 70  # Below so many columns, each reason goes under its move.
INDENT = "  "
# These rules go by what the others may hold, which is no reason once every tile is known.
GUESSING_THEMES = "blocks", "partners-number"
SHORT_LINE = 6  # Where no rule explains a solved ending, best play of so many moves is told.
LONGEST_NAMES = 42  # A near tie names a third move only if that keeps it to one line.


def as_typed(scene: Scene, play: Play) -> str:
    view = scene.view
    which = "{}{}".format(*play.tile) if scene.takes_entries else view.hand.index(play.tile) + 1
    return f"{which} {play.end}" if needs_end(view, play) else str(which)


def as_named(scene: Scene, move: Move, style: Style, *, is_brief: bool = False) -> str:
    """A move with its number in the hand, where the hand has numbers."""
    teller = Teller(scene.seating, scene.view, style)
    name = teller.name(move) if is_brief else teller.full_name(move)
    if scene.takes_entries or not isinstance(move, Play):
        return name
    return f"{'tile ' if style.spoken else ''}{scene.view.hand.index(move.tile) + 1}, {name}"


def _why(scene: Scene, advice: Advice, hint: Hint, style: Style) -> str:
    teller = Teller(scene.seating, advice.view, style)
    reason = hint.reason
    if reason is None:
        return sentence(teller.only(hint.move))
    if advice.is_guess:
        return "Its chance is only a guess."
    if hint.close and advice.is_near_tie:
        rival = next(one for one in advice.hints if one.close and one is not hint)
        return f"It is about as good as {teller.full_name(rival.move)}."
    told = reason.told
    is_sure = told and told.play == hint.move and told.fact.theme not in GUESSING_THEMES
    if hint is advice.hints[0] and advice.line and not is_sure:
        return teller.solved(advice)
    return teller.why(reason, hint.move)


def ending_rows(scene: Scene, advice: Advice, style: Style) -> Rows:
    """All that is known of the ending, for the pages that have room for it."""
    teller = Teller(scene.seating, advice.view, style)
    if len(advice.line) > 1:
        return style.lines(teller.solved(advice), teller.best_play(advice.line))
    return style.lines(GUESS) if advice.is_guess else []


def _spellings(advice: Advice, move: Move) -> Iterable[Move]:
    """Every end that gives the same game, so that a hint covers all of `legal`."""
    table = advice.view.table
    return twins(table.rules, table.layout, move) if isinstance(move, Play) else [move]


def row_json(scene: Scene, advice: Advice, hint: Hint) -> Json:
    view = advice.view
    told = hint.reason and not (hint.close and advice.is_near_tie) and hint.reason.told
    row = {
        "move": str(hint.move), "win": chance_json(hint.win), "points": round(hint.points, 1) + 0.0,
        "why": _why(scene, advice, hint, Style()), "close": hint.close,
        "themes": [told.fact.theme] if told and told.play == hint.move else [],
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
    """What to play and why, and the next best move."""

    scene: Scene
    advice: Advice
    key: str = "hint"

    def data(self) -> Any:
        return _hint_json(self.scene, self.advice)

    def _heading(self, text: str, hint: Hint, style: Style) -> Rows:
        win = style.chance(hint.win)
        return style.lines(f"{text} Win {win}." if style.spoken else f"{text}   Win {win}")

    def _near_tie(self, style: Style) -> str:
        def names(hints: list[Hint], style: Style) -> str:
            named = [as_named(self.scene, hint.move, style, is_brief=True) for hint in hints]
            return listed(named, "or") if self.scene.takes_entries else ", or ".join(named)

        alike = [hint for hint in self.advice.hints if hint.close][:3]
        count = 3 if len(names(alike, Style())) <= LONGEST_NAMES else 2
        return f"Play {names(alike[:count], style)}: there is little in it."

    def _remarks(self, style: Style) -> list[str]:
        scene, advice, _ = self
        best, teller = advice.hints[0], Teller(scene.seating, advice.view, style)
        if advice.is_guess:
            return [GUESS]
        is_clear = best.reason and not advice.is_near_tie
        told = [_why(scene, advice, best, style)] if is_clear else []
        if len(advice.line) > 1:
            told.append(teller.solved(advice))
            if is_clear and len(set(told)) == 1:
                is_short = len(advice.line) <= SHORT_LINE
                told += teller.otherwise(advice) or [teller.best_play(advice.line)] * is_short
        elif not advice.is_near_tie:
            told += teller.points_passed_up(best.reason) if best.reason else []
            # These change the whole round, so they are told even where they are not the reason.
            told += [
                sentence(fact_text(scene.seating, advice.view, fact, style))
                for fact in best.facts if fact.theme in ("closes", "takes-stock")
            ]
        return list(dict.fromkeys(told))

    def rows(self, style: Style) -> Rows:
        scene, advice, _ = self
        best, *others = advice.hints
        name = as_named(scene, best.move, style)
        do = f"Play {name}" if isinstance(best.move, Play) else name.capitalize()
        if not others:
            do += f": {Teller(scene.seating, advice.view, style).only(best.move)}"
        rows = self._heading(self._near_tie(style) if advice.is_near_tie else f"{do}.", best, style)
        for remark in self._remarks(style):
            rows += style.wrapped(remark, INDENT, INDENT)
        if others and not (advice.is_near_tie or advice.is_guess):
            name = as_named(scene, others[0].move, style)
            rows += self._heading(f"Next best: {name}.", others[0], style)
        return rows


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
            return [f"{name}, {win}, {points} points.", reason]
        start = f"{as_typed(self.scene, play):9}{style.tile(play.tile):6}{win:>4}{points:>8}  "
        if style.width < ROOMY:
            return [start.rstrip(), *style.wrapped(reason, INDENT, INDENT)]
        return style.wrapped(reason, start, " " * len(start))

    def rows(self, style: Style) -> Rows:
        hints = self.advice.hints
        rows = [f"{'Move':9}{'Tile':6}{'Win':>4}{'Points':>8}  Why"]
        if style.spoken:
            rows = ["Best first, with your chance in the match and your points in this round."]
        for hint in hints:
            if not isinstance(hint.move, Play):
                return HintPage(self.scene, self.advice).rows(style)
            rows += self._row(hint, hint.move, style)
        rows += ending_rows(self.scene, self.advice, style)
        if self.advice.by_points and len(hints) > 1:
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
