"""Cuts each network's samples out of scenes. The reader in `../src` cuts the same pieces out of a picture."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from PIL import Image

from faces import Stock
from scenes import Scene, scene
from shapes import SIGNS

# What a network sees, and the answer that it should give.
Sample = tuple[np.ndarray, np.ndarray]
# Samples of one size, stacked.
Stack = tuple[np.ndarray, np.ndarray]

STRIDE = 4
PILE_WIDTH = 24
LANE, LANE_CARD = 56, 48
FACE, FACE_CARD, FACE_ABOVE, FACE_HEIGHT = 96, 92, 2, 56
# The level of every channel where a card is covered. The networks see it as zero, like their padding.
HIDDEN = 192
BORDER = 160


def cut(bordered: Image.Image, left: float, top: float, step: float, width: int, height: int) -> np.ndarray:
    """A piece of a scene, `step` of whose pixels make one. Around the scene it is black."""
    box = (left + BORDER, top + BORDER, left + BORDER + width * step, top + BORDER + height * step)
    whole = (math.floor(box[0]), math.floor(box[1]), math.ceil(box[2]), math.ceil(box[3]))
    if min(whole) < 0 or whole[2] > bordered.width or whole[3] > bordered.height:
        bordered, box = (
            bordered.crop(whole),
            (box[0] - whole[0], box[1] - whole[1], box[2] - whole[0], box[3] - whole[1]),
        )
    return np.array(bordered.resize((width, height), Image.Resampling.BILINEAR, box))


def piles(rng: random.Random, drawn: Scene, bordered: Image.Image) -> Iterator[Sample]:
    """For each square of four pixels: whether a pile's middle runs through it, how far off, and its width."""
    for _ in range(3):
        is_readable = rng.random() < 0.85
        width = (
            math.exp(rng.uniform(math.log(14), math.log(35)))
            if is_readable
            else rng.choice([rng.uniform(7, 10), rng.uniform(50, 80)])
        )
        step = drawn.card_width / width
        left, top = (rng.uniform(0.2, 0.8) * side - 48 * step for side in drawn.picture.size)
        x, y = np.meshgrid(*(start + (np.arange(24) + 0.5) * STRIDE * step for start in (left, top)))
        answer = np.zeros((3, 24, 24), np.float32)
        for pile in drawn.piles if is_readable else []:
            off = (pile.centre - x) / drawn.card_width
            inside = (abs(off) < 0.3) & (y > pile.cards[0].top) & (y < pile.foot)
            answer[0][inside], answer[1][inside], answer[2][inside] = 1, off[inside], math.log(width / PILE_WIDTH)
        yield cut(bordered, left, top, step, 96, 96), answer


def lanes(rng: random.Random, drawn: Scene, bordered: Image.Image) -> Iterator[Sample]:
    """For each four rows: whether a card's top edge is near, how far down, how far off its middle is, and its width."""
    for _ in range(6 if drawn.piles else 0):
        error = rng.gauss(0, 0.035)
        step = drawn.card_width * math.exp(-error) / LANE_CARD
        pile = rng.choice(drawn.piles)
        centre, top = (
            pile.centre + rng.gauss(0, 0.03) * drawn.card_width,
            rng.uniform(pile.cards[0].top, pile.foot) - 80 * step,
        )
        if rng.random() < 0.15:
            centre, top = rng.uniform(0, drawn.picture.width), rng.uniform(0, drawn.picture.height) - 64 * step
        answer = np.zeros((4, 32, 1), np.float32)
        for other in drawn.piles:
            off = (other.centre - centre) / drawn.card_width
            for card in other.cards if abs(off) < 0.2 else []:
                at = (card.top - top) / step / STRIDE - 0.5
                for row in (math.floor(at), math.floor(at) + 1):
                    if 0 <= row < 32:
                        # The two nearest rows share the edge, so that one halfway is not a riddle.
                        answer[:, row, 0] = min(1, 2 - 2 * abs(at - row)), at - row, off * 10, error * 10
        yield cut(bordered, centre - LANE / 2 * step, top, step, LANE, 128), answer


def faces(rng: random.Random, drawn: Scene, bordered: Image.Image) -> Iterator[Sample]:
    """The sign and the suit of what shows of a card; one sign more stands for no card."""

    def face(centre: float, top: float, visible: float) -> np.ndarray:
        step = drawn.card_width * rng.gauss(1, 0.015) / FACE_CARD
        centre, top = centre + rng.gauss(0, 1.2) * step, top + rng.gauss(0, 1.1) * step
        rows = min(FACE_HEIGHT, max(8, round(visible / step + rng.gauss(0, 1)) + FACE_ABOVE))
        pixels = cut(bordered, centre - FACE / 2 * step, top - FACE_ABOVE * step, step, FACE, math.ceil(rows / 8) * 8)
        pixels[rows:] = HIDDEN
        return pixels

    for pile in drawn.piles:
        for card in pile.cards:
            if card.top + min(card.visible, drawn.card_width * 0.5) < drawn.picture.height:
                yield face(pile.centre, card.top, card.visible), np.array([SIGNS.index(card.sign), card.suit])
        if rng.random() < 0.25:
            top = pile.foot + rng.uniform(-0.75, 1) * drawn.card_width
            if not any(
                abs(p.centre - pile.centre) < drawn.card_width and p.cards[0].top > pile.foot for p in drawn.piles
            ):
                yield face(pile.centre, top, rng.uniform(0.2, 0.8) * drawn.card_width), np.array([len(SIGNS), -100])


def draw(seed: int, count: int) -> dict[str, list[Stack]]:
    """Each network's samples, from this many scenes."""
    rng = random.Random(seed)
    stock = Stock(rng)
    found: dict[tuple[str, int], list[Sample]] = defaultdict(list)
    for _ in range(count):
        drawn = scene(rng, stock)
        bordered = drawn.picture.crop((-BORDER, -BORDER, drawn.picture.width + BORDER, drawn.picture.height + BORDER))
        for cutter in (piles, lanes, faces):
            for sample in cutter(rng, drawn, bordered):
                found[cutter.__name__, len(sample[0])].append(sample)
    stacks = defaultdict(list)
    for name, height in sorted(found):
        pixels, answers = zip(*found.pop((name, height)), strict=True)
        stacks[name].append((np.stack(pixels), np.stack(answers)))
    return stacks
