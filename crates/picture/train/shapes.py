"""Suits and ranks as cairo paths: our own suits, and ranks from open fonts or drawn with a pen."""

import math
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cairo
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

# The signs that the network tells apart. X is the ten; `src/signs.rs` has the same order.
SIGNS = "A23456789XJQKVDRBH1TДF"
SITE_SHAPES = Path(__file__).parents[2] / "web/assets/parts/cards.svg"

# Under /usr/share/fonts, from the Debian packages that `docs/pictures.md` lists.
FONTS = """
    B612-Bold BebasNeue-Bold Cabin-Bold ComicNeue-Bold Dosis-SemiBold LeagueSpartan-SemiBold LinBiolinum_RB
    LinLibertine_R LinLibertine_RB NationalPark-Regular Play-Bold RobotoSlab-Bold RobotoSlab-Regular C059-Bold
    C059-Roman NimbusMonoPS-Bold NimbusRoman-Bold NimbusRoman-Regular NimbusSans-Bold NimbusSans-Regular
    NimbusSansNarrow-Bold P052-Bold URWBookman-Demi URWGothic-Demi URWGothic-Book YanoneKaffeesatz-Medium
    AveriaSerifGWF-Bold Caladea-Bold Carlito-Bold DejaVuSans DejaVuSans-Bold DejaVuSansMono-Bold DejaVuSerif
    DejaVuSerif-Bold Century-Catalogue OldStandard-Bold OldStandard-Regular Lato-Black Lato-Regular
    LiberationSans-Bold LiberationSans-Regular LiberationSerif-Bold OpenSans-Bold OpenSans-Semibold
    OpenSans-CondBold PTF75F PTS75F Quicksand-Bold Roboto-Medium Roboto-Black RobotoCondensed-Bold routed-gothic
    Vollkorn-Bold LobsterTwo-Bold
""".split()  # noqa: SIM905

# The squarish, often slab-footed signs of printed cards, as strokes in a box of 60 by 100.
STROKES = {
    "A": [
        "M0 100L30 0L60 100M10 68H50",
        "M4 100L30 0L56 100M12 70H48M-6 100H16M44 100H66",
        "M0 100L24 0H36L60 100M8 72H52",
    ],
    "2": ["M2 25C2 -8 58 -8 58 26C58 55 2 65 2 100H60V84", "M0 24Q0 0 30 0T60 25Q60 42 35 52T0 82V100H60"],
    "3": [
        "M3 18C12 -8 57 -5 56 24Q55 46 25 47Q60 47 60 73C60 108 6 108 0 80",
        "M2 16V0H58L25 40C72 32 72 100 30 100Q6 100 0 82",
    ],
    "4": ["M46 100V0L0 70H62", "M46 100V0L0 70H62M32 100H60", "M14 0L0 68H62M46 30V100"],
    "5": ["M56 0H8L4 44C30 24 60 36 60 66C60 108 10 108 0 82", "M58 0H2V42Q60 20 60 60V74C60 108 4 108 0 80"],
    "6": [
        "M50 2Q0 -6 0 55V72C0 109 60 109 60 72V64C60 28 4 30 0 62",
        "M42 0Q0 30 0 68C0 110 60 110 60 68C60 30 10 30 2 58",
    ],
    "7": ["M0 18V0H60Q26 50 24 100", "M0 0H60L18 100", "M0 16V0H60L24 100M10 100H40"],
    "8": ["M30 45C-4 45 -4 0 30 0S64 45 30 45C-10 45 -10 100 30 100S70 45 30 45"],
    "9": [
        "M10 98Q60 106 60 45V28C60 -9 0 -9 0 28V36C0 72 56 70 60 38",
        "M18 100Q60 70 60 32C60 -10 0 -10 0 32C0 70 50 70 58 42",
    ],
    "0": ["M0 28C0 -9 60 -9 60 28V72C60 109 0 109 0 72Z", "M30 0C70 0 70 100 30 100S-10 0 30 0"],
    "1": ["M10 20L30 0V100", "M14 14L30 0V100M12 100H48"],
    "J": ["M30 0H68M50 0V74C50 108 0 108 0 70", "M52 0V74C52 108 0 108 0 72", "M10 0H52V74C52 108 4 108 0 80"],
    "Q": [
        "M0 26C0 -9 56 -9 56 26V70C56 105 0 105 0 70ZM26 66L66 104",
        "M4 26C4 -9 56 -9 56 26V72C56 108 4 108 4 72ZM-6 72C30 56 36 104 68 98",
        "M30 0C70 0 70 86 30 86S-10 0 30 0M24 84Q36 108 64 100",
    ],
    "K": ["M4 0V100M58 0L4 62M24 40L60 100", "M8 0V100M54 0L8 60M26 40L56 100M-6 0H22M-6 100H22M40 0H68M42 100H68"],
}

Point = tuple[float, float]
Outline = list[tuple[str, list[Point]]]
SCRATCH = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
SCRATCH.scale(1000, 1000)


@dataclass
class Shape:
    """Paths in a box one unit high, each filled or else drawn with a pen of some width."""

    parts: list[tuple[cairo.Path, float | None]]
    width: float


class Recorder(BasePen):
    def __init__(self, glyphs: object = None) -> None:
        super().__init__(glyphs)
        self.outline: Outline = []

    def _moveTo(self, point: Point) -> None:
        self.outline.append(("move_to", [point]))

    def _lineTo(self, point: Point) -> None:
        self.outline.append(("line_to", [point]))

    def _curveToOne(self, *points: Point) -> None:
        self.outline.append(("curve_to", list(points)))

    def _closePath(self) -> None:
        self.outline.append(("close_path", []))


def svg(data: str) -> Outline:
    pen = Recorder()
    parse_path(data, pen)
    return pen.outline


def moved(outline: Outline, move: Callable[[float, float], Point]) -> Outline:
    return [(verb, [move(*point) for point in points]) for verb, points in outline]


def path(outline: Outline) -> cairo.Path:
    SCRATCH.new_path()
    for verb, points in outline:
        getattr(SCRATCH, verb)(*(value for point in points for value in point))
    return SCRATCH.copy_path()


def fitted(outline: Outline) -> tuple[Outline, float]:
    """The outline, one unit high from the origin, and its width."""
    path(outline)
    left, top, right, bottom = SCRATCH.path_extents()
    height = bottom - top
    return moved(outline, lambda x, y: ((x - left) / height, (y - top) / height)), (right - left) / height


def mirrored(start: Point, curves: list[list[Point]]) -> Outline:
    """A clockwise outline, from the curves down its right side. Its axis is x = 0."""
    ends = [start] + [curve[2] for curve in curves]
    back = [[(-x, y) for x, y in (curve[1], curve[0], end)] for curve, end in zip(curves, ends, strict=False)]
    return [("move_to", [start]), *(("curve_to", curve) for curve in curves + back[::-1]), ("close_path", [])]


def disc(x: float, y: float, radius: float) -> Outline:
    k = radius * 0.5523
    half = [[(k, -radius), (radius, -k), (radius, 0)], [(radius, k), (k, radius), (0, radius)]]
    return moved(mirrored((0, -radius), half), lambda dx, dy: (x + dx, y + dy))


def suits(rng: random.Random) -> list[Shape]:
    """Clubs, diamonds, hearts and spades of one deck."""
    u = rng.uniform

    def stem(top: float) -> Outline:
        neck, foot = u(0.015, 0.06), u(0.08, 0.26)
        return mirrored(
            (0, top),
            [
                [(neck, top), (neck, top), (neck, top + 0.1)],
                [(neck, 0.85), (foot * u(0.3, 0.7), 0.95), (foot, 1)],
                [(foot, 1), (0, 1), (0, 1)],
            ],
        )

    def lobed(notch: float) -> list[list[Point]]:
        """The right side of a heart, point up."""
        wide, lobe = u(0.6, 0.76), u(0.22, 0.29)
        return [
            [(u(0.06, 0.24), u(0.16, 0.3)), (0.5, wide - u(0.15, 0.33)), (0.5, wide)],
            [(0.5, wide + (1 - wide) * 0.6), (lobe + 0.13, 1), (lobe, 1)],
            [(lobe - 0.12, 1), (u(0.01, 0.06), 1 - notch * 0.4), (0, 1 - notch)],
        ]

    radius = u(0.2, 0.275)
    side = u(0.52, 0.62)
    club = disc(0, radius, radius * u(0.95, 1.05)) + disc(0.5 - radius, side, radius) + disc(radius - 0.5, side, radius)
    club += disc(0, 0.5, u(0.07, 0.17)) + stem(0.3)
    dent = rng.choice([0, u(-0.02, 0.05), u(0, 0.1)])
    diamond = mirrored(
        (0, 0),
        [
            [(0.167 - dent, 0.167 + dent / 2), (0.333 - dent / 2, 0.333 + dent), (0.5, 0.5)],
            [(0.333 - dent / 2, 0.667 - dent), (0.167 - dent, 0.833 - dent / 2), (0, 1)],
        ],
    )
    heart = moved(mirrored((0, 0), lobed(u(0.13, 0.32))), lambda x, y: (x, 1 - y))
    body = u(0.72, 0.88)
    spade = moved(mirrored((0, 0), lobed(u(0.1, 0.25))), lambda x, y: (x, y * body)) + stem(0.5)
    width = u(0.72, 1.05)

    def shape(outline: Outline, width: float) -> Shape:
        return Shape([(path(moved(outline, lambda x, y: ((x + 0.5) * width, y))), None)], width)

    return [
        shape(club, width * u(1, 1.1)),
        shape(diamond, width * u(0.78, 1)),
        shape(heart, width * u(0.97, 1.08)),
        shape(spade, width * u(0.9, 1)),
    ]


def site_shapes() -> dict[str, Shape]:
    """The site's own symbols, by id."""
    shapes = {}
    for name, body in re.findall(r'<symbol id="(.+?)"(.*?)</symbol>', SITE_SHAPES.read_text(), re.DOTALL):
        parts = [
            (path(moved(svg(data), lambda x, y: (x / 100, y / 100))), 0.18 if "stroke" in attributes else None)
            for attributes, data in re.findall(r'<path(.*?) d="(.+?)"', body)
        ]
        shapes[name] = Shape(parts, 1.1 if name == "rank-T" else 1 if name.startswith("suit") else 0.8)
    return shapes


def fonts() -> list[dict[str, Outline]]:
    files = {file.stem: file for file in sorted(Path("/usr/share/fonts").rglob("*.[ot]tf"))}
    outlines = []
    for name in FONTS:
        font = TTFont(files[name])
        glyphs, names = font.getGlyphSet(), font.getBestCmap()
        signs = {}
        for sign in SIGNS + "0I":
            if ord(sign) in names:
                pen = Recorder(glyphs)
                glyphs[names[ord(sign)]].draw(pen)
                signs[sign] = fitted(moved(pen.outline, lambda x, y: (x / 1000, -y / 1000)))[0]
        outlines.append(signs)
    return outlines


def typeface(rng: random.Random, known: list[dict[str, Outline]]) -> dict[str, Shape]:
    """A font or a set of strokes, stretched and bent."""
    u = rng.uniform
    font, pen = rng.choice(known), u(0.08, 0.21) if rng.random() < 0.28 else None
    stretch = u(0.65, 1.2)

    def outline(sign: str) -> tuple[Outline, float, float | None]:
        drawn, width, its_pen = *fitted(font.get(sign) or rng.choice([f for f in known if sign in f])[sign]), None
        if pen and (sign in STROKES or sign == "I"):
            strokes = rng.choice(STROKES.get(sign, ["M0 0V100"]))
            drawn, width, its_pen = *fitted(moved(svg(strokes), lambda x, y: (x / 100, y / 100))), pen
        bend, lean = u(-0.05, 0.05), u(-0.03, 0.03)
        # A font's tail hangs below the line.
        tall = u(1, 1.25) if sign == "Q" and not pen else 1
        drawn = moved(drawn, lambda x, y: (x * stretch + lean * (y - 0.5), tall * (y + bend * math.sin(math.pi * y))))
        return drawn, width * stretch, its_pen

    def shape(drawn: Outline, width: float, its_pen: float | None) -> Shape:
        inset = its_pen or 0
        inside = moved(drawn, lambda x, y: (inset / 2 + x * (1 - inset), inset / 2 + y * (1 - inset)))
        return Shape([(path(inside), its_pen)], width * (1 - inset) + inset)

    signs = {sign: shape(*outline(sign)) for sign in SIGNS if sign != "X"}
    (one, one_width, _), (zero, zero_width, its_pen) = (
        outline("I" if rng.random() < (0.7 if pen else 0.15) else "1"),
        outline("0"),
    )
    gap, squeeze = u(0.02, 0.14) + (its_pen or 0) * 1.4, u(0.6, 1)
    ten = one + moved(zero, lambda x, y: (x + one_width + gap, y))
    signs["X"] = shape(moved(ten, lambda x, y: (x * squeeze, y)), (one_width + gap + zero_width) * squeeze, its_pen)
    return signs
