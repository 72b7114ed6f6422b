"""The campaign: how far the story has come, what carries over, and the way into the next deck."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content import campaign as content
from game.content.decks import shelf
from game.core.words import listed
from game.match import spellsaga
from game.match.match import fresh_seed
from game.match.spellsaga import SpellMatch
from game.profile.campaign import Campaign, Change
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.unavailable import once_read
from game.scenes.spellsaga.beginning import Opener, begin, choose_kit, difficulties
from game.scenes.spellsaga.campaign import baggage, road
from game.scenes.spellsaga.campaign.album import Album
from game.scenes.spellsaga.campaign.remaining import Remaining
from game.scenes.spellsaga.cards import faces, gallery
from game.scenes.spellsaga.pages.journal import Journal, Page
from game.scenes.spellsaga.setup import SetupScene
from game.spellsaga.cards.faces import Story
from game.spellsaga.engine import SpellSaga
from game.ui import theme
from game.ui.drawing import backdrop, text
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.input.inputs import Command, Input
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls, Widget

_PANEL = FRect(56, 362, 1168, 272)
_TALE = FRect(_PANEL.x + 28, _PANEL.y + 22, 470, 0)
_CARRY = FRect(_PANEL.x + 540, _PANEL.y + 22, 600, 0)
_DIFFICULTY = FRect(_TALE.x, _PANEL.bottom - 82, 330, 34)
_BUTTONS = 650
_PROSE = theme.Style(theme.Face.ITALIC, 16)


def campaign_screen(client: Client, open_game: Opener) -> Scene:
    return once_read(client, client.storage.campaign, partial(CampaignScene, client, open_game))


class CampaignScene(Scene):
    topic = "spell"

    def __init__(self, client: Client, open_game: Opener) -> None:
        self._client, self._open_game = client, open_game
        self._progress = client.storage.campaign
        self._unfinished: SpellMatch | None = None  # a try at the current checkpoint
        self.chosen = self._progress.reread().current.deck
        self.controls = Controls()

    @property
    def _campaign(self) -> Campaign:
        return self._progress.content

    @property
    def _is_next(self) -> bool:
        at = self._campaign.current
        return at.deck == self.chosen and not at.is_won

    def resume(self) -> None:
        self._unfinished = self._client.storage.unfinished(SpellSaga.name).content
        self._arrange()

    def refresh(self) -> None:
        self.resume()

    def _choose(self, deck: str) -> None:
        self.chosen = deck
        self._arrange()

    def _change(self, change: Change) -> None:
        self._progress.change(change)
        self._arrange()

    def _arrange(self) -> None:
        client, campaign, at = self._client, self._campaign, self._campaign.checkpoint(self.chosen)
        widgets = road.milestones(campaign, self.chosen, self._choose)
        if at:
            area = _CARRY.move(0, 32)
            widgets += baggage.keepsakes(at, area, self._carry, is_open=self._is_next)
        if self._is_next:
            widgets += difficulties(_DIFFICULTY, lambda: campaign.difficulty, self._set_difficulty)
        widgets += [
            Button(
                "Back", FRect(_PANEL.x, _BUTTONS, 110, 48), client.stack.pop, shortcut=Command.BACK
            ),
            Button(
                "Journal",
                FRect(_PANEL.x + 118, _BUTTONS, 134, 48),
                self._read,
                enabled=lambda: bool(self._pages()),
            ),
            Button(
                "Gallery",
                FRect(_PANEL.x + 260, _BUTTONS, 134, 48),
                lambda: client.stack.push(Album(client, self.chosen)),
            ),
            Button(
                "To find",
                FRect(_PANEL.x + 402, _BUTTONS, 134, 48),
                lambda: client.stack.push(Remaining(client)),
            ),
        ]
        self.controls.widgets = widgets + self._ways_in()

    def _ways_in(self) -> list[Widget]:
        """From the right, the likeliest first."""
        campaign, deck = self._campaign, self.chosen
        acts: dict[str, Callable[[], None]] = {}
        if self._is_next:
            game = self._unfinished
            if game and campaign.awaits((played := game.view(0).deck).origin, played.setting):
                acts["Continue"] = partial(self._open_game, game)
            name = "Start again" if acts else "Try again" if campaign.current.defeats else "Begin"
            acts[name] = self._begin
            if (leg := content.leg_of(deck)) and leg.optional:
                acts["Skip it"] = self._skip
        elif campaign.checkpoint(deck):
            acts["Go back here"] = self._ask_to_return
        if campaign.has_reached(deck) and len(acts) < 3:
            acts["Free play"] = self._free_play
        return [
            Button(
                name,
                FRect(_PANEL.right - 200 - 208 * index, _BUTTONS, 200, 48),
                act,
                primary=self._is_next and not index,
            )
            for index, (name, act) in enumerate(acts.items())
        ]

    def _carry(self, card: str | None) -> None:
        self._change(lambda campaign: campaign.carrying(card))

    def _set_difficulty(self, difficulty: str) -> None:
        self._change(lambda campaign: campaign.at_difficulty(difficulty))

    def _begin(self) -> None:
        choose_kit(self._client, shelf.load(self.chosen), lambda _: self._start())

    def _start(self) -> None:
        match = spellsaga.start(self._campaign.next_deck(), fresh_seed())
        begin(self._client, match, self._open_game)

    def _free_play(self) -> None:
        self._client.stack.push(SetupScene(self._client, self._open_game, self.chosen))

    def _skip(self) -> None:
        self._progress.change(partial(Campaign.skipping, deck=self.chosen))
        self._choose(self._campaign.current.deck)

    def _ask_to_return(self) -> None:
        name, change = shelf.load(self.chosen).name, partial(Campaign.back_at, deck=self.chosen)
        question = (
            f"The story goes back to the start of {name}, and what you chose from there on is "
            "undone. The gallery, your endings and free play of every deck are kept."
        )
        agree = partial(self._change, change)
        self._client.stack.push(Confirm(self._client, "Tell it again?", question, "Undo it", agree))

    def _pages(self) -> list[Page]:
        checkpoints = self._campaign.checkpoints
        return [(shelf.load(at.deck), chapter) for at in checkpoints for chapter in at.journal]

    def _read(self) -> None:
        pages = self._pages()
        first = (index for index, (deck, _) in enumerate(pages) if deck.origin == self.chosen)
        self._client.stack.push(Journal(self._client, pages, page=next(first, None)))

    def handle(self, given: Input) -> None:
        is_taken = self.controls.handle(given)
        if not is_taken and given is Command.CONFIRM and (main := self.controls.primary):
            main.activate()

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        canvas.text("The Campaign", theme.TITLE.sized(40), (640, 42), Align.CENTRE)
        canvas.picture("ui/flourish", around((640, 78), 340, 20))
        road.draw_stones(canvas, self._campaign)
        canvas.skin(PANEL, _PANEL)
        canvas.box(FRect(_CARRY.x - 22, _PANEL.y + 24, 1, _PANEL.h - 48), theme.OLD_GOLD, radius=0)
        self._draw_tale(canvas)
        self._draw_baggage(canvas)
        self.controls.draw(canvas)
        if isinstance(aimed := self.controls.hovered, baggage.Keepsake) and (sheet := aimed.sheet):
            sheet.draw(canvas)

    def _draw_tale(self, canvas: Canvas) -> None:
        deck, campaign = shelf.load(self.chosen), self._campaign
        canvas.text(deck.name, theme.TITLE.sized(26), (_TALE.x, _TALE.y + 14))
        is_reached = campaign.has_reached(self.chosen)
        blurb = deck.blurb if is_reached else "The story has not come this far."
        canvas.paragraph(blurb, _PROSE, _TALE.move(0, 40))
        if self._is_next:
            canvas.text("Difficulty", theme.LABEL, (_TALE.x, _DIFFICULTY.y - 16))
            words = content.difficulty(campaign.difficulty).blurb
            canvas.text(words, theme.NOTE, (_TALE.x, _DIFFICULTY.bottom + 16), room=_TALE.w)
        elif is_reached and self.chosen == content.plan().leg[-1].deck:
            self._draw_endings(canvas)

    def _draw_endings(self, canvas: Canvas) -> None:
        deck, found = shelf.load(self.chosen), self._campaign.endings
        finales = [card for card in deck.cards if isinstance(card, Story) and card.finale]
        top, step = _PANEL.bottom - 112, _TALE.w / len(finales)
        count = sum(finale.id in found for finale in finales)
        canvas.text(f"Endings found: {count} of {len(finales)}", theme.LABEL, (_TALE.x, top - 15))
        for index, finale in enumerate(finales):
            plate = FRect(_TALE.x + step * index, top, step - 8, 72)
            if finale.id in found:
                gallery.draw(canvas, deck, finale, plate, radius=6)
                at = plate.centerx, plate.bottom + 11
                canvas.text(finale.name, theme.SMALL, at, Align.CENTRE, room=step)
            else:
                canvas.box(plate, theme.NIGHT, radius=6)
                faces.draw_icon(canvas, "story", plate.center, 28, "#4d455c")
            canvas.box(plate, None, theme.OLD_GOLD, radius=6, line=1.5)

    def _draw_baggage(self, canvas: Canvas) -> None:
        at = self._campaign.checkpoint(self.chosen)
        is_open = at and self._is_next and at.keepsakes
        title = "Choose one to take with you" if is_open else "What carries over"
        canvas.text(title, theme.LABEL, (_CARRY.x, _CARRY.y + 12))
        if not (at and (is_open or at.carry)):
            words = (
                "Between decks the map and the piles are put away. Your choices go on with you, "
                "and change later cards and the endings that you can reach. "
                "So does one ally or item that you still have when a deck is won."
            )
            canvas.paragraph(words, theme.BODY.coloured(theme.MUTED), _CARRY.move(0, 34))
        if at and is_open and (left := baggage.left_behind(at)):
            words = f"{listed(left)} cannot come."
            canvas.text(words, theme.NOTE, (_CARRY.right, _CARRY.y + 12), Align.RIGHT, room=300)
        if at and (made := baggage.choices(at)):
            canvas.text("You chose", theme.LABEL, (_CARRY.x, _CARRY.y + 166))
            lines = text.wrap("  ·  ".join(made), theme.SMALL, _CARRY.w)
            for row, line in enumerate(lines[:3]):
                canvas.text(line, theme.SMALL, (_CARRY.x, _CARRY.y + 188 + 18 * row))
