"""The town under the map: dim and quiet, because tiles and labels lie over it."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, line, mix
from game.dev.art.kit.plates import MAP
from game.dev.art.kit.scenery.sky import streaks, wash
from game.dev.art.kit.scenery.stage import dapples
from game.dev.art.kit.scenery.weather import AMBER, downpour, snow
from game.dev.art.kit.shapes import below, height_at, oval, roughened, rounded, through, winding
from game.dev.art.kit.svg import Drawing, group, path, rect, tag
from game.dev.art.prelude.town import abbey

_HAZE = "#303868"
_STREET = (
    (480, 140, 3),
    (540, 176, 6),
    (420, 226, 10),
    (540, 300, 18),
    (410, 410, 28),
    (500, 560, 44),
)
_RIVER = (-20, 330), (140, 350), (260, 440), (560, 452), (800, 400), (980, 420)


def _cottages() -> str:
    """Three to be reused, seen from above and to one side."""
    kinds = []
    for kind, (slate, long, panes) in enumerate(
        (("#3c4878", 22, "M-9 -6v4M9 -8v3"), ("#48406c", 16, "M-7 -14v3"), ("#304868", 28, ""))
    ):
        kinds.append(
            group(
                path("M-16 0V-13L-7 -25L2 -13V2Z", "#34345c"),
                path(f"M2 2V-13l{long} -5V-3Z", "#1c1c3c"),
                path(f"M-7 -26l{long} -5L{long + 4} -17L3 -11Z", slate),
                path(f"M-18 -11L-7 -26l{long} -5", stroke="#6470a4", stroke_width=0.8),
                path("M4 -26v-8h4v8Z", "#1c1c3c"),
                path(panes, stroke="#d89848", stroke_width=2.4) if panes else "",
                id=f"cottage{kind}",
            )
        )
    return tag("defs", *kinds)


def _town(rng: Rng) -> str:
    street = rounded([(y, x) for x, y, _ in _STREET])
    river = rounded(_RIVER)
    parts = []
    y = 168.0
    while y < 590:
        size, spread = y / 330, y * 2.3 - 200
        x, trees = max(-20, 480 - spread), ""
        while x < min(990, 480 + spread):
            foot = y + rng.uniform(-9, 9) * size
            clear = abs(x - height_at(street, foot)) > 44 * size
            if clear and not -22 < foot - height_at(river, x) < 46:
                if rng.below(6):
                    wide = size * rng.choice((1, -1))
                    shape = f"translate({x:.0f} {foot:.0f})scale({wide:.2f} {size:.2f})"
                    parts.append(tag("use", href=f"#cottage{rng.below(3)}", transform=shape))
                else:
                    for dx, dy in (-8, 8), (0, 16), (9, 8):
                        trees += oval(
                            round(x + dx * size),
                            round(foot - dy * size),
                            round(11 * size),
                            round(10 * size),
                        )
            x += rng.uniform(36, 62) * size
        parts.append(path(trees, fade("#24484c", "#142834")))
        y += 30 * size
    return group(*parts)


def drawings() -> Iterator[Drawing]:
    rng = Rng(1, "map")
    fells = roughened(rng, [(x, 104 + rng.uniform(-26, 14)) for x in range(-20, 1110, 120)], 0.1)
    hill = rounded([(-10, 190), (250, 176), (380, 92), (580, 92), (700, 170), (970, 184)])
    river = through(rounded(_RIVER))
    lamps = (
        glow(x, y, y / 6, AMBER, 0.3, 0.6)
        for x, y in ((500, 186), (462, 238), (496, 310), (452, 400))
    )
    yield MAP.drawing(
        "decks/prelude/pictures/map",
        _cottages(),
        wash((0, 0, 960, 140), "#0e1030", "#242860", "#48508c"),
        glow(480, 70, 200, "#8c8cc8", 0.5, 0.5),
        streaks(rng, (0, 10, 960, 80), 9, 260, "#5c64a0", 0.4),
        path(below(fells, 220), fade("#242850", _HAZE)),
        path(below(hill, 540), fade("#485488", "#24344c", "#182440", "#141830")),
        glow(480, 112, 150, "#9ca0d0", 0.7, 0.26),
        abbey(480, 112, 0.56, Tones("#8488bc", "#484c84", "#2c2c5c")),
        line("M396 110Q480 134 564 110", "#34386c", 8)
        + line("M396 106Q480 130 564 106", "#a8acd8", 1.4),
        dapples(rng, (0, 190, 960, 300), 30, 120, "#30505c", 0.3),
        line(river, INK, 42, 0.5)
        + line(river, "#2c4074", 34)
        + line(river, mix(_HAZE, "#80a0d8", 0.3), 10, 0.4),
        path(winding(_STREET), fade("#545888", "#34345c", "#282848")),
        line("M414 424Q410 448 422 474M474 424Q474 448 490 474", "#545888", 4),
        *lamps,
        _town(rng),
        streaks(rng, (0, 150, 960, 460), 9, 320, "#7480b8", 0.12),
        group(
            downpour(rng, (0, 0, 980, 540), 500, length=16),
            snow(rng, (370, 10, 590, 140), 90),
            opacity=0.5,
        ),
        rect(0, 0, 960, 540, "#161838", opacity=0.3),
    )
