"""What the README and the docs show is what the program does."""

import re
import shlex
import subprocess

import pytest

from support import PROGRAM, ROOT, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(kind):
    pattern = f"```{kind}\n(.*?)\n```"
    found = [block for page in PAGES for block in re.findall(pattern, page.read_text(), re.S)]
    assert found
    return found


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.partition("\n")[0])
def test_screens(block):
    """A row of three dots stands for any rows."""
    command, *shown = block.split("\n")
    command = command.removeprefix("$ ").replace("dominoes", shlex.join(PROGRAM))
    printed = subprocess.check_output(command, shell=True, text=True, stdin=subprocess.DEVNULL)
    pattern = "".join("(?:.*\n)*?" if row == "..." else re.escape(row) + " ?\n" for row in shown)
    assert re.fullmatch(pattern, printed), printed


def test_match_files_can_be_read(tmp_path):
    for block in blocks("match"):
        (tmp_path / "match.txt").write_text(block)
        assert "to win the match" in run("hint", "match.txt").stdout


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text()):
            text = (page.parent / path).read_text().lower()
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in text
