"""The older hidden children. Each has its origin in the middle of the face."""

from game.dev.art.forest.people.parts import LINEN, TWIG, grip, head, leg
from game.dev.art.kit.anatomy import child
from game.dev.art.kit.anatomy.profiles import fist
from game.dev.art.kit.paint import line
from game.dev.art.kit.rigging import chain, onto, part, socket
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shading.inking import cord
from game.dev.art.kit.shading.studio import glint
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.svg import circle, group, path, placed
from game.dev.art.kit.woods.growth import GOLD, GREEN, flower, toadstool, veined_leaf
from game.ui.rigs.rig import Anchor


def marigold() -> str:
    orange, dark = "#f48420", "#34202c"
    skirt = "M-13 52H15Q28 86 33 118L22 115L15 122L3 117L-9 123L-17 116L-33 120Q-28 84 -13 52Z"
    apron = "M-4 30H12L13 56Q24 82 25 106L16 103L10 109L-8 105Q-9 80 -4 56Z"
    plait = "".join(oval(-19 - i * 1.6, 14 + i * 6.4, 4.6 - i * 0.3, 4.2) for i in range(5))
    return group(
        leg("back-leg", (-11, 112), (-13, 128), (-16, 141), child.BROWN),
        leg("leg", (12, 112), (15, 128), (15, 141), child.BROWN),
        chain(
            "arm",
            "14 30, 29 49 4.2, 43 38",
            limb("14 30 4.6, 29 51 4.2, 43 38 3.2", child.BROWN, depth=2),
        ),
        onto("arm", limb("12 29 6, 21 40 6", "#c86418")),
        form(
            skirt,
            "#c84c24",
            child.pleats((-10, 66, -22, 122), (20, 80, 27, 120)),
            child.sewn_patch(-18, 100, 10, "#e8b048"),
            depth=6,
        ),
        limb("0 14 5, 0 26 5.6", child.BROWN, depth=2),
        form("M-14 25L-5 22Q1 29 7 22L15 25Q18 42 15 57H-13Q-17 40 -14 25Z", orange),
        form(
            apron,
            LINEN,
            line("M2 76h14v12q-7 4 -13 0Z", "#a89478", 0.8),
            child.pleats((4, 88, 4, 110)),
            depth=1.6,
        ),
        line("M-13 56H15", LINEN, 3),
        veined_leaf(8, 78, 12, -70),
        chain(
            "off-arm",
            "-14 31, -34 48 4.2, -18 58",
            limb("-14 31 4.6, -36 48 4.2, -20 58 3.2", child.BROWN, depth=2),
            gain=0.6,
        ),
        onto("off-arm", limb("-13 29 6.4, -24 39 6", orange)),
        onto("off-arm.2", fist(-15, 59, 20, 0.66, child.BROWN)),
        part(
            "weapon",
            "46 35",
            cord("M44 56q-5 5 -1 7M44 56L48 -2Q48 -12 52 -16", "#c4ccd8", 2.4),
            form(
                "M52 -14C72 -8 76 -40 53 -40Z", "#c4ccd8", line("M60 -35q6 3 6 9", "#ffffff", 1.6)
            ),
            form(oval(52, -27, 6, 13), "#dce4ec", path(oval(52, -27, 4.4, 11), "#545c7c"), depth=1),
            on="hand",
        ),
        grip("42 37, 44 15", "46 35", fist(46, 35, 4, 0.7, child.BROWN)),
        head(
            part("hair", "-18 10, -26 42", form(plait, dark, depth=1.4)),
            child.child_face(
                child.BROWN,
                "#5a3018",
                "set",
                "stern",
                line("M-6 6.4q3 1.4 6 0M11 6.4q2 1.2 5 0", "#6a3830", 0.5),
            ),
            child.hair(child.PARTED, dark),
            part(
                "dangle",
                "-20 -2, -40 4",
                form(
                    "M-20 -4Q-34 -14 -42 -6Q-34 0 -24 0Q-38 4 -36 14Q-24 12 -19 0Z", orange, depth=2
                ),
            ),
            form(
                "M-21 2C-32 -30 12 -40 21 -14Q-4 -26 -21 2Z",
                orange,
                line("M-18 -14h0M-10 -22h0M0 -25h0M10 -22h0M-20 -6h0", "#fff0c8", 2),
                depth=3,
            ),
            flower(-14, -12, 9, "#ffd83c", "#b85410", 11),
        ),
    )


def tams_tree() -> str:
    return onto(
        "ground",
        group(
            form(
                "M-86 76Q-66 64 -68 10Q-70 -40 -61 -88L-64 -128H-59Q-46 -96 -51 -50Q-56 20 -48 54"
                "Q-44 70 -30 76Z",
                TWIG,
                line("M-60 66q-4 -50 -1 -86M-57 -40q3 -20 0 -40M-54 40q0 20 8 32", "#3a2418", 0.9),
            ),
            toadstool(-32, 76, 0.45),
        ),
    )


def long_tam() -> str:
    """By his knees from a bough, with a fir cone ready."""
    green = "#58b038"
    stripes = line("".join(f"M-20 {y}q20 5 40 0" for y in range(32, 70, 11)), "#f0ecc0", 4.4)
    shock = (
        "M-18 6L-23 -6L-25 -24L-18 -20L-17 -37L-10 -28L-5 -44L0 -30L8 -42L10 -27L19 -35L18 -21"
        "L24 -24L20 -4L16 -13L9 -12L5 -16L-1 -12L-9 -13L-14 1L-17 -1Z"
    )
    scales = "".join(f"M-8 {y}q2.6 4 5.2 0q2.6 4 5.2 0q2.6 4 5.2 0" for y in range(-8, 12, 4))
    cone = form(
        "M0 -11C11 -9 8 8 0 14C-8 8 -11 -9 0 -11Z", "#b0743c", line(scales, "#4a2818", 0.8), depth=2
    )
    # He is drawn on his feet, and then turned over.
    upright = group(
        chain(
            "arm",
            "12 28, 35 19 3.8, 46 -8",
            limb("12 28 4.4, 36 20 3.8, 46 -8 3", child.TAN, depth=2),
        ),
        onto("arm", limb("10 30 6, 27 23 5.4", "#3c8c2c")),
        limb("7 66 7.6, 14 92 6.4, 14 108 5.6", "#54402c"),
        limb("-5 66 8, -4 92 6.6, -6 108 5.8", "#7a5c3c", child.sewn_patch(-4, 88, 8, "#c8a04c")),
        limb("0 14 4.6, 0 26 5, 0 68 12", child.TAN, depth=2),
        form(
            "M-13 24Q0 29 13 24Q16 44 15 60L8 57L3 63L-4 58L-9 63L-15 59Q-17 40 -13 24Z",
            green,
            stripes,
        ),
        form(
            "M-14 69Q0 66 15 69L17 82H-13Z", "#7a5c3c", line("M-14 71Q0 68 16 71", "#d8b878", 2.4)
        ),
        chain(
            "off-arm",
            "-12 29, -32 15 3.8, -35 -12",
            limb("-12 29 4.4, -33 16 3.8, -35 -12 3", child.TAN, depth=2),
        ),
        onto("off-arm", limb("-11 30 6, -25 21 5.4", green)),
        onto("off-arm.2", child.child_hand(-35, -12, -4, 0.85, child.TAN)),
        head(
            child.child_face(child.TAN, "#3c78a8", "smile", "easy", child.freckles()),
            child.hair(shock, "#f0cc5c"),
            veined_leaf(-12, -26, 12, -120),
        ),
        part("weapon", "48 -16", placed(49, -25, cone, turn=190), on="hand"),
        grip("46 -9, 62 -6", "47 -12", fist(47, -12, -80, 0.68, child.TAN)),
    )
    shins = (
        part(
            "dangle",
            "16 -106, 36 -74",
            child.shank((18, -108), (29, -92), (36, -74), child.TAN, 4.4),
        ),
        part(
            "dangle#2",
            "-7 -106, -30 -76",
            child.shank((-8, -108), (-20, -92), (-30, -76), child.TAN, 4.4),
        ),
    )
    sprigs = (
        (-58, -118, -150),
        (-60, -124, -60),
        (-44, -104, -70),
        (62, -104, -50),
        (66, -102, 10),
        (58, -102, 60),
        (-58, -70, -160),
    )
    return group(
        *shins,
        onto(
            "ground",
            limb("-56 -86 6, -30 -102 5, 20 -102 4.4, 68 -103 2", TWIG),
            *(
                veined_leaf(x, y, 20, turn, GREEN if turn % 20 else "#3c9450")
                for x, y, turn in sprigs
            ),
        ),
        group(upright, transform="scale(1 -1)"),
    )


def sorrel() -> str:
    """She keeps a cloth over her mouth, in case she should sing by mistake."""
    red, auburn = "#d42c64", "#7c2024"
    mane = (
        "M14 -20Q-4 -34 -22 -22Q-32 -12 -46 -14Q-42 -6 -36 -4"
        "Q-48 6 -62 2Q-56 14 -44 14Q-50 26 -60 28"
        "Q-44 36 -32 26Q-30 36 -36 42Q-14 38 -8 20L20 18Q28 -4 14 -20Z"
    )
    cloak = (
        "M-10 22Q-30 34 -38 66Q-46 90 -64 102L-48 103L-48 113L-34 106L-26 116L-14 106L8 108L14 24Z"
    )
    tunic = "M-10 24H14Q18 44 14 58L25 94L15 91L9 99L0 92L-9 98L-17 93L-10 58Z"
    cloth = "M-17 5Q0 11 8 7Q14 8 21 6Q21 20 8 32Q-10 24 -17 5Z"
    return group(
        chain(
            "cloak",
            "-6 26, -24 66 18, -40 108",
            form(
                cloak,
                red,
                child.pleats((-22, 50, -44, 112), (-16, 60, -24, 114)),
                child.sewn_patch(-34, 90, 9, "#f0a050"),
                depth=6,
            ),
        ),
        leg("back-leg", (-6, 88), (-12, 112), (-22, 133), child.FAIR),
        leg("leg", (11, 88), (22, 110), (19, 133), child.FAIR),
        chain(
            "arm", "13 30, 35 28 4, 45 6", limb("13 30 4.4, 36 29 4, 45 6 3", child.FAIR, depth=2)
        ),
        onto("arm", limb("12 30 6, 28 30 5.4", "#3c4468")),
        form(tunic, "#4c5884", line("M-12 58H16", "#d8b878", 2.6), child.pleats((4, 62, 4, 98))),
        chain(
            "off-arm",
            "-8 36, -12 55 4, 3 67",
            limb("-8 36 4.4, -13 56 4, 0 66 3", child.FAIR, depth=2),
            fist(4, 68, 30, 0.64, child.FAIR),
        ),
        form("M-14 20L16 22L18 34L8 38L0 48L-8 43L-16 52L-27 44Q-24 28 -14 20Z", red),
        part(
            "head",
            "0 19",
            part(
                "hair",
                "-4 -4, -56 14",
                form(
                    mane,
                    auburn,
                    line("M-20 -16Q-30 -4 -44 6M-22 2Q-30 18 -46 26", "#c8583c", 0.9),
                    depth=3,
                ),
                gain=0.4,
            ),
            child.child_face(child.FAIR, "#2c9c84", "set", "stern"),
            child.hair(child.PARTED, auburn),
            form(cloth, LINEN, line("M-8 14Q4 19 17 13M-2 21Q6 24 13 20", "#a89478", 0.7), depth=2),
            veined_leaf(-18, -16, 13, -140, GOLD),
            onto("hair", veined_leaf(-38, 12, 10, 150)),
            socket(Anchor.MOUTH, "12 14"),
        ),
        part(
            "weapon",
            "46 -3",
            form(
                "M42 -4L37 -22L50 -33L60 -16L52 -2Z",
                "#b8ecfc",
                path("M38 -14L54 -30L57 -24L41 -7Z", "#ffffff"),
                depth=1.4,
            ),
            on="hand",
        ),
        grip("45 5, 50 -20", "46 1", fist(46, 1, -70, 0.66, child.FAIR)),
        onto("weapon", glint(52, -22, 13)),
        circle(6, 36, 2.2, GOLD),
    )
