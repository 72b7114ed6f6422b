"""The panel of the place being visited: its prose and rules, and what it and its folk offer."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.scenes.spellsaga.board import offers as offered
from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.board.popup import Entry, Popup, Row
from game.scenes.spellsaga.map.layout import BUTTONS
from game.scenes.spellsaga.memo import until_changed
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text import wording
from game.ui import theme
from game.ui.drawing import captioned
from game.ui.drawing.canvas import PLAQUE, Canvas
from game.ui.widgets.controls import Widget

_WIDTH = BUTTONS.w - 16
_HEADING, _FOOT = 32, 4
_PROSE = theme.Style(theme.Face.ITALIC, 14, theme.MUTED)
_GAP = 4
_MOST_WITH_ITEMS = 132


class _Paragraph(NamedTuple):
    lead: str
    words: str
    style: theme.Style

    @property
    def height(self) -> float:
        return captioned.height(*self, _WIDTH - 8) + _GAP


def _height(entries: list[Entry]) -> float:
    return sum(Row.height(entry, _WIDTH, terse=True) + _GAP for entry in entries)


@until_changed
def _entries(view: View, controller: Controller, room: FRect) -> list[Entry]:
    """Those of the place come before its prose; items take only spare room."""
    if view.state.result:
        return []
    entries, most = offered.here(view, controller), room.h - _HEADING - _FOOT
    if _height(entries) > most:
        entries = offered.here(view, controller, briefly=True)
    for entry in offered.carried(view, controller):
        if _height([*entries, entry]) <= min(most, _MOST_WITH_ITEMS):
            entries.append(entry)
    if _height(entries) <= most:
        return entries

    def show_all() -> None:
        controller.popup = Popup(view, view.deck[view.state.here].name, entries, room)

    shown = [*entries, Entry("Offers", show_all, lead=f"All {len(entries)} offers…")]
    while _height(shown) > most and len(shown) > 1:
        del shown[-2]
    return shown


def offers(view: View, controller: Controller, room: FRect) -> list[Widget]:
    entries = _entries(view, controller, room)
    rows: list[Widget] = []
    y = room.bottom - _FOOT - _height(entries)
    for entry in entries:
        rect = FRect(room.x + 8, y, _WIDTH, Row.height(entry, _WIDTH, terse=True))
        rows.append(Row(entry.name, rect, entry, terse=True))
        y = rect.bottom + _GAP
    return rows


class _Panel(NamedTuple):
    plate: FRect
    paragraphs: tuple[_Paragraph, ...]
    rows: list[Widget]


@until_changed
def _panel(view: View, controller: Controller, room: FRect) -> _Panel:
    """At the foot of its room. What does not fit is left to the enlarged card: first the prose."""
    rows, place = offers(view, controller, room), view.deck[view.state.here]
    floor = rows[0].rect.y if rows else room.bottom - _FOOT
    lines = wording.rules(place, view.deck)
    shown = [_Paragraph(*line, theme.SMALL) for line in lines[: len(lines) - len(place.use)]]
    prose = [_Paragraph("", place.prose, _PROSE)] if place.prose else []
    shown = prose + shown
    while shown and floor - sum(each.height for each in shown) - _HEADING < room.y:
        del shown[0 if shown[:1] == prose else -1]
    top = round(floor - sum(each.height for each in shown) - _HEADING)
    return _Panel(FRect(room.x, top, room.w, room.bottom - top), tuple(shown), rows)


def plate(view: View, controller: Controller, room: FRect) -> FRect:
    return _panel(view, controller, room).plate


def draw(canvas: Canvas, view: View, controller: Controller, room: FRect) -> None:
    panel, name = _panel(view, controller, room), view.deck[view.state.here].name
    paint = partial(_paint, canvas, name, panel)
    canvas.composite(("visit", name, panel.paragraphs), panel.plate, paint)
    if controller.view is None:  # the buttons are away while the screen catches up
        for row in panel.rows:
            row.draw(canvas, False, False)


def _paint(canvas: Canvas, name: str, panel: _Panel) -> None:
    x, y, width, _ = panel.plate
    canvas.skin(PLAQUE, panel.plate)
    canvas.text(name, theme.LABEL, (x + 12, y + 18), room=width - 24)
    column = FRect(x + 12, y + _HEADING, _WIDTH - 8, 0)
    for paragraph in panel.paragraphs:
        column.y = captioned.draw(canvas, *paragraph, column) + _GAP
