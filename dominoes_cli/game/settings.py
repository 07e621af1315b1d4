"""What is fixed before a match begins, and how a player's wishes change it."""

from typing import Literal, NamedTuple

from .company import ALONE, COMPUTER, Company, People, company_in
from .games import DEFAULT_GAME
from .house import House, counts_rounds, house_of, rules_key, with_changes
from .named_tables import name_for
from .rules import SEAT_NAMES, Rules, Scores, Seat
from .seating import Seating, as_typed, person_meant

Level = Literal["easy", "normal", "hard", "expert"]

LEVELS: tuple[Level, ...] = ("easy", "normal", "hard", "expert")
OWNER: Seat = 0  # The person whose record and ratings are kept sits here.


class Person(NamedTuple):
    name: str


class Settings(NamedTuple):
    rules: Rules = DEFAULT_GAME
    level: Level = "normal"
    target: int = DEFAULT_GAME.target
    seed: int = 0
    score: Scores = ()  # This is the score before round 1, and it is empty if nobody has any.
    leader: Seat | None = None  # This seat leads any tile in round 1.
    partner: Level | None = None
    people: People = ALONE  # Any seats after the last of these are the computer's too.

    @property
    def roster(self) -> tuple[Person | Level, ...]:
        """Who plays each seat. A person's partner has a level of its own."""
        persons = {seat: Person(name) for seat, name in enumerate(self.people) if name is not None}
        return tuple([
            persons.get(seat) or self.is_persons_partner(seat) and self.partner_level or self.level
            for seat in range(self.rules.players)
        ])

    @property
    def persons(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, name in enumerate(self.people) if name is not None])

    @property
    def is_shared(self) -> bool:
        """Whether other people hold tiles here, which is when the owner needs a name."""
        return bool(self.people[OWNER])

    @property
    def company(self) -> Company:
        return company_in(self.rules, self.people) if self.is_shared else Company()

    def seat_of(self, name: str) -> Seat | None:
        seats = {as_typed(one): seat for seat, one in enumerate(self.people) if one}
        return seats.get(as_typed(name))

    def is_persons_partner(self, seat: Seat) -> bool:
        return self.rules.teams and (seat + 2) % 4 in self.persons

    def seating_for(self, reader: Seat) -> Seating:
        """Among people, each of the computer's seats has one name for them all."""
        if not self.is_shared:
            return Seating(self.rules, reader, self.people)
        seats = SEAT_NAMES[self.rules.players]
        has_several = len(seats) - len(self.persons) > 1
        names = [one or (key if has_several else COMPUTER) for one, key in zip(self.people, seats)]
        return Seating(self.rules, reader, tuple(names))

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


class Options(NamedTuple):
    """The settings that flags, a file or the `new` command give. The others are None."""

    mode: Rules | None = None
    house: House = {}
    level: Level | None = None
    partner: Level | None = None
    target: int | None = None
    seed: int | None = None
    company: Company | None = None
    own_name: str | None = None
    hints: bool | None = None


def _at_least(least: Level, level: Level) -> Level:
    return max(least, level, key=LEVELS.index)


def default_partner(settings: Settings) -> Level:
    return _at_least("hard", settings.level)


def with_options(settings: Settings, options: Options) -> Settings:
    """Naming a game starts from its own rules and target. Otherwise a chosen target is kept."""
    old = settings.rules
    rules = with_changes(options.mode or old, options.house)
    is_chosen = settings.target != old.target and counts_rounds(old) == counts_rounds(rules)
    target = settings.target if is_chosen and not options.mode else rules.target
    return settings._replace(
        rules=rules,
        level=options.level or settings.level,
        partner=options.partner or settings.partner,
        target=options.target or target,
        seed=settings.seed if options.seed is None else options.seed,
    )


def _is_game_asked_for(rules: Rules, options: Options) -> bool:
    """A game's name covers any house rules, unless they make a table with a name of its own."""
    house = {**(house_of(options.mode) if options.mode else {}), **options.house}
    if any(getattr(rules, name) != value for name, value in house.items()):
        return False
    if options.mode is None:
        return True
    is_other_table = name_for(rules_key(rules), None) and house_of(rules).keys() - house.keys()
    return options.mode.mode == rules.mode and not is_other_table


def _has_company(settings: Settings, options: Options) -> bool:
    if options.company is None:
        return True
    now, asked = settings.company, options.company
    is_same = list(now.names) == [person_meant(name, now.names) for name in asked.names]
    owner = settings.people[OWNER] or ""
    is_owner = options.own_name is None or bool(person_meant(options.own_name, [owner]))
    has_partner = len(now.partners) == len(asked.partners) or not settings.rules.teams
    return is_same and is_owner and has_partner


def agrees(settings: Settings, options: Options) -> bool:
    """Whether a match with these settings is all that the options ask for."""
    rules = settings.rules
    return (
        _is_game_asked_for(rules, options)
        and options.level in (None, settings.level)
        and (options.partner in (None, settings.partner_level) or not rules.teams)
        and options.target in (None, settings.target)
        and options.seed in (None, settings.seed)
        and _has_company(settings, options)
    )
