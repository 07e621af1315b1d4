"""Typing in Spanish, and choosing the language."""

import json
import subprocess
import sys
import unicodedata

import pytest

from dominoes_cli.cli.commands.evaluate import completions
from dominoes_cli.screens.style import Style, printable
from dominoes_cli.words.languages import code_of, language_named, of_locale, with_code
from dominoes_cli.words.letters import unaccented
from friends import Evening
from support import Session, answers, needs_unix, parse, run

SCREEN = Style(language=with_code("es"), encoding="utf-8")
SIX_AND_FOUR = """
round: 1
leader: computer
you: 6-2 4-1 5-5 6-6 2-0 3-0 1-1
computer: 6-4 2-2 3-3 5-0 5-2 5-3 2-1
moves: 6-4
"""
HAND = "deal 65 44 30 21 11 00 62"


def after(line):
    return Session(parse(SIX_AND_FOUR)).play(line)


@pytest.mark.parametrize("spanish, english", [
    ("1 izquierda", "1 left"), ("2 a la derecha", "2 right"), ("6-2 al 6", "6-2 on 6"),
    ("seis-dos", "6-2"), ("doble seis", "6-6"), ("seis doble", "6-6"), ("mula de seis", "6-6"),
    ("juego el cuatro uno en el cuatro", "4-1"), ("salir 6-6", "6-6"), ("¡6-2 izq!", "6-2"),
    ("¿reglas?", "rules"), ("reglas dominicano", "rules dominican"), ("ayuda pista", "help hint"),
    ("ayuda todo", "help all"), ("? por qué", "help why"), ("estadísticas", "stats"),
    ("reglas de la casa", "house"), ("rápido sí", "quick on"), ("tutor sí", "tutor on"),
    ("ejercicio temas", "drill themes"), ("mis fichas  # comment", "hand"),
    ("nivel fácil", "level easy"), ("n robar 3 jugadores", "n draw 3 players"),
    ("nueva partida de cincos fácil a 150 puntos", "n fives easy 150"),
    ("nueva doble nueve con tres jugadores, reserva=2", "n set=9 players=3 reserve=2"),
    ("ayuda capicúa", "help capicua"), ("nueva capicúa=30", "n capicua=30"),
    ("nueva dominicano con mi compañero", "n dominican"), ("nueva con pareja", "n teams=yes"),
    ("reglas del dominicano", "rules dominican"), ("ayuda firme", "help holds-last"),
    ("qué es el pozo", "help stock"), ("cómo vamos", "score"), ("tiro el 4-1", "4-1"),
    ("el cuatro uno", "4-1"), ("la 2", "2"), ("aprender lista", "learn all"),
    ("nueva bloqueo sin blanca empate=otros", "n block blank=no tie=others"),
])
def test_a_spanish_line_does_what_the_english_does(spanish, english):
    for line in spanish, unaccented(spanish).upper(), unicodedata.normalize("NFD", f" {spanish} "):
        assert after(line).answer == after(english).answer, line


@pytest.mark.parametrize("line, people, level", [
    ("nueva latino con Ana contra Luis y Blanca como Rosa", "Rosa Luis Ana Blanca", "normal"),
    ("nueva contra Blanca, fácil, con pistas, como Rosa", "Rosa Blanca", "easy"),
    ("nueva con Ana-Reserva y D'Uno como Ganador", "Ganador Ana-Reserva D'Uno", "normal"),
    ("nueva contra José como Reserva", "Reserva José", "normal"),
])
def test_names_pass_as_they_are_typed(line, people, level):
    settings = after(line).match.settings
    assert (settings.people, settings.level) == (tuple(people.split()), level)


@pytest.mark.parametrize("spanish, english", [
    (["sale oeste", "doble seis"], ["leader west", "66"]),
    (["oeste sale con el 6-6, pareja pasa"], ["west 66, partner pass"]),
    (["este sale, 66, yo seis cinco"], ["east leads, 66, you 65"]),
    (["salgo con 44", "43, 54 al 4", "corregir 2 por 42"], ["44", "43, 54 on 4", "fix 2 42"]),
    (["marcador 35 a 40"], ["score 35 40"]),
    (["asientos Blanca Pista Norma", "blanca doble seis", "pista 6-3 a la derecha"],
     ["seats Blanca Pista Norma", "west 66", "partner 63 right"]),
])
def test_a_real_table_is_followed_in_spanish(spanish, english):
    one, other = (Session(follow=True, mode="partners").play(HAND) for _ in range(2))
    assert one.play(*spanish).match.rounds == other.play(*english).match.rounds


def test_a_finished_round_is_reviewed_in_spanish(short_search):
    session = Session(seed=7, level="easy").play(*["auto"] * 30)
    assert session.ask("repaso ronda 1")["review"] == session.ask("review 1")["review"]
    assert session.ask("repaso partida")["review"] == session.ask("review")["review"]


def test_the_list_of_matches_calls_a_well_known_table_by_its_name(dotfile):
    session = Session(dotfile=dotfile, seed=7, mode="dominican").play("auto")
    assert "dominicano a 200" in session.text("partidas", SCREEN)


def test_salir_quits_only_by_itself():
    session = Session(parse(SIX_AND_FOUR))
    assert session.send("salir") is None
    assert "[5|5]" in str(session.send("salir 5-5").error)
    assert session.send("salir ya").error


def test_only_the_short_ends_follow_the_screen():
    def end_of(screen, *lines):
        session = Session(parse(SIX_AND_FOUR + "moves: 4-1, 2-1")).play(f"language {screen}")
        errors = [session.send(line).error for line in lines]
        return None if errors[-1] else session.match.rounds[0].table.moves[3].play.end

    for lines in ["1d"], ["6-2 D"], ["d 1"], ["1", "d"], ["1r"]:
        assert end_of("es", *lines) == "right", lines
    assert end_of("es", "1i") == end_of("es", "1", "i") == end_of("es", "1l") == "left"
    assert end_of("en", "1d") is end_of("en", "1i") is None


def test_a_file_and_a_table_keep_a_name_that_is_a_spanish_word(dotfile, tmp_path):
    session = Session(dotfile=dotfile, seed=7).play("guardar Todo izquierda 3d.txt")
    session.play("español", "guardar 3d.txt", "n fives 75", "name cubano", "n draw", "nueva cubano")
    assert {path.name for path in tmp_path.glob("*.txt")} == {"Todo izquierda 3d.txt", "3d.txt"}
    assert (session.match.settings.rules.mode, session.match.settings.target) == ("fives", 75)


def test_advice_and_tab_are_in_the_readers_words():
    session = after("español")
    assert '"estadísticas"?' in session.text("estadistcas", SCREEN)
    assert '"pista"?' in session.text("hnit", SCREEN)
    assert '"3 izquierda ya"' in session.text("3 izquierda ya", SCREEN)
    assert '"n cubano"' in session.text("cubano", SCREEN)
    assert completions(session.session, "", "estadi") == ["estadísticas"]
    assert completions(session.session, "nueva ", "DOMINI") == ["dominicano"]
    assert completions(session.session, "por ", "q") == ["qué"]
    assert completions(session.session, "3 ", "i") == ["izquierda"]
    assert completions(session.session, "", "hin") == ["hint"]


def test_advice_on_a_file_names_the_words_that_a_file_takes(tmp_path):
    (tmp_path / "x.txt").write_text("level: facil\n")
    assert "easy, normal, hard o expert" in SCREEN.said(Session().send("cargar x.txt").error.text)


@pytest.mark.parametrize("text, code", [
    ("es", "es"), ("ES", "es"), ("es_DO.UTF-8", "es"), ("es-MX", "es"), ("Español", "es"),
    ("espanol", "es"), ("spanish", "es"), ("inglés", "en"), ("English", "en"), ("en_GB", "en"),
    ("xx", None), ("", None), ("../catalogues/es", None),
])
def test_a_language_by_code_or_name(text, code):
    language = language_named(text)
    assert (language and code_of(language)) == code


@pytest.mark.parametrize("environment, code", [
    ({}, "en"), ({"LANG": "es_MX.UTF-8"}, "es"), ({"LANG": "es_MX", "LC_ALL": "C"}, "en"),
    ({"LANGUAGE": "xx:es", "LANG": "en_US"}, "es"), ({"LANGUAGE": "en:es"}, "en"),
    ({"LC_ALL": "", "LC_MESSAGES": "es_ES@euro", "LANG": "en_US"}, "es"), ({"LANG": "xx"}, "en"),
])
def test_the_locale_is_read_as_gettext_reads_it(environment, code):
    assert code_of(of_locale(environment)) == code


def test_a_letter_that_the_encoding_lacks_loses_its_accent():
    assert printable("¿Qué año? ¡Ya!") == "Que ano? Ya!"
    assert printable("¿Qué año?", "latin-1") == "¿Qué año?"


@pytest.mark.parametrize("command", ["", "stats", "hint", "review", "follow", "host", "join"])
def test_every_subcommand_takes_a_language(command):
    assert "Opciones:" in run(*command.split(), "--lang", "es", "--help").stdout


def test_flags_take_spanish_values_and_refuse_an_unknown_language():
    flags = "--mode", "cincos", "--level", "Fácil", "--rule", "jugadores=3", "--seed", 7
    english = "--mode", "fives", "--level", "easy", "--rule", "players=3", "--seed", 7
    assert answers(*flags) == answers(*english)
    done = run("--lang=xx")
    assert done.returncode == 2 and "es (español)" in done.stderr


def test_a_pipe_is_in_english_and_remembers_nothing(dotfile, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    Session(dotfile=dotfile).play("español").quit()
    assert "is not a command" in run(script="zzz\nenglish\n").stdout
    assert json.loads(dotfile.read_text())["language"] == "es"
    assert "no es una orden" in run("--lang", "es", script="zzz\n").stdout


@needs_unix
def test_at_a_terminal_the_choice_is_remembered_and_comes_before_the_locale(monkeypatch):
    from terminal import Terminal

    def speaks_spanish(*flags, then="score"):
        with Terminal(*flags, until="> $") as terminal:
            terminal.leave(f"zzz\n{then}\nq\n")
        return "no es una orden" in terminal.screen

    assert not speaks_spanish()
    monkeypatch.setenv("LANGUAGE", "es")
    assert speaks_spanish(then="idioma en")
    assert not speaks_spanish()
    assert speaks_spanish("--lang", "es") and speaks_spanish("--no-save")
    assert not speaks_spanish()


@pytest.mark.parametrize("arguments, script, loads", [
    ([], "auto\n99\nrules\nn fives\n", 0), (["stats"], "", 0), ([], "reglas\n", 1),
])
def test_english_loads_no_catalogue(arguments, script, loads):
    program = (
        "import sys; from dominoes_cli.__main__ import main\n"
        "sys.addaudithook(lambda event, what: event == 'open' and str(what[0]).endswith('.mo')"
        " and print('LOADED', what[0]))\nmain()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], input=script.encode(), capture_output=True
    )
    assert (done.returncode, done.stdout.count(b"LOADED")) == (0, loads)


def test_a_hosted_table_serves_each_reader_in_their_own_language():
    with Evening() as evening:
        ana = evening.join("Ana", language="es")
        assert "Tus fichas" in ana.text("") and "Your tiles" in evening.order("")
        evening.order("say hello")
        assert "Rosa dice: hello" in ana.caught_up()
        assert "Your tiles" in ana.text("english") and "Tus fichas" in evening.order("español")


def test_talk_at_a_hosted_table_passes_as_it_is_typed():
    with Evening() as evening:
        ana = evening.join("Ana", language="es")
        ana.ask("Decir: doble seis, 3d a la izquierda #1?")
        assert "doble seis, 3d a la izquierda #1?" in evening.host.caught_up()
        assert "Marta" in evening.order("invitar Marta") and "Marta" in ana.text("¿quién está?")
