"""The rivals of ranks 5 to 8."""

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.paint import glow
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shading.inking import (
    BRASS,
    WHITE,
    cord,
    inked,
    pen,
    stud,
)
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import dashed, folds, locks, tube
from game.dev.art.kit.svg import circle, ellipse, group, mirrored, path, placed
from game.dev.art.saga.emblems import emblem
from game.dev.art.saga.rivals import belongings
from game.dev.art.saga.rivals.attire import (
    GILDING,
    LINEN,
    burnished,
    garment,
    pigtail,
    ringlets,
    strung,
    torso_outline,
    tresses,
)
from game.dev.art.saga.rivals.features import Eye, Skin, eyebrows


def hamo() -> str:
    skin, hair = Skin("#d8925c"), "#2c2028"
    eye = Eye("#58381c", 4, 3, -1, 0.85)
    head = group(
        skin.ears(-47, 48),
        skin.countenance(
            "M-42 -26C-42 -84 44 -84 45 -26Q52 0 56 40Q50 76 4 76Q-48 76 -54 40Q-50 0 -42 -26Z",
            ellipse(16, -56, 12, 4.5, WHITE, opacity=0.5),
            folds(
                "-34 -34 0, -24 -44 3, -12 -50 0",
                "-30 -28 0, -20 -38 2, -10 -43 0",
                colour=hair,
                opacity=0.3,
            ),
            skin.creases("-16 -27 0, 6 -31 1, 28 -27 0", "-10 -35 0, 6 -38 .8, 22 -35 0"),
        ),
        skin.eyes(eye, eye, 20),
        tresses(
            "M-49 2Q-42 28 -22 28H32Q48 26 51 2C70 36 64 70 46 86"
            "L42 80Q34 98 20 100L16 94L4 104L-8 94"
            "L-14 100Q-32 96 -38 80L-44 85C-64 66 -66 34 -49 2Z",
            hair,
            *(f"{x} 50 0, {x} 66 1.2, {x * 0.8:g} 86 0" for x in (-42, -26, -10, 8, 26, 44)),
        ),
        skin.open_mouth("M-10 44Q8 48 25 43Q10 60 -10 44Z", "M-12 40H26V50H-12Z", (8, 66), 0.3),
        tresses(
            "M7 27C-12 20 -30 32 -34 52Q-10 48 7 39Q24 48 44 50C42 32 26 20 7 27Z",
            "#40303a",
            "2 31 0, -14 35 1.2, -26 46 0",
            "12 31 0, 28 35 1.2, 38 45 0",
        ),
        skin.nose("M10 -4Q14 2 13 8C28 14 26 28 15 28Q8 32 2 28C-9 29 -10 18 -3 15", 12, 18, 0.45),
        eyebrows(hair, "-32 -7 2, -20 -13 5, -3 -11 4", "15 -11 4, 30 -14 5, 41 -7 2"),
    )
    muscles = skin.creases(
        "-84 62 0, -74 90 1.6, -82 124 1.4, -80 150 0",
        "88 62 0, 78 90 1.6, 84 140 0",
        "-132 118 0, -108 132 1.4, -86 124 0",
        "0 92 0, 0 104 1.4, 0 116 0",
    ) + glow(-104, 80, 30, "#ffd8a8", 0.7)
    brand = placed(-106, 104, emblem("red", "#7c2028"), scale=0.5)
    strap = garment("M42 42L62 50L60 116H38Z", "#5c3424", strung("51 70 2.5, 50 76 2.5", BRASS))
    return group(
        skin.flesh(
            "M-140 150C-144 70 -110 62 -84 58L-40 24H44L88 58C114 62 144 70 140 150Z",
            muscles,
            brand,
            glow(0, 80, 90, skin.shaded),
            depth=9,
        ),
        mirrored(strap),
        garment(
            "M-66 108Q0 116 66 108L72 156H-72Z",
            "#7c482c",
            dashed("M-62 115Q0 123 62 115", "#e8b878", 1.2, 4, 3),
        ),
        mirrored(stud(50, 114, 5, BRASS)),
        placed(-10, -10, head, turn=-2, scale=1.08),
        placed(82, 88, belongings.sledge(), turn=1, scale=1.12),
        limb("108 140 20, 120 170 22", "#5c3424"),
        skin.clasp(82, 112, 1, 1.4),
    )


def perrin() -> str:
    skin, hair, weeds = Skin("#f4bc98"), "#a8a0a8", "#342c44"
    eye = Eye("#4878a8", 5.4, 2.6, 1, lashes=2.5, weary=True)
    head = group(
        garment(
            "M-60 -20C-96 -70 -40 -100 2 -98C50 -100 98 -68 62 -20L72 60H-70Z",
            weeds,
            folds(
                "-30 -60 0, -40 -76 2, -34 -92 0",
                "30 -60 0, 42 -76 2, 36 -92 0",
                "0 -66 0, 2 -80 2, 0 -96 0",
                colour="#9888b8",
            ),
        ),
        ringlets(
            "-56 14 9, -58 -26 11, -34 -58 11, 2 -68 11, 38 -58 11, 60 -26 11, 58 14 9",
            "#fffaf0",
            13,
        ),
        skin.countenance(
            "M-45 -16C-46 -70 48 -70 48 -16C60 10 60 36 46 52"
            "C38 80 -28 82 -40 54C-58 38 -56 8 -45 -16Z",
            skin.creases(
                "-26 54 0, 6 65 1.3, 36 52 0",
                "-6 22 0, -18 29 1, -22 40 0",
                "24 20 0, 35 25 1, 39 35 0",
                "39 0 .8, 47 -4 0",
                "39 3 .8, 48 6 0",
                "-28 2 .8, -36 5 0",
            ),
            blush=0.8,
        ),
        skin.eyes(eye, None),
        path(tube("16 3 .6, 27 -2 2, 39 2 .8"), OUTLINE),
        skin.creases("18 8 0, 28 5 .8, 37 8 0"),
        eyebrows("#686070", "-30 -14 .5, -18 -22 2, -5 -17 1.3", "16 -11 1.3, 28 -13 2, 39 -8 .5"),
        skin.nose("M10 4Q11 10 16 13C24 20 17 27 9 26Q0 27 -1 20", 12, 18, 0.5),
        skin.open_mouth(
            "M-14 35Q8 41 31 31C24 52 -4 54 -14 35Z", "M-14 30H32V37Q8 49 -14 40Z", (8, 55), 0.6
        ),
        circle(-27, 36, 1.8, skin.deep),
        tresses(
            "M-48 2C-60 -40 -26 -60 2 -58C30 -60 62 -40 51 0"
            "C44 -24 18 -26 3 -44C-12 -26 -40 -26 -48 2Z",
            hair,
            "-2 -52 0, -28 -40 1.5, -46 -18 0",
            "8 -52 0, 32 -40 1.5, 48 -18 0",
        ),
        stud(-51, 28, 5, GILDING),
    )
    check = (
        pen(f"M{x} 60l30 90M{x + 60} 60l-60 90", "#a85c20", 2, 0.5) for x in range(-120, 100, 20)
    )
    return group(
        garment(torso_outline(104, 60), weeds),
        garment("M-36 60H40L30 150H-26Z", LINEN),
        garment(
            "M-44 54Q-30 96 2 114Q34 96 48 54L98 82Q66 128 2 132Q-64 128 -96 82Z", "#d88828", *check
        ),
        placed(0, 0, head, turn=-5),
        cord(oval(-4, 120, 8, 8), "#b4c4d6", 2),
        *(
            placed(-4 + x, 134, emblem("gold", "#f0d078"), scale=0.36, turn=40 - x * 3)
            for x in (-8, 7)
        ),
        limb("126 128 12, 134 156 15", weeds),
        placed(108, 106, belongings.frothing_mug()),
        skin.clasp(106, 108, 0, 0.95),
    )


def fenn() -> str:
    skin, hair, felt = Skin("#dca878"), "#8c3c1c", "#9c4428"
    eye = Eye("#a8a030", 3.4, 3, 2.5, look=-4.5, weary=True)
    barring = (pen(f"M{x} -120l10 70", "#40201c", 2.4) for x in range(-120, -30, 9))
    head = group(
        tresses(locks("-38 -26 46, -40 6 42", 128, 7), hair, "-46 -10 0, -54 6 1, -60 20 0"),
        tresses(locks("38 -26 36, 36 -4 34", 66, 6), hair, "42 -16 0, 48 -4 1, 50 8 0"),
        skin.ears(-36, 34, 1.15),
        skin.countenance(
            "M-36 -20C-36 -60 42 -60 41 -20Q46 4 41 18C34 36 28 62 16 74C2 72 -28 40 -35 16Z",
            path("M-40 14Q-20 34 -4 28H26L46 18V80H-40Z", "#50383c", opacity=0.25),
            skin.cast_shadow("M-60 -60H60V-18L-60 -6Z"),
            skin.creases("-8 20 0, -18 27 1, -21 38 0", "-28 14 0, -24 26 .9, -24 34 0"),
            blush=0.2,
        ),
        skin.eyes(eye, eye, 19),
        eyebrows(hair, "-28 -15 .5, -18 -19 2.5, -3 -11 1.6", "15 -8 1.6, 28 -13 2.5, 39 -13 .5"),
        skin.open_mouth(
            "M-15 33Q6 44 28 39C14 53 -6 50 -15 33Z", "M-16 30H30V54H-16Z", (8, 70), 0.2
        ),
        pen("M-6 38V45M2 41V48M10 42V48M18 42V45", skin.deep, 0.7),
        inked("M2 41L10 42V48L2 47.6Z", BRASS, 0.6),
        tresses("M6 60Q15 57 23 58Q26 76 20 90Q8 78 6 60Z", hair, "14 61 0, 17 70 1, 19 82 0"),
        skin.nose("M9 -4Q13 14 33 19C36 26 20 30 11 29Q3 30 2 24", 26, 22, 0.4),
        form(tube("-22 -44 2, -52 -70 7, -84 -80 6, -114 -70 0"), "#e09040", *barring, depth=2),
        garment(
            "M-44 -24C-50 -50 -34 -76 -10 -92C14 -80 40 -60 46 -34Z",
            felt,
            folds("-10 -86 0, -4 -66 2, 10 -48 0"),
            dashed("M8 -66l16 6l-5 12l-16 -6Z", LINEN, 1, 2, 2),
        ),
        garment(
            "M-56 -10L-52 -50Q-10 -36 30 -40L80 -34Q30 -18 -56 -10Z",
            "#b86838",
            dashed("M-50 -16Q20 -24 64 -33", OUTLINE, 0.9, 3, 3),
        ),
    )
    return group(
        skin.throat(14),
        garment(torso_outline(76, 70), "#6c4428", cord("M-60 90L30 156", "#30201c", 11)),
        garment(
            "M-38 48Q-20 84 6 88Q28 80 38 54L82 90L66 96L68 114L46 108L38 128"
            "L20 116L2 134L-14 116L-34 126L-42 108"
            "L-64 112L-64 96L-84 90Z",
            "#386840",
            folds("-46 64 0, -26 94 2.4, 10 102 0", "44 68 0, 34 92 2, 14 102 0"),
        ),
        placed(4, 2, head, turn=5, scale=1.12),
        placed(-88, 72, belongings.bagged_hare(), turn=-8),
    )


def isolde() -> str:
    skin, hair = Skin("#ecbc9c"), "#c8ccd8"
    eye = Eye("#5c88a0", 4.8, 3.4, 1, lashes=1.5, weary=True)
    head = group(
        pigtail("-34 6 13, -45 44 12, -44 84 10, -48 104 8", hair),
        skin.ears(-41, 41, 0.9),
        skin.countenance(
            "M-41 -20C-42 -68 44 -68 44 -20Q47 6 44 22L39 42"
            "Q26 62 10 63Q-12 62 -33 44Q-41 24 -41 -20Z",
            skin.cast_shadow("M-60 -60H60V-20L24 -38Q-10 -16 -60 -8Z"),
            skin.creases(
                "-3 26 0, -11 33 .8, -14 43 0", "21 26 0, 28 31 .8, 30 40 0", "-28 2 .7, -35 5 0"
            ),
            glow(-24, 32, 16, skin.shaded, 0.5),
            blush=0.3,
        ),
        path(tube("33 -26 0, 31 -6 1.8, 33 12 1.8, 37 28 0"), "#b85860"),
        pen("M29 13l8 -2M31 20l8 -2", "#b85860", 1),
        skin.eyes(eye, eye),
        eyebrows(
            "#606070",
            "-30 -10 .6, -20 -15 2.3, -4 -11 2",
            "16 -12 2, 27 -17 2.2",
            "34 -16 1.8, 41 -11 .6",
        ),
        skin.nose("M9 -5Q15 4 14 9L19 21C20 27 13 28 9 27Q2 28 1 23", 14, 21),
        skin.lips(41, 16, (0, 1.5, -3), 4, 0.36),
        tresses(
            "M-42 12C-62 -20 -52 -54 -30 -64L-36 -70C-10 -82 14 -78 24 -68"
            "C50 -70 58 -34 45 0Q42 -30 24 -44"
            "C12 -28 -8 -22 -24 -22L-18 -29Q-38 -20 -42 12Z",
            hair,
            "20 -56 0, -6 -42 1.8, -34 -32 0",
            "18 -47 0, 2 -35 1.2, -14 -28 0",
            "8 -72 0, -12 -70 1.2, -30 -64 0",
            "16 -61 0, -14 -50 1.2, -44 -12 0",
            "16 -66 0, -18 -58 1.8, -46 -28 0",
            "28 -60 0, 42 -46 1.5, 47 -22 0",
        ),
    )
    lames = (
        placed(
            drop * 0.4,
            drop,
            burnished(
                "M44 84C64 60 108 68 116 112Q80 96 52 110Z", pen("M116 110Q80 94 52 108", BRASS, 5)
            ),
        )
        for drop in (32, 16, 0)
    )
    return group(
        skin.throat(19),
        garment(torso_outline(80), "#6c30a8", placed(2, 124, emblem("purple", LINEN), scale=0.55)),
        burnished(
            "M-30 66Q2 82 32 66L48 88Q2 118 -46 88Z",
            pen("M-38 77Q2 100 40 77"),
            strung("-32 88 1.8, 2 98 1.8, 34 88 1.8", BRASS),
        ),
        mirrored(*lames, stud(58, 90, 7, GILDING)),
        placed(-4, -4, head, turn=-3, scale=1.15),
        placed(90, 116, belongings.tourney_lance(), turn=3),
        Skin("#a8b4cc").clasp(90, 118, 3),
    )
