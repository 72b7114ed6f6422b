"""The plates of the way down, as far as the graves, and of a defeat."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.cast.minstrel import HOSE
from game.dev.art.cast.underground import with_lamp, wren_running
from game.dev.art.caves.scenes.drowned_way import CYAN, SALT
from game.dev.art.caves.scenes.hollows import BARK, glowing_leaf
from game.dev.art.caves.scenes.props import baulk, footprints, held_pick, rings, roots
from game.dev.art.caves.scenes.tombs import PATINA, PAVING, burial_niche
from game.dev.art.kit.anatomy.profiles import YOUNG, boot, face, fist, hand
from game.dev.art.kit.cave.rock import (
    BONE,
    BRINE,
    SLATE,
    UMBER,
    VERDIGRIS,
    WOOD,
    broken_wall,
    cave_floor,
    coarse,
    dimmed,
    dripstone,
    dripstones,
    gloom,
    outcrop,
    rubble,
)
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, inside, line, mix, soft
from game.dev.art.kit.plates import WIDE_STORY
from game.dev.art.kit.props.fixtures import masonry
from game.dev.art.kit.props.lights import LAMPLIGHT, candle, pit_lamp
from game.dev.art.kit.props.music import Ribbon, note
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.scenery.stage import beam
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shading.brush import form, limb, lit
from game.dev.art.kit.shapes import arch, data, roughened, sparkle
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import ellipse, flipped, group, path, placed, rect

WHOLE = 0, 0, 480, 360


def _under_the_roots(rng: Rng) -> list[str]:
    trace = "M-5 212Q60 200 120 208T250 204T384 206"
    touching = with_lamp(14, "4 -70 8, 24 -46 7, 56 -46 4.4", hand(56, -46, 0), stride=4)
    return [
        broken_wall(rng, UMBER, (120, 130), (54, 44), relief=0.35, box=WHOLE),
        cave_floor(rng, UMBER, 312, 8),
        line(trace, "#fff0c0", 11, 0.22),
        line(trace, "#fff8e0", 3),
        group(line(trace, "#fff8e0", 1, 0.7), transform="translate(0 5)"),
        outcrop(
            rng,
            [(400, -20), (366, 90), (374, 200), (356, 326), (500, 350), (500, -20)],
            SLATE,
            (200, 200),
        ),
        *(
            roots(rng, (x, -12), turn, length, half, BARK)
            for x, turn, length, half in (
                (20, 80, 230, 16),
                (90, 110, 100, 13),
                (170, 60, 80, 13),
                (440, 100, 210, 17),
                (270, 80, 150, 15),
                (340, 110, 170, 20),
            )
        ),
        ellipse(190, 336, 66, 7, INK, opacity=0.4),
        gloom(210, 190, 370, "#d0a898", "#302850", 0.9),
        lit(
            "#ffd890",
            -1.4,
            -0.6,
            placed(184, 336, held_pick(-62, -12, 12, 0.9), touching, scale=0.84),
        ),
        glow(370, 206, 40, "#fff0c0", 0.8),
        path(sparkle(370, 206, 10), "#ffffff"),
        glowing_leaf(304, 256, 40, "#80f090"),
        glowing_leaf(56, 270, -60, "#ff90b8", 0.7),
    ]


def _the_seam(rng: Rng) -> list[str]:
    bands = []
    days = (122, "#c86848"), (150, "#e0b060"), (166, "#486c98"), (200, "#9c5c98"), (218, "#d8c8a8")
    for y, voice in (*days, (246, "#388088"), (268, "#b04850"), (296, "#786050")):
        colour = mix(voice, "#685058", 0.42)
        edge = roughened(rng, [(-5, y + 14), (160, y - 4), (330, y + 6), (485, y - 22)], 0.05)
        shading = fade(mix(colour, "#ffffff", 0.15), colour, mix(colour, INK, 0.6))
        bands.append(path(coarse([*edge, (490, y + 70), (-9, y + 70)]), shading, stroke=INK))
        bands.append(note(rng.uniform(230, 440), y + 14, voice, 0.8))
    top = (-5, 146), (160, 128), (330, 138), (485, 112)
    flaws = broken_wall(
        rng, Tones("#ffffff", "#808080", "#000000"), size=(46, 34), box=(0, 100, 480, 340)
    )
    hers = [(-20, 96), (160, 70), (330, 90), (500, 50)]
    listening = with_lamp(
        -26,
        "4 -70 8, 30 -56 7, 50 -76 4.4",
        held_pick(53, -80, 24, 0.85),
        fist(53, -80, 10),
        stride=6,
    )
    return [
        rect(0, 0, 480, 200, fade("#1c7858", "#48c890", "#1c7858")),
        *bands,
        group(
            inside(coarse([*top, (490, 340), (-9, 340)]), flaws),
            style="mix-blend-mode:overlay",
            opacity=0.7,
        ),
        outcrop(
            rng,
            [(-20, 52), (160, 28), (330, 44), (500, 6), (500, -30), (-20, -30)],
            dimmed(UMBER, 0.5),
        ),
        cave_floor(rng, dimmed(UMBER, 0.25), 322, 10),
        gloom(250, 150, 420, "#c8c0c8", "#383058", 0.8),
        Ribbon(hers, (21, 21), "#b0ffd0").drawn(9, 1.5),
        ellipse(134, 342, 54, 6, INK, opacity=0.5),
        glow(130, 230, 100, INK, 0.5, 1.3),
        lit("#c8ffd8", 1.2, -1, placed(130, 342, listening, scale=0.76)),
    ]


def _black_water(rng: Rng) -> list[str]:
    lid = roughened(rng, [(226, 80), (262, 102), (316, 112), (364, 100), (400, 74)], 0.09, 2)
    lashes = (dripstone(rng, x, y, rng.uniform(16, 34), SALT, 3.4) for x, y in lid[1:-1])
    fall = "M306 110Q320 113 334 107Q332 170 344 226H298Q310 170 306 110Z"
    wreck = (((-10, 120), (96, 300), 15), ((-10, 250), (84, 150), 12), ((30, 60), (10, 300), 14))
    return [
        broken_wall(rng, BRINE, (320, 200), (50, 42), relief=0.4, box=(0, 0, 480, 230)),
        # The spring has worn the rock into a shut eye.
        path(coarse([*lid, (356, 50), (306, 42), (258, 54)]), fade("#24547000", "#78c8d4")),
        path("M204 72L246 30L310 16L374 28L420 66L366 42L308 33L252 44Z", BRINE.dark, opacity=0.7),
        path(coarse([*lid, (372, 112), (316, 126), (256, 114)]), "#08142c"),
        *lashes,
        line(coarse(lid), SALT.mid, 2.4),
        dripstones(rng, (0, -4, 200, 0), 7, 110, dimmed(BRINE, 0.4)),
        rect(0, 222, 480, 140, fade("#0c3048", "#040814", "#040814")),
        ripples(rng, (120, 228, 480, 350), 40, 60, CYAN, 0.35),
        outcrop(
            rng,
            [(-20, 150), (40, 190), (80, 284), (216, 300), (244, 330), (210, 380), (-20, 380)],
            dimmed(SLATE, 0.1),
        ),
        *(baulk(start, end, w, dimmed(WOOD, 0.2)) for start, end, w in wreck),
        rubble(rng, (0, 280, 70, 320), 9, 20, SLATE),
        gloom(280, 170, 400, "#b0c0d0", "#283058", 0.85),
        glow(320, 222, 100, CYAN, 0.6, 0.4),
        path(fall, across(SALT.dark, SALT.light, SALT.mid), opacity=0.9),
        line("M313 120Q314 170 307 220M322 130V200M329 150L335 222", SALT.dark, 0.9),
        rings(321, 226, (28, 48, 76, 112), 0.14, "#e0ffff"),
        ripples(rng, (298, 232, 344, 320), 20, 34, "#e0ffff", 0.7),
        rings(242, 296, (10, 22, 38), 0.22, LAMPLIGHT),
        lit("#b8f8ff", 1.3, -0.6, placed(156, 306, minstrel.kneeling(), scale=0.98)),
        pit_lamp(196, 296, 1.05),
    ]


def _grave(rng: Rng) -> str:
    """As short as a chair. Her sleeve has left a bright stroke across the plate."""
    veiled = (
        "M-22 -40L-21 -56Q-18 -62 -15 -63L-14 -78Q-13 -85 -7 -88C-14 -110 14 -110 7 -88"
        "Q13 -85 14 -78L15 -63Q18 -62 21 -56L22 -40Z"
    )
    drapes = (
        "M-4 -88Q-9 -76 -8 -62M4 -88Q9 -76 8 -62M-15 -62Q0 -55 15 -62M-11 -57V-41"
        "M0 -55V-41M11 -57V-41"
    )
    name = "".join(data("M", x, -24, "v", 3 + rng.below(4)) for x in range(-15, 17, 5))
    return group(
        path(arch(7, -12, 62, 124), "#485050", stroke=INK),
        path(arch(0, -10, 62, 124), across(BONE.mid, BONE.light, BONE.mid), stroke=BONE.dark),
        path(arch(0, -40, 46, 83), fade("#14383c", PATINA), stroke=BONE.dark),
        glow(0, -96, 24, LAMPLIGHT, 0.8),
        path(veiled, across(BONE.mid, "#fff8e0", BONE.light, "#8c7c68"), stroke=BONE.dark),
        line(drapes, BONE.dark, 0.8, 0.6),
        path("M34 4V-42L46 -46V-4Z", "#485050", stroke=INK),
        rect(-34, -42, 68, 42, across(BONE.mid, BONE.light, BONE.mid), stroke=BONE.dark),
        rect(-37, -44, 74, 6, fade(*BONE), stroke=BONE.dark),
        rect(-23, -33, 46, 23, "#387c6c", stroke=BONE.dark),
        path("M-22 -25Q0 -33 22 -30V-17Q0 -18 -22 -12Z", across("#d8a840", "#fff4b8", "#e8b848")),
        line(name, "#8c6020", 1.4, 0.6),
        rect(-39, -5, 78, 9, fade(*BONE), stroke=BONE.dark),
    )


def _eight_graves(rng: Rng) -> list[str]:
    sizes = [1.5 / (1 + at * 0.36) for at in range(8)]
    graves = [
        placed(x, 140 + size * 124, _grave(rng), scale=size)
        for size, x in zip(sizes, (72, 176, 252, 310, 358, 397, 430, 458), strict=True)
    ]
    mourner = flipped(
        with_lamp(24, "4 -70 8, 8 -38 7, 20 -14 4.4", held_pick(22, -8, 168, 0.9), fist(22, -8, 70))
    )
    return [
        masonry(rng, "M-9 -9H489V260H-9Z", (0, 0, 480, 260), VERDIGRIS, 22),
        beam("M300 -9H380L300 300H40Z", "#e8f8c8", 0.3),
        path("M0 250L480 178V360H0Z", fade(*PAVING)),
        line(
            "M480 200L90 360M480 226L260 360M480 280L400 360M200 280H480M300 240H480M100 330H480",
            PAVING.dark,
            1,
            0.5,
        ),
        *graves[::-1],
        footprints([(150, 356), (200, 300), (300, 262), (440, 214)], "#f0e8c8", 1.5, 0.5),
        gloom(210, 220, 420, "#c0c8b8", "#283850", 0.75),
        lit("#ffe0a0", 1.2, -0.6, placed(404, 392, mourner, scale=0.68)),
        candle(140, 334, 12, 1.4),
        motes(rng, (40, 60, 440, 260), 12, LAMPLIGHT),
    ]


def _boy() -> str:
    """Fifteen, and standing like a post."""
    hair = "M12 -8Q4 -10 -1 2L-4 -2L-8 10Q-20 6 -16 -10Q-8 -25 6 -20Q14 -17 12 -8Z"
    return group(
        limb("-4 -90 9, -5 -36 6", HOSE),
        limb("5 -90 9, 6 -36 6", HOSE),
        boot(-6, 0, scale=0.8),
        boot(7, 0, scale=0.8),
        placed(
            3,
            -168,
            face(YOUNG, eye="#3c7a78"),
            line("M10 11.400v5", minstrel.RED, 1.5),
            form(hair, "#4a2a2a", depth=1.5),
            turn=12,
        ),
        form(
            "M-10 -148Q4 -152 12 -142L15 -76H-15Z",
            minstrel.COAT,
            line("M-15 -100H15", "#3a2226", 4),
        ),
        limb("-1 -138 6, -2 -110 5, 0 -90 3.6", "#e6d8b8"),
        fist(0, -84, 90, 0.75),
    )


def _it_rang_twice(rng: Rng) -> list[str]:
    grave = arch(312, 312, 256, 296)
    fork = "M-11 -64V-16Q-11 -3 0 -3Q11 -3 11 -16V-64M0 -3V26"
    ringing = "".join(
        data("M", side * r, -40 - r * 0.5, "q", side * r * 0.3, r * 0.5, 0, r)
        for r in (22, 33, 46)
        for side in (-1, 1)
    )
    bowed = with_lamp(26, "4 -70 8, 14 -42 7, 30 -66 4.4", hand(29, -64, -84, 0.9))
    return [
        masonry(rng, "M-9 -9H489V369H-9Z", WHOLE, dimmed(VERDIGRIS, 0.45), 26),
        burial_niche(312, 312, 256, 296, "#182458", "#4878b8", "#c8e8f8"),
        inside(
            grave,
            glow(322, 110, 130, "#c8f0ff", 0.8),
            rect(180, 286, 270, 30, fade("#6888b8", "#283868")),
            placed(
                318,
                128,
                line(ringing, "#ffffff", 1.8, 0.8),
                line(fork, "#283868", 8),
                line(fork, "#f0f8ff", 5),
            ),
            path("M240 294L190 312H224L256 294Z", INK, opacity=0.4),
            lit("#ffffff", 1.2, -0.8, placed(244, 296, _boy(), scale=0.86), tint="#90a8e0"),
            glow(356, 230, 80, "#fff0b0", 0.9),
            lit("#ffffff", -1, -1, placed(372, 296, flipped(wren_running()), scale=0.9)),
        ),
        rect(0, 322, 480, 40, fade("#283840", INK)),
        gloom(300, 190, 400, "#c0c8d8", "#303858", 0.9),
        lit("#c8f0ff", 1.8, -0.6, placed(106, 474, bowed, scale=1.3), tint="#d8c8d0"),
    ]


def _fallen(rng: Rng) -> list[str]:
    scarf = taper("270 176 4, 300 200 9, 286 240 6, 330 286 11, 384 296 6, 430 318 1")
    return [
        broken_wall(rng, SLATE, (200, 300), (56, 44), box=WHOLE),
        dripstones(rng, (0, -4, 480, 0), 12, 130, dimmed(SLATE, 0.3)),
        baulk((360, 270), (500, 20), 22, dimmed(WOOD, 0.3)),
        cave_floor(rng, Tones("#b89070", "#584458", "#1c1830"), 252),
        rubble(rng, (260, 240, 440, 274), 14, 38, SLATE),
        held_pick(272, 178, 200, 1.3),
        rubble(rng, (200, 276, 290, 286), 5, 24, SLATE),
        form(scarf, minstrel.RED, depth=4),
        form("M262 168Q274 162 286 170L282 186Q270 190 260 182Z", minstrel.RED, depth=2),
        rubble(rng, (168, 262, 196, 268), 3, 40, SLATE),
        ellipse(104, 298, 70, 8, INK, opacity=0.5),
        minstrel.lute(84, 266, 66, 1.5),
        gloom(210, 260, 330, "#a898b8", "#242448", 0.9),
        glow(196, 314, 130, "#ff9040", 0.55, 0.4),
        ellipse(208, 328, 44, 6, fade("#140f22", "#c87830")),
        pit_lamp(150, 312, 2, False, -88),
        glow(194, 310, 30, "#ff8030"),
        ellipse(196, 310, 4, 2.6, "#ffe8a0"),
        path(
            taper("196 304 1, 186 270 3, 208 236 2, 184 190 5, 214 140 3, 196 90 .5"),
            "#d8d8f0",
            opacity=0.45,
            filter=soft(1.2),
        ),
    ]


drawings = WIDE_STORY.series(
    "caves", _under_the_roots, _the_seam, _black_water, _eight_graves, _it_rang_twice, _fallen
)
