"""Reads each picture of a folder that has its board beside it, in a .txt, and counts the wrong cards.

    python3 bench/pictures/score.py target/release/freecell FOLDER...

It exits 1 if a board is wrong while the reader is sure of it.
"""

import json
import resource
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from boards import Board


@dataclass
class Score:
    wrong: set[str]
    unsure: set[str]


def score(freecell: str, picture: Path) -> Score:
    truth = Board.parse(picture.with_suffix(".txt").read_text()).places()
    ran = subprocess.run([freecell, "read", str(picture), "--json"], capture_output=True, text=True, check=False)
    if "no board" in ran.stderr:
        return Score(set(truth), set(truth))
    reading = json.loads(ran.stdout)
    places = Board.parse(reading["board"]).places()
    return Score({card for card in truth if places[card] != truth[card]}, set(reading["unsure"]))


def main(freecell: str, *folders: str) -> int:
    all_misleading = 0
    for folder in folders:
        scores = []
        for picture in sorted(path for path in Path(folder).iterdir() if path.suffix in (".png", ".jpg")):
            scores.append(found := score(freecell, picture))
            unmarked = " ".join(sorted(found.wrong - found.unsure))
            if found.unsure or found.wrong:
                print(f"  {picture.name:56} {len(found.wrong):2} wrong, {len(found.unsure):2} unsure  {unmarked}")
        misleading = sum(bool(found.wrong) and not found.unsure for found in scores)
        all_misleading += misleading
        print(
            f"{folder}: {len(scores)} pictures, {sum(len(found.wrong) <= 2 for found in scores)} with at most two cards"
            f" wrong, {sum(not found.wrong for found in scores)} with none, {sum(not found.unsure for found in scores)}"
            f" sure, {misleading} sure and wrong"
        )
    print(f"{resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime:.1f} s of processor time")
    return min(all_misleading, 1)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
