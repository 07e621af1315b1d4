"""One person's time at the prompt: which match is open, and what they are doing."""
