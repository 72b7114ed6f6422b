"""What keeps the dark off."""

from game.core.rng import Rng
from game.dev.art.kit.anatomy.child import FAIR, MOP, SHUT, child_face, hair
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import Tones, fade, glow, halo, lamp, line, mix
from game.dev.art.kit.palette import BARK, IRON, IVORY, SCARLET
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.rigging import on_card
from game.dev.art.kit.scenery.sky import motes, rays
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.studio import aura, glint, rod, rope, shadow, solid
from game.dev.art.kit.shapes import Point, oval, scatter, through
from game.dev.art.kit.strokes import tapered
from game.dev.art.kit.svg import circle, group, mirrored, path, placed
from game.dev.art.kit.woods import thickets
from game.dev.art.kit.woods.growth import toadstool, veined_leaf

_CLAY = Tones("#f0a060", "#a04828", "#38141c")
_POT = symmetric("M0 -24L30 -24L27 -16C52 6 38 40 18 44L0 44")


def _ember_pot(rng: Rng) -> list[str]:
    def earlier(x: float, y: float, scale: float) -> str:
        flame = path("M-20 -24Q-18 -50 0 -70Q22 -46 20 -24Z", fade("#fff0a0", "#ff8c28"))
        return placed(
            x, y, glow(0, -30, 130, "#ff9c3c", 0.8), flame, path(_POT, "#6c2c24"), scale=scale
        )

    holes = (lamp(x, 12 - x * x / 150, 2.6, "#ffb040") for x in range(-28, 29, 14))
    coals = (
        solid(oval(x, y, 8, 6), SCARLET, glow(x, y - 2, 8, "#ffe070"), depth=1)
        for x, y in ((-17, -26), (17, -26), (-6, -29), (7, -27))
    )
    return [
        thickets.glade(rng, thickets.Haze("#c87890", "#3c2858", "#0c0a20"), (190, 80), 116),
        *(
            earlier(*at)
            for at in ((178, 102, 0.1), (202, 110, 0.16), (168, 124, 0.24), (200, 144, 0.38))
        ),
        shadow(90, 166, 66),
        held(
            placed(
                88,
                110,
                on_card(glow(0, -36, 80, "#ff9c3c", 0.9)),
                rod("M-32 -12C-50 -96 50 -96 32 -12", IRON, 2.6),
                path(
                    "M-20 -26Q-26 -42 -12 -52Q-12 -42 -6 -42Q-10 -58 4 -68"
                    "Q4 -52 12 -46L16 -54Q26 -38 20 -26Z",
                    fade("#ff7c28", "#ffd860"),
                ),
                path("M-9 -28Q-6 -40 2 -48Q12 -36 9 -28Z", "#fff8d0"),
                *coals,
                solid(
                    _POT,
                    _CLAY,
                    line(
                        "M-36 26l8 6l7 -4l7 7l7 -5l7 6l7 -6l7 5l7 -7l7 4l8 -6M-36 -6Q0 2 36 -6",
                        "#ffe0b0",
                        1.5,
                    ),
                    *holes,
                    depth=7,
                ),
                rod("M-31 -22Q0 -16 31 -22", _CLAY, 5),
                scale=1.22,
            ),
            grip=(88, 18),
        ),
        motes(rng, (50, 10, 140, 70), 10, "#ffb040", 1.3),
    ]


def _firefly_jar(rng: Rng) -> list[str]:
    jar = symmetric("M0 -44L26 -44L26 -34Q42 -28 42 -10L42 38Q42 52 26 52L0 52")
    fly = group(
        glow(0, 3, 17, "#f4ff70"),
        mirrored(path(oval(4, -2, 4, 1.8), "#ffffff", opacity=0.8)),
        path(oval(0, 3, 2.6, 3.6), "#ffffe0"),
        path(oval(0, -3, 1.7, 3), "#302818"),
    )
    flies = (-22, -12), (6, -20), (24, 0), (-4, 6), (-24, 24), (18, 30), (-4, 38)
    camps = (
        line(f"M{x} 0V{y}", "#5c7890", 0.6)
        + placed(
            x,
            y,
            glow(0, 0, 170, "#e8ff70", 0.8),
            path(jar, "#f0ff98"),
            path("M-30 -58h60v18h-60Z", "#8c4050"),
            scale=size,
        )
        for x, y, size in ((30, 96, 0.17), (56, 56, 0.11), (188, 72, 0.13), (214, 116, 0.2))
    )
    return [
        thickets.glade(rng, thickets.Haze("#58a088", "#143c50", "#050a1c")),
        *camps,
        glow(120, 104, 110, "#d0f050", 0.6),
        rope("M94 62L120 6L146 62M120 6V-4", IVORY, 2),
        placed(
            120,
            104,
            path(jar, halo("#b8d848", "#3c8458"), opacity=0.9),
            line("M-10 50Q-2 20 26 -22", "#2c4c28", 1.6),
            veined_leaf(2, 22, 20, -10, "#4c9040"),
            *(placed(x, y, fly, turn=rng.uniform(-60, 60), scale=1.15) for x, y in flies),
            line(jar, "#e4ffd8", 1.8),
            line("M-35 -10V30M-33 -20l4 -4", "#ffffff", 3.4, 0.6),
            solid(
                "M-28 -52Q0 -58 28 -52V-42L35 -30L22 -34L12 -28L0 -34"
                "L-12 -28L-22 -34L-35 -30L-28 -42Z",
                SCARLET,
                line("M-18 -56v26M-6 -56v26M6 -56v26M18 -56v26M-30 -48h60", "#ffe8d8", 3, 0.55),
                depth=2,
            ),
            rope("M-28 -42Q0 -38 28 -42", IVORY, 2.4),
        ),
        thickets.bracken(rng, thickets.MIDNIGHT),
    ]


def _patchwork_quilt(rng: Rng) -> list[str]:
    def knot(column: float, row: float) -> Point:
        # Two knees make hills of the far edge.
        hills = sum(22 / (1 + (column - knee) ** 2 * 2.2) for knee in (1.6, 3.4))
        return 120 + (column - 2.5) * (30 + row * 4.4), 74 + row * 24 - hills * (1 - row / 4.6)

    def field(column: int, row: int) -> str:
        colour = crops[(column * 2 + row * 3) % len(crops)]
        edge = [
            knot(column + dx, row + dy)
            for dx, dy in (
                (0, 0),
                (0.25, 0),
                (0.5, 0),
                (0.75, 0),
                (1, 0),
                (1, 1),
                (0.75, 1),
                (0.5, 1),
                (0.25, 1),
                (0, 1),
            )
        ]
        outline, (x, y) = through(edge) + "Z", knot(column + 0.5, row + 0.55)
        furrows = "".join(
            through([knot(column + at, row + 0.15), knot(column + at, row + 0.85)])
            for at in (0.2, 0.4, 0.6, 0.8)
        )
        crop = line(furrows, mix(colour, "#302010", 0.4), 1.2)
        if (column + row * 2) % 4 == 0:
            crop = (
                line(f"M{x - 3:.0f} {y:.0f}v5m6 0v-5", "#302030", 1.2)
                + path(oval(x, y - 1, 6, 4), "#fffcf0")
                + circle(x + 6, y - 3, 2.2, "#302030")
            )
        elif (column + row * 2) % 4 == 2:
            crop = line(f"M{x:.0f} {y:.0f}v6", "#54341c", 2) + circle(x, y - 3, 5.4, "#1c6c40")
        return group(
            path(
                outline,
                fade(mix(colour, "#ffffff", 0.25), colour, mix(colour, "#301848", 0.25)),
                stroke="#2c3428",
                stroke_width=1.8,
                stroke_linejoin="round",
            ),
            path(outline, stroke="#fff4d8", stroke_width=0.7, stroke_dasharray="2 2.4"),
            crop,
        )

    crops = "#7cc048", "#f4c844", "#c8784c", "#3ca078", "#ec88a8", "#b8d460", "#9c80d0"
    sleeper = child_face(FAIR, SHUT, "set", "easy") + hair(MOP, "#8c5430")
    return [
        thickets.bark(rng, thickets.EMBER),
        toadstool(24, 120, 1.3, turn=-10),
        toadstool(218, 116, 1, turn=10),
        solid("M70 70Q78 44 68 22Q120 12 172 22Q162 44 170 70Z", IVORY),
        placed(119, 44, sleeper, turn=-14, scale=0.95),
        held(
            *(field(column, row) for row in range(4) for column in range(5)),
            rope(through([knot(step / 2, 4) for step in range(11)]), SCARLET, 5),
            grip=(120, 72),
        ),
    ]


def _green_ribbon(rng: Rng) -> list[str]:
    silk = Tones("#d0ffc0", "#24b858", "#0c5038")
    loop = solid(
        "M0 0C14 -34 52 -42 52 -16C52 6 22 8 0 0Z",
        silk,
        path("M6 -1C22 -18 44 -20 46 -10C40 2 20 2 6 -1Z", silk.dark),
        line("M14 -17Q26 -30 40 -30", silk.light, 2.4, 0.7),
        depth=2,
    )
    tails = (
        "M-3 2C-8 30 -44 36 -38 76L-29 68L-20 78C-26 46 6 38 5 2Z",
        "M-2 2C4 40 36 34 46 72L51 61L63 62C48 22 16 30 6 0Z",
    )
    return [
        thickets.glade(rng, thickets.Haze("#fff4d8", "#b888a0", "#1c1438"), splay=64),
        rays(rng, 120, 76, 150, "#fffbe0", 0.45),
        solid(tapered([(246, 112), (190, 82), (120, 78), (40, 60)], 6, 1.4), BARK, depth=2),
        solid(tapered([(196, 88), (196, 62), (210, 44)], 2.6), BARK, depth=1),
        veined_leaf(208, 46, 16, -50, "#f0b83c"),
        veined_leaf(42, 60, 16, -160, "#f0b83c"),
        held(
            placed(
                120,
                76,
                on_card(aura("M-40 -18L40 -18M0 0L-28 70M0 0L50 62", "#d8ffb0", 22, 0.5)),
                *(solid(tail, silk, depth=3) for tail in tails),
                mirrored(loop),
                solid("M-8 -9Q0 -12 8 -9Q11 0 8 9Q0 12 -8 9Q-11 0 -8 -9Z", silk, depth=3),
                turn=6,
            ),
            grip=(120, 76),
        ),
        glint(162, 50, 8),
        *(lamp(x, y, 1, "#b8ff90") for x, y in scatter(rng, (50, 30, 190, 160), 8)),
    ]


drawings = STILL_LIFE.series("forest", _ember_pot, _firefly_jar, _patchwork_quilt, _green_ribbon)
