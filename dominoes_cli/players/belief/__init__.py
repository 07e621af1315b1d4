"""Where the hidden tiles may be, from what the other seats have done."""
