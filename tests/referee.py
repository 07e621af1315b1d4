"""An outside referee: it follows --json from the written rules, and imports nothing."""

SEATS = {2: ["you", "computer"], 3: ["you", "west", "east"], 4: ["you", "west", "north", "east"]}
TEAM_SEATS = ["you", "west", "partner", "east"]


def pips(tiles):
    return sum(map(sum, tiles))


def nearest_five(number):
    return 5 * round(number / 5)


def rank(tile):
    return tile[0] == tile[1], sum(tile), tile[0]


class Referee:
    def __init__(self, mode, target, rules):
        """`rules` has every house rule, as `state` gives them."""
        self.mode, self.target, self.rules = mode, target, rules
        teams = rules["teams"] == "yes"
        self.seats = TEAM_SEATS if teams else SEATS[rules["players"]]
        self.side = dict(zip(self.seats, SEATS[2] * 2 if teams else self.seats))
        self.scores = dict.fromkeys(self.side.values(), 0)
        self.round, self.winner, self.next_leader = 0, None, None

    def drawable(self):
        return 0 if self.rules["reserve"] == "all" else max(self.stock - self.rules["reserve"], 0)

    def may_draw(self):
        limit = 99 if self.rules["draws"] == "all" else self.rules["draws"]
        return min(self.drawable(), limit - self.drawn)

    def counts(self, side, points):
        if self.mode == "threes":
            return self.scores[side] + points <= self.target
        return self.scores[side] > 0 or points >= self.rules["entry"]

    def follow(self, answer):
        state, events = answer["state"], answer["events"]
        for at, event in enumerate(events):
            assert self.winner is None
            getattr(self, "on_" + event["type"])(event, events[at + 1:], state)
        assert state["line"] == self.line and state["scores"] == self.scores
        assert state["hand"] == self.hand and state["round"] == self.round
        theirs = sum(self.held[seat] for seat in self.seats if self.side[seat] != "you")
        assert (state["computer_tiles"], state["stock"]) == (theirs, self.stock)
        assert state["winner"] == self.winner and state["legal"] == self.legal()
        assert (self.winner is not None) == (max(self.scores.values()) >= self.target)
        assert self.winner or self.turn == "you"
        if self.mode == "spinner":
            assert state["spinner"] == self.spinner
            assert {"up": state["up"], "down": state["down"]} == self.arms
        if len(self.seats) > 2:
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
        return plays or ["draw" if self.may_draw() else "pass"]

    def on_deal(self, event, later, state):
        self.round += 1
        assert event["round"] == self.round and self.next_leader in (None, event["leader"])
        self.turn = self.leader = event["leader"]
        self.line, self.arms, self.spinner = [], {"up": [], "down": []}, None
        size, highest = self.rules["tiles"], self.rules["set"]
        self.held = dict.fromkeys(self.seats, size)
        self.stock = (highest + 1) * (highest + 2) // 2 - size * len(self.seats)
        self.stock -= self.rules["blank"] == "no"
        self.passes = self.drawn = 0
        led = [e["tile"] for e in later if e["type"] == "play" and e["by"] == "you"]
        self.hand = state["hand"] + led
        assert len(self.hand) == size and (self.rules["blank"] == "yes" or [0, 0] not in self.hand)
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
        tile, seat, rules = event["tile"], event["by"], self.rules
        side = self.side[seat]
        assert seat == self.turn and tile[0] >= tile[1] and (tile in self.hand) == (seat == "you")
        self.is_capicua = tile[0] != tile[1] and set(tile) <= set(
            self.ends().values() if self.line else ()
        )
        earned = rules["shutout"] * (self.passes == len(self.seats) - 1)
        if len(self.line) == 1 and self.passes == 1 and side == self.side[self.leader]:
            earned += rules["salida"]
        self.lay(tile, event["end"])
        self.hand = [one for one in self.hand if one != tile]
        self.held[seat] -= 1
        total = self.count()
        if self.mode in ("fives", "spinner") and total % 5 == 0:
            earned += total
        if self.mode == "threes":
            earned += sum(total // n for n in (3, 5) if total % n == 0)
        assert (bool(later) and later[0]["type"] == "round_over") == (not self.held[seat])
        self.last, self.turn, self.passes, self.drawn = seat, self.after(seat), 0, 0
        self.earned, self.claimed = earned, event["points"]
        if self.held[seat]:  # Otherwise the play stands or falls with the round.
            assert event["points"] == earned * self.counts(side, earned)
            self.scores[side] += event["points"]

    def on_draw(self, event, later, state):
        assert event["by"] == self.turn and 0 < event["count"] <= self.may_draw()
        if self.turn == "you":
            assert self.legal() == ["draw"] and len(event["tiles"]) == event["count"]
            assert not any(map(self.ends_for, event["tiles"][:-1]))
            assert self.ends_for(event["tiles"][-1]) or event["count"] == self.may_draw()
            self.hand = self.hand + event["tiles"]
        else:
            assert "tiles" not in event
        self.held[self.turn] += event["count"]
        self.stock -= event["count"]
        self.drawn += event["count"]

    def on_pass(self, event, later, state):
        assert event["by"] == self.turn and not self.may_draw()
        assert self.turn != "you" or self.legal() == ["pass"]
        self.passes = 0 if self.drawable() else self.passes + 1
        self.turn, self.drawn = self.after(self.turn), 0
        is_over = bool(later) and later[0]["type"] == "round_over"
        assert is_over == (self.passes == len(self.seats))

    def block_winner(self, hands, left):
        seats = [self.last, self.after(self.last)] if self.rules["lightest"] == "blocker" else hands
        weights = [(pips(hands[seat]), self.side[seat]) for seat in seats]
        if self.rules["lightest"] == "side":
            weights = [(weight, side) for side, weight in left.items()]
        lightest = {side for weight, side in weights if weight == min(weights)[0]}
        if len(lightest) > 1 and self.rules["tie"] == "others":
            lightest -= {self.side[self.last]}
        first, *tied = lightest
        if self.rules["block"] == "none" or tied and self.rules["tie"] != "leader":
            return None
        return self.side[self.leader] if tied else first

    def payout(self, reason, own, theirs):
        way = self.rules[reason]
        points = {
            "theirs": theirs, "all": own + theirs, "difference": max(theirs - own, 0), "one": 1,
            "none": 0,
        }[way]
        is_rounded = way != "one" and self.rules["rounding"] in ("both", reason)
        return nearest_five(points) if is_rounded else points

    def on_round_over(self, event, later, state):
        hands, blocked = event["hands"], self.passes > 0
        assert hands["you"] == self.hand and {seat: len(hands[seat]) for seat in hands} == self.held
        assert not blocked or not any(self.ends_for(t) for hand in hands.values() for t in hand)
        left = {side: sum(pips(hands[one]) for one in hands if self.side[one] == side)
                for side in self.scores}
        winner, points = self.block_winner(hands, left) if blocked else self.side[self.last], 0
        if winner:
            own = left[winner]
            points = self.payout("block" if blocked else "out", own, sum(left.values()) - own)
            points += self.rules["capicua"] * (self.is_capicua and not blocked)
            earned = 0 if blocked else self.earned
            if not self.counts(winner, earned + points):
                earned = points = 0
            assert blocked or self.claimed == earned
            self.scores[winner] += earned + points
        reason = "blocked" if blocked else "out"
        assert (event["reason"], event["winner"], event["points"]) == (reason, winner, points)
        self.next_leader = self.leader if self.mode == "partners" else None
        if winner:
            self.next_leader = self.last
            while self.side[self.next_leader] != winner:
                self.next_leader = self.after(self.next_leader)
        if self.rules["love"] == "yes" and all(self.scores.values()):
            self.scores, self.next_leader = dict.fromkeys(self.scores, 0), None
        if self.rules["lead"] == "next":
            self.next_leader = self.after(self.leader)

    def on_match_over(self, event, later, state):
        self.winner = event["winner"]
        assert self.scores[self.winner] >= self.target and isinstance(event["seed"], int)
        assert self.mode != "threes" or self.scores[self.winner] == self.target
