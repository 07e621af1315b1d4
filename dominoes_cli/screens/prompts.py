"""The prompt, which names what is needed now."""

from ..follow.entries import Due
from ..game.errors import listed
from ..game.layout import Move, Play, distinct_plays
from ..game.view import View
from .reply import Offer, Scene, Wanted
from .style import Style, seen_length

ROOM_TO_TYPE = 10


def _examples(view: View) -> str:
    """One or two things to type that will work now."""
    typed: dict[bool, str] = {}
    for number, tile in enumerate(view.hand, 1):
        if plays := distinct_plays(view.table.rules, view.table.layout, tile):
            needs_end = len(plays) > 1
            example = f"{number} {plays[0].end}" if needs_end else number
            typed.setdefault(needs_end, f'"{example}"')
    return listed([typed[needs_end] for needs_end in sorted(typed)], "or")


def _following(scene: Scene) -> tuple[str, ...]:
    table = scene.view.table
    seating = scene.seating
    if scene.awaited is Due.DEAL:
        hand = f"Your {table.rules.tiles} tiles"
        return f"{hand} (like 65 44 30 ...)", hand
    if scene.awaited is Due.PIPS:
        return f"Pips left with {listed(map(seating.name, seating.others))}", "Pips"
    if scene.awaited is Due.SCORE:
        return "The score now, with yours first", "The score"
    if scene.awaited is None:
        last = seating.name(seating.others[-1]).lower()
        return f'The lead (like "{last} 66" or "you 66")', "The lead"
    if not scene.is_own_turn:
        move = f"{seating.name(scene.awaited)}'s move"
        miss = '"pass"' if not table.may_draw else '"draw"' if table.may_draw == 1 else '"draw 2"'
        return f"{move} (a tile, or {miss})", move
    if scene.legal_moves == ["draw"]:
        return 'No tile fits: "draw" and the tiles drawn', '"draw" and the tiles'
    if scene.legal_moves == ["pass"]:
        return 'No tile fits: type "pass"',
    return 'Your move (a tile, or "hint")', "Your move"


def _for_enter(move: Move, style: Style) -> tuple[str, ...]:
    if isinstance(move, Play):
        return f"Your move (Enter plays {style.tile(move.tile)})", "Enter plays it"
    does = f"Enter {'draws' if move == 'draw' else 'passes'}"
    return f"No tile fits ({does})", does


def _wordings(scene: Scene, style: Style, *, enter_moves: bool) -> tuple[str, ...]:
    """The fullest comes first."""
    if scene.is_over and Offer.TALK in scene.offers and Offer.HOSTING not in scene.offers:
        return 'The host may start another match, and "q" quits', '"review" or "q"'
    if scene.is_over:
        return '"n" to play again, "q" to quit',
    if scene.asking:
        return "Type " + listed([f'"{answer}"' for answer in scene.asking], "or"), "Which end"
    if enter_moves and scene.only_move:
        return _for_enter(scene.only_move, style)
    if scene.takes_entries:
        return _following(scene)
    if isinstance(scene.awaited, int) and not scene.is_own_turn:
        return f"It is {scene.seating.name(scene.awaited)}'s turn",
    if scene.wanted is Wanted.NEXT_DRILL:
        return '"drill" for another, "resume" for your match', '"drill" or "resume"'
    if not isinstance(move := scene.legal_moves[0], Play):
        return f'No tile fits: type "{move}"',
    if scene.wanted is Wanted.BEST_MOVE:
        return f"Find the best move (like {_examples(scene.view)})", "Find the best move"
    if style.spoken:
        return "Your move",
    examples = f"Your move (like {_examples(scene.view)}; ? for help)"
    return examples, "Your move (? for help)", "Your move"


def wording(scene: Scene, style: Style, *, enter_moves: bool) -> str:
    """The fullest that leaves room to type."""
    wordings = list(_wordings(scene, style, enter_moves=enter_moves))
    if scene.own_name and scene.is_own_turn and not (scene.is_over or Offer.TALK in scene.offers):
        named = [f"{scene.own_name}, {text[0].lower()}{text[1:]}" for text in wordings]
        wordings = named + wordings[-1:]
    wordings = list(map(style.shown, wordings))
    fitting = [text for text in wordings if seen_length(f"{text}> ") + ROOM_TO_TYPE <= style.width]
    return wordings[0] if style.spoken else (fitting or wordings[-1:])[0]


def prompt(scene: Scene, style: Style, *, enter_moves: bool = False) -> str:
    return wording(scene, style, enter_moves=enter_moves) + (": " if style.spoken else "> ")
