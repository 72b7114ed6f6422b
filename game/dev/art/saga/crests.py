"""The arms of Saga's five houses, on a shield, a banner and a camp's standard."""

from collections.abc import Iterator

from game.dev.art.kit.materials import GOLD, OUTLINE
from game.dev.art.kit.paint import across, fade, painted, soft
from game.dev.art.kit.shading.inking import cord, gleam, inked, pen, stud, symmetric, within
from game.dev.art.kit.svg import Drawing, ellipse, group, mirrored, path, placed, rect
from game.dev.art.saga.charges import ARGENT, ASH, CHARGES, SABLE, SILVER

HEATER = symmetric("M0 -53Q22 -47 45 -49C48 0 42 32 0 53")
CAMPING_HOUSES = ("eagle", "lion", "stag", "wolf")
FIELDS = {"eagle": ARGENT, "lion": SABLE, "stag": ARGENT, "wolf": "#8c8c8e", "castle": "#57565a"}

_RIM = fade("#ffffff", "#c8c8c8", "#9a9a9c", "#d4d4d4")
# Each outline, with the height and the scale of the charge on it.
_SHIELDS = {
    "eagle": (symmetric("M0 -54Q22 -45 46 -50C48 0 40 32 0 54"), -4, 0.92),
    "lion": (symmetric("M0 -49C27 -49 46.5 -27 46.5 0C46.5 27 27 49 0 49"), 0, 0.92),
    "stag": (symmetric("M0 -54L26 -54L46.5 -26Q34 20 0 54"), -5, 0.93),
    "wolf": (symmetric("M0 -49L45 -49L45 36Q45 46 34 46L9 46L0 54"), -2, 0.84),
    "castle": (
        symmetric("M0 -50L10 -50L10 -40L24 -40L24 -50L43 -50L43 10C43 36 24 52 0 52"),
        6,
        0.92,
    ),
}
# The right half of each flag, which hangs from y = -49 as the shields do.
_FLAGS = {
    "eagle": "M0 -49L45 -49L45 36L0 76",
    "lion": "M0 -49L45 -49L45 26C45 54 26 72 0 72",
    "stag": "M0 -49L45 -49L45 76L0 44",
    "wolf": "M0 -49L45 -49L45 72L27 72L27 48L9 48L9 72L0 72",
    "castle": "M0 -49L45 -49L45 50L30 64L0 64",
}


def gilt_edged(outline: str, fill: str, *field: str, rim: float = 4.5) -> str:
    """A shield or a cloth with a gold edge, and dark lines that part it from any ground."""
    return group(
        path(outline, fill),
        within(outline, *field),
        pen(outline, OUTLINE, rim + 3),
        pen(outline, GOLD, rim),
    )


def _field_division(house: str) -> str:
    if house == "stag":
        return rect(0, -60, 60, 150, SABLE)
    if house != "wolf":
        return ""
    # Five checks across are the most that survive at 16 pixels.
    checks = (
        rect(-45 + 18 * column, -49 + 19.4 * row, 18, 19.4, SABLE if (row + column) % 2 else ARGENT)
        for row in range(5)
        for column in range(5)
    )
    panel = rect(-31, -35, 62, 67, FIELDS[house], stroke=SABLE, stroke_width=1.2)
    return group(*checks, rect(-50, 48, 100, 40, FIELDS[house]), panel)


def _emblazoned(house: str, outline: str, y: float, scale: float, light: str) -> str:
    charge = placed(0, y, CHARGES[house](), scale=scale)
    return group(
        path(outline, FIELDS[house]),
        within(outline, _field_division(house), charge, light),
        pen(outline, SABLE, 5.6),
        pen(outline, _RIM, 3),
    )


def _crest(house: str) -> str:
    sheen = gleam("M-50 -60H34Q-20 -30 -50 24Z", 0.08)
    sheen += rect(-50, 0, 100, 56, fade("#00000000", "#00000030"))
    return placed(50, 58, _emblazoned(house, *_SHIELDS[house], sheen))


def _hanging_flag(house: str) -> str:
    folds = group(
        path("M16 -50Q24 10 14 80H27Q32 10 16 -50ZM-24 -50Q-36 20 -30 80H-20Q-26 10 -24 -50Z", ASH),
        rect(-50, -52, 100, 10, SABLE),
        opacity=0.26,
        filter=soft(1.5),
    )
    y, scale = {"wolf": (-2, 0.84), "lion": (5, 1.04), "stag": (0, 1.04)}.get(house, (3, 1))
    return group(
        _emblazoned(house, symmetric(_FLAGS[house]), y, scale, folds),
        cord("M-44 -51H44", SILVER, 4),
        pen("M-42 -52H42", ARGENT, 1.2),
        mirrored(stud(45, -51, 3.8, _RIM)),
    )


def _banner(house: str) -> str:
    flag = group(_hanging_flag(house), transform="translate(40 52) scale(.8 .9)")
    return flag + stud(40, 5.5, 4.5, _RIM)


def _camp_standard(house: str) -> str:
    pole = across("#d0cdc4", "#8e8b86", "#4c4a4a")
    return group(
        ellipse(75, 337, 36, 8, "#000000", opacity=0.5, filter=soft(3)),
        inked("M69 24H81V336H69Z", pole, 3.5, SABLE),
        pen("M70 262L80 256M70 271L80 265M70 280L80 274", SABLE, 3),
        inked("M78 339L82 324L94 320L103 329L104 339Z", "#66666a", 3, SABLE),
        inked("M48 339L53 329L64 326L72 333L71 341Z", ASH, 3, SABLE),
        placed(75, 104, _hanging_flag(house), scale=1.52),
        inked("M75 2L85 17L75 29L65 17Z", _RIM, 2.5, SABLE),
    )


def drawings() -> Iterator[Drawing]:
    for house in FIELDS:
        yield Drawing(f"saga/crests/{house}", 100, 116, painted(_crest(house)), zoom=3)
        yield Drawing(f"saga/banners/{house}", 80, 128, painted(_banner(house)), zoom=3)
    for house in CAMPING_HOUSES:
        yield Drawing(f"saga/pennants/{house}", 150, 350, painted(_camp_standard(house)), zoom=1)
