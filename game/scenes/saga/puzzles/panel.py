"""Draws what a try adds to the table: the goal and the verdict."""

from pygame import FRect

from game.profile.puzzles.trial import Outcome
from game.scenes.saga.puzzles.pages import Page, counted
from game.scenes.saga.puzzles.themes import CAPTIONS, draw_emblem
from game.scenes.saga.table import layout
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PANEL, PLAQUE, Align, Canvas, around

PLATE = layout.LOG  # the chronicle's place
UPPER_BUTTON = FRect(PLATE.x + 14, PLATE.bottom - 86, PLATE.w - 28, 34)
LOWER_BUTTON = UPPER_BUTTON.move(0, 38)

_GOAL = FRect(layout.BOARD.x, 6, 328, 54)  # beside the panel of a lone rival
_INKS = {Outcome.OPEN: theme.GOLD, Outcome.SOLVED: theme.GOOD, Outcome.FAILED: theme.BAD}
_FIGURE_ROW = 20
_THEME_ROW = 44


def draw_goal(canvas: Canvas, title: str, goal: str, turns_left: int | None) -> None:
    canvas.skin(PLAQUE, _GOAL)
    canvas.picture("saga/crown", around((_GOAL.x + 32, _GOAL.centery), 36, 27))
    canvas.text(title, theme.NOTE, (_GOAL.x + 60, _GOAL.y + 16))
    canvas.text(goal, theme.HEADING, (_GOAL.x + 60, _GOAL.y + 36))
    if turns_left is not None:
        left = f"{counted(turns_left, 'turn')} left"
        canvas.text(left, theme.SMALL_STRONG, (_GOAL.right - 14, _GOAL.y + 16), Align.RIGHT)


def draw_page(canvas: Canvas, page: Page) -> None:
    ink, x = _INKS[page.outcome], PLATE.centerx
    if page.outcome is not Outcome.OPEN:
        canvas.halo(PLATE, ink, 8, 0.7)
    canvas.skin(PANEL, PLATE)
    canvas.text(page.heading, theme.HEADING.coloured(ink), (x, PLATE.y + 28), Align.CENTRE)
    canvas.picture("ui/flourish", around((x, PLATE.y + 48), 150, 9))
    foot = UPPER_BUTTON.top - 8 - _FIGURE_ROW * len(page.figures)
    column = FRect(PLATE.x + 15, PLATE.y + 60, PLATE.w - 30, 0)
    style = _fitting(page, column, foot - 10)
    for paragraph in page.paragraphs:
        column.y = canvas.paragraph(paragraph, style, column) + 8
    if page.theme:
        caption, y = CAPTIONS[page.theme], column.y + _THEME_ROW / 2 - 2
        draw_emblem(canvas, page.theme, (column.x + 17, y), 34)
        canvas.text(caption.name, theme.SMALL_STRONG.coloured(theme.GOLD), (column.x + 41, y))
        canvas.paragraph(caption.idea, style.coloured(theme.MUTED), column.move(0, _THEME_ROW))
    if page.figures:
        canvas.box(FRect(column.x, foot - 6, column.w, 1), theme.OLD_GOLD, radius=1)
    for row, (label, value) in enumerate(page.figures):
        y = foot + _FIGURE_ROW * (row + 0.5)
        canvas.text(label, theme.NOTE, (column.x, y))
        canvas.text(value, theme.SMALL_STRONG, (column.right, y), Align.RIGHT)


def _fitting(page: Page, column: FRect, bottom: float) -> theme.Style:
    paragraphs = [*page.paragraphs, *([CAPTIONS[page.theme].idea] if page.theme else [])]
    needed = sum(text.height(each, theme.BODY, column.w) + 8 for each in paragraphs)
    fits = column.y + needed + _THEME_ROW * bool(page.theme) <= bottom
    return theme.BODY if fits else theme.SMALL
