"""What lives and grows in the salt river."""

import math
from itertools import pairwise

from game.core.rng import Rng
from game.dev.art.caves.acting import bosses, creatures, spirits
from game.dev.art.caves.enemies.parts import CALCITE, WATER, drop, fangs, haft, rock, salt_crystal
from game.dev.art.kit.anatomy.monsters import gnarled_fist
from game.dev.art.kit.anatomy.youth import STILL, open_hand, youth_face
from game.dev.art.kit.paint import INK, fade, glow, halo, lamp, line, mix, sheer
from game.dev.art.kit.palette import AMBER
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import data, oval, polar, scatter, sparkle, through
from game.dev.art.kit.strokes import along, folds, knots, locks, tube
from game.dev.art.kit.svg import circle, ellipse, group, path, placed
from game.ui.rigs.rig import Anchor


def _frond(course: str, colour: str) -> str:
    spine = along(course, 6)
    barbs = ""
    for (x, y, size), (x2, y2, _) in pairwise(spine):
        heading = math.degrees(math.atan2(y2 - y, x2 - x))
        barbs += through(
            [
                polar(x, y, size * 2 + 4, heading - 48),
                (x, y),
                polar(x, y, size * 2 + 4, heading + 48),
            ]
        )
    stem = through([(x, y) for x, y, _ in spine])
    return (
        line(barbs, mix(colour, INK, 0.7), 3.4) + line(barbs, colour, 2) + haft(stem, colour, 4.6)
    )


def _feeler(name: str, course: str, colour: str) -> str:
    base, bend, _, tip = (data(x, y) for x, y, _ in knots(course))
    return chain(name, f"{base}, {bend} 9, {tip}", _frond(course, colour), on="head")


def stone_lily() -> str:
    stalk = "204 276 11, 226 226 9, 232 176 8, 212 134 8, 180 124 9"
    rings = along(stalk, 8)
    joints = "".join(oval(x, y, r + 3, r + 3) for x, y, r in rings[::2])
    far = (
        "152 116 3, 132 66 5, 100 34 4, 66 30 1",
        "146 124 3, 96 106 5, 54 104 4, 24 122 1",
        "150 136 3, 122 180 5, 92 212 4, 62 216 1",
    )
    near = (
        "160 112 3, 160 66 5, 144 30 4, 116 16 1",
        "148 118 3, 110 84 5, 68 66 4, 32 76 1",
        "146 132 3, 104 146 5, 66 166 4, 34 162 1",
        "158 142 3, 152 188 5, 134 226 4, 106 240 1",
    )
    plates = line(
        "M150 106l14 10l-2 18l-14 10M164 116l16 -6M162 134l14 10M176 116l6 10l-6 10", "#6c4838", 1.4
    )
    ammonite = line("M176 278c-2 -5 6 -6 6 0s-12 8 -13 0s12 -14 18 -4", CALCITE, 1.6)
    figure = rimmed(
        "#fff0d8",
        *map(_feeler, ("wing#2", "wing#4", "off-wing#2"), far, ["#c08878"] * 3),
        onto("head", glow(128, 126, 56, "#ffb860")),
        *map(_feeler, ("wing", "wing#3", "off-wing#3", "off-wing"), near, ["#f4dcc0"] * 4),
        chain(
            "neck",
            "206 270, 226 226 9, 232 176 8, 212 134 8, 184 125",
            relief("#d8c0a0", tube(stalk), marks=line(joints, "#6c4838", 1.2, 0.6)),
        ),
        part(
            "head",
            "184 125",
            relief(
                "#e8c8a0", "M150 98Q184 100 192 126Q182 152 148 154Q136 126 150 98Z", marks=plates
            ),
            ellipse(146, 126, 8, 22, halo("#fffbe0", AMBER, "#a84828"), stroke=INK),
            on="neck.4",
        ),
        rock("#74788c", "150 292 160 266 200 256 242 266 262 292", ammonite),
    )
    return rigged(
        creatures.STONE_LILY, "206 280", figure, socket(Anchor.MOUTH, "144 126", on="head")
    )


def salt_bride() -> str:
    salt, blue = "#e8fcff", "#90d4f0"
    veil = "M136 40Q170 30 180 70C190 130 236 170 262 262L246 250L240 274L224 254L210 270L150 150Z"
    gown = (
        "M124 96Q140 102 158 94L160 112L152 140C180 170 196 240 232 291H66"
        "C100 250 104 180 128 140L122 116Z"
    )
    tiers = "".join(
        relief(colour, fangs(course, 90, 5.4), tube(hem), depth=THIN)
        for colour, course, hem in (
            (blue, "92 244 26, 146 256 30, 202 242 26", "90 243 2, 146 254 4, 204 241 2"),
            ("#d0ecf8", "106 200 26, 146 210 32, 184 198 26", "104 199 2, 146 208 4, 186 197 2"),
            (salt, "120 158 26, 142 166 32, 166 158 26", "118 157 2, 142 164 4, 168 157 2"),
        )
    )
    head = group(
        relief(blue, oval(6, -4, 22, 24)),
        youth_face(
            "#e8f4fc",
            STILL,
            worry=2,
            brow="#6890b0",
            marks=glow(8, 9, 9, "#f0a8c0", 0.5) + line("M6 5q2 6 0 13", "#68c0e0", 1.4),
        ),
        relief(
            "#c8e4f4", "M-19 0Q-24 -26 0 -27Q26 -26 21 4Q14 -6 -4 -16Q-14 -10 -19 0Z", depth=THIN
        ),
        *(
            salt_crystal(x, y, h, x * 1.6)
            for x, y, h in (
                (-14, -19, 13),
                (16, -19, 14),
                (-7, -22, 18),
                (9, -22, 19),
                (1, -23, 24),
            )
        ),
    )
    posy = (-70, 22), (50, 20), (-42, 29), (22, 28), (-10, 32)
    heaps = (72, 26, -24), (86, 38, -8), (100, 20, 14), (200, 24, -10), (216, 42, 12), (234, 26, 32)
    figure = (
        rimmed(
            WATER,
            chain(
                "cloak",
                "158 98, 194 170 34, 240 262",
                path(veil, fade(sheer(salt, 0.9), sheer("#68a8d0", 0.75)))
                + folds(
                    "170 70 0, 196 160 1.6, 240 266 0",
                    "180 110 0, 226 196 1.2, 250 250 0",
                    colour=salt,
                    opacity=0.8,
                ),
                gain=0.35,
            ),
            part(
                "off-arm",
                "126 102, 104 136",
                relief(blue, tube("126 102 6, 112 130 5, 104 136 4")),
                in_battle(open_hand(106, 134, blue, -30, 0.7)),
            ),
            relief(
                "#d8ecf8",
                gown,
                marks=path("M124 104L142 122L128 140ZM158 100L142 122L154 140Z", WATER, opacity=0.6)
                + folds(
                    "140 170 0, 132 291 3",
                    "160 180 0, 180 291 3",
                    "122 190 0, 100 291 3",
                    colour="#4878a8",
                ),
                depth=DEEP,
            ),
            tiers,
            part("head", "141 94", placed(139, 70, head, turn=-9, scale=1.02), gain=0.7),
            relief(salt, fangs("124 98 12, 140 103 16, 158 96 12", 90, 3), depth=THIN),
            chain(
                "arm",
                "158 102, 155 135 5, 120 142",
                relief(salt, tube("158 102 6.4, 158 130 5, 150 139 4.6, 120 142 3.4")),
            ),
            part(
                "hand",
                "118 142, 108 116",
                *(salt_crystal(108, 142, h, turn - 16, "#f8c0d8") for turn, h in posy),
                gnarled_fist(112, 143, salt, -10, 0.7),
                on="arm.2",
            ),
            onto("ground", *(salt_crystal(x, 290, h, turn) for x, h, turn in heaps)),
        )
        + part("float", "134 10", drop(134, 10, 0.8))
        + path(sparkle(196, 150, 8) + sparkle(92, 208, 7) + sparkle(168, 40, 6), "#ffffff")
    )
    return rigged(spirits.SALT_BRIDE, "144 150", figure, socket(Anchor.MOUTH, "136 84", on="head"))


def angler() -> str:
    hide, fin, maw = "#3c6480", "#58a0b0", halo("#701c38", "#200c20")
    rays = "M246 190L290 140M246 194L292 176M246 198L292 216M244 202L282 246"
    brow = (
        "M84 150C100 104 160 92 204 122Q236 146 252 186L250 208C226 258 170 284 116 272"
        "Q76 260 58 214Q110 246 150 222Q168 206 160 190Q126 160 84 150Z"
    )
    spots = "".join(
        lamp(x, y, r, WATER) for x, y, r in along("186 166 1.8, 216 180 1.5, 244 196 1", 11)
    )
    scales = "".join(
        data("M", x, y, "q7 5 0 11") for x, y in scatter(Rng(2, "scales"), (170, 124, 232, 240), 22)
    )
    # From far enough away the lure is her face, down to the ribbon.
    lure = group(
        circle(0, 0, 13, halo("#ffffff", "#fff4c8", "#ffd888")),
        path("M-14 6Q-18 -16 0 -15Q18 -14 14 8Q10 -2 4 -8Q-6 -2 -11 -3Z", "#d8a058"),
        line("M-8 2q2 2 5 0M2 2q2 2 5 0M-3 8q2 1 4 0", "#a86838", 1),
        path("M10 -11l9 -7l1 10ZM10 -11l-3 -10l-6 6Z", "#48c868"),
    )
    figure = (
        rimmed(
            "#a8e8f0",
            part(
                "tail",
                "246 196, 292 196",
                relief(
                    fin,
                    "M244 186Q262 150 290 136Q282 160 293 176Q282 196 293 216Q280 228 284 250"
                    "Q256 236 242 206Z",
                    marks=line(rays, INK, 1.4, 0.5),
                ),
            ),
            relief(
                fin,
                locks("160 108 28, 200 124 34, 236 162 24", -48, 6),
                locks("160 268 18, 214 246 26", 50, 6),
                depth=THIN,
            ),
            in_battle(path("M88 150Q104 176 96 226L180 220L150 160Z", "#30102a")),
            on_card(path("M88 150Q112 190 64 218L130 256L180 210L150 160Z", maw)),
            onto(
                "jaw",
                # Cut back, or its corner would stand out of the open mouth.
                in_battle(path("M124 160Q104 196 64 218L130 256L180 210L150 160Z", maw)),
                relief("#b8c8c8", fangs("76 226 30, 140 226 16", -84, 4), depth=THIN),
            ),
            part(
                "jaw",
                "158 245 28",
                relief(
                    hide,
                    brow,
                    marks=glow(70, 130, 90, "#ffe0a0", 0.55)
                    + line(scales, WATER, 1, 0.3)
                    + line(
                        "M58 218Q110 252 154 226Q174 206 163 187Q128 156 86 147", "#90b8c0", 6, 0.7
                    ),
                    depth=DEEP,
                ),
                within="40 200, 146 206, 153 218, 162 290, 40 290",
                gape=24,
            ),
            relief("#fff6e0", fangs("90 152 38, 122 163 34, 154 186 16", 104, 4), depth=THIN),
            onto(
                "jaw",
                relief("#fff6e0", fangs("62 217 50, 100 232 38, 144 224 20", -88, 4.4), depth=THIN),
            ),
            part(
                "wing",
                "192 209, 226 230",
                relief(
                    fin,
                    "M190 208Q214 196 234 216Q222 218 226 232Q212 228 210 244Q194 232 190 208Z",
                    marks=line("M190 208l40 10M190 208l32 24M190 208l20 32", INK, 1, 0.5),
                    depth=THIN,
                ),
                gain=0.7,
            ),
            circle(146, 144, 13, INK)
            + circle(145, 144, 10, halo("#ffffff", "#c8f0e8", "#58a0a8"))
            + circle(142, 143, 2.4, INK),
            relief(hide, tube("128 134 2, 146 130 5, 166 140 1"), depth=THIN),
            chain(
                "hair",
                "132 112, 121 66 3, 84 44 2.2, 44 84",
                relief(
                    hide, tube("132 112 5, 122 66 3, 84 44 2.2, 52 58 1.8, 44 84 1.4"), depth=THIN
                ),
                gain=0.6,
            ),
        )
        + spots
        + part(
            "dangle",
            "44 84, 44 116",
            glow(44, 100, 44, "#ffe0a0") + placed(44, 100, lure, scale=1.2),
            on="hair.3",
        )
    )
    return rigged(creatures.ANGLER, "164 196", figure, socket(Anchor.MOUTH, "90 196", on="body"))


def olm() -> str:
    skin, far = "#fce8e0", "#d0a8b0"
    body = (
        "112 92 17, 150 106 19, 166 146 21, 140 200 22, 136 250 21, 186 272 19, "
        "244 258 15, 266 212 11, 246 172 7, 252 136 3.4, 272 122 0"
    )
    grooves = "".join(
        data("M", x - r * 0.2, y, "q", r * 0.6, 5, r * 1.2, 0) for x, y, r in along(body, 13)[4:17]
    )
    gills = (
        "120 78 2, 134 52 3, 156 36 1",
        "126 82 2, 154 64 3, 182 60 1",
        "128 90 2, 160 86 3, 188 94 1",
    )
    head = "M132 84Q122 66 96 68Q72 68 50 74Q40 80 48 90Q72 108 104 112Q130 112 132 84Z"
    features = (
        line("M46 84Q72 92 94 94l6 4", "#8c5060", 1.5)
        + glow(90, 79, 8, "#8c6080", 0.8)
        + line("M85 79q5 3 10 0M52 78h2", "#8c5060", 1.2)
    )
    figure = rimmed(
        "#d8f8ff",
        part(
            "hair#4", "108 74, 122 28", _frond("108 74 2, 108 48 3, 122 28 1", "#b83858"), on="head"
        ),
        chain(
            "off-arm",
            "152 139, 120 149 5, 97 139",
            relief(far, tube("150 140 7, 120 150 5, 96 138 3.6")),
            open_hand(98, 139, far, 22, 1.25),
            on="neck.3",
        ),
        relief(far, tube("216 266 7, 232 282 5, 216 287 3")),
        chain(
            "neck",
            "135 236 21, 145 188 22, 165 142 20, 134 96",
            chain(
                "tail",
                "244 258 15, 265 212 11, 246 172 7, 268 124",
                relief(
                    skin,
                    tube(body),
                    marks=line(grooves, "#c08898", 1.2, 0.7) + glow(150, 190, 60, "#f890a0", 0.4),
                    depth=DEEP,
                ),
                within="226 110, 290 110, 290 274, 256 272, 232 244",
                gain=0.7,
            ),
            within="84 60, 200 60, 200 236, 84 236",
        ),
        *(
            part(f"hair#{number}", course, _frond(course, "#f05870"), on="head")
            for number, course in enumerate(gills, 1)
        ),
        part(
            "head",
            "120 90",
            in_battle(path("M60 84L106 88L102 106L74 101Z", "#8c3050")),
            part(
                "jaw",
                "101 101 7",
                relief(skin, head, marks=features),
                within="38 83, 72 90.6, 100 96, 108 116, 38 116",
                gain=0.55,
            ),
            on="neck.3",
        ),
        chain(
            "arm",
            "160 150, 128 179 5.4, 97 170",
            relief(skin, tube("160 150 7.4, 132 178 5.4, 124 180 5, 96 170 3.8")),
            open_hand(98, 170, "#fcd8c8", 8, 1.35),
            on="neck.2",
        ),
        relief(skin, tube("180 268 9, 162 280 6, 140 284 3.6")),
        open_hand(142, 283, "#fcd8c8", 0, 0.9),
    ) + on_card(drop(58, 132, 1.3))
    return rigged(bosses.OLM, "170 270", figure, socket(Anchor.MOUTH, "50 88", on="head"))
