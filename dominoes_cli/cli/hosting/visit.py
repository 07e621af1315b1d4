"""One person's stay on one link: the screens that they are owed, in their own kind of output."""

import json

from ...game.errors import Illegal, Refusal
from ...screens import prompts
from ...screens.json_forms import reply_json
from ...screens.reply import Remark, Reply, Scene
from ...screens.style import Rows, Style, usable_width
from ...screens.text import joined, reply_text
from ...screens.wording import hosting as words, notes
from ...words.messages import Text
from ..commands.evaluate import run_line
from ..commands.index import names_offered
from ..prompt.loop import evaluate
from ..ratings.jobs import Job, thinker
from ..sitting.session import Session
from .seated import Seated
from .table import Presence
from .wire import Hello, Line, Screen

LIVE_PROMPT = "> "  # A prompt cannot change while a line is typed, so a row above it says the rest.


class Visit:
    """Its methods are called with the table's lock held."""

    def __init__(self, session: Session, seated: Seated, hello: Hello, first: Reply | None) -> None:
        self._session = session
        self._seated = seated
        self._table, self._chair = seated.table, seated.chair
        self._hello = hello
        self._size = hello.width, hello.height
        self._is_return = self._chair.presence is not Presence.AWAITED
        self._introduced = ""  # This is the id of the match that the person knows of.
        self._last_status: Rows = []
        self._was_own_turn = True
        self._table.come(self._chair, is_live=hello.is_live)
        first = evaluate(session, "quick on") if hello.quick else first
        self._owed: Reply | None = (first or session.reply())._replace(opening=True)

    @property
    def is_answered(self) -> bool:
        return self._owed is None

    def take(self, line: Line) -> bool:
        """Returns False for `quit`."""
        self._size = line.width, line.height
        self._chair.unconfirmed = self._chair.untold.copy()
        try:
            answer = run_line(self._session, line.text, enter_moves=self._hello.is_live)
            self._owed = self._done(answer) if isinstance(answer, Job) else answer
        except Refusal as refusal:
            self._owed = self._session.reply(error=refusal)
        return self._owed is not None or self._is_unseated

    @property
    def _is_unseated(self) -> bool:
        return self._table.is_closed or self._chair.presence is Presence.REPLACED

    def _done(self, job: Job) -> Reply | None:
        """While the coach thinks for one person, the table is free for the others."""
        progress = self._session.progress
        self._table.lock.release()
        try:
            with progress.waiting():
                found = job.work(thinker(progress.count))
        finally:
            self._table.lock.acquire()
        if self._is_unseated:
            return None
        if job.turn not in (None, self._session.scene.view):
            raise Illegal(words.MOVED_ON)
        return job.then(found)

    def screen_due(self) -> Screen | None:
        """A script is answered when it is its turn, as it would be against the computer."""
        scene = self._session.scene
        if not self._hello.is_live:
            return self._screen() if self._owed and (scene.is_own_turn or scene.is_over) else None
        has_news = self._chair.untold or self._seated.has_news
        return self._screen() if self._owed or has_news else None

    @property
    def _style(self) -> Style:
        columns, rows = self._size
        return Style(usable_width(columns), self._hello.spoken, self._hello.colour, rows, "utf-8")

    def _introduction(self) -> tuple[Text, ...]:
        game = self._table.keeper.game
        if game.id == self._introduced:
            return ()
        how = self._table.how
        if self._is_return and not self._introduced:
            how = notes.REOPENED if game.match.over else notes.RESUMED
        self._introduced = game.id
        return self._seated.start_afresh(how)

    def _reply(self) -> Reply:
        introduction = self._introduction()
        news = self._seated.catch_up()
        own = self._owed or Reply(news.scene)
        untold = list(self._chair.untold)
        self._chair.untold.clear()
        # Read aloud, the whole table after every move would bury the moves.
        is_only_told = self._hello.spoken and not (news.scene.is_own_turn or own.opening)
        return news._replace(
            opening=own.opening, page=own.page, error=own.error,
            notes=(*introduction, *[one for one in untold if isinstance(one, str)], *own.notes),
            talk=(*[one for one in untold if isinstance(one, Remark)], *own.talk),
            table=own.table or news.table and not is_only_told,
        )

    def _screen(self) -> Screen:
        reply, is_answer = self._reply(), self._owed is not None
        self._owed = None
        if self._hello.as_json:
            answer = json.dumps(reply_json(reply), default=Style().said)
            return Screen(answer + "\n", is_answer=is_answer)
        style = self._style
        if not self._hello.is_live:
            return Screen(reply_text(reply, style), prompts.prompt(reply.scene, style), True)
        return self._live_screen(reply, style, is_answer=is_answer)

    def _live_screen(self, reply: Reply, style: Style, *, is_answer: bool) -> Screen:
        scene = reply.scene
        status = self._status(scene, style, with_codes=reply.opening)
        text = reply_text(reply, style._replace(height=style.height - len(status)))
        if is_answer or reply.events or reply.table or status[-1:] != self._last_status[-1:]:
            text += joined(status)
        rings = scene.is_own_turn and not (self._was_own_turn or scene.is_over)
        self._last_status, self._was_own_turn = status, scene.is_own_turn
        commands = " ".join(names_offered(self._session))
        prompt = "" if style.spoken else LIVE_PROMPT
        return Screen(text, prompt, is_answer, rings, commands=commands)

    def _status(self, scene: Scene, style: Style, *, with_codes: bool) -> Rows:
        awaited, away = self._table.those(Presence.AWAITED), self._table.those(Presence.AWAY)
        turn = prompts.wording(scene, style, enter_moves=True) + "."
        if with_codes and awaited and self._chair is self._table.host:
            codes = {one.name: one.code for one in awaited}
            return [*words.invitation(codes, style), *style.lines(turn)]
        absent = words.absent([one.name for one in awaited], [one.name for one in away])
        return style.paragraph(turn, *absent)
