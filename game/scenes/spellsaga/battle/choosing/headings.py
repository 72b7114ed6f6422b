"""The name over a group of buttons; for a hero, with what Item Lock still allows."""

from pygame import FRect

from game.core.words import capitalised
from game.scenes.spellsaga.battle.choosing.moves import Band, Group
from game.scenes.spellsaga.cards import faces
from game.spellsaga.cards.terms import Right, Stat
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.phrases import counted
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.tooltip import Line, Tooltip

_NAME = theme.SMALL_STRONG.coloured(theme.GOLD)
_ICON = 22
_BANDS = {
    Band.ANSWERS: (
        "enemy",
        "What you may give up to answer an enemy's move. It takes no item use.",
    ),
    Band.SONGS: ("song", "Songs take no item use. Sing as many as you like."),
    Band.STEPS: ("place", "What the place, its folk and your story card offer."),
}


def _fitting(wordings: list[str], style: theme.Style, room: float) -> str:
    return next((each for each in wordings if text.width(each, style) <= room), "")


class Heading:
    def __init__(self, view: View, group: Group, rect: FRect) -> None:
        self.rect, self._left = rect, 0
        notes: list[str] = []
        if isinstance(group, Band):
            self._title, (self._icon, self._help) = group.value, _BANDS[group]
        else:
            self._title = view.face(group).name
            self._icon, self._help = "hero", "What this hero can do needs no item."
            if view.items_of(group):
                uses = view.figure(Stat.ITEM_USES, 1, group) * view.may(Right.USE_ITEMS)
                self._left = max(0, uses - view.state.armed.count(group))
                left = (
                    f"{counted(self._left, 'item use')} left" if self._left else "no item use left"
                )
                self._icon, self._help = (
                    "item" if self._left else "lock",
                    f"{capitalised(left)} in this battle.",
                )
                brief = counted(self._left, "use") if self._left else "Used"
                notes = [capitalised(left), brief]
        room, words = rect.w - _ICON - 4, self._title.removeprefix("The ").split()
        shorter = (
            [" ".join(words), words[-1 if self._title.startswith("The ") else 0]] if words else []
        )
        self._name = _fitting([self._title, *shorter], _NAME, room)
        self._note = _fitting(notes, theme.NOTE, room - text.width(self._name, _NAME) - 10)

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        if self._name:
            colour = theme.MUTED if self._icon == "lock" else theme.GOLD
            faces.draw_icon(canvas, self._icon, (rect.x + 11, rect.centery), 16, colour)
            canvas.text(self._name, _NAME, (rect.x + _ICON, rect.centery))
        if self._note:
            style = theme.SMALL.coloured(theme.GOOD) if self._left else theme.NOTE
            canvas.text(
                self._note,
                style,
                (rect.x + _ICON + text.width(self._name, _NAME) + 8, rect.centery),
            )

    def tooltip(self) -> Tooltip:
        return Tooltip(self.rect, self._title, [Line(self._help)], above=True)
