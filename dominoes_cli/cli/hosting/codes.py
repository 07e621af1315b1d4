"""A code is the host's port, and a secret that opens one person's place there."""

import os
import re
from typing import Literal, NamedTuple

from ...game.errors import Malformed
from ...words.messages import msg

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


def new_secret() -> str:
    return "".join([SIGNS[byte % len(SIGNS)] for byte in os.urandom(SECRET_LENGTH)])


def new_nonce() -> str:
    return os.urandom(16).hex()


def read_code(text: str) -> Code:
    """A name may come first. The refusal does not repeat the text, which may hold a secret."""
    text = re.sub("^[^0-9]*", "", text)
    signs = re.sub(r"[\W_]", "", text.lower()).translate(_MISREAD)
    found = re.fullmatch(f"([0-9]{{1,5}})([{SIGNS}]{{{SECRET_LENGTH}}})", signs)
    port = re.match(r"([0-9]{4,5})[\s-]", text)  # Without this, a lost sign would shift it.
    if not found or port and port[1] != found[1] or not 0 < int(found[1]) <= LAST_PORT:
        raise Malformed(msg("That is not a code. One looks like 21234-k7m2-x9pq-4hd8."))
    return Code(int(found[1]), found[2])


def proof(secret: str, by: Literal["guest", "host"], nonces: tuple[str, str]) -> str:
    """It shows that the secret is known, and is of no use on any other connection."""
    import hmac  # The code's prompt does not wait for it.

    return hmac.new(ascii(secret).encode(), ascii((by, *nonces)).encode(), "sha256").hexdigest()


def proves(given: str, secret: str, by: Literal["guest", "host"], nonces: tuple[str, str]) -> bool:
    from hmac import compare_digest

    return given.isascii() and compare_digest(given, proof(secret, by, nonces))
