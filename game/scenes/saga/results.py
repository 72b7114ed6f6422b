"""Who won, and where every point came from."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.core.rng import Rng
from game.core.words import listed
from game.match import saga
from game.match.saga import SagaMatch
from game.opponents.saga.advice import Advice
from game.profile import statistics
from game.profile.climb import Climb
from game.profile.settings import Speed
from game.saga import outlook
from game.saga.pieces import Power
from game.saga.scoring import PLENTY_POINTS, TRIBUTE_POINTS, ScoreLine, Source
from game.scenes.client import Client
from game.scenes.saga import faces, words
from game.scenes.saga.heraldry import LANDS
from game.scenes.saga.ladder import verdict
from game.scenes.saga.ladder.challenge import challenge
from game.scenes.saga.portraits import draw_player
from game.scenes.saga.review.scene import ReviewScene
from game.ui import theme
from game.ui.drawing import backdrop, text
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.input.inputs import Command, Input, Press
from game.ui.motion.effects import Effects, Sparks
from game.ui.motion.tween import Tween, clamp, settle
from game.ui.scene import Pace, Scene
from game.ui.sound.sounds import Sound
from game.ui.widgets.controls import Button, Controls

_SHEET = FRect(392, 28, 860, 664)
_AXIS = 200
_WREATH = _AXIS, 236
_COLUMN = 120
_REASON_ROOM = 205  # up to the first of four scores
_SECONDS_A_ROW = 0.28
_VERDICT_SECONDS = 0.9
_REASONS = {
    Source.FAME: "Income, less hiring",
    Source.DEFENCE: "Its defenders’ strength",
    Source.HAND: "Each knight costs its value",
}
_POWER_REASONS = {
    Power.WALLS: "Its defenders, +1 for Walls",
    Power.SOFT: "Its defenders, −1 for Soft",
    Power.HOLLOW: "Hollow: it scores nothing",
    Power.PLENTY: f"Plenty: {PLENTY_POINTS} for each land",
    Power.SHELTER: "Its value, unless Sheltered",
    Power.HARVEST: "For holding Yellowmead",
    Power.VANGUARD: "The best attack troop",
    Power.TRIBUTE: f"{TRIBUTE_POINTS} from each rival",
}


class Onward(NamedTuple):
    """The main button, in place of a rematch."""

    name: str
    act: Callable[[], None]


class Row(NamedTuple):
    line: ScoreLine  # stands for the row's kind
    points: dict[int, int]  # by seat


def score_rows(sheets: list[tuple[ScoreLine, ...]]) -> list[Row]:
    """Every seat's score lines, side by side."""
    rows: dict[str, Row] = {}
    for seat, lines in enumerate(sheets):
        for line in lines:
            title = words.score_title(line)
            known = rows.get(title, Row(line, {}))
            rows[title] = Row(
                line if line.power else known.line, known.points | {seat: line.points}
            )
    kinds = list(Source)
    return sorted(
        rows.values(),
        key=lambda row: (kinds.index(row.line.source), row.line.land.slot if row.line.land else 0),
    )


class Results(Scene):
    topic = "saga-end"

    def __init__(
        self,
        client: Client,
        match: SagaMatch,
        open_table: Callable[[SagaMatch, Advice | None], None],
        onward: Onward | None = None,
    ) -> None:
        self._client, self._match, self._view = client, match, match.view(None)
        standings = outlook.standings(self._view)
        self._rows = score_rows([standing.worst for standing in standings])
        self._winners = saga.victors(match)
        self._last_word = verdict.last_word(match)
        rating = Climb(client.storage, saga.KIND).rating if match.ticket else None
        self.change = rating.change(statistics.finished(match).id) if rating else None
        self._next_rank = rating.next_rank if rating else 0
        self._verdict = Tween(_VERDICT_SECONDS, settle)
        self._tally = Tween(_SECONDS_A_ROW * (len(self._rows) + 1))
        self._effects, self._rng = Effects(), Rng(0, "results")
        self._counted = 0  # rows whose points have been heard
        self._announced = False
        self.controls = Controls(
            *self._ways_on(lambda new: open_table(new, None), onward),
            Button(
                "Replay",
                around((_AXIS + 77, 561), 146, 48),
                lambda: open_table(match, None),
                enabled=lambda: bool(match.moves),
            ),
            Button(
                "Review the game",
                around((_AXIS - 77, 561), 146, 48),
                lambda: client.stack.push(ReviewScene(client, match, open_table)),
                caption=lambda: "Review",
                enabled=lambda: bool(match.moves),
            ),
            Button(
                "See the table",
                around((_AXIS, 616), 300, 48),
                client.stack.pop,
                shortcut=Command.BACK,
            ),
            Button("Main menu", around((_AXIS, 671), 300, 48), client.stack.home),
        )
        if client.settings.speed is Speed.INSTANT:
            self._hurry()

    def _ways_on(
        self, open_table: Callable[[SagaMatch], None], onward: Onward | None
    ) -> list[Button]:
        client, match, place = self._client, self._match, around((_AXIS, 506), 300, 48)
        if not (change := self.change):
            name, act = onward or ("Rematch", lambda: open_table(match.return_match()))
            return [Button(name, place, act, primary=True)]
        left, right = (around((_AXIS + side, place.centery), 146, 48) for side in (-77, 77))
        return [
            Button("Next game", left, lambda: challenge(client, open_table), primary=True),
            Button(
                "Rematch",
                right,
                lambda: challenge(client, open_table, change.rank),
                enabled=lambda: change.rank <= saga.LADDER.highest,
            ),
        ]

    def _hurry(self) -> None:
        self._tally.finish()
        self._verdict.finish()

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self._verdict.done and not self._effects.busy else Pace.BUSY

    def handle(self, given: Input) -> None:
        if isinstance(given, Press | Command):
            self._hurry()
        self.controls.handle(given)

    def update(self, seconds: float) -> None:
        if not self._tally.done:
            self._tally.update(seconds)
            if self._tally.done:
                self._effects.add(Sparks(_WREATH, theme.GOLD, self._rng, 60, 260))
        else:
            self._verdict.update(seconds)
        self._effects.update(seconds)
        self._sound_tally()

    def _sound_tally(self) -> None:
        if not self._tally.done:
            if self._counted < min(len(self._rows), self._tally.value * (len(self._rows) + 1)):
                self._counted += 1
                self._client.audio.play(Sound.TICK)
        elif not self._announced:
            self._announced = True
            self._client.audio.play(Sound.DEFEAT if self._is_defeat else Sound.VICTORY)

    @property
    def _is_defeat(self) -> bool:
        humans = self._match.humans
        return len(humans) == 1 and humans[0] not in self._winners

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        self._draw_victor(canvas)
        self._draw_sheet(canvas)
        self.controls.draw(canvas)
        self._effects.draw(canvas)

    def _headline(self) -> tuple[str, str]:
        names = [self._match.seats[s].name for s in self._winners]
        detail = f"{names[0]} wins" if len(names) == 1 else f"{listed(names)} share the win"
        if self._match.resigned is not None:
            return "Resigned", detail
        if self._is_defeat:
            return "Defeat", detail
        return "Victory" if len(names) == 1 else "A tie", detail

    def _draw_victor(self, canvas: Canvas) -> None:
        x, y = _WREATH
        canvas.picture("ui/glow", around(_WREATH, 420), "#f0c96a60")
        canvas.picture("saga/laurel", around(_WREATH, 300, 262))
        if not self._tally.done:
            canvas.picture("saga/swords", around(_WREATH, 110))
            canvas.text("The reckoning", theme.TITLE, (x, 70), Align.CENTRE)
            return
        width = 120 if len(self._winners) == 1 else 170 / len(self._winners)
        for index, seat in enumerate(self._winners):
            offset = (index - (len(self._winners) - 1) / 2) * width
            who, house = self._match.seats[seat], self._view.houses[seat]
            if len(self._winners) == 1:
                draw_player(canvas, who, house, (x, y - 6), width)
            else:
                faces.draw_crest(canvas, house, (x + offset, y - 6), width)
        title, detail = self._headline()
        canvas.text(title, theme.DISPLAY.sized(56), (x, 70), Align.CENTRE)
        style = theme.STRONG.sized(22).shadowed()
        bottom = canvas.paragraph(detail, style, FRect(24, 380, 352, 0), Align.CENTRE)
        facts = [f"Round {self._view.round}", f"seed {self._match.seed}"]
        facts += ["assisted"] * self._match.assisted
        canvas.text(" · ".join(facts), theme.NOTE, (x, bottom + 14), Align.CENTRE)
        if self.change:
            onward = f"Next: {saga.LADDER.name(self._next_rank)}, rank {self._next_rank}"
            canvas.text(
                onward, theme.STRONG.coloured(theme.GOLD).shadowed(), (x, 463), Align.CENTRE
            )

    def _draw_sheet(self, canvas: Canvas) -> None:
        seats = self._match.seats
        above = verdict.HEIGHT + 8 if self._last_word else 0
        step = min(46, (464 - above) / len(self._rows))
        sheet = around(_SHEET.move(0, above / 2).center, _SHEET.w, 200 + step * len(self._rows))
        strip = FRect(sheet.x, sheet.y - above, sheet.w, verdict.HEIGHT)
        if self._last_word:
            verdict.draw_last_word(canvas, strip, *self._last_word, self._verdict.value)
        if self.change:
            verdict.draw_change(canvas, strip, self.change, self._verdict.value)
        canvas.skin(PANEL, sheet)
        column = _COLUMN * 4 / max(3, len(seats))
        xs = [sheet.right - 20 - (len(seats) - seat - 0.5) * column for seat in range(len(seats))]
        title = "The score" if self._match.resigned is None else "As it stood"
        canvas.text(title, theme.TITLE.sized(28), (sheet.x + 30, sheet.y + 62))
        for seat, x in enumerate(xs):
            if self._tally.done and seat in self._winners:
                lane = around((x, sheet.centery), column - 4, sheet.h - 28)
                canvas.box(lane, "#f0c96a20", theme.OLD_GOLD, radius=8)
            draw_player(canvas, seats[seat], self._view.houses[seat], (x, sheet.y + 52), 44)
            name = seats[seat].name
            room = column - 8
            style = theme.STRONG if text.width(name, theme.STRONG) <= room else theme.SMALL
            canvas.text(name, style, (x, sheet.y + 96), Align.CENTRE, room=room)
        told = self._tally.value * (len(self._rows) + 1)
        totals = [0] * len(seats)
        for index, row in enumerate(self._rows):
            alpha = clamp(told - index)
            band = FRect(sheet.x + 18, sheet.y + 116 + index * step, sheet.w - 36, step)
            if index % 2 == 0:
                canvas.box(band, "#ffffff0c", alpha=alpha)
            _draw_label(canvas, row.line, band, alpha)
            for seat, points in row.points.items():
                totals[seat] += points if alpha else 0
                style = theme.STRONG.sized(19).coloured(theme.BAD if points < 0 else theme.CREAM)
                at = xs[seat], band.centery
                canvas.text(words.signed(points), style, at, Align.CENTRE, alpha=alpha)
        y = sheet.bottom - 46
        canvas.box(FRect(sheet.x + 18, y - 30, sheet.w - 36, 2), theme.OLD_GOLD, radius=1)
        canvas.text("Total", theme.TITLE.sized(24), (sheet.x + 30, y))
        for seat, x in enumerate(xs):
            won = self._tally.done and seat in self._winners
            style = theme.NUMBER.sized(32).coloured(theme.GOLD if won else theme.CREAM)
            canvas.text(words.number(totals[seat]), style, (x, y), Align.CENTRE)


def _draw_label(canvas: Canvas, line: ScoreLine, band: FRect, alpha: float) -> None:
    icon = around((band.x + 24, band.centery), 22)
    if line.land:
        canvas.picture(f"saga/emblems/{line.land}", icon, LANDS[line.land].light, alpha)
    elif line.source is Source.BONUS:
        canvas.picture(f"saga/powers/{line.power}", icon, theme.GOLD, alpha)
    else:
        name = "saga/coin" if line.source is Source.FAME else "ui/icons/hand"
        canvas.picture(name, icon, alpha=alpha)
    reason = _POWER_REASONS[line.power] if line.power else _REASONS[line.source]
    canvas.text(words.score_title(line), theme.STRONG, (band.x + 46, band.centery), alpha=alpha)
    canvas.text(reason, theme.NOTE, (band.x + 156, band.centery), room=_REASON_ROOM, alpha=alpha)
