"""The arms of Saga's five houses, on a shield and on a banner."""

from collections.abc import Iterator

from game.dev.art.kit.materials import GOLD, MATERIALS, OUTLINE, SHADOW
from game.dev.art.kit.paint import mix
from game.dev.art.kit.shading.inking import BRASS, cord, gleam, pen, stud, symmetric, umbra, within
from game.dev.art.kit.svg import Drawing, group, linear, mirrored, path, placed
from game.dev.art.saga.charges import CHARGES
from game.scenes.saga.heraldry import HOUSES, Tincture

HEATER = symmetric("M0 -53Q22 -47 45 -49C48 0 42 32 0 53")
_SWALLOWTAIL = symmetric("M0 11L32 11L32 122L0 101")


def gilt_edged(outline: str, fill: str, *field: str, rim: float = 4.5) -> str:
    """A shield or a cloth with a gold edge, and dark lines that part it from any ground."""
    return group(
        path(outline, fill),
        within(outline, *field),
        pen(outline, OUTLINE, rim + 3),
        pen(outline, GOLD, rim),
    )


def _tincture_field(tincture: Tincture) -> str:
    light, main, dark, _ = tincture
    return linear("field", mix(main, light, 0.35), main, mix(main, dark, 0.5), towards=(0.5, 1))


def _crest(house: str) -> str:
    shield = gilt_edged(HEATER, "url(#field)", gleam("M-50 -60H0V60H-50Z", 0.08))
    return placed(50, 58, shield, group(placed(0, -3, CHARGES[house](), scale=0.98), filter=SHADOW))


def _banner(house: str) -> str:
    folds = umbra(
        "M14 10Q18 60 12 125H22Q26 60 14 10ZM-20 10Q-26 70 -22 125H-14Q-20 60 -20 10Z", 0.13
    )
    trim = pen("M-32 108L0 88L32 108M-32 21H32", BRASS, 2)
    return placed(
        40,
        0,
        gilt_edged(_SWALLOWTAIL, "url(#field)", folds, trim, rim=3),
        placed(0, 55, CHARGES[house](), scale=0.74),
        cord("M-34 9H34", BRASS, 4.5),
        pen("M-32 8H32", "#fff2b8", 1.2),
        mirrored(stud(35, 9, 4, GOLD)),
        stud(0, 6, 4.5, GOLD),
    )


def drawings() -> Iterator[Drawing]:
    for house, tincture in HOUSES.items():
        paints = MATERIALS + _tincture_field(tincture)
        yield Drawing(f"saga/crests/{house}", 100, 116, paints + _crest(house), zoom=3)
        yield Drawing(f"saga/banners/{house}", 80, 128, paints + _banner(house), zoom=3)
