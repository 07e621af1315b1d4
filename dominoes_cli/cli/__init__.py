"""Typer, the loop, the command parser and the controller."""
