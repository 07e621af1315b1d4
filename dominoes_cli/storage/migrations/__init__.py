"""Dotfiles of releases 1.0 and 1.1. This package is imported only when one of them is found."""

from .upgrade import finish_upgrade, upgraded

__all__ = ["finish_upgrade", "upgraded"]
