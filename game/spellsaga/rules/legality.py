"""What may be done now. `refusals` puts the obstacles into words."""

from enum import Enum, auto

from game.spellsaga.cards.faces import Enemy, Place, Song, Use, Way
from game.spellsaga.cards.terms import Right, Stat
from game.spellsaga.rules import circle, entering, moves, targets
from game.spellsaga.rules.actions import END, FIGHT, PLACINGS, PROCEED, Action, Verb
from game.spellsaga.rules.state import Phase
from game.spellsaga.rules.tableau import Tableau

_WAYS_ON = {Phase.ACKNOWLEDGE: PROCEED, Phase.BATTLE: FIGHT, Phase.CLOSE: END}
_SING, _BUY, _USE_ITEMS = Right.SING, Right.BUY, Right.USE_ITEMS


class Obstacle(Enum):
    ENEMY = auto()
    BLANK = auto()
    IGNORED = auto()
    FORBIDDEN = auto()  # by card text
    NO_BATTLE = auto()
    NEEDS = auto()
    PRICE = auto()
    COSTS = auto()
    NO_ROOM = auto()
    ELSEWHERE = auto()
    FLIPPED = auto()
    USED = auto()
    NOT_MARTIAL = auto()
    LOCKED = auto()


def destinations(table: Tableau, hero: str) -> tuple[str, ...]:
    """With nowhere to go, a hero visits the same place again."""
    state = table.state
    place = state.at[hero]
    if not table.may(Right.WALK):
        return (place,)
    found = table.roads[place]
    ring = circle.entrances(table.deck, state.circle)
    if place not in ring and table.may(Right.LEAVE_ROOMS, usually=False):
        entrance = circle.entrance_of(table.deck, state.circle, place)
        found += tuple(each for each in table.roads[entrance] if each in ring)
    return found or (place,)


class Offer:
    """The free steps of a position."""

    def __init__(self, table: Tableau) -> None:
        self._table = table
        self.sight = table.sight
        self.item_lock = bool(table.foes)

    def against_playing(self, card: str) -> Obstacle | None:
        """Of a card in the hand or the Action pile."""
        table, printed = self._table, self._table.deck.by_id[card]
        if type(printed) is Enemy:
            return Obstacle.ENEMY
        if type(printed) is Song:
            if not table.may(_SING):
                return Obstacle.FORBIDDEN
            if printed.is_martial and not self.item_lock:
                return Obstacle.NO_BATTLE
        elif printed.cost is None and not printed.pay:
            return Obstacle.BLANK
        elif not table.acknowledges(card, self.sight):
            return Obstacle.IGNORED
        price = table.price(card)
        if price > len(table.state.source):
            return Obstacle.PRICE
        if printed.is_bought and not table.may(_BUY):
            return Obstacle.FORBIDDEN
        if printed.needs and not table.holds(printed.needs, card):
            return Obstacle.NEEDS
        if printed.pay and not targets.can_pay(table, printed.pay, card, price=price):
            return Obstacle.COSTS
        return None if entering.spots(table, card) else Obstacle.NO_ROOM

    def against_using(self, card: str, index: int) -> Obstacle | None:
        """Of a card in play."""
        table, state = self._table, self._table.state
        use = table.face(card).use[index]
        if card in state.flipped:
            return Obstacle.FLIPPED
        ground = state.host.get(card, card)
        is_away = type(table.deck.by_id[ground]) is Place and not (
            state.visiting and ground == state.here
        )
        if is_away or not table.is_active(card):
            return Obstacle.ELSEWHERE
        if (card, index) in state.used:
            return Obstacle.USED
        if use.is_martial and not self.item_lock:
            return Obstacle.NO_BATTLE
        if card in state.items and (obstacle := self._against_item(card, use)):
            return obstacle
        return self._against_paying(card, use)

    def _against_item(self, item: str, use: Use) -> Obstacle | None:
        table = self._table
        if self.item_lock:
            hero = table.state.host[item]
            if not use.is_martial:
                return Obstacle.NOT_MARTIAL
            if table.state.armed.count(hero) >= table.figure(Stat.ITEM_USES, 1, hero):
                return Obstacle.LOCKED
        return None if table.may(_USE_ITEMS) else Obstacle.FORBIDDEN

    def against_deed(self, index: int) -> Obstacle | None:
        """Of a way that is done by paying."""
        story = self._table.tale
        if self._table.state.deed_done:
            return Obstacle.USED
        return self._against_paying(story.id, story.deed[index])

    def against_answering(self, card: str) -> Obstacle | None:
        """Of an enemy whose move is answered by paying."""
        move = moves.present(self._table, card)
        if not (move and move.price):
            return Obstacle.NO_BATTLE
        if moves.given(self._table.state, card):
            return Obstacle.USED
        return None if targets.can_pay(self._table, move.price, card) else Obstacle.COSTS

    def answers(self) -> list[Action]:
        cards = [stance.card for stance in self._table.state.stances]
        return [Action(Verb.ANSWER, card) for card in cards if not self.against_answering(card)]

    def _against_paying(self, card: str, text: Use | Way) -> Obstacle | None:
        if text.needs and not self._table.holds(text.needs, card):
            return Obstacle.NEEDS
        if text.pay and not targets.can_pay(self._table, text.pay, card):
            return Obstacle.COSTS
        return None

    def steps(self) -> list[Action]:
        table, state = self._table, self._table.state
        found = [
            Action(Verb.DEED, str(index + 1))
            for index, way in enumerate(table.tale.deed)
            if way.pay and self.against_deed(index) is None
        ]
        for card in state.action + state.hand:
            if self.against_playing(card) is None:
                found += [Action(Verb.PLAY, card, spot) for spot in entering.spots(table, card)]
        users = (*state.items, *state.heroes, state.here, *state.attached, *state.songs)
        for card in (*users, state.story[-1]):
            for index in range(len(table.face(card).use)):
                if self.against_using(card, index) is None:
                    found.append(Action(Verb.USE, card, str(index + 1)))
        if state.stances:
            found += self.answers()
        if len(state.heroes) > 1 and not (state.passed or self.item_lock):
            found += self._passes()
        return found

    def _passes(self) -> list[Action]:
        table, state, found = self._table, self._table.state, []
        room = [h for h in state.heroes if len(table.items_of(h)) < table.item_limit(h)]
        for index, item in enumerate(state.items):
            giver = state.host[item]
            others = [h for h in state.heroes if h != giver and state.at[h] == state.at[giver]]
            found += [Action(Verb.PASS, item, hero) for hero in others if hero in room]
            later = state.items[index + 1 :]
            found += [Action(Verb.SWAP, item, each) for each in later if state.host[each] in others]
        return found


def legal_actions(table: Tableau) -> list[Action]:
    """The ways on with the turn come first, and then the free steps."""
    state = table.state
    if state.result:
        return []
    if state.choice:
        return [Action(Verb.CHOOSE, option) for option in state.choice.options]
    if state.phase is Phase.MOVE:
        return _moves(table)
    return ways_on(table) + placings(table) + ([] if state.sharing else Offer(table).steps())


def ways_on(table: Tableau) -> list[Action]:
    """What carries the turn forward from a point where free steps are open."""
    if table.state.phase is Phase.SHARE:
        most = min(len(table.state.drawn), table.source_room)
        return [Action(Verb.SOURCE, str(count)) for count in range(most, -1, -1)]
    return [_WAYS_ON[table.state.phase]]


def placings(table: Tableau) -> list[Action]:
    """Drawn cards that the player knows may be placed by name, while that makes a difference."""
    state = table.state
    if len(state.drawn) < 2 or not table.source_room:
        return []
    known = [card for card in state.drawn if card in table.deck.by_id and card not in state.unknown]
    return [Action(verb, card) for card in known for verb in PLACINGS]


def _moves(table: Tableau) -> list[Action]:
    """Every hero who can reach the place goes, unless held back first."""
    state = table.state
    reach = {hero: destinations(table, hero) for hero in state.heroes if hero not in state.held}
    places = [place for each in reach.values() for place in each]
    found = [Action(Verb.MOVE, place) for place in dict.fromkeys(places)]
    for hero, each in reach.items():
        if any(places.count(place) > 1 for place in each):
            found.append(Action(Verb.HOLD, hero))
    return found
