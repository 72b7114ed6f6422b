"""A figure whose parts fall under their own weight."""

from typing import NamedTuple

import pygame

from game.core.rng import Rng
from game.scenes.spellsaga.battle.debris import FLOOR, Remains
from game.scenes.spellsaga.battle.layout import GROUND
from game.ui.drawing.canvas import Canvas
from game.ui.motion import physics
from game.ui.motion.tween import clamp, mix
from game.ui.rigs import painting, rig
from game.ui.rigs.puppet import Piece, Puppet
from game.ui.rigs.skeleton import rotor

_SAMPLES = 12  # a side, for a part's outline
_SNUG = 0.7  # parts sink into the ground a little, and so lie as a heap
_ALLOWANCE = 6_000
_LIMBS_A_FRAME = 10
_CLOTH = frozenset({"root", "cloak"})
_SINKING = 0.5  # seconds
_HEAP = 0.24  # of the cloth's height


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
    """Its joints hold, but for those of the `loose` roles. Its robes sink where they hung."""

    def __init__(self, puppet: Puppet, loose: frozenset[str], rng: Rng) -> None:
        super().__init__()
        self._pieces, self._bones = puppet.pieces(), puppet.rig.bones
        self._back, self._loose, self._rng = -puppet.facing, loose, rng
        self._pit = physics.Pit(FLOOR, bounce=0.35)
        self._limbs: dict[int, _Limb] = {}
        stiff = {piece.bone for piece in self._pieces if not self._is_cloth(piece)}
        self._unbuilt = sorted(stiff, reverse=True)
        self._falling = 0.0  # seconds

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._unbuilt:
            self._falling += seconds
            self._pit.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        turner = painting.Turner(canvas, 0 if self._unbuilt else _ALLOWANCE)
        for _ in range(min(_LIMBS_A_FRAME, len(self._unbuilt))):
            self._build(self._unbuilt.pop())
        blits = [self._blit(canvas, turner, piece) for piece in self._pieces]
        if self.alpha < 1:
            whole, area = painting.merged(blits)
            blits = [(painting.faded(whole, self.alpha), area)]
        painting.paint(canvas.surface, blits)

    def _is_cloth(self, piece: Piece) -> bool:
        return self._bones[piece.bone].role in _CLOTH

    def _blit(self, canvas: Canvas, turner: painting.Turner, piece: Piece) -> painting.Blit:
        at, turn = complex(*piece.centre), 0.0
        if limb := self._limbs.get(piece.bone):
            turn = limb.body.turn
            at = complex(*limb.body.at) + rotor(turn) * (at - limb.start)
        picture = turner.turned(piece.picture, piece.scale * canvas.scale, piece.turn + turn)
        if self._is_cloth(piece):
            sunk = clamp(self._falling / _SINKING) ** 2
            size = picture.width * mix(1, 1.15, sunk), max(1, picture.height * mix(1, _HEAP, sunk))
            picture = pygame.transform.scale(picture, size)
            at = complex(at.real, mix(at.imag, GROUND + 8 - size[1] / canvas.scale / 2, sunk))
        return picture, picture.get_rect(center=canvas.to_pixels((at.real, at.imag)))

    def _build(self, bone: int) -> None:
        own = [piece for piece in self._pieces if piece.bone == bone]
        points = [point for piece in own for point in _outline(piece)]
        start, rng, role = sum(points) / len(points), self._rng, self._bones[bone].role
        is_loose = role in self._loose
        height = GROUND - start.imag  # a blow topples it, so its top moves fastest
        velocity = (
            self._back * height * 0.55 + rng.uniform(-110, 110) * is_loose,
            -rng.uniform(0.4, 1.5) * height if is_loose else -130,
        )
        outline = [((point - start).real, (point - start).imag) for point in points]
        # A trunk must not land on its feet.
        spin = self._back * (rng.uniform(-2, 8) if is_loose and role != "body" else 4)
        body = self._pit.add_shard((start.real, start.imag), outline, velocity, spin)
        if not is_loose and (parent := self._parent(bone)):
            self._pit.pin(parent.body, body, own[0].pivot, 15 if role == "jaw" else 75)
        self._limbs[bone] = _Limb(body, start)

    def _parent(self, bone: int) -> _Limb | None:
        while bone != rig.ROOT:
            bone = self._bones[bone].parent
            if bone in self._limbs:
                return self._limbs[bone]
        return None
