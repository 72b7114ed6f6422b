"""Those who come to help without fighting."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel, siblings
from game.dev.art.cast.bellwarden import BELL, BRONZE, CLOTH, STEEL
from game.dev.art.cast.crowd import ADULTS, MILLER, RINGER, Villager
from game.dev.art.cast.minstrel import CLOAK
from game.dev.art.cast.siblings import PALE, SHIFT, bare_foot, darn
from game.dev.art.ending.props import song
from game.dev.art.kit.anatomy.profiles import fist, hand
from game.dev.art.kit.paint import INK, Tones, across, line
from game.dev.art.kit.props.fixtures import spoked_wheel
from game.dev.art.kit.props.music import note
from game.dev.art.kit.scenery.moor import flakes, heather, ranges, ridge
from game.dev.art.kit.scenery.paper import PAPER_CARD, adrift, piece, strand, sunrise, worn
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.svg import flipped, group, mirrored, path, placed


def _sleeping_wren(rng: Rng) -> str:
    watchers = (
        placed(x, 112, ADULTS[at].drawn("clasp clasp", "smile", tilt), scale=0.62)
        for x, at, tilt in ((160, 0, -16), (190, 3, -14), (218, 2, -18))
    )
    return worn(
        [(250, 40, 70, 90)],
        sunrise(rng, (112, 66), "#584890", "#c890b0", "#ffe0c0", horizon=100),
        ranges(rng, 84, "#e8b8c0", "#68487c"),
        *watchers,
        ridge(rng, "112 104 102 108", "#7c8458", "#28303c", 0.02),
        form(
            "M14 140Q30 112 80 116L214 124L232 152L204 150L196 166L60 164L30 170L36 154Z",
            CLOAK,
            darn(50, 152, "#8a6c48", 20),
            depth=5,
        ),
        form(
            "M30 128Q34 108 66 110Q96 116 92 140Q56 152 30 128Z",
            minstrel.RED,
            shade("M34 126Q60 142 90 132Q60 150 34 126Z"),
        ),
        limb("178 134 6, 204 140 4", PALE),
        bare_foot(204, 140, -50, 1.05),
        form(
            "M86 104Q104 88 126 100Q140 104 156 96Q184 98 190 136Q150 152 88 140Z", SHIFT, depth=6
        ),
        form(
            "M114 94Q136 104 154 93Q186 96 192 138L170 152L150 146L120 152Q126 120 114 94Z",
            minstrel.COAT,
            line("M116 96Q128 120 122 150", "#f2b35c", 3),
            shade("M150 100Q160 124 150 146H160Q166 120 150 100Z"),
            darn(172, 122, "#b0603c", -10),
            depth=6,
        ),
        siblings.wren_face(68, 104, -58, 1.42, mouth="smile"),
        limb("106 110 6, 108 138 5, 86 138 3.6", PALE),
        placed(87, 138, flipped(hand(0, 0, -8, 0.9, PALE))),
        limb("104 106 8, 107 120 7.4", SHIFT),
        heather(rng, (0, 178, 240, 188), 30, 18),
    )


def _miller_at_rest(rng: Rng) -> str:
    skin = MILLER.skin
    ear = line("M120 130v-22m0 7l-5 -5m5 5l5 -5m-5 12l-6 -6m6 6l6 -6", "#a87830", 1.8)
    arm = limb("50 104 16, 66 146 14, 44 160 9", skin, depth=5) + form(
        "M30 80Q62 78 74 118L46 130Z", MILLER.cloth
    )
    return worn(
        [(-6, 30, 70, 90)],
        sunrise(rng, (190, 60), "#b86038", "#f0a850", "#ffe8a8"),
        ranges(rng, 130, "#f8c888", "#7a4c3c"),
        spoked_wheel(22, 96, 50, 8, Tones("#d8a868", "#946438", "#4a3028")),
        form("M70 90Q120 62 170 90Q184 130 180 184H60Q56 130 70 90Z", MILLER.cloth, depth=8),
        line("M94 108L90 78M146 108L150 78", "#7a5638", 5),
        form("M90 104H150Q156 140 170 184H70Q84 140 90 104Z", MILLER.apron, ear, depth=5),
        placed(120, 0, mirrored(arm)),
        placed(120, 52, MILLER.head("glad", "sing"), turn=-5, scale=1.75),
        form(
            "M76 160Q74 130 120 130Q166 130 164 160Q160 174 120 174Q80 174 76 160Z",
            "#cc8438",
            line("M94 152l12 -14M114 154l12 -18M136 154l10 -14", "#ffe8b0", 4),
            flakes(rng, (90, 132, 150, 146), 24, 1, "#ffffff"),
            depth=6,
        ),
        fist(78, 162, 10, 1.5, skin),
        placed(162, 162, flipped(fist(0, 0, 10, 1.5, skin))),
        note(172, 50, "#ffffff", 1.1, 10),
        note(194, 34, "#ffffff", 0.9, 16),
        flakes(rng, (0, 0, 240, 180), 40, 1, "#ffffff"),
    )


def _warden_awake(rng: Rng) -> str:
    skin = RINGER.skin
    helm = group(
        strand("M-9 -32C-14 -52 14 -52 9 -32", BRONZE, 4),
        form(
            BELL,
            BRONZE,
            path(BELL, across("#ffd87000", "#fff0b0b0", "#ffd87000")),
            line("M-24 -18q24 6 48 0M-34 20q34 10 68 0M-38 26q38 10 76 0", "#5c3818", 1.2),
            path("M-24 -3L-7 3L16 -4L14 6L-3 10V22H-10V10L-24 6Z", INK),
        ),
    )
    pauldron = form(
        "M22 -2Q44 -10 54 14L56 26Q38 16 24 22Z",
        STEEL,
        line("M24 20Q40 14 56 24", "#f2b35c", 3),
    )
    return worn(
        [(246, 20, 80, 80)],
        sunrise(rng, (100, 56), "#4c68a0", "#b0a8cc", "#ffe8d0", r=0),
        adrift(rng, "#d0c0d8", (24, 64, 34), (204, 60, 44)),
        ranges(rng, 130, "#d8c8d8", "#4c4468"),
        piece("M0 164H240V182H0Z", "#9c8c98"),
        form("M72 86Q100 72 128 86Q150 120 160 184H40Q50 120 72 86Z", CLOTH, depth=7),
        form(
            "M88 84H112L118 184H82Z",
            "#d8ccb0",
            line("M100 124v32M90 135h20", "#a86c28", 2.6),
            depth=2,
        ),
        limb("60 108 10, 52 146 9, 80 126 7", "#7c4478"),
        hand(82, 125, -34, 1.25, skin),
        limb("140 108 10, 156 128 9, 178 112 7", "#7c4478"),
        placed(100, 86, mirrored(pauldron)),
        placed(190, 142, helm, scale=0.92),
        hand(177, 111, 4, 1.15, skin),
        placed(
            100,
            54,
            RINGER.head("shut", "smile"),
            line("M-7 3v6M7.6 3v3", "#d8f4ff", 1.1),
            line("M-6 -11q6 -2 12 0M-5 -14q5 -1.4 10 0", "#8a5040", 0.5),
            turn=8,
            scale=1.6,
        ),
    )


def _mother(who: Villager, shawl: str, mouth: str, tilt: float) -> str:
    """From the waist up, about her head."""
    return group(
        piece("M-5 12H5V28H-5Z", who.skin),
        form("M-8 22H8Q26 26 28 50L32 110H-32L-28 50Q-26 26 -8 22Z", who.cloth),
        form(
            "M-8 20L0 40L8 20Q30 24 33 60L0 78L-33 60Q-30 24 -8 20Z",
            shawl,
            line("M-33 56L0 73L33 56", "#fff0d0", 1.4),
            shade("M0 40L-4 76H3Z"),
        ),
        mirrored(limb("28 64 6, 22 78 5.4, 9 64 4", who.cloth), fist(3.6, 57, 50, 0.7, who.skin)),
        placed(0, 2, who.head("shut", mouth, tilt / 7), turn=tilt),
    )


def _mothers(rng: Rng) -> str:
    return worn(
        [(-6, 0, 60, 60), (246, 0, 60, 60)],
        sunrise(rng, (120, 40), "#6c4460", "#c88880", "#f8d8b0", r=0),
        ranges(rng, 120, "#e0b0a0", "#58384c"),
        song([(-6, 60), (50, 14), (120, 30), (190, 10), (246, 50)], "#ffc870", 5, 5, 7),
        placed(56, 76, _mother(ADULTS[4], "#48786c", "sing", -18), scale=1.15),
        placed(184, 76, _mother(ADULTS[2], "#c89048", "sing", 18), scale=1.15),
        placed(114, 66, _mother(ADULTS[0], "#8c3c4c", "sad", -10), scale=1.32),
    )


drawings = PAPER_CARD.series("ending", _sleeping_wren, _miller_at_rest, _warden_awake, _mothers)
