"""Bytes to text, for match files and piped scripts written on any system."""

import codecs

# UTF-32 first: its little-endian mark starts with that of UTF-16.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def is_too_short_to_tell(head: bytes) -> bool:
    """Whether the first bytes of a stream may be the start of a mark, with its first character."""
    could_be = any(mark.startswith(head[:len(mark)]) for mark in MARKS)
    return could_be and len(head) < 4 and not head.endswith(b"\n")


def _encoding(head: bytes) -> str:
    for mark, encoding in MARKS.items():
        # With no zero byte in sight, FF FE is two stray bytes and not UTF-16.
        if head.startswith(mark) and (b"\0" in head or mark == codecs.BOM_UTF8):
            return encoding
    # UTF-16 without a mark: mostly ASCII, so nearly every second byte is zero.
    pairs = len(head) // 2
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if pairs >= 2 and max(even, odd) > 0.7 * pairs and min(even, odd) <= 0.1 * pairs:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def decoder_for(head: bytes) -> codecs.IncrementalDecoder:
    """It never raises. In UTF-8, a stray byte becomes a lone surrogate."""
    encoding = _encoding(head)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return codecs.getincrementaldecoder(encoding)(errors)


def lines_of(text: str) -> list[str]:
    """Unlike `splitlines`, this leaves alone the odd characters that a comment may hold."""
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
