"""What stands in the map's country: a place's landmark, and the small things between them."""

from collections.abc import Callable, Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, halo, sheer
from game.dev.art.kit.plates import Painter, Plate, card_id
from game.dev.art.kit.shapes import polar, rounded, through
from game.dev.art.kit.svg import Drawing, ellipse, group, path

LANDMARK = Plate(200, 160)
PROP = Plate(60, 60)
FOOT = 100, 128  # the middle of a landmark's plot. A prop's foot is at (30, 54)


def plot(rng: Rng, turf: Tones) -> str:
    """The ground that a landmark stands on, whose edge melts into any landscape."""
    x, y = FOOT
    rim = [polar(0, 0, rng.uniform(0.86, 1), turn) for turn in range(0, 360, 30)]
    edge = rounded([(x + 90 * dx, y + 27 * dy) for dx, dy in (*rim, rim[0])], 2)
    return group(
        ellipse(x, y + 2, 99, 30, halo(sheer(INK, 0.5), sheer(INK, 0.4), sheer(INK))),
        path(through(edge) + "Z", halo(turf.light, turf.mid, turf.mid, sheer(turf.dark, 0.25))),
    )


def landmarks(deck: str, *painters: Painter) -> Callable[[], Iterator[Drawing]]:
    """A module's `drawings`. Each painter is named after its place."""
    return _series(LANDMARK, f"decks/{deck}/landmarks", painters)


def props(deck: str, *painters: Painter) -> Callable[[], Iterator[Drawing]]:
    """Likewise. One whose name starts with `late` comes into the country as the story goes on."""
    return _series(PROP, f"decks/{deck}/props", painters)


def _series(
    plate: Plate, folder: str, painters: tuple[Painter, ...]
) -> Callable[[], Iterator[Drawing]]:
    return lambda: (plate.paint(f"{folder}/{card_id(each)}", each) for each in painters)
