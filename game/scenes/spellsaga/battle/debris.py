"""A picture broken into shards of itself, which fly, fall and bounce."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.core.rng import Rng
from game.scenes.spellsaga.battle.layout import GROUND
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.motion.physics import GRAVITY, Piece, Pit
from game.ui.motion.tween import Tween, clamp
from game.ui.rigs import painting
from game.ui.theme import STAGE, Point

FLOOR = FRect(-400, 0, STAGE.w + 800, GROUND)
_FADING = 0.4  # seconds
_DEGREES = 8
_CUTS_A_FRAME = 10

Likeness = Callable[[Canvas], tuple[Surface, FRect]]  # in pixels, with premultiplied alpha


class Remains(ABC):
    """What is left of something. It is made when first drawn, so skipping it costs nothing."""

    seconds = 1.9

    def __init__(self) -> None:
        self.tween = Tween(self.seconds)

    @property
    def age(self) -> float:
        return self.tween.progress * self.seconds

    @property
    def alpha(self) -> float:
        return clamp((self.seconds - self.age) / _FADING)

    def update(self, seconds: float) -> None:
        self.tween.update(seconds)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


@dataclass
class _Shard:
    piece: Piece
    picture: Surface
    depth: float  # how far toward the viewer it comes to lie
    born: float
    turned: tuple[int, Surface]


def flat(picture: Surface, rect: FRect) -> Likeness:
    def likeness(canvas: Canvas) -> tuple[Surface, FRect]:
        size = canvas.pixels(rect.w), canvas.pixels(rect.h)
        return pygame.transform.smoothscale(picture, size).premul_alpha(), rect

    return likeness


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


class Debris(Remains):
    """It bursts."""

    bounce = 0.5
    gravity = GRAVITY
    breaking = 0.0  # the seconds that the cracks take from its top to its foot

    def __init__(self, likeness: Likeness, push: float, cells: int, rng: Rng) -> None:
        super().__init__()
        self._likeness, self._push, self._cells, self._rng = likeness, push, cells, rng
        self._pit = Pit(FLOOR, self.bounce, self.gravity)
        self._whole: tuple[Surface, FRect] | None = None
        self._cracks: list[list[Vector2]] = []  # of what has yet to break off, from the foot up
        self._shards: list[_Shard] = []

    def fling(self, outward: Vector2) -> Point:
        """The speed of a shard that lies so far from the middle."""
        rng = self._rng
        across = outward.x * rng.uniform(1, 3) + self._push * rng.uniform(0.3, 1.2)
        return across, outward.y * 1.2 - rng.uniform(120, 420)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._pit.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        cuts = _CUTS_A_FRAME
        if self._whole is None:
            cuts = 0  # the likeness is work enough for one frame
            self._whole = self._likeness(canvas)
            cracks = _cracks(self._whole[0].size, self._cells, self._rng)
            self._cracks = sorted(cracks, key=lambda corners: -sum(each.y for each in corners))
        whole, rect = self._whole
        for _ in range(min(cuts, len(self._cracks))):
            if self._cracks[-1][0].y / whole.height * self.breaking <= self.age:
                self._break_off(whole, rect, self._cracks.pop())
        blits = [(whole, whole.get_rect(center=canvas.to_pixels(rect.center)))] * bool(self._cracks)
        for shard in self._shards:
            angle = round(shard.piece.turn / _DEGREES) * _DEGREES
            if angle != shard.turned[0]:
                shard.turned = angle, pygame.transform.rotate(shard.picture, -angle)
            (x, y), picture = shard.piece.at, painting.faded(shard.turned[1], self.alpha)
            at = x, y + shard.depth * clamp((self.age - shard.born) * 1.5)
            blits.append((picture, picture.get_rect(center=canvas.to_pixels(at))))
        painting.paint(canvas.surface, blits)

    def _break_off(self, whole: Surface, rect: FRect, corners: list[Vector2]) -> None:
        first, *others = (Rect(corner, (1, 1)) for corner in corners)
        box, scale = first.unionall(others).clip(whole.get_rect()), whole.width / rect.w
        picture = pictures.blank(box.size)
        pygame.draw.polygon(picture, "white", [corner - box.topleft for corner in corners])
        picture.blit(whole, (0, 0), box, special_flags=pygame.BLEND_RGBA_MULT)
        pygame.draw.polygon(whole, (0, 0, 0, 0), corners)
        solid = picture.get_bounding_rect(60)
        if min(solid.size) < 5:
            return
        picture, rng = painting.bordered(picture.subsurface(solid)), self._rng
        x, y = solid.w / scale * 0.4, solid.h / scale * 0.4
        at = (Vector2(solid.center) + box.topleft) / scale + rect.topleft
        outline, velocity = [(-x, 0), (0, -y), (x, 0), (0, y)], self.fling(at - rect.center)
        piece = self._pit.add_shard((at.x, at.y), outline, velocity, rng.uniform(-7, 7))
        self._shards.append(_Shard(piece, picture, rng.uniform(-8, 26), self.age, (0, picture)))


class Blast(Debris):
    """It flies apart and is soon gone, so as not to hide what comes next."""

    seconds = 0.75

    def fling(self, outward: Vector2) -> Point:
        return super().fling(outward * 2.2)


class Rubble(Debris):
    """It crumbles where it stands, from the top down."""

    bounce = 0.2
    breaking = 0.55

    def fling(self, outward: Vector2) -> Point:
        rng = self._rng
        return outward.x * rng.uniform(0, 1) + self._push * rng.random(), rng.uniform(-90, 20)


class Flurry(Debris):
    """It comes away in scraps, from the top down, and they drift up."""

    seconds = 1.3
    gravity = -260.0
    breaking = 0.45

    def fling(self, outward: Vector2) -> Point:
        rng = self._rng
        across = outward.x * 1.5 + self._push + rng.uniform(-170, 170)
        return across, rng.uniform(-190, 40)
