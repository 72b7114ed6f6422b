"""How the troops that attack one land share the field before it. Pure geometry."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.scenes.saga.faces import ASPECT

PLATE_STEP = 25  # figures stand at least so far apart, or their numbers would overlap
ROW_LABEL = 68  # the width of the label in a line of chips, at the usual text size

_HEIGHTS = (96, 86, 76, 68, 60, 52, 46, 40)  # of a figure
_STANDARD = 0.3  # the room that the pennant takes, in figure heights
_STEP = (0.36, 0.5)  # from one figure to the next, likewise: the least and the most
_LABEL = (81, 19)
_OPENING = 28  # the least height in which a new troop can be offered
_GAP = 2
_WIDEST_MARGIN = 14  # above a line of camps
_MOST_ROWS = 11  # the sets hold at most 11 knights of a colour, so only custom hands need more
_TALLEST_ROW = 40


class Camp(NamedTuple):
    rect: FRect
    label: FRect  # for its strength and need
    knights: tuple[FRect, ...] = ()
    pennant: FRect | None = None  # a camp with none is one line of chips


def pitch(
    sizes: Sequence[int], field: FRect, tallest: float, text_size: float
) -> tuple[list[Camp], Camp | None]:
    """A camp for each size of troop, as large as all can be; and room for one more, if any."""
    label = _LABEL[0] * text_size, round(_LABEL[1] * text_size)
    for height in (each for each in _HEIGHTS if each <= tallest):
        camps = [_camp(size, height, field.w, label) for size in sizes]
        # One below another, it is plainest which land they attack.
        for lines in ([[camp] for camp in camps], _lines(camps, field.w)):
            spare = field.h - sum(max(camp.rect.h for camp in line) + _GAP for line in lines)
            if spare >= _OPENING:
                margin = min(_WIDEST_MARGIN, (spare - _OPENING) // (len(lines) + 1))
                room = spare - margin * (len(lines) + 1)
                return _spread(lines, field, margin), _opening(field, room, height, label)
        if spare >= 0 and height == _HEIGHTS[-1]:
            return _spread(lines, field, 0), None
    return _rows(sizes, field, text_size)


def _camp(size: int, tallest: float, room: float, label: tuple[float, float]) -> Camp:
    """At the origin."""
    gaps, ends = size - 1, _STANDARD + ASPECT
    height = int(min(tallest, room / (ends + gaps * _STEP[0]), (room - gaps * PLATE_STEP) / ends))
    step = min(max(PLATE_STEP, height * _STEP[1]), (room - height * ends) / max(1, gaps))
    span = height * ends + gaps * step
    width = max(span, label[0])
    left = (width - span) / 2
    knights = tuple(
        FRect(left + height * _STANDARD + index * step, 0, round(height * ASPECT), height)
        for index in range(size)
    )
    plate = FRect((width - label[0]) / 2, height, *label)
    pennant = FRect(left, 0, height * 3 / 7, height)
    return Camp(FRect(0, 0, width, plate.bottom), plate, knights, pennant)


def _lines(camps: Sequence[Camp], room: float) -> list[list[Camp]]:
    lines: list[list[Camp]] = []
    for camp in camps:
        if lines and sum(each.rect.w + _GAP for each in lines[-1]) + camp.rect.w <= room:
            lines[-1].append(camp)
        else:
            lines.append([camp])
    return lines


def _spread(lines: Sequence[Sequence[Camp]], field: FRect, headroom: float) -> list[Camp]:
    camps, y = [], field.y
    for line in lines:
        y += headroom + max(camp.rect.h for camp in line)
        x = field.centerx - (sum(camp.rect.w + _GAP for camp in line) - _GAP) / 2
        for camp in line:
            camps.append(_moved(camp, round(x), y - camp.rect.h))
            x += camp.rect.w + _GAP
        y += _GAP
    return camps


def _moved(camp: Camp, x: float, y: float) -> Camp:
    knights = tuple(each.move(x, y) for each in camp.knights)
    pennant = camp.pennant and camp.pennant.move(x, y)
    return Camp(camp.rect.move(x, y), camp.label.move(x, y), knights, pennant)


def _opening(field: FRect, spare: float, height: float, label: tuple[float, float]) -> Camp:
    rect = FRect(field.x + 16, field.bottom - spare, field.w - 32, min(spare, height + label[1]))
    plate = FRect((0, 0), label).move_to(midbottom=(rect.centerx, rect.bottom - 4))
    return Camp(rect, plate)


def _rows(sizes: Sequence[int], field: FRect, text_size: float) -> tuple[list[Camp], Camp | None]:
    most = min(_MOST_ROWS, int(field.h // 19))
    files = max(1, math.ceil(len(sizes) / most))
    depth = min(most, math.ceil((len(sizes) + 1) / files))
    width, step = (field.w + _GAP) / files, min(_TALLEST_ROW, field.h // depth)

    zoom = text_size if step >= _LABEL[1] * text_size + _GAP and max(sizes) <= 4 else 1

    def row(index: int, size: int) -> Camp:
        rank, file = divmod(index, files)
        rect = FRect(field.x + file * width, field.y + rank * step, width - _GAP, step - _GAP)
        label = FRect(0, rect.y, round(ROW_LABEL * zoom) if files == 1 else 20, rect.h).move_to(
            right=rect.right
        )
        left = rect.x + 19
        chip = max(8, min(26, (label.x - left) // max(1, size) - 1)), rect.h - 3
        chips = (FRect((left + at * (chip[0] + 1), rect.y + 1.5), chip) for at in range(size))
        return Camp(rect, label, tuple(chips))

    opening = row(len(sizes), 0) if len(sizes) < files * depth else None
    return [row(*each) for each in enumerate(sizes)], opening
