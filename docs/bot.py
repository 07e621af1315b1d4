"""A bot that plays one match through --json.

Against the computer:  python docs/bot.py --mode fives --seed 7
At a friend's table:   python docs/bot.py join, and then type the code
"""

import json
import sys
from subprocess import PIPE, Popen


def weight(move: str) -> int:
    """The pips of a move like "6-4 left". A draw or a pass has none."""
    return sum(int(character) for character in move if character.isdigit())


def main() -> None:
    command = [sys.executable, "-m", "dominoes_cli", "--json", "--no-save", *sys.argv[1:]]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as game:
        if sys.argv[1:2] == ["join"]:
            print(input(), file=game.stdin, flush=True)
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
