"""What a board shows when the pointer rests on something."""

from typing import TYPE_CHECKING

from game.scenes.spellsaga.board import deed, gauge, toolbar
from game.scenes.spellsaga.board.popup import Pick, Row
from game.scenes.spellsaga.cards.sheet import Sheet
from game.ui.theme import SLOW_TOOLTIP_DELAY
from game.ui.widgets.tooltip import Tooltip

if TYPE_CHECKING:
    from game.scenes.spellsaga.board.scene import Board


def tip(board: "Board") -> Sheet | Tooltip | None:
    controller, view, hovered = board.controller, board.view, board.controls.hovered
    at = controller.pointer
    if controller.dragging or not board.is_still:
        return None
    if controller.popup and controller.popup.rect.collidepoint(at):
        pick = controller.popup.controls.hovered
        return Sheet(pick.rect, view, pick.card) if isinstance(pick, Pick) else None
    if tool := next((each for each in board.tools if each.rect.collidepoint(at)), None):
        return toolbar.tooltip(board.client, tool)
    if hovered in (*board.scrubbers, board.presenter.tutor.skip):
        return None
    if isinstance(hovered, Row) and hovered.entry.about:
        return Sheet(hovered.rect, view, hovered.entry.about, SLOW_TOOLTIP_DELAY)
    if deed.PLATE.collidepoint(at):
        return Sheet(deed.PLATE, view, view.tale.id, SLOW_TOOLTIP_DELAY)
    if not controller.picked and (piece := controller.piece_at(at)):
        return Sheet(piece.rect, view, piece.card)
    return gauge.explain(view, board.gauge_at, at) or board.explain(at)
