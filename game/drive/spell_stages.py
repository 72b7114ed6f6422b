"""Spell Saga positions that play reaches only rarely, set up directly."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import zip_longest

from game.content.campaign import prepared
from game.content.decks import shelf
from game.match.match import Match, Seat
from game.match.spellsaga import DEFAULT_DECK, SpellMatch
from game.spellsaga import invariants
from game.spellsaga.cards.deck import Setting
from game.spellsaga.cards.effects import Prowl, Send, unfolded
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
    game = _unpacked(in_campaign=in_campaign)
    deck, state = game.deck, game.state
    lay, put = partial(_lay, game), partial(_put, game)
    state.here = state.at[deck.hero.id] = state.places[1 if in_battle else 0]

    def some(kind: type[Card], count: int) -> list[str]:
        found = [card.id for card in deck.cards if isinstance(card, kind) and card.id in state.deck]
        return [card for card in found if deck[card].is_due(state.marks)][:count]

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
    return _visit(game, 5)


def full_hand(trophies: int = 0, size: int = 16) -> SpellMatch:
    """Early in Deck One, with little Source, so that some of the hand cannot be played."""
    game = _unpacked()
    deck, state = game.deck, game.state
    _lay(game, [card.id for card in deck.cards if isinstance(card, Story) and card.aside][:2])
    state.deck, state.armor = state.deck + state.armor, []
    loose = [card for card in deck.cards if card.id in state.deck and not card.aside]
    kinds = [[c.id for c in loose if isinstance(c, k)] for k in (Item, Song, Place, Folk, Hero)]
    mixed = [card for cards in zip_longest(*kinds) for card in cards if card]
    enemies = [card.id for card in loose if isinstance(card, Enemy)]
    _put(game, mixed[: size - trophies] + enemies[:trophies], Zone.HAND)
    _put(game, kinds[0][-1:], Zone.ACTION)
    return _visit(game, 2)


def settled(name: str, places: int | None = None, chapter: int = 1) -> SpellMatch:
    """A deck's country with so many places, or all, as a turn begins.

    After the first chapter it has a full band, folk, and an enemy that walks.
    """
    game = _unpacked(name)
    deck, state = game.deck, game.state

    def some(kind: type[Card]) -> list[str]:
        return [card.id for card in deck.cards if isinstance(card, kind) and card.id in state.deck]

    for story in some(Story)[: chapter - 1]:
        _lay(game, [story])
        state.deck, state.armor = state.deck + state.armor, []
    for place in some(Place)[: None if places is None else places - len(state.places)]:
        _lay(game, [place], state.circle[-1][0])
    if chapter > 1:
        _lay(game, some(Hero)[: game.hero_limit - len(state.heroes)])
        _lay(game, some(Folk)[:1])
        for hunter in [card for card in some(Enemy) if _prowls(deck[card])][:1]:
            del state.unknown[hunter]
            resolve(game, Resolve(Send(THIS), hunter))
    piles.shuffle(game)
    piles.draw(game, game.armor_limit - len(state.armor), Zone.ARMOR)
    return Match(SpellSaga(deck), invariants.checked(deck, state), [Seat("Player")], seed=1)


def _prowls(card: Card) -> bool:
    return any(isinstance(each, Prowl) for trigger in card.trigger for each in unfolded(trigger.do))


def battle(
    place: str,
    party: Mapping[str, Sequence[str]],
    foes: Sequence[str],
    source: int,
    hand: Sequence[str] = (),
) -> SpellMatch:
    """In Deck One, as early as these enemies can come. `party` has each hero's new items."""
    game = _unpacked()
    deck, state = game.deck, game.state
    stories = [card.id for card in deck.cards if isinstance(card, Story) and card.id in state.deck]
    while not all(map(game.acknowledges, foes)):
        _lay(game, [stories.pop(0)])
        state.deck, state.armor = state.deck + state.armor, []
    _lay(game, [place] * (place not in state.places), state.here)
    state.here = state.at[deck.hero.id] = place
    for hero, items in party.items():
        _lay(game, [hero] * (hero not in state.heroes))
        _lay(game, items, hero)
    _put(game, hand, Zone.HAND)
    _put(game, foes, Zone.ACTION)
    return _visit(game, source)


def well_armed(place: str, *foes: str) -> SpellMatch:
    """Three heroes who have readied an axe, a song, a bow and a guard: attack 13, and block 4."""
    party = {"minstrel": ["woodaxe", "antler-helm"], "isla": ["yew-bow"], "brannoch": ["pot-lid"]}
    match = battle(place, party, foes, source=5, hand=["skirl"])
    engine, state = match.engine, match.state
    for action in ("use woodaxe 1", "play skirl", "use yew-bow 2", "use pot-lid 1"):
        state = engine.apply(state, engine.parse_action(action))[-1].after
    return Match(engine, state, [Seat("Player")], seed=1)


def recruiting(ally: str) -> SpellMatch:
    """At the close of a quiet turn, with this ally in hand and the means to play it."""
    game = _unpacked()
    deck, state = game.deck, game.state
    stories = [card.id for card in deck.cards if isinstance(card, Story) and card.id in state.deck]
    while not game.acknowledges(ally):
        _lay(game, [stories.pop(0)])
        state.deck, state.armor = state.deck + state.armor, []
    _lay(game, ["old-moss"])
    _put(game, [ally], Zone.HAND)
    return _visit(game, game.price(ally))


def showpiece() -> SpellMatch:
    """A bite, a flock and antlers break a shield. Then each enemy dies in its own way."""
    return well_armed("standing-stones", "grey-wolf", "ash-crows", "bone-stag")


def _unpacked(name: str = DEFAULT_DECK, *, in_campaign: bool = False) -> Game:
    """With every card that is not in play in the deck."""
    deck = prepared(shelf.load(name), Setting(in_campaign=in_campaign))
    game = Game(deck, deal(deck, 1))
    state = game.state
    for card in state.hand.copy():  # the kit's
        piles.shift(game, card, Zone.HAND, Zone.DECK)
    state.deck, state.aside, state.armor = state.deck + state.armor + state.aside, [], []
    state.turn = 41
    piles.shuffle(game, searched=True)
    return game


def _lay(game: Game, cards: Sequence[str], spot: str = "") -> None:
    for card in cards:
        game.state.unknown.pop(card, None)
        # Its own agenda, so nothing is triggered.
        enter(Game(game.deck, game.state), Enter(card, spot))


def _put(game: Game, cards: Sequence[str], zone: Zone) -> None:
    for card in cards:
        piles.shift(game, card, Zone.DECK, zone)


def _visit(game: Game, source: int) -> SpellMatch:
    deck, state = game.deck, game.state
    piles.shuffle(game)
    piles.draw(game, source, Zone.SOURCE)
    piles.draw(game, game.armor_limit - len(state.armor), Zone.ARMOR)
    state.visiting, state.phase = True, Phase.ACKNOWLEDGE
    game.then(Stage.ACKNOWLEDGE, Stage.SETTLE)
    game.finish_task()
    flow.run(game)
    invariants.checked(deck, state)
    return Match(SpellSaga(deck), state, [Seat("Player")], seed=1)
