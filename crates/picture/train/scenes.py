"""Screenshots of made-up card games, with the truth about each card."""

import io
import math
import random
from dataclasses import dataclass

import cairo
from PIL import Image, ImageFilter

from faces import Colour, Deck, Stock, any_colour, colour, rounded, stamp


@dataclass
class Card:
    top: float
    visible: float
    sign: str
    suit: int


@dataclass
class Pile:
    centre: float
    cards: list[Card]

    @property
    def foot(self) -> float:
        return self.cards[-1].top + self.cards[-1].visible


@dataclass
class Scene:
    """Lengths are in pixels."""

    picture: Image.Image
    card_width: float
    piles: list[Pile]


class Table:
    """A picture being drawn, in card widths. Its cards share their paper, but each pile has its own deck."""

    def __init__(self, rng: random.Random, stock: Stock, scale: float, width: float, height: float) -> None:
        u, chance = rng.uniform, rng.random
        self.rng, self.stock, self.scale, self.width, self.height = rng, stock, scale, width, height
        self.surface = cairo.ImageSurface(cairo.FORMAT_RGB24, int(width * scale), int(height * scale))
        self.pen = cairo.Context(self.surface)
        self.pen.scale(scale, scale)
        self.pen.set_line_join(rng.choice([cairo.LINE_JOIN_ROUND, cairo.LINE_JOIN_BEVEL]))
        self.pen.set_line_cap(cairo.LINE_CAP_SQUARE)
        self.is_jagged = scale > 66 and chance() < 0.12
        self.card_height = u(1.3, 1.56) if chance() < 0.8 else u(1.15, 1.8)
        self.is_dark = chance() < 0.05
        papers = [
            (1, 1, 1),
            colour(rng, (0, 1), (0, 0.04), (0.88, 1)),
            colour(rng, (0.08, 0.17), (0.04, 0.35), (0.8, 1)),
        ]
        self.paper = colour(rng, (0, 1), (0, 0.5), (0.03, 0.28)) if self.is_dark else rng.choices(papers, [9, 8, 3])[0]
        self.fade = rng.choice([1, 1, u(0.78, 1)])
        self.fade_way = rng.choice([(0, 0, 0, 1.4), (0, 1.4, 0, 0), (0, 0, 1, 1), (0, 0.4, 0, 0)])
        self.radius = rng.choice([u(0.01, 0.06), u(0.04, 0.13)])
        grey = u(0.3, 1) if self.is_dark else rng.choice([0, u(0, 0.6), u(0.5, 0.85)])
        self.rim = (grey, grey, grey) if chance() < 0.9 else any_colour(rng)
        self.rim_width = rng.choices(
            [u(0.5, 1.2) / scale, u(0.004, 0.012), u(0.01, 0.03), u(0.03, 0.06)], [4, 3, 2, 1]
        )[0]
        self.shadow = (u(0.05, 0.3), u(0.005, 0.04), u(0, 0.03)) if chance() < 0.45 else None
        self.dims = chance() < 0.08
        self.slot = (
            rng.choice([(0, 0, 0), (1, 1, 1), any_colour(rng)]),
            u(0, 0.4),
            u(0, 1),
            u(0.01, 0.05),
            rng.randrange(4),
        )
        self.piles: list[Pile] = []

    def texture(self, ink: Colour, strength: float, grain: tuple[float, float]) -> None:
        noise = cairo.ImageSurface.create_for_data(bytearray(self.rng.randbytes(64 * 64)), cairo.FORMAT_A8, 64, 64)
        pattern = cairo.SurfacePattern(noise)
        pattern.set_extend(cairo.EXTEND_REPEAT)
        pattern.set_filter(cairo.FILTER_BILINEAR if max(grain) > 0.05 else cairo.FILTER_NEAREST)
        pattern.set_matrix(cairo.Matrix(1 / grain[0], 0, 0, 1 / grain[1]))
        self.pen.set_source_rgba(*ink, strength)
        self.pen.mask(pattern)

    def background(self) -> None:
        rng, pen, u = self.rng, self.pen, self.rng.uniform
        felts = [
            colour(rng, (0.25, 0.48), (0.5, 1), (0.15, 0.8)),
            any_colour(rng),
            colour(rng, (0.04, 0.13), (0.3, 0.8), (0.3, 0.9)),
        ]
        pen.set_source_rgb(*rng.choices([*felts, colour(rng, (0, 1), (0, 0.1), (0.8, 1))], [8, 7, 3, 2])[0])
        pen.paint()
        grains = [(0.015, 0.015), (u(1, 4), u(0.02, 0.1)), (u(0.02, 0.1), u(1, 4)), (u(0.1, 0.5),) * 2, (u(1, 4),) * 2]
        for grain in rng.sample(grains, rng.choice([0, 1, 1, 2])):
            self.texture(any_colour(rng), u(0.1, 0.8), grain)
        for _ in range(rng.choice([0, 2, 5, 9])):
            self.clutter(
                u(-1, self.width),
                u(-1, self.height),
                rng.choice([u(0.4, 2), u(2, 9)]),
                rng.choice([u(0.2, 0.7), u(0.5, 5)]),
            )

    def clutter(self, x: float, y: float, width: float, height: float) -> None:
        """A window, a bar or a button, with some text."""
        rng, pen = self.rng, self.pen
        shade = rng.choice([rng.uniform(0.85, 1), rng.uniform(0, 0.3)])
        rounded(pen, x, y, width, height, rng.uniform(0, 0.1))
        pen.set_source_rgb(*rng.choice([(shade, shade, shade), any_colour(rng)]))
        pen.fill()
        pen.set_source_rgb(*(1 - shade,) * 3)
        signs, size = list(rng.choice(self.stock.typefaces).values()), rng.uniform(0.08, 0.3)
        for row in range(min(4, int(height / size / 1.6))):
            for letter in range(rng.randint(0, min(14, int(width / size / 0.8)))):
                stamp(
                    pen,
                    rng.choice(signs),
                    x + size * (letter * 0.75 + 0.8),
                    y + size * (row * 1.6 + 1),
                    size,
                    size * 0.7,
                )

    def empty_slot(self, x: float, y: float) -> None:
        ink, fill, line, line_width, mark = self.slot
        pen, rng = self.pen, self.rng
        rounded(pen, x, y, 1, self.card_height, self.radius)
        pen.set_source_rgba(*ink, fill)
        pen.fill_preserve()
        pen.set_source_rgba(*ink, line)
        pen.set_line_width(line_width)
        pen.stroke()
        if mark < 2:
            shape = (
                rng.choice(rng.choice(self.stock.suits))
                if mark
                else rng.choice(self.stock.typefaces)[rng.choice("AAK4")]
            )
            stamp(pen, shape, x + 0.5, y + self.card_height / 2, rng.uniform(0.3, 0.8))

    def blank_card(self) -> None:
        pen = self.pen
        if self.shadow:
            strength, spread, shift = self.shadow
            pen.set_source_rgba(0, 0, 0, strength / 2)
            for reach in (spread, spread / 2):
                rounded(
                    pen,
                    shift - reach,
                    shift / 2 - reach,
                    1 + 2 * reach,
                    self.card_height + 2 * reach,
                    self.radius + reach,
                )
                pen.fill()
        inset = self.rim_width / 2
        rounded(pen, inset, inset, 1 - 2 * inset, self.card_height - 2 * inset, self.radius)
        pen.set_source_rgb(*self.paper)
        if self.fade < 1:
            paper = cairo.LinearGradient(*self.fade_way)
            paper.add_color_stop_rgb(0, *self.paper)
            paper.add_color_stop_rgb(1, *(part * self.fade for part in self.paper))
            pen.set_source(paper)
        pen.fill_preserve()
        pen.set_source_rgb(*self.rim)
        pen.set_line_width(self.rim_width)
        pen.stroke()

    def pile(self, x: float, y: float, count: int) -> None:
        rng, pen = self.rng, self.pen
        if count == 0:
            return self.empty_slot(x, y)
        deck = Deck(rng, self.stock, self.card_height, 7.5 / self.scale, self.is_dark)
        deck.top, deck.left = deck.top + self.rim_width * 0.8, deck.left + self.rim_width * 0.8
        strip, cards = deck.strip(), []
        count = max(1, min(count, 1 + int((self.height - y - 0.8) / strip)))
        dimmed, chosen = rng.randrange(count) if self.dims else 0, rng.randrange(count * 12)
        for index in range(count):
            visible = self.card_height if index == count - 1 else strip
            rank, suit = rng.choice([*range(1, 14), 1, 11, 12, 13]), rng.randrange(4)
            pen.save()
            pen.translate(x, y)
            pen.rectangle(-0.2, -0.2, 1.4, visible + 0.35)
            pen.clip()
            # The cards under a foundation's top may peep out.
            for depth in range(rng.randrange(1, 4) if count == 1 and rng.random() < 0.15 else 0, -1, -1):
                pen.save()
                pen.translate(depth * 0.012, depth * 0.012)
                self.blank_card()
                pen.restore()
            if index == chosen or index < dimmed:
                tint = any_colour(rng) if index == chosen else (0, 0, 0)
                rounded(pen, 0, 0, 1, self.card_height, self.radius)
                pen.set_source_rgba(*tint, rng.uniform(0.1, 0.35))
                pen.fill_preserve()
                pen.set_source_rgba(*tint, index == chosen)
                pen.set_line_width(0.05)
                pen.stroke()
            if self.is_jagged and deck.rank > 0.13:
                pen.set_antialias(cairo.ANTIALIAS_NONE)
            deck.draw(pen, rank, suit, visible)
            pen.restore()
            cards.append(Card(y * self.scale, visible * self.scale, deck.sign(rank), suit))
            y += strip
        self.piles.append(Pile((x + 0.5) * self.scale, cards))

    def picture(self) -> Image.Image:
        rng, size = self.rng, (self.surface.get_width(), self.surface.get_height())
        picture = Image.frombuffer("RGB", size, bytes(self.surface.get_data()), "raw", "BGRX", 0, 1)
        if rng.random() < 0.15:
            picture = picture.filter(ImageFilter.BoxBlur(rng.uniform(0.2, 0.7) * self.scale / 90))
        if rng.random() < 0.5:
            file = io.BytesIO()
            picture.save(file, "JPEG", quality=rng.randint(35, 95))
            picture = Image.open(file)
        return picture


def scene(rng: random.Random, stock: Stock) -> Scene:
    u = rng.uniform
    scale = math.exp(u(math.log(42), math.log(130))) if rng.random() < 0.5 else u(70, 120)
    columns, pitch = rng.randint(4, 6), 1 + rng.choices([u(0, 0.05), u(0.04, 0.2), u(0.2, 0.8)], [3, 5, 3])[0]
    left, top = rng.choice([u(0, 0.1), u(0.1, 1.2)]), rng.choice([u(0, 0.1), u(0.1, 0.8)])
    has_top_row = rng.random() < 0.6
    table = Table(rng, stock, scale, 2 * left + (columns - 1) * pitch + 1, top + has_top_row * 1.8 + u(4, 5.2))
    table.background()
    if has_top_row:
        x, top_pitch = left + u(-0.5, 0.5) * (left > 0.5), rng.choice([pitch, u(1, pitch)])
        while x + 1 < table.width:
            table.pile(x, top, rng.randrange(2))
            x += top_pitch + (u(0, 0.6) if rng.random() < 0.15 else 0)
        top += table.card_height + rng.choice([u(0.03, 0.2), u(0.1, 0.6)])
    for column in range(columns):
        table.pile(left + column * pitch, top, rng.choice([0, 1, 3, 5, 6, 7, 8, 9, 10, 12, 14, 16]))
    return Scene(table.picture(), scale, table.piles)
