"""The younger hidden children. Each has its origin in the middle of the face."""

from game.dev.art.forest.people.parts import TWIG, grip, head, leg
from game.dev.art.kit.anatomy import child
from game.dev.art.kit.anatomy.profiles import fist
from game.dev.art.kit.paint import line
from game.dev.art.kit.rigging import chain, onto, part, socket
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shading.inking import cord, stud
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.svg import flipped, group, path, placed
from game.dev.art.kit.woods.growth import GOLD, RUST, burrs, veined_leaf
from game.ui.rigs.rig import Anchor


def pim() -> str:
    """In an acorn cup, behind a twig that he takes for cover."""
    yellow = "#f8c830"
    smock = (
        "M-11 17Q2 23 13 17Q22 40 27 69L19 66L14 73L5 68L-4 74L-10 68L-19 72L-26 67Q-21 36 -11 17Z"
    )
    scales = "".join(
        f"M{x + row % 2 * 4} {-12 - row * 5}q4 5 8 0" for row in range(5) for x in range(-28, 28, 8)
    )
    cup = "M-25 -5C-30 -40 24 -45 25 -12Q0 -17 -25 -5Z"
    return group(
        leg("back-leg", (-8, 64), (-7, 78), (-9, 87), child.FAIR),
        leg("leg", (9, 64), (10, 78), (8, 87), child.FAIR),
        chain("off-arm", "12 26, 23 41 5, 32 36", limb("12 26 5.6, 23 42 5, 32 36 4", "#d8a424")),
        form(
            smock,
            yellow,
            child.pleats((-6, 40, -12, 74), (6, 44, 9, 74)),
            child.sewn_patch(14, 56, 9, "#d8703c"),
            line("M-12 30Q2 36 17 30M-13 34Q2 40 18 34", "#b87818", 0.7),
            depth=5,
        ),
        part(
            "off-hand",
            "32 36, 39 8",
            cord("M35 46Q34 26 39 8M36 26L44 20", TWIG, 1.2),
            veined_leaf(39, 9, 17, -76),
            veined_leaf(43, 21, 13, -24, "#98cc48"),
            fist(35, 35, 0, 0.66, child.FAIR),
            on="off-arm.2",
        ),
        chain(
            "arm", "-11 26, -19 41 5.4, -19 54", limb("-11 26 6, -20 41 5.4, -19 52 4.6", yellow)
        ),
        part("weapon", "-18 62", form(oval(-17, 64, 5.4, 4.4), "#9ca4b4", depth=2), on="hand"),
        grip("-19 54, -7 53", "-19 58", fist(-19, 58, 84, 0.66, child.FAIR)),
        veined_leaf(-8, 52, 10, 40, RUST),
        head(
            child.child_face(child.FAIR, child.SCREWED, "set", "anxious", child.smudge()),
            form(
                "M-19 2L-24 -1L-20 -12H20L22 -5L16 -10L11 -8L6 -12L0 -8L-3 -11L-10 -6"
                "L-13 -7L-15 1Z",
                "#f0dc9c",
                depth=1,
            ),
            part("hair", "-2 -31, 0 -44", limb("-2 -31 2.6, -3 -39 2, 3 -44 2.2", TWIG, depth=1)),
            form(cup, "#a86c34", line(scales, "#5a341c", 0.8), depth=4),
            limb("-25 -6 2.4, -2 -15 2.6, 25 -12 2.4", "#d8a058", depth=1),
        ),
    )


def hob_and_nob() -> str:
    blue, ginger = "#3468c8", "#e06a24"
    coat = (
        "M-34 24Q0 22 34 24Q42 50 45 96L34 92L28 100L14 94L3 99L-8 94L-20 101L-28 94L-44 98"
        "Q-42 50 -34 20Z"
    )
    hob = child.child_face(
        child.FAIR, "#4a7c3c", "set", "anxious", child.freckles(), glance=-1.4
    ) + child.hair(child.MOP, ginger)
    nob = child.child_face(child.FAIR, "#4a7c3c", "smile", "stern", child.freckles()) + child.hair(
        child.MOP, ginger
    )
    return group(
        *(
            leg(name, (x, 90), (x + 1, 106), (x + d, 119), child.FAIR, 4.4)
            for name, x, d in (
                ("leg", 27, 5),
                ("leg#2", 10, 1),
                ("back-leg", -10, -1),
                ("back-leg#2", -28, -5),
            )
        ),
        limb("-19 12 6, -17 26 7", child.FAIR),
        limb("19 12 6, 17 26 7", child.FAIR),
        chain("arm", "32 28, 47 50 7, 58 41", limb("32 28 8, 47 52 7, 57 42 6", "#2850a0")),
        form(
            coat,
            blue,
            child.pleats((-24, 56, -30, 100), (20, 60, 24, 100), (-10, 70, -12, 100)),
            line("M2 30V100", "#14204c", 1.2),
            line("M-42 66Q0 74 44 66", "#d8b878", 2.6),
            child.sewn_patch(-20, 82, 12, "#c8a04c"),
            child.sewn_patch(25, 48, 10, "#a84458", -10),
            depth=7,
        ),
        *(stud(7, y, 2.6, GOLD) for y in (46, 58, 82)),
        form(
            "M-36 17Q-18 30 0 22Q18 30 36 17L35 30L22 28L20 36L2 42L-18 36L-21 28L-35 30Z",
            "#7ca4e8",
            depth=2,
        ),
        part(
            "weapon",
            "61 39",
            limb("58 54 2, 63 22 3, 67 -2 6", TWIG, line("M64 14l2 -10", "#3a2418", 0.7), depth=2),
            veined_leaf(66, 14, 11, -20),
            on="hand",
        ),
        grip("57 41, 60 20", "61 39", fist(61, 39, 8, 0.75, child.FAIR)),
        chain(
            "off-arm",
            "-33 33, -46 50 7, -45 72",
            fist(-45, 73, 90, 0.72, child.FAIR),
            limb("-33 33 7.6, -47 50 7, -45 62 6.4", blue),
        ),
        burrs(1.6, (-22, 50), (34, 82)),
        part("head#2", "-18 18", placed(-19, 0, flipped(hob), turn=-7, scale=0.94)),
        part(
            "head", "18 18", placed(19, 0, nob, turn=6, scale=0.94), socket(Anchor.MOUTH, "26 14")
        ),
        onto("head#2", veined_leaf(-26, -20, 13, -130)),
        onto("head", veined_leaf(28, -21, 12, -40, GOLD)),
    )


def echo() -> str:
    """In a hare's hood, calling back what she has just heard."""
    lilac = "#c8acf4"
    hood = "M22 16Q33 -10 16 -26Q-4 -38 -22 -24Q-38 -2 -18 24Z"
    lining = line("M-22 -27Q-40 -38 -56 -22", "#f8a0c4", 4.4)
    cape = (
        "M-18 18Q2 26 20 16L29 44L20 41L15 51L6 44L-4 54L-11 45L-23 53L-25 44L-38 47Q-28 32 -18 18Z"
    )
    frock = "M-14 36H16Q20 66 28 92L18 89L12 97L2 91L-8 98L-15 91L-34 95Q-18 66 -14 36Z"
    return group(
        leg("back-leg", (-8, 88), (-11, 104), (-18, 117), child.TAN, 4.4),
        leg("leg", (9, 88), (12, 104), (10, 117), child.TAN, 4.4),
        form(
            frock,
            "#8458c0",
            child.pleats((-4, 60, -14, 98), (8, 62, 10, 98)),
            child.sewn_patch(14, 78, 9, "#58a8a0"),
        ),
        chain(
            "arm", "16 34, 31 39 4, 31 23", limb("16 34 4.4, 32 40 4, 31 22 3", child.TAN, depth=2)
        ),
        chain(
            "off-arm",
            "-16 44, -20 58 3.6, -13 70",
            limb("-16 44 4, -20 58 3.6, -14 68 3", child.TAN, depth=2),
            fist(-12, 71, 60, 0.6, child.TAN),
            gain=0.6,
        ),
        part(
            "cloak",
            "0 22, -4 52",
            form(cape, lilac, child.pleats((-10, 28, -16, 54), (8, 28, 9, 52))),
            gain=0.3,
        ),
        head(
            part(
                "hair#2",
                "-10 -26, -44 -50",
                form("M-4 -28Q-14 -56 -46 -52Q-36 -30 -16 -24Z", "#9c7cd8", depth=2),
            ),
            form(hood, lilac, path(oval(1, -1, 24, 24), "#3c2860")),
            part(
                "hair",
                "-16 -25, -62 -16",
                form("M-12 -27Q-42 -52 -66 -14Q-42 -14 -20 -22Z", lilac, lining, depth=2),
            ),
            child.child_face(child.TAN, "#7c58b8", "round", "anxious"),
            child.hair(child.FRINGE, "#2c2440"),
        ),
        grip("31 23, 33 5", "31 15", child.child_hand(31, 23, -6, 0.9, child.TAN)),
        line("M2 24l-5 9M2 24l5 10", "#8458c0", 1.4),
        onto("head", veined_leaf(8, -27, 12, -50)),
        veined_leaf(-18, 80, 10, 110, GOLD),
    )
