"""The cavern under the map, seen from its roof: dim, because tiles and labels lie over it."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.cave.rock import coarse, dimmed, dripstone, rubble
from game.dev.art.kit.paint import INK, Tones, fade, glow, lamp, line, mix
from game.dev.art.kit.plates import MAP
from game.dev.art.kit.props.lights import LAMPLIGHT
from game.dev.art.kit.scenery.stage import dapples
from game.dev.art.kit.shapes import roughened, rounded, scatter
from game.dev.art.kit.strokes import dashed, dots
from game.dev.art.kit.svg import Drawing, group, path, rect

_HAZE = "#243454"
# From the far workings to the near sand, in the order that he finds them.
_SHELVES = "#3c3850", "#443844", "#2c3c54", "#284048", "#343c44", "#48303c", "#402c40"
_RIVER = (
    *((560, 104, 5), (470, 140, 12), (610, 186, 30), (430, 240, 22), (380, 290, 70)),
    *((600, 350, 26), (660, 420, 70), (470, 480, 40), (520, 550, 70)),
)


def _tones(row: int) -> Tones:
    colour = _SHELVES[row]
    return dimmed(
        Tones(mix(colour, "#c8b8b0", 0.2), colour, mix(colour, INK, 0.6)), 0.5 - row / 12, _HAZE
    )


def _shelf(rng: Rng, row: int) -> str:
    y, tones = 112 + row * 42 + row**2 * 3.4, _tones(row)
    edge = roughened(
        rng, [(x, y + rng.uniform(-4, 4) * (row + 3)) for x in range(-40, 1100, 140)], 0.14, 2
    )
    return group(
        line(coarse(edge), INK, 14 + row * 3, 0.22),
        path(coarse([*edge, (1080, y + 150), (-40, y + 150)]), fade(tones.mid, tones.dark)),
        line(coarse(edge), tones.light, 1.4, 0.7),
        dapples(rng, (0, y + 16, 960, y + 60), 12, 60 + row * 10, tones.light, 0.2),
    )


def _spires(rng: Rng, row: int) -> str:
    y, shelf = 140 + row * 42 + row**2 * 3.4, _tones(row)
    tones = Tones(shelf.light, mix(shelf.mid, INK, 0.3), mix(shelf.dark, INK, 0.5))
    parts = []
    for x in rng.uniform(30, 170), rng.uniform(190, 300), rng.uniform(760, 930):
        parts.append(glow(x, y + 4, 50 + row * 6, INK, 0.5, 0.2))
        parts += [
            dripstone(
                rng,
                x + at * (9 + row * 2),
                y + abs(at) * 3,
                -(34 + row * 8) * rng.uniform(0.6, 1.1) / (1 + abs(at)),
                tones,
                8 + row,
            )
            for at in (0, rng.choice((-1, 1)))
        ]
        parts.append(rubble(rng, (x - 50, y + 4, x + 50, y + 14), 3, 9, tones))
    return group(*parts)


def _salt_river(rng: Rng) -> str:
    left, right = (
        roughened(rng, rounded([(x + side * half, y) for x, y, half in _RIVER], 1), 0.14, 1)
        for side in (-1, 1)
    )
    return coarse(left + right[::-1])


def drawings() -> Iterator[Drawing]:
    rng, river = Rng(1, "map"), _salt_river(Rng(1, "river"))
    roof, far = Tones("#304060", "#181c34", "#100e20"), Tones("#385070", "#243454", "#202c48")
    track = "M-10 250Q140 250 200 204T380 150"
    yield MAP.drawing(
        "decks/caves/pictures/map",
        rect(0, 0, 960, 140, fade("#101024", "#203050", "#305470")),
        glow(540, 104, 300, "#48a0b0", 0.45, 0.25),
        *(dripstone(rng, x, 126, -rng.uniform(30, 130), far) for x in range(10, 960, 61)),
        *(_shelf(rng, row) for row in range(7)),
        line(river, INK, 7, 0.35),
        path(river, fade("#305c70", "#1c3850", "#14243c")),
        *(
            dapples(rng, (x - w / 2, y - 8, x + w / 2, y + 8), 6, 36, "#68b8c0", 0.25)
            for x, y, w in _RIVER[2:]
        ),
        dashed(track, "#5c4844", 9, 2, 6),
        line(track, "#685c68", 5, 0.5),
        line(track, "#2c2838", 3),
        *(_spires(rng, row) for row in range(7)),
        *(
            dripstone(rng, x, -4, rng.uniform(24, 60) + abs(x - 480) / 5, roof)
            for x in range(0, 980, 57)
        ),
        dots(scatter(rng, (200, 10, 800, 90), 70), "#68c8c8", 1.4, 0.5),
        group(
            *(lamp(x, y, 1.6, LAMPLIGHT) for x, y in ((96, 234), (204, 190), (300, 146))),
            opacity=0.5,
        ),
        glow(220, 200, 200, LAMPLIGHT, 0.08, 0.4),
        glow(800, 500, 300, "#e88880", 0.12, 0.4),
    )
