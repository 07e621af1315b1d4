"""The keyboard and the screen, or the pipes that stand for them."""
