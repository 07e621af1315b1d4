"""The entry point."""

import os
import signal
import sys


def main() -> None:
    # Raised inside an import, KeyboardInterrupt can come out as another error, or be printed.
    usual = signal.getsignal(signal.SIGINT)
    if callable(usual):
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    import gc

    # Imports leave little garbage, so looking for it only slows the launch.
    gc.disable()
    from .cli.shell import app

    if "join" not in sys.argv:  # A guest runs no game, and need not wait for it to load.
        from .cli.prompt import launch  # noqa: F401
    if hasattr(gc, "freeze"):  # PyPy does not have it.
        gc.freeze()
    gc.enable()
    try:
        signal.signal(signal.SIGINT, usual)
        app.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
