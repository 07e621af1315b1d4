"""Moves, settings and match files as text. Nothing here touches a file or a screen."""
