"""Marks that several of the enemies' rigs share."""

from game.dev.art.kit.paint import INK
from game.dev.art.kit.rigging import chain, in_battle, on_card, part
from game.dev.art.kit.shading.reliefs import ROUND, relief
from game.dev.art.kit.strokes import tube
from game.dev.art.kit.svg import ellipse


def limbs(colour: str, *each: tuple[str, str, str], depth: int = ROUND) -> str:
    """Tubes that are one solid on a card and apart in battle. Each is (name, joints, course)."""
    whole = relief(colour, tube(*(course for _, _, course in each)), depth=depth)
    apart = (
        chain(name, joints, relief(colour, tube(course), depth=depth))
        for name, joints, course in each
    )
    return on_card(whole) + in_battle(*apart)


def open_mouth(x: float, y: float, size: float, colour: str = "#4a1420") -> str:
    """Hidden until a clip shows it."""
    hole = ellipse(x, y, size, size * 1.15, colour, stroke=INK, stroke_width=0.6)
    return in_battle(part("mouth", f"{x} {y}", hole, hidden=True))


def uncast(figure: str) -> str:
    """A rigged figure with its parts but not its acting, to be `rigged` again."""
    return figure.partition(">")[2].removesuffix("</mark>")
