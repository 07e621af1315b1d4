"""What a terminal holds after some output, as tmux and GNU screen would keep it."""

import re

from dominoes_cli.screens.style import seen_length

PIECES = re.compile("\x1b\\[([0-9;?]*)([@-~])|(.)", re.S)


class Emulator:
    def __init__(self, output, columns=80, height=24):
        self._columns, self._height = columns, height
        self._rows, self._gone = [[] for _ in range(height)], []
        self.row = self.column = 0
        for numbers, code, character in PIECES.findall(output):
            self._obey(numbers, code) if code else self._print(character)

    @property
    def screen(self):
        return "\n".join(["".join(row).rstrip() for row in self._rows]).rstrip()

    @property
    def scrollback(self):
        return "\n".join(["".join(row).rstrip() for row in self._gone]).rstrip()

    def _obey(self, numbers, code):
        if code == "H":
            row, column = map(int, numbers.split(";"))
            self.row, self.column = min(row, self._height) - 1, column - 1
        elif code == "A":
            self.row = max(self.row - 1, 0)
        elif code == "K":
            del self._rows[self.row][0 if numbers == "2" else self.column:]
        else:
            assert code in "mhl", f"terminals differ on what {numbers}{code} keeps"

    def _new_row(self):
        self.row, self.column = self.row + 1, 0
        if self.row == self._height:
            self._gone.append(self._rows.pop(0))
            self._rows.append([])
            self.row -= 1

    def _print(self, character):
        if character == "\n":
            self._new_row()
        elif character == "\r":
            self.column = 0
        elif character == "\b":
            self.column = max(min(self.column, self._columns - 1) - 1, 0)
        elif character.isprintable() and (width := seen_length(character)):
            if self.column + width > self._columns:
                self._new_row()
            row = self._rows[self.row]
            row += " " * (self.column - len(row))
            row[self.column:self.column + width] = [character, ""][:width]
            self.column += width
