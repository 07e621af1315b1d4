"""What the screens call a game and a score. `Seating` names the seats."""

from functools import reduce

from ...game.house import house_of, house_text, rules_key
from ...game.named_tables import name_for, table_title
from ...game.rules import Rules
from ...words.messages import Text, msg, msg_in


def title(rules: Rules) -> Text:
    """The name of a well-known table, or else that of the game."""
    name = name_for(rules_key(rules), None)
    return table_title(name) if name else rules.title


def game_name(rules: Rules) -> Text:
    """The title, with any house rules that it does not cover."""
    house = house_of(rules)
    if not house or name_for(rules_key(rules), None):
        return title(rules)
    # Translators: The rules are as they are typed, like "tiles=9".
    return msg("{game} with {rules}", game=rules.title, rules=house_text(house))


def _beside(scores: Text, score: Text) -> Text:
    return msg_in("score", "{one} to {other}", one=scores, other=score)


def score_text(scores: tuple[int, ...]) -> Text:
    points: list[Text] = list(map(str, scores))
    return reduce(_beside, points)
