"""Each enemy as a battle figure, and on its card."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.cast import hush, minstrel, siblings
from game.dev.art.cast.crowd import ADULTS, CHILDREN
from game.dev.art.ending import creditors, great_hush, hare, strays, wreckage
from game.dev.art.kit.paint import fade, glow, line
from game.dev.art.kit.plates import FIGURE, card_id, centred, hero_figure
from game.dev.art.kit.props.fixtures import cottage
from game.dev.art.kit.scenery.moor import flakes, heather, ranges, ridge
from game.dev.art.kit.scenery.paper import PAPER_CARD, adrift, island, stave, sunrise, worn
from game.dev.art.kit.scenery.plants import grass, treeline
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shapes import arch
from game.dev.art.kit.svg import Drawing, flipped, group, path, placed, rect


def _loose_thread(rng: Rng) -> str:
    return worn(
        [(0, 170, 100, 70)],
        sunrise(rng, (52, 96), "#28607c", "#70b0b0", "#f8ecb8"),
        ranges(rng, 128, "#c8dcb8", "#30584c"),
        adrift(rng, "#98c8b8", (216, 84, 30)),
    ) + centred(strays.loose_thread(), 146, 128, 0.8)


def _half_a_hare(rng: Rng) -> str:
    return worn(
        [(250, 96, 150, 190)],
        sunrise(rng, (34, 116), "#584898", "#d884a0", "#ffd8a8"),
        ranges(rng, 132, "#f0b8b0", "#54305c"),
        heather(rng, (0, 176, 240, 188), 26, 24),
        centred(hare.hare(), 146, 136, 0.72),
    ) + centred(hare.hare_guides(), 146, 136, 0.72)


def _white_weather(rng: Rng) -> str:
    return worn(
        [(150, 176, 110, 56)],
        sunrise(rng, (10, 130), "#1c3068", "#4874b0", "#b8d4e0"),
        ranges(rng, 134, "#90b4d0", "#244858"),
        placed(28, 168, cottage(), scale=0.7),
        placed(190, 168, cottage(), scale=0.7),
        treeline(rng, [(56, 176), (160, 180)], 22, "#1c4840"),
    ) + centred(strays.white_weather(), 148, 134, 0.68)


def _somebody_else(rng: Rng) -> str:
    bystanders = (
        placed(x, 200, who.drawn("clasp clasp", "still", tilt), scale=0.8)
        for x, who, tilt in (
            (18, ADULTS[0], -16),
            (50, ADULTS[1], -12),
            (192, ADULTS[3], 12),
            (224, ADULTS[2], 16),
        )
    )
    return worn(
        [(-4, 0, 60, 50), (244, 0, 60, 50)],
        sunrise(rng, (120, 64), "#48204c", "#a04468", "#f8a888", horizon=180, r=0),
        *bystanders,
    ) + centred(strays.somebody_else(), 150, 104, 0.86)


def _the_unborn(rng: Rng) -> str:
    bough = "M-4 30Q30 34 62 12M20 30Q30 50 50 54M244 50Q214 44 190 20M222 42Q212 62 196 66"
    return worn(
        [(246, 170, 70, 70)],
        sunrise(rng, (120, 130), "#183c58", "#38849c", "#c0ecd8"),
        ranges(rng, 124, "#90ccc8", "#286470"),
        rect(0, 146, 240, 34, fade("#90d4d4", "#286484")),
        ripples(rng, (0, 148, 240, 180), 20, 30, "#ffffff"),
        line(bough, "#38283c", 2.4),
        *(
            flakes(rng, box, 34, size, pink, 1)
            for box in ((0, 10, 64, 56), (186, 18, 240, 68))
            for size, pink in ((5, "#e890b0"), (3, "#ffdce4"))
        ),
    ) + centred(creditors.the_unborn(), 150, 110, 0.98)


def _loose_wheel(rng: Rng) -> str:
    return worn(
        [(246, 50, 80, 90)],
        sunrise(rng, (24, 60), "#b04838", "#f09048", "#ffdc90"),
        ridge(rng, "150 130 100 84", "#d88858", "#a05850"),
        placed(214, 92, cottage(), scale=0.9),
        ridge(rng, "186 170 150 126", "#7a6438", "#38283c", 0.03),
    ) + centred(wreckage.loose_wheel(), 156, 166, 0.66)


def _empty_bell(rng: Rng) -> str:
    arcade = "M-4 -4H244V184H-4Z" + "".join(
        arch(x, 184, w, h) for x, w, h in ((120, 124, 176), (14, 60, 130), (226, 60, 130))
    )
    return worn(
        [(-4, 170, 70, 110), (246, 6, 60, 60)],
        sunrise(rng, (120, 140), "#1c3c48", "#4c8c84", "#d8e8b8"),
        adrift(rng, "#88b49c", (20, 110, 30), (224, 128, 36), (78, 160, 30)),
        path(
            arcade,
            fade("#24243c", "#44485c"),
            fill_rule="evenodd",
            stroke="#6c7888",
            stroke_width=3,
        ),
    ) + centred(wreckage.empty_bell(), 148, 130, 0.74)


def _patient_finder(rng: Rng) -> str:
    return worn(
        [(-6, 180, 70, 60)],
        sunrise(rng, (30, 110), "#6c8458", "#d0c878", "#fff0b8"),
        ranges(rng, 132, "#e0dc9c", "#48603c"),
        treeline(rng, [(170, 170), (250, 150)], 130, "#386454"),
        treeline(rng, [(196, 200), (250, 190)], 190, "#183c3c"),
        *(
            placed(x, 164, CHILDREN[at].drawn(mouth="sad", eyes="open"), scale=0.5)
            for at, x in enumerate((20, 38))
        ),
    ) + centred(creditors.patient_finder(), 142, 84, 1.22)


def _unsaid(rng: Rng) -> str:
    return worn(
        [(120, -14, 190, 40)],
        sunrise(rng, (120, 100), "#c87c8c", "#f0b0a0", "#ffe8c8"),
        ranges(rng, 134, "#f8c8b8", "#6c4068"),
        placed(20, 200, siblings.wren_walking(), scale=0.42),
        placed(212, 196, flipped(minstrel.standing()), scale=0.38),
    ) + centred(creditors.unsaid(), 136, 128, 0.72)


def _great_hush(rng: Rng) -> str:
    return group(
        rect(0, 0, 240, 180, fade("#9c94b8", "#e8d8d8", "#fff4dc")),
        glow(114, 40, 90, "#ffffff"),
        stave("M0 40q60 -12 120 0t120 -6"),
        stave("M0 96q60 -12 120 0t120 -6"),
        adrift(rng, "#e0d0d8", (24, 76, 34), (214, 52, 28), (224, 104, 22)),
        centred(hush.great_hush(), 150, 140, 0.68),
    )


def _great_hush_2(rng: Rng) -> str:
    return worn(
        [(270, 90, 130, 260)],
        sunrise(rng, (20, 150), "#241c50", "#8c3c68", "#f89868", horizon=170, r=6),
        island(rng, 74, 168, 190, "#5c5c48", "#482c4c"),
        placed(30, 166, minstrel.standing(), scale=0.14),
        grass(rng, (0, 172, 150, 180), 30, 7, "#241c30"),
    ) + centred(hush.great_hush_2(), 150, 154, 0.66)


def drawings() -> Iterator[Drawing]:
    cast = (
        (_loose_thread, strays.loose_thread),
        (_half_a_hare, hare.half_a_hare),
        (_white_weather, strays.white_weather),
        (_somebody_else, strays.somebody_else),
        (_the_unborn, creditors.the_unborn),
        (_loose_wheel, wreckage.loose_wheel),
        (_empty_bell, wreckage.empty_bell),
        (_patient_finder, creditors.patient_finder),
        (_unsaid, creditors.unsaid),
        (_great_hush, great_hush.mantled),
        (_great_hush_2, great_hush.ruled),
    )
    shining = _the_unborn, _great_hush, _great_hush_2  # these have an edge, and need no halo
    for painter, body in cast:
        name = card_id(painter)
        yield PAPER_CARD.paint(f"decks/ending/pictures/{name}", painter)
        figure = FIGURE.drawing if painter in shining else hero_figure
        yield figure(f"decks/ending/figures/{name}", body())
