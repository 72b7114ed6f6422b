"""The panels under the stage: the moves and the enemies' columns. They slide away for a fight."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.dossier import Dossier
from game.scenes.spellsaga.battle.fighter import Glide
from game.scenes.spellsaga.battle.moves import Move
from game.scenes.spellsaga.battle.tiles import Tile, width_of
from game.scenes.spellsaga.cards import faces
from game.spellsaga.cards.terms import Right, Stat
from game.spellsaga.rules.secrecy import View
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, Align, Canvas
from game.ui.motion.tween import settle
from game.ui.widgets.controls import Button, Widget

_ROWS = 3
_HEADER = 33
_GAP = 3
_COMFORTABLE = 180


def _item_lock(view: View) -> str:
    state = view.state
    if not view.may(Right.USE_ITEMS):
        return "No item may be used in this battle."
    left = sum(
        max(0, view.figure(Stat.ITEM_USES, 1, hero) - state.armed.count(hero))
        for hero in state.heroes
        if view.items_of(hero)
    )
    if not left:
        return "No more items in this battle."
    uses = f"{left} item {'use' if left == 1 else 'uses'} left"
    return (
        f"{uses} among your heroes." if len(state.heroes) > 1 else f"{uses}, to attack or defend."
    )


def _grid(area: FRect, moves: list[Move]) -> tuple[int, int]:
    """Columns and rows. A few moves stand tall, in one row."""
    tall, low = (
        max((width_of(move, tall=each) for move in moves), default=1) + _GAP
        for each in (True, False)
    )
    if len(moves) * tall <= area.w:
        return max(1, len(moves), int(area.w // max(tall, _COMFORTABLE))), 1
    return max(1, int(area.w // low)), _ROWS


class Tray:
    """`on_turn` is called when its widgets have changed."""

    def __init__(self, on_turn: Callable[[], None]) -> None:
        self._on_turn = on_turn
        self.tiles: list[Tile] = []  # of the page that shows
        self.dossiers: list[Dossier] = []
        self.rect = FRect()
        self.is_up = False
        self.slide = Glide(1)
        self._pages: list[list[Tile]] = []
        self._page, self._drop, self._lock = 0, 0.0, ""

    def fill(self, view: View, moves: list[Move]) -> None:
        foes = view.foes
        self.rect, self._lock = layout.moves(len(foes)), _item_lock(view)
        self.dossiers = list(map(partial(Dossier, view), foes, layout.columns(len(foes))))
        area = FRect(
            self.rect.x + 9, self.rect.y + _HEADER, self.rect.w - 15, self.rect.h - _HEADER - 5
        )
        columns, rows = _grid(area, moves)
        count, across, down = columns * rows, area.w / columns, area.h / rows
        if len(moves) > count:  # otherwise each keeps its place, open or not
            moves = sorted(moves, key=lambda move: not move.is_open)
        tiles = []
        for index, move in enumerate(moves):
            row, column = divmod(index % count, columns)
            rect = FRect(area.x + column * across, area.y + row * down, across - _GAP, down - _GAP)
            tiles.append(Tile(move.entry.name, rect, move, view, lambda: self._drop))
        self._pages = [tiles[first : first + count] for first in range(0, len(tiles), count)] or [
            []
        ]
        self._page, self.tiles = 0, self._pages[0]

    def widgets(self) -> list[Widget]:
        if len(self._pages) < 2:
            return list(self.tiles)
        rect = FRect(self.rect.right - 129, self.rect.y + 5, 120, 26)
        words = f"More ({self._page + 1} of {len(self._pages)})"
        more = Button(
            "More", rect, self._turn, caption=lambda: words, visible=lambda: self._drop < 8
        )
        return [*self.tiles, more]

    def holds(self, name: str) -> bool:
        return any(tile.name == name for page in self._pages for tile in page)

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self._pages)
        self.tiles = self._pages[self._page]
        self._on_turn()

    def show(self, up: bool, *, at_once: bool = False) -> None:
        if at_once:
            self.slide = Glide(float(not up))
        elif up != self.is_up:
            self.slide.go((float(not up), 0.3, settle))
        self.is_up = up

    def draw(self, canvas: Canvas, lit: str | None, *, with_tiles: bool) -> None:
        """While the tiles are live they are drawn with the other widgets."""
        self._drop = drop = self.slide.value * (
            canvas.to_stage(canvas.size)[1] - layout.TRAY.y + 10
        )
        if self.slide.value >= 1 or not self._pages:
            return
        rect = self.rect.move(0, drop)
        canvas.skin(PLAQUE, rect)
        y = rect.y + 18
        faces.draw_icon(canvas, "lock", (rect.x + 21, y), 17, theme.GOLD)
        left = canvas.text("Item Lock", theme.LABEL, (rect.x + 35, y)).right
        canvas.text(self._lock, theme.NOTE, (left + 10, y))
        if not self.tiles:
            canvas.text(
                "You have no item or song to fight with.", theme.NOTE, rect.center, Align.CENTRE
            )
        for tile in self.tiles if with_tiles else ():
            tile.draw(canvas, False, False)
        for dossier in self.dossiers:
            dossier.draw(canvas, drop, dossier.card == lit)
