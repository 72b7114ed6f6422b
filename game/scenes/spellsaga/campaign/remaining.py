"""The endings that are still to be found, and the kits that are still to win with."""

from pygame import FRect

from game.content import campaign as content
from game.content.decks import shelf
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.spellsaga.cards import faces, gallery
from game.scenes.spellsaga.kits import cover, draw_seal
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.kits import Kit
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.inputs import Command
from game.ui.widgets.controls import Button, Controls

_WIDTH, _MARGIN, _GAP = 1168, 36, 16
_ENDINGS, _KIT = 240, 56  # the heights of their rows
_HINT = theme.Style(theme.Face.ITALIC, 15, theme.MUTED)


class Remaining(Dialog):
    def __init__(self, client: Client) -> None:
        self._campaign = client.storage.campaign.content
        self._decks = [deck for deck in map(shelf.load, shelf.BUILT_IN) if deck.kits]
        kits = max((34 + _KIT * len(deck.kits) for deck in self._decks), default=0)
        super().__init__(client, "Still to Find", _WIDTH, 186 + _ENDINGS + kits)
        place = around((self.rect.centerx, self.rect.bottom - 44), 220, 44)
        self.controls = Controls(
            Button("Close", place, client.stack.pop, shortcut=Command.BACK, primary=True)
        )

    def _cells(self, count: int, top: float, height: float) -> list[FRect]:
        step = (_WIDTH - 2 * _MARGIN + _GAP) / max(1, count)
        left = self.rect.x + _MARGIN
        return [
            FRect(left + step * n, self.rect.y + top, step - _GAP, height) for n in range(count)
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_endings(canvas)
        cells = self._cells(len(self._decks), 110 + _ENDINGS, _KIT - 8)
        for deck, cell in zip(self._decks, cells, strict=True):
            canvas.text(f"Kits of {deck.name}", theme.LABEL, cell.move(0, 8).topleft, room=cell.w)
            for row, kit in enumerate(deck.kits):
                self._draw_kit(canvas, deck, kit, cell.move(0, 28 + _KIT * row))

    def _draw_endings(self, canvas: Canvas) -> None:
        plan, found = content.plan(), self._campaign.endings
        deck, plates = shelf.load(plan.leg[-1].deck), self._cells(len(plan.ending), 122, 150)
        count = sum(ending.card in found for ending in plan.ending)
        at = plates[0].x, plates[0].y - 18
        canvas.text(f"Endings found: {count} of {len(plan.ending)}", theme.LABEL, at)
        for ending, plate in zip(plan.ending, plates, strict=True):
            if ending.card in found:
                gallery.draw(canvas, deck, deck[ending.card], plate, radius=6)
                draw_seal(canvas, plate)
                at = plate.centerx, plate.bottom + 20
                canvas.text(deck[ending.card].name, theme.HEADING, at, Align.CENTRE, room=plate.w)
            else:
                _draw_unknown(canvas, plate, "story", 48)
                canvas.paragraph(
                    ending.hint, _HINT, plate.inflate(-28, 0).move(0, plate.h + 10), Align.CENTRE
                )
            canvas.box(plate, None, theme.OLD_GOLD, radius=6, line=1.5)

    def _draw_kit(self, canvas: Canvas, deck: Deck, kit: Kit, cell: FRect) -> None:
        plate = FRect(cell.topleft, (cell.h * 4 / 3, cell.h))
        is_won = kit.id in self._campaign.kits_won.get(deck.origin, ())
        if self._campaign.has_reached(deck.origin):
            tint = None if is_won else faces.DIM
            gallery.draw(canvas, deck, cover(deck, kit), plate, radius=6, tint=tint)
            name, words = kit.name, "Won" if is_won else "Not yet won"
        else:
            _draw_unknown(canvas, plate, "lock", 22)
            name, words = "A kit", "Not yet reached"
        canvas.box(plate, None, theme.GOOD if is_won else theme.OLD_GOLD, radius=6, line=1.5)
        x, style = plate.right + 12, theme.NOTE.coloured(theme.GOOD if is_won else theme.MUTED)
        canvas.text(name, theme.STRONG, (x, cell.y + 14), room=cell.right - x)
        canvas.text(words, style, (x, cell.y + 35))


def _draw_unknown(canvas: Canvas, plate: FRect, icon: str, size: float) -> None:
    canvas.box(plate, theme.NIGHT, radius=6)
    canvas.picture("ui/glow", plate, "#3a3148")
    faces.draw_icon(canvas, icon, plate.center, size, theme.FAINT)
