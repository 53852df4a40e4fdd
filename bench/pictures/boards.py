"""Boards in fc-solve's text, and seeded positions to show in other programs."""

import random
import subprocess
import sys
from dataclasses import dataclass

RANKS = "A23456789TJQK"
SUITS = "CDHS"


@dataclass
class Board:
    columns: list[list[str]]
    cells: list[str]
    """A card or "-" for each cell."""
    home: dict[str, int]

    @staticmethod
    def parse(text: str) -> "Board":
        board = Board([], [], dict.fromkeys(SUITS, 0))
        for line in text.strip().splitlines():
            label, _, rest = line.rpartition(":")
            if label == "Foundations":
                board.home |= {top[0]: RANKS.find(top[2]) + 1 for top in rest.split()}
            elif label == "Freecells":
                board.cells = rest.split()
            else:
                board.columns.append(rest.split())
        board.cells += ["-"] * (4 - len(board.cells))
        return board

    @staticmethod
    def dealt(deck: list[str]) -> "Board":
        return Board([deck[column::8] for column in range(8)], ["-"] * 4, dict.fromkeys(SUITS, 0))

    def cell_piles(self) -> list[list[str]]:
        return [[] if card == "-" else [card] for card in self.cells]

    def foundations(self) -> list[list[str]]:
        return [[rank + suit for rank in RANKS[: self.home[suit]]] for suit in SUITS]

    def places(self) -> dict[str, str]:
        """Where each card lies. One cell is as good as another."""
        places = {card: "home" for pile in self.foundations() for card in pile}
        places |= {card: "cell" for card in self.cells if card != "-"}
        return places | {card: f"{x} {y}" for x, column in enumerate(self.columns) for y, card in enumerate(column)}

    def __str__(self) -> str:
        tops = " ".join(f"{suit}-{('0' + RANKS)[height]}" for suit, height in self.home.items())
        columns = "".join(f": {' '.join(column)}\n" for column in self.columns)
        return f"Foundations: {tops}\nFreecells: {' '.join(self.cells)}\n{columns}"


def shuffled(rng: random.Random) -> Board:
    """A deal that has no number, so that only the picture can tell its cards."""
    return Board.dealt(rng.sample([rank + suit for rank in RANKS for suit in SUITS], 52))


def under_way(rng: random.Random) -> Board:
    """A position from the first four fifths of fc-solve's solution to a shuffled deal."""
    command = ["fc-solve", "--parseable-output", "--display-10-as-t", "-l", "looking-glass", "-mi", "50000", "-"]
    while True:
        output = subprocess.run(command, input=str(shuffled(rng)), capture_output=True, text=True, check=True).stdout
        states = [state for state in output.split("\n\n") if state.strip().startswith("Foundations:")]
        if states:
            return Board.parse(states[rng.randrange(5, len(states) * 4 // 5)])


if __name__ == "__main__":
    # For site.js: as many boards as asked for, parted by blank lines.
    seeded = random.Random(1)
    print("\n".join(str((under_way if index % 3 else shuffled)(seeded)) for index in range(int(sys.argv[1]))))
