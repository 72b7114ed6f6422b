"""The beasts that hunt on four paws."""

from game.dev.art.highlands.enemies.acting import beasts
from game.dev.art.highlands.enemies.limbs import Limb, jointed
from game.dev.art.kit.anatomy.monsters import eye, flecks, lit_crack, paw, teeth
from game.dev.art.kit.paint import INK, glow, line, mix
from game.dev.art.kit.palette import AMBER, MIST
from game.dev.art.kit.rigging import (
    chain,
    in_battle,
    on_card,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import along, folds, locks, tube
from game.dev.art.kit.svg import ellipse, group, path, placed
from game.ui.rigs.rig import Anchor


def snarl(coat: str, muzzle: str, eyes: str, ear: str, maw: str = "#6e1c30") -> str:
    """A head with open jaws, about 90 long, centred on the skull."""
    skull = (
        "M24 -16L2 -21Q-12 -21 -20 -11Q-34 -7 -51 -4Q-55 2 -49 8Q-30 7 -12 12Q-26 23 -44 25"
        "Q-45 31 -38 32Q-16 33 0 28L16 36L14 27L32 30L26 19L40 16L30 6L40 -2Z"
    )
    marks = (
        path("M-54 3Q-26 -2 -8 4Q8 0 22 8L12 11L22 20L8 20L10 36H-50Z", muzzle)
        + folds("-26 -4 0, -10 -9 5, 8 -13 0")
        + line("M-36 -6q4 2 3 6M-30 -7q4 2 3 6M-24 -9q4 3 3 7M-12 7q8 2 4 10", INK, 1, 0.6)
    )
    return group(
        placed(-11, 1, relief(mix(coat, INK, 0.4), ear, depth=THIN), turn=-8),
        in_battle(path("M-30 6L-4 4L0 26L-22 28Q-20 14 -30 6Z", maw)),
        on_card(path("M-46 6L-6 8L-10 22L-41 27Q-32 16 -46 6Z", maw)),
        teeth("-45 6 11, -40 6 5, -28 7 5, -18 9 5"),
        onto("jaw", teeth("-40 26 9, -35 25 4, -22 20 4", -1)),
        part(
            "jaw",
            "-5 19 9",
            relief(
                coat, skull, ear, marks=marks + folds("10 -17 3, 17 -25 3, 23 -35 0", opacity=0.6)
            ),
            within="-60 17, -26 15, -12 12, -5 19, 0 40, -60 44",
            gape=24,
        ),
        socket(Anchor.MOUTH, "-42 14"),
        path("M-53 -5l9 -1q1 7 -7 9q-4 -3 -2 -8", INK),
        eye(-12, -8, 5.2, eyes),
    )


PRICKED = "M2 -18Q10 -36 28 -42Q30 -24 24 -10Z"


def grey_wolf() -> str:
    coat, pale = "#7d8aa0", "#d9dfe0"
    saddle = locks("112 146 30, 160 152 34, 228 160 22", 62, 6)
    far, raised = "#454e68", tube("116 206 14, 90 236 8, 68 246 6, 60 264 5.5, 52 270 5")
    hind = tube("206 200 18, 190 238 10, 206 262 5, 198 285 5"), paw(198, 292)
    tail = relief(
        "#626e88",
        tube("230 178 6, 256 184 11, 274 208 11, 284 238 0"),
        locks("246 190 18, 264 216 22", 80),
    )
    trunk = relief(
        coat,
        "M84 178Q104 146 136 146Q166 158 196 163Q232 160 242 190L226 220Q204 204 188 212"
        "Q160 236 126 234Q96 228 80 212Z",
        locks("104 166 22, 130 152 24, 166 162 14, 200 168 9", -32, 5, 30),
        locks("130 228 14, 180 208 12", 50),
        tube("220 190 21, 218 224 16, 238 250 7, 250 260 6, 252 285 5"),
        paw(252, 292),
        marks=path(saddle, "#3f4763")
        + folds("204 182 0, 197 202 2, 203 226 0", "170 190 0, 172 202 1.4, 166 216 0"),
        depth=DEEP,
    )
    foreleg = relief(
        coat,
        tube("136 198 18, 140 228 12, 124 256 7, 110 284 6"),
        paw(110, 292, 1.2),
        locks("146 220 14, 140 244 10", 30),
        marks=line("M98 287v5M104 286v6", INK),
    )
    ruff = locks("104 170 26, 116 194 28, 108 218 24, 88 224 20", 42, 6)
    figure = rimmed(
        MIST,
        chain("arm", "116 206, 86 238 8, 54 268", relief(far, raised)),
        chain("back-leg#2", "206 200, 190 238 10, 199 283 5, 186 290", relief(far, *hind)),
        chain("tail", "232 178, 258 186 11, 274 210 11, 284 238", tail),
        chain(
            "back-leg",
            "220 200 20, 222 234 13, 252 283 5, 240 290",
            trunk,
            within="199 209, 220 200, 246 198, 270 260, 270 296, 198 296",
        ),
        chain("leg", "136 198, 139 232 11, 111 282 6, 95 290", foreleg),
        relief("#aab4c0", oval(100, 198, 22, 30), ruff),
        part(
            "head",
            "94 194",
            placed(76, 190, snarl(coat, pale, AMBER, PRICKED), turn=-8, scale=1.08),
        ),
    )
    return rigged(beasts.WOLF, "176 194", figure)


def starved_fox() -> str:
    coat, sock = "#d8692f", "#4a2a38"
    stockings = path(locks("90 296 44, 220 296 40", -90, 5), sock)
    ribs = folds(*(f"{x} 206 0, {x + 4} 218 1.9, {x} 234 0" for x in (140, 148, 156, 164)))
    head = relief(
        coat,
        "M16 -10Q28 -24 26 -44Q8 -34 2 -17L-2 -17Q-2 -30 -8 -40Q-18 -26 -14 -10Q-22 0 -44 6"
        "Q-44 11 -38 12L-14 12L-34 21Q-16 24 -2 19L18 22L13 14L28 10L18 3Z",
        marks=path("M-46 9Q-20 8 -8 3Q8 6 30 2V26H-40Z", "#fbe9d0")
        + folds(
            "10 -15 3, 18 -25 4, 24 -40 0",
            "-8 -16 2, -9 -32 0",
            "-20 6 0, -8 -2 4, 4 -6 0",
            opacity=0.65,
        ),
        depth=THIN,
    )
    figure = rimmed(
        "#ffd9a8",
        jointed(
            "#8a4028",
            Limb(
                "arm",
                "124 226, 103 246 4, 86 268",
                tube("124 226 8, 104 246 4, 90 250 3.4, 90 266 3.4, 85 270 3"),
            ),
            Limb(
                "back-leg#2",
                "186 214, 174 246 5, 181 285 3, 170 290",
                tube("186 214 11, 174 246 5, 188 264 3, 180 288 3"),
                paw(180, 292, 0.7),
            ),
            marks=stockings,
            depth=THIN,
        ),
        chain(
            "tail",
            "200 205, 226 206 11, 241 180 15, 250 134",
            relief(
                coat,
                tube("198 204 4, 224 208 10, 242 186 15, 238 160 10, 250 134 0"),
                locks("222 214 16, 248 196 20, 248 166 14", -36),
                marks=path(locks("220 130 38, 266 136 42", 92, 4), "#fbe9d0"),
            ),
            gain=0.7,
        ),
        jointed(
            coat,
            "M96 204Q114 206 128 200Q152 180 180 188Q204 192 206 214L190 222Q178 208 168 220"
            "Q152 242 126 240Q106 236 92 226Z",
            locks("128 204 9, 156 192 11, 188 194 8", -50, 3.4),
            Limb(
                "back-leg",
                "194 208, 192 236 8, 212 285 3, 202 290",
                tube("194 208 12, 192 236 8, 210 258 3.6, 214 264 3.6, 212 288 3"),
                paw(212, 292, 0.7),
            ),
            Limb(
                "leg",
                "130 218, 134 244 5.4, 119 285 3, 108 290",
                tube("130 218 10, 134 244 5.4, 124 268 3.2, 118 288 3"),
                paw(118, 292, 0.7),
            ),
            marks=ribs + stockings + path(locks("94 224 16, 116 226 18", 50), "#fbe9d0"),
        ),
        part(
            "head",
            "104 212",
            placed(
                94,
                208,
                in_battle(path("M-26 11L-8 9L-8 18L-22 18Z", "#6e1c30")),
                teeth("-35 11 6, -18 11 3"),
                part(
                    "jaw",
                    "-10 15 5",
                    head,
                    within="-44 16, -14 12.5, -10 15, -6 26, -44 30",
                    gape=22,
                ),
                socket(Anchor.MOUTH, "-34 14"),
                path(oval(-43, 7, 3, 2.6), INK),
                eye(-9, -2, 4.6, "#eaff9a", -26),
                turn=-6,
            ),
        ),
    )
    return rigged(beasts.FOX, "164 214", figure)


def _chain(course: str) -> str:
    links = []
    for index, (x, y, turn) in enumerate(along(course, 10)):
        ring = (
            ellipse(0, 0, 7, 1.2 if index % 2 else 4.4, "none", stroke=colour, stroke_width=width)
            for colour, width in ((INK, 4.4), ("#b4b4c4", 2.4))
        )
        links.append(placed(x, y, *ring, turn=turn))
    return group(*links)


def black_dog() -> str:
    coat, ember = "#37304c", "#ff6a2a"
    shag = path(
        locks("140 96 22, 190 126 20, 240 150 14", 50, 2.4)
        + locks("150 136 22, 210 164 16", 60, 2),
        "#6c6090",
        opacity=0.7,
    )
    figure = (
        rimmed(
            "#f2a070",
            jointed(
                "#241f36",
                Limb(
                    "leg#2",
                    "110 170, 85 213 13, 42 279 10, 18 288",
                    tube("110 170 24, 78 216 15, 54 248 10, 42 280 10"),
                    paw(40, 292, 1.7),
                ),
                Limb(
                    "back-leg#2",
                    "222 190, 204 232 14, 213 279 8, 192 289",
                    tube("222 190 24, 204 232 14, 222 258 9, 212 282 8"),
                    paw(212, 292, 1.5),
                ),
            ),
            chain(
                "tail",
                "252 162, 274 140 9, 277 110 7, 264 82",
                relief(
                    coat,
                    tube("250 164 9, 274 142 9, 278 112 7, 264 82 0"),
                    locks("272 150 16, 280 116 16", -60),
                ),
                gain=0.7,
            ),
            jointed(
                coat,
                "M76 96Q110 56 156 72Q188 96 216 126Q262 136 266 180L240 212Q220 194 204 200"
                "Q170 224 122 216Q84 196 74 150Z",
                locks("100 84 30, 140 72 34, 180 100 26, 226 138 16", -42, 7, 34),
                locks("96 190 26, 130 210 24, 196 196 18", 76, 6),
                Limb(
                    "back-leg",
                    "242 182, 243 222 18, 278 279 8, 258 289",
                    tube("242 178 26, 242 218 19, 264 248 10, 276 260 9, 278 282 8"),
                    paw(278, 292, 1.5),
                ),
                marks=shag
                + glow(80, 160, 80, ember, 0.4)
                + lit_crack("M186 158q6 14 0 30M198 162q5 12 0 24M210 166q3 8 0 16", ember, 0.8),
                depth=DEEP,
            ),
            chain(
                "leg",
                "152 156, 158 206 19, 133 277 11, 106 288",
                relief(
                    coat,
                    tube("152 156 26, 158 204 19, 142 246 12, 132 280 11"),
                    paw(132, 292, 1.9),
                    locks("170 190 20, 160 230 16", 40, 5),
                    marks=line("M113 283v9M123 281v11", INK, 1.5),
                    depth=DEEP,
                ),
            ),
            relief("#8a3430", tube("122 78 7, 132 118 8, 120 156 8, 94 178 7")),
            relief(
                "#c8c4d0",
                "M127 80l16 -3l-12 12ZM134 104l17 3l-16 8ZM132 132l15 9l-18 2ZM120 156l9 14"
                "l-16 -6Z",
                depth=THIN,
            ),
            on_card(_chain("98 184 95, 98 214 80, 108 240 110, 92 266 140")),
            # Shorter, or it would pass through the ground as he crouches.
            in_battle(
                chain(
                    "dangle",
                    "98 180, 98 208 6, 104 236",
                    _chain("98 184 95, 98 208 80, 104 232 100"),
                )
            ),
            part(
                "head",
                "112 128",
                placed(
                    82,
                    118,
                    group(
                        snarl(
                            "#403858",
                            "#4e4468",
                            ember,
                            "M0 -18Q16 -34 40 -32Q34 -16 22 -8Z",
                            "#ff7a30",
                        ),
                        transform="scale(1.3 1.55)",
                    ),
                    turn=-10,
                ),
            ),
        )
        + onto("head", glow(44, 150, 36, ember, 0.5))
        + onto("root", flecks((14, 60, 70, 200), 14, 1.5, "#ffb060", 0.9))
    )
    return rigged(beasts.BLACK_DOG, "190 176", figure)
