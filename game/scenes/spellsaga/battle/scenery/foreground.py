"""What frames the fight. Only the footing is drawn over the figures, and it keeps below them."""

import math
from collections.abc import Sequence

from game.content.atmospheres import Atmosphere
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.scenery.camera import FAR, Shot
from game.scenes.spellsaga.battle.scenery.pieces import cut_out
from game.ui.theme import STAGE

_Spot = tuple[float, float, float]

_CANOPY = 600, 280
_CLUMP = 440, 280
_OVERHANG = 110  # of the canopy beyond the window, for the camera
_RIGID = ("stalactites", "rafters", "banners", "roots")
# Clumps on the ground, each as its x, its foot and its size. Indoors there are only the first two.
_BEHIND = (60, 398, 0.3), (1236, 402, 0.34), (268, 386, 0.15), (492, 392, 0.13), (1010, 388, 0.19)
_BEFORE = (
    (-6, 566, 0.46), (1290, 576, 0.5), (104, 572, 0.3), (452, 512, 0.15), (498, 520, 0.21),
    (1130, 540, 0.24), (868, 566, 0.17),
)  # fmt: skip
# At the window's foot: where, as a share of its width, and how large.
_NEAREST = (0.25, 0.55), (0.77, 0.62), (0.04, 0.88), (0.97, 0.84)


def _scattered(air: Atmosphere, spots: Sequence[_Spot]) -> Sequence[_Spot]:
    is_swept = air.sides or air.canopy == "rafters" or air.footing == "stores"
    return spots[:2] if is_swept else spots


def _clump(shot: Shot, air: Atmosphere, x: float, foot: float, size: float, depth: float) -> None:
    width, height = _CLUMP[0] * size, _CLUMP[1] * size
    piece = cut_out(shot.canvas, air.footing, (width, height), air.shade, x > STAGE.centerx)
    at = shot.x(x, depth) - width / 2, foot - height
    shot.canvas.surface.blit(piece, shot.canvas.to_pixels(at))


def draw_behind(shot: Shot, air: Atmosphere) -> None:
    canvas, window = shot.canvas, shot.window
    for x, foot, size in _scattered(air, _BEHIND):
        back = (layout.GROUND - foot) / (layout.GROUND - layout.HORIZON)
        _clump(shot, air, x, foot, size, 1 - back * (1 - FAR))
    for side in (-1, 1):
        if air.sides:
            base = layout.GROUND - 14
            tall = max(620, base - shot.level_top + layout.TILT + 2)
            piece = cut_out(canvas, air.sides, (120, tall), air.shade, side > 0)
            x = shot.x(STAGE.centerx + side * 606, 0.9)
            canvas.surface.blit(piece, canvas.to_pixels((x - 60, base - tall)))
        if air.canopy:
            piece = cut_out(canvas, air.canopy, _CANOPY, air.shade, side > 0)
            wind = 0 if air.canopy in _RIGID else math.sin(shot.clock * 0.9 + side)
            x = STAGE.centerx + side * (window.w / 2 + _OVERHANG - _CANOPY[0] / 2)
            y = window.y - 30 + shot.sunk * 0.28 + 4 * wind
            canvas.surface.blit(piece, canvas.to_pixels((shot.x(x, 1.5) - _CANOPY[0] / 2, y)))


def draw_before(shot: Shot, air: Atmosphere) -> None:
    window = shot.window
    for x, foot, size in _scattered(air, _BEFORE):
        _clump(shot, air, x, foot, size, 1.25)
    # Until the stage sinks the tray would cover the nearest, so they wait below the window.
    waiting = 0 if shot.canvas.is_calm else max(0, 1 - shot.sunk / layout.TILT)
    for share, size in _NEAREST[2 * shot.is_large :] if waiting < 0.99 else ():
        foot = window.bottom + 40 + waiting * _CLUMP[1] * size
        _clump(shot, air, window.x + window.w * share, foot, size, 1.4 + size / 2)
