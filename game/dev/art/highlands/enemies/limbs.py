"""A solid that is one piece on its card, and jointed in battle."""

from itertools import groupby

from game.dev.art.kit.rigging import chain, in_battle, on_card, onto
from game.dev.art.kit.shading.reliefs import ROUND, relief


class Limb:
    """Outlines that are a `chain`, or with no course, more of the part of that name."""

    def __init__(
        self, name: str, course: str, *outlines: str, on: str = "", gain: float = 1
    ) -> None:
        self.outlines = outlines
        self._name, self._course, self._on, self._gain = name, course, on, gain

    def marked(self, art: str) -> str:
        if not self._course:
            return onto(self._name, art)
        return chain(self._name, self._course, art, on=self._on, gain=self._gain)


def jointed(colour: str, *pieces: str | Limb, marks: str = "", depth: int = ROUND) -> str:
    """A `relief` whose limbs are drawn whole in battle, so that they leave no hole as they move."""

    def solid(*outlines: str) -> str:
        return relief(colour, *outlines, marks=marks, depth=depth)

    whole: list[str] = []
    apart = []
    for _, run in groupby(pieces, lambda piece: isinstance(piece, str) or piece):
        first, *more = run
        outlines = first.outlines if isinstance(first, Limb) else (first, *map(str, more))
        whole += outlines
        art = solid(*outlines)
        apart.append(first.marked(art) if isinstance(first, Limb) else art)
    return on_card(solid(*whole)) + in_battle(*apart)
