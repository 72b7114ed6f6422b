"""A sentence that shows for a few seconds over any scene."""

from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PARCHMENT, Align, Canvas, around
from game.ui.motion.effects import Effect
from game.ui.motion.tween import Tween
from game.ui.theme import Point

_STYLE = theme.STRONG.coloured(theme.INK)
_WIDEST = 640
_SECONDS_A_LETTER = 0.05


class Toast(Effect):
    def __init__(self, sentence: str, at: Point) -> None:
        self.sentence = sentence
        self.tween = Tween(max(theme.TOAST_SECONDS, len(sentence) * _SECONDS_A_LETTER))
        width = min(_WIDEST, text.width(sentence, _STYLE) + 2)
        self.rect = around(at, width, text.height(sentence, _STYLE, width))

    def draw(self, canvas: Canvas) -> None:
        canvas, alpha = canvas.lens, self.tween.visibility(0.15)
        plate = self.rect.inflate(48, 26)
        plate.center = canvas.within(self.rect).center
        plate.clamp_ip(canvas.stage)
        canvas.halo(plate, "#000000c0", 14, alpha)
        canvas.skin(PARCHMENT, plate, alpha=alpha)
        canvas.paragraph(self.sentence, _STYLE, plate.inflate(-48, -26), Align.CENTRE, alpha)
