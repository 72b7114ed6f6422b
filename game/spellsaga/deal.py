"""Setting a deck out."""

from game.spellsaga import circle, flow, piles
from game.spellsaga.cards import Item, Place, Story
from game.spellsaga.deck import Deck
from game.spellsaga.game import Game
from game.spellsaga.state import State, Zone


def deal(deck: Deck, seed: int) -> State:
    """The starting cards trigger nothing."""
    starters = [card for card in deck.cards if card.start]
    first, *places = (card.id for card in starters if isinstance(card, Place))
    story = next(card for card in starters if isinstance(card, Story))
    item = next(card.id for card in starters if isinstance(card, Item))
    # By id, so that tidying a deck's files does not change its deals.
    rest = sorted((card for card in deck.cards if not card.start), key=lambda card: card.id)
    state = State(
        seed=seed,
        here=first,
        circle=((first,),),
        deck=[card.id for card in rest if card.chapter == 1 and not card.aside],
        aside=[card.id for card in rest if card.chapter > 1 or card.aside],
        story=[story.id],
        heroes=[deck.hero.id],
        items=[item],
        at={deck.hero.id: first},
        host={item: deck.hero.id},
        progress=[0] * len(story.deed),
    )
    for place in places:
        slot = circle.group_slot(deck, state.circle, place)
        if slot is None:
            state.circle += ((place,),)
        else:
            state.circle = circle.joined(deck, state.circle, place, slot)
    game = Game(deck, state)
    for card in (deck.hero.id, item, story.id, first, *places):
        state.arrived[card] = game.next_serial()
    piles.shuffle(game)
    piles.draw(game, 1 + deck.hero.armor, Zone.ARMOR)
    flow.run(game)
    return state
