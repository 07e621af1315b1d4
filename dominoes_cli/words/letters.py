"""Letters with and without their accents."""

import unicodedata


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join([letter for letter in letters if not unicodedata.combining(letter)])
