"""A game at a real table, of which the person tells us every move."""

from ...follow import match as following
from ...follow.entries import Conflict, Due, Said
from ...follow.match import SeenMatch
from ...game.errors import Illegal, Refusal, listed
from ...game.events import Events
from ...game.layout import Move
from ...notation.writing import entry_text
from ...screens.reply import Reply, Scene
from ...screens.style import counted
from ...screens.wording import notes
from ...screens.wording.names import says
from ...storage.saved import Game
from ..keeper import Keeper, with_help
from .activity import Amendment, MatchActivity
from .table_talk import NeedsEnd, after_line
from .typed import Lay, ends_to_choose


def _unsaid_passes(match: SeenMatch) -> int:
    return sum([seen.said.count(None) for seen in match.rounds])


def _way_out(conflict: Conflict) -> Refusal:
    which = f"move {conflict.mend}" if conflict.mend.isdigit() else "your hand"
    return Illegal(*conflict.args, f' If {which} was wrong, "fix {conflict.mend}".')


def _how_it_ended(match: SeenMatch) -> str:
    counts = match.table.counts
    if 0 in counts:
        return f"{says(match.settings.seating.name(counts.index(0)), 'go')} out."
    return "Nobody can play: the round is blocked."


class Following(MatchActivity):
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._asked: Lay | None = None
        self._undone: list[tuple[SeenMatch, str]] = []  # Each is from before its entry was undone.
        self._has_told_of_seats = False

    @property
    def _match(self) -> SeenMatch:
        match = self._keeper.game.match
        assert isinstance(match, SeenMatch)
        return match

    @property
    def scene(self) -> Scene:
        match = self._match
        asking = ends_to_choose(match.table, self._asked, by_number=True)
        return Scene(match.view, match.settings, match.awaited, is_followed=True, asking=asking)

    @property
    def events(self) -> Events:
        return following.events_of(self._match)

    def game_for(self, command: str) -> Game:
        return self._keeper.game

    def open(self, game: Game) -> Reply:
        self._keeper.keep(game, is_opened=True)
        return Reply(self.scene, events=self.events, table=True)

    def take(self, text: str) -> Reply:
        try:
            return self._gone_on_to(after_line(self._match, text, self._asked))
        except NeedsEnd as question:
            self._asked = question.asked
            raise
        except Conflict as conflict:
            raise _way_out(conflict) from None

    def make(self, move: Move, *, is_own: bool = True) -> Reply:
        match = self._match
        return self._gone_on_to(following.enter(match, Said(move, match.settings.seat)))

    def note_help(self) -> None:
        view = self._match.view
        if len(view.choices()) > 1:
            self._keeper.keep(with_help(self._keeper.game, view.moment))

    def undo(self, count: int) -> Reply:
        match = self._match
        entries = sum([len(seen.entries) for seen in match.rounds])
        if count > entries > 0:
            raise Illegal(f"You have only {counted(entries, 'entry', 'entries')} to take back.")
        undone = []
        for _ in range(count):
            earlier, entry = following.undone(match)
            undone.append((match, entry_text(match.settings.seating, entry)))
            match = earlier
        self._undone += undone
        self._keep(match, is_undone=True)
        told = listed([f'"{text}"' for _, text in undone])
        return Reply(self.scene, notes=(f'Taken back: {told}. "redo" puts one back.',), table=True)

    def redo(self) -> Reply:
        if not self._undone:
            raise Illegal('There is nothing to put back: "redo" comes straight after "undo".')
        *others, (match, text) = self._undone
        reply = self._gone_on_to(following.with_names(match, self._match.settings.names))
        self._undone = others
        return reply._replace(notes=(f'Put back: "{text}".', *reply.notes))

    def amend(self, command: str, change: Amendment) -> Reply:
        before = self._match
        match = change(before)
        if following.with_names(before, match.settings.names) != match:
            self._undone = []
        verdict = self._keep(match, is_undone=True)
        ended = following.events_of(match)[-1:] if verdict else ()
        return Reply(self.scene, events=ended, verdict=verdict, table=True)

    def _keep(self, match: SeenMatch, *, is_undone: bool) -> tuple[str, ...]:
        game = self._keeper.game._replace(match=match, moved=True, undone=is_undone)
        self._asked = None
        if match.over and match != self._match:
            return self._keeper.finish(game)
        self._keeper.keep(game)
        return ()

    def _gone_on_to(self, match: SeenMatch) -> Reply:
        before = self._match
        told = self._assumptions(before, match)
        verdict = self._keep(match, is_undone=False)
        self._undone = []
        ended = (_how_it_ended(match),) if match.awaited is Due.PIPS else ()
        events = following.events_of(match, before)
        return Reply(
            self.scene, notes=told, events=events, afterwards=ended, verdict=verdict, table=True
        )

    def _assumptions(self, before: SeenMatch, match: SeenMatch) -> tuple[str, ...]:
        was = before.table
        now = match.rounds[len(before.rounds) - 1].table
        told = []
        if now.moves and not was.moves and now.dealt.by_top_tile:
            told.append(notes.TOP_TILE)
        elif was.moves and was.dealt.by_top_tile and not now.dealt.by_top_tile:
            told.append(notes.NOT_TOP_TILE)
        is_first = not (_unsaid_passes(before) or self._has_told_of_seats or match.settings.names)
        if is_first and _unsaid_passes(match) and now.rules.players > 2:
            self._has_told_of_seats = True
            told.append(notes.OTHER_WAY_ROUND)
        return tuple(told)
