"""What falls, rises or drifts in the air. Each speck's place follows from the clock alone."""

import math
from functools import cache, partial
from typing import NamedTuple

import pygame
from pygame import Color, Surface

from game.content.atmospheres import Atmosphere, Weather
from game.core.rng import Rng
from game.scenes.spellsaga.battle.scenery import backdrop
from game.scenes.spellsaga.battle.scenery.camera import FAR, Shot
from game.scenes.spellsaga.battle.scenery.pieces import tinted, trimmed
from game.ui.theme import Point

_DEGREES = 10
_DEPTHS = 0.75, 0.9, 1.3  # the last is before the figures
_GOLDEN = 0.618034  # steps by this never fall into a pattern


class Fall(NamedTuple):
    piece: str
    number: int
    size: float
    seconds: float  # of a speck's life
    travel: Point  # over that life
    levels: tuple[float, float] = (0, 560)  # where it may be halfway through
    colour: str | None = None  # else the light's
    wander: float = 0
    spin: float = 0  # degrees over its life
    turn: float = 0
    strength: float = 1
    grows: bool = False


_SPLASH = Fall("ring", 14, 30, 0.55, (0, 0), (395, 520), strength=0.55, grows=True)
_FALLS: dict[Weather, tuple[Fall, ...]] = {
    "rain": (Fall("streak", 72, 58, 0.4, (-62, 350), colour="#d0e0ff", turn=10), _SPLASH),
    "snow": (Fall("flake", 90, 10, 6, (-110, 260), colour="#ffffff", wander=16),),
    "leaves": (Fall("leaf", 24, 23, 6, (260, 250), colour="#f0a848", wander=34, spin=620),),
    "petals": (Fall("leaf", 24, 14, 6, (220, 170), colour="#ffc0e0", wander=26, spin=-700),),
    "embers": (Fall("mote", 54, 19, 3.4, (60, -230), (140, 480), "#ffa848", 16),),
    "fireflies": (Fall("mote", 32, 28, 4.5, (24, -26), (130, 500), "#e8ff88", 32),),
    "drips": (
        Fall("drop", 9, 22, 0.9, (0, 340), (230, 270), "#d8f0ff"),
        _SPLASH._replace(number=6, size=52, seconds=1.6),
    ),
    "thistledown": (Fall("down", 20, 24, 8, (330, -50), (90, 470), "#fff8ec", 24, 70, -20),),
    "dust": (Fall("mote", 40, 14, 8, (60, -50), (80, 500), wander=14, strength=0.8),),
    "scraps": (Fall("scrap", 18, 22, 8, (130, -280), colour="#fff4dc", wander=22, spin=400),),
    "sparkles": (Fall("glint", 26, 30, 2.4, (0, -16), (90, 500)),),
}
_SHIMMER = Fall("glint", 22, 44, 1.5, (12, 0))


@cache
def _specks(fall: Fall) -> list[list[tuple[float, float, float, float]]]:
    """For each depth: where across and down each begins, how old it is, and its pace."""
    rng, near = Rng(fall.number, fall.piece), fall.number // 6
    return [
        [(rng.random(), rng.random(), rng.random(), rng.uniform(0.8, 1.2)) for _ in range(count)]
        for count in (fall.number // 2, fall.number - fall.number // 2 - near, near)
    ]


def _sprite(piece: str, pixels: int, colour: str, turn: int) -> Surface:
    made = tinted(piece, (pixels, pixels), colour)
    return trimmed(pygame.transform.rotozoom(made, -turn, 1) if turn else made)


def _draw(shot: Shot, fall: Fall, colour: str, layer: int, across: tuple[float, float]) -> None:
    canvas, depth = shot.canvas, _DEPTHS[layer]
    (left, width), (top, bottom), (dx, dy) = across, fall.levels, fall.travel
    slide, lives = shot.slide(depth), shot.clock / fall.seconds
    sprites: dict[tuple[int, int], Surface] = {}
    for u, v, phase, pace in _specks(fall)[layer]:
        life, age = divmod(phase + lives * pace, 1)
        way, wave = (age - 0.5) * depth, age * 7 + phase * 40
        x = left + (u + life * _GOLDEN) % 1 * width + dx * way + fall.wander * math.sin(wave)
        y = top + (v + life * 0.377) % 1 * (bottom - top) + dy * way
        y += fall.wander * 0.5 * math.cos(wave * 1.3)
        turn = round((fall.turn + fall.spin * age) / _DEGREES) * _DEGREES % 360
        growth = 2 + int(age * 7) if fall.grows else 8
        if (sprite := sprites.get((turn, growth))) is None:
            look = fall.piece, canvas.pixels(fall.size * depth * growth / 8), colour, turn
            sprite = sprites[turn, growth] = canvas.cached(look, partial(_sprite, *look))
        canvas.stamp(sprite, (x + slide, y), fall.strength * min(1, age * 5, (1 - age) * 3))


def draw(shot: Shot, air: Atmosphere, *, is_near: bool) -> None:
    across = shot.window.x - 60, shot.window.w + 120
    for fall in (each for weather in air.weather for each in _FALLS[weather]):
        colour = fall.colour or air.glow
        if fall.piece == "leaf":  # they have fallen from this place's trees
            colour = Color(colour).lerp(air.shade, 0.35).hex[:7]
        for layer in (2,) if is_near else (0, 1):
            _draw(shot, fall, colour, layer, across)


def draw_shimmer(shot: Shot, air: Atmosphere) -> None:
    x, y = backdrop.locate(shot, air.source)
    fall = _SHIMMER._replace(levels=(y - 28, y + 28))
    for layer in (0, 1):
        _draw(shot, fall, air.glow, layer, (x - shot.slide(FAR) - 300, 600))
