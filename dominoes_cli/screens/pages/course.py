"""The pages of `learn`."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from ...coach.drills import lesson_in
from ...coach.reasons import Reason
from ...coach.signs import Theme
from ...game.events import Events, RoundOver
from ...game.layout import Layout
from ...game.seating import Seating
from ...game.settings import Level, Settings
from ...game.tiles import Tile
from ...game.view import View
from ...game.vocabulary import level_name
from ...words.messages import Text, in_quotes, msg, msg_in, sentences, typed
from ..json_forms import Json, events_json
from ..reply import Scene
from ..style import Rows, Style, padded, seen_length
from ..table import line
from ..table.drawing import drawn
from ..table.layouts import fitted, hand_of, just_played
from ..wording.first_steps import FIRST_STEPS, FirstStep
from ..wording.names import game_name, title
from ..wording.narration import narrated
from ..wording.reasons import Teller, move_name
from ..wording.theme_steps import INTRODUCTIONS, clue
from ..wording.themes import RULES, theme_rule
from .practice import ONCE_MORE, RIGHT, Answer

ENOUGH_RIGHT = 3  # A theme is done at so many right first answers among the last few.
LAST_ANSWERS = 4
GUTTER = 3
CUT_SHORT = msg('The three dots in the line stand for the tiles in the row marked "between".')


class Heading(NamedTuple):
    name: str
    number: int
    total: int

    @property
    def text(self) -> Text:
        return msg(
            "Step {number} of {total}: {name}",
            number=self.number, total=self.total, name=typed(self.name),
        )

    def data(self, *, is_done: bool, text: Text) -> Json:
        return {"step": self.name, "number": self.number, "done": is_done, "text": text}


def _gap(style: Style) -> Rows:
    return [] if style.spoken else [""]


def _on_the_dots(view: View, style: Style) -> Rows:
    """The sign is explained only where it is used."""
    rules, layout = view.table.rules, view.table.layout
    is_cut = drawn(rules, layout, style) != drawn(rules, layout, style, tight=True)
    return style.lines(CUT_SHORT) if is_cut and not style.spoken else []


def _result(seating: Seating, events: Events, layout: Layout, style: Style) -> Rows:
    """What a right move led to, and the line if the round goes on."""
    rows = style.lines(RIGHT) + narrated(seating, events, style)
    if isinstance(events[-1], RoundOver):
        return rows
    return rows + _gap(style) + line.at_a_glance(seating.rules, layout, style)


class FirstStepPage(NamedTuple):
    heading: Heading
    step: FirstStep
    scene: Scene
    layout: Layout  # This is the line after the events.
    is_right: bool | None = None
    events: Events = ()
    is_done: bool = False
    key: str = "learn"

    @property
    def _verdict(self) -> Text:
        if not self.is_right:
            return sentences(msg("Not that one."), self.step.nudge, msg("Try again."))
        return self.step.moral if self.is_done else msg("Now play the tile that fits.")

    def data(self) -> Any:
        if self.is_right is None:
            text = sentences(self.step.teaches, self.step.task)
            return self.heading.data(is_done=False, text=text)
        return {
            **self.heading.data(is_done=self.is_done, text=self._verdict),
            "right": self.is_right, "events": events_json(self.scene.seating, self.events),
        }

    def _hand(self, style: Style) -> Rows:
        return _gap(style) + hand_of(self.scene).rows(style)

    def _table(self, style: Style, room: int) -> Rows:
        scene, table = self.scene, self.scene.view.table
        if self.step.shows_score:
            return fitted(scene, style, room)
        if style.spoken:
            return line.open_ends(table.rules, table.layout, style) + self._hand(style)
        marks = just_played(scene.seating, table, style) if self.step.shows_marks else {}
        return drawn(table.rules, table.layout, style, marks) + self._hand(style)

    def _question(self, style: Style) -> Rows:
        step, gap = self.step, _gap(style)
        above = gap + style.lines(self.heading.text, step.teaches) + gap
        signs = style.lines(step.signs) if step.signs and not style.spoken else []
        below = gap + signs + _on_the_dots(self.scene.view, style) + style.lines(step.task)
        return above + self._table(style, style.height - len(above + below) - 1) + below

    def rows(self, style: Style) -> Rows:
        if self.is_right is None:
            return self._question(style)
        if not self.is_right:
            return style.lines(self._verdict)
        rows = _result(self.scene.seating, self.events, self.layout, style)
        rows += [] if self.is_done else self._hand(style)
        return rows + (_gap(style) + style.lines(self._verdict) if self._verdict else [])


class ThemePage(NamedTuple):
    heading: Heading
    theme: Theme
    view: View
    is_example: bool
    answers: tuple[bool, ...] = ()  # These are the latest first answers, right or not.
    answer: Answer | None = None
    is_counted: bool = True
    events: Events = ()  # These and the layout show what came of an example.
    layout: Layout | None = None
    key: str = "learn"

    @property
    def is_done(self) -> bool:
        return sum(self.answers[-LAST_ANSWERS:]) >= ENOUGH_RIGHT

    @property
    def _lesson(self) -> Reason:
        lesson = lesson_in(self.view, self.theme)
        assert lesson, "Only a lesson is set as a drill."
        return lesson

    @property
    def _is_first_theme(self) -> bool:
        return self.heading.number == len(FIRST_STEPS) + 1

    @property
    def _question(self) -> list[Text]:
        """A theme has several rules, and this gives the one that decides the position."""
        rules, lesson = self.view.table.rules, self._lesson
        seating, fact = Seating(rules, self.view.seat), lesson.edges[0].fact
        rule = msg("The rule of thumb: {rule}", rule=RULES[fact.sign])
        if not self.is_example:
            task = msg('Find the best move. "tiles" shows which tiles are unseen.')
            return [rule, sentences(clue(seating, fact), task)]
        game = msg(
            'This is {game}, which "rules" explains. To answer or follow a tile is to play one '
            'that fits after it. {Tile} may also be written 6-4, and "5s" means fives, on tiles or '
            "at the ends.",
            game=title(rules), tile=Tile(6, 4),
        )
        example = sentences(
            msg("An example:"), Teller(seating, self.view).why(lesson),
            msg("So play {move}.", move=move_name(self.view, lesson.better)),
        )
        return [*[game] * self._is_first_theme, INTRODUCTIONS[self.theme], rule, example]

    @property
    def _progress(self) -> Text:
        if self.answer and self.answer.has_another_try:
            return ONCE_MORE
        if self.is_example:
            drills = msg(
                "Now come drills, which are positions to solve. Get {enough} of your last {last} "
                'right at the first try. "hint" advises you, but then the drill does not count.',
                enough=ENOUGH_RIGHT, last=LAST_ANSWERS,
            )
            chances = msg(
                "After each, you are told your chance to win the whole match. When you are "
                "behind, it is low even after the best move."
            )
            grid = msg(
                'To help you count, type "tiles". It shows a chart with a cell for each tile, in '
                'the row and column of its two numbers. "you" marks yours, and "Unseen" counts '
                "those of each number."
            )
            return sentences(drills, *[chances, grid] if self._is_first_theme else [])
        if self.is_done:
            return msg("This step is done.")
        return sentences(
            "" if self.is_counted else msg("You had help, so this drill does not count."),
            msg(
                "Your latest first tries: {right} right, {wrong} wrong. You need {enough} right "
                "out of {last}.", right=sum(self.answers), wrong=self.answers.count(False),
                enough=ENOUGH_RIGHT, last=LAST_ANSWERS,
            ) if self.answers else "",
        )

    def data(self) -> Any:
        text = self._progress if self.answer else sentences(*self._question)
        found = {
            **self.heading.data(is_done=self.is_done, text=text), "theme": self.theme,
            "example": str(self._lesson.better) if self.is_example else None,
            "answers": self.answers,
        }
        if self.answer:
            found.update(right=self.answer.is_right, answer=self.answer.data())
        return found

    def rows(self, style: Style) -> Rows:
        if self.answer is None:
            return style.lines(self.heading.text, *self._question) + _on_the_dots(self.view, style)
        if self.answer.has_another_try:
            return self.answer.rows(style)
        told = self.answer.rows(style)
        if self.layout is not None:
            told = _result(self.answer.seating, self.events, self.layout, style) + _gap(style)
        return told + (style.lines(self._progress) if self._progress else [])


class RareThemePage(NamedTuple):
    heading: Heading
    theme: Theme
    key: str = "learn"

    @property
    def _text(self) -> Text:
        return sentences(theme_rule(self.theme), msg(
            "That so seldom decides a move in this game that no drill turned up, so this step is "
            'done. "learn" sets the next.'
        ))

    def data(self) -> Any:
        return {**self.heading.data(is_done=True, text=self._text), "theme": self.theme}

    def rows(self, style: Style) -> Rows:
        return style.lines(self.heading.text, self._text)


class LastStepPage(NamedTuple):
    heading: Heading
    settings: Settings
    level: Level
    is_done: bool
    key: str = "learn"

    @property
    def _text(self) -> Text:
        game, level = game_name(self.settings.rules), level_name(self.level)
        if self.is_done:
            return msg(
                'You have won at {game} against the {level} level, so this step is done. "drill" '
                'keeps you in practice, and "learn all" lists the steps.', game=game, level=level,
            )
        alone = typed("alone") if self.settings.is_shared else ""
        return msg(
            "The computer plays at four levels of strength: easy, normal, hard and expert. Win a "
            "match of {game} against {level}. {command} starts one. The match that you already "
            "have open counts too, if it is at that level or above.",
            game=game, level=level, command=in_quotes("n", typed(self.level), alone),
        )

    def data(self) -> Any:
        return {**self.heading.data(is_done=self.is_done, text=self._text), "level": self.level}

    def rows(self, style: Style) -> Rows:
        return style.lines(self.heading.text, self._text)


class StepsPage(NamedTuple):
    names: Sequence[str]
    done: Container[str]
    key: str = "learn"

    def data(self) -> Any:
        return {"steps": [{"name": name, "done": name in self.done} for name in self.names]}

    def _entry(self, number: int, name: str, style: Style) -> str:
        entry = f"{number:{0 if style.spoken else 2}} {style.shown(typed(name))}"
        done = style.aside(msg_in("a step", "done")) if name in self.done else ""
        return entry + style.shown(done)

    def rows(self, style: Style) -> Rows:
        entries = [self._entry(*one, style) for one in enumerate(self.names, 1)]
        foot = style.lines(msg('"learn" sets the next step that is not done, and "learn 3" any.'))
        if style.spoken:
            return [f"{entry}." for entry in entries] + foot
        column = max(map(seen_length, entries)) + GUTTER
        if 2 * column - GUTTER > style.width:
            return entries + foot
        half = (len(entries) + 1) // 2
        pairs = zip(entries[:half], [*entries[half:], ""])
        return [(padded(one, column) + other).rstrip() for one, other in pairs] + foot
