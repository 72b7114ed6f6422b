"""What appears on more than one card: the pick, lamps, candles and the wren."""

from game.dev.art.kit.paint import INK, Tones, fade, halo, line
from game.dev.art.kit.palette import BRASS, IVORY, WOOD
from game.dev.art.kit.props.lights import flame
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.studio import rivet, rod, sheen, solid
from game.dev.art.kit.shapes import data
from game.dev.art.kit.svg import circle, group, path, placed

FIRELIGHT = "#ffb648"
RIBBON = Tones("#b8f8a8", "#3cb060", "#145038")
_FORGED = Tones("#f4f8ff", "#8c9cb8", "#303650")


def pick(x: float, y: float, turn: float, scale: float = 1) -> str:
    """Its head is at (x, y), and its handle hangs 130 below."""
    grain = line("M-1 16q3 24 0 44M2 50q-3 20 0 36", WOOD.dark, 0.6, 0.7)
    binding = "".join(data("M-5", down, "l10 -3") for down in range(96, 122, 4))
    head = symmetric("M0 -11Q42 -11 70 24Q38 4 10 7L9 12L0 12")
    return placed(
        x,
        y,
        solid("M-5 -16H5L4.4 110L7 128Q0 133 -7 128L-4.4 110Z", WOOD, grain, depth=2.4),
        line(binding, "#44201e", 3.6),
        line(binding, "#a85c38", 1.8),
        solid(
            head,
            _FORGED,
            path("M-70 24Q-40 -3 0 -3Q40 -3 70 24V30H-70Z", _FORGED.dark, opacity=0.45),
            line("M-66 20Q-40 -3 0 -3Q40 -3 66 20", "#ffffff", 0.7, 0.8),
            depth=1.6,
        ),
        solid("M-9 -13H9L10 13H-10Z", _FORGED, rivet(0, 0, 2.6, BRASS), depth=2.4),
        turn=turn,
        scale=scale,
    )


def globe_lamp(x: float, y: float, scale: float = 1, fire: float = 1) -> str:
    """It hangs by its ring from (x, y), and is 50 tall."""
    globe = symmetric("M0 16L8 16Q18 30 9 42L0 42")
    return placed(
        x,
        y,
        rod("M0 0a4.4 4.4 0 1 0 .1 0", BRASS, 1.4),
        path(globe, halo("#fff4b8", "#ffa838") if fire > 0.5 else halo("#e08c40", "#40283c")),
        flame(0, 41, 0.4 * fire) if fire else "",
        rod("M-8 17Q-18 30 -9 42M8 17Q18 30 9 42", BRASS, 1.3),
        solid(symmetric("M0 8L4 8Q6 13 12 16L12 19L0 19"), BRASS, fill=sheen(BRASS), depth=1),
        solid(symmetric("M0 41L10 41L13 49L0 49"), BRASS, fill=sheen(BRASS), depth=1),
        scale=scale,
    )


def wax_candle(x: float, y: float, height: float, scale: float = 1, *, alight: bool = True) -> str:
    """Its wick is at (x, y). It brings no glow, which a figure's halo would turn solid."""
    wax = IVORY if alight else Tones("#c8b8d0", "#80708c", "#342848")
    drip = path("M-6 2H6V9Q4 13 3 8Q1 6 0 14Q-2 19 -3 10Q-4 7 -6 10Z", wax.light)
    return placed(
        x,
        y,
        solid(data("M-5 3Q0 6 5 2V", height, "q-5 2 -10 0Z"), wax, drip, depth=2),
        flame(0, 1, 0.4) if alight else "",
        line("M0 4Q-.6 1 .6 -2", INK, 0.9),
        scale=scale,
    )


def wren(x: float, y: float, scale: float, *, singing: bool = False) -> str:
    """It faces right, with its feet at (x, y)."""
    brown = Tones("#f4c488", "#b06c38", "#542c20")
    bars = "M-40 -66l14 -5M-38 -60l14 -5M-35 -54l14 -5M-32 -48l14 -5M-30 -42l14 -5"
    body = (
        "M-26 -38Q-12 -42 0 -46C4 -62 28 -62 32 -46Q36 -36 30 -26C24 -6 -8 -4 -20 -20"
        "Q-26 -28 -26 -38Z"
    )
    wing = "M12 -38C0 -46 -16 -36 -30 -22Q-18 -20 -14 -20C2 -16 18 -26 12 -38Z"
    beak = "M30 -51L44 -57L33 -47L45 -45L31 -43Z" if singing else "M30 -50L46 -47L31 -44Z"
    quills = "M-24 -23L-4 -31M-16 -21L0 -27M-20 -28L-4 -35"
    return placed(
        x,
        y,
        rod("M-3 -12L-5 -7L-2 0M-7 1L-2 0L4 1M9 -12L7 -7L11 0M6 1L11 0L17 1", WOOD, 1.1),
        solid(
            "M-24 -26Q-34 -46 -40 -70Q-34 -77 -26 -73Q-22 -52 -12 -40Z",
            brown,
            line(bars, brown.dark, 1.5),
            depth=2,
        ),
        solid(beak, Tones("#ffe4a8", "#c89850", "#54381c"), depth=0.6),
        solid(
            body,
            brown,
            path("M36 -44Q20 -44 16 -32Q6 -18 -16 -16L0 0H36Z", fade("#fff0d0", "#e0ac70")),
            line("M-8 -15l2 4M-2 -16l2 5M4 -17l2 5M10 -19l2 4M22 -32l1 2M25 -37l1 2", brown.mid),
            line("M29 -52Q20 -57 9 -49", "#fff0d0", 1.8),
            depth=2.4,
        ),
        solid(
            wing,
            Tones("#e0a468", "#884c2c", "#40201c"),
            path(quills, stroke="#f4d4a0", stroke_width=2, stroke_dasharray="1.4 2.2"),
            line("M2 -37v0M6 -34v0M4 -29v0", "#fff0d0", 1.8),
            depth=1.6,
        ),
        group(circle(22, -48.6, 2.8, INK), circle(21.2, -49.6, 0.9, "#ffffff")),
        scale=scale,
    )


def ribbon_knot(x: float, y: float, scale: float) -> str:
    """Wren's green ribbon, tied at (x, y)."""
    loops = "M0 0C-18 -16 -20 8 0 0C18 -16 20 8 0 0Z"
    ends = "M0 0Q-10 12 -9 28L-6 24L-3 27Q-5 12 0 0Q4 12 5 24L8 20L12 22Q9 8 0 0Z"
    knot = solid("M-2.4 -3H2.4V3H-2.4Z", RIBBON, depth=1)
    return placed(
        x, y, solid(ends, RIBBON, depth=1), solid(loops, RIBBON, depth=2), knot, scale=scale
    )
