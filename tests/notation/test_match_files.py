import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_cli.game.errors import Refusal
from dominoes_cli.game.games import DRAW
from dominoes_cli.game.tiles import NUMBER_NAMES
from dominoes_cli.notation.fields import KeyedLines
from dominoes_cli.notation.writing import to_text
from dominoes_cli.storage import match_file
from support import MODES, POSITIONS, Session, answers, options, position, random_match, run

CLEAN = (POSITIONS / "dead-line.txt").read_text()
SHORT = (POSITIONS / "no-double.txt").read_text()


def parse(data, **flags):
    with open("parsed.txt", "wb") as file:
        file.write(data)
    return match_file.load("parsed.txt", options(**flags))


def numbered(mark):
    numbers = iter(range(1, 999))
    return re.sub("(moves: |, )", lambda found: f"{found[1]}{next(numbers)}{mark}", CLEAN).encode()


def respelt(pattern):
    return re.sub(r"(\d)-(\d)", pattern, CLEAN).encode()


VARIANTS = {
    "upper case": CLEAN.upper().encode(),
    "spacing": CLEAN.replace(":", " :\t ").replace("\n", " \n\n\t  ").encode(),
    "no spaces": CLEAN.replace(": ", ":").replace(", ", ",").replace(" right", "r").encode(),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "no last newline": CLEAN.rstrip().encode(),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    "Latin-1 comment": f"# caf\xe9 \x85 you: 1\n{CLEAN}".encode("latin-1"),
    "Shift JIS comment": f"# \u30c9\u30df\u30ce\n{CLEAN}".encode("shift_jis"),
    "trailing comments": CLEAN.replace("\n", " # note\n").encode(),
    "word processor": CLEAN.replace("-", "\u2013").replace(" ", "\xa0").encode(),
    "Windows-1252": CLEAN.replace("-", "\u2013").replace(" ", "\xa0").encode("cp1252"),
    "zero width": CLEAN.replace(" ", " \u200b").replace("-", "\u2011").encode(),
    "commas": re.sub(r"(\d) (\d)", r"\1, \2", CLEAN).encode(),
    "no commas": CLEAN.replace(",", "").encode(),
    "end first": re.sub(r"(\d-\d) (left|right)", r"\2 \1", CLEAN).encode(),
    **{title: f"{title}\n{CLEAN}".encode() for title in (
        "My best game", "Club night: the final\n=====", "Round 3 of the cup",
        "Dominoes, 2026-01-05", "You won't believe this", "Draw, Tuesday", "Score sheet",
        "Date: 2026-01-05", "Computer match", "Model game", "Tuesday at the Cuban cafe",
        "Rules of the club", "Muggins night",
    )},
    "equals signs": CLEAN.title().replace(":", " =").encode(),
    "no colons": CLEAN.replace(":", "").encode(),
    "Round 1:": re.sub(r"round: (\d)", r"Round \1:", CLEAN).encode(),
    **{f"numbered{mark}": numbered(mark) for mark in (". ", ".", ") ", ": ", " ")},
    "Round #1": re.sub(r"round: (\d)", r"Round #\1", CLEAN).encode(),
    "comma before the end": CLEAN.replace(" right", ", right").encode(),
    "run-on moves":
        CLEAN.replace("\nmoves:", "\n  ").replace("5-5\n   6-6", "5-5\nmoves: 6-6").encode(),
    "wrapped anywhere": CLEAN.replace(" right", "\nright").replace(" 4-2 ", "\n4-2 ").encode(),
    **{f"trailing {mark}": CLEAN.replace("\n", f"{mark}\n").encode() for mark in ".,;"},
    "numbers in words": re.sub(
        r"(\d)-(\d)", lambda tile: "-".join(NUMBER_NAMES[int(n)] for n in tile.groups()), CLEAN
    ).replace("six-six", "double-six").replace("pass", "knock").encode(),
    "all fives": CLEAN.replace("fives", "All-Fives").encode(),
    **{pattern: respelt(pattern)
       for pattern in (r"\2-\1", r"\1\2", r"\1 \2", r"\1:\2", r"[\1|\2]", r"\1 - \2")},
}


@pytest.mark.parametrize("name", VARIANTS)
def test_files_as_people_save_them(name):
    assert parse(VARIANTS[name]) == position("dead-line")


def test_a_short_stock_is_filled_from_blanks_upward():
    deal = parse(re.sub("stock: .*", "stock: 6-6", SHORT).encode()).deals[0]
    assert " ".join(map(str, deal.stock[:5])) == "6-6 0-0 1-1 2-1 2-2"


def test_flags_fill_in_what_the_file_leaves_out():
    settings = parse(SHORT.encode(), mode="draw", level="hard", target=50, seed=9).settings
    assert settings[:4] == (DRAW, "hard", 50, 9)
    assert parse(SHORT.encode()).settings.seed == 0
    with pytest.raises(Refusal, match="line 2: .* contradicts --mode fives"):
        parse(SHORT.encode(), mode="fives")
    with pytest.raises(Refusal, match="line 1: .* already at the target"):
        parse(f"score: 60 0\n{SHORT}".encode(), target=50)


def test_a_first_line_that_reads_as_a_setting_is_no_title():
    assert parse(f"Score 35 to 40\n{SHORT}".encode()).table.scores == (35, 40)


def test_the_target_may_come_after_a_high_score():
    assert parse(f"score: 150 0\ntarget: 200\n{SHORT}".encode()).table.scores == (150, 0)


WRONG = {
    "line 6: 6-0 is dealt twice; it is on line 5 too": SHORT.replace("4-0", "6-0"),
    "line 5: A hand has 7 tiles, but this has 6": SHORT.replace(" 1-0", ""),
    "line 5: There is no tile 7-0": SHORT.replace("1-0", "7-0"),
    "line 8: \"6-2\" is illegal on the computer's turn. The lead must be [6|3]":
        SHORT.replace("moves: 6-3", "moves: 6-2"),
    "line 9: \"5-4 left\" is illegal on your turn": SHORT + "moves: 5-4 left",
    "line 9: \"hello\" is not a move": SHORT + "moves: hello",
    "line 10: \"6-4\" on your turn needs its end":
        (POSITIONS / "same-number.txt").read_text() + "\nmoves: 6-4",
    "line 13: \"pass\" comes after the match is over":
        (POSITIONS / "mid-round.txt").read_text() + "moves: pass",
    "line 12: \"4-0\" comes after round 1 is over": CLEAN.replace(": pass", ": pass, 4-0"),
    "Round 2 has moves, but round 1 is not over": CLEAN.replace("moves: pass", "") + "moves: 4-0",
    "line 1: A score of 100 is already at the target": "score: 0 100\n" + SHORT,
    "line 2: Unknown key \"mdoe\". Did you mean \"mode\"?": SHORT.replace("mode", "mdoe"),
    "line 2: \"chess\" is not a mode": SHORT.replace("draw", "chess"),
    "line 1: Format 4 is newer": "format: 4\nspinner: yes\n",
    "line 3: \"mode\" is given twice": "mode: draw\n" + SHORT,
    "line 9: \"seed\" belongs above": SHORT + "seed: 1",
    "line 4: Round 1 comes next": SHORT.replace("round: 1", "round: 2"),
    "line 4: This round has no \"you\" hand": re.sub("you: .*", "", SHORT),
    "line 1: Unknown key \"levle\"": "levle: hard\n" + SHORT,
    "line 1: Unknown key \"game\"": "game: fives\n" + SHORT,
    "line 1: Unknown key \"taget\"": "Taget 50\n" + SHORT,
    "line 1: Unknown key \"tagret\"": "tagret 50 points\n" + SHORT,
    "line 1: \"50 points\"": "Target 50 points\n" + SHORT,
    "line 1: \"of play: easy\"": "Level of play: easy\n" + SHORT,
    "If the line is a title, put \"#\" before it": "Dominoes: All Fives\n" + SHORT,
    "line 9: Unknown key \"mvoes\"": SHORT + "mvoes: 6-0",
    "line 9: Unknown key \"move\"": SHORT + "move 6-0",
    "line 10: \"5-4\" is illegal": SHORT + "6-0 left,\n5-4",
    "line 1: The title names the game":
        "All Fives at the club\nround 1\nyou" + SHORT.partition("you")[2],
    "line 1: This is no match file": "Shopping list\nmilk\n",
    "line 9: \"west\" is not a seat in Draw": SHORT + "west: 6-6",
    '"dominoes hint FILE"': re.sub("(computer|stock): .*", "", SHORT),
    "line 1: The file is empty": "",
    "line 1: This is binary data": "\x7fELF\2\1\1\0\0\0",
    "line 2: This line has a terminal's colour codes": SHORT.replace("mode", "\x1b[1;32mmode"),
    "line 9: \"6-0\" is illegal on your turn. It is written for computer": SHORT + "computer 6-0",
    "line 1: \"99\" is not a value of tiles: choose 3 to 14": "rules: tiles=99\n" + SHORT,
    "line 1: Teams need four players": "rules: teams=yes players=3\n" + SHORT,
    "line 3: Unknown key \"tiles\". A house rule goes in": SHORT.replace("draw", "draw\ntiles: 9"),
    "line 9: \"pips\" is only for a file with your hand alone": SHORT + "pips: 4",
    "is over 10 megabytes": match_file.TITLE + SHORT + "#" * 10_000_000,
}


def check_refused(name, message, dotfile):
    dotfile.write_text("left alone")
    done = run("--resume", "--load", name)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr and done.stderr.count("\n") == 1
    assert dotfile.read_text() == "left alone" and os.listdir(dotfile.parent) == [dotfile.name]


@pytest.mark.parametrize("message", WRONG)
def test_a_wrong_file_gets_its_line_and_the_cause(message):
    with pytest.raises(Refusal, match=re.escape(message)):
        parse(WRONG[message].encode())


@pytest.mark.parametrize("name, message", [
    (".", "is a folder"), ("missing", "no such file"), ("/dev/zero", "over 10 megabytes"),
    ("\x1b[2J", "\\x1b[2J"), (__file__, "line "),
], ids=lambda value: ascii(value[-9:]))
def test_what_is_no_match_file_gets_one_message(name, message, dotfile):
    check_refused(name, message, dotfile)


@settings(max_examples=25)
@given(st.integers(-10**20, 10**20), st.sampled_from(MODES), st.integers(1, 150),
       st.integers(0, 200))
def test_any_match_survives_save_and_load(seed, mode, target, moves):
    match = list(random_match(seed, mode, target))[:moves + 1][-1]
    assert parse(to_text(match).encode()) == match


@pytest.mark.parametrize("name", ["dead-line", "typed-by-hand", "mid-round"])
def test_a_set_up_position_survives_save_and_load(name):
    assert parse(to_text(position(name)).encode()) == position(name)


@settings(max_examples=150)
@given(st.integers(0, len(CLEAN)), st.integers(0, 30),
       st.binary(max_size=4) | st.text("0123456789-:, \nlr", max_size=4).map(str.encode))
def test_a_damaged_file_loads_or_names_a_line(at, length, junk):
    data = CLEAN.encode()
    try:
        match = parse(data[:at] + junk + data[at + length:])
    except Refusal as refusal:
        assert re.match(r"parsed.txt, line \d+: \S", str(refusal))
    else:
        assert parse(to_text(match).encode()) == match


def test_saving_and_loading_gives_the_same_game_to_the_end(home):
    rest = "auto\n" * 150 + "n\n"
    flags = "--seed", 5, "--level", "hard", "--target", 50, "--no-save"
    first = answers(*flags, script="auto\nauto\nSAVE ~/Caf\xe9 Game.TXT\n" + rest)
    assert first[3]["save"]["hidden_tiles"] and first[-2]["state"]["winner"]
    assert os.listdir(home) == ["Caf\xe9 Game.TXT"]
    second = answers("--load", "~/Caf\xe9 Game.TXT", script=rest)
    assert second[0]["state"] == first[3]["state"] and second[1:] == first[4:]


def test_save_overwrites_only_a_match_file(tmp_path):
    (tmp_path / "notes.txt").write_text("mode: of transport")
    names = "notes.txt", ".", "/dev/null", "no/where", "new/", "game.txt", "game.txt"
    saved = answers(script="".join(f"save {name}\n" for name in names))[1:]
    assert [answer["ok"] for answer in saved] == [False] * 5 + [True] * 2
    assert (tmp_path / "notes.txt").read_text() == "mode: of transport"
    assert sorted(os.listdir(tmp_path)) == ["game.txt", "home", "notes.txt"]
    assert "hidden tiles" in run(script="save game.txt").stdout


@pytest.mark.parametrize("text", ["", "# notes\nlevel: hard\n", "My notes\nmode: draw\nround: 1\n"])
def test_save_leaves_a_file_with_no_hand_in_it(text, tmp_path):
    (tmp_path / "notes.yml").write_text(text)
    assert Session().send("save notes.yml").error and (tmp_path / "notes.yml").read_text() == text


def test_the_computer_moves_if_the_file_ends_on_its_turn(tmp_path):
    (tmp_path / "game.txt").write_text(SHORT + "moves: 6-0")
    [answer] = answers("--load", "game.txt")
    assert answer["events"][-1]["by"] == "computer" and len(answer["state"]["line"]) == 3


def test_one_move_to_a_line_with_seats_and_ends_by_number():
    match = position("partners-capicua")
    names, lines = match.settings.rules.seat_names, []
    for event in match.rounds[0].table.moves:
        if not hasattr(event, "play"):
            lines.append(f"{names[event.by].title()} passes")
        elif len({tip.number for tip in event.tips}) == 2:
            number = event.tips[event.play.place].number
            lines.append(f"{names[event.by]} {event.play.tile} on the {number}")
        else:
            lines.append(f"{names[event.by]}: {event.play}")
    head = to_text(match).partition("moves:")[0]
    assert parse((head + "\n".join(lines)).encode()).rounds[0] == match.rounds[0]


@pytest.mark.parametrize("wishes, line", [
    ("partners", "mode: partners"), ("partners partner=expert", "partner-level: expert"),
    ("draw 3 players", "rules: players=3"), ("latin", "partner-level: hard"),
    ("draw 3 players 7 tiles", "rules: players=3 tiles=7"),
])
def test_a_file_names_its_format_rules_and_partner(wishes, line):
    match = Session(seed=1).play(f"n {wishes}").match
    text = to_text(match)
    assert text.startswith("format: 3\n") and f"\n{line}\n" in text
    assert parse(text.encode()).settings.partner_level == match.settings.partner_level


def test_a_house_rule_flag_fills_in_but_may_not_contradict():
    text = f"rules: reserve=2\n{SHORT}".encode()
    rules = parse(text, rule="lead=next").settings.rules
    assert (rules.reserve, rules.lead) == (2, "next")
    with pytest.raises(Refusal, match="line 1: .* contradicts --rule reserve=3"):
        parse(text, rule="reserve=3")


@pytest.mark.parametrize("line", ["moves: pass\n", "pass\n", "you 6-4\n"])
def test_reading_takes_steps_in_proportion_to_the_size(line, monkeypatch):
    """A field's text is joined a few times in all, and not once for each of its lines."""
    joined, real = [], KeyedLines.value.fget
    monkeypatch.setattr(
        KeyedLines, "value", property(lambda it: joined.append(len(it.lines)) or real(it))
    )
    with pytest.raises(Refusal, match="line 9: "):
        parse((SHORT + line * 5000).encode())
    assert sum(joined) < 3 * 5000
