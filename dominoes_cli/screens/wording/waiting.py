"""What is said while the coach keeps a person waiting."""

from ...words.messages import Text, msg

STOPPED = msg("The coach has stopped.")
EVERY = 0.5  # Progress is shown after so many seconds, and again at that interval.


def progress(seconds: float, done: int, total: int) -> Text:
    if total > 1:
        return msg("Reviewing {number} of {total}; Ctrl-C stops", number=done + 1, total=total)
    return msg("Thinking, {seconds} s; Ctrl-C stops", seconds=round(seconds))
