"""The kind of output that the flags chose."""

import json
from typing import NamedTuple

from ...screens import prompts, text
from ...screens.json_forms import reply_json
from ...screens.reply import Reply, Scene
from ...screens.style import Page, Style
from ...words.messages import ENGLISH, Language
from . import writing


class Output(NamedTuple):
    as_json: bool
    spoken: bool
    language: Language = ENGLISH

    @property
    def style(self) -> Style:
        """It is made afresh, because a terminal can be resized."""
        colour = writing.wants_colour() and not self.spoken
        return Style(
            writing.width(), self.spoken, colour, writing.height(), writing.encoding(),
            self.language,
        )

    def reply(self, reply: Reply) -> str:
        if self.as_json:
            return json.dumps(reply_json(reply), default=self.style.said) + "\n"
        return text.reply_text(reply, self.style)

    def prompt(self, scene: Scene, *, enter_moves: bool) -> str:
        return "" if self.as_json else prompts.prompt(scene, self.style, enter_moves=enter_moves)

    def page(self, page: Page) -> str:
        if self.as_json:
            return json.dumps(page.data(), default=self.style.said) + "\n"
        return text.joined(page.rows(self.style))
