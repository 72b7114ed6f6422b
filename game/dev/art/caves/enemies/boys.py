"""The two boys that the Minstrel was."""

from game.dev.art.cast import minstrel
from game.dev.art.cast.minstrel import CLOAK, HOSE, LINEN
from game.dev.art.caves.acting import bosses
from game.dev.art.caves.enemies.joints import limbs, open_mouth
from game.dev.art.caves.enemies.parts import candle_stub, haft
from game.dev.art.kit.anatomy import youth
from game.dev.art.kit.anatomy.monsters import gnarled_fist
from game.dev.art.kit.anatomy.profiles import SKIN, boot
from game.dev.art.kit.paint import fade, glow, line, sheer, soft
from game.dev.art.kit.palette import AMBER
from game.dev.art.kit.rigging import chain, in_battle, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import flipped, group, path, placed
from game.ui.rigs.rig import Anchor

_HAIR = "#54302c"
_EYES = "#3c7a78"


def _shod(leg: str, x: float, art: str) -> str:
    """A boot whose shaft goes with the shin, and whose foot stays flat."""
    below = f"{x - 30} 281, {x + 20} 281, {x + 20} 300, {x - 30} 300"
    return onto(f"{leg}.2", part(f"{leg}.3", f"{x} 281 5.4", art, within=below))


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
    figure = rimmed(
        "#d8c0f0",
        part(
            "wing",
            "190 150, 230 240",
            in_battle(path("M184 130L204 130L232 240L226 262L196 220Z", "#281c48")),  # no gap opens
            relief("#281c48", locks("196 130 40, 210 200 62, 226 270 50", -16, 9, 36)),
            on="cloak",
            gain=0.35,
        ),
        part(
            "cloak",
            "170 114, 222 276",
            relief(
                CLOAK,
                cloak,
                marks=folds("184 140 0, 196 220 3, 208 278 0", "196 190 0, 232 272 2"),
                depth=DEEP,
            ),
        ),
        limbs(
            HOSE,
            ("back-leg", "164 196, 156 238 8, 166 281 5.4", "164 196 11, 156 238 8, 166 268 6"),
            ("leg", "146 196, 137 238 8, 140 281 5.4", "146 196 11, 138 238 8, 140 268 6"),
        ),
        _shod("back-leg", 166, placed(166, 292, flipped(boot(0, 0, 6, scale=0.8))))
        + _shod("leg", 140, placed(140, 292, flipped(boot(0, 0, scale=0.8)))),
        relief(
            minstrel.COAT,
            "M132 116Q156 104 178 118L176 172L184 210Q154 220 126 208L132 172Z",
            marks=line("M126 178q26 6 54 0", "#3a2226", 5)
            + folds("146 184 0, 142 214 2", "164 184 0, 170 214 2"),
        ),
        part(
            "scarf",
            "164 128 5, 170 190",
            relief(
                minstrel.RED,
                tube("160 116 5, 170 146 6, 164 172 4, 170 192 0"),
                tube("134 112 6, 152 118 8, 172 110 6"),
                depth=THIN,
            ),
            within="155 129, 185 124, 185 200, 155 200",
        ),
        part("head", "151 116", placed(148, 83, head, turn=-8, scale=1.12)),
        limbs(
            "#c0b098",
            ("arm", "134 126, 114 144", "134 126 7.4, 114 144 6.6"),
            ("arm.2", "114 144, 124 104", "114 144 6.6, 124 104 4.6"),
        ),
        onto("arm.2", flipped(youth.open_hand(-124, 104, skin, 62, 1.35))),
        chain(
            "off-arm",
            "180 126, 175 158 7, 144 154",
            relief(LINEN, tube("180 126 8, 178 156 7, 170 161 6.4, 144 154 5")),
            gnarled_fist(137, 152, skin, 10, 0.8),
        ),
    )
    return rigged(bosses.BOY_WHO_HID, "154 196", figure, socket(Anchor.MOUTH, "146 100", on="head"))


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
    figure = onto(
        "ground",
        group(line(keyhole, AMBER, 8, 0.8), filter=soft(3))
        + path(keyhole, fade("#fff4c8", sheer("#f8c060", 0.85), sheer("#c87030", 0.3)))
        + haft(keyhole, "#e8b850", 3.4),
    ) + rimmed(
        "#fff0c0",
        part("cloak", "168 102, 182 228", relief(CLOAK, "M150 98Q180 92 186 118L200 226L160 232Z")),
        limbs(
            HOSE,
            ("back-leg", "166 196, 163 236 8, 169 281", "166 196 11, 166 236 8, 168 268 6"),
            ("leg", "146 196, 142 236 8, 145 281", "146 196 11, 144 236 8, 146 268 6"),
        ),
        _shod("back-leg", 169, placed(169, 292, flipped(boot(0, 0, scale=0.85))))
        + _shod("leg", 145, placed(145, 292, flipped(boot(0, 0, scale=0.85)))),
        chain(
            "arm",
            "134 112, 122 143 6.4, 98 142",
            relief("#c0b098", tube("134 112 7.4, 124 142 6.4, 118 146 6, 98 142 4.6")),
        ),
        relief(
            minstrel.COAT,
            "M132 104Q154 92 178 104L176 162L186 206Q154 216 126 206L134 162Z",
            marks=trim,
        ),
        part("head", "154 96", placed(153, 68, head, open_mouth(-4, 14.4, 4), turn=-7, scale=1.08)),
        relief(
            minstrel.RED,
            tube("140 96 4, 154 101 6, 170 95 4", "148 102 4, 142 120 4, 144 130 0"),
            depth=THIN,
        ),
        chain(
            "off-arm",
            "178 112, 184 145 7, 166 138",
            relief(LINEN, tube("178 112 8, 186 142 7, 182 148 6.4, 166 138 4.6")),
            youth.open_hand(166, 137, SKIN, 38, 0.95),
        ),
        part(
            "hand",
            "98 142, 98 110",
            youth.open_hand(98, 142, SKIN, 0, 0.95),
            relief(AMBER, "M70 132H102Q98 139 86 139Q74 139 70 132Z", depth=THIN),
            candle_stub(86, 133, 1.3),
            on="arm.2",
        ),
    )
    return rigged(bosses.GOOD_BROTHER, "156 196", figure, socket(Anchor.MOUTH, "150 84", on="head"))
