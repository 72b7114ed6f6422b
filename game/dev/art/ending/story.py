"""The plates of the road to the chair, and the one that is shown on defeat."""

from game.core.rng import Rng
from game.dev.art.cast import hush, minstrel, siblings
from game.dev.art.cast.crowd import ADULTS, CHILDREN, HAY_GIRL, MILLER, RINGER, SHEPHERD, front_face
from game.dev.art.ending import creditors, sea_bed, wreckage
from game.dev.art.ending.props import chair, far_abbey, skein
from game.dev.art.kit.anatomy.profiles import SKIN
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, line
from game.dev.art.kit.props.fixtures import cottage
from game.dev.art.kit.props.music import note
from game.dev.art.kit.props.stonework import bell
from game.dev.art.kit.scenery import paper
from game.dev.art.kit.scenery.moor import flakes, heather, ranges, ridge
from game.dev.art.kit.scenery.plants import grass, oak, sheaf, treeline
from game.dev.art.kit.scenery.stage import dapples
from game.dev.art.kit.shading.brush import form, limb, lit
from game.dev.art.kit.shapes import data, winding
from game.dev.art.kit.strokes import dashed
from game.dev.art.kit.svg import ellipse, flipped, group, path, placed, rect

_LEAVES = Tones("#e0e088", "#78984c", "#385448")


def _fraying(rng: Rng) -> str:
    return paper.worn(
        [(256, 60, 96, 150), (190, 196, 110, 44)],
        paper.sunrise(rng, (134, 78), "#8c4c84", "#f08c80", "#ffdc98", horizon=120),
        skein(176, 28, 0.2, "#54305c"),
        ridge(rng, "92 84 100 96 104 80 92", "#d88890", "#ffe0b0"),
        paper.adrift(rng, "#f8c0a0", (104, 112, 26), (150, 104, 20)),
        paper.island(rng, 204, 96, 66),
        placed(204, 96, far_abbey("#a888a0", "#ffe0a0"), scale=0.44),
        paper.island(rng, 152, 136, 70),
        oak(rng, 136, 136, 24, _LEAVES),
        placed(162, 138, cottage(), scale=0.44),
        paper.island(rng, 218, 150, 36),
        oak(rng, 218, 150, 18, _LEAVES),
        paper.strand("M92 154q16 8 28 -16M184 134q8 -22 -6 -34M186 138q8 20 16 12", "#f0d098", 0.7),
        paper.island(rng, 26, 158, 170, "#68684c", "#54345c"),
        lit("#ffe8b8", 0.7, -0.4, placed(60, 160, siblings.carrying(), scale=0.47)),
        heather(rng, (0, 164, 90, 172), 18, 13),
    )


def _debts(rng: Rng) -> str:
    thankful = (
        (92, 106, 0.2, ADULTS[1]),
        (82, 110, 0.23, ADULTS[0]),
        (64, 116, 0.28, ADULTS[2]),
        (48, 124, 0.34, SHEPHERD),
        (22, 136, 0.42, RINGER),
        (70, 142, 0.44, HAY_GIRL),
        (42, 158, 0.56, MILLER),
    )
    return paper.worn(
        [(-10, -6, 76, 56), (-8, 190, 50, 40)],
        paper.sunrise(rng, (44, 70), "#c86c74", "#f8b078", "#ffe8a8", horizon=100),
        rect(90, 0, 150, 110, across("#38204c00", "#38204cc0", "#1c1434")),
        ridge(rng, "92 84 96 90 78 86", "#a86884", "#d8988c"),
        ridge(rng, "102 98 102 96", "#a8a058", "#48503c", 0.03),
        rect(100, 94, 140, 86, across("#28183c00", "#28183cb0", "#1c1434e0")),
        dapples(rng, (0, 102, 240, 180), 40, 34, "#c8b868", 0.2),
        grass(rng, (90, 112, 150, 160), 40, 5, "#2c2c30"),
        oak(rng, 120, 102, 22, _LEAVES),
        paper.adrift(rng, "#8c5870", (136, 40, 26)),
        path(
            winding([(104, 100, 1), (70, 114, 10), (30, 134, 24), (70, 160, 30), (120, 184, 36)]),
            "#f8d898",
        ),
        path(
            winding([(150, 99, 1), (226, 108, 8), (160, 122, 14), (206, 146, 26), (130, 184, 30)]),
            "#8c7494",
        ),
        *(
            placed(
                x,
                y,
                who.drawn("clasp clasp" if y < 140 else "down up", "smile", 6, "open"),
                scale=size,
            )
            for x, y, size, who in thankful
        ),
        placed(134, 68, creditors.patient_finder(), scale=0.2),
        placed(172, 22, wreckage.empty_bell(), scale=0.24),
        placed(164, 84, wreckage.loose_wheel(), scale=0.27),
        lit("#ffe8b8", -0.6, -0.4, placed(120, 180, siblings.carrying(), scale=0.33)),
        grass(rng, (170, 180, 240, 184), 20, 18, "#140f22"),
    )


def _spread_hand(x: float, y: float) -> str:
    digits = "M-2 1L-9 -2M-3 -3L-6.6 -11M-.6 -4L-1.6 -13.4M2 -4L3.6 -12.6M3.4 -2L8 -8.6"
    return placed(
        x,
        y,
        line(digits, "#6c4434", 3.8),
        paper.piece("M-5 -4Q0 -7 5.4 -3Q6 4 2.6 7H-2.6Q-6 3 -5 -4Z", SKIN),
        line(digits, SKIN, 2.7),
        scale=1.15,
    )


def _what_five_was(rng: Rng) -> str:
    smock = "#f0b838"
    child = group(
        limb("-7 -24 4, -7 -5 3", SKIN),
        limb("7 -24 4, 7 -5 3", SKIN),
        paper.piece("M-3 -7H-11Q-17 -1 -15 0H-3ZM3 -7H11Q17 -1 15 0H3Z", "#54382c"),
        limb("-9 -54 4.6, -22 -54 4, -27 -68 3", smock),
        form(
            "M-8 -60H8Q14 -50 19 -20Q0 -15 -19 -20Q-14 -50 -8 -60Z",
            smock,
            siblings.darn(6, -32, "#e8743c", 8),
        ),
        limb("9 -54 4.6, 20 -44 4, 13 -36 3", smock),
        placed(
            0, -73, front_face("open", "laugh", look=-2.6), CHILDREN[0].locks(), turn=6, scale=0.88
        ),
        _spread_hand(-28, -75),
    )
    # Her five fingers are the five lines of the stave.
    tips = (135, 86), (138, 76), (144, 73), (150, 74), (155, 79)
    rules = "".join(
        data("M", x, y, "C", x - 14 + at * 3, 40 + at * 2, 160, 22 + at * 6, 244, 6 + at * 7)
        for at, (x, y) in enumerate(tips)
    )
    return paper.worn(
        [(-10, 0, 80, 70), (252, 160, 44, 60)],
        paper.sunrise(rng, (146, 86), "#2c6468", "#78b090", "#fff0b0", r=0),
        paper.adrift(rng, "#a8c89c", (36, 40, 40), (216, 82, 26)),
        ranges(rng, 126, "#d8e0a8", "#48785c"),
        *(
            placed(x, 150, CHILDREN[at].drawn("clasp clasp", "smile", -8, "open"), scale=0.52)
            for x, at in ((208, 1), (226, 2))
        ),
        ridge(rng, "156 150 152 148", "#88a850", "#284438", 0.02),
        line(rules, "#ffc850", 2.6, 0.4),
        line(rules, "#fffbe0", 0.8),
        *(note(x, y, "#ffc850", 0.75) for x, y in ((156, 52), (176, 44), (196, 28), (220, 30))),
        lit(
            "#fff4c8",
            0.7,
            -0.5,
            placed(62, 168, minstrel.kneeling(), siblings.worn_head(44, -102, 26), scale=0.86),
            placed(176, 168, child, scale=1.04),
        ),
        grass(rng, (0, 174, 240, 182), 50, 12, "#1c3830"),
        flakes(rng, (110, 20, 240, 120), 24, 0.8, "#fff8d0"),
    )


def _the_silence(rng: Rng) -> str:
    brink = "M-4 160Q20 152 48 157Q70 158 82 168L100 174L112 184"
    world = group(
        paper.sunrise(rng, (20, 98), "#4c5888", "#b898b0", "#ffe4b8", horizon=110, r=6),
        paper.adrift(rng, "#c8b0c0", (40, 44, 24), (82, 30, 14)),
        hush.inclined_head(172, 63),
        rect(0, 94, 240, 17, fade("#ffe4c000", "#ffe4c050", "#fff0d0")),
        sea_bed.mud(rng, 110),
        glow(116, 88, 40, "#ffc878", 0.6),
        placed(
            116, 100, sea_bed.skerry(rng), placed(0, 0, far_abbey("#d8b4a8", "#fff0b0"), scale=0.42)
        ),
        ellipse(196, 166, 27, 4, "#38204c", fill_opacity=0.4),
        placed(192, 158, sea_bed.stranded_ship(), scale=0.62, turn=18),
        line("M176 146Q170 168 146 164", "#38283c", 0.7),
        line("M146 164l-11 4M143 162l2 5M135 163q-4 7 4 9", "#38283c", 1.4),
        path(brink + "H-4Z", fade("#8c8858", "#483c50", "#281c38")),
        grass(rng, (0, 157, 66, 162), 30, 4, "#686844"),
        lit("#ffe8b8", -0.6, -0.4, placed(44, 160, siblings.carrying(), scale=0.18)),
        heather(rng, (0, 172, 84, 184), 16, 11),
    )
    return paper.worn([(-10, -6, 64, 44)], world)


def _the_chair_again(rng: Rng) -> str:
    back = (
        (52, 112, ADULTS[0]),
        (64, 108, ADULTS[3]),
        (76, 106, RINGER),
        (150, 106, ADULTS[2]),
        (164, 109, MILLER),
        (178, 112, ADULTS[4]),
        (190, 116, SHEPHERD),
    )
    front = (
        (44, 122, CHILDREN[0]),
        (56, 125, CHILDREN[1]),
        (70, 124, HAY_GIRL),
        (168, 126, CHILDREN[2]),
        (180, 125, CHILDREN[3]),
    )
    hay = Tones("#ffe8a0", "#e0a848", "#8a5430")
    belfry = "M90 108V66Q90 36 118 24Q146 36 146 66V108"
    world = group(
        paper.sunrise(rng, (118, 62), "#d87c90", "#f8b890", "#fff0b8", r=13),
        paper.adrift(rng, "#f8d0b0", (20, 40, 36), (218, 30, 30), (224, 150, 30), (16, 152, 24)),
        paper.island(rng, 118, 116, 190, "#88a450", "#7a4868", 0.33),
        oak(rng, 38, 112, 44, _LEAVES),
        placed(196, 108, cottage(), scale=0.6),
        sheaf(204, 120, 11, hay),
        line(belfry, "#54384c", 7),
        dashed(belfry, "#d8b8ac", 5.6, 6, 0.7),
        bell(118, 32, 0.34, -24),
        line("M114 30Q100 76 79 90", "#d2ab68", 0.7),
        placed(118, 114, chair(), scale=0.34),
        *(
            placed(x, y, who.drawn("clasp clasp", "still", (118 - x) / 8), scale=0.26)
            for x, y, who in back
        ),
        *(
            placed(x, y, who.drawn("down down", "still", (118 - x) / 8, "open"), scale=0.3)
            for x, y, who in front
        ),
        placed(94, 128, siblings.wren_walking(), scale=0.2),
        placed(146, 129, flipped(minstrel.standing()), scale=0.19),
    )
    return paper.worn(
        [(-14, 90, 56, 190), (254, 90, 56, 190), (120, 200, 200, 50), (120, -22, 200, 44)], world
    )


def _fallen(rng: Rng) -> str:
    """Nothing is left in colour but the scarf, and that is being pulled."""
    drawing = group(
        rect(0, 0, 240, 180, "#e8e0e0"),
        ridge(rng, "84 60 78 90 70 82", "#b8b0b8", "#e8e0e0"),
        treeline(rng, [(150, 108), (240, 102)], 16, "#b0a8b0"),
        paper.island(rng, 110, 134, 190),
        placed(156, 128, chair(), scale=0.56),
        minstrel.lute(56, 122, 76, 0.62),
    )
    return group(
        paper.worn([(120, 90, 400, 400)], drawing),
        rect(0, 0, 240, 180, fade("#6c648c60", "#f8efdc00", "#48406c70")),
        paper.stave("M0 22H196", paper.PENCIL, 4, 0.6),
        line("M191 22v16", paper.PENCIL, 0.7),
        rect(194, 21.7, 3, 16.6, paper.PENCIL),
        ellipse(104, 146, 44, 3, INK, fill_opacity=0.12),
        paper.strand(
            "M132 141q20 14 36 0t24 4q16 14 26 -10t-6 -34q-10 -18 12 -26t26 -24", minstrel.RED, 0.7
        ),
        form(
            "M92 142Q110 130 122 138L134 136L127 140L136 142L126 144L130 148Q110 142 96 152Z",
            minstrel.RED,
            line("M100 143q12 -7 26 -4M100 147q12 -6 26 -3", "#8a1828", 0.4),
            depth=2,
        ),
        form(
            "M84 144Q68 152 52 150L50 161Q74 164 92 152Z",
            minstrel.RED,
            line("M57 150l-1 12M60 150l-1 12", "#f2b35c", 1),
            depth=2,
        ),
        line("M51 151l-7 0M51 154l-8 1M50 157l-7 2M50 160l-6 3", minstrel.RED, 1.1),
        placed(90, 144, minstrel.scarf(0, 0), scale=0.9),
        siblings.hair_bow(174, 91, 0.7, -8),
    )


drawings = paper.PAPER_STORY.series(
    "ending", _fraying, _debts, _what_five_was, _the_silence, _the_chair_again, _fallen
)
