"""The cavern under the map: cold as the story begins, and awake with light at its end."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.rng import Rng
from game.dev.art.caves.country.parts import crystals, lit_tone, stalagmite
from game.dev.art.kit.cave.rock import broken_wall, coarse, dimmed, rubble
from game.dev.art.kit.paint import Tones, fade, glow, line, mix, sheer
from game.dev.art.kit.plates import MAP
from game.dev.art.kit.scenery.sky import mist, motes
from game.dev.art.kit.scenery.stage import beam
from game.dev.art.kit.shapes import below, data, polar, roughened, scatter
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import Drawing, group, path, placed, rect

_WALL_FOOT = 78
_FLOOR = 0, _WALL_FOOT + 8, 960, 540


class _Hour(NamedTuple):
    rock: Tones
    stains: tuple[str, str, str]
    light: str
    crystal: Tones
    waking: float  # how brightly the seams and the shafts shine


_COLD = _Hour(
    Tones("#8c9cc8", "#46527c", "#1c1e3c"),
    ("#2c7888", "#68489c", "#38589c"),
    "#70e0e8",
    Tones("#b8f0f8", "#4898c0", "#243c78"),
    0,
)
_AWAKE = _Hour(
    Tones("#e8ac88", "#6c4858", "#2c1834"),
    ("#b8783c", "#a84868", "#788048"),
    "#ffd080",
    Tones("#fff4c8", "#f0b050", "#a05840"),
    1,
)


def _nearness(y: float) -> float:
    return 0.45 + y / 640


def _shelves(rng: Rng, rock: Tones) -> str:
    """Low beds of flowstone, each with a lit lip and a thin shadow."""
    parts = []
    for x, y in scatter(rng, _FLOOR, 120):
        r = rng.uniform(18, 84) * _nearness(y)
        rim = [polar(0, 0, r * rng.uniform(0.7, 1.15), turn) for turn in range(0, 360, 45)]
        edge = roughened(rng, [(x + dx, y + dy * 0.34) for dx, dy in (*rim, rim[0])], 0.14, 1)
        bed, light = coarse(edge) + "Z", rng.uniform(-0.14, 0.3)
        parts += [
            placed(1, 4.4 * _nearness(y), path(bed, rock.dark, fill_opacity=0.45)),
            path(bed, fade(sheer(lit_tone(rock, light - 0.1), 0.8), lit_tone(rock, light))),
            line(coarse(edge[1:9]), rock.light, 1, 0.5),
        ]
    return group(*parts)


def _seams(rng: Rng, hour: _Hour) -> str:
    cracks = ""
    for x, y in scatter(rng, _FLOOR, 28):
        far = rng.uniform(40, 100) * _nearness(y)
        course = roughened(rng, [(x, y), (x + far, y + rng.uniform(-0.25, 0.25) * far)], 0.22)
        fork = course[4][0] + far / 4, course[4][1] + far / 7
        cracks += coarse(course) + coarse(roughened(rng, [course[4], fork], 0.25, 2))
    return group(
        line(cracks, hour.rock.dark, 1.1, 0.5),
        line(cracks, "#ff9c48", 5, 0.13 * hour.waking),
        line(cracks, hour.light, 0.9, 0.6 * hour.waking),
    )


def _lichen(rng: Rng, hour: _Hour) -> str:
    return group(
        *(
            glow(x, y, 34, hour.light, 0.2, 0.36)
            + dots(scatter(rng, (x - 20, y - 6, x + 20, y + 6), 10), hour.light, 1.8, 0.55)
            for x, y in scatter(rng, _FLOOR, 26)
        )
    )


def _back_wall(rng: Rng, hour: _Hour) -> str:
    rock = hour.rock
    parts = [broken_wall(rng, dimmed(rock, 0.3), (480, 90), (26, 30), 0, 0.5, (0, 0, 960, 96))]
    for x, half in (130, 44), (370, 60), (610, 40), (830, 56):
        corners = [polar(0, 0, half, turn) for turn in range(180, 361, 36)]
        mouth = coarse(roughened(rng, [(x + dx, 86 + dy) for dx, dy in corners], 0.14, 2))
        depths = fade(rock.dark, mix(rock.mid, hour.light, 0.35 + hour.waking / 3), hour.light)
        parts += [line(mouth, rock.light, 4, 0.35), path(mouth, depths)]
    return group(*parts)


def _dripstones(rng: Rng, hour: _Hour) -> str:
    """Along the foot of the wall, from the roof, and in the nearest corners."""
    far, near = dimmed(hour.rock, 0.15), dimmed(hour.rock, 0.5)
    corners = (6, 520, 120), (36, 552, 84), (70, 556, 46), (954, 524, 130), (920, 554, 70)
    return group(
        *(
            stalagmite(x, y, rng.uniform(14, 48), far)
            for x, y in scatter(rng, (0, _WALL_FOOT, 960, _WALL_FOOT + 8), 30)
        ),
        rubble(rng, (0, _WALL_FOOT + 2, 960, _WALL_FOOT + 12), 60, 7, hour.rock),
        *(
            glow(x, 76, 40, hour.light, 0.4) + crystals(x, 88, rng.uniform(20, 32), hour.crystal)
            for x in (52, 246, 492, 716, 916)
        ),
        *(
            stalagmite(x, -3, -rng.uniform(16, 42) - abs(x - 480) / 16, near)
            for x in rng.shuffled(list(range(0, 980, 23)))
        ),
        *(stalagmite(x, y, h, near) for x, y, h in corners),
    )


def _cavern(name: str, hour: _Hour) -> Drawing:
    rng, rock = Rng(1, "map"), hour.rock
    foot = roughened(rng, [(x, _WALL_FOOT) for x in range(-20, 1000, 100)], 0.06, 2)
    shafts = (data("M", x, "0h26l110 300h-96Z") for x in (170, 440, 690))
    return MAP.drawing(
        f"decks/caves/pictures/{name}",
        _back_wall(rng, hour),
        path(below(foot, 540), fade(lit_tone(rock, 0.12), rock.mid, lit_tone(rock, -0.15))),
        _shelves(rng, rock),
        *(
            glow(x, y, rng.uniform(130, 230), hour.stains[at % 3], 0.45, 0.45)
            for at, (x, y) in enumerate(scatter(rng, (0, 150, 960, 540), 15))
        ),
        _seams(rng, hour),
        dots(scatter(rng, _FLOOR, 420), rock.dark, 1.6, 0.35),
        dots(scatter(rng, _FLOOR, 320), rock.light, 1.3, 0.35),
        *(
            rubble(rng, (x - 22, y - 6, x + 22, y + 6), 4, 3.6 * _nearness(y), rock)
            for x, y in scatter(rng, _FLOOR, 64)
        ),
        _lichen(rng, hour),
        mist((0, 50, 960, 130), hour.light, 0.16),
        _dripstones(rng, hour),
        motes(rng, (0, 6, 960, 70), 50, hour.light, 1.3),
        rect(0, 0, 960, 260, fade(sheer(hour.light, 0.14 * hour.waking), sheer(hour.light))),
        *(beam(shaft, hour.light, 0.3) for shaft in shafts if hour.waking),
    )


def drawings() -> Iterator[Drawing]:
    yield _cavern("map", _COLD)
    yield _cavern("map-late", _AWAKE)
