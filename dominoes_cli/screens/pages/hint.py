"""The pages of `hint` and `hint all`."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...coach.hints import Advice, Hint
from ...coach.reasons import Edge
from ...coach.signs import Fact, Sign
from ...game.events import Passed
from ...game.layout import Move, Play, twins
from ...game.vocabulary import chance, end_name
from ...words.messages import Text, all_of, commas, msg, msg_in, sentences, spaced
from ..json_forms import Json, chance_json, events_json
from ..reply import Scene
from ..style import Rows, Style, padded, seen_length
from ..table import layouts as table
from ..wording.endings import best_play, result, shut_out, solved
from ..wording.reasons import GUESS, Teller, move_name, needs_end, only_move

ROOMY = 70  # Below so many columns, each reason goes under its move.
INDENT = "  "
GAP = "   "
# These go by what the others may hold, which is no reason once every tile is known.
GUESSES = Sign.THEIR_NUMBER, Sign.PARTNERS_NUMBER
SHORT_LINE = 6  # Where no rule explains a solved ending, best play of so many moves is told.


def as_typed(scene: Scene, play: Play) -> Text:
    view = scene.view
    which = "{}{}".format(*play.tile) if scene.takes_entries else view.hand.index(play.tile) + 1
    return spaced(which, end_name(play.end) if needs_end(view, play) else "")


def as_named(scene: Scene, move: Move, style: Style) -> Text:
    """A move with its number in the hand, where the hand has numbers."""
    name = move_name(scene.view, move)
    if scene.takes_entries or not isinstance(move, Play):
        return name
    number = scene.view.hand.index(move.tile) + 1
    if style.spoken:
        return msg_in("move", "tile {number}, {move}", number=number, move=name)
    return commas([number, name])


def heading(text: Text, hint: Hint, style: Style, *, is_first: bool = True) -> Rows:
    """A move and its chance. The first on a page says what that is the chance of."""
    win = chance(hint.win)
    if style.spoken:
        return style.lines(sentences(text, msg("{chance} to win the match.", chance=win)))
    label = style.shown(msg("{chance} to win the match", chance=win) if is_first else spaced(win))
    return style.flowed([*style.lines(text), label], GAP, hang=INDENT)


def beside_the_best(scene: Scene, hint: Hint, style: Style) -> Rows:
    name = as_named(scene, hint.move, style)
    if hint.close:
        return heading(msg("About as good: {move}.", move=name), hint, style, is_first=False)
    return heading(msg("Not as good: {move}.", move=name), hint, style, is_first=False)


def under_a_move(style: Style, *texts: Text) -> Rows:
    return [row for text in texts if text for row in style.wrapped(text, INDENT, INDENT)]


def _sure_reason(advice: Advice) -> Edge | None:
    """The rule of thumb that is worth telling beside the best move's solved ending."""
    reason = advice.hints[0].reason
    told = reason.told if reason else None
    return told if told and told.fact.sign not in GUESSES else None


def _is_level_with_rival(advice: Advice, hint: Hint) -> bool:
    other = advice.rival if hint is advice.hints[0] else hint
    return bool(other and other.close)


def _why(scene: Scene, advice: Advice, hint: Hint) -> Text:
    view, reason, is_best = advice.view, hint.reason, hint is advice.hints[0]
    if reason is None:
        return only_move(view, hint.move)
    if advice.is_guess:
        return msg("Its chance is only a guess.")
    if _is_level_with_rival(advice, hint):
        other = reason.worse if is_best else reason.better
        return msg("It is about as good as {move}.", move=move_name(view, other))
    if not is_best:
        return Teller(scene.seating, view).why_not(reason)
    if advice.line and not _sure_reason(advice):
        return solved(scene.seating, advice)
    return Teller(scene.seating, view).why(reason)


def _spellings(advice: Advice, move: Move) -> Iterable[Move]:
    """Every end that gives the same game, so that a hint covers all of `legal`."""
    table = advice.view.table
    return twins(table.rules, table.layout, move) if isinstance(move, Play) else [move]


def fact_json(teller: Teller, fact: Fact, play: Move) -> Json:
    return {
        "theme": fact.theme, "worth": round(fact.worth, 2) + 0.0, "numbers": fact.numbers,
        "tiles": fact.tiles, "text": teller.fact(fact, play),
    }


def row_json(scene: Scene, advice: Advice, hint: Hint) -> Json:
    teller = Teller(scene.seating, advice.view)
    told = hint.reason and not _is_level_with_rival(advice, hint) and hint.reason.told
    row = {
        "move": str(hint.move), "win": chance_json(hint.win), "points": round(hint.points, 1) + 0.0,
        "why": _why(scene, advice, hint), "close": hint.close,
        "themes": [told.fact.theme] if told and told.play == hint.move else [],
        "facts": [fact_json(teller, fact, hint.move) for fact in hint.facts],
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
    """What to play, and why that and not the move that is most likely to be chosen."""

    scene: Scene
    advice: Advice
    key: str = "hint"

    def data(self) -> Any:
        return _hint_json(self.scene, self.advice)

    def _advised(self, style: Style) -> Text:
        move = self.advice.hints[0].move
        if isinstance(move, Play):
            return msg("Play {move}.", move=as_named(self.scene, move, style))
        return msg("Pass.") if move == "pass" else msg("Draw.")

    def _reason(self) -> Text:
        best, teller = self.advice.hints[0], Teller(self.scene.seating, self.advice.view)
        passed_up = teller.points_passed_up(best.reason) if best.reason else ""
        return sentences(_why(self.scene, self.advice, best), passed_up)

    def _solved(self) -> tuple[list[Text], list[Text]]:
        (scene, advice, _), rival = self, self.advice.rival
        ending = solved(scene.seating, advice)
        if rival is None:
            return [self._reason(), ending], []
        otherwise = result(scene.seating, rival)
        if rival.close:
            return [ending], [otherwise]
        if otherwise == result(scene.seating, advice.hints[0]):
            otherwise = ""
        if told := _sure_reason(advice):
            # A block's reason has said how the round ends.
            rest = result(scene.seating, advice.hints[0]) if told.fact.theme == "closes" else ending
            return [self._reason(), rest], [otherwise]
        is_short = sum([type(one) is not Passed for one in advice.line]) <= SHORT_LINE
        line = best_play(scene.seating, advice.line) if is_short else ""
        return [ending, sentences(shut_out(scene.seating, advice), line)], [otherwise]

    def _remarks(self) -> tuple[list[Text], list[Text]]:
        """What stands under the best move, and what under its rival."""
        scene, advice, _ = self
        best, rival, teller = advice.hints[0], advice.rival, Teller(scene.seating, advice.view)
        if advice.line[1:] or advice.line and rival:
            return self._solved()
        if rival and rival.close and best.reason:
            return [], teller.trade_off(best.reason)
        told = best.reason and (best.reason.told or best.reason.heaviest_for(best.reason.better))
        # These change the whole round, so they are told even where they are not the reason.
        turning = [
            teller.fact(fact, best.move) for fact in best.facts
            if fact.theme in ("closes", "takes-stock") and not (told and told.fact == fact)
        ]
        return [self._reason(), *turning], []

    def rows(self, style: Style) -> Rows:
        scene, advice, _ = self
        rows = heading(self._advised(style), advice.hints[0], style)
        if advice.is_guess:
            return rows + under_a_move(style, GUESS)
        for_best, for_rival = self._remarks()
        rows += under_a_move(style, *for_best)
        if advice.rival:
            rows += beside_the_best(scene, advice.rival, style) + under_a_move(style, *for_rival)
        if others := [move_name(advice.view, hint.move) for hint in advice.also_good]:
            rows += style.lines(msg("Also good: {moves}.", moves=all_of(others)))
        return rows


class EveryMovePage(NamedTuple):
    scene: Scene
    advice: Advice
    key: str = "hint"

    def data(self) -> Any:
        return _hint_json(self.scene, self.advice)

    def _spoken(self, style: Style) -> Rows:
        told: list[Text] = [
            msg("Best first, with your chance in the match and your points in this round.")
        ]
        for hint in self.advice.hints:
            figures = msg(
                "{Move}, {chance}, {points} points.", move=as_named(self.scene, hint.move, style),
                chance=chance(hint.win), points=style.signed(hint.points),
            )
            told += [figures, _why(self.scene, self.advice, hint)]
        return style.lines(*told)

    def _table(self, plays: list[Play], style: Style) -> Rows:
        titles: list[Text] = [
            msg_in("column", "Move"), msg_in("column", "Tile"),
            # Translators: The chance of winning the match.
            msg_in("column", "Match"), msg_in("column", "Points"),
        ]
        cells = [list(map(style.shown, titles))] + [
            [
                style.shown(as_typed(self.scene, play)), style.tile(play.tile),
                style.chance(hint.win), style.signed(hint.points),
            ] for hint, play in zip(self.advice.hints, plays)
        ]
        move, tile, win, points = (max(map(seen_length, column)) + 2 for column in zip(*cells))
        title, *starts = [
            f"{padded(a, move)}{padded(b, tile - 2)}{c:>{win}}{d:>{points}}  "
            for a, b, c, d in cells
        ]
        is_roomy = style.width >= ROOMY
        rows = [title + style.shown(msg_in("column", "Why")) if is_roomy else title.rstrip()]
        for hint, start in zip(self.advice.hints, starts):
            why = _why(self.scene, self.advice, hint)
            if is_roomy:
                rows += style.wrapped(why, start, " " * len(start))
            else:
                rows += [start.rstrip(), *under_a_move(style, why)]
        return rows

    def rows(self, style: Style) -> Rows:
        scene, advice, _ = self
        plays = [hint.move for hint in advice.hints if isinstance(hint.move, Play)]
        if not plays:
            return HintPage(scene, advice).rows(style)
        rows = self._spoken(style) if style.spoken else self._table(plays, style)
        if len(advice.line) > 1:
            ending = solved(scene.seating, advice)
            news = "" if ending == _why(scene, advice, advice.hints[0]) else ending
            rows += style.paragraph(best_play(scene.seating, advice.line), news)
        if advice.is_guess:
            rows += style.lines(GUESS)
        if advice.by_points and len(plays) > 1:
            rows += style.lines(msg("The match is nearly decided, so points count too."))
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
