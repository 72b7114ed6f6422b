"""The paints of each order. Parts name a paint, and the order decides what colour it is."""

from typing import NamedTuple

from game.dev.art.kit.materials import MATERIALS
from game.dev.art.kit.paint import mix
from game.dev.art.kit.svg import linear, radial
from game.scenes.saga.heraldry import LANDS

CLOTH = "url(#cloth)"
LINING = "url(#lining)"
ARMOUR = "url(#armour)"  # lit like an upright cylinder
PLATE = "url(#plate)"  # lit like a dome
GILT = "url(#gilt)"
IVORY = "url(#ivory)"
LEATHER = "url(#leather)"
SKY = "url(#sky)"
GLOW = "url(#glow)"
WOOD = "#7b4a26"
SLIT = "#0d0a16"


class Order(NamedTuple):
    letter: str
    sky: tuple[str, str, str, str]  # from the zenith down
    finery: tuple[str, str, str]  # the champion's metal, from light to dark


ORDERS = {
    "red": Order(
        "r", ("#3a0818", "#a01c28", "#ee5f3c", "#ffc27e"), ("#c9b4b8", "#5a4a58", "#1e1622")
    ),
    "yellow": Order(
        "y", ("#e6cd2c", "#f8ea62", "#fffab8", "#fffde8"), ("#ffffff", "#dfe2e6", "#6c7488")
    ),
    "green": Order(
        "g", ("#0c3a28", "#2a8648", "#8fd47c", "#e8f8b8"), ("#eefbe0", "#7fa58e", "#1c3a34")
    ),
    "blue": Order(
        "b", ("#0f2260", "#2662c6", "#7cbcf6", "#e0f4ff"), ("#f4fbff", "#8fb2de", "#1e3260")
    ),
    "purple": Order(
        "p", ("#1c0c3c", "#5c2a9c", "#b074e0", "#f6cdf2"), ("#dcd0f6", "#605488", "#1a1432")
    ),
    "gold": Order(
        "o", ("#4e2408", "#b0600f", "#ee9c34", "#ffd892"), ("#fff8d8", "#e6ac44", "#4a2208")
    ),
}
_STEEL = ("#fbf8ee", "#a9b5c9", "#333a54")


def paints(colour: str, *, champion: bool = False) -> str:
    light, main, dark, _ = LANDS[colour]
    order = ORDERS[colour]
    bright, metal, dull = order.finery if champion else _STEEL
    # Darkened yellow turns olive, so that order lines its cloth with sable instead.
    lining = (
        ("#4c4438", "#1e1a1c")
        if colour == "yellow"
        else (mix(main, dark, 0.45), mix(dark, "#140c18", 0.25))
    )
    fold = "#cfa81c" if colour == "yellow" else mix(main, dark, 0.6)
    turning = mix(metal, dull, 0.6)
    return "".join(
        (
            MATERIALS,
            linear("cloth", mix(main, light, 0.55), main, fold, towards=(0.8, 0.9)),
            linear("lining", *lining, towards=(0.6, 1)),
            linear("armour", turning, bright, metal, turning, dull, towards=(1, 0.1)),
            linear("plate", bright, metal, dull, towards=(0.7, 1)),
            linear("gilt", "#fff4c0", "#eebb4c", "#a86c1c", towards=(0.7, 1)),
            linear("ivory", "#fffdf4", "#efe3c8", "#a99c92", towards=(0.8, 0.9)),
            linear("leather", "#a06a3c", "#6c4024", "#3a2018", towards=(0.8, 0.9)),
            linear("sky", *order.sky),
            radial(
                "glow", "#fffbe8", order.sky[3] + "c0", order.sky[2] + "48", order.sky[2] + "00"
            ),
        )
    )
