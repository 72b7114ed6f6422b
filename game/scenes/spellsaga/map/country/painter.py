"""Draws the country: the ground, the landmarks, those who stand there, and the signs."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.hand.painter import draw_band
from game.scenes.spellsaga.map.country import figures, ground, signs
from game.scenes.spellsaga.map.country.guide import Guide
from game.scenes.spellsaga.map.country.landmarks import Landmarks
from game.scenes.spellsaga.map.country.ring import Site
from game.scenes.spellsaga.map.layout import Form, Layout
from game.scenes.spellsaga.map.sprites import Sprite, Sprites
from game.spellsaga.rules.secrecy import View
from game.ui import theme
from game.ui.drawing.canvas import Canvas, around
from game.ui.rigs.clips import Overlay
from game.ui.theme import Point

_BREATH = 2.7  # seconds
_DANGER = "#ff3a28"
_LIT = "#fff3c4"


class Cues(NamedTuple):
    """What the player can do just now."""

    is_live: bool
    walks: frozenset[str]  # the places that a click would visit
    camped: Collection[str]  # the heroes who would stay
    usable: Collection[str]
    hovered: str | None


class CountryPainter:
    def __init__(self, view: View) -> None:
        self._landmarks, self._figures = Landmarks(view.deck), figures.Figures(view.deck)
        self._guide: Guide | None = None
        self.chapter = len(view.state.story)  # that the land has got to
        self.clock = 0.0

    def guide(self, sprites: Sprites) -> Guide:
        if self._guide is None or self._guide.plan is not sprites.layout:
            self._guide = Guide(sprites.layout)
        return self._guide

    def draw(self, canvas: Canvas, sprites: Sprites, cues: Cues) -> None:
        plan, view, guide = sprites.layout, sprites.layout.view, self.guide(sprites)
        aimed = view.place_of(cues.hovered) if cues.hovered else None
        aimed = aimed if aimed in cues.walks else None
        steps = guide.steps(aimed) if cues.is_live else {}
        sites = {place: sprites.site_of(place) for place in plan.ring.sites}
        self._draw_at_rest(canvas, sprites, sites)
        if steps:
            canvas.repeat("trails", (plan, steps), lambda: _draw_trails(canvas, plan, steps))
        walks = [place for place in plan.ring.sites if place in cues.walks]
        for place in walks:
            glow = around(sites[place].foot, 290 * plan.ring.scale, 130 * plan.ring.scale)
            canvas.picture("ui/glow", glow, _LIT if place == aimed else "#ffc850")
        for place in walks:
            self._draw_landmark(canvas, sprites, place)
        canvas.repeat("tokens", (plan, sites), lambda: _draw_tokens(canvas, guide, sites))
        self._figures.begin_frame()
        for sprite in sprites.all:
            if sprite.spot.form in (Form.FOLK, Form.FIGURE):
                self._draw_figure(canvas, view, sprite, cues)
        for places in steps.values():
            _draw_threat(canvas, sprites, places[-1])
        lights = {place: _LIT if place == aimed else theme.GOLD for place in walks}
        names = view.deck, view.state.circle, sites, lights
        canvas.repeat("names", names, lambda: _draw_names(canvas, plan, sites, lights))
        for place, sign in guide.signs(cues.walks).items():
            signs.draw(canvas, sign, is_lit=place == aimed)

    def _draw_at_rest(self, canvas: Canvas, sprites: Sprites, sites: dict[str, Site]) -> None:
        """All that changes only with the ring or the chapter, as one layer."""
        plan, deck = sprites.layout, sprites.layout.view.deck
        late, goals = ground.lateness(deck, self.chapter), plan.ring.sites

        def paint() -> None:
            shifts = {
                place: (x - goals[place].foot[0], y - goals[place].foot[1])
                for place, ((x, y), _) in sites.items()
            }
            ground.paint(canvas, deck, late, plan.country, shifts)
            for place in sorted(sites, key=lambda place: sites[place].foot[1]):
                self._draw_landmark(canvas, sprites, place)
            draw_band(canvas)

        ground.landscape(canvas, deck, late)  # so that it is kept for when the ring next opens
        canvas.layer((deck, late, plan.view.state.circle, canvas.text_size, *sites.values()), paint)

    def _draw_landmark(self, canvas: Canvas, sprites: Sprites, place: str) -> None:
        plan = sprites.layout
        site, goal = sprites.site_of(place), plan.ring.sites[place]
        self._landmarks.draw(canvas, place, site, goal, is_cut_off=place not in plan.view.roads)

    def _draw_figure(self, canvas: Canvas, view: View, sprite: Sprite, cues: Cues) -> None:
        card, rect, state = sprite.spot.card, sprite.rect, view.state
        face = view.face(card)
        glow = theme.GOOD if card in cues.usable and sprite.spot.form is Form.FOLK else None
        if sprite.spot.form is Form.FIGURE:
            glow = _DANGER if card in state.roaming else _LIT
        figures.draw_footing(canvas, (rect.centerx, rect.bottom - 2), rect.w, glow)
        if sprite.spot.form is Form.FOLK:
            figures.draw_folk(canvas, view.deck, face, rect)
        elif (stride := sprite.stride) is not None:
            paces = stride + 0.3 * len(card)  # so that a band does not march in step
            self._figures.draw(canvas, face, rect, sprite.facing, Overlay.WALK, paces)
        else:
            breaths = 0 if canvas.is_calm else self.clock / _BREATH + 0.3 * len(card)
            self._figures.draw(canvas, face, rect, sprite.facing, Overlay.IDLE, breaths)
        if card in state.held or card in cues.camped:
            icon = "lock" if card in state.held else "camp"
            _draw_roundel(canvas, icon, (rect.left, rect.bottom - 6), theme.GOLD)
        if card in state.counters and card not in state.heroes:
            faces.draw_badge(canvas, "counter", state.counters[card], rect.topright, 22)


def _draw_roundel(canvas: Canvas, icon: str, at: Point, colour: str, size: float = 20) -> None:
    canvas.box(around(at, size), "#120d1ce6", colour, radius=size / 2, line=1.5)
    faces.draw_icon(canvas, icon, at, size * 0.66, colour)


def _draw_tokens(canvas: Canvas, guide: Guide, sites: dict[str, Site]) -> None:
    view = guide.plan.view
    for place, site in sites.items():
        rect = site.rect
        if place not in view.roads:
            _draw_roundel(canvas, "lock", rect.center, theme.MUTED, 24)
        if place in guide.deed_places:
            at = rect.x + rect.w * 0.16, rect.y + max(13, rect.h * 0.16)
            canvas.picture("ui/glow", around(at, 56), theme.GOLD)
            _draw_roundel(canvas, "deed", at, theme.GOLD, 24)
        if place in view.state.counters:
            at = rect.right - rect.w * 0.16, rect.y + max(13, rect.h * 0.2)
            faces.draw_badge(canvas, "counter", view.state.counters[place], at, 22)


def _draw_names(
    canvas: Canvas, plan: Layout, sites: dict[str, Site], lights: dict[str, str]
) -> None:
    view = plan.view
    for place, site in sites.items() if plan.ring.shows_names else ():
        plate = signs.name_plate(view, plan.ring, place).move_to(midtop=site.rect.midbottom)
        colour = lights.get(place, theme.CREAM if place in view.roads else theme.MUTED)
        signs.draw_name(
            canvas,
            view.deck[place].name,
            plate,
            colour,
            plan.ring.lettering,
            is_lit=place in lights,
        )


def _draw_trails(canvas: Canvas, plan: Layout, steps: dict[str, list[str]]) -> None:
    """Red footprints, left and right by turns, which pass behind the landmarks and their names."""
    hidden = [site.rect.scale_by(0.8, 1) for site in plan.ring.sites.values()]
    hidden += [signs.name_plate(plan.view, plan.ring, place) for place in plan.ring.sites]
    for enemy, places in steps.items():
        for start, end in pairwise([plan.view.state.at[enemy], *places]):
            for index, (x, y) in enumerate(plan.country.between(start, end)[::3]):
                step = around((x + (index % 2) * 3 - 1.5, y + (index % 2) * 5 - 2.5), 9, 6)
                if step.collidelist(hidden) < 0:
                    canvas.box(step, _DANGER, "#3a0808", radius=3)


def _draw_threat(canvas: Canvas, sprites: Sprites, place: str) -> None:
    """Where an enemy's next step will leave it standing."""
    (x, y), scale = sprites.site_of(place)
    at = x + max(30 * scale, 14), y - 6
    canvas.picture("ui/glow", around(at, 70, 56), _DANGER)
    _draw_roundel(canvas, "enemy", at, "#ff6f61", 26)
