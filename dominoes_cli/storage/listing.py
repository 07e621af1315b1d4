"""The matches by their numbers, which stay as they were listed whatever is opened or deleted."""

from ..game.errors import Illegal, Refusal
from ..words.messages import msg
from .saved import Game
from .shelf import Saved, Shelf


class Listing:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._unread = shelf.entries()
        self._read: list[Saved] = []

    def first(self, count: int | None) -> list[Saved]:
        """With None for `count`, all of them."""
        while (count is None or len(self._read) < count) and (one := next(self._unread, None)):
            self._read.append(one)
        return self._read[:count]

    def entry(self, number: int) -> Saved:
        """That match as it stands now. Its file gets a new name whenever it is opened."""
        if not 1 <= number <= len(self.first(max(number, 0))):
            raise Illegal(msg(
                "There is no match {number}: the list has {total}.",
                number=number, total=len(self.first(None)),
            ))
        listed = self._read[number - 1]
        versions = self._shelf.versions_of(listed.label.id)
        found = [one for one in versions if one.name == listed.name]
        found += [one for one in versions if one.name > listed.name and listed.is_start_of(one)]
        if sum(one.label.id == listed.label.id for one in self._read) == 1:
            found += versions  # With no other version listed, `undo` may have led to these.
        if not found:
            raise Illegal(
                msg('Match {number} is gone. "matches" lists what is left.', number=number)
            )
        return found[0]

    def game(self, number: int) -> Game:
        game = self._shelf.replayed(self.entry(number))
        if game is None:
            raise Refusal(msg("Match {number} is damaged.", number=number))
        return game
