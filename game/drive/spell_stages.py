"""Spell Saga positions that play reaches only rarely, set up directly."""

from game.content.campaign import prepared
from game.content.decks import shelf
from game.match.match import Match, Seat
from game.match.spellsaga import DEFAULT_DECK, SpellMatch
from game.spellsaga import invariants
from game.spellsaga.cards.deck import Setting
from game.spellsaga.cards.effects import Send
from game.spellsaga.cards.faces import Card, Enemy, Folk, Hero, Item, Place, Song, Story
from game.spellsaga.cards.terms import THIS
from game.spellsaga.deal import deal
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules import flow, piles
from game.spellsaga.rules.agenda import Enter, Resolve, Stage
from game.spellsaga.rules.entering import enter
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.resolve import resolve
from game.spellsaga.rules.state import Phase, Zone


def crowded(
    *, in_battle: bool = False, finale: bool = False, in_campaign: bool = False
) -> SpellMatch:
    """Every place and room of Deck One, 3 laden heroes, 15 cards in hand, and 3 Action cards.

    With `finale`, the whole story is told but for the last card, which is in hand too.
    """
    deck = prepared(shelf.load(DEFAULT_DECK), Setting(in_campaign=in_campaign))
    game = Game(deck, deal(deck, 1))
    state = game.state
    state.deck, state.aside, state.armor = state.deck + state.armor + state.aside, [], []
    state.turn = 41
    state.here = state.at[deck.hero.id] = state.places[1 if in_battle else 0]

    def some(kind: type[Card], count: int) -> list[str]:
        found = [card.id for card in deck.cards if isinstance(card, kind) and card.id in state.deck]
        return [card for card in found if deck[card].is_due(state.marks)][:count]

    piles.shuffle(game, searched=True)

    def lay(cards: list[str], spot: str = "") -> None:
        for card in cards:
            state.unknown.pop(card, None)
            enter(Game(deck, state), Enter(card, spot))  # its own agenda, so nothing is triggered

    def put(cards: list[str], zone: Zone) -> None:
        for card in cards:
            piles.shift(game, card, Zone.DECK, zone)

    *stories, last = some(Story, len(deck.cards))
    for story in stories if finale else stories[:-1]:
        lay([story])
        state.deck, state.armor = state.deck + state.armor, []  # it may be needed below
    put([last] if finale else [], Zone.HAND)
    lay(sorted(some(Hero, len(deck.cards)), key=lambda ally: -game.hero(ally).item_limit)[:2])
    lay(some(Place, len(deck.cards)), state.here)
    for hero in state.heroes:
        lay(some(Item, game.item_limit(hero) - len(game.items_of(hero))), hero)
    lay(some(Folk, 2))
    hunter = next(card.id for card in deck.cards if isinstance(card, Enemy) and card.aside)
    del state.unknown[hunter]
    resolve(game, Resolve(Send(THIS), hunter))
    put(
        some(Enemy, 5 - finale) + some(Song, 4) + some(Item, 4) + some(Hero, 1) + some(Folk, 1),
        Zone.HAND,
    )
    foes = [card for card in some(Enemy, len(deck.cards)) if not deck[card].aside]
    foes = [card for card in foes if game.acknowledges(card) and not deck[card].trigger]
    put(foes[-3:] if in_battle else some(Item, 3), Zone.ACTION)
    piles.shuffle(game)
    piles.draw(game, 5, Zone.SOURCE)
    piles.draw(game, game.armor_limit - len(state.armor), Zone.ARMOR)
    state.visiting, state.phase = True, Phase.ACKNOWLEDGE
    game.then(Stage.ACKNOWLEDGE, Stage.SETTLE)
    game.finish_task()
    flow.run(game)
    invariants.checked(deck, state)
    return Match(SpellSaga(deck), state, [Seat("Player")], seed=1)
