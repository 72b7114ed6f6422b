"""Flames, candles and lamps."""

from game.dev.art.kit.paint import INK, across, fade, glow, line
from game.dev.art.kit.scenery.weather import AMBER
from game.dev.art.kit.svg import path, placed, rect

LAMP_BRASS = "#e9b84e"
LAMPLIGHT = "#ffc45e"


def flame(x: float, y: float, scale: float) -> str:
    outer = (
        "M0 0C-16 -2 -18 -18 -9 -30Q-8 -24 -5 -23C-8 -36 -2 -42 -6 -54"
        "C10 -42 16 -26 14 -14Q12 -1 0 0Z"
    )
    return placed(
        x,
        y,
        path(outer, fade("#ff6a2c", "#ffb13c", "#ffd867")),
        path("M0 -1C-10 -4 -8 -16 1 -32C2 -22 13 -6 0 -1Z", "#fffbe0"),
        scale=scale,
    )


def small_flame(x: float, y: float, size: float, colour: str = "#ffb347") -> str:
    tongue = "M0 0C-6 -2 -4 -8 2 -15C1 -9 7 -3 0 0Z"
    fire = path(tongue, colour) + placed(0, -0.6, path(tongue, "#fffbe6"), scale=0.6)
    return glow(x, y - size * 0.4, size * 1.6, colour, 0.7) + placed(x, y, fire, scale=size / 15)


def lantern(x: float, y: float, scale: float = 1, colour: str = "#ffc45e") -> str:
    """It hangs from (x, y)."""
    return placed(
        x,
        y,
        glow(0, 16, 44, colour, 0.75),
        path("M-5 10H5L4 23H-4Z", fade(colour, "#fff8dc", colour)),
        line("M0 0V6M-5 10L-4 23H4L5 10M0 10V12", INK, 1.1),
        path("M-7 11L0 4L7 11ZM-5 22H5V25H-5Z", INK),
        scale=scale,
    )


def pit_lamp(x: float, y: float, scale: float = 1, burning: bool = True, turn: float = 0) -> str:
    """A miner's brass lamp, 34 tall, hanging from (x, y)."""
    brass = across("#8a5a24", "#ffe49a", LAMP_BRASS, "#6a4020")
    glass = fade(LAMPLIGHT, "#fff8dc", LAMPLIGHT) if burning else fade("#2a3450", "#5c6c8c")
    return placed(
        x,
        y,
        glow(0, 21, 46, LAMPLIGHT, 0.8) if burning else "",
        line("M-3 7C-6-2 6-2 3 7", LAMP_BRASS, 1.1),
        rect(-5.5, 15, 11, 13, glass),
        path("M-4 6H4L5 13H7V16H-7V13H-5ZM-7 27H7L8 34H-8Z", brass, stroke=INK, stroke_width=0.6),
        line("M-6 16V27M6 16V27M-2 8v3M2 8v3", "#5a3418", 1),
        path("M0 26C-3 25-1 21 0 18C1 21 3 25 0 26", "#ff8a2c" if burning else INK),
        scale=scale,
        turn=turn,
    )


def candle(x: float, base: float, h: float, scale: float = 1) -> str:
    wax = f"M-3 0V{-h:g}q3 2 6 0V0Z"
    return placed(
        x,
        base,
        glow(0, -h - 6, 26, AMBER, 0.75),
        path(wax, across("#fff6d8", "#f2d8a0", "#b88c60")),
        line(f"M-2.6 {1 - h:g}v5M1 {2 - h:g}v3", "#fffbe8", 1.4),
        flame(0, -h, 0.22),
        scale=scale,
    )
