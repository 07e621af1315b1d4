"""The launch and the loop of a game at one terminal."""
