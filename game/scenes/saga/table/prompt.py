"""The line above the hand: which words it shows, and where they stand."""

from pygame import FRect

from game.scenes.client import Client
from game.scenes.saga.table import layout, narration
from game.scenes.saga.table.controller import Controller
from game.scenes.saga.table.presenter import Presenter
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas
from game.ui.input.inputs import Command

_PLAIN = theme.BODY.shadowed()
_URGENT = theme.STRONG.coloured(theme.GOLD).shadowed()
_CLEARANCE = 14
_LEADING = 16


def _words(client: Client, presenter: Presenter, controller: Controller) -> tuple[str, theme.Style]:
    animator, view = presenter.animator, presenter.animator.view
    if aimed := controller.aimed:
        now = animator.standings[view.turn]
        return narration.prospect(controller.targets[aimed].forecast, now, view.turn), _URGENT
    if presenter.session.awaits_hint:
        return "Looking for the best move…", _URGENT.coloured(theme.HINT)
    if presenter.session.is_held and not animator.playing:
        return "The coach is looking at your turn…", _PLAIN
    if controller.picked and controller.targets:
        undo = client.key(Command.BACK) if client.stack.is_steered else "Right-click"
        return f"Choose a lit place. {undo} puts the knight back.", _URGENT
    if controller.hiding:
        return "Pick a knight to join one of your troops face down.", _URGENT
    if controller.options:
        invitation = (
            "" if presenter.session.lesson else narration.invitation(view, controller.options)
        )
        return client.with_keys(invitation), _URGENT
    if (match := presenter.session.match).is_over and match.resigned is not None:
        return f"{match.seats[match.resigned].name} has resigned.", _PLAIN
    if animator.playing or view.mover is None:
        return animator.narration, _PLAIN
    return f"{presenter.session.match.seats[view.turn].name} is thinking…", _PLAIN


def _beside(card: FRect) -> FRect:
    """The wider part of the line that a lifted card leaves."""
    line, left, right = layout.PROMPT, card.left - _CLEARANCE, card.right + _CLEARANCE
    start, end = max((line.left, left), (right, line.right), key=lambda ends: ends[1] - ends[0])
    return FRect(start, line.y, end - start, line.h)


def draw(canvas: Canvas, client: Client, presenter: Presenter, controller: Controller) -> None:
    if client.is_speaking and client.toast and client.toast.rect.colliderect(layout.PROMPT):
        return  # or its ends would stick out
    words, style = _words(client, presenter, controller)
    area, lines = layout.PROMPT, [words]
    style = text.fitted(words, style.times(client.text_size), area.w)
    # The focus rests on a card and keeps it lifted, where a mouse would be moved away.
    if client.stack.is_steered and not controller.picked and controller.grasp:
        area = _beside(next(iter(controller.grasp.values())).rect)
        if text.width(words, style) > area.w:
            style = style.sized(theme.SMALLEST)
            lines = [*text.wrap(words, style, area.w)]
    for index, line in enumerate(lines):
        y = area.centery + _LEADING * (index - (len(lines) - 1) / 2)
        canvas.text(line, style, (area.centerx, y), Align.CENTRE, room=area.w)
