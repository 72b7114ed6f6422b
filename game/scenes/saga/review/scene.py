"""The review, on the table itself. It fills in as the opponents' process weighs each decision."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import FRect

from game.match.review import Moment
from game.match.saga import SagaMatch
from game.opponents.saga.advice import Advice, worth_telling
from game.opponents.saga.coach.counsel import SMALLEST_MISTAKE
from game.profile.reviewing import Reviewing
from game.scenes.client import Client
from game.scenes.saga.coach.demonstration import Demonstration
from game.scenes.saga.coach.exhibit import Exhibit, Marks
from game.scenes.saga.coach.strip import Counsel, Saying, button_place
from game.scenes.saga.review import verdict
from game.scenes.saga.review.graph import PLOT, Graph
from game.scenes.saga.review.highlights import Highlight, HighlightRow, SeatTab, highlights
from game.scenes.saga.review.keeping import keep_button
from game.scenes.saga.table.layout import HINT_BUTTON, LOG, MAIN_BUTTON, TOOLBAR
from game.scenes.saga.table.tracks import history
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PANEL, Align, Canvas
from game.ui.input.inputs import NOWHERE, Command, Hover, Input, Press, Release, Scroll
from game.ui.scene import Pace
from game.ui.widgets.controls import Button, Controls

_LIST = FRect(LOG.x + 12, PLOT.bottom + 12, LOG.w - 24, 27)  # its first row
_WAITING = Counsel("Review", theme.GOLD, (Saying("The coach is going through the game."),))


class ReviewScene(Exhibit):
    """`play_on` gets the match from the chosen moment, and the advice for it."""

    def __init__(
        self, client: Client, match: SagaMatch, play_on: Callable[[SagaMatch, Advice], None]
    ) -> None:
        self.seat = next(iter(match.humans), 0)
        start = match.engine.observe(match.start, self.seat)
        super().__init__(client, match.seats, start, self.seat, history(match, 0))
        self.animator.chronicle.is_shown = False
        self._match, self._play_on = match, play_on
        self._reviewing = Reviewing(client.storage, client.thinker, match)
        self.review = self._reviewing.review
        self.graph = Graph(self.review)
        self.highlights: list[Highlight] = []
        self.chosen: int | None = None  # a moment's index
        self._has_chosen = False  # the player has, so the review no longer picks for them
        self._scrubbing = False
        self._verdict = lru_cache(1)(self._word)
        self.controls = Controls()
        self._arrange()
        self._show_first()

    @property
    def moment(self) -> Moment | None:
        return None if self.chosen is None else self.review.moments[self.chosen]

    @property
    def counsel(self) -> Counsel:
        return self._verdict(self.chosen, self.review.is_done)

    def _word(self, chosen: int | None, _: bool) -> Counsel:
        if chosen is None:
            return _WAITING
        moment = self.review.moments[chosen]
        return verdict.verdict(self.review, moment, self._seats[moment.seat].name)

    @property
    def marks(self) -> Marks:
        if not (moment := self.moment):
            return ()
        better = worth_telling(moment.best.turn) if moment.is_mistake else ()
        return [(moment.action, verdict.ink(moment)), *((each, theme.HINT) for each in better)]

    @property
    def pace(self) -> Pace:
        return max(super().pace, Pace.STILL if self.review.is_done else Pace.AMBIENT)

    def pause(self) -> None:
        self._reviewing.rest()

    def update(self, seconds: float) -> None:
        if self._reviewing.poll():
            if highlights(self.review, self.seat) != self.highlights:
                self._arrange()
            if not self._has_chosen:
                self._show_first()
        super().update(seconds)

    def _show_first(self) -> None:
        """The worst mistake, once that is known. Until then the table keeps still."""
        moments = self.review.moments
        own = [each for each in moments if each.seat == self.seat][:1] or moments[:1]
        listed = [each.moment for each in self.highlights] if self.review.is_done else []
        if candidates := listed or own:
            self._show(moments.index(candidates[0]))

    def _show(self, index: int) -> None:
        if (index, self.seat) != (self.chosen, self.animator.layout.home):
            self.chosen, moment = index, self.review.moments[index]
            # The game is over, so the player's own face-down knight need not be kept from them.
            view = self._match.engine.observe(self._match.moves[moment.done].before, self.seat)
            self.animator.jump(view, self.seat)
            self.animator.retell(history(self._match, moment.done))

    def choose(self, index: int) -> None:
        if self.review.moments:
            self._has_chosen = True
            self._show(max(0, min(index, len(self.review.moments) - 1)))

    def _choose_seat(self, seat: int) -> None:
        self.seat, self._has_chosen = seat, False
        self._arrange()
        self._show_first()

    def _step(self, by: int) -> None:
        self.choose((self.chosen or 0) + by)

    def _play_from_here(self) -> None:
        if moment := self.moment:
            self._play_on(self.review.play_on(moment), moment.advice)

    def _demonstrate(self, *, is_played: bool) -> None:
        client, moment = self._client, self.moment
        assert moment
        self._has_chosen = True
        line, ink = (moment.played, verdict.ink(moment)) if is_played else (moment.best, theme.HINT)
        past, about = history(self._match, moment.done), Saying(self.review.comment(moment))
        client.stack.push(
            Demonstration(
                client, self._seats, moment.view, past, line.actions, about, ink=ink, home=self.seat
            )
        )

    def _arrange(self) -> None:
        self.highlights = highlights(self.review, self.seat)
        tool = FRect(TOOLBAR.x + 78, TOOLBAR.y + 9, 37, 36)
        keep = HINT_BUTTON.move_to(w=76)
        self.controls.widgets = [
            *map(self._row, range(len(self.highlights))),
            Button(
                "Punishment",
                button_place(0),
                partial(self._demonstrate, is_played=True),
                caption=lambda: "Show me",
                visible=lambda: bool(self.moment and self.moment.played.sequel),
                shortcut=Command.HINT,
            ),
            Button(
                "The better way",
                button_place(1),
                partial(self._demonstrate, is_played=False),
                visible=lambda: bool(self.moment and self.moment.is_mistake),
            ),
            *map(self._tab, range(len(self._seats))),
            *(
                Button(name, tool.move(x, 0), partial(self._step, by), icon=icon, shortcut=key)
                for name, x, by, icon, key in (
                    ("Earlier", 0, -1, "ui/icons/left", Command.UNDO),
                    ("Later", 40, 1, "ui/icons/right", Command.REDO),
                )
            ),
            Button(
                "Play on from here",
                FRect(keep.right + 4, keep.y, MAIN_BUTTON.right - keep.right - 4, keep.h),
                self._play_from_here,
                caption=lambda: "Play on",
                enabled=lambda: self.moment is not None,
            ),
            keep_button(self._client, self._match, keep, lambda: self.moment),
            Button(
                "Back",
                FRect(LOG.right - 80, LOG.y + 8, 68, 28),
                self._client.stack.pop,
                shortcut=Command.BACK,
            ),
        ]

    def _tab(self, seat: int) -> SeatTab:
        step = (_LIST.w + 4) / len(self._seats)
        rect = FRect(_LIST.x + step * seat, LOG.y + 40, step - 4, 28)
        choose, house = partial(self._choose_seat, seat), self.animator.view.houses[seat]
        return SeatTab(f"Seat {seat + 1}", rect, choose, lambda: self.seat == seat, house)

    def _row(self, row: int) -> HighlightRow:
        highlight = self.highlights[row]
        index, rect = self.review.moments.index(highlight.moment), _LIST.move(0, 30 * row)
        choose = partial(self.choose, index)
        return HighlightRow(highlight.name, rect, choose, lambda: self.chosen == index, highlight)

    def let_go(self) -> None:
        super().let_go()
        self._scrubbing = False

    def handle(self, given: Input) -> None:
        if isinstance(given, Press | Release):
            is_on_graph = PLOT.inflate(12, 12).collidepoint(given.at)
            self._scrubbing = isinstance(given, Press) and is_on_graph
        if self._scrubbing and isinstance(given, Press | Hover) and given.at != NOWHERE:
            self.choose(self.graph.index_at(given.at[0]))
        elif isinstance(given, Scroll):
            self._step(-given.up)
        else:
            self.controls.handle(given)

    def _draw_panels(self, canvas: Canvas) -> None:
        canvas.skin(PANEL, LOG)
        canvas.text("Review", theme.HEADING, (LOG.x + 24, LOG.y + 23))
        canvas.text("Chance to win", theme.NOTE, (LOG.centerx, PLOT.y - 14), Align.CENTRE)
        dots = [(each.moment, each.ink) for each in self.highlights]
        self.graph.draw(canvas, self.seat, self.chosen, dots)
        review, foot = self.review, FRect(_LIST.x + 4, LOG.bottom - 27, _LIST.w - 8, 12)
        if not review.is_done:
            canvas.box(foot, theme.NIGHT, theme.OLD_GOLD, radius=6)
            share = len(review.moments) / len(review.rounds)
            filled = FRect(foot.x + 2, foot.y + 2, 8 + round((foot.w - 12) * share), 8)
            canvas.box(filled, theme.GOLD, radius=4)
        elif not review.mistakes(self.seat):
            words = f"No move cost {SMALLEST_MISTAKE:.0%} of a win or more."
            foot.y -= text.height(words, theme.NOTE, foot.w)
            canvas.paragraph(words, theme.NOTE, foot, Align.CENTRE)
