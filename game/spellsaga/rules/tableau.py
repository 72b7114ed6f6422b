"""Questions about a position. None looks at a face-down card, so they suit a player's view too."""

from collections.abc import Collection, Iterable, Sequence
from typing import Final, assert_never

from game.spellsaga.cards import wants
from game.spellsaga.cards.deck import Deck, subject
from game.spellsaga.cards.faces import Card, Enemy, Hero, Place, Song, Story
from game.spellsaga.cards.terms import (
    Amount,
    At,
    Camp,
    Cannot,
    Cards,
    Change,
    Condition,
    Either,
    Have,
    Marked,
    Near,
    Not,
    Pile,
    Right,
    Rule,
    Stat,
    Tally,
)
from game.spellsaga.rules import circle
from game.spellsaga.rules.state import Circle, State

_MOST = 999  # card text can multiply a figure by itself
_THIS: Final = Pile.THIS
_HERE: Final = Pile.HERE
_COUNTERS: Final = Tally.COUNTERS
_STORY: Final = Tally.STORY
_SOURCE: Final = Tally.SOURCE
_HAND: Final = Pile.HAND
_ITEMS: Final = Pile.ITEMS
_SIGHT, _PRICE = Stat.SIGHT, Stat.PRICE
_SOURCE_LIMIT, _ITEM_LIMIT = Stat.SOURCE_LIMIT, Stat.ITEM_LIMIT


class Tableau:
    __slots__ = ("_mapped", "_roads", "deck", "state")

    def __init__(self, deck: Deck, state: State) -> None:
        self.deck = deck
        self.state = state
        self._mapped: Circle = ()  # the circle that `_roads` are of
        self._roads: dict[str, tuple[str, ...]] = {}

    # Cards

    def face(self, card: str) -> Card:
        turned = self.state.turned
        return self.deck.faces[card][turned[card]] if card in turned else self.deck.by_id[card]

    def is_active(self, card: str) -> bool:
        """Whether the card's triggers and lasting rules hold."""
        state = self.state
        if card not in state.arrived or card in state.flipped:
            return False
        return card not in state.story or card == state.story[-1]

    def is_on_map(self, card: str) -> bool:
        """Whether it is a place of the circle."""
        return card in self.state.arrived and type(self.deck.by_id[card]) is Place

    def items_of(self, hero: str) -> list[str]:
        host = self.state.host
        return [item for item in self.state.items if host[item] == hero]

    def attached_to(self, card: str) -> list[str]:
        host = self.state.host
        return [each for each in self.state.attached if host[each] == card]

    def bearer(self, card: str) -> str:
        """The hero who acts when this card does."""
        while card in self.state.host:
            card = self.state.host[card]
        return card if card in self.state.heroes else self.deck.hero.id

    def place_of(self, card: str) -> str | None:
        state = self.state
        while card in state.host:
            card = state.host[card]
        return state.at.get(card) or (card if card in self.roads else None)

    @property
    def roads(self) -> dict[str, tuple[str, ...]]:
        if self._mapped is not self.state.circle:
            self._mapped = self.state.circle
            self._roads = circle.roads(self.deck, self._mapped)
        return self._roads

    @property
    def camps(self) -> set[str]:
        """The places, other than here, where a hero stands."""
        state = self.state
        return set(map(state.at.__getitem__, state.heroes)) - {state.here}

    @property
    def tale(self) -> Story:
        """The newest story card."""
        story = self.deck.by_id[self.state.story[-1]]
        assert isinstance(story, Story)
        return story

    def hero(self, card: str) -> Hero:
        hero = self.deck.by_id[card]
        assert isinstance(hero, Hero)
        return hero

    def enemy(self, card: str) -> Enemy:
        enemy = self.face(card)
        assert isinstance(enemy, Enemy)
        return enemy

    # Card text. `this` is the card that it is printed on.

    def fits(self, card: str, cards: Cards | None, this: str) -> bool:
        """Whether the card passes a filter."""
        if cards is None:
            return True
        if cards.other if card == this else cards.pile is _THIS:
            return False
        deck, name = self.deck, cards.card
        # A deed that asks for two Rats means any two, so on a story card copies count.
        if name and name != card:
            is_copy = deck.originals.get(card) == name
            if not (is_copy and type(deck.by_id[this]) is Story):
                return False
        return deck.shows(card, self.face(card), cards)

    def select(self, cards: Cards, this: str, it: str | None = None) -> list[str]:
        if cards.pile is not None:
            return self.among(self._pile(cards.pile, this, it), cards, this)
        arrived = self.state.arrived
        found = self.among(arrived, cards, this)
        if len(found) > 1:
            found.sort(key=arrived.__getitem__)
        return found

    def among(self, pile: Collection[str], cards: Cards, this: str) -> list[str]:
        """Those that fit, whichever pile the filter names."""
        name, turned = cards.card, self.state.turned
        if cards.other:
            pile = [card for card in pile if card != this]
        if name:
            if name in self.deck.copied:
                return [card for card in pile if self.fits(card, cards, this)]
            return [name] if name in pile and self.fits(name, cards, this) else []
        if not (cards.type or cards.tag or cards.compass or cards.cost is not None):
            return [*pile]
        fitting = self.deck.as_printed(cards)
        for card in turned:
            if card in pile and self.fits(card, cards, this) != (card in fitting):
                fitting ^= {card}
        return [*filter(fitting.__contains__, pile)]

    def _pile(self, pile: Pile, this: str, it: str | None) -> list[str]:
        state = self.state
        if pile is _THIS:
            return [this]
        if pile is _HAND:
            return state.hand
        if pile is _ITEMS:
            return state.items
        if pile is _HERE:
            return [state.here]
        match pile:
            case Pile.MAP:
                return state.places
            case Pile.ACTION | Pile.ROAMING | Pile.DECK | Pile.ASIDE:
                named: list[str] = getattr(state, pile)
                return named
            case Pile.IT:
                return [it] if it else []
            case Pile.ALLIES:
                return state.heroes[1:]
            case Pile.BESIDE:
                return list(self.roads[state.here])
            case Pile.FARTHEST:
                return [circle.farthest(self.deck, state.circle, state.here)]
            case Pile.BEYOND:
                room = self.deck.next_rooms.get(state.here)
                return [room] if room and room in state.aside else []
            case Pile.ATTACHED:
                return self.attached_to(state.here)

    def tally(self, what: Tally | Cards, this: str, it: str | None = None) -> int:
        state = self.state
        if type(what) is Cards:
            return len(self.select(what, this, it))
        if what is _STORY or what is _SOURCE:
            return len(getattr(state, what))
        if what is _COUNTERS:
            return state.counters.get(this, 0)
        match what:
            case Tally.HEROES | Tally.ARMOR:
                return len(getattr(state, what))
            case Tally.TURN:
                return state.turn
            case Tally.CUT:
                return state.cut
            case Tally.GAUGE:
                return state.gauge
            case Tally.PARTY:
                return sum(state.at[hero] == state.here for hero in state.heroes)
            case Tally.CAMPS:
                return len(self.camps)
            case Tally.DEPTH:
                return circle.depth(self.deck, state.circle, state.here)
        assert_never(what)

    def amount(self, amount: Amount, this: str, it: str | None = None) -> int:
        if isinstance(amount, int):
            return amount
        value = self.tally(amount.of, this, it) // amount.per * amount.times + amount.plus
        most = _MOST if amount.most is None else amount.most
        return most if value > most else -_MOST if value < -_MOST else value

    def holds(self, needs: Iterable[Condition], this: str, it: str | None = None) -> bool:
        for need in needs:  # noqa: SIM110 (a generator costs more than most conditions)
            if not self.is_met(need, this, it):
                return False
        return True

    def is_met(self, need: Condition, this: str, it: str | None = None) -> bool:
        if type(need) is Have:
            count = self.tally(need.what, this, it)
            return need.floor <= count and (need.most is None or count <= need.most)
        if type(need) is At:
            return self.state.here in map(self.place_of, self.select(need.place, this, it))
        if type(need) is Near:
            places = self.whereabouts(need.place, this, it)
            return not set(places).isdisjoint(self.roads[self.state.here])
        if type(need) is Camp:
            camps = self.camps
            return bool(camps) and not camps.isdisjoint(self.whereabouts(need.place, this, it))
        if type(need) is Marked:
            return need.mark in self.state.marks
        if type(need) is Either:
            return any(self.is_met(each, this, it) for each in need.conditions)
        if type(need) is Not:
            return not self.is_met(need.condition, this, it)
        assert_never(need)

    def whereabouts(self, cards: Cards, this: str, it: str | None = None) -> list[str]:
        """The places where such cards are."""
        return [*filter(None, map(self.place_of, self.select(cards, this, it)))]

    # The rules, as card text has changed them

    def in_force(self, about: Stat | Right) -> list[tuple[int, str, Rule]]:
        """Each such rule that holds now, after its card's serial and its card."""
        state, found = self.state, []
        arrived = state.arrived
        for printed in self.deck.rules[about]:
            if printed.card in arrived:
                card, rule = printed.card, printed.rule
                if (
                    self.is_active(card)
                    and state.turned.get(card, 0) == printed.face
                    and card not in state.roaming
                    and (not rule.needs or self.holds(rule.needs, card))
                ):
                    found.append((arrived[card], card, rule))
        for edict in state.edicts:
            if subject(edict.rule) is about and self.holds(edict.rule.needs, edict.card):
                found.append((edict.serial, edict.card, edict.rule))
        return found

    def figure(self, stat: Stat, printed: int, of: str | None = None) -> int:
        newest, change = -1, 0
        for serial, card, rule in self.in_force(stat):
            if type(rule) is Change and (of is None or self.fits(of, rule.of, card)):
                change += self.amount(rule.by, card)
                if rule.to is not None and serial >= newest:
                    newest, printed = serial, rule.to
        total = printed + change
        return total if total > 0 else 0

    def may(self, right: Right, usually: bool = True) -> bool:
        rules = self.in_force(right)
        return not any(type(rule) is Cannot for _, _, rule in rules) if rules else usually

    @property
    def sight(self) -> int:
        """The highest cost that is Acknowledged."""
        return self.figure(_SIGHT, len(self.state.story))

    def acknowledges(self, card: str, sight: int | None = None) -> bool:
        printed = self.deck.by_id[card]
        if printed.cost is None or type(printed) is Song or card in self.state.heeded:
            return True
        if printed.cost <= (self.sight if sight is None else sight):
            return True
        return type(printed) is Enemy and any(
            printed in self.serving(want) for want in self._wanted_enemies() if card in want.ids
        )

    # The deed

    def serving(self, want: wants.Want) -> Sequence[Card]:
        """Of enemies, those within sight; and with none, the cheapest, which are never Ignored."""
        if want.is_named or not want.is_enemy:
            return want.cards
        about = [card for card in want.cards if card.id not in self.state.aside] or want.cards
        most = max(self.sight, about[0].cost or 0)
        return [card for card in want.cards if (card.cost or 0) <= most]

    def is_quarry(self, card: str) -> bool:
        """Whether the deed needs this very enemy."""
        return any(want.is_named and card in want.ids for want in self._wanted_enemies())

    def _wanted_enemies(self) -> Sequence[wants.Want]:
        return () if self.state.deed_done else wants.enemies(self.deck, self.state.story[-1])

    @property
    def earned(self) -> list[str]:
        """The story cards in hand that a deed or text has brought. Nothing takes them away."""
        state, by_id = self.state, self.deck.by_id
        if self.deck.stories.isdisjoint(state.hand):
            return []
        return [
            card
            for card in state.hand
            if type(by_id[card]) is Story
            and (by_id[card].aside or (state.deed_done and card == self.tale.next))
        ]

    @property
    def foes(self) -> list[str]:
        """The enemies in the Action pile that are, or would be, Acknowledged."""
        by_id, found = self.deck.by_id, []
        for card in self.state.action:
            if type(by_id[card]) is Enemy and self.acknowledges(card):
                found.append(card)
        return found

    @property
    def source_limit(self) -> int:
        printed = 0
        for hero in self.state.heroes:
            printed += self.amount(self.hero(hero).source_limit, hero)
        return self.figure(_SOURCE_LIMIT, printed)

    @property
    def source_room(self) -> int:
        return max(0, self.source_limit - len(self.state.source))

    @property
    def armor_limit(self) -> int:
        return self.figure(Stat.ARMOR_LIMIT, len(self.state.story) + self.deck.hero.armor)

    @property
    def gauge_limit(self) -> int:
        return meter.most if (meter := self.deck.hero.gauge) else 0

    @property
    def hero_limit(self) -> int:
        return self.figure(Stat.HERO_LIMIT, self.deck.hero.hero_limit)

    def item_limit(self, hero: str) -> int:
        return self.figure(_ITEM_LIMIT, self.hero(hero).item_limit, hero)

    def price(self, card: str) -> int:
        """In Source. Only a card with a pile of its own is bought, and no story card."""
        printed = self.deck.by_id[card]
        if printed.cost is None or not printed.is_bought:
            return 0
        return self.figure(_PRICE, printed.cost, card)
