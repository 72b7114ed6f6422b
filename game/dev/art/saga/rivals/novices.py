"""The rivals of ranks 1 to 4."""

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.paint import glow
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shading.inking import (
    BRASS,
    WHITE,
    around,
    cord,
    inked,
    pen,
    petal,
    stud,
)
from game.dev.art.kit.shapes import oval, polyline
from game.dev.art.kit.strokes import dashed, dots, folds, hawser, locks, tube
from game.dev.art.kit.svg import circle, ellipse, flipped, group, mirrored, placed
from game.dev.art.saga.rivals import belongings
from game.dev.art.saga.rivals.attire import (
    GILDING,
    LINEN,
    garment,
    gilded,
    pigtail,
    ringlets,
    strung,
    torso_outline,
    tresses,
)
from game.dev.art.saga.rivals.features import Eye, Skin, eyebrows


def tib() -> str:
    skin, hair, straw = Skin("#fbcfa6"), "#e06a24", "#e4b058"
    eye = Eye("#48a058", 8, 6.5, size=1.12, look=2)
    freckles = polyline("-28 18, -22 15, -17 20, -24 23, -11 16, 28 17, 34 20, 39 16, 32 24, 6 11")
    brim = "M-92 -20C-84 -74 70 -84 92 -32C70 -14 -60 2 -92 -20Z"
    plaiting = (dashed(oval(0, -36, r, r * 0.42), "#9a6428", 1.3, 4, 3) for r in (58, 68, 78, 88))
    head = group(
        garment(
            "M-46 -54C-46 -104 40 -108 44 -58Z", straw, pen("M-50 -62Q0 -84 50 -66", "#c83830", 12)
        ),
        garment(brim, straw, *plaiting, glow(0, -24, 80, "#5a2c08", 0.9, 0.5)),
        placed(-40, -72, around(9, inked(petal(13, 6), WHITE, 0.6)), stud(0, 0, 4, "#ffc820")),
        tresses(tube("-78 44 5, -90 44 9, -104 32 0"), hair, "-82 45 0, -92 42 1, -100 35 0"),
        pigtail("-42 16 12, -58 36 11, -78 44 8", hair),
        pigtail("42 16 11, 60 14 10, 76 2 8", hair),
        tresses(tube("76 2 5, 84 -8 8, 86 -26 0"), hair, "79 -1 0, 85 -10 1, 86 -20 0"),
        cord("M-82 38V51M74 -5L83 3", "#3878d0", 4),
        skin.ears(-46, 46),
        skin.countenance(
            "M-46 -10C-48 -62 48 -62 47 -10C56 26 40 56 8 58C-26 58 -52 34 -46 -10Z",
            skin.cast_shadow("M-60 -60H60V-16Q0 -34 -60 -8Z"),
            blush=0.65,
        ),
        dots(freckles, "#c06c38", 2.2),
        skin.eyes(eye, eye, 22),
        eyebrows("#b04c18", "-28 -16 .5, -18 -21 1.7, -7 -19 1", "18 -20 1, 28 -22 1.7, 38 -16 .5"),
        skin.nose("M11 11C19 16 16 23 9 23Q3 24 1 20", 10, 17),
        skin.open_mouth(
            "M-14 31Q8 36 29 29C26 52 -6 56 -14 31Z",
            "M-14 28H5V40L-10 38ZM11 28H30L27 36L11 40Z",
            (8, 51),
            0.25,
        ),
        tresses(
            "M-47 6C-60 -34 -30 -54 2 -54C36 -56 58 -34 48 2"
            "Q44 -18 36 -28L34 -22Q24 -26 20 -36L14 -25"
            "Q4 -30 2 -38Q-4 -26 -14 -24L-14 -32Q-24 -22 -34 -20L-34 -26Q-44 -14 -47 6Z",
            hair,
            "-8 -48 0, -28 -40 1.5, -42 -22 0",
            "14 -49 0, 32 -42 1.5, 44 -24 0",
        ),
    )
    patch = form(
        "M-66 104l20 -4l4 20l-20 4Z",
        "#d8a040",
        dashed("M-64 106l16 -3l3 15l-16 3Z", OUTLINE, 1, 2, 2),
        depth=1,
    )
    return group(
        skin.throat(15),
        garment(torso_outline(66, 76), "#4c88b0", patch, folds("-34 104 0, -38 124 2, -36 150 0")),
        garment(
            "M-24 70Q2 92 26 70L34 82Q18 104 4 102L16 128L0 118L-14 128L-4 102Q-26 98 -34 82Z",
            "#c83830",
        ),
        placed(-12, 4, head, turn=-7, scale=1.1),
        placed(82, 68, belongings.cross_goose(), scale=1.15),
    )


def dunstan() -> str:
    skin, hair = Skin("#fcd2b4"), "#f0c450"
    eye = Eye("#4c90d8", 3.6, 4.4, -1, look=-3)
    feather = "-20 -62 2, -40 -92 13, -76 -94 18, -104 -62 13, -104 -24 1"
    head = group(
        form(locks("-56 -88 26, -84 -78 28, -100 -50 24", 110, 6), LINEN, depth=2),
        tresses(tube(feather), "#fffaf0", feather.replace(" 13", " 1").replace(" 18", " 1")),
        tresses(
            "M-48 -40C-66 -10 -70 20 -62 36Q-48 46 -34 38H40Q54 44 64 32C70 14 62 -14 50 -40Z",
            hair,
            "-52 -14 0, -58 14 1.6, -52 36 0",
            "54 -14 0, 60 12 1.6, 56 34 0",
        ),
        skin.countenance(
            "M-40 -20C-40 -60 44 -60 44 -20C44 4 54 16 50 36C46 56 26 66 6 66"
            "C-20 66 -46 56 -47 32C-47 14 -40 4 -40 -20Z",
            skin.cast_shadow("M-60 -60H60V-20Q0 -28 -60 -18Z"),
            skin.creases("-8 55 0, 8 59 1, 22 54 0", "27 26 0, 32 30 .9, 32 36 0"),
            blush=0.7,
        ),
        skin.eyes(eye, eye, 19),
        eyebrows("#b88428", "-26 -13 .5, -16 -19 1.6, -5 -16 1", "16 -17 1, 26 -22 1.6, 36 -16 .5"),
        skin.nose("M9 2Q12 9 18 11C24 18 16 23 9 23Q1 24 0 18", 14, 14),
        dots([(7, 20), (16, 19)], skin.deep, 3),
        skin.lips(36, 18, (-1, 2, -5), 4, 0.35),
        inked("M1 38.6L15 38V46H2ZM8 38.4V46", WHITE, 0.9),
        tresses(
            "M-48 -20C-52 -70 54 -70 50 -22Q0 -34 -48 -20Z",
            hair,
            *(f"{x * 0.8:g} -50 0, {x} -38 1.3, {x} -26 0" for x in range(-36, 44, 13)),
        ),
        garment(
            "M-50 -40C-78 -62 -30 -94 22 -92C72 -92 98 -58 78 -40Q64 -34 50 -42Z",
            "#8c1c48",
            *(
                folds(f"{x} -52 0, {x + 14} -70 3, {x + 14} -88 0", colour=BRASS, opacity=1)
                for x in (-16, 8, 32, 52)
            ),
        ),
        gilded("M-52 -36Q0 -54 53 -38L53 -47Q0 -64 -53 -46Z"),
        stud(-28, -50, 9, GILDING),
        stud(-28, -50, 5.5, "#28b0a0"),
    )
    slashes = (
        folds(f"{x + 14} 84 0, {x} 112 4, {x - 4} 150 0", colour=BRASS, opacity=1)
        for x in (-98, -82, -66)
    )
    sleeve = garment("M-44 78C-84 68 -116 100 -108 156H-48Q-60 116 -44 78Z", "#8c1c48", *slashes)
    return group(
        garment(torso_outline(80), "#1c7078", strung("2 100 3.5, 2 140 3.5", GILDING)),
        mirrored(sleeve),
        ringlets("-42 68 10, 2 82 11, 46 68 10", "#fffaf0", 11),
        placed(-4, 4, head, turn=-6, scale=1.04),
        limb("112 74 10, 132 130 18", "#8c1c48"),
        placed(88, 56, belongings.fat_purse()),
        skin.clasp(88, 54, 0, 0.9),
    )


def osric() -> str:
    skin, hair, habit = Skin("#e8b488"), "#70482c", "#7c5838"
    eye = Eye("#7c5428", 8, 6.5, -2, 1.05, 0)
    lens = circle(0, 0, 17, "#e0f8ff", opacity=0.2) + cord(oval(0, 0, 17, 17), BRASS, 2)
    lens += pen("M6 -12Q11 -10 13 -4", WHITE, 1.6, 0.8)
    head = group(
        skin.ears(-40, 41, 1.6),
        skin.countenance(
            "M-43 -30C-48 -102 50 -102 46 -30C44 0 42 22 32 44Q22 68 6 68"
            "Q-12 68 -26 44C-38 24 -41 0 -43 -30Z",
            ellipse(16, -70, 13, 5, WHITE, opacity=0.55),
            skin.cast_shadow("M-60 -50H60V-30Q0 -46 -60 -28Z"),
            skin.creases("-8 -30 0, 6 -33 .8, 20 -30 0", "0 58 0, 7 56 .9, 14 58 0"),
            blush=0.25,
        ),
        tresses(
            "M-44 -10Q-58 -36 -44 -56Q0 -68 47 -56Q60 -36 46 -10L42 -34"
            "L36 -40L32 -36L24 -44L18 -39L10 -46"
            "L2 -40L-6 -46L-14 -39L-20 -44L-28 -35L-34 -39L-39 -30Z",
            hair,
            *(f"{x} -59 0, {x * 1.1:g} -52 1.2, {x * 1.1:g} -44 0" for x in range(-40, 44, 10)),
        ),
        skin.eyes(eye, eye, 20),
        eyebrows(hair, "-31 -18 1, -18 -23 2.4, -7 -30 1.6", "17 -30 1.6, 28 -24 2.4, 39 -18 1"),
        skin.nose("M9 -2Q13 14 20 25C23 33 13 37 7 34Q-1 35 -1 29", 14, 28, 0.4),
        placed(-14, 1, lens),
        placed(26, 1, lens, scale=0.95),
        cord("M3 -2Q6 -7 10 -2", BRASS, 2),
        skin.open_mouth(oval(8, 47, 5.5, 4), "M0 40H16V45.5H0Z", (8, 57), 0.25),
    )
    return group(
        garment("M-60 84C-70 36 64 36 62 84Z", "#4c3424"),
        skin.throat(15),
        garment(torso_outline(70, 80), habit),
        garment(
            "M-58 60Q-30 62 2 96Q34 62 60 60Q80 96 2 120Q-78 96 -58 60Z",
            habit,
            folds("-58 74 0, -36 90 2, -6 106 0", "60 74 0, 40 90 2, 10 106 0"),
        ),
        placed(-2, 0, head, turn=7, scale=1.18),
        placed(14, 130, belongings.war_manual(), turn=-4, scale=1.1),
        flipped(skin.clasp(52, 124, 0, 0.9)),
        skin.clasp(78, 116, 0, 0.9),
    )


def maud() -> str:
    skin, hair, scarf = Skin("#b8744a"), "#241824", "#f07830"
    eye = Eye("#6c3c1c", 4.8, 4, 2.5, 1.05, 3.5, 3)
    spots = polyline("-34 -40, -18 -54, 2 -62, 22 -56, 36 -44, -12 -40, 10 -46, -40 -24, -32 -54")
    head = group(
        tresses("M-42 -24Q-56 10 -40 40H34Q56 10 44 -28Z", hair, "46 -14 0, 47 8 1, 40 30 0"),
        *(
            pigtail(course, "#3c2c3c") + stud(x, y, 4, BRASS)
            for course, x, y in (
                ("-36 -10 8, -62 2 8, -84 -2 7, -100 2 6", -103, 3),
                ("-36 6 8, -58 22 8, -78 20 7, -96 28 6", -99, 30),
                ("-30 24 8, -50 42 8, -68 44 7, -80 52 6", -83, 54),
            )
        ),
        garment(tube("-44 -32 5, -70 -52 11, -92 -52 7, -114 -68 0"), scarf),
        garment(tube("-44 -28 5, -72 -26 9, -92 -32 6, -114 -26 0"), scarf),
        skin.countenance(
            "M-40 -16C-42 -62 44 -62 44 -16Q48 6 44 20C38 40 24 60 12 63C-4 62 -34 42 -39 18Z",
            skin.cast_shadow("M-60 -60H60V-22Q10 -38 -60 -4Z"),
            skin.creases("25 32 0, 29 36 .9, 28 42 0"),
            blush=0.3,
        ),
        cord(oval(-41, 30, 9, 11), BRASS, 2.4),
        skin.eyes(eye, eye),
        eyebrows(hair, "-30 -13 .5, -19 -14 2.3, -4 -10 1.8", "16 -15 1.8, 29 -23 2.3, 40 -17 .5"),
        skin.nose("M10 0Q12 12 18 19C20 25 14 27 9 26Q2 28 1 22", 13, 21),
        skin.lips(40, 15, (1, 1, -3), 5.5, 0.42),
        garment(
            "M-44 0C-62 -44 -30 -72 4 -72C36 -72 54 -48 46 -22C20 -44 -22 -32 -44 0Z",
            scarf,
            dots(spots, LINEN, 5.5),
            folds("-46 -20 0, -14 -46 1.6, 36 -46 0"),
        ),
        garment(oval(-49, -29, 8, 9), scarf),
    )
    stripes = (pen(f"M-60 {y}Q0 {y + 22} 60 {y}", "#2450a0", 6) for y in (88, 102, 116, 130))
    return group(
        skin.throat(16),
        garment(torso_outline(76), LINEN, *stripes),
        mirrored(
            garment(
                "M26 66L48 66L52 80Q88 90 94 150H34Q40 104 26 66Z",
                "#28384c",
                pen("M48 72L58 98L40 112", BRASS),
            )
        ),
        hawser("-52 78 4, -72 104 4, -66 150 4"),
        hawser("-60 82 4, -82 108 4, -78 150 4"),
        placed(2, -2, head, turn=6, scale=1.12),
        limb("104 116 10, 116 156 15", "#28384c"),
        cord("M88 76V112", "#583828", 7),
        placed(88, 52, belongings.tide_glass(), turn=6),
        skin.clasp(87, 104, 0, 0.9),
    )
