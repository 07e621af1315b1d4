"""The position that `dominoes hint FILE` advises on."""

from ..coach.hints import advise
from ..follow.match import SeenMatch
from ..game import match as matches
from ..game.errors import Refusal
from ..game.events import Moved
from ..game.match import Match
from ..game.settings import PERSON
from ..game.view import View
from ..players.levels import choose
from ..screens.pages.hint import FileHintPage, HintPage
from ..screens.reply import Reply
from ..screens.style import Style
from ..screens.wording.narration import narrated


def _up_to_your_turn(match: Match, has_deal: bool, notes: list[str]) -> Match:
    """As after `--load`, the computer makes the moves that are due."""
    before = match
    while not match.over and (match.table.turn != PERSON or match.table.lead_is_forced):
        level = match.settings.level_of(match.table.turn)
        match = matches.advance(match, choose(level, match.state.view()))
    if not has_deal or len(match.deals) > len(before.deals):
        hand = Style().tiles(match.deals[len(match.rounds) - 1].hands[PERSON])
        notes.append(f"The file has no deal for this round, so its seed dealt you {hand}.")
    made = [one for one in matches.events_for(PERSON, match, before) if isinstance(one, Moved)]
    if made:
        told = " ".join(narrated(match.settings.rules, tuple(made), Style()))
        notes.append(f"The file stops before your turn, so this was assumed: {told}")
    return match


def _seen_view(name: str, match: SeenMatch) -> View:
    view, opening = match.view, match.rounds[-1].opening
    if match.awaited in ("deal", "pips"):
        raise Refusal(f'The round in {name} is over. Try "dominoes review FILE".')
    if match.awaited is None and opening.by_top_tile and not opening.rules.leads_top_tile:
        # Whoever asks what to lead must hold the top tile.
        dealt = view.table.dealt._replace(by_top_tile=True)
        return view._replace(table=view.table._replace(dealt=dealt))
    if match.awaited is None:
        raise Refusal(f'{name} does not say who leads. Add a line like "leader: you".')
    if match.awaited != PERSON:
        mover = match.settings.rules.called(match.table.turn)
        raise Refusal(f"{name} ends with {mover} to move. Add the moves up to your turn.")
    return view


def hint_page(name: str, match: Match | SeenMatch, dealt: int, notes: list[str]) -> FileHintPage:
    """The file gave `dealt` rounds. Whatever is assumed here is added to `notes`."""
    if isinstance(match, Match):
        match = _up_to_your_turn(match, len(match.rounds) <= dealt, notes)
    if match.over:
        raise Refusal(f'The match in {name} is over. Try "dominoes review FILE".')
    view = _seen_view(name, match) if isinstance(match, SeenMatch) else match.view
    return FileHintPage(Reply(view, match.settings), HintPage(advise(view)))
