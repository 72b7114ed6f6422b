"""What a figure stood on, which has no part in its death."""

from collections.abc import Sequence

from game.scenes.spellsaga.battle.debris import Remains
from game.ui.drawing.canvas import Canvas
from game.ui.rigs import painting
from game.ui.rigs.puppet import Piece


class Plinth(Remains):
    """It fades where it is."""

    def __init__(self, pieces: Sequence[Piece], seconds: float) -> None:
        self._pieces, self.seconds = pieces, seconds
        super().__init__()

    def draw(self, canvas: Canvas) -> None:
        turner, blits = painting.Turner(canvas), []
        for piece in self._pieces:
            picture = turner.turned(piece.picture, piece.scale * canvas.scale, piece.turn)
            area = picture.get_rect(center=canvas.to_pixels(piece.centre))
            blits.append((painting.faded(picture, self.alpha), area))
        painting.paint(canvas.surface, blits)
