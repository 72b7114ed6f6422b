"""The Finder, and the fork that is left when his coat falls in."""

from game.core.rng import Rng
from game.dev.art.forest.acting import bosses
from game.dev.art.forest.enemies.parts import FIREFLY, GILT, PINK, frill, held_out_hand, visage
from game.dev.art.kit.anatomy.monsters import gnarled_fist, lit_crack, paw
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import Box, oval, roughened, scatter, through
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import group, mirrored, path, placed
from game.ui.rigs.rig import Anchor

COAT = "#9098a8"
STEEL = "#d8e8f8"


def _fork() -> str:
    """A tuning fork 100 long, with its tines up and its crotch on the origin."""
    outline = symmetric("M0 -5Q-7 -5 -7 -14L-7 -62L-13 -62L-13 -12Q-13 0 -3 3L-2.6 28Q-8 36 0 39")
    return relief(STEEL, outline, marks=line("M-11 -58V-14M9 -58V-14", "#ffffff", 1.2), depth=THIN)


def _humming() -> str:
    arcs = (
        line(
            f"M{-18 - i * 7} {-58 - i * 4}q{-5 - i * 2} {14 + i * 4} 0 {28 + i * 8}",
            "#b8f0ff",
            1.3,
            0.9 - i * 0.27,
        )
        for i in range(3)
    )
    return glow(0, -40, 42, "#88d8ff", 0.5) + mirrored(*arcs)


def _hat() -> str:
    crown = relief(
        "#687084",
        "M-21 0L-18 -24Q0 -32 19 -24L23 0Z",
        marks=line("M-22 -7Q0 -2 24 -7", "#383450", 6),
    )
    return crown + relief(
        "#687084", "M-54 6Q-30 -8 0 -4Q34 -8 56 6Q30 10 0 4Q-30 10 -54 6Z", depth=THIN
    )


def _sweets(box: Box) -> str:
    wrapped = "M-3 0L-8 -3V3ZM3 0L8 -3V3Z" + oval(0, 0, 4, 3.2)
    points = scatter(Rng(0, "sweets"), box, 5)
    return "".join(
        placed(x, y, path(wrapped, colour, stroke=INK, stroke_width=0.5), turn=x * 40)
        for (x, y), colour in zip(points, (PINK, FIREFLY, "#58d8c0", "#f05858", PINK), strict=True)
    )


def _leg(name: str, hip: int, knee: int, ankle: int, shoe: str) -> str:
    """Whole, where the card needs only what shows below the coat."""
    cloth = relief("#403850", tube(f"{hip} 184 8, {knee} 234 7, {ankle} 284 6"), shoe, depth=THIN)
    return chain(name, f"{hip} 184, {knee} 234 7, {ankle} 281 6, {ankle - 18} 290", cloth)


def finder() -> str:
    skin = "#ecc0a0"
    features = (
        glow(-13, 7, 8, "#e86060", 0.5) + glow(9, 7, 10, "#e86060", 0.5),
        folds("-20 -18 6, 22 -18 6", opacity=0.3),
        line("M-14 -3q3.6 -4 7 0M2 -3q4 -4.4 8 0M-10 13Q-2 19 7 11", "#4a2430", 1.2),
        line("M12 -3l3 -1M12 -1l3 2M6 9l3 3M-4 20h5", "#a06858", 0.7),
        line("M-15 -10q4 -3 8 -1M2 -11q5 -2 10 2", "#f0f0f0", 2),
    )
    head = group(
        relief(
            "#e0e0e8",
            locks("12 -12 26, 20 -12 28", 78, 3.4),
            locks("-17 -12 20, -14 -12 20", 100, 3),
            depth=THIN,
        ),
        visage(skin, *features),
        part("hair", "1 -19, 1 -45", placed(1, -19, _hat()), gain=0.25),
    )
    figure = rimmed(
        "#e0f0f8",
        on_card(
            relief(
                "#403850",
                tube("158 250 7, 152 284 6", "190 250 7, 196 284 6"),
                paw(150, 292, 1.25),
                paw(196, 292, 1.15),
                depth=THIN,
            )
        ),
        in_battle(
            _leg("leg", 164, 154, 152, paw(150, 292, 1.25)),
            _leg("back-leg", 182, 183, 196, paw(196, 292, 1.15)),
        ),
        chain(
            "arm",
            "148 96, 122 122 8.4, 94 111",
            relief("#6c7488", tube("148 96 10, 122 124 8.4, 96 112 8")),
        ),
        part(
            "cloak",
            "171 170 28, 178 270",
            relief(
                COAT,
                "M144 84Q168 72 192 86Q202 130 198 164Q212 220 230 266Q200 276 176 268L168 236"
                "L160 270Q144 274 130 268Q144 200 144 160Q138 120 144 84Z",
                marks=line("M158 96Q160 170 168 236", INK, 1, 0.6)
                + path(frill("154 122 2, 156 170 2, 160 216 2", 16), GILT)
                + folds("190 180 0, 200 226 2, 206 272 0", "148 196 0, 146 236 1.6, 142 270 0"),
                depth=DEEP,
            ),
            within="110 170, 250 170, 250 290, 110 290",
            gain=0.5,
        ),
        relief(
            "#7c8498",
            "M142 70L158 88L182 66L186 80Q204 88 208 114Q180 126 160 100Q148 120 134 112"
            "Q134 92 144 84Z",
        ),
        part(
            "hand",
            "93 110, 93 70",
            part("weapon", "86 106", placed(86, 86, _fork(), scale=0.95)),
            socket(Anchor.HAND, "86 50"),
            gnarled_fist(86, 106, skin, 0, 0.92),
            on="arm.2",
        ),
        part(
            "off-hand",
            "144 188, 118 160",
            relief(
                "#d8b484",
                "M110 168L102 154L112 157L118 153L126 157L134 154L127 168Q144 192 118 192"
                "Q94 192 110 168Z",
                marks=line("M108 168h22", PINK, 2.6)
                + line("M113 172l-4 12M124 172l3 10", INK, 0.7, 0.5),
                depth=THIN,
            ),
            _sweets((104, 144, 132, 156)),
            held_out_hand(140, 190, skin, -8, 1.05),
            on="off-arm.2",
        ),
        chain(
            "off-arm",
            "192 118, 181 160 9, 146 187",
            relief(
                COAT,
                tube("192 118 10, 182 162 9, 148 186 8.4"),
                marks=line("M150 174l10 16", INK, 1, 0.6),
            ),
        ),
        part(
            "head",
            "161 80",
            placed(158, 56, head, turn=-9, scale=1.02),
            socket(Anchor.MOUTH, "156 70"),
        ),
    ) + onto("weapon", placed(86, 86, _humming(), scale=0.95))
    return rigged(bosses.FINDER, "172 184", figure)


def fork() -> str:
    heap = (
        "M96 292Q110 268 142 264Q152 238 172 232L184 246L204 230Q226 244 232 266Q268 270 282 292Z"
    )
    creases = folds(
        "170 250 0, 156 272 2.4, 130 288 0",
        "206 250 0, 214 272 2.4, 244 288 0",
        "186 252 0, 190 290 2",
    ) + path(frill("182 258 2, 180 286 2", 10), GILT)
    rng = Rng(0, "fork")
    bolts = through(roughened(rng, [(-7, -56), (7, -48), (-7, -36), (7, -24)], 0.3, 2))
    figure = (
        part("float", "100 112", placed(168, 130, _humming(), turn=-76, scale=1.95))
        + rimmed(
            "#c8f0ff",
            onto(
                "ground",
                relief("#6c7488", tube("140 276 9, 100 280 8, 66 285 7")),
                relief(
                    COAT,
                    heap,
                    marks=creases + path("M170 234Q186 226 204 232L185 252Z", INK),
                    depth=DEEP,
                ),
                placed(240, 262, _hat(), turn=20, scale=0.88),
                _sweets((20, 280, 80, 289)),
            ),
            placed(
                168,
                130,
                part(
                    "tine",
                    "-10 -15 3, -10 -60",
                    part(
                        "off-tine",
                        "10 -15 3, 10 -60",
                        _fork(),
                        within="2 -15, 20 -15, 20 -70, 2 -70",
                    ),
                    within="-2 -15, -20 -15, -20 -70, -2 -70",
                ),
                socket(Anchor.MOUTH, "0 -60"),
                lit_crack(bolts, "#88d8ff", 0.6),
                turn=-76,
                scale=2.3,
            ),
        )
        + onto(
            "ground",
            line("M186 226Q174 204 198 190T222 168M196 226Q196 208 214 200", "#b8f0ff", 1.6, 0.4),
        )
    )
    return rigged(bosses.FORK, "168 130", figure)
