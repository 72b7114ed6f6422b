"""The current deed, along the top of both screens."""

from dataclasses import dataclass

from pygame import FRect

from game.scenes.spellsaga import faces
from game.scenes.spellsaga.controller import Controller
from game.scenes.spellsaga.popup import Entry
from game.spellsaga import refusals
from game.spellsaga.actions import Action, Verb
from game.spellsaga.cards import Way
from game.spellsaga.secrecy import View
from game.spellsaga.terms import Have
from game.spellsaga.wording import Wording
from game.ui import text, theme
from game.ui.canvas import PLAQUE, Align, Canvas
from game.ui.widgets import Widget

PLATE = FRect(232, 6, 772, 66)
TITLE = FRect(PLATE.x, PLATE.y, 186, PLATE.h)
_WAYS = FRect(TITLE.right + 4, PLATE.y + 4, PLATE.w - TITLE.w - 10, PLATE.h - 8)


def _row(view: View, index: int) -> FRect:
    height = _WAYS.h / len(view.tale.deed)
    return FRect(_WAYS.x, _WAYS.y + index * height, _WAYS.w, height)


def _progress(view: View, index: int, way: Way) -> str:
    if way.when:
        return f"{view.state.progress[index]} / {way.times}"
    counts = [need for need in way.needs if isinstance(need, Have) and need.most is None]
    if counts and not way.pay:
        return f"{view.tally(counts[0].what, view.tale.id)} / {counts[0].floor}"
    return ""


def draw(canvas: Canvas, view: View) -> None:
    story, state = view.tale, view.state
    canvas.skin(PLAQUE, PLATE)
    faces.draw_badge(canvas, "story", len(state.story), (TITLE.x + 26, TITLE.centery), 38)
    canvas.text("Your deed" if story.deed else "Story", theme.NOTE, (TITLE.x + 50, TITLE.y + 22))
    style = theme.STRONG.sized(15).coloured(theme.GOLD)
    canvas.text(story.name, style, (TITLE.x + 50, TITLE.y + 43), room=TITLE.w - 52)
    canvas.box(FRect(TITLE.right, TITLE.y + 10, 1, TITLE.h - 20), theme.OLD_GOLD, radius=0)
    if state.deed_done and story.next:
        name, middle = view.deck[story.next].name, _WAYS.centery
        is_held = story.next in state.hand + state.action
        words = f"Done. Play {name} when you are ready." if is_held else f"Done. Find {name}."
        faces.draw_icon(canvas, "tick", (_WAYS.x + 20, middle), 20, theme.GOOD)
        canvas.text(words, theme.STRONG, (_WAYS.x + 38, middle), room=_WAYS.w - 40)
        return
    for index, way in enumerate(story.deed):
        row = _row(view, index)
        lead = f"{'or ' if index else ''}{way.name}:"
        left = canvas.text(lead, theme.SMALL_STRONG, (row.x + 8, row.centery), room=230).right + 6
        figure = _progress(view, index, way)
        room = row.right - left - 6 - (text.width(figure, theme.SMALL_STRONG) + 8 if figure else 0)
        words = Wording(view.deck, story).way(way)
        canvas.text(words, theme.SMALL, (left, row.centery), room=room)
        if figure:
            style = theme.SMALL_STRONG.coloured(theme.GOLD)
            canvas.text(figure, style, (row.right - 6, row.centery), Align.RIGHT)


@dataclass(eq=False)
class _Payable(Widget):
    """Lies over a way that is done by paying, and lights up when it can be."""

    entry: Entry

    def activate(self) -> None:
        self.entry.act()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        if self.entry.refusal is None:
            canvas.box(self.rect, "#9be89a40" if lit else "#9be89a20", theme.GOOD, line=1.5)


def buttons(view: View, controller: Controller) -> list[Widget]:
    found: list[Widget] = []
    for index, way in enumerate(() if view.state.deed_done else view.tale.deed):
        if way.pay:
            action = Action(Verb.DEED, str(index + 1))
            entry = controller.entry(action, refusal=refusals.against_deed(view, index))
            found.append(_Payable(entry.name, _row(view, index), entry))
    return found
