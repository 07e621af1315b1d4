"""One page for each command that only shows something."""
