"""What can be typed at the prompt. `table.py` declares each command, and the rest run them."""
