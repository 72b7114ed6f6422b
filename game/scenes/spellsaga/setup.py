"""Free play: choosing a deck, a difficulty, a seed and a kit."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from game.content import campaign as content
from game.content.decks import shelf
from game.core.errors import ContentError
from game.core.rng import MAX_SEED
from game.match import spellsaga
from game.match.match import fresh_seed
from game.scenes.client import Client
from game.scenes.menu.seed import seed_field
from game.scenes.spellsaga.beginning import Opener, begin, choose_kit, difficulties
from game.scenes.spellsaga.cards import gallery
from game.spellsaga.cards.deck import Deck
from game.spellsaga.text.phrases import counted
from game.ui import theme
from game.ui.drawing import backdrop, text
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.input.inputs import Command, Input
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls, Widget

_SHELF = FRect(150, 104, 320, 516)
_COVER = FRect(486, 104, 644, 516)
_DIFFICULTY = FRect(_COVER.x + 24, _COVER.bottom - 60, 300, 36)
_A_PAGE = 6
_CREDIT = "Spell Saga is a game by Todd Michael Rogers. The cards, story and art here are our own."


@dataclass
class _Choice:
    """A deck, or why it cannot be played."""

    name: str
    deck: Deck | None = None
    trouble: str = ""


def _choice(source: str | Path) -> _Choice:
    try:
        deck = shelf.load(str(source))
    except ContentError as error:
        return _Choice(Path(source).name, trouble=str(error))
    return _Choice(deck.name, deck)


class SetupScene(Scene):
    topic = "spell"

    def __init__(
        self, client: Client, open_game: Opener, deck: str = spellsaga.DEFAULT_DECK
    ) -> None:
        self._client, self._open_game = client, open_game
        campaign = client.storage.campaign.reread()
        self._difficulty = campaign.difficulty
        reached = filter(campaign.has_reached, shelf.BUILT_IN)
        sources: list[str | Path] = [*reached, *shelf.own_decks(client.storage.decks)]
        self._choices = list(map(_choice, sources))
        self.chosen, self._page = self._choices[sources.index(deck)], 0
        field = FRect(_COVER.right - 230, _COVER.bottom - 60, 206, 36)
        self._seed = seed_field(field)
        self.controls = Controls()
        self._arrange()

    def _arrange(self) -> None:
        shown = self._choices[self._page * _A_PAGE :][:_A_PAGE]
        rows = [FRect(_SHELF.x + 22, _SHELF.y + 58 + 44 * n, _SHELF.w - 44, 38) for n in range(7)]
        widgets: list[Widget] = [
            self._deck_button(*pair) for pair in zip(shown, rows, strict=False)
        ]
        if len(self._choices) > _A_PAGE:
            widgets.append(Button("More decks", rows[-1], self._turn_page))
        self.controls.widgets = [
            *widgets,
            *difficulties(_DIFFICULTY, lambda: self._difficulty, self._set_difficulty),
            self._seed,
            Button(
                "Back", FRect(_SHELF.x, 634, 180, 48), self._client.stack.pop, shortcut=Command.BACK
            ),
            Button(
                "Begin",
                FRect(_COVER.right - 260, 634, 260, 48),
                self._begin,
                primary=True,
                enabled=lambda: self.chosen.deck is not None,
            ),
        ]

    def _deck_button(self, choice: _Choice, rect: FRect) -> Button:
        def choose() -> None:
            self.chosen = choice

        caption = partial(text.shortened, choice.name, theme.STRONG, rect.w - 20)
        return Button(
            choice.name, rect, choose, caption=caption, chosen=lambda: self.chosen is choice
        )

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % -(-len(self._choices) // _A_PAGE)
        self._arrange()

    def _begin(self) -> None:
        client, deck = self._client, self.chosen.deck
        seed = int(self._seed.value) if self._seed.value else fresh_seed()
        if seed > MAX_SEED:
            client.say(f"A seed is at most {MAX_SEED}.")
        elif deck:
            choose_kit(client, deck, partial(self._start, deck, seed))

    def _start(self, deck: Deck, seed: int, kit: str | None) -> None:
        begin(self._client, spellsaga.start(self._set(deck, seed, kit), seed), self._open_game)

    def _set(self, deck: Deck, seed: int, kit: str | None) -> Deck:
        """A deck of the campaign begins as its checkpoint does, if it has one."""
        at = self._client.storage.campaign.content.checkpoint(deck.origin)
        if at is None:
            return content.wished(deck, content.Wishes(self._difficulty, kit=kit), seed)
        return content.prepared(deck, replace(at.setting(self._difficulty), kit=kit))

    def _set_difficulty(self, difficulty: str) -> None:
        self._difficulty = difficulty

    def handle(self, given: Input) -> None:
        if not self.controls.handle(given) and given is Command.CONFIRM:
            self._begin()

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        canvas.text("Free Play", theme.TITLE.sized(40), (640, 46), Align.CENTRE)
        canvas.picture("ui/flourish", around((640, 82), 340, 20))
        for panel in (_SHELF, _COVER):
            canvas.skin(PANEL, panel)
        canvas.text("Decks", theme.HEADING, (_SHELF.x + 24, _SHELF.y + 33))
        column = FRect(_SHELF.x + 24, _SHELF.y + 376, _SHELF.w - 48, 0)
        column.y = canvas.paragraph("Decks of your own show here, from:", theme.NOTE, column)
        lines = text.wrap(str(self._client.storage.decks), theme.NOTE, column.w)
        canvas.paragraph(" ".join(lines[-5:]), theme.NOTE.coloured(theme.CREAM), column)
        self._draw_cover(canvas)
        at = self._seed.rect.x - 10, self._seed.rect.centery
        canvas.text("Seed", theme.NOTE, at, Align.RIGHT)
        canvas.text(_CREDIT, theme.NOTE, (640, 702), Align.CENTRE)
        self.controls.draw(canvas)

    def _draw_cover(self, canvas: Canvas) -> None:
        deck, column = self.chosen.deck, _COVER.inflate(-48, -48)
        if deck is None:
            canvas.text("This deck cannot be played", theme.HEADING, (column.x, column.y + 10))
            canvas.paragraph(self.chosen.trouble[:900], theme.BODY, column.move(0, 34))
            return
        plate = FRect(column.x, column.y, column.w, 290 if len(deck.blurb) < 220 else 170)
        gallery.draw(canvas, deck, deck.opening, plate, radius=8)
        canvas.box(plate, None, theme.OLD_GOLD, radius=8, line=1.5)
        title = theme.TITLE.sized(26)
        line = plate.bottom + 28
        size = counted(len(deck.cards), "card")
        size += f", {counted(len(deck.kits), 'kit')}" if deck.kits else ""
        canvas.text(deck.name, title, (column.x, line), room=column.w - 130)
        canvas.text(size, theme.NOTE, (column.right, line), Align.RIGHT)
        column.y = plate.bottom + 50
        canvas.paragraph(deck.blurb, theme.Style(theme.Face.ITALIC, 16), column)
