"""The entry point."""

import gc
import sys


def main() -> None:
    try:
        # Imports leave little garbage, so looking for it only slows the launch.
        gc.disable()
        from .talking import cli

        gc.freeze()
        gc.enable()
        cli.main()
    except KeyboardInterrupt:  # caught out here so that it covers the imports too
        sys.exit(130)


if __name__ == "__main__":
    main()
