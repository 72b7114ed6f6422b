"""The player's results, by game, level and deck; and every finished game, to watch again."""

import math
from collections.abc import Callable
from datetime import datetime
from functools import partial

from pygame import FRect

from game.match.games import BY_TITLE, FIRST, GAMES
from game.profile import statistics
from game.profile.climb import Climb
from game.profile.rating import Rating
from game.profile.statistics import Finished, Tally
from game.scenes.client import Client
from game.scenes.menu.opening import SCREENS, open_match
from game.scenes.menu.rating_graph import draw_rating
from game.scenes.menu.unavailable import once_read
from game.spellsaga.text.phrases import counted
from game.ui import theme
from game.ui.drawing import backdrop
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.input.inputs import Command, Input, Scroll
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls, Widget, choices

_TABLE = FRect(40, 98, 740, 544)
_LIST = FRect(790, 98, 450, 544)
_COLUMNS = {"Played": 350, "Won": 420, "Win rate": 500, "Assisted": 590, "Quickest": 680}
_GRAPH = FRect(_TABLE.x + 22, _TABLE.y + 68, _TABLE.w - 44, 150)
_ROWS, _ROWS_UNDER_GRAPH, _TALLEST_ROW = 9, 5, 68
_GAMES, _GAME = 7, 60
_LEGEND = "A game with a hint, or an undo past a secret, is left out of the win rate."
_NOTHING = "Every game that you finish is kept here, to step through again."


def _heading(each: Finished | Tally, game: str) -> str:
    ladder = GAMES[game].ladder
    if ladder and (rank := ladder.rank(each.level)):
        return f"{ladder.name(rank)}, rank {rank}"
    if each.deck:
        return f"{each.deck}, {each.level}" if each.level else each.deck
    return f"Against {each.level.title()}" if each.level else "Between people"


def _verdict(game: Finished) -> str:
    if game.resigned:
        return "Resigned"
    return "Played" if not game.level else "Tied" if game.tied else "Won" if game.won else "Lost"


def _figures(tally: Tally, game: str) -> list[str]:
    if not (tally.level or tally.deck):
        return [str(tally.played), *"––––"]
    rate = "–" if tally.win_rate is None else f"{tally.win_rate:.0%}"
    quickest = "–" if tally.shortest is None else counted(tally.shortest, GAMES[game].unit)
    return [str(tally.played), str(tally.won), rate, str(tally.assisted), quickest]


class _Pages:
    def __init__(self, size: int, panel: FRect, name: str) -> None:
        self.size, self._panel, self._name = size, panel, name
        self.page, self._count = 0, 1

    def of(self, length: int) -> slice:
        self._count = max(1, math.ceil(length / self.size))
        self.page = max(0, min(self.page, self._count - 1))
        return slice(self.page * self.size, (self.page + 1) * self.size)

    def buttons(self, turn: Callable[[int], None]) -> list[Widget]:
        return [
            Button(
                f"{self._name} {side}",
                FRect(self._panel.right - inset, self._panel.bottom - 52, 44, 32),
                partial(turn, by),
                icon=f"ui/icons/{side}",
                enabled=partial(self._has, by),
            )
            for side, inset, by in (("left", 116, -1), ("right", 68, 1))
            if self._count > 1
        ]

    def _has(self, by: int) -> bool:
        return 0 <= self.page + by < self._count


def statistics_screen(client: Client) -> Scene:
    return once_read(client, client.storage.statistics, partial(StatisticsScene, client))


class StatisticsScene(Scene):
    def __init__(self, client: Client) -> None:
        self._client = client
        self._results = client.storage.statistics.reread()
        self._game = self._results.games[-1].game if self._results.games else FIRST.name
        self._table, self._list = _Pages(_ROWS, _TABLE, "Results"), _Pages(_GAMES, _LIST, "Games")
        self.rows: list[Tally] = []
        self.listed: list[Finished] = []
        self.rating: Rating | None = None
        self.controls = Controls()
        self._arrange()

    @property
    def _games(self) -> list[Finished]:
        return [each for each in reversed(self._results.games) if each.game == self._game]

    def _arrange(self) -> None:
        tallies, games = SCREENS[self._game].rows(self._results.tallies(self._game)), self._games
        kind = GAMES[self._game]
        self.rating = Climb(self._client.storage, kind).rating if kind.ladder else None
        self._table.size = _ROWS_UNDER_GRAPH if self.rating else _ROWS
        self.rows = tallies[self._table.of(len(tallies))]
        self.listed = games[self._list.of(len(games))]
        tabs = FRect(_TABLE.x + 24, _TABLE.y + 22, 300, 36)
        self.controls.widgets = [
            *choices(tabs, BY_TITLE, lambda: self._game, self._choose),
            *(
                Button(
                    f"Watch {row + 1}",
                    FRect(_LIST.right - 124, _LIST.y + 73 + _GAME * row, 92, 36),
                    partial(self._watch, game),
                    caption=lambda: "Watch",
                )
                for row, game in enumerate(self.listed)
            ),
            *self._table.buttons(partial(self._turn, self._table)),
            *self._list.buttons(partial(self._turn, self._list)),
            Button("Back", FRect(40, 656, 200, 50), self._client.stack.pop, shortcut=Command.BACK),
        ]

    def refresh(self) -> None:
        self._results = self._client.storage.statistics.content
        self._arrange()

    def _choose(self, game: str) -> None:
        self._game, self._table.page, self._list.page = game, 0, 0
        self._arrange()

    def _turn(self, pages: _Pages, by: int) -> None:
        pages.page += by
        self._arrange()

    def _watch(self, game: Finished) -> None:
        match, trouble = self._client.storage.replay(game)
        if match:
            open_match(self._client, match)
        else:
            self._client.say(trouble or "The replays folder has no file of that game.")

    def handle(self, given: Input) -> None:
        if isinstance(given, Scroll) and given.pages:
            self._turn(self._list, given.pages)
        else:
            super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        canvas.text("Statistics", theme.TITLE.sized(40), (640, 42), Align.CENTRE)
        canvas.picture("ui/flourish", around((640, 78), 340, 20))
        for panel in (_TABLE, _LIST):
            canvas.skin(PANEL, panel)
        self._draw_table(canvas)
        self._draw_list(canvas)
        self.controls.draw(canvas)

    def _draw_table(self, canvas: Canvas) -> None:
        left, top = _TABLE.x + 34, _TABLE.y + 86
        if self.rating:
            draw_rating(canvas, self.rating, _GRAPH)
            top = _GRAPH.bottom + 22
        canvas.text(SCREENS[self._game].contest, theme.NOTE, (left, top))
        for title, x in _COLUMNS.items():
            canvas.text(title, theme.NOTE, (_TABLE.x + x - 8, top), Align.CENTRE)
        contests = (each for each in self._games if each.level)
        total = statistics.tally("In all", "", contests)
        step = min(_TALLEST_ROW, (_TABLE.bottom - 78 - top) // (len(self.rows) + 1))
        for row, tally in enumerate([*self.rows, total]):
            band = FRect(_TABLE.x + 22, top + 16 + step * row, _TABLE.w - 44, step - 4)
            canvas.box(band, "#f0c96a20" if tally is total else theme.WELL)
            if tally.won:
                won = FRect(band.x, band.bottom - 3, round(290 * tally.won / tally.played), 3)
                canvas.box(won, theme.GOLD, radius=1)
            style = theme.STRONG if tally.played else theme.STRONG.coloured(theme.FAINT)
            canvas.text(_heading(tally, self._game), style, (left, band.centery), room=278)
            for words, x in zip(_figures(tally, self._game), _COLUMNS.values(), strict=True):
                canvas.text(words, style, (_TABLE.x + x - 8, band.centery), Align.CENTRE)
        canvas.text(_LEGEND, theme.NOTE, (left, _TABLE.bottom - 36))

    def _draw_list(self, canvas: Canvas) -> None:
        canvas.text("Finished games", theme.HEADING, (_LIST.x + 26, _LIST.y + 40))
        if not self.listed:
            canvas.picture("saga/laurel", around((_LIST.centerx, 320), 150, 132), alpha=0.5)
            column = FRect(_LIST.x + 80, 410, _LIST.w - 160, 0)
            canvas.paragraph(_NOTHING, theme.BODY.coloured(theme.MUTED), column, Align.CENTRE)
        for row, game in enumerate(self.listed):
            band = FRect(_LIST.x + 22, _LIST.y + 64 + _GAME * row, _LIST.w - 44, _GAME - 6)
            canvas.box(band, theme.WELL)
            heading = _heading(game, self._game)
            canvas.text(heading, theme.STRONG, (band.x + 12, band.y + 17), room=band.w - 124)
            verdict = _verdict(game)
            if change := self.rating and self.rating.change(game.id):
                verdict += f" {change.points:+}".replace("-", "−")
            style = theme.SMALL_STRONG.coloured(
                theme.GOOD if game.level and game.won else theme.MUTED
            )
            box = canvas.text(verdict, style, (band.x + 12, band.y + 38))
            facts = ["assisted"] * game.assisted
            facts.append(f"{datetime.fromtimestamp(game.ended_at):%d %b %Y, %H:%M}".lstrip("0"))
            canvas.text("·  " + "  ·  ".join(facts), theme.NOTE, (box.right + 8, band.y + 38))
