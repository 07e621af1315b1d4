"""One person's stay on one link: the screens that they are owed, in their own kind of output."""

import json
import re
from collections.abc import Callable
from typing import Any

from ...game.errors import Illegal, Malformed, Refusal
from ...screens import prompts
from ...screens.json_forms import reply_json
from ...screens.pages.people import CodesPage
from ...screens.reply import Remark, Reply, Scene
from ...screens.style import Rows, Style, usable_width
from ...screens.text import joined, reply_text
from ...screens.wording import hosting as words, notes
from ...words.languages import code_of, translations, with_code
from ...words.messages import ENGLISH, Text, sentences, spellings
from ..commands.evaluate import command_in, run_line
from ..commands.hosted import say
from ..ratings.jobs import Job
from ..sitting.place import Role
from ..sitting.session import Session
from ..terminal.progress import ProgressLine
from .party import Presence
from .seated import Seated
from .wire import Hello, Order, Screen

LIVE_PROMPT = "> "  # A prompt cannot change while a line is typed, so a row above it says the rest.


def session_at(seated: Seated, *, is_at_terminal: bool = False) -> Session:
    keeper, switches = seated.party.keeper, seated.chair.switches
    unseen = ProgressLine(visible=False)
    return Session(keeper, switches, unseen, is_at_terminal=is_at_terminal, place=seated)


def _reads_like_talk(session: Session, line: str, refusal: Refusal) -> bool:
    """It is nearly all words, and not one of the host's commands that has gone wrong."""
    command = command_in(session, line)
    if command and (command.run is say or command.who is Role.HOST and command.is_for(session)):
        return False
    wordy = len(re.findall(r"[^\W\d]{2,}", line))
    has_digits = re.search("[0-9]", line)
    if isinstance(refusal, Malformed):
        return wordy > 1 or not has_digits
    return wordy > 2 and not has_digits


def _words_for_talk() -> str:
    others = [word for language in translations() for word in spellings("say", language)]
    return " ".join(["say", *others])


class Visit:
    def __init__(self, session: Session, hello: Hello, first: Reply | None = None) -> None:
        assert isinstance(session.place, Seated)
        self._session, self._seated = session, session.place
        self._party, self.chair = self._seated.party, self._seated.chair
        self._hello = hello
        self._size = hello.width, hello.height
        self._is_return = self.chair.presence is not Presence.AWAITED
        self._introduced = ""  # This is the id of the match that the person knows of.
        self._was_own_turn = True
        self._has_thought = False
        self.has_quit = False
        session.language = with_code(hello.language) or ENGLISH
        self._party.come(self.chair, is_live=hello.is_live)
        if hello.quick:
            self.chair.switches.quick = True
            first = self._seated.make_due_moves()._replace(notes=(notes.QUICK[True],))
        self._owed: Reply | None = (first or session.reply())._replace(opening=True)

    @property
    def is_live(self) -> bool:
        return self._hello.is_live

    @property
    def style(self) -> Style:
        (columns, rows), hello = self._size, self._hello
        language = self._session.language
        return Style(usable_width(columns), hello.spoken, hello.colour, rows, "utf-8", language)

    def take(self, order: Order) -> Job | None:
        """A job that is returned must be followed by `finish`."""
        self._size, self._seated.stamp_seen = (order.width, order.height), order.stamp
        self.chair.unconfirmed = self.chair.untold.copy()
        try:
            answer = run_line(self._session, order.text, enter_moves=self.is_live)
        except Refusal as refusal:
            is_talk = _reads_like_talk(self._session, order.text, refusal)
            advised = Refusal(sentences(refusal.text, words.HOW_TO_TALK))
            answer = self._session.reply(error=advised if is_talk else refusal)
        if answer is None:
            self.has_quit = True
            return None
        self._party.note_a_line_from(self.chair)
        if isinstance(answer, Job):
            return answer
        self._owed = answer
        return None

    def finish(self, job: Job, found: Callable[[], Any]) -> None:
        """`found` gives what the work found, or raises what stopped it."""
        self._has_thought = True
        try:
            result = found()
            if job.turn not in (None, self._session.scene.view):
                raise Illegal(words.MOVED_ON)
            self._owed = job.then(result)
        except Refusal as refusal:
            self._owed = self._session.reply(error=refusal)

    def screen_due(self) -> Screen | None:
        if self.is_live:
            is_due = bool(self._owed or self.chair.untold or self._seated.has_news)
        else:
            is_due = bool(self._owed and self._is_scripts_moment(self._owed))
        return self._screen() if is_due else None

    def _is_scripts_moment(self, owed: Reply) -> bool:
        """It is answered when it is its turn, as it would be against the computer."""
        scene = self._session.scene
        has_codes = isinstance(owed.page, CodesPage)  # That turn may wait for those people.
        return scene.is_own_turn or scene.is_over or scene.is_public or has_codes

    def _introduction(self) -> tuple[Text, ...]:
        party = self._party
        game = party.keeper.game
        if game.id == self._introduced:
            return ()
        how = party.how
        if self._is_return and not self._introduced:
            how = notes.REOPENED if game.match.over else notes.RESUMED
        self._introduced = game.id
        here = [one for one in party.guests if one.presence is Presence.HERE and one != self.chair]
        watchers = [one.name for one in here if party.seat_of(one) is None]
        return *self._seated.start_afresh(how), *words.watching(watchers if self.is_live else [])

    def _reply(self) -> Reply:
        untold = list(self.chair.untold)
        self.chair.untold.clear()
        introduction = self._introduction()
        news = self._seated.catch_up()
        own = self._owed or Reply(news.scene)
        # Read aloud, the whole table after every move would bury the moves.
        is_only_told = self._hello.spoken and not (news.scene.is_own_turn or own.opening)
        heard = [one for one in untold if not isinstance(one, Remark)]
        return news._replace(
            opening=own.opening and not news.scene.is_public, page=own.page, error=own.error,
            notes=(*heard, *introduction, *own.notes),
            talk=(*[one for one in untold if isinstance(one, Remark)], *own.talk),
            table=own.table or news.table and not is_only_told,
        )

    def _screen(self) -> Screen:
        reply, style = self._reply(), self.style
        screen = Screen(
            is_answer=self._owed is not None, stamp=self._party.stamp,
            language=code_of(style.language), ends_a_wait=self._has_thought,
            spares=_words_for_talk() if self.chair.is_disturbed and self.is_live else "",
        )
        self._owed, self._has_thought, self.chair.is_disturbed = None, False, False
        if self._hello.as_json:
            return screen._replace(text=json.dumps(reply_json(reply), default=style.said) + "\n")
        if not self.is_live:
            prompt = prompts.prompt(reply.scene, style)
            return screen._replace(text=reply_text(reply, style), prompt=prompt)
        return self._live(screen, reply, style)

    def _live(self, screen: Screen, reply: Reply, style: Style) -> Screen:
        scene = reply.scene
        status = self._status(scene, style)
        if isinstance(reply.page, CodesPage):  # Above the table they could scroll out of sight.
            status, reply = reply.page.rows(style) + status, reply._replace(page=None)
        text = reply_text(reply, style._replace(height=style.height - len(status)))
        if screen.is_answer or reply.events or reply.table:
            text += joined(status)
        rings = scene.is_own_turn and not (self._was_own_turn or scene.is_over)
        self._was_own_turn = scene.is_own_turn
        return screen._replace(text=text, prompt="" if style.spoken else LIVE_PROMPT, rings=rings)

    def _status(self, scene: Scene, style: Style) -> Rows:
        party = self._party
        missed = [
            one for one in party.guests if party.seat_of(one) is not None and not one.has_stand_in
        ]
        awaited, away = (
            [one.name for one in missed if one.presence is presence]
            for presence in (Presence.AWAITED, Presence.AWAY)
        )
        turn = prompts.wording(scene, style, enter_moves=True) + "."
        return style.paragraph(turn, *words.absent(awaited, away))
