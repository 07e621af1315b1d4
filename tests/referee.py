"""An outside referee: it follows --json from the written rules, and imports nothing."""

TWO, FOUR = ["you", "computer"], ["you", "west", "partner", "east"]
SIDE = dict(zip(FOUR, TWO * 2), computer="computer")


def pips(tiles):
    return sum(map(sum, tiles))


def nearest_five(number):
    return 5 * round(number / 5)


def rank(tile):
    return tile[0] == tile[1], sum(tile), tile[0]


class Referee:
    def __init__(self, mode, target):
        self.mode, self.target = mode, target
        self.seats = FOUR if mode == "partners" else TWO
        self.draws = mode in ("draw", "fives", "spinner")
        self.scores = {"you": 0, "computer": 0}
        self.round, self.winner, self.next_leader = 0, None, None

    def follow(self, answer):
        state, events = answer["state"], answer["events"]
        for at, event in enumerate(events):
            assert self.winner is None
            getattr(self, "on_" + event["type"])(event, events[at + 1:], state)
        assert state["line"] == self.line and state["scores"] == self.scores
        assert state["hand"] == self.hand and state["round"] == self.round
        theirs = sum(self.held[seat] for seat in self.seats[1::2])
        assert (state["computer_tiles"], state["stock"]) == (theirs, self.stock)
        assert state["winner"] == self.winner and state["legal"] == self.legal()
        assert (self.winner is not None) == (max(self.scores.values()) >= self.target)
        assert self.winner or self.turn == "you"
        if self.mode == "spinner":
            assert state["spinner"] == self.spinner
            assert {"up": state["up"], "down": state["down"]} == self.arms
        if self.mode == "partners":
            assert state["counts"] == self.held

    def after(self, seat):
        return self.seats[(self.seats.index(seat) + 1) % len(self.seats)]

    def ends(self):
        ends = {"left": self.line[0][0], "right": self.line[-1][1]}
        if self.spinner in self.line[1:-1]:
            ends.update({end: ([self.spinner] + arm)[-1][1] for end, arm in self.arms.items()})
        return ends

    def ends_for(self, tile):
        return [end for end, number in self.ends().items() if number in tile]

    def count(self):
        if len(self.line) == 1:
            return sum(self.line[0])
        tips = [self.line[0][::-1], self.line[-1], *(arm[-1] for arm in self.arms.values() if arm)]
        return sum(outer * (1 + (inner == outer)) for inner, outer in tips)

    def legal(self):
        if self.winner:
            return []
        if not self.line:
            return [f"{high}-{low}" for high, low in self.hand]
        plays = [f"{t[0]}-{t[1]} {end}" for t in self.hand for end in self.ends_for(t)]
        return plays or ["draw" if self.stock and self.draws else "pass"]

    def on_deal(self, event, later, state):
        self.round += 1
        assert event["round"] == self.round and self.next_leader in (None, event["leader"])
        self.turn = self.leader = event["leader"]
        self.line, self.arms, self.spinner = [], {"up": [], "down": []}, None
        self.held = dict.fromkeys(self.seats, 7)
        self.stock, self.passes = 28 - 7 * len(self.seats), 0
        led = [e["tile"] for e in later if e["type"] == "play" and e["by"] == "you"]
        self.hand = state["hand"] + led
        assert len(self.hand) == 7
        if self.next_leader is None and self.mode != "threes":
            assert max([later[0]["tile"], *self.hand], key=rank) == later[0]["tile"]

    def lay(self, tile, end):
        assert sorted(tile) not in map(sorted, self.line + self.arms["up"] + self.arms["down"])
        if not self.line:
            assert end is None
            self.line = [tile]
        else:
            assert end in self.ends_for(tile)
            outward = tile if tile[0] == self.ends()[end] else tile[::-1]
            if end == "left":
                self.line.insert(0, outward[::-1])
            else:
                self.arms.get(end, self.line).append(outward)
        if self.mode == "spinner" and not self.spinner and tile[0] == tile[1]:
            self.spinner = tile

    def on_play(self, event, later, state):
        tile, seat = event["tile"], event["by"]
        assert seat == self.turn and tile[0] >= tile[1] and (tile in self.hand) == (seat == "you")
        self.lay(tile, event["end"])
        self.hand = [one for one in self.hand if one != tile]
        self.held[seat] -= 1
        total, points, self.void = self.count(), 0, False
        if self.mode in ("fives", "spinner") and total % 5 == 0:
            points = total
        if self.mode == "threes":
            points = sum(total // n for n in (3, 5) if total % n == 0)
            self.void = self.scores[seat] + points + (not self.held[seat]) > self.target
        assert event["points"] == (0 if self.void else points)
        self.scores[SIDE[seat]] += event["points"]
        assert (bool(later) and later[0]["type"] == "round_over") == (not self.held[seat])
        self.last, self.turn, self.passes = seat, self.after(seat), 0

    def on_draw(self, event, later, state):
        assert self.draws and event["by"] == self.turn and 0 < event["count"] <= self.stock
        if self.turn == "you":
            assert self.legal() == ["draw"] and len(event["tiles"]) == event["count"]
            assert not any(map(self.ends_for, event["tiles"][:-1]))
            assert self.ends_for(event["tiles"][-1]) or event["count"] == self.stock
            self.hand = self.hand + event["tiles"]
        else:
            assert "tiles" not in event
        self.held[self.turn] += event["count"]
        self.stock -= event["count"]

    def on_pass(self, event, later, state):
        assert event["by"] == self.turn and not (self.stock and self.draws)
        assert self.turn != "you" or self.legal() == ["pass"]
        self.turn, self.passes = self.after(self.turn), self.passes + 1
        is_over = bool(later) and later[0]["type"] == "round_over"
        assert is_over == (self.passes == len(self.seats))

    def on_round_over(self, event, later, state):
        hands, blocked = event["hands"], self.passes > 0
        assert hands["you"] == self.hand and {seat: len(hands[seat]) for seat in hands} == self.held
        left = {side: sum(pips(hands[one]) for one in hands if SIDE[one] == side) for side in TWO}
        winner = min(left, key=left.get) if blocked else SIDE[self.last]
        own, theirs = left[winner], sum(left.values()) - left[winner]
        points = {
            "draw": theirs - own, "fives": theirs - own if blocked else nearest_five(theirs),
            "spinner": nearest_five(theirs), "block": theirs, "threes": int(not self.void),
            "partners": own + theirs,
        }[self.mode]
        if blocked:
            assert not any(self.ends_for(tile) for hand in hands.values() for tile in hand)
            if own == theirs or self.mode == "threes":
                winner, points = None, 0
        reason = "blocked" if blocked else "out"
        assert (event["reason"], event["winner"], event["points"]) == (reason, winner, points)
        self.next_leader = winner
        if self.mode == "threes":
            self.next_leader = self.after(self.leader)
        if self.mode == "partners":
            closer = self.last if SIDE[self.last] == winner else self.after(self.last)
            self.next_leader = closer if winner else self.leader
        if points:
            self.scores[winner] += points

    def on_match_over(self, event, later, state):
        self.winner = event["winner"]
        assert self.scores[self.winner] >= self.target and isinstance(event["seed"], int)
        assert self.mode != "threes" or self.scores[self.winner] == self.target
