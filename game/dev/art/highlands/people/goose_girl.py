"""The Goose Girl on the wall of her empty pen, counting."""

from game.core.rng import Rng
from game.dev.art.highlands.people.geese import skein
from game.dev.art.kit.anatomy import child
from game.dev.art.kit.anatomy.profiles import hand
from game.dev.art.kit.paint import Tones, fade, glow, line, mix
from game.dev.art.kit.plates import PORTRAIT
from game.dev.art.kit.props.fixtures import cottage
from game.dev.art.kit.scenery.moor import card_sky, ranges, ridge
from game.dev.art.kit.scenery.plants import grass, oak
from game.dev.art.kit.scenery.sky import cloud
from game.dev.art.kit.shading.brush import form, limb, lit
from game.dev.art.kit.shapes import (
    data,
    oval,
    scatter,
    sliver,
)
from game.dev.art.kit.strokes import along, dots, taper, tube
from game.dev.art.kit.svg import circle, group, path, placed, rect

_HAIR = "#f0b848"
_BLOUSE = "#f8f0dc"


def _tally(x: float, y: float) -> str:
    return placed(
        x,
        y,
        line("M0 0v7M2.4 -.4v7M4.8 0v7M7.2 -.3v7M-1.4 5.6L8.6 1", "#fffaf0", 0.6, 0.8),
        turn=(x * 7 + y) % 13 - 6,
    )


def _wall(rng: Rng) -> str:
    stones: list[str] = []
    for row in range(4):
        for column in range(6):
            x, y = column * 25 - row % 2 * 12, 150 + row * 12 - 8 + rng.uniform(-1, 1)
            slab = data("M", x, y, "q12 -3 23 0q3 6 0 11q-12 2 -23 0q-2 -6 0 -11Z")
            moss = glow(x + rng.uniform(0, 24), y, 8, "#94b048", 0.7)
            stones += (
                form(slab, mix("#4c546c", "#847874", rng.uniform(0, 1)), moss, depth=2),
                _tally(x + 3, y + 2),
                _tally(x + 14, y + 2) if (row + column) % 3 == 0 else "",
            )
    return rect(0, 146, 134, 40, "#242438") + group(*stones)


def _plait(course: str) -> str:
    links = (
        placed(
            x,
            y,
            form(oval(0, 0, size, size * 0.7), _HAIR, depth=1.2),
            turn=35 if index % 2 else -35,
        )
        for index, (x, y, size) in reversed(list(enumerate(along(course, 3.6))))
    )
    x, y, _ = along(course, 4)[-1]
    return group(
        form(taper(f"{x} {y} 1.4, {x - 4} {y + 5} 3, {x - 10} {y + 7} .3"), _HAIR, depth=1),
        *links,
        circle(x, y, 2.2, "#d8384c"),
    )


def _girl() -> str:
    skin = child.FAIR
    skirt = (
        "M100 122H128Q150 122 160 136Q166 150 164 162Q150 170 134 164Q120 166 114 152"
        "Q92 152 86 144Q88 130 100 122Z"
    )
    apron = form(
        "M112 122H128Q150 122 158 137L158 154Q146 160 134 154Q130 136 112 130Z",
        _BLOUSE,
        child.pleats((134, 130, 143, 157), (144, 130, 153, 156)),
        depth=2,
    )
    head = child.child_face(
        skin, "#3c78b8", "round", "anxious", child.freckles(), glance=1.6
    ) + child.hair(child.PARTED, _HAIR)
    kerchief = form(
        "M-20 6Q-30 -12 -16 -24Q-2 -33 12 -24Q-12 -22 -16 4L-22 16L-25 9L-34 10Z",
        "#d8483c",
        dots([(-20, -12), (-14, -21), (-5, -26), (-21, -3)], _BLOUSE, 1.6),
        depth=2,
    )
    return group(
        limb("152 158 5, 158 172 4, 162 188 3", skin, depth=2),
        limb("138 158 5, 138 174 4, 134 188 3", skin, depth=2),
        limb("128 100 4.4, 150 92 4, 158 70 3", skin, depth=2),
        child.pointing(158, 71, 20, 0.95, skin),
        limb("126 101 6, 140 96 6.4", _BLOUSE),
        form(
            skirt,
            "#c2503c",
            child.pleats((104, 128, 100, 150), (114, 132, 122, 162)),
            apron,
            depth=5,
        ),
        limb("116 84 4, 117 98 4.4", skin),
        form(
            "M104 97Q116 101 126 95Q134 106 128 126Q114 130 100 125Q102 110 104 97Z",
            "#2c6468",
            path("M110 97Q118 103 127 95L125 106Q117 109 111 106Z", _BLOUSE),
            line("M117 110l7 3l-7 3l7 3l-7 3M124 110l-7 3l7 3l-7 3l7 3", "#f2c878", 0.7),
        ),
        limb("102 104 4.4, 90 122 3.8, 83 139 3", skin, depth=2),
        hand(84, 138, 165, 0.62, skin),
        limb("104 102 6, 96 113 6.4", _BLOUSE),
        _plait("99 82 4.6, 88 94 4.4, 76 98 3.6, 66 106 2.6"),
        placed(114, 70, head, kerchief, turn=-19, scale=1.08),
    )


def _goose_girl(rng: Rng) -> str:
    leaves = Tones("#b8d878", "#5c9858", "#2c6058")
    crook = tube("52 146 1.3, 40 84 1.3, 36 66 1.3, 28 60 1.3, 22 66 1.2, 26 74 1")
    return group(
        card_sky("#20488c", "#4890c4", "#b4dce0", "#fff0c8", horizon=130),
        glow(200, 70, 110, "#fff4d0", 0.45),
        cloud(rng, 40, 108, 150, "#fff8e8", "#8cb8d8", 1.4),
        cloud(rng, 214, 112, 110, "#fff8e8", "#a4c8dc"),
        ranges(rng, 116, "#a8ccd0", "#4c8478"),
        ridge(rng, "130 134 138 134 126", "#a8c460", "#3c7044", 0.02),
        oak(rng, 226, 132, 30, leaves),
        placed(204, 133, cottage(), scale=0.4),
        path(sliver(204, 154, 76, 11), fade("#e4f4f0", "#58a0c8")),
        line("M190 151h16M202 154h20", "#ffffff", 0.6),
        skein("84 16 .3, 112 15 .38, 146 18 .5, 192 28 .78, 200 64 .5, 190 86 .32", "#ffffff", -10),
        form(crook, "#9a6a40", depth=1),
        _wall(rng),
        lit("#fff8dc", 0.7, -0.6, _girl()),
        grass(rng, (164, 172, 240, 186), 60, 16, "#244c34"),
        dots(scatter(rng, (172, 162, 240, 178), 18), "#fff8e0", 1.8),
    )


drawings = PORTRAIT.series("highlands", _goose_girl)
