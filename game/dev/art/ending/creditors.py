"""Enemies who have come to collect. They face left."""

from game.core.rng import Rng
from game.dev.art.cast.crowd import front_face
from game.dev.art.ending import acting
from game.dev.art.kit.anatomy.profiles import OLD, boot, face, fist, hand
from game.dev.art.kit.paint import INK, fade, glow, line, sheer
from game.dev.art.kit.rigging import chain, in_battle, onto, part, rigged, socket
from game.dev.art.kit.scenery.paper import PAPER, piece, strand
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import data, oval, polar, scatter, through
from game.dev.art.kit.strokes import folds, taper
from game.dev.art.kit.svg import circle, ellipse, flipped, group, path, placed
from game.ui.rigs.rig import Anchor


def patient_finder() -> str:
    grey, skin = "#8c909c", "#e4b898"
    coat = (
        "M134 76Q150 70 164 80Q174 120 168 156Q180 214 184 266L156 270L150 250L140 272L96 262"
        "Q124 200 128 152Q122 104 134 76Z"
    )
    head = group(
        face(OLD, skin, "#e0dce0", "#7c94a8"),
        line("M12 11.2Q9 12 7 9.4", "#7a3c3c", 0.8),
        line(oval(8.6, -0.4, 3.6, 3.8) + "M5 -1L-3 -2", "#f2cc70", 0.6),
        form("M-2 -10L-4 -1Q-8 0 -8 12L-18 14Q-15 4 -15 -10Z", "#d8d4dc", depth=1.5),
        form(
            "M-15 -12L-13 -28Q0 -34 12 -28L14 -12Z",
            "#6c7080",
            line("M-15 -17H15", "#38344c", 4),
            depth=3,
        ),
        form("M-42 -6Q-20 -17 0 -16Q22 -17 42 -9Q20 -6 0 -9Q-22 -5 -42 -6Z", "#6c7080", depth=2),
    )
    fork = "M222 124V92M222 92Q213 92 213 80V42M222 92Q231 92 231 80V42"
    leaves = (
        onto(
            "head" if y < 50 else "body",
            placed(x, y, piece("M0 0Q-6 -6 0 -14Q6 -6 0 0Z", "#58a860"), turn=x * 7),
        )
        for x, y in ((112, 256), (124, 236), (128, 34), (170, 262))
    )
    man = group(
        boot(128, 292, 6, "#3c3448", 0.85),
        boot(166, 292, 0, "#3c3448", 0.85),
        chain(
            "arm",
            "160 90, 188 123 7, 214 114",
            limb("160 90 8, 188 126 7, 212 116 5.6", "#747884"),
            on="waist",
        ),
        part(
            "waist",
            "148 156 21",
            form(
                coat,
                grey,
                shade("M134 160L114 266L128 268ZM156 160L150 250L162 268Z", 0.28),
                line("M164 100Q168 170 168 268", INK, 0.9, 0.6),
                line("M161 118h0M162 136h0M162 154h0M163 172h0", "#e8e4d8", 3),
                depth=7,
            ),
            within="100 60, 200 60, 200 156, 100 156",
        ),
        part(
            "hand",
            "214 113, 214 90",
            socket(Anchor.HAND, "222 60"),
            glow(222, 62, 44, "#a8e8ff", 0.6),
            strand(fork, "#e0ecf8", 4),
            line("M202 46q-7 16 0 32M242 46q7 16 0 32M252 38q11 24 0 48", "#c8f0ff", 1.4),
            fist(221, 112, -4, 0.9, skin),
            on="arm.2",
        ),
        part(
            "dangle",
            "182 168, 182 204",
            form(
                "M176 176L172 166L192 166L188 176Q200 204 182 204Q164 204 176 176Z",
                "#f8e4d8",
                line("M176 176v30M183 176v30M190 176v30", "#e8648c", 2.6),
                depth=2,
            ),
            on="off-arm.2",
        ),
        chain(
            "off-arm",
            "142 96, 146 144 7, 178 167",
            limb("142 96 8, 144 146 7, 172 164 5.4", grey),
            fist(180, 168, 24, 0.85, skin),
            on="waist",
            gain=0.6,
        ),
        onto(
            "waist",
            form(
                "M132 74Q150 78 164 76Q176 94 178 112Q146 126 116 114Q120 90 132 74Z",
                "#9ca0ac",
                shade("M138 84L132 120H140Z", 0.2),
            ),
        ),
        part(
            "head",
            "152 76",
            socket(Anchor.MOUTH, "168 66"),
            placed(156, 52, head, turn=8, scale=1.05),
            on="waist",
        ),
        onto("waist", form("M138 64L156 76L166 74L164 84Q146 88 134 78Z", "#6c7080", depth=2)),
        *leaves,
    )
    return placed(310, 0, flipped(rigged(acting.PATIENT_FINDER, "148 160", man)))


def unsaid() -> str:
    """Crossings-out in the shape of a man, with a sealed letter for a mouth."""
    rng, ink = Rng(1, "unsaid"), "#40348c"
    body = (
        "M150 14Q112 16 112 62Q112 84 122 92Q96 100 100 140Q112 210 84 290L108 280L116 292"
        "L138 280L154 292L172 280L196 292L204 280L232 290Q196 210 204 140Q206 98 180 90"
        "Q190 76 188 56Q184 14 150 14Z"
    )
    scrawl = struck = ""
    for row in range(11):
        x, y = 104 + rng.below(14), 116 + row * 15
        scrawl += data(
            "M",
            x,
            y,
            *(f"q{rng.choice((2, 7, 9))} {-rng.choice((6, 8, 14))} 4 -3t3 3" for _ in range(13)),
        )
        struck += data("M", x - 4, y - rng.below(4), "l98", -rng.below(7))
    letter = group(
        path(
            "M-20 -18Q-12 -26 -5 -24Q-6 -14 -20 -18ZM18 -18Q10 -26 3 -24Q4 -14 18 -18Z", "#e0dcff"
        ),
        part(
            "jaw",
            "24 2, -24 20",
            form(
                "M-27 -2H27V30H-27Z",
                PAPER,
                line("M-27 -2L0 17L27 -2M-27 30L-8 12M27 30L8 12", "#a08868", 1),
                depth=2,
            ),
            piece("M-6 14Q-3 9 3 11Q7 13 6 19Q3 24 -2 22Q-8 21 -6 14Z", "#9c2438"),
            gain=0.35,
        ),
    )
    figure = group(
        chain(
            "off-arm",
            "194 116, 220 170 7, 215 250",
            limb("194 116 10, 222 170 7, 216 226 4", "#302670"),
            hand(216, 224, 96, 1.4, "#b8b0e8"),
            gain=0.7,
        ),
        part(
            "cloak",
            "152 206 50, 156 290",
            part(
                "head",
                "150 90 29",
                form(
                    body,
                    ink,
                    line(scrawl, "#c8c0f8", 0.9, 0.85),
                    line(struck, "#140c38", 2.6),
                    path(oval(148, 58, 30, 38), "#140c38"),
                    depth=8,
                ),
                within="100 0, 200 0, 200 88, 100 92",
                gain=0.6,
            ),
            within="60 206, 250 206, 250 310, 60 310",
            gain=0.4,
        ),
        chain("arm", "110 114, 87 156 8, 52 160", limb("110 114 11, 88 160 8, 52 160 5", ink)),
        part(
            "hand",
            "52 160, 22 160",
            socket(Anchor.HAND, "32 160"),
            placed(52, 160, flipped(hand(0, 0, 0, 1.5, "#b8b0e8"))),
            on="arm.2",
            gain=0.4,
        ),
        part(
            "dangle",
            "73 164, 73 204",
            line("M66 166v16M80 168v26M66 192v2M80 204v3", "#6c5cd0", 2.6),
            on="arm.2",
        ),
        onto("head", socket(Anchor.MOUTH, "146 82"), placed(145, 66, letter, turn=-7)),
    )
    return rigged(acting.UNSAID, "152 176", figure)


def the_unborn() -> str:
    """Anna, in the veil of the wedding, with one of the lambs."""
    rng, water = Rng(1, "the-unborn"), "#8cd4dc"
    veil = (
        "M150 26Q112 28 108 84Q100 150 62 226Q40 270 18 286H286Q236 250 214 170Q198 120 192 76"
        "Q186 28 150 26Z"
    )
    gown = (
        "M132 102Q150 110 168 102Q182 130 172 164Q192 230 214 282Q150 296 86 282"
        "Q110 230 128 164Q118 130 132 102Z"
    )
    wool = "".join(
        data("A8 8 0 0 1", *polar(156, 156, 21 + abs(turn % 180 - 90) / 10, turn))
        for turn in range(30, 361, 30)
    )
    blossom = (
        path(
            "".join(oval(*polar(x, y, 3, turn), 2.6, 2.6) for turn in range(0, 360, 72)),
            "#ffc0d0",
            stroke="#c8648c",
            stroke_width=0.4,
        )
        + circle(x, y, 1.5, "#ffe070")
        for x, y in ((124, 54), (130, 44), (140, 38), (151, 36), (162, 39), (171, 46), (176, 56))
    )
    figure = group(
        onto("ground", ellipse(150, 284, 134, 10, fade(water, "#3c84ac"))),
        part(
            "cloak",
            "150 104, 150 286",
            path(
                veil, fade("#f0ffffd0", "#b8ecf090", "#8cd4dc70"), stroke="#f0ffff", stroke_width=1
            ),
            line(
                "M112 110Q100 200 58 280M192 110Q206 210 250 280M200 190Q208 240 228 280",
                "#ffffff",
                0.8,
                0.7,
            ),
            gain=0.1,
        ),
        onto(
            "head",
            form(
                "M150 38Q122 40 122 76Q122 104 114 124Q150 134 186 124"
                "Q178 104 178 76Q178 40 150 38Z",
                "#4c98b8",
            ),
        ),
        piece("M144 90H156V110H144Z", "#b8dce4"),
        form(
            gown,
            water,
            folds(
                "134 180 0, 114 286 5",
                "152 186 0, 152 290 3",
                "168 180 0, 188 286 5",
                colour="#286c9c",
            ),
            path("M80 230H220V296H80Z", fade(sheer("#ffffff"), sheer("#ffffff", 0.8))),
            depth=6,
        ),
        part(
            "head",
            "150 98",
            socket(Anchor.MOUTH, "149 86"),
            placed(
                149,
                72,
                front_face("open", "sad", "#d8f0f0", -1.6, brow="#3c7c9c"),
                form(
                    "M-15 4Q-20 -22 0 -22Q20 -22 15 4Q12 -8 1 -13Q-11 -8 -15 4Z", "#5cacc8", depth=2
                ),
                line("M-7.6 3q-1 5 0 9", "#5cacd8", 1),
                turn=-7,
                scale=1.4,
            ),
            *blossom,
            gain=0.5,
        ),
        chain(
            "arm",
            "128 114, 116 150 6, 130 176",
            in_battle(hand(129, 174, 58, 0.8, "#d8f0f0")),
            limb("128 114 7, 114 150 6, 130 176 4", water),
        ),
        socket(Anchor.HAND, "134 182", "arm.2"),
        part(
            "dangle",
            "156 174, 156 202",
            strand("M140 174l-4 28M150 178l2 26M176 172l6 26", "#f0e4d8", 4),
            gain=0.5,
        ),
        form(
            "M186 156" + wool + "Z",
            "#fffaf0",
            line(
                "M150 148a4 4 0 1 0 6 2M168 152a4 4 0 1 0 6 2M156 162a4 4 0 1 0 6 2", "#b8b0b8", 0.8
            ),
        ),
        part(
            "neck",
            "136 142, 110 144",
            placed(
                126,
                138,
                form(taper("8 -6 3, 18 -6 4, 26 0 1"), "#f0c8c8", depth=1),
                form("M10 -8Q0 -16 -8 -6L-17 5Q-16 12 -8 11Q14 10 10 -8Z", "#fff4e8", depth=2),
                circle(-4, -2, 1.5, INK),
                circle(-15, 6, 1.6, "#d8808c"),
            ),
        ),
        limb("172 114 7, 190 152 6, 164 174 4.4", water),
        placed(158, 176, flipped(fist(0, 0, 10, 0.8, "#d8f0f0"))),
        part(
            "float",
            "150 160",
            line(
                "".join(
                    through([(x, y), (x, y + 3)]) for x, y in scatter(rng, (40, 60, 270, 260), 16)
                ),
                "#d8ffff",
                2,
                0.8,
            ),
            gain=2,
        ),
    )
    return rigged(acting.NEXT_YEAR, "150 180", figure)
