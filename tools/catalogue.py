"""Bring each language's .po file up to date with the messages in the source, and compile it.

    python tools/catalogue.py        every language that has a file
    python tools/catalogue.py fr     starts French too
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from dominoes_cli.cli.commands.translating import SHORT_END, typed_words  # noqa: E402
from dominoes_cli.cli.prompt.flags import Flags  # noqa: E402
from dominoes_cli.cli.prompt.launch import first_reply, session_for  # noqa: E402
from dominoes_cli.game.games import GAMES  # noqa: E402
from dominoes_cli.game.named_tables import WELL_KNOWN, table_title  # noqa: E402
from dominoes_cli.game.settings import Options  # noqa: E402
from dominoes_cli.words.languages import CATALOGUES  # noqa: E402
from dominoes_cli.words.messages import SMALL_WORD, TYPED, Message  # noqa: E402

PACKAGE = ROOT / "dominoes_cli"
# These are the fields of a message that each function takes first.
MAKERS = {"msg": ("text",), "msg_in": ("context", "text"), "plural": ("text", "plural")}
HOW_TO_TRANSLATE = {
    TYPED: "All that may be typed for this, with commas between. Screens advise the first.",
    SMALL_WORD: 'All that may be typed for this in a move or after "n", with commas between.',
    SHORT_END: 'One letter for this end, as in "3l", or its whole name if no letter is free.',
}


class Found(NamedTuple):
    message: Message
    where: str = ""
    comment: str = ""


def _comment_above(lines: list[str], number: int) -> str:
    above = takewhile(lambda line: line.startswith("#"), map(str.strip, lines[number - 2::-1]))
    text = " ".join([line.lstrip("# ") for line in above][::-1])
    return text.partition("Translators: ")[2]


def _in_file(path: Path) -> Iterator[Found]:
    source, where = path.read_text("utf-8"), path.relative_to(PACKAGE).as_posix()
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        texts = [str(one.value) if isinstance(one, ast.Constant) else "" for one in call.args]
        if name == "typed" and texts[0]:
            yield Found(Message(texts[0], context=TYPED), where)
        elif name in MAKERS:
            given = dict(zip(MAKERS[name], texts))
            if not all(given.values()):
                raise SystemExit(f"{where}:{call.lineno}: a message must be written out in full.")
            message = Message(given["text"], (), given.get("plural", ""), given.get("context", ""))
            yield Found(message, where, _comment_above(lines, call.lineno))


def _in_tables() -> Iterator[object]:
    """The words to type, and the names of games, are plain text in the program's own tables."""
    for rules in GAMES:
        flags = Flags(Options(rules, level="easy", partner="easy", seed=1))
        session = session_for(flags, None, is_at_terminal=False)
        first_reply(flags, session)
        yield from (*typed_words(session), rules.title, rules.about)
    for table in WELL_KNOWN:
        yield from (table_title(table.name), table.about)


def extracted() -> Iterator[Found]:
    yield from (Found(one) for one in _in_tables() if isinstance(one, Message))
    for path in sorted(PACKAGE.rglob("*.py")):
        yield from _in_file(path)


def template() -> Catalog:
    catalog = Catalog(project="dominoes")
    for message, where, comment in extracted():
        comment = comment or HOW_TO_TRANSLATE.get(message.context, "")
        catalog.add(
            (message.text, message.plural) if message.plural else message.text,
            locations=[(where, 0)] if where else [], auto_comments=[comment] if comment else [],
            context=message.context or None,
        )
    return catalog


def source_of(code: str) -> Catalog:
    path = CATALOGUES / f"{code}.po"
    if not path.exists():
        return Catalog(code, project="dominoes", header_comment="", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def untranslated(catalog: Catalog) -> list[str]:
    return [
        str(entry.id) for entry in catalog if entry.id and (
            entry.fuzzy or not all(entry.string or [""] if entry.pluralizable else [entry.string])
        )
    ]


def codes() -> list[str]:
    return sorted([path.stem for path in CATALOGUES.glob("*.po")])


def brought_up_to_date(catalog: Catalog, messages: Catalog) -> Catalog:
    catalog.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    for entry in catalog:
        entry.flags.discard("python-format")  # Babel takes "50% of" for a place.
    return catalog


def main() -> None:
    messages = template()
    for code in dict.fromkeys([*codes(), *sys.argv[1:]]):
        catalog = brought_up_to_date(source_of(code), messages)
        with (CATALOGUES / f"{code}.po").open("wb") as file:
            write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        (CATALOGUES / f"{code}.mo").write_bytes(compiled(catalog))
        print(f"{code}: {len(catalog)} messages, {len(untranslated(catalog))} to translate")


if __name__ == "__main__":
    main()
