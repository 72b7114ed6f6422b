"""A paragraph that opens with a few words in bold."""

from functools import lru_cache

from pygame import FRect

from game.ui.drawing import text
from game.ui.drawing.canvas import Canvas
from game.ui.theme import Face, Style

Run = tuple[str, Style]
_SPACE = 0.3  # of the size


@lru_cache(maxsize=512)
def _lines(lead: str, words: str, style: Style, room: float) -> list[list[Run]]:
    bold = style._replace(face=Face.BOLD)
    lines: list[list[Run]] = [[(line, bold)] for line in text.wrap(lead, bold, room)]
    if lines:
        indent = text.width(lines[-1][0][0], bold) + style.size * _SPACE
        rest = words.split()
        count = len(rest)
        while count and indent + text.width(" ".join(rest[:count]), style) > room:
            count -= 1
        if count:
            lines[-1].append((" ".join(rest[:count]), style))
        words = " ".join(rest[count:])
    return lines + [[(line, style)] for line in text.wrap(words, style, room)]


def height(lead: str, words: str, style: Style, room: float) -> float:
    return len(_lines(lead, words, style, room)) * style.leading


def draw(canvas: Canvas, lead: str, words: str, style: Style, rect: FRect) -> float:
    """From the top of `rect` down. Returns where it ends."""
    y = rect.y
    for line in _lines(lead, words, style, rect.w):
        x = rect.x
        for run in line:
            x = canvas.text(*run, (x, y + style.leading / 2)).right + style.size * _SPACE
        y += style.leading
    return y
