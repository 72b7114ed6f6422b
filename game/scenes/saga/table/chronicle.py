"""The log of what each player did."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.match.match import Seat
from game.saga import events
from game.saga.pieces import House, Knight
from game.scenes.saga import faces
from game.scenes.saga.table.layout import LOG
from game.scenes.saga.table.speech import Remark, Voices
from game.scenes.saga.words import LANDS
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.motion.tween import clamp

_LEADING = 21
_VISIBLE = 18
_QUOTE = theme.Style(theme.Face.ITALIC, theme.SMALLEST, theme.MUTED)
_ROOM = LOG.w - 56  # for an entry's words


class Entry(NamedTuple):
    words: str
    style: theme.Style = theme.SMALL
    seat: int | None = None  # shows that seat's crest
    knights: tuple[Knight | None, ...] = ()
    figure: str = ""


class Chronicle:
    def __init__(self, seats: Sequence[Seat]) -> None:
        self._seats = seats
        self._voices = Voices(seats)
        self.entries: list[Entry] = []
        self.is_shown = True  # a puzzle and the review have a panel of their own in its place
        self._size = 1.0
        self._lines: list[Entry] = []  # the entries, wrapped
        self._scrolled = 0  # lines up from the newest

    @property
    def _visible(self) -> int:
        return int(_VISIBLE / self._size)

    @property
    def page(self) -> tuple[Entry, ...]:
        end = len(self._lines) - self._scrolled
        return tuple(self._lines[max(0, end - self._visible) : end])

    def rewrite(self, history: Iterable[events.Event]) -> None:
        self.entries, self._voices = [], Voices(self._seats)
        for event in history:
            self._enter(event)
        self.resize(self._size)

    def resize(self, text_size: float) -> None:
        self._size, self._scrolled = text_size, 0
        self._lines = [line for entry in self.entries for line in _wrapped(entry, text_size)]

    def scroll(self, up: int) -> None:
        hidden = max(0, len(self._lines) - self._visible)
        self._scrolled = int(clamp(self._scrolled + up, 0, hidden))

    def add(self, event: events.Event) -> Remark | None:
        """Gives what a rival says to it, if that is not written here.

        Only a table of two has room for a bubble.
        """
        remark = self._enter(event)
        self.resize(self._size)
        return remark

    def _enter(self, event: events.Event) -> Remark | None:
        if isinstance(event, events.IncomePaid):
            self.entries[-1] = self.entries[-1]._replace(figure=f"+{event.fame} fame")
        else:
            self.entries += self._entries(event)
        remark = self._voices.remark(event) if isinstance(event, events.Conquered) else None
        if not remark or len(self._seats) == 2:
            return remark
        self.entries.append(Entry(f"“{remark.line}”", _QUOTE, remark.seat))
        return None

    def _entries(self, event: events.Event) -> list[Entry]:
        match event:
            case events.TurnBegan(seat, round_number):
                new_round = [] if seat else [Entry(f"Round {round_number}", theme.LABEL.sized(14))]
                return [*new_round, self._heading(seat)]
            case events.LastStandOffered(seat):
                return [Entry("Last Stand", theme.LABEL.sized(14)), self._heading(seat)]
            case events.Conquered(seat=seat, land=land):
                return [
                    Entry(f"takes {LANDS[land]}", theme.SMALL_STRONG.coloured(theme.GOLD), seat)
                ]
            case events.GameEnded():
                return [Entry("The end", theme.LABEL.sized(14))]
            case events.Passed():
                return [Entry("declines the power", theme.NOTE)]
            case events.Hid(land=land):
                return [Entry(f"face down: {LANDS[land]}", knights=(None,))]
            case events.IncomePaid() | events.MusterOffered():
                return []
        return [Entry(_deed(event), knights=(event.knight,))]

    def _heading(self, seat: int) -> Entry:
        return Entry(self._seats[seat].name, theme.SMALL_STRONG, seat)

    def draw(self, canvas: Canvas, houses: Sequence[House]) -> None:
        canvas.skin(PANEL, LOG)
        canvas.text(
            "Chronicle", theme.LABEL.times(self._size), (LOG.centerx, LOG.y + 19), Align.CENTRE
        )
        note = theme.NOTE.times(self._size)
        for row, entry in enumerate(self.page):
            y = LOG.y + 43 + row * _LEADING * self._size + 14 * (self._size - 1)
            if entry.style.face is theme.Face.TITLE:
                title = canvas.text(entry.words, entry.style, (LOG.centerx, y), Align.CENTRE)
                for left in (LOG.x + 14, title.right + 8):
                    rule = FRect(left, y, title.left - LOG.x - 22, 1)
                    canvas.box(rule, theme.OLD_GOLD, radius=0)
                continue
            if entry.seat is not None:
                faces.draw_crest(canvas, houses[entry.seat], (LOG.x + 22, y), 16)
            for knight in entry.knights:
                faces.draw_knight(canvas, knight, around((LOG.x + 22, y), 26, 18))
            figure = canvas.text(entry.figure, note, (LOG.right - 13, y), Align.RIGHT)
            left = LOG.x + 39
            canvas.text(entry.words, entry.style, (left, y), room=figure.left - left)
        hidden = len(self._lines) - self._visible
        if hidden > 0:
            top = LOG.y + 36 + (LOG.h - 100) * (1 - self._scrolled / hidden)
            canvas.box(FRect(LOG.right - 9, top, 3, 40), theme.OLD_GOLD, radius=1)


@lru_cache(maxsize=1024)
def _wrapped(entry: Entry, size: float) -> tuple[Entry, ...]:
    style, figure = entry.style.times(size), entry.figure
    if text.width(entry.words, style) + text.width(figure, theme.NOTE.times(size)) > _ROOM:
        figure = figure.removesuffix(" fame")
    room = _ROOM + 3 - text.width(figure, theme.NOTE.times(size))
    first, *rest = text.wrap(entry.words, style, room) or ("",)
    head = entry._replace(words=first, style=style, figure=figure)
    return head, *(Entry(line, style) for line in rest)


def _deed(event: events.Event) -> str:
    match event:
        case events.Played(land=land, new=new):
            return f"attacks {LANDS[land]}" if new else f"joins {LANDS[land]} troop"
        case events.Revealed(land=land):
            return f"revealed: {LANDS[land]}"
        case events.Reinforced(land=land):
            return f"defends {LANDS[land]}"
        case events.Hired(knight=knight):
            return f"hired for {knight.strength} fame"
        case events.Withdrew():
            return "withdrawn to hand"
    return "mustered for free"
