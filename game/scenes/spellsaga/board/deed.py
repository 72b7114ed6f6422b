"""The current deed, along the top of both screens."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.board.popup import Entry
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.memo import until_changed
from game.spellsaga.cards.effects import Cycle, Gauge, Spend
from game.spellsaga.cards.faces import Story, Way
from game.spellsaga.cards.terms import CardType, Have
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text import refusals
from game.spellsaga.text.phrases import plural
from game.spellsaga.text.wording import Wording
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PLAQUE, Align, Canvas
from game.ui.widgets.controls import Widget

PLATE = FRect(232, 6, 772, 66)
TITLE = FRect(PLATE.x, PLATE.y, 186, PLATE.h)
_WAYS = FRect(TITLE.right + 4, PLATE.y + 4, PLATE.w - TITLE.w - 10, PLATE.h - 8)
_LONGEST_LEAD = 230


class _Row(NamedTuple):
    rect: FRect
    lead: str
    lines: tuple[str, ...]
    figure: str
    column: FRect  # for the lines


@until_changed
def _rows(view: View) -> list[_Row]:
    """A way takes two lines if it needs them, and the plate has them to give."""
    story, rows = view.tale, []
    for index, way in enumerate(story.deed):
        lead, figure = f"{'or ' if index else ''}{way.name}:", _progress(view, index, way)
        left = _WAYS.x + 14 + min(_LONGEST_LEAD, text.width(lead, theme.SMALL_STRONG))
        right = _WAYS.right - 6 - (text.width(figure, theme.SMALL_STRONG) + 8 if figure else 0)
        words = Wording(view.deck, story).way(way)
        first, *rest = text.wrap(words, theme.SMALL, right - left) or [""]
        lines = (first, " ".join(rest)) if rest and len(story.deed) < 3 else (words,)
        rows.append(_Row(_WAYS.copy(), lead, lines, figure, FRect(left, 0, right - left, 0)))
    y, count = _WAYS.y, sum(len(row.lines) for row in rows)
    for row in rows:
        row.rect.y, row.rect.h = y, _WAYS.h * len(row.lines) / count
        y = row.rect.bottom
    return rows


def _progress(view: View, index: int, way: Way) -> str:
    if way.when:
        return f"{view.state.progress[index]} / {way.times}"
    counts = [need for need in way.needs if isinstance(need, Have) and need.most is None]
    if counts and not way.pay:
        return f"{view.tally(counts[0].what, view.tale.id)} / {counts[0].floor}"
    stocks = list(_stocks(view, way))
    if len(stocks) < 2:
        return "".join(f"{held} / {owed}" for held, owed, _ in stocks)
    short = (f"{held} / {owed} {noun}" for held, owed, noun in stocks if held < owed)
    return next(short, "Enough")


def _stocks(view: View, way: Way) -> Iterator[tuple[int, int, str]]:
    """Of each thing that has to be saved up: how much is held, how much is owed, and its name."""
    state, tale, gauge = view.state, view.tale.id, view.deck.hero.gauge
    for cost in way.pay:
        if isinstance(cost, Spend):
            yield len(state.source), view.amount(cost.amount, tale), "Source"
        elif isinstance(cost, Gauge) and gauge:
            yield state.gauge, -view.amount(cost.amount, tale), gauge.name
        elif isinstance(cost, Cycle) and cost.cards.count != "all":
            noun = "trophy" if cost.cards.type is CardType.ENEMY else cost.cards.type or "card"
            yield view.tally(cost.cards, tale), cost.cards.count, plural(noun)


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
        is_held = story.next in state.hand + state.action
        words = f"Done. Play {name} when you are ready." if is_held else f"Done. Find {name}."
        faces.draw_icon(canvas, "tick", (_WAYS.x + 20, middle), 20, theme.GOOD)
        canvas.text(words, theme.STRONG, (_WAYS.x + 38, middle), room=_WAYS.w - 40)
        return
    for rect, lead, lines, figure, column in _rows(view):
        canvas.text(lead, theme.SMALL_STRONG, (rect.x + 8, rect.centery), room=_LONGEST_LEAD)
        for index, line in enumerate(lines):
            y = rect.centery + 15 * (index - (len(lines) - 1) / 2)
            canvas.text(line, theme.SMALL, (column.x, y), room=column.w)
        if figure:
            style = theme.SMALL_STRONG.coloured(theme.GOLD)
            canvas.text(figure, style, (rect.right - 6, rect.centery), Align.RIGHT)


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
            found.append(_Payable(entry.name, _rows(view)[index].rect, entry))
    return found
