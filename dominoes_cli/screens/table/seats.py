"""The score, and what is known of the other seats."""

from ...game.events import Drew, Moved, Played
from ...game.rules import Seat
from ...game.seating import Seating
from ...game.table import Table
from ...game.vocabulary import Half
from ...words.messages import Text, all_of, commas, msg, msg_in, plural, sentences, spaced
from ..style import Rows, Style, padded, seen_length
from ..wording.names import title

TILE_WIDTH = len("[6|6]")
LEAST_NAME_WIDTH = 7


def _spoken_scores(seating: Seating, table: Table) -> Text:
    sides = list(zip(seating.seats, seating.ours_first(table.scores)))
    (_, own), *others = sides
    if seating.is_public:
        scores = commas([spaced(seating.side_name(side), points) for side, points in sides])
        return msg("The score is {scores}.", scores=scores)
    if table.rules.teams:
        return msg("Your side has {own}, theirs {theirs}.", own=own, theirs=others[0][1])
    theirs = commas([spaced(seating.called(seat), points) for seat, points in others])
    # Translators: "You have 12, the computer 30."
    return msg("You have {own}, {others}.", own=own, others=theirs)


def score(seating: Seating, table: Table, style: Style) -> Rows:
    game, target, number = title(table.rules), table.target, table.dealt.round
    if style.spoken:
        told = msg("{Game} to {target}, round {number}.", game=game, target=target, number=number)
        return style.lines(sentences(told, _spoken_scores(seating, table)))
    goal = msg("{Game}, first to {target}", game=game, target=target)
    if table.rules.exact:
        goal = msg("{Game}, exactly {target}", game=game, target=target)
    rows = _in_rows([goal, msg("Round {number}", number=number)], " | ", style)
    scores = _in_rows([
        spaced(seating.side_name(side), points)
        for side, points in zip(seating.seats, seating.ours_first(table.scores))
    ], "  ", style)
    if len(scores) == 1 and seen_length(f"{rows[-1]} | {scores[0]}") <= style.width:
        return [*rows[:-1], f"{rows[-1]} | {scores[0]}"]
    return rows + scores


def _in_rows(pieces: list[Text], between: str, style: Style) -> Rows:
    """A piece is broken only if it is longer than a row."""
    rows = style.flowed(map(style.shown, pieces), between)
    return [part for row in rows for part in style.wrapped(row, hang="  ")]


def _label(seating: Seating, seat: Seat) -> Text:
    who = seating.label(seat)
    return msg("{Who} (partner)", who=who) if seating.is_named_partner(seat) else who


def _missed(table: Table, seat: Seat, *, with_draws: bool) -> list[int]:
    """Where tiles are drawn a miss soon says little, so it is usually left to `tiles`."""
    return sorted(table.missed_by(seat)) if with_draws or not table.rules.has_drawing else []


def _spoken_seat(seating: Seating, table: Table, seat: Seat, missed: list[int]) -> Text:
    who = seating.called(seat)
    if seating.is_named_partner(seat):
        who = msg("{who}, your partner,", who=who)
    tiles = plural("{count} tile", "{count} tiles", table.counts[seat])
    if not missed:
        return msg("{Who} holds {held}.", who=who, held=tiles)
    numbers = all_of(map(Half, missed))
    if table.rules.has_drawing:
        return msg(
            "{Who} holds {held}, and has drawn or passed on {numbers}.",
            who=who, held=tiles, numbers=numbers,
        )
    return msg(
        "{Who} holds {held}, and has passed on {numbers}.", who=who, held=tiles, numbers=numbers
    )


def spoken(seating: Seating, table: Table, style: Style, *, with_draws: bool) -> Rows:
    told = [
        _spoken_seat(seating, table, seat, _missed(table, seat, with_draws=with_draws))
        for seat in seating.others
    ]
    if table.rules.has_drawing:
        told.append(msg("The stock has {number}.", number=table.stock))
    return style.lines(*told)


def _stock(table: Table) -> list[Text]:
    rules, number = table.rules, table.stock
    if not rules.has_drawing:
        return [msg("Stock {number} (not drawn)", number=number)] if number else []
    if rules.reserve:
        return [msg("Stock {number} ({reserve} stay)", number=number, reserve=rules.reserve)]
    return [msg("Stock {number}", number=number)]


def _seat_in_brief(seating: Seating, table: Table, seat: Seat, missed: list[int]) -> list[Text]:
    who, held, numbers = _label(seating, seat), table.counts[seat], spaced(*missed)
    # Translators: The number is that of the tiles in the hand.
    holds = msg("{Who} holds {number}", who=who, number=held)
    if not missed:
        return [holds]
    if len(seating.others) == 1 and table.rules.has_drawing:
        return [holds, msg("Drew on {numbers}", numbers=numbers)]
    if len(seating.others) == 1:
        return [holds, msg("Passed on {numbers}", numbers=numbers)]
    if table.rules.has_drawing:
        return [msg(
            "{Who} holds {number}, drew on {numbers}", who=who, number=held, numbers=numbers
        )]
    return [msg("{Who} holds {number}, passed on {numbers}", who=who, number=held, numbers=numbers)]


def in_a_row(seating: Seating, table: Table, style: Style, *, with_draws: bool) -> Rows:
    pieces = []
    for seat in seating.others:
        pieces += _seat_in_brief(seating, table, seat, _missed(table, seat, with_draws=with_draws))
    return _in_rows([*pieces, *_stock(table)], " | ", style)


def _move(event: Moved, style: Style) -> str:
    if isinstance(event, Played):
        return style.tile(event.play.tile)
    # Translators: Five letters at most keep the columns of moves in line.
    a_pass = msg_in("a move, in a column", "pass")
    text = f"+{event.count_drawn}" if isinstance(event, Drew) else style.shown(a_pass)
    return padded(text, TILE_WIDTH)


def in_columns(seating: Seating, table: Table, style: Style) -> Rows:
    """A row for each seat from the leader on, so that the moves read down and then across."""
    rules = table.rules
    has, passed, played = map(style.shown, (
        msg_in("column of tiles held", "Has"), msg_in("column", "Passed on"),
        msg_in("column", "Played"),
    ))
    seats = [(table.dealt.leader + turn) % rules.players for turn in range(rules.players)]
    missed = {seat: " ".join(map(str, sorted(table.missed_by(seat)))) or "-" for seat in seats}
    wide = max(map(seen_length, (passed, *missed.values()))) + 2
    names = {seat: style.shown(_label(seating, seat)) for seat in seats}
    name_width = max(LEAST_NAME_WIDTH, *map(seen_length, names.values())) + 1
    rows = [f"{'':{name_width}} {has}  {padded(passed, wide)}{played}"]
    for seat in seats:
        mark = ">" if seat == table.turn and not table.finished else " "
        name, count = padded(names[seat], name_width - 1), table.counts[seat]
        start = f"{mark} {name}{count:{seen_length(has)}}  {missed[seat]:{wide}}"
        moves = [_move(event, style) for event in table.moves if event.by == seat]
        rows += [row.rstrip() for row in style.flowed(moves, " ", start, " " * seen_length(start))]
    return rows
