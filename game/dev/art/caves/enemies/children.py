"""The two boys that the Minstrel was, and the girl who first held the tune."""

from game.dev.art.cast import minstrel
from game.dev.art.cast.minstrel import CLOAK, HOSE, LINEN
from game.dev.art.caves.enemies.parts import WATER, candle_stub, drop, fangs, haft
from game.dev.art.kit.anatomy import youth
from game.dev.art.kit.anatomy.monsters import gnarled_fist, lit_crack
from game.dev.art.kit.anatomy.profiles import SKIN, boot
from game.dev.art.kit.paint import fade, glow, line, sheer, soft
from game.dev.art.kit.palette import AMBER
from game.dev.art.kit.props.music import Ribbon
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import flipped, group, path, placed

_HAIR = "#54302c"
_EYES = "#3c7a78"
_STRAW = "#f4d070"
_PARTED = "M-19 6Q-26 -27 0 -28Q28 -28 22 8Q16 0 13 -9Q2 -10 -4 -18Q-9 -10 -16 -8Z"
_CHAIN = (-18, -15), (-10, -20), (0, -22), (10, -20), (19, -14)


def boy_who_hid() -> str:
    skin = "#e8bca0"
    fringe = "M-21 2Q-26 -28 2 -28Q28 -26 21 10L16 -6L12 -2L8 -12L2 -6L-1 -14L-8 -6L-10 -13L-16 -5Z"
    head = group(
        relief(CLOAK, "M-28 4Q-32 -36 4 -38Q26 -38 42 -26Q34 -18 36 4Q36 30 10 38Q-22 34 -28 4Z"),
        path(oval(0, 0, 24, 29), "#180f28"),
        youth.youth_face(
            skin, youth.BITTEN, _EYES, look=1.8, worry=3, marks=glow(0, -12, 28, "#301848", 0.5)
        ),
        relief(_HAIR, fringe, depth=THIN),
    )
    cloak = (
        "M138 106Q170 88 192 116Q208 170 214 214Q224 250 262 276L232 272L236 290L206 276"
        "L196 288L178 250L150 200Z"
    )
    return rimmed(
        "#d8c0f0",
        relief("#281c48", locks("196 130 40, 210 200 62, 226 270 50", -16, 9, 36)),
        relief(
            CLOAK,
            cloak,
            marks=folds("184 140 0, 196 220 3, 208 278 0", "196 190 0, 232 272 2"),
            depth=DEEP,
        ),
        relief(HOSE, tube("164 196 11, 156 238 8, 166 268 6", "146 196 11, 138 238 8, 140 268 6")),
        placed(166, 292, flipped(boot(0, 0, 6, scale=0.8)))
        + placed(140, 292, flipped(boot(0, 0, scale=0.8))),
        relief(
            minstrel.COAT,
            "M132 116Q156 104 178 118L176 172L184 210Q154 220 126 208L132 172Z",
            marks=line("M126 178q26 6 54 0", "#3a2226", 5)
            + folds("146 184 0, 142 214 2", "164 184 0, 170 214 2"),
        ),
        relief(
            minstrel.RED,
            tube("160 116 5, 170 146 6, 164 172 4, 170 192 0"),
            tube("134 112 6, 152 118 8, 172 110 6"),
            depth=THIN,
        ),
        placed(148, 83, head, turn=-8, scale=1.12),
        relief("#c0b098", tube("134 126 7.4, 114 144 6.6", "114 144 6.6, 124 104 4.6")),
        flipped(youth.open_hand(-124, 104, skin, 62, 1.35)),
        relief(LINEN, tube("180 126 8, 178 156 7, 170 161 6.4, 144 154 5")),
        gnarled_fist(137, 152, skin, 10, 0.8),
    )


def good_brother() -> str:
    keyhole = "M130 112A54 54 0 1 1 182 112L214 290H98Z"
    combed = "M-19 0Q-25 -28 0 -29Q27 -28 21 6L16 -4Q14 -10 10 -16Q-4 -8 -16 -10Z"
    head = youth.youth_face(
        SKIN, youth.STILL, worry=1.4, marks=glow(8, 9, 9, "#e0585a", 0.4)
    ) + relief(
        _HAIR, combed, marks=line("M10 -16l2 -11M-14 -16q10 -2 18 -8", "#b07858", 1.2), depth=THIN
    )
    trim = (
        line("M126 202Q154 212 186 202M148 104V206", AMBER, 2.2)
        + line("M128 166q26 6 52 0", "#3a2226", 6)
        + path("M143 164h9v8h-9Z", stroke=AMBER, stroke_width=1.6)
    )
    return (
        group(line(keyhole, AMBER, 8, 0.8), filter=soft(3))
        + path(keyhole, fade("#fff4c8", sheer("#f8c060", 0.85), sheer("#c87030", 0.3)))
        + haft(keyhole, "#e8b850", 3.4)
        + rimmed(
            "#fff0c0",
            relief(CLOAK, "M150 98Q180 92 186 118L200 226L160 232Z"),
            relief(
                HOSE, tube("166 196 11, 166 236 8, 168 268 6", "146 196 11, 144 236 8, 146 268 6")
            ),
            placed(169, 292, flipped(boot(0, 0, scale=0.85)))
            + placed(145, 292, flipped(boot(0, 0, scale=0.85))),
            relief("#c0b098", tube("134 112 7.4, 124 142 6.4, 118 146 6, 98 142 4.6")),
            relief(
                minstrel.COAT,
                "M132 104Q154 92 178 104L176 162L186 206Q154 216 126 206L134 162Z",
                marks=trim,
            ),
            placed(153, 68, head, turn=-7, scale=1.08),
            relief(
                minstrel.RED,
                tube("140 96 4, 154 101 6, 170 95 4", "148 102 4, 142 120 4, 144 130 0"),
                depth=THIN,
            ),
            relief(LINEN, tube("178 112 8, 186 142 7, 182 148 6.4, 166 138 4.6")),
            youth.open_hand(166, 137, SKIN, 38, 0.95),
            youth.open_hand(98, 142, SKIN, 0, 0.95),
            relief(AMBER, "M70 132H102Q98 139 86 139Q74 139 70 132Z", depth=THIN),
            candle_stub(86, 133, 1.3),
        )
    )


def the_first() -> str:
    stone = "#f0dcb8"
    column = (
        "M78 8H226Q196 30 190 70Q186 130 194 190Q204 254 246 291H54Q98 254 108 190"
        "Q116 130 112 70Q106 30 78 8Z"
    )
    runs = folds(
        "120 20 0, 122 90 2, 118 170 0",
        "182 20 0, 180 100 2, 186 190 0",
        "150 8 2, 150 60 0",
        colour="#6c4838",
    )
    head = (
        youth.youth_face(
            stone,
            youth.SINGING,
            worry=2,
            brow="#9c7850",
            marks=line("M6 5q2 7 0 15", "#ffffff", 1.2, 0.8),
        )
        + relief("#dcc090", _PARTED, depth=THIN)
        + "".join(youth.daisy(x, y, 4.6, "#fff8e8", "#c8a870") for x, y in _CHAIN)
    )
    skirts = (
        (
            "#c8a478",
            "78 262 22, 150 270 20, 222 262 22",
            "M74 264Q96 240 104 220H198Q206 244 226 264Q150 280 74 264Z",
        ),
        (
            "#dcc090",
            "98 226 26, 150 236 30, 204 226 26",
            "M94 228Q110 206 114 186H188Q192 208 208 228Q150 246 94 228Z",
        ),
        (
            stone,
            "114 192 24, 150 200 30, 188 192 24",
            "M110 194Q126 166 128 130Q150 120 174 130Q176 166 192 194Q150 210 110 194Z",
        ),
    )
    song = Ribbon(
        [(138, 112), (96, 124), (56, 104), (60, 64), (24, 48)], (1, 5, 8, 8), "#ffe0a0", 3
    )
    return (
        rimmed(
            "#fff0d0",
            relief("#a88468", column, marks=runs + glow(150, 100, 62, "#ffd890", 0.9), depth=DEEP),
            *(relief(colour, fangs(hem, 90, 5.4), tier) for colour, hem, tier in skirts),
            relief(
                stone,
                tube("128 136 7, 120 164 6, 142 178 4.4", "174 136 7, 180 164 6, 158 178 4.4"),
            ),
            gnarled_fist(154, 179, stone, 70, 0.75) + gnarled_fist(145, 179, stone, -70, 0.75),
            youth.plait("131 104 4.6, 132 128 4.4, 136 148 3.4", "#e8d0a0")
            + youth.plait("172 106 5, 170 128 4.6, 165 148 3.4", "#e8d0a0"),
            placed(151, 97, head, turn=-3, scale=1.12),
            relief(
                "#d0b088",
                "M76 8H228L214 22H92Z",
                fangs("92 20 26, 124 20 40, 150 20 30, 184 20 44, 214 20 24", 90, 6),
            ),
        )
        + song.drawn(3, 1.1)
        + drop(206, 84, 0.8)
        + drop(92, 160, 0.7)
    )


def girl_in_the_hay() -> str:
    skin, russet = "#f4c098", "#b85830"
    freckles = line("M-13 8h.1M-11 10h.1M3 8h.1M6 9.6h.1M9 7.6h.1", "#a85830", 0.9)
    burn = (
        glow(-5.6, 7, 7, "#f03828", 0.95)
        + glow(8, 9, 9, "#f06858", 0.5)
        + glow(-14, 9, 6, "#f06858", 0.5)
    )
    head = (
        youth.youth_face(
            skin, youth.SMILE, "#5890c8", worry=1.6, brow="#a87430", marks=burn + freckles
        )
        + relief(
            _STRAW,
            _PARTED,
            marks=line("M-4 -18l2 -10M2 -16q12 0 17 14M-8 -16q-8 2 -10 12", "#b88838", 0.9),
            depth=THIN,
        )
        + line("M-18 -15Q0 -28 19 -14", "#589838", 1.8)
        + "".join(youth.daisy(x, y, 4.6) for x, y in _CHAIN)
    )
    smocking = line(
        "M140 140l4 6l4 -6l4 6l4 -6l4 6l4 -6l4 6M140 152l4 -6l4 6l4 -6l4 6l4 -6l4 6l4 -6",
        "#f8d8a0",
        0.9,
    )
    smock = relief(
        russet,
        "M136 128Q154 122 174 128L176 162Q192 196 208 228Q186 242 160 236Q136 244 114 232"
        "Q126 196 134 162Z",
        marks=smocking
        + folds("144 164 0, 134 236 2.6", "158 166 0, 162 236 2", "170 166 0, 188 234 2.6")
        + path("M166 200l14 -3l3 14l-14 3Z", "#d89850"),
        depth=DEEP,
    )
    cloud = relief(
        "#7880a8",
        "M26 62Q10 48 28 38Q30 18 52 24Q66 6 86 22Q108 18 108 38Q126 48 108 62Z",
        marks=line("M36 44q10 -10 22 -2M70 38q12 -10 24 2", "#d8e0f8", 1.4, 0.6),
    )
    return (
        lit_crack("M44 62l-8 18l10 -2l-8 22", "#ffe870", 1.4)
        + rimmed(
            "#fff0c0",
            cloud,
            haft("M200 288L218 66", "#c89858", 3.6)
            + haft(
                "M192 62L246 68M194 62l1 -13M206 63l1 -13M219 65l1 -13M232 66l1 -13M244 68l1 -13",
                "#c89858",
                3,
            ),
            relief(
                "#d8a848",
                locks("186 288 40, 226 284 66, 268 290 30", -84, 3.4),
                locks("74 290 16, 110 290 34", -104, 3),
                depth=THIN,
            ),
            relief(
                skin, tube("146 228 8, 143 256 6.4, 143 280 4", "172 228 8, 173 256 6.4, 176 280 4")
            ),
            youth.youth_foot(143, 281, skin) + youth.youth_foot(176, 281, skin),
            relief(
                skin,
                tube(
                    "134 138 6, 118 160 5, 110 162 4.6, 92 154 3.4",
                    "178 138 6, 190 162 5, 196 164 4.6, 206 156 3.6",
                ),
            ),
            youth.open_hand(93, 154, skin, 14, 1) + gnarled_fist(211, 153, skin, 4, 0.75),
            smock,
            relief(russet, tube("136 133 7, 126 148 8", "174 133 7, 184 148 8")),
            youth.plait("134 104 5, 130 126 4.6, 134 146 3.4", _STRAW)
            + youth.plait("176 106 5, 175 128 4.6, 170 150 3.4", _STRAW),
            placed(154, 97, head, turn=5, scale=1.2),
            relief(_STRAW, locks("192 292 20, 230 292 34, 262 292 18", -70, 3), depth=THIN),
        )
        + drop(80, 112, 1)
        + line("M62 70l-2 9M84 72l-2 9M100 68l-2 9", WATER, 1.4, 0.8)
    )
