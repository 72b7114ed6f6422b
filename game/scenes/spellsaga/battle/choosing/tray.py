"""The panels under the stage: the moves and the enemies' columns. They slide away for a fight."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.match.battles.jobs import Work
from game.match.spellsaga import SpellMatch
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.choosing.dossier import Dossier
from game.scenes.spellsaga.battle.choosing.headings import Heading
from game.scenes.spellsaga.battle.choosing.offers import Known, Offering, offers, opening
from game.scenes.spellsaga.battle.choosing.seating import Seat, Seating
from game.scenes.spellsaga.battle.choosing.tiles import Tile
from game.scenes.spellsaga.battle.fighter import Glide
from game.spellsaga.rules.secrecy import View
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, Align, Canvas
from game.ui.motion.tween import settle
from game.ui.widgets.controls import Button, Widget

_MORE = 92


class _Page(NamedTuple):
    tiles: list[Tile]
    headings: list[Heading]
    wells: list[FRect]  # the empty places


class Filling(NamedTuple):
    seating: Seating
    dossiers: list[Dossier]
    pages: list[_Page]

    def painters(self) -> list[Callable[[Canvas], None]]:
        """Of the parts that are dear to draw for the first time."""
        page = self.pages[0]
        return [
            lambda canvas: canvas.skin(PLAQUE, self.seating.rect),
            *(partial(tile.draw, lit=False, focused=False) for tile in page.tiles),
            *(partial(dossier.draw, drop=0, lit=False) for dossier in self.dossiers),
            *(heading.draw for heading in page.headings),
        ]


def _battle(view: View) -> tuple[int, int]:
    return view.state.turn, view.state.battles


class Tray:
    """`on_turn` is called when its widgets have changed."""

    def __init__(self, on_click: Callable[[Offering], None], on_turn: Callable[[], None]) -> None:
        self._on_click, self._on_turn = on_click, on_turn
        self.dossiers: list[Dossier] = []
        self.rect = FRect()
        self.is_up = False
        self.slide = Glide(1)
        self._seating: tuple[View, Seating] | None = None
        self._known: Known = {}
        self._pages: list[_Page] = []
        self._page, self._drop = 0, 0.0

    @property
    def tiles(self) -> list[Tile]:
        """Of the page that shows."""
        return self._pages[self._page].tiles if self._pages else []

    @property
    def headings(self) -> list[Heading]:
        return self._pages[self._page].headings if self._pages else []

    def plan(self, match: SpellMatch) -> Work[Filling]:
        """For the match as it stands. What the tray shows is unchanged until `fill`."""
        view, first = match.view(0), opening(match)
        if not self._seating or _battle(self._seating[0]) != _battle(first):
            yield
            self._seating, self._known = (first, Seating(first)), {}
        seating, foes, dossiers = self._seating[1], view.foes, []
        for foe, rect in zip(foes, seating.dossiers(len(foes)), strict=False):
            yield
            dossiers.append(Dossier(view, foe, rect))
        seated = {
            seating.seat(offer.move): offer for offer in (yield from offers(match, self._known))
        }
        count, pages = 1 + max((seat.page for seat in seated), default=0), []
        for page in range(count):
            pages.append((yield from self._lay(view, seating, seated, page, count)))
        return Filling(seating, dossiers, pages)

    def fill(self, filling: Filling) -> None:
        is_same_battle = self.rect is filling.seating.rect
        self.rect, self.dossiers, self._pages = (
            filling.seating.rect,
            filling.dossiers,
            filling.pages,
        )
        self._page = min(self._page, len(self._pages) - 1) if is_same_battle else 0

    def _lay(
        self, view: View, seating: Seating, seated: dict[Seat, Offering], page: int, pages: int
    ) -> Work[_Page]:
        made = _Page([], [], [])
        for seat in seating.seats(page):
            if offer := seated.get(seat):
                yield
                name = ("chosen " if offer.chosen else "") + str(offer.move.action)
                click, is_astray = (
                    partial(self._on_click, offer),
                    seating.owner(seat) != offer.move.group,
                )
                made.tiles.append(
                    Tile(
                        name, seating.place(seat), offer, view, is_astray, click, lambda: self._drop
                    )
                )
            else:
                made.wells.append(seating.place(seat))
        room = seating.rect.move(-_MORE - 12 if pages > 1 else 0, 0)
        made.headings.extend(
            Heading(view, group, rect.clip(room)) for group, rect in seating.headings(page)
        )
        return made

    def widgets(self) -> list[Widget]:
        if len(self._pages) < 2:
            return list(self.tiles)
        rect = FRect(self.rect.right - _MORE - 8, self.rect.y + 4, _MORE, 26)
        words = f"More {self._page + 1}/{len(self._pages)}"
        more = Button(
            "More", rect, self._turn, caption=lambda: words, visible=lambda: self._drop < 8
        )
        return [*self.tiles, more]

    def holds(self, name: str) -> bool:
        return any(tile.name == name for page in self._pages for tile in page.tiles)

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self._pages)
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
        with canvas.lowered(drop):
            for well in self._pages[self._page].wells if self.tiles else ():
                canvas.box(well, "#0b091260", "#8a6a2c30")
            for heading in self.headings:
                heading.draw(canvas)
        if not self.tiles:
            canvas.text(
                "You have no item or song to fight with.", theme.NOTE, rect.center, Align.CENTRE
            )
        for tile in self.tiles if with_tiles else ():
            tile.draw(canvas, False, False)
        for dossier in self.dossiers:
            dossier.draw(canvas, drop, dossier.card == lit)
