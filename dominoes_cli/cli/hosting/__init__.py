"""A table at which each person has a terminal: `dominoes host` and `dominoes join`."""
