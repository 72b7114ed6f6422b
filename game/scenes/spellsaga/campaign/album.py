"""The gallery: every card that the player has met. The others show only their backs."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content.decks import shelf
from game.scenes.client import Client
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.cards.sheet import printed
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import faces as faces_of
from game.spellsaga.cards.terms import CardType
from game.ui import theme
from game.ui.drawing import backdrop
from game.ui.drawing.canvas import PANEL, Align, Canvas
from game.ui.input.inputs import Command
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls, Widget, choices

_PANEL = FRect(40, 116, 1200, 520)
_ACROSS, _DOWN = 13, 4
_STEP = 89, 121
_ORDER = [CardType.STORY, *(kind for kind in CardType if kind is not CardType.STORY)]


@dataclass(eq=False)
class Leaf(Widget):
    """One face of a card."""

    deck: Deck
    card: str
    turned: int
    is_met: bool

    def activate(self) -> None:
        """Pointing at it, or giving it the focus, is what shows it."""

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        if not self.is_met:
            faces.draw_back(canvas, self.rect, alpha=0.3)
            return
        if lit:
            canvas.halo(self.rect, theme.GOLD, 8)
        faces.draw_card(canvas, self.deck, faces_of(self.deck[self.card])[self.turned], self.rect)


def _faces(deck: Deck) -> list[tuple[str, int, str]]:
    """Each card, the number of a face and that face's id. Copies count once."""
    originals = [card for card in deck.cards if card.picture not in deck.by_id]
    originals.sort(key=lambda card: (_ORDER.index(card.kind), not card.start))
    return [(c.id, n, face.id) for c in originals for n, face in enumerate(faces_of(c))]


class Album(Scene):
    def __init__(self, client: Client, deck: str) -> None:
        self._client, self._campaign = client, client.storage.campaign.content
        self._decks = [
            shelf.load(name)
            for name in shelf.BUILT_IN
            if self._campaign.has_reached(name) or name in self._campaign.met
        ]
        self._deck = next((each for each in self._decks if each.origin == deck), self._decks[0])
        self._page = 0
        self.controls = Controls()
        self._arrange()

    @property
    def _met(self) -> set[str]:
        deck, seen = self._deck, self._campaign.met.get(self._deck.origin, ())
        copies = {deck[card].picture or card for card in seen if card in deck.by_id}
        return {*seen, *copies}

    @property
    def _pages(self) -> int:
        return -(-len(_faces(self._deck)) // (_ACROSS * _DOWN))

    def _arrange(self) -> None:
        deck, met = self._deck, self._met
        shown = _faces(deck)[self._page * _ACROSS * _DOWN :][: _ACROSS * _DOWN]
        tabs = FRect(0, 70, 200 * len(self._decks), 38)
        tabs.centerx = _PANEL.centerx
        widgets: list[Widget] = [
            *choices(
                tabs, {each.name: each for each in self._decks}, lambda: self._deck, self._open
            ),
            Button(
                "Back", FRect(_PANEL.x, 650, 180, 48), self._client.stack.pop, shortcut=Command.BACK
            ),
        ]
        for name, left, step in (("Earlier", 336, -1), ("Later", 164, 1)):
            rect, can = FRect(_PANEL.right - left, 650, 164, 48), partial(self._can_turn, step)
            widgets.append(Button(name, rect, partial(self._turn, step), enabled=can))
        for index, (card, turned, face) in enumerate(shown):
            row, column = divmod(index, _ACROSS)
            at = _PANEL.x + 25 + column * _STEP[0], _PANEL.y + 22 + row * _STEP[1]
            is_met = face in met
            name = face if is_met else "Unmet"
            widgets.append(Leaf(name, FRect(at, faces.CARD), deck, card, turned, is_met))
        self.controls.widgets = widgets

    def _open(self, deck: Deck) -> None:
        self._deck, self._page = deck, 0
        self._arrange()

    def _can_turn(self, pages: int) -> bool:
        return 0 <= self._page + pages < self._pages

    def _turn(self, pages: int) -> None:
        self._page += pages
        self._arrange()

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        canvas.text("Gallery", theme.TITLE.sized(36), (640, 38), Align.CENTRE)
        canvas.skin(PANEL, _PANEL)
        every, met = _faces(self._deck), self._met
        words = f"You have met {sum(face in met for _, _, face in every)} of {len(every)}."
        words += f"  Page {self._page + 1} of {self._pages}." * (self._pages > 1)
        canvas.text(words, theme.BODY, (640, 674), Align.CENTRE)
        self.controls.draw(canvas)
        if isinstance(leaf := self.controls.hovered, Leaf) and leaf.is_met:
            printed(leaf.rect, leaf.deck, leaf.card, leaf.turned).draw(canvas)
