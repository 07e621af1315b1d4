"""The prompt, which names what is needed now."""

from ..follow.entries import Due
from ..game.layout import Move, Play, distinct_plays
from ..game.view import View
from ..game.vocabulary import end_name
from ..words.messages import Text, all_of, any_of, in_quotes, msg, msg_in, typed
from .reply import Offer, Scene, Wanted
from .style import Style, seen_length

ROOM_TO_TYPE = 10

Wordings = tuple[Text, ...]  # The fullest comes first.


def _examples(view: View) -> Text:
    """One or two things to type that will work now."""
    found: dict[bool, Text] = {}
    for number, tile in enumerate(view.hand, 1):
        if plays := distinct_plays(view.table.rules, view.table.layout, tile):
            end = plays[0].end if len(plays) > 1 else None
            found.setdefault(bool(end), in_quotes(number, end_name(end)))
    return any_of([found[needs_end] for needs_end in sorted(found)])


def _following(scene: Scene) -> Wordings:
    table = scene.view.table
    seating = scene.seating
    if scene.awaited is Due.DEAL:
        count = table.rules.tiles
        return (
            msg("Your {count} tiles (like 65 44 30 ...)", count=count),
            msg("Your {count} tiles", count=count),
        )
    if scene.awaited is Due.PIPS:
        others = all_of(map(seating.label, seating.others))
        return msg("Pips left with {others}", others=others), msg_in("prompt", "Pips")
    if scene.awaited is Due.SCORE:
        return msg("The score now, with yours first"), msg_in("prompt", "The score")
    if scene.awaited is None:
        last = in_quotes(seating.typed_name(seating.others[-1]), 66)
        fullest = msg('The lead (like {example} or "you 66")', example=last)
        return fullest, msg_in("prompt", "The lead")
    if not scene.is_own_turn:
        who = seating.label(scene.awaited)
        several = 2 if table.may_draw > 1 else ""
        miss = in_quotes(typed("draw" if table.may_draw else "pass"), several)
        fullest = msg("{Who}'s move (a tile, or {miss})", who=who, miss=miss)
        return fullest, msg("{Who}'s move", who=who)
    if scene.legal_moves == ["draw"]:
        return msg('No tile fits: "draw" and the tiles drawn'), msg('"draw" and the tiles')
    if scene.legal_moves == ["pass"]:
        return msg('No tile fits: type "pass"'),
    return msg('Your move (a tile, or "hint")'), msg("Your move")


def _for_enter(move: Move) -> Wordings:
    if isinstance(move, Play):
        return msg("your move (Enter plays {tile})", tile=move.tile), msg("Enter plays it")
    if move == "draw":
        return msg("no tile fits (Enter draws)"), msg("Enter draws")
    return msg("no tile fits (Enter passes)"), msg("Enter passes")


def _own_move(scene: Scene, style: Style, *, enter_moves: bool) -> Wordings:
    """These may follow a name, so they start in lower case."""
    if scene.asking:
        ends = any_of([in_quotes(one if one.isdigit() else typed(one)) for one in scene.asking])
        return msg("type {ends}", ends=ends), msg("which end")
    if scene.wanted is Wanted.STEP:
        return msg("your move"),
    if enter_moves and scene.only_move:
        return _for_enter(scene.only_move)
    if not isinstance(move := scene.legal_moves[0], Play):
        return msg("no tile fits: type {move}", move=in_quotes(typed(move))),
    examples = _examples(scene.view)
    if scene.wanted is Wanted.BEST_MOVE:
        return msg("find the best move (like {moves})", moves=examples), msg("find the best move")
    if style.spoken:
        return msg("your move"),
    fullest = msg("your move (like {moves}; ? for help)", moves=examples)
    return fullest, msg("your move (? for help)"), msg("your move")


def _wordings(scene: Scene, style: Style, *, enter_moves: bool) -> Wordings:
    if scene.wanted is Wanted.NEXT_STEP:
        fullest = msg('Press Enter to go on, or type "resume" to leave the course')
        return fullest, msg("Press Enter to go on")
    if scene.is_over and Offer.VISITING in scene.offers:
        return msg('"again" asks for another match, and "q" quits'), msg('"again" or "q"')
    if scene.is_over:
        return msg('"n" to play again, "q" to quit'),
    if not (scene.asking or enter_moves and scene.only_move):
        if scene.takes_entries:
            return _following(scene)
        if isinstance(scene.awaited, int) and not scene.is_own_turn:
            return msg("It is {who}'s turn", who=scene.seating.label(scene.awaited)),
        if scene.wanted is Wanted.NEXT_DRILL:
            return msg('"drill" for another, "resume" for your match'), msg('"drill" or "resume"')
    wordings = _own_move(scene, style, enter_moves=enter_moves)
    # Translators: This only gives a capital to a prompt, such as "your move".
    plain = tuple([msg("{Prompt}", prompt=one) for one in wordings])
    if not (scene.own_name and scene.is_own_turn) or Offer.TALK in scene.offers:
        return plain
    named = [msg("{name}, {prompt}", name=scene.own_name, prompt=one) for one in wordings]
    return *named, plain[-1]


def wording(scene: Scene, style: Style, *, enter_moves: bool) -> str:
    """The fullest that leaves room to type."""
    wordings = list(map(style.shown, _wordings(scene, style, enter_moves=enter_moves)))
    fitting = [text for text in wordings if seen_length(f"{text}> ") + ROOM_TO_TYPE <= style.width]
    return wordings[0] if style.spoken else (fitting or wordings[-1:])[0]


def prompt(scene: Scene, style: Style, *, enter_moves: bool = False) -> str:
    return wording(scene, style, enter_moves=enter_moves) + (": " if style.spoken else "> ")
