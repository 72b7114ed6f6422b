"""Who is about in the streets. Each faces right on a 300 square, with feet at y = 292."""

from game.dev.art.cast.last_night import hat
from game.dev.art.cast.minstrel import GOLD, LINEN
from game.dev.art.kit.anatomy.profiles import LEATHER, OLD, WEATHERED, YOUNG, boot, face, fist
from game.dev.art.kit.paint import INK, fade, glow, line
from game.dev.art.kit.props.lights import lantern
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.scenery.weather import AMBER, WET, drips
from game.dev.art.kit.shading.brush import form, limb, lit, shade
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, ellipse, group, path, placed
from game.dev.art.prelude import acting
from game.dev.art.prelude.town import tankard
from game.ui.rigs.rig import Anchor

STEEL = "#93a2ba"
RUDDY = "#eca47c"


def _beaming() -> str:
    profile = (
        "M-14 -10C-10 -22 9 -22 12 -10L13 -3Q21 0 20 5Q19 9 14 8L15 10Q11 13 14 15Q17 21 10 23"
        "Q8 29 -2 29H-14Q-20 10 -14 -10Z"
    )
    whiskers = "M-6 -11Q-2 -4 -2 3Q3 9 -1 17Q-9 16 -8 5Q-12 8 -17 8Q-20 -4 -15 -12Z"
    cap = "M-19 -7Q-26 -22 -8 -26Q12 -29 15 -18L23 -13Q2 -15 -19 -7Z"
    return group(
        form(
            profile,
            RUDDY,
            glow(6, 5, 9, "#e83c44", 0.7),
            glow(18, 4, 7, "#e83c44", 0.7),
            path("M16 9.6Q9 11 4 8Q6 17 15 16Z", "#54182c"),
            path("M16 9.6Q9 11 4.4 8.4L6 11Q11 13 16 12Z", "#fff8e8"),
            line("M4 -1Q7 -4.6 10.6 -1.4", INK, 1.1),
            line("M3 -6Q7 -10 11.4 -8", "#8a4020", 1.5),
            line("M2 9Q2 6 5 6M10 23Q4 24 0 20M3 -1l-2 1", "#8a4838", 0.6),
            depth=2,
        ),
        form(whiskers, "#b85c2c", depth=1.4),
        form(cap, "#3c7850", line("M-19 -10Q0 -18 16 -17", INK, 0.8, 0.5), depth=2.4),
    )


def well_wisher() -> str:
    coat = "M126 88Q88 96 84 150Q80 196 68 232Q104 246 140 232Q130 160 158 100Z"
    belly = "M130 92Q166 86 180 116Q214 166 184 210Q150 226 104 208Z"
    buttons = line("M177 126h0M186 144h0M190 163h0M187 182h0", GOLD, 4.6)
    belt = line("M104 196Q150 214 194 194", "#3a2226", 9) + path(
        "M166 197l11 -3l2 10l-11 3Z", stroke=GOLD, stroke_width=2
    )
    figure = group(
        chain(
            "back-leg",
            "124 206, 115 243 13, 95 280 6.4, 118 289",
            limb("124 206 20, 112 246 13, 102 266 8", "#54405c"),
            boot(96, 292, 16, scale=0.95),
        ),
        chain(
            "leg",
            "164 204, 183 240 13, 180 280 6.4, 203 289",
            limb("164 204 20, 184 240 13, 182 266 8", "#54405c"),
            boot(181, 292, 0, scale=0.95),
        ),
        chain(
            "arm",
            "164 110, 200 132 10, 238 125",
            limb("164 110 12, 200 134 10, 234 126 7", "#b88428"),
            limb("228 127 8.4, 233 126 8.4", LINEN, depth=1.5),
        ),
        part(
            "hand",
            "237 125, 240 100",
            socket(Anchor.HAND, "248 123"),
            fist(248, 123, -8, 1.3, RUDDY),
            on="arm.2",
            gain=0.2,
        ),
        form(
            belly, "#b03c44", line("M168 104Q194 160 178 200", INK, 1, 0.5), buttons, belt, depth=9
        ),
        part(
            "cloak",
            "110 170 28, 104 240",
            form(
                coat,
                "#d8a038",
                shade("M100 170L88 238H102ZM122 180L120 240H130Z"),
                line("M158 100Q130 160 140 232", "#8a5420", 6),
                line("M100 196l22 2v12l-22 -2Z", "#8a5420", 1.4),
                depth=8,
            ),
            within="50 170, 150 170, 150 260, 50 260",
            gain=0.4,
        ),
        chain(
            "off-arm",
            "116 112, 82 119 11, 65 84",
            limb("116 112 14, 80 122 11, 66 90 8", "#d8a038", shade("M84 110l6 20l-12 -16Z")),
            limb("67 93 9, 65 87 9", LINEN, depth=1.5),
            gain=0.7,
        ),
        part(
            "off-hand",
            "64 84, 62 60",
            placed(62, 72, group(tankard(0, 0, -8, 1.15), transform="scale(-1 1)")),
            fist(62, 73, -100, 1.25, RUDDY),
            on="off-arm.2",
        ),
        part(
            "head",
            "150 94",
            socket(Anchor.MOUTH, "172 78"),
            placed(152, 60, _beaming(), scale=1.5, turn=-4),
            gain=0.7,
        ),
        form("M126 90Q146 104 168 96L166 108L178 122L160 114Q136 116 122 100Z", LINEN, depth=2),
    )
    return rigged(acting.WELL_WISHER, "146 196", figure)


def night_watch() -> str:
    cape, blue = "#5c6c98", "#34446c"
    helmet = "M-28 -4Q-22 -10 -15 -12Q-14 -31 1 -31Q14 -30 15 -14Q24 -13 30 -8Q0 -12 -28 -4Z"
    head = group(
        face(OLD, WEATHERED, "#5c5460", "#4a4030"),
        path("M14 10Q8 9 7 13Q9 17 13.4 15.4Z", "#3c1424"),
        form("M-3 -10L-5 -1Q-9 2 -8 10L-15 10Q-18 0 -15 -10Z", "#8c8490", depth=1),
        form("M16 7.6Q7 5 1 15Q9 14 11 10.4L18 11.6Z", "#c8c4cc", depth=0.8),
        form(
            helmet, STEEL, line("M-15 -12Q0 -16 15 -14M2 -31Q6 -22 5 -15", INK, 0.9, 0.6), depth=3
        ),
    )
    bill = "M-3 0V-18L-18 -24L-3 -28L0 -62L4 -32Q14 -34 24 -44Q32 -22 22 -2Q14 -14 4 -14L3 0Z"
    halberd = limb("0 0 2.6, 0 216 2.6", "#8a5c38", depth=1.4), form(bill, "#d0dcec")
    # On his card he grounds it behind him, where no elbow could swing it from.
    at_the_ready = in_battle(
        chain("arm", "142 118, 142 156 8, 172 166", limb("142 118 10, 140 158 8, 168 165 6", blue)),
        part(
            "hand",
            "170 165, 177 143",
            part("weapon", "178 167", placed(211, 58, *halberd, turn=17)),
            socket(Anchor.HAND, "178 167"),
            fist(178, 167, 17, 1.1, WEATHERED),
            on="arm.2",
        ),
    )
    coat = "M122 100H172Q178 170 192 244Q146 258 98 244Q116 180 122 100Z"
    figure = group(
        chain(
            "back-leg",
            "136 190, 132 228 11, 115 280 6.4, 138 289",
            in_battle(limb("136 190 11, 130 234 11", "#2c2c48")),
            limb("130 230 11, 122 256 8", "#2c2c48"),
            boot(116, 292, 8, "#44343c"),
        ),
        chain(
            "leg",
            "156 190, 166 227 11, 171 280 6.4, 194 289",
            in_battle(limb("156 190 11, 165 234 11", "#2c2c48")),
            limb("164 230 11, 172 256 8", "#2c2c48"),
            boot(172, 292, 0, "#44343c"),
        ),
        chain(
            "off-arm",
            "164 116, 196 135 8, 226 114",
            limb("164 116 9, 196 138 8, 224 116 6", blue),
            gain=0.6,
        ),
        part(
            "cloak",
            "146 182 33, 146 250",
            form(
                coat,
                blue,
                shade("M130 180L116 250H130ZM158 186L164 254H174Z"),
                line("M108 176Q146 186 182 174", LEATHER, 7),
                line("M98 242Q146 256 192 242", GOLD, 3),
                line("M168 152h0M170 164h0M174 194h0M176 208h0", GOLD, 3.4),
                depth=8,
            ),
            within="80 184, 210 184, 210 270, 80 270",
            gain=0.3,
        ),
        on_card(
            placed(88, 72, *halberd),
            limb("128 120 10, 120 158 8, 100 160 6", blue),
            fist(89, 160, 180, 1.1, WEATHERED),
        ),
        at_the_ready,
        form(
            "M132 88Q154 84 168 94Q184 110 188 134Q170 148 152 142Q130 154 104 142Q108 102 132 88Z",
            cape,
            shade("M134 104L122 150H134ZM158 106L160 146H168Z"),
            line("M170 104Q180 116 182 130M146 108v24", WET, 1.2, 0.6),
            depth=6,
        ),
        part(
            "head",
            "148 90",
            socket(Anchor.MOUTH, "168 76"),
            placed(150, 64, head, scale=1.25, turn=-14),
        ),
        form("M128 78Q146 96 166 88L168 98Q144 108 124 94Z", "#a83c3c", depth=2),
        part("dangle", "232 115, 232 160", lantern(232, 115, 1.8), on="off-hand"),
        part("off-hand", "225 115", fist(232, 111, -30, 1.05, WEATHERED), on="off-arm.2"),
        on_card(drips((116, 80), (104, 152), (186, 146))),
    )
    return rigged(acting.NIGHT_WATCH, "146 190", figure)


def second_thoughts() -> str:
    """His own reflection, stood up out of a puddle, with the town's windows in it."""
    water, bright = "#2c6c9c", "#a8f0ff"
    body = (
        "M138 90Q160 86 172 100Q180 124 168 156Q176 186 170 212Q156 240 166 262Q176 276 206 280H92"
        "Q132 270 130 250Q128 232 108 226L92 232L98 214L78 216Q104 170 110 126Q116 94 138 90Z"
    )
    panes = (146, 128), (128, 150), (154, 164), (116, 190), (138, 186), (152, 210), (144, 240)
    windows = (
        glow(x + 3, y + 4, 13, AMBER, 0.6)
        + path(data("M", x, y, "h7l-1 4l1 5h-7l1 -5Z"), "#ffe09c")
        + line(data("M", x + 3.5, y, "v9m-4 -5h8"), "#1c4468", 0.9)
        for x, y in panes
    )
    ripples = "".join(data("M90", y, "q16 -5 32 0t32 0t32 0") for y in range(118, 276, 13))
    finger = "M-2 -4Q6 -9 12 -7L30 -8Q33 -6 30 -4L16 -2Q19 6 12 7Q4 8 -2 4Z"
    head = group(
        form(YOUNG, "#58a8cc", shade("M-20 -20H20V0Q0 4 -4 30H-20Z", 0.45), depth=2),
        form("M2 -10L-3 6L-6 0L-8 20L-12 12L-17 22Q-20 0 -15 -10Z", "#1c4468", depth=1),
        path("M13 10L7 11.6L13 13.4Z", "#10203c"),
        lit(bright, 0.6, -0.6, hat(), tint="#70d0ff"),
        glow(7, -1, 10, bright),
        path("M3 0Q7 -4 10.6 -2Q8 2 3 0Z", "#ffffff"),
    )
    figure = group(
        onto(
            "ground",
            ellipse(150, 280, 98, 13, fade("#3c84b0", "#142c54"), stroke=bright, stroke_width=0.8),
            line(oval(150, 280, 74, 8) + oval(150, 280, 52, 5), bright, 0.8, 0.6),
        ),
        chain(
            "scarf",
            "144 88, 112 90 8, 88 82 5, 62 100 8, 26 122",
            form(taper("144 88 5, 112 92 8, 88 78 4, 62 104 9, 40 98 4, 26 122 .6"), "#5c78c8"),
            on="neck",
        ),
        part(
            "neck",
            "146 248 17, 156 100",
            form(body, water, line(ripples, bright, 0.9, 0.35), *windows, depth=7),
            within="60 70, 200 70, 200 248, 60 248",
            gain=0.5,
        ),
        chain(
            "arm",
            "156 108, 192 124 7, 228 111",
            limb("156 108 9, 192 126 7, 226 112 4.6", "#4890bc"),
            on="neck",
        ),
        part(
            "hand",
            "227 111, 258 98",
            socket(Anchor.HAND, "256 99"),
            placed(228, 111, form(finger, "#78c4e0", depth=1.5), turn=-12),
            on="arm.2",
            gain=0.4,
        ),
        part(
            "head",
            "156 90",
            socket(Anchor.MOUTH, "173 78"),
            placed(160, 62, head, scale=1.2, turn=8),
            on="neck",
        ),
        onto(
            "neck", form("M140 84Q154 92 166 88Q172 96 164 102Q148 106 136 96Z", "#5c78c8", depth=2)
        ),
        part(
            "float",
            "150 180",
            drips((194, 142), (196, 166), (216, 134), (80, 228), (94, 246), (26, 134), size=1.4),
        ),
    )
    return rigged(acting.SECOND_THOUGHTS, "148 276", figure)


def door_guard() -> str:
    """Brannoch, to the waist, while there was still a sun on his shield."""
    beard = "M-4 2Q1 10 8 8Q14 6 17 12Q20 22 13 32L9 29L5 35Q-9 26 -4 2Z"
    helm = "M-18 12Q-22 -22 -2 -24Q13 -23 14 -7L-2 -7L-6 16Z"
    shield = "M166 112Q192 112 212 100Q232 112 260 112Q266 222 214 264Q160 222 166 112Z"
    rays = path("M-5 -18L0 -36L5 -18Z", GOLD)
    sun = placed(213, 164, *(placed(0, 0, rays, turn=turn) for turn in range(0, 360, 30)))
    return group(
        form("M130 84Q84 86 76 140L60 240H150Z", "#8a3a34", shade("M92 130L76 240H92Z"), depth=8),
        form("M110 92Q150 78 182 98Q196 140 186 240H104Z", STEEL, depth=9),
        limb("112 116 14, 102 160 12, 130 186 9", "#6f7d98"),
        form(
            "M90 126Q88 90 116 88Q138 92 136 128Q112 116 90 126Z",
            STEEL,
            line("M90 124Q112 114 136 126", GOLD, 3.4),
            depth=6,
        ),
        form("M126 76Q148 86 170 80L174 98Q146 106 122 92Z", "#6f7d98"),
        form(shield, "#2f4f8e", sun, circle(213, 164, 16, GOLD), line(shield, STEEL, 10)),
        placed(
            152,
            60,
            face(OLD, WEATHERED, "#d6d8de", "#4a6a9a"),
            form(beard, "#dcdcdc", line("M2 16Q2 24 5 29M10 19v7", "#8d8fa8", 0.6), depth=3),
            form("M14 8Q6 6 1 18Q8 16 12 12.6Q15 14 18 16Q18 10 14 8Z", "#ffffff", depth=1),
            form(helm, STEEL, line("M14 -9H-3L-8 16", GOLD, 2.4), depth=3),
            scale=1.35,
        ),
        # His daughter's daisy chain.
        line("M124 96Q140 132 166 108", "#5c9c54", 1.2),
        *(
            circle(x, y, 2.6, GOLD, stroke="#ffffff", stroke_width=3, stroke_dasharray="1.6 .7")
            for x, y in ((128, 104), (137, 114), (149, 117), (160, 113))
        ),
    )
