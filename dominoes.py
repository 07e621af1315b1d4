#!/usr/bin/env python3
"""Play from a checkout. Not installed: another package owns the import name `dominoes`."""

from dominoes_cli.__main__ import main

if __name__ == "__main__":
    main()
