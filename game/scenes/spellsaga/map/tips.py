"""What the piles and the step track say when the pointer rests on them."""

from game.scenes.spellsaga.cards import odds
from game.scenes.spellsaga.map import layout, panels
from game.spellsaga.rules.secrecy import View, is_known
from game.spellsaga.rules.state import Zone
from game.ui import theme
from game.ui.theme import Point
from game.ui.widgets.tooltip import Line, Tooltip, strong

_PILES = {
    Zone.DECK: "Cycled cards go underneath, and come round again.",
    Zone.SOURCE: "It buys cards. With as much Source as an enemy's cost, you strike first.",
    Zone.ARMOR: "End a turn with none, and the story is over. Each story card brings one more.",
}
_SIGHT = (
    "Action cards stay until the turn ends: buy them, or battle them. One that costs more than "
    "your story cards number is Ignored."
)


def explain(view: View, at: Point) -> Tooltip | None:
    for zone, rect in layout.STACKS.items():
        if rect.inflate(8, 0).move(0, 20).inflate(0, 40).collidepoint(at):
            return Tooltip(layout.PILES, zone.title(), _about(view, zone))
    if layout.TRACK.collidepoint(at):
        steps = [Line(f"{n}. {name}") for n, (_, name) in enumerate(panels.STEPS.values(), 1)]
        return Tooltip(layout.TRACK, "A turn", steps, width=170)
    if layout.ACTION.collidepoint(at):
        if view.state.drawn:
            words = "You choose without looking. In Source a card is only money."
            return Tooltip(layout.ACTION, "Drawn cards", [Line(words)])
        return Tooltip(layout.ACTION, "Action pile", [Line(_SIGHT)])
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
