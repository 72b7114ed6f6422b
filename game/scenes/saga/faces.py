"""How knights, lands and crests look at each size."""

import math
from collections.abc import Iterable, Sequence

import pygame
from pygame import FRect, Surface

from game.saga.pieces import House, Knight
from game.saga.state import Land
from game.scenes.saga import words
from game.scenes.saga.heraldry import LANDS, SLATE
from game.ui import theme
from game.ui.drawing import pictures, text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.theme import Point, Style
from game.ui.widgets.tooltip import Illustration, Line, strong

ASPECT = 5 / 7  # of a card and of a token
SMALLEST_CARD = 84  # below this height a knight is a token,
SMALLEST_TOKEN = 32  # and below this a chip
LAND_SIZE = (168, 184)

_NAMED_CARD = 170  # the height at which a name fits the ribbon
_CARD_SHADOW = 5
_CAPTION_MARGINS = 10


class _Face:
    """A surface that is painted in fractions of its size."""

    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface, self._scale = surface, scale

    def put(self, part: Surface, x: float, y: float) -> None:
        centre = round(x * self.surface.width), round(y * self.surface.height)
        self.surface.blit(part, part.get_rect(center=centre))

    def write(self, line: str, style: Style, x: float, y: float) -> None:
        legible = style.sized(max(theme.SMALLEST, style.size))
        self.put(text.render(line, legible, self._scale), x, y)

    def mark(self, name: str, size: float, tint: str, x: float, y: float) -> None:
        side = max(1, round(size * self._scale))
        self.put(pictures.scaled(name, (side, side), tint), x, y)


def knight_face(knight: Knight | None, size: Point, scale: float, veiled: bool = False) -> Surface:
    """`None` is a knight's back. `veiled` marks one's own face-down knight."""
    width, height = size
    pixels = max(1, round(width * scale)), max(1, round(height * scale))
    if height >= SMALLEST_CARD:
        return _with_shadow(_card(knight, height, pixels, scale), round(_CARD_SHADOW * scale))
    is_token = height >= SMALLEST_TOKEN
    face = _token(knight, height, pixels, scale) if is_token else _chip(knight, size, pixels, scale)
    if veiled:
        veil = pictures.rounded(pixels, round(3 * scale), "#12131c70", theme.CREAM, 1.5 * scale)
        face.put(veil, 0.5, 0.5)
        if is_token:
            face.mark("saga/powers/hide", height * 0.36, theme.CREAM, 0.72, 0.5)
    return face.surface


def _card(knight: Knight | None, height: float, pixels: pictures.Size, scale: float) -> Surface:
    face = _Face(pictures.scaled(f"saga/knights/{knight or 'back'}", pixels), scale)
    if knight:
        numeral = Style(theme.Face.NUMBER, height * 0.155, LANDS[knight.colour].ink)
        face.write(str(knight.strength), numeral, 52 / 300, 54 / 420)
        if height >= _NAMED_CARD:
            name = theme.LABEL.sized(height * 0.085).coloured(theme.CREAM)
            face.write(words.RANKS[knight.strength], name, 0.5, 372 / 420)
        else:
            for pip in range(knight.strength):
                x = 0.5 + (pip - (knight.strength - 1) / 2) * 0.17
                face.mark("ui/spark", height * 0.14, theme.GOLD, x, 372 / 420)
    return face.surface


def _token(knight: Knight | None, height: float, pixels: pictures.Size, scale: float) -> _Face:
    face = _Face(pictures.scaled(f"saga/tokens/{knight or 'back'}", pixels), scale)
    numeral = theme.NUMBER.sized(height * 0.38)
    if knight:
        face.write(str(knight.strength), numeral.coloured(LANDS[knight.colour].ink), 0.27, 0.29)
    else:
        face.write("?", numeral, 0.5, 0.5)
    return face


def _chip(knight: Knight | None, size: Point, pixels: pictures.Size, scale: float) -> _Face:
    paint = LANDS[knight.colour] if knight else SLATE
    face = _Face(pictures.rounded(pixels, round(3 * scale), paint.main, paint.light, scale), scale)
    numeral = Style(theme.Face.NUMBER, theme.SMALLEST, paint.ink)
    width, height = size
    if knight and height >= 26:
        face.write(str(knight.strength), numeral, 0.5, 0.3)
        face.mark(f"saga/emblems/{knight.colour}", 11, paint.ink, 0.5, 0.74)
    elif knight and width >= 22:
        face.write(str(knight.strength), numeral, 0.28, 0.5)
        face.mark(f"saga/emblems/{knight.colour}", min(12, width * 0.44), paint.ink, 0.7, 0.5)
    else:
        face.write(str(knight.strength) if knight else "?", numeral, 0.5, 0.5)
    return face


def _with_shadow(card: Surface, reach: int) -> Surface:
    size = card.width + 2 * reach, card.height + 2 * reach
    shadow = pictures.halo(size, reach, "#000000b0")
    shadow.blit(card, (reach, reach))
    return shadow


def draw_knight(
    canvas: Canvas, knight: Knight | None, rect: FRect, veiled: bool = False, turn: float = 0
) -> None:
    size = round(rect.w), round(rect.h)

    def make() -> Surface:
        if not turn:
            return knight_face(knight, size, canvas.scale, veiled)
        # Turning blurs, so it starts from twice the size.
        return pygame.transform.rotozoom(
            knight_face(knight, size, 2 * canvas.scale, veiled), -turn, 0.5
        )

    canvas.stamp(canvas.cached(("knight", knight, size, veiled, turn), make), rect.center)


def in_table_order(knights: Iterable[Knight]) -> list[Knight]:
    return sorted(knights, key=lambda knight: (knight.colour.slot, knight.strength))


def token_rows(knights: Sequence[Knight], abreast: int) -> Illustration:
    def draw(canvas: Canvas, rect: FRect) -> None:
        for index, knight in enumerate(in_table_order(knights)):
            rank, file = divmod(index, abreast)
            draw_knight(canvas, knight, FRect(rect.x + file * 31, rect.y + rank * 45, 30, 42))

    ranks = math.ceil(len(knights) / abreast)
    return Illustration(min(abreast, len(knights)) * 31, ranks * 45, draw)


def draw_crest(canvas: Canvas, house: House, centre: Point, width: float, alpha: float = 1) -> None:
    canvas.picture(f"saga/crests/{house}", around(centre, width, width * 1.16), alpha=alpha)


def draw_land(canvas: Canvas, land: Land, rect: FRect) -> None:
    canvas.picture(f"saga/lands/{land.colour}-{land.side}", rect)
    unit = rect.w / LAND_SIZE[0]
    name, y = theme.LABEL.sized(15 * unit).shadowed(), rect.y + 124.5 * unit
    at = rect.centerx + 9 * unit, y
    box = canvas.text(words.LANDS[land.colour], name.coloured(theme.CREAM), at, Align.CENTRE)
    emblem = around((box.left - 11 * unit, y), 15 * unit)
    canvas.picture(f"saga/emblems/{land.colour}", emblem, theme.CREAM)
    foot = FRect(rect.x, rect.y + 141 * unit, rect.w, 34 * unit)
    draw_powers(canvas, land, foot, theme.SMALL.times(unit).coloured(theme.INK), theme.RED_INK)

    income = FRect(rect.right - 41 - 9 * unit, rect.y + 9 * unit, 41, 21)
    canvas.box(income, "#120d1cd8", theme.OLD_GOLD, radius=10)
    canvas.picture("saga/coin", around((income.right - 11, income.centery), 16))
    canvas.text(f"+{land.income}", theme.SMALL_STRONG, (income.x + 5, income.centery))


def power_captions(land: Land, style: Style, width: float) -> list[str]:
    gists = [words.POWERS[power].gist for power in land.powers] or ["No power"]
    return [line for gist in gists for line in text.wrap(gist, style, width - _CAPTION_MARGINS)]


def draw_powers(canvas: Canvas, land: Land, rect: FRect, style: Style, highlight: str) -> None:
    """In the middle of `rect`, with each power's name in the colour `highlight`."""
    lines, names = power_captions(land, style, rect.w), [*map(words.power_name, land.powers)]
    for row, line in enumerate(lines):
        y = rect.centery + (row - (len(lines) - 1) / 2) * (style.size + 3)
        x = rect.centerx - text.width(line, style) / 2
        if name := next((each for each in names if line.startswith(each)), ""):
            x = canvas.text(name, style.coloured(highlight), (x, y)).right + 0.01
        canvas.text(line.removeprefix(name), style, (x, y))


def power_lines(land: Land) -> list[Line]:
    """A land's powers, for a tooltip."""
    return [
        line
        for power in land.powers
        for line in (strong(words.power_name(power), theme.RED_INK), Line(words.POWERS[power].full))
    ]
