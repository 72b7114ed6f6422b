"""The cards on the map's screen, each gliding to wherever the layout wants it."""

import math
from collections.abc import Mapping

from pygame import FRect

from game.scenes.spellsaga.map.layout import Form, Layout, Spot
from game.scenes.spellsaga.map.ring import along_road
from game.ui.drawing.canvas import around
from game.ui.motion.tween import Tween, mix, settle, smooth
from game.ui.theme import Point

GLIDE_SECONDS = 0.4
WALK_SECONDS = 0.55
_HOPS = 3


class Sprite:
    def __init__(self, spot: Spot, start: Point, *, walks: bool = False) -> None:
        self.spot, self._start, self._walks = spot, start, walks
        self.tween = Tween(WALK_SECONDS, smooth) if walks else Tween(GLIDE_SECONDS, settle)
        if start == spot.rect.center:
            self.tween.finish()

    @property
    def rect(self) -> FRect:
        goal, share = self.spot.rect, self.tween.value
        if self.tween.done:
            return goal
        x, y = mix(self._start[0], goal.centerx, share), mix(self._start[1], goal.centery, share)
        if self._walks:
            x, y = along_road(self._start, goal.center, share) or (x, y)
            y -= 14 * abs(math.sin(math.pi * _HOPS * self.tween.progress))
        return around((x, y), goal.w, goal.h)


class Sprites:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._sprites = {spot.key: Sprite(spot, spot.rect.center) for spot in layout.spots}
        self._radii, self._opening = layout.ring.radii, Tween(GLIDE_SECONDS, settle)
        self._opening.finish()

    @property
    def all(self) -> list[Sprite]:
        return list(self._sprites.values())

    @property
    def moving(self) -> bool:
        return not all(sprite.tween.done for sprite in self._sprites.values())

    @property
    def radii(self) -> Point:
        """Of the road, which widens as the ring takes a new place."""
        goal, share = self.layout.ring.radii, self._opening.value
        return mix(self._radii[0], goal[0], share), mix(self._radii[1], goal[1], share)

    def rect_of(self, card: str) -> FRect | None:
        sprite = self._sprites.get((card, False))
        return sprite.rect if sprite else None

    def follow(
        self, layout: Layout, origins: Mapping[Form | str, Point], walkers: tuple[str, ...] = ()
    ) -> None:
        """A newcomer sets out from its entry in `origins`, or its form's."""
        if layout.ring.radii != self.layout.ring.radii:
            self._radii, self._opening = self.radii, Tween(GLIDE_SECONDS, settle)
        before, self._sprites, self.layout = self._sprites, {}, layout
        for spot in layout.spots:
            old = before.get(spot.key)
            if old and old.spot.rect == spot.rect:
                old.spot = spot
                self._sprites[spot.key] = old
                continue
            newcomer = origins.get(spot.card) or origins.get(spot.form) or spot.rect.center
            walks = spot.form is Form.TOKEN and spot.card in walkers
            start = old.rect.center if old else newcomer
            self._sprites[spot.key] = Sprite(spot, start, walks=walks)

    def update(self, seconds: float) -> None:
        self._opening.update(seconds)
        for sprite in self._sprites.values():
            sprite.tween.update(seconds)
