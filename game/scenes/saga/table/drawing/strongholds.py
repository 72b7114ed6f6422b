"""Draws what the painting of the realm leaves to the game: each land's name, power and state."""

from collections.abc import Sequence

from pygame import FRect

from game.saga.pieces import ONCE_A_CONQUEST, House
from game.saga.state import Land
from game.scenes.saga import faces, words
from game.scenes.saga.heraldry import LANDS
from game.scenes.saga.table import layout
from game.scenes.saga.table.layout import Layout
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around

_TAG = "#120d1cdc"
_MINE, _THEIRS, _CONTESTED = (
    ("#17602e", theme.GOOD),
    ("#8c1820", theme.BAD),
    ("#6c3c10", theme.GOLD),
)


def draw_stronghold(canvas: Canvas, table: Layout, land: Land, is_new: bool) -> None:
    """`is_new` says that a rival has just taken it."""
    size, wall, keep = table.text_size, table.wall(land.colour), layout.stronghold(land.colour)
    if land.knights:  # or they would be lost against a keep of their own colour
        shade = layout.battlements(land.colour).move(-16, 4).inflate(-20, 20)
        canvas.picture("ui/glow", shade, "#0a0612d0")
    canvas.box(wall, "#0b0912a0", f"{LANDS[land.colour].main}a0", radius=5)
    name = theme.LABEL.sized(min(18, round(15 * size))).coloured(theme.CREAM).shadowed()
    y, emblem = wall.y + 12 * size, name.size + 1
    box = canvas.text(words.LANDS[land.colour], name, (wall.centerx + 11, y), Align.CENTRE)
    mark = around((box.left - 4 - emblem / 2, y), emblem)
    canvas.picture(f"saga/emblems/{land.colour}", mark, LANDS[land.colour].light)
    caption = FRect(wall.x, wall.y + 22 * size, wall.w, wall.h - 25 * size)
    faces.draw_powers(canvas, land, caption, table.caption, theme.GOLD)
    draw_defence(canvas, land, theme.CREAM)

    style = theme.SMALL_STRONG.times(size)
    income = _tag(keep, 0, f"+{land.income}", style, style.size + 4)
    canvas.box(income, _TAG, theme.OLD_GOLD, radius=income.h / 2)
    canvas.text(f"+{land.income}", style, (income.x + 7, income.centery))
    canvas.picture("saga/coin", around((income.right - income.h / 2, income.centery), income.h - 5))
    notes = [("just taken", theme.FOCUS, theme.INK)] * is_new
    if land.owner is not None and not ONCE_A_CONQUEST.isdisjoint(land.powers):
        notes.append(("ready", _TAG, theme.GOOD) if land.ready else ("used", _TAG, theme.MUTED))
    for row, (note, fill, ink) in enumerate(notes, 1):
        tag = _tag(keep, row, note, style)
        canvas.box(tag, fill, ink, radius=tag.h / 2)
        canvas.text(note, style.coloured(ink), tag.center, Align.CENTRE)


def _tag(keep: FRect, row: int, note: str, style: theme.Style, extra: float = 0) -> FRect:
    height = round(style.size * 1.45)
    size = round(text.width(note, style) + extra) + 13, height
    return FRect((0, 0), size).move_to(topright=(keep.right - 2, keep.y + 4 + row * (height + 2)))


def draw_defence(canvas: Canvas, land: Land, ink: str) -> None:
    shield = layout.shield(land.colour)
    canvas.picture("saga/shield", shield)
    style = theme.NUMBER.sized(min(23, round(20 * canvas.text_size))).coloured(ink)
    canvas.text(str(land.strength), style, (shield.centerx, shield.centery - 2), Align.CENTRE)


def draw_threat(
    canvas: Canvas, ribbon: FRect, size: float, is_mine: bool, rivals: Sequence[House]
) -> None:
    """Who could take a land with their next move."""
    fill, rim = _CONTESTED if is_mine and rivals else _MINE if is_mine else _THEIRS
    lead = "You or" if is_mine and rivals else "You" if is_mine else ""
    style, crest = theme.SMALL_STRONG.times(size), ribbon.h - 3
    start = (text.width(lead, style) + 4 if lead else 0) + len(rivals) * (crest + 2) + bool(rivals)
    endings = ("can take it", "can take", "can", "")
    tail = next(each for each in endings if start + text.width(each, style) + 8 <= ribbon.w)
    width = round(start + text.width(tail, style))
    plate = around(ribbon.center, min(ribbon.w, width + 20), ribbon.h)
    canvas.halo(plate, fill, 7)
    canvas.box(plate, fill, rim, radius=ribbon.h / 2, line=1.5)
    x, y = ribbon.centerx - width / 2, ribbon.centery
    canvas.text(tail, style, (x + start, y))
    if lead:
        x = canvas.text(lead, style, (x, y)).right + 4
    for index, house in enumerate(rivals):
        faces.draw_crest(canvas, house, (x + crest / 2 + index * (crest + 2), y), crest)
