import re

import pytest

from dominoes_cli.game.view import view_of
from dominoes_cli.talking.commands import NAMES
from dominoes_cli.talking.output.narration import sentences
from dominoes_cli.talking.output.text import Text
from dominoes_cli.talking.reply import Reply
from support import Session, position, random_states


@pytest.mark.parametrize("width", [40, 80])
def test_every_table_is_whole_and_fits(width):
    plain, coloured = Text(lambda: width, False), Text(lambda: width, True)
    for state in random_states("fives", 1500):
        reply = Reply(view_of(state, state.turn), "normal", False, table=True)
        screen = plain.reply(reply) + plain.prompt(reply)
        assert screen.count("\n") < 24 and max(map(len, screen.split("\n"))) <= width
        tiles = len(state.line) + len(state.hands[state.turn])
        assert len(re.findall(r"\[\d\|\d\]", screen)) == tiles
        assert re.sub("\x1b.*?m", "", coloured.reply(reply)) == plain.reply(reply)


@pytest.mark.parametrize("command", ["help", "rules", "stats", "log", "hint", "tiles", "review"])
def test_every_page_fits_a_narrow_terminal(command):
    page = Text(lambda: 40, False).reply(Session(position("tied")).send(command))
    assert 0 < max(map(len, page.split("\n"))) <= 40


def test_help_names_every_command():
    page = Text(lambda: 80, False).reply(Session().send("help"))
    assert all(name in page for name in NAMES) and page.count("\n") < 24


@pytest.mark.parametrize("name, sentence", [
    ("dead-line", "You hold [6|2] [4|0]: 8 + 4 = 12 pips."),
    ("dead-line", "You win the round and score 44 - 12 = 32."),
    ("out-with-ends", "Computer plays [2|2] left. Ends 2 + 2 + 1 = 5: scores 5."),
    ("out-with-ends", "You win the round and score 20: 18 to the nearest five."),
    ("tied", "The hands are equal, so nobody scores."),
    ("no-double", "Computer leads [6|3], the heaviest tile."),
    ("mid-round", "You win the match, 105 to 90. The seed was 0."),
])
def test_every_score_comes_with_its_sum(name, sentence):
    assert sentence in sentences(position(name).events())


def test_the_last_screen_tells_the_moves_then_the_table_then_the_result():
    session = Session(seed=7, mode="fives")
    while not session.match.over:
        session.send("auto")
    screen = Text(lambda: 80, False).reply(session.reply)
    assert re.search("You pass.*Round 3 is dealt.*Stock 14.*wins the match", screen, re.DOTALL)
