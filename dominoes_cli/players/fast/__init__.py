"""The round in small integers, for search and training."""
