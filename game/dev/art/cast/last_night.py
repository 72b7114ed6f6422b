"""The Minstrel on the last night: soaked, and with every string. Poses stand on their origin."""

from game.dev.art.cast import lutenist
from game.dev.art.cast.minstrel import CLOAK, COAT, GOLD, HOSE, LINEN, scarf
from game.dev.art.kit.anatomy.profiles import LEATHER, YOUNG, boot, face, fist, hand
from game.dev.art.kit.paint import INK, across, line
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.scenery.weather import WET, drips
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import data
from game.dev.art.kit.svg import circle, group, path, placed
from game.ui.rigs.rig import Acting, Anchor, Death, Manner, Plan

PAPER = "#fff2cc"


def hat() -> str:
    """The rain has brought down both the brim and the feather."""
    crown = "M-16 -10Q-18 -24 -9 -30Q-3 -25 5 -28Q12 -22 13 -12Z"
    plume = (
        "M-6 -17C-16 -34 -42 -32 -47 4L-42 -3L-40 2L-37 -9L-34 -5L-31 -15L-27 -12L-24 -19"
        "Q-14 -21 -6 -17Z"
    )
    brim = "M-29 4Q-24 -15 -2 -16Q20 -19 30 -5Q18 -11 2 -9.4Q-18 -9 -29 4Z"
    return group(
        form(crown, CLOAK, line("M-17 -16Q-2 -21 13 -18", GOLD, 3), depth=3),
        form(plume, "#e8e4dc", line("M-6 -17Q-36 -36 -45 -2", "#a09488", 0.7), depth=1.6),
        form(brim, CLOAK, line("M6 -15Q20 -15 27 -8", WET, 0.8, 0.7), depth=2),
    )


def wet_head(x: float, y: float, turn: float = 0, scale: float = 1, hatted: bool = True) -> str:
    hair = (
        "M12 -10L10 -5L8 -9L5 -5L4 -9Q1 -3 0 7L-3 -2Q-8 -2 -6 7L-7 19L-10 12L-13 21L-15 12L-18 17"
        "Q-21 -6 -13 -15Q2 -25 12 -10Z"
    )
    return placed(
        x,
        y,
        face(YOUNG, eye="#3c7a78"),
        line("M4 2.6Q6.6 4.6 9.4 3", "#6a4468", 0.9, 0.5),
        form(hair, "#4a2a2a", line("M-10 -10Q-15 0 -13 10", "#8a6460", 0.7), depth=1.5),
        hat() if hatted else "",
        turn=turn,
        scale=scale,
    )


def strung_lute(x: float, y: float, turn: float, scale: float = 1) -> str:
    belly = "M0 -40C9 -36 27 -12 27 6C27 36 -27 36 -27 6C-27 -12 -9 -36 0 -40Z"
    brown = "#7a3f24"
    strings = "".join(data("M", at * 1.2, "17L", at * 0.72, -76) for at in range(-5, 6, 2))
    rose = group(
        path(belly, across("#ffe0a000", "#ffe0a066", "#ffe0a000")),
        line(belly, brown, 4),
        circle(0, -7, 10.6, "none", stroke=brown, stroke_width=1.6, stroke_dasharray="1.2 1"),
        circle(0, -7, 8.4, "#2a1420"),
        line("M-9 17H9", "#4a2420", 3.4),
        line("M-9 17q-5 -3 -4 2M9 17q5 -3 4 2", "#4a2420", 1),
    )
    pegs = "M-9 -81h0M-10.6 -87h0M-12 -93h0M7 -82h0M5.4 -88h0M4 -94h0"
    return placed(
        x,
        y,
        line("M-9 -81L7 -82M-10 -87L5 -88M-12 -93L4 -94", LINEN, 1.2) + line(pegs, LINEN, 3.4),
        form(belly, "#dc9a4c", rose),
        form("M-5.4 -30L-4.6 -76L-8 -98L0 -99L4.6 -76L5.4 -30Q0 -26 -5.4 -30Z", "#54301f", depth=1),
        line("M-5 -38H5M-5 -46H5M-5 -55H5M-4.6 -65H4.6M-4.6 -76H4.6", GOLD, 0.6),
        line(strings, "#fffbe8", 0.5),
        turn=turn,
        scale=scale,
    )


def page(x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    """Four bars and a double line, on a sheet that has been folded. It is 40 by 28."""
    stave = "".join(data("M-16", row * 2.4 - 5, "H16") for row in range(5))
    return placed(
        x,
        y,
        form(
            "M-20 -13L0 -15L20 -13V14L0 12L-20 14Z",
            PAPER,
            shade("M0 -15H5V14H0Z", 0.1),
            line(stave + "M-8 -5v9.6M-1 -5v9.6M6 -5v9.6M13.4 -5v9.6", "#6c5048", 0.35),
            line("M-12 -2.6h.5M-5 -.2h.5M2 2.2h.5M9 4.6h.5", INK, 2),
            line("M-11 -3v-6M-4 -.6v-6M3 2v-6M10 4v-6", INK, 0.5) + line("M15.6 -5v9.6", INK, 1.4),
            depth=1,
        ),
        turn=turn,
        scale=scale,
    )


def busking() -> str:
    """On a 300 square, with his feet at y = 292."""
    cloak = "M146 88Q116 90 108 130Q100 180 84 226L96 219L101 234L112 222L122 236L130 220L146 200Z"
    coat = (
        "M138 92Q156 88 168 98Q176 116 167 150Q176 176 180 196L158 202L150 186L141 204L118 196"
        "Q128 172 134 150Q126 116 138 92Z"
    )
    hem = line("M180 194L158 200L150 184L141 202L118 194", GOLD, 2.4)
    wet = line("M116 126Q110 170 98 206M124 176l-5 36", WET, 1, 0.4)
    singing = path("M13.6 9.6Q9 9 8 11.4Q9 15 12.6 14.6Q11.6 12 13.6 9.6Z", "#4a1420")
    mouth = socket(Anchor.MOUTH, "13 11") + part("mouth", "10 11", singing, hidden=True)
    acting = Acting(Plan.WALKER, Death.FLESH, Manner.SONG, tempo=1.08, stance=lutenist.STANCE)
    figure = group(
        chain(
            "cloak",
            "138 98, 120 160 17, 108 228",
            form(
                cloak,
                CLOAK,
                shade("M126 120Q116 180 104 228L116 222Q126 170 126 120Z"),
                wet,
                depth=6,
            ),
            gain=0.6,
        ),
        in_battle(part("stowed", "130 140", strung_lute(114, 146, -13, 0.88))),
        chain(
            "back-leg",
            "139 184, 129 228 9.4, 103 280 6.4, 126 289",
            limb("139 184 13, 128 230 9, 114 258 7", HOSE),
            boot(104, 292, 18),
        ),
        chain(
            "leg",
            "157 184, 180 221 10, 181 280 6.4, 204 289",
            limb("157 184 13, 182 222 10, 182 250 7", HOSE),
            boot(182, 292, 2),
        ),
        on_card(limb("162 106 7, 190 150 6.4, 214 130 4.4", "#bcb09c")),
        lutenist.far_arm("#bcb09c"),
        form(coat, COAT, hem, depth=7),
        page(167, 116, -64, 0.5),
        form("M152 104L176 126L170 146L150 140Z", COAT, line("M152 104L176 126", GOLD, 2), depth=2),
        on_card(
            strung_lute(158, 160, 58, 1.04),
            fist(214, 126, -112, 0.86),
            limb("142 108 9, 120 146 8, 140 160 5.4", LINEN, shade("M116 138l14 4l-14 2Z")),
            limb("133 156 6, 143 161 4.8", LEATHER),
            hand(146, 162, 8, 0.95),
            form("M134 100Q146 94 154 105L146 125Q134 125 126 116Z", COAT),
        ),
        lutenist.playing(strung_lute(168, 153, 56, 0.92)),
        part("head", "154 88", wet_head(158, 64, 6, 1.12)),
        in_battle(onto("head", placed(158, 64, mouth, turn=6, scale=1.12))),
        scarf(
            154,
            90,
            "142 90 4, 118 100 6, 104 128 4, 90 150 7, 86 176 1",
            "144 86 5, 112 88 7, 92 112 4, 72 128 8, 62 160 .6",
        ),
        on_card(
            drips((192, 70), (193, 86), (106, 76), (61, 170), (86, 186), (100, 244), (122, 248))
        ),
    )
    return rigged(acting, "148 176", figure)


def _torso(lean: float, gaze: float, tail: str, hatted: bool = True) -> str:
    """From the hips, at the origin, up, without arms."""
    coat = "M-10 -84Q6 -88 16 -78Q21 -56 14 -28L22 8L-20 10L-15 -28Z"
    cloak = "M0 -86Q-24 -86 -28 -50Q-30 -10 -42 26L-30 22L-26 32L-16 22L-8 26Q-4 -40 0 -86Z"
    return placed(
        0,
        0,
        form(coat, COAT, line("M-16 -26H16", "#3a2226", 6), depth=6),
        form(cloak, CLOAK, shade("M-16 -64Q-18 -10 -28 30L-18 24Q-12 -20 -16 -64Z"), depth=5),
        wet_head(6, -108, gaze, hatted=hatted),
        scarf(2, -86, tail),
        turn=lean,
    )


_HANGING = "-8 -88 5, -26 -76 7, -30 -52 4, -42 -30 7, -42 -8 .6"


def writing() -> str:
    """Seated behind a table whose top is at y = -28."""
    quill = "M78 -30Q70 -56 50 -74Q68 -72 74 -54Q78 -44 78 -30Z"
    return group(
        _torso(16, 12, _HANGING),
        form(quill, "#ffffff", line("M78 -30Q72 -58 54 -72", "#b89a78", 0.6), depth=1),
        limb("22 -66 8, 34 -33 7, 66 -38 4.4", LINEN),
        fist(73, -40, -12, 0.85),
        line("M77 -43h.1M75 -36h1", "#282060", 2.4),
    )


def astride() -> str:
    """Going over a wall whose top is at y = 0."""
    return group(
        limb("-8 -22 12, -26 16 9, -42 34 7", HOSE),
        placed(-64, 62, boot(0, 0), turn=38),
        limb("36 -84 7, 62 -50 6, 72 -12 4", "#bcb09c"),
        hand(70, -9, 16),
        limb("-2 -24 13, 42 -48 10, 30 -26 7", HOSE),
        boot(18, 0, 24, scale=0.9),
        placed(
            -8,
            -24,
            _torso(30, -36, "-8 -88 5, -40 -84 8, -62 -56 4, -96 -48 9, -112 -20 .6"),
            strung_lute(-4, -28, 22, 0.74),
        ),
        hand(48, -8, 14),
        limb("30 -82 8, 36 -46 7, 48 -12 4.4", LINEN),
    )


def offering() -> str:
    """On one knee, bareheaded, holding up the page."""
    return group(
        limb("4 -48 12, 48 -52 10, 46 -30 7", "#38324f"),
        boot(46, 0, 0, scale=0.9),
        limb("-4 -46 13, 0 -8 9, -30 -7 7", HOSE),
        limb("-22 -8 8, -50 -10 6, -58 -2 4, -66 -1 2", LEATHER),
        limb("14 -122 7, 46 -106 6, 76 -122 4", "#bcb09c"),
        placed(-2, -50, _torso(5, -16, _HANGING, hatted=False)),
        hand(74, -122, -30, 0.9),
        page(86, -134, -10, 1.2),
        limb("8 -120 8, 28 -92 7, 58 -110 4.4", LINEN),
        fist(64, -115, -36, 0.85),
    )
