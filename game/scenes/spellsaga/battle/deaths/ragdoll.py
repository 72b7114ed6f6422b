"""A figure whose parts fall under their own weight."""

from typing import NamedTuple

import pygame

from game.core.rng import Rng
from game.scenes.spellsaga.battle.debris import FLOOR, Remains
from game.scenes.spellsaga.battle.layout import GROUND
from game.ui.drawing.canvas import Canvas
from game.ui.motion import physics
from game.ui.rigs import painting, rig
from game.ui.rigs.puppet import Piece, Puppet
from game.ui.rigs.skeleton import rotor

_SAMPLES = 12  # a side, for a part's outline
_SNUG = 0.7  # parts sink into the ground a little, and so lie as a heap
_ALLOWANCE = 12_000


class _Limb(NamedTuple):
    body: physics.Piece
    start: complex


def _outline(piece: Piece) -> list[complex]:
    """On the stage."""
    small = pygame.transform.scale(piece.picture, (_SAMPLES, _SAMPLES))
    solid = pygame.mask.from_surface(small).connected_component().outline()
    width, height = (side * piece.scale * _SNUG / _SAMPLES for side in piece.picture.size)
    middle = (_SAMPLES - 1) / 2
    points = [complex((x - middle) * width, (y - middle) * height) for x, y in solid]
    points += [-2 - 2j, 2 - 2j, 2j]  # a speck still needs an area
    return [complex(*piece.centre) + rotor(piece.turn) * point for point in points]


class Ragdoll(Remains):
    """Its joints hold, but for those of the `loose` roles."""

    def __init__(self, puppet: Puppet, loose: frozenset[str], rng: Rng) -> None:
        super().__init__()
        self._pieces, self._bones = puppet.pieces(), puppet.rig.bones
        self._back, self._loose, self._rng = -puppet.facing, loose, rng
        self._pit = physics.Pit(FLOOR, bounce=0.35)
        self._limbs: dict[int, _Limb] = {}

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._pit.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if not self._limbs:
            self._build()
        turner, blits = painting.Turner(canvas, _ALLOWANCE), []
        for piece in self._pieces:
            at, turn = complex(*piece.centre), 0.0
            if limb := self._limbs.get(piece.bone):
                turn = limb.body.turn
                at = complex(*limb.body.at) + rotor(turn) * (at - limb.start)
            picture = turner.turned(piece.picture, piece.scale * canvas.scale, piece.turn + turn)
            blits.append((picture, picture.get_rect(center=canvas.to_pixels((at.real, at.imag)))))
        if self.alpha < 1:
            whole, area = painting.merged(blits)
            blits = [(painting.faded(whole, self.alpha), area)]
        painting.paint(canvas.surface, blits)

    def _build(self) -> None:
        for bone in sorted({piece.bone for piece in self._pieces} - {rig.GROUND}):
            own = [piece for piece in self._pieces if piece.bone == bone]
            points = [point for piece in own for point in _outline(piece)]
            start, rng = sum(points) / len(points), self._rng
            is_loose = self._bones[bone].role in self._loose
            height = GROUND - start.imag  # a blow topples it, so its top moves fastest
            velocity = (
                self._back * height * 0.9 + rng.uniform(-110, 110) * is_loose,
                -rng.uniform(0.4, 1.5) * height if is_loose else -200,
            )
            outline = [((point - start).real, (point - start).imag) for point in points]
            spin = self._back * (3 if is_loose else 5) + rng.uniform(-5, 5) * is_loose
            body = self._pit.add_shard((start.real, start.imag), outline, velocity, spin)
            if not is_loose and (parent := self._parent(bone)):
                self._pit.pin(parent.body, body, own[0].pivot, 75)
            self._limbs[bone] = _Limb(body, start)

    def _parent(self, bone: int) -> _Limb | None:
        while bone != rig.ROOT:
            bone = self._bones[bone].parent
            if bone in self._limbs:
                return self._limbs[bone]
        return None
