"""A game at a real table, of which the person tells us every move."""

from ...follow import journal
from ...follow import match as following
from ...follow.entries import Change, Due, Entry, Said
from ...follow.match import SeenMatch
from ...game.errors import Illegal, quoted
from ...game.events import Events, is_move_by
from ...game.layout import Move
from ...game.seating import fitted
from ...game.settings import OWNER, Options, Settings, with_options
from ...notation.entries import entry_text
from ...screens.reply import Offer, Reply, Scene
from ...screens.wording import notes
from ...screens.wording.results import goes_out
from ...storage.saved import Game, new_id
from ...words.messages import Text, all_of, in_quotes, msg
from ..keeping.keeper import Keeper
from ..ratings.tries import with_help
from .activity import MatchActivity, MatchKind
from .table_talk import NeedsEnd, Question, after_line, answers

VERDICT = notes.FOLLOWED_RESULT, notes.TRY_REVIEW


def _unsaid_passes(match: SeenMatch) -> int:
    return sum([seen.said.count(None) for seen in match.rounds])


def _how_it_ended(match: SeenMatch) -> Text:
    counts, seating = match.table.counts, match.seating
    if 0 not in counts:
        return msg("Nobody can play: the round is blocked.")
    return goes_out(seating, counts.index(0))


def _new_game(old: Settings, options: Options, seed: int | None) -> Game:
    if options.company or options.hints is not None:
        raise Illegal(
            msg('At a real table, "seats" names the others, and the coach is always there.')
        )
    settings = with_options(old, options)
    names = [name for name in old.people if name and settings.rules.players == old.rules.players]
    settings = settings._replace(people=("", *fitted(settings.rules, tuple(names))))
    return Game(new_id(), following.start(settings), practice=True, unrated=True)


class Following(MatchActivity):
    kind = MatchKind(is_followed=True, command="dominoes follow", new_game=_new_game)

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._question: Question | None = None

    @property
    def match(self) -> SeenMatch:
        match = self._keeper.game.match
        assert isinstance(match, SeenMatch)
        return match

    @property
    def scene(self) -> Scene:
        match = self.match
        asking = self._question.ends if self._question else ()
        offers = Offer.MATCH | Offer.ENTRIES | Offer.USUAL
        return Scene(match.view, match.settings, match.awaited, offers, asking=asking)

    @property
    def events(self) -> Events:
        return following.events_of(self.match)

    def open(self, game: Game, how: Text) -> Reply:
        self._keeper.keep(game, is_opened=True)
        events = self.events
        own = [at for at, event in enumerate(events) if is_move_by(OWNER, event)]
        return Reply(
            self.scene, notes=(notes.introduced(how, game.match.settings, notes.FOLLOWED),),
            events=events, old_events=max(own, default=0), table=True,
            verdict=VERDICT if game.match.over else (),
        )

    def take(self, text: str) -> Reply:
        question = self._question
        try:
            reply = self._gone_on_to(after_line(self.match, text, question))
        except NeedsEnd as asked:
            self._question = asked.question
            raise
        if question and question.line and not answers(text, question):
            dropped = msg(
                "This takes the place of {line}, which lacked an end.", line=quoted(question.line)
            )
            return reply._replace(notes=(dropped, *reply.notes))
        return reply

    def make(self, move: Move, *, is_own: bool = True) -> Reply:
        match = self.match
        return self._gone_on_to(journal.changed(match, Said(move, OWNER)))

    def note_help(self) -> None:
        view = self.match.view
        if len(view.choices()) > 1:
            self._keeper.keep(with_help(self._keeper.game, view.moment))

    def undo(self, count: int) -> Reply:
        match, changes = journal.undone(self.match, count)
        told = all_of([in_quotes(entry_text(match.seating, one)) for one in changes])
        note = msg('Taken back: {entries}. "redo" puts one back.', entries=told)
        return self._amended(match)._replace(notes=(note,))

    def redo(self) -> Reply:
        match = journal.redone(self.match)
        change = journal.in_full(match, match.journal[-1])
        reply = self._gone_on_to(match) if isinstance(change, Entry) else self._amended(match)
        told = msg('Put back: "{entry}".', entry=entry_text(match.seating, change))
        return reply._replace(notes=(told, *reply.notes))

    def fix(self, change: Change) -> Reply:
        return self._amended(journal.changed(self.match, change))

    def name_seats(self, names: tuple[str, ...]) -> Reply:
        self._question = None
        match = following.with_names(self.match, names)
        self._keeper.keep(self._keeper.game._replace(match=match, moved=True, undone=True))
        return Reply(self.scene, table=True)

    def _amended(self, match: SeenMatch) -> Reply:
        verdict = self._keep(match, is_undone=True)
        ended = following.events_of(match)[-1:] if verdict else ()
        return Reply(self.scene, events=ended, verdict=verdict, table=True)

    def _keep(self, match: SeenMatch, *, is_undone: bool) -> tuple[Text, ...]:
        game = self._keeper.game._replace(match=match, moved=True, undone=is_undone)
        self._question = None
        if match.over and match != self.match:
            self._keeper.finish(game)
            return VERDICT
        self._keeper.keep(game)
        return ()

    def _gone_on_to(self, match: SeenMatch) -> Reply:
        before = self.match
        told = self._assumptions(before, match)
        verdict = self._keep(match, is_undone=False)
        ended = (_how_it_ended(match),) if match.awaited is Due.PIPS else ()
        events = following.events_of(match, before)
        return Reply(
            self.scene, notes=told, events=events, afterwards=ended, verdict=verdict, table=True
        )

    def _assumptions(self, before: SeenMatch, match: SeenMatch) -> tuple[Text, ...]:
        was = before.table
        now = match.rounds[len(before.rounds) - 1].table
        told: list[Text] = []
        if now.moves and not was.moves and now.dealt.by_top_tile:
            told.append(notes.TOP_TILE)
        elif was.moves and was.dealt.by_top_tile and not now.dealt.by_top_tile:
            told.append(notes.NOT_TOP_TILE)
        is_first = not (_unsaid_passes(before) or any(match.settings.people))
        if is_first and _unsaid_passes(match) and now.rules.players > 2:
            told.append(notes.OTHER_WAY_ROUND)
        return tuple(told)
