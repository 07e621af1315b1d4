"""Dominoes at a prompt. The public Python surface is `__version__` alone."""

__version__ = "1.5.0"
