"""The parts of a face, turned a little to the right. The origin is at eye level.

Outlines come from the caller, so that no two sitters share a jaw, a nose or a brow.
"""

from typing import NamedTuple

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.paint import glow, inside, line, mix, soft
from game.dev.art.kit.shading.inking import WHITE, inked
from game.dev.art.kit.shapes import data
from game.dev.art.kit.strokes import folds, tube
from game.dev.art.kit.svg import circle, ellipse, flipped, group, path, placed

_MIDLINE = 6
_SUNLIGHT = "#fff2dc"


class Eye(NamedTuple):
    iris: str
    upper: float = 6  # how far each lid is from the middle
    lower: float = 4
    slant: float = 0  # how far the outer corner is raised
    size: float = 1
    look: float = -1  # to the right
    lashes: float = 0
    weary: bool = False


class Skin(NamedTuple):
    """One complexion, and everything that is drawn in it."""

    colour: str

    @property
    def shaded(self) -> str:
        return mix(self.colour, "#5c1830", 0.4)

    @property
    def deep(self) -> str:
        return mix(self.colour, "#260a18", 0.76)

    def flesh(self, d: str, *marks: str, depth: float = 4) -> str:
        """Shaded warmly: the violet shadow that suits cloth makes skin look ill."""
        lit_side = path(d, self.colour, transform=f"translate({depth:g} {-depth * 0.5:g})")
        core = path(d, mix(self.colour, self.shaded, 0.8))
        return line(d, self.deep, 2.4) + inside(d, core, lit_side, *marks)

    def countenance(self, d: str, *marks: str, blush: float = 0.4) -> str:
        light = mix(self.colour, _SUNLIGHT, 0.5)
        rim = path(f"M-90 -99H90V99H-90Z{d}", light, fill_rule="evenodd", opacity=0.7)
        return self.flesh(
            d,
            glow(-44, 14, 50, self.shaded, 0.5, 1.6),
            glow(16, -28, 40, light, 0.8, 0.6),
            glow(30, 14, 20, light, 0.6),
            glow(-20, 22, 25, "#e83c44", blush, 0.75),
            glow(35, 22, 20, "#e83c44", blush, 0.85),
            placed(-2.4, 0.6, rim),
            *marks,
            depth=8,
        )

    def cast_shadow(self, d: str, opacity: float = 0.75) -> str:
        return path(d, self.shaded, opacity=opacity, filter=soft(1.2))

    def creases(self, *courses: str) -> str:
        return folds(*courses, colour=self.deep, opacity=0.5)

    def throat(self, half: float) -> str:
        d = data("M", -half, "30Q", 2 - half, 70, -half - 10, "86L2 124L", half + 12, "86Q")
        under_chin = path("M-70 20H70V62Q10 96 -70 66Z", self.shaded)
        return self.flesh(d + data(half - 2, 70, half, "30Z"), under_chin)

    def ears(self, left: float, right: float, size: float = 1) -> str:
        whorl = line("M2 -2Q8 -9 9 -1Q9 5 4 8M3 1q3 1 1 5", self.shaded, 1.8)
        shell = self.flesh("M-4 -6C6 -20 17 -10 12 3Q8 17 -4 16Z", glow(6, 0, 14, "#e83c44", 0.3))
        return placed(left, 7, flipped(shell, whorl), scale=size) + placed(
            right, 7, shell, whorl, scale=size * 0.9
        )

    def nose(self, d: str, x: float, y: float, ruddy: float = 0.25) -> str:
        """`d` runs from the bridge, round the tip at (x, y), to the near wing."""
        return group(
            path(d + "Z", self.shaded, transform="translate(-3.5 3)", opacity=0.7),
            path(d + "Z", self.colour),
            inside(d + "Z", glow(x, y + 2, 17, "#e03038", ruddy)),
            line(d, self.deep, 1.4, 0.85),
            ellipse(x, y - 1, 2.8, 2, _SUNLIGHT, opacity=0.6),
        )

    def _eyeball(self, eye: Eye, side: int) -> str:
        top, low, corner = -eye.upper * 1.35, eye.lower * 1.35, -eye.slant
        lid = data("M-11 1.5C-7", top, 6, top + corner / 2, 11, corner)
        almond = lid + data("C7", low, -5, low, "-11 1.5Z")
        flick = 13 + eye.lashes, corner - eye.lashes * 0.9
        lash = lid + data("L", *flick, "C6", top + corner / 2 - 2, -7, top - 3.4, "-11 1.5Z")
        x = eye.look * side
        ball = (
            path(almond, "#fbf4ea"),
            circle(x, -0.6, 5.6, eye.iris, stroke=mix(eye.iris, OUTLINE, 0.7), stroke_width=1),
            glow(x, 3, 5, mix(eye.iris, WHITE, 0.55), 0.9),
            circle(x, -0.6, 2.8, OUTLINE),
            line(lid, OUTLINE, 5, 0.22),
            circle(x + 2.1 * side, -1.8, 1.4, WHITE),
        )
        fold = min(top - 4, -10)
        socket = data("M-12 0C-9", fold, 7, fold - 1, 13, corner - 2)
        bag = self.creases("-8 7 0, 2 10 .8, 12 5 0") if eye.weary else ""
        return group(
            glow(-2, -3, 21, self.shaded, 0.8, 0.7),
            path(socket + "Z", mix(self.colour, self.shaded, 0.6)),
            line(socket, self.deep, 0.8, 0.55),
            line(almond, self.deep, 1.2, 0.7),
            inside(almond, *ball),
            inked(lash, OUTLINE, 0.7),
            bag,
        )

    def eyes(self, near: Eye | None, far: Eye | None, span: float = 21) -> str:
        """None leaves room for a wink or a patch."""
        drawn = ""
        if near:
            drawn += placed(_MIDLINE - span, 0, flipped(self._eyeball(near, -1)), scale=near.size)
        if far:
            drawn += placed(_MIDLINE + span - 1, 0, self._eyeball(far, 1), scale=far.size * 0.93)
        return drawn

    def lips(
        self, y: float, half: float, curve: tuple[float, float, float], full: float, rouge: float
    ) -> str:
        """`curve` is how far below y the left corner, the middle and the right corner are."""
        left, middle, right = curve
        colour = mix(self.colour, "#b01c38", rouge)
        start, peak = data("M", -half, left), middle - full * 0.75
        parting = start + data("Q1", 2 * middle - (left + right) / 2, half, right)
        upper = data("Q-7", peak, -3, peak, "L1", peak + 1.2, "L5", peak, "Q8", peak, half, right)
        lower = data("C", half / 2, middle + full * 1.6, -half / 2, middle + full * 1.6)
        course = f"{-half - 1} {left} .6, 1 {middle} 1.1, {half + 1} {right} .6"
        return placed(
            _MIDLINE + 1,
            y,
            glow(-1, middle + full + 4, 13, self.shaded, 0.9, 0.35),
            path(parting + data(lower, -half, left, "Z"), colour),
            path(start + upper + data("Q1", middle + 2, -half, left), mix(colour, OUTLINE, 0.25)),
            path(tube(course), mix(colour, OUTLINE, 0.8)),
            ellipse(3, middle + full * 0.55, 4, full * 0.17, WHITE, opacity=0.4),
        )

    def open_mouth(self, d: str, teeth: str, tongue: tuple[float, float], rouge: float) -> str:
        hollow = path(d, "#48101e"), ellipse(*tongue, 12, 7, "#d8545c"), path(teeth, "#fffaf0")
        lip = line(d, mix(self.colour, "#b01c38", rouge), 4.4)
        return lip + inside(d, *hollow) + line(d, self.deep, 1.3)

    def clasp(self, x: float, y: float, turn: float = 0, scale: float = 1) -> str:
        """A hand closed round an upright shaft, with its wrist to the right."""
        fingers = (
            self.flesh(tube(f"{tip} {row} 3.9, -2 {row + 1} 4.4, 9 {row + 1} 4.4"), depth=2)
            for tip, row in ((-8, 13), (-11, 5.5), (-12, -2), (-10, -9.5))
        )
        thumb = self.flesh(tube("14 -6 6, 8 -16 5, -3 -18 3.8"), depth=2)
        back = self.flesh("M2 -14Q24 -16 23 6L26 24L10 30L2 18Z")
        knuckles = path("M7 -12Q18 -12 20 4L18 20L7 18Z", self.colour)
        return placed(x, y, back, thumb, *fingers, knuckles, turn=turn, scale=scale)


def eyebrows(colour: str, *courses: str) -> str:
    return inked(tube(*courses), colour, 0.7, mix(colour, OUTLINE, 0.6))
