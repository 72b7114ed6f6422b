"""The tale of the day: what it is today, and the scores so far."""

from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.content.daily import tale_of
from game.core.days import WEEKDAYS
from game.match import spellsaga
from game.match.spellsaga import SpellMatch
from game.profile import daily
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.unavailable import once_read
from game.scenes.spellsaga.beginning import Opener, begin
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.kits import cover
from game.spellsaga.engine import SpellSaga
from game.spellsaga.text import wording
from game.spellsaga.text.phrases import counted
from game.ui import theme
from game.ui.drawing import backdrop, text
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.input.inputs import Command, Input
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls

_TALE = FRect(24, 62, 760, 644)
_SCORES = FRect(792, 62, 464, 236)
_PAD, _HEADING, _GAP = 24, 52, 6
_ROW = 26  # of a recent day
_PROSE = theme.Style(theme.Face.ITALIC, 16)


def daily_screen(client: Client, open_game: Opener) -> Scene:
    return once_read(client, client.storage.daily, partial(DailyScene, client, open_game))


class DailyScene(Scene):
    topic = "spell"

    def __init__(self, client: Client, open_game: Opener) -> None:
        self._client, self._open_game = client, open_game
        client.storage.daily.reread()
        self.refresh()

    def resume(self) -> None:
        self.refresh()

    def update(self, seconds: float) -> None:
        if date.today() != self._today:
            self.refresh()

    def refresh(self) -> None:
        client = self._client
        self._scores, self._today = client.storage.daily.content, date.today()
        self._tale = tale_of(self._today)
        place = FRect(_TALE.right - 264, _TALE.bottom - 68, 240, 48)
        name = "Play it again" if self._scores.on(self._today) else "Begin"
        buttons = [Button(name, place, self._ask, primary=True)]
        game = client.storage.unfinished(SpellSaga.name).content
        if game and (day := _day_of(game)):
            go_on = partial(self._open_game, game)
            if day != self._today:
                buttons.append(Button("Finish the earlier one", place.move(-248, 0), go_on))
            elif game.assisted or self._scores.on(day):
                buttons.append(Button("Continue", place.move(-248, 0), go_on))
            else:  # the attempt that counts is not to be thrown away
                buttons = [Button("Continue", place, go_on, primary=True)]
        back = Button("Back", FRect(1116, 14, 140, 40), client.stack.pop, shortcut=Command.BACK)
        self.controls = Controls(*buttons, back)

    def _ask(self) -> None:
        client, deck = self._client, self._tale.deck
        start = partial(
            begin, client, spellsaga.start(deck, self._tale.daily.seed), self._open_game
        )
        if self._scores.on(self._today) or client.storage.campaign.content.has_reached(deck.origin):
            start()
            return
        question = f"Your campaign has not reached {deck.name}. This tale gives its story away."
        client.stack.push(Confirm(client, "Read ahead?", question, "Read ahead", start))

    def handle(self, given: Input) -> None:
        if not self.controls.handle(given) and given in (Command.CONFIRM, Command.PROCEED):
            self._client.stack.steer()

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        recent, reckoning = self._lower_panels()
        canvas.text("Tale of the Day", theme.TITLE, (28, 32))
        for panel, heading in (
            (_TALE, self._tale.deck.name),
            (_SCORES, "Your score"),
            (recent, "Recent days"),
            (reckoning, "How it is reckoned"),
        ):
            canvas.skin(PANEL, panel)
            canvas.text(heading, theme.HEADING, (panel.x + 24, panel.y + 32))
        self._draw_tale(canvas)
        self._draw_scores(canvas)
        self._draw_week(canvas)
        self._draw_recent(canvas, recent)
        self._draw_reckoning(canvas, reckoning)
        self.controls.draw(canvas)

    def _sized(self, style: theme.Style) -> theme.Style:
        return style.times(self._client.text_size)

    def _lower_panels(self) -> tuple[FRect, FRect]:
        """The recent days have what the reckoning leaves."""
        style, width = self._sized(theme.SMALL), _SCORES.w - 2 * _PAD
        words = sum(text.height(each, style, width) + 8 for each in self._reckoning())
        reckoning = FRect(_SCORES.x, 0, _SCORES.w, round(_HEADING + words + 12))
        reckoning.bottom, top = _TALE.bottom, _SCORES.bottom + _GAP
        return FRect(_SCORES.x, top, _SCORES.w, reckoning.top - _GAP - top), reckoning

    def _draw_tale(self, canvas: Canvas) -> None:
        """Larger words take their room from the picture."""
        (deck, twist, _), size, note = self._tale, self._client.text_size, self._sized(theme.NOTE)
        picture = FRect(_TALE.x + _PAD, _TALE.y + 56, _TALE.w - 2 * _PAD, round(590 - 300 * size))
        when = f"{WEEKDAYS[self._today.weekday()]}, {_short(self._today)}"
        canvas.text(
            when, self._sized(theme.NOTE.sized(16)), (picture.right, _TALE.y + 32), Align.RIGHT
        )
        gallery.draw(canvas, deck, deck.opening, picture, radius=8)
        canvas.box(picture, None, theme.OLD_GOLD, radius=8, line=1.5)
        column = FRect(picture.x, picture.bottom + 20, 480, 0)
        canvas.text("Today’s twist", note, column.topleft)
        title = text.fitted(twist.name, self._sized(theme.TITLE.sized(28)), column.w)
        canvas.text(twist.name, title, (column.x, column.y + 28 * size), room=column.w)
        column.y = canvas.paragraph(twist.blurb, self._sized(_PROSE), column.move(0, 52 * size)) + 8
        rules = " ".join(wording.added_to_hero(deck, twist.lasting, twist.trigger))
        canvas.paragraph(rules, self._sized(theme.BODY.coloured(theme.GOLD)), column)
        plate = FRect(picture.right - 200, picture.bottom + 34, 200, 140)
        face = cover(deck, deck.kit) if deck.kit else deck.item
        label, name = ("Your kit", deck.kit.name) if deck.kit else ("You start with", face.name)
        canvas.text(label, note, (plate.x, plate.y - 14))
        gallery.draw(canvas, deck, face, plate, radius=6)
        canvas.box(plate, None, theme.OLD_GOLD, radius=6, line=1.5)
        at = plate.centerx, plate.bottom + 18
        canvas.text(
            name,
            text.fitted(name, self._sized(theme.LABEL), plate.w),
            at,
            Align.CENTRE,
            room=plate.w,
        )
        canvas.text("The same for everyone today.", note, (picture.x, _TALE.bottom - 44))

    def _draw_scores(self, canvas: Canvas) -> None:
        today, best = self._scores.on(self._today), self._scores.best
        streak = self._scores.streak(self._today)
        for column, (label, value) in enumerate(
            (
                ("Today", today.points if today else None),
                ("Best", best.points if best else None),
                ("Streak", streak),
            )
        ):
            x, y = _SCORES.centerx + 140 * (column - 1), _SCORES.y + 88
            style = theme.NUMBER.sized(38).coloured(theme.GOLD if value else theme.FAINT)
            words = "–" if value is None else str(value)
            canvas.text(words, style, (x, y), Align.CENTRE, room=130)
            canvas.text(label, self._sized(theme.NOTE), (x, y + 34), Align.CENTRE)

    def _draw_week(self, canvas: Canvas) -> None:
        for back in range(len(WEEKDAYS)):
            day = self._today - timedelta(back)
            centre, score = (
                (_SCORES.centerx + (3 - back) * 54, _SCORES.y + 182),
                self._scores.on(day),
            )
            fill, ink = theme.WELL, theme.MUTED
            if score:
                fill, ink = (theme.GOLD, theme.INK) if score.won else (theme.OLD_GOLD, theme.CREAM)
            rim = theme.GOLD if score or not back else "#ffffff30"
            canvas.box(around(centre, 42), fill, rim, radius=21, line=1.5)
            letters = WEEKDAYS[day.weekday()][:2]
            canvas.text(
                letters, self._sized(theme.SMALL_STRONG.coloured(ink)), centre, Align.CENTRE
            )

    def _draw_recent(self, canvas: Canvas, panel: FRect) -> None:
        step, small = _ROW * self._client.text_size, self._sized(theme.SMALL)
        recent = sorted(self._scores.days, key=lambda each: -each.day)
        if not recent:
            style = self._sized(theme.BODY.coloured(theme.MUTED))
            at = panel.move(0, 10).center
            canvas.text("Finish a tale to start a streak.", style, at, Align.CENTRE)
        for row, score in enumerate(recent[: int((panel.h - _HEADING - 12) / step)]):
            x, y = panel.x + _PAD, panel.y + _HEADING + step * (row + 0.5)
            canvas.text(_short(date.fromordinal(score.day)), self._sized(theme.NOTE), (x, y))
            canvas.text(score.twist, text.fitted(score.twist, small, 154), (x + 66, y), room=154)
            words = f"{'Won' if score.won else 'Lost'} in {counted(score.turns, 'turn')}"
            style = small.coloured(theme.GOOD if score.won else theme.MUTED)
            canvas.text(words, text.fitted(words, style, 134), (x + 226, y), room=134)
            style = self._sized(theme.STRONG)
            canvas.text(str(score.points), style, (panel.right - _PAD, y), Align.RIGHT)

    def _reckoning(self) -> tuple[str, str]:
        return (
            f"Up to {daily.STORY_POINTS} for how much of the story you tell. A win adds "
            f"{daily.WIN_POINTS}, with {daily.ARMOR_POINTS} for each armor left and "
            f"{daily.TURN_POINTS} for each turn under {self._tale.daily.par}.",
            "The first game that you finish unassisted counts, won or lost. A hint, or undoing "
            "past a card that you have seen, is assistance.",
        )

    def _draw_reckoning(self, canvas: Canvas, panel: FRect) -> None:
        column = FRect(panel.x + _PAD, panel.y + _HEADING, panel.w - 2 * _PAD, 0)
        for words in self._reckoning():
            column.y = canvas.paragraph(words, self._sized(theme.SMALL), column) + 8


def _day_of(game: SpellMatch) -> date | None:
    tale = game.view(0).deck.setting.daily
    return date.fromordinal(tale.day) if tale and tale.seed == game.seed else None


def _short(day: date) -> str:
    return f"{day.day} {day:%b}"
