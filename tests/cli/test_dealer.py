"""The moves that the dealer makes for people."""

from dominoes_cli.cli.activities import dealer
from support import Session


def test_a_stand_in_plays_at_the_matchs_level_and_its_choices_are_noted(monkeypatch):
    def choose(level, view, is_persons_partner, real=dealer.choose):
        if len(view.choices()) > 1:
            chosen[view.moment] = level
        return real("easy", view)

    chosen, session = {}, Session(seed=3).play("n hard against ana as Rosa with hints")
    monkeypatch.setattr(dealer, "choose", choose)
    table = dealer.Dealer(session.keeper, lambda match, view: view.seat == 1)
    table.make_due_moves()
    while len(chosen) < 2:
        table.make(table.match.state.view().legal_moves()[0], is_own=True)
    assert set(chosen.values()) == {"hard"} and session.keeper.game.stood_in == tuple(chosen)
    table.undo(1)
    assert session.keeper.game.stood_in == tuple(chosen)[:1]
