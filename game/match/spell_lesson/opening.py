"""The position that the lesson starts from: a deal, rearranged as its script says."""

from game.content.teaching import Opening
from game.core.errors import ContentError
from game.spellsaga import invariants
from game.spellsaga.cards.deck import Deck
from game.spellsaga.deal import deal
from game.spellsaga.rules import piles
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.resolve import send
from game.spellsaga.rules.state import State, Zone

# In place of a card whose text does not matter.
ANY, ANY_IGNORED = "any", "any-ignored"


def named(opening: Opening) -> list[str]:
    cards = [*opening.circle, *(each.card for each in opening.roaming), *opening.order]
    return [card for card in cards if card not in (ANY, ANY_IGNORED)]


def set_out(deck: Deck, opening: Opening, seed: int) -> State:
    """To the player the deck is as unknown as after any deal. The seed orders the rest of it."""
    if missing := [card for card in named(opening) if card not in deck.by_id]:
        raise ContentError(f"{deck.name} has no card '{missing[0]}'")
    game = Game(deck, state := deal(deck, seed).copy())
    armor = len(state.armor)
    for card in state.armor.copy():
        piles.shift(game, card, Zone.ARMOR, Zone.DECK)
    _lay(game, opening.circle)
    for enemy in opening.roaming:
        send(game, enemy.card, enemy.at)
        if enemy.counters:
            state.counters[enemy.card] = enemy.counters
    piles.shuffle(game)
    top = _top(game, (ANY,) * armor + opening.order)
    state.deck = top + [card for card in state.deck if card not in top]
    piles.draw(game, armor, Zone.ARMOR)
    return invariants.checked(deck, state)


def _lay(game: Game, places: tuple[str, ...]) -> None:
    state = game.state
    for place in state.places:
        piles.shift(game, place, Zone.PLACE, Zone.DECK)
        del state.arrived[place]
    state.circle = ()
    for place in places:
        piles.shift(game, place, state.zone_of(place), Zone.PLACE)
        state.arrived[place] = game.next_serial()
    state.circle, state.here = tuple((place,) for place in places), places[0]
    state.at = dict.fromkeys(state.heroes, state.here)


def _top(game: Game, order: tuple[str, ...]) -> list[str]:
    spare = [card for card in game.state.deck if card not in order]
    ignored = [card for card in spare if not game.acknowledges(card)][: order.count(ANY_IGNORED)]
    stand_ins = {ANY_IGNORED: ignored, ANY: [card for card in spare if card not in ignored]}
    for card in order:
        found = stand_ins[card] if card in stand_ins else [c for c in game.state.deck if c == card]
        if len(found) < order.count(card):
            raise ContentError(f"the deck, as it is dealt, is short of '{card}'")
    return [stand_ins[card].pop() if card in stand_ins else card for card in order]
