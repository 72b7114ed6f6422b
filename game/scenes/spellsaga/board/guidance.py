"""The words laid over a board, each where it hides least: tips, hints, a lesson and the story."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.scenes.play.marks import draw_mark
from game.scenes.spellsaga.board import terms
from game.scenes.spellsaga.board.hint import HintPanel
from game.ui.drawing.canvas import Canvas, around

if TYPE_CHECKING:
    from game.scenes.spellsaga.board.scene import Board

_TIPS_A_TURN = 2  # after which only a pressing one is given
_RIBBON = 460, 84
_FIGURE_WEIGHT = 12  # a line would rather hide so much scenery than a hero


class Guidance:
    def __init__(self, board: "Board") -> None:
        self._board, self._tutor = board, board.presenter.tutor
        self.hint_panel: HintPanel | None = None
        self._tips: Counter[int] = Counter()  # given in each turn

    def teach(self) -> None:
        board = self._board

        def part(name: str) -> FRect:
            return board.extent(board.area(name) or board.parts()[name])

        def whole(name: str) -> FRect | None:
            return part(name) if board.area(name) else None

        is_hidden = board.client.is_speaking and not board.session.lesson  # under the notice
        if not (board.controller.popup or board.controller.picked or is_hidden):
            turn, revision = board.view.state.turn, board.session.match.revision
            is_sated = self._tips[turn] >= _TIPS_A_TURN
            news = partial(terms.explanations, board.view, whole, only_pressing=is_sated)
            self._tips[turn] += self._tutor.interject(revision, part, news, board.spared)

    def _scenery(self) -> list[FRect]:
        board = self._board
        buttons = (each.rect for each in board.controls.widgets if each is not self._tutor.skip)
        pieces = (board.extent(piece.rect) for piece in board.pieces())
        return [*pieces, *board.parts().values(), *buttons]

    def _in_view(self) -> list[FRect]:
        """What a line of the story should not hide; the heroes least of all."""
        heroes = filter(None, map(self._board.area, self._board.view.state.heroes))
        ribbon = around(self._board.ribbon_at, *_RIBBON)
        hint = [self.hint_panel.rect] if self.hint_panel else []
        return self._scenery() + [*heroes, ribbon, *hint] * _FIGURE_WEIGHT

    def draw_line(self, canvas: Canvas) -> None:
        """Of the story. Under a note or a page, it waits unseen."""
        board = self._board
        if board.client.stack.top is board:
            hint = self.hint_panel and self.hint_panel.rect.center
            moment = type(board), board.is_live, board.decision, hint
            pointer = board.controller.pointer
            board.presenter.narrator.lines.draw(canvas, moment, self._in_view, board.area, pointer)

    def draw(self, canvas: Canvas) -> None:
        """What to click next, and why."""
        board, popup = self._board, self._board.controller.popup
        if rect := board.hinted():
            draw_mark(canvas, board.extent(rect))
        self._draw_hint(canvas, rect)
        if board.session.lesson:
            marked = [popup.rect if popup else board.extent(rect)] if rect else []
            if marked and (spared := board.spared):
                marked.insert(0, spared)
            self._tutor.draw(canvas, marked, self._scenery, board.spoken_of())

    def _draw_hint(self, canvas: Canvas, marked: FRect | None) -> None:
        board = self._board
        hint, popup, size = board.session.hint, board.controller.popup, board.client.text_size
        if not (hint and board.is_live):
            self.hint_panel = None
            return
        if self.hint_panel is None or self.hint_panel.key != (hint.answer, size):
            self.hint_panel = HintPanel(hint.view, hint.answer, size)
        clear = (board.spared, popup.rect if popup else None, marked and board.extent(marked))
        self.hint_panel.lay([each for each in clear if each], self._scenery)
        self.hint_panel.draw(canvas)
