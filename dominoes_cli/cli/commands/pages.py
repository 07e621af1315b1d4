"""The commands that only show something."""

import re

from ...game.errors import Malformed, quoted
from ...notation.settings import read_game
from ...screens.pages.rules import GamesPage, HousePage, RulesPage
from ...screens.pages.stats import StatsPage
from ...screens.pages.match import LogPage, PartPage
from ...screens.reply import Offer, Reply
from ...words.messages import msg
from ..ratings.jobs import Answer
from ..sitting.session import Session
from .command import Typed, check_offer, choice_after
from .matches import own_tables
from .turns import move


def part(session: Session, typed: Typed) -> Reply:
    choice_after(typed)
    return session.reply(page=PartPage(typed.name, session.scene))


def score(session: Session, typed: Typed) -> Answer:
    if not typed.rest:
        return part(session, typed)
    check_offer(session, typed.name, Offer.ENTRIES)
    return move(session, typed)


def log(session: Session, typed: Typed) -> Reply:
    choice_after(typed)
    scene = session.scene
    page = LogPage(scene.seating, session.activity.events, is_numbered=scene.takes_entries)
    return session.reply(page=page)


def stats(session: Session, typed: Typed) -> Reply:
    choice_after(typed)
    in_play = session.keeper.game.match.settings.rules
    return session.reply(page=StatsPage(session.ledger.read(), in_play))


def rules(session: Session, typed: Typed) -> Reply:
    name = re.sub("^(of|for|to) ", "", typed.rest)
    if name and (game := read_game(name, own_tables(session))).mode:
        return session.reply(page=RulesPage(game.mode, game.target or game.mode.target))
    table = session.scene.view.table
    return session.reply(page=RulesPage(table.rules, table.target))


def house(session: Session, typed: Typed) -> Reply:
    if typed.rest not in ("", "rules"):
        raise Malformed(msg(
            '"house" only lists the rules. To change them, type {command}.',
            command=quoted(f"n {typed.rest}"),
        ))
    return session.reply(page=HousePage(session.scene.view.table.rules))


def games(session: Session, typed: Typed) -> Reply:
    choice_after(typed)
    return session.reply(page=GamesPage(own_tables(session)))
