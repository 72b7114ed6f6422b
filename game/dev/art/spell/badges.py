"""Badges, each with a dark middle for a cream number."""

from collections.abc import Iterator

from game.dev.art.kit.borders import EDGE, GOLD, SILVER, polished
from game.dev.art.kit.paint import fade, halo, line, painted
from game.dev.art.kit.shading.inking import around, inked
from game.dev.art.kit.shapes import polar, sparkle, through
from game.dev.art.kit.svg import Drawing, circle, group, path, placed, polygon, rect


def _cost() -> str:
    outer, girdle, table = (
        [polar(0, 0, r, 22.5 + 45 * step) for step in range(9)] for r in (20.2, 18, 13.8)
    )
    tones = "#0c6672", "#0a505e", "#148c92", "#3cc8c0", "#b4fff2", "#6ae8da", "#2ab4b0", "#128088"
    return group(
        inked(through(outer) + "Z", polished(GOLD), 1, EDGE),
        polygon(girdle, "#0a505e", stroke="#06303a", stroke_width=0.8),
        *(
            polygon([girdle[at], girdle[at + 1], table[at + 1], table[at]], tone)
            for at, tone in enumerate(tones)
        ),
        polygon(table, fade("#083c4a", "#0c6470"), stroke="#7af0e0", stroke_width=0.4),
        path(sparkle(-10.5, -11.5, 4), "#ffffff"),
    )


def _attack() -> str:
    blade = group(
        inked("M-5.6 -11L0 -19.2L5.6 -11Z", "#b81e28", 1.1, EDGE),
        path("M-4.8 -11.4L0 -18.4V-11Z", "#ffb09a"),
    )
    return group(
        placed(0, 0, around(8, blade, start=22.5), scale=0.92),
        around(8, blade),
        circle(0, 0, 13.8, fade("#ff9a80", "#d8343a", "#8c1420"), stroke="#3a060e"),
        circle(0, 0, 12, fade("#500a14", "#8c1420")),
    )


def _armor() -> str:
    heater = "M0 -19Q8 -15 17 -15.5C18 3 12 13 0 19.2C-12 13 -18 3 -17 -15.5Q-8 -15 0 -19Z"
    rivets = (-14.6, -13.2), (14.6, -13.2), (0, 16.2)
    return group(
        inked(heater, polished(SILVER), 1.1, EDGE),
        placed(0, -0.2, inked(heater, fade("#465876", "#222c44"), 0.9, "#182034"), scale=0.8),
        path("M0 -15Q-6 -12 -13.2 -12.2C-14 2 -9 10 0 14.6Z", "#ffffff", opacity=0.08),
        *(circle(x, y, 0.8, "#3a465e") for x, y in rivets),
    )


def _counter() -> str:
    return group(
        circle(0, 0, 18.4, halo("#5c2a06", "#642e06", "#7c3c08", "#c87414", "#ffc452")),
        circle(0, 0, 18.4, "none", stroke="#2e1404", stroke_width=1.2),
        path("M-15 -5A16 16 0 0 1 2 -15.8Q-9 -13 -15 -5Z", "#fff6d8", opacity=0.9),
        path("M14.6 6A16 16 0 0 1 -3 15.6Q8 13.6 14.6 6Z", "#ffdc80", opacity=0.8),
    )


def _story() -> str:
    corner = path("M15.4 -11V-16q0 -1.6 -1.6 -1.6H9Z", GOLD.mid)
    return group(
        rect(-16, -14, 32, 32.4, "#5a2034", rx=3, stroke=EDGE),
        rect(-13, 12, 28, 4.8, "#f6e8c8", rx=1.6),
        line("M-11 15.2H14.6", "#b89a6c", 0.5),
        rect(-16, -18.2, 32, 31.6, fade("#a8465e", "#6c2640"), rx=2.6, stroke=EDGE),
        rect(-15.5, -17.7, 4, 30.6, "#e0787a", rx=1.6),
        line("M-15 -12h3M-15 -2.4h3M-15 7h3", GOLD.light, 1.1),
        rect(-9.8, -15.8, 23.4, 26.8, "none", rx=1, stroke="#f4b4a8", stroke_width=0.5),
        corner,
        group(corner, transform="matrix(1 0 0 -1 0 -4.8)"),
        path("M5 14h5v5.8l-2.5 -1.8l-2.5 1.8Z", "#e0505e"),
    )


def drawings() -> Iterator[Drawing]:
    badges = {
        "cost": _cost(),
        "attack": _attack(),
        "armor": _armor(),
        "counter": _counter(),
        "story": _story(),
    }
    for name, badge in badges.items():
        yield Drawing(f"spell/badge-{name}", 40, 40, painted(placed(20, 20, badge)), zoom=4)
