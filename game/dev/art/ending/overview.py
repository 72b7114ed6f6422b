"""The map: islands, tied together by what is left of the roads."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import glow, line, mix, painted
from game.dev.art.kit.props.fixtures import cottage
from game.dev.art.kit.scenery.paper import island, stave
from game.dev.art.kit.scenery.plants import treeline
from game.dev.art.kit.scenery.sky import wash
from game.dev.art.kit.shapes import winding
from game.dev.art.kit.svg import Drawing, path, placed, rect


def drawings() -> Iterator[Drawing]:
    rng, haze = Rng(1, "map"), "#4c3858"
    lands = []
    for x, y, w in (
        (300, 96, 90),
        (690, 90, 110),
        (90, 130, 150),
        (500, 140, 170),
        (880, 160, 170),
        (270, 230, 260),
        (700, 270, 300),
        (30, 330, 220),
        (440, 390, 360),
        (900, 440, 280),
        (130, 490, 300),
    ):
        far = max(0, 0.62 - y / 700)
        turf, wood = (
            mix(rng.choice(("#3c4438", "#4c3c48", "#4c4434")), haze, far),
            mix("#1c2c30", haze, far),
        )
        lands += [
            island(rng, x, y, w, turf, mix("#342440", haze, far), 0.36),
            path(
                winding(
                    [
                        (x, y - w * 0.06, 1),
                        (x + w * 0.14, y - w * 0.02, w / 60),
                        (x - w * 0.08, y + w * 0.02, w / 40),
                        (x + w * 0.04, y + w * 0.07, w / 36),
                    ]
                ),
                "#b89880",
                fill_opacity=0.5,
            ),
            treeline(rng, [(x - w * 0.38, y), (x - w * 0.14, y - w * 0.03)], w / 11, wood),
            placed(x + w * 0.27, y, cottage("#84707c", "#54384c"), scale=w / 640),
        ]
    roads = (
        "M160 130Q230 170 260 96M340 96Q400 150 420 140M580 140Q630 130 640 92M740 92"
        "Q770 170 800 160M396 232Q480 290 556 270M130 334Q200 410 266 390M616 392"
        "Q700 460 766 440"
    )
    body = painted(
        wash((0, 0, 960, 540), "#a8707c", "#6c4c6c", "#443458", "#2c2444"),
        glow(480, 10, 420, "#ffd098", 0.6, 0.3),
        *(stave(f"M0 {y}q240 -40 480 -6t480 -20", "#f8e0c0", 9, 0.13) for y in (70, 210, 350, 480)),
        line(roads, "#d8b090", 1.2, 0.5),
        *lands,
        rect(0, 0, 960, 540, "#241c38", fill_opacity=0.5),
    )
    yield Drawing("decks/ending/pictures/map", 960, 540, body)
