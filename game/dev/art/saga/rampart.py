"""The wall on which a land's defenders stand. It is grey, to be tinted in its owner's colour."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import fade, inside, line, mix, painted
from game.dev.art.kit.svg import Drawing, path, rect

_WIDTH, _HEIGHT = 168, 66
_MERLON = 166 / 13


def _outline() -> str:
    """Its battlements face the attackers below."""
    gap = f"h-{_MERLON:.2f}v-6h-{_MERLON:.2f}v6"
    return f"M1 1H167V65{gap * 6}H1Z"


def _stones() -> Iterator[str]:
    rng = Rng(0, "rampart")
    for course in range(6):
        for block in range(-1, 8):
            tone = mix("#8c8c8c", "#c4c4c4", rng.random())
            x, y = block * 24 + course % 2 * 12, course * 11.6
            yield rect(x + 0.6, y + 0.6, 22.8, 10.4, fade(mix(tone, "#ffffff", 0.16), tone), rx=1.6)


def drawings() -> Iterator[Drawing]:
    outline = _outline()
    shade = rect(0, 0, _WIDTH, _HEIGHT, fade("#000000a0", "#00000050", "#00000028"))
    body = painted(
        path(outline, "#4c4c4c"),
        inside(outline, *_stones(), shade),
        line(outline, "#ffffff", 1.6),
    )
    yield Drawing("saga/rampart", _WIDTH, _HEIGHT, body, zoom=3)
