"""Commands in, screens out."""
