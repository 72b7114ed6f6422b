"""A knight who stands on the table, and the plate at their feet."""

import pygame
from pygame import FRect, Surface

from game.saga.pieces import Knight
from game.scenes.saga.heraldry import LANDS, SLATE
from game.scenes.saga.table.camps import PLATE_STEP
from game.ui import theme
from game.ui.drawing import pictures, text
from game.ui.drawing.canvas import Canvas

SMALLEST = 40  # below this height a knight is a chip

_PLAIN_HEIGHT = 66  # up to which a plate has its least size
_NEW = theme.SMALL_STRONG.coloured(theme.INK)
_PICTURES = {f"saga/{folder}/{knight}" for knight in Knight for folder in ("figures", "charging")}


def body(knight: Knight | None, size: pictures.Size, *, is_charging: bool = False) -> Surface:
    """`None` is a face-down knight."""
    pictures.keep(_PICTURES)  # at once, since a charge would stall if it had to read each
    folder = "charging" if is_charging and knight else "figures"
    return pictures.scaled(f"saga/{folder}/{knight or 'back'}", size)


def draw_body(canvas: Canvas, knight: Knight | None, rect: FRect) -> None:
    size = canvas.pixels(rect.w), canvas.pixels(rect.h)
    made = canvas.cached(("figure", knight, size), lambda: pictures.packed(body(knight, size)))
    canvas.stamp(made, rect.center)


def plate(rect: FRect) -> FRect:
    """Of a figure that fills the rectangle."""
    zoom = round(min(1.3, max(1, rect.h / _PLAIN_HEIGHT)), 1)
    size = round((PLATE_STEP - 0.6) * zoom), round(17 * zoom)
    return FRect((0, 0), size).move_to(midbottom=(rect.centerx, rect.bottom - 1))


def draw_plate(canvas: Canvas, knight: Knight | None, rect: FRect) -> None:
    area, paint = plate(rect), LANDS[knight.colour] if knight else SLATE
    size, zoom = (canvas.pixels(area.w), canvas.pixels(area.h)), area.h / 17

    def make() -> Surface:
        face = pictures.rounded(size, canvas.pixels(4), paint.main, theme.NIGHT, canvas.scale)
        style = theme.NUMBER.sized(15 * zoom).coloured(paint.ink)
        numeral = text.render(str(knight.strength) if knight else "?", style, canvas.scale)
        x, y = size[0] * (0.29 if knight else 0.5), size[1] / 2
        face.blit(numeral, numeral.get_rect(center=(round(x), round(y))))
        if knight:
            side = canvas.pixels(10.5 * zoom)
            emblem = pictures.scaled(f"saga/emblems/{knight.colour}", (side, side), paint.ink)
            face.blit(emblem, emblem.get_rect(center=(round(size[0] * 0.7), round(y))))
        return face

    canvas.stamp(canvas.cached(("plate", knight, size), make), area.center)


def draw_newness(canvas: Canvas, rect: FRect) -> None:
    """Says that a rival has just brought this knight. It goes over the head."""

    def make() -> Surface:
        word = text.render("new", _NEW, canvas.scale)
        width, height, tip = word.width + canvas.pixels(6), canvas.pixels(13), canvas.pixels(4)
        tag = pictures.blank((width, height + tip))
        tag.blit(pictures.rounded((width, height), canvas.pixels(5), theme.FOCUS, None, 0))
        middle = width // 2
        points = (middle - tip, height - 1), (middle + tip, height - 1), (middle, height + tip - 1)
        pygame.draw.polygon(tag, theme.FOCUS, points)
        tag.blit(word, word.get_rect(center=(middle, height // 2 - canvas.pixels(1.5))))
        return tag

    canvas.stamp(canvas.cached("new knight", make), (rect.centerx, rect.y + 6))
