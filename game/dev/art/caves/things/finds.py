"""What is picked up below the workings, and what shows the way there."""

from game.core.rng import Rng
from game.dev.art.caves.things.props import RIBBON
from game.dev.art.kit.cave import hollows
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, halo, line
from game.dev.art.kit.palette import BRASS, IVORY, SCARLET, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import note
from game.dev.art.kit.scenery.backdrops import table
from game.dev.art.kit.scenery.plants import grass
from game.dev.art.kit.scenery.sky import motes, rays
from game.dev.art.kit.shading.inking import around, star, symmetric
from game.dev.art.kit.shading.studio import glint, rivet, rope, shadow, solid
from game.dev.art.kit.shapes import data, oval, polar
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, ellipse, group, mirrored, path, placed

_SALT = Tones("#ffffff", "#f0e4cc", "#7c7c98")
_WATER = Tones("#ffffff", "#78e0f8", "#1c68b0")


def _falling_drop(x: float, y: float, scale: float) -> str:
    bead = solid("M0 -12C3 -4 8 0 7 4C5 12 -5 12 -7 4C-8 0 -3 -4 0 -12Z", _WATER, depth=2)
    shine = line("M-3 1q-1 3 1 5", "#ffffff", 1.4)
    return placed(x, y, glow(0, 2, 24, "#a0f4ff", 0.8), bead, shine, scale=scale)


def _rings(x: float, y: float, *radii: float) -> str:
    return group(*(line(oval(x, y, r, r * 0.2), "#e0ffff", 1.2, 1 - r / 90) for r in radii))


def _dowsing_rod(rng: Rng) -> list[str]:
    fork = (
        "M-62 -62Q-48 -68 -34 -52Q-14 -28 0 -14Q14 -30 30 -52Q44 -70 62 -64L61 -54Q48 -58 39 -45"
        "Q22 -22 6 -2Q3 22 4 48Q0 54 -3 48Q-6 20 -6 -2Q-22 -20 -41 -44Q-50 -56 -60 -52Z"
    )
    bark = "M-34 -44l5 -3M-24 -32l5 -3M-14 -20l5 -3M28 -42l5 3M16 -26l5 3M-4 10h5M-3 26h5"
    leaf = solid("M0 0C-14 -6 -10 -22 0 -28C10 -22 14 -6 0 0Z", RIBBON, depth=2)
    leaf += line("M0 0V-22M0 -7l-5 -5M0 -7l5 -5M0 -14l-4 -4M0 -14l4 -4", RIBBON.dark, 0.6)
    hazel = group(
        placed(24, -28, leaf, turn=104),
        placed(22, -30, leaf, turn=-14, scale=0.7),
        solid(fork, WOOD, line(bark, WOOD.dark, 0.9), depth=2),
        line(oval(0, -5, 1.6, 3), WOOD.dark, 0.8),
        line("M-16 26q-4 10 0 20M-23 22q-6 14 0 28", "#e0ffff", 1.2, 0.7),
    )
    return [
        hollows.tunnel(rng, Tones("#a0e4ff", "#2458a8", "#060a28"), 140, 112, 38),
        hollows.glow_worms(rng, (6, 4, 234, 56), 16),
        hollows.pool(rng, Tones("#c0f4ff", "#2470b8", "#060a28"), 140, 146),
        _rings(146, 158, 10, 26, 44, 66),
        held(placed(124, 84, hazel, turn=-24, scale=0.86), grip=(70, 54), heading=44),
        _falling_drop(146, 140, 0.9),
    ]


def _dripstone(rng: Rng) -> list[str]:
    # A ring for each of the nine Cantors.
    swell = [(-66 + ring * 17.6, 23 - ring * 2.4) for ring in range(10)]
    down = "".join(data("Q", w + 5, y - 7, w, y) for y, w in swell[1:])
    half = "M0 -66L22 -66" + down.replace("Q ", "Q") + "L0 102"
    bands = "".join(data("M", -w - 2, y, "q", w, 9, 2 * w + 4, 0) for y, w in swell[1:])
    spike = group(
        solid(
            symmetric(half),
            _SALT,
            line(bands, "#d09c60", 4, 0.55),
            line(bands, "#6c5060", 0.8),
            line("M-13 -54L-2 70", "#ffffff", 2.6, 0.85),
            depth=5,
        ),
        solid("M-22 -66L-15 -76L-7 -71L2 -81L9 -72L18 -76L22 -66Q0 -54 -22 -66Z", _SALT, depth=1),
        line(oval(0, -67, 12, 3.4) + oval(0, -67, 5, 1.4), "#c08c58", 0.8),
    )
    return [
        hollows.cavern(rng, hollows.BRINE, 124, 92),
        hollows.pool(rng, hollows.BRINE, 158, 60),
        _rings(50, 168, 8, 20, 36),
        solid("M168 -6H232Q222 8 218 26L208 20L202 28L194 16L184 18Q180 4 168 -6Z", _SALT),
        held(placed(128, 82, spike, turn=52), grip=(172, 48), heading=142),
        *(hollows.stone(rng, x, y, 3, _SALT) for x, y in ((208, 42), (166, 20), (204, 60))),
        _falling_drop(49, 157, 0.55),
        glint(108, 82, 8, "#c8fcf4"),
    ]


def _blindfold(rng: Rng) -> list[str]:
    cloth = Tones("#ffffff", "#e4d8c8", "#786488")
    eye = line("M12 6Q28 22 46 4M17 11l-4 6M25 14l-2 7M34 13l2 7M42 9l4 6", "#502878", 2.2)
    hem = path("M-66 -15Q0 0 66 -15M-64 21Q0 40 64 21", stroke="#a078b8", stroke_dasharray="3 2")
    band = group(
        solid("M-68 -20C-60 -46 60 -46 68 -20V8C40 -18 -40 -18 -68 8Z", cloth, fill="#8c78a0"),
        solid(
            "M52 -34C74 -60 84 -38 104 -58L100 -42L108 -34C88 -20 74 -40 56 -26Z", cloth, depth=3
        ),
        solid("M56 -32C90 -28 72 8 100 24L86 26L84 38C58 16 76 -14 52 -24Z", cloth, depth=3),
        solid("M44 -38Q54 -44 62 -34Q62 -22 50 -22Q42 -28 44 -38Z", cloth, depth=2),
        solid(
            "M-68 -20Q0 -4 68 -20Q72 2 66 24Q34 42 10 34Q0 24 -10 34Q-34 42 -66 24Q-72 2 -68 -20Z",
            cloth,
            line(
                "M-68 -4q8 4 16 4M-66 12l12 3M68 -4q-8 4 -16 4M0 -4q-2 12 0 26",
                cloth.dark,
                0.8,
                0.6,
            ),
            hem,
            mirrored(eye),
            depth=5,
        ),
    )
    echoes = (
        circle(112, 94, r, "none", stroke="#d8a8ff", stroke_width=1.6, opacity=1.05 - r / 150)
        for r in range(58, 150, 15)
    )
    return [
        hollows.hewn(rng, Tones("#9c60d0", "#301c58", "#060410"), 112, 92, 130),
        *echoes,
        held(placed(108, 96, band, turn=-7), grip=(114, 102)),
        note(34, 48, "#d8a8ff", 0.9, -14),
        note(160, 160, "#d8a8ff", 0.9, 10),
        _falling_drop(48, 148, 0.5),
    ]


def _miners_dial(rng: Rng) -> list[str]:
    paper = Tones("#fffcec", "#e8d4a0", "#94744c")
    survey = group(
        line("M20 150l20 -14l-8 -20l22 -12M40 136l22 12l30 -2M170 100l26 -8l10 14", "#80583c", 1.4),
        line("M160 150q3 -7 5 0t5 -1t5 0t5 -1m5 0q3 -7 5 0t5 -1t5 0t5 -1", "#503028", 0.9),
        line("M158 156l50 -3M161 160l46 -3", SCARLET.mid, 1.3),
    )
    card = group(
        circle(0, 0, 50, halo("#ffffff", "#f8f0d8", "#c8b488"), stroke=BRASS.dark),
        circle(0, 0, 45, "none", stroke=INK, stroke_width=5, stroke_dasharray=".7 4.01"),
        circle(0, 0, 39, "none", stroke="#2c8068"),
        placed(0, 0, path(star(4, 28, 7), "#78b098"), turn=45),
        around(4, path("M0 -38L7 -7L0 0Z", "#184c48"), path("M0 -38L-7 -7L0 0Z", "#58a890")),
        placed(0, 0, path("M0 -46L6 0H-6Z", SCARLET.mid), path("M0 44L6 0H-6Z", INK), turn=36),
    )
    vane = solid("M-7 0V-54Q0 -64 7 -54V0Z", BRASS, line("M0 -10V-50", INK, 2.4), depth=2)
    dial = group(
        solid("M-58 0V16C-54 62 54 62 58 16V0Z", BRASS, fill=across(*BRASS), depth=3),
        solid("M-78 -4H78V7H-78Z", BRASS, depth=2),
        solid(oval(0, 0, 58, 40), BRASS, depth=2),
        group(card, transform="scale(1 .67)"),
        rivet(0, 0, 3.6, BRASS),
        path("M-42 -10Q-28 -30 4 -30Q-24 -20 -34 2Z", "#ffffff", opacity=0.6),
        placed(-71, 0, vane),
        placed(71, 0, vane),
    )
    return [
        hollows.seams(rng, hollows.VERDIGRIS, 10, 120, 50),
        table(rng, 84, "#ffd890"),
        solid("M34 92L208 86L232 168L120 172L112 166L106 173L6 176Z", paper, survey, depth=2),
        shadow(120, 142, 78),
        placed(114, 94, dial, turn=-6),
        note(150, 40, "#ffe090", 0.9),
        note(208, 34, "#ffe090", 1.1, 10),
        glint(70, 74, 7),
    ]


def _grave_mask(rng: Rng) -> list[str]:
    gold = Tones("#fff8c8", "#f0b840", "#94541c")
    side = group(
        line("M4 -10Q16 -24 35 -13", gold.dark, 2.2),
        line("M4 -12Q16 -26 35 -15", gold.light, 1),
        path("M9 -3Q20 -14 33 -4Q21 7 9 -3Z", fade(gold.light, gold.mid)),
        line("M9 -3Q21 7 33 -4", "#54280c", 1.8),
        line("M14 1l-1 3M20 2v4M26 1l1 3", "#54280c", 0.8),
        glow(23, 18, 15, gold.light, 0.8),
        circle(38, 14, 1.6, INK),
    )
    dots = "".join(oval(*polar(0, 0, 53, turn), 1.6, 1.6) for turn in range(222, 322, 12))
    mask = solid(
        symmetric("M0 -62C30 -62 45 -42 44 -10C46 26 24 60 0 62"),
        gold,
        glow(-10, -30, 34, gold.light),
        line("M-46 -26Q0 -62 46 -26", gold.dark, 1.2),
        path(dots, "#2c9c84", stroke=gold.dark, stroke_width=0.6),
        mirrored(side),
        path("M3 -10L9 19L0 24Z", gold.dark, opacity=0.5),
        line("M-8 18Q-9 23 -4 22Q0 26 4 22Q9 23 8 18", gold.dark, 1.3),
        line("M-1 -8L-2 17", gold.light, 2),
        path(symmetric("M0 34Q6 30 14 38Q7 45 0 45"), "#d08c2c"),
        line("M-14 38Q-6 36 0 38Q6 36 14 38", "#54280c", 1.6),
        line("M-5 42H4", gold.light, 1.2),
        line("M22 7q3 12 0 24", "#3ca88c", 2.2, 0.8),
        line("M30 -54l-5 10l4 6", gold.dark, 0.8),
        depth=6,
    )
    linen = Tones("#e8e4c8", "#98a08c", "#303c40")
    shroud = "M118 14C160 14 182 50 180 100Q180 140 216 186H24Q60 140 60 100C58 50 80 14 118 14Z"
    folds = (
        "M68 90Q70 150 50 184M172 90Q170 150 192 184M76 146Q120 190 166 144M72 164Q120 200 170 162"
    )
    return [
        hollows.hewn(rng, Tones("#88b8a8", "#203840", "#04080e")),
        rays(rng, 120, 90, 150, "#ffe090", 0.35),
        solid(shroud, linen, line(folds, linen.dark, 1.2, 0.7), depth=7),
        path(oval(120, 96, 50, 66), "#141820"),
        shadow(122, 160, 44),
        held(placed(120, 96, mask, turn=-5), grip=(120, 88)),
        glint(88, 54, 10),
        motes(rng, (56, 30, 184, 150), 8, "#ffe090", 0.8),
    ]


def _handprint(x: float, y: float, turn: float) -> str:
    fingers = "M-5 -4L-9 -15M-2 -5L-3 -19M2 -5L3 -19M5 -3L8 -15M5 3L13 -3"
    palm = line(fingers, "#8c1c1c", 3.2) + ellipse(0, 1, 7, 8, "#8c1c1c")
    return placed(x, y, group(palm, opacity=0.7), turn=turn)


def _flint_sickle(rng: Rng) -> list[str]:
    flint = Tones("#f0f8ff", "#8498b4", "#2c3450")
    tooth = solid(
        "M-10 0L-9 -12L-5 -18L-1 -15L4 -19L9 -13L10 0Z",
        flint,
        path("M-9 -12L-2 -7L4 -19L-5 -18Z", flint.light, opacity=0.6),
        line("M-9 -14L-5 -18L-1 -15L4 -19L9 -14", "#68d048", 4),
        depth=1.6,
    )
    teeth = (
        placed(*polar(0, 0, 52, turn), tooth, turn=turn - 90, scale=1.1 - (turn - 170) / 420)
        for turn in (170, 194, 217, 239, 260, 280, 299)
    )
    haft = "M-46 84Q-38 56 -52 30C-84 -30 -26 -88 54 -40C-14 -66 -62 -24 -38 24Q-20 54 -28 88Z"
    sickle = group(
        *teeth,
        solid(
            haft, IVORY, line("M-57 8Q-64 -40 -14 -56M-38 56q2 12 -1 26", IVORY.dark, 0.7), depth=3
        ),
        rope("M-51 34L-35 26M-48 39L-32 31M-46 44L-30 36M-44 49L-28 42", WOOD, 3.6),
    )
    return [
        hollows.hewn(rng, hollows.OCHRE, 130, 80, 230),
        _handprint(34, 58, -16),
        _handprint(206, 96, 18),
        _handprint(158, 104, -4),
        _handprint(28, 112, -26),
        hollows.rubble_floor(rng, hollows.OCHRE, 150),
        shadow(92, 164, 46),
        held(placed(138, 82, sickle, turn=14), grip=(92, 135)),
        grass(rng, (150, 160, 214, 170), 26, 26, "#3c8c3c"),
        grass(rng, (146, 166, 210, 174), 20, 20, "#8cd858"),
        path(
            taper("136 46 1, 143 60 1.4, 139 78 .2") + taper("122 52 1, 126 62 1.2, 132 70 .2"),
            "#8cd858",
        ),
        glint(110, 62, 7),
    ]


drawings = STILL_LIFE.series(
    "caves", _dowsing_rod, _dripstone, _blindfold, _miners_dial, _grave_mask, _flint_sickle
)
