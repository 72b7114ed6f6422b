"""The hints of a setting that stand behind and under an object."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Mood, Tones, fade, glow, line, mix
from game.dev.art.kit.palette import BARK, STONE
from game.dev.art.kit.scenery.plants import grass, spikes, treeline
from game.dev.art.kit.scenery.sky import mist, streaks, wash
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shading.studio import solid
from game.dev.art.kit.shapes import Point, below, data, roughened, rounded, scatter, through
from game.dev.art.kit.svg import circle, group, path, placed, rect

AMBER = Mood(("#6b3f7a", "#d4706a", "#f6b45c", "#ffe6a8"), "#ffe0a0", "#2a1630", "#e8946c")
ROSE = Mood(("#33265c", "#8a4a84", "#e88888", "#ffd0a8"), "#ffd0c0", "#22163a", "#b8688c")
TEAL = Mood(("#081426", "#0e3448", "#1c6670", "#58a89c"), "#b8f4e4", "#06101c", "#2c7478")
STORM = Mood(("#0e1a20", "#203e3c", "#4c7458", "#b4c47c"), "#e0f0b0", "#0a1418", "#54785c")
MIST = Mood(("#5c7c94", "#98b8c0", "#cfe3e0", "#f4f0dc"), "#ffffff", "#22344a", "#b0ccd0")
BLOOD = Mood(("#1a0a20", "#521430", "#a82c34", "#f07844"), "#ffb080", "#16081a", "#8c2838")
VIOLET = Mood(("#100c2c", "#2a1e5c", "#58388a", "#a86cac"), "#e0ccff", "#0e0a20", "#64448e")
NOON = Mood(("#1c5c94", "#3c94b8", "#94d0cc", "#f8f0c0"), "#fffad8", "#183834", "#84bcb4")
BLUE = Mood(("#0a1030", "#182c60", "#34589a", "#80a4d0"), "#d4e4ff", "#080c22", "#4468a4")
HONEY = Mood(("#28604c", "#78a058", "#e0d478", "#fff0b0"), "#fff4b0", "#16281c", "#a8b868")


def clouded_sky(rng: Rng, mood: Mood, horizon: float = 140) -> str:
    return group(
        rect(0, 0, 240, 180, mood.sky[-1]),
        wash((0, 0, 240, horizon), *mood.sky),
        streaks(rng, (0, 20, 240, horizon - 30), 6, 130, mood.light, 0.25),
    )


def hills(rng: Rng, mood: Mood, top: float = 112, layers: int = 3) -> str:
    """Ridges that fall away in the middle, to leave sky behind the subject."""
    parts = []
    for layer in range(layers):
        y = top + layer * 16
        knots: list[Point] = [
            (x, y - abs(x - 120) * 0.13 + rng.uniform(0, 20 - layer * 4))
            for x in range(-20 - layer * 9, 300, 40)
        ]
        crest = rounded(knots) if layer else roughened(rng, knots, 0.12)
        colour = mix(mood.haze, mood.shadow, 0.16 + layer * 0.27)
        parts.append(path(below(crest, 184), fade(colour, mix(colour, mood.haze, 0.7), colour)))
        parts.append(line(through(crest), mood.light, 0.6, 0.3))
    return group(*parts)


def turf(rng: Rng, mood: Mood, top: float = 164) -> str:
    return group(
        path(
            data("M0", top + 6, "Q120", top - 8, 240, top + 6, "V180H0Z"),
            fade(mix(mood.shadow, mood.haze, 0.15), mood.shadow),
        ),
        grass(rng, (0, top + 2, 240, 184), 40, 15, mix(mood.shadow, mood.haze, 0.45)),
        grass(rng, (0, 176, 240, 186), 36, 20, mood.shadow),
    )


def heather_clumps(rng: Rng) -> str:
    """A clump in each bottom corner."""
    blooms = "#c070c0", "#e89cd0", "#8a4c9c"
    boxes = (0, 176, 52, 194), (188, 176, 240, 194)
    return group(*(spikes(rng, box, 10, 36, "#2a1838", blooms) for box in boxes))


def pinewood(rng: Rng, mood: Mood) -> str:
    parts = []
    for layer in range(3):
        colour, y = mix(mood.haze, mood.shadow, 0.1 + layer * 0.28), 116 + layer * 22
        crest: list[Point] = [(-10, y - 22), (120, y + 8), (250, y - 26)]
        parts.append(treeline(rng, crest, 26 + layer * 9, colour))
        parts.append(path(below(crest, 180), colour))
        parts.append(mist((0, y - 14, 240, y + 34), mood.haze, 0.45))
    return group(*parts)


def loch(rng: Rng, mood: Mood, shore: float) -> str:
    return group(
        hills(rng, mood, shore - 26, 2),
        wash((0, shore, 240, 180), mood.sky[-1], mood.haze, mix(mood.haze, mood.shadow, 0.7)),
        ripples(rng, (0, shore, 240, 180), 40, 34, mood.light, 0.45),
    )


def rough_wall(rng: Rng, dark: str, light: str) -> str:
    """Rough masonry, with a pool of light in the middle."""
    stones = []
    for row in range(8):
        x = rng.uniform(-30, 0)
        while x < 240:
            w, tone = rng.uniform(28, 52), mix(dark, light, rng.uniform(0.06, 0.2))
            stones.append(rect(x, row * 23 - 6, w - 2, 21, fade(tone, mix(tone, dark, 0.5)), rx=5))
            x += w
    return group(rect(0, 0, 240, 180, dark), *stones, glow(120, 88, 160, light, 0.85))


def table(rng: Rng, top: float, light: str) -> str:
    grain = "".join(
        data("M", x, y, "q30", rng.uniform(-2, 2), rng.uniform(50, 90), 0)
        for x, y in scatter(rng, (-40, top + 3, 220, 180), 26)
    )
    return group(
        wash((0, top, 240, 180), "#74482e", BARK.dark),
        glow(120, top + 18, 130, light, 0.5, 0.16),
        line(grain, BARK.dark, 0.7, 0.5),
        line(data("M0", top + 13, "H240M0", top + 33, "H240"), INK, 1, 0.6),
        line(data("M0", top, "H240"), light, 0.8, 0.6),
    )


def flat_rock(rng: Rng, x: float, y: float, scale: float, tones: Tones = STONE) -> str:
    """A flat-topped rock, 140 wide, whose top is at (x, y)."""
    corners: list[Point] = [(-74, 50), (-64, 12), (-44, -5), (30, -8), (60, 4), (74, 50)]
    top = "M-70 12L-44 -12H70V4L38 13L-6 16L-40 11Z"
    lichen = (
        circle(at, down, rng.uniform(0.6, 2.2), "#a8b468", opacity=0.5)
        for at, down in scatter(rng, (-62, 6, -24, 30), 16)
    )
    rock = solid(
        through(roughened(rng, corners, 0.07, 2)) + "Z",
        tones,
        path(top, tones.light, opacity=0.4),
        line("M38 13l5 14l-4 20M-6 16l-6 10l3 16M-40 11l-8 18", tones.dark, 1.1),
        *lichen,
        fill=fade(tones.mid, tones.dark),
    )
    return placed(x, y, rock, scale=scale)
