"""Panels, buttons and ornaments. Nine-slice parts keep all their detail in their corners."""

from collections.abc import Iterator

from game.dev.art.kit.borders import in_corners
from game.dev.art.kit.materials import GOLD, OUTLINE, SHADOW
from game.dev.art.kit.paint import across, fade, glow, halo, line, painted, sheer
from game.dev.art.kit.shapes import data, sparkle
from game.dev.art.kit.svg import Drawing, circle, group, mirrored, path, placed, rect

GILT = "#d9b25c"
# Only vertical gradients survive being stretched sideways.
_RIM = fade("#fff2b8", "#d9a441", "#a87426", "#7a4c16")
_RICH_RIM = fade("#fffbdc", "#f6cf6a", "#c98a28", "#f0c462", "#94601c")
_BRIGHT = fade("#fff2b8", "#e2b452", "#a87426")


def _notched(width: float, height: float, inset: float, notch: float) -> str:
    """A rectangle with a quarter circle bitten out of each corner."""
    w, h = width - 2 * (inset + notch), height - 2 * (inset + notch)
    bite = data("a", notch, notch, "0 0 0")
    return data(
        *("M", inset + notch, inset, "h", w, bite, notch, notch, "v", h, bite, -notch, notch),
        *("h", -w, bite, -notch, -notch, "v", -h, bite, notch, -notch, "Z"),
    )


def _corner_flourish(colour: str) -> str:
    tendril = line("M7.6 12.6C7.4 16 7.6 19 9.4 19.6C11.2 20 11.6 17.6 10 17.4", colour, 0.7)
    return group(
        path(sparkle(6, 6, 4, 0.3), colour),
        tendril,
        group(tendril, transform="matrix(0 1 1 0 0 0)"),
    )


def _panel() -> str:
    return painted(
        rect(0.5, 0.5, 95, 95, "#1a1626", rx=5, opacity=0.94),
        rect(0.5, 0.5, 95, 95, "none", rx=5, stroke="#08060e"),
        rect(1.6, 1.6, 92.8, 92.8, "none", rx=4, stroke=GILT, stroke_width=1.3),
        line(_notched(96, 96, 4.6, 7), GILT, 0.6, 0.65),
        in_corners(96, 96, _corner_flourish("#ecc978")),
    )


def _plaque() -> str:
    """A panel too small for flourishes."""
    return painted(
        rect(0.5, 0.5, 47, 47, fade("#2a2440", "#1a1626", "#14111e"), rx=7, stroke="#08060e"),
        rect(1.6, 1.6, 44.8, 44.8, "none", rx=6, stroke=_RIM, stroke_width=1.4),
    )


def _tile() -> str:
    """White, to be tinted."""
    return painted(rect(0.5, 0.5, 31, 31, fade("#ffffff", "#dcdcdc", "#b0b0b0"), rx=5))


def _parchment() -> str:
    toasted = (
        rect(3, 3, 90, 90, "none", rx=3, stroke="#b98a44", stroke_width=w, opacity=0.06)
        for w in (2, 3, 4, 5)
    )
    return painted(
        rect(0.5, 0.5, 95, 95, "#f4e6c2", rx=5, stroke="#2e1c0c"),
        *toasted,
        rect(1.9, 1.9, 92.2, 92.2, "none", rx=3.8, stroke="#a87830", stroke_width=1.9),
        line(_notched(96, 96, 5, 6.6), "#a87830", 0.6, 0.7),
        in_corners(96, 96, _corner_flourish("#9a6a28")),
    )


def _button(enamel: tuple[str, ...], rim: str, rim_width: float, stud: str) -> str:
    def plate(inset: float, fill: str) -> str:
        return rect(inset, inset, 96 - 2 * inset, 40 - 2 * inset, fill, rx=7 - inset)

    face = rim_width + 1.4
    gloss = fade("#ffffff2c", "#ffffff00")
    return painted(
        plate(0, "#0c0812"),
        plate(0.7, rim),
        plate(face - 0.7, fade("#2a1608", "#3c240c")),
        plate(face, fade(*enamel)),
        rect(face, face, 96 - 2 * face, 14, gloss, rx=7 - face),
        line(data("M9", face + 0.4, "H87"), "#ffffff", 0.6, 0.3),
        in_corners(96, 40, path("M2.6 10.5V6Q2.6 2.6 6 2.6H10.5Q5.4 5.4 2.6 10.5Z", stud)),
    )


def _ribbon() -> str:
    swallowtail = "M222 34Q270 28 314 38L290 66L314 98Q270 92 222 100Z"
    tail = group(
        path(swallowtail, across("#4a0916", "#a01c2a")),
        line(swallowtail, GOLD, 3),
        line("M260 40Q282 39 299 43L280 66L299 90Q262 87 232 92", GILT, 1, 0.6),
        path("M222 100L258 88H222Z", "#2a050c", stroke="#8a5a1c", stroke_width=2),
    )
    band = "M-258 14Q0 6 258 14Q263 51 258 88H-258Q-263 51 -258 14Z"
    sheen = across("#2a050c99", *["#2a050c00"] * 6, "#2a050c99")
    return painted(
        placed(
            320,
            0,
            group(mirrored(tail), filter=SHADOW),
            path(band, fade("#cf3038", "#a11a28", "#6c0e1e"), filter=SHADOW),
            path(band, sheen),
            path(band, stroke=OUTLINE, stroke_width=5.5, stroke_linejoin="round"),
            path(band, stroke=_RICH_RIM, stroke_width=3.5, stroke_linejoin="round"),
            line("M-252 20Q0 12 252 20M-252 82.5H252", GILT, 1, 0.7),
            mirrored(path(sparkle(245, 51, 11, 0.25), _BRIGHT)),
        )
    )


def _flourish() -> str:
    curl = line("M12 0C22 0 26 -9 35 -8.5C42 -8 41 -2 36.5 -2.8M40 0Q50 -1 55 -6", GILT, 1.2)
    leaf = path("M52 -3Q54 -8.5 62 -7.5Q59 -2.5 52 -3Z", GILT)
    half = group(
        curl + leaf,
        group(curl, leaf, transform="scale(1 -1)"),
        path("M12 -.8H80L198 -.2V.2L80 .8H12Z", across("#f0d080", GILT, sheer(GILT, 0.15))),
        path("M68 0l5 -3.4l5 3.4l-5 3.4Z", _BRIGHT),
        circle(85, 0, 1.7, GILT),
    )
    jewel = path(sparkle(0, 0, 11.5, 0.42), _BRIGHT) + path(
        "M-3.4 0l3.4 -4l3.4 4l-3.4 4Z", "#a11a28"
    )
    return painted(placed(200, 12, mirrored(half), jewel))


def drawings() -> Iterator[Drawing]:
    buttons = {
        "button": _button(("#3a4670", "#252d4c", "#181c34"), _RIM, 1.4, "#b98c3c"),
        "button-primary": _button(("#c82c36", "#961826", "#5c0c1a"), _RICH_RIM, 2.2, "#f0c868"),
        "button-chosen": _button(
            ("#fff0b0", "#f4cd68", "#e0a83e", "#eec05c"), _RIM, 1.4, "#a87426"
        ),
    }
    for name, body in buttons.items():
        yield Drawing(f"ui/{name}", 96, 40, body, zoom=3)
    yield Drawing("ui/panel", 96, 96, _panel(), zoom=3)
    yield Drawing("ui/plaque", 48, 48, _plaque(), zoom=3)
    yield Drawing("ui/tile", 32, 32, _tile(), zoom=3)
    yield Drawing("ui/parchment", 96, 96, _parchment(), zoom=3)
    yield Drawing("ui/ribbon", 640, 110, _ribbon())
    yield Drawing("ui/flourish", 400, 24, _flourish(), zoom=3)
    bell = halo(*(sheer("#ffffff", (1 - (step / 16) ** 2) ** 4) for step in range(17)))
    yield Drawing("ui/glow", 128, 128, painted(circle(64, 64, 64, bell)))
    spark = glow(32, 32, 22, "#ffffff", 0.8), path(sparkle(32, 32, 31), "#ffffff")
    yield Drawing("ui/spark", 64, 64, painted(*spark))
