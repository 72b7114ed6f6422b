"""The effects that attacks are made of."""

import math
from dataclasses import KW_ONLY, dataclass
from itertools import pairwise

import pygame
from pygame import Color, Surface, Vector2

from game.core.rng import Rng
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.motion.effects import Effect
from game.ui.motion.tween import Easing, Tween, clamp, linear, mix, settle
from game.ui.theme import Point

# Sizes, angles and strengths come in steps, so that a few cached surfaces serve every frame.
_GROWTH = 1.08
_WIDE = 150
_FILTERED = 130  # pixels
_FLEETING = "ring", "impact"  # they grow too fast for longer steps to show
_DEGREES = 6
_STRENGTHS = 6


@dataclass(frozen=True)
class Sprite:
    name: str  # after `spell/fx-`, unless it has a folder of its own
    tint: str | None = None
    _: KW_ONLY
    facing: int = 1
    squash: float = 1
    light: bool = False  # added to what lies behind it

    def surface(self, canvas: Canvas, width: float, turn: float = 0) -> Surface:
        """`turn` is in degrees, clockwise for one that faces right."""
        growth = _GROWTH ** (1 + (width > _WIDE and self.name in _FLEETING))
        pixels = canvas.pixels(growth ** round(math.log(max(width, 2), growth)))
        angle = round(turn / _DEGREES) * _DEGREES % 360

        def upright() -> Surface:
            name = self.name if "/" in self.name else f"spell/fx-{self.name}"
            source = pictures.original(name)
            height = max(1, round(pixels * self.squash * source.height / source.width))
            made = pictures.scaled(name, (pixels, height), self.tint)
            return pygame.transform.flip(made, self.facing < 0, False)

        level = canvas.cached((self, pixels), upright)
        if not angle:
            return level

        def turned() -> Surface:
            if pixels > _FILTERED:  # they are soft, and filtering would take a fifth of a frame
                return pygame.transform.rotate(level, -angle * self.facing)
            return pygame.transform.rotozoom(level, -angle * self.facing, 1)

        return canvas.cached((self, pixels, angle), turned)

    def draw(
        self, canvas: Canvas, at: Point, width: float, turn: float = 0, alpha: float = 1
    ) -> None:
        surface = self.surface(canvas, width, turn)
        if not self.light:
            canvas.stamp(surface, at, alpha)
        elif strength := round(clamp(alpha) * _STRENGTHS) * 255 // _STRENGTHS:

            def dimmed() -> Surface:
                made = surface.premul_alpha()
                made.fill((strength,) * 3, special_flags=pygame.BLEND_RGB_MULT)
                return made

            lit = canvas.cached((self, surface.size, round(turn / _DEGREES), strength), dimmed)
            area = lit.get_rect(center=canvas.to_pixels(at))
            canvas.surface.blit(lit, area, special_flags=pygame.BLEND_RGB_ADD)


@dataclass(eq=False)
class Particle(Effect):
    """A sprite that goes from one pose to another."""

    sprite: Sprite
    start: Point
    end: Point
    size: tuple[float, float]
    seconds: float
    _: KW_ONLY
    delay: float = 0
    turn: tuple[float, float] = (0, 0)
    arc: float = 0  # how far it rises on the way
    aimed: bool = False  # it points where it is going
    easing: Easing = linear
    fade: tuple[float, float] = (0, 0.5)  # the shares of its life spent appearing and vanishing
    alpha: float = 1

    def __post_init__(self) -> None:
        self.tween = Tween(self.seconds, self.easing, self.delay)

    def at(self, share: float) -> Point:
        x, y = mix(self.start[0], self.end[0], share), mix(self.start[1], self.end[1], share)
        return x, y - 4 * self.arc * share * (1 - share)

    def draw(self, canvas: Canvas) -> None:
        share, age, (rise, fall) = self.tween.value, self.tween.progress, self.fade
        alpha = min(1, age / rise if rise else 1, (1 - age) / fall if fall else 1) * self.alpha
        turn = mix(*self.turn, share)
        if self.aimed:
            turn = (Vector2(self.at(share + 0.01)) - self.at(share)).as_polar()[1]
        self.sprite.draw(canvas, self.at(share), mix(*self.size, share), turn, alpha)


class Wipe(Effect):
    """A mark that is torn from the top down, and then fades."""

    def __init__(
        self, sprite: Sprite, at: Point, size: float, turn: float = 0, delay: float = 0
    ) -> None:
        self.tween = Tween(0.42, delay=delay)
        self._sprite, self._at, self._size, self._turn = sprite, at, size, turn

    def draw(self, canvas: Canvas) -> None:
        age, whole = self.tween.progress, self._sprite.surface(canvas, self._size, self._turn)
        torn = whole.subsurface(0, 0, whole.width, round(whole.height * clamp(0.25 + age * 5)))
        torn.set_alpha(round(255 * clamp(2 - 2 * age)))
        canvas.surface.blit(torn, whole.get_rect(center=canvas.to_pixels(self._at)))


class Gloom(Effect):
    """The scenery takes on a colour for a moment."""

    is_flourish = True

    def __init__(self, colour: str, seconds: float) -> None:
        self.tween = Tween(seconds)
        self._colour = colour

    def draw(self, canvas: Canvas) -> None:
        shade = Color("white").lerp(self._colour, self.tween.visibility(0.22))
        canvas.surface.fill(shade, special_flags=pygame.BLEND_RGB_MULT)


class Bolt(Effect):
    """Forked lightning, which takes a new path as it flickers."""

    is_flourish = True

    def __init__(self, start: Point, end: Point, rng: Rng, delay: float = 0) -> None:
        self.tween = Tween(0.26, delay=delay)
        self._paths = [self._forked(Vector2(start), Vector2(end), rng) for _ in range(3)]

    @staticmethod
    def _jagged(start: Vector2, end: Vector2, rng: Rng) -> list[Vector2]:
        points = [start, end]
        for _ in range(4):
            finer = [start]
            for one, other in pairwise(points):
                finer += [
                    (one + other) / 2 + (other - one).rotate(90) * rng.uniform(-0.24, 0.24),
                    other,
                ]
            points = finer
        return points

    def _forked(self, start: Vector2, end: Vector2, rng: Rng) -> list[list[Vector2]]:
        trunk = self._jagged(start, end, rng)
        tips = {index: (end - start).rotate(rng.uniform(-60, 60)) * 0.4 for index in (3, 7, 10)}
        return [trunk, *(self._jagged(trunk[i], trunk[i] + tip, rng) for i, tip in tips.items())]

    def draw(self, canvas: Canvas) -> None:
        age = self.tween.progress
        trunk, *forks = self._paths[min(2, int(age * 3))]
        for point in trunk[::2]:
            Sprite("ui/glow", "#4a6cff", light=True).draw(
                canvas, (point.x, point.y), 130, 0, 1 - age
            )
        for colour, width in (("#7fa8ff", 9), ("#ffffff", 4.5)):
            for path in (trunk, *forks):
                thickness = canvas.pixels(width * (1.1 - age) * (1 if path is trunk else 0.4))
                points = [canvas.to_pixels((x, y)) for x, y in path]
                pygame.draw.lines(canvas.surface, colour, False, points, thickness)


def burst(
    sprite: Sprite, at: Point, rng: Rng, count: int, reach: float, size: float, fall: float = 0
) -> list[Particle]:
    """Flung out on every side. With a `fall`, they are thrown up and come down that far."""
    found = []
    for _ in range(count):
        x, y = Vector2(reach * rng.uniform(0.4, 1), 0).rotate(rng.uniform(0, 360))
        width = size * rng.choice((0.6, 0.8, 1))
        found.append(
            Particle(
                sprite,
                at,
                (at[0] + x, at[1] + (fall or y)),
                (width, width if fall else width * 0.6),
                rng.uniform(0.4, 0.65),
                arc=abs(y) + fall * 0.4 if fall else 0,
                aimed=sprite.name in ("streak", "drop", "rock"),
                easing=linear if fall else settle,
            )
        )
    return found
