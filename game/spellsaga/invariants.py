"""What is true of every state between two actions. A loaded snapshot must pass."""

from collections.abc import Iterable

from game.core.errors import ImpossibleStateError
from game.core.rng import MAX_SEED
from game.spellsaga.cards import wants
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.effects import Effect, Enact, unfolded
from game.spellsaga.cards.faces import Card, Enemy, Folk, Hero, Item, Place, Song, Story, faces
from game.spellsaga.rules import circle, deeds, flow
from game.spellsaga.rules.agenda import Advance, Dispose, Hand, Resolve, Run, Stage
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import FACE_DOWN, Phase, State, Zone
from game.spellsaga.rules.tableau import Tableau

_WAITS = (Phase.MOVE, Phase.SHARE, Phase.ACKNOWLEDGE, Phase.BATTLE, Phase.CLOSE)
# Stages that leave a turn between two waits, and those that then bring it to one.
_HALFWAY = (Stage.READY, Stage.VISIT, Stage.DRAW_ACTIONS)
_LANDINGS = (Stage.DRAW, Stage.OFFER_STORY)
_TYPES: dict[Zone, tuple[type[Card], ...]] = {
    Zone.STORY: (Story,),
    Zone.HERO: (Hero,),
    Zone.ITEM: (Item,),
    Zone.FALLEN: (Item,),
    Zone.PLACE: (Place,),
    Zone.SONG: (Song,),
    Zone.ROAMING: (Enemy,),
    Zone.ATTACHED: (Folk, Item, Song),
}
_LARGEST = 2**40


def checked(deck: Deck, state: State) -> State:
    table = Tableau(deck, state)
    for part in (_piles, _map, _records, _stances, _secrets, _agenda, _texts):
        part(table)
    return _asked_again(table)


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ImpossibleStateError(otherwise)


def _among(cards: Iterable[str], others: Iterable[str]) -> bool:
    return set(cards) <= set(others)


def _piles(table: Tableau) -> None:
    deck, state = table.deck, table.state
    cards = [card for zone in Zone for card in state.pile(zone)]
    _require(sorted(cards) == sorted(deck.by_id), "its piles do not hold each card once")
    _require(
        all(
            card in deck.by_id and 0 < face < len(faces(deck[card]))
            for card, face in state.turned.items()
        ),
        "a card shows a face that it does not have",
    )
    for zone, kinds in _TYPES.items():
        faces_shown = map(table.face, state.pile(zone))
        _require(all(isinstance(f, kinds) for f in faces_shown), f"a wrong card is in {zone}")
    _require(state.heroes[:1] == [deck.hero.id] and state.story, "a starting card is missing")
    foes = [card for card in state.heeded if isinstance(deck.by_id.get(card), Enemy)]
    in_play = [card for zone in _TYPES if zone is not Zone.FALLEN for card in state.pile(zone)]
    _require(
        _among(state.heeded, state.action) and sorted(state.arrived) == sorted(in_play + foes),
        "its cards in play do not match its piles",
    )


def _map(table: Tableau) -> None:
    deck, state = table.deck, table.state
    _require(all(state.circle), "its circle has an empty slot")
    for index, slot in enumerate(state.circle):
        rooms = [circle.room_of(deck, place) or _LARGEST for place in slot]
        homes = {circle.group_slot(deck, state.circle, place) for place in slot}
        groups = {circle.group_of(deck, place) for place in slot} - {None}
        is_sound = rooms == sorted(rooms) and homes <= {index, None} and len(groups) < 2
        _require(is_sound, "its rooms are out of order")
    _require(_among([state.here, *state.at.values()], table.roads), "someone is off the map")
    standing = state.heroes + state.roaming
    enemies = [card for card in state.heeded if isinstance(deck[card], Enemy)]
    _require(
        _among(standing, state.at) and _among(state.at, standing + enemies),
        "its tokens do not match its cards",
    )


def _records(table: Tableau) -> None:
    deck, state = table.deck, table.state
    hosts = {
        Zone.ITEM: state.heroes,
        Zone.ATTACHED: [*state.arrived, *state.fallen],
        Zone.FALLEN: [card.id for card in deck.cards if isinstance(card, Hero)],
    }
    held = [(card, allowed) for zone, allowed in hosts.items() for card in state.pile(zone)]
    _require(
        len(held) == len(state.host) and all(state.host.get(c) in allowed for c, allowed in held),
        "a card is attached to nothing",
    )
    for card in state.attached:
        for _ in state.host:
            card = state.host.get(card, card)
        _require(card not in state.host, "cards are attached in a ring")
    _require(
        _among([*state.counters, *state.turned], [*state.arrived, *state.fallen])
        and _among(state.flipped, state.items + state.fallen)
        and _among(state.wounds, state.heroes[1:])
        and _among(state.held, state.heroes)
        and _among(state.met, state.arrived)
        and len(set(state.held)) < len(state.heroes),
        "it has a record of a card that is not in play",
    )
    for listing in (state.flipped, state.heeded):
        _require(len(set(listing)) == len(listing), "it has a record of one card twice")
    named = [each.card for each in state.strikes + state.guards]
    named += [edict.card for edict in state.edicts]
    _require(_among(named, deck.by_id), "it names a card that is not in its deck")
    _require(len(state.progress) == len(table.tale.deed), "its deed does not fit its story")
    figures = [state.rolls, state.serial, state.turn - 1, state.actions, state.battles, state.cut]
    figures += [*state.progress, *state.counters.values(), *state.wounds.values()]
    figures += state.arrived.values()
    figures += [blow.amount for blow in state.strikes + state.guards]
    is_in_range = all(0 <= figure < _LARGEST for figure in figures) and 0 <= state.seed <= MAX_SEED
    is_in_range &= 0 <= state.gauge <= table.gauge_limit
    _require(is_in_range, "a figure is out of range")


def _stances(table: Tableau) -> None:
    state = table.state
    cards = [stance.card for stance in state.stances]
    is_sound = len(set(cards)) == len(cards) and _among(cards, state.heeded)
    _require(is_sound, "an enemy that is not in battle has announced a move")
    for stance in state.stances:
        face = table.face(stance.card)
        is_printed = isinstance(face, Enemy) and 0 <= stance.move < len(face.move)
        _require(is_printed, "an enemy has announced a move that it does not have")
        _require(0 <= stance.given < _LARGEST, "a figure is out of range")


def _secrets(table: Tableau) -> None:
    state = table.state
    hidden = [card for zone in FACE_DOWN for card in state.pile(zone)]
    _require(
        _among(state.unknown, hidden)
        and all(0 <= first <= last <= state.rolls for first, last in state.unknown.values()),
        "its record of the shuffles is wrong",
    )


def _agenda(table: Tableau) -> None:
    deck, state = table.deck, table.state
    for task in state.agenda:
        card = None if isinstance(task, Run) else deck.by_id.get(task.card)
        is_sound = isinstance(task, Run) or card is not None
        if isinstance(task, Resolve):
            is_sound &= task.it is None or task.it in deck.by_id
        elif isinstance(task, Advance):
            is_sound = isinstance(card, Story) and 0 <= task.way < len(card.deed)
        elif isinstance(task, Dispose):
            is_sound = isinstance(card, Enemy)
        elif isinstance(task, Hand):
            is_sound &= task.hero in ("", *deck.by_id)
        _require(is_sound, "its agenda names a wrong card")
    stages = [task.stage for task in state.agenda if isinstance(task, Run)]
    if not state.result and (state.phase not in _WAITS or not set(stages).isdisjoint(_HALFWAY)):
        _require(stages and stages[0] in _LANDINGS, "it stops in the middle of a step")


def _texts(table: Tableau) -> None:
    """Only the deck's own text has been through the deck's checks."""
    deck, state = table.deck, table.state
    for task in state.agenda:
        if isinstance(task, Resolve):
            is_printed = task.effect in _effects(deck[task.card])
            _require(is_printed, "its agenda holds text that its card does not have")
    for edict in state.edicts:
        rules = [each.rule for each in _effects(deck[edict.card]) if isinstance(each, Enact)]
        enemies = (face for face in faces(deck[edict.card]) if isinstance(face, Enemy))
        rules += [rule for enemy in enemies for move in enemy.move for rule in move.lasting]
        _require(edict.rule in rules, "it holds a rule that its card does not make")


def _effects(card: Card) -> list[Effect]:
    found = [effect for _, effects in wants.texts(card) for effect in effects]
    if isinstance(card, Story):
        found += [effect for way in card.deed for effect in way.pay + way.do]
        found.append(deeds.reward(card))
    return list(unfolded(found))


def _asked_again(table: Tableau) -> State:
    deck, state = table.deck, table.state
    if state.choice is None:
        _require(not state.agenda, "it stops in the middle of an effect")
        return state
    _require(state.agenda and not state.result, "nothing asks its question")
    twin = Game(deck, state.copy())
    twin.state.choice = None
    twin.recall(state.choice.answers)
    flow.run(twin)
    # A stored question may offer an earned story card, or leave out a card's copies.
    offered = {*state.choice.options, *state.choice.answers} & deck.by_id.keys()
    is_outdated = not offered.isdisjoint(table.earned) or (
        state.choice.card in state.story and not offered.isdisjoint(deck.originals.values())
    )
    _require(twin.state == state or is_outdated, "its question is not the one that its cards ask")
    return twin.state
