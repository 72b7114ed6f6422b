"""The cards on the map's screen, each gliding or walking to wherever the layout wants it."""

import math
from collections.abc import Mapping

from pygame import FRect

from game.scenes.spellsaga.map.country.ring import Site
from game.scenes.spellsaga.map.country.roads import Course
from game.scenes.spellsaga.map.layout import Form, Layout, Spot
from game.ui.motion.tween import Tween, clamp, mix, settle
from game.ui.theme import Point

GLIDE_SECONDS = 0.4
_OPENING_SECONDS = 0.6  # of the ring, for a new place
_WALK_SECONDS = 0.6, 1.4
_SPEED = 190
_STRIDES = 2.2  # a second
_IN_THE_COUNTRY = Form.LANDMARK, Form.FOLK, Form.FIGURE


class Sprite:
    def __init__(self, spot: Spot, start: FRect | None = None, facing: int = 1) -> None:
        self.spot, self._start, self._facing = spot, start or spot.rect, facing
        seconds = _OPENING_SECONDS if spot.form in _IN_THE_COUNTRY else GLIDE_SECONDS
        self.tween = Tween(seconds, settle)
        if self._start == spot.rect:
            self.tween.finish()

    @property
    def rect(self) -> FRect:
        """Only a landmark changes its size on the way."""
        goal, start, share = self.spot.rect, self._start, self.tween.value
        if self.tween.done:
            return goal
        rect = goal.copy()
        if self.spot.form is Form.LANDMARK:
            rect.size = mix(start.w, goal.w, share), mix(start.h, goal.h, share)
        x, y = (mix(a, b, share) for a, b in zip(start.center, goal.center, strict=True))
        rect.center = x, y
        return rect

    @property
    def facing(self) -> int:
        """1 is to the east."""
        return self._facing

    @property
    def stride(self) -> float | None:
        """How far through its paces it is, while it walks."""
        return None


class Walker(Sprite):
    def __init__(self, spot: Spot, course: Course, facing: int) -> None:
        super().__init__(spot, facing=facing)
        self._course, self.seconds = course, clamp(course.length / _SPEED, *_WALK_SECONDS)
        self.tween = Tween(self.seconds)

    @property
    def rect(self) -> FRect:
        if self.tween.done:
            return self.spot.rect
        return self.spot.rect.move_to(midbottom=self._course.at(self.tween.value))

    @property
    def facing(self) -> int:
        if self.tween.done:
            return self._facing
        behind, ahead = (self._course.at(self.tween.value + side) for side in (-0.12, 0.12))
        return 1 if ahead[0] >= behind[0] else -1

    @property
    def stride(self) -> float | None:
        return None if self.tween.done else self.tween.value * self.seconds * _STRIDES


class Sprites:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._sprites = {s.key: Sprite(s, facing=self._at_rest(s)) for s in layout.spots}

    @property
    def all(self) -> list[Sprite]:
        return list(self._sprites.values())

    @property
    def moving(self) -> bool:
        return not all(sprite.tween.done for sprite in self._sprites.values())

    def site_of(self, place: str) -> Site:
        """Where it stands now, which is on the way to its site while the ring opens."""
        goal, sprite = self.layout.ring.sites[place], self._sprites[place, False]
        if sprite.tween.done:
            return goal
        now, then = sprite.rect, sprite.spot.rect
        share = now.w / then.w
        return Site((now.centerx, now.y + (goal.foot[1] - then.y) * share), goal.scale * share)

    def rect_of(self, card: str) -> FRect | None:
        sprite = self._sprites.get((card, False))
        return sprite.rect if sprite else None

    def seconds_of_walk(self, card: str) -> float:
        sprite = self._sprites.get((card, False))
        return sprite.seconds if isinstance(sprite, Walker) else 0

    def follow(
        self, layout: Layout, origins: Mapping[Form | str, Point], walkers: tuple[str, ...] = ()
    ) -> None:
        """A newcomer sets out from its entry in `origins`, or its form's. A place rises."""
        before, was = self._sprites, self.layout.view.state.at
        self._sprites, self.layout = {}, layout
        for spot in layout.spots:
            old, facing = before.get(spot.key), self._at_rest(spot)
            if old and old.spot.rect == spot.rect:
                old.spot, sprite = spot, old
            elif old and spot.form is Form.FIGURE and spot.card in walkers and spot.card in was:
                sprite = Walker(spot, self._course(old.rect, was[spot.card], spot), facing)
            elif spot.form is Form.LANDMARK and not (old and old.spot.form is Form.LANDMARK):
                sprite = Sprite(spot, spot.rect.scale_by(0.2).move_to(bottom=spot.rect.bottom))
            elif old:
                sprite = Sprite(spot, old.rect, facing)
            else:
                origin = origins.get(spot.card) or origins.get(spot.form)
                sprite = Sprite(spot, spot.rect.move_to(center=origin) if origin else None, facing)
            self._sprites[spot.key] = sprite

    def _at_rest(self, spot: Spot) -> int:
        """Everyone faces the place's door."""
        return 1 if spot.card in self.layout.view.state.heroes else -1

    def _course(self, start: FRect, origin: str, spot: Spot) -> Course:
        """It joins the road where that is nearest, and leaves it likewise."""
        first, last = start.midbottom, spot.rect.midbottom
        road = self.layout.country.between(origin, self.layout.view.state.at[spot.card])

        def nearest(at: Point) -> int:
            return min(range(len(road)), key=lambda n: math.dist(road[n], at), default=0)

        return Course([first, *road[nearest(first) + 4 : max(0, nearest(last) - 3)], last])

    def update(self, seconds: float) -> None:
        for sprite in self._sprites.values():
            sprite.tween.update(seconds)
