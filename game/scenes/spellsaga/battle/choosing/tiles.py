"""A move, as a button."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.core.words import capitalised
from game.scenes.spellsaga.battle.choosing.moves import Move, spent
from game.scenes.spellsaga.battle.choosing.offers import Offering
from game.scenes.spellsaga.battle.layout import TRAY
from game.scenes.spellsaga.cards import faces, gallery, odds
from game.spellsaga.cards.terms import Right
from game.spellsaga.rules import battle
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.plain import luck
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, Skin, around
from game.ui.widgets.controls import Widget
from game.ui.widgets.tooltip import Line, Tooltip, strong

_SKIN = Skin("ui/button", 12)
_CHOSEN = Skin("ui/button-chosen", 12)
_PICTURE = 44
_MARGINS = 19
_LEAST_WORDS = 132  # the picture narrows to leave them this, and then goes
_NAME = theme.SMALL_STRONG.sized(15)
_LINES = 3
_MARK = 20


def _gist(move: Move, room: float, lines: int) -> tuple[str, ...]:
    """As many clauses as fit. The tooltip has the rest."""
    for count in range(len(move.gist), 0, -1):
        rest = move.gist[count:]
        has_catch = any(clause.startswith("else") for clause in rest)
        tail = ", else…" if has_catch else ", and more" if rest else ""
        words = ", ".join(move.gist[:count]) + tail
        if len(wrapped := text.wrap(capitalised(words), theme.SMALL, room)) <= lines:
            return wrapped
    first = capitalised("".join(move.gist[:1])).split()
    while first and len(text.wrap(" ".join(first) + "…", theme.SMALL, room)) > lines:
        first.pop()
    return text.wrap(" ".join(first).rstrip(",:") + "…", theme.SMALL, room)


@dataclass(eq=False)
class Tile(Widget):
    """A tall one has its picture on top. One that is refused stays clickable, to say why."""

    offer: Offering
    view: View
    is_astray: bool  # under another group's heading
    on_click: Callable[[], None]
    drop: Callable[[], float]  # how far the tray has slid

    def __post_init__(self) -> None:
        rect, view, self.move = self.rect, self.view, self.offer.move
        move, self._is_tall = self.move, rect.h > 2 * _PICTURE
        spare = rect.w - _MARGINS - max(_LEAST_WORDS, text.width(move.name, _NAME))
        across = min(_PICTURE, int(spare))
        self._is_plain = not self._is_tall and across < _MARK
        if self._is_tall:
            self._picture = FRect(rect.x + 6, rect.y + 6, rect.w - 12, rect.h - 74)
            self._words = FRect(rect.x + 7, self._picture.bottom, rect.w - 14, 66)
        elif self._is_plain:
            self._picture, self._words = rect.inflate(-7, -7), rect.inflate(-16, 0)
        else:
            self._picture = around((rect.x + 6 + across / 2, rect.centery), across, _PICTURE)
            self._words = FRect(rect.x + across + 12, rect.y, rect.w - across - _MARGINS, rect.h)
        hero = move.group if isinstance(move.group, str) else None
        self._bearer = view.deck[hero] if hero and self.is_astray else None
        self._lines = self._written()
        shown = move.face.id, self._bearer and self._bearer.id, bool(self.offer.chosen)
        self._look = view.deck, shown, move.is_open, self.offer.can_return, *self._lines

    def _written(self) -> list[tuple[str, theme.Style]]:
        move, room, is_chosen = self.move, self._words.w, self.offer.chosen is not None
        name = text.fitted(move.name, _NAME, room)
        lines = [(text.shortened(move.name, name, room), name)]
        if self._is_plain and (is_chosen or self._bearer):
            room -= _MARK
        if cuts := self.offer.cuts:
            gist = tuple(luck(cuts[0]).replace(": ", ":\n").splitlines())
        else:
            gist = _gist(move, room, _LINES - 1 - bool(move.cost))
        lines += [(line, theme.SMALL.coloured(theme.GOLD)) for line in gist]
        if move.cost and len(lines) < _LINES:
            cost = text.shortened(
                f"{'Paid' if is_chosen else 'Pay'} {move.cost}", theme.SMALL, room
            )
            lines.append((cost, theme.SMALL.coloured(faces.SOURCE)))
        owner = move.face.name
        if len(lines) < _LINES and owner != move.name and text.width(owner, theme.NOTE) <= room:
            lines.append((owner, theme.NOTE))
        if is_chosen or not move.is_open:
            colour = theme.INK if is_chosen else theme.FAINT
            return [(line, style.coloured(colour)) for line, style in lines]
        return lines

    def activate(self) -> None:
        self.on_click()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        with canvas.lowered(self.drop()):
            if lit and (self.move.is_open or self.offer.can_return):
                canvas.halo(self.rect, theme.GOLD, 8, 0.9)
            canvas.composite(self._look, self.rect, lambda: self._paint(canvas))

    def _paint(self, canvas: Canvas) -> None:
        deck, is_chosen = self.view.deck, self.offer.chosen is not None
        rect, picture, words = self.rect, self._picture, self._words
        is_lit = self.move.is_open or is_chosen
        canvas.skin(_CHOSEN if is_chosen else _SKIN, rect, None if is_lit else "#605c6c")
        if not self._is_plain:
            tint = None if is_lit else faces.DIM
            gallery.draw(canvas, deck, self.move.face, picture, radius=5, tint=tint)
        x = picture.right - 11 if self._is_plain else picture.x + 11
        mark = around((x, picture.bottom - 11), _MARK)
        if is_chosen:
            canvas.box(mark, theme.INK, theme.GOLD, radius=_MARK / 2)
            icon = "ui/icons/undo" if self.offer.can_return else "spell/icon-tick"
            canvas.picture(icon, mark.inflate(-7, -7), theme.CREAM)
        elif self._bearer:
            faces.draw_token(canvas, deck, self._bearer, mark, dim=not is_lit)
        align, leading = (Align.CENTRE, 18) if self._is_tall else (Align.LEFT, 15)
        for row, (line, style) in enumerate(self._lines):
            y = words.centery + leading * (row - (len(self._lines) - 1) / 2)
            canvas.text(line, style, (words.x + words.w * align.value, y), align, room=words.w)

    def tooltip(self) -> Tooltip:
        view, move, offer = self.view, self.move, self.offer
        lines = [strong(move.name)] if move.name != move.face.name else []
        lines.append(Line(move.words))
        if self._bearer:
            lines.append(Line(f"Used by {self._bearer.name}."))
        for cut, chance in () if offer.chosen else odds.cuts(view, move.card, move.pay + move.do):
            lines.append(
                strong(f"A cut of {cut.least} or more", theme.GREEN_INK, odds.percent(chance))
            )
        if offer.can_return:
            lines.append(strong("Choose it again to take it back.", theme.GREEN_INK))
        elif refusal := offer.obstacle or move.refusal:
            lines.append(strong(refusal, theme.RED_INK))
        elif self._loses_initiative():
            lines.append(strong("Paying this gives up your first strike.", theme.RED_INK))
        column = self.rect.union((self.rect.x, TRAY.y, 1, 1))  # so that it hides no other button
        return Tooltip(column, move.face.name, lines, above=True)

    def _loses_initiative(self) -> bool:
        forecast = battle.forecast(self.view)
        left = max(0, forecast.initiative - spent(self.view, self.move.card, self.move.pay))
        keeps = self.view.may(Right.STRIKE_FIRST, usually=left >= forecast.highest_cost)
        return forecast.heroes_first and not keeps
