"""Dotfiles of releases 1.0 and 1.1. This package is imported only when one of them is found."""
