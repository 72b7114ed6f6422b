"""The columns beside the map: heroes and piles, the eight steps and the Action pile."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.spellsaga.cards import faces, gallery
from game.scenes.spellsaga.hand.painter import draw_band, draw_if_empty
from game.scenes.spellsaga.map import layout
from game.scenes.spellsaga.map.layout import Layout
from game.spellsaga.cards.faces import Hero
from game.spellsaga.rules.secrecy import View, is_known
from game.spellsaga.rules.state import Phase, Zone
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, Align, Canvas, around

STEPS = {
    Phase.MOVE: ("walk", "Move"),
    Phase.READY: ("flip", "Ready items"),
    Phase.VISIT: ("place", "Follow the place"),
    Phase.DRAW: ("cut", "Draw"),
    Phase.SHARE: ("source", "Source or hand"),
    Phase.ACTION: ("enemy", "Draw Action cards"),
    Phase.ACKNOWLEDGE: ("eye", "Acknowledge"),
    Phase.BATTLE: ("attack", "Battle"),
}


def draw_plates(canvas: Canvas, plan: Layout) -> None:
    """All that stays as it is from turn to turn."""
    gallery.draw_landscape(canvas, plan.view.deck)
    draw_band(canvas)
    for index, panel in enumerate(plan.panels):
        if index < len(plan.view.state.heroes):
            canvas.skin(PLAQUE, panel)
        elif index < plan.view.hero_limit:
            canvas.box(panel, "#0b091280", "#3a3148", radius=10)
            faces.draw_icon(canvas, "hero", (panel.centerx, panel.centery - 12), 30, "#4d455c")
            at = panel.centerx, panel.centery + 20
            canvas.text("Room for an ally", theme.NOTE.coloured(theme.FAINT), at, Align.CENTRE)
    for plate in (layout.PILES, layout.TRACK, layout.ACTION, layout.HERE):
        canvas.skin(PLAQUE, plate)


def draw(canvas: Canvas, plan: Layout) -> None:
    view = plan.view
    for hero in view.state.heroes:
        _draw_hero(canvas, plan, hero)
    piles = [view.state.pile(zone) for zone in layout.STACKS]
    figures = view.source_limit, view.armor_limit, *map(len, piles)
    look = view.deck, "piles", figures, *view.state.pile(Zone.DECK)[:1]
    canvas.composite(look, layout.PILES, lambda: _draw_piles(canvas, view))
    phase = view.state.phase
    canvas.composite(("track", phase), layout.TRACK, lambda: _draw_track(canvas, phase))
    _draw_action(canvas, view)
    if any(layout.IN_PLAY.contains(spot.rect) for spot in plan.spots):
        canvas.skin(PLAQUE, layout.IN_PLAY)
        canvas.text("In play", theme.NOTE, (layout.IN_PLAY.x + 11, layout.IN_PLAY.centery))
    draw_if_empty(canvas, view)


def _draw_hero(canvas: Canvas, plan: Layout, hero: str) -> None:
    view, panel, card = plan.view, plan.panel(hero), plan.view.hero(hero)
    if card.start:
        armor = len(view.state.armor), view.armor_limit
    else:
        armor = card.armor - view.state.wounds.get(hero, 0), card.armor
    slots = plan.item_slots(hero)
    look = view.deck, "hero", card.id, armor, len(slots)
    canvas.composite(look, panel, lambda: _paint_hero(canvas, card, panel, slots, *armor))


def _paint_hero(
    canvas: Canvas, card: Hero, panel: FRect, slots: Sequence[FRect], left: int, most: int
) -> None:
    x, is_roomy = panel.x + 64, panel.h >= 86
    room = panel.right - x - (6 if is_roomy else 40)
    canvas.text(card.name, theme.STRONG.sized(15), (x, panel.y + 20), room=room)
    if is_roomy:
        colour = theme.BAD if left <= 1 and left < most else faces.STEEL
        faces.draw_icon(canvas, "block", (x + 7, panel.y + 42), 15, colour)
        words = f"{left} of {most}" + (", regenerates" if card.regenerating else " armor")
        canvas.text(words, theme.SMALL.coloured(colour), (x + 19, panel.y + 42))
    else:
        faces.draw_badge(canvas, "armor", left, (panel.right - 22, panel.y + 20))
    if is_roomy and not slots:
        canvas.text("Carries no items", theme.NOTE.coloured(theme.FAINT), (x, panel.y + 64))
    for slot in slots:
        canvas.box(slot, theme.WELL, "#3a3148", radius=7)
        faces.draw_icon(canvas, "item", slot.center, min(slot.size) * 0.4, "#342c44")


def _draw_piles(canvas: Canvas, view: View) -> None:
    limits = {Zone.SOURCE: view.source_limit, Zone.ARMOR: view.armor_limit}
    colours = {Zone.SOURCE: faces.SOURCE, Zone.ARMOR: faces.STEEL}
    for zone, rect in layout.STACKS.items():
        pile = view.state.pile(zone)
        canvas.box(rect, theme.WELL, "#3a3148")
        for depth in range(min(3, len(pile)) - 1, -1, -1):
            faces.draw_back(canvas, rect.move(depth * 1.5, depth * 1.5), zone)
        if zone is Zone.DECK and pile and is_known(pile[0]):
            faces.draw_plain(canvas, view.deck, view.deck[pile[0]], rect)
            faces.draw_icon(canvas, "eye", (rect.centerx, rect.bottom - 16), 20)
        colour = colours.get(zone, theme.CREAM)
        figure = f"{len(pile)} / {limits[zone]}" if zone in limits else str(len(pile))
        canvas.text(zone.title(), theme.NOTE, (rect.centerx, rect.bottom + 14), Align.CENTRE)
        style = theme.NUMBER.sized(17).coloured(colour)
        canvas.text(figure, style, (rect.centerx, rect.bottom + 32), Align.CENTRE)


def _draw_track(canvas: Canvas, phase: Phase) -> None:
    track, now = layout.TRACK, list(Phase).index(phase)
    canvas.box(FRect(track.x + 24, track.y + 19, track.w - 48, 2), "#4d455c", radius=0)
    for index, (icon, _) in enumerate(STEPS.values()):
        at = track.x + 24 + index * (track.w - 48) / 7, track.y + 20
        fill = theme.GOLD if index == now else "#54452c" if index < now else "#241d33"
        canvas.box(around(at, 24), fill, theme.OLD_GOLD if index <= now else "#4d455c", radius=12)
        colour = theme.INK if index == now else theme.CREAM if index < now else theme.FAINT
        faces.draw_icon(canvas, icon, at, 15, colour)
    words = f"Step {now + 1} of 8: {STEPS[phase][1]}" if phase in STEPS else "Free steps"
    canvas.text(words, theme.SMALL, (track.centerx, track.y + 43), Align.CENTRE)


def _draw_action(canvas: Canvas, view: View) -> None:
    state, plate = view.state, layout.ACTION
    title = "Drawn" if state.drawn else "Action pile"
    canvas.text(title, theme.LABEL, (plate.x + 12, plate.y + 17))
    sight = f"Costs up to {view.sight}"
    box = canvas.text(sight, theme.NOTE, (plate.right - 12, plate.y + 17), Align.RIGHT)
    faces.draw_icon(canvas, "eye", (box.x - 12, box.centery), 16, theme.MUTED)
    if not (state.action or state.drawn):
        canvas.box(around((plate.centerx, plate.y + 85), *faces.CARD), theme.WELL, "#3a3148")
