"""The current deed, along the top of both screens."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.scenes.spellsaga.board.conditions import Check, checklist
from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.board.popup import Entry
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.memo import until_changed
from game.spellsaga.cards.faces import Story
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase
from game.spellsaga.text import refusals
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PLAQUE, Canvas, around
from game.ui.widgets.controls import Button, Widget, always, never

PLATE = FRect(232, 6, 772, 66)
TITLE = FRect(PLATE.x, PLATE.y, 186, PLATE.h)
_WAYS = FRect(TITLE.right + 4, PLATE.y + 4, PLATE.w - TITLE.w - 10, PLATE.h - 8)
_PAY_WIDTH = 50
_TICK = 17  # with the space after it
_GAP = 6


class _Word(NamedTuple):
    words: str
    style: theme.Style


class _Pay(NamedTuple):
    way: int
    is_open: bool


_Part = _Word | Check | _Pay


class _Placed(NamedTuple):
    part: _Part
    box: tuple[float, float, float, float]


def _parts(view: View, index: int) -> Iterator[_Part]:
    """A way reads as a line: its name, what must be so, and then the button and what it costs."""
    task, needs, costs = checklist(view, index)
    yield _Word(f"{'or ' * bool(index)}{view.tale.deed[index].name}:", theme.SMALL_STRONG)
    if task:
        yield task
        if needs:
            yield _Word("while", theme.NOTE)
    yield from needs
    if costs:
        yield _Pay(index, refusals.against_deed(view, index) is None)
        yield from costs
        if view.state.phase is Phase.MOVE and all(each.holds for each in needs + costs):
            yield Check("a visit", holds=False)  # no free step is open before the move


def _width(part: _Part) -> float:
    if isinstance(part, _Pay):
        return _PAY_WIDTH
    if isinstance(part, Check):
        return _TICK + text.width(part.words, theme.SMALL) + 1
    return text.width(*part) + 1


@until_changed
def _placed(view: View) -> tuple[_Placed, ...]:
    """In a line that is too long, the longest words are cut short. The card has them whole."""
    found, ways = [], len(view.tale.deed)
    for index in range(ways):
        parts, x, height = list(_parts(view, index)), _WAYS.x + 4, _WAYS.h / ways
        widths = list(map(_width, parts))
        most, room = max(widths), _WAYS.w - 4 - _GAP * (len(parts) - 1)
        while sum(min(each, most) for each in widths) > room and most > _PAY_WIDTH:
            most -= 2
        for part, whole in zip(parts, widths, strict=True):
            width = min(whole, most)
            if isinstance(part, _Pay):  # the button stays in reach, whatever else is left out
                x = min(x, _WAYS.right - width)
            if x + width <= _WAYS.right + 1:
                found.append(_Placed(part, (x, _WAYS.y + index * height, width, height)))
            x += width + _GAP
    return tuple(found)


def _is_finale(view: View, card: str) -> bool:
    return isinstance(story := view.deck[card], Story) and story.finale


def draw(canvas: Canvas, view: View) -> None:
    story, state = view.tale, view.state
    canvas.skin(PLAQUE, PLATE)
    faces.draw_badge(canvas, "story", len(state.story), (TITLE.x + 26, TITLE.centery), 38)
    canvas.text("Your deed" if story.deed else "Story", theme.NOTE, (TITLE.x + 50, TITLE.y + 22))
    style = theme.STRONG.sized(15).coloured(theme.GOLD)
    canvas.text(story.name, style, (TITLE.x + 50, TITLE.y + 43), room=TITLE.w - 52)
    canvas.box(FRect(TITLE.right, TITLE.y + 10, 1, TITLE.h - 20), theme.OLD_GOLD, radius=0)
    if story.finale:
        canvas.text("The story is told.", theme.STRONG, (_WAYS.x + 10, _WAYS.centery))
    elif not story.deed and any(_is_finale(view, card) for card in state.hand):
        words = "Play a finale from your hand, to end the story."
        canvas.text(words, theme.STRONG, (_WAYS.x + 10, _WAYS.centery))
    elif state.deed_done and story.next:
        name, middle = view.deck[story.next].name, _WAYS.centery
        words = f"Done. Play {name} when you are ready."  # a deed always brings it to hand
        faces.draw_icon(canvas, "tick", (_WAYS.x + 20, middle), 20, theme.GOOD)
        canvas.text(words, theme.STRONG, (_WAYS.x + 38, middle), room=_WAYS.w - 40)
        return
    placed = _placed(view)
    canvas.composite(("deed", placed), PLATE, partial(_paint_ways, canvas, placed))


def _paint_ways(canvas: Canvas, placed: tuple[_Placed, ...]) -> None:
    for part, box in placed:
        rect = FRect(box)
        if isinstance(part, _Pay):
            _button(rect, is_open=part.is_open).draw(canvas, False, False)
        elif isinstance(part, _Word):
            canvas.text(*part, rect.midleft, room=rect.w)
        else:
            mark = rect.x + 7, rect.centery
            if part.holds:
                faces.draw_icon(canvas, "tick", mark, 15, theme.GOOD)
            else:
                canvas.box(around(mark, 12), None, theme.MUTED, radius=6, line=1.5)
            style = theme.SMALL.coloured(theme.GOOD) if part.holds else theme.SMALL
            canvas.text(part.words, style, (rect.x + _TICK, rect.centery), room=rect.w - _TICK)


def _button(line: FRect, *, is_open: bool) -> Button:
    rect = around(line.center, line.w, min(line.h - 1, 26))
    return Button("Pay", rect, lambda: None, primary=True, enabled=always if is_open else never)


@dataclass(eq=False)
class _Payable(Widget):
    """Lies over the button that the plate shows. Unlike a `Button`, it can say why not."""

    entry: Entry

    def activate(self) -> None:
        self.entry.act()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        if self.entry.refusal is None:
            fill = "#ffffff30" if lit else None
            canvas.box(_button(self.rect, is_open=True).rect, fill, theme.GOOD, line=2)


def buttons(view: View, controller: Controller) -> list[Widget]:
    found: list[Widget] = []
    for part, box in () if view.state.deed_done else _placed(view):
        if isinstance(part, _Pay):
            action = Action(Verb.DEED, str(part.way + 1))
            entry = controller.entry(action, refusal=refusals.against_deed(view, part.way))
            found.append(_Payable(entry.name, FRect(box), entry))
    return found
