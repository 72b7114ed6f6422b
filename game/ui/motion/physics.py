"""Things that fall, bounce and pile up. For show only: nothing here feeds back into a game."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pymunk
from pygame import FRect

from game.ui.theme import Point

GRAVITY = 1500.0
_STEP = 1 / 180
_MOST_STEPS = 12  # a long frame slows the show instead of the next frame
_WALL = 20
_SHARDS = pymunk.ShapeFilter(group=1)


class Piece:
    """A body in a `Pit`."""

    def __init__(self, body: pymunk.Body, shape: pymunk.Shape) -> None:
        self._body = body
        self._shape = shape

    @property
    def at(self) -> Point:
        x, y = self._body.position
        return x, y

    @property
    def turn(self) -> float:
        """Degrees clockwise."""
        return math.degrees(self._body.angle)


class Pit:
    """A floor and two high walls round `bounds`, under gravity."""

    def __init__(self, bounds: FRect, bounce: float, gravity: float = GRAVITY) -> None:
        self.pieces: list[Piece] = []
        self._bounce = bounce
        self._unspent = 0.0
        self._space = space = pymunk.Space()
        space.gravity = (0, gravity)
        space.damping = 0.6
        space.idle_speed_threshold = 25
        space.sleep_time_threshold = 0.3
        left, right, floor = bounds.left - _WALL, bounds.right + _WALL, bounds.bottom + _WALL
        corners = [(left, floor - 2000), (left, floor), (right, floor), (right, floor - 2000)]
        for start, end in pairwise(corners):
            wall = pymunk.Segment(space.static_body, start, end, _WALL)
            wall.elasticity, wall.friction = 1.0, 0.8
            space.add(wall)

    @property
    def at_rest(self) -> bool:
        return all(piece._body.is_sleeping for piece in self.pieces)

    def add_disc(self, at: Point, radius: float, velocity: Point = (0, 0)) -> Piece:
        body = pymunk.Body()
        return self._add(body, pymunk.Circle(body, radius), at, velocity, 0)

    def add_card(self, rect: FRect, velocity: Point, spin: float) -> Piece:
        body = pymunk.Body()
        return self._add(body, pymunk.Poly.create_box(body, rect.size), rect.center, velocity, spin)

    def add_shard(self, at: Point, outline: Sequence[Point], velocity: Point, spin: float) -> Piece:
        """The hull of points given from `at`. Shards start out interlocked, so pass each other."""
        body = pymunk.Body()
        shape = pymunk.Poly(body, outline, radius=1)
        shape.filter = _SHARDS
        return self._add(body, shape, at, velocity, spin)

    def pin(self, one: Piece, other: Piece, at: Point, play: float) -> None:
        """A joint that bends by `play` degrees either way."""
        bodies, most = (one._body, other._body), math.radians(play)
        self._space.add(
            pymunk.PivotJoint(*bodies, at), pymunk.RotaryLimitJoint(*bodies, -most, most)
        )

    def remove(self, piece: Piece) -> None:
        self.pieces.remove(piece)
        self._space.remove(piece._body, piece._shape)

    def update(self, seconds: float) -> None:
        if self.at_rest:
            return
        self._unspent = min(self._unspent + seconds, _STEP * _MOST_STEPS)
        while self._unspent >= _STEP:
            self._space.step(_STEP)
            self._unspent -= _STEP

    def _add(
        self, body: pymunk.Body, shape: pymunk.Shape, at: Point, velocity: Point, spin: float
    ) -> Piece:
        body.position, body.velocity, body.angular_velocity = at, velocity, spin
        shape.mass, shape.elasticity, shape.friction = 1, self._bounce, 0.7
        self._space.add(body, shape)
        self.pieces.append(Piece(body, shape))
        return self.pieces[-1]
