"""The wasps and the spider."""

from game.dev.art.forest.acting import creatures
from game.dev.art.forest.enemies.parts import BARK, FIREFLY, MOSS, PINK, bead, frill
from game.dev.art.kit.anatomy.monsters import eye, flecks
from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.rigging import chain, in_battle, member, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import locks, tube
from game.dev.art.kit.svg import circle, path, placed
from game.ui.rigs.rig import Anchor


def _wasp(number: int, x: float, y: float, scale: float, turn: float) -> str:
    shell, night = "#eea030", "#30285c"
    veins = line("M0 0L70 -4M20 -1L58 -13M24 0L62 7M44 -9L46 4", "#5c6890", 0.7)
    wing = (
        path("M0 0Q40 -24 72 -14Q88 -2 66 9Q36 14 0 0Z", "#d8f0f8", opacity=0.72, stroke="#f4ffff")
        + veins
    )
    bands = line("M8 22Q34 24 44 2M10 42Q44 46 60 20M4 54Q30 66 56 50", night, 7.4)
    # The sting is a pen nib.
    nib = relief(
        "#d8e0f0",
        "M22 54L20 70Q4 72 -18 82Q-4 66 6 50Z",
        marks=line("M-16 80L8 64", INK, 1) + circle(8, 64, 2, INK) + circle(-16, 80, 11, "#3848c0"),
        depth=THIN,
    )
    return placed(
        x,
        y,
        member(
            number,
            "0 0",
            part("wing#2", "2 -10, 20 -70", placed(2, -10, wing, turn=-74, scale=0.9)),
            part(
                "dangle",
                "-2 9, -20 40",
                relief(
                    "#c88030",
                    tube(
                        "-8 8 2.4, -22 24 1.8, -38 24 1.2, -44 32 .6",
                        "-2 10 2.4, -10 32 1.8, -26 40 .8",
                        "4 10 2.4, 4 34 1.8, -8 50 .8",
                    ),
                    depth=THIN,
                ),
            ),
            part(
                "tail",
                "15 7, 14 66",
                nib,
                relief(shell, "M14 6Q40 -2 52 22Q58 54 22 70Q10 64 8 52Q22 36 14 6Z", marks=bands),
                gain=0.8,
            ),
            relief("#54407c", oval(0, 0, 18, 15), locks("-8 -10 7, 12 -8 7", -60, 2.4)),
            part(
                "head",
                "-16 -2",
                line("M-28 -14Q-32 -36 -50 -34M-24 -15Q-20 -40 -36 -46", "#c88030", 1.8),
                relief(
                    shell,
                    "M-16 -10Q-28 -22 -38 -8Q-42 4 -36 14L-38 21L-30 16L-26 21L-24 12"
                    "Q-12 4 -16 -10Z",
                    depth=THIN,
                ),
                path("M-36 -4L-21 -11Q-18 4 -28 6Q-35 5 -36 -4Z", night)
                + eye(-28, -3, 4.6, "#80a0ff"),
                socket(Anchor.MOUTH, "-34 16"),
            ),
            part("wing", "6 -10, 66 -50", placed(6, -10, wing, turn=-34)),
            onto("tail", path("M-19 86q6 9 0 11q-6 -2 0 -11", "#5868e8")),
        ),
        scale=scale,
        turn=turn,
    )


def gall_wasps() -> str:
    oak = (
        "M0 0Q-12 -6 -7 -13Q-19 -20 -9 -27Q-16 -38 -5 -39Q0 -52 5 -39Q16 -38 9 -27Q19 -20 7 -13"
        "Q12 -6 0 0Z"
    )
    leaf = relief(
        MOSS,
        oak,
        marks=line("M0 0V-42M0 -12l-9 -8M0 -12l9 -8M0 -24l-7 -8M0 -24l7 -8", "#2c5c38", 0.9),
        depth=THIN,
    )
    holes = oval(216, 240, 8, 9) + oval(246, 228, 4, 4) + oval(244, 258, 5, 5)
    ink = line("M216 246v22M221 246v10M244 260v16", "#3848c0", 4)
    figure = rimmed(
        FIREFLY,
        onto(
            "ground",
            *(
                placed(x, y, leaf, turn=turn, scale=1.15)
                for x, y, turn in ((200, 280, -66), (252, 226, 26), (168, 286, -80))
            ),
            relief(BARK, tube("150 289 2, 220 284 5, 286 288 6"), depth=THIN),
            relief(
                "#c89458",
                oval(230, 246, 36, 36),
                marks=flecks((198, 214, 262, 278), 20, 2, "#7c4c30") + ink + path(holes, INK),
                depth=DEEP,
            ),
        ),
        _wasp(2, 236, 74, 0.6, 8),
        _wasp(3, 58, 230, 0.52, -4),
        _wasp(1, 116, 104, 1.22, 4),
    )
    return rigged(creatures.WASPS, "150 150", figure)


def _tucked_in(x: float, y: float, top: float, turn: float) -> str:
    """A sleeper, wound up to the chin in silk."""
    wraps = line("M-12 -2l24 6M-12 10l24 -7M-12 12l24 7M-10 24l20 -5", "#8c84b0", 0.8)
    face = circle(0, -10, 6.4, "#f0c0a0") + line(
        "M-4.4 -10q1.4 1.6 3 0M1.4 -10q1.4 1.6 3 0", INK, 0.7
    )
    bundle = relief(
        "#f0ecf8",
        "M0 -21Q14 -18 12 4Q10 24 0 32Q-10 24 -12 4Q-14 -18 0 -21Z",
        marks=wraps + face,
        depth=THIN,
    )
    return line(f"M{x} {top}V{y}", "#f0ecf8", 0.8) + placed(x, y, bundle, turn=turn)


def cradle_spider() -> str:
    hide = "#6c5498"

    def legs(colour: str, *joints: tuple[int, int, int, int, int, int]) -> str:
        bones = (
            tube(
                f"{x} {y} 6, {kx} {ky} 4.4",
                f"{kx} {ky} 5, {(kx + fx * 2) // 3} {(ky + fy) // 2} 3.8, {fx} {fy} .4",
            )
            for x, y, kx, ky, fx, fy in joints
        )
        knees = "".join(oval(x, y, 7, 8) for _, _, x, y, _, _ in joints)
        return relief(colour, *bones, marks=path(knees, "#e8a8c0", opacity=0.8), depth=THIN)

    def jointed(colour: str, names: str, *joints: tuple[int, int, int, int, int, int]) -> str:
        """They cross, so the rig has each drawn apart."""
        apart = (
            chain(name, "{} {}, {} {} 5, {} {}".format(*joint), legs(colour, joint))
            for name, joint in zip(names.split(), joints, strict=True)
        )
        return in_battle(*apart) + on_card(legs(colour, *joints))

    wicker = "".join(f"M130 {y}Q200 {y + 16} 280 {y - 6}" for y in range(128, 200, 8))
    weave = path(wicker, stroke="#6c4428", stroke_width=3.4, stroke_dasharray="7 6", opacity=0.6)
    hood = line("M220 126L214 50M222 126L244 56M226 126L268 86", "#6c4428", 1.4, 0.7)
    eyes = (
        (83, 168, 7),
        (103, 168, 7.6),
        (74, 157, 3),
        (88, 154, 3.2),
        (101, 153, 3.2),
        (115, 158, 3.4),
    )
    figure = rimmed(
        "#e8d8ff",
        jointed(
            "#44386c",
            "off-arm leg#2 back-leg#3 back-leg#2",
            (120, 180, 62, 96, 26, 150),
            (126, 190, 84, 214, 86, 290),
            (150, 190, 196, 206, 200, 290),
            (160, 186, 266, 180, 290, 288),
        ),
        part(
            "tail",
            "154 180, 240 130",
            path("M196 130Q180 80 204 54L230 130Z", "#382840"),
            placed(180, 112, _tucked_in(0, 0, 0, 52), scale=1.25),
            relief("#c89858", "M204 50Q268 48 274 128H214Q218 84 204 50Z", marks=hood),
            relief("#fbeef0", frill("203 52 5, 213 88 5, 213 122 5", 7), depth=THIN),
            relief(
                "#d8a860",
                "M132 124Q200 136 274 122Q278 192 206 196Q138 196 132 124Z",
                marks=weave,
                depth=DEEP,
            ),
            relief(
                PINK,
                "M130 120Q170 126 212 124L208 152Q170 162 136 146Z",
                marks=line(
                    "M150 122l2 34M170 124v36M190 124l-2 34M132 135Q170 146 210 138",
                    "#ffe8f0",
                    1.2,
                    0.7,
                ),
                depth=THIN,
            ),
            relief(BARK, tube("152 196 2, 206 208 4.4, 262 190 2"), depth=THIN),
            gain=0.3,
        ),
        relief(hide, oval(132, 184, 28, 22), locks("114 198 12, 150 198 12", 80, 3)),
        jointed(
            hide,
            "back-leg leg#3 leg arm",
            (144, 194, 224, 222, 252, 291),
            (134, 198, 156, 226, 140, 291),
            (116, 196, 54, 196, 44, 291),
            (112, 184, 42, 140, 18, 196),
        ),
        part(
            "head",
            "116 178",
            relief(
                "#fbeef0",
                oval(102, 158, 33, 30),
                frill("68 172 6, 74 140 6, 102 126 6, 130 142 6, 134 174 6", 9),
            ),
            part(
                "jaw",
                "94 186",
                relief(
                    "#f0e0c8",
                    tube("86 188 4.4, 82 202 3, 88 213 0", "102 188 4.4, 104 202 3, 97 214 0"),
                    depth=THIN,
                ),
                gain=-0.6,
            ),
            relief(hide, oval(96, 168, 27, 24)),
            *(bead(x, y, r, "#ff88a8") for x, y, r in eyes),
            socket(Anchor.MOUTH, "92 198"),
        ),
        relief(PINK, "M118 190l14 -6v14ZM118 190l-6 16l12 -2Z", depth=THIN),
        part("dangle", "18 195, 19 240", _tucked_in(19, 234, 196, 0), on="arm.2"),
    )
    return rigged(creatures.SPIDER, "140 190", figure)
