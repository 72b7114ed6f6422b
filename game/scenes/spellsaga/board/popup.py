"""A small panel of cards or lines to pick from, inside a scene, so that undo stays in reach."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.hand import readable
from game.scenes.spellsaga.hand.standing import standing
from game.spellsaga.cards.faces import Place, Story
from game.spellsaga.rules.secrecy import View
from game.ui import theme
from game.ui.drawing import captioned, text
from game.ui.drawing.canvas import PANEL, Align, Canvas
from game.ui.widgets.controls import Button, Controls, Widget

_PAD = 18
_GAP = 6
_COLUMNS = 8
_CARDS_A_PAGE = 24
_TALLEST_ROWS = 540
_NARROW, _WIDE = 320, 760
_FULL, _TERSE = (theme.SMALL.sized(15), 14), (theme.SMALL, 8)  # a row's style, and its margin
_TITLE = theme.STRONG.coloured(theme.GOLD)
_MIDDLE = 618, 330


class Entry(NamedTuple):
    name: str  # of its widget: the action, where it has one
    act: Callable[[], None]
    card: str | None = None  # shown as a card; without one it is a line
    lead: str = ""
    words: str = ""
    refusal: str | None = None
    about: str | None = None  # the card whose text it is


@dataclass(eq=False)
class Row(Widget):
    """A choice in words. One that is refused says why; if `terse`, only when it is clicked."""

    entry: Entry
    terse: bool = False

    @staticmethod
    def height(entry: Entry, width: float, *, terse: bool = False) -> float:
        reason = 0 if terse else text.height(entry.refusal or "", theme.SMALL, width - 20)
        style, margin = _TERSE if terse else _FULL
        return captioned.height(entry.lead, entry.words, style, width - 20) + reason + margin

    def activate(self) -> None:
        self.entry.act()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        entry = self.entry
        is_open = entry.refusal is None
        rim = "#3a3148" if not is_open else theme.GOLD if lit else theme.OLD_GOLD
        fill = "#0b0912e6" if not is_open else "#54407a" if lit else "#35284e"
        canvas.box(self.rect, fill, rim, line=1.5)
        style, margin = _TERSE if self.terse else _FULL
        column = self.rect.inflate(-20, -margin)
        style = style if is_open else style.coloured(theme.MUTED)
        column.y = captioned.draw(canvas, entry.lead, entry.words, style, column)
        if entry.refusal and not self.terse:
            canvas.paragraph(entry.refusal, theme.SMALL.coloured(theme.BAD), column)


@dataclass(eq=False)
class Pick(Widget):
    entry: Entry
    view: View
    card: str
    is_blank: bool = False  # its picture is still being read

    def activate(self) -> None:
        self.entry.act()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        is_open = self.entry.refusal is None
        if lit and is_open:
            canvas.halo(self.rect, theme.GOLD, 9)
        face = self.view.face(self.card)
        if self.is_blank:
            canvas.box(self.rect, theme.WELL, theme.OLD_GOLD)
            canvas.paragraph(face.name, theme.SMALL, self.rect.inflate(-6, -40), Align.CENTRE)
        else:
            now = standing(self.view, self.card, is_asked_for=is_open)
            readable.draw(canvas, self.view.deck, face, self.rect, now)


def _width(rows: Sequence[Entry]) -> float:
    return _WIDE if any(Row.height(row, _NARROW) > 130 for row in rows) else _NARROW


def _paginated(entries: Sequence[Entry]) -> list[list[Entry]]:
    cards = [entry for entry in entries if entry.card]
    rows = [entry for entry in entries if not entry.card]
    pages = [cards[first:][:_CARDS_A_PAGE] for first in range(0, len(cards), _CARDS_A_PAGE)] or [[]]
    used = -(-len(pages[-1]) // _COLUMNS) * (readable.CARD[1] + _GAP) + 0.0
    for row in rows:
        height = Row.height(row, _width(rows)) + _GAP
        if pages[-1] and used + height > _TALLEST_ROWS:
            pages, used = [*pages, []], 0
        pages[-1].append(row)
        used += height
    return pages


class Popup:
    """Beside its `anchor`, or in the middle. One that `must_answer` cannot be put away."""

    def __init__(
        self,
        view: View,
        title: str,
        entries: Sequence[Entry],
        anchor: FRect | None = None,
        *,
        must_answer: bool = False,
    ) -> None:
        self._view, self._title, self._anchor = view, title, anchor
        self.must_answer = must_answer
        self._pages = _paginated(entries)
        self._page = 0
        self.rect = FRect()
        self.controls = Controls()
        self._arrange()

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(self._pages)
        self._arrange()

    def _arrange(self) -> None:
        cards = [entry for entry in self._pages[self._page] if entry.card]
        rows = [entry for entry in self._pages[self._page] if not entry.card]
        across, down = readable.CARD[0] + _GAP, readable.CARD[1] + _GAP
        width = max(_width(rows), min(len(cards), _COLUMNS) * across - _GAP)
        y = text.height(self._title, _TITLE, width) + 8
        widgets: list[Widget] = []
        for first in range(0, len(cards), _COLUMNS):
            line = cards[first : first + _COLUMNS]
            left = (width - len(line) * across + _GAP) / 2
            for index, entry in enumerate(line):
                rect = FRect((left + index * across, y), readable.CARD)
                widgets.append(Pick(entry.name, rect, entry, self._view, entry.card or ""))
            y += down
        for entry in rows:
            widgets.append(Row(entry.name, FRect(0, y, width, Row.height(entry, width)), entry))
            y = widgets[-1].rect.bottom + _GAP
        if len(self._pages) > 1:
            more = f"More ({self._page + 1} of {len(self._pages)})"
            rect = FRect(0, y, width, 32)
            widgets.append(Button("More", rect, self._turn_page, caption=lambda: more))
            y += 32 + _GAP
        self.rect = self._placed(FRect(0, 0, width + 2 * _PAD, y + 2 * _PAD - _GAP - 2))
        for widget in widgets:
            widget.rect.move_ip(self.rect.x + _PAD, self.rect.y + _PAD - 2)
        self.controls.widgets = widgets
        self.is_opening = True  # it has not yet been drawn to the end
        picks = (each for each in widgets if isinstance(each, Pick))
        self._blanks = [p for p in picks if isinstance(self._view.face(p.card), Place | Story)]
        for pick in self._blanks:
            pick.is_blank = True
        self._fetch()

    @property
    def is_loading(self) -> bool:
        return bool(self._blanks)

    def _fetch(self) -> None:
        """A place's picture takes over a frame to read, and few are kept: so one at a time."""
        view = self._view
        self._reading = (
            gallery.fetch(view.deck, view.face(self._blanks[0].card)) if self._blanks else None
        )

    def _placed(self, rect: FRect) -> FRect:
        stage, anchor = theme.STAGE.inflate(-8, -8), self._anchor
        rect.center = _MIDDLE
        if anchor:
            rect.midleft = anchor.right + 6, anchor.centery
            if rect.right > stage.right:
                rect.right = anchor.left - 6
        return rect.clamp(stage)

    def draw(self, canvas: Canvas) -> None:
        """It opens over a few frames, if one has no time for all its cards."""
        has_come = self._reading is not None and self._reading.done()
        if has_come:
            self._blanks.pop(0).is_blank = False
        if self.is_opening:
            self.is_opening = not canvas.piecemeal(partial(self._paint, canvas))
        else:
            self._paint(canvas)
        if has_come:
            self._fetch()

    def _paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.rect.move(0, 5), "#000000e0", 20)
        canvas.skin(PANEL, self.rect)
        column = self.rect.inflate(-2 * _PAD, -2 * _PAD + 4)
        canvas.paragraph(self._title, _TITLE, column, Align.CENTRE)
        self.controls.draw(canvas)
