"""Things that make or hold music."""

from game.core.rng import Rng
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, halo, lamp, line, mix
from game.dev.art.kit.palette import BARK, BRASS, IRON, IVORY, LEATHER, SCARLET, STEEL, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import note
from game.dev.art.kit.rigging import on_card
from game.dev.art.kit.scenery import backdrops as at
from game.dev.art.kit.scenery.sky import crescent, motes, rays, stars, sun
from game.dev.art.kit.shading.inking import around, symmetric
from game.dev.art.kit.shading.studio import aura, glint, rivet, rod, rope, shadow, sheen, solid
from game.dev.art.kit.shapes import arch, data, oval, polar
from game.dev.art.kit.svg import circle, group, mirrored, path, placed


def _ringing(colour: str, *radii: float) -> str:
    """Waves of sound, to the left and right of the origin."""
    arcs = (
        line(
            data("M", *polar(0, 0, r, -30), "A", r, r, "0 0 1", *polar(0, 0, r, 30)),
            colour,
            2.6 - index * 0.6,
            0.9 - index * 0.2,
        )
        for index, r in enumerate(radii)
    )
    return mirrored(*arcs)


def _robin() -> str:
    return group(
        line("M-2 -8L-3 1M4 -8L4 0", BARK.dark, 1.3),
        solid(
            "M-34 -28L-16 -24Q-6 -28 -1 -36C4 -46 18 -42 17 -31C22 -14 10 -5 0 -6Q-12 -7 -18 -17Z",
            Tones("#d8b488", "#8c6444", "#40281e"),
            path(oval(5, -9, 14, 8), IVORY.light),
            path("M20 -40Q4 -38 4 -26Q2 -14 20 -13Z", "#f8702c"),
            path("M0 -27Q2 -12 -22 -18Z", BARK.mid),
            depth=1.5,
        ),
        path("M16 -37l8 -4l-6 6l7 1l-8 2Z", INK),
        circle(11, -35, 1.6, INK),
    )


def _tin_whistle(rng: Rng) -> list[str]:
    holes = (circle(x, -1, 4, INK, stroke="#ffffff", stroke_width=0.7) for x in range(-18, 72, 16))
    tin = fade(STEEL.mid, "#ffffff", STEEL.mid, STEEL.dark, STEEL.mid)
    whistle = group(
        solid("M-50 -10L88 -8V8L-50 10Z", STEEL, *holes, fill=tin, depth=1),
        solid("M-92 -8Q-80 -12 -46 -12V12H-66Q-76 0 -92 -1Z", SCARLET, depth=3),
        path("M-66 -8h11v7h-11Z", INK),
        solid("M-47 -12h6v24h-6ZM83 -10h6v20h-6Z", BRASS, depth=1.4),
    )
    return [
        at.clouded_sky(rng, at.NOON._replace(sky=("#1c5868", "#3c9490", "#b8d8a0", "#ffe8a8"))),
        sun(176, 120, 10, "#fff0b0"),
        at.hills(rng, at.NOON, 124),
        at.flat_rock(rng, 70, 152, 0.9),
        at.turf(rng, at.NOON, 174),
        at.heather_clumps(rng),
        placed(122, 102, whistle, turn=-29),
        placed(112, 96, _robin(), turn=-16, scale=1.2),
        note(148, 36, "#fff0a0", 1.2, 10),
        note(174, 26, "#fff0a0", 0.9, -10),
        glint(182, 62, 7),
    ]


def _war_drum(rng: Rng) -> list[str]:
    spiral = line("M0 0C10 -4 14 -18 24 -20C40 -20 38 4 26 2C18 0 22 -10 27 -8", "#28487c", 3.6)
    lacing = "M-58 8L-48 66L-36 22L-20 76L-2 26L16 76L34 22L46 68L58 8"
    studs = (polar(0, 0, 59, turn) for turn in range(18, 180, 24))
    beater = rod("M0 0L62 0", WOOD, 4.6) + solid(oval(0, 0, 11, 8.5), IVORY, depth=3)
    drum = group(
        solid("M-58 0H58Q62 34 54 62C40 88 -40 88 -54 62Q-62 34 -58 0Z", SCARLET, depth=9),
        rope(lacing, IVORY, 2.4),
        rod("M-54 62C-40 86 40 86 54 62", BARK, 7),
        solid(oval(0, 0, 58, 26), IVORY, fill=halo("#fff8e0", "#f4e0b0", "#c89c68"), depth=2),
        group(around(3, spiral), transform="scale(1.1 .48)"),
        rod(oval(0, 1, 59, 26), WOOD, 5),
        *(rivet(x, 1 + y * 26 / 59, 1.8, BRASS) for x, y in studs),
    )
    return [
        at.clouded_sky(rng, at.BLOOD._replace(sky=("#38142c", "#a83430", "#f88c3c", "#ffd078"))),
        rays(rng, 120, 84, 170, "#ffd890", 0.4),
        at.hills(rng, at.BLOOD, 122),
        line("M16 160L10 96M30 160L32 108M212 160L208 104M226 160L232 92", INK, 1.6),
        path("M32 108l16 5l-16 6ZM208 104l-16 6l17 5ZM10 84l3 13h-6ZM233 80l2 13h-6Z", INK),
        at.turf(rng, at.BLOOD, 156),
        held(
            placed(120, 82, on_card(_ringing("#ffe8b0", 74, 86, 98)), drum, turn=-6), grip=(66, 100)
        ),
        placed(146, 52, beater, turn=-34),
        placed(104, 42, beater, turn=-148, scale=0.85),
    ]


def _tuning_fork(rng: Rng) -> list[str]:
    prongs = "M-24 -72H-13V-4A13 14 0 0 0 13 -4V-72H24V-4Q23 18 5 23V62H-5V23Q-23 18 -24 -4Z"
    fork = group(
        _ringing("#a8fff4", 40, 54, 68, 82),
        placed(
            0,
            22,
            aura(prongs, "#70f0e8", 10),
            *(placed(0, 0, path(prongs, "#c0fff8", opacity=0.25), turn=t) for t in (-4, 4)),
            solid(prongs, STEEL, fill=fade("#ffffff", STEEL.mid), depth=2.4),
            solid("M-8 26H8V32H-8Z", BRASS, depth=1),
            solid(oval(0, 66, 9, 9), BRASS, depth=3),
        ),
    )
    return [
        at.rough_wall(rng, "#0c1024", "#305088"),
        path(arch(120, 160, 112, 152), fade(*at.BLUE.sky), stroke="#4c6490", stroke_width=6),
        stars(rng, (78, 40, 162, 150), 30),
        glow(120, 70, 80, "#50e0e0", 0.5),
        at.flat_rock(rng, 120, 164, 1.4),
        placed(124, 66, fork, turn=9),
        glint(152, 22, 10, "#a8fff4"),
    ]


def _hand_bell(rng: Rng) -> list[str]:
    body = symmetric("M0 -22C20 -22 26 -12 28 6C30 28 36 36 47 46L0 46")
    bands = "M-30 2Q0 -6 30 2M-36 30Q0 18 36 30M-40 35Q0 23 40 35"
    handle = symmetric("M0 -78C14 -78 13 -62 7 -50Q3 -38 9 -28L0 -28")
    bell = group(
        on_card(_ringing("#fff0c8", 58, 72, 86)),
        solid(handle, LEATHER, depth=3),
        solid(
            body,
            BRASS,
            line(bands, BRASS.dark, 1.2),
            *(rivet(x, 12 + abs(x) / 7, 1.8, BRASS) for x in range(-24, 25, 8)),
            fill=sheen(BRASS),
            depth=2,
        ),
        path(oval(0, 46, 46, 12), fade("#2a120c", BRASS.dark)),
        rod("M2 37L14 54", IRON, 3.4),
        rod(oval(0, 46, 46, 12), BRASS, 3),
        solid(oval(16, 56, 8, 8), BRASS, depth=3),
        rod("M-10 -25H10", BRASS, 6),
        solid("M6 -34C26 -50 34 -30 58 -46L54 -35L62 -28C38 -18 26 -38 6 -30Z", SCARLET, depth=2),
    )
    return [
        at.clouded_sky(rng, at.VIOLET),
        stars(rng, (0, 0, 240, 110), 40),
        glow(120, 96, 110, "#f0a080", 0.6),
        at.hills(rng, at.VIOLET, 128),
        path("M196 166V112l8 -18l8 18v26l22 8v20Z", at.VIOLET.shadow),
        lamp(204, 118, 1.6, "#ffc060"),
        at.turf(rng, at.VIOLET, 166),
        held(placed(118, 92, bell, turn=-22, scale=1.06), grip=(96, 38), heading=68),
        glint(102, 98, 10),
    ]


def _psalter(rng: Rng) -> list[str]:
    page = "M0 -30C16 -48 44 -46 66 -42L78 30C50 24 20 24 0 40Z"
    half = group(
        solid("M0 -24L73 -38L88 42L10 47Q6 52 0 52Z", SCARLET, depth=2),
        solid("M76 42l12 -.6l-2 -12Z", BRASS, depth=1),
        path("M0 40L66 -40L70 -37L82 37Q36 34 0 46Z", "#d8b070"),
        line("M2 43Q30 29 80 33L68 -38", WOOD.mid, 0.6),
        path(page, across("#d8a458", "#fff4cc", "#fffef4", "#fffbe4", "#fbe4a8")),
        line("M10 -26C22 -38 42 -38 60 -35L69 22C48 18 26 19 10 28Z", BRASS.mid, 0.9),
    )
    return [
        at.rough_wall(rng, "#1a1030", "#7c4c94"),
        rays(rng, 120, 110, 170, "#ffe8a8", 0.55),
        glow(120, 84, 120, "#ffd070", 0.9),
        solid("M104 140H136L130 160L146 184H94L110 160Z", BARK),
        solid("M34 134H206L202 148H38Z", BARK),
        held(
            placed(120, 92, mirrored(half), line("M0 -30V40", WOOD.mid, 1)),
            solid(
                "M118 128q-4 18 2 38l4 -6l6 4q-8 -20 -5 -36Z",
                Tones("#9ce8e0", "#289498", "#124450"),
            ),
            grip=(120, 136),
        ),
        glow(120, 76, 60, "#ffffff", 0.55),
        motes(rng, (50, 10, 190, 70), 20, "#ffe090", 1.3),
        glint(150, 36, 8),
    ]


def _goose_quill(rng: Rng) -> list[str]:
    vane = "M0 -30C-12 -36 -20 -52 -19 -66l9 6l-10 -14C-20 -100 -4 -128 20 -142C22 -128 24 -116 22"
    vane += " -102l-8 8l8 -2C22 -80 20 -70 17 -60l-8 4l7 1Q12 -38 0 -30Z"
    barbs = "".join(
        data("M", (y + 40) ** 2 / 700 - 22, y - 18, "l22 18l22 -14") for y in range(-126, -34, 6)
    )
    white = Tones("#ffffff", "#f0eee8", "#8c94b0")
    quill = group(
        solid(
            vane, white, line(barbs, white.dark, 0.5, 0.7), glow(18, -138, 38, "#60688c"), depth=3
        ),
        rod("M0 8C-2 -50 0 -96 15 -132", IVORY, 1.8),
        rod("M0 8V-28", IVORY, 3.6),
    )
    glass = Tones("#a8d8ff", "#24408c", "#0c1030")
    well = group(
        solid(
            symmetric("M0 -16L11 -16L11 -8C32 -4 32 18 24 24L0 25"),
            glass,
            line("M-19 4q-5 6 -2 13", "#ffffff", 2.4, 0.8),
        ),
        solid("M-14 -19H14V-12H-14Z", BRASS, fill=sheen(BRASS), depth=1),
    )
    return [
        at.rough_wall(rng, "#0c1820", "#2c6c68"),
        path(arch(44, 112, 40, 62), fade(*at.BLUE.sky), stroke=INK, stroke_width=3),
        crescent(46, 80, 8, "#d4e4ff"),
        at.table(rng, 132, "#ffc070"),
        solid("M96 144L184 138L214 168L112 178Z", IVORY, depth=1.5),
        line(
            "M130 150l52 -4M132 154l54 -4M134 158l56 -4M136 162l38 -3M138 166l22 -2", glass.mid, 0.7
        ),
        solid("M196 104q6 3 13 0v36h-13Z", IVORY, depth=2),
        rod("M190 141h25", BRASS, 3.4),
        glow(202, 94, 60, "#ffb050", 0.8),
        path("M203 82C210 96 207 103 202 103S196 94 203 82Z", mix("#ffd060", "#ffffff", 0.6)),
        shadow(100, 164, 50),
        placed(100, 128, quill, turn=20, scale=0.94),
        placed(98, 140, well),
    ]


drawings = STILL_LIFE.series(
    "highlands", _tin_whistle, _war_drum, _tuning_fork, _hand_bell, _psalter, _goose_quill
)
