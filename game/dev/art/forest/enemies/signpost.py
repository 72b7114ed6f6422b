"""The signpost whose every arm points home."""

from game.dev.art.forest.acting import haunts
from game.dev.art.forest.enemies import parts
from game.dev.art.kit.anatomy.monsters import flecks, glare
from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.palette import AMBER
from game.dev.art.kit.rigging import chain, part, rigged, socket
from game.dev.art.kit.shading.reliefs import THIN, relief, rimmed
from game.dev.art.kit.shapes import polar
from game.dev.art.kit.strokes import folds, tube
from game.dev.art.kit.svg import group, path, placed, rect
from game.ui.rigs.rig import Anchor


def _finger_board(name: str, x: float, y: float, turn: float, colour: str) -> str:
    """Points left if turned less than a right angle. Every arm shows the same house."""
    side = -1 if abs(turn) < 90 else 1
    hand = (
        "M0 -9H66L72 -12Q80 -17 86 -11H110Q115 -7 110 -4H94Q98 0 94 2Q96 7 91 8Q91 13 85 13H74L66 9"
        "H0Z"
    )
    house = path("M32 7V-1H29L40 -8L51 -1H48V7Z", "#a83838") + rect(38, 1, 4, 6, parts.FIREFLY)
    grain = line("M6 -4h18M8 4h16M54 3h8M94 -4H83M94 2H83M91 8H82", INK, 0.8, 0.55) + rect(
        62, -10, 6, 20, "#5c4434"
    )
    board = group(
        relief(colour, hand, marks=grain + house, depth=THIN), transform=f"scale({side} 1)"
    )
    tip_x, tip_y = polar(x, y, 120, turn + 180)
    return part(
        name,
        f"{x} {y}, {tip_x:.0f} {tip_y:.0f}",
        placed(x, y, board, turn=turn if side < 0 else turn - 180, scale=1.1),
    )


def wrong_turning() -> str:
    arms = (
        (146, 94, 26),
        (146, 126, -2),
        (150, 154, -28),
        (154, 92, 142),
        (154, 114, 170),
        (154, 142, 196),
        (152, 172, 218),
    )
    boards = (
        _finger_board(
            f"arm#{i + 1}" if i < 3 else f"off-arm#{i - 2}",
            x,
            y,
            turn,
            ("#ecd8a8", "#d0b484")[i % 2],
        )
        for i, (x, y, turn) in enumerate(arms)
    )
    twist = folds(*(f"134 {y + 16} 0, 150 {y + 8} 1.8, 168 {y - 6} 0" for y in range(110, 240, 17)))
    figure = rimmed(
        parts.FIREFLY,
        *boards,
        chain(
            "leg",
            "143 229 11, 118 244 8, 110 278 6, 84 289",
            chain(
                "back-leg",
                "155 230 11, 177 253 8, 205 264 6, 212 289",
                relief(
                    parts.BARK,
                    tube("150 80 14, 146 130 12, 156 184 12, 148 228 13"),
                    tube(
                        "148 224 11, 118 244 8, 110 278 6, 84 289 2",
                        "150 224 11, 176 252 8, 204 262 6, 212 289 3",
                        "112 276 4, 122 290 1",
                        "206 268 4, 232 288 1",
                    ),
                    marks=twist,
                ),
                within="149 240, 163 224, 250 230, 250 300, 149 300",
            ),
            within="70 230, 134 222, 149 240, 149 300, 70 300",
        ),
        part(
            "head",
            "150 94",
            relief(
                "#9c7450",
                "M128 46H172L169 94Q150 102 131 94Z",
                marks=path(
                    "M132 60L148 67L168 58V74H132ZM138 86l5 -5l5 4l5 -5l6 6l-10 3Z",
                    INK,
                    opacity=0.85,
                ),
            ),
            part(
                "hair",
                "150 48, 148 12",
                relief(
                    "#4c8c58",
                    "M116 52L148 12L184 52Q150 44 116 52Z",
                    marks=flecks((124, 22, 176, 50), 12, 3, parts.MOSS),
                ),
                gain=0.4,
            ),
            glare(148, 68, 6.4, AMBER),
            socket(Anchor.MOUTH, "146 85"),
        ),
        line("M150 238Q168 214 146 204Q138 196 166 186", parts.LEAF, 1.6),
        parts.leaves((140, 190, 166, 238), 8, 12, parts.MOSS),
    )
    return rigged(haunts.WRONG_TURNING, "149 226", figure)
