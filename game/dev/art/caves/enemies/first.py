"""The girl who first held the tune, in stone and as she was."""

from game.dev.art.caves.acting import bosses
from game.dev.art.caves.enemies.joints import limbs
from game.dev.art.caves.enemies.parts import WATER, drop, fangs, haft
from game.dev.art.kit.anatomy import youth
from game.dev.art.kit.anatomy.monsters import gnarled_fist, lit_crack
from game.dev.art.kit.paint import glow, line
from game.dev.art.kit.props.music import Ribbon
from game.dev.art.kit.rigging import onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import path, placed
from game.ui.rigs.rig import Anchor

_STRAW = "#f4d070"
_PARTED = "M-19 6Q-26 -27 0 -28Q28 -28 22 8Q16 0 13 -9Q2 -10 -4 -18Q-9 -10 -16 -8Z"
_CHAIN = (-18, -15), (-10, -20), (0, -22), (10, -20), (19, -14)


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
    tiers = [relief(colour, fangs(hem, 90, 5.4), tier) for colour, hem, tier in skirts]
    song = Ribbon(
        [(138, 112), (96, 124), (56, 104), (60, 64), (24, 48)], (1, 5, 8, 8), "#ffe0a0", 3
    )
    figure = (
        rimmed(
            "#fff0d0",
            onto(
                "root",
                relief(
                    "#a88468", column, marks=runs + glow(150, 100, 62, "#ffd890", 0.9), depth=DEEP
                ),
            ),
            onto("root", *tiers[:2]),
            tiers[2],
            limbs(
                stone,
                ("arm", "128 136, 122 164 6, 143 178", "128 136 7, 120 164 6, 142 178 4.4"),
                ("off-arm", "174 136, 178 164 6, 157 178", "174 136 7, 180 164 6, 158 178 4.4"),
            ),
            onto("off-arm.2", gnarled_fist(154, 179, stone, 70, 0.75))
            + onto("arm.2", gnarled_fist(145, 179, stone, -70, 0.75)),
            part(
                "hair",
                "131 104, 136 148",
                youth.plait("131 104 4.6, 132 128 4.4, 136 148 3.4", "#e8d0a0"),
                on="head",
            )
            + part(
                "hair#2",
                "172 106, 165 148",
                youth.plait("172 106 5, 170 128 4.6, 165 148 3.4", "#e8d0a0"),
                on="head",
            ),
            part("head", "151 124", placed(151, 97, head, turn=-3, scale=1.12)),
            onto(
                "root",
                relief(
                    "#d0b088",
                    "M76 8H228L214 22H92Z",
                    fangs("92 20 26, 124 20 40, 150 20 30, 184 20 44, 214 20 24", 90, 6),
                ),
            ),
        )
        + part("mouth", "138 112", song.drawn(3, 1.1), on="head", hidden=True)
        + part("float", "206 84", drop(206, 84, 0.8), on="root")
        + part("float#2", "92 160", drop(92, 160, 0.7), on="root")
    )
    return rigged(bosses.THE_FIRST, "150 196", figure, socket(Anchor.MOUTH, "146 113", on="head"))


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
    figure = (
        part(
            "bolt",
            "44 62, 38 100",
            lit_crack("M44 62l-8 18l10 -2l-8 22", "#ffe870", 1.4),
            on="float",
        )
        + rimmed(
            "#fff0c0",
            part("float", "68 44", cloud, on="root"),
            part(
                "off-hand",
                "210 154, 218 66",
                haft("M200 288L218 66", "#c89858", 3.6)
                + haft(
                    "M192 62L246 68M194 62l1 -13M206 63l1 -13M219 65l1 -13"
                    "M232 66l1 -13M244 68l1 -13",
                    "#c89858",
                    3,
                ),
                on="off-arm.2",
            ),
            onto(
                "ground",
                relief(
                    "#d8a848",
                    locks("186 288 40, 226 284 66, 268 290 30", -84, 3.4),
                    locks("74 290 16, 110 290 34", -104, 3),
                    depth=THIN,
                ),
            ),
            limbs(
                skin,
                (
                    "leg",
                    "146 228, 141 256 6.4, 143 280 4, 126 290",
                    "146 228 8, 143 256 6.4, 143 280 4",
                ),
                (
                    "back-leg",
                    "172 228, 171 256 6.4, 176 280 4, 158 290",
                    "172 228 8, 173 256 6.4, 176 280 4",
                ),
            ),
            onto("leg.3", youth.youth_foot(143, 281, skin))
            + onto("back-leg.3", youth.youth_foot(176, 281, skin)),
            limbs(
                skin,
                (
                    "arm",
                    "135 136, 115 161 5, 93 154",
                    "134 138 6, 118 160 5, 110 162 4.6, 92 154 3.4",
                ),
                (
                    "off-arm",
                    "176 135, 192 163 5, 207 155",
                    "178 138 6, 190 162 5, 196 164 4.6, 206 156 3.6",
                ),
            ),
            onto("arm.2", youth.open_hand(93, 154, skin, 14, 1))
            + onto("off-hand", gnarled_fist(211, 153, skin, 4, 0.75)),
            smock,
            onto("arm", relief(russet, tube("136 133 7, 126 148 8"))),
            onto("off-arm", relief(russet, tube("174 133 7, 184 148 8"))),
            part(
                "hair",
                "134 104, 134 146",
                youth.plait("134 104 5, 130 126 4.6, 134 146 3.4", _STRAW),
                on="head",
            )
            + part(
                "hair#2",
                "176 106, 170 150",
                youth.plait("176 106 5, 175 128 4.6, 170 150 3.4", _STRAW),
                on="head",
            ),
            part("head", "154 126", placed(154, 97, head, turn=5, scale=1.2)),
            onto(
                "ground",
                relief(_STRAW, locks("192 292 20, 230 292 34, 262 292 18", -70, 3), depth=THIN),
            ),
        )
        + onto(
            "float", drop(80, 112, 1) + line("M62 70l-2 9M84 72l-2 9M100 68l-2 9", WATER, 1.4, 0.8)
        )
    )
    return rigged(
        bosses.GIRL_IN_THE_HAY, "158 216", figure, socket(Anchor.MOUTH, "148 114", on="head")
    )
