"""The Moon Owl, on its bough and stooping."""

from game.core.rng import Rng
from game.dev.art.forest.acting import bosses
from game.dev.art.forest.enemies.parts import FIREFLY, pinions, talons
from game.dev.art.kit.anatomy.monsters import flecks
from game.dev.art.kit.paint import INK, glow, halo, line, soft
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import tube
from game.dev.art.kit.svg import circle, flipped, mirrored, path, placed
from game.ui.rigs.rig import Anchor


def _moon_face(x: float, y: float, scale: float, turn: float, *, awake: bool) -> str:
    seas = (
        oval(-20, -30, 13, 8)
        + oval(22, -32, 7, 5)
        + oval(34, 18, 9, 11)
        + oval(-34, 22, 6, 7)
        + oval(12, 38, 6, 4)
    )
    heart = symmetric("M0 -20C-14 -46 -48 -36 -46 -2C-44 24 -18 40 0 48")
    socket = path(
        "M-34 -12Q-16 -14 -7 6Q-22 14 -32 4Q-36 -2 -34 -12Z"
        if awake
        else "M-35 -6Q-20 -6 -8 4Q-26 14 -35 -6Z",
        INK,
    )
    gaze = (
        glow(-21, 0, 22, "#8c80b8", 0.6)
        + socket
        + circle(-21, 2, 4.4 if awake else 3, FIREFLY)
        + circle(-21, 2, 1.7, INK)
    )
    features = placed(
        -4,
        0,
        line(heart, "#b8a078", 1.6, 0.8),
        mirrored(gaze),
        line("M0 -20V8", "#b8a078", 1),
        relief("#d8a878", "M0 6Q8 14 0 32Q-8 14 0 6Z", depth=THIN),
    )
    disc = circle(
        0,
        0,
        54,
        halo("#ffffff", "#fffbe8", "#fff6d8", "#e8d8a8"),
        stroke="#8c7858",
        stroke_width=1.2,
    )
    ruff = pinions("-44 18 18, -30 38 24, 0 48 26, 30 38 24, 44 18 18", (140, 40), "#b8bce8", 5)
    return placed(
        x,
        y,
        ruff,
        glow(0, 0, 76, "#fff6d8", 0.9),
        disc,
        path(seas, "#b8b0b0", opacity=0.5, filter=soft(1.2)),
        features,
        scale=scale,
        turn=turn,
    )


def moon_owl() -> str:
    night = "#4c5498"
    breast = "".join(
        f"M{x} {y}l3 5l3 -5" for y in range(142, 236, 13) for x in range(120 + y % 2 * 7, 176, 14)
    )

    def wing(name: str) -> str:
        long = pinions("92 176 78, 116 180 92", (92, 78), night, 8, "#a0a8e0")
        coverts = pinions("90 146 50, 116 146 52", (100, 84), "#6068b0", 7) + relief(
            night, "M116 104Q78 118 84 166L94 158L98 170L108 158L116 164Q126 130 116 104Z"
        )
        return part(f"{name}.2", "104 178, 108 264", long) + part(name, "113 118, 104 178", coverts)

    figure = rimmed(
        "#d8e0ff",
        onto(
            "ground",
            relief(
                "#585068",
                tube(
                    "24 262 2, 90 274 7, 190 270 10, 278 284 8", "230 276 5, 262 244 3, 266 216 0"
                ),
            ),
        ),
        part(
            "tail", "155 232, 158 286", pinions("140 230 58, 170 230 58", (100, 72), "#383c78", 8)
        ),
        relief(
            "#c8c8e8",
            tube(
                "150 140 42, 150 190 40, 150 220 28",
                "134 230 11, 130 256 6",
                "166 230 11, 168 256 6",
            ),
            marks=line(breast, night, 1.2, 0.7),
            depth=DEEP,
        ),
        wing("off-wing"),
        placed(302, 0, flipped(wing("wing"))),
        part("arm", "130 254, 122 274", talons(130, 256, "#d8b878", 0, 0.95))
        + part("off-arm", "168 254, 160 274", talons(168, 256, "#d8b878", 0, 0.95)),
        onto("off-wing", sky.motes(Rng(0, "plumage"), (88, 130, 114, 230), 7, "#ffffff", 1.5)),
        onto("wing", sky.motes(Rng(1, "plumage"), (188, 130, 214, 230), 7, "#ffffff", 1.5)),
    ) + part(
        "head",
        "149 100",
        _moon_face(148, 80, 1.08, -8, awake=False),
        socket(Anchor.MOUTH, "146 106"),
    )
    return rigged(bosses.MOON_OWL, "150 256", figure)


def owl_stooping() -> str:
    night = "#4c5498"
    figure = rimmed(
        "#d8e0ff",
        part(
            "off-wing",
            "122 146, 80 40",
            pinions(
                "108 140 40, 84 104 56, 74 78 66, 82 66 58", (170, 275), "#383c78", 8, "#9098d0"
            ),
            relief("#383c78", tube("124 150 20, 96 110 16, 82 68 10")),
        ),
        part(
            "tail",
            "190 178, 250 200",
            pinions("186 186 64, 196 170 70", (48, -4), night, 9, "#e0e4ff"),
        ),
        chain(
            "off-arm",
            "136 196, 104 222 9, 72 230",
            relief("#9898c8", tube("136 196 14, 104 222 9, 72 230 5")),
        ),
        part("off-hand", "71 230, 45 240", talons(70, 230, "#c8a868", 62, 1.35), on="off-arm.2"),
        on_card(
            relief(
                "#d4d4ee",
                tube("124 156 36, 160 178 33, 196 180 14", "166 196 18, 150 230 11, 122 250 5.6"),
                marks=flecks((130, 150, 196, 220), 22, 1.8, night),
                depth=DEEP,
            )
        ),
        in_battle(
            chain(
                "arm",
                "166 196, 150 230 11, 122 250",
                relief("#d4d4ee", tube("166 196 18, 150 230 11, 122 250 5.6")),
            ),
            relief(
                "#d4d4ee",
                tube("124 156 36, 160 178 33, 196 180 14"),
                marks=flecks((130, 150, 196, 220), 22, 1.8, night),
                depth=DEEP,
            ),
        ),
        part("hand", "121 251, 96 268", talons(120, 251, "#e0c080", 48, 1.5), on="arm.2"),
        part(
            "wing",
            "156 146, 225 40",
            pinions(
                "176 160 52, 200 126 72, 210 94 80, 204 78 70, 192 72 56",
                (30, -92),
                night,
                8.4,
                "#e0e4ff",
            ),
            pinions("168 154 32, 192 120 40, 200 88 44, 190 72 34", (26, -84), "#7880c8", 6.4),
            relief(
                night,
                tube("150 148 20, 178 114 17, 190 74 11"),
                marks=flecks((140, 66, 200, 160), 24, 1.2, "#ffffff", 0.9),
            ),
        ),
    ) + part(
        "head",
        "120 158",
        _moon_face(104, 156, 0.88, -18, awake=True),
        socket(Anchor.MOUTH, "106 178"),
    )
    return rigged(bosses.OWL_STOOPING, "156 176", figure)
