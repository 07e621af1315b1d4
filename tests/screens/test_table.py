"""The table and the news for a watcher, on a narrow screen, and in a language of longer words."""

import re
from gettext import NullTranslations

import pytest

from dominoes_cli.game.company import ALONE
from dominoes_cli.game.events import Drew, Passed
from dominoes_cli.game.match import events_for
from dominoes_cli.game.view import View
from dominoes_cli.screens.reply import Scene
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.table.layouts import just_played, layouts
from dominoes_cli.screens.wording.narration import narrated, recap
from support import WORDS, Session, random_match, some_rules

PEOPLE = "Rosa", "Maximilianus", None, "Ana"


class Longer(NullTranslations):
    """Every word grows by a third or more, and is in capitals, so that English shows."""

    def gettext(self, text):
        def grown(found):
            return found[0] if found[0][0] == "{" else found[0].upper() + "X" * (len(found[0]) // 2)

        return re.sub(r"\{\w+\}|[A-Za-z]+", grown, text)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, text):
        return self.gettext(text)


def own_scene(match, people=ALONE):
    settings = match.settings._replace(people=people[:match.settings.rules.players])
    return Scene(match.state.view(0), settings, match.table.turn)


def public_scene(match, people):
    return own_scene(match, people)._replace(view=View(match.table, 0, ()), is_public=True)


def told(scene, style):
    table = scene.view.table
    events = [one._replace(tiles=()) if isinstance(one, Drew) else one for one in table.moves]
    return narrated(scene.seating, tuple(events), style)


def endings(match):
    return [one.outcome for one in match.rounds if one.outcome]


@pytest.mark.parametrize("style", [Style(), Style(40), WORDS], ids=["wide", "narrow", "words"])
@pytest.mark.parametrize("people", [PEOPLE, ALONE], ids=["named", "nameless"])
def test_a_watcher_is_told_of_every_seat_in_the_third_person(people, style):
    for seed in range(8):
        matches = list(random_match(seed, some_rules(seed), 30))
        for match in matches[:90:4]:
            scene = public_scene(match, people)
            names = [scene.seating.name(seat).lower() for seat in scene.seating.seats]
            assert len(set(names)) == len(names)
            for rows in layouts(scene, style):
                text = "\n".join([*rows, *told(scene, style)]).lower()
                assert not re.search(r"\b(you|your|their|theirs|partner|fits)\b", text), text
                assert match.over or all(name in "\n".join(rows).lower() for name in names)
        text = "\n".join(narrated(scene.seating, events_for(0, matches[-1]), style))
        assert "wins the match" in text
        assert not re.search(r"(?i)\b(you|your|their|partner)\b", text), text


def test_a_watcher_sees_the_tiles_laid_since_the_last_turn_of_the_seat_to_move():
    for match in list(random_match(1, "partners"))[4:9]:
        scene = public_scene(match, PEOPLE)
        laid = {one.play.tile for one in match.table.moves[-3:] if not isinstance(one, Passed)}
        assert just_played(scene.seating, match.table, Style()).keys() == laid


@pytest.mark.parametrize("width", [40, 44])
@pytest.mark.parametrize("people", [PEOPLE, ("Rosa", None, "Maximilianus"), ALONE], ids=str)
def test_a_narrow_table_of_partners_shows_who_passed_on_what(people, width):
    passes = 0
    for match in [one for one in random_match(3, "partners") if not one.table.finished][::3]:
        scene = own_scene(match, (*people, None)[:4] if people[0] else people)
        for rows in layouts(scene, Style(width)):
            assert max(map(len, rows)) <= width
            text = " ".join(" ".join(rows).split()).replace(" (partner)", "")
            for seat in (1, 2, 3):
                if missed := " ".join(map(str, sorted(match.table.missed_by(seat)))):
                    name, count = scene.seating.name(seat), match.table.counts[seat]
                    assert f"{name} holds {count}, passed on {missed}" in text
                    passes += 1
    assert passes


@pytest.mark.parametrize("width", [40, 46, 60, 80])
def test_longer_words_still_fit(width):
    style = Style(width, language=Longer())
    for seed, rules in enumerate(["fives", "partners", *map(some_rules, range(8))]):
        for match in list(random_match(seed, rules))[:60:3]:
            for rows in layouts(own_scene(match, PEOPLE if seed % 2 else ALONE), style):
                assert max(map(len, rows)) <= width, "\n".join(rows)


@pytest.mark.parametrize("spoken", [False, True], ids=["drawn", "words"])
def test_no_english_is_left_in_another_language(spoken):
    style = Style(spoken=spoken, language=Longer())
    for seed in range(24):
        matches = list(random_match(seed, some_rules(seed), 40))[:120]
        for match in matches[::7]:
            scene = own_scene(match)
            rows = [row for rows in layouts(scene, style) for row in rows]
            rows += [row for one in endings(match) for row in recap(scene.seating, one, style)]
            assert not [row for row in rows if re.search("[a-z]", row)]
        whole = narrated(scene.seating, events_for(0, matches[-1]), style)
        assert not [row for row in whole if re.search("[a-z]", row)]
    session = Session(mode="fives", seed=1).play("auto", "auto")
    for command in "log", "line", "hand", "score", "undo":
        assert not re.search("[a-z]", session.text(command, style))
