"""Where everything on the map's screen belongs, for one view.

The heroes lie along the sky, and all that comes and goes shares one column at the right. The
country has the rest, whatever they hold, so that no landmark moves from turn to turn.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from game.scenes.spellsaga.board import deed
from game.scenes.spellsaga.cards.faces import CARD
from game.scenes.spellsaga.hand.layout import arrange, band, wide_card
from game.scenes.spellsaga.map.country.ring import Site
from game.scenes.spellsaga.map.country.survey import Survey
from game.spellsaga.cards.faces import Enemy
from game.spellsaga.rules.secrecy import View, is_known
from game.spellsaga.rules.state import Zone
from game.ui.drawing.canvas import around
from game.ui.motion.tween import clamp
from game.ui.theme import Point

PILES = FRect(8, 6, 218, 66)
HEROES = FRect(8, deed.PLATE.bottom + 5, 996, 52)
GAUGE = FRect(HEROES.right - 150, HEROES.y, 150, 46)
TRACK = FRect(1010, 77, 262, 52)
SIGHT = FRect(TRACK.right - 114, TRACK.bottom - 24, 108, 20)
BUTTONS = FRect(1010, 134, 262, 46)
CENTRE = 506, 340
PILE_CELLS = {
    zone: FRect(PILES.x + left, PILES.y + 4, width, PILES.h - 8)
    for zone, left, width in ((Zone.DECK, 5, 58), (Zone.SOURCE, 63, 72), (Zone.ARMOR, 135, 78))
}
STACKS = {zone: FRect(cell.x + 4, cell.y + 24, 21, 29) for zone, cell in PILE_CELLS.items()}
NAMED_HERO = 178  # the width of a hero's portrait and name
_NAMELESS_HERO = 52
_ITEM = 42
_GAP = 5
_PROMPT = 24
_HEADING = 28
_LEAST_FOR_THE_VISIT = 84


class Form(Enum):
    """In the order that they are drawn."""

    LANDMARK = auto()
    PORTRAIT = auto()
    FOLK = auto()
    FIGURE = auto()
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
    if zone is Zone.DRAWN:
        return BUTTONS.centerx, BUTTONS.bottom + 90
    return deed.TITLE.x + 26, deed.TITLE.centery


def prompt_line(text_size: float = 1) -> FRect:
    return FRect(HEROES.x, band(text_size).top - _PROMPT - 2, HEROES.w, _PROMPT)


def notices(text_size: float = 1) -> Point:
    """Clear of the prompt."""
    return prompt_line(text_size).move(0, -30 * text_size).midtop


def replay_bar(text_size: float = 1) -> FRect:
    return FRect(0, 0, 772, 36).move_to(midbottom=prompt_line(text_size).midbottom)


def country_bounds(text_size: float = 1) -> FRect:
    top = HEROES.bottom + 1
    return FRect(HEROES.x + 18, top, HEROES.w - 22, prompt_line(text_size).top - top)


def _row(area: FRect, count: int, size: Point, gap: float) -> list[FRect]:
    """Centred in the area, and overlapping if they must."""
    step = min(size[0] + gap, (area.w - size[0]) / max(1, count - 1))
    left = area.centerx - (size[0] + step * (count - 1)) / 2
    return [FRect((round(left + step * n), area.y), size) for n in range(count)]


class Layout:
    def __init__(self, view: View, text_size: float = 1, survey: Survey | None = None) -> None:
        """The country stays as near as it can to how the `survey` last had it."""
        self.view, self.text_size = view, text_size
        self.bounds = x, y, w, h = country_bounds(text_size)
        self.country = (survey or Survey(view.deck)).laid(view.state.circle, (x, y, w, h))
        self.ring = self.country.ring.lettered(text_size)
        self._panels, self._slots = self._hero_panels()
        self.action: FRect | None = None  # these two plates are there only while they hold cards
        self.in_play: FRect | None = None
        # What those leave of the column.
        self.visit = FRect(BUTTONS.x, BUTTONS.bottom + _GAP, BUTTONS.w, 0)
        self.visit.h = band(text_size).top - _GAP - self.visit.y
        spots = [*self._country(), *self._heroes(), *self._column()]
        spots += [Spot(h.card, Form.CARD, h.rect, h.covered) for h in arrange(view, text_size)]
        spots += self._attached({spot.card: spot for spot in reversed(spots)})
        self.spots = sorted(spots, key=lambda spot: spot.form.value)

    def panel(self, hero: str) -> FRect:
        return self._panels[hero]

    def item_slots(self, hero: str) -> list[FRect]:
        return self._slots[hero]

    def _hero_panels(self) -> tuple[dict[str, FRect], dict[str, list[FRect]]]:
        """Side by side. A crowd goes without names, and then has narrower items."""
        view, panels, slots = self.view, {}, {}
        counts = {
            hero: max(min(8, view.item_limit(hero)), len(view.items_of(hero)))
            for hero in view.state.heroes
        }
        room = HEROES.w - (GAUGE.w + _GAP) * bool(view.deck.hero.gauge) - (_GAP + 3) * len(counts)
        items = sum(counts.values())
        lead = NAMED_HERO if NAMED_HERO * len(counts) + 36 * items <= room else _NAMELESS_HERO
        step = max(6, min(_ITEM + 3, (room - lead * len(counts)) // max(1, items)))
        x = HEROES.x
        for hero, count in counts.items():
            panels[hero] = FRect(x, HEROES.y, lead + step * count + 3, HEROES.h)
            slots[hero] = [
                FRect(x + lead + step * n, HEROES.y + 5, step - 3, _ITEM) for n in range(count)
            ]
            x = panels[hero].right + _GAP
        return panels, slots

    def _heroes(self) -> Iterator[Spot]:
        for hero, panel in self._panels.items():
            yield Spot(hero, Form.PORTRAIT, FRect(panel.x + 5, panel.y + 5, _ITEM, _ITEM))
            for item, slot in zip(self.view.items_of(hero), self._slots[hero], strict=False):
                yield Spot(item, Form.SQUARE, slot)

    def _country(self) -> Iterator[Spot]:
        """Heroes stand to the west of a place's door, and everyone else to the east."""
        view, state = self.view, self.view.state
        for place, site in self.ring.sites.items():
            yield Spot(place, Form.LANDMARK, site.rect)
            heroes = [hero for hero in state.heroes if state.at[hero] == place]
            others = [enemy for enemy in state.roaming if state.at[enemy] == place]
            yield from reversed([*self._standing(heroes, site, -1)])
            yield from self._standing(others + view.attached_to(place), site, 1)

    def _standing(self, cards: list[str], site: Site, side: int) -> Iterator[Spot]:
        (x, y), scale = site
        height = round(min(30 + 52 * scale, 150 * scale))
        first = clamp(self.ring.cell[0] / 2 - height * 0.3 * len(cards), 50 * scale, 84 * scale)
        first = max(first, height * 0.42)
        edge = x - HEROES.left if side < 0 else HEROES.right - x
        limit = edge - height * 0.5  # a cloak trails behind its figure
        first = min(first, limit - height * 0.32 * (len(cards) - 1))
        last = min(limit, max(first + height * 0.6, self.ring.cell[0] / 2))
        step = min(height * 0.52, max(4, last - first) / max(1, len(cards) - 1))
        for index, card in enumerate(cards):
            if card in self.view.state.at:
                is_enemy = isinstance(self.view.face(card), Enemy)
                form, size = Form.FIGURE, (height * 0.5, height * (1.1 if is_enemy else 1))
            else:
                form, size = Form.FOLK, (height * 0.5, height * 0.7)
            rect = FRect(0, 0, round(size[0]), round(size[1]))
            rect.midbottom = round(x + side * (first + index * step)), round(y + 12 * scale)
            yield Spot(card, form, rect.move(0, -round(7 * scale) * (index % 2)))

    def _column(self) -> Iterator[Spot]:
        """Songs, a fallen ally's items and cards whose rule outlasts them are `in_play`."""
        state = self.view.state
        shown = {*state.arrived, *state.hand, *state.action}
        echoes = [edict.card for edict in state.edicts if edict.card not in shown]
        lasting = list(dict.fromkeys(state.songs + state.fallen + echoes))
        room = self.visit.h - _LEAST_FOR_THE_VISIT - (48 + _GAP) * bool(lasting)
        if state.drawn:
            self.action = self._take(_HEADING + CARD[1] + 8)
            yield from self._drawn(self.action)
        elif state.action:
            yield from self._action(room)
        if lasting:
            self.in_play = plate = self._take(48)
            area = FRect(plate.x + 62, plate.y + 5, plate.w - 70, 38)
            for card, rect in zip(lasting, _row(area, len(lasting), (38, 38), 4), strict=True):
                yield Spot(card, Form.SQUARE, rect)

    def _take(self, height: float) -> FRect:
        plate, left = FRect(self.visit.topleft, (self.visit.w, height)), self.visit
        self.visit = FRect(left.x, plate.bottom + _GAP, left.w, left.h - height - _GAP)
        return plate

    def _drawn(self, plate: FRect) -> Iterator[Spot]:
        state = self.view.state
        cards = state.action + [c if is_known(c) else f"?{n}" for n, c in enumerate(state.drawn)]
        rects = _row(FRect(plate.x + 5, plate.y + _HEADING, plate.w - 10, 0), len(cards), CARD, 6)
        for card, rect, after in zip_longest(cards, rects, rects[1:]):
            is_covered = after is not None and after.x - rect.x < CARD[0] - 2
            yield Spot(card, Form.CARD if is_known(card) else Form.BACK, rect, is_covered)

    def _action(self, room: float) -> Iterator[Spot]:
        """One under another, and lower if there are many."""
        cards = self.view.state.action
        step = min(wide_card(self.text_size)[1] + 4, (room - _HEADING - 9) // len(cards))
        self.action = plate = self._take(_HEADING + step * len(cards) + 4)
        for index, card in enumerate(cards):
            rect = FRect(plate.x + 8, plate.y + _HEADING + step * index, plate.w - 16, step - 4)
            yield Spot(card, Form.CARD, rect.inflate(0, max(0, 8 - rect.h)))

    def _attached(self, hosts: dict[str, Spot]) -> list[Spot]:
        """Those that do not stand at a place are pinned to whatever bears them."""
        state, found = self.view.state, []
        counts: dict[str, int] = {}
        for card in (each for each in state.attached if each not in hosts):
            host = card
            while host in state.attached and host not in hosts:
                host = state.host[host]
            index = counts[host] = counts.get(host, -1) + 1
            if host in state.heroes:
                panel = self.panel(host)
                at = panel.x + 16 + index * 16, panel.bottom + 2
            else:
                anchor = hosts[host].rect if host in hosts else deed.TITLE.inflate(-16, -16)
                at = anchor.right - 6 - index * 16, anchor.y + 6
            found.append(Spot(card, Form.TOKEN, around(at, 24)))
        return found
