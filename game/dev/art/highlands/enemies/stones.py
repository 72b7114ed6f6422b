"""Stones that got up."""

from game.dev.art.highlands.enemies.acting import uncanny
from game.dev.art.highlands.enemies.limbs import Limb, jointed
from game.dev.art.kit.anatomy.monsters import claw, eye, flecks, glare, lit_crack, paw, teeth
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import AMBER, MIST
from game.dev.art.kit.rigging import (
    chain,
    in_battle,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import group, path, placed, tag
from game.ui.rigs.rig import Anchor

MOSS = "#6c9444"


def _moss(course: str) -> str:
    return relief(MOSS, tube(course), locks(course.replace(" 4,", " 16,"), 92, 3), depth=THIN)


def milestone() -> str:
    marks = (
        path("M166 100L200 110V250H172Q178 160 166 100Z", INK, opacity=0.3)
        + flecks((104, 120, 196, 236), 26, 3, "#d8dca0", 0.55)
        + path("M112 158l22 8l-3 9l-16 -2ZM166 154l-24 12l4 9l17 -4Z", INK)
        + line("M150 120l-5 14l7 8l-5 14M186 196l-12 6l2 14", INK, 1.3, 0.7)
        + line("M120 198l10 -5l7 5l9 -6l8 6l10 -2l6 8M137 198l-2 12l4 8", INK, 2.2, 0.85)
    )
    figure = rimmed(
        "#e4ecc8",
        jointed(
            "#54402c",
            Limb(
                "leg#2",
                "140 230, 118 250 5, 118 290",
                tube("140 230 7, 118 250 5, 128 270 4, 118 291 1.4"),
            ),
            Limb(
                "back-leg#2",
                "176 226, 212 226 5, 246 290",
                tube(
                    "176 226 7, 212 226 5, 232 256 4, 246 291 1", "230 252 3, 248 258 2, 258 274 0"
                ),
            ),
        ),
        part(
            "head",
            "160 226, 150 116",
            placed(
                0,
                22,
                relief(
                    "#a0a4a4",
                    "M106 232L104 156Q106 118 146 114Q192 114 196 154L198 232L170 240L140 234Z",
                    marks=marks,
                    depth=DEEP,
                ),
                _moss("110 136 3, 128 119 4, 160 116 4, 188 134 4, 196 160 3"),
                glare(138, 167, 6, AMBER),
                turn=-8,
            ),
            socket(Anchor.MOUTH, "150 170"),
            gain=0.6,
        ),
        jointed(
            "#8a6640",
            Limb(
                "leg",
                "140 224, 104 218 6, 78 268 3.6, 70 290",
                tube(
                    "140 224 8, 104 218 6, 82 240 5, 78 270 3.4, 62 291 1",
                    "78 266 3, 88 280 2, 88 291 0",
                ),
            ),
            Limb(
                "back-leg",
                "176 226, 168 252 6, 184 270 4, 186 290",
                tube(
                    "176 226 9, 168 252 6, 184 270 4, 178 291 1.4",
                    "184 268 3, 200 280 2, 206 291 0",
                ),
            ),
            Limb(
                "arm",
                "130 212, 98 196 4.6, 58 170",
                tube(
                    "128 208 5, 98 196 4.4, 80 172 3, 58 170 0",
                    "84 178 2.4, 68 184 2, 56 194 0",
                    "82 174 2, 78 158 1.6, 66 150 0",
                ),
            ),
            tube("132 226 6, 176 226 7, 216 208 5, 222 184 0"),
            locks("140 230 18, 210 216 20", 88, 1.6),
            depth=THIN,
        ),
    )
    return rigged(uncanny.MILESTONE, "160 226", figure)


def _boulder(outline: str, colour: str, facet: str = "") -> str:
    marks = tag("use", href="#lichen") + (path(facet, INK, opacity=0.25) if facet else "")
    return relief(colour, outline, marks=marks, depth=DEEP)


def cairn_giant() -> str:
    grey, warm, dark, light = "#8a929c", "#a09888", "#5e6678", "#7ce8e0"
    lichen = group(flecks((20, 10, 290, 290), 110, 2.6, "#d8dca0", 0.45), id="lichen")
    stones = (
        ("M186 206L222 202L240 232L224 252L194 244Z", dark, ""),
        ("M202 250L238 242L254 276L252 292H188L192 274Z", grey, "M228 246L232 292H260V240Z"),
        ("M118 204L160 210L152 240L122 252L102 232Z", grey, ""),
        ("M104 248L146 244L152 292H80L86 276L102 270Z", warm, "M132 246L128 292H160V240Z"),
        ("M126 182L206 176L218 198L176 218L122 206Z", dark, ""),
        ("M70 96L102 84L116 112L84 132L62 122Z", dark, ""),
        ("M30 72L60 70L78 108L58 126L38 112Z", grey, ""),
        ("M14 34L38 16L68 24L76 54L58 76L24 72Z", warm, "M14 36L42 40L70 28L80 60L56 80L48 52Z"),
        ("M118 150L210 144L216 168L196 182L130 184L114 170Z", warm, "M186 146L180 186H220V140Z"),
        (
            "M100 88L150 56L208 62L226 104L214 144L164 152L112 146L98 120Z",
            grey,
            "M170 100L228 96L216 150L160 154Z",
        ),
        ("M158 42L196 36L212 54L196 64L156 60Z", dark, ""),
        ("M170 24L190 20L198 34L168 40Z", warm, ""),
        ("M232 110L264 106L276 146L256 162L234 150Z", dark, ""),
        ("M200 72L232 56L264 72L272 104L238 120L208 106Z", warm, "M236 88L274 90L240 124L210 110Z"),
        ("M242 160L278 150L288 186L272 204L240 196Z", grey, ""),
        (
            "M236 202L274 200L286 222L272 244L242 242L228 222Z",
            warm,
            "M246 216L290 218L272 248H244Z",
        ),
        ("M104 62L146 56L154 88L138 108L108 106L98 88Z", dark, ""),
        ("M92 58L106 38L140 34L156 54L150 66L122 74L96 70Z", warm, ""),
    )
    (
        back_thigh, back_foot, thigh, foot, pelvis, shoulder, forearm, fist, belly, chest,
        cairn, capstone, off_upper, off_shoulder, off_forearm, off_fist, face, brow,
    ) = (_boulder(*stone) for stone in stones)  # fmt: skip
    ankle = _boulder("M-12 -14L10 -16L14 4L8 18L-12 16Z", dark, "")
    runes = "M170 112q-6 -6 -10 0q-2 10 10 10q14 -4 10 -18q-8 -14 -24 -6M122 149l42 4l44 -7"
    figure = rimmed(
        MIST,
        part("back-leg", "202 206, 224 247", back_thigh),
        part("back-leg.2", "224 247, 220 267", in_battle(placed(222, 254, ankle))),
        part("back-leg.3", "220 267", back_foot),
        part("leg", "144 208, 120 247", thigh),
        part("leg.2", "120 247, 124 267", in_battle(placed(123, 254, ankle))),
        part("leg.3", "124 267", foot, _moss("106 248 2, 124 246 4, 140 246 2")),
        pelvis,
        part("arm", "104 104, 66 114", shoulder),
        part(
            "arm.2",
            "66 114, 46 48",
            forearm,
            fist,
            line("M28 26l6 16M44 20l4 18M58 24l2 14", INK, 2, 0.7),
        ),
        socket(Anchor.HAND, "44 46", on="arm.2"),
        belly,
        chest,
        part("dangle", "180 58, 182 22", cairn, capstone, gain=0.4),
        part(
            "off-arm",
            "224 92, 258 156",
            off_upper,
            off_shoulder,
            _moss("208 70 3, 232 58 4, 260 72 3"),
        ),
        part(
            "off-arm.2",
            "258 156, 258 226",
            off_forearm,
            off_fist,
            line("M246 226l2 16M260 226v16", INK, 2, 0.7),
        ),
        lit_crack(runes, light, 1.4),
        part(
            "head",
            "134 92",
            face,
            brow,
            _moss("104 42 2, 122 36 4, 142 38 2"),
            line("M108 96l10 -4l8 4l12 -4", INK, 2, 0.7),
            glare(120, 78, 6.4, light),
        ),
    )
    return tag("defs", lichen) + rigged(uncanny.CAIRN_GIANT, "168 196", figure)


def gargoyle() -> str:
    stone, dark = "#8890a0", "#586078"
    wear = flecks((60, 30, 280, 280), 50, 2.6, "#b8cc90", 0.45)
    far_wing = relief(
        dark,
        "M146 146L104 60L100 40Q56 46 26 92Q54 80 62 104Q82 92 92 118Q112 112 122 150Z",
        marks=line("M102 52Q72 72 62 104M102 52Q90 86 92 118", INK, 2, 0.5),
    )
    web = "M156 156L176 48Q244 40 290 100Q258 92 254 128Q228 116 218 152Q196 140 180 176Z"
    fingers = tube(
        "154 152 9, 172 104 5, 176 48 5, 166 26 0",
        "176 48 4, 238 58 3, 290 100 0",
        "176 48 3, 226 80 2.4, 254 128 0",
        "176 48 3, 204 96 2.4, 218 152 0",
    )
    tail = "196 226 8, 236 244 6, 262 226 4, 258 196 2.4"
    arm = "122 166 12, 90 190 8, 60 180 6"
    plinth = relief(
        "#70747c",
        "M98 264H214L220 274L206 280L208 292H106L108 280L94 274Z",
        marks=line("M96 276h124M170 264l-6 12l8 16", INK, 1.4, 0.6),
    )
    shank = "158 212 11, 180 240 7, 190 254 6"
    foreleg = relief(
        stone,
        tube("138 162 16, 138 200 9, 126 224 9, 120 254 6"),
        paw(122, 266, 1.4),
        marks=line("M108 258v8M115 257v9", INK, 1.2),
    )
    skull = relief(
        stone,
        "M120 126L146 112Q140 136 124 146Q122 168 102 176L76 182L70 170Q92 168 100 151"
        "L66 149Q60 140 68 135L78 132Q80 116 98 114Q112 114 120 126Z",
        marks=folds(
            "76 132 1, 92 130 5, 110 122 0",
            "112 140 0, 112 156 2, 102 168 0",
            "67 141 1, 72 140 2",
            opacity=0.6,
        ),
    )
    figure = rimmed(
        MIST,
        part("off-wing", "136 148", far_wing, gain=0.7),
        part(
            "wing",
            "160 156",
            relief("#6c6c90", web, marks=wear, depth=DEEP),
            relief(stone, fingers, depth=THIN),
            gain=0.7,
        ),
        chain("tail", tail, relief(dark, tube(tail), "M256 176l12 24l-10 -3l-10 5Z")),
        chain("arm", arm, relief(dark, tube(arm)), claw(62, 181, stone, 10, 1.2)),
        socket(Anchor.HAND, "44 180", on="arm.2"),
        onto("ground", plinth),
        relief(
            stone,
            "M108 146Q140 122 170 148Q202 180 206 226L168 236Q152 204 124 194Z",
            locks("170 152 14, 196 190 14, 204 218 10", -20, 5),
            marks=wear
            + folds("150 176 0, 164 186 2, 176 182 0", "156 190 0, 168 198 2, 182 194 0"),
            depth=DEEP,
        ),
        chain(
            "back-leg.2",
            "159 211, 187 252 7, 168 263",
            relief(stone, tube(shank), paw(186, 266, 1.5)),
        ),
        part("back-leg", "190 222, 159 211", relief(stone, tube("190 222 18, 160 210 13"))),
        chain("leg", "138 162, 138 202 9, 121 253 6, 104 263", foreleg),
        part(
            "head",
            "118 150",
            relief("#c0bca8", tube("88 120 5, 76 102 4, 84 82 0"), depth=THIN),
            path("M78 146L106 146L102 168L84 170Q86 156 78 146Z", "#7c2820"),
            glow(88, 158, 16, "#ff8a3a"),
            teeth("70 148 11, 76 149 5, 92 150 5"),
            onto("jaw", teeth("76 170 9, 90 166 4", -1)),
            part(
                "jaw",
                "108 160 10",
                skull,
                within="60 160, 100 152, 108 160, 118 174, 60 196",
                gape=26,
            ),
            socket(Anchor.MOUTH, "72 158"),
            relief("#c0bca8", tube("104 118 6, 116 100 5, 132 92 3, 144 96 0"), depth=THIN),
            eye(91, 132, 5.4, "#ff8a3a"),
        ),
    )
    return rigged(uncanny.GARGOYLE, "166 196", figure)
