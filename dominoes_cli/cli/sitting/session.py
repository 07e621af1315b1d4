"""One sitting at the prompt: what the player is doing, and how a match is begun or opened."""

from random import Random
from typing import Any

from ...follow.match import SeenMatch
from ...game.company import Company
from ...game.deals import next_seed
from ...game.errors import Illegal
from ...game.events import is_move_by
from ...game.house import house_of
from ...game.match import Match
from ...game.rules import Seat
from ...game.settings import Options, Settings, agrees
from ...screens.reply import Reply, Scene
from ...screens.wording import notes
from ...screens.wording.names import title
from ...screens.wording.rules import in_brief
from ...storage.ledger import Ledger
from ...storage.listing import Listing
from ...storage.saved import Game, Label, new_id
from ...storage.shelf import Shelf
from ...words.messages import ENGLISH, Language, Text, msg
from ..activities.activity import Activity, MatchActivity, MatchKind
from ..activities.new_games import with_people, without_people
from ..activities.playing import Playing, Switches
from ..keeping.keeper import Keeper
from ..terminal.progress import ProgressLine
from .own_name import naming_notice, own_name, remember
from .place import Place, Role

HOSTED_WAITS = msg('Your hosted match waits: "dominoes host", in the shell, goes on with it.')


def _carried_over(game: Game) -> Settings:
    """What the next match takes from this one."""
    old = game.match.settings
    return Settings(
        old.rules, old.level, old.target, partner=game.chosen_partner, people=old.people
    )


class Session:
    """The open match has its activity, which waits while the person is in a drill."""

    def __init__(
        self, keeper: Keeper, switches: Switches, progress: ProgressLine, *, is_at_terminal: bool,
        place: Place | None = None,
    ) -> None:
        """At a hosted table each person has a sitting of their own, with a `place`."""
        self.keeper = keeper
        self.switches = switches
        self.progress = progress
        self.is_at_terminal = is_at_terminal
        self.place = place
        self.reviewed: tuple[Game, Seat] | None = None  # `retry` goes by the last `review`.
        self.listing: Listing | None = None  # A match's number means its place in this.
        self.drills_set: dict[int, list[str]] = {}  # These go by how many had been answered.
        self.drill_rng = Random()
        self.first_answers: dict[str, list[bool]] = {}  # These go by step of the course.
        self.language: Language = ENGLISH
        self.match_activity: MatchActivity  # A sitting opens a match before anything else.
        if place:
            self.match_activity = place
        self._aside: Activity | None = None
        self._seed: int | None = None  # Once one is given, those of later matches follow from it.

    @property
    def is_hosted(self) -> bool:
        return self.place is not None

    @property
    def _is_owner(self) -> bool:
        """A guest has no record, tables or saved matches here."""
        return self.place is None or self.place.role is Role.HOST

    @property
    def ledger(self) -> Ledger:
        return self.keeper.ledger if self._is_owner else Ledger(None)

    @property
    def shelf(self) -> Shelf:
        if self._is_owner:
            return self.keeper.shelf
        return Shelf(None, self.ledger, waits_for_a_move=False)

    @property
    def game_to_review(self) -> Game:
        """In a copy that `retry` made, this is the match that it came from."""
        game = self.keeper.game
        if self.place and not game.match.over:
            return self.place.last_finished or game
        return (self.shelf.with_id(game.origin) if game.origin else None) or game

    @property
    def activity(self) -> Activity:
        return self._aside or self.match_activity

    @property
    def scene(self) -> Scene:
        return self.activity.scene

    @property
    def kind(self) -> MatchKind:
        return self.match_activity.kind

    @property
    def is_seeded(self) -> bool:
        return self._seed is not None

    def reply(self, **parts: Any) -> Reply:
        return Reply(self.scene, **parts)

    def step_aside(self, activity: Activity) -> None:
        """The match waits until `step_back`."""
        self._aside = activity

    def step_back(self) -> bool:
        """Returns whether the match was waiting."""
        was_waiting = self._aside is not None
        self._aside = None
        return was_waiting

    def start(self, options: Options, kind: MatchKind, *, may_resume: bool) -> Reply:
        def is_wanted(label: Label) -> bool:
            looked_at.append(label)
            settings = label.settings
            is_alike = label.followed == kind.is_followed and label.hosted == self.is_hosted
            is_alike = is_alike and options.hints in (None, label.hints)
            return is_alike and settings is not None and agrees(settings, options)

        looked_at: list[Label] = []
        options = self._among_the_invited(options, Company())
        last = self.keeper.shelf.find(is_wanted) if may_resume else None
        is_hosted_last = any(one.hosted and one.is_waiting for one in looked_at[:1])
        said: list[Text] = [HOSTED_WAITS] if is_hosted_last and not self.is_hosted else []
        if last and not last.match.over:
            self._take_seed(options.seed)
            remember(self.ledger, options.own_name)
            reply = self.open(last, notes.RESUMED)
            if last.match.settings.is_shared and not (options.company or self.is_hosted):
                said.append(notes.BACK_TO_THE_COMPUTER)
        else:
            settings = _carried_over(last) if last else Settings()
            if not self.is_hosted:
                target = settings.target if house_of(settings.rules) else settings.rules.target
                settings = without_people(settings)._replace(target=target)
            reply = self._begin(settings, options, options.seed, kind)
        return reply._replace(notes=(*reply.notes, *said))

    def new(self, options: Options) -> Reply:
        game = self.keeper.game
        # Guests see a seed at the end of its match, so the next must not follow from it.
        seed = None if self._seed is None or self.place else next_seed(self._seed)
        if options.hints is None and options.company is None and game.hints:
            options = options._replace(hints=True)
        reply = self._begin(_carried_over(game), options, seed, self.kind)
        is_left = game.moved and not game.match.over
        return reply._replace(notes=(notes.LEFT_BEHIND, *reply.notes)) if is_left else reply

    def load(
        self, match: Match | SeenMatch, options: Options = Options(), *, seeds_the_rest: bool
    ) -> Reply:
        game = Game(new_id(), match, practice=True, moved=True, unrated=True, is_deal_chosen=True)
        if isinstance(match, SeenMatch):
            return self.open(game, notes.LOADED)
        settings = with_people(match.settings, self._named(match.settings, options))
        moves = [event for one in match.rounds for event in one.table.moves]
        game = game._replace(
            match=match._replace(settings=settings), chosen_partner=settings.partner,
            moved=any(is_move_by(seat, event) for seat in settings.persons for event in moves),
            hints=bool(options.hints),
        )
        reply = self.open(game, notes.LOADED)
        remember(self.ledger, options.own_name)
        if seeds_the_rest:
            self._take_seed(settings.seed)
        return reply

    def open(self, game: Game, how: Text) -> Reply:
        if game.hosted and not (game.match.over or self.is_hosted):
            raise Illegal(HOSTED_WAITS)
        game = game._replace(hosted=game.hosted or self.is_hosted)
        activity = self._activity_for(game)
        reply = activity.open(game, how)
        self.match_activity, self._aside = activity, None
        self.reviewed = None
        return reply

    def _take_seed(self, seed: int | None) -> None:
        self._seed = seed
        if seed is not None:
            self.drill_rng = Random(f"drill {seed}")

    def _among_the_invited(self, options: Options, last: Company) -> Options:
        if not self.place:
            return options
        return options._replace(company=self.place.company_for(options.company, last))

    def _named(self, old: Settings, options: Options) -> Options:
        """The owner's name is looked up only when it is needed."""
        if options.own_name or not (options.company or old.is_shared):
            return options
        return options._replace(own_name=own_name(self.ledger))

    def _begin(self, old: Settings, options: Options, seed: int | None, kind: MatchKind) -> Reply:
        options = self._among_the_invited(options, old.company)
        reply = self.open(kind.new_game(old, self._named(old, options), seed), notes.NEW)
        settings = reply.scene.settings
        remember(self.ledger, options.own_name)
        self._take_seed(seed)
        said = naming_notice(self.ledger, settings)
        if title(settings.rules) != title(old.rules) and reply.scene.is_numbered:
            said = in_brief(settings.rules), *said
        return reply._replace(notes=(*reply.notes, *said))

    def _activity_for(self, game: Game) -> MatchActivity:
        """A launch to play is shorter without the other two."""
        if self.place:
            return self.place
        if isinstance(game.match, SeenMatch):
            from ..activities.following import Following

            return Following(self.keeper)
        if game.retried:
            from ..activities.retrying import Retrying

            return Retrying(self.keeper, self.switches)
        return Playing(self.keeper, self.switches)
