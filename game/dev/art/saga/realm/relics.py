"""Things left lying on the field, for the eye to find while it is still empty."""

from game.dev.art.kit.paint import fade, glow, line
from game.dev.art.kit.shapes import data, oval, polar
from game.dev.art.kit.svg import ellipse, group, path, placed
from game.dev.art.saga.lands.purplemoor import MAGIC

_DARK = "#1c141c"


def _shadow(w: float) -> str:
    return glow(w * 0.2, 2, w, "#0c0c20", 0.8, 0.26)


def _wheel() -> str:
    spokes = "".join(data("M0 0L", *polar(0, 0, 12, turn)) for turn in range(10, 360, 45))
    wheel = spokes + oval(0, 0, 12, 12)
    flat = group(
        placed(0.4, 3, line(wheel, _DARK, 2.8, 0.8)),
        line(wheel, "#9c7848", 2),
        ellipse(0, -1, 3, 3, "#54443c"),
        transform="rotate(-6) scale(1 .44)",
    )
    return _shadow(20) + flat


def _log() -> str:
    toadstool = line("M0 0V-3", "#d8ccb0", 1.2) + path("M-3 -2.6Q0 -7.6 3 -2.6Z", "#b85c40")
    return group(
        _shadow(34),
        path("M-20 -7L19 -10Q23 -6 20 -2L-20 2Z", fade("#7c5c3c", "#4c3424", _DARK)),
        line("M-14 -3l14 -1.4M4 -5.4l13 -1M-6 -1l18 -2", _DARK, 0.6, 0.7),
        path("M-10 -8L12 -10Q10 -5 5 -7Q0 -3 -4 -6Q-8 -4 -10 -8Z", "#608840"),
        ellipse(-20, -2.5, 3, 4.6, "#b09060", stroke="#4c3424", stroke_width=0.8),
        ellipse(-20, -2.5, 1.3, 2.2, "none", stroke="#7c5c3c", stroke_width=0.5),
        placed(8, 3, toadstool),
        placed(14, 2, toadstool, scale=0.7),
    )


def _skiff() -> str:
    return group(
        _shadow(30),
        path("M-22 -7Q-14 4 2 3Q14 3 19 -1L20 -6Z", fade("#6c88a0", "#283850")),
        path("M-22 -7Q0 -14 20 -8V-5Q0 1 -22 -7Z", "#34282c", stroke="#a08860", stroke_width=1.2),
        line("M-7 -10l-2 6M7 -10l-1 7", "#80684c", 2.4),
        line("M-2 -7L25 4", "#a08860", 1),
        line("M22 2.8l6 2.4", "#a08860", 2.4),
    )


def _slab() -> str:
    """Sunk in the moor, with a carved moon that still shines."""
    stone = "M-21 -4L-14 -17L5 -20L20 -11L22 8L8 19L-13 16Z"
    moon = "M3 -12A12 12 0 1 0 11 7A10.5 10.5 0 0 1 3 -12Z"
    return group(
        placed(1, 4, path(stone, _DARK, opacity=0.55)),
        path(stone, fade("#746890", "#504868")),
        line(moon, MAGIC, 3.4, 0.1),
        line(moon, MAGIC, 1, 0.4),
        line("M-21 -2l5 2l1 5M14 -14l-3 6l5 5", _DARK, 0.9, 0.6),
        transform="scale(1 .4)",
    )


def _bones() -> str:
    ribs = "".join(data("M", x, "0q-4 -6 2", abs(x) / 4 - 9) for x in range(-10, 11, 4))
    skull = "M16 1Q15 -5 21 -5L30 0L29 2Z"
    return group(
        _shadow(28),
        placed(1, 0.6, line(ribs, _DARK, 1.6, 0.5)),
        line(ribs + "M-17 1Q0 -1 16 0M19 -4q-4 -2 -3 -6", "#b89870", 1.3),
        path(skull, "#b89870"),
        ellipse(21, -1.8, 1.4, 1.1, _DARK),
    )


def _lost_shield() -> str:
    arrow = line("M0 0L-5 -11", "#a08860", 0.8) + line("M-4 -9l-1.4 -3", "#c0b8b0", 2)
    face = "M-9 -10H9V1Q8 9 0 13Q-8 9 -9 1Z"
    shield = path(face, fade("#787480", "#484454"), stroke=_DARK) + line(
        "M0 -9V12M-8 -2H8", "#988058", 2
    )
    return group(
        _shadow(18),
        group(shield, transform="scale(1 .5) rotate(52)"),
        placed(1, 0, arrow),
        placed(19, 4, arrow, turn=8),
    )


def relics() -> str:
    return group(
        placed(330, 414, _wheel()),
        placed(478, 372, _log(), scale=0.9),
        placed(606, 466, _skiff()),
        placed(846, 436, _slab(), scale=0.9),
        placed(1026, 368, _bones(), scale=0.85),
        placed(36, 462, _lost_shield()),
    )
