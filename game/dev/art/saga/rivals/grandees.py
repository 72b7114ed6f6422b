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
from game.dev.art.kit.shapes import polyline
from game.dev.art.kit.strokes import dashed, folds
from game.dev.art.kit.svg import flipped, group, mirrored, path, placed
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
    skin, habit = Skin("#e8c0a0"), "#1c3c34"
    eye = Eye("#68a088", 3.2, 2, -1.5, 0.92, weary=True)
    wing = garment(
        "M0 -52C20 -78 60 -76 104 -98C104 -56 84 -22 52 -2Q44 -40 0 -40Z",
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
            "M-42 -28Q2 -42 46 -28L42 -50Q2 -68 -38 -50Z",
            "#fffdf6",
            pen("M-42 -32Q2 -46 46 -32", BRASS, 2.4),
        ),
    )
    orphrey = pen("M66 84L52 150", BRASS, 16) + dashed("M66 84L52 150", "#27823f", 7, 6, 5)
    return group(
        garment(torso_outline(92, 66), habit),
        placed(-4, 2, head, turn=3),
        placed(
            -4, 0, mirrored(garment("M54 76Q96 88 106 150H36Q54 110 54 76Z", "#24784c", orphrey))
        ),
        stud(-6, 124, 14, GILDING),
        placed(-6, 124, emblem("green", "#14582c"), scale=0.32),
        placed(106, 150, belongings.leafing_crozier(), scale=0.9),
        skin.clasp(106, 114, 0, 0.85),
    )


def vane() -> str:
    skin, hair, silk = Skin("#e4ccb4"), "#28222c", "#241c30"
    eye = Eye("#90a098", 2, 3.8, 1.5, look=-3, weary=True)
    collar = garment(
        "M14 90L30 30L84 -18Q70 40 66 86Z",
        "#701830",
        pen("M30 30L84 -18Q70 40 66 86", BRASS, 6),
        shade("M14 90L30 30L50 14L44 90Z"),
    )
    head = group(
        tresses("M-36 -40Q-52 0 -42 40H42Q54 0 40 -40Z", hair, "-41 -16 0, -44 8 1.4, -40 34 0"),
        skin.ears(-35, 35, 0.9),
        skin.countenance(
            "M-37 -30C-38 -78 42 -78 41 -30Q39 -8 43 10Q34 30 31 48Q22 72 9 74"
            "Q-6 72 -22 48Q-27 30 -37 12Q-34 -8 -37 -30Z",
            skin.cast_shadow("M-38 12Q-14 20 -14 48L-24 54ZM44 12Q28 24 28 46L36 44Z", 0.6),
            skin.creases("14 -31 0, 25 -34 .7, 35 -30 0", "22 32 0, 27 37 .8, 27 44 0"),
            blush=0,
        ),
        skin.eyes(eye, eye, 18),
        eyebrows(hair, "-29 -13 .4, -20 -16 1.8, -3 -10 1.3", "14 -13 1.3, 28 -26 1.8, 38 -18 .4"),
        skin.lips(45, 14, (0, 1, -4), 2.4, 0.25),
        eyebrows(hair, "6 38 1.6, -6 39 1.8, -15 46 0", "11 38 1.6, 21 36 1.8, 30 38 0"),
        skin.nose("M8 -8C20 0 22 16 20 28L13 36Q8 30 3 31Q-2 29 1 24", 15, 22, 0),
        tresses("M2 56L8 54L15 56L21 66Q16 84 8 100Q2 84 -4 66Z", hair, "8 58 0, 9 72 1.6, 8 92 0"),
        tresses(
            "M-37 -6Q-48 -40 -34 -56H40Q50 -40 41 -6Q38 -30 28 -42"
            "Q14 -40 5 -29Q-6 -40 -22 -42Q-34 -30 -37 -6Z",
            hair,
            "-32 -46 0, -39 -32 1.6, -39 -16 0",
        ),
        garment(
            "M-42 -44L-54 -92L-18 -98L4 -110L26 -98L60 -92L46 -44Q2 -58 -42 -44Z",
            silk,
            folds("4 -106 0, 4 -80 1.4, 4 -56 0", colour="#9888b8"),
            pen("M-42 -47Q2 -61 46 -47", BRASS, 7),
        ),
        placed(4, -68, gilded(star(4, 15, 7)), stud(0, 0, 4.5, "#30b878")),
    )
    damask = (
        placed(x, y, path(star(4, 8, 3), BRASS, opacity=0.35))
        for x in range(-90, 100, 22)
        for y in (104, 128)
    )
    return group(
        placed(2, 0, mirrored(collar)),
        garment("M-104 150L-98 84L-24 66H28L102 84L108 150Z", silk, *damask),
        garment("M-22 50H26L30 82L2 98L-26 82Z", LINEN),
        strung("-64 82 4.5, -40 108 4.5, 2 118 4.5, 44 108 4.5, 68 82 4.5", GILDING),
        placed(2, 124, gilded(star(8, 19, 13)), stud(0, 0, 8, "#30b878")),
        placed(-2, 0, head, turn=3),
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
        placed(0, 0, head),
        placed(92, 134, belongings.royal_sceptre(), turn=7),
        skin.clasp(93, 124, 7, 0.85),
    )


def pilgrim() -> str:
    skin, hair, wool = Skin("#c8a898"), "#e4e4f0", "#6c6c84"
    eye = Eye("#c8f4ff", 4, 3.2, -1, look=0, weary=True)
    ribs = (
        placed(0, 10, pen("M0 0V-24", "#a08868", 0.8), turn=turn) for turn in range(-45, 46, 15)
    )
    scallop = form("M-5 12L-3 8L-14 -2C-12 -18 12 -18 14 -2L3 8L5 12Z", LINEN, *ribs, depth=2)
    head = group(
        tresses(
            "M-42 -24C-62 10 -56 40 -72 72L-56 66L-54 84L60 82L60 64L74 70C58 40 66 10 46 -24Z",
            "#b0b0c8",
            "-48 0 0, -52 34 1.6, -62 64 0",
            "52 0 0, 56 34 1.6, 64 62 0",
        ),
        skin.countenance(
            "M-40 -40H44Q48 10 40 40L6 66L-34 40Q-44 10 -40 -40Z",
            skin.creases("-30 12 0, -22 20 1, -8 18 0", "40 12 0, 33 20 1, 22 18 0"),
            path("M-50 -40H50V24H-50Z", fade("#1d1238", "#1d1238e8", "#1d1238a0", "#1d123800")),
            blush=0.1,
        ),
        Skin("#685870").eyes(eye, eye, 20),
        glow(-14, 0, 15, "#a8e8ff", 0.55),
        glow(25, 0, 15, "#a8e8ff", 0.55),
        eyebrows(hair, "-36 -4 .5, -22 -12 3.6, -4 -12 2.4", "15 -12 2.4, 31 -12 3.6, 45 -4 .5"),
        tresses(
            "M-40 14Q-30 34 -12 32H24Q38 32 44 14C52 50 42 76 32 96L28 88C24 116 8 128 -8 146"
            "Q-4 126 -14 108L-18 116C-34 84 -48 56 -40 14Z",
            hair,
            *(f"{x} 52 0, {x * 0.8:g} 80 1.4, {x * 0.3:g} 116 0" for x in (-28, -14, 2, 18, 34)),
        ),
        skin.lips(44, 11, (-1, 1, -2), 3, 0.2),
        tresses(
            "M7 29C-12 26 -24 42 -30 66Q-12 48 7 38Q26 48 40 64C36 42 26 26 7 29Z",
            "#fcfcff",
            "2 33 0, -14 42 1, -24 56 0",
        ),
        skin.nose("M8 0Q14 10 19 23C19 30 12 33 8 32Q0 31 0 25", 13, 24, 0.1),
        garment(
            "M-46 -40C-44 -70 -36 -98 -14 -102Q4 -94 22 -100C42 -90 46 -66 50 -40Z",
            wool,
            folds("2 -96 0, -4 -80 2.4, -2 -64 0"),
            pen("M-50 -50Q2 -62 54 -50", "#383050", 13),
        ),
        garment(
            "M-118 -6C-90 -40 -40 -50 2 -50C50 -52 96 -42 120 -14L92 -16L88 -23"
            "L82 -17Q0 -32 -70 -10L-76 -16L-80 -8Z",
            wool,
            folds("-100 -16 0, -50 -34 2, 10 -38 0"),
        ),
        placed(6, -62, scallop, scale=1.15),
    )
    return group(
        garment(
            torso_outline(100, 58),
            wool,
            folds("-50 84 0, -66 116 3, -68 150 0", "54 84 0, 68 116 3, 72 150 0"),
        ),
        garment(
            "M-54 50H58L96 88L80 92L78 108L56 102L2 120L-50 104L-72 110L-76 94L-94 90Z", "#50506c"
        ),
        placed(0, -2, head, turn=-3),
        limb("-98 156 5, -102 90 5, -98 56 5, -104 26 7", "#7c5c44"),
        flipped(skin.clasp(101, 104, 0, 0.9)),
        placed(74, 128, belongings.worn_pack(), turn=4),
        skin.clasp(74, 126, -20, 0.9),
    )
