"""The things that the player can be doing: playing, retrying, following and drilling."""
