"""The score, and what is known of the other seats."""

from ...game.errors import listed
from ...game.events import Drew, Moved, Played
from ...game.seating import Seating
from ...game.table import Table
from ...words.messages import msg
from ..style import Rows, Style, counted, padded, seen_length
from ..wording.names import title


def score(seating: Seating, table: Table, style: Style) -> Rows:
    rules = table.rules
    number = table.dealt.round
    own, *others = zip(seating.seats, seating.ours_first(table.scores))
    sides = [style.shown(f"{seating.side_name(seat)} {points}") for seat, points in (own, *others)]
    if style.spoken:
        theirs = [f"{seating.called(seat)} {points}" for seat, points in others]
        has = f"You have {own[1]}, {', '.join(theirs)}"
        if seating.is_public:
            has = ", ".join(sides)
        elif rules.teams:
            has = f"Your side has {own[1]}, theirs {others[0][1]}"
        return style.lines(f"{title(rules)} to {table.target}, round {number}. {has}.")
    goal = f"{title(rules)}, {'exactly' if rules.exact else 'first to'} {table.target}"
    rows = style.flowed((goal, f"Round {number}"), " | ")
    scores = style.flowed(sides, "  ")
    if len(scores) == 1 and seen_length(f"{rows[-1]} | {scores[0]}") <= style.width:
        return [*rows[:-1], f"{rows[-1]} | {scores[0]}"]
    return rows + scores


def _label(seating: Seating, seat: int, style: Style) -> str:
    who = seating.label(seat)
    return style.shown(msg("{Who} (partner)", who=who) if seating.is_named_partner(seat) else who)


def _missed(table: Table, seat: int, *, with_draws: bool) -> list[int]:
    """Where tiles are drawn a miss soon says little, so it is usually left to `tiles`."""
    return sorted(table.missed_by(seat)) if with_draws or not table.rules.has_drawing else []


def spoken(seating: Seating, table: Table, style: Style, *, with_draws: bool) -> Rows:
    rules = table.rules
    told = []
    for seat in seating.others:
        who = seating.subject(seat)
        if seating.is_named_partner(seat):
            who += ", your partner,"
        held = f"{who} holds {counted(table.counts[seat], 'tile')}"
        if missed := _missed(table, seat, with_draws=with_draws):
            did = "drawn or passed" if rules.has_drawing else "passed"
            held += f", and has {did} on {listed(map(style.half, missed))}"
        told.append(f"{held}.")
    if rules.has_drawing:
        told.append(f"The stock has {table.stock}.")
    return style.lines(*told)


def _stock(table: Table) -> list[str]:
    rules = table.rules
    if not rules.has_drawing:
        return [f"Stock {table.stock} (not drawn)"] if table.stock else []
    return [f"Stock {table.stock}" + (f" ({rules.reserve} stay)" if rules.reserve else "")]


def in_a_row(seating: Seating, table: Table, style: Style, *, with_draws: bool) -> Rows:
    rules = table.rules
    pieces = []
    for seat in seating.others:
        name = _label(seating, seat, style)
        count = table.counts[seat]
        missed = " ".join(map(str, _missed(table, seat, with_draws=with_draws)))
        did = "drew" if rules.has_drawing else "passed"
        if len(seating.others) == 1:
            pieces.append(f"{name} holds {count}")
            pieces += [f"{did.capitalize()} on {missed}"] if missed else []
        else:
            pieces.append(f"{name} holds {count}" + (f", {did} on {missed}" if missed else ""))
    rows = style.flowed([*pieces, *_stock(table)], " | ")
    return [part for row in rows for part in style.wrapped(row, hang="  ")]


def _move(event: Moved, style: Style) -> str:
    if isinstance(event, Played):
        return style.tile(event.play.tile)
    return f"+{event.count_drawn:<4}" if isinstance(event, Drew) else "pass "


def in_columns(seating: Seating, table: Table, style: Style) -> Rows:
    """A row for each seat from the leader on, so that the moves read down and then across."""
    rules = table.rules
    seats = [(table.dealt.leader + turn) % rules.players for turn in range(rules.players)]
    missed = {seat: " ".join(map(str, sorted(table.missed_by(seat)))) or "-" for seat in seats}
    wide = max(len("Passed on"), *map(len, missed.values())) + 2
    names = {seat: _label(seating, seat, style) for seat in seats}
    name_width = max(7, *map(seen_length, names.values())) + 1
    rows = [f"{'':{name_width}} Has  {'Passed on':{wide}}Played"]
    for seat in seats:
        mark = ">" if seat == table.turn and not table.finished else " "
        name = padded(names[seat], name_width)
        start = f"{mark} {name}{table.counts[seat]:2}  {missed[seat]:{wide}}"
        moves = [_move(event, style) for event in table.moves if event.by == seat]
        rows += [row.rstrip() for row in style.flowed(moves, " ", start, " " * seen_length(start))]
    return rows
