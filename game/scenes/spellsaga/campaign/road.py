"""The decks in a row, each as far as the player has come with it."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.content import campaign as content
from game.content.campaign import Leg
from game.content.decks import shelf
from game.profile.campaign import Campaign
from game.scenes.spellsaga.cards import faces, gallery
from game.scenes.spellsaga.kits import draw_seal
from game.spellsaga.cards.deck import Deck
from game.spellsaga.text.phrases import counted
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, Align, Canvas, around
from game.ui.widgets.controls import Widget

ROW = FRect(56, 100, 1168, 246)
_GAP = 32


def standing(campaign: Campaign, deck: str) -> tuple[str, str]:
    """A few words, and their colour."""
    at = campaign.checkpoint(deck)
    if at is None:
        return ("Still ahead" if campaign.has_reached(deck) else "Not yet reached"), theme.FAINT
    if at.is_won:
        turns = at.journal[-1].turn
        return (f"Told in {counted(turns, 'turn')}" if turns else "Told"), theme.GOOD
    if at is not campaign.current:
        return "Passed over", theme.MUTED
    return (f"Next, after {counted(at.defeats, 'defeat')}" if at.defeats else "Next"), theme.GOLD


def _found(campaign: Campaign, deck: Deck) -> str:
    if deck.origin == content.plan().leg[-1].deck:
        endings = content.plan().ending
        return f"Endings: {sum(e.card in campaign.endings for e in endings)} of {len(endings)}"
    won = sum(kit.id in campaign.kits_won.get(deck.origin, ()) for kit in deck.kits)
    return f"Kits won: {won} of {len(deck.kits)}" if deck.kits else ""


@dataclass(eq=False)
class Milestone(Widget):
    leg: Leg
    campaign: Campaign
    is_chosen: bool
    choose: Callable[[str], None]

    def activate(self) -> None:
        self.choose(self.leg.deck)

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        rect, deck = self.rect, shelf.load(self.leg.deck)
        is_reached, at = (
            self.campaign.has_reached(deck.origin),
            self.campaign.checkpoint(deck.origin),
        )
        if self.is_chosen or lit:
            canvas.halo(rect, theme.GOLD, 14, 1 if self.is_chosen else 0.5)
        canvas.skin(PLAQUE, rect)
        plate = FRect(rect.x + 9, rect.y + 9, rect.w - 18, 152)
        if is_reached:
            gallery.draw(
                canvas, deck, deck.opening, plate, radius=6, tint=None if at else "#a9a4b4"
            )
        else:
            canvas.box(plate, theme.NIGHT, radius=6)
            canvas.picture("ui/glow", plate, "#3a3148")
            faces.draw_icon(canvas, "lock", plate.center, 44, theme.FAINT)
        canvas.box(plate, None, theme.OLD_GOLD, radius=6, line=1.5)
        if at and at.is_won:
            draw_seal(canvas, plate)
        if is_reached and (found := _found(self.campaign, deck)):
            band = FRect(plate.x + 2, plate.bottom - 26, plate.w - 4, 24)
            canvas.box(band, "#0d0a14d0", radius=4)
            canvas.text(found, theme.SMALL, band.center, Align.CENTRE, room=band.w - 8)
        title = self.leg.title + ", optional" * self.leg.optional
        name = theme.HEADING.coloured(theme.GOLD if is_reached else theme.FAINT)
        words, colour = standing(self.campaign, deck.origin)
        for line, style, y in (
            (title, theme.NOTE, 16),
            (deck.name, name, 39),
            (words, theme.SMALL_STRONG.coloured(colour), 64),
        ):
            canvas.text(line, style, (rect.centerx, plate.bottom + y), Align.CENTRE, room=plate.w)


def _rects() -> list[FRect]:
    count = len(content.plan().leg)
    step = (ROW.w + _GAP) / count
    return [FRect(ROW.x + step * index, ROW.y, step - _GAP, ROW.h) for index in range(count)]


def milestones(campaign: Campaign, chosen: str, choose: Callable[[str], None]) -> list[Widget]:
    return [
        Milestone(leg.deck, rect, leg, campaign, leg.deck == chosen, choose)
        for leg, rect in zip(content.plan().leg, _rects(), strict=True)
    ]


def draw_stones(canvas: Canvas, campaign: Campaign) -> None:
    for index, rect in enumerate(_rects()[1:], 1):
        colour = theme.GOLD if index < len(campaign.checkpoints) else "#4d455c"
        for share in (0.25, 0.5, 0.75):
            canvas.box(around((rect.x - _GAP * share, rect.y + 85), 5), colour, radius=2.5)
