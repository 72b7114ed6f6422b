"""The rivals of ranks 13 to 16."""

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.paint import fade, glow
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shading.inking import (
    BRASS,
    WHITE,
    inked,
    modelled,
    pen,
    petal,
    star,
    stud,
    symmetric,
    twinkle,
)
from game.dev.art.kit.shapes import oval, polyline
from game.dev.art.kit.strokes import along, dashed, folds, hawser, tube
from game.dev.art.kit.svg import circle, flipped, group, mirrored, path, placed
from game.dev.art.saga.emblems import emblem
from game.dev.art.saga.rivals import belongings
from game.dev.art.saga.rivals.attire import (
    GILDING,
    LINEN,
    garment,
    gilded,
    ringlets,
    strung,
    torso_outline,
    tresses,
)
from game.dev.art.saga.rivals.features import Eye, Skin, eyebrows


def hild() -> str:
    skin, habit = Skin("#dca880"), "#1c3c34"
    eye = Eye("#68a088", 3.2, 2, -1.5, 0.92, weary=True)
    wing = garment(
        "M0 -52C24 -82 64 -72 100 -92C102 -54 84 -22 52 -2Q44 -40 0 -40Z",
        "#fffdf6",
        shade("M30 -46Q76 -52 104 -98Q100 -30 52 0Z", 0.16),
        folds("20 -54 0, 64 -62 1.2, 100 -92 0", opacity=0.25),
    )
    head = group(
        garment("M-50 -40Q-76 30 -84 110H86Q78 30 54 -40Z", habit),
        garment(
            "M-48 -30C-48 -84 52 -84 52 -30Q58 30 46 60L62 96Q2 134 -58 96L-42 60Q-54 30 -48 -30Z",
            "#fffdf6",
            folds("-38 60 0, 2 80 1.6, 42 60 0", "-46 78 0, 2 96 1.6, 50 78 0", opacity=0.22),
        ),
        skin.countenance(
            "M-36 -32Q2 -44 41 -32Q48 0 44 20Q40 40 26 50Q20 64 8 64"
            "Q-6 64 -14 51Q-34 42 -39 20Q-42 0 -36 -32Z",
            skin.cast_shadow("M-60 -60H60V-26Q0 -38 -60 -24Z"),
            skin.creases(
                "-20 -23 0, 5 -27 .8, 30 -23 0",
                "-8 -19 0, 5 -21 .7, 18 -19 0",
                "-3 22 0, -15 31 1.1, -16 46 0",
                "21 22 0, 30 30 1.1, 29 44 0",
                "-25 1 .8, -35 -3 0",
                "-25 4 .8, -35 8 0",
                "35 1 .8, 43 -3 0",
                "35 4 .8, 43 8 0",
                "-30 22 0, -26 32 .8, -24 42 0",
                "-24 14 0, -14 16 .7, -6 12 0",
                "-1 52 0, 8 50 .9, 17 52 0",
            ),
            blush=0.4,
        ),
        skin.eyes(eye, eye, 19),
        eyebrows("#f4f0ec", "-28 -9 .6, -17 -15 2, -5 -13 1.4", "16 -14 1.4, 27 -18 2, 37 -11 .6"),
        skin.nose("M9 -5C16 2 20 14 20 22Q17 30 10 29Q1 28 1 22", 14, 21),
        skin.lips(39, 16, (-3, 2, -4), 2.2, 0.25),
        pen("M0 34v3M6 34v4M13 34v3", skin.deep, 0.6, 0.4),
        placed(2, 4, mirrored(wing)),
        garment(
            "M-42 -28Q2 -42 46 -28C48 -90 -44 -90 -42 -28Z",
            "#fffdf6",
            pen("M-42 -32Q2 -46 46 -32", BRASS, 2.4),
        ),
    )
    orphrey = pen("M66 84L52 150", BRASS, 16) + dashed("M66 84L52 150", "#27823f", 7, 6, 5)
    return group(
        garment(torso_outline(92, 66), habit),
        placed(-4, 0, head, turn=3, scale=1.1),
        placed(
            -4, 0, mirrored(garment("M54 76Q96 88 106 150H36Q54 110 54 76Z", "#24784c", orphrey))
        ),
        stud(-6, 124, 14, GILDING),
        placed(-6, 124, emblem("green", "#14582c"), scale=0.32),
        placed(106, 150, belongings.leafing_crozier(), scale=0.9),
        skin.clasp(106, 114, 0, 0.85),
    )


def vane() -> str:
    skin, hair, silk = Skin("#e4c0a0"), "#b8b8c8", "#241c30"
    eye = Eye("#90a098", 2, 3.8, 1.5, look=-3, weary=True)
    pleats = (
        placed(
            x, y, form(oval(0, 0, 5, 9), "#fffdf6", pen("M0 -4V4", width=1.6, opacity=0.4), depth=1)
        )
        for x, y, _ in along("-68 58 0, -46 78 0, 0 88 0, 46 78 0, 68 58 0", 9)
    )
    starch = (pen(f"M0 44L{x} 96", width=0.8, opacity=0.3) for x in range(-220, 221, 20))
    ruff = form(oval(0, 54, 71, 28), "#fffdf6", *starch, glow(0, 50, 60, silk, 0.6, 0.5)) + group(
        *pleats
    )
    head = group(
        tresses(
            "M-36 -50C-54 -20 -44 4 -56 26Q-44 42 -28 30H32Q48 42 60 26C48 4 58 -20 40 -50Z",
            hair,
            "-42 -24 0, -44 6 1.4, -48 28 0",
            "46 -24 0, 48 6 1.4, 52 28 0",
        ),
        skin.countenance(
            "M-37 -30C-38 -78 42 -78 41 -30Q39 -8 43 10Q34 30 31 48Q22 72 9 74"
            "Q-6 72 -22 48Q-27 30 -37 12Q-34 -8 -37 -30Z",
            skin.cast_shadow("M-38 12Q-14 20 -14 48L-24 54ZM44 12Q28 24 28 46L36 44Z", 0.6),
            skin.creases("14 -31 0, 25 -34 .7, 35 -30 0", "22 32 0, 27 37 .8, 27 44 0"),
            blush=0,
        ),
        skin.eyes(eye, eye, 18),
        eyebrows(
            "#484058", "-29 -13 .4, -20 -16 1.8, -3 -11 1.3", "14 -13 1.3, 28 -23 1.8, 38 -17 .4"
        ),
        skin.lips(44, 18, (-1, 2.5, -6), 2.6, 0.3),
        skin.creases("0 60 0, 8 58 .9, 16 60 0", "-1 28 0, -10 35 .8, -14 46 0"),
        skin.nose("M8 -8Q12 12 21 26Q16 31 9 31Q1 31 1 25", 15, 24, 0),
        tresses("M0 62Q8 58 19 61Q17 78 9 90Q2 78 0 62Z", hair, "9 62 0, 10 72 1.2, 9 84 0"),
        mirrored(
            tresses(
                "M30 -50L44 -48Q50 -20 41 2Q40 -28 30 -50Z", hair, "38 -46 0, 43 -28 1, 43 -8 0"
            )
        ),
        garment(
            "M-42 -32Q-44 -56 -54 -76Q-30 -76 -20 -86Q-6 -84 2 -94Q10 -84 24 -86Q34 -76 58 -76"
            "Q48 -56 46 -32Q2 -52 -42 -32Z",
            silk,
            folds(
                "-20 -84 0, -18 -68 1.2, -16 -50 0",
                "24 -84 0, 22 -68 1.2, 20 -50 0",
                colour="#b8a8d8",
            ),
            pen("M-42 -36Q2 -54 46 -36", BRASS, 6),
        ),
        placed(4, -50, gilded(star(4, 11, 5.5)), stud(0, 0, 3.6, "#30b878")),
    )
    damask = (
        placed(x, y, path(star(4, 8, 3), BRASS, opacity=0.35))
        for x in range(-90, 100, 22)
        for y in (104, 128)
    )
    return group(
        garment("M-104 150L-98 84L-24 66H28L102 84L108 150Z", silk, *damask),
        mirrored(garment("M56 70L108 76L118 150H64Z", "#801830", pen("M58 70L66 150", BRASS, 6))),
        strung("-64 82 4.5, -40 108 4.5, 2 118 4.5, 44 108 4.5, 68 82 4.5", GILDING),
        placed(2, 124, gilded(star(8, 19, 13)), stud(0, 0, 8, "#30b878")),
        placed(-4, 2, ruff, turn=3),
        placed(-6, -8, head, turn=3, scale=1.12),
        limb("112 12 9, 142 50 17", silk),
        placed(92, 16, belongings.puppet_knight(), scale=1.05),
        skin.clasp(94, 8, -70, 0.8),
    )


def aveline() -> str:
    skin, hair = Skin("#a86840"), "#20182c"
    eye = Eye("#a06828", 5, 4, 3, 1.1, -1, 4)
    ribs = (placed(0, 70, pen("M0 0V-140", "#88a8d8", 1), turn=turn) for turn in range(-90, 91, 9))
    lace = symmetric("M0 -30L56 -44Q92 -36 102 0Q106 50 50 92L0 92")
    crown = symmetric(
        "M0 -110L11 -88L7 -80Q16 -64 24 -78L30 -98L38 -78Q42 -66 48 -72L60 -86L46 -40Q22 -48 0 -48"
    )
    jewels = stud(30, -98, 3.6, WHITE) + stud(60, -86, 3.6, WHITE) + stud(28, -56, 4.4, "#e03858")
    head = group(
        ringlets("-40 -40 15, -50 -4 15, -46 34 13, -48 70 10", hair, 12),
        ringlets("42 -40 15, 52 -4 14, 48 34 12, 50 70 10", hair, 12),
        skin.countenance(
            "M-39 -18C-40 -66 44 -66 43 -18Q47 4 43 18C38 42 22 61 8 62C-8 61 -34 42 -39 16Z",
            glow(-16, -7, 15, "#3878e0", 0.5, 0.5),
            glow(27, -7, 14, "#3878e0", 0.5, 0.5),
            blush=0.3,
        ),
        skin.eyes(eye, eye),
        eyebrows(hair, "-31 -14 .4, -21 -19 1.9, -4 -14 1.4", "16 -14 1.4, 31 -20 1.9, 40 -14 .4"),
        skin.nose("M9 0Q10 12 16 19C19 25 13 27 8 27Q1 28 0 22", 11, 21, 0.1),
        skin.lips(40, 14, (-0.5, 1, -1.5), 6.5, 0.7),
        tresses(
            "M-41 8C-54 -40 -24 -60 3 -58C30 -60 58 -40 45 8"
            "C42 -22 20 -28 4 -42C-14 -28 -38 -22 -41 8Z",
            hair,
            "-4 -44 0, -28 -32 1.2, -42 -10 0",
            "12 -44 0, 34 -32 1.2, 45 -10 0",
        ),
        placed(
            2,
            2,
            garment("M-42 -50C-46 -100 46 -100 42 -50Z", "#1c40a0"),
            gilded(crown, pen("M-50 -62Q0 -74 50 -62", "#9a5c18", 1.2)),
            mirrored(jewels),
            inked("M0 -72L8 -60L0 -48L-8 -60Z", "#48b0ff", 1.2),
            strung("-45 -41 2.6, 0 -47 2.6, 45 -41 2.6", WHITE),
            twinkle(3, -96, 10),
        ),
        strung("-40 22 2.6, -41 36 4.4", WHITE),
        strung("44 22 2.6, 45 36 4.4", WHITE),
    )
    tails = (
        placed(x, y, path(petal(11, 5), OUTLINE))
        for x, y in polyline("52 102, 74 104, 66 124, 92 122, 46 134, 80 142")
    )
    return group(
        placed(
            2,
            0,
            modelled(lace, "#f0f6ff", *ribs, glow(0, 30, 100, "#5878c0", 0.8), pen(lace, BRASS, 5)),
        ),
        placed(2, 0, mirrored(strung("56 -44 3, 88 -28 3, 102 0 3, 94 44 3", WHITE))),
        skin.throat(15),
        garment(
            "M-100 156Q-90 92 -30 84Q2 122 34 84Q94 92 104 156Z",
            "#1c48b0",
            pen("M-30 85Q2 123 34 85", BRASS, 7),
            placed(2, 128, emblem("blue", BRASS), scale=0.4),
        ),
        placed(
            2, 0, mirrored(garment("M34 82Q100 80 114 150H30Q42 116 34 82Z", "#fffdf6", *tails))
        ),
        strung("-16 72 3, 2 82 3, 20 72 3", WHITE),
        stud(2, 90, 5.5, "#48b0ff"),
        placed(0, 4, head, scale=1.06),
        placed(92, 134, belongings.royal_sceptre(), turn=7),
        skin.clasp(93, 124, 7, 0.85),
    )


def wayfarer() -> str:
    skin, hair, wool = Skin("#c8a088"), "#f0f0f8", "#80849c"
    eye = Eye("#a8ecff", 3.6, 3.2, 1, 1.08, 0, weary=True)
    ribs = (
        placed(0, 10, pen("M0 0V-24", "#a08868", 0.8), turn=turn) for turn in range(-45, 46, 15)
    )
    scallop = form("M-5 12L-3 8L-14 -2C-12 -18 12 -18 14 -2L3 8L5 12Z", LINEN, *ribs, depth=2)
    opening = "M4 -62C36 -52 58 -14 56 26Q50 70 4 92Q-44 70 -52 26C-54 -14 -30 -52 4 -62Z"
    wrinkles = skin.creases(
        "-22 -25 0, 5 -29 .9, 32 -25 0",
        "2 -22 0, 2 -14 .9, 4 -8 0",
        "-2 24 0, -15 34 1.2, -17 54 0",
        "21 24 0, 29 34 1.2, 28 52 0",
        "-27 2 .8, -36 -1 0",
        "-27 5 .8, -35 10 0",
        "-2 58 0, 8 55 1, 17 58 0",
    )
    head = group(
        garment(
            "M4 -66C44 -60 64 -30 66 20Q74 60 60 88H-56Q-70 60 -62 20C-60 -30 -38 -60 4 -66Z",
            "#585c78",
            folds("-50 -20 0, -58 20 2, -54 70 0", "54 -20 0, 62 20 2, 58 70 0"),
        ),
        modelled(
            opening,
            "#141024",
            skin.countenance(
                "M-38 -30C-38 -70 42 -70 42 -30Q42 -6 45 10Q38 28 35 48Q26 72 8 73"
                "Q-12 72 -25 48Q-30 30 -39 12Q-37 -6 -38 -30Z",
                skin.cast_shadow("M-40 12Q-18 20 -20 48L-28 54ZM46 12Q30 24 31 46L38 44Z", 0.6),
                wrinkles,
                path("M-50 -56H50V26H-50Z", fade("#141024", "#141024e0", "#1d123880", "#1d123800")),
                blush=0.1,
            ),
            Skin("#806c78").eyes(eye, eye, 20),
            glow(-14, 0, 17, "#a8e8ff", 0.5),
            glow(25, 0, 17, "#a8e8ff", 0.5),
            eyebrows(
                hair, "-34 -11 .5, -21 -14 2.4, -4 -9 1.6", "15 -9 1.6, 31 -14 2.4, 43 -11 .5"
            ),
            skin.lips(45, 16, (-1.5, 1.5, -3), 3, 0.15),
            skin.nose("M9 0Q12 12 18 23C19 30 12 32 8 31Q0 31 0 25", 13, 24, 0.1),
        ),
        *(
            tresses(tube(course), hair, course.replace(" 6,", " 1,"))
            for course in (
                "-20 -46 0, -42 -8 6, -42 44 6, -56 100 0",
                "26 -46 0, 48 -8 6, 46 44 6, 52 92 0",
            )
        ),
        garment(
            "M-44 -36C-46 -98 50 -98 50 -36Z", wool, pen("M-50 -48Q2 -58 56 -48", "#383050", 11)
        ),
        garment(
            "M-110 8C-100 -30 -50 -46 2 -46C56 -46 104 -30 114 4L98 -2L92 -11L88 -5"
            "Q50 -26 4 -25Q-40 -25 -72 -8L-79 -15L-82 -3Z",
            wool,
            dashed("M-100 -2Q-70 -34 2 -33Q74 -34 104 -6", "#d8d8e8", 0.9, 3, 3),
        ),
        placed(4, -57, scallop, scale=1.15),
    )
    return group(
        # The moon stands behind the hood like a saint's glory.
        glow(0, -14, 140, "#e8dcff"),
        circle(0, -14, 94, "#f8f2ff", opacity=0.92),
        garment(torso_outline(104, 58), "#585c78", folds("-50 84 0, -66 116 3, -68 150 0")),
        garment(
            "M-54 50H58L104 92L86 96L84 114L60 106L40 128L2 118L-30 132"
            "L-50 108L-76 116L-80 98L-100 94Z",
            wool,
        ),
        placed(-2, -4, head, turn=-2, scale=1.1),
        garment(
            "M-66 66Q0 104 66 62L70 86Q0 130 -72 90Z",
            "#a8acc0",
            folds("-62 78 0, -4 97 2, 60 78 0"),
        ),
        limb("-98 156 5, -102 100 5, -98 50 5, -101 22 6", "#7c5c44"),
        hawser("-106 44 1.5, -100 48 1.5, -93 44 1.5"),
        flipped(skin.clasp(101, 104, 0, 0.9)),
        placed(72, 130, belongings.worn_pack(), turn=2),
        skin.clasp(72, 128, -20, 0.9),
    )
