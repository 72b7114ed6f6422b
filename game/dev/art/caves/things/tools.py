"""What the miners left in the workings."""

from game.core.rng import Rng
from game.dev.art.caves.things.props import FIRELIGHT, pick, wax_candle
from game.dev.art.kit.cave import hollows
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, line, sheer
from game.dev.art.kit.palette import BARK, BRASS, COPPER, IRON, IVORY, LEATHER, STONE, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.rigging import on_card
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.studio import (
    aura,
    glint,
    rivet,
    rod,
    rope,
    shadow,
    sheen,
    solid,
    struck_sparks,
)
from game.dev.art.kit.shapes import data, oval, scatter
from game.dev.art.kit.svg import ellipse, group, path, placed


def _miners_pick(rng: Rng) -> list[str]:
    grain = line("M62 0q-5 60 -12 170M72 30q0 50 -9 120" + oval(56, 110, 2, 5), BARK.dark, 0.9)
    return [
        hollows.gallery(rng, hollows.COAL, 176, 92),
        hollows.rubble_floor(rng, hollows.COAL, 158),
        solid("M52 -6H82L70 170H36Z", BARK, grain, glow(80, 60, 70, "#ffb060", 0.6), depth=6),
        solid("M-6 -6H246V10L-6 20Z", BARK, line("M0 9L240 2", BARK.dark, 0.9)),
        rivet(66, 8, 3, IRON),
        glow(104, 66, 90, "#ffc070", 0.5),
        shadow(160, 168, 36),
        held(pick(102, 52, -27, 1.02), grip=(150, 146), heading=-117),
        glint(140, 33, 9),
    ]


def _felt_hat(rng: Rng) -> list[str]:
    felt = Tones("#f0c890", "#a06c44", "#48281e")
    dents = (
        placed(
            x,
            y,
            path("M-10 -3Q0 -7 10 -3Q2 12 -10 -3Z", fade(felt.dark, felt.mid), opacity=0.8),
            turn=turn,
        )
        + placed(x, y, line("M-9 0Q2 12 10 0M0 7l-1 5", felt.light, 1.1), turn=turn)
        for x, y, turn in ((-27, -43, -34), (1, -52, 0), (29, -42, 36))
    )
    crown = "M-46 0Q-48 -24 -40 -42Q-30 -45 -24 -57L-12 -62Q0 -55 12 -62L26 -56Q30 -44 41 -41"
    hat = group(
        solid("M-82 8C-76 -20 76 -20 84 4C76 32 -66 36 -82 8Z", felt, shadow(8, 6, 66)),
        path("M-75 9C-56 30 66 25 77 5", stroke=felt.light, stroke_dasharray="3 2.4", opacity=0.7),
        solid(
            crown + "Q48 -24 46 0Q0 20 -46 0Z",
            felt,
            *dents,
            line("M-48 -6Q0 12 48 -6", "#58202c", 11),
            line("M-48 -11Q0 7 48 -11", "#b85c50", 0.9),
            line("M-36 -32q-3 7 -3 14", "#ffffff", 2.4, 0.6),
            depth=7,
        ),
        glow(-53, -48, 44, FIRELIGHT, 0.85),
        wax_candle(-53, -40, 34, 1.1),
        solid("M-66 4Q-66 -10 -56 -8Q-48 -12 -42 -4Q-38 8 -50 9Q-60 12 -66 4Z", COPPER, depth=3),
    )
    falling = (140, 48, 9), (168, 26, 5), (112, 24, 4), (186, 66, 4)
    trails = "".join(data("M", x, y - r - 3, "v-13m4 11v-7") for x, y, r in falling)
    return [
        hollows.seams(rng, hollows.SLATE, -26),
        hollows.rubble_floor(rng, hollows.SLATE, 140),
        shadow(126, 152, 96),
        held(placed(122, 128, hat, turn=-4, scale=1.05), grip=(122, 134)),
        line(trails, "#ffffff", 0.9, 0.55),
        *(hollows.stone(rng, x, y, r, STONE) for x, y, r in falling),
    ]


def _pit_prop(rng: Rng) -> list[str]:
    log = "M101 48H141Q146 80 149 96Q143 130 146 162Q122 170 98 162Q104 120 104 98Q100 70 101 48Z"
    grain = "M110 50q5 50 -2 114M132 50q9 44 3 116M120 112q-3 26 0 54" + oval(119, 76, 3, 6)
    roof = "M-6 -6H246V62L214 52L196 58L170 40L74 42L52 60L28 52L-6 70Z"
    cracks = "M122 40L116 26L124 16L118 0M116 26L92 20L80 6M124 16L152 22L170 8L196 14M60 50L48 30"
    dust = fade(sheer("#ffe4b8", 0.7), sheer("#ffe4b8"))
    return [
        hollows.tunnel(rng, hollows.AMBER, 122, 108, 46),
        hollows.rubble_floor(rng, hollows.AMBER, 152),
        path("M62 50h3l5 80h-13ZM182 48h3l6 96h-15Z", dust),
        solid(
            roof,
            Tones("#a898b0", "#443c5c", "#181428"),
            path("M74 42L92 20L48 30ZM170 40L152 22L196 14L214 52Z", "#786888", opacity=0.5),
            glow(120, 46, 110, "#ffa050", 0.55, 0.3),
            line("M-6 12Q110 2 246 16M-6 30Q110 18 246 36", "#a898b0", 3, 0.22),
            line(cracks, INK, 1.3),
        ),
        shadow(124, 166, 50),
        held(
            solid(
                log,
                WOOD,
                line(grain, WOOD.dark, 0.9, 0.8),
                path(
                    "M150 90L143 98L139 82L135 100L129 90L126 102L118 100L127 107L131 100"
                    "L136 114L140 100L145 112L150 100Z",
                    "#30141a",
                ),
                fill=across("#f0c080", "#b87440", "#70402a"),
                depth=6,
            ),
            solid("M143 62L158 100L152 96L152 103L145 90Z", WOOD, fill=WOOD.light, depth=1),
            solid("M144 134L156 106L150 110L148 105Z", WOOD, fill=WOOD.light, depth=1),
            solid("M76 38L168 37L166 52L78 54Z", WOOD, line("M82 45q40 -4 78 0", WOOD.dark, 0.8)),
            solid("M100 132Q122 139 145 132V142Q122 149 99 142Z", IRON, fill=sheen(IRON), depth=1),
            *(rivet(x, y, 1.6, BRASS) for x, y in ((107, 139), (122, 141), (137, 139))),
            grip=(122, 146),
        ),
        line("M172 80q7 11 1 24M180 73q11 18 1 38M90 84q-6 10 -1 22", "#fff4d8", 1.5, 0.8),
        *(hollows.stone(rng, x, y, 3.4, STONE) for x, y in ((66, 84), (190, 122), (54, 112))),
    ]


def _chalk_arrow(x: float, y: float, turn: float, scale: float, feathers: str) -> str:
    shaft = "M-78 1Q0 -3 72 0M44 -21Q58 -8 74 0Q58 9 46 21"
    barbs = "".join(
        data("M", at, "0q-4 -14 -18 -21M", at, "0q-4 14 -18 21") for at in range(-70, -28, 9)
    )
    skips = path(shaft + barbs, stroke="#243444", stroke_width=2.4, stroke_dasharray=".5 3 .8 5")
    drawn = line(barbs, feathers, 3.2), line(shaft, "#ffffff", 5), group(skips, opacity=0.35)
    return placed(x, y, line(shaft, "#ffffff", 9, 0.14), *drawn, turn=turn, scale=scale)


def _chalk(rng: Rng) -> list[str]:
    wall = Tones("#8ca8b8", "#2c4458", "#080e1a")
    white = Tones("#ffffff", "#f0f0ec", "#8c98b4")
    stick = solid(
        "M-44 -10L34 -11L48 -3L47 4L34 11L-42 10L-46 3L-42 -2Z",
        white,
        line("M34 -11Q29 0 34 11M-24 -3h10M4 3h14", white.dark, 0.7, 0.7),
    )
    crumbs = "".join(oval(x, y, 1.1, 0.7) for x, y in scatter(rng, (150, 142, 200, 154), 16))
    return [
        hollows.hewn(rng, wall, 120, 70, 200),
        group(_chalk_arrow(200, 112, -8, 0.3, "#a0f0a0"), opacity=0.5),
        _chalk_arrow(126, 64, -11, 1.06, "#a0f0a0"),
        hollows.ledge(rng, hollows.SLATE, (26, 146), (222, 140), (236, 190), (8, 190)),
        glow(168, 146, 34, "#ffffff", 0.6, 0.2),
        shadow(116, 148, 60),
        hollows.stone(rng, 86, 142, 9, STONE),
        placed(116, 132, stick, turn=11),
        path(crumbs, "#ffffff"),
        motes(rng, (150, 60, 210, 130), 8, "#e0f0ff", 0.7),
    ]


def _black_powder(rng: Rng) -> list[str]:
    staves = "M-26 -48Q-40 0 -26 56M-9 -46Q-14 0 -9 58M9 -46Q14 0 9 58M26 -48Q40 0 26 56"
    hoops = "M-46 -32Q0 -16 46 -32M-47 32Q0 50 47 32"
    burst = "M0 -12L4 -2L15 -7L9 4L18 11L7 12L6 23L-1 15L-10 22L-9 11L-19 6L-8 2L-11 -8L-3 -3Z"
    keg = group(
        solid(
            symmetric("M0 -50L38 -50Q58 0 39 48Q22 58 0 58"),
            WOOD,
            line(staves, WOOD.dark, 1.1),
            line(hoops, COPPER.dark, 9),
            line(hoops, COPPER.mid, 6),
            line("M-44 -33Q-20 -25 0 -26M-44 31Q-20 40 0 39", COPPER.light, 1.3),
            placed(-3, 2, path(burst, "#24141c")),
            depth=9,
        ),
        solid(oval(0, -50, 38, 10), WOOD, ellipse(0, -49, 32, 7, WOOD.dark), depth=1),
        solid("M-30 -48Q-12 -54 -2 -66Q10 -54 30 -48Q0 -38 -30 -48Z", IRON, fill="#24243c"),
    )
    grains = "".join(oval(x, y, 0.8, 0.6) for x, y in scatter(rng, (140, 156, 206, 168), 40))
    return [
        hollows.hewn(rng, hollows.EMBER, 160, 60, 210),
        hollows.rubble_floor(rng, hollows.EMBER, 146, 150),
        shadow(96, 160, 70),
        held(
            placed(98, 106, keg, turn=-5),
            rope("M92 44C96 12 130 18 140 44S170 84 184 60", IVORY, 3),
            grip=(100, 156),
        ),
        solid("M138 162Q158 156 168 142Q180 158 204 162Q170 170 138 162Z", IRON, fill="#24243c"),
        path(grains, INK),
        struck_sparks(rng, 184, 58, 38, (0, 360)),
        held(glint(184, 58, 14)),
    ]


def _lodestone(rng: Rng) -> list[str]:
    ore = Tones("#c8d0f8", "#40446c", "#14142a")
    field = "".join(
        data("M58 0C", 58 + reach, side * reach, -52 - reach, side * reach, "-52 0")
        for reach in (62, 88, 118)
        for side in (-1, 1)
    )
    lump = solid(
        "M-54 -6L-40 -27L-6 -33L30 -22L68 2L34 24L-10 31L-44 22Z",
        ore,
        path("M-54 -6L-40 -27L-6 -33L30 -22L68 2L24 -6L-24 -9Z", ore.light, opacity=0.42),
        path("M68 2L24 -6L14 30L40 30ZM-24 -9L-44 22L-10 31Z", ore.dark, opacity=0.6),
        line("M-54 -6L-24 -9L24 -6L68 2M-24 -9L-40 -27M24 -6L30 -22", ore.light, 0.8),
    )
    nail = rod("M0 0V20", Tones("#ffffff", "#b4c4d6", "#4c5a7a"), 2) + rod("M-4 21H4", IRON, 2)
    clinging = (58, 6, -40), (44, 16, -10), (62, -2, -128), (-48, 16, 44), (-52, -6, 104)
    mounted = group(
        on_card(aura(field, "#c8a8ff", 4, 0.5)),
        on_card(
            path(field, stroke="#f0e4ff", stroke_width=1, stroke_dasharray="5 3", opacity=0.75)
        ),
        *(placed(x, y, nail, turn=turn) for x, y, turn in clinging),
        lump,
        solid("M-13 -35L3 -33L6 -7L2 31L-14 33L-10 -8Z", BRASS, depth=2),
        *(rivet(x, y, 1.8, BRASS) for x, y in ((-4, -22), (-2, -4), (-4, 19))),
        on_card(line("M84 -10q6 12 0 24M91 -15q9 17 0 34", "#ffffff", 1.4, 0.8)),
    )
    return [
        hollows.cavern(rng, hollows.VIOLET, 120, 96),
        rope("M121 -4V52", LEATHER, 2.6),
        rod("M121 50a6 6 0 1 0 .1 0", BRASS, 2.4),
        held(placed(116, 95, mounted, turn=17), grip=(104, 122)),
        glint(180, 116, 9, "#d8c0ff"),
    ]


drawings = STILL_LIFE.series(
    "caves", _miners_pick, _felt_hat, _pit_prop, _chalk, _black_powder, _lodestone
)
