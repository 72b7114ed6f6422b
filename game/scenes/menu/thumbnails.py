"""A saved game in miniature. It is drawn from the public view, so it gives no secret away."""

from pygame import FRect

from game.match.record import AnyMatch
from game.saga.engine import SAGA
from game.saga.pieces import House
from game.saga.view import View
from game.scenes.saga import faces as saga_faces
from game.scenes.saga.heraldry import HOUSES
from game.scenes.spellsaga.cards import faces as spell_faces
from game.scenes.spellsaga.cards import gallery
from game.spellsaga.rules.secrecy import View as SpellView
from game.ui import theme
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Align, Canvas, around

SIZE = (176, 99)
_MOST_TROOPS = 4  # shown under one land
_MOST_HEROES = 4


def draw(canvas: Canvas, match: AnyMatch | None, rect: FRect) -> None:
    """`None` is a save that cannot be read."""
    if match is None:
        canvas.box(rect, theme.NIGHT)
        canvas.text("?", theme.TITLE.sized(48).coloured(theme.FAINT), rect.center, Align.CENTRE)
    elif match.engine is SAGA:
        _table(canvas, match.view(None), rect)
    else:
        _place(canvas, match.view(None), rect)
    canvas.box(rect, None, theme.OLD_GOLD, radius=3, line=1.5)


def _table(canvas: Canvas, view: View, rect: FRect) -> None:
    size = canvas.pixels(rect.w), canvas.pixels(rect.h)
    cloth = canvas.cached(
        ("small table", size), lambda: gallery.covering(pictures.load("backdrops/table"), size)
    )
    canvas.stamp(cloth, rect.center)
    step = (rect.w - 6) / len(view.lands)
    for index, land in enumerate(view.lands):
        card = FRect(rect.x + 4 + index * step, rect.y + 26, step - 2, (step - 2) * 1.1)
        canvas.picture(f"saga/lands/{land.colour}-{land.side}", card)
        house = House.CASTLE if land.owner is None else view.houses[land.owner]
        alpha = 0.35 if land.owner is None else 1
        saga_faces.draw_crest(canvas, house, (card.centerx, rect.y + 16), 19, alpha)
        troops = [troop for troop in view.troops if troop.land is land.colour]
        for row, troop in enumerate(troops[:_MOST_TROOPS]):
            paint = HOUSES[view.houses[troop.owner]]
            bar = FRect(card.x, card.bottom + 4 + 9 * row, card.w * (len(troop.knights) + 1) / 7, 7)
            canvas.box(bar, paint.main, paint.light, radius=2)


def _place(canvas: Canvas, view: SpellView, rect: FRect) -> None:
    state = view.state
    scene = view.deck[state.here] if state.here else view.tale
    gallery.draw(canvas, view.deck, scene, rect, focus=gallery.WHOLE)
    for index, hero in enumerate(state.heroes[:_MOST_HEROES]):
        token = around((rect.x + 24 + 38 * index, rect.bottom - 23), 36)
        spell_faces.draw_token(canvas, view.deck, view.deck[hero], token)
