"""The knights on the table, as things that move.

Knights have no identity in the rules, so `Sprites.arrange` works out which sprite goes where.
Whatever happened before, the sprites then match the layout: no card can be lost on the way.
"""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.scenes.saga import faces
from game.scenes.saga.table.drawing import figures
from game.scenes.saga.table.layout import Place, Pose, Slot, Zone
from game.ui import theme
from game.ui.drawing.canvas import Canvas, around
from game.ui.motion.physics import Piece
from game.ui.motion.tween import Easing, Tween, mix, smooth

_GLIDE = 18  # the share of the way that is left shrinks by e this many times a second
_MOVING_SIZES = {True: (130, 182), False: (60, 84)}  # drawn from, by whether it is large


def _between(start: Pose, end: Pose, share: float) -> Pose:
    return Pose(*(mix(a, b, share) for a, b in zip(start, end, strict=True)))


@dataclass
class Flight:
    start: Pose
    tween: Tween
    arc: float = 0
    swell: float = 0  # the height gained in mid-air, so that a rival's knight can be read
    as_card: bool = False  # how it set out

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
    is_charging: bool = False
    was_card: bool = False  # in the place that it has just left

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
        self.flight = Flight(self.pose, Tween(seconds, easing, delay), arc, swell, self.was_card)
        self.was_card = False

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

    @property
    def _is_card(self) -> bool:
        """A card becomes a figure halfway to the field, and a figure a card on coming home."""
        if self.flight and self.flight.tween.progress < 0.5:
            return self.flight.as_card
        return self.slot.place.zone is Zone.HAND and not self.body

    @property
    def is_figure(self) -> bool:
        return not self._is_card and max(self.pose.h, self.goal.h) >= figures.SMALLEST

    @property
    def _upright(self) -> FRect | None:
        """Where it is, if it has the size that it will rest at."""
        is_settled = math.dist(self.pose[2:], self.goal[2:]) < 0.6 and not self.is_charging
        return self.goal._replace(x=self.pose.x, y=self.pose.y).rect if is_settled else None

    def draw(self, canvas: Canvas) -> None:
        (_, knight, _, veiled), rect = self.slot, self._upright
        if self.is_figure and rect:
            figures.draw_body(canvas, None if veiled else knight, rect)
        elif self.is_figure:
            self._draw_turned(canvas, False)
        elif self._is_card and not rect:
            self._draw_turned(canvas, True)
        else:
            rect = self.goal._replace(x=self.pose.x, y=self.pose.y).rect
            faces.draw_knight(canvas, knight, rect, veiled, self.goal.turn)

    def _draw_turned(self, canvas: Canvas, as_card: bool) -> None:
        pose, (_, knight, _, veiled) = self.pose, self.slot
        width, height = size = _MOVING_SIZES[as_card or pose.h > _MOVING_SIZES[False][1] * 1.2]

        def make() -> pygame.Surface:
            if as_card:
                return faces.knight_face(knight, size, canvas.scale)
            pixels = canvas.pixels(width), canvas.pixels(height)
            return figures.body(None if veiled else knight, pixels, is_charging=self.is_charging)

        face = canvas.cached(("moving", knight, size, veiled, as_card, self.is_charging), make)
        canvas.stamp(pygame.transform.rotozoom(face, -pose.turn, pose.h / height), pose[:2])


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
                sprite.was_card = sprite.slot.place.zone is Zone.HAND and index in found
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

    def draw(
        self, canvas: Canvas, raised: bool, rims: Mapping[Slot, str], new: Collection[Slot] = ()
    ) -> None:
        """Draws either the knights that are on the table, or those above it."""
        sprites = [
            sprite
            for sprite in (*self._leaving, *self.all)
            if bool(sprite.flight or sprite.body or sprite.held) == raised
        ]
        looks = [(each.slot, each.pose, each.goal, each.is_charging) for each in sprites]
        if raised:
            _draw_all(canvas, sprites, rims, new)
        else:
            canvas.repeat(
                "knights", (looks, rims, new), lambda: _draw_all(canvas, sprites, rims, new)
            )


def _draw_all(
    canvas: Canvas, sprites: Sequence[Sprite], rims: Mapping[Slot, str], new: Collection[Slot]
) -> None:
    for sprite in sprites:
        rim = rims.get(sprite.slot) or (theme.FOCUS if sprite.slot in new else None)
        rim, rect = rim if sprite.resting else None, sprite.pose.rect
        if rim and sprite.is_figure:
            canvas.picture("ui/glow", around(rect.center, rect.w * 1.7, rect.h * 1.4), rim)
        sprite.draw(canvas)
        if rim and not sprite.is_figure:
            canvas.box(rect.inflate(2, 2), None, rim, radius=5, line=2.5)
    # Figures overlap, so their numbers go on top of them all.
    for sprite in sprites:
        if sprite.is_figure and not sprite.body:
            rect = sprite.pose.rect
            figures.draw_plate(canvas, sprite.slot.knight, rect)
            if sprite.resting and (rim := rims.get(sprite.slot)):
                canvas.box(figures.plate(rect).inflate(3, 3), None, rim, radius=5, line=2)
            if sprite.resting and sprite.slot in new:
                figures.draw_newness(canvas, rect)
