"""Crows and an adder."""

from game.dev.art.highlands.enemies.acting import beasts
from game.dev.art.kit.anatomy.monsters import eye, flecks, teeth
from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.rigging import (
    chain,
    in_battle,
    member,
    on_card,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import THIN, relief, rimmed
from game.dev.art.kit.shapes import data, polar, through
from game.dev.art.kit.strokes import along, folds, locks, tube
from game.dev.art.kit.svg import group, path, placed
from game.ui.rigs.rig import Acting, Anchor, Death, Manner, Plan


def _crow_wing(colour: str) -> str:
    quills = (
        data(x, y, "5,", *polar(x, y, reach * 0.6, turn - 5), "4.6,", *polar(x, y, reach, turn), 0)
        for x, y, reach, turn in (
            (0, -36, 42, -88),
            (2, -36, 52, -66),
            (2, -34, 54, -46),
            (4, -30, 44, -28),
            (4, -22, 44, -16),
            (4, -14, 34, -4),
            (4, -6, 30, 6),
        )
    )
    coverts = "M-10 4Q-16 -24 -4 -46L12 -44L8 -37L20 -32L12 -26L20 -18L13 -14L18 0Z"
    return relief(colour, tube(*quills), depth=THIN) + relief(colour, coverts, depth=THIN)


def _crow(beat: float) -> str:
    body = (
        "M-40 -8Q-30 -18 -18 -9Q8 -12 26 6L58 10L48 14L60 22L46 21L50 30L22 17Q0 24 -16 12L-24 15"
        "L-23 9L-31 11L-38 3Z"
    )
    beak = relief("#c2b8a8", "M-37 -9Q-52 -9 -60 -1L-39 -1L-55 9Q-44 8 -35 4Z", depth=THIN)
    return group(
        part("wing#2", "-6 -4", placed(-6, -4, _crow_wing("#2e2c46"), turn=beat - 42, scale=0.85)),
        line("M6 16l-4 11l-11 4m-6 -3l6 3l-5 5m5 -5l1 6M14 16l0 13l-8 8m-6 0h6v6", "#b89870", 1.8),
        part("jaw", "-38 1 3", beak, within="-62 2, -39 -1, -32 2, -32 12, -62 12", gape=28),
        socket(Anchor.MOUTH, "-54 2"),
        relief("#403e5c", body, marks=path(locks("-16 -6 16, -12 12 20", 20, 3), "#8c8a9c")),
        part("wing", "2 -2", placed(2, 0, _crow_wing("#4a4868"), turn=beat)),
        eye(-32, -5, 3.4, "#ff8a3a"),
    )


def ash_crows() -> str:
    ash = flecks((130, 60, 280, 280), 60, 1.9, "#b8b4bc") + flecks(
        (100, 90, 270, 270), 16, 1.4, "#ff9a4a", 1
    )
    crows = rimmed(
        "#d8ccd0",
        member(2, "204 104", placed(204, 104, _crow(22), scale=0.78, turn=-20)),
        member(3, "220 240", placed(220, 240, _crow(40), scale=0.72, turn=4)),
        member(1, "108 190", placed(108, 190, _crow(4), scale=1.22, turn=-16)),
    )
    return rigged(beasts.CROWS, "170 180", onto("root", ash) + crows)


def moor_adder() -> str:
    def coil(course: str) -> str:
        spine = along(course, 9)
        diamonds = "".join(
            data(
                "M",
                x - r * 0.6,
                y,
                "l",
                r * 0.6,
                -r * 0.6,
                r * 0.6,
                r * 0.6,
                -r * 0.6,
                r * 0.6,
                "Z",
            )
            for x, y, r in spine
        )
        belly = path(
            through([(x - r * 0.85, y + r * 0.55) for x, y, r in spine]),
            stroke="#f4e2a8",
            stroke_width=9,
            stroke_dasharray="4 1.2",
        )
        return relief("#b0a04c", tube(course), marks=belly + path(diamonds, "#2c2226"))

    skull = "M22 -8Q8 -22 -12 -17L-34 -10Q-39 -4 -33 0L-2 4Q-10 18 -26 24Q-25 30 -17 29Q6 24 22 10Z"
    brow = folds("-16 -7 0, 2 -4 3, 22 4 0", "-4 -17 0, 8 -13 3, 22 -6 0", opacity=0.8)
    head = placed(
        120,
        132,
        on_card(path("M-28 -2L4 0L-2 18L-21 25Q-12 12 -28 -2Z", "#c04a5c")),
        in_battle(path("M-20 -2L8 0L6 16L-8 19Q-8 8 -20 -2Z", "#c04a5c")),
        onto("jaw", line("M-8 14Q-26 10 -40 18l-10 -2m10 2l-7 8", "#ff6a70", 1.7)),
        teeth("-30 -2 16, -25 -1 12"),
        part(
            "jaw",
            "5 10 8",
            relief("#b0a04c", skull, marks=brow),
            within="-36 12, -2 4, 5 10, 12 22, -10 38, -36 38",
            gape=38,
        ),
        socket(Anchor.MOUTH, "-28 8"),
        eye(-14, -9, 5, "#ff5030"),
        line("M-14 -10v4", INK, 1.4),
        turn=-6,
    )
    figure = rimmed(
        "#f4ecc0",
        chain(
            "tail",
            "196 274, 232 266 9, 245 240 6, 248 204",
            coil("190 274 11, 230 268 9, 246 244 6, 238 222 3.4, 248 204 0"),
            gain=0.6,
        ),
        coil("130 256 12, 180 248 13, 210 264 13, 184 279 13, 124 279 13, 96 266 12, 118 252 12"),
        chain(
            "neck",
            "172 243 14, 164 218 13, 150 196 12, 172 166 11, 168 136 11, 138 128",
            coil(
                "140 256 13, 172 244 14, 164 218 13, 150 196 12, 172 166 11, 168 136 11, 138 128 11"
            ),
            within="120 110, 200 110, 200 250, 172 243, 120 226",
        ),
        part("head", "138 129", head, on="neck.5"),
    )
    return rigged(Acting(Plan.SERPENT, Death.FLESH, Manner.BITE), "160 270", figure)
