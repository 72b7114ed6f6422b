"""The log of what each player did."""

from collections.abc import Iterable, Sequence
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
        self._scrolled = 0  # lines up from the newest

    @property
    def page(self) -> tuple[Entry, ...]:
        end = len(self.entries) - self._scrolled
        return tuple(self.entries[max(0, end - _VISIBLE) : end])

    def rewrite(self, history: Iterable[events.Event]) -> None:
        self.entries, self._voices = [], Voices(self._seats)
        for event in history:
            self.add(event)

    def scroll(self, up: int) -> None:
        self._scrolled = int(clamp(self._scrolled + up, 0, max(0, len(self.entries) - _VISIBLE)))

    def add(self, event: events.Event) -> Remark | None:
        """Gives what a rival says to it, if that is not written here.

        Only a table of two has room for a bubble.
        """
        self._scrolled = 0
        if isinstance(event, events.IncomePaid):
            heading, figure = self.entries[-1], f"+{event.fame} fame"
            if text.width(heading.words, heading.style) + text.width(figure, theme.NOTE) > _ROOM:
                figure = f"+{event.fame}"
            self.entries[-1] = heading._replace(figure=figure)
        else:
            self.entries += self._entries(event)
        remark = self._voices.remark(event) if isinstance(event, events.Conquered) else None
        if not remark or len(self._seats) == 2:
            return remark
        lines = text.wrap(f"“{remark.line}”", _QUOTE, _ROOM)
        self.entries += [Entry(lines[0], _QUOTE, remark.seat)]
        self.entries += [Entry(line, _QUOTE) for line in lines[1:]]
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
        canvas.text("Chronicle", theme.LABEL, (LOG.centerx, LOG.y + 19), Align.CENTRE)
        for row, entry in enumerate(self.page):
            y = LOG.y + 43 + row * _LEADING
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
            figure = canvas.text(entry.figure, theme.NOTE, (LOG.right - 13, y), Align.RIGHT)
            left = LOG.x + 39
            canvas.text(entry.words, entry.style, (left, y), room=figure.left - left)
        hidden = len(self.entries) - _VISIBLE
        if hidden > 0:
            top = LOG.y + 36 + (LOG.h - 100) * (1 - self._scrolled / hidden)
            canvas.box(FRect(LOG.right - 9, top, 3, 40), theme.OLD_GOLD, radius=1)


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
