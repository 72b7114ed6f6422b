"""The formats that a deck's pictures come in, and how a figure is placed on its card."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core.rng import Rng
from game.dev.art.kit import holding
from game.dev.art.kit.materials import GRAIN
from game.dev.art.kit.paint import INK, halo, painted, sheer
from game.dev.art.kit.shading.brush import haloed, lit
from game.dev.art.kit.shapes import Point
from game.dev.art.kit.svg import Drawing, ellipse, placed, rect

Painter = Callable[[Rng], str | list[str]]


def card_id(painter: Painter) -> str:
    """`_pot_lid` paints pot-lid."""
    return painter.__name__.strip("_").replace("_", "-")


class Plate(NamedTuple):
    """A size of picture, and what lies under and over every picture of that kind."""

    width: int
    height: int
    zoom: float = 2
    under: tuple[str, ...] = ()
    over: tuple[str, ...] = ()
    seed: int = 1
    prepare: Callable[[str], str] = str  # may add the definitions that the parts refer to

    def drawing(self, name: str, *parts: str) -> Drawing:
        body = painted(*self.under, self.prepare("\n".join(parts)), *self.over)
        return Drawing(name, self.width, self.height, body, self.zoom)

    def paint(self, name: str, painter: Painter) -> Drawing:
        """The last part of the name seeds the painter, so that no picture depends on another."""
        return self.drawing(name, self._art(name.rpartition("/")[2], painter))

    def _art(self, seed: str, painter: Painter) -> str:
        parts = painter(Rng(self.seed, seed))
        return parts if isinstance(parts, str) else "\n".join(parts)

    def series(self, deck: str, *painters: Painter) -> Callable[[], Iterator[Drawing]]:
        """A module's `drawings`: each card that a painter is named for, and what is `held`."""
        bare = Plate(holding.WIDTH, holding.HEIGHT, holding.ZOOM, prepare=self.prepare)

        def drawings() -> Iterator[Drawing]:
            for painter in painters:
                name = card_id(painter)
                art = self._art(name, painter)
                yield self.drawing(f"decks/{deck}/pictures/{name}", art)
                for suffix, cutout in holding.cutouts(art):
                    yield bare.drawing(f"decks/{deck}/held/{name}{suffix}", cutout)

        return drawings


def _landscape_plate(width: int, height: int, zoom: float) -> Plate:
    """Under a vignette and the grain of paper."""
    dusk = halo(sheer(INK), sheer(INK), sheer(INK, 0.1), sheer(INK, 0.55))
    vignette = rect(-width * 0.22, -height * 0.34, width * 1.44, height * 1.56, dusk)
    grain = rect(0, 0, width, height, INK, filter=GRAIN, opacity=0.45)
    return Plate(width, height, zoom, (rect(0, 0, width, height, INK),), (vignette, grain))


def oval_vignette(colour: str, strength: float) -> str:
    return ellipse(120, 90, 175, 140, halo(*[sheer(colour)] * 3, sheer(colour, strength)))


def wide_vignette(*strengths: float) -> str:
    """Ink that deepens by these steps from the middle of a card."""
    return rect(-50, -40, 340, 260, halo(*(sheer(INK, strength) for strength in strengths)))


_CARD_GRAIN = rect(0, 0, 960, 720, INK, filter=GRAIN, opacity=0.5, transform="scale(.25)")

FIGURE = Plate(300, 300, 2.2)  # in battle, with its feet on y = 292
PORTRAIT = Plate(240, 180, over=(oval_vignette(INK, 0.5), _CARD_GRAIN))
STILL_LIFE = Plate(240, 180, over=(wide_vignette(0, 0, 0, 0.157, 0.627),), seed=7)
STORY = PORTRAIT._replace(zoom=3.5)  # the book shows a plate 440 pixels wide
PLACE = _landscape_plate(640, 360, 2.5)
WIDE_STORY = _landscape_plate(480, 360, 1.75)  # as tall as a place, so its scenery serves both
MAP = _landscape_plate(960, 540, 2)


def hero_figure(name: str, body: str, behind: str = "") -> Drawing:
    """A glow goes `behind`, because the halo would turn it solid."""
    return FIGURE.drawing(name, behind, haloed("#ffe9c4", body))


def centred(body: str, x: float, y: float, scale: float, height: float = 90) -> str:
    """With the figure's point (x, y) in the middle of the card, at that height."""
    return placed(120 - x * scale, height - y * scale, body, scale=scale)


def close_up(body: str, head: Point, scale: float) -> str:
    """The head lands on (120, 75), where the round token is cut."""
    return lit("#fff0c8", 0.8, -0.6, centred(body, *head, scale, 75))
