"""One line about an action, an event, or what the player is asked to do."""

from game.scenes.spellsaga.memo import until_changed
from game.spellsaga.cards.effects import Summon, unfolded
from game.spellsaga.cards.faces import Moment
from game.spellsaga.rules import events
from game.spellsaga.rules.actions import FIGHT
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.legality import legal_actions, placings
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase, Zone
from game.spellsaga.text import prompts

CUT_OFF = "It cannot be visited until every room before it is on the map."
_INVITATIONS = {
    Phase.MOVE: "Choose a lit place to visit.",
    Phase.ACKNOWLEDGE: "A story card now would Acknowledge more of the Action pile.",
    Phase.BATTLE: "Choose your items and songs, then fight.",
}


@until_changed
def invitation(view: View) -> str:
    state = view.state
    if state.result:
        return ""
    if state.choice:
        return prompts.prompt(view)
    if state.phase is Phase.SHARE:
        what = "the drawn card" if len(state.drawn) == 1 else "the drawn cards"
        if placings(view):
            return "Pick a known card to place it, or send so many to Source from the left."
        if view.source_room and len(state.drawn) > 1:
            return "Share the drawn cards: so many to Source, from the left, and the rest to hand."
        if not view.source_room and not state.sharing:
            return f"Source is full. Spend some first, or take {what} into your hand."
        return f"Put {what} into Source, to buy with, or into your hand, to play."
    if state.phase is Phase.CLOSE:
        if not state.armor and view.earned:
            return "You have no armor. Play your story card before the turn ends."
        if not state.armor:
            return "You have no armor. Heal before the turn ends, or the story is over."
        if hunter := _hunter(view):
            return f"{hunter} is close, and may act as the turn ends, before you can move."
        return "Play what you like, then choose a lit place to walk on."
    if state.phase is Phase.MOVE and view.camps:
        return (
            "Choose a lit place. A camped hero stays unless you pick them, or nobody else can go."
        )
    if state.phase is Phase.MOVE and len(state.heroes) > 1:
        return "Choose a lit place. Pick a hero to make them wait; all share every battle."
    if state.phase is Phase.BATTLE and legal_actions(view) == [FIGHT]:
        return "There is nothing more to use."
    return _INVITATIONS.get(state.phase, "")


def _hunter(view: View) -> str | None:
    """An enemy on the map that is at most a step away, and can start a battle by itself."""
    state = view.state
    for enemy in state.roaming:
        face, is_near = view.face(enemy), state.at[enemy] in (state.here, *view.roads[state.here])
        triggers = (each for each in face.trigger if view.holds(each.needs, enemy))
        effects = unfolded(e for each in triggers if each.when is Moment.TURN_END for e in each.do)
        is_due = any(state.turn % each.every == 0 for each in face.trigger)
        if is_near and is_due and any(isinstance(effect, Summon) for effect in effects):
            return face.name
    return None


def telling(event: Event, view: View) -> str | None:
    """`view` is from just after it. Only what a player might otherwise miss is told."""

    def name(card: str) -> str:
        return view.face(card).name

    match event:
        case events.Ignored():
            cost = view.deck[event.card].cost
            return f"{name(event.card)} is Ignored: its cost of {cost} is beyond your story."
        case events.WasCut():
            return f"{name(event.by)} cuts the deck…"  # the card itself tells the rest
        case events.Moved(card=str(card), origin=Zone.ARMOR, to=Zone.DECK):
            return f"You lose an armor card: {name(card)}."
        case events.Moved(card=str(card), origin=Zone.ARMOR | Zone.SOURCE, to=Zone.HAND):
            return f"The story needs {name(card)}, so it comes to your hand."
        case events.Moved(card=str(card), origin=Zone.HERO):
            return f"{name(card)} is gone."
        case events.Moved(card=str(card), to=Zone.ROAMING):
            return f"{name(card)} stands at {name(view.state.at[card])}."
        case events.Walked(cards=(card, *_)) if card in view.state.roaming:
            return f"{name(card)} comes to {name(event.place)}."
        case events.Drifted():
            return f"{name(event.place)} drifts round the circle."
        case events.Moved(card=str(card), origin=Zone.PLACE, to=Zone.ASIDE):
            return f"{name(card)} is gone from the map."
        case events.Shuffled():
            return (
                "The deck is searched and shuffled." if event.searched else "The deck is shuffled."
            )
    return None
