"""The five houses' heraldic charges, centred on the origin and about 76 units across.

They have no hue, since a colour always means a knight.
"""

from collections.abc import Callable

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.shading import inking
from game.dev.art.kit.svg import circle, flipped, group, mirrored, path, placed

ARGENT, SILVER, ASH, SABLE = "#f6f2e6", "#c4c4c4", "#7e7e80", "#19181b"
_FAR_SIDE = path("M0 -60H60V60H0Z", SABLE, opacity=0.12)


def _eagle() -> str:
    black, sheen = SABLE, "#59595c"

    def feather(x: float, y: float, turn: float, length: float) -> str:
        return placed(x, y, inking.inked(inking.petal(length, 8), black, 0.6, sheen), turn=turn)

    wing = group(
        feather(11, -9, 166, 25),
        feather(15, -10, 152, 29),
        feather(18, -12, 134, 27),
        feather(19, -15, 112, 22),
        feather(20, -18, 86, 20),
        feather(20, -20, 58, 22),
        feather(20, -20, 32, 23),
        inking.inked(
            "M3 -10Q15 -10 16 -20Q17 -28 22 -29Q28 -18 22 -8Q16 1 3 2Z", black, 0.6, sheen
        ),
    )
    leg = inking.cord("M11 21L17 27M17 27L24 26M17 27L21 32M17 27L15 33", SABLE, 1.7)
    head = "M-8 -8Q-4 -18 -7 -23L-11 -25L-10 -33Q-3 -39 5 -35L11 -35L8 -30L12 -26L8 -24Q6 -15 9 -8Z"
    return group(
        mirrored(wing, leg, path("M2 6Q13 10 14 22L6 21L0 14Z", black), feather(0, 18, 158, 22)),
        feather(0, 17, 180, 28),
        path(inking.symmetric("M0 -14Q11 -13 10 -2Q8 12 0 23"), black),
        path(head, black),
        inking.inked("M-9 -33Q-20 -34 -19 -23Q-16 -27 -13 -26L-15 -22L-7 -25Z", ASH, 0.9),
        path("M-7 -32L-1 -31.5Q-4 -27 -7 -32Z", inking.WHITE),
        inking.pen("M-5 -6L0 -2L5 -6M-5 1L0 5L5 1M-3 9L0 12L3 9", SILVER, 1.3),
    )


def _lion() -> str:
    lock = "M-9 -18C-13 -28 -4 -33 3 -39C2 -33 12 -28 9 -18Z"
    face = inking.symmetric("M0 -21C9 -23 17 -18 18 -9C20 -1 16 6 12 11C12 20 7 27 0 28")
    features = mirrored(
        inking.inked("M5 -5L8 -9L15 -10Q13 -3 5 -5Z", inking.WHITE, 1),
        circle(10, -7.2, 1.9, OUTLINE),
        path("M3.5 -5L5 -9L17 -13L15 -9.5L8 -8Z", OUTLINE),
        inking.pen("M4.5 -5L5.5 4M16 0L12 5", ASH, 1.1),
        path("M3 15L5 21L7 15Z", inking.WHITE),
        inking.inked("M0 7Q9 3 11.5 11Q10 19 0 14Z", ARGENT, 1),
    )
    return placed(
        0,
        -1,
        placed(0, 22, inking.inked(inking.petal(22, 20), "#cfccc4", 1.1), turn=180),
        inking.around(12, inking.inked(lock, "#cfccc4", 1.1)),
        placed(0, 0, inking.around(12, inking.inked(lock, ARGENT, 1.1), start=15), scale=0.84),
        mirrored(
            inking.inked("M9 -20C11 -30 25 -25 18 -13Z", ARGENT, 1.1),
            circle(16, -20, 2, OUTLINE),
        ),
        inking.modelled(face, ARGENT, _FAR_SIDE, width=1.2),
        path("M-9 14H9Q7 24 0 24Q-7 24 -9 14Z", SABLE),
        features,
        path(inking.symmetric("M0 3L6.5 3.5Q5 8 0 11"), OUTLINE),
    )


def _half_stag(coat: str, ink: str) -> str:
    antler = (
        "M3 -6Q6 -14 13 -18Q7 -22 7 -31Q11 -23 18 -21Q21 -23 22 -25Q16 -30 17 -39Q20 -31 25 -29"
        "Q28 -34 27 -42Q32 -35 29 -27Q34 -28 37 -34Q37 -24 26 -21Q24 -18 21 -17Q28 -15 33 -18"
        "Q28 -9 16 -13Q11 -10 9 -3Z"
    )
    return group(
        inking.inked(antler, coat, 1.4, coat),
        path("M9 -2Q18 -11 30 -7Q24 5 11 4Z", coat),
        path("M14 0Q19 -5 25 -5Q21 1 14 0Z", ink),
        path("M0 5L11 8Q13 20 16 27L10 27L10 35L5 34L0 43Z", coat),
        path("M0 -8Q10 -9 13 0Q14 9 8 17L6 27Q4 32 0 32Z", coat),
        inking.pen("M12.5 8L8 17L6 27Q4 32 0.5 32", ink, 1.1),
        path("M4 9Q5 3 11 3Q10 9 4 9Z", ink),
        path("M0 23L4 24Q3.5 28 0 29Z", ink),
    )


def _stag_charge() -> str:
    """Counterchanged, for a field that is light on the left and dark on the right."""
    return flipped(_half_stag(SABLE, ARGENT)) + _half_stag(ARGENT, SABLE)


def _wolf() -> str:
    head = inking.symmetric(
        "M0 -22L9 -22Q16 -34 26 -39Q31 -26 27 -13L34 -2L29 -2L35 10L27 9L28 20L21 18"
        "L18 29L12 27L0 41"
    )
    markings = mirrored(
        path("M0 -24H30L26 -10L17 -14L6 -6L4 12H0Z", "#66666a"),
        path("M14 -22Q18 -30 24 -33Q26 -25 23 -17Z", SABLE),
        path("M10 8L24 3L19 10L22 13L15 17L10 27Z", "#66666a"),
        path("M5 1L8 -6L22 -10Q19 1 5 1Z", OUTLINE),
        path("M8.5 -1L10 -4.5L19 -7Q16 -1 8.5 -1Z", inking.WHITE),
        circle(13, -3.5, 1.6, OUTLINE),
    )
    return group(
        inking.modelled(head, ARGENT, markings, _FAR_SIDE, width=1.2),
        mirrored(inking.pen("M6 1Q11 14 10 22Q8 29 0 26V21", OUTLINE, 1.2)),
        mirrored(inking.inked("M4 27L6 32L8 25.5Z", inking.WHITE, 0.7)),
        path(inking.symmetric("M0 14Q6 13 6.5 17Q5 22 0 23"), OUTLINE),
    )


def _castle_charge() -> str:
    def tower(x: float, top: float, half: float) -> str:
        outline = inking.symmetric(
            f"M0 0L2 0L2 4L{half - 2} 4L{half - 2} 0L{half + 2} 0L{half + 2} 9L{half} 12"
            f"L{half} {26 - top}L0 {26 - top}"
        )
        window = path("M-2.2 24V18Q0 13 2.2 18V24Z", OUTLINE)
        body = inking.modelled(
            outline, ARGENT, path("M3 0H20V70H3Z", SABLE, opacity=0.2), width=1.1
        )
        return placed(x, top, body, window, inking.pen(f"M{-half} 12H{half}", OUTLINE, 0.7))

    return placed(
        0,
        -2,
        inking.pen("M0 -28V-42", OUTLINE, 1.4),
        inking.inked("M0 -42L15 -38L0 -34Z", SILVER, 0.9),
        tower(0, -30, 10),
        inking.inked("M-20 26V-1H-11V3H-7V-1H-2V3H2V-1H7V3H11V-1H20V26Z", SILVER, 1.1),
        tower(-22, -18, 8),
        tower(22, -18, 8),
        path("M-8 26V16A8 8 0 0 1 8 16V26Z", OUTLINE),
        inking.pen("M-4 11V22M0 9.5V22M4 11V22M-7 15H7M-7 19H7", SILVER, 0.9),
        inking.inked("M-30 26H30L26 31H-26Z", SILVER, 1.1),
        scale=0.93,
    )


CHARGES: dict[str, Callable[[], str]] = {
    "eagle": _eagle,
    "lion": _lion,
    "stag": _stag_charge,
    "wolf": _wolf,
    "castle": _castle_charge,
}
