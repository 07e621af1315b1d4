"""A test that may be looked at after every seed, and says as soon as a question is settled.

It is Wald's sequential probability ratio test, with the spread of the results estimated as they
come. One claim is that the first player is `edge` above an even share, and the other that it is
as far below.
"""

from collections.abc import Sequence
from math import log
from statistics import variance

RISK = 0.025  # Where either claim is true, the test picks the other about so often.
FEWEST_SEEDS = 12  # Fewer give no trustworthy spread.
LEAST_SPREAD = 0.02  # A run of equal results must not pass for certainty.


def is_better(surpluses: Sequence[float], edge: float) -> bool | None:
    """Each surplus is a seed's share less the even share. None means that it is not settled."""
    if len(surpluses) < FEWEST_SEEDS:
        return None
    evidence = 2 * edge * sum(surpluses) / max(variance(surpluses), LEAST_SPREAD)
    return evidence > 0 if abs(evidence) >= log((1 - RISK) / RISK) else None
