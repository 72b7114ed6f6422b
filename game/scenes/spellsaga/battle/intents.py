"""The plate above an enemy that has moves: this one, what answers it, and the next."""

from typing import NamedTuple

from pygame import FRect

from game.core.words import capitalised
from game.scenes.spellsaga.battle.fighter import Fighter
from game.scenes.spellsaga.battle.layout import Slot
from game.scenes.spellsaga.cards import faces
from game.spellsaga.cards.moves import Answer, Guard, Pay, Race, Sing
from game.spellsaga.rules import moves
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.gist import Gist
from game.spellsaga.text.moves import kind
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas

_ICONS: dict[type[Answer], str] = {Guard: "block", Race: "attack", Sing: "song", Pay: "source"}
_NAME = theme.LABEL.sized(17).coloured(theme.CREAM)
_HEIGHT, _PAD, _ICON = 68, 8, 22
_LEAST_ROOM, _ALONE = 100, 250  # of a slot
_OVERLAP = 10
_PROMPT_END, _UNDER_PROMPT, _UNDER_TOOLBAR = 900, 110, 78


class Intent(NamedTuple):
    name: str
    icon: str
    tasks: tuple[str, ...]  # what answers it, at less and less length
    then: str


def intent(view: View, card: str) -> Intent | None:
    if not (move := moves.present(view, card)):
        return None
    coming = moves.coming(view, card)
    then = f"Next: {coming[0].name}" if coming else "Its last move"
    if not (answer := move.answer):
        return Intent(move.name, "enemy", ("No answer",), then)
    task = capitalised(Gist(view.deck, view.face(card)).moves.task(answer))
    return Intent(move.name, _ICONS[type(answer)], (task, kind(answer)), then)


def place(slot: Slot, body: FRect, width: float) -> FRect:
    """Over the enemy's head; or before it, if it stands alone and is too tall for that."""
    rect = FRect(0, body.top - _HEIGHT - 6, min(slot.room, width), _HEIGHT)
    rect.centerx = slot.x
    highest = _UNDER_PROMPT if rect.left < _PROMPT_END else _UNDER_TOOLBAR
    if rect.y < highest - _OVERLAP and slot.room > _ALONE:
        rect.topright = body.left, _UNDER_PROMPT
    else:
        rect.y = max(highest, rect.y)
    return rect


def draw(canvas: Canvas, shown: Intent, foe: Fighter, is_answered: bool) -> None:
    """In a throng there is no room for it, and the enemy's column has to do."""
    if foe.slot.room < _LEAST_ROOM:
        return
    wanted = max(
        text.width(shown.name, _NAME),
        text.width(shown.tasks[0], theme.SMALL_STRONG) + _ICON,
        text.width(shown.then, theme.SMALL),
    )
    rect = place(foe.slot, foe.home, max(140, wanted + 2 * _PAD + 8))
    look = "intent", shown, is_answered
    canvas.composite(look, rect, lambda: _paint(canvas, shown, rect, is_answered))


def _paint(canvas: Canvas, shown: Intent, rect: FRect, is_answered: bool) -> None:
    room, x = rect.w - 2 * _PAD, rect.centerx
    colour = theme.GOOD if is_answered else theme.GOLD
    canvas.box(rect, "#0d0a14e6", theme.GOOD if is_answered else theme.BAD, radius=8, line=1.5)
    name = text.fitted(shown.name, _NAME, room)
    canvas.text(text.shortened(shown.name, name, room), name, (x, rect.y + 15), Align.CENTRE)
    style = theme.SMALL_STRONG.coloured(colour)
    fitting = (each for each in shown.tasks if text.width(each, style) <= room - _ICON)
    task = next(fitting, shown.tasks[-1])
    left, y = x - (text.width(task, style) + _ICON) / 2, rect.y + 35
    faces.draw_icon(canvas, "tick" if is_answered else shown.icon, (left + 8, y), 16, colour)
    canvas.text(task, style, (left + _ICON, y))
    then = theme.SMALL.coloured(theme.MUTED)
    canvas.text(text.shortened(shown.then, then, room), then, (x, rect.y + 54), Align.CENTRE)
