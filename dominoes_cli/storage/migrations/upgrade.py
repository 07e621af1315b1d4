"""Turn a dotfile of an older format into today's contents and the files of its matches."""

import re
from contextlib import suppress
from typing import Any

from ...words.messages import msg, plural
from .. import dotfile
from ..dotfile import Damaged, NotOurs, expect
from ..home import COPY, Home
from ..found import Found, read_if_there
from ..saved import Game, file_name, text_of
from . import format1, format2

IN_PLAY = ".in-play"  # Release 1.1 kept the match in play in this file beside the dotfile.


def _game(data: dict[str, Any], item: Any) -> Game | None:
    game = format1.game_from(item) if data["format"] == 1 else format2.game_from(item)
    if game and not re.fullmatch("[0-9a-z]{1,40}", game.id):  # The id goes into a file's name.
        return None
    return game


def _matches_in(raw: bytes | None) -> tuple[dict[str, Any], list[Any]]:
    """The JSON of a file beside the dotfile and its matches, or nothing if it is unreadable."""
    with suppress(Damaged, NotOurs):
        if raw is not None:
            data = dotfile.parse(raw)
            return data, expect(data.get("matches"), list)
    return {}, []


def _with_match_in_play(
    games: list[Game | None], data: dict[str, Any], in_play: bytes | None, *, is_copy: bool
) -> list[Game | None]:
    """The match in play comes first, in place of the version that the same sitting had saved."""
    small, items = _matches_in(in_play)
    latest = _game(small, items[0]) if items else None
    if not (latest and (is_copy or format2.is_current(small, data))):
        return games

    def is_outdated(game: Game, item: Any) -> bool:
        writer = isinstance(item, dict) and item.get("writer")
        return not game.moved or (game.id, writer) == (latest.id, items[0].get("writer"))

    pairs = zip(games, data["matches"])
    return [latest, *[game for game, item in pairs if not (game and is_outdated(game, item))]]


def _spares(home: Home, found: list[Game]) -> list[Game]:
    """The matches that only the dotfile's copy still has."""
    copy, items = _matches_in(read_if_there(home.path + COPY))
    ids = {game.id for game in found}
    return [game for item in items if (game := _game(copy, item)) and game.id not in ids]


def _games(
    home: Home, data: dict[str, Any], in_play: bytes | None, *, is_copy: bool
) -> list[Game]:
    games = [_game(data, item) for item in expect(data.get("matches"), list)]
    if in_play is not None and not _matches_in(in_play)[1]:
        home.tell(msg(
            "{file} is damaged, so the latest moves of one match are missing.",
            file=home.path + IN_PLAY,
        ))
    games = _with_match_in_play(games, data, in_play, is_copy=is_copy)
    sound = [game for game in games if game]
    if len(sound) == len(games):
        return sound
    home.tell(plural(
        "{count} match in {file} cannot be read.", "{count} matches in {file} cannot be read.",
        len(games) - len(sound), file=home.path,
    ))
    return sound + _spares(home, sound)


def upgraded(home: Home, raw: bytes, data: dict[str, Any], *, is_copy: bool) -> Found:
    """Never writes. The files get the same names each time, so an upgrade can run twice."""
    in_play = read_if_there(home.path + IN_PLAY)
    games = _games(home, data, in_play, is_copy=is_copy)
    # Release 1.1 listed two versions of a match even if one was only the start of the other.
    ids = [game.id for game in games]
    games = [
        game._replace(undone=game.practice and ids.count(game.id) > 1, unrated=game.practice)
        for game in games
    ]
    last = _game(data, data["last_finished"]) if data.get("last_finished") else None
    rest = {key: data[key] for key in data if key != "matches"}
    ending = f".format-{data['format']}"
    return Found(
        dotfile.decode({**rest, "last_finished": text_of(last) if last else None}),
        old_files={ending: raw, **({} if in_play is None else {ending + IN_PLAY: in_play})},
        old_matches={file_name(len(games) - at, one): text_of(one) for at, one in enumerate(games)},
        leftover=IN_PLAY,
    )
