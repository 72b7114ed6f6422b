"""The panels round the country: heroes and piles, the eight steps and the Action pile."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.hand.painter import draw_if_empty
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
    Phase.ACTION: ("enemy", "Action cards"),
    Phase.ACKNOWLEDGE: ("eye", "Some pass by"),
    Phase.BATTLE: ("attack", "Battle"),
}


def draw(canvas: Canvas, plan: Layout) -> None:
    view = plan.view
    for hero in view.state.heroes:
        _draw_hero(canvas, plan, hero)
    piles = [view.state.pile(zone) for zone in layout.STACKS]
    figures = view.source_limit, view.armor_limit, *map(len, piles)
    look = view.deck, "piles", figures, *view.state.pile(Zone.DECK)[:1]
    canvas.composite(look, layout.PILES, partial(_paint_piles, canvas, view))
    track = view.state.phase, view.sight
    canvas.composite(("track", track), layout.TRACK, partial(_paint_track, canvas, *track))
    if plate := plan.action:
        canvas.skin(PLAQUE, plate)
        title = "Drawn" if view.state.drawn else "Action pile"
        canvas.text(title, theme.LABEL, (plate.x + 12, plate.y + 16))
    if plate := plan.in_play:
        canvas.skin(PLAQUE, plate)
        canvas.text("In play", theme.NOTE, (plate.x + 11, plate.centery))
    draw_if_empty(canvas, view)


def _draw_hero(canvas: Canvas, plan: Layout, hero: str) -> None:
    view, panel, card = plan.view, plan.panel(hero), plan.view.hero(hero)
    if card.start:
        armor = len(view.state.armor), view.armor_limit
    else:
        armor = card.armor - view.state.wounds.get(hero, 0), card.armor
    slots = plan.item_slots(hero)
    is_named = (slots[0].x if slots else panel.right) - panel.x >= layout.NAMED_HERO
    paint = partial(_paint_hero, canvas, card, panel, slots, armor if is_named else None)
    canvas.composite((view.deck, "hero", card.id, armor, len(slots), is_named), panel, paint)
    if not is_named:
        faces.draw_badge(canvas, "armor", armor[0], (panel.x + 42, panel.bottom + 4), 22)


def _paint_hero(
    canvas: Canvas, card: Hero, panel: FRect, slots: Sequence[FRect], armor: tuple[int, int] | None
) -> None:
    canvas.skin(PLAQUE, panel)
    if armor:
        x, (left, most) = panel.x + 52, armor
        canvas.text(card.name, theme.SMALL_STRONG, (x, panel.y + 17), room=layout.NAMED_HERO - 53)
        colour = theme.BAD if left <= 1 and left < most else faces.STEEL
        faces.draw_icon(canvas, "block", (x + 6, panel.y + 36), 14, colour)
        words = f"{left}/{most}" + (" regenerates" if card.regenerating else " armor")
        canvas.text(words, theme.SMALL.coloured(colour), (x + 16, panel.y + 36))
    for slot in slots:
        canvas.box(slot, theme.WELL, "#3a3148", radius=7)
        faces.draw_icon(canvas, "item", slot.center, min(slot.size) * 0.4, "#342c44")


def _paint_piles(canvas: Canvas, view: View) -> None:
    canvas.skin(PLAQUE, layout.PILES)
    limits = {Zone.SOURCE: view.source_limit, Zone.ARMOR: view.armor_limit}
    colours = {Zone.SOURCE: faces.SOURCE, Zone.ARMOR: faces.STEEL}
    for zone, rect in layout.STACKS.items():
        pile = view.state.pile(zone)
        canvas.box(rect, theme.WELL, "#3a3148", radius=3)
        for depth in range(min(3, len(pile)) - 1, -1, -1):
            faces.draw_back(canvas, rect.move(depth, depth), zone)
        if zone is Zone.DECK and pile and is_known(pile[0]):
            faces.draw_plain(canvas, view.deck, view.deck[pile[0]], rect)
            faces.draw_icon(canvas, "eye", (rect.centerx, rect.bottom - 6), 13)
        canvas.text(zone.title(), theme.NOTE, (rect.x, rect.y - 12))
        style = theme.NUMBER.sized(18).coloured(colours.get(zone, theme.CREAM))
        figure = canvas.text(str(len(pile)), style, (rect.right + 5, rect.centery))
        if zone in limits:
            canvas.text(f"/{limits[zone]}", theme.NOTE, (figure.right + 1, rect.centery + 1))


def _paint_track(canvas: Canvas, phase: Phase, sight: int) -> None:
    track, now = layout.TRACK, list(Phase).index(phase)
    canvas.skin(PLAQUE, track)
    canvas.box(FRect(track.x + 22, track.y + 16, track.w - 44, 2), "#4d455c", radius=0)
    for index, (icon, _) in enumerate(STEPS.values()):
        at = track.x + 22 + index * (track.w - 44) / 7, track.y + 17
        fill = theme.GOLD if index == now else "#54452c" if index < now else "#241d33"
        canvas.box(around(at, 22), fill, theme.OLD_GOLD if index <= now else "#4d455c", radius=11)
        colour = theme.INK if index == now else theme.CREAM if index < now else theme.FAINT
        faces.draw_icon(canvas, icon, at, 14, colour)
    words, y = f"{now + 1}. {STEPS[phase][1]}" if phase in STEPS else "Free steps", track.y + 39
    canvas.text(words, theme.SMALL, (track.x + 12, y))
    box = canvas.text(f"Up to cost {sight}", theme.NOTE, (track.right - 12, y), Align.RIGHT)
    faces.draw_icon(canvas, "eye", (box.x - 11, y), 15, theme.MUTED)
