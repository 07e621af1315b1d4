"""The real program on a pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import textwrap
import time

from emulator import Emulator
from processes import DEADLINE
from support import PROGRAM

PROMPT = r'(help\)|Enter [^)]*\)|Enter [a-z ]*|move|quit|draw"|pass"|right"|down"|up")> $'


def patched(code):
    """The program, after some code has run in it. That may call `for_ever`, which never returns."""
    return [sys.executable, "-c", "\n".join([
        "import itertools, time",
        # A loop that stayed in C would miss a signal that came between two sleeps.
        "for_ever = lambda *_, **__: any(time.sleep(0.1) for _ in itertools.count())",
        textwrap.dedent(code), "from dominoes_cli.__main__ import main; main()",
    ])]


class Terminal:
    def __init__(
        self, *arguments, columns=80, height=24, program=PROGRAM, controlling=True, until=PROMPT
    ):
        self._size, self._output = (columns, height), b""
        self.fd, far_end = pty.openpty()
        fcntl.ioctl(far_end, termios.TIOCSWINSZ, struct.pack("4H", height, columns, 0, 0))
        self.process = subprocess.Popen(
            [*program, *map(str, arguments)], stdin=far_end, stdout=far_end, stderr=far_end,
            start_new_session=True,
            preexec_fn=lambda: controlling and fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            env=dict(os.environ),  # without the COLUMNS that readline may have put in ours
        )
        os.close(far_end)
        self.screen = self.read_until(until)

    @property
    def seen(self):
        """The screen and the scrollback, after all that has been read."""
        return Emulator(self._output.decode(errors="replace"), *self._size)

    def read_until(self, pattern):
        text, deadline = "", time.monotonic() + DEADLINE
        while not (pattern and re.search(pattern, text)):
            left = deadline - time.monotonic()
            is_in_time = left > 0 and select.select([self.fd], [], [], left)[0]
            assert is_in_time, f"waiting for {pattern} after {text}"
            try:
                chunk = os.read(self.fd, 1 << 16)
            except OSError:
                chunk = b""
            if not chunk:
                assert not pattern, f"ended before {pattern} after {text}"
                break
            self._output += chunk
            text = (text + chunk.decode("latin-1")).replace("\r\n", "\n")
        assert "Traceback" not in text
        return text

    def type(self, keys, until=PROMPT):
        os.write(self.fd, keys.encode("latin-1"))
        self.screen = self.read_until(until)
        return self.screen

    def leave(self, keys="q\n"):
        self.type(keys, until=None)
        return self.process.wait(30)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        if self.fd is not None:
            os.close(self.fd)
