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
from game.ui.drawing import backdrop
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.input.inputs import Command, Input
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls

_TALE = FRect(24, 62, 760, 644)
_SCORES = FRect(792, 62, 464, 236)
_RECENT = FRect(792, 304, 464, 226)
_RECKONING = FRect(792, 536, 464, 170)
_PLATE = FRect(_TALE.x + 24, _TALE.y + 56, _TALE.w - 48, 290)
_RECENT_DAYS = 6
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
        canvas.text("Tale of the Day", theme.TITLE, (28, 32))
        for panel, heading in (
            (_TALE, self._tale.deck.name),
            (_SCORES, "Your score"),
            (_RECENT, "Recent days"),
            (_RECKONING, "How it is reckoned"),
        ):
            canvas.skin(PANEL, panel)
            canvas.text(heading, theme.HEADING, (panel.x + 24, panel.y + 32))
        self._draw_tale(canvas)
        self._draw_scores(canvas)
        self._draw_week(canvas)
        self._draw_recent(canvas)
        self._draw_reckoning(canvas)
        self.controls.draw(canvas)

    def _draw_tale(self, canvas: Canvas) -> None:
        deck, twist, _ = self._tale
        when = f"{WEEKDAYS[self._today.weekday()]}, {_short(self._today)}"
        canvas.text(when, theme.NOTE.sized(16), (_PLATE.right, _TALE.y + 32), Align.RIGHT)
        gallery.draw(canvas, deck, deck.opening, _PLATE, radius=8)
        canvas.box(_PLATE, None, theme.OLD_GOLD, radius=8, line=1.5)
        column = FRect(_PLATE.x, _PLATE.bottom + 20, 480, 0)
        canvas.text("Today’s twist", theme.NOTE, column.topleft)
        canvas.text(twist.name, theme.TITLE.sized(28), (column.x, column.y + 28), room=column.w)
        column.y = canvas.paragraph(twist.blurb, _PROSE, column.move(0, 52)) + 8
        rules = " ".join(wording.added_to_hero(deck, twist.lasting, twist.trigger))
        canvas.paragraph(rules, theme.BODY.coloured(theme.GOLD), column)
        plate = FRect(_PLATE.right - 200, _PLATE.bottom + 34, 200, 140)
        face = cover(deck, deck.kit) if deck.kit else deck.item
        label, name = ("Your kit", deck.kit.name) if deck.kit else ("You start with", face.name)
        canvas.text(label, theme.NOTE, (plate.x, plate.y - 14))
        gallery.draw(canvas, deck, face, plate, radius=6)
        canvas.box(plate, None, theme.OLD_GOLD, radius=6, line=1.5)
        at = plate.centerx, plate.bottom + 18
        canvas.text(name, theme.LABEL, at, Align.CENTRE, room=plate.w)
        note = "The same for everyone today."
        canvas.text(note, theme.NOTE, (_PLATE.x, _TALE.bottom - 44))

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
            canvas.text(label, theme.NOTE, (x, y + 34), Align.CENTRE)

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
            canvas.text(letters, theme.SMALL_STRONG.coloured(ink), centre, Align.CENTRE)

    def _draw_recent(self, canvas: Canvas) -> None:
        recent = sorted(self._scores.days, key=lambda each: -each.day)[:_RECENT_DAYS]
        if not recent:
            words, style = "Finish a tale to start a streak.", theme.BODY.coloured(theme.MUTED)
            canvas.text(words, style, _RECENT.move(0, 10).center, Align.CENTRE)
        for row, score in enumerate(recent):
            x, y = _RECENT.x + 24, _RECENT.y + 66 + 26 * row
            canvas.text(_short(date.fromordinal(score.day)), theme.NOTE, (x, y))
            canvas.text(score.twist, theme.SMALL, (x + 64, y), room=150)
            words = f"{'Won' if score.won else 'Lost'} in {counted(score.turns, 'turn')}"
            style = theme.SMALL.coloured(theme.GOOD if score.won else theme.MUTED)
            canvas.text(words, style, (x + 224, y), room=130)
            canvas.text(str(score.points), theme.STRONG, (_RECENT.right - 24, y), Align.RIGHT)

    def _draw_reckoning(self, canvas: Canvas) -> None:
        column = FRect(_RECKONING.x + 24, _RECKONING.y + 52, _RECKONING.w - 48, 0)
        for words in (
            f"Up to {daily.STORY_POINTS} for how much of the story you tell. A win adds "
            f"{daily.WIN_POINTS}, with {daily.ARMOR_POINTS} for each armor left and "
            f"{daily.TURN_POINTS} for each turn under {self._tale.daily.par}.",
            "The first game that you finish unassisted counts, won or lost. A hint, or undoing "
            "past a card that you have seen, is assistance.",
        ):
            column.y = canvas.paragraph(words, theme.SMALL, column) + 8


def _day_of(game: SpellMatch) -> date | None:
    tale = game.view(0).deck.setting.daily
    return date.fromordinal(tale.day) if tale and tale.seed == game.seed else None


def _short(day: date) -> str:
    return f"{day.day} {day:%b}"
