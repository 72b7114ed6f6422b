"""Setting a deck out."""

from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Hero, Item, Place
from game.spellsaga.rules import circle, flow, piles
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import State, Zone


def deal(deck: Deck, seed: int) -> State:
    """The starting cards trigger nothing."""
    starters = [card for card in deck.cards if card.start]
    first, *places = (card.id for card in starters if isinstance(card, Place))
    story, item, marks = deck.opening, deck.item.id, deck.setting.marks
    in_play, hand = (deck.kit.play, deck.kit.hand) if deck.kit else ((), ())
    places += [card for card in in_play if isinstance(deck[card], Place)]
    along = [card for card in (*in_play, deck.setting.carry) if card and card not in places]
    out = {*places, *along, *hand}
    # By id, so that tidying a deck's files does not change its deals.
    rest = sorted(card.id for card in deck.cards if not card.start and card.id not in out)
    opening = {
        card.id
        for card in deck.cards
        if card.chapter == 1 and not card.aside and card.is_due(marks)
    }
    state = State(
        seed=seed,
        here=first,
        circle=((first,),),
        deck=[card for card in rest if card in opening],
        aside=[card for card in rest if card not in opening],
        hand=list(hand),
        story=[story.id],
        heroes=[deck.hero.id],
        items=[item],
        at={deck.hero.id: first},
        host={item: deck.hero.id},
        progress=[0] * len(story.deed),
        marks=list(marks),
        gauge=deck.hero.gauge.start if deck.hero.gauge else 0,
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
    for card in along:
        _bring_along(game, card)
    piles.shuffle(game)
    piles.draw(game, 1 + deck.hero.armor, Zone.ARMOR)
    flow.run(game)
    return state


def _bring_along(game: Game, card: str) -> None:
    state = game.state
    state.arrived[card] = game.next_serial()
    if isinstance(game.deck[card], Item):
        state.items.append(card)
        state.host[card] = state.heroes[0]
    elif isinstance(game.deck[card], Hero):
        state.heroes.append(card)
        state.at[card] = state.here
    else:
        state.attached.append(card)
        state.host[card] = state.here
