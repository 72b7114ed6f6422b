"""The review's screen. It fills in as the opponents' process weighs each decision."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.match.review import Moment
from game.match.saga import SagaMatch
from game.opponents.saga.advice import Advice, Line, worth_telling
from game.opponents.saga.coach import wording
from game.opponents.saga.coach.counsel import SMALLEST_MISTAKE
from game.profile.reviewing import Reviewing
from game.saga import phrases
from game.saga.pieces import House
from game.scenes.client import Client
from game.scenes.saga import faces
from game.scenes.saga.review import diagram
from game.scenes.saga.review.graph import PLOT, Graph, draw_badge, ink
from game.scenes.saga.review.keeping import keep_button
from game.ui import theme
from game.ui.drawing import backdrop, text
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.input.inputs import NOWHERE, Command, Hover, Input, Press, Release, Scroll
from game.ui.scene import Pace, Scene
from game.ui.widgets.controls import Button, Controls, Widget

_CHART = FRect(24, 62, 842, 290)
_POSITION = FRect(24, 358, 842, 348)
_MISTAKES = FRect(874, 62, 382, 290)
_VERDICT = FRect(874, 358, 382, 292)
_MOST_MISTAKES = 4


@dataclass(eq=False)
class _Tab(Widget):
    """A player, whose line and mistakes it brings forward."""

    house: House
    title: str
    choose: Callable[[], None]
    is_chosen: Callable[[], bool]

    def activate(self) -> None:
        self.choose()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        rim = theme.GOLD if lit or self.is_chosen() else "#ffffff30"
        canvas.box(self.rect, "#f0c96a30" if self.is_chosen() else theme.WELL, rim)
        x, y = self.rect.midleft
        faces.draw_crest(canvas, self.house, (x + 16, y), 18)
        canvas.text(self.title, theme.SMALL_STRONG, (x + 31, y - 2), room=self.rect.w - 36)
        canvas.box(FRect(x + 31, y + 9, self.rect.w - 40, 3), ink(self.house), radius=1)


@dataclass(eq=False)
class _Mistake(Widget):
    number: int
    moment: Moment
    choose: Callable[[], None]
    is_chosen: Callable[[], bool]

    def activate(self) -> None:
        self.choose()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        rect, moment = self.rect, self.moment
        rim = theme.HINT if self.is_chosen() else theme.GOLD if lit else "#ffffff20"
        canvas.box(rect, theme.WELL, rim, line=1.5)
        draw_badge(canvas, self.number, (rect.x + 23, rect.y + 16))
        canvas.text(f"Round {moment.view.round}", theme.STRONG, (rect.x + 42, rect.y + 16))
        fall = " to ".join(_chance(moment, each) for each in (moment.best, moment.played))
        at = rect.right - 10, rect.y + 16
        canvas.text(fall, theme.STRONG.coloured(theme.BAD), at, Align.RIGHT)
        deed = phrases.deed(moment.view, moment.action)
        deed = deed if text.width(deed, theme.NOTE) <= rect.w - 16 else deed.replace(" the ", " ")
        canvas.text(deed, theme.NOTE, (rect.x + 12, rect.y + 38), room=rect.w - 16)


def _chance(moment: Moment, line: Line) -> str:
    return phrases.percent(line.chances[moment.seat], line.is_certain)


class ReviewScene(Scene):
    """`play_on` gets the match from the chosen moment, and the advice for it."""

    def __init__(
        self, client: Client, match: SagaMatch, play_on: Callable[[SagaMatch, Advice], None]
    ) -> None:
        self._client, self._match, self._play_on = client, match, play_on
        self._reviewing = Reviewing(client.storage, client.thinker, match)
        self.review = self._reviewing.review
        self._houses = match.view(None).houses
        self.graph = Graph(self.review, self._houses)
        self.seat = next(iter(match.humans), 0)
        self.chosen: int | None = None  # a moment's index
        self._has_chosen = False  # the player has, so the review no longer picks for them
        self._scrubbing = False
        self.controls = Controls()
        self._show_worst()
        self._arrange()

    @property
    def moment(self) -> Moment | None:
        return None if self.chosen is None else self.review.moments[self.chosen]

    @property
    def mistakes(self) -> list[Moment]:
        return self.review.mistakes(self.seat)[:_MOST_MISTAKES]

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self.review.is_done else Pace.AMBIENT

    def pause(self) -> None:
        self._reviewing.rest()

    def update(self, seconds: float) -> None:
        before = self.mistakes
        if self._reviewing.poll():
            if not self._has_chosen:
                self._show_worst()
            if self.mistakes != before:
                self._arrange()

    def _show_worst(self) -> None:
        moments = self.review.moments
        own = self.mistakes or [each for each in moments if each.seat == self.seat][:1]
        self.chosen = moments.index(own[0]) if own else None

    def _choose(self, index: int) -> None:
        if self.review.moments:
            self.chosen, self._has_chosen = max(0, min(index, len(self.review.moments) - 1)), True

    def _choose_seat(self, seat: int) -> None:
        self.seat, self._has_chosen = seat, False
        self._show_worst()
        self._arrange()

    def _step(self, by: int) -> None:
        self._choose((self.chosen or 0) + by)

    def _resume(self) -> None:
        if moment := self.moment:
            self._play_on(self.review.play_on(moment), moment.advice)

    def _arrange(self) -> None:
        foot = FRect(_VERDICT.x, 658, 188, 48)
        keep = FRect(foot.right + 6, foot.y, 86, foot.h)
        arrow = FRect(_VERDICT.right - 102, _VERDICT.y + 16, 40, 30)
        self.controls.widgets = [
            *map(self._tab, range(len(self._houses))),
            *(self._mistake(*each) for each in enumerate(self.mistakes, 1)),
            Button("Earlier", arrow, partial(self._step, -1), icon="ui/icons/left"),
            Button("Later", arrow.move(44, 0), partial(self._step, 1), icon="ui/icons/right"),
            Button(
                "Play on from here",
                foot,
                self._resume,
                primary=True,
                enabled=lambda: self.moment is not None,
            ),
            keep_button(self._client, self._match, keep, lambda: self.moment),
            Button(
                "Back",
                FRect(keep.right + 6, foot.y, _VERDICT.right - keep.right - 6, foot.h),
                self._client.stack.pop,
                caption=lambda: "Back" if self.review.is_done else "Cancel",
                shortcut=Command.BACK,
            ),
        ]

    def _tab(self, seat: int) -> _Tab:
        right = _CHART.right - 18 - 156 * (len(self._houses) - seat)
        return _Tab(
            f"Seat {seat + 1}",
            FRect(right + 4, _CHART.y + 16, 152, 34),
            self._houses[seat],
            self._match.seats[seat].name,
            partial(self._choose_seat, seat),
            lambda: self.seat == seat,
        )

    def _mistake(self, number: int, moment: Moment) -> _Mistake:
        index = self.review.moments.index(moment)
        rect = FRect(_MISTAKES.x + 16, _MISTAKES.y - 2 + 55 * number, _MISTAKES.w - 32, 51)
        choose = partial(self._choose, index)
        return _Mistake(
            f"Mistake {number}", rect, number, moment, choose, lambda: self.chosen == index
        )

    def let_go(self) -> None:
        super().let_go()
        self._scrubbing = False

    def handle(self, given: Input) -> None:
        if isinstance(given, Press | Release):
            self._scrubbing = isinstance(given, Press) and PLOT.inflate(24, 24).collidepoint(
                given.at
            )
        if self._scrubbing and isinstance(given, Press | Hover) and given.at != NOWHERE:
            self._choose(self._index_near(given))
        elif isinstance(given, Scroll):
            self._step(-given.up)
        else:
            self.controls.handle(given)

    def _index_near(self, given: Press | Hover) -> int:
        for moment in self.mistakes if isinstance(given, Press) else ():
            if around(self.graph.marker(moment), 26).collidepoint(given.at):
                return self.review.moments.index(moment)
        return self.graph.index_at(given.at[0])

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        canvas.text("The game in review", theme.TITLE, (28, 32))
        for panel in (_CHART, _POSITION, _MISTAKES, _VERDICT):
            canvas.skin(PANEL, panel)
        canvas.text("Chance to win", theme.HEADING, (_CHART.x + 22, _CHART.y + 33))
        self.graph.draw(canvas, self.seat, self.chosen, self.mistakes)
        self._draw_progress(canvas)
        self._draw_mistakes(canvas)
        if moment := self.moment:
            self._draw_verdict(canvas, moment)
            better = worth_telling(moment.best.turn) if moment.is_mistake else ()
            marks = [(moment.action, _played_ink(moment)), *((each, theme.HINT) for each in better)]
            diagram.draw(canvas, moment.view, self._match.seats, marks)
        self.controls.draw(canvas)

    def _draw_progress(self, canvas: Canvas) -> None:
        review, bar = self.review, FRect(_MISTAKES.x, 24, _MISTAKES.w, 16)
        if review.is_done:
            advice = "Choose a mistake, or a point of the graph, to see it."
            canvas.text(advice, theme.BODY.shadowed(), bar.midright, Align.RIGHT)
            return
        done, total = len(review.moments), len(review.rounds)
        canvas.box(bar, theme.NIGHT, theme.OLD_GOLD, radius=8)
        filled = FRect(bar.x + 3, bar.y + 3, 10 + round((bar.w - 16) * done / total), 10)
        canvas.box(filled, theme.GOLD, radius=5)
        words = f"Weighing decision {done + 1} of {total}"
        canvas.text(words, theme.BODY.shadowed(), (bar.x - 12, bar.centery), Align.RIGHT)

    def _draw_mistakes(self, canvas: Canvas) -> None:
        name, at = self._match.seats[self.seat].name, (_MISTAKES.x + 22, _MISTAKES.y + 33)
        canvas.text("Worst mistakes", theme.HEADING, at)
        faces.draw_crest(canvas, self._houses[self.seat], (_MISTAKES.right - 36, at[1]), 24)
        if not self.mistakes:
            clean = f"No move of {name}’s cost {SMALLEST_MISTAKE:.0%} of a win or more."
            words = clean if self.review.is_done else "None so far."
            column = FRect(_MISTAKES.x + 50, _MISTAKES.y + 130, _MISTAKES.w - 100, 0)
            canvas.paragraph(words, theme.BODY.coloured(theme.MUTED), column, Align.CENTRE)

    def _draw_verdict(self, canvas: Canvas, moment: Moment) -> None:
        x, top, seats = _VERDICT.x + 22, _VERDICT.y, self._match.seats
        faces.draw_crest(canvas, self._houses[moment.seat], (x + 11, top + 31), 22)
        title = f"Round {moment.view.round}: {seats[moment.seat].name}"
        canvas.text(title, theme.STRONG, (x + 30, top + 31), room=_VERDICT.w - 160)
        column = FRect(x, top + 54, _VERDICT.w - 44, 0)

        def entry(label: str, colour: str, line: Line, orders: str) -> None:
            style = theme.SMALL_STRONG.coloured(colour)
            canvas.text(label, style, (x, column.y + 10))
            chance = f"{_chance(moment, line)} to win"
            canvas.text(chance, style, (column.right, column.y + 10), Align.RIGHT)
            column.y = canvas.paragraph(orders, theme.SMALL.sized(15), column.move(0, 20)) + 8

        deed = phrases.deed(moment.view, moment.action)
        entry("Played", _played_ink(moment), moment.played, deed)
        if moment.is_mistake:
            entry("Better", theme.HINT, moment.best, wording.orders(moment.view, moment.best.turn))
        why = self.review.comment(moment)
        while column.y + text.height(why, theme.NOTE, column.w) > _VERDICT.bottom - 12 and why:
            why = why[: why.rfind(". ") + 1]  # whole sentences, or none
        canvas.paragraph(why, theme.NOTE, column)


def _played_ink(moment: Moment) -> str:
    return theme.BAD if moment.is_mistake else theme.GOOD
