"""Moving cards: drawing, shuffling, and all that follows when a card leaves play."""

from game.spellsaga.cards.faces import Moment
from game.spellsaga.rules import circle
from game.spellsaga.rules.events import Event, Harmed, Moved, Shuffled, Walked
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import FACE_DOWN, Circle, Phase, State, Zone
from game.spellsaga.rules.tableau import Tableau

_BEFORE_ACTIONS = (Phase.READY, Phase.VISIT, Phase.DRAW, Phase.SHARE)
_PLACE, _ACTION, _HAND = Zone.PLACE, Zone.ACTION, Zone.HAND
_DECK, _SOURCE = Zone.DECK, Zone.SOURCE


def shift(game: Game, card: str, origin: Zone, to: Zone, *, shown: bool = False) -> Moved:
    """Changes piles and nothing else; the caller emits the event, and sees to the circle."""
    state = game.state
    if origin is not _PLACE:
        state.pile(origin).remove(card)
    if to is not _PLACE:
        state.pile(to).append(card)
    if card in state.heeded and origin is _ACTION:
        state.heeded.remove(card)
        state.drop_stance(card)
    if state.dusk and to is _HAND and state.phase is Phase.CLOSE:
        state.reprieve |= card in game.deck.stories
    if card not in state.unknown:
        return Moved(card, origin, to)
    if to in FACE_DOWN and not shown:
        return Moved(None, origin, to)
    del state.unknown[card]
    return Moved(card, origin, to, revealed=True)


def draw(game: Game, count: int, to: Zone) -> None:
    for card in game.state.deck[: max(0, count)]:
        game.emit(shift(game, card, _DECK, to))


def spend(game: Game, count: int) -> None:
    for card in game.state.source[: max(0, count)]:
        game.emit(shift(game, card, _SOURCE, _DECK))


def harm(game: Game, hero: str, amount: int) -> None:
    """An ally is only wounded here: `bury` cycles the fallen."""
    state = game.state
    if amount <= 0:
        return
    if hero != state.heroes[0]:
        state.wounds[hero] = state.wounds.get(hero, 0) + amount
        game.emit(Harmed(hero, amount))
        return
    game.emit(Harmed(hero, amount))
    lost = state.armor[:amount]
    for card in lost:
        game.emit(shift(game, card, Zone.ARMOR, Zone.DECK, shown=True))
    if lost:
        game.fire(Moment.HURT)


def bury(game: Game) -> None:
    for ally in game.state.heroes[1:]:
        if game.state.wounds.get(ally, 0) > game.hero(ally).armor:
            cycle(game, ally)


def shuffle(game: Game, *, searched: bool = False) -> None:
    """After a search the player knows which cards the deck holds, though not their order."""
    state, rng = game.state, game.chance()
    now = state.rolls
    unknown = state.unknown
    for card in state.deck:
        unknown[card] = (now if searched or card not in unknown else unknown[card][0]), now
    state.deck = rng.shuffled(state.deck)
    is_told = searched and game.steps is not None
    game.emit(Shuffled(searched, tuple(sorted(state.deck)) if is_told else ()))


def can_leave(table: Tableau, card: str, *, with_rooms: bool) -> bool:
    """The starting hero stays, and the story so far, and the last place that can be visited."""
    state = table.state
    if card not in state.arrived:
        return True
    if card == state.heroes[0] or card in state.story:
        return False
    if not table.is_on_map(card):
        return True
    lost = circle.with_its_rooms(table.deck, state.circle, card) if with_rooms else [card]
    return bool(circle.entrances(table.deck, circle.without(state.circle, lost)))


def cycle(game: Game, card: str) -> None:
    """The card goes under the deck, and then all that is attached to it."""
    remove(game, card, _DECK, cycled=True)


def remove(game: Game, card: str, to: Zone, *, cycled: bool = False, on_top: bool = False) -> None:
    """Out of play. Unless it is cycled, the rooms behind a place are detached and stay."""
    state = game.state
    origin = state.zone_of(card)
    if card not in state.arrived and card not in state.fallen and not on_top:
        game.emit(shift(game, card, origin, to))  # it was not in play, so nothing follows
        return
    leaving = [card]
    events: list[Event] = []
    if origin is _PLACE:
        if cycled:
            leaving = circle.with_its_rooms(game.deck, state.circle, card)
        walks = reshape(game, circle.without(state.circle, leaving))
    else:
        walks = []
    if origin is Zone.HERO:
        for item in game.items_of(card):
            del state.arrived[item]
            events.append(shift(game, item, Zone.ITEM, Zone.FALLEN))
    going = [(each, origin) for each in leaving]
    for host, _ in going:  # it grows: what is attached has nothing left to hold to
        going += [(each, Zone.ATTACHED) for each in game.attached_to(host)]
    mourned = [
        (each, game.face(each))
        for each, zone in going
        if (each in state.arrived or zone is Zone.FALLEN) and (cycled or each != card)
    ]
    for each, zone in going:
        events.append(shift(game, each, zone, to if each == card else Zone.DECK))
        _forget(state, each)
    if on_top:
        state.deck.remove(card)
        state.deck.insert(0, card)
    for event in events + walks:
        game.emit(event)
    for each, face in mourned:
        game.fire_own(Moment.CYCLED, each, face)


def reshape(game: Game, shape: Circle) -> list[Walked]:
    """Changes the circle. Whoever can no longer stand where they are shifts, without a visit."""
    state, before = game.state, game.state.circle
    state.circle, walks = shape, []
    for lost in dict.fromkeys([state.here, *sorted(state.at.values())]):
        if lost not in game.roads:
            place = circle.refuge(game.deck, before, shape, lost)
            if state.here == lost:
                leave_early(state, place)
            if movers := tuple(sorted(card for card in state.at if state.at[card] == lost)):
                state.at |= dict.fromkeys(movers, place)
                walks.append(Walked(movers, place))
    return walks


def leave_early(state: State, to: str) -> None:
    """The party shifts without a visit. What stood at the visited place still joins at step 6."""
    if state.visiting and state.phase in _BEFORE_ACTIONS:
        state.met = [enemy for enemy in state.roaming if state.at[enemy] == state.here]
    state.here, state.visiting = to, False


def _forget(state: State, card: str) -> None:
    """A card that leaves play is as it was printed."""
    for record in (state.arrived, state.at, state.host, state.counters, state.wounds, state.turned):
        record.pop(card, None)
    for listing in (state.flipped, state.staying, state.met):
        if card in listing:
            listing.remove(card)
