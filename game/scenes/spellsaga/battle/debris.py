"""A picture broken into shards of itself, which fly, fall and bounce."""

from dataclasses import dataclass
from itertools import product

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.core.rng import Rng
from game.scenes.spellsaga.battle.layout import GROUND
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.motion.physics import Piece, Pit
from game.ui.motion.tween import Tween, clamp
from game.ui.theme import STAGE, Point

_FLOOR = FRect(-400, 0, STAGE.w + 800, GROUND)
_SECONDS = 2.1
_DEGREES = 8


@dataclass
class _Shard:
    piece: Piece
    picture: Surface
    depth: float  # how far toward the viewer it comes to lie
    turned: tuple[int, Surface]


def _cracks(size: Point, cells: int, rng: Rng) -> list[list[Vector2]]:
    """Triangles that tile a rectangle."""
    side = max(size) / cells
    across, down = (max(1, round(length / side)) for length in size)

    def along(index: int, count: int, length: float) -> float:
        return length / count * (index + (rng.uniform(-0.33, 0.33) if 0 < index < count else 0))

    grid = {
        (x, y): Vector2(along(x, across, size[0]), along(y, down, size[1]))
        for x, y in product(range(across + 1), range(down + 1))
    }
    found = []
    for x, y in product(range(across), range(down)):
        ring = [grid[x, y], grid[x + 1, y], grid[x + 1, y + 1], grid[x, y + 1]]
        a, b, c, d = ring if rng.below(2) else ring[1:] + ring[:1]
        found += [[a, b, c], [a, c, d]]
    return found


class Debris:
    """It is cut up only when first drawn, so a battle that is skipped costs nothing."""

    def __init__(self, picture: Surface, rect: FRect, push: float, cells: int, rng: Rng) -> None:
        self.tween = Tween(_SECONDS)
        self._picture, self._rect, self._push, self._cells = picture, rect, push, cells
        self._rng = rng
        self._pit = Pit(_FLOOR, bounce=0.5)
        self._shards: list[_Shard] | None = None

    def update(self, seconds: float) -> None:
        self.tween.update(seconds)
        self._pit.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self._shards is None:
            size = canvas.pixels(self._rect.w), canvas.pixels(self._rect.h)
            whole = pygame.transform.smoothscale(self._picture, size)
            cracks = _cracks(size, self._cells, self._rng)
            self._shards = [s for each in cracks if (s := self._cut(whole, each, canvas.scale))]
        age = self.tween.progress
        for shard in self._shards:
            angle = round(shard.piece.turn / _DEGREES) * _DEGREES
            if angle != shard.turned[0]:
                shard.turned = angle, pygame.transform.rotozoom(shard.picture, -angle, 1)
            x, y = shard.piece.at
            canvas.stamp(shard.turned[1], (x, y + shard.depth * clamp(age * 3)), 5 * (1 - age))

    def _cut(self, whole: Surface, corners: list[Vector2], scale: float) -> _Shard | None:
        first, *others = (Rect(corner, (1, 1)) for corner in corners)
        box = first.unionall(others)
        picture = pictures.blank(box.size)
        pygame.draw.polygon(picture, "white", [corner - box.topleft for corner in corners])
        picture.blit(whole, (0, 0), box, special_flags=pygame.BLEND_RGBA_MULT)
        inner = whole.get_rect().move(-box.x, -box.y).clip(picture.get_rect())
        solid = picture.subsurface(inner).get_bounding_rect(60)
        if min(solid.size) < 5:
            return None
        picture = picture.subsurface(solid).copy()
        middle = Vector2(solid.size) / 2
        edge = pygame.mask.from_surface(picture, 59).connected_component().outline(4)
        outline = [((x - middle.x) / scale, (y - middle.y) / scale) for x, y in edge]
        at = (middle + solid.topleft + box.topleft) / scale + self._rect.topleft
        rng, outward = self._rng, at - self._rect.center
        velocity = (
            outward.x * rng.uniform(1, 3) + self._push * rng.uniform(0.3, 1.2),
            outward.y * 1.2 - rng.uniform(120, 420),
        )
        outline += [(-2, -2), (2, -2), (0, 2)]  # a speck still needs an area
        piece = self._pit.add_shard((at.x, at.y), outline, velocity, rng.uniform(-9, 9))
        return _Shard(piece, picture, rng.uniform(-8, 30), (0, picture))
