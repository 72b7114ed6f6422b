"""A rig with its pictures."""

from functools import lru_cache
from typing import NamedTuple

import msgspec
import pygame
from pygame import Surface

from game.ui.rigs.rig import (
    BODY,
    ROOT,
    SOLE,
    SOLID,
    SQUARE,
    Acting,
    Anchor,
    Bone,
    Layer,
    Rig,
    Socket,
)


@lru_cache(maxsize=7)  # turned parts are kept by their picture, so it must be the same one again
def _lit(pictures: tuple[Surface, ...], colour: str) -> tuple[Surface, ...]:
    copies = tuple(picture.copy() for picture in pictures)
    for copy in copies:
        copy.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return copies


class Figure(NamedTuple):
    rig: Rig
    pictures: tuple[Surface, ...]  # one for each layer

    def lit(self, colour: str) -> "Figure":
        return self._replace(pictures=_lit(self.pictures, colour))

    @classmethod
    def jointed(cls, atlas: Surface, data: bytes) -> "Figure":
        rig = msgspec.json.decode(data, type=Rig)
        return cls(rig, tuple(atlas.subsurface(layer.area).copy() for layer in rig.layers))

    @classmethod
    def flat(cls, picture: Surface, facing: int) -> "Figure":
        """A rig of one part. An unseen hand swings whatever it is given to hold."""
        zoom = max(picture.size) / SQUARE
        solid = picture.get_bounding_rect(SOLID) or picture.get_rect()
        area = picture.get_bounding_rect() or picture.get_rect()
        x, y, w, h = (side / zoom for side in solid)
        feet, hips = (x + w / 2, SOLE * picture.height / zoom), (x + w / 2, y + h * 0.6)
        hand = x + w * (0.5 + 0.3 * facing), y + h * 0.45
        bones = (
            Bone("root", "root", ROOT, feet, feet),
            Bone("ground", "ground", ROOT, feet, feet),
            Bone("body", "body", ROOT, hips, hips),
            Bone("hand", "hand", BODY, hand, (hand[0] + facing, hand[1] - 2)),
        )
        centre = (area.x + area.w / 2) / zoom, (area.y + area.h / 2) / zoom
        layer = Layer(BODY, (area.x, area.y, area.w, area.h), centre)
        sockets = {Anchor.HAND: Socket(len(bones) - 1, hand, 1)}
        rig = Rig(Acting(), zoom, (x, y, w, h), bones, (layer,), sockets)
        return cls(rig, (picture.subsurface(area).copy(),))
