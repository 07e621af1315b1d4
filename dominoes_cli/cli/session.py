"""One sitting at the prompt: what the player is doing, and how a match is begun or opened."""

from random import Random, SystemRandom
from typing import Any

from ..follow import match as following
from ..follow.match import SeenMatch
from ..game import match as matches
from ..game.deals import SEED_RANGE, next_seed
from ..game.events import is_move_by
from ..game.house import house_of
from ..game.match import Match
from ..game.settings import Options, Settings, agrees, default_partner, with_options
from ..game.seating import fitted
from ..screens.reply import Reply, Scene
from ..screens.wording import notes
from ..screens.wording.names import title
from ..screens.wording.rules import in_brief
from ..storage.listing import Listing
from ..storage.saved import Game, Label, new_id
from .activities.activity import Activity, MatchActivity
from .activities.playing import Playing, Switches
from .keeper import Keeper
from .writing import ProgressLine


def _carried_over(game: Game) -> Settings:
    """What the next match takes from this one."""
    old = game.match.settings
    return Settings(old.rules, old.level, old.target, partner=game.chosen_partner, names=old.names)


class Session:
    """The open match has its activity, which waits while the person is in a drill."""

    def __init__(
        self, keeper: Keeper, switches: Switches, progress: ProgressLine, *, is_at_terminal: bool
    ) -> None:
        self.keeper = keeper
        self.switches = switches
        self.progress = progress
        self.is_at_terminal = is_at_terminal
        self.reviewed: Game | None = None  # After `review match 3`, `retry` means that match.
        self.listing: Listing | None = None  # A match's number means its place in this.
        self.drills_set: dict[int, list[str]] = {}  # These go by how many had been answered.
        self.drill_rng = Random()
        self.match_activity: MatchActivity  # A sitting opens a match before anything else.
        self._aside: Activity | None = None
        self._seed: int | None = None  # Once one is given, those of later matches follow from it.

    @property
    def activity(self) -> Activity:
        return self._aside or self.match_activity

    @property
    def scene(self) -> Scene:
        return self.activity.scene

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

    def start(self, options: Options, *, may_resume: bool, follow: bool) -> Reply:
        def is_wanted(label: Label) -> bool:
            settings = label.settings
            return label.followed == follow and settings is not None and agrees(settings, options)

        last = self.keeper.shelf.find(is_wanted) if may_resume else None
        if last and not last.match.over:
            self._take_seed(options.seed)
            return self.go_on(last, notes.RESUMED)
        settings = _carried_over(last)._replace(names=()) if last else Settings()
        if not house_of(settings.rules):
            settings = settings._replace(target=settings.rules.target)
        return self._begin(settings, options, options.seed, follow=follow)

    def new(self, options: Options) -> Reply:
        game = self.keeper.game
        seed = None if self._seed is None else next_seed(self._seed)
        reply = self._begin(_carried_over(game), options, seed, follow=game.match.is_followed)
        is_left = game.moved and not game.match.over
        return reply._replace(notes=(notes.LEFT_BEHIND, *reply.notes)) if is_left else reply

    def load(self, match: Match | SeenMatch, *, seeds_the_rest: bool) -> Reply:
        settings = match.settings
        moves = [event for one in match.rounds for event in one.table.moves]
        moved = match.is_followed or any(is_move_by(settings.seat, event) for event in moves)
        game = Game(
            new_id(), match, practice=True, moved=moved, chosen_partner=settings.partner,
            unrated=True,
        )
        reply = self.go_on(game, notes.LOADED)
        if seeds_the_rest and not match.is_followed:
            self._take_seed(settings.seed)
        return reply

    def go_on(self, game: Game, how: str) -> Reply:
        """Open a match that has a past. Only what came after the person's last move is told."""
        match = game.match
        reply = self._open(game)
        if match.over and game.practice:
            reply = reply._replace(verdict=self.keeper.verdict(game))
        said = [notes.introduced(how, match.settings, is_followed=match.is_followed)]
        if game.practice and not (match.is_followed or reply.verdict):
            said.append(notes.PRACTICE)
        seat = match.settings.seat
        moves = sum([is_move_by(seat, event) for one in match.rounds for event in one.table.moves])
        own = [at for at, event in enumerate(reply.events) if is_move_by(seat, event)][:moves]
        return reply._replace(notes=tuple(said), old_events=max(own, default=0))

    def _take_seed(self, seed: int | None) -> None:
        self._seed = seed
        if seed is not None:
            self.drill_rng = Random(f"drill {seed}")

    def _begin(self, old: Settings, options: Options, seed: int | None, *, follow: bool) -> Reply:
        settings = with_options(old, options)
        rules = settings.rules
        is_same_table = rules.players == old.rules.players
        settings = settings._replace(names=fitted(rules, old.names) if is_same_table else ())
        if follow:
            game = Game(new_id(), following.start(settings), practice=True, unrated=True)
        else:
            chosen = settings.partner
            settings = settings._replace(
                seed=SystemRandom().randrange(SEED_RANGE) if seed is None else seed,
                partner=(chosen or default_partner(settings)) if rules.teams else None,
            )
            game = Game(new_id(), matches.start(settings), chosen_partner=chosen)
        reply = self._open(game)
        self._take_seed(seed)
        said = [notes.introduced(notes.NEW, settings, is_followed=follow)]
        if title(rules) != title(old.rules) and not follow:
            said.append(in_brief(rules))
        return reply._replace(notes=tuple(said))

    def _activity_for(self, game: Game) -> MatchActivity:
        """A launch to play is shorter without the other two."""
        if game.match.is_followed:
            from .activities.following import Following

            return Following(self.keeper)
        if game.retried:
            from .activities.retrying import Retrying

            return Retrying(self.keeper, self.switches)
        return Playing(self.keeper, self.switches)

    def _open(self, game: Game) -> Reply:
        activity = self._activity_for(game)
        reply = activity.open(game)
        self.match_activity, self._aside = activity, None
        self.reviewed = None
        return reply
