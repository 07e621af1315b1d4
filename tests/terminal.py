"""The real program on a pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios

from support import PROGRAM

PROMPT = r'(help\)|Enter [^)]*\)|Enter [a-z ]*|move|quit|draw"|pass"|right"|down"|up")> $'


class Terminal:
    def __init__(self, *arguments, columns=80, program=PROGRAM, controlling=True, until=PROMPT):
        self.fd, far_end = pty.openpty()
        fcntl.ioctl(far_end, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        self.process = subprocess.Popen(
            [*program, *map(str, arguments)], stdin=far_end, stdout=far_end, stderr=far_end,
            start_new_session=True,
            preexec_fn=lambda: controlling and fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            env=dict(os.environ),  # without the COLUMNS that readline may have put in ours
        )
        os.close(far_end)
        self.screen = self.read_until(until)

    def read_until(self, pattern):
        text = ""
        while not (pattern and re.search(pattern, text)):
            assert select.select([self.fd], [], [], 30)[0], f"waiting for {pattern} after {text}"
            try:
                chunk = os.read(self.fd, 1 << 16)
            except OSError:
                chunk = b""
            if not chunk:
                assert not pattern, f"ended before {pattern} after {text}"
                break
            text += chunk.decode("latin-1").replace("\r\n", "\n")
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
