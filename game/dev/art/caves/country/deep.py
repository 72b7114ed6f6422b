"""The Deep's landmarks, in soft rose rock."""

from game.core.rng import Rng
from game.dev.art.cast.underground import wren_asleep
from game.dev.art.caves.country.parts import crag, floor, stalagmite
from game.dev.art.caves.scenes.deep import SAND
from game.dev.art.caves.scenes.props import rings
from game.dev.art.kit.cave.rock import dimmed
from game.dev.art.kit.landmarks import landmarks, plot
from game.dev.art.kit.paint import Tones, across, fade, glow, halo, line, sheer
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.shading.studio import solid
from game.dev.art.kit.shapes import data, roughened, through
from game.dev.art.kit.svg import ellipse, path, placed, rect

_ROSE = Tones("#ffd8c0", "#c87480", "#5c2c58")


def _last_stair(rng: Rng) -> list[str]:
    """Each stratum has sagged into a step."""
    steps = []
    for at in reversed(range(6)):
        x, y, left = 66 + at * 17, 18 + at * 18, 30 - at * 3 + rng.uniform(-3, 3)
        brink = roughened(rng, [(left, y + 2), (x - 26, y + 9), (x, y + 8), (x + 11, y)], 0.07, 1)
        foot = [(x + 12, y + 13), (x + 1, y + 23), (x - 26, y + 24), (left - 2, y + 19)]
        tones = dimmed(_ROSE, 0.3 * (at % 2), "#f0a070")
        clefts = "".join(through([(a, b), (a - 2, b + 7), (a + 1, b + 15)]) for a, b in brink[1::2])
        shaded = path(through([*brink[4:], *foot[:2]]), tones.dark, opacity=0.5)
        tread = through([*brink, (x - 8, y - 5), (left + 8, y - 6)]) + "Z"
        steps += [
            solid(through(brink + foot) + "Z", tones, shaded, line(clefts, tones.dark, 0.8, 0.6)),
            path(tread, across(tones.light, "#fff4d8"), stroke=tones.dark, stroke_width=0.8),
            line(data("M", x - 8, y + 3, "h5m3.6 0h.1"), _ROSE.mid, 2.4),
        ]
    return [
        floor(rng, SAND),
        crag(
            rng,
            "84 120, 92 56, 126 26, 166 38, 184 78, 188 120",
            _ROSE,
            rect(84, 20, 110, 104, halo("#fffbe0", "#ffc880", "#b85868")),
        ),
        *steps,
    ]


def _the_drone(rng: Rng) -> list[str]:
    plum = Tones("#f8a8c8", "#8c4080", "#38184c")
    waves = (
        ellipse(100, 70, r, r, "none", stroke="#ff98c8", stroke_width=r / 12, opacity=0.9 - r / 90)
        for r in (26, 38, 52)
    )
    swings = (
        path(
            data("M100 34Q", 100 + w, "72 100 110Q", 100 - w, "72 100 34Z"),
            sheer("#ffd8a0", 0.3),
            stroke="#ffe8c0",
            stroke_width=0.8,
        )
        for w in (42, 26, 10)
    )
    return [
        plot(rng, plum),
        crag(
            rng,
            "38 122, 20 76, 40 24, 100 4, 160 24, 180 76, 162 122",
            plum,
            rect(20, 4, 160, 130, halo("#f070a0", "#782868", "#2c1438")),
            *waves,
        ),
        rings(100, 130, (30, 46, 62), 0.24, "#ffd0c0"),
        *swings,
        stalagmite(100, 130, 26, _ROSE, 15),
        stalagmite(100, 15, -24, _ROSE, 14),
        glow(100, 72, 20, "#fff0c0", 0.9, 1.9),
        line("M100 38V105", "#ffffff", 2.6),
    ]


def _warm_sand(rng: Rng) -> list[str]:
    ripples = "M30 126q9 -4 18 0t18 2M132 136q9 -5 18 -2t18 -4M64 142q10 -3 20 0t22 0"
    return [
        plot(rng, SAND),
        crag(
            rng,
            "10 120, 16 76, 46 40, 100 24, 154 40, 184 76, 190 120",
            _ROSE,
            rect(10, 24, 180, 100, fade("#883c60", "#e89080")),
            glow(100, 96, 76, "#fff0c0", 1, 0.7),
            *(
                stalagmite(x, y, -h, _ROSE)
                for x, y, h in ((62, 48, 24), (78, 40, 20), (136, 46, 26))
            ),
        ),
        path("M20 126Q44 88 84 102Q140 84 180 126Q100 156 20 126Z", fade(SAND.light, SAND.mid)),
        line(ripples, SAND.dark, 1, 0.4),
        ellipse(102, 119, 60, 19, halo("#883c50", "#a85860", "#c8787000")),
        placed(91, 119, wren_asleep(), scale=0.62),
        motes(rng, (50, 56, 150, 90), 7, "#fff0c8", 1.3),
    ]


drawings = landmarks("caves", _last_stair, _the_drone, _warm_sand)
