"""The plaque between the sides that says how the fight stands."""

from pygame import FRect

from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.outlook import Outlook
from game.scenes.spellsaga.cards import faces
from game.spellsaga.cards.terms import Right
from game.spellsaga.text import prompts
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PLAQUE, Align, Canvas
from game.ui.widgets.tooltip import Line, Tooltip, strong

_ROOM = layout.FORECAST.w - 24
_FIGURES = 54
_ALARM = 30
_HALO = 16
_MOST_MOVES = 3
_STYLE = theme.STRONG.sized(15)


class ForecastPlaque:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, odds = outlook, outlook.odds
        first = "You strike first" if odds.heroes_first else "Enemy strikes first"
        heading = theme.LABEL.sized(17).coloured(theme.GOOD if odds.heroes_first else theme.BAD)
        self._head = [(first, heading), (outlook.initiative(), theme.NOTE)]
        self._foot = [
            *(
                (words, _STYLE.coloured(theme.GOOD if is_good else theme.BAD))
                for words, is_good in outlook.fates()[:_MOST_MOVES]
            ),
            (outlook.felling(), _STYLE.coloured(theme.GOOD if outlook.in_reach else theme.MUTED)),
            (outlook.harm(), _STYLE.coloured(theme.BAD if outlook.most else theme.GOOD)),
        ]
        if extra := outlook.armor_lost - outlook.least:
            self._foot.append((f"A penalty takes {extra} more", theme.SMALL.coloured(theme.BAD)))
        self._is_sharing = outlook.view.state.choice is not None
        height = sum(text.height(*line, _ROOM) for line in self._head + self._foot) + _FIGURES
        height += (_ALARM if outlook.warning() else 0) + (26 if self._is_sharing else 80)
        area = layout.FORECAST
        self.rect = FRect(area.x, area.bottom - height, area.w, height)

    def draw(self, canvas: Canvas) -> None:
        canvas.composite(self, self.rect.inflate(2 * _HALO, 2 * _HALO), lambda: self._paint(canvas))

    def draw_halo(self, canvas: Canvas) -> None:
        canvas.halo(self.rect, "#ff3020" if self._outlook.is_lethal else "#000000c0", _HALO)

    def _paint(self, canvas: Canvas) -> None:
        outlook, rect = self._outlook, self.rect
        self.draw_halo(canvas)
        canvas.skin(PLAQUE, rect)
        column = FRect(rect.x + 12, rect.y + 12, _ROOM, 0)
        for line in self._head:
            column.y = canvas.paragraph(*line, column, Align.CENTRE)
        self._draw_figures(canvas, FRect(column.x + 4, column.y + 5, _ROOM - 8, _FIGURES - 10))
        column.y += _FIGURES
        for line in self._foot:
            column.y = canvas.paragraph(*line, column, Align.CENTRE)
        if warning := outlook.warning():
            band = FRect(column.x + 4, column.y + 4, _ROOM - 8, _ALARM - 4)
            canvas.box(band, "#b01818", "#ff9c8a", radius=5)
            canvas.text(warning, theme.NUMBER.sized(16), band.center, Align.CENTRE)

    def _draw_figures(self, canvas: Canvas, row: FRect) -> None:
        view, odds = self._outlook.view, self._outlook.odds
        damage = prompts.damage_left(view) if self._is_sharing else odds.damage
        canvas.box(row, theme.WELL)
        faces.draw_badge(canvas, "attack", damage, (row.x + 24, row.centery), 40)
        canvas.text("Damage", theme.SMALL, (row.x + 47, row.centery))
        faces.draw_badge(canvas, "armor", odds.block, (row.x + 134, row.centery), 37)
        canvas.text("Block", theme.SMALL, (row.x + 156, row.centery))

    def tooltip(self) -> Tooltip:
        lines = [
            Line("You strike first if your Source is at least the highest enemy cost."),
            Line("Your damage is pooled. An enemy falls to as much as its armor; less is wasted."),
            Line("An enemy felled by a first strike does not attack."),
            Line("Their attacks are added, your block is taken off, and each hero takes the rest."),
        ]
        if not self._outlook.view.may(Right.DEFEND):
            lines.append(strong("Blocks do not count in this battle.", theme.RED_INK))
        return Tooltip(self.rect, "One exchange", lines, delay=theme.SLOW_TOOLTIP_DELAY)
