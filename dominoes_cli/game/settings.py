"""What is fixed before a match begins, and how a player's wishes change it."""

from typing import Literal, NamedTuple

from .games import DEFAULT_GAME, FIRST_GAMES
from .house import House, counts_rounds, with_changes
from .rules import Rules, Scores, Seat

Level = Literal["easy", "normal", "hard", "expert"]

LEVELS: tuple[Level, ...] = ("easy", "normal", "hard", "expert")
PERSON: Seat = 0  # Whoever is at the keyboard sits here.


class Settings(NamedTuple):
    rules: Rules = DEFAULT_GAME
    level: Level = "normal"
    target: int = DEFAULT_GAME.target
    seed: int = 0
    score: Scores = ()  # This is the score before round 1, and it is empty if nobody has any.
    leader: Seat | None = None  # This seat leads any tile in round 1.
    partner: Level | None = None

    @property
    def first_scores(self) -> Scores:
        return self.score or (0,) * self.rules.sides

    @property
    def plain_partner(self) -> Level:
        """The partner's level in a match file that does not name one."""
        return _at_least("normal", self.level)

    @property
    def partner_level(self) -> Level | None:
        return (self.partner or self.plain_partner) if self.rules.teams else None

    def level_of(self, seat: Seat) -> Level:
        is_ours = self.rules.side_of(seat) == self.rules.side_of(PERSON)
        return self.partner_level if is_ours and self.partner_level else self.level


class Options(NamedTuple):
    """The settings that flags, a file or the `new` command give. The others are None."""

    mode: Rules | None = None
    house: House = {}
    level: Level | None = None
    partner: Level | None = None
    target: int | None = None
    seed: int | None = None


def _at_least(least: Level, level: Level) -> Level:
    return max(least, level, key=LEVELS.index)


def default_partner(settings: Settings, is_scripted: bool) -> Level:
    """Scripts written for release 1.1 rely on the partner that it gave them."""
    if is_scripted and settings.rules in FIRST_GAMES:
        return settings.plain_partner
    return _at_least("hard", settings.level)


def with_options(settings: Settings, options: Options) -> Settings:
    """Naming a game starts from its own rules. A target that the player chose is kept."""
    old, target = settings.rules, settings.target
    rules = with_changes(options.mode or old, options.house)
    if target == old.target or counts_rounds(old) != counts_rounds(rules):
        target = rules.target
    return settings._replace(
        rules=rules,
        level=options.level or settings.level,
        partner=options.partner or settings.partner,
        target=options.target or target,
        seed=settings.seed if options.seed is None else options.seed,
    )


def agrees(settings: Settings, options: Options) -> bool:
    """Whether a match with these settings is all that the options ask for."""
    rules = settings.rules
    return (
        (options.mode is None or options.mode.mode == rules.mode)
        and all(getattr(rules, name) == value for name, value in options.house.items())
        and options.level in (None, settings.level)
        and (options.partner in (None, settings.partner_level) or not rules.teams)
        and options.target in (None, settings.target)
        and options.seed in (None, settings.seed)
    )
