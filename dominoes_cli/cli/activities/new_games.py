"""How a match that is played here is set up, from the last one and from what was asked."""

from random import SystemRandom

from ...game import match as matches
from ...game.company import ALONE, seated, with_seats_for
from ...game.deals import SEED_RANGE, SHARED_SEED_RANGE
from ...game.errors import Illegal
from ...game.games import GAMES
from ...game.house import with_changes
from ...game.settings import Options, Settings, default_partner, with_options
from ...storage.saved import Game, new_id
from ...words.messages import msg


def with_people(settings: Settings, options: Options) -> Settings:
    if options.company:
        people = seated(settings.rules, options.own_name or "", options.company)
        settings = settings._replace(people=people)
    if options.hints is not None and not settings.is_shared:
        raise Illegal(msg('Against the computer the coach is always there, so leave "hints" out.'))
    return settings


def without_people(settings: Settings) -> Settings:
    """Seats that were added for them go too."""
    rules = settings.rules
    usual = next(game.players for game in GAMES if game.mode == rules.mode)
    if settings.is_shared and usual < rules.players == len(settings.persons) and not rules.teams:
        rules = with_changes(rules, {"players": usual})
    return settings._replace(rules=rules, people=ALONE)


def new_game(old: Settings, options: Options, seed: int | None) -> Game:
    company = options.company or old.company
    settings = with_options(without_people(old) if options.company else old, options)
    rules = with_seats_for(company, settings.rules, options.house)
    settings = with_people(settings._replace(rules=rules), options._replace(company=company))
    chosen = settings.partner
    seeds = SHARED_SEED_RANGE if settings.is_shared else SEED_RANGE
    settings = settings._replace(
        seed=SystemRandom().randrange(seeds) if seed is None else seed,
        partner=(chosen or default_partner(settings)) if rules.teams else None,
    )
    return Game(
        new_id(), matches.start(settings), chosen_partner=chosen, hints=bool(options.hints),
        is_deal_chosen=seed is not None,
    )
