"""Where Tallow was made: eleven years of candles, round a chair."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line, sheer
from game.dev.art.kit.props.fixtures import masonry
from game.dev.art.kit.props.lights import flame
from game.dev.art.kit.scenery.sky import crescent, motes, stars
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shapes import (
    CARD,
    arch,
    data,
)
from game.dev.art.kit.svg import group, path, rect


def _drippings(rng: Rng, left: float, right: float, top: float, scale: float) -> str:
    """A ledge of candles, whose wax has run over its edge."""
    parts = [rect(left, top, right - left, 180 - top, fade("#d8a068", "#6c4040", "#301c30"))]
    x = left + 3
    while x < right:
        height, run = rng.uniform(8, 26) * scale, rng.uniform(5, 20) * scale
        parts += (
            glow(x, top - height - 4, 15 * scale, "#ffb13c", 0.5),
            limb(
                data(x, top - height + 2, 2.6 * scale, ",", x, top, 3.2 * scale),
                "#f6e2b8",
                depth=1.2,
            ),
            limb(
                data(x + 2, top, 3 * scale, ",", x + 2, top + run, 1.2 * scale), "#e8c898", depth=1
            ),
            flame(x, top - height - scale, 0.17 * scale),
        )
        x += rng.uniform(8, 14) * scale
    return group(*parts, line(data("M", left, top, "H", right), "#f6e2b8", 3.4 * scale))


def vigil(rng: Rng) -> str:
    window = arch(204, 104, 36, 88)
    chair = "M24 150V48L28 36L32 48Q48 22 64 48L68 36L72 48V150H66V126H30V150Z"
    return group(
        masonry(rng, "M0 0H240V180H0Z", CARD, Tones("#54406c", "#382850", "#1c1434"), 14),
        rect(0, 0, 240, 180, fade(sheer(INK, 0.6), sheer(INK, 0.2))),
        line(window, "#6c5884", 6),
        inside(
            window,
            rect(180, 10, 50, 100, fade("#182460", "#5878c0")),
            stars(rng, (186, 20, 222, 100), 18),
            crescent(212, 48, 6, "#e8f0ff"),
        ),
        line("M204 18V104M186 66H222M186 86H222", "#241c3c", 1.4),
        glow(120, 50, 125, "#ff9a3c", 0.75),
        form(
            chair,
            "#74442c",
            path(arch(48, 108, 26, 62), "#482434"),
            line(arch(48, 108, 26, 62), "#d89848", 0.8),
            depth=3,
        ),
        form("M20 114Q48 106 76 114V124H20Z", "#a8344c", depth=3),
        line("M20 124V98h8M76 124V98h-8", "#8a5434", 4),
        _drippings(rng, 150, 244, 130, 0.75),
        _drippings(rng, -4, 96, 152, 0.85),
        _drippings(rng, 176, 246, 166, 1.25),
        _drippings(rng, -6, 50, 178, 1.3),
        motes(rng, (60, 10, 190, 120), 10, "#ffc860"),
    )
