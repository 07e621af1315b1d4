"""The text of --help, and of a misused command line. Typer's own are in English only."""

import re
from collections.abc import Iterable
from typing import Any

from ...game.errors import asking_if, nearest, quoted
from ...game.games import DEFAULT_GAME, GAMES
from ...game.settings import LEVELS, Settings
from ...screens.style import Rows, Style, padded, seen_length
from ...words.languages import language_codes
from ...words.messages import Text, any_of, msg, msg_in, sentences, typed
from .arguments import meant

NARROWEST_COLUMN = 24


def _choices(words: Iterable[str], default: str) -> Text:
    marked = msg("{choice} (default)", choice=typed(default))
    return any_of([marked if word == default else typed(word) for word in words])


ABOUT = {
    "dominoes": (
        msg("Play dominoes against the computer or friends: Draw, All Fives and more."),
        msg("Your match is saved after every move, and goes on when you come back. "
            'Type "?" at the prompt for the commands.'),
    ),
    "stats": (msg("Show your wins and losses."),),
    "hint": (
        msg("Advise on a match file."),
        msg("The file needs only your own tiles and the moves so far."),
    ),
    "review": (
        msg("Show how well you played."), msg("Reviews a match file, or your last finished match."),
    ),
    "follow": (
        msg("Get advice at a real table."),
        msg("Type your hand and then each seat's move as it happens."),
    ),
    "host": (
        msg("Host a table for friends."),
        msg('Name them, as in "dominoes host --against ana". Each gets a code for "dominoes join" '
            "at their own terminal on this machine. With no names, the last table opens again."),
    ),
    "join": (
        msg("Sit at a friend's table."),
        msg('It asks for the code that "dominoes host" gave them.'),
    ),
}
FILE = msg_in("in --help", "FILE")
NAME = msg_in("in --help", "NAME")
LEVEL = msg_in("in --help", "LEVEL")
# For each flag, this has what follows it and what it does.
FLAGS: dict[str, tuple[Text, Text]] = {
    "--mode": (msg_in("in --help", "MODE"), msg(
        'The game: {modes}, or a table that "games" lists.',
        modes=_choices([rules.mode for rules in GAMES], DEFAULT_GAME.mode),
    )),
    "--rule": (
        msg_in("in --help", "KEY=VALUE"), msg('A house rule, like tiles=9. "house" lists them.')
    ),
    "--level": (LEVEL, msg("The level: {levels}.", levels=_choices(LEVELS, Settings().level))),
    "--partner": (LEVEL, msg("Your partner's level, where you have one.")),
    "--target": ("N", msg("Points to win, 1 to 1000 (default: the game's own).")),
    "--seed": ("N", msg("A new match with fixed deals.")),
    "--load": (FILE, msg("Go on from a match file.")),
    "--resume": ("", msg("Resume a match although input is piped.")),
    "--no-save": ("", msg("Read and write no dotfile.")),
    "--quick": ("", msg("Make forced moves for me.")),
    "--against": (NAME, msg("A friend to play against.")),
    "--with": (NAME, msg("A friend to be your partner.")),
    "--as": (NAME, msg("Your own name, among friends.")),
    "--hints": ("", msg("Allow the coach and undo among friends.")),
    "--round": ("N", msg("Lay this round open.")),
    "--all": ("", msg("List every mistake.")),
    "--port": ("N", msg("Use this port and no other.")),
    "--json": ("", msg("Print JSON, one object to a line.")),
    "--words": ("", msg("Sentences only, for screen readers.")),
    "--lang": (
        msg_in("in --help", "CODE"), msg("The language: {codes}.", codes=any_of(language_codes()))
    ),
    "--version": ("", msg("Print the version and exit.")),
    "-h, --help": ("", msg("Show this message and exit.")),
}


def _listing(heading: Text, entries: dict[str, Text], style: Style) -> Rows:
    column = max(map(seen_length, entries)) + 4
    rows = ["", *style.lines(heading)]
    for name, text in entries.items():
        if style.width - column < NARROWEST_COLUMN:
            rows += [f"  {name}", *style.wrapped(text, " " * 6, " " * 6)]
        else:
            rows += style.wrapped(text, padded(f"  {name}", column), " " * column)
    return rows


def help_rows(context: Any, style: Style) -> Rows:
    name, command = context.info_name, context.command
    subcommands = {one: ABOUT[one][0] for one in getattr(command, "commands", ())}
    takes: Text = msg_in("in --help", "[COMMAND]") if subcommands else ""
    flags = []
    for parameter in command.params:
        if parameter.param_type_name == "argument":
            takes = FILE if parameter.required else f"[{style.said(FILE)}]"
        elif context.parent or parameter.opts != ["--port"]:
            flags.append(parameter.opts[0])
    rows = style.lines(
        msg("Usage: {command} [OPTIONS] {rest}", command=context.command_path, rest=takes)
    )
    for paragraph in ABOUT[name]:
        rows += "", *style.wrapped(paragraph, "  ", "  ")
    options = {
        f"{flag} {style.shown(FLAGS[flag][0])}".strip(): FLAGS[flag][1]
        for flag in (*flags, "-h, --help")
    }
    rows += _listing(msg("Options:"), options, style)
    return rows + (_listing(msg("Commands:"), {**subcommands}, style) if subcommands else [])


def _problem(error: Any) -> Text:
    """Typer does not export the kinds of its errors, so they go by name."""
    kind, flag = type(error).__name__, getattr(error, "option_name", "")
    if kind == "NoSuchOption":
        unknown = msg("There is no flag {flag} here.", flag=quoted(flag))
        return sentences(unknown, asking_if(nearest(flag, error.possibilities or ())))
    if kind == "BadOptionUsage" and FLAGS.get(flag, ("",))[0]:
        return msg("{flag} needs a value after it.", flag=flag)
    if kind == "BadOptionUsage":
        return msg("{flag} takes no value.", flag=flag)
    if kind == "MissingParameter":
        return msg("Name a match file.")
    if kind == "BadParameter":
        return msg("That is not a number that {flag} can take.", flag=error.param.opts[0])
    if word := re.match("No such command '(.*?)'", error.message):
        unknown = msg("{text} is not a command.", text=quoted(word[1]))
        return sentences(unknown, asking_if(nearest(word[1], ABOUT)))
    return msg("That has more words than it takes.")


def misuse(error: Any) -> Text:
    return sentences(_problem(error), msg('Try "dominoes {flags}".', flags=meant()))
