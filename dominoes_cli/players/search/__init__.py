"""Trying moves on imagined deals, and solving endings."""
