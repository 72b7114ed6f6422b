"""Card backs: the broken round, with a different sign at its heart."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.borders import EDGE, GOLD, SILVER, both_edges, in_corners, polished
from game.dev.art.kit.paint import Tones, across, fade, glow, halo, line, painted
from game.dev.art.kit.shading.inking import around, star
from game.dev.art.kit.shapes import data, polar, scatter, sparkle
from game.dev.art.kit.svg import Drawing, circle, ellipse, group, mirrored, path, placed, rect


def _round(metal: Tones) -> str:
    """Five lines that fray apart at the upper right, where the notes escape."""
    stave = ""
    for index, short in enumerate((6, -4, 9, 0, 13)):
        r = 22 + index * 2.5
        start, end = polar(0, 0, r, -32 + short / 2), polar(0, 0, r, 286 - short)
        stave += data("M", *start, "A", r, r, "0 1 1", *end)
    note = ellipse(0, 0, 2, 1.45, metal.light) + line("M1.7 0V-6.4q.6 2 2.2 2.6", metal.light, 0.6)
    notes = (
        placed(0, 0, placed(0, -23.2 - step * 3 % 4 * 1.25, note), turn=76 + step * 26)
        for step in range(11)
    )
    return group(
        circle(0, 0, 27, "none", stroke=EDGE, stroke_width=13, opacity=0.25),
        line(stave, metal.mid, 0.6),
        *notes,
        placed(15, -23, note, turn=30),
        placed(21, -31, note, turn=-10, scale=0.8),
        placed(26, -25, note, turn=50, scale=0.6),
    )


def _round_back(cloth: Tones, metal: Tones, sign: str) -> str:
    dust = scatter(Rng(2, "back"), (8, 8, 74, 104), 60)
    curl = line("M8 13C8 18 8.4 21 10.6 21C12.6 21 12.4 18 10.6 18.4", metal.mid, 0.6)
    finial = placed(
        0,
        -43,
        path(sparkle(0, 0, 5, 0.35), metal.light),
        mirrored(line("M5 0C9 -3 12 2 16 -.6", metal.mid, 0.6)),
    )
    return painted(
        rect(0, 0, 82, 112, EDGE, rx=6),
        rect(0.6, 0.6, 80.8, 110.8, polished(metal), rx=5.4),
        rect(2.4, 2.4, 77.2, 107.2, halo(cloth.light, cloth.mid, cloth.dark), rx=3.8),
        rect(5, 5, 72, 102, "none", rx=2, stroke=metal.mid, stroke_width=0.5, opacity=0.8),
        *(circle(x, y, 0.3, metal.light, opacity=0.5) for x, y in dust),
        in_corners(82, 112, both_edges(curl), path(sparkle(9.5, 9.5, 3.6, 0.3), metal.light)),
        placed(41, 56, around(2, finial), _round(metal), sign),
    )


def drawings() -> Iterator[Drawing]:
    facet = path("M0 -19L3.6 -3.6L0 0Z", GOLD.mid) + path("M0 -19L-3.6 -3.6L0 0Z", GOLD.light)
    lodestar = group(
        glow(0, 0, 26, "#ffd27a", 0.7),
        placed(0, 0, path(star(4, 12.5, 4), GOLD.mid), turn=45),
        around(4, facet),
    )
    drop = group(
        glow(0, 2, 34, "#7dfff0", 0.9),
        path(
            "M0 -17C3 -9 11 -3 11 4.6A11 11 0 0 1 -11 4.6C-11 -3 -3 -9 0 -17Z",
            fade("#eafffb", "#4fe0d2", "#0f8f9c"),
            stroke="#f0fffc",
            stroke_width=0.9,
        ),
        path(sparkle(0, 4.6, 8, 0.2), "#ffffff"),
    )
    heater = "M0 -16Q6 -12 13 -12C14 3 9 12 0 17C-9 12 -14 3 -13 -12Q-6 -12 0 -16Z"
    shield = group(
        path(heater, polished(SILVER), stroke=EDGE, stroke_width=0.8),
        placed(0, 0, path(heater, across("#d8e2ee", "#9aaac0", "#4a5874", "#6a7a96")), scale=0.8),
        path(sparkle(0, 0, 9, 0.3), "#f6faff", stroke=SILVER.dark, stroke_width=0.4),
    )
    backs = {
        "back": _round_back(Tones("#4a3c96", "#2c2468", "#171238"), GOLD, lodestar),
        "back-source": _round_back(
            Tones("#1cb4ac", "#0e7078", "#083844"), Tones("#e6fffa", "#7ee0d2", "#24807e"), drop
        ),
        "back-armor": _round_back(Tones("#74849e", "#46536c", "#232b3e"), SILVER, shield),
    }
    for name, body in backs.items():
        yield Drawing(f"spell/{name}", 82, 112, body, zoom=4)
