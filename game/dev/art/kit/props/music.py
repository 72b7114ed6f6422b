"""The luminous ribbon of stave and notes that every song is made of."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.dev.art.kit.paint import glow, line, mix
from game.dev.art.kit.shading.studio import aura
from game.dev.art.kit.shapes import Point, polar, rounded, through
from game.dev.art.kit.strokes import headings
from game.dev.art.kit.svg import ellipse, group, path, placed


def note(x: float, y: float, colour: str, scale: float = 1, turn: float = 0) -> str:
    bright = mix(colour, "#ffffff", 0.8)
    return placed(
        x,
        y,
        glow(1, -4, 13, colour, 0.6),
        placed(0, 0, ellipse(0, 0, 3.8, 2.7, bright), turn=-22),
        path("M2.3 0V-14H3.5C4 -10 10 -10 7.4 -4C7.4 -8 5 -8.6 3.6 -9V-1Z", bright),
        scale=scale,
        turn=turn,
    )


class Ribbon(NamedTuple):
    bends: Sequence[Point]
    halves: Sequence[float]  # its half width, at even steps along its length
    colour: str
    smooth: int = 4

    def drawn(self, notes: int, size: float = 1) -> str:
        course = rounded(self.bends, self.smooth)
        run = [0.0, *accumulate(math.dist(*step) for step in pairwise(course))]
        ribs = [
            (point, turn, self._half(far / run[-1]))
            for point, turn, far in zip(course, headings(course), run, strict=True)
        ]
        strands = [
            [polar(*point, half * side, turn + 90) for point, turn, half in ribs]
            for side in (-1, -0.5, 0, 0.5, 1)
        ]
        band = through(strands[0] + strands[-1][::-1]) + "Z"
        heads = []
        for index in range(notes):
            goal = run[-1] * (index + 0.7) / (notes + 0.4)
            rib = next(step for step, far in enumerate(run) if far >= goal)
            scale = size * (0.55 + 0.45 * ribs[rib][2] / max(self.halves))
            heads.append(note(*strands[1 + index * 2 % 3][rib], self.colour, scale))
        return group(
            aura(through(course), self.colour, max(self.halves) * 1.3, 0.3),
            path(band, self.colour, opacity=0.3),
            line("".join(map(through, strands)), mix(self.colour, "#ffffff", 0.55), 0.8),
            *heads,
        )

    def _half(self, share: float) -> float:
        place = share * (len(self.halves) - 1)
        step = min(int(place), len(self.halves) - 2)
        return self.halves[step] + (self.halves[step + 1] - self.halves[step]) * (place - step)
