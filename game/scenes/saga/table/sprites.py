"""The knights on the table, as things that move.

Knights have no identity in the rules, so `Sprites.arrange` works out which sprite goes where.
Whatever happened before, the sprites then match the layout: no card can be lost on the way.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import pygame

from game.scenes.saga import faces
from game.scenes.saga.table.layout import Place, Pose, Slot
from game.ui.drawing.canvas import Canvas
from game.ui.motion.physics import Piece
from game.ui.motion.tween import Easing, Tween, mix, smooth

_GLIDE = 18  # the share of the way that is left shrinks by e this many times a second
_MOVING_SIZES = {True: (130, 182), False: (50, 70)}  # drawn from, by whether it is a card


def _between(start: Pose, end: Pose, share: float) -> Pose:
    return Pose(*(mix(a, b, share) for a, b in zip(start, end, strict=True)))


@dataclass
class Flight:
    start: Pose
    tween: Tween
    arc: float = 0
    swell: float = 0  # the height gained in mid-air, so that a rival's knight can be read

    def pose(self, goal: Pose) -> Pose:
        share = self.tween.value
        x, y, w, h, turn = _between(self.start, goal, share)
        rise = max(0, math.sin(math.pi * self.tween.progress))
        tilt = 7 * rise * math.copysign(1, goal.x - self.start.x)
        swell = self.swell * rise
        return Pose(x, y - self.arc * rise, w + swell * faces.ASPECT, h + swell, turn + tilt)


@dataclass(eq=False)
class Sprite:
    slot: Slot
    pose: Pose
    held: Pose | None = None  # where the player's hand has it, in place of its slot
    flight: Flight | None = None
    body: Piece | None = None  # while physics has it

    @property
    def goal(self) -> Pose:
        return self.held or self.slot.pose

    @property
    def resting(self) -> bool:
        return self.pose == self.goal and not (self.flight or self.body)

    def fly(
        self,
        seconds: float,
        arc: float = 40,
        swell: float = 0,
        easing: Easing = smooth,
        delay: float = 0,
    ) -> None:
        self.body = None
        self.flight = Flight(self.pose, Tween(seconds, easing, delay), arc, swell)

    def update(self, seconds: float) -> None:
        goal = self.goal
        if self.body:
            turn = (self.body.turn + 180) % 360 - 180
            self.pose = Pose(*self.body.at, self.pose.w, self.pose.h, turn)
        elif self.flight:
            self.flight.tween.update(seconds)
            self.pose = self.flight.pose(goal)
            if self.flight.tween.done:
                self.pose, self.flight = goal, None
        elif self.pose != goal:
            pose = _between(self.pose, goal, 1 - math.exp(-_GLIDE * seconds))
            self.pose = goal if math.dist(pose, goal) < 0.6 else pose

    def draw(self, canvas: Canvas) -> None:
        pose, (_, knight, _, veiled) = self.pose, self.slot
        is_chip = pose.h < faces.SMALLEST_TOKEN and self.goal.h < faces.SMALLEST_TOKEN
        if is_chip and not self.body:
            faces.draw_knight(canvas, knight, self.goal._replace(x=pose.x, y=pose.y).rect, veiled)
        elif math.dist(pose[2:], self.goal[2:]) < 0.6:
            rect = self.goal._replace(x=pose.x, y=pose.y).rect
            faces.draw_knight(canvas, knight, rect, veiled, self.goal.turn)
        else:
            size = _MOVING_SIZES[pose.h >= faces.SMALLEST_CARD]
            face = canvas.cached(
                ("moving", knight, size, veiled),
                lambda: faces.knight_face(knight, size, canvas.scale, veiled),
            )
            turned = pygame.transform.rotozoom(face, -pose.turn, pose.h / size[1])
            canvas.stamp(turned, (pose.x, pose.y))


_LIKENESSES: list[Callable[[Slot, Slot], bool]] = [
    lambda old, new: old == new,
    lambda old, new: old.place == new.place and old.knight == new.knight,
    lambda old, new: old.knight == new.knight,
    lambda old, new: old.place == new.place and None in (old.knight, new.knight),  # turned over
]


class Sprites:
    def __init__(self) -> None:
        self.all: list[Sprite] = []
        self._leaving: list[Sprite] = []

    @property
    def busy(self) -> bool:
        return bool(self._leaving) or not all(sprite.resting for sprite in self.all)

    def at(self, place: Place) -> list[Sprite]:
        return [sprite for sprite in self.all if sprite.slot.place == place]

    def arrange(self, slots: Sequence[Slot], door: Pose | None = None) -> list[Sprite]:
        """Gives each slot a sprite, and returns those that change place.

        Knights that come from a rival's hand, or go to one, pass through the `door`.
        """
        # The card in the player's grip must be the one that leaves, not its twin.
        spare = sorted(self.all, key=lambda sprite: sprite.held is not None)
        found: dict[int, Sprite] = {}
        for alike in _LIKENESSES:
            for index, slot in enumerate(slots):
                if index not in found:
                    twin = next((each for each in spare if alike(each.slot, slot)), None)
                    if twin:
                        found[index] = twin
                        spare.remove(twin)
        moved, self.all = [], []
        for index, slot in enumerate(slots):
            sprite = found.get(index) or Sprite(slot, door or slot.pose)
            if sprite.slot.place != slot.place or (door and index not in found):
                moved.append(sprite)
            sprite.slot, sprite.held = slot, None
            self.all.append(sprite)
        if door:
            for sprite in spare:
                sprite.slot, sprite.held = sprite.slot._replace(pose=door), None
            self._leaving += spare
            moved += spare
        return moved

    def settle(self) -> None:
        """Puts every knight where it belongs at once."""
        self._leaving.clear()
        for sprite in self.all:
            sprite.pose, sprite.flight, sprite.body = sprite.goal, None, None

    def update(self, seconds: float) -> None:
        for sprite in (*self.all, *self._leaving):
            sprite.update(seconds)
        self._leaving = [sprite for sprite in self._leaving if not sprite.resting]

    def draw(self, canvas: Canvas, raised: bool, rims: Mapping[Slot, str]) -> None:
        """Draws either the knights that lie on the table, or those above it."""
        for sprite in (*self._leaving, *self.all):
            if bool(sprite.flight or sprite.body or sprite.held) == raised:
                sprite.draw(canvas)
                if sprite.slot in rims and sprite.resting and not sprite.pose.turn:
                    rim = sprite.pose.rect.inflate(2, 2)
                    canvas.box(rim, None, rims[sprite.slot], radius=5, line=2.5)
