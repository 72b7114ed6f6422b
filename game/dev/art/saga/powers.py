"""White glyphs for the lands' powers, centred on the origin and tinted at run time."""

from collections.abc import Iterator

from game.dev.art.kit.shading.inking import WHITE, pen, petal, pierced, star, symmetric
from game.dev.art.kit.svg import Drawing, circle, group, mirrored, path, placed

_CUT = "#000000"
_WALL = path("M-29 26V-25H-16V-14H-7V-25H7V-14H16V-25H29V26Z", WHITE)


def _horn() -> str:
    bugle = path("M-30 -15L-25 -11H-2Q16 -12 24 -27H30V15H24Q16 0 -2 -1H-25L-30 3Z", WHITE)
    return bugle + pen("M-8 -2A10 10 0 0 0 -8 21H0A10 10 0 0 0 3 -2", WHITE, 6)


def _sheaf() -> str:
    grain = path(petal(12, 6.5), WHITE)
    grains = (mirrored(placed(0, y, grain, turn=36)) for y in (-13, -20, -27))
    ear = group(pen("M0 0V-28", WHITE, 4), *grains, placed(0, -29, grain))
    ears = (placed(0, 10, ear, turn=turn) for turn in (-41, 0, 41))
    stalks = path("M-7 4H7V16L17 30H6L4 25L3 30H-3L-4 25L-6 30H-17L-7 16Z", WHITE)
    return pierced(group(*ears, stalks), pen("M-12 13H12", _CUT, 3))


def _coins() -> str:
    coin = pierced(circle(0, 0, 15.5, WHITE), path(star(4, 10, 4), _CUT))
    return group(*(placed(x, y, coin) for x, y in ((0, -14), (-16, 14), (16, 14))))


def _purse() -> str:
    bag = symmetric("M0 -25L14 -29L8 -15C22 -6 28 6 26 17Q24 29 0 29")
    seal = placed(0, 10, path(star(5, 13, 6), _CUT))
    return pierced(path(bag, WHITE), pen("M-14 -13H14", _CUT, 3.5), seal)


def _mask() -> str:
    face = symmetric("M0 -10C10 -18 22 -14 31 -20C33 4 26 18 14 18C7 18 5 10 0 9")
    return pierced(path(face, WHITE), mirrored(path("M6 3Q12 -9 24 -4Q20 11 6 3Z", _CUT)))


def _planted_flag() -> str:
    return group(
        pen("M-14 -27V20", WHITE, 6),
        path("M-12 -27H29L18 -13L29 1H-12Z", WHITE),
        path("M-30 30Q-26 15 -12 15Q10 15 22 30Z", WHITE),
    )


def _power_glyphs() -> dict[str, str]:
    shield = path(symmetric("M0 -30Q12 -23 26 -23C28 4 20 21 0 31"), WHITE)
    return {
        "walls": pierced(_WALL, path("M-9 28V9A9 9 0 0 1 9 9V28Z", _CUT)),
        "muster": _horn(),
        "withdraw": pen("M-10 -12H7A17 17 0 0 1 7 22H-14", WHITE, 11)
        + path("M-31 -12L-8 -30V6Z", WHITE),
        "harvest": _sheaf(),
        "plenty": _coins(),
        "tribute": _purse(),
        "shelter": pierced(
            path(symmetric("M0 -29L31 1L22 1L22 28L0 28"), WHITE),
            path("M-8 30V12A8 8 0 0 1 8 12V30Z", _CUT),
        ),
        "vanguard": group(
            *(placed(0, y, path("M0 -15L27 6V20L0 0L-27 20V6Z", WHITE)) for y in (-15, 10))
        ),
        "hide": _mask(),
        "reinforce": pierced(shield, path("M-5 -16H5V-6H15V4H5V15H-5V4H-15V-6H-5Z", _CUT)),
        "last-stand": _planted_flag(),
        "soft": pierced(_WALL, path("M-9 -28H10L3 -9L14 3L1 14L5 28H-3L-8 12L2 2L-10 -8Z", _CUT)),
        "hollow": pierced(shield, placed(0, 0, shield.replace(WHITE, _CUT), scale=0.66)),
    }


def drawings() -> Iterator[Drawing]:
    for name, glyph in _power_glyphs().items():
        yield Drawing(f"saga/powers/{name}", 64, 64, placed(32, 32, glyph))
