"""Card frames, small and enlarged, and the rims of the map's tiles and tokens."""

from collections.abc import Iterator

from game.dev.art.kit.borders import (
    COPPER,
    EDGE,
    GOLD,
    SILVER,
    both_edges,
    in_corners,
    polished,
    slab,
)
from game.dev.art.kit.paint import Tones, fade, line, mix, painted
from game.dev.art.kit.shapes import sparkle
from game.dev.art.kit.svg import Drawing, circle, group, path, rect

# The enamel and the metal of each type of card.
_TYPES = {
    "hero": (Tones("#c4922a", "#80590f", "#463008"), GOLD),
    "item": (Tones("#4a76a6", "#2b4a70", "#15263e"), SILVER),
    "place": (Tones("#5a8648", "#345630", "#182e1b"), Tones("#eef0b8", "#a4b068", "#4e5e2c")),
    "folk": (Tones("#a06430", "#683a1c", "#361c0e"), COPPER),
    "song": (Tones("#7e50b8", "#4e2c80", "#281448"), Tones("#f8ecff", "#c0a2e6", "#684a9a")),
    "story": (Tones("#d0808c", "#8a4458", "#4e2434"), Tones("#fffdf4", "#f2dfcc", "#bc8e88")),
    "enemy": (Tones("#a81e26", "#6a1019", "#32070e"), Tones("#ffbca4", "#cc4e44", "#6a1a1e")),
}


def _frame(enamel: Tones, metal: Tones) -> str:
    window = slab(3, 3, 76, 66, 3.5)
    return painted(
        path(slab(0, 0, 82, 112, 6) + window, EDGE, fill_rule="evenodd"),
        path(slab(0.6, 0.6, 80.8, 110.8, 5.4) + window, polished(metal), fill_rule="evenodd"),
        path(slab(2.65, 2.65, 76.7, 66.7, 3.8), stroke=enamel.dark, stroke_width=0.7),
        path(slab(2.3, 71, 77.4, 38.7, 3.6), mix(enamel.dark, EDGE, 0.6)),
        path(slab(2.9, 71.6, 76.2, 37.5, 3.1), fade(enamel.mid, enamel.dark)),
        line("M6 72H76", enamel.light, 0.6, 0.8),
        line("M6 1.1H76", "#ffffff", 0.5, 0.6),
    )


def _plate(enamel: Tones, metal: Tones) -> str:
    """A frame of any size, in nine slices."""
    return painted(
        path(slab(0, 0, 48, 48, 6), EDGE),
        path(slab(0.6, 0.6, 46.8, 46.8, 5.4), fade(metal.light, metal.mid, metal.mid, metal.dark)),
        path(slab(2.3, 2.3, 43.4, 43.4, 3.8), mix(enamel.dark, EDGE, 0.6)),
        path(slab(2.9, 2.9, 42.2, 42.2, 3.2), fade(enamel.mid, enamel.dark)),
        line("M6 1.1H42", "#ffffff", 0.5, 0.6),
    )


def _sheet(enamel: Tones, metal: Tones) -> str:
    def band(inset: float, width: float, colour: str, opacity: float = 1) -> str:
        side = 96 - 2 * inset
        outline = slab(inset, inset, side, side, max(2.5, 7 - inset))
        return path(outline, stroke=colour, stroke_width=width, opacity=opacity)

    boss = "M2 13V7Q2 2 7 2H13Q12 7 14.6 10Q11 11 10 14.6Q7 12 2 13Z"
    corner = group(
        both_edges(
            line("M13 5.4C15 7.6 19 7 18.8 4.8C18.6 3.2 16.2 3.6 16.8 5", metal.light, 0.6),
            path("M12 11.4Q16 10.4 19.4 11.2Q15.4 13.4 12 11.4Z", metal.dark, opacity=0.8),
        ),
        path(boss, fade(metal.light, metal.mid), stroke=enamel.dark, stroke_width=0.5),
        path(sparkle(7.3, 7.3, 5, 0.5), enamel.dark),
        circle(7.3, 7.3, 1.7, enamel.light, stroke=metal.light, stroke_width=0.4),
        circle(6.8, 6.8, 0.5, "#ffffff"),
    )
    return painted(
        rect(0, 0, 96, 96, EDGE, rx=7),
        rect(1, 1, 94, 94, fade(enamel.light, enamel.mid), rx=6),
        rect(9, 9, 78, 78, "#f4e6c2"),
        *(band(9, width, "#b98a44", 0.07) for width in (2, 3.5, 5, 6.5)),
        band(2.4, 1.4, enamel.dark, 0.7),
        band(7.4, 1.4, enamel.dark, 0.7),
        band(1.5, 1.4, fade(metal.light, metal.mid, metal.mid)),
        band(9.1, 0.6, metal.dark),
        band(8.3, 1.2, fade(metal.mid, metal.mid, metal.light)),
        in_corners(96, 96, corner),
    )


def _token_rim() -> str:
    sheen = fade("#ffffff", "#f0f2f6", "#c4c9d4", "#e4e7ee")
    return painted(
        circle(20, 20, 18.5, "none", stroke="#23202e", stroke_width=3),
        circle(20, 20, 18.45, "none", stroke=sheen, stroke_width=2.2),
    )


def drawings() -> Iterator[Drawing]:
    for name, (enamel, metal) in _TYPES.items():
        yield Drawing(f"spell/frame-{name}", 82, 112, _frame(enamel, metal), zoom=4)
        yield Drawing(f"spell/plate-{name}", 48, 48, _plate(enamel, metal), zoom=3)
        yield Drawing(f"spell/sheet-{name}", 96, 96, _sheet(enamel, metal), zoom=3)
    yield Drawing("spell/token", 40, 40, _token_rim(), zoom=4)
