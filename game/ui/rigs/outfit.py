"""What a figure shows, from the back: its own parts, and whatever it holds or wears."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Surface

from game.ui.rigs.figure import Figure
from game.ui.rigs.fitting import is_upside_down, sockets_of
from game.ui.rigs.rig import BODY, GROUND, WORN, Anchor, Cord, Socket
from game.ui.rigs.skeleton import Joint, Skeleton, rotor

# For a socket that a rig does not mark: forward of the middle and down from the top, in shares.
_USUAL = {
    Anchor.HAND: (0.35, 0.45),
    Anchor.OFF_HAND: (0.35, 0.45),
    Anchor.MOUTH: (0.25, 0.25),
    Anchor.CHEST: (0, 0.45),
    Anchor.CROWN: (0, 0.08),
    Anchor.FACE: (0.15, 0.18),
    Anchor.NECK: (0, 0.3),
}


class Part(NamedTuple):
    picture: Surface
    zoom: float  # its pixels for each of the rig's units
    bone: int
    centre: complex  # as drawn
    turn: float = 0
    plumb: complex | None = None  # if it stays upright: from `centre`, its grip, to its middle


class Outfit:
    def __init__(self, figure: Figure, skeleton: Skeleton) -> None:
        self.rig, self._skeleton = figure.rig, skeleton
        self._layers = [
            Part(picture, self.rig.zoom, layer.bone, complex(*layer.centre))
            for picture, layer in zip(figure.pictures, self.rig.layers, strict=True)
        ]
        self._sockets = sockets_of(self.rig, skeleton.facing)
        self._held: dict[Anchor, Part] = {}
        self._worn: list[tuple[float, Part]] = []  # with their depths
        self._instruments = [
            index
            for index, bone in enumerate(self.rig.bones)
            if bone.role == "instrument" and bone.hidden
        ]
        self._displaced: set[int] = set()  # the bones whose place an item takes
        self._last: tuple[list[bool], list[Part | Cord]] | None = None

    def hold(
        self,
        picture: Surface,
        length: float,
        anchor: Anchor = Anchor.HAND,
        *,
        upright: bool = False,
    ) -> None:
        """In place of its own weapon. The picture points right, with its grip in the middle.

        `length` is the picture's width, in units of the figure's square. What is `upright`
        points up however the hand turns, and what is worn points up as the figure was drawn.
        """
        socket, zoom = self.socket(anchor), picture.width / length
        area = picture.get_bounding_rect().inflate(6, 6).clip(picture.get_rect())
        middle = (complex(*area.center) - complex(*picture.size) / 2) / zoom
        cut = picture.subsurface(area).copy()
        if self._skeleton.facing < 0:  # or turning it to the left would put it upside down
            cut, middle = pygame.transform.flip(cut, False, True), middle.conjugate()
        span = self._skeleton.spans[socket.bone] or complex(self._skeleton.facing, -2)
        turn = -90 if upright or anchor in WORN else math.degrees(cmath.phase(span))
        turn += 180 * (anchor in WORN and is_upside_down(self.rig))
        grip, middle = complex(*socket.at), rotor(turn) * middle
        self._displaced |= self._with_parts("hat") if anchor is Anchor.CROWN else set()
        self._displaced |= set() if anchor in WORN else self._with_parts("weapon", "arrow")
        self._last = None
        if anchor in WORN:
            self._worn.append((socket.depth, Part(cut, zoom, socket.bone, grip + middle, turn)))
        elif upright:
            self._held[anchor] = Part(cut, zoom, socket.bone, grip, turn, middle)
        else:
            self._held[anchor] = Part(cut, zoom, socket.bone, grip + middle, turn)

    def unsling(self) -> None:
        """Takes what is stowed off its back, until it lets go."""
        self._displaced |= self._with_parts("stowed")
        self._last = None

    def let_go(self) -> None:
        self._held.clear()
        self._worn.clear()
        self._displaced.clear()
        self._last = None

    def socket(self, anchor: Anchor) -> Socket:
        sockets = self._sockets
        if found := sockets.get(anchor) or (anchor is Anchor.HAND and sockets.get(Anchor.MOUTH)):
            return found
        (x, y, w, h), (forward, down) = self.rig.bounds, _USUAL[anchor]
        at = x + w * (0.5 + forward * self._skeleton.facing), y + h * down
        return Socket(BODY, at, len(self._layers))

    def shown(self, joints: Sequence[Joint], *, has_ground: bool) -> Sequence[Part | Cord]:
        showing = [joint.is_shown for joint in joints]
        showing[GROUND] = has_ground
        if not self._last or self._last[0] != showing:
            bones = {bone for bone, is_shown in enumerate(showing) if is_shown}
            self._last = showing, self._stacked(bones - self._displaced)
        return self._last[1]

    def _stacked(self, bones: set[int]) -> list[Part | Cord]:
        found: list[tuple[float, Part | Cord]] = [
            (depth, part) for depth, part in enumerate(self._layers) if part.bone in bones
        ]
        if bones.isdisjoint(self._instruments):  # which takes both hands
            found += [(self.socket(at).depth - 0.5, part) for at, part in self._held.items()]
        found += self._worn
        for cord in self.rig.cords:
            if len(pins := tuple(pin for pin in cord.pins if pin.bone in bones)) > 1:
                found.append((cord.pins[0].depth - 0.5, replace(cord, pins=pins)))
        return [part for _, part in sorted(found, key=lambda each: each[0])]

    def _with_parts(self, *roles: str) -> set[int]:
        found: set[int] = set()
        for index, bone in enumerate(self.rig.bones):
            if bone.role in roles or bone.parent in found:
                found.add(index)
        return found
