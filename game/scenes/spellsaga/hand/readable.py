"""A card that says what it does, at any size: tall, wide, or too narrow for more than its name."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.scenes.spellsaga.cards import faces, gallery
from game.scenes.spellsaga.hand.lines import UNTOLD, lines
from game.scenes.spellsaga.hand.standing import Standing
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Hero
from game.spellsaga.text.phrases import counted
from game.spellsaga.text.summary import MORE
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, Skin, around
from game.ui.theme import Point, Style

CARD = (140, 150)  # in a menu of cards, where it must do for every text size
# At the usual text size.
_LINE = 14
_LINES = 3
_TALL = 100  # the least height of a card whose picture is above its words
_BESIDE = 146  # the least width of one whose picture is beside them
_WORDY = 104  # and of one that has them over its picture
_NAMED = 60
_TAGGED = 48  # the least height of a picture with both a cost and a tag on it
_LEAST_PICTURE = 46  # above words that need more lines
_COLUMN = 104  # what words need, before a picture beside them may grow
_BADGE = 22

_RIM = 3
_SHADE = "#0d0a14c8"
_DIM = "#858092"
_BACKDROP = "#4c4858"
_NAME = "#ffe9a8"
_FULL = ("Swap",)
_TROPHY = (
    "Some cards and deeds take trophies as payment",
    "Payment, for cards that ask for trophies",
    "A means of payment",
)


def draw(
    canvas: Canvas,
    deck: Deck,
    face: Card,
    rect: FRect,
    standing: Standing,
    *,
    may_lag: bool = False,
) -> None:
    """If it `may_lag`, it looks as it did until a frame has time: a whole hand changes at once."""
    painter = _Painter(canvas, deck, face, rect, standing, canvas.text_size)
    key = deck, "readable", face.kind, face.id, standing, canvas.text_size
    if may_lag:
        canvas.replacing(("readable", face.id), key, rect, painter.paint)
    else:
        canvas.composite(key, rect, painter.paint)


@dataclass(frozen=True)
class _Painter:
    canvas: Canvas
    deck: Deck
    face: Card
    rect: FRect
    standing: Standing
    scale: float

    def paint(self) -> None:
        rect, scale = self.rect, self.scale
        tint = _DIM if self.standing.hindrance else None
        inside = rect.inflate(-2 * _RIM, -2 * _RIM)
        if rect.w < _NAMED:
            self._edge()
            return
        self.canvas.skin(Skin(f"spell/plate-{self.face.kind}", 7), rect, tint)
        if rect.w < _WORDY * scale:
            self._named(inside)
        elif rect.h >= _TALL * scale:
            self._tall(inside)
        elif rect.w >= _BESIDE * scale:
            self._wide(inside)
        else:
            self._narrow(inside)

    def _tall(self, inside: FRect) -> None:
        words = inside.inflate(-4, 0)
        spare = (inside.h - _LEAST_PICTURE) / self.scale - 7
        most = self._lines_needed(words.w, int(spare / _LINE) - 1)
        words.h = ((most + 1) * _LINE + 7) * self.scale
        words.bottom = inside.bottom
        picture = FRect(inside.topleft, (inside.w, round(words.top - inside.top)))
        self._picture(picture)
        self._badge(picture, 26)
        self._tag(picture)
        self._words(words.move(0, 3 * self.scale), words.x, Align.CENTRE, most)

    def _lines_needed(self, width: float, most: int) -> int:
        """Words that would be cut short take room from the picture."""
        if self.standing.trophies or most <= _LINES:
            return _LINES
        said = partial(lines, self.deck, self.face, self._style(theme.SMALL), width)
        counts = range(_LINES, most + 1)
        whole = next((count for count in counts if not said(count)[-1].endswith(MORE)), None)
        return whole or max(_LINES, len(said(most)))

    def _wide(self, inside: FRect) -> None:
        spare = inside.w - (_COLUMN + 4) * self.scale
        picture = FRect(
            inside.topleft, (round(min(max(spare, 44 * self.scale), inside.h)), inside.h)
        )
        self._picture(picture)
        if picture.h >= _TAGGED * self.scale:
            self._tag(picture)
        words = FRect(picture.right + 4, inside.y, inside.w - picture.w - 5, inside.h)
        self._words(words, inside.x + _BADGE * self.scale, Align.LEFT)
        self._badge(picture, _BADGE)

    def _narrow(self, inside: FRect) -> None:
        """Its words lie over its picture, and any hindrance takes their last line."""
        self._picture(inside, _BACKDROP)
        words, hindrance = inside.inflate(-6, 0), self.standing.hindrance
        title, badge = words.copy(), (_BADGE - 2) * self.scale
        has_cost = self._cost is not None
        is_long = has_cost and text.width(self._name, theme.SMALL_STRONG) > words.w - badge
        if is_long:  # its cost moves to the last line
            self._badge(FRect(inside.move(4 - badge, 4 - badge).bottomright, (0, 0)), _BADGE - 2)
        elif has_cost:
            self._badge(inside, _BADGE - 2)
            title.x, title.w = title.x + badge, title.w - badge
        self._title(title, title.x, Align.LEFT)
        self._body(words, Align.LEFT, _LINES - bool(hindrance or is_long))
        if hindrance:
            style = self._style(theme.SMALL.coloured(theme.BAD))
            fits = text.width(hindrance.words, style) <= words.w - badge * is_long
            self._line(hindrance.words if fits else hindrance.briefly, style, words, _LINES)

    def _named(self, inside: FRect) -> None:
        self._picture(inside)
        self._badge(inside, _BADGE / self.scale)
        name = text.wrap(self._name, theme.SMALL, inside.w)
        if " ".join(name) == self._name and len(name) <= 2:
            self._caption(inside, name, theme.SMALL)

    def _edge(self) -> None:
        """As much as shows of a card under the next."""
        rect = self.rect
        whole = FRect(rect.topleft, (rect.w + 12, rect.h))
        self.canvas.skin(Skin(f"spell/plate-{self.face.kind}", 7), whole)
        self._picture(whole.inflate(-2 * _RIM, -2 * _RIM))
        self.canvas.box(FRect(rect.right - 2, rect.y + 1, 6, rect.h - 2), _SHADE, radius=1)

    @property
    def _name(self) -> str:
        trophies = self.standing.trophies
        return counted(trophies, "trophy") if trophies > 1 else self.face.name

    @property
    def _cost(self) -> int | None:
        """What it takes in Source; or of a free card, the cost that keeps it out of reach."""
        if self.face.is_bought:
            return self.face.cost if self.standing.price is None else self.standing.price
        return self.face.cost if self.standing.is_too_soon else None

    def _style(self, style: Style) -> Style:
        return style.sized(int(style.size * self.scale))

    def _picture(self, rect: FRect, tint: str | None = None) -> None:
        tint = tint or (_DIM if self.standing.hindrance else None)
        focus = (0.0, 0.0, 1.0, 0.85) if rect.w > 1.5 * rect.h else None
        gallery.draw(self.canvas, self.deck, self.face, rect, focus=focus, tint=tint)

    def _badge(self, picture: FRect, size: float) -> None:
        if self._cost is not None:
            size *= self.scale
            at = picture.x + size / 2 - 2, picture.y + size / 2 - 2
            if self.face.is_bought:
                faces.draw_badge(self.canvas, "cost", self._cost, at, size)
            else:
                faces.draw_rank(self.canvas, self._cost, at, size)

    def _tag(self, picture: FRect) -> None:
        """On the picture: its kind, and why it cannot be played, or what it would really cost."""
        hindrance, price, trophies, _, warning = self.standing
        style, corner = self._style(theme.SMALL), {"bottomleft": picture.bottomleft}
        is_ally = isinstance(self.face, Hero) and not self.face.start
        kind = "Trophy" if trophies else "Ally" if is_ally else self.face.kind.title()
        if hindrance:
            said = text.wrap(hindrance.words, style, picture.w - 4)
            if len(said) > 2 or " ".join(said) != hindrance.words:
                said = tuple(hindrance.briefly.split())
            self._caption(picture, said, style.coloured(theme.BAD))
        elif warning:
            said = text.wrap(warning, style, picture.w - 4)
            is_whole = len(said) <= 2 and " ".join(said) == warning
            self._caption(picture, said if is_whole else _FULL, style.coloured(theme.GOLD))
        elif price is not None:
            colour = theme.GOOD if price < (self.face.cost or 0) else theme.BAD
            self._label(f"Was {self.face.cost}", style.coloured(colour), corner)
        if hindrance or warning or price is not None:
            if picture.w < _BADGE * self.scale + text.width(kind, style) + 8:
                return
            corner = {"topright": picture.topright}
        if trophies < 2:
            self._label(kind, style.coloured(faces.HUES[self.face.kind]), corner)

    def _label(self, words: str, style: Style, corner: dict[str, Point]) -> None:
        plate = FRect(0, 0, round(text.width(words, style)) + 6, style.size + 1).move_to(**corner)
        self.canvas.box(plate, _SHADE, radius=3)
        self.canvas.text(words, style, plate.center, Align.CENTRE)

    def _caption(self, picture: FRect, said: tuple[str, ...], style: Style) -> None:
        plate = FRect(picture.x, 0, picture.w, len(said) * style.size + 3)
        plate.bottom = picture.bottom
        self.canvas.box(plate, _SHADE, radius=3)
        for row, line in enumerate(said):
            at = plate.centerx, plate.y + 1 + (row + 0.5) * style.size
            self.canvas.text(line, style, at, Align.CENTRE)

    def _words(self, column: FRect, leftmost: float, align: Align, most: int = _LINES) -> None:
        self._title(column, leftmost, align)
        self._body(column, align, most)

    def _title(self, column: FRect, leftmost: float, align: Align) -> None:
        """A long name reaches back as far as `leftmost`, and then is set smaller."""
        name, room = self._name, column.right - leftmost
        style = text.fitted(name, self._style(theme.SMALL_STRONG.coloured(_NAME)), room)
        if text.width(name, style) > room:
            style = style._replace(face=theme.Face.TEXT)
        width = min(room, text.width(name, style))
        if width > column.w:
            column = FRect(column.right - width, column.y, width, column.h)
            plate = around((column.centerx, column.y + 8 * self.scale), width + 4, 16 * self.scale)
            self.canvas.box(plate, _SHADE, radius=3)
        self._line(text.shortened(name, style, room), style, column, 0, align)

    def _body(self, column: FRect, align: Align, most: int) -> None:
        most = min(most, int((column.h + 1) / (_LINE * self.scale)) - 1)
        if most < 1:
            return
        style = self._style(theme.SMALL)
        if self.standing.trophies:
            wordings = (text.wrap(each, style, column.w) for each in _TROPHY)
            said = next((each for each in wordings if len(each) <= most), UNTOLD)
        else:
            said = lines(self.deck, self.face, style, column.w, most)
            if said == UNTOLD:  # smaller words are better than none
                style = theme.SMALL
                said = lines(self.deck, self.face, style, column.w, most)
        for row, line in enumerate(said if len(said) <= most else [" ".join(said)], 1):
            colour = theme.MUTED if self.standing.hindrance else theme.CREAM
            self._line(line, style.coloured(colour), column, row, align)

    def _line(
        self, words: str, style: Style, column: FRect, row: int, align: Align = Align.LEFT
    ) -> None:
        at = column.x + column.w * align.value, column.y + (7 + row * _LINE) * self.scale
        self.canvas.text(words, style, at, align)
