"""Messages for the player, and the languages that they can be put into."""
