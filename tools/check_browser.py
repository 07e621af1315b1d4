"""A friend plays a whole match of Partners in a phone's browser, with a reload in mid-round.

It is run by hand, needs ttyd, chromium and chromedriver on PATH, and uses only 127.0.0.1.
Look at the screenshots that it leaves.
"""

import argparse
import base64
import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from timing import ROOT, environment, game_in

LOOPBACK = "127.0.0.1"
PHONE = {"width": 390, "height": 460, "pixelRatio": 2}  # The keyboard takes the rest of the height.
TTYD = "-i 127.0.0.1 -W -O -m 8 -t fontSize=34 -t rendererType=dom".split()  # The manual has these.
QUIET_CHROMIUM = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update",
]
ROWS = "return [...document.querySelectorAll('.xterm-rows > div')].map(row => row.textContent)"
OWN_TURN = r"(Your move|No tile fits)[^>]*\n>$"
OVER = r"wins? the match(?s:.*)\n>$"
ENTER = "\ue007"
DEADLINE = 60  # This is in seconds.
RELOAD_AFTER = 3  # The page is reloaded after so many of the friend's turns.


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


def wait_for(is_so: Callable[[], object], what: Callable[[], str]) -> None:
    deadline = time.monotonic() + DEADLINE
    while not is_so():
        if time.monotonic() > deadline:
            raise SystemExit(f"Waited in vain: {what()}")
        time.sleep(0.02)


@contextmanager
def serving(command: list[str], port: int, home: Path) -> Iterator[None]:
    def answers() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, port)) == 0

    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, env=environment(home)) as server:
        try:
            wait_for(answers, lambda: command[0])
            yield
        finally:
            server.terminate()


class Phone:
    def __init__(self, driver_port: int, folder: Path) -> None:
        self._url, self._folder = f"http://{LOOPBACK}:{driver_port}/session", folder
        as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        options = {
            "binary": shutil.which("chromium"), "args": QUIET_CHROMIUM + as_root,
            "mobileEmulation": {"deviceMetrics": PHONE},
        }
        opened = self.call("", capabilities={"alwaysMatch": {"goog:chromeOptions": options}})
        self._url += f"/{opened['sessionId']}"

    def call(self, path: str, method: str = "POST", **body: object) -> Any:
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(self._url + path, data, method=method)
        with build_opener(ProxyHandler({})).open(request) as answer:
            return json.load(answer)["value"]

    @property
    def text(self) -> str:
        rows = self.call("/execute/sync", script=ROWS, args=[])
        return "\n".join([row.replace("\xa0", " ").rstrip() for row in rows]).rstrip()

    def until(self, pattern: str) -> str:
        wait_for(lambda: re.search(pattern, self.text), lambda: f"{pattern} in\n{self.text}")
        return self.text

    def type(self, line: str) -> None:
        before = self.text
        keys = [{"type": way, "value": key} for key in line + ENTER for way in ("keyDown", "keyUp")]
        self.call("/actions", actions=[{"type": "key", "id": "keys", "actions": keys}])
        wait_for(lambda: self.text.rpartition("\n")[0] != before.rpartition("\n")[0], lambda: line)

    def shoot(self, name: str) -> None:
        picture = base64.b64decode(self.call("/screenshot", "GET"))
        (self._folder / f"{name}.png").write_bytes(picture)


def _play_as_host(host: subprocess.Popen[str]) -> None:
    assert host.stdin and host.stdout
    for answer in host.stdout:
        if not json.loads(answer)["state"]["winner"]:
            print("auto", file=host.stdin, flush=True)


def _hand_in(text: str) -> set[str]:
    return set(re.findall(r"\d: \[\d\|\d]", text.rpartition("Your tiles")[2]))


def _move_in(text: str) -> str:
    hand = text.rpartition("Your tiles")[2]
    playable = re.search(r"(\d): \[\d\|\d] +([a-z]+)", hand)
    return "" if "(Enter" in hand else " ".join(playable.groups()) if playable else "1"


def play(phone: Phone, code: str) -> None:
    assert not re.search("Rosa|Partners", phone.until("code(?s:.*)[:>]$"))
    phone.shoot("1-code")
    phone.type(code)
    turns = passes = 0
    while not re.search(OVER, shown := phone.until(f"{OWN_TURN}|{OVER}")):
        turns += 1
        if "passed on" in shown:
            passes += 1
            phone.shoot("4-passes")
        if turns == RELOAD_AFTER:
            phone.shoot("2-before-the-reload")
            phone.call("/refresh")
            phone.until("code(?s:.*)[:>]$")
            phone.type(code)
            assert _hand_in(phone.until(OWN_TURN)) == _hand_in(shown) != set()
            phone.shoot("3-after-the-reload")
        phone.type(_move_in(shown))
    phone.shoot("5-end")
    size = phone.call("/execute/sync", script="return [term.cols, term.rows]", args=[])
    assert passes and turns > RELOAD_AFTER
    print(f"The match ended after {turns} turns, at {size[0]} columns by {size[1]} rows.")
    print(f"Who passed on what was shown in {passes} of them.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshots", type=Path, help="a folder for them")
    folder = parser.parse_args().screenshots
    folder.mkdir(parents=True, exist_ok=True)
    game, pipe = game_in(ROOT), subprocess.PIPE
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        flags = "host --mode partners --with ana --as rosa --seed 1 --json".split()
        host = stack.enter_context(subprocess.Popen(
            [*game, *flags], stdin=pipe, stdout=pipe, stderr=pipe, text=True, env=environment(home)
        ))
        stack.callback(host.terminate)
        assert host.stderr
        code = json.loads(host.stderr.readline())["codes"]["Ana"]
        Thread(target=_play_as_host, args=[host], daemon=True).start()
        join, web = [*game, "join", "--port", code.partition("-")[0]], free_port()
        stack.enter_context(serving(["ttyd", "-p", str(web), *TTYD, *join], web, home))
        driver = free_port()
        stack.enter_context(serving(["chromedriver", f"--port={driver}"], driver, home))
        phone = Phone(driver, folder)
        stack.callback(phone.call, "", "DELETE")
        phone.call("/url", url=f"http://{LOOPBACK}:{web}/")
        play(phone, code)


if __name__ == "__main__":
    main()
