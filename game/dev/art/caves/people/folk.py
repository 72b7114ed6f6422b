"""Those who are met underground, each at their last task."""

from game.core.rng import Rng
from game.dev.art.caves.things.props import FIRELIGHT, globe_lamp, ribbon_knot, wren
from game.dev.art.kit.anatomy.profiles import OLD, SOFT, WEATHERED, YOUNG, face, fist, hand
from game.dev.art.kit.cave import hollows
from game.dev.art.kit.paint import INK, Tones, glow, line
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import note
from game.dev.art.kit.scenery.sky import motes, rays
from game.dev.art.kit.shading.brush import form, limb, lit, shade
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.svg import circle, flipped, group, path, placed


def _tag_board() -> str:
    """Every hook has its tag, but for the one with the ribbon."""
    hooks = []
    for y in range(30, 130, 25):
        for x in range(140, 230, 21):
            if (x, y) != (182, 80):
                hooks.append(circle(x + 1, y + 9, 6.4, INK, opacity=0.4))
                hooks.append(circle(x, y + 7, 6, "#e8b44c", stroke="#6c3c14", stroke_width=0.8))
                hooks.append(line(data("M", x - 4, y + 8, "q0 -4 3 -4"), "#fff4bc", 1))
            hooks.append(line(data("M", x, y - 3, "v6"), "#d0d4e0", 1.5))
    frame = "M124 14H244V134H124Z"
    planks = line("M124 46H244M124 72H244M124 98H244", INK, 0.8, 0.5)
    board = form(frame, "#4c2c28", planks, line(frame, "#a86a38", 9))
    return group(board, glow(182, 86, 30, "#b0ffa0", 0.7), *hooks, ribbon_knot(182, 81, 0.72))


def _lampman(rng: Rng) -> list[str]:
    whiskers = "M14 7.4Q6 6 3 16Q9 15 12 12.4Q15 13 17 15Q18 9 14 7.4Z"
    head = group(
        face(OLD, WEATHERED, "#e8e8e6", "#4a6a9a"),
        form("M-2 -10L-2 -2Q-8 -3 -7 8L-13 10Q-18 0 -14 -10Z", "#d6d8de", depth=1),
        form(whiskers, "#f0f0ec", depth=1),
        line(oval(9, -0.4, 3.6, 4) + "M5.4 -1L-3 -2", "#f2c05c", 0.7),
        form("M-17 -7C-22 -24 6 -26 14 -14L24 -9Q8 -8 2 -10Z", "#48506c", depth=2),
    )
    waistcoat = group(
        path("M56 90L96 92Q108 130 104 184H36Z", "#7c3038"),
        line("M97 116v0M99 130v0M100 144v0M100 158v0", "#f2c05c", 3),
        line("M99 144Q88 160 78 146", "#f2c05c", 1),
    )
    man = group(
        hand(142, 108, -32, 1.05, WEATHERED),
        limb("92 104 9, 116 126 7, 141 109 5", "#b8a890"),
        form("M56 92Q80 78 98 96Q114 132 108 184H38Q34 120 56 92Z", "#e6d8b8", waistcoat, depth=7),
        placed(86, 60, head, scale=1.4, turn=8),
        form("M66 84Q82 94 94 88L96 97L102 108L90 102Q74 102 64 93Z", "#5878b8", depth=2),
        limb("62 108 11, 60 144 9, 96 142 6", "#e6d8b8", line("M50 124l22 2", "#48506c", 3)),
        globe_lamp(107, 142, 0.72),
        fist(105, 140, -6, 1.1, WEATHERED),
    )
    return [
        hollows.hewn(rng, hollows.AMBER, 80, 76, 150),
        _tag_board(),
        lit("#ffe0a0", 0.9, -0.4, man),
        glow(107, 164, 44, FIRELIGHT, 0.5),
    ]


def _dowser(rng: Rng) -> list[str]:
    skin, gown = "#c88c68", "#5c4890"
    hair = "M12 -11Q4 -8 -1 -2Q-8 0 -6 10Q-10 30 -34 40L-28 30L-40 30Q-20 18 -19 -4Q-14 -24 4 -20Z"
    head = group(
        face(SOFT, skin, "#241828"),
        form(hair, "#30243c", line("M4 -14Q-14 -8 -13 10Q-16 24 -28 32", "#c0c4dc", 1.2), depth=2),
        line("M8 2.4q-.6 3 0 5", "#c8fcff", 1),
        circle(-4, 9, 2, "none", stroke="#f2c05c", stroke_width=0.8),
    )
    shawl = "M74 70Q86 78 98 74Q104 80 105 92L86 104L50 118Q54 84 74 70Z"
    woman = group(
        limb("96 84 7, 116 96 5.4, 136 94 4", "#403068"),
        form(
            "M74 74Q94 68 102 82Q104 104 94 118Q110 140 116 168H34Q48 130 64 114Z",
            gown,
            shade("M72 124L56 168H68ZM88 124L90 168H100Z"),
            line("M62 116Q80 122 96 116", "#f2c05c", 3),
            depth=7,
        ),
        limb("138 88 2, 154 96 2, 168 116 2.2", "#d8a060", depth=1),
        limb("124 112 2, 146 108 2, 168 116 2.4, 180 138 1.4", "#d8a060", depth=1),
        fist(141, 91, -30, 0.8, skin),
        limb("86 90 7.4, 100 114 6, 122 112 4", gown),
        fist(129, 110, -10, 0.85, skin),
        placed(96, 50, head, scale=1.2, turn=16),
        form(shawl, "#d8783c", line("M52 112L85 98L103 86M74 76Q88 84 101 80", "#ffe0a0", 1.4)),
    )
    rings = (line(oval(184, 156, r, r * 0.2), "#e0ffff", 1.1, 1 - r / 60) for r in (8, 20, 34, 48))
    return [
        hollows.cavern(rng, hollows.BRINE, 140, 90),
        hollows.glow_worms(rng, (110, 6, 236, 70), 16),
        hollows.pool(rng, hollows.BRINE, 138, 180),
        *rings,
        glow(182, 146, 32, "#e0ffff", 0.8),
        lit("#d8ffff", 0.9, 0.2, woman),
        hollows.pool(rng, Tones("#58b8c0", "#0c4c64", "#04142a"), 167, 76),
        line("M28 167Q74 172 122 167", "#e0ffff", 1.2, 0.8),
    ]


def _mason(rng: Rng) -> list[str]:
    skin = "#dca884"
    beard = "M-4 2Q1 10 8 8.4L14 8.4L14 11L10 11.6L14 13Q17 24 6 24Q-7 20 -4 2Z"
    head = group(
        face(YOUNG, skin, "#403840", "#4c4030"),
        form("M-2 -10L-2 0Q-8 -3 -7 8L-12 10Q-18 0 -14 -10Z", "#585058", depth=1),
        form(beard, "#686068", line("M2 14v6M7 16v6", "#d8d4cc", 0.6), depth=1.6),
        form(
            "M-16 -8L-17 -24L10 -26L14 -10Z",
            "#f4ecd4",
            line("M-16 -13L13 -15M-4 -25l3 11", "#a89878", 0.7),
            depth=2,
        ),
    )
    apron = group(
        path("M70 96L102 98Q116 140 110 184H56Q72 140 70 96Z", "#d8c8a0"),
        line("M74 98L64 84M36 152Q74 160 114 152", "#6e432f", 3.4),
    )
    ticks = "".join(data("M138", y, "h", 3 if y % 20 else 6) for y in range(20, 170, 5))
    man = group(
        form("M138 14H148V170H138Z", "#f4c858", line(ticks, INK, 0.8), depth=1.4),
        limb("96 104 10, 116 124 8, 134 106 5", "#b88464"),
        fist(142, 101, -14, 1.2, skin),
        form("M48 92Q76 74 100 92Q118 132 112 184H34Q26 120 48 92Z", "#a85838", apron, depth=8),
        placed(82, 58, head, scale=1.4, turn=3),
        form("M63 83Q74 92 87 92L90 100Q72 103 59 92Z", "#2c8068", depth=2),
        limb("52 112 11, 46 146 9, 78 152 6", skin),
        limb("54 104 13, 49 124 12", "#a85838"),
        limb("84 168 2.6, 92 130 2.6", "#8a5c38", depth=1),
        placed(
            93,
            128,
            form("M-14 -9H14L13 9H-13Z", "#8a5c38", line("M-8 -9v18M8 -9v18", INK, 0.8)),
            turn=12,
        ),
        fist(87, 152, 10, 1.2, skin),
    )
    bone = Tones("#f4ecc0", "#8c8460", "#141c1c")
    return [
        hollows.hewn(rng, bone, 140, 80, 190),
        hollows.niche(hollows.VERDIGRIS, 60, 76, 34),
        hollows.rubble_floor(rng, bone, 166),
        placed(240, 0, flipped(lit("#fff4c8", 0.9, -0.5, man))),
        motes(rng, (20, 20, 120, 150), 9, "#fff4c8", 0.8),
    ]


def _wren_ahead(rng: Rng) -> list[str]:
    """It has its back to the way on, and looks toward whoever follows."""
    return [
        hollows.cavern(rng, Tones("#fff0c8", "#d88464", "#2a1028"), 140, 84),
        rays(rng, 158, 78, 150, "#fff0d8", 0.25),
        hollows.ledge(
            rng, hollows.ROSE, (-6, 142), (170, 132), (158, 156), (110, 168), (84, 190), (-6, 190)
        ),
        placed(124, 137, flipped(wren(0, 0, 1.36))),
        note(42, 60, "#ffe0a0", 1, -10),
        motes(rng, (20, 20, 220, 130), 10, "#ffe4c4", 0.9),
    ]


drawings = STILL_LIFE.series("caves", _lampman, _dowser, _mason, _wren_ahead)
