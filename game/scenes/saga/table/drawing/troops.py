"""Draws a troop's camp: its tent, its pennant and its label. Its knights are sprites."""

from pygame import FRect

from game.saga import outlook
from game.saga.pieces import House
from game.saga.state import Phase
from game.saga.view import SeenTroop, View
from game.scenes.saga import faces
from game.scenes.saga.table.camps import ROW_LABEL, Camp
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around

Livery = tuple[str, str, str]  # a label's fill, rim and ink

OWN: Livery = "#efe2bd", theme.INK, theme.INK
RIVAL: Livery = "#120d1ce6", "#6f6880", theme.CREAM

_SMALLEST_WITH_TENT = 52


def need(view: View, troop: SeenTroop) -> str:
    if not (lack := outlook.lack(view, troop)):
        return "too late" if view.phase is Phase.OVER else "wins!"  # a Last Stand conquers nothing
    return "full" if len(troop.knights) == view.troop_limit else f"need {lack}"


def draw_camp(canvas: Canvas, camp: Camp, house: House) -> None:
    if not (pennant := camp.pennant):
        return
    ground = around((camp.rect.centerx, pennant.bottom - 4), camp.rect.w + 30, pennant.h * 0.6)
    canvas.picture("ui/glow", ground, "#0a0806b0")
    if pennant.h >= _SMALLEST_WITH_TENT:
        height = round(pennant.h * 0.8)
        tent = FRect(0, pennant.y + 2, height * 9 / 7, height)
        canvas.picture(f"saga/tents/{house}", tent.move_to(right=camp.rect.right + height / 5))
    canvas.picture(f"saga/pennants/{house}", pennant)


def draw_label(
    canvas: Canvas, camp: Camp, house: House, strength: int, verdict: str, livery: Livery
) -> None:
    (fill, rim, ink), label = livery, camp.label
    is_row = label.h == camp.rect.h
    plate, size = camp.rect if is_row else label, canvas.text_size
    if is_row:
        size = max(1, label.w / ROW_LABEL)
    figure, note = theme.NUMBER.sized(16).times(size), theme.SMALL.times(size)
    verdict = verdict if label.w >= ROW_LABEL else ""
    written = text.width(str(strength), figure) + text.width(verdict, note) + 3
    if not is_row:  # long numbers stretch it
        plate = around(plate.center, max(plate.w, round(written + 20 * size)), plate.h)
    canvas.box(plate, fill, rim, radius=5)
    faces.draw_crest(canvas, house, (plate.x + 9 * size, plate.centery), 13 * size)
    right = plate.right - 3 if is_row else plate.centerx + 7 * size + written / 2
    right = canvas.text(verdict, note.coloured(ink), (right, plate.centery), Align.RIGHT).left - 3
    canvas.text(str(strength), figure.coloured(ink), (right, plate.centery), Align.RIGHT)
