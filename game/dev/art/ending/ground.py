"""What every place shares: a sky, and a last piece of level ground."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, inside, line, mix, sheer
from game.dev.art.kit.plates import PLACE, Plate
from game.dev.art.kit.scenery import stage
from game.dev.art.kit.scenery.paper import Patch, beams, stave, wisps, worn
from game.dev.art.kit.scenery.sky import sun, wash
from game.dev.art.kit.shapes import Point
from game.dev.art.kit.svg import group

SIZE = stage.WIDTH, stage.HEIGHT
PAPER_PLACE = Plate(*SIZE, PLACE.zoom)


def dawn_sky(rng: Rng, light: Point, *colours: str) -> str:
    return group(
        stage.wide_sky(*colours, horizon=215),
        stave(f"M0 {30 + rng.below(40)}q160 -36 320 -6t320 -20", "#fff8e8", 6, 0.4),
        beams(rng, *light, 380, "#fff6d8", 0.42),
        wisps(rng, (0, 40, 640, 160), 6, 220, colours[-1], 0.45),
        sun(*light, 18, colours[-1]),
    )


def worn_scene(rng: Rng, bare: list[Patch], light: str, *parts: str) -> str:
    """The scene, worn at `bare`, under a shadow that keeps the foot of it dark."""
    dark = mix(light, INK, 0.82)
    return group(
        worn(bare, *parts, size=SIZE),
        wash((0, 0, 640, 120), sheer("#74485c", 0.34), sheer("#74485c")),
        wash((0, 232, 640, 360), sheer(dark), sheer(dark, 0.6), sheer(dark, 0.85)),
        stage.verge(rng, mix(dark, INK, 0.5)),
    )


def last_ground(rng: Rng, colour: str) -> str:
    """Level ground that stops short at both sides."""
    brink = (
        "M-4 262L30 252L22 243L70 238L64 228L124 222L140 213Q320 204 500 213L520 222L574 226"
        "L570 238L620 242L612 252L644 260V364H-4Z"
    )
    tones = Tones(mix(colour, "#ffe8a0", 0.4), mix(colour, INK, 0.25), mix(colour, INK, 0.7))
    return (
        inside(brink, stage.ground(rng, tones, 200))
        + line(brink, tones.light, 1.6)
        + stage.tufts(rng, (90, 236, 550, 330), 26, 10, tones.dark)
    )
