"""Turn what was typed into a legal move, or say why not and what would work."""

from ...game.errors import Ambiguous, Illegal, quoted
from ...game.layout import Move, Play
from ...game.rules import Seat
from ...game.tiles import Tile, tile_of
from ...game.view import View, check_in_set, checked
from ...game.vocabulary import end_name, typed_move
from ...screens.reply import Scene
from ...words.messages import Message, Text, any_of, in_quotes, msg, plural, sentences
from .typed import Lay, plain, read_move


def _what_works(view: View) -> Text:
    moves = view.legal_moves()
    if not isinstance(moves[0], Play):
        return msg('No tile fits: type "{move}".', move=typed_move(moves[0]))
    fitting = {move.tile for move in moves if isinstance(move, Play)}
    numbers = [number for number, tile in enumerate(view.hand, 1) if tile in fitting]
    return msg("You can play tile {numbers}.", numbers=any_of(numbers))


def _refused(problem: Text, view: View) -> Illegal:
    return Illegal(sentences(problem, _what_works(view)))


def check_playing(view: View, seat: Seat | None = None) -> None:
    if view.table.winner is not None:
        raise Illegal(msg('The match is over. Type "again" for another, "review" or "quit".'))
    if seat not in (None, view.seat):
        raise _refused(msg("It is your turn, and the other seats move by themselves."), view)


def check_turn(scene: Scene) -> None:
    if isinstance(scene.awaited, int) and not (scene.is_own_turn or scene.is_over):
        who = scene.seating.called(scene.awaited)
        raise Illegal(msg("It is not your turn: {who} is to move.", who=who))


def tile_meant(view: View, which: Tile | str | None) -> Tile:
    hand = view.hand
    digits = {str(number) for number in view.table.rules.numbers}
    if which is None:
        raise _refused(msg("Say which tile first."), view)
    if isinstance(which, str):
        if which in map(str, range(1, len(hand) + 1)):
            return hand[int(which) - 1]
        if len(which) != 2 or not set(which) <= digits:
            raise _refused(plural(
                "There is no tile {number}: you hold {count} tile.",
                "There is no tile {number}: you hold tiles 1 to {count}.", len(hand),
                number=which if len(which) < 5 else quoted(which),
            ), view)
        which = tile_of(*map(int, which))
    check_in_set(view.table.rules, which)
    if which not in hand:
        raise _refused(msg("You do not hold {tile}.", tile=which), view)
    return which


def legal(view: View, move: Move, on: int | None = None) -> Move:
    try:
        return checked(view, move, on)
    except Illegal as error:
        if not isinstance(move, Play):
            raise _refused(error.text, view) from None
        assert isinstance(error.text, Message)
        number = view.hand.index(move.tile) + 1
        fits = view.table.layout.plays_of(move.tile)
        # Translators: This stands for {Tile} in "{Tile} does not fit", and the like.
        tile = msg("tile {number}, {tile},", number=number, tile=move.tile)
        problem = error.text.with_values(tile=tile)
        if not fits:
            raise _refused(problem, view) from None
        advice = msg("Type {example}.", example=in_quotes(number, end_name(fits[0].end)))
        raise Illegal(sentences(problem, advice)) from None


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
