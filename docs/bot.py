"""A bot that plays one match through --json. Try: python docs/bot.py --mode fives --seed 7"""

import json
import sys
from subprocess import PIPE, Popen


def weight(move: str) -> int:
    """The pips of a move like "6-4 left". A draw or a pass has none."""
    return sum(int(character) for character in move if character.isdigit())


def main() -> None:
    command = [sys.executable, "-m", "dominoes_cli", "--json", "--no-save", *sys.argv[1:]]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as game:
        for line in game.stdout:  # one object at the start, then one for each command
            answer = json.loads(line)
            if not answer["ok"]:
                sys.exit(answer["error"])
            state = answer["state"]
            if state["winner"]:
                print(f"Winner: {state['winner']}. Scores: {state['scores']}")
                break
            print(max(state["legal"], key=weight), file=game.stdin, flush=True)
    sys.exit(game.returncode)


if __name__ == "__main__":
    main()
