"""A typed document for each page, and its text, words and JSON forms."""
