"""A place's light, and the mist that it falls on."""

import math

import pygame
from pygame import Surface

from game.content.atmospheres import Atmosphere
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.scenery import backdrop
from game.scenes.spellsaga.battle.scenery.camera import FAR, Shot
from game.scenes.spellsaga.battle.scenery.pieces import tinted, trimmed, veil
from game.ui.drawing.canvas import Canvas
from game.ui.theme import Point

_HALO_PIXELS = 520  # across, at most
_WISP = 620
_SLANT = 12
# Bands of mist, each as its level, thickness, depth and speed.
_BANKS = (layout.HORIZON - 22, 130, 0.8, 9), (layout.GROUND + 6, 70, 1.05, -15)
_STORM_SECONDS = 7.3
_STRIKE_SECONDS = 0.7


def draw_light(shot: Shot, air: Atmosphere) -> None:
    at, clock = backdrop.locate(shot, air.source), shot.clock
    if air.light == "flame":
        flicker = sum(math.sin(clock * rate) for rate in (3.1, 7.3, 11.9)) / 3
        _halo(shot, air, at, 1, 0.44 + 0.2 * flicker)
    elif air.light == "water":
        _halo(shot, air, at, 0.4, 0.4 + 0.12 * math.sin(clock * 1.3))
    elif air.light == "shafts":
        _shafts(shot, air, at)
    else:
        strength = 0.5 if air.light == "sun" else 0.32
        _halo(shot, air, at, 1, strength + 0.13 * math.sin(clock * 0.7))
    if air.lightning and not shot.canvas.is_calm:
        _lightning(shot)


def _halo(shot: Shot, air: Atmosphere, at: Point, squash: float, strength: float) -> None:
    width = min(400, _HALO_PIXELS / shot.canvas.scale) / math.sqrt(squash)
    glare = veil(shot.canvas, "glow", (width, width * squash), air.glow)
    shot.canvas.stamp(glare, at, strength * shot.haze)


def _beam(canvas: Canvas, colour: str, turn: float) -> Surface:
    def make() -> Surface:
        upright = tinted("shaft", (120, 400), colour)
        return trimmed(pygame.transform.rotozoom(upright, turn, canvas.scale))

    return canvas.cached(("beam", colour, turn), make)


def _shafts(shot: Shot, air: Atmosphere, source: Point) -> None:
    """They slant down on either side of the source."""
    for index, aside in enumerate((-130, 150)[: 1 if shot.is_large else 2]):
        phase = shot.clock * (0.45 + 0.13 * index) + index * 2.1
        x = source[0] + aside + 22 * math.sin(phase * 0.5) + shot.slide(0.85) - shot.slide(FAR)
        strength = (0.55 + 0.2 * math.sin(phase)) * shot.haze
        shot.canvas.stamp(_beam(shot.canvas, air.glow, _SLANT), (x, 215), strength)


def _lightning(shot: Shot) -> None:
    """Far off: one stroke that dies away, and never a flash of the whole screen."""
    count, since = divmod(shot.clock + 3, _STORM_SECONDS)
    if since < _STRIKE_SECONDS:
        canvas, strength = shot.canvas, (1 - since / _STRIKE_SECONDS) ** 2
        x = 640 + (-1) ** int(count) * (130 + count * 97 % 140) + shot.slide(FAR)
        canvas.stamp(veil(canvas, "glow", (440, 220), "#c8d8ff"), (x, 70), strength * 0.7)
        canvas.stamp(veil(canvas, "lightning", (120, 200), "#eef4ff"), (x, 90), strength)


def draw_mist(shot: Shot, air: Atmosphere) -> None:
    canvas, window = shot.canvas, shot.window
    banks = 0 if not air.mist else 1 if air.mist < 0.45 or shot.is_large else 2
    for y, thickness, depth, speed in _BANKS[:banks]:
        size = _WISP, thickness * (0.7 if shot.is_large else 1)
        wisp = veil(canvas, "mist", size, air.glow, 0.2 + air.mist * 0.5)
        gap = _WISP * 0.9
        start = window.x - _WISP / 2 + (shot.clock * speed + shot.slide(depth) + y) % gap
        for index in range(math.ceil(window.w / gap) + 1):
            x = start + index * gap
            canvas.stamp(wisp, (x, y + 9 * math.sin(x / 170)), shot.haze)
