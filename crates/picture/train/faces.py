"""Made-up decks, and the faces of their cards. Lengths are in card widths."""

import colorsys
import math
import random

import cairo

import shapes
from shapes import Shape

Colour = tuple[float, float, float]
# The signs for ace, jack, queen and king, and how often each set is drawn.
ALPHABETS = {"AJQK": 60, "AVDR": 11, "1VDR": 5, "ABDK": 11, "ABVH": 4, "TBДK": 5, "AFDR": 4}
# For each rank, the heights of its pips at the sides and down the middle.
PIPS: dict[int, tuple[list[float], list[float]]] = {
    2: ([], [0, 1]),
    3: ([], [0, 0.5, 1]),
    4: ([0, 1], []),
    5: ([0, 1], [0.5]),
    6: ([0, 0.5, 1], []),
    7: ([0, 0.5, 1], [0.25]),
    8: ([0, 0.5, 1], [0.25, 0.75]),
    9: ([0, 0.33, 0.67, 1], [0.5]),
    10: ([0, 0.33, 0.67, 1], [0.17, 0.83]),
}


def colour(
    rng: random.Random, hue: tuple[float, float], saturation: tuple[float, float], value: tuple[float, float]
) -> Colour:
    return colorsys.hsv_to_rgb(rng.uniform(*hue) % 1, rng.uniform(*saturation), rng.uniform(*value))


def any_colour(rng: random.Random) -> Colour:
    return colour(rng, (0, 1), (0, 1), (0.05, 1))


def rounded(pen: cairo.Context, x: float, y: float, width: float, height: float, radius: float) -> None:
    pen.new_path()
    for turn, (across, down) in enumerate(
        [(width - radius, height - radius), (radius, height - radius), (radius, radius), (width - radius, radius)]
    ):
        pen.arc(x + across, y + down, radius, turn * math.pi / 2, (turn + 1) * math.pi / 2)
    pen.close_path()


def stamp(
    pen: cairo.Context, shape: Shape, x: float, y: float, height: float, widest: float = 9, bold: float = 0
) -> None:
    """Draws a shape centred on a point; upside down if its height is negative."""
    pen.save()
    pen.translate(x, y)
    pen.scale(height * min(1, widest / (shape.width * abs(height))), height)
    pen.translate(-shape.width / 2, -0.5)
    for path, width in shape.parts:
        pen.append_path(path)
        if width is None:
            pen.fill_preserve()
        if width or bold:
            pen.set_line_width(width or bold)
            pen.stroke()
        pen.new_path()
    pen.restore()


def figure(rng: random.Random) -> cairo.ImageSurface:
    """Something like a court card's figure: a robe, a face and a crown of scribbles."""
    u = rng.uniform
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, 96, 144)
    pen = cairo.Context(surface)
    pen.scale(96, 144)
    palette = [(0.8, 0.1, 0.1), (0.95, 0.78, 0.15), (0.15, 0.25, 0.6), (0.05, 0.05, 0.05), (1, 1, 1)]
    palette = rng.choice(
        [
            palette,
            palette,
            [any_colour(rng) for _ in range(4)],
            [*palette[1:], any_colour(rng)],
            palette[:1],
            palette[3:4],
        ]
    )
    line, head, wide = u(0, 0.012), u(0.38, 0.62), u(0.12, 0.32)

    def scribbles(
        count: int, left: float, top: float, right: float, bottom: float, size: float, inks: list[Colour]
    ) -> None:
        for _ in range(count):
            x, y = u(left, right), u(top, bottom)
            pen.move_to(x, y)
            for _ in range(3):
                points = [centre + u(-size, size) for centre in (x, y) * 3]
                if rng.random() < 0.5:
                    pen.curve_to(*points)
                else:
                    pen.line_to(*points[:2])
            pen.set_source_rgb(*rng.choice(inks))
            pen.fill_preserve()
            pen.set_source_rgb(0.1, 0.1, 0.15)
            pen.set_line_width(line)
            pen.stroke()

    scribbles(60, 0.1, 0.38, 0.9, 0.9, 0.2, palette)
    scribbles(14, head - wide, 0.1, head + wide, 0.3, 0.1, [rng.choice(palette)])
    scribbles(14, head - 0.06, 0.15, head + 0.06, 0.25, 0.1, [(1, u(0.8, 1), u(0.7, 1))])
    scribbles(22, head - wide, 0.02, head + wide, 0.09, 0.06, palette[:2])
    side = rng.choice([0.08, 0.92])
    scribbles(rng.choice([0, 10]), side, 0.05, side, 0.4, 0.05, palette)
    return surface


class Stock:
    """What decks are made from."""

    def __init__(self, rng: random.Random) -> None:
        known, site = shapes.fonts(), shapes.site_shapes()
        self.typefaces = [shapes.typeface(rng, known) for _ in range(700)]
        self.suits = [shapes.suits(rng) for _ in range(700)]
        self.figures = [figure(rng) for _ in range(300)]
        self.site_suits = [site[f"suit-{suit}"] for suit in "CDHS"]
        self.site_signs = {
            name[5:].replace("T", "X"): shape for name, shape in site.items() if name.startswith("rank-")
        }


class Deck:
    """One way to draw faces."""

    def __init__(self, rng: random.Random, stock: Stock, height: float, smallest: float, is_dark: bool) -> None:
        u, chance = rng.uniform, rng.random
        self.rng, self.stock, self.height = rng, stock, height
        self.signs, self.suits = rng.choice(stock.typefaces), rng.choice(stock.suits)
        self.alphabet = rng.choices(list(ALPHABETS), list(ALPHABETS.values()))[0]
        self.bold = rng.choice([0, 0, u(0, 0.07)])
        self.kind = rng.choices(["under", "beside", "far", "before", "right"], [54, 15, 21, 5, 5])[0]
        is_small = self.kind in ("under", "right")
        self.rank = max(smallest, (u(0.09, 0.21) if chance() < 0.85 else u(0.2, 0.34)) if is_small else u(0.15, 0.44))
        self.suit = self.rank * (u(0.55, 1) if is_small else u(0.6, 1.1))
        self.top, self.left = u(0.025, 0.1), u(0.015, 0.08)
        self.widest = self.rank * (u(0.75, 1.3) if is_small else u(1, 1.5))
        self.gap = u(0.01, 0.05)
        self.has_second = chance() < (0.2 if self.kind == "under" else 0.35)
        self.second = rng.choice(["index", "suit"])
        self.colours(rng, is_dark)
        if self.kind == "beside" and chance() < 0.35:
            self.signs, self.suits, self.bold = self.signs | stock.site_signs, stock.site_suits, 0
            self.widest, self.suit, self.top, self.left = 9, self.rank * 0.95, 0.06, 0.05
        self.body = "pips" if chance() < (0.9 if self.rank < 0.22 else 0.35) else rng.choice(["suit", "suit", "rank"])
        self.pip = u(0.15, 0.29)
        self.pip_x = (
            u(0.23, 0.34)
            if not is_small
            else max(u(0.25, 0.33), min(0.36, self.left + self.widest * 0.7 + self.pip * 0.4))
        )
        self.body_top = u(0.06, 0.22) if is_small and self.rank < 0.22 else self.top + self.rank + u(0.02, 0.2)
        self.court_top = self.body_top * u(0.5, 1.1) if is_small else self.body_top
        self.court_left = u(0.12, 0.24) if is_small and chance() < 0.8 else u(0.03, 0.12)
        self.frames = rng.choices(["none", "courts", "all"], [40, 45, 15])[0]
        self.frame_ink = rng.choice([(0, 0, 0), (0.3, 0.3, 0.5), any_colour(rng)])
        self.frame_fill = colour(rng, (0, 1), (0, 0.3), (0.85, 1)) if chance() < 0.25 and not is_dark else None
        self.has_court_pip, self.has_sheen = chance() < 0.65, chance() < 0.2

    def colours(self, rng: random.Random, is_dark: bool) -> None:
        red = colour(rng, (-0.035, 0.025), (0.65, 1), (0.6, 1))
        black = colour(rng, (0, 1), (0, 0.4), (0, 0.26))
        self.inks = [black, red, red, black]
        self.papers: list[Colour | None] = [None] * 4
        if rng.random() < 0.12:
            green, blue = (
                colour(rng, (0.3, 0.45), (0.6, 1), (0.35, 0.65)),
                colour(rng, (0.56, 0.68), (0.6, 1), (0.45, 0.9)),
            )
            orange = colour(rng, (0.05, 0.14), (0.75, 1), (0.7, 0.95))
            self.inks = rng.choice([[green, blue, red, black], [blue, orange, red, black], [green, orange, red, blue]])
        if is_dark:
            white, pink = colour(rng, (0, 1), (0, 0.2), (0.8, 1)), colour(rng, (-0.05, 0.05), (0.4, 0.8), (0.85, 1))
            self.inks = [white, pink, pink, white]
            if rng.random() < 0.5:
                wine = colour(rng, (-0.03, 0.02), (0.7, 1), (0.35, 0.75))
                self.inks, self.papers = [white] * 4, [None, wine, wine, None]

    def sign(self, rank: int) -> str:
        return (self.alphabet[0] + "23456789X" + self.alphabet[1:])[rank - 1]

    def strip(self) -> float:
        """How much of a covered card shows. Programs often hide some of the suit, and at times of the rank."""
        u = self.rng.uniform
        rank_foot = self.top + self.rank
        suit_foot = rank_foot + (self.gap + self.suit if self.kind in ("under", "right") else 0)
        choices = [
            self.top + self.rank * u(0.62, 1),
            u(rank_foot, suit_foot + 0.03),
            suit_foot + u(0.01, 0.14),
            u(0.4, 0.8),
        ]
        return max(0.18, self.rng.choices(choices, [9, 44, 42, 5])[0])

    def draw(self, pen: cairo.Context, rank: int, suit: int, visible: float) -> None:
        if paper := self.papers[suit]:
            pen.set_source_rgb(*paper)
            rounded(pen, 0.03, 0.03, 0.94, self.height - 0.06, 0.04)
            pen.fill()
        if visible > min(self.body_top, self.court_top):
            self.draw_body(pen, rank, suit, visible)
        pen.set_source_rgb(*self.inks[suit])
        self.draw_index(pen, rank, suit)
        if visible > self.height - 0.4 and self.rank < 0.3:
            pen.translate(1, self.height)
            pen.scale(-1, -1)
            self.draw_index(pen, rank, suit)

    def draw_index(self, pen: cairo.Context, rank: int, suit: int) -> None:
        sign, pip = self.signs[self.sign(rank)], self.suits[suit]
        width, pip_width = min(self.widest, sign.width * self.rank), pip.width * self.suit
        middle, below = self.top + self.rank / 2, self.top + self.rank + self.gap
        x = self.left + width / 2
        if self.kind in ("under", "right"):
            x = self.left + max(width, self.rank * 0.65) / 2
            has_both = self.has_second and self.second == "index"
            for across in [x, 1 - x] if has_both else [x if self.kind == "under" else 1 - x]:
                stamp(pen, sign, across, middle, self.rank, self.widest, self.bold)
                stamp(pen, pip, across, below + self.suit / 2, self.suit)
            if self.has_second and not has_both:
                stamp(pen, pip, 0.86 if self.kind == "under" else 0.14, middle + 0.02, self.rank * 1.1, 0.24)
            return
        pip_x = {"beside": x + width / 2 + self.gap + pip_width / 2, "far": 1 - self.left - pip_width / 2}
        if self.kind == "before":
            x += pip_width + self.gap / 2
        stamp(pen, sign, x, middle, self.rank, self.widest, self.bold)
        stamp(pen, pip, pip_x.get(self.kind, self.left + pip_width / 2), middle, self.suit)
        if self.has_second and self.kind == "far":
            stamp(pen, pip, self.left + 0.11, below + 0.09, 0.18)
        elif self.has_second and self.kind == "beside" and self.rank < 0.3:
            stamp(pen, sign, 0.89, self.top + 0.05, 0.1)
            stamp(pen, pip, 0.89, self.top + 0.17, 0.09)

    def draw_body(self, pen: cairo.Context, rank: int, suit: int, visible: float) -> None:
        rng, pip, ink = self.rng, self.suits[suit], self.inks[suit]
        foot = self.height - min(self.body_top, 0.2)
        left, top = self.court_left, self.court_top
        has_frame = self.frames == "all" or (self.frames == "courts" and rank > 10)
        if has_frame and self.frame_fill:
            pen.rectangle(left, top, 1 - 2 * left, foot - top)
            pen.set_source_rgb(*self.frame_fill)
            pen.fill()
        if rank > 10:
            pen.save()
            pen.translate(left, top)
            pen.scale((1 - 2 * left) / 96, (foot - top) / 144)
            pen.set_source_surface(rng.choice(self.stock.figures))
            pen.get_source().set_filter(cairo.FILTER_BILINEAR)
            pen.paint()
            pen.restore()
        if has_frame:
            pen.rectangle(left, top, 1 - 2 * left, foot - top)
            pen.set_source_rgb(*self.frame_ink)
            pen.set_line_width(0.009)
            pen.stroke()
        pen.set_source_rgb(*ink)
        if self.has_sheen:
            sheen = cairo.LinearGradient(0, self.body_top, 0.05, self.body_top + self.pip)
            sheen.add_color_stop_rgb(0, *(part * 0.62 + 0.38 for part in ink))
            sheen.add_color_stop_rgb(1, *ink)
            pen.set_source(sheen)
        if rank > 10:
            if self.has_court_pip:
                x = left + self.pip * 0.5
                stamp(pen, pip, x if rng.random() < 0.75 else 1 - x, top + self.pip * 0.6, self.pip * 0.95)
        elif rank == 1 or self.body != "pips":
            size = min(foot - self.body_top, 0.3 + self.pip * 1.5 if rank > 1 else rng.uniform(0.2, 0.75))
            shape = self.signs[self.sign(rank)] if self.body == "rank" else pip
            stamp(pen, shape, 0.5, (self.body_top + foot) / 2, size, 0.85)
        else:
            sides, middle = PIPS[rank]
            for x, rows in ((self.pip_x, sides), (0.5, middle), (1 - self.pip_x, sides)):
                for row in rows:
                    y = self.body_top + self.pip / 2 + row * (foot - self.body_top - self.pip)
                    if y - self.pip / 2 < visible:
                        stamp(pen, pip, x, y, self.pip if row <= 0.5 else -self.pip)
