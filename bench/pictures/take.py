"""Takes screenshots of Aisleriot, KPatience and Ace of Penguins under Xvfb, each with its board.

    python3 bench/pictures/take.py FOLDER

Half of the decks go to FOLDER/tuning, to be looked at, and half to FOLDER/held-out, to be reported on.
They carry other people's artwork: commit none of them, and train on none.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PIL import Image, ImageGrab

from boards import RANKS, SUITS, Board, shuffled, under_way

SCREENS = [(1024, 768), (1280, 720), (1366, 768), (1440, 900), (1920, 1080)]
# Given an empty home folder: a command, its environment and the board that it shows.
Program = Callable[[Path, random.Random], tuple[list[str], dict[str, str], Board]]


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def aisleriot(deck: str, board: Board, home: Path, _: random.Random) -> tuple[list[str], dict[str, str], Board]:
    piles = board.cell_piles() + board.foundations() + board.columns
    cards = "".join(
        f"(add-card! {slot} (make-visible (make-card {RANKS.index(card[0]) + 1} {SUITS.index(card[1])})))"
        for slot, pile in enumerate(piles)
        for card in pile
    )
    game = next(Path("/usr/lib").glob("*/aisleriot/guile/*/freecell.go"))
    write(home / "freecell.scm", f'(load-compiled "{game}") (set! deal-initial-setup (lambda () {cards}))')
    settings = f"[Aisleriot Config]\nTheme={deck}.svgz\n"
    write(home / ".config/gnome-games/aisleriot", settings)
    environment = {"GUILE_LOAD_PATH": str(home), "GUILE_AUTO_COMPILE": "0"}
    return ["/usr/games/sol", "--variation=freecell"], environment, board


def kpatience(deck: str, board: Board, home: Path, rng: random.Random) -> tuple[list[str], dict[str, str], Board]:
    def saved_card(card: str) -> str:
        rank, suit = RANKS.index(card[0]), SUITS.index(card[1])
        return f'<card id="{(rank * 4 + suit) << 16 | suit << 8 | rank + 1}" turn="face-up"/>'

    piles = {"store": board.columns, "freecell": board.cell_piles(), "target": board.foundations()}
    moves = "".join(
        f'<move pile="{kind}{index}" position="0">{"".join(map(saved_card, pile))}</move>'
        for kind in piles
        for index, pile in enumerate(piles[kind])
    )
    write(home / "game.xml", f'<kpat-game game-type="freecell" deal-number="1"><state>{moves}</state></kpat-game>')
    table = rng.choice(sorted(Path("/usr/share/kpat/themes").glob("*.desktop"))).name
    settings = f"[General Settings]\nAutodrop=false\nSolver=false\nCardname={deck}\n[KgTheme]\nTheme=themes/{table}\n"
    write(home / ".config/kpatrc", settings)
    return ["/usr/games/kpat", str(home / "game.xml")], {}, board


def ace_of_penguins(home: Path, rng: random.Random) -> tuple[list[str], dict[str, str], Board]:
    """It has no saved games, and shuffles three times with the generator of drand48, seeded by the clock."""
    second = rng.randrange(10**9, 2 * 10**9)
    state = second
    deck = [rank + suit for suit in "HDCS" for rank in RANKS]
    for _ in range(3):
        for index in range(52):
            state = (state * 0x5DEECE66D + 11) % 2**48
            other = index + (state >> 16) % 2**31 % (52 - index)
            deck[index], deck[other] = deck[other], deck[index]
    board = Board.dealt(deck[::-1])
    # It would send an uncovered ace home.
    if any(column[-1][0] == "A" for column in board.columns):
        return ace_of_penguins(home, rng)
    clock = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(second))
    command = ["faketime", "-f", f"@{clock} x0.1", "/usr/games/ace-freecell"]
    return command, {"TZ": "UTC"}, board


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, process_group=0
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, 15)


def wait_until_idle(group: int) -> None:
    """Waits until no thread of a process group has wanted the processor for a second and a half."""
    calm, deadline = 0, time.monotonic() + 90
    while calm < 6:
        if time.monotonic() > deadline:
            raise TimeoutError("the program never came to rest")
        time.sleep(0.25)
        threads = subprocess.run(["ps", "-eLo", "pgid=,state="], capture_output=True, text=True, check=True).stdout
        calm = 0 if re.search(rf"^ *{group} [RD]", threads, re.MULTILINE) else calm + 1


def screenshot(program: Program, rng: random.Random) -> tuple[Image.Image, Board]:
    screen = rng.choice(SCREENS)
    share = rng.choice([1, 1, 0.75])
    size = (int(screen[0] * share), int(screen[1] * share))
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-screen", "0", f"{screen[0]}x{screen[1]}x24"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, running(server, dict(os.environ)) as xvfb:
        assert xvfb.stdout
        display = ":" + xvfb.stdout.readline().strip()
        command, environment, board = program(Path(home), rng)
        environment |= {"HOME": home, "DISPLAY": display, "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        with running(["dbus-run-session", *command], environment | {"NO_AT_BRIDGE": "1"}) as game:
            wait_until_idle(game.pid)
            if program is ace_of_penguins:
                action = "mousemove 320 460 click 1"  # Takes its title off the cards.
            else:
                action = f"search --sync --onlyvisible --name FreeCell windowsize %@ {size[0]} {size[1]}"
            subprocess.run(["xdotool", *action.split()], env=environment, check=True, timeout=60)
            wait_until_idle(game.pid)
            return ImageGrab.grab(xdisplay=display), board


def shots() -> Iterator[tuple[str, Program]]:
    decks = {
        aisleriot: sorted(path.stem for path in Path("/usr/share/aisleriot/cards").iterdir()),
        kpatience: sorted(path.name for path in Path("/usr/share/carddecks").iterdir()),
    }
    for position in (shuffled, under_way):
        for program, names in decks.items():
            for index, deck in enumerate(names):
                name = f"{('tuning', 'held-out')[index % 2]}/{program.__name__}-{deck}-{position.__name__}"
                yield name, partial(program, deck, position(random.Random(name)))
    for index in range(4):
        yield f"held-out/ace-of-penguins-{index}", ace_of_penguins


def main(folder: Path, only: str = "") -> None:
    for name, program in shots():
        if only in name and not (folder / f"{name}.txt").exists():
            rng = random.Random(name)
            picture, board = screenshot(program, rng)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            picture.save(folder / f"{name}.{rng.choice(['png', 'png', 'jpg'])}", quality=80, compress_level=1)
            write(folder / f"{name}.txt", str(board))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
