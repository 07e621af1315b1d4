"""The page of `hint`."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...coach.hints import Advice, Hint
from ...game.layout import Move, Play, twins
from ..json_forms import Json, chance_json, events_json
from ..reply import Reply
from ..style import Rows, Style
from ..table import layouts as table
from ..wording.reasons import best_play, needs_end, why

ROOMY = 70  # Below so many columns, each reason goes under its move.
SHOWN_MOVES = 5  # A person sees so many, unless they ask for all.
ROUGH = "At this table the figures are rough."


class HintPage(NamedTuple):
    advice: Advice
    every_move: bool = True
    by_number: bool = True  # Moves are told as they are typed, by the numbers of the hand.
    key: str = "hint"

    def _why(self, hint: Hint, style: Style) -> str:
        return why(self.advice.view, hint.move, hint.reason, style)

    def _spellings(self, move: Move) -> Iterable[Move]:
        """Every end that gives the same game, so that a hint covers all of `legal`."""
        table = self.advice.view.table
        return twins(table.rules, table.layout, move) if isinstance(move, Play) else [move]

    def _row_json(self, hint: Hint, move: Move) -> Json:
        view, hints, _, line, is_rough = self.advice
        row = {
            "move": str(move), "win": chance_json(hint.win), "points": round(hint.points, 1) + 0.0,
            "why": self._why(hint, Style()), "close": hint.close,
            "themes": hint.reason.themes if hint.reason else [],
        }
        if line and hint is hints[0] and isinstance(move, Play):
            row["line"] = events_json(view.table.rules, line)
        if is_rough:
            row["rough"] = True
        return row

    def data(self) -> Any:
        hints = self.advice.hints
        return [self._row_json(hint, move) for hint in hints for move in self._spellings(hint.move)]

    def _typed(self, play: Play) -> str:
        view = self.advice.view
        which = view.hand.index(play.tile) + 1 if self.by_number else "{}{}".format(*play.tile)
        return f"{which} {play.end}" if needs_end(view, play) else str(which)

    def _row(self, hint: Hint, play: Play, style: Style) -> Rows:
        tile, reason = style.tile(play.tile), self._why(hint, style)
        win, points = style.chance(hint.win), style.signed(hint.points)
        if style.spoken:
            name = f"Tile {self._typed(play)}, {tile}" if self.by_number else style.move(play)
            return [f"{name}, {win}, {points} points.", f"Why: {reason}."]
        start = f"{self._typed(play):9}{tile:6}{win:>4}{points:>8}  "
        if style.width < ROOMY:
            return [start.rstrip(), *style.wrapped(reason, "  ", "  ")]
        return style.wrapped(reason, start, " " * len(start))

    def _foot(self, left_out: int, style: Style) -> list[str]:
        view, hints, by_points, _, is_rough = self.advice
        close, told = [*(hint.close for hint in hints), False].index(False), []
        if left_out:
            told.append(f'"hint all" lists {left_out} more.')
        if close > 1:
            told.append(f"The first {close} moves are too close to call.")
        if by_points and len(hints) > 1:
            told.append("The match is nearly decided, so points count too.")
        if not style.spoken:
            theirs = "theirs" if view.table.rules.sides == 2 else "the best of the others'"
            told.append(f"Win is for the match; Points is for this round, yours less {theirs}.")
        return [*told, ROUGH] if is_rough else told

    def rows(self, style: Style) -> Rows:
        view, hints, _, line, _ = self.advice
        rows = [f"{'Move':9}{'Tile':6}{'Win':>4}{'Points':>8}  Why"]
        if style.spoken:
            rows = ["Best first, with your chance in the match and your points in this round."]
        shown = hints if self.every_move or len(hints) == SHOWN_MOVES + 1 else hints[:SHOWN_MOVES]
        for hint in shown:
            if not isinstance(hint.move, Play):
                chance = f"Your chance of winning the match is {style.chance(hint.win)}."
                only = f"You can only {hint.move}: {self._why(hint, style)}."
                return style.paragraph(only, chance)
            rows += self._row(hint, hint.move, style)
        if len(line) > 1:
            rows += style.lines(best_play(view, line, style))
        return rows + style.paragraph(*self._foot(len(hints) - len(shown), style))


class FileHintPage(NamedTuple):
    """A hint for a file comes with the position, so that a misreading cannot pass unseen."""

    position: Reply
    hint: HintPage
    key: str = "hint"

    def data(self) -> Any:
        return self.hint.data()

    def rows(self, style: Style) -> Rows:
        shown = next(table.layouts(self.position, style))
        return [*shown, *style.lines(""), *self.hint.rows(style)]
