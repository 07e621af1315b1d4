"""House rules: what they imply, and that every table is whole."""

import re

import pytest

from dominoes_cli.coach.review import chance_between
from dominoes_cli.game.house import VALUES, house_of, house_text, rules_for_key, rules_key
from dominoes_cli.game.settings import Settings
from dominoes_cli.screens.pages.rules import RulesPage
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.text import reply_text
from support import WORDS, Session, answers, run, some_rules

PAGES = ("help", "help review", "rules", "house", "games", "stats", "matches", "log", "hand",
         "score", "line", "hint", "tiles", "review", "review 1", "", "why", "hint all", "help all")


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("seed", range(104, 112))
def test_at_any_table_every_page_fits_a_narrow_terminal_and_has_no_drawings_in_words(seed):
    rules = some_rules(seed)
    wishes = f"{rules.mode} {house_text(house_of(rules))}"
    session = (
        Session(seed=seed)
        .play(f"n {wishes} 1 partner=normal")
        .finish_match()
        .play("n 1000 partner=normal")
    )
    assert session.match.settings.rules == rules
    while len(session.match.rounds) < 2 or len(session.view.choices()) < 2:
        assert not re.search(r"[][|<>(){}+%]|  ", session.text("auto", WORDS))
        assert max(map(len, reply_text(session.reply, Style(40)).split("\n"))) <= 40
    for command in PAGES:
        assert session.ask(command)["ok"]
        assert 0 < max(map(len, reply_text(session.reply, Style(40)).split("\n"))) <= 40, command
        assert not re.search(r"[][|<>(){}+%]|  ", reply_text(session.reply, WORDS)), command


@pytest.mark.parametrize("name", VALUES)
def test_every_value_of_every_rule_has_its_own_sentence(name):
    """The page's first words name the house rules, so only what follows them counts."""
    rules = rules_for_key("draw players=4 teams=yes")._replace(teams=name != "players")
    values = [value for value in VALUES[name].values() if name != "tiles" or value < 8]
    values = [value for value in values if name != "reserve" or not 7 < value < 10]
    pages = {
        str(RulesPage(rules._replace(**{name: value}), 100).data()).partition(":")[2]
        for value in values
    }
    assert len(pages) == len(values)


@pytest.mark.parametrize("lines, key, tiles, target", [
    (["n draw 3 players"], "draw players=3", 5, 100),
    (["n three players, tiles = 7"], "draw players=3 tiles=7", 7, 100),
    (["n 3 players", "n 2 players"], "draw", 7, 100),
    (["n spinner teams"], "spinner teams=yes", 5, 150),
    (["n spinner teams", "n 3 players"], "spinner players=3", 5, 150),
    (["n tiles=9 reserve=2", "n hard 250"], "draw tiles=9 reserve=2", 9, 250),
    (["n threes 121", "n cuban"], "cuban", 10, 100),
    (["n 6 love", "n"], "jamaican love=yes", 7, 6),
    (["n SixLove"], "jamaican love=yes", 7, 6),
    (["n cutthroat hard"], "jamaican teams=no love=yes", 7, 6),
    (["n bones 4 players"], "spinner players=4 entry=10", 5, 150),
    (["n puerto rican"], "partners", 7, 200),
    (["n draw 3 players 250", "name Tuesday", "n fives", "n tuesday"], "draw players=3", 5, 250),
    (["level hard", "mode fives"], "fives", 7, 100),
    (["n tiles=9", "n fives"], "fives", 7, 100),
    (["n 250", "n out=one"], "draw out=one", 7, 6),
    (["n jamaican out=theirs"], "jamaican out=theirs", 7, 100),
    (["n 250", "n threes"], "threes", 7, 61),
    (["n draw 100 players 3 double-nine"], "draw players=3 set=9", 7, 100),
    (["n draw 3 players 9 tiles to 150"], "draw players=3 tiles=9", 9, 150),
    (["n Draw with tiles=9, first to 150 points, level hard"], "draw tiles=9", 9, 150),
    (["name cut", "n cut throat"], "jamaican teams=no love=yes", 7, 6),
    (["n 250", "name cut", "n fives", "n cut hard"], "draw", 7, 250),
    (["n partnership no teams"], "latin teams=no", 7, 100),
])
def test_what_follows_from_a_house_rule(lines, key, tiles, target):
    settings = Session(seed=1).play(*lines).match.settings
    assert (rules_key(settings.rules), settings.rules.tiles, settings.target) == (
        key,
        tiles,
        target,
    )


def test_a_launch_keeps_house_rules_with_their_target(dotfile):
    Session(dotfile=dotfile, rule="tiles=9", target=20).finish_match()
    settings = Session(dotfile=dotfile).match.settings
    assert (rules_key(settings.rules), settings.target) == ("draw tiles=9", 20)


def test_json_names_each_side_by_its_seat():
    state = Session(seed=1, rule="players=4 reserve=all").answer["state"]
    assert list(state["scores"]) == list(state["counts"]) == ["you", "west", "north", "east"]
    assert state["computer_tiles"] == sum(state["counts"].values()) - len(state["hand"])
    assert list(state["rules"]) == list(VALUES) and state["rules"]["reserve"] == "all"


@pytest.mark.parametrize("wishes, cause", [
    ("fives love", "only when a round ends"), ("six-love out=theirs", "counts rounds"),
    ("draw out=none", "ends score"), ("threes entry=5", "entry=0"), ("jamaican entry=5", "entry=0"),
    ("partners blank=no", "the set has 27"), ("mexican train", "not offered"),
])
def test_an_impossible_mix_is_refused(wishes, cause):
    assert cause in Session(seed=1).ask(f"n {wishes}")["error"]


def test_a_table_of_your_own_is_kept_listed_and_dropped(dotfile):
    session = Session(dotfile=dotfile, seed=1).play("n fives 3 players 250", "name tuesday")
    for taken in "fives", "hard", "tiles", "bones", "six", "12", "two words":
        assert session.send(f"name {taken}").error
    for flags in ["--mode", "Tuesday"], ["follow", "--mode", "tuesday"]:
        state = answers(*flags)[0]["state"]
        assert (state["mode"], state["target"], state["rules"]["players"]) == ("fives", 250, 3)
    assert "With --no-save" in run("--mode", "tuesday", "--no-save").stderr
    later = Session(dotfile=dotfile)
    assert "tuesday" in later.text("games") and later.text("games").count("\n") < 24
    assert "tuesday" not in later.play("forget tuesday").text("games")
    assert run("--mode", "tuesday").returncode == 2


@pytest.mark.parametrize("wishes", ["draw", "dominican", "bones"])
def test_house_and_rules_fit_one_screen(wishes):
    session = Session(seed=1, partner="normal").play(f"n {wishes}")
    assert max(session.text(page).count("\n") for page in ("house", "rules")) < 24


@pytest.mark.parametrize("score, chance", [((5, 0), 0.75), ((3, 0), 0.56), ((0, 5), 0.25)])
def test_in_six_love_a_lead_is_worth_little_until_the_end(score, chance):
    settings = Settings(rules_for_key("jamaican love=yes"), target=6)
    assert chance_between(settings, 0, score, None) == pytest.approx(chance, abs=0.035)
