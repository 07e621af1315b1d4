"""Self-play training of a game's network, and the fitting of its constants."""
