"""The position that `dominoes hint FILE` advises on."""

from ...coach.hints import advise
from ...follow.entries import Due
from ...follow.match import SeenMatch
from ...game import match as matches
from ...game.errors import Refusal
from ...game.events import Moved
from ...game.match import Match
from ...game.settings import OWNER
from ...game.view import View
from ...screens.pages.hint import FileHintPage, HintPage
from ...screens.reply import Scene
from ...screens.style import Style
from ...screens.wording.narration import narrated
from ...words.messages import Text, msg
from ..activities.dealer import computers_move


def _up_to_your_turn(match: Match, notes: list[Text], style: Style, *, has_deal: bool) -> Match:
    """As after `--load`, the computer makes the moves that are due."""
    before = match
    seat = OWNER
    while not match.over and (match.table.turn != seat or match.table.lead_is_forced):
        match = matches.advance(match, computers_move(match))
    if not has_deal or len(match.deals) > len(before.deals):
        hand = style.tiles(match.deals[len(match.rounds) - 1].hands[seat])
        notes.append(
            msg("The file has no deal for this round, so its seed dealt you {hand}.", hand=hand)
        )
    made = [one for one in matches.events_for(seat, match, before) if isinstance(one, Moved)]
    if made:
        told = " ".join(narrated(match.settings.seating_for(seat), tuple(made), style))
        notes.append(msg("The file stops before your turn, so this was assumed: {told}", told=told))
    return match


def _seen_view(name: str, match: SeenMatch) -> View:
    view = match.view
    if isinstance(match.awaited, Due):
        raise Refusal(msg('The round in {file} is over. Try "dominoes review FILE".', file=name))
    if (
        match.awaited is None
        and match.rounds[-1].by_top_tile
        and not view.table.rules.leads_top_tile
    ):
        # Whoever asks what to lead must hold the top tile.
        dealt = view.table.dealt._replace(by_top_tile=True)
        return view._replace(table=view.table._replace(dealt=dealt))
    if match.awaited is None:
        raise Refusal(
            msg('{file} does not say who leads. Add a line like "leader: you".', file=name)
        )
    if match.awaited != view.seat:
        raise Refusal(msg(
            "{file} ends with {who} to move. Add the moves up to your turn.",
            file=name, who=match.seating.called(match.table.turn),
        ))
    return view


def hint_page(
    name: str, match: Match | SeenMatch, dealt: int, notes: list[Text], style: Style
) -> FileHintPage:
    """The file gave `dealt` rounds. Whatever is assumed here is added to `notes`."""
    if isinstance(match, Match):
        match = _up_to_your_turn(match, notes, style, has_deal=len(match.rounds) <= dealt)
    if match.over:
        raise Refusal(msg('The match in {file} is over. Try "dominoes review FILE".', file=name))
    view = _seen_view(name, match) if isinstance(match, SeenMatch) else match.state.view()
    return FileHintPage(HintPage(Scene(view, match.settings, view.seat), advise(view)))
