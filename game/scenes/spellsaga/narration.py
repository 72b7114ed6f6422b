"""One line about an action, an event, or what the player is asked to do."""

from game.core.words import listed, tallied
from game.scenes.spellsaga.board import room
from game.scenes.spellsaga.memo import until_changed
from game.spellsaga.cards.effects import Course, Prowl, Summon, unfolded
from game.spellsaga.cards.faces import Enemy, Item, Moment
from game.spellsaga.cards.terms import Right
from game.spellsaga.rules import events
from game.spellsaga.rules.actions import FIGHT, Verb
from game.spellsaga.rules.entering import bearers
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.legality import legal_actions, placings
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase, Zone
from game.spellsaga.text import prompts, refusals

CUT_OFF = "It cannot be visited until every room before it is on the map."
_INVITATIONS = {
    Phase.MOVE: "Choose a lit place to visit.",
    Phase.ACKNOWLEDGE: "Play your story card now, and costlier cards will stay: enemies too.",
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
            return f"Source is full, so take {what} into your hand{_beforehand(view)}."
        return f"Put {what} into Source, to buy with, or into your hand, to play."
    if state.phase is Phase.CLOSE:
        if not state.armor and view.earned:
            return "You have no armor. Play your story card before the turn ends."
        if not state.armor:
            return "You have no armor. Heal before the turn ends, or the story is over."
        if hunter := _hunter(view):
            return f"{hunter} is close, and may act as the turn ends, before you can move."
        if state.dusk:
            return "The battle has ended your turn. Play any last card, and choose a lit place."
        if pursuer := _pursuer(view):
            return f"{pursuer} follows you, whichever way you go. Choose a lit place to walk on."
        return "Play what you like, then choose a lit place to walk on."
    if state.phase is Phase.MOVE and not view.may(Right.WALK):
        return "You cannot leave this turn. Choose your own place, to visit it again."
    if state.phase is Phase.MOVE and (pursuer := _pursuer(view)) and len(state.heroes) == 1:
        return f"{pursuer} follows you, whichever way you go. Choose a lit place to visit."
    if state.phase is Phase.MOVE and view.camps:
        return (
            "Choose a lit place. A camped hero stays unless you pick them, or nobody else can go."
        )
    if state.phase is Phase.MOVE and len(state.heroes) > 1:
        return "Choose a lit place. Pick a hero to make them wait; all share every battle."
    if state.phase is Phase.BATTLE and legal_actions(view) == [FIGHT]:
        return "There is nothing more to use."
    return _INVITATIONS.get(state.phase, "")


def placing(view: View, card: str) -> str:
    """Of a card that waits to be told where it goes."""
    face = view.face(card)
    if not isinstance(face, Item):
        return f"Choose a lit spot for {face.name}."
    laden = [view.face(hero).name for hero in bearers(view) if room.is_laden(view, hero)]
    who = "Whoever does" if len(laden) == len(bearers(view)) else listed(laden)
    return f"Choose who takes {face.name}." + f" {who} would have to drop an item." * bool(laden)


def _beforehand(view: View) -> str:
    """Why play has stopped at a draw that has only one place to go."""
    steps = [each for each in legal_actions(view) if each.verb in (Verb.PLAY, Verb.USE)]
    if not steps:
        return ""
    step = max(steps, key=lambda each: each.verb is Verb.PLAY and view.price(each.subject))
    name = view.face(step.subject).name
    if step.verb is Verb.PLAY and view.price(step.subject):
        return f". Or buy {name} first, to make room"
    return f". Or {step.verb} {name} first"


def _follows(view: View, enemy: str) -> bool:
    """Whether it walks toward the party, and is not resting."""
    effects = unfolded(effect for each in view.face(enemy).trigger for effect in each.do)
    is_hunter = any(isinstance(each, Prowl) and each.course is Course.TOWARD for each in effects)
    return is_hunter and not view.state.counters.get(enemy)


def _pursuer(view: View) -> str | None:
    return next((view.face(each).name for each in view.state.roaming if _follows(view, each)), None)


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
            what = "attack" if isinstance(view.deck[event.card], Enemy) else "be played"
            chapter = refusals.first_chapter(view, event.card)
            return f"{name(event.card)} passes you by. It cannot {what} until chapter {chapter}."
        case events.WasCut():
            return f"{name(event.by)} draws for luck…"  # the card itself tells the rest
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


def foes(names: list[str]) -> str:
    """By name, unless there are too many for one line."""
    return tallied(names) if len(names) < 3 else f"{len(names)} enemies"
