"""A paragraph that opens with a few words in bold."""

from functools import lru_cache

from pygame import FRect

from game.ui import text
from game.ui.canvas import Canvas
from game.ui.theme import Face, Style

Run = tuple[str, Style, float]  # words, and how far from the left they start


@lru_cache(maxsize=512)
def _lines(lead: str, words: str, style: Style, room: float) -> list[list[Run]]:
    bold = style._replace(face=Face.BOLD)
    lines: list[list[Run]] = [[(line, bold, 0)] for line in text.wrap(lead, bold, room)]
    if lines:
        indent = text.width(lines[-1][0][0], bold) + style.size * 0.35
        rest = words.split()
        count = len(rest)
        while count and indent + text.width(" ".join(rest[:count]), style) > room:
            count -= 1
        if count:
            lines[-1].append((" ".join(rest[:count]), style, indent))
        words = " ".join(rest[count:])
    return lines + [[(line, style, 0)] for line in text.wrap(words, style, room)]


def height(lead: str, words: str, style: Style, room: float) -> float:
    return len(_lines(lead, words, style, room)) * style.leading


def draw(canvas: Canvas, lead: str, words: str, style: Style, rect: FRect) -> float:
    """From the top of `rect` down. Returns where it ends."""
    y = rect.y
    for line in _lines(lead, words, style, rect.w):
        for run, run_style, indent in line:
            canvas.text(run, run_style, (rect.x + indent, y + style.leading / 2))
        y += style.leading
    return y
