"""The entry point."""

import sys


def main() -> None:
    try:
        from .talking import cli

        cli.main()
    except KeyboardInterrupt:  # caught out here so that it covers the imports too
        sys.exit(130)


if __name__ == "__main__":
    main()
