"""The strip above the score: a rival's last word, and what the game did to the rating."""

from pygame import FRect

from game.content.rivals import rivals
from game.match import saga
from game.profile.rating import Change
from game.scenes.saga import words
from game.scenes.saga.portraits import draw_portrait
from game.ui import theme
from game.ui.drawing.canvas import PANEL, Align, Canvas, around

HEIGHT = 112
_QUOTE = theme.Style(theme.Face.ITALIC, 18)
_RATING_WIDTH = 250


def last_word(match: saga.SagaMatch) -> tuple[int, str] | None:
    """A rank and its line: a winner's, or else that of the strongest rival at the table."""
    victors = saga.victors(match)
    ranks = [(seat in victors, saga.rank(who.level or "")) for seat, who in enumerate(match.seats)]
    has_won, rank = max((each for each in ranks if each[1]), default=(False, 0))
    if not rank:
        return None
    lines = rivals()[rank - 1].victory if has_won else rivals()[rank - 1].defeat
    return rank, lines[match.seed % len(lines)]


def draw_last_word(canvas: Canvas, strip: FRect, rank: int, line: str, alpha: float) -> None:
    canvas.skin(PANEL, strip)
    face = around((strip.x + 64, strip.centery), 84)
    draw_portrait(canvas, rank, face, theme.GOLD)
    x = face.right + 16
    name = canvas.text(rivals()[rank - 1].name, theme.HEADING, (x, strip.y + 40))
    canvas.text(f"Rank {rank}", theme.NOTE, (name.right + 12, strip.y + 41))
    canvas.text(f"“{line}”", _QUOTE, (x, strip.y + 72), alpha=alpha)


def draw_change(canvas: Canvas, strip: FRect, change: Change, told: float) -> None:
    """`told` counts the rating over from the old to the new."""
    well = FRect(strip.right - _RATING_WIDTH, strip.y + 18, _RATING_WIDTH - 22, strip.h - 36)
    canvas.box(well, theme.WELL, theme.OLD_GOLD, radius=8)
    canvas.picture("saga/crown", around((well.x + 32, well.centery), 36, 27))
    x, y = well.x + 62, well.y + 50
    canvas.text("Your rating", theme.LABEL.sized(14), (x, well.y + 19))
    points = round(change.before + change.points * told)
    canvas.text(str(points), theme.NUMBER.sized(32), (x, y))
    style = theme.NUMBER.sized(22).coloured(theme.BAD if change.points < 0 else theme.GOOD)
    at = well.right - 14, y
    canvas.text(words.signed(change.points), style, at, Align.RIGHT, alpha=told)
