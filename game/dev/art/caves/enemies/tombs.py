"""The dead of the Tombs, and the things that were buried with them."""

from game.dev.art.caves.acting import spirits, things
from game.dev.art.caves.enemies.parts import TIMBER, haft, rock
from game.dev.art.kit.anatomy.monsters import eye, flecks, glare, gnarled_fist, lit_crack, skull
from game.dev.art.kit.anatomy.youth import AGAPE, daisy, open_hand, youth_face, youth_foot
from game.dev.art.kit.paint import INK, across, glow, halo, line
from game.dev.art.kit.palette import BONE
from game.dev.art.kit.props.music import Ribbon
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval, sparkle
from game.dev.art.kit.strokes import folds, hawser, locks, tube
from game.dev.art.kit.svg import copy, ellipse, group, original, path, placed
from game.ui.rigs.rig import Anchor

_VERDIGRIS = "#58b098"
_GOLD = "#e8b850"


def _bearer(number: int) -> str:
    """Standing on the origin, with his head bowed."""
    coat = "#4c4464"
    hat = relief(
        "#38304c",
        "M-25 -12L-15 -17L-18 -54Q0 -60 18 -54L15 -17L25 -12Q0 -7 -25 -12Z",
        marks=line("M-16 -22H16", _VERDIGRIS, 7),
    )

    def leg(role: str, joints: str, outline: str) -> str:
        return chain(f"{role}#{number}", joints, relief("#38304c", outline, depth=THIN))

    return part(
        f"float#{number}",
        "0 -102",
        on_card(
            relief(
                "#38304c", "M-12 -70L-20 -8L-34 -2V0H-10L2 -56L14 -8L2 -2V0H25L16 -70Z", depth=THIN
            )
        ),
        in_battle(
            leg("back-leg", "7 -76, 9 -38 7, 19 -7 5, 3 -1", "M-2 -80L14 -8L2 -2V0H25L15 -80Z"),
            leg(
                "leg",
                "-4 -76, -12 -38 6.6, -15 -7 5.4, -32 -1",
                "M-11 -80L-20 -8L-34 -2V0H-10L6 -80Z",
            ),
        ),
        chain(
            f"scarf#{number}",
            "4 -210, 23 -190 5, 36 -158",
            relief(_VERDIGRIS, tube("4 -212 3, 22 -198 5, 24 -176 4, 36 -158 0"), depth=THIN),
            on=f"head#{number}",
        ),
        relief(
            coat,
            "M-16 -168Q4 -182 18 -164Q24 -110 36 -44L22 -52L14 -40L2 -78L-20 -60"
            "Q-14 -120 -16 -168Z",
            marks=path("M-17 -170H-2L-13 -136Z", "#e8e4d8")
            + line("M-10 -128v.1M-10 -116v.1M-10 -104v.1", _GOLD, 3.4)
            + folds("8 -120 0, 20 -50 2"),
        ),
        part(
            f"head#{number}",
            "-5 -172",
            placed(-9, -188, skull("#78f0c8"), hat, turn=-14, scale=0.78),
        ),
    )


def pallbearers() -> str:
    lid = line("M106 150H196", "#a89870", 1.4) + line("M104 176H198", _GOLD, 3)
    arm = relief("#5c5478", tube("6 -158 8, 12 -124 6.4, -8 -106 5")) + gnarled_fist(
        -13, -102, "#f0ece0", 70, 0.8
    )
    figure = original("arm", arm) + rimmed(
        "#c8f0d8",
        group(placed(94, 284, _bearer(2), scale=1.1), placed(206, 284, _bearer(3), scale=1.1)),
        haft("M60 172H230", TIMBER, 4),
        onto("float#2", copy("arm", 94, 284, 1.1)) + onto("float#3", copy("arm", 206, 284, 1.1)),
        placed(50, 292, _bearer(1), scale=1.14) + placed(252, 292, _bearer(4), scale=1.14),
        onto("float#5", glow(150, 160, 70, "#fff0c0", 0.6)),
        haft("M18 178H280", "#b8844c", 5),
        part(
            "float#5",
            "150 174",
            relief(
                "#fff8e8",
                "M110 150L132 138L192 146V172L132 177L110 172Z",
                marks=lid
                + line("M132 138V178", INK, 1, 0.25)
                + line("M144 159q5 8 10 0M168 159q5 8 10 0", "#b88830", 1.8),
            ),
            daisy(140, 137, 6) + daisy(151, 139, 5),
        ),
        onto("float#1", copy("arm", 50, 292, 1.14)) + onto("float#4", copy("arm", 252, 292, 1.14)),
    )
    return rigged(
        spirits.PALLBEARERS, "150 178", figure, socket(Anchor.MOUTH, "110 160", on="body")
    )


def the_seventh() -> str:
    """Seated on nothing, because she would not straighten."""
    skin, robe = "#d8ecd8", "#48988c"
    hair = tube(
        "156 62 18, 194 58 17, 226 80 12, 258 70 7, 282 84 0",
        "166 80 14, 200 96 13, 224 124 9, 258 126 4, 272 146 0",
        "160 52 10, 192 34 8, 226 42 5, 250 30 0",
    )
    gown = (
        "M136 106Q156 100 176 108Q190 150 190 196Q192 226 214 262L192 254L186 278L168 258"
        "L150 276L140 254L118 268L96 258Q88 222 90 200Q98 182 138 178Q130 140 136 106Z"
    )
    trim = folds(
        "106 200 0, 114 262 3",
        "176 196 0, 136 206 2.4, 110 196 0",
        "146 214 0, 150 268 3",
        "174 214 0, 186 270 2",
    ) + line("M134 166Q160 174 190 164M136 110q18 20 42 0", _GOLD, 4.4)
    hollows = (
        glow(-10, 1, 9, "#205058", 0.9)
        + glow(6, 1, 11, "#205058", 0.9)
        + line("M13 8q-5 3 -6 9", "#487870", 1)
    )
    head = group(
        youth_face(skin, AGAPE, worry=-2.4, brow="#305050", marks=hollows),
        eye(-10.6, 0.4, 4, "#b8ffe0", 22) + eye(5.6, 0.4, 4.8, "#b8ffe0", -6),
        relief(
            "#e8f0e8", "M-19 -2Q-22 -28 2 -28Q28 -26 23 12Q14 -2 -2 -16Q-14 -12 -19 -2Z", depth=THIN
        ),
        relief(
            _GOLD,
            "M-18 -16L-21 -30L-11 -24L-6 -36L1 -26L10 -35L13 -23L23 -26L21 -12Q2 -22 -18 -16Z",
            depth=THIN,
        ),
    )
    song = Ribbon(
        [(128, 84), (84, 100), (36, 84), (60, 44), (22, 22)], (2, 9, 12, 12), "#ffd868", 3
    )
    figure = rimmed(
        "#c8ffe8",
        chain(
            "hair",
            "160 64, 206 72 40, 280 90",
            relief(
                "#b8d0c8",
                hair,
                marks=line("M170 58q28 -6 54 20t44 -2M176 84q26 8 44 36", "#487870", 1.2, 0.6),
            ),
            on="head",
            gain=0.6,
        ),
        part("dangle", "110 266, 100 290", youth_foot(110, 270, skin, -38), on="tail")
        + part("dangle#2", "132 266, 124 292", youth_foot(132, 272, skin, -48), on="tail"),
        chain(
            "arm",
            "140 114, 118 140 8, 88 137",
            relief("#347870", tube("140 114 8, 118 142 8, 92 138 9")),
            open_hand(86, 136, skin, 22, 1.15),
        ),
        part(
            "tail",
            "142 218 50, 150 272",
            relief(robe, gown, marks=trim, depth=DEEP),
            within="70 218, 230 218, 230 290, 70 290",
            gain=0.22,
        ),
        chain(
            "scarf",
            "160 100, 190 116 4, 208 148 3.4, 246 194",
            relief(
                BONE, tube("160 100 3, 188 112 4, 206 146 3.4, 236 164 4, 246 196 0"), depth=THIN
            ),
        ),
        part("head", "150 98", placed(152, 72, head, turn=16, scale=1.12)),
        chain(
            "off-arm",
            "174 118, 169 157 8, 154 132",
            relief(robe, tube("174 118 9, 172 156 8, 164 156 8, 154 132 6")),
            open_hand(154, 130, skin, 78, 0.95),
        ),
    ) + part("mouth", "130 84", song.drawn(4, 1.3), on="head", hidden=True)
    return rigged(spirits.THE_SEVENTH, "158 186", figure, socket(Anchor.MOUTH, "142 86", on="head"))


def tongueless_bell() -> str:
    body = "M-82 -92C-56 -84 -50 -54 10 -54Q76 -58 76 0Q76 58 10 54C-50 54 -56 84 -82 92Z"
    bands = line(
        "M-62 -86Q-26 0 -62 86M-52 -80Q-18 0 -52 80M36 -58Q58 0 36 58M46 -54Q68 0 46 54", _GOLD, 3
    )
    patina = flecks((-40, -60, 70, 60), 26, 7, _VERDIGRIS, 0.75) + glow(30, 40, 70, _VERDIGRIS, 0.8)
    crack = lit_crack("M-56 -34L-36 -22L-28 -34L-8 -14L4 -22L22 0M-8 -14L-6 10L8 22", "#90ffd0", 2)
    # A chain hangs empty, where the clapper was.
    hollow = (
        ellipse(-82, 0, 29, 81, halo("#000000", "#0c1c20", "#28584c"))
        + line(oval(-76, 0, 21, 62) + oval(-70, 0, 14, 42), _VERDIGRIS, 1, 0.25)
        + part(
            "dangle",
            "-78 -3, -80 30",
            haft(oval(-78, 2, 3, 6) + oval(-79, 13, 2, 6) + oval(-80, 24, 3, 6), "#a88848", 1.8),
        )
    )
    bell = group(
        haft("M70 -18C112 -30 112 30 70 18", "#a88040", 10),
        relief(
            "#b08840",
            body,
            marks=patina + bands + line("M-30 -52Q0 -40 44 -42", "#fff0c0", 5, 0.45) + crack,
            depth=DEEP,
        ),
        relief(
            "#d8b060", oval(-82, 0, 38, 93), marks=flecks((-120, -90, -44, 90), 24, 4, _VERDIGRIS)
        ),
        hollow,
        glare(-85, -34, 7, "#90ffd0"),
        relief(
            "#5c4434",
            tube("-26 -58 3, 0 -58 8, 34 -58 9, 60 -42 3"),
            locks("-20 -60 10, 20 -54 18, 56 -42 10", 96, 3.4),
        ),
        part(
            "hair",
            "18 -62, 27 -98",
            placed(
                18,
                -62,
                relief("#a8a8a0", "M-4 0V-20H-13V-28H-4V-38H4V-28H13V-20H4V0Z", depth=THIN),
                turn=14,
            ),
            gain=0.5,
        ),
    )
    figure = rimmed(
        "#c8f0d0",
        chain(
            "tail",
            "250 178, 273 208 3, 262 250 3, 276 284",
            hawser("250 178 3, 274 206 3, 262 250 3, 272 282 3, 292 286 3"),
            gain=0.6,
        ),
        placed(150, 187, bell, turn=-7),
        onto(
            "ground",
            rock("#6c6860", "112 292 124 256 160 240 190 256 200 292"),
            rock("#6c6860", "190 292 198 270 216 268 228 292"),
            rock("#6c6860", "222 292 228 280 244 282 248 292"),
        ),
    )
    return rigged(things.BURIED_BELL, "160 230", figure, socket(Anchor.MOUTH, "68 196", on="body"))


def broken_fork() -> str:
    tine = "M-146 -4L-124 -14H40Q84 -14 90 18L80 14L79 28L70 20L64 28Q64 10 38 10H-124Z"
    edge = (
        line("M-126 -7H40Q72 -6 80 10", "#ffffff", 3, 0.9)
        + line("M-124 5H38Q62 5 68 20", "#485878", 4, 0.6)
        + line("M-40 -14l6 12l-5 6M20 12l4 -10l8 -3", INK, 1.1, 0.7)
    )
    # The rest of the fork is only remembered.
    whole = (
        "M-124 -14H40Q84 -14 90 16H128A14 14 0 1 1 128 32H90Q84 62 40 62H-124V38H38Q64 38 64 24"
        "Q64 10 38 10H-124Z"
    )
    lost = path(
        whole,
        across("#88a8ff10", "#88a8ff90"),
        stroke=across("#a8c8ff40", "#d8e8ff"),
        stroke_width=1.4,
    )
    rag = relief(
        "#484064",
        "M40 -17H60L62 15L74 44L62 40L60 62L48 44L38 52L40 15Z",
        marks=line("M40 -6l22 4M40 6l22 4", INK, 1.2, 0.6),
    )
    bolts = (
        "M-96 -16l10 -20l10 10l14 -26l8 16l16 -8M-70 12l8 14l12 -8l10 20M74 28l-6 14l14 4l-4 22"
        "l10 -4l2 22M74 -8l14 -22l4 12l22 -20M-10 -16l8 -26l10 8l8 -28"
    )
    figure = placed(
        148,
        146,
        glow(0, 0, 130, "#6888ff", 0.55, 0.5),
        part("float", "80 24", lost),
        part("float#2", "0 0", lit_crack(bolts, "#88a8ff", 1.3)),
        rimmed(
            "#c8dcff",
            relief("#c8d4e8", tine, marks=edge),
            placed(
                -34, 0, part("dangle", "51 13 11, 56 56", rag, within="30 14, 80 14, 80 70, 30 70")
            ),
        ),
        glow(-142, -4, 22, "#c8dcff"),
        path(sparkle(-142, -4, 17), "#ffffff"),
        turn=-24,
        scale=0.9,
    )
    return rigged(things.BROKEN_FORK, "148 146", figure, socket(Anchor.MOUTH, "30 195", on="body"))
