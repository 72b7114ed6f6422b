"""The panel of the place being visited: its prose and rules, and what it and its folk offer."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.board.popup import Entry, Popup, Row
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.map.layout import HERE
from game.scenes.spellsaga.memo import until_changed
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text import wording
from game.ui import theme
from game.ui.drawing import captioned
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.controls import Widget

_BODY = FRect(HERE.x + 8, HERE.y + 34, HERE.w - 16, HERE.h - 42)
_PROSE = theme.Style(theme.Face.ITALIC, 14, theme.MUTED)
_GAP = 4
_MOST_FOR_OFFERS = 132
_LEAST_PICTURE = 50


class _Paragraph(NamedTuple):
    lead: str
    words: str
    style: theme.Style

    @property
    def height(self) -> float:
        return captioned.height(*self, _BODY.w - 8) + _GAP


def _height(entries: list[Entry]) -> float:
    return sum(Row.height(entry, _BODY.w, terse=True) + _GAP for entry in entries)


def _entries(view: View, controller: Controller) -> list[Entry]:
    state = view.state
    entries, named = [], []
    for card in [state.here, *view.attached_to(state.here)] if state.visiting else []:
        for entry in [] if state.result else controller.uses(card, view):
            title, owner = entry.lead.removesuffix(":"), f"{view.face(card).name}:"
            is_place = card == state.here
            entries.append(entry if is_place else entry._replace(lead=owner))
            named.append(entry._replace(lead="" if is_place else owner, words=title))

    def show_all() -> None:
        controller.popup = Popup(view, view.deck[state.here].name, entries, HERE)

    fitting = (each for each in (entries, named) if _height(each) <= _MOST_FOR_OFFERS)
    return next(fitting, [Entry("Offers", show_all, lead="What you can do here…")])


def offers(view: View, controller: Controller) -> list[Widget]:
    """The `(&)` rules: in full, by name, or behind one line."""
    entries = _entries(view, controller)
    rows: list[Widget] = []
    y = _BODY.bottom - _height(entries) + _GAP
    for entry in entries:
        rect = FRect(_BODY.x, y, _BODY.w, Row.height(entry, _BODY.w, terse=True))
        rows.append(Row(entry.name, rect, entry, terse=True))
        y = rect.bottom + _GAP
    return rows


def draw(canvas: Canvas, view: View, controller: Controller) -> None:
    rows = _resting_offers(view, controller)
    floor = rows[0].rect.y - _GAP if rows else _BODY.bottom
    place = view.deck[view.state.here]
    canvas.composite(
        (view.deck, place.id, floor), HERE, partial(_paint, canvas, view.deck, place, floor)
    )
    if controller.view is None:  # the buttons are away while the screen catches up
        for row in rows:
            row.draw(canvas, False, False)


_resting_offers = until_changed(offers)


def _paint(canvas: Canvas, deck: Deck, place: Card, floor: float) -> None:
    """What does not fit is left to the enlarged card: first the picture, then the prose."""
    canvas.text(place.name, theme.LABEL, (HERE.x + 12, HERE.y + 19), room=HERE.w - 24)
    lines = wording.rules(place, deck)
    rules = [_Paragraph(*line, theme.SMALL) for line in lines[: len(lines) - len(place.use)]]
    prose = _Paragraph("", place.prose, _PROSE)
    column = FRect(_BODY.x + 4, _BODY.y, _BODY.w - 8, 0)
    has_room = sum(each.height for each in (prose, *rules)) <= floor - _BODY.y
    for paragraph in [prose, *rules] if has_room else rules:
        if column.y + paragraph.height <= floor:
            column.y = captioned.draw(canvas, *paragraph, column) + _GAP
    if floor - column.y >= _LEAST_PICTURE:
        picture = FRect(_BODY.x, column.y, _BODY.w, floor - column.y)
        gallery.draw(canvas, deck, place, picture, radius=6)
