"""The tools of the highland trades."""

from game.core.rng import Rng
from game.dev.art.highlands.things.arms import blade, grip
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, lamp, line
from game.dev.art.kit.palette import BARK, BRASS, IRON, IVORY, SCARLET, STEEL, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.scenery import backdrops as at
from game.dev.art.kit.scenery.plants import grass, spikes
from game.dev.art.kit.scenery.sky import mist, moon, motes, rays, stars, sun
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.studio import glint, rivet, rod, rope, shadow, solid, struck_sparks
from game.dev.art.kit.shapes import data, oval, polar, scatter
from game.dev.art.kit.svg import circle, ellipse, group, mirrored, path, placed


def _sheep() -> str:
    fleece = "".join(
        oval(x * 1.6, y, 4.6, 4.4) for x, y in (polar(0, 0, 5, turn) for turn in range(0, 360, 40))
    )
    return group(
        line("M-7 6v9M-3 6v8M5 6v8M8 6v9", INK, 1.6),
        path(fleece + oval(0, 0, 9, 6), fade("#fff0e0", "#b888a4")),
        path("M-9 -5Q-15 -8 -19 2Q-16 6 -10 1L-6 -2Z", INK),
    )


def _shepherds_crook(rng: Rng) -> list[str]:
    horn = solid(
        "M-7 0V-26C-7 -72 62 -72 62 -28C62 -12 50 -6 54 2Q57 6 62 2Q66 12 54 13C36 10 48 -14 48 -28"
        "C48 -54 7 -54 7 -26V0Z",
        IVORY,
        line("M-7 -14h14M-7 -22h14M-6 -34l14 3M-1 -46l12 7M10 -56l7 11M26 -61v13", IVORY.dark, 0.8),
        glow(58, 4, 30, "#8c5430", 0.9),
        depth=3,
    )
    crook = group(
        solid(
            "M-6 0H6Q8 40 5 60L7 130H-5Q-8 70 -6 0Z",
            WOOD,
            line("M-1 16q3 20 0 36M1 66q-3 14 0 40" + oval(0, 58, 2, 4), WOOD.dark, 0.8),
            depth=3,
        ),
        horn,
        solid("M-8 -2H8V9H-8Z", BRASS, depth=2),
        solid("M-5 16C-24 6 -34 30 -60 20L-52 29L-60 37C-34 42 -24 18 -5 22Z", SCARLET, depth=2),
        rod("M-6 17L6 19M-6 22L6 23", SCARLET, 3),
    )
    return [
        at.clouded_sky(rng, at.ROSE),
        sun(142, 112, 12, "#ffc8a0"),
        at.hills(rng, at.ROSE, 114),
        placed(196, 142, _sheep(), scale=0.7),
        at.turf(rng, at.ROSE),
        placed(160, 153, _sheep(), scale=1.15),
        held(placed(100, 78, crook, turn=10, scale=1.08), grip=(80, 192), heading=-80),
        at.heather_clumps(rng),
    ]


def _whetstone(rng: Rng) -> list[str]:
    slate = Tones("#d8f0e8", "#6c9c9c", "#284450")
    grit = "".join(oval(x, y, 0.7, 0.4) for x, y in scatter(rng, (50, 80, 196, 150), 130))
    stone = solid(
        "M48 112L150 80Q154 79 158 81L192 98V120L88 156L48 134Z",
        slate,
        path("M48 112L88 131L192 98L156 70Z", fade(slate.light, "#90bcb8")),
        path("M88 131L192 98V124L88 160Z", slate.dark, opacity=0.55),
        path(grit, slate.dark, opacity=0.5),
        line("M48 112L88 131L192 98M88 131V156M80 116l50 -16M90 120l54 -17", "#ffffff", 0.8, 0.7),
        depth=2,
    )
    dirk = group(
        blade("M-11 0V-60Q-10 -84 8 -104V0Z"),
        grip(34, 7, BARK),
        solid("M-15 -3H12V4H-15Z", BRASS, depth=1.4),
        solid(oval(0, 36, 10, 5), BRASS, depth=1.6),
    )
    return [
        at.rough_wall(rng, "#141428", "#7c6ca8"),
        at.table(rng, 116, "#ffb060"),
        shadow(124, 156, 110),
        solid("M38 130L88 152L202 112V126L88 168L38 143Z", WOOD, line("M88 152v16", WOOD.dark)),
        held(stone, grip=(84, 132), heading=-20),
        struck_sparks(rng, 100, 102, 74, (170, 275)),
        placed(156, 54, dirk, turn=-124),
        glint(100, 104, 10, "#ffc060"),
    ]


def _ferry_pole(rng: Rng) -> list[str]:
    boat = solid(
        "M-10 126Q40 136 76 116Q84 104 82 92Q92 88 92 100C92 136 70 156 40 160H-10Z",
        BARK,
        line("M-10 136Q56 146 88 112M-10 147Q56 156 84 128", BARK.dark, 1.2),
        line("M-10 128Q44 138 78 117", WOOD.mid, 3),
    )
    pole = group(
        solid("M-5 -50H5V110H-5Z", WOOD, line("M-1 10q3 30 0 66", WOOD.dark, 0.7), depth=3),
        solid(
            "M-7 -44L-5 -70L0 -94L5 -68C20 -80 36 -66 30 -42C26 -62 16 -66 7 -56V-44Z",
            IRON,
            depth=2,
        ),
        rivet(0, -51, 2, BRASS),
        *(rope(data("M-7", y, "l14 3"), IVORY, 3.4) for y in range(-32, -10, 5)),
        rope("M7 -14C44 -4 44 40 24 36C6 30 18 -2 7 -14C30 10 44 20 50 44", IVORY, 2.6),
        solid("M-7 56H7V63H-7Z", BRASS, depth=1.4),
        line("M-5 70q-8 6 -5 14M5 68q6 6 3 12", "#4d6b45", 2),
    )
    return [
        at.clouded_sky(rng, at.MIST, 112),
        sun(176, 66, 11, "#fff0c8"),
        at.loch(rng, at.MIST, 112),
        mist((0, 92, 240, 128), "#ffffff", 0.6),
        shadow(36, 162, 70),
        boat,
        line("M83 94h-14v7", INK, 1),
        lamp(69, 106, 4, "#ffb040"),
        *(line(oval(104, 172, r, r * 0.2), "#ffffff", 1.2, 1 - r / 70) for r in (14, 28, 44, 60)),
        inside(
            "M0 0H240V171H112Q104 177 96 171H0Z",
            held(placed(128, 88, pole, turn=16, scale=0.9), grip=(111, 148), heading=-74),
        ),
        grass(rng, (196, 178, 240, 188), 16, 56, "#22344a"),
    ]


def _sextons_spade(rng: Rng) -> list[str]:
    def cross(colour: str) -> str:
        ring = circle(0, -44, 11, "none", stroke=colour, stroke_width=3)
        return ring + path("M-6 6L-4 -40H-17V-48H-4V-62H4V-48H17V-40H4L6 6Z", colour)

    earth = Tones("#8c7c90", "#3c2c3c", "#181020")
    spade = group(
        rod("M0 -54V10", WOOD, 9),
        rod("M0 -52C-16 -58 -17 -68 -16 -78M0 -52C16 -58 17 -68 16 -78", WOOD, 5.4),
        rod("M-16 -77H16", BARK, 7),
        solid(
            symmetric("M0 6L29 6L28 44Q24 66 0 78"),
            STEEL,
            path("M0 0H40V90H0Z", IRON.mid, opacity=0.5),
            glow(4, 68, 40, "#5c3824"),
            line("M-20 20l4 22M-14 26l2 12M18 18l-3 16", "#ffffff", 0.7, 0.6),
        ),
        solid(symmetric("M0 -14L6 -14L7 12Q5 30 0 38"), IRON, depth=2),
        mirrored(rod("M8 6H29", IRON, 3)),
        rivet(0, -6, 2, BRASS),
    )
    clods = (
        solid(oval(x, y, rng.uniform(3, 6), 3), earth, depth=1)
        for x, y in scatter(rng, (70, 158, 160, 176), 12)
    )
    return [
        at.clouded_sky(rng, at.BLUE),
        stars(rng, (0, 0, 240, 100), 40),
        moon(172, 56, 25, "#c4d8ff"),
        at.hills(rng, at.BLUE, 120),
        placed(186, 152, cross("#101838"), turn=7, scale=1.15),
        placed(46, 148, cross("#203464"), turn=-8, scale=0.8),
        mist((0, 128, 240, 168), "#b0c8f0", 0.5),
        held(placed(116, 92, spade, turn=9), grip=(125, 34), heading=99),
        solid("M20 184Q56 166 80 156Q96 150 110 157Q134 148 156 160L216 184Z", earth),
        *clods,
        at.turf(rng, at.BLUE, 180),
        glint(89, 98, 8, "#d4e4ff"),
    ]


def _honeybee() -> str:
    stripes = line("M-2 -6V6M3 -6V6M8 -6V6", INK, 2.4)
    return group(
        glow(0, 0, 18, "#fff0a0", 0.7),
        path("M-2 -3C-8 -18 6 -18 -1 -3C6 -17 16 -8 -1 -3Z", "#ffffff", opacity=0.85),
        solid(oval(1, 0, 8, 5), BRASS, stripes, fill="#ffd040", depth=1),
        circle(-8, 0, 3.2, INK),
    )


def _bee_skep(rng: Rng) -> list[str]:
    straw = Tones("#fff2b0", "#e4ac48", "#84481c")
    halves = 55, 55, 54, 52, 48, 43, 35, 24, 11
    coils = (
        rope(data("M", -half, -row * 11.6, "q", half, half * 0.24, half * 2, 0), straw, 12)
        for row, half in enumerate(halves)
    )
    canes = "M-6 -90Q-46 -70 -44 8M-2 -90Q-18 -60 -16 -16M2 -90Q18 -60 16 -16M6 -90Q46 -70 44 8"
    skep = group(
        rod(oval(0, -102, 8, 8), straw, 3.4),
        *coils,
        path(canes, stroke=straw.dark, stroke_width=2, stroke_dasharray="7 4"),
        path("M14 -94Q62 -74 60 4L34 10Q46 -50 14 -94Z", straw.dark, opacity=0.3),
        path("M-13 12V2A13 14 0 0 1 13 2V12Z", "#2a120c", stroke=straw.dark, stroke_width=1.5),
        ellipse(0, 13, 15, 3, "#ffc030"),
        path("M2 14q1 14 4 14t2 -14Z", "#ffc030"),
    )
    return [
        at.clouded_sky(rng, at.HONEY),
        sun(50, 76, 9, "#fff4b0"),
        rays(rng, 50, 76, 200, "#fffad0", 0.3),
        at.hills(rng, at.HONEY),
        at.flat_rock(rng, 120, 148, 1.1),
        held(placed(120, 134, skep), grip=(120, 20)),
        spikes(rng, (0, 178, 50, 196), 12, 56, "#24381c", ("#c070c0", "#f0a8d8")),
        spikes(rng, (192, 178, 240, 196), 12, 56, "#24381c", ("#c070c0", "#f0a8d8")),
        placed(184, 54, _honeybee(), turn=-20, scale=1.25),
        placed(54, 100, _honeybee(), turn=20, scale=0.9),
        placed(154, 120, _honeybee(), turn=-10, scale=0.8),
        placed(206, 96, _honeybee(), turn=10, scale=0.55),
    ]


def _peat_lantern(rng: Rng) -> list[str]:
    panes = symmetric("M0 -30L33 -30L27 40L0 40")
    lantern = group(
        rod(oval(0, -66, 11, 11), IRON, 3.4),
        path(panes, fade("#c85020", "#ffa838", "#ffd870")),
        glow(0, 12, 40, "#fffad0"),
        path("M0 -22C16 -2 4 0 12 8L15 2C22 30 -22 34 -14 6L-9 12C-12 -4 2 -6 0 -22Z", "#f87828"),
        path("M0 -6C14 14 8 28 0 28S-12 14 0 -6Z", "#fffce0"),
        solid(
            "M-18 39L-16 28L2 25L4 30L17 27L19 39Z", BARK, line("M-8 28l4 9M6 31l4 6", "#ff8030")
        ),
        mirrored(
            rod("M33 -30L27 40M21 -30L18 40", IRON, 2.8), rod("M21 -16Q12 -28 0 -28", IRON, 2)
        ),
        solid(
            symmetric("M0 -58L8 -57Q16 -42 40 -34L39 -28L0 -28"),
            IRON,
            *(circle(x, -39, 2, "#ffd870") for x in (-14, -5, 5, 14)),
            depth=2,
        ),
        solid(symmetric("M0 39L30 39L35 51L0 52"), IRON, line("M-30 40H30", "#ffc060", 2), depth=2),
    )
    return [
        at.clouded_sky(rng, at.TEAL, 120),
        stars(rng, (0, 0, 240, 90), 30),
        at.loch(rng, at.TEAL, 124),
        glow(120, 102, 120, "#ff9c30", 0.85),
        at.flat_rock(rng, 120, 150, 0.85, Tones("#ffc070", "#5c4838", "#141420")),
        held(placed(120, 98, lantern), grip=(120, 18)),
        grass(rng, (0, 178, 50, 188), 18, 60, "#06101c"),
        grass(rng, (190, 178, 240, 188), 18, 60, "#06101c"),
        motes(rng, (50, 30, 200, 140), 12, "#ffc060"),
    ]


drawings = STILL_LIFE.series(
    "highlands", _shepherds_crook, _whetstone, _ferry_pole, _sextons_spade, _bee_skep, _peat_lantern
)
