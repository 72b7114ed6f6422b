"""A figure on the stage. All that it takes and gives is in stage units."""

import cmath
import copy
import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.motion.tween import clamp
from game.ui.rigs import painting
from game.ui.rigs.figure import Figure
from game.ui.rigs.fitting import is_upside_down, sockets_of
from game.ui.rigs.player import Player
from game.ui.rigs.rig import BODY, GROUND, ROOT, SPRUNG, SQUARE, WORN, Anchor, Cord, Manner, Socket
from game.ui.rigs.skeleton import rotor
from game.ui.theme import Point

_LEAN_HEIGHT = 280  # at which a lean is measured
_BLURRED_SPEED = 1100
_TRAIL = (0.036, 0.14), (0.018, 0.3)  # seconds behind, and alpha
_HARMLESS = SPRUNG | {"wing", "off-wing", "float", "ground"}  # no blow lands with these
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


class Piece(NamedTuple):
    """One layer as it is posed."""

    picture: Surface  # unturned, with ordinary alpha
    scale: float  # stage units for each of its pixels
    centre: Point
    turn: float  # clockwise, in degrees
    bone: int  # its index in the rig, which gives its role and its parent
    pivot: Point


class _Part(NamedTuple):
    picture: Surface
    zoom: float  # its pixels for each of the rig's units
    bone: int
    centre: complex  # as drawn
    turn: float = 0
    plumb: complex | None = None  # if it stays upright: from `centre`, its grip, to its middle


class _Kept(NamedTuple):
    """A pose as it was last drawn."""

    key: object
    origin: tuple[int, int]  # the canvas's, in pixels
    blits: list[painting.Blit]
    is_rough: bool


class Puppet:
    def __init__(self, figure: Figure, facing: int, home: Point, size: float) -> None:
        """`home` is between its feet, and `size` is the side of its square."""
        self.rig, self.facing = figure.rig, facing
        self.home, self.size = home, size
        self.alpha, self.flash = 1.0, 0.0
        self.allowance = math.inf  # for the `Turner` of each frame
        self.strays: dict[int, Point] = {}  # how far each of `members` has left the group
        self.has_ground = True
        self._kept: _Kept | None = None
        self.player = Player(figure.rig, facing, phase=home[0])
        self.play = self.player.play
        self._layers = [
            _Part(picture, self.rig.zoom, layer.bone, complex(*layer.centre))
            for picture, layer in zip(figure.pictures, self.rig.layers, strict=True)
        ]
        self._sockets = sockets_of(self.rig, facing)
        self._held: dict[Anchor, _Part] = {}
        self._worn: list[tuple[float, _Part]] = []  # with their depths
        self._instruments = [
            index
            for index, bone in enumerate(self.rig.bones)
            if bone.role == "instrument" and bone.hidden
        ]
        self._displaced: set[int] = set()  # the bones whose place an item takes

    def _with_parts(self, *roles: str) -> set[int]:
        found: set[int] = set()
        for index, bone in enumerate(self.rig.bones):
            if bone.role in roles or bone.parent in found:
                found.add(index)
        return found

    @property
    def _scale(self) -> float:
        return self.size / SQUARE

    @property
    def bounds(self) -> FRect:
        """Its body at home, as it was drawn."""
        x, y, w, h = self.rig.bounds
        return FRect(self._on_stage(complex(x, y)), (w * self._scale, h * self._scale))

    def place(self, offset: Point) -> None:
        """Puts it so far from home at once."""
        self.player.place(complex(*offset) / self._scale)

    def update(self, seconds: float, offset: Point = (0, 0)) -> None:
        """While its `offset` from home changes, its feet leave the ground and its cloak trails."""
        self.player.update(seconds, complex(*offset) / self._scale)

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
        socket, zoom = self._socket(anchor), picture.width / length
        area = picture.get_bounding_rect().inflate(6, 6).clip(picture.get_rect())
        middle = (complex(*area.center) - complex(*picture.size) / 2) / zoom
        cut = picture.subsurface(area).copy()
        if self.facing < 0:  # or turning it to the left would put it upside down
            cut, middle = pygame.transform.flip(cut, False, True), middle.conjugate()
        span = self.player.skeleton.spans[socket.bone] or complex(self.facing, -2)
        turn = -90 if upright or anchor in WORN else math.degrees(cmath.phase(span))
        turn += 180 * (anchor in WORN and is_upside_down(self.rig))
        grip, middle = complex(*socket.at), rotor(turn) * middle
        self._displaced |= self._with_parts("hat") if anchor is Anchor.CROWN else set()
        self._displaced |= set() if anchor in WORN else self._with_parts("weapon", "arrow")
        if anchor in WORN:
            self._worn.append((socket.depth, _Part(cut, zoom, socket.bone, grip + middle, turn)))
        elif upright:
            self._held[anchor] = _Part(cut, zoom, socket.bone, grip, turn, middle)
        else:
            self._held[anchor] = _Part(cut, zoom, socket.bone, grip + middle, turn)

    def off_the_ground(self) -> "Puppet":
        """The same one, shown without what it stands on."""
        other = copy.copy(self)
        other.has_ground = False
        return other

    def let_go(self) -> None:
        self._held.clear()
        self._worn.clear()
        self._displaced.clear()

    def socket(self, anchor: Anchor) -> Point:
        socket = self._socket(anchor)
        return self._on_stage(self._bent(socket.bone, complex(*socket.at)))

    @property
    def members(self) -> dict[int, Point]:
        """Each body that has something to show, by its bone, and where it is."""
        found = {self._member(part.bone) for part in self._layers} - {GROUND}
        return {bone: self._on_stage(self.player.joints[bone].at) for bone in sorted(found)}

    def reach(self, manner: Manner) -> float:
        """How far in front of its feet such a strike lands."""
        joints, lean = self.player.foresee(manner)
        pivots, fronts = self.player.skeleton.pivots, [0.0]
        for part in self._shown():
            if isinstance(part, _Part) and self.rig.bones[part.bone].role not in _HARMLESS:
                joint = joints[part.bone]
                at = joint.at + rotor(joint.turn) * (part.centre - pivots[part.bone]) - pivots[ROOT]
                along, (width, height) = rotor(joint.turn + part.turn), part.picture.size
                half = math.hypot(width * along.real, height * along.imag) / (2 * part.zoom)
                fronts.append((at.real - at.imag * lean / _LEAN_HEIGHT) * self.facing + half)
        return max(fronts) * self._scale

    def pieces(self) -> list[Piece]:
        """All that is shown, from the back."""
        joints = self.player.joints
        return [
            Piece(
                part.picture,
                self._scale / part.zoom,
                self._on_stage(self._bent(part.bone, part.centre) + (part.plumb or 0)),
                part.turn + (joints[part.bone].turn if part.plumb is None else 0),
                part.bone,
                self._on_stage(self._bent(part.bone, self.player.skeleton.pivots[part.bone])),
            )
            for part in self._shown()
            if isinstance(part, _Part)
        ]

    def snapshot(self, zoom: float) -> tuple[Surface, FRect]:
        """Its pieces as one picture, of `zoom` pixels a stage unit, and where that lies."""
        blits = []
        for piece in self.pieces():
            part = pygame.transform.rotozoom(piece.picture, -piece.turn, piece.scale * zoom)
            blits.append((part, part.get_rect(center=[side * zoom for side in piece.centre])))
        whole = blits[0][1].unionall([area for _, area in blits])
        picture = pictures.blank(whole.size)
        picture.blits([(part, area.move(-whole.x, -whole.y)) for part, area in blits])
        solid = picture.get_bounding_rect() or picture.get_rect()
        return picture.subsurface(solid), FRect([n / zoom for n in solid.move(whole.topleft)])

    def likeness(self, canvas: Canvas) -> tuple[Surface, FRect]:
        """As it is drawn now, in one picture with premultiplied alpha, and where that lies."""
        runs = self._runs(canvas, self._blits(canvas))
        picture, room = painting.merged([painting.bent(*blit, bend) for blit, bend in runs])
        size = room.w / canvas.scale, room.h / canvas.scale
        return picture, FRect(canvas.to_stage(room.topleft), size)

    def draw(self, canvas: Canvas) -> None:
        if self.alpha <= 0:
            return
        player, alpha = self.player, clamp(self.alpha)
        blits = self._blits(canvas)
        speed = 0 if canvas.is_calm else player.velocity.real * self._scale
        trail = (
            _TRAIL if abs(speed) > _BLURRED_SPEED and canvas.scale < painting.FINE_SCREEN else ()
        )
        flash = 0 if canvas.is_calm else clamp(self.flash)
        # One picture of a scattered group would be mostly air.
        if self.strays or not (player.lean or player.squash or trail or alpha < 1):
            parts = [(painting.faded(part, alpha), area) for part, area in blits]
            painting.paint(canvas.surface, parts, flash)
            return
        for (whole, area), bend in self._runs(canvas, blits, flash):
            for lag, share in trail if bend is not painting.UNBENT else ():
                ghost = painting.faded(whole, alpha * share)
                behind = area.move(-speed * lag * canvas.scale, 0)
                painting.paint_bent(canvas.surface, ghost, behind, bend)
            painting.paint_bent(canvas.surface, painting.faded(whole, alpha), area, bend)

    def _runs(
        self, canvas: Canvas, blits: list[painting.Blit], flash: float = 0
    ) -> Iterator[tuple[painting.Blit, painting.Bend]]:
        """Merged, or each part would show through the next. The ground is apart, and unbent."""
        ground = canvas.to_pixels(self.home)[1]
        bend = painting.Bend(ground, self.player.lean / _LEAN_HEIGHT, self.player.squash)
        still = (isinstance(part, _Part) and part.bone == GROUND for part in self._shown())
        for is_still, run in groupby(zip(blits, still, strict=True), key=lambda each: each[1]):
            whole = painting.merged([blit for blit, _ in run], flash)
            yield whole, painting.UNBENT if is_still else bend

    def _socket(self, anchor: Anchor) -> Socket:
        sockets = self._sockets
        if found := sockets.get(anchor) or (anchor is Anchor.HAND and sockets.get(Anchor.MOUTH)):
            return found
        (x, y, w, h), (forward, down) = self.rig.bounds, _USUAL[anchor]
        at = x + w * (0.5 + forward * self.facing), y + h * down
        return Socket(BODY, at, len(self._layers))

    def _is_shown(self, bone: int) -> bool:
        if bone == GROUND:
            return self.has_ground
        return self.player.joints[bone].is_shown and bone not in self._displaced

    def _shown(self) -> list[_Part | Cord]:
        found: list[tuple[float, _Part | Cord]] = [
            (depth, part) for depth, part in enumerate(self._layers) if self._is_shown(part.bone)
        ]
        if not any(self._is_shown(bone) for bone in self._instruments):  # which takes both hands
            found += [(self._socket(at).depth - 0.5, part) for at, part in self._held.items()]
        found += self._worn
        for cord in self.rig.cords:
            if sum(self._is_shown(pin.bone) for pin in cord.pins) > 1:
                found.append((cord.pins[0].depth - 0.5, cord))
        return [part for _, part in sorted(found, key=lambda each: each[0])]

    def _member(self, bone: int) -> int:
        bones = self.rig.bones
        while bone != ROOT and bones[bone].role != "body" and bones[bone].parent != ROOT:
            bone = bones[bone].parent
        return bone

    def _blits(self, canvas: Canvas) -> list[painting.Blit]:
        """A pose that has not changed is only moved with the camera."""
        shown, origin, kept = self._shown(), canvas.to_pixels((0, 0)), self._kept
        key = self.player.joints, shown, self.home, self.size, self.strays, canvas.scale
        if kept and kept.key == key and not (kept.is_rough and self.allowance):
            x, y = origin[0] - kept.origin[0], origin[1] - kept.origin[1]
            return [(picture, area.move(x, y)) for picture, area in kept.blits]
        turner = painting.Turner(canvas, self.allowance)
        # From the front, so that the allowance goes to what is most seen.
        blits = [self._blit(canvas, turner, part) for part in reversed(shown)][::-1]
        self._kept = _Kept(key, origin, blits, turner.was_rough)
        return blits

    def _blit(self, canvas: Canvas, turner: painting.Turner, part: _Part | Cord) -> painting.Blit:
        if isinstance(part, Cord):
            pins = [
                self._pixel(canvas, pin.bone, complex(*pin.at))
                for pin in part.pins
                if self._is_shown(pin.bone)
            ]
            return painting.cord(pins, part.colour, canvas.pixels(part.width * self._scale))
        turn = part.turn + (self.player.joints[part.bone].turn if part.plumb is None else 0)
        picture = turner.turned(part.picture, canvas.scale * (self._scale / part.zoom), turn)
        return picture, picture.get_rect(
            center=self._pixel(canvas, part.bone, part.centre, part.plumb or 0)
        )

    def _pixel(
        self, canvas: Canvas, bone: int, point: complex, plumb: complex = 0
    ) -> tuple[int, int]:
        x, y = self._on_stage(self._carried(bone, point) + plumb)
        across, down = self.strays.get(self._member(bone), (0, 0)) if self.strays else (0, 0)
        return canvas.to_pixels((x + across, y + down))

    def _carried(self, bone: int, point: complex) -> complex:
        joint = self.player.joints[bone]
        return joint.at + rotor(joint.turn) * (point - self.player.skeleton.pivots[bone])

    def _bent(self, bone: int, point: complex) -> complex:
        point = self._carried(bone, point)
        height = 0 if bone == GROUND else (self.player.skeleton.pivots[ROOT] - point).imag
        return point + height * complex(self.player.lean / _LEAN_HEIGHT, self.player.squash)

    def _on_stage(self, point: complex) -> Point:
        point = (point - self.player.skeleton.pivots[ROOT]) * self._scale
        return self.home[0] + point.real, self.home[1] + point.imag
