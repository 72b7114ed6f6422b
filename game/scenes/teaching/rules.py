"""The rules of both games, by chapter, over whatever scene is showing."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.teaching import Chapter, rulebook
from game.match.games import BY_TITLE, FIRST
from game.saga.pieces import LAND_OF
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.saga import words
from game.scenes.teaching.vignettes import VIGNETTES
from game.ui import theme
from game.ui.drawing import captioned
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.inputs import Command, Input, Scroll
from game.ui.sound.sounds import Sound
from game.ui.widgets.controls import Button, Widget, choices

_OURS = " (ours)"
_CONTENTS = FRect(62, 110, 232, 36)
_TEXT = FRect(326, 152, 566, 468)
_PLATE = FRect(918, 110, 300, 250)
_FOOT = 634
_GAP = 12
_INDENT = 30
_LEGEND = "Our own ruling, where the rulebook leaves a gap"


class Paragraph(NamedTuple):
    lead: str
    words: str
    is_ours: bool = False
    icon: str | None = None

    @property
    def indent(self) -> float:
        return _INDENT if self.is_ours or self.icon else 0


def paragraphs(chapter: Chapter, client: Client) -> Iterator[Paragraph]:
    for index, written in enumerate(chapter.text):
        lead, _, rest = client.with_keys(written).rpartition(" :: ")
        yield Paragraph(lead and f"{lead}.", rest.removesuffix(_OURS), rest.endswith(_OURS))
        if index == 0 and chapter.lists == "powers":
            for power, about in words.POWERS.items():
                name = f"{words.power_name(power)} ({words.LANDS[LAND_OF[power]]})."
                yield Paragraph(name, about.full, icon=f"saga/powers/{power}")
    if chapter.lists == "terms":
        terms = sorted(rulebook().term, key=lambda term: term.title)
        yield from (Paragraph(f"{term.title}.", term.say) for term in terms)


class Rules(Dialog):
    def __init__(self, client: Client, topic: str | None = None) -> None:
        super().__init__(client, "The rules", 1216, 684)
        self._style = theme.BODY.sized(17).times(client.text_size)
        chapters = rulebook().chapter
        self.chapter = next((each for each in chapters if each.id == topic), chapters[0])
        self._game = self.chapter.game or FIRST.name
        self.page = 0
        self.pages: list[list[Paragraph]] = []
        self._open(self.chapter)

    @property
    def _contents(self) -> list[Chapter]:
        return [each for each in rulebook().chapter if each.game in (self._game, None)]

    def _height(self, paragraph: Paragraph) -> float:
        room = _TEXT.w - paragraph.indent
        return captioned.height(paragraph.lead, paragraph.words, self._style, room)

    def _open(self, chapter: Chapter) -> None:
        self.chapter, self.page, self.pages, used = chapter, 0, [[]], 0.0
        for paragraph in paragraphs(chapter, self.client):
            if used + self._height(paragraph) > _TEXT.h:
                self.pages, used = [*self.pages, []], 0
            self.pages[-1].append(paragraph)
            used += self._height(paragraph) + _GAP
        self.controls.widgets = [
            *self._pager(),
            *choices(_CONTENTS, BY_TITLE, lambda: self._game, self._choose_game),
            *(self._entry(*each) for each in enumerate(self._contents)),
            Button(
                "Done",
                FRect(_CONTENTS.x, _FOOT - 4, _CONTENTS.w, 44),
                self.client.stack.pop,
                shortcut=Command.BACK,
            ),
        ]

    def _entry(self, row: int, chapter: Chapter) -> Button:
        rect, choose = _CONTENTS.move(0, 58 + 42 * row), partial(self._open, chapter)
        return Button(chapter.title, rect, choose, chosen=lambda: self.chapter is chapter)

    def _pager(self) -> list[Widget]:
        return [
            Button(
                name,
                FRect(left, _FOOT, 130, 36),
                partial(self._turn, by),
                enabled=partial(self._can_turn, by),
                primary=by > 0,
            )
            for name, left, by in (("Read on", _TEXT.right - 130, 1), ("Go back", _TEXT.x, -1))
        ]

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._open(self._contents[0])

    def _can_turn(self, by: int) -> bool:
        chapter = self._contents.index(self.chapter) + by
        return 0 <= self.page + by < len(self.pages) or 0 <= chapter < len(self._contents)

    def _turn(self, by: int) -> None:
        """To the next page, of this chapter or the one beside it."""
        if not self._can_turn(by):
            return
        self.client.audio.play(Sound.PAGE)
        if 0 <= self.page + by < len(self.pages):
            self.page += by
        else:
            self._open(self._contents[self._contents.index(self.chapter) + by])
            self.page = 0 if by > 0 else len(self.pages) - 1

    def handle(self, given: Input) -> None:
        if isinstance(given, Scroll) and given.pages:
            self._turn(given.pages)
        else:
            super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self.chapter.title, theme.HEADING.sized(24), (_TEXT.x, _TEXT.y - 24))
        y = _TEXT.y
        for paragraph in self.pages[self.page]:
            column = FRect(_TEXT.x + paragraph.indent, y, _TEXT.w - paragraph.indent, 0)
            mark = _TEXT.x + 11, y + self._style.leading / 2
            style = self._style.coloured(theme.HINT) if paragraph.is_ours else self._style
            if paragraph.is_ours:
                _draw_seal(canvas, mark)
            elif paragraph.icon:
                canvas.picture(paragraph.icon, around(mark, 20), theme.GOLD)
            y = captioned.draw(canvas, paragraph.lead, paragraph.words, style, column) + _GAP
        if len(self.pages) > 1:
            page = f"Page {self.page + 1} of {len(self.pages)}"
            canvas.text(page, theme.NOTE, (_TEXT.centerx, _FOOT + 18), Align.CENTRE)
        for row, name in enumerate(self.chapter.pictures):
            plate, (illustrate, caption) = _PLATE.move(0, row * (_PLATE.h + 10)), VIGNETTES[name]
            canvas.box(plate, theme.WELL, "#3a3148", radius=10)
            illustrate(canvas, (plate.centerx, plate.y + 110))
            canvas.text(caption, theme.NOTE, (plate.centerx, plate.bottom - 22), Align.CENTRE)
        _draw_seal(canvas, (_PLATE.x + 14, _FOOT + 18))
        legend = FRect(_PLATE.x + 34, _FOOT - 1, _PLATE.w - 60, 0)
        canvas.paragraph(_LEGEND, theme.NOTE.coloured(theme.HINT), legend)


def _draw_seal(canvas: Canvas, at: theme.Point) -> None:
    canvas.box(around(at, 21), None, theme.HINT, radius=10, line=1.5)
    canvas.picture("spell/icon-deed", around(at, 13), theme.HINT)
