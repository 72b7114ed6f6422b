"""The curtain wall, in each land's masonry. Its face stays dark and calm, to be written on."""

from itertools import pairwise
from typing import NamedTuple

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, across, fade, glow, inside, line, mix, sheer
from game.dev.art.kit.scenery import plants
from game.dev.art.kit.shapes import arch, data, roughened, scatter, through
from game.dev.art.kit.svg import group, path, placed, rect
from game.dev.art.saga.lands.purplemoor import MAGIC
from game.dev.art.saga.realm.plan import FOOT, JOINS, NIGHT, WALK

_FACE = WALK + 6
_PIER = Tones("#b8a090", "#5c5060", "#1c1628")


class Masonry(NamedTuple):
    stone: Tones
    course: float  # the height of a block
    block: float  # its usual length
    wear: float  # how round its corners are
    merlon: str  # about 12 wide, standing on the origin


_MASONRY = (
    Masonry(Tones("#c85848", "#54222c", "#1c0a14"), 12.8, 21, 1, "M-6 0V-9L0 -5.5L6 -9V0Z"),
    Masonry(Tones("#f8f0a8", "#68643a", "#282414"), 10.66, 25, 1, "M-6.5 0V-8H6.5V0Z"),
    Masonry(
        Tones("#98b068", "#2e4a34", "#0e1c16"),
        10.66,
        16,
        4,
        "M-8.8 0V-6l2.9 -3.5l2.9 3.5l3 -3.5l3 3.5l2.9 -3.5l2.9 3.5V0Z",
    ),
    Masonry(
        Tones("#98bcec", "#28446e", "#0c1630"), 16, 29, 2.4, "M-6.5 0V-4q0 -4 4 -4h5q4 0 4 4V0Z"
    ),
    Masonry(
        Tones("#b490e0", "#42306a", "#160e2c"), 6.4, 24, 0.6, "M-5.5 0V-5.5L0 -9.5L5.5 -5.5V0Z"
    ),
    Masonry(
        Tones("#f8a858", "#743e1e", "#2c140c"),
        12.8,
        31,
        1.2,
        "M-7.5 0V-3h2.5v-3h2.5v-3h5v3h2.5v3h2.5V0Z",
    ),
)


def _blocks(rng: Rng, left: float, right: float, masonry: Masonry) -> str:
    light, mid, dark = masonry.stone
    blocks, edges, h = [], "", masonry.course
    for row in range(round((FOOT - _FACE) / h)):
        x, y = left - rng.uniform(0, masonry.block), _FACE + row * h
        while x < right:
            w = masonry.block * rng.uniform(0.65, 1.35)
            tone = mix(mid, *rng.choice(((light, 0.1), (light, 0.04), (dark, 0.1), (dark, 0.26))))
            paint = fade(tone, mix(tone, dark, 0.2))
            blocks.append(rect(x + 0.5, y + 0.5, w - 1, h - 1, paint, rx=masonry.wear))
            edges += data("M", x + 1 + masonry.wear / 2, y + 1, "h", w * rng.uniform(0.4, 0.8))
            x += w
    pits = "".join(data("M", *at, "h1.4") for at in scatter(rng, (left, _FACE, right, FOOT), 110))
    return group(*blocks, line(edges, light, 0.6, 0.2), line(pits, dark, 0.7, 0.35))


def _stretch(rng: Rng, left: float, right: float, masonry: Masonry) -> str:
    light, mid, dark = masonry.stone
    w, lit = right - left, mix(light, mid, 0.45)
    merlon = group(
        path(masonry.merlon, light, stroke=dark, stroke_width=0.9),
        placed(0.4, 0.9, path(masonry.merlon, fade(lit, mid)), scale=0.96),
    )
    corbels = "".join(
        data("M", left + w * (i + 0.4) / 20, _FACE - 1, "h3.4v2l-1.7 2l-1.7 -2Z") for i in range(20)
    )
    return group(
        rect(left, WALK - 3, w, FOOT - WALK + 3, mix(mid, dark, 0.7)),
        inside(
            data("M", left, _FACE, "H", right, "V", FOOT, "H", left, "Z"),
            _blocks(rng, left, right, masonry),
        ),
        rect(
            left,
            _FACE,
            w,
            FOOT - _FACE,
            fade(
                sheer(dark, 0.75),
                sheer(dark, 0.1),
                sheer(dark, 0.1),
                sheer(dark, 0.2),
                sheer(dark, 0.55),
            ),
        ),
        rect(left + 7, _FACE, 16, FOOT - _FACE, across(sheer(dark, 0.6), sheer(dark))),
        *(placed(left + w * (i + 0.5) / 10, WALK, merlon) for i in range(10)),
        path(corbels, mix(lit, mid, 0.55)),
        rect(left, WALK, w, 5, fade(light, lit, mid, mix(mid, dark, 0.4))),
        line(
            "".join(data("M", left + w * i / 10, WALK + 0.5, "v4") for i in range(10)),
            dark,
            0.6,
            0.6,
        ),
        rect(left, FOOT - 4, w, 5, fade(mix(lit, mid, 0.6), mid, dark)),
    )


def _embers(rng: Rng) -> str:
    seams = "".join(
        through(roughened(rng, [(x, FOOT - 3), (x + rng.uniform(-7, 7), FOOT - up)], 0.3, 2))
        for x, up in ((14, 11), (30, 7), (58, 6), (104, 5), (132, 6), (156, 7), (169, 11))
    )
    heat = line(seams, "#ff4818", 3.4, 0.2) + line(seams, "#ff8030", 0.8, 0.8)
    joints = "M11 251h13v12.6h-9M173 276.4h-8v-12.8h-9M11 289.2h20M150 289.2h23"
    heat += line(joints, "#ff4818", 3, 0.12) + line(joints, "#e85820", 0.7, 0.5)
    return glow(92, FOOT, 100, "#e03818", 0.3, 0.2) + heat


def _creepers(rng: Rng) -> str:
    """Ivy at the limestone's foot and on Greenwood's timbers."""
    ivy, wood = Tones("#70a048", "#285c30", "#0c2418"), fade("#8c6c40", "#4c3420", "#24180e")
    posts = "M364 238h5v62h-5ZM522 238h5v62h-5Z"
    return group(
        line("M367 256L384 239M524 256L507 239", "#44301c", 3.4),
        path(posts, "#4c3420"),
        rect(364, WALK, 163, 5, wood),
        *(
            plants.foliage(rng, box, 16, 3.4, ivy)
            for box in (
                (364, 236, 400, 241),
                (363, 240, 366, 270),
                (498, 236, 528, 241),
                (525, 262, 528, 300),
                (188, 298, 214, 302),
                (326, 299, 350, 302),
            )
        ),
    )


def _trimmings() -> str:
    """The sea wall's tide mark and culvert, the slate's runes and the sandstone's tiles."""
    runes = "".join(
        data("M", x, WALK + 1, "l1.6 1.7l-1.6 1.7l-1.6 -1.7Z") for x in range(728, 880, 18)
    )
    tiles = "".join(data("M", x, WALK + 3, "l2.4 -2l2.4 2l-2.4 2Z") for x in range(896, 1056, 6))
    return group(
        rect(541, 284, 163, 18, fade(sheer("#103c40"), sheer("#103c40", 0.7))),
        path("M545 303v-3a11 9 0 0 1 22 0v3Z", "#060c1c", stroke="#486490", stroke_width=2),
        line("M550 294v9M554 292v11M558 292v11M562 294v9", "#34486c", 0.9),
        line(runes, MAGIC, 0.7, 0.8),
        path(tiles, "#1c8084"),
    )


def _pier(x: float, stone: Tones) -> str:
    """A turret with a fire basket, which hides a join."""
    light, mid, dark = stone
    barrel = across(mix(light, mid, 0.3), mix(light, mid, 0.7), mid, dark)
    joints = "".join(f"M-6 {y}q6 2 12 0m{-4 - y % 2 * 4} 1v8" for y in range(230, 292, 9))
    flame = "M0 211Q-6 209 -3.4 202L-2 205Q-2.4 199 1 195Q1 201 3.6 203Q6 210 0 211Z"
    return placed(
        x,
        0,
        path(
            "M-6 222H6V294l1 3V306Q0 309 -7 306V297l1 -3Z", barrel, stroke=NIGHT, stroke_width=0.5
        ),
        line(joints, dark, 0.6, 0.55),
        line("M-6.4 296q6.4 2 12.8 0", light, 0.8, 0.4),
        path(arch(-0.4, 262, 2.6, 11), "#f0b050", stroke=dark, stroke_width=0.8),
        rect(-6, 226, 12, 7, fade(dark, sheer(dark))),
        path(
            "M-7 215h3.4v2.6h1.9v-2.6h3.4v2.6h1.9v-2.6H7V225Q0 229 -7 225Z",
            barrel,
            stroke=dark,
            stroke_width=0.5,
        ),
        glow(0, 206, 26, "#ff9838", 0.7),
        path(flame, fade("#ff6820", "#ffc048", "#fff4c0")),
        path("M-5 209H5L2 215H-2Z", "#241820"),
    )


def wall(rng: Rng) -> str:
    stretches = zip(pairwise((0, *JOINS[1:])), _MASONRY, strict=True)
    # Shade behind the battlements sets a defender off from a land of his own colour.
    shade = fade(sheer(NIGHT), sheer(NIGHT, 0.14), sheer(NIGHT, 0.5))
    return group(
        path(data("M0", WALK - 44, "H", JOINS[-1] - 5, "l5 22v22H0Z"), shade),
        *(_stretch(rng, left, right, masonry) for (left, right), masonry in stretches),
        _embers(rng),
        _creepers(rng),
        _trimmings(),
        *(
            _pier(x, Tones(*(mix(a, b, 0.4) for a, b in zip(_PIER, masonry.stone, strict=True))))
            for x, masonry in zip(JOINS, (*_MASONRY, _MASONRY[-1]), strict=True)
        ),
    )
