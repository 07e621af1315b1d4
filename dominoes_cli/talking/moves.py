"""Turn what was typed into a legal move, or say why not and what would work."""

from ..game import engine
from ..game.engine import State
from ..game.errors import Illegal, listed, quoted
from ..game.events import YOU
from ..game.notation import tile_from
from ..game.rules import End, Move, Play
from ..game.tiles import NUMBERS, Tile


def _what_works(state: State) -> str:
    moves = engine.legal_moves(state)
    if not isinstance(moves[0], Play):
        return f'No tile fits: type "{moves[0]}".'
    fitting = {move.tile for move in moves if isinstance(move, Play)}
    numbers = [number for number, tile in enumerate(state.hands[YOU], 1) if tile in fitting]
    return f"You can play tile {listed(numbers, 'or')}."


def check_playing(state: State) -> None:
    if state.winner is not None:
        raise Illegal('The match is over. Type "n" for a new one, "review" or "quit".')


def tile_meant(state: State, which: Tile | str | None) -> Tile:
    hand = state.hands[YOU]
    if which is None:
        raise Illegal(f"Say which tile first. {_what_works(state)}")
    if isinstance(which, str):
        if which in map(str, range(1, len(hand) + 1)):
            return hand[int(which) - 1]
        if len(which) != 2 or not set(which) <= set(map(str, NUMBERS)):
            held = "1 tile" if len(hand) == 1 else f"tiles 1 to {len(hand)}"
            name = which if len(which) < 5 else quoted(which)
            raise Illegal(f"There is no tile {name}: you hold {held}. {_what_works(state)}")
        which = tile_from(*which)
    if which not in hand:
        raise Illegal(f"You do not hold {which.face}. {_what_works(state)}")
    return which


def play_meant(state: State, tile: Tile, end: End | None) -> Play:
    try:
        return engine.complete(state, tile, end)
    except Illegal as error:
        number = state.hands[YOU].index(tile) + 1
        fits = [move for move in engine.legal_moves(state) if move[0] == tile]
        advice = f'Type "{number} {fits[0][1]}".' if fits else _what_works(state)
        problem = str(error).replace(tile.face, f"Tile {number}, {tile.face},", 1)
        raise Illegal(f"{problem} {advice}") from None


def checked(state: State, move: Move) -> Move:
    try:
        engine.apply(state, move)
    except Illegal as error:
        raise Illegal(f"{error} {_what_works(state)}") from None
    return move
