"""An outside referee: it follows --json from the written rules, and imports nothing."""

OTHER = {"you": "computer", "computer": "you"}


def pips(tiles):
    return sum(map(sum, tiles))


def count(line):
    if len(line) == 1:
        return sum(line[0])
    (left, inner_left), (inner_right, right) = line[0], line[-1]
    return left * (1 + (left == inner_left)) + right * (1 + (right == inner_right))


class Referee:
    def __init__(self, mode, target):
        self.mode, self.target = mode, target
        self.scores = {"you": 0, "computer": 0}
        self.round, self.winner, self.next_leader = 0, None, None

    def follow(self, answer):
        state, events = answer["state"], answer["events"]
        for at, event in enumerate(events):
            assert self.winner is None
            getattr(self, "on_" + event["type"])(event, events[at + 1:], state)
        assert state["line"] == self.line and state["scores"] == self.scores
        assert state["hand"] == self.hand and state["round"] == self.round
        assert (state["computer_tiles"], state["stock"]) == (self.held, self.stock)
        assert state["winner"] == self.winner and state["legal"] == self.legal()
        assert (self.winner is not None) == (max(self.scores.values()) >= self.target)
        assert self.winner or self.turn == "you"

    def ends_for(self, tile):
        ends = {"left": self.line[0][0], "right": self.line[-1][1]}
        return [end for end in ends if ends[end] in tile]

    def legal(self):
        if self.winner:
            return []
        if not self.line:
            return [f"{high}-{low}" for high, low in self.hand]
        plays = [f"{t[0]}-{t[1]} {end}" for t in self.hand for end in self.ends_for(t)]
        return plays or ["draw" if self.stock else "pass"]

    def on_deal(self, event, later, state):
        self.round += 1
        assert event["round"] == self.round and self.next_leader in (None, event["leader"])
        self.turn, self.line, self.held, self.stock, self.passes = event["leader"], [], 7, 14, 0
        led = [e["tile"] for e in later if e["type"] == "play" and e["by"] == "you"]
        self.hand = state["hand"] + led
        assert len(self.hand) == 7
        if self.next_leader is None:
            lead = later[0]["tile"]
            assert max([lead, *self.hand], key=lambda t: (t[0] == t[1], sum(t), t[0])) == lead

    def on_play(self, event, later, state):
        tile, end = event["tile"], event["end"]
        assert event["by"] == self.turn and tile[0] >= tile[1]
        assert sorted(tile) not in map(sorted, self.line)
        if not self.line:
            assert end is None
            self.line = [tile]
        elif end == "left":
            self.line.insert(0, tile if tile[1] == self.line[0][0] else tile[::-1])
        else:
            self.line.append(tile if tile[0] == self.line[-1][1] else tile[::-1])
        assert all(one[1] == other[0] for one, other in zip(self.line, self.line[1:]))
        if self.turn == "you":
            self.hand.remove(tile)
        else:
            assert tile not in self.hand
            self.held -= 1
        total = count(self.line)
        assert event["points"] == (total if self.mode == "fives" and total % 5 == 0 else 0)
        self.scores[self.turn] += event["points"]
        ends_round = bool(later) and later[0]["type"] == "round_over"
        assert ends_round == (not self.hand or not self.held)
        self.turn, self.passes = OTHER[self.turn], 0

    def on_draw(self, event, later, state):
        assert event["by"] == self.turn and 0 < event["count"] <= self.stock
        if self.turn == "you":
            assert self.legal() == ["draw"] and len(event["tiles"]) == event["count"]
            assert not any(map(self.ends_for, event["tiles"][:-1]))
            assert self.ends_for(event["tiles"][-1]) or event["count"] == self.stock
            self.hand = self.hand + event["tiles"]
        else:
            assert "tiles" not in event
            self.held += event["count"]
        self.stock -= event["count"]

    def on_pass(self, event, later, state):
        assert event["by"] == self.turn and self.stock == 0
        assert self.turn == "computer" or self.legal() == ["pass"]
        self.turn, self.passes = OTHER[self.turn], self.passes + 1
        assert (bool(later) and later[0]["type"] == "round_over") == (self.passes == 2)

    def on_round_over(self, event, later, state):
        hands = event["hands"]
        assert hands["you"] == self.hand and len(hands["computer"]) == self.held
        margin = pips(hands["computer"]) - pips(hands["you"])
        if self.passes == 2:
            assert not any(map(self.ends_for, hands["computer"]))
            expected = "blocked", "you" if margin > 0 else "computer" if margin else None
            points = abs(margin)
        else:
            expected = "out", "computer" if self.hand else "you"
            points = 5 * round(abs(margin) / 5) if self.mode == "fives" else abs(margin)
        assert (event["reason"], event["winner"], event["points"]) == (*expected, points)
        self.next_leader = event["winner"]
        if points:
            self.scores[event["winner"]] += points

    def on_match_over(self, event, later, state):
        self.winner = event["winner"]
        assert self.scores[self.winner] >= self.target and isinstance(event["seed"], int)
