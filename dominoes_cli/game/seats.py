"""Seats take turns and sides keep score. Which seat a person sits in is not the rules' concern."""

Seat = int  # in order of play
Side = int
Scores = tuple[int, int]  # by side

SIDE_NAMES = "you", "computer"
SEAT_NAMES = {2: SIDE_NAMES, 4: ("you", "west", "partner", "east")}  # by the number of seats


def side_of(seat: Seat) -> Side:
    return seat % 2
