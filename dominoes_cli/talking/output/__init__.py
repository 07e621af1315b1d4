"""Replies as text, as words for a screen reader, or as JSON Lines."""
