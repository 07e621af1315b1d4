"""A code is the host's port, and a secret that opens one seat there."""

import re
from typing import NamedTuple

from ...game.errors import Malformed

SIGNS = "0123456789abcdefghjkmnpqrstvwxyz"  # Each is worth 5 bits, and no two look alike.
SECRET_LENGTH = 12
GROUP = 4
LAST_PORT = 65535
_MISREAD = str.maketrans("oil", "011")


class Code(NamedTuple):
    port: int
    secret: str

    def __str__(self) -> str:
        groups = [self.secret[at:at + GROUP] for at in range(0, SECRET_LENGTH, GROUP)]
        return "-".join([str(self.port), *groups])


def new_code(port: int) -> Code:
    import secrets  # Only a host needs it, and it is slow to import.

    return Code(port, "".join([secrets.choice(SIGNS) for _ in range(SECRET_LENGTH)]))


def read_code(text: str) -> Code:
    """The message does not repeat the text, which may be most of a secret."""
    signs = re.sub(r"[\W_]", "", text.lower()).translate(_MISREAD)
    found = re.fullmatch(f"([0-9]{{1,5}})([{SIGNS}]{{{SECRET_LENGTH}}})", signs)
    port = re.match(r"\s*([0-9]{4,5})[\s-]", text)  # Without this, a lost sign would shift it.
    if not found or port and port[1] != found[1] or not 0 < int(found[1]) <= LAST_PORT:
        raise Malformed("That is not a code. Your host gives you one like 41234-k7m2-x9pq-4hd8.")
    return Code(int(found[1]), found[2])
