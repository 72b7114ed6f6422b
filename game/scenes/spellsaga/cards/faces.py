"""The small forms of a card: in the album, in flight, on a hero's belt and as a token."""

from functools import partial

from pygame import FRect

from game.scenes.spellsaga.cards import gallery
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Enemy, Folk, Hero
from game.spellsaga.cards.terms import CardType
from game.spellsaga.rules.state import Zone
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.theme import Point

CARD = (82, 112)
DIM = "#6c6878"
SOURCE = "#6fe3dc"
STEEL = "#b9cbe6"
HUES = {
    CardType.HERO: "#f0c96a",
    CardType.ITEM: "#9cc2ee",
    CardType.PLACE: "#a6d48c",
    CardType.FOLK: "#e3ab6c",
    CardType.SONG: "#cba6f7",
    CardType.STORY: "#f6c3cf",
    CardType.ENEMY: "#ff6f61",
}
_BACKS = {Zone.SOURCE: "spell/back-source", Zone.ARMOR: "spell/back-armor"}


def draw_badge(
    canvas: Canvas, kind: str, value: int | str, at: Point, size: float = 26, colour: str = ""
) -> None:
    """`kind` is cost, attack, armor, counter or story."""

    def paint() -> None:
        canvas.picture(f"spell/badge-{kind}", around(at, size))
        share = 0.58 - 0.06 * len(str(value))
        style = theme.NUMBER.sized(max(theme.SMALLEST, round(size * share)))
        canvas.text(str(value), style.coloured(colour or theme.CREAM).shadowed(), at, Align.CENTRE)

    canvas.composite(("badge", kind, value, colour), around(at, size + 16, size), paint)


def draw_cost(canvas: Canvas, face: Card, at: Point, size: float = 26, colour: str = "") -> None:
    """On the Source gem only if Source buys the card."""
    if face.cost is not None and face.is_bought:
        draw_badge(canvas, "cost", face.cost, at, size, colour)
    elif face.cost is not None:
        draw_rank(canvas, face.cost, at, size)


def draw_rank(canvas: Canvas, cost: int, at: Point, size: float) -> None:
    """A cost that nobody pays: it is only compared, with sight, with Source or in a cut."""

    def paint() -> None:
        canvas.box(around(at, size * 0.86), "#1b1626", theme.MUTED, radius=size / 8, line=1.5)
        style = theme.NUMBER.sized(max(theme.SMALLEST, round(size * 0.52)))
        canvas.text(str(cost), style.coloured(theme.CREAM), at, Align.CENTRE)

    canvas.composite(("rank", cost), around(at, size + 16, size), paint)


def draw_icon(canvas: Canvas, name: str, at: Point, size: float, colour: str = theme.CREAM) -> None:
    canvas.picture(f"spell/icon-{name}", around(at, size), colour)


def draw_back(canvas: Canvas, rect: FRect, zone: Zone = Zone.DECK, alpha: float = 1) -> None:
    canvas.picture(_BACKS.get(zone, "spell/back"), rect, alpha=alpha)


def draw_plain(
    canvas: Canvas, deck: Deck, face: Card, rect: FRect, tint: str | None = None, alpha: float = 1
) -> None:
    """A card of any size, with no words on it."""
    scale = rect.w / CARD[0]
    window = FRect(rect.x + 2 * scale, rect.y + 2 * scale, 78 * scale, 68 * scale)
    gallery.draw(canvas, deck, face, window, radius=4 * scale, tint=tint, alpha=alpha)
    canvas.picture(f"spell/frame-{face.kind}", rect, tint, alpha)


def draw_card(canvas: Canvas, deck: Deck, face: Card, rect: FRect, *, dim: bool = False) -> None:
    """A card of size `CARD`, with only its name and cost."""
    paint = partial(_paint_card, canvas, deck, face, rect, dim)
    canvas.composite((deck, face.kind, face.id, face.cost, dim), rect, paint)


def _paint_card(canvas: Canvas, deck: Deck, face: Card, rect: FRect, dim: bool) -> None:
    draw_plain(canvas, deck, face, rect, DIM if dim else None)
    corner = rect.x + 14, rect.y + 14
    if face.is_bought:
        draw_cost(canvas, face, corner, colour=theme.MUTED if dim else "")
    canvas.box(around((rect.right - 13, rect.y + 13), 19), "#0d0a14c0", radius=9)
    draw_icon(canvas, face.kind, (rect.right - 13, rect.y + 13), 13, HUES[face.kind])
    style = theme.SMALL.coloured(theme.MUTED if dim else theme.CREAM)
    lines = list(text.wrap(face.name, style, rect.w - 7))
    if len(lines) > 2:
        lines[1:] = [" ".join(lines[1:])]
    for row, line in enumerate(lines):
        at = rect.centerx, rect.y + 90.5 + 16 * (row - (len(lines) - 1) / 2)
        canvas.text(line, style, at, Align.CENTRE, room=rect.w - 7)


def draw_square(
    canvas: Canvas, deck: Deck, face: Card, rect: FRect, *, flipped: bool = False
) -> None:
    gallery.draw(canvas, deck, face, rect, radius=7, tint=DIM if flipped else None)
    canvas.box(rect, None, theme.FAINT if flipped else HUES[face.kind], radius=7, line=1.5)
    if flipped:
        draw_icon(canvas, "flip", (rect.right - 12, rect.bottom - 12), 16)


def draw_token(canvas: Canvas, deck: Deck, face: Card, rect: FRect, *, dim: bool = False) -> None:
    shadow = rect.inflate(rect.w * 0.7, rect.h * 0.7).move(0, 2)
    paint = partial(_paint_token, canvas, deck, face, rect, shadow, dim)
    canvas.composite((deck, "token", face.kind, face.id, dim), shadow, paint)


def _paint_token(
    canvas: Canvas, deck: Deck, face: Card, rect: FRect, shadow: FRect, dim: bool
) -> None:
    focus = gallery.PORTRAIT if isinstance(face, Hero | Folk) else None
    focus = (0.15, 0.02, 0.7, 0.8) if isinstance(face, Enemy) else focus
    canvas.picture("ui/glow", shadow, "#000000")
    inner = rect.inflate(-rect.w * 0.08, -rect.h * 0.08)
    gallery.draw(canvas, deck, face, inner, focus=focus, radius=inner.w, tint=DIM if dim else None)
    canvas.picture("spell/token", rect, theme.FAINT if dim else HUES[face.kind])
