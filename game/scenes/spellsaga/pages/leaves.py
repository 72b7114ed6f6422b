"""Sets paragraphs, with their pictures, on as many pages as they need."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.match.chronicle import Paragraph
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.pages.book import RIGHT
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.pictures import WHOLE

_GAP = 13
_DEPTH = RIGHT.h - 24  # above the page's number
_TEXT = theme.Style(theme.Face.TEXT, 16, theme.INK)
_HEADING = theme.LABEL.sized(19).coloured(theme.RED_INK)


class Block(NamedTuple):
    words: str
    lead: str = ""  # on a line of its own, in bold
    picture: tuple[Deck, Card] | None = None
    is_italic: bool = False
    is_heading: bool = False
    picture_rows: int = 3


class _Row(NamedTuple):
    words: str
    style: theme.Style
    x: float
    y: float = 0
    align: Align = Align.LEFT


class Leaf(NamedTuple):
    """One page. Its rows and pictures are placed from the corner of its column."""

    rows: list[_Row]
    pictures: list[tuple[Deck, Card, FRect]]

    def draw(self, canvas: Canvas, column: FRect, alpha: float) -> None:
        for deck, face, place in self.pictures:
            rect = place.move(column.topleft)
            gallery.draw(canvas, deck, face, rect, focus=WHOLE, alpha=alpha)
            canvas.box(rect.inflate(2, 2), None, theme.FADED_INK, radius=3, line=1.5, alpha=alpha)
        for row in self.rows:
            at = column.x + row.x, column.y + row.y + row.style.leading / 2
            canvas.text(row.words, row.style, at, row.align, alpha=alpha)


def block(deck: Deck, paragraph: Paragraph, picture_rows: int = 3) -> Block:
    face = deck.by_face.get(paragraph.picture)  # a stored journal may name what its deck has not
    words = f"“{paragraph.words}”" if paragraph.speaker else paragraph.words
    picture = (deck, face) if face else None
    return Block(words, paragraph.speaker, picture, paragraph.is_passage, picture_rows=picture_rows)


def leaves(blocks: Iterable[Block], text_size: float) -> list[Leaf]:
    """At least one."""
    pages, y = [Leaf([], [])], 0.0
    for each in blocks:
        style = _TEXT.times(text_size)
        tall = each.picture_rows * style.leading - 6 if each.picture else 0
        rows = _rows(each, style, round(tall * 4 / 3) + 12 if each.picture else 0)
        y += _GAP if y and each.is_heading else 0
        # A short paragraph is not split, and a heading is not left at the foot of a page.
        least = 5 if each.is_heading else len(rows) if len(rows) < 6 else 3
        if y and y + max(tall + 6, least * style.leading) > _DEPTH:
            pages.append(Leaf([], []))
            y = 0
        below = y + tall + 4
        if each.picture:
            pages[-1].pictures.append((*each.picture, FRect(0, y + 3, round(tall * 4 / 3), tall)))
        for row in rows:
            if y + row.style.leading > _DEPTH:
                pages.append(Leaf([], []))
                y = below = 0
            pages[-1].rows.append(row._replace(y=y))
            y += row.style.leading
        y = max(y, below) + (_GAP if each.picture_rows > 2 else _GAP / 2)
    return pages


def _rows(block: Block, style: theme.Style, indent: float) -> list[_Row]:
    """Those beside its picture are shorter."""
    if block.is_heading:
        lines = text.wrap(block.words, _HEADING, RIGHT.w)
        return [_Row(line, _HEADING, RIGHT.w / 2, align=Align.CENTRE) for line in lines]
    bold = style._replace(face=theme.Face.BOLD)
    body = style._replace(face=theme.Face.ITALIC) if block.is_italic else style
    rows: list[_Row] = []
    for words, face in ((block.lead, bold), (block.words, body)):
        while words:
            x = indent if len(rows) < block.picture_rows else 0
            line = text.wrap(words, face, RIGHT.w - x)[0]
            rows.append(_Row(line, face, x))
            words = " ".join(words.split())[len(line) :].lstrip()
    return rows
