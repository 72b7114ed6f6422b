"""The saves screen: every saved game, to open, rename or delete."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import chain, takewhile

from pygame import FRect

from game.match.games import kind_of
from game.match.record import AnyMatch
from game.profile.autosave import window_of
from game.profile.library import Entry
from game.profile.listing import Listing
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.naming import Naming
from game.scenes.menu.opening import SCREENS, open_match
from game.ui import theme
from game.ui.drawing import backdrop, text
from game.ui.drawing.canvas import PANEL, PLAQUE, Align, Canvas, around
from game.ui.input.inputs import Command, Input, Scroll
from game.ui.scene import Pace, Scene
from game.ui.widgets.controls import Button, Controls
from saves.slot import Found
from saves.timeout import BETWEEN_FRAMES

_LIST = FRect(110, 98, 1060, 544)
_A_PAGE = 4
_ROW = 128
_RETRY_SECONDS = 2.0
_EMPTY = (
    "No game is saved yet. Each game saves itself as you play; Save game, in its menu, names one."
)
_READING = "Reading the saved games…"
_DROP = "To open a save from elsewhere, drop its file on this window."


@dataclass(frozen=True)
class _Row:
    entry: Entry
    match: AnyMatch | None
    trouble: str | None
    rect: FRect

    @property
    def title(self) -> str:
        entry, window = self.entry, window_of(self.entry.path)
        if not entry.is_available:
            return "Cannot be read just now"
        if not (self.match and entry.heading):
            return "Cannot be opened"
        if window:
            return "Autosave" if window == 1 else f"Autosave of window {window}"
        return entry.name or (
            "Finished game" if entry.heading.label.finished else "Unfinished game"
        )

    @property
    def details(self) -> str:
        heading = self.entry.heading
        parts = [f"{datetime.fromtimestamp(self.entry.saved_at):%d %b %Y, %H:%M}".lstrip("0")]
        if heading and self.match:
            parts.insert(0, kind_of(self.match).title)
            parts += ["finished"] * heading.label.finished + ["assisted"] * heading.assisted
        return "  ·  ".join(parts)


class SavedGames(Scene):
    """It opens at once, and fills as the saves are read."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._listing: Listing | None = None  # while it is being read
        self._entries: list[Entry] = []
        self._trouble: str | None = None  # with the folder
        self._opened: dict[Entry, Found[AnyMatch]] = {}
        self._retry_in: float | None = None
        self._page = 0
        self._is_first = True
        self.rows: list[_Row] = []
        self._footer = [
            Button("Back", FRect(_LIST.x, 656, 200, 50), client.stack.pop, shortcut=Command.BACK),
            *(self._pager(*each) for each in (("Newer", -1, 370), ("Older", 1, 120))),
        ]
        self.controls = Controls(*self._footer)

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._entries) / _A_PAGE))

    @property
    def _shown(self) -> list[Entry]:
        return self._entries[self._page * _A_PAGE :][:_A_PAGE]

    @property
    def is_loading(self) -> bool:
        return self._listing is not None or len(self.rows) < len(self._shown)

    @property
    def pace(self) -> Pace:
        return Pace.AMBIENT if self.is_loading or self._retry_in is not None else Pace.STILL

    @property
    def decision(self) -> Hashable:
        """The focus starts on the first save, once there is one."""
        return bool(self._entries)

    def resume(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.pause()
        self._listing, self._is_first = self._client.storage.listing(), not self._entries

    def pause(self) -> None:
        if self._listing:
            self._listing.cancel()
        self._listing = self._retry_in = None

    def update(self, seconds: float) -> None:
        if self._listing:
            self._take(self._listing)
        elif self._retry_in is not None:
            self._retry_in -= seconds
            if self._retry_in <= 0:
                self.refresh()
        self._open_one()

    def _take(self, listing: Listing) -> None:
        """A list that is already showing stays until the whole of the new one has been read."""
        is_complete = listing.is_complete
        if is_complete or self._is_first:
            self._entries = listing.entries
            self._page = min(self._page, self._pages - 1)
        if is_complete:
            self._listing, self._trouble = None, listing.trouble
            self._opened = {entry: found for entry, found in self._opened.items() if found.content}
            if listing.trouble or not all(entry.is_available for entry in self._entries):
                self._retry_in = _RETRY_SECONDS

    def _open_one(self) -> None:
        """Only the saves on this page are opened and checked, and only one a frame."""
        shown = self._shown
        if entry := next((each for each in shown if each not in self._opened), None):
            found = entry.load(BETWEEN_FRAMES) if entry.heading else Found[AnyMatch](None)
            self._opened[entry] = found
        known = [(row.entry, row.match) for row in self.rows]
        self._opened = {each: self._opened[each] for each in shown if each in self._opened}
        rows = []
        for index, entry in enumerate(takewhile(self._opened.__contains__, shown)):
            match, trouble = self._opened[entry]
            rect = FRect(_LIST.x + 20, _LIST.y + 19 + index * _ROW, _LIST.w - 40, _ROW - 7)
            rows.append(_Row(entry, match, trouble or entry.trouble, rect))
        if known != [(row.entry, row.match) for row in rows]:
            self.rows = rows
            self._arrange()

    def _turn(self, by: int) -> None:
        if 0 <= self._page + by < self._pages:
            self._page += by
            self._open_one()

    def _arrange(self) -> None:
        buttons = (self._buttons(number, row) for number, row in enumerate(self.rows, 1))
        self.controls.widgets = [*chain.from_iterable(buttons), *self._footer]

    def _pager(self, name: str, by: int, inset: float) -> Button:
        return Button(
            name,
            FRect(_LIST.right - inset, 663, 120, 36),
            partial(self._turn, by),
            visible=lambda: self._pages > 1,
            enabled=lambda: 0 <= self._page + by < self._pages,
        )

    def _buttons(self, number: int, row: _Row) -> Iterator[Button]:
        def button(name: str, rect: FRect, act: Callable[[_Row], None], words: str = "") -> Button:
            click, caption = partial(act, row), partial(str, words or name)
            return Button(f"{name} {number}", rect, click, caption=caption, primary=bool(words))

        top = FRect(row.rect.right - 216, row.rect.y + 16, 200, 46)
        small = FRect(top.x, top.bottom + 8, 97, 34)
        if row.match:
            yield button("Open", top, self._open, "Watch" if row.match.is_over else "Play on")
            if not window_of(row.entry.path):  # the next move would write over an autosave's name
                yield button("Rename", small, self._ask_name)
        yield button("Delete", small.move(103, 0), self._ask_to_delete)

    def _open(self, row: _Row) -> None:
        match, trouble = row.entry.load(BETWEEN_FRAMES)  # another window may have played on
        if match:
            open_match(self._client, match)
        else:
            self._client.say(trouble or f"There is no file {row.entry.path}.")
            self.refresh()

    def _ask_name(self, row: _Row) -> None:
        client = self._client

        def rename(name: str, other: Entry | None) -> None:
            if other and other.path != row.entry.path:
                client.say(f"Another save is already called “{name}”.")
                return
            client.storage.rename(row.entry, name)
            client.stack.pop()

        naming = Naming(client, "Rename this save", "Rename", row.title, rename)
        naming.field.value = row.entry.name
        client.stack.push(naming)

    def _ask_to_delete(self, row: _Row) -> None:
        def delete() -> None:
            self._client.storage.delete(row.entry)
            self.refresh()

        heading = row.entry.heading if row.match else None
        what = f"“{row.title}” ({heading.label.progress})" if heading else row.entry.path.name
        question = f"{what} will be gone for good."
        self._client.stack.push(
            Confirm(self._client, "Delete this save?", question, "Delete", delete)
        )

    def handle(self, given: Input) -> None:
        if isinstance(given, Scroll) and given.pages:
            self._turn(given.pages)
        else:
            super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        canvas.text("Saved games", theme.TITLE.sized(40), (640, 42), Align.CENTRE)
        canvas.picture("ui/flourish", around((640, 78), 340, 20))
        canvas.skin(PANEL, _LIST)
        for row in self.rows:
            _draw_row(canvas, row)
        if not self._entries:
            canvas.picture("saga/swords", around((640, 300), 96), alpha=0.6)
            words = self._trouble or (_READING if self.is_loading else _EMPTY)
            canvas.paragraph(words, theme.BODY, FRect(430, 370, 420, 0), Align.CENTRE)
        canvas.text(_DROP, theme.NOTE.shadowed(), (_LIST.x + 220, 681))
        if self._pages > 1:
            page = f"Page {self._page + 1} of {self._pages}"
            canvas.text(page, theme.BODY.shadowed(), (_LIST.right - 185, 681), Align.CENTRE)
        self.controls.draw(canvas)


def _draw_thumbnail(canvas: Canvas, match: AnyMatch | None, rect: FRect) -> None:
    if match:
        SCREENS[match.engine.name].draw_thumbnail(canvas, match.view(None), rect)
    else:
        canvas.box(rect, theme.NIGHT)
        canvas.text("?", theme.TITLE.sized(48).coloured(theme.FAINT), rect.center, Align.CENTRE)
    canvas.box(rect, None, theme.OLD_GOLD, radius=3, line=1.5)


def _draw_row(canvas: Canvas, row: _Row) -> None:
    rect = row.rect
    canvas.skin(PLAQUE, rect)
    _draw_thumbnail(canvas, row.match, FRect(rect.x + 12, rect.y + 11, 176, 99))
    x, room = rect.x + 206, rect.w - 436
    style = theme.STRONG.sized(21).coloured(theme.GOLD if row.match else theme.BAD)
    lift = 8 if row.trouble else 0
    canvas.text(row.title, style, (x, rect.y + 32 - lift), room=room)
    if row.trouble:
        canvas.text(row.details, theme.NOTE, (x, rect.y + 49))
        warning = theme.SMALL.coloured(theme.BAD if row.match else theme.CREAM)
        for line, words in enumerate(text.wrap(row.trouble, warning, room)[:2]):
            canvas.text(words, warning, (x, rect.y + 74 + 20 * line))
    elif row.entry.heading:
        canvas.text(row.entry.heading.label.progress, theme.BODY, (x, rect.y + 62), room=room)
        canvas.text(row.details, theme.NOTE, (x, rect.y + 89))
