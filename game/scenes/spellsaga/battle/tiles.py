"""A move, as a button."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.core.words import capitalised
from game.scenes.spellsaga.battle.moves import Move, spent
from game.scenes.spellsaga.cards import faces, gallery, odds
from game.spellsaga.cards.terms import Right
from game.spellsaga.rules import battle
from game.spellsaga.rules.secrecy import View
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, Skin, around
from game.ui.widgets.controls import Widget
from game.ui.widgets.tooltip import Line, Tooltip, strong

_SKIN = Skin("ui/button", 12)
_PICTURE = 44
_INDENT = _PICTURE + 12
_NAME = theme.SMALL_STRONG.sized(15)
_LINES = 3


def width_of(move: Move, *, tall: bool) -> float:
    """The least that leaves its name and cost whole, and room to say what it does."""
    words = max(132, text.width(move.name, _NAME), text.width(f"Pay {move.cost}", theme.SMALL))
    return words + (16 if tall else _INDENT + 8)


def _gist(move: Move, room: float, lines: int) -> tuple[str, ...]:
    """As many clauses as fit. The tooltip has the rest."""
    for count in range(len(move.gist), 0, -1):
        rest = move.gist[count:]
        has_catch = any(clause.startswith("else") for clause in rest)
        tail = ", else…" if has_catch else ", and more" if rest else ""
        words = ", ".join(move.gist[:count]) + tail
        if len(wrapped := text.wrap(capitalised(words), theme.SMALL, room)) <= lines:
            return wrapped
    first = "".join(move.gist[:1])
    return (text.shortened(capitalised(first), theme.SMALL, room),)


@dataclass(eq=False)
class Tile(Widget):
    """A tall one has its picture on top. One that is refused stays clickable, to say why."""

    move: Move
    view: View
    drop: Callable[[], float]  # how far the tray has slid

    def __post_init__(self) -> None:
        rect, move, view = self.rect, self.move, self.view
        self._is_tall = rect.h > 2 * _PICTURE
        if self._is_tall:
            self._picture = FRect(rect.x + 6, rect.y + 6, rect.w - 12, rect.h - 74)
            self._words = FRect(rect.x + 7, self._picture.bottom, rect.w - 14, 66)
        else:
            self._picture = around((rect.x + 6 + _PICTURE / 2, rect.centery), _PICTURE)
            self._words = FRect(rect.x + _INDENT, rect.y, rect.w - _INDENT - 7, rect.h)
        room, gist = self._words.w, theme.SMALL.coloured(theme.GOLD)
        self._lines = [(move.name, _NAME)]
        self._lines += [(line, gist) for line in _gist(move, room, _LINES - 1 - bool(move.cost))]
        owner = view.face(move.card).name
        if move.cost:
            self._lines.append((f"Pay {move.cost}", theme.SMALL.coloured(faces.SOURCE)))
        if (
            len(self._lines) < _LINES
            and owner != move.name
            and text.width(owner, theme.NOTE) <= room
        ):
            self._lines.append((owner, theme.NOTE))
        is_carried = move.card in view.state.items and len(view.state.heroes) > 1
        self._bearer = view.face(view.bearer(move.card)) if is_carried else None
        shown = view.face(move.card).id, self._bearer and self._bearer.id
        self._look = view.deck, shown, move.is_open, *self._lines

    def activate(self) -> None:
        self.move.entry.act()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        with canvas.lowered(self.drop()):
            if lit and self.move.is_open:
                canvas.halo(self.rect, theme.GOLD, 8, 0.9)
            canvas.composite(self._look, self.rect, lambda: self._paint(canvas))

    def _paint(self, canvas: Canvas) -> None:
        view, card, is_open = self.view, self.move.card, self.move.is_open
        rect, picture, words = self.rect, self._picture, self._words
        canvas.skin(_SKIN, rect, None if is_open else "#605c6c")
        tint = None if is_open else faces.DIM
        gallery.draw(canvas, view.deck, view.face(card), picture, radius=5, tint=tint)
        if self._bearer:
            inset, size = (18, 34) if self._is_tall else (7, 23)
            token = around((picture.x + inset, picture.bottom - inset), size)
            faces.draw_token(canvas, view.deck, self._bearer, token, dim=not is_open)
        align, leading = (Align.CENTRE, 18) if self._is_tall else (Align.LEFT, 15)
        for row, (line, style) in enumerate(self._lines):
            y = words.centery + leading * (row - (len(self._lines) - 1) / 2)
            shown = style if is_open else style.coloured(theme.FAINT)
            canvas.text(line, shown, (words.x + words.w * align.value, y), align, room=words.w)

    def tooltip(self) -> Tooltip:
        view, move = self.view, self.move
        lines = [strong(move.name)] if move.entry.lead else []
        lines.append(Line(move.entry.words))
        if self._bearer:
            lines.append(Line(f"Carried by {self._bearer.name}."))
        for cut, chance in odds.cuts(view, move.card, move.pay + move.do):
            lines.append(
                strong(f"A cut of {cut.least} or more", theme.GREEN_INK, odds.percent(chance))
            )
        if move.entry.refusal:
            lines.append(strong(move.entry.refusal, theme.RED_INK))
        elif self._loses_initiative():
            lines.append(strong("Paying this gives up your first strike.", theme.RED_INK))
        return Tooltip(self.rect, view.face(move.card).name, lines, above=True)

    def _loses_initiative(self) -> bool:
        forecast = battle.forecast(self.view)
        left = max(0, forecast.initiative - spent(self.view, self.move.card, self.move.pay))
        keeps = self.view.may(Right.STRIKE_FIRST, usually=left >= forecast.highest_cost)
        return forecast.heroes_first and not keeps
