"""Dotfiles of earlier releases. This package is imported only when one of them is found."""
