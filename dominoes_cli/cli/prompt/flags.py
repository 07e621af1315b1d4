"""What the command line asked for."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from ...game.errors import Refusal
from ...game.settings import Options
from ...screens.style import Style
from ...storage.home import Home, dotfile_path
from ...words.messages import ENGLISH, Language, Text, msg
from ..terminal.output import Output
from ..terminal.progress import ProgressLine
from ..terminal.writing import is_terminal, warn


def _contradiction(one: str, other: str) -> Refusal:
    return Refusal(
        msg("{one} and {other} contradict each other: choose one.", one=one, other=other)
    )


class Flags(NamedTuple):
    options: Options = Options()
    load: str | None = None
    resume: bool = False
    no_save: bool = False
    quick: bool = False
    json: bool = False
    words: bool = False
    port: int | None = None  # This is for `host` and `join`.
    language: Language = ENGLISH

    @property
    def set_up_play(self) -> bool:
        people = self.options.company or self.options.own_name or self.options.hints
        return self.load is not None or self.resume or self.quick or bool(people)

    @property
    def could_be_a_script(self) -> bool:
        return self.options.seed is not None or self.load is not None or self.json

    def output(self) -> Output:
        if self.json and self.words:
            raise _contradiction("--json", "--words")
        return Output(as_json=self.json, spoken=self.words, language=self.language)

    def style(self) -> Style:
        return Output(as_json=False, spoken=self.words, language=self.language).style

    def warn(self, text: Text) -> None:
        warn(text, self.language)

    def home(self) -> Home | None:
        if self.resume and self.no_save:
            raise _contradiction("--resume", "--no-save")
        return None if self.no_save else Home(dotfile_path(), self.warn)

    def progress(
        self, shown: Callable[[Text], str] | None = None, *, stoppable: bool = False
    ) -> ProgressLine:
        """A screen reader gets none, because it would speak every step."""
        visible = is_terminal(sys.stdout) and not self.json and not self.words
        return ProgressLine(visible=visible, stoppable=stoppable, shown=shown or self.style().shown)
