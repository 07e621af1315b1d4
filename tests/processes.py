"""Waiting for what another process does, however slow the machine is."""

import subprocess
import time
from pathlib import Path

DEADLINE = 60  # This is in seconds.


def _state(pid):
    if Path("/proc/self/stat").exists():
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    return subprocess.check_output(["ps", "-o", "state=", "-p", str(pid)], text=True).strip()[:1]


def until_blocked(process):
    """Until the process has ended, or can do no more without being written to or read from."""
    deadline = time.monotonic() + DEADLINE
    while process.poll() is None and _state(process.pid) not in "SI":
        assert time.monotonic() < deadline, "the process is still busy"
        time.sleep(0.001)
