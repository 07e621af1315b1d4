"""A hosted match from one chair. The turns are those of any match that is played here."""

from ...game.match import Match, is_stage_of
from ...game.rules import Seat
from ...game.settings import OWNER
from ...screens.reply import Offer, Reply
from ...screens.wording import hosting as words, notes
from ...storage.saved import Game
from ...words.messages import Text
from ..activities.playing import Playing, Switches
from ..keeping.verdicts import Verdict, what_it_counts_for
from ..terminal.writing import ProgressLine
from .table import Chair, Table


class Seated(Playing):
    """Commands leave the news untold, because an answer may have to wait for the person's turn."""

    def __init__(self, table: Table, chair: Chair, progress: ProgressLine) -> None:
        super().__init__(table.keeper, chair.switches, progress)
        self._table = table
        self._chair = chair

    @property
    def reader(self) -> Seat:
        return self._table.seat_of(self._chair)

    @property
    def offers(self) -> Offer:
        role = Offer.HOSTING if self._chair is self._table.host else Offer.NOTHING
        return super().offers | Offer.QUICK | Offer.TALK | role

    @property
    def has_news(self) -> bool:
        return self._told.get(self.reader) is not self._match

    def news(self, *, has_ended: bool | None = None) -> Reply:
        return Reply(self.scene)

    def catch_up(self) -> Reply:
        if not self.has_news:
            return Reply(self.scene)
        told = self._told.get(self.reader)
        if told and self._table.undone_to and not is_stage_of(told, self._match):
            self._wind_back(self._table.undone_to)
        return super().news()

    def open(self, game: Game, how: str) -> Reply:
        self._run_on(game, is_opened=True)
        self._table.how = how
        return Reply(self.scene)

    def start_afresh(self, how: str) -> tuple[Text, ...]:
        """Introduce the match. The next news then goes back to the person's own last move."""
        said = self.introduction(how, self._match).notes
        return (*said, words.DEAL_CHOSEN) if self._keeper.game.is_deal_chosen else said

    def undo(self, count: int) -> Reply:
        reply = super().undo(count)
        self._table.undone_to = self._match
        self._table.tell(f"{self._chair.name} used undo. {reply.notes[0]}", but=self._chair)
        return reply._replace(table=True)

    def _verdict(self) -> Verdict:
        """A guest is told nothing of the host's record."""
        is_host = self._chair is self._table.host
        return notes.TRY_REVIEW, *(what_it_counts_for(self._keeper) if is_host else ())

    def _switches_at(self, match: Match, seat: Seat) -> Switches | None:
        if seat == OWNER:
            return self._table.host.switches
        guests = [one for one in self._table.guests if match.settings.seat_of(one.name) == seat]
        return guests[0].switches if guests else Switches()
