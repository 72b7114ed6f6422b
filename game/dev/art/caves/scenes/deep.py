"""Under the first day, where the rock is soft and warm."""

from collections.abc import Sequence

from game.core.rng import Rng
from game.dev.art.cast.underground import wren_asleep
from game.dev.art.caves.scenes.props import footprints, rings
from game.dev.art.kit.cave.rock import ROSE, coarse, dimmed, dripstones, gloom
from game.dev.art.kit.paint import Tones, across, fade, glow, halo, line, mix, sheer
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.scenery.stage import edge_lit
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import Point, data, polar, rounded, scatter, through
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import ellipse, group, path, placed, rect

PLUM = "#2c1438"
SAND = Tones("#ffe0b8", "#e8987c", "#84405c")


def chambers(rng: Rng, centre: Point, radii: Sequence[float], light: str, stretch: float) -> str:
    """Water-worn chambers, one within another, which darken outwards."""
    parts = [rect(0, 0, 640, 360, light)]
    for at, r in enumerate(radii):
        edge = [polar(0, 0, r * rng.uniform(0.88, 1.12), turn) for turn in range(0, 360, 36)]
        ring = rounded([(centre[0] + x * stretch, centre[1] + y) for x, y in edge + edge[:2]])[8:-8]
        share = (at + 1) / len(radii)
        tone = mix(mix(light, ROSE.mid, min(1, share * 2)), PLUM, max(0, share * 1.5 - 0.6))
        parts.append(line(through(ring) + "Z", PLUM, 14, 0.07))
        parts.append(path(f"M-9 -9H649V369H-9Z{through(ring)}Z", tone, fill_rule="evenodd"))
        parts.append(line(coarse(ring) + "Z", mix(tone, light, 0.5), 1.6))
    return group(*parts)


def sand(rng: Rng, top: float, tones: Tones = SAND) -> str:
    crest = data("M-9", top + 4, "Q140", top - 14, 320, top, "T649", top - 2, "V369H-9Z")
    ripples = "".join(
        data("M", round(x), round(y), "q", w, -5, w * 2, "0t", w * 2, 0)
        for x, y in scatter(rng, (-40, top + 10, 620, 356), 44)
        for w in [round(8 + (y - top) / 6)]
    )
    return group(
        edge_lit(crest, fade(mix(tones.light, tones.mid, 0.4), tones.mid, tones.dark), tones.light),
        line(ripples, tones.dark, 1.4, 0.3),
        group(line(ripples, tones.light, 0.9, 0.4), transform="translate(0 -1.4)"),
        dots(scatter(rng, (0, top, 640, 340), 70), tones.light, 1.1, 0.7),
    )


def _last_stair(rng: Rng) -> list[str]:
    steps = []
    for at in reversed(range(10)):
        x, y = 196 + at * 27, 28 + at * 20
        tones = dimmed(
            Tones("#fff0d0", ("#e89880", "#c87078")[at % 2], "#682c54"), 0.3 - at / 32, PLUM
        )
        # Each stratum sags from its old level at the left.
        upper = data(
            "M-9", y * 0.86 - 34, "C", x * 0.5, y * 0.86 - 40, x * 0.5, y, x - 30, y, "H", x
        )
        lower = data(
            "q16 1 15 11t-17 13H",
            x - 30,
            "C",
            x * 0.5,
            y + 24,
            x * 0.5,
            y * 0.86 - 10,
            -9,
            y * 0.86 - 6,
        )
        steps += [
            path(
                upper + lower + "Z",
                across(tones.dark, mix(tones.dark, tones.mid, 0.6), tones.mid),
                stroke=tones.dark,
            ),
            line(upper + "q10 1 13 5", tones.light, 1.6, 0.55),
            glow(x, y, 26, "#ffe8b8", 0.7, 0.5),
            ellipse(x - 3, y + 2.5, 15, 3.4, tones.light),
            line(data("M", x - 7, y + 2.5, "h6m3.6 0h.1"), tones.dark, 2.2, 0.7),
        ]
    return [
        chambers(rng, (440, 190), (56, 92, 134, 186, 250, 330), "#ffd0a8", 0.9),
        dripstones(rng, (380, -6, 630, 0), 7, 130, dimmed(ROSE, 0.4, PLUM)),
        path("M0 160H300L420 220V240H0Z", across(PLUM, ROSE.dark, ROSE.dark)),
        *steps,
        sand(rng, 232, dimmed(SAND, 0.2, PLUM)),
        gloom(350, 140, 460, "#d8b0c0", "#342048"),
        motes(rng, (330, 40, 540, 220), 14, "#ffd8b0", 1.2),
    ]


def _the_drone(rng: Rng) -> list[str]:
    night = "#38184c"
    waves = (
        ellipse(
            320, 122, r * 1.25, r, "none", stroke="#e878a8", stroke_width=w, opacity=0.5 - r / 620
        )
        for r, w in ((58, 2), (82, 4), (112, 7), (150, 11), (198, 16), (256, 22))
    )
    swings = (
        path(
            data("M320 30Q", 320 + w, "122 320 210Q", 320 - w, "122 320 30Z"),
            sheer("#ffd8a0", 0.16),
            stroke="#ffe8c0",
            stroke_width=0.7,
            stroke_opacity=1 - w / 110,
        )
        for w in (84, 60, 36, 14)
    )
    peg = form(
        "M-110 8Q-40 0 -22 -22Q-12 -30 -8 -40Q0 -46 8 -40Q12 -30 22 -22Q40 0 110 8Q0 22 -110 8Z",
        "#582458",
        line("M-30 -16Q0 -8 30 -16M-60 0Q0 12 60 0M-14 -30Q0 -25 14 -30", "#ffc8a8", 1, 0.6),
        depth=5,
    )
    pillar = "M-9 -9H110Q40 60 56 130Q64 200 130 236L-9 262Z"
    side = edge_lit(pillar, across(PLUM, "#582858"), "#e888a0", (-2.4, 0))
    return [
        rect(0, 0, 640, 360, night),
        glow(320, 122, 320, "#c84880", 0.9, 0.7),
        *waves,
        rect(0, 206, 640, 160, fade("#c86884", "#682c5c", PLUM)),
        *(
            ellipse(
                320, 232, r, r * 0.17 + 2, "none", stroke=PLUM, stroke_width=r / 50, opacity=0.3
            )
            for r in (110, 140)
        ),
        group(
            rings(320, 228, range(100, 560, 42), 0.22, "#ffb8a8"),
            stroke_width=1.8,
            clip_path="url(#drone-floor)",
        ),
        '<clipPath id="drone-floor">' + rect(0, 207, 640, 160, PLUM) + "</clipPath>",
        side,
        group(side, transform="translate(640 0) scale(-1 1)"),
        placed(320, 228, peg, scale=0.8),
        placed(320, -2, peg, turn=180, scale=0.9),
        gloom(320, 130, 460, "#d0b0d0", "#342050"),
        glow(320, 120, 62, "#ffc890", 0.8, 1.7),
        *swings,
        line("M320 36V196", "#ffffff", 2.6),
        dots(scatter(rng, (210, 196, 430, 226), 60), "#ffe0c0", 1.4, 0.8),
    ]


def _warm_sand(rng: Rng) -> list[str]:
    dunes = (
        edge_lit(d, fade(tone, SAND.mid), SAND.light, (0, 2))
        for d, tone in (
            ("M-9 120Q90 88 190 130Q260 156 340 160V240H-9Z", "#d88878"),
            ("M649 108Q540 92 460 130Q390 158 300 162V240H649Z", "#e09880"),
        )
    )
    trickles = "".join(data("M", x, y, "V", 138) for x, y in ((168, 30), (452, 24), (496, 50)))
    return [
        chambers(rng, (320, 160), (70, 98, 130, 166, 204), "#f0a890", 1.7),
        dripstones(rng, (40, -6, 600, 0), 16, 150, dimmed(ROSE, 0.35, PLUM)),
        path(trickles, stroke="#ffe8c0", stroke_width=1.2, stroke_dasharray="9 2 3 2", opacity=0.7),
        *dunes,
        sand(rng, 160),
        glow(320, 186, 190, "#fff0c0", 0.7, 0.4),
        ellipse(322, 192, 104, 36, halo("#883c50", "#a85860", "#c8787000")),
        placed(306, 196, wren_asleep(), scale=0.86),
        footprints([(120, 330), (230, 290), (190, 250), (250, 226)], SAND.dark, 1.4, 0.7),
        gloom(320, 160, 460, "#d0a0a8", "#38204c", 0.46),
        motes(rng, (160, 50, 480, 180), 14, "#fff0c8", 1.2),
    ]


drawings = PLACE.series("caves", _last_stair, _the_drone, _warm_sand)
