"""Where everything on the map's screen belongs, for one view."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from game.scenes.spellsaga.board import deed
from game.scenes.spellsaga.cards.faces import CARD
from game.scenes.spellsaga.hand.layout import arrange
from game.scenes.spellsaga.map.ring import ring
from game.spellsaga.rules.secrecy import View, is_known
from game.spellsaga.rules.state import Zone
from game.ui.drawing.canvas import around
from game.ui.theme import Point

HEROES = FRect(8, 6, 218, 378)
PILES = FRect(8, 390, 218, 140)
IN_PLAY = FRect(8, 536, 218, 54)
TRACK = FRect(1010, 78, 262, 56)
ACTION = FRect(1010, 140, 262, 148)
BUTTONS = FRect(1010, 294, 262, 46)
HERE = FRect(1010, 346, 262, 244)
GAUGE = FRect(232, 78, 150, 46)
PROMPT = FRect(232, 563, 772, 22)
REPLAY = FRect(232, 546, 772, 36)
STACKS = {
    zone: FRect(PILES.x + 11 + 68 * index, PILES.y + 11, 60, 82)
    for index, zone in enumerate((Zone.DECK, Zone.SOURCE, Zone.ARMOR))
}
_PANEL_GAP = 6


class Form(Enum):
    """In the order that they are drawn."""

    TILE = auto()
    PORTRAIT = auto()
    SQUARE = auto()
    TOKEN = auto()
    CARD = auto()
    BACK = auto()


class Spot(NamedTuple):
    card: str  # of a back, its place among the drawn cards
    form: Form
    rect: FRect
    covered: bool = False  # by the next card, so that its name would not show whole

    @property
    def key(self) -> tuple[str, bool]:
        """A hero is shown twice."""
        return self.card, self.form is Form.PORTRAIT


def pile_at(zone: Zone) -> Point:
    """Where cards come from, or go, that are not shown one by one."""
    if zone in STACKS:
        return STACKS[zone].center
    return ACTION.center if zone is Zone.DRAWN else (deed.TITLE.x + 26, deed.TITLE.centery)


def _row(area: FRect, count: int, size: Point, gap: float) -> list[FRect]:
    """Centred in the area, and overlapping if they must."""
    step = min(size[0] + gap, (area.w - size[0]) / max(1, count - 1))
    left = area.centerx - (size[0] + step * (count - 1)) / 2
    return [FRect((round(left + step * n), area.y), size) for n in range(count)]


class Layout:
    def __init__(self, view: View, text_size: float = 1) -> None:
        self.view, self.text_size = view, text_size
        state = view.state
        self.ring = ring(view.deck, state.circle)
        seats = max(3, len(state.heroes))
        height = (HEROES.h + _PANEL_GAP) // seats
        self.panels = [
            FRect(HEROES.x, HEROES.y + n * height, HEROES.w, height - _PANEL_GAP)
            for n in range(seats)
        ]
        spots = [*self._map(), *self._heroes(), *self._in_play(), *self._cards()]
        spots += self._attached({spot.card: spot for spot in reversed(spots)})
        self.spots = sorted(spots, key=lambda spot: spot.form.value)

    def panel(self, hero: str) -> FRect:
        return self.panels[self.view.state.heroes.index(hero)]

    def item_slots(self, hero: str) -> list[FRect]:
        panel = self.panel(hero)
        count = min(8, max(self.view.item_limit(hero), len(self.view.items_of(hero))))
        count = max(count, len(self.view.items_of(hero)))
        height = max(20, min(54, panel.h - 66))
        step = min(68, (panel.w - 14) // max(1, count))
        top = panel.bottom - 8 - height
        return [FRect(panel.x + 10 + n * step, top, step - 6, height) for n in range(count)]

    def _map(self) -> Iterator[Spot]:
        state, size = self.view.state, max(18, round(31 * self.ring.scale))
        for place, tile in self.ring.tiles.items():
            yield Spot(place, Form.TILE, tile)
            standing = [hero for hero in state.heroes if state.at[hero] == place]
            prowling = [enemy for enemy in state.roaming if state.at[enemy] == place]
            step = min(size - 6, (tile.w - 14) / max(1, len(standing + prowling) - 1))
            for index, hero in enumerate(standing):
                yield Spot(hero, Form.TOKEN, around((tile.x + 10 + index * step, tile.y + 1), size))
            for index, enemy in enumerate(prowling):
                at = tile.right - 8 - index * step, tile.y + 8
                yield Spot(enemy, Form.TOKEN, around(at, size + 6))

    def _heroes(self) -> Iterator[Spot]:
        for hero in self.view.state.heroes:
            panel = self.panel(hero)
            size = min(48, panel.h - 34)
            yield Spot(hero, Form.PORTRAIT, FRect(panel.x + 9, panel.y + 7, size, size))
            for item, slot in zip(self.view.items_of(hero), self.item_slots(hero), strict=False):
                yield Spot(item, Form.SQUARE, slot)

    def _in_play(self) -> Iterator[Spot]:
        """Songs, a fallen ally's items, and cards whose rule outlasts them."""
        state = self.view.state
        shown = {*state.arrived, *state.hand, *state.action}
        echoes = [edict.card for edict in state.edicts if edict.card not in shown]
        cards = list(dict.fromkeys(state.songs + state.fallen + echoes))
        area = FRect(IN_PLAY.x + 62, IN_PLAY.y + 7, IN_PLAY.w - 70, 40)
        for card, rect in zip(cards, _row(area, len(cards), (40, 40), 4), strict=True):
            yield Spot(card, Form.SQUARE, rect)

    def _cards(self) -> Iterator[Spot]:
        view, state = self.view, self.view.state
        shelf = FRect(ACTION.x + 5, ACTION.y + 29, ACTION.w - 10, 0)
        drawn = [card if is_known(card) else f"?{n}" for n, card in enumerate(state.drawn)]
        offered = state.action + drawn
        rects = _row(shelf, len(offered), CARD, 6)
        for card, rect, after in zip_longest(offered, rects, rects[1:]):
            is_covered = after is not None and after.x - rect.x < CARD[0] - 2
            yield Spot(card, Form.CARD if is_known(card) else Form.BACK, rect, is_covered)
        for card, rect, is_covered in arrange(view, self.text_size):
            yield Spot(card, Form.CARD, rect, is_covered)

    def _attached(self, hosts: dict[str, Spot]) -> list[Spot]:
        state, found = self.view.state, []
        counts: dict[str, int] = {}
        for card in state.attached:
            host = card
            while host in state.attached:
                host = state.host[host]
            if host in state.heroes:
                anchor = self.panel(host).inflate(-16, -16)
            else:
                anchor = hosts[host].rect if host in hosts else deed.TITLE.inflate(-16, -16)
            index = counts[host] = counts.get(host, -1) + 1
            if host in self.ring.tiles:
                size = max(16, round(27 * self.ring.scale))
                at = anchor.x + 2 + min(index, 4) * (size - 8), anchor.bottom - size / 2 - 1
            else:
                size, at = 24, (anchor.right - 6 - index * 16, anchor.y + 6)
            found.append(Spot(card, Form.TOKEN, around(at, size)))
        return found
