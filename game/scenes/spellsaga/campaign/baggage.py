"""What a deck begins with: the choices made before it, and one ally or item."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.content import campaign as content
from game.content.decks import shelf
from game.profile.campaign import Checkpoint
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.cards.sheet import Sheet, printed
from game.spellsaga.cards.deck import Deck, Setting
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas
from game.ui.widgets.controls import Widget


@lru_cache(maxsize=32)
def _with(deck: str, card: str) -> Deck:
    return content.prepared(shelf.load(deck), Setting(carry=card))


@dataclass(eq=False)
class Keepsake(Widget):
    deck: str
    card: str | None  # `None` is to take nothing
    is_carried: bool
    choose: Callable[[str | None], None]

    def activate(self) -> None:
        self.choose(self.card)

    @property
    def sheet(self) -> Sheet | None:
        return printed(self.rect, _with(self.deck, self.card), self.card) if self.card else None

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        if self.is_carried or (lit and self.enabled()):
            canvas.halo(self.rect, theme.GOOD if self.is_carried else theme.GOLD, 8)
        if self.card:
            deck = _with(self.deck, self.card)
            faces.draw_card(
                canvas, deck, deck[self.card], self.rect, dim=not (self.is_carried or lit)
            )
        else:
            canvas.box(self.rect, theme.NIGHT, "#4d455c")
            canvas.text("Nothing", theme.NOTE, self.rect.center, Align.CENTRE)
        if self.is_carried:
            canvas.box(self.rect, None, theme.GOOD, line=2)


def keepsakes(
    at: Checkpoint, area: FRect, choose: Callable[[str | None], None], *, is_open: bool
) -> list[Widget]:
    """All that may be taken while the choice `is_open`, and afterwards the one that was."""
    if is_open and at.keepsakes:
        cards = [*at.keepsakes, None]
    else:
        cards = [at.carry] if at.carry in at.keepsakes else []
    step = min(faces.CARD[0] + 8, (area.w - faces.CARD[0]) / max(1, len(cards) - 1))
    return [
        Keepsake(
            f"Carry {card or 'nothing'}",
            FRect((round(area.x + step * index), area.y), faces.CARD),
            at.deck,
            card,
            card == at.carry,
            choose,
            enabled=lambda: is_open,
        )
        for index, card in enumerate(cards)
    ]


def left_behind(at: Checkpoint) -> list[str]:
    """The names of what was kept to the end, but means nothing in this deck."""
    known = content.keepsakes(at.deck)
    return [known[card].name for card in at.kept if card in known and card not in at.keepsakes]


def choices(at: Checkpoint) -> list[str]:
    """The names of the ways that made its marks, the newest first."""
    ways = content.ways_by_mark(content.legs_before(at.deck))
    return [ways[mark].name for mark in reversed(at.marks) if mark in ways]
