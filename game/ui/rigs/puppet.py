"""A figure on the stage. All that it takes and gives is in stage units."""

import copy
import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.motion.tween import clamp
from game.ui.rigs import painting
from game.ui.rigs.figure import Figure
from game.ui.rigs.outfit import Outfit, Part
from game.ui.rigs.player import Player
from game.ui.rigs.rig import GROUND, ROOT, SPRUNG, SQUARE, Anchor, Cord, Manner
from game.ui.rigs.skeleton import rotor
from game.ui.theme import Point

_LEAN_HEIGHT = 280  # at which a lean is measured
_BLURRED_SPEED = 1100
_TRAIL = (0.036, 0.14), (0.018, 0.3)  # seconds behind, and alpha
_HARMLESS = SPRUNG | {"wing", "off-wing", "float", "ground"}  # no blow lands with these


class Piece(NamedTuple):
    """One layer as it is posed."""

    picture: Surface  # unturned, with ordinary alpha
    scale: float  # stage units for each of its pixels
    centre: Point
    turn: float  # clockwise, in degrees
    bone: int  # its index in the rig, which gives its role and its parent
    pivot: Point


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
        self.outfit = Outfit(figure, self.player.skeleton)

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

    def off_the_ground(self) -> "Puppet":
        """The same one, shown without what it stands on."""
        other = copy.copy(self)
        other.has_ground = False
        return other

    def socket(self, anchor: Anchor) -> Point:
        socket = self.outfit.socket(anchor)
        return self._on_stage(self._bent(socket.bone, complex(*socket.at)))

    @property
    def members(self) -> dict[int, Point]:
        """Each body that has something to show, by its bone, and where it is."""
        found = {self._member(part.bone) for part in self.rig.layers} - {GROUND}
        return {bone: self._on_stage(self.player.joints[bone].at) for bone in sorted(found)}

    def reach(self, manner: Manner) -> float:
        """How far in front of its feet such a strike lands."""
        joints, lean = self.player.foresee(manner)
        pivots, fronts = self.player.skeleton.pivots, [0.0]
        for part in self._shown():
            if isinstance(part, Part) and self.rig.bones[part.bone].role not in _HARMLESS:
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
            if isinstance(part, Part)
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
        still = (isinstance(part, Part) and part.bone == GROUND for part in self._shown())
        for is_still, run in groupby(zip(blits, still, strict=True), key=lambda each: each[1]):
            whole = painting.merged([blit for blit, _ in run], flash)
            yield whole, painting.UNBENT if is_still else bend

    def _shown(self) -> Sequence[Part | Cord]:
        return self.outfit.shown(self.player.joints, has_ground=self.has_ground)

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

    def _blit(self, canvas: Canvas, turner: painting.Turner, part: Part | Cord) -> painting.Blit:
        if isinstance(part, Cord):
            pins = [self._pixel(canvas, pin.bone, complex(*pin.at)) for pin in part.pins]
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
