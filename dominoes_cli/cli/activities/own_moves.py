"""Turn what was typed into a legal move, or say why not and what would work."""

from ...game.errors import Ambiguous, Illegal, listed, quoted
from ...game.layout import Move, Play
from ...game.rules import Seat
from ...game.tiles import Tile, tile_of
from ...game.view import View, check_in_set, checked
from ...screens.reply import Scene
from .typed import Lay, plain, read_move


def _what_works(view: View) -> str:
    moves = view.legal_moves()
    if not isinstance(moves[0], Play):
        return f'No tile fits: type "{moves[0]}".'
    fitting = {move.tile for move in moves if isinstance(move, Play)}
    numbers = [number for number, tile in enumerate(view.hand, 1) if tile in fitting]
    return f"You can play tile {listed(numbers, 'or')}."


def check_playing(view: View, seat: Seat | None = None) -> None:
    if view.table.winner is not None:
        raise Illegal('The match is over. Type "n" for a new one, "review" or "quit".')
    if seat not in (None, view.seat):
        raise Illegal(
            f"It is your turn, and the other seats move by themselves. {_what_works(view)}"
        )


def check_turn(scene: Scene) -> None:
    if isinstance(scene.awaited, int) and not (scene.is_own_turn or scene.is_over):
        raise Illegal(f"It is not your turn: {scene.seating.called(scene.awaited)} is to move.")


def tile_meant(view: View, which: Tile | str | None) -> Tile:
    hand = view.hand
    digits = {str(number) for number in view.table.rules.numbers}
    if which is None:
        raise Illegal(f"Say which tile first. {_what_works(view)}")
    if isinstance(which, str):
        if which in map(str, range(1, len(hand) + 1)):
            return hand[int(which) - 1]
        if len(which) != 2 or not set(which) <= digits:
            held = "1 tile" if len(hand) == 1 else f"tiles 1 to {len(hand)}"
            name = which if len(which) < 5 else quoted(which)
            raise Illegal(f"There is no tile {name}: you hold {held}. {_what_works(view)}")
        which = tile_of(*map(int, which))
    check_in_set(view.table.rules, which)
    if which not in hand:
        raise Illegal("You do not hold ", which, f". {_what_works(view)}")
    return which


def legal(view: View, move: Move, on: int | None = None) -> Move:
    try:
        return checked(view, move, on)
    except Illegal as error:
        if not isinstance(move, Play):
            raise Illegal(*error.args, f" {_what_works(view)}") from None
        tile, *problem = error.args
        number = view.hand.index(move.tile) + 1
        fits = view.table.layout.plays_of(move.tile)
        advice = f'Type "{number} {fits[0].end}".' if fits else _what_works(view)
        raise Illegal(f"Tile {number}, ", tile, ",", *problem, f" {advice}") from None


class MoveReader:
    """Reads the moves of a numbered hand, and remembers a tile whose end it had to ask for."""

    def __init__(self) -> None:
        self.asked: Lay | None = None

    def read(self, scene: Scene, text: str) -> Move:
        view = scene.view
        move = read_move(plain(text), view.table.rules, self.asked, draws_told=False)
        check_turn(scene)
        check_playing(view, move.seat)
        if not isinstance(move, Lay):
            return legal(view, move.move)
        tile = tile_meant(view, move.which)
        try:
            return legal(view, Play(tile, move.end), move.on)
        except Ambiguous:
            self.asked = move._replace(which=tile)
            raise
