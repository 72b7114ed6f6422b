"""The rivals of ranks 9 to 12."""

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.paint import glow
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shading.inking import (
    BRASS,
    WHITE,
    cord,
    modelled,
    pen,
    petal,
    star,
    stud,
    symmetric,
)
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import circle, group, mirrored, path, placed
from game.dev.art.saga.emblems import emblem
from game.dev.art.saga.rivals import belongings
from game.dev.art.saga.rivals.attire import (
    GILDING,
    LINEN,
    fur_trim,
    garment,
    gilded,
    strung,
    torso_outline,
    tresses,
)
from game.dev.art.saga.rivals.features import Eye, Skin, eyebrows


def rusk() -> str:
    skin, hair, navy = Skin("#eca480"), "#d86428", "#1c2850"
    tricorne = (
        "M-102 -30C-84 -44 -72 -70 -50 -80Q4 -122 56 -80"
        "C78 -70 88 -44 104 -30Q56 -34 8 -22Q-50 -36 -102 -30Z"
    )
    anchor = "M0 -12V14M-7 -6H7M-13 4Q-10 14 0 15Q10 14 13 4" + oval(0, -15, 3, 3)
    head = group(
        tresses(locks("-46 -24 36, -48 10 36", 140, 7), hair, "-52 -14 0, -62 -4 1, -68 2 0"),
        skin.countenance(
            "M-48 -20C-48 -60 50 -60 50 -20Q58 20 46 50H-44Q-56 20 -48 -20Z",
            skin.cast_shadow("M-60 -60H60V-18Q0 -10 -60 -18Z"),
            blush=0.8,
        ),
        skin.eyes(Eye("#38a0c8", 7, 5, look=1, weary=True), None),
        pen("M-46 -28L20 -6M34 0L54 10", width=3),
        form("M14 -8Q28 -12 42 -5Q42 14 28 14Q14 12 14 -8Z", "#282030", depth=2),
        tresses(
            "M-50 2Q-42 26 -20 26H30Q48 26 52 8C76 34 74 60 64 76L58 70Q62 100 36 122Q30 102 6 94"
            "Q-16 102 -24 122Q-56 100 -54 70L-62 76C-74 56 -72 28 -50 2Z",
            hair,
            *(
                f"{x} 44 0, {x * 1.1:g} 70 1.6, {x * 0.8:g} 100 0"
                for x in (-48, -34, -20, 28, 42, 54)
            ),
        ),
        skin.open_mouth("M-14 40H28C28 76 -10 76 -14 40Z", "M-14 38H28V49H-14Z", (7, 67), 0.4),
        tresses(
            "M7 26C-14 18 -26 38 -46 34Q-54 30 -54 22C-66 52 -20 56 7 39"
            "C34 56 76 50 64 20Q64 30 56 33C40 38 28 18 7 26Z",
            "#f08840",
            "0 31 0, -22 39 1.4, -48 40 0",
            "14 31 0, 36 39 1.4, 58 38 0",
        ),
        skin.nose("M9 -2Q10 6 15 9C28 16 24 31 10 31C-4 33 -8 22 -2 16", 13, 18, 0.9),
        garment(
            tricorne, navy, pen(tricorne, BRASS, 9), pen("M-70 -44Q0 -56 76 -44", WHITE, 3, 0.08)
        ),
        placed(5, -60, cord(anchor, BRASS, 3)),
        eyebrows(hair, "-36 -16 1, -22 -19 5, -3 -11 3.5"),
        cord(oval(-62, 26, 6, 8), BRASS, 2.4),
    )
    tassels = (cord(f"M{x} {x * 0.3 + 52:g}l3 22", BRASS, 3) for x in range(72, 120, 5))
    epaulette = group(
        *tassels, placed(92, 76, gilded(oval(0, 0, 29, 10)), stud(-12, -1, 3.5, "#b02830"), turn=17)
    )
    return group(
        garment(
            torso_outline(116, 48),
            navy,
            mirrored(pen("M52 90L44 150", "#b02830", 20), strung("50 112 4, 47 140 4", GILDING)),
        ),
        garment("M-36 70H42L34 156H-30Z", LINEN, strung("4 112 3, 4 140 3", GILDING)),
        mirrored(epaulette),
        placed(0, -2, head, turn=-4),
        placed(98, 140, belongings.ships_wheel(), turn=-20),
    )


def crewe() -> str:
    skin, velvet, whisker = Skin("#eeb490"), "#186858", "#e8e4e4"
    eye = Eye("#587898", 3, 3.2, -1, 0.9, 3, weary=True)
    gathers = (
        folds(f"{x * 0.6:g} -46 0, {x} -64 2.2, {x * 0.9:g} -84 0") for x in range(-48, 60, 22)
    )
    chop = tresses(
        "M38 -30Q54 -30 54 -12L64 -10L60 0L74 8L66 14L78 28L68 30L72 46"
        "L60 44L56 56Q38 46 40 30Q46 6 38 -30Z",
        whisker,
        "46 -18 0, 50 -2 1, 62 8 0",
        "48 12 0, 54 22 1, 68 27 0",
        "46 28 0, 52 38 1, 62 42 0",
    )
    head = group(
        skin.countenance(
            "M-38 -26C-38 -60 42 -60 42 -26C44 0 60 20 58 46C56 70 34 84 4 84"
            "C-28 84 -54 70 -55 44C-56 20 -40 0 -38 -26Z",
            skin.cast_shadow("M-60 -60H60V-30Q0 -36 -60 -22Z"),
            skin.creases(
                "-4 22 0, -18 36 1.2, -20 56 0",
                "22 22 0, 33 36 1.2, 33 54 0",
                "-8 56 0, 8 62 1.2, 22 55 0",
                "-34 60 0, 6 74 1.2, 44 58 0",
            ),
            blush=0.6,
        ),
        placed(2, 0, mirrored(chop)),
        skin.eyes(eye, eye._replace(upper=6.5, lower=5, size=1.1), 19),
        circle(25, 0, 15, "#e0f8ff", opacity=0.18),
        cord(oval(25, 0, 15, 15), BRASS, 2.2),
        pen("M38 9Q42 60 56 84", "#9a5c18", 1.2),
        eyebrows(whisker, "-31 -12 1, -17 -12 3.4, -3 -8 2", "14 -20 2, 26 -25 3.4, 39 -18 1"),
        skin.nose("M9 2Q10 9 15 12C24 18 19 27 9 27Q-3 28 -2 19", 11, 18, 0.5),
        skin.lips(41, 14, (3, -0.5, 2), 4.5, 0.35),
        garment("M-46 -40C-88 -56 -50 -92 8 -90C62 -92 90 -62 50 -44Z", velvet, *gathers),
        garment("M-62 -24Q-56 -52 2 -54Q58 -54 68 -24Q4 -42 -62 -24Z", "#104840"),
        placed(-40, -42, form(petal(66, 14), LINEN, pen("M0 0V-58", width=0.8), depth=2), turn=-32),
        stud(-40, -42, 8, GILDING),
        stud(-40, -42, 4.5, "#d82838"),
    )
    return group(
        garment(torso_outline(108, 58), "#a01c30"),
        mirrored(fur_trim("52 60 17, 70 96 21, 64 150 20", "#40282c")),
        strung("-58 76 4.5, -38 104 4.5, -6 114 4.5, 28 104 4.5, 48 76 4.5", GILDING),
        placed(-8, -6, head, turn=-3, scale=1.04),
        placed(
            -6, 120, gilded(star(12, 20, 16)), placed(0, 0, emblem("gold", "#7c4618"), scale=0.4)
        ),
        limb("104 68 10, 144 94 16", "#a01c30"),
        placed(78, 50, belongings.coin_scales()),
        skin.clasp(80, 54, -10, 0.8),
    )


def sable() -> str:
    skin, cloak = Skin("#e8c49c"), "#282440"
    eye = Eye("#a868f0", 4.4, 3.4, 4, 1.2, -2, 4)
    opening = "M8 -58C40 -44 58 -10 54 24Q44 66 6 84Q-40 64 -50 24C-52 -14 -26 -46 8 -58Z"
    head = group(
        garment(
            "M-26 -98C30 -96 66 -50 70 10Q74 60 40 86H-40Q-76 60 -70 6"
            "Q-68 -40 -48 -68Q-62 -78 -82 -72Q-62 -98 -26 -98Z",
            cloak,
            folds(
                "-40 -78 0, -54 -20 2.4, -60 40 0",
                "-14 -88 0, 34 -64 2, 60 -14 0",
                colour="#8878c0",
            ),
        ),
        modelled(
            opening,
            "#0c0818",
            skin.countenance(
                "M-40 -16C-42 -62 44 -62 44 -16Q48 30 10 62Q-40 36 -40 -16Z",
                skin.cast_shadow("M-60 -60H60V-10Q10 -34 -60 -6Z"),
                blush=0.1,
            ),
            skin.eyes(eye, eye),
            eyebrows(
                OUTLINE, "-32 -18 .4, -20 -17 2, -4 -10 1.3", "16 -10 1.3, 30 -17 2, 41 -18 .4"
            ),
            skin.nose("M9 0Q11 10 16 18L2 22", 12, 18, 0),
            tresses(
                "M20 -60Q50 -40 50 10Q40 -24 16 -38Q-6 -22 -34 -20Q-40 0 -40 30L-60 10L-30 -60Z",
                "#1c1828",
                "10 -48 0, -16 -34 1.2, -42 -24 0",
            ),
            tresses(
                tube("16 -52 3, 0 -36 5, -26 -24 4, -40 4 0"),
                "#f0ecf8",
                "10 -46 0, -8 -32 1, -30 -20 0",
            ),
            garment(
                "M-44 12Q-14 20 11 10Q30 18 48 11Q46 50 12 72Q-36 56 -44 12Z",
                "#6c34a4",
                folds(
                    "10 16 0, -8 32 1.8, -36 30 0",
                    "14 30 0, -2 48 2, -28 46 0",
                    "14 16 0, 28 30 1.4, 44 26 0",
                ),
            ),
        ),
        pen(opening, "#b8b0d8", 2),
    )
    return group(
        garment(
            "M-30 62C-70 40 -96 70 -134 34V90Q-90 104 -30 90Z",
            "#6c34a4",
            folds("-50 68 0, -90 76 2.4, -130 62 0"),
        ),
        garment(
            torso_outline(86, 66),
            cloak,
            folds("-10 100 0, -50 114 2, -80 146 0", colour="#8878c0"),
            cord("M60 84L-30 156", "#583828", 11),
        ),
        placed(0, -2, head, turn=5, scale=1.1),
        stud(-6, 104, 13, "#c8d0e0"),
        placed(-6, 104, emblem("purple", cloak), scale=0.3),
        placed(78, 104, belongings.sealed_letter(), turn=12, scale=1.15),
        skin.clasp(84, 114, 10, 0.9),
    )


def brand() -> str:
    skin, hair, iron = Skin("#845034"), "#e8e4e4", "#4c4860"
    eye = Eye("#c08830", 3.8, 3.4, 2, weary=True)
    bristle = (
        folds(f"{x * 0.5:g} -66 0, {x * 0.8:g} -88 1.6, {x} -112 0") for x in range(-84, 90, 12)
    )
    cheek = garment(
        "M44 -24L60 -24Q66 20 52 56L40 44Q50 14 44 -24Z",
        iron,
        pen("M44 -24Q50 14 40 44L52 56", BRASS, 5),
    )
    head = group(
        garment(symmetric("M0 -114C40 -114 76 -94 84 -54L48 -42L0 -50"), "#f4ead8", *bristle),
        garment("M-58 -20H62L72 66H-68Z", "#282434"),
        skin.countenance(
            "M-46 -30H50L50 40Q46 68 22 72H-12Q-42 68 -46 40Z",
            skin.cast_shadow("M-60 -60H60V-10L6 -4L-60 -10Z"),
            skin.creases(
                "-32 16 0, -26 26 1, -28 40 0",
                "42 16 0, 37 26 1, 39 40 0",
                "6 58 0, 7 64 1.1, 6 71 0",
            ),
            path(tube("-34 8 0, -24 17 1.6, -12 22 0"), "#d09878"),
            blush=0.12,
        ),
        skin.eyes(eye, eye),
        skin.lips(46, 15, (3, -1, 3), 5, 0.2),
        tresses(
            "M7 29C-14 24 -26 36 -27 52Q-26 68 -20 78Q-12 64 -12 46Q-2 42 7 38Q16 42 26 46"
            "Q26 64 32 78Q40 66 40 52C38 36 28 24 7 29Z",
            hair,
            "0 33 0, -17 42 1, -20 66 0",
            "14 33 0, 32 42 1, 34 66 0",
        ),
        skin.nose("M10 -4Q12 8 18 16C28 22 22 30 15 28Q8 33 1 28C-8 30 -10 20 -2 17", 11, 20, 0.1),
        placed(2, 0, mirrored(cheek)),
        garment("M-56 -22C-60 -96 64 -96 60 -22L6 -18Z", iron, glow(26, -56, 30, WHITE, 0.7)),
        gilded(
            "M-62 -34Q-20 -34 5 -44Q26 -34 66 -34L64 -20Q26 -24 6 -14Q-20 -24 -60 -20Z",
            strung("-54 -27 1.6, 5 -25 1.6, 58 -27 1.6", BRASS),
        ),
        placed(5, -56, emblem("red", BRASS), scale=0.45),
        eyebrows(hair, "-34 -14 1, -20 -13 3.6, -2 -6 2.6", "14 -6 2.6, 30 -13 3.6, 43 -14 1"),
    )
    lames = (
        placed(
            0,
            drop,
            garment(
                "M52 72C76 46 126 56 134 104Q94 86 60 102Z",
                iron,
                glow(96, 68, 30, WHITE, 0.5),
                pen("M134 102Q94 84 60 100", BRASS, 6),
            ),
        )
        for drop in (38, 19, 0)
    )
    return group(
        garment(torso_outline(104, 60), iron, glow(20, 110, 40, WHITE, 0.4)),
        garment("M-44 56H48L54 84Q2 112 -50 84Z", iron, pen("M54 83Q2 111 -50 83", BRASS, 6)),
        mirrored(*lames),
        garment(
            "M-62 76Q-10 120 60 124L50 156Q-40 150 -72 96Z",
            "#c82430",
            folds("-60 92 0, -14 126 2.4, 50 138 0"),
        ),
        stud(-64, 86, 12, GILDING),
        placed(-2, 0, head),
        placed(96, 120, belongings.tower_mace(), turn=3),
        Skin("#787490").clasp(96, 120, 3, 1.1),
    )
