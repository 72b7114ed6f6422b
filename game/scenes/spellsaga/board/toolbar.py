"""The turn's number and the six tools, in the corner of the map and of a battle."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.scenes.client import Client
from game.scenes.play.pause import Pause
from game.scenes.spellsaga.pages.journal import Journal, pages_of
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, Align, Canvas
from game.ui.input.inputs import Command
from game.ui.widgets.controls import Button, Widget, always
from game.ui.widgets.tooltip import Line, Tooltip

if TYPE_CHECKING:
    from game.scenes.spellsaga.board.scene import Board

PLATE = FRect(1010, 6, 262, 66)
_TOOLS = {
    Command.HINT: ("Hint", "spell/icon-hint", "A game with hints counts as assisted."),
    Command.TRACKER: ("Tracker", "spell/icon-eye", "What you know of the deck, Source and Armor."),
    Command.JOURNAL: ("Journal", "spell/icon-journal", "The story so far."),
    Command.UNDO: ("Undo", "ui/icons/undo", ""),
    Command.REDO: ("Redo", "ui/icons/redo", ""),
    Command.BACK: ("Menu", "ui/icons/menu", ""),
}


class _Tool(NamedTuple):
    act: Callable[[], None]
    enabled: Callable[[], bool] = always


def _tools(board: "Board") -> dict[Command, _Tool]:
    client, session = board.client, board.session

    def may_ask() -> bool:
        return bool(board.controller.legal) and not session.lesson

    def read() -> None:
        client.stack.push(Journal(client, pages_of(session.match)))

    def travel(step: Callable[[], bool]) -> None:
        if step():
            board.restart()

    return {
        Command.HINT: _Tool(session.ask_hint, may_ask),
        Command.TRACKER: _Tool(board.show_tracker),
        Command.JOURNAL: _Tool(read),
        Command.UNDO: _Tool(partial(travel, session.undo), session.can_undo),
        Command.REDO: _Tool(partial(travel, session.redo), session.can_redo),
        Command.BACK: _Tool(lambda: client.stack.push(Pause(client, session.match))),
    }


def buttons(board: "Board") -> list[Widget]:
    tools = _tools(board)
    first = FRect(PLATE.x + 50, PLATE.y + 15, 33, 36)
    return [
        Button(
            name,
            first.move(34.3 * place, 0),
            tools[command].act,
            icon=icon,
            enabled=tools[command].enabled,
            shortcut=command,
        )
        for place, (command, (name, icon, _)) in enumerate(_TOOLS.items())
    ]


def tooltip(client: Client, tool: Widget) -> Tooltip:
    command = tool.shortcut
    assert command
    name, _, about = _TOOLS[command]
    key = client.devices.name(command)
    return Tooltip(
        PLATE, f"{name} ({key})" if key else name, [Line(about)] * bool(about), width=190
    )


def draw(canvas: Canvas, turn: int) -> None:
    canvas.skin(PLAQUE, PLATE)
    canvas.text("Turn", theme.NOTE, (PLATE.x + 27, PLATE.y + 21), Align.CENTRE)
    canvas.text(str(turn), theme.NUMBER, (PLATE.x + 27, PLATE.y + 43), Align.CENTRE)
