"""The buttons that carry the turn forward."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.map import layout
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.legality import ways_on
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase
from game.ui import theme
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.controls import Button, Widget

_CAPTIONS = {Verb.END: "End turn", Verb.PROCEED: "Go on"}
_GAP = 4


@dataclass(eq=False)
class Share(Button):
    """So many of the drawn cards to Source, and so many to hand."""

    shares: tuple[int, int] = (0, 0)

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        super().draw(canvas, lit, focused)
        rows = ("spell/icon-source", faces.SOURCE), ("ui/icons/hand", theme.CREAM)
        for row, ((icon, colour), count) in enumerate(zip(rows, self.shares, strict=True)):
            x, y = self.rect.centerx, self.rect.centery - 9 + 18 * row
            colour = colour if count and self.enabled() else theme.FAINT
            canvas.picture(icon, FRect(x - 16, y - 8, 16, 16), colour)
            canvas.text(str(count), theme.STRONG.coloured(colour), (x + 4, y))


def way_on(view: View, act: Callable[[Action], None], is_ready: Callable[[], bool]) -> list[Widget]:
    state = view.state
    if state.choice or state.result or state.phase is Phase.MOVE:
        return []
    open_ways = ways_on(view)
    if state.phase is not Phase.SHARE:
        action = open_ways[0]
        caption = partial(_CAPTIONS.__getitem__, action.verb)
        press = partial(act, action)
        return [
            Button(
                str(action), layout.BUTTONS, press, caption=caption, primary=True, enabled=is_ready
            )
        ]
    drawn = len(state.drawn)
    step = (layout.BUTTONS.w + _GAP) / (drawn + 1)

    def button(to_source: int) -> Widget:
        action, kind = Action(Verb.SOURCE, str(to_source)), Button if drawn < 2 else Share
        left = layout.BUTTONS.x + (drawn - to_source) * step
        words = "" if drawn > 1 else "To Source" if to_source else "To hand" if drawn else "Go on"
        made = kind(
            str(action),
            FRect(left, layout.BUTTONS.y, step - _GAP, layout.BUTTONS.h),
            partial(act, action),
            caption=lambda: words,
            primary=action == open_ways[0],
            enabled=lambda: action in open_ways,
        )
        if isinstance(made, Share):
            made.shares = to_source, drawn - to_source
        return made

    return [button(count) for count in range(drawn, -1, -1)]
