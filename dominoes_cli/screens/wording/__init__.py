"""Names, events, notes and the coach's reasons, as sentences."""
