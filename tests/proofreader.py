"""Finds text that is cut short, overlapped, off the screen or too small."""

import itertools

from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Canvas


class Proofreader(Canvas):
    def __init__(self, surface):
        super().__init__(surface)
        self.lines, self.faults = [], []

    def composite(self, key, rect, paint):
        first = len(self.lines)
        paint()
        clipped = (words for words, box in self.lines[first:] if not rect.contains(box))
        self.faults += [f"clipped: {words}" for words in clipped]

    def text(self, words, style, at, *align, room=None, **rest):
        box = super().text(words, style, at, *align, room=room, **rest)
        if room is not None and text.width(words, style) > room:
            self.faults.append(f"cut short: {words}")
        if style.size < theme.SMALLEST or not theme.STAGE.contains(box):
            self.faults.append(f"small or astray: {words}")
        self.lines.append((words, box))
        return box


def faults(driver, obstacles=(), text_size=1):
    page = Proofreader(driver.client.window.canvas.surface)
    page.text_size = text_size
    driver.client.stack.top.draw(page)
    assert page.lines
    pairs = [*itertools.combinations(page.lines, 2), *itertools.product(page.lines, obstacles)]
    return page.faults + [
        f"overlap: {one} / {other}" for (one, a), (other, b) in pairs if a.colliderect(b)
    ]
