"""The faults that a player's mistakes have in common."""

from collections.abc import Sequence
from math import fsum

from .decisions import Decision
from .signs import THEMES, Theme

BORNE_OUT = 2  # A rule must have been neglected so many times as often as it was overdone.


def _overdoes(mistake: Decision, theme: Theme) -> bool:
    """Whether the theme's rule spoke for the move that went wrong."""
    reason = mistake.reason
    return reason is not None and reason.theme != theme and any(
        edge.fact.theme == theme and edge.favours == reason.worse for edge in reason.edges
    )


def habits(mistakes: Sequence[Decision]) -> list[Theme]:
    """The themes that the mistakes bear out, the costliest first."""
    told = [(one.theme, one.cost) for one in mistakes]
    costs: dict[Theme, float] = {}
    for theme in THEMES:
        own = [cost for neglected, cost in told if neglected == theme]
        if own and len(own) >= BORNE_OUT * sum([_overdoes(one, theme) for one in mistakes]):
            costs[theme] = fsum(own)
    return sorted(costs, key=lambda theme: -costs[theme])
