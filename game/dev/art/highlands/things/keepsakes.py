"""Household goods and charms."""

from game.core.rng import Rng
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, fade, glow, halo, inside, lamp, line, soft
from game.dev.art.kit.palette import BARK, BRASS, COPPER, IRON, IVORY, LEATHER, SCARLET, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.rigging import in_battle
from game.dev.art.kit.scenery import backdrops as at
from game.dev.art.kit.scenery.plants import spikes
from game.dev.art.kit.scenery.sky import cloud, lightning, motes, rain, stars, sun
from game.dev.art.kit.shading.inking import around, symmetric
from game.dev.art.kit.shading.studio import aura, glint, rivet, rod, rope, shadow, sheen, solid
from game.dev.art.kit.shapes import CARD, Point, data, oval, roughened, sparkle, through
from game.dev.art.kit.strokes import tapered
from game.dev.art.kit.svg import circle, group, mirrored, path, placed


def _charm_skull() -> str:
    outline = symmetric("M0 -20C16 -20 21 -8 18 2L20 8L11 14L9 26L0 27")
    socket = path("M3 4Q4 -4 15 -4Q17 8 8 9Z", INK) + lamp(9, 3, 1.3, "#70ffc0")
    return group(
        solid(outline, IVORY, line("M2 -20l-3 6l4 4l-2 4", IVORY.dark, 0.7), depth=3),
        mirrored(socket, line("M4.4 21v6", IVORY.dark, 0.9)),
        path("M0 10l3 7h-6Z", INK),
        line("M0 21v6", IVORY.dark, 0.9),
    )


def _bone_charm(rng: Rng) -> list[str]:
    fang = solid("M-4.6 0H4.6Q8 18 -3 32Q-1 16 -4.6 0Z", IVORY, depth=1.8) + rod(
        "M-4 2H4", SCARLET, 3
    )
    side = group(
        rope("M40 20C66 66 52 112 0 114", LEATHER, 2.6),
        placed(49, 44, fang, turn=-70, scale=0.7),
        placed(53, 60, fang, turn=-58, scale=0.85),
        placed(27, 109, fang, turn=-20, scale=1.15),
        rivet(52, 70, 3.6, SCARLET),
        placed(46, 92, _charm_skull(), turn=-24, scale=0.72),
    )
    return [
        at.clouded_sky(rng, at.VIOLET),
        stars(rng, (0, 0, 240, 110), 30),
        at.pinewood(rng, at.VIOLET),
        glow(120, 100, 100, "#40d0a0", 0.55),
        solid(tapered([(70, 20), (44, 34), (30, 62)], 3), BARK, depth=1),
        solid(tapered([(250, 30), (180, 12), (110, 28), (10, 6)], 9, 3), BARK, depth=3),
        held(
            in_battle(rope("M80 20L120 -14L160 20", LEATHER, 2.6)),
            placed(120, 0, mirrored(side, rope("M38 12l3 16M43 12l2 15", LEATHER, 2.6))),
            placed(120, 118, _charm_skull(), scale=1.35),
            grip=(120, -14),
        ),
        motes(rng, (20, 50, 220, 170), 12, "#70ffc0"),
    ]


def _kettle(rng: Rng) -> list[str]:
    steam = (
        tapered([(188, 74), (176, 54), (208, 38), (182, 16), (198, -6)], 2, 11),
        tapered([(186, 72), (168, 50), (178, 30), (160, 8)], 1, 5),
    )
    body = symmetric("M0 -32C34 -32 52 -10 52 14Q52 36 38 44L0 46")
    kettle = group(
        rod("M-36 -20C-52 -90 52 -90 36 -20", IRON, 4),
        rod("M-14 -70Q0 -75 14 -70", WOOD, 9),
        solid("M44 4C62 2 54 -28 72 -34L82 -30C66 -20 78 22 44 30Z", COPPER, depth=3),
        solid(
            body,
            COPPER,
            glow(-20, -6, 22, "#ffffff", 0.7),
            line("M-52 16Q0 32 52 16", COPPER.dark, 1.2),
            *(rivet(x, 28 - x * x / 330, 1.5, BRASS) for x in range(-45, 46, 10)),
            fill=sheen(COPPER),
        ),
        solid("M-25 -28Q0 -52 25 -28Q0 -20 -25 -28Z", COPPER, fill=sheen(COPPER), depth=1.4),
        rivet(0, -44, 5, BRASS),
        mirrored(rivet(36, -18, 3.6, BRASS)),
    )
    blooms = "#d878d0", "#f8b0e0", "#a858b8"
    return [
        at.rough_wall(rng, "#141c28", "#5890a0"),
        at.table(rng, 138, "#ffc080"),
        shadow(112, 154, 84),
        group(*(path(wisp, fade("#ffffff20", "#ffffffe0")) for wisp in steam), filter=soft(1.2)),
        placed(110, 108, kettle),
        line("M92 168L132 174M136 170L104 176", "#6c8850", 1.4),
        placed(102, 168, spikes(rng, (-2, -2, 2, 2), 7, 62, "#6c8850", blooms), turn=-80),
        placed(128, 170, spikes(rng, (-2, -2, 2, 2), 8, 66, "#6c8850", blooms), turn=70),
    ]


def _drovers_purse(rng: Rng) -> list[str]:
    face = line(oval(0, 0, 8, 8), BRASS.dark, 0.6) + path(sparkle(0, 0, 6, 0.35), BRASS.dark)
    coin = solid(oval(0, 0, 11, 11), BRASS, face, fill=fade(BRASS.light, BRASS.mid), depth=1)
    flat = solid("M-12 0v3a12 4.6 0 0 0 24 0v-3Z", BRASS, depth=1)
    flat += path(oval(0, 0, 12, 4.6), "#ffe490", stroke=BRASS.dark, stroke_width=0.6)
    folds = "M-10 -26Q-28 -12 -34 10M-3 -26Q-10 -14 -10 -4M10 -26Q28 -12 32 6"
    brand = around(4, line("M0 0C-14 -8 -6 -16 0 -20C6 -16 14 -8 0 0", BRASS.mid, 1.8))
    purse = group(
        solid("M-28 -52Q-14 -66 -2 -60Q14 -68 28 -52L0 -40Z", BARK, depth=2),
        solid(
            "M-14 -30Q-22 -44 -32 -52Q-20 -58 -12 -50Q0 -56 10 -50Q22 -58 32 -52Q20 -42 14 -30Z",
            LEATHER,
            line("M-12 -50l6 20M10 -50l-4 20", LEATHER.dark, 1.2),
            depth=2.4,
        ),
        solid(
            symmetric("M0 -30L14 -30C34 -18 54 8 52 32Q50 54 0 54"),
            LEATHER,
            glow(-22, 6, 34, LEATHER.light, 0.6),
            line(folds, LEATHER.dark, 1.8, 0.7),
            placed(-4, 18, brand),
            path("M-52 34Q0 60 52 34", stroke=IVORY.mid, stroke_dasharray="3 2.4"),
            depth=7,
        ),
        rope("M-16 -31Q0 -25 16 -31M12 -28Q40 -34 46 -10M12 -28Q24 -16 22 -2", SCARLET, 3.4),
        rivet(46, -8, 4, IVORY),
        rivet(22, 0, 4, IVORY),
    )
    piles = (70, 158), (96, 166), *((180, 152 - step * 4.4) for step in range(5)), (196, 164)
    return [
        at.clouded_sky(rng, at.STORM._replace(sky=("#163838", "#2c6858", "#8cb070", "#f4e098"))),
        sun(196, 100, 8, "#fff0b0"),
        at.hills(rng, at.STORM, 104),
        at.table(rng, 136, "#ffd070"),
        shadow(118, 150, 80),
        placed(114, 96, purse),
        *(placed(x + rng.uniform(-1.5, 1.5), y, flat) for x, y in piles),
        placed(152, 150, coin, scale=1.25, turn=14),
        glint(144, 141, 9),
    ]


def _storm_jar(rng: Rng) -> list[str]:
    glass = symmetric("M0 -52L24 -52L24 -42C44 -34 48 -20 48 0L46 48Q44 62 0 62")
    forks: tuple[list[Point], ...] = (
        [(0, 8), (-22, 18), (-40, 44)],
        [(6, 4), (26, 20), (42, 26)],
    )
    bolts = "".join(through(roughened(rng, fork, 0.3, 2)) for fork in forks)
    bolt = "M4 -18L-14 16L-2 14L-10 56L18 4L5 7L16 -18Z"
    jar = group(
        path(glass, halo("#3c8ce0", "#28449c", "#1c2058")),
        inside(
            glass,
            glow(0, 18, 56, "#80e8ff", 0.9),
            aura(bolts + bolt, "#b0f4ff", 6),
            line(bolts, "#ffffff", 1.1),
            path(bolt, "#fffce0"),
            cloud(rng, 0, -14, 104, "#9ca4d8", "#34346c"),
            line(oval(0, 56, 40, 7), "#b0f4ff", 1, 0.6),
        ),
        line(glass, "#c8f4ff", 2),
        line("M-28 -32Q-41 -24 -40 2M-40 12V36", "#ffffff", 3.4, 0.7),
        solid("M-22 -72Q0 -77 22 -72L19 -52H-19Z", WOOD, line("M-10 -68v4M8 -65v5", WOOD.dark)),
        rod("M-25 -52H25", Tones("#ffffff", "#98d4e8", "#3c6c9c"), 5),
        rope("M-24 -44Q0 -40 24 -44Q40 -46 52 -30", IVORY, 2.6),
        rivet(53, -25, 7, SCARLET),
    )
    return [
        at.clouded_sky(rng, at.STORM),
        lightning(rng, (216, -4), (204, 116), "#c8f0d0"),
        at.hills(rng, at.STORM),
        rain(rng, CARD, 90, "#d0f0e0"),
        glow(120, 104, 110, "#50b8ff", 0.7),
        at.flat_rock(rng, 120, 154, 1.05, Tones("#a0e4ff", "#38546c", "#101a28")),
        held(placed(120, 92, jar), grip=(120, 42)),
    ]


def _grey_shawl(rng: Rng) -> list[str]:
    wool = Tones("#f4f0f4", "#a4a4b8", "#484864")
    hem = [(55 + step * 4.6, 99 + step * 4.1) for step in range(15)]
    hem += [(124 + step * 5.6, 154 - step * 4.3) for step in range(16)]
    fringe = "".join(
        data("M", x, y - 4, "q0 9", (x - 110) / 10 + rng.uniform(-2, 2), 16) for x, y in hem
    )
    knit = "".join(data("M40", y, "l82 60l100 -66") for y in range(20, 76, 7))
    border = "M56 84L122 141L206 78"
    shawl = solid(
        "M102 34Q122 26 140 34C150 46 166 44 176 60Q188 82 210 88C186 114 152 124 122 156"
        "C100 132 74 120 54 96Q62 76 68 60C76 44 94 46 102 34Z",
        wool,
        path(knit, stroke=wool.light, stroke_width=2, stroke_dasharray="1.4 2.4", opacity=0.5),
        line(border, "#5c4c7c", 7),
        path(border, stroke=wool.light, stroke_width=2.6, stroke_dasharray="2.6 3"),
        *(
            path(tapered([(120, 76), bend, end], 0.5, 4), wool.dark, opacity=0.4)
            for bend, end in (
                ((92, 74), (64, 104)),
                ((102, 96), (96, 134)),
                ((138, 100), (146, 138)),
                ((160, 76), (186, 112)),
            )
        ),
    )
    collar = "M102 32Q122 22 140 32L154 46Q146 68 120 80Q96 68 88 46Z"
    return [
        at.clouded_sky(rng, at.ROSE._replace(sky=("#221838", "#4c2c5c", "#a85468", "#f0a880"))),
        at.hills(rng, at.ROSE, 122),
        glow(124, 84, 110, "#ffd0c0", 0.5),
        at.turf(rng, at.ROSE, 170),
        at.heather_clumps(rng),
        held(
            line(fringe, "#d0ccdc", 1.5),
            shawl,
            solid(collar, wool, line("M96 44Q102 64 120 74Q140 62 146 44", wool.dark, 1), depth=3),
            path("M106 35Q122 28 136 35Q134 54 120 66Q108 54 106 35Z", fade("#242038", wool.dark)),
            rod(oval(120, 77, 9, 9), BRASS, 3.4),
            rod("M107 88L134 66", BRASS, 1.8),
            circle(120, 77, 3.6, "#50e0d0", stroke=BRASS.dark),
            grip=(120, 38),
        ),
        glint(113, 70, 6),
    ]


drawings = STILL_LIFE.series(
    "highlands", _bone_charm, _kettle, _drovers_purse, _storm_jar, _grey_shawl
)
