"""What the piles and the step track say when the pointer rests on them."""

from game.scenes.spellsaga.cards import odds
from game.scenes.spellsaga.map import layout, panels
from game.scenes.spellsaga.map.layout import Layout
from game.spellsaga.rules.secrecy import View, is_known
from game.spellsaga.rules.state import Zone
from game.ui import theme
from game.ui.theme import Point
from game.ui.widgets.tooltip import Line, Tooltip, strong

_PILES = {
    Zone.DECK: "Spent cards go underneath, and come round again.",
    Zone.SOURCE: "It buys cards. With as much Source as an enemy's cost, you strike first.",
    Zone.ARMOR: "End a turn with none, and the story is over. Each story card brings one more.",
}
_SIGHT = (
    "Action cards stay until the turn ends: buy them, or battle them. One that costs more than "
    "your chapter allows passes you by. The rules call that limit Sight, and such a card Ignored."
)


def explain(plan: Layout, at: Point) -> Tooltip | None:
    view = plan.view
    for zone, rect in layout.PILE_CELLS.items():
        if rect.collidepoint(at):
            return Tooltip(layout.PILES, zone.title(), _about(view, zone))
    if layout.SIGHT.collidepoint(at):
        words = f"You can play or battle cards that cost up to {view.sight}."
        return Tooltip(layout.TRACK, "Sight", [strong(words), Line(_SIGHT)])
    if layout.TRACK.collidepoint(at):
        steps = [Line(f"{n}. {name}") for n, (_, name) in enumerate(panels.STEPS.values(), 1)]
        return Tooltip(layout.TRACK, "A turn", steps, width=170)
    if plan.action and plan.action.collidepoint(at):
        if view.state.drawn:
            words = "You choose without looking. In Source a card is only money."
            return Tooltip(plan.action, "Drawn cards", [Line(words)])
        return Tooltip(plan.action, "Action pile", [Line(_SIGHT)])
    return None


def _about(view: View, zone: Zone) -> list[Line]:
    pile, lines = view.state.pile(zone), [Line(_PILES[zone])]
    if zone is Zone.DECK and pile:
        if is_known(pile[0]):
            lines.append(strong(f"On top: {view.deck[pile[0]].name}."))
        else:
            chance = odds.percent(odds.menace(view, pile[:1]))
            lines.append(strong(f"{chance} that the top card is an enemy that you would battle."))
    known = sum(map(is_known, pile))
    return [
        *lines,
        strong(f"You can place {known} of {len(pile)}. The tracker shows them.", theme.GREEN_INK),
    ]
