"""The list of puzzles: today's, the next by rating, the themes and the player's own positions."""

import math
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.content.puzzles import Theme, position, puzzles
from game.core.days import WEEKDAYS
from game.core.errors import ContentError
from game.profile.puzzles.progress import Mistake
from game.profile.puzzles.rating import rating
from game.profile.puzzles.serving import daily, nearest
from game.saga.pieces import Knight
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.unavailable import once_read
from game.scenes.saga import faces
from game.scenes.saga.puzzles import pages
from game.scenes.saga.puzzles.tables import MistakeTable, open_puzzle
from game.scenes.saga.puzzles.themes import CAPTIONS
from game.scenes.saga.puzzles.tiles import MistakeTile, ThemeTile, draw_bar
from game.ui import theme
from game.ui.drawing import backdrop
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.input.inputs import Command, Input
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls, Widget

_TODAY = FRect(24, 62, 380, 430)
_RATING = FRect(24, 498, 380, 208)
_THEMES = FRect(412, 62, 844, 430)
_MISTAKES = FRect(412, 498, 844, 208)
_ABREAST = 3
_CARD = 88, 123
_MOST_CARDS = 6
_NO_MISTAKES = (
    "After a game, open Review, choose one of your mistakes and press Keep. "
    "It waits here for you to try again."
)


def show_puzzles(client: Client) -> None:
    try:
        puzzles()
    except ContentError as error:
        client.say(str(error))
    else:
        client.stack.push(once_read(client, client.storage.puzzles, partial(PuzzlesScene, client)))


def _cell(plate: FRect, index: int, height: float) -> FRect:
    row, column = divmod(index, _ABREAST)
    step = (plate.w - 30) / _ABREAST
    return FRect(plate.x + 18 + column * step, plate.y + 54 + row * height, step - 6, height - 6)


class PuzzlesScene(Scene):
    topic = "saga-puzzles"

    def __init__(self, client: Client) -> None:
        self._client = client
        self._page = 0  # of the kept positions
        self.refresh()

    def resume(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        client = self._client
        self._progress, self._today = client.storage.puzzles.content, date.today()
        self._daily = daily(self._today)
        self._hand: list[Knight] = []
        with suppress(ContentError):  # opening it says why
            state = position(self._daily)
            self._hand = faces.in_table_order(state.hands[state.turn])[:_MOST_CARDS]
        is_done = self._progress.has_solved_on(self._today)
        # A newcomer is led to an easy one first, since today's may be hard.
        leads_with_today = bool(self._progress.attempts) and not is_done
        foot = FRect(_TODAY.x + 24, 0, _TODAY.w - 48, 44)
        self.controls = Controls(
            Button(
                "Today",
                foot.move(0, _TODAY.bottom - 64),
                partial(open_puzzle, client, self._daily),
                caption=lambda: "Play it again" if is_done else "Play today’s",
                primary=leads_with_today,
            ),
            Button(
                "Next puzzle",
                foot.move(0, _RATING.bottom - 64),
                self._next,
                primary=not leads_with_today,
            ),
            *self._theme_tiles(),
            *self._mistake_tiles(),
            Button("Back", FRect(1116, 14, 140, 40), client.stack.pop, shortcut=Command.BACK),
        )

    def _next(self, wanted: Theme | None = None) -> None:
        open_puzzle(self._client, nearest(self._progress, self._today, wanted), wanted)

    def _theme_tiles(self) -> Iterator[Widget]:
        ids = {each: [p.id for p in puzzles() if p.theme is each] for each in CAPTIONS}
        themes = [each for each in CAPTIONS if ids[each]]
        height = (_THEMES.h - 66) / math.ceil(len(themes) / _ABREAST)
        for index, each in enumerate(themes):
            solved = len({*ids[each]} & {*self._progress.solved})
            rect, play = _cell(_THEMES, index, height), partial(self._next, each)
            yield ThemeTile(f"Theme {each}", rect, each, solved, len(ids[each]), play)

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._progress.mistakes) / _ABREAST))

    def _mistake_tiles(self) -> Iterator[Widget]:
        self._page = min(self._page, self._pages - 1)
        shown = self._progress.mistakes[::-1][self._page * _ABREAST :][:_ABREAST]
        for index, mistake in enumerate(shown):
            rect, retry = _cell(_MISTAKES, index, 102), partial(self._retry, mistake)
            half = FRect(rect.x, rect.bottom + 6, rect.w / 2 - 3, 32)
            yield MistakeTile(f"Position {index + 1}", rect, mistake, retry)
            yield Button(f"Try {index + 1}", half, retry, caption=lambda: "Try again")
            yield Button(
                f"Remove {index + 1}",
                half.move(half.w + 6, 0),
                partial(self._ask_to_remove, mistake),
                caption=lambda: "Remove",
            )
        if self._pages > 1:
            arrow = FRect(_MISTAKES.right - 106, _MISTAKES.y + 17, 40, 30)
            yield Button("Newer", arrow, partial(self._turn, -1), icon="ui/icons/left")
            yield Button("Older", arrow.move(44, 0), partial(self._turn, 1), icon="ui/icons/right")

    def _turn(self, by: int) -> None:
        self._page = (self._page + by) % self._pages
        self.refresh()

    def _retry(self, mistake: Mistake) -> None:
        self._client.stack.push(MistakeTable(self._client, mistake))

    def _ask_to_remove(self, mistake: Mistake) -> None:
        def remove() -> None:
            self._client.storage.puzzles.change(lambda old: old.forgetting(mistake))
            self.refresh()

        question = "You can keep it again from the review of its game."
        self._client.stack.push(
            Confirm(self._client, "Remove this position?", question, "Remove", remove)
        )

    def handle(self, given: Input) -> None:
        if not self.controls.handle(given) and given in (Command.CONFIRM, Command.PROCEED):
            self._client.stack.steer()

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        canvas.text("Puzzles", theme.TITLE, (28, 32))
        headings = "Today’s puzzle", "Your puzzle rating", "Themes", "From your own games"
        for plate, heading in zip((_TODAY, _RATING, _THEMES, _MISTAKES), headings, strict=True):
            canvas.skin(PANEL, plate)
            canvas.text(heading, theme.HEADING, (plate.x + 24, plate.y + 32))
        self._draw_today(canvas)
        self._draw_week(canvas)
        self._draw_rating(canvas)
        if not self._progress.mistakes:
            column = FRect(_MISTAKES.centerx - 220, _MISTAKES.y + 92, 440, 0)
            canvas.paragraph(_NO_MISTAKES, theme.BODY.coloured(theme.MUTED), column, Align.CENTRE)
        elif self._pages > 1:
            at = _MISTAKES.right - 118, _MISTAKES.y + 32
            canvas.text(f"{self._page + 1} of {self._pages}", theme.NOTE, at, Align.RIGHT)
        self.controls.draw(canvas)

    def _draw_today(self, canvas: Canvas) -> None:
        x, top = _TODAY.midtop
        weekday = WEEKDAYS[self._today.weekday()]
        canvas.text(weekday, theme.NOTE.sized(16), (_TODAY.right - 24, top + 32), Align.RIGHT)
        canvas.picture("ui/glow", around((x, top + 130), 340, 190), "#f0c96a50")
        for index, knight in enumerate(self._hand):
            offset = index - (len(self._hand) - 1) / 2
            centre = x + offset * min(70, 230 / len(self._hand)), top + 126 + 2 * offset**2
            faces.draw_knight(canvas, knight, around(centre, *_CARD), turn=offset * 5)
        canvas.text(pages.goal(self._daily), theme.HEADING.sized(22), (x, top + 222), Align.CENTRE)
        canvas.text(f"Rated {self._daily.rating}", theme.NOTE, (x, top + 246), Align.CENTRE)

    def _draw_week(self, canvas: Canvas) -> None:
        """The last seven days."""
        x, y = _TODAY.centerx, _TODAY.y + 284
        for back in range(len(WEEKDAYS)):
            day, centre = self._today - timedelta(back), (x + (3 - back) * 44, y)
            is_solved = self._progress.has_solved_on(day)
            rim = theme.GOLD if is_solved or not back else "#ffffff30"
            fill, ink = (theme.GOLD, theme.INK) if is_solved else (theme.WELL, theme.MUTED)
            canvas.box(around(centre, 36), fill, rim, radius=18, line=1.5)
            letters = WEEKDAYS[day.weekday()][:2]
            canvas.text(letters, theme.SMALL_STRONG.coloured(ink), centre, Align.CENTRE)
        streak = self._progress.streak(self._today)
        words = (
            f"A streak of {pages.counted(streak, 'day')}"
            if streak
            else "Solve it to start a streak"
        )
        style = theme.STRONG.coloured(theme.GOLD) if streak else theme.BODY.coloured(theme.MUTED)
        canvas.text(words, style, (x, y + 46), Align.CENTRE)

    def _draw_rating(self, canvas: Canvas) -> None:
        progress, y = self._progress, _RATING.y + 92
        canvas.picture("saga/crown", around((_RATING.x + 50, y), 48, 36))
        canvas.text(str(rating(progress.attempts)), theme.NUMBER.sized(42), (_RATING.x + 84, y))
        solved = len({each.id for each in puzzles()} & {*progress.solved})
        bar = FRect(_RATING.right - 160, y + 10, 136, 6)
        words = f"{solved} of {len(puzzles())} solved"
        canvas.text(words, theme.BODY, (bar.centerx, y - 8), Align.CENTRE)
        draw_bar(canvas, bar, solved / len(puzzles()))
