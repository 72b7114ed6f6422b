"""How good a position is, in points. It reads the cards' data, and names no card."""

import math
from functools import cache
from itertools import combinations

from msgspec.structs import replace

from game.opponents.spellsaga import arms
from game.opponents.spellsaga.deed_distance import DeedDistance
from game.opponents.spellsaga.movegen import is_about_place
from game.opponents.spellsaga.tactics import Stakes
from game.opponents.spellsaga.worth import (
    CARD,
    SOURCE,
    TROPHY,
    Appraiser,
    TypicalAppraiser,
    armor_worth,
    gauge_worth,
    rule_worth,
)
from game.spellsaga.cards.faces import Enemy, Folk, Item, Moment, Song, Story, faces
from game.spellsaga.cards.terms import Camp, Change, Stat
from game.spellsaga.rules import battle, circle
from game.spellsaga.rules.entering import bearers
from game.spellsaga.rules.secrecy import View, cut_odds
from game.spellsaga.rules.state import Phase, Result, State
from game.spellsaga.rules.tableau import Tableau

_WON, _LOST = 1000.0, -50.0
_DEED, _STORY = 4.0, 5.0  # for finishing one, and for playing the next
_TURN = 2.2  # of work on the deed
_PATIENCE = 25  # in so many turns, time comes to be worth one more point a turn
_ATTACK = 5.0  # the first point; each later one is worth less
_BLOCK = 3.5
_FIRST = 1.0  # striking first, whatever the Source
_FULL_HAND = 10  # more cards than this will never all be spent
_CAMPED = 1.5  # the turns that a camp is likely to last
_IN_HAND = 0.3  # the share of a card's gain that holding it already has
_NEARBY = 0.55  # the share of a place's visits, or an enemy's harm, that is left a step farther off

Showing = tuple[str, int]  # a card, and which of its faces
Kit = tuple[Showing, ...]  # one hero's items


class Evaluator:
    """Values the positions that can follow from one view within the turn.

    It looks at no face-down card. What changes slowly, such as a card's worth, it works out once.
    """

    def __init__(self, view: View) -> None:
        self._view = view
        self._deck = view.deck
        self._typical = TypicalAppraiser(view, lambda least: self.odds(least))
        self._stories = len(view.state.story)
        self._saturation = 3.0 + 1.1 * self._stories  # attack beyond it is seldom needed
        self._turn = _TURN + view.state.turn / _PATIENCE
        self.odds = cache(lambda least: cut_odds(view, least))
        self.standing = cache(self._standing)
        self.held = cache(self._held)
        self.weapon = cache(self._weapon)
        self._kept = cache(self._keep)
        self._fitting = cache(self._fit)
        self._visit = cache(Appraiser(view, self.odds).visit)
        self._slope = _ATTACK * math.exp(
            -arms.strength_of(view, self.odds).steady / self._saturation
        )

    def value(self, state: State) -> float:
        if state.result is Result.WON:
            return _WON + len(state.armor)
        table = Tableau(self._deck, state)
        # Items are soon ready again, and a passing rule change is no lasting strength.
        strength = arms.strength_of(
            Tableau(self._deck, replace(state, flipped=[], edicts=[])), self.odds
        )
        total = (
            armor_worth(len(state.armor), self._stories)
            + SOURCE * len(state.source)
            + gauge_worth(state.gauge)
            + _ATTACK * self._saturation * (1 - math.exp(-strength.steady / self._saturation))
            + _BLOCK * strength.block
            + _FIRST * strength.first
            + sum(map(self.held, state.hand))
            - CARD * max(0, len(state.hand) - _FULL_HAND)
            + self._in_play(table)
            + self._surroundings(table, strength)
            + self._camps_and_depth(table)
        )
        if state.phase is Phase.BATTLE:
            total += Stakes(table, self.odds).as_it_stands()
        story = self._story(table, strength)
        return total + (min(story, 0.0) + _LOST if state.result else story)

    def on_arrival(self, state: State) -> float:
        """Of heroes who have just moved, before the visit is played."""
        return self.value(state) + self._visit(state.here)

    def purchase(self, table: Tableau, card: str, bearer: str = "") -> float:
        """Roughly what a card would add in play, before its price; with a bearer, as an item."""
        if not bearer:
            return self._kept(card, 0)
        turned = int(isinstance(self._deck[card], Folk))
        kit = _kit(table, bearer)
        return self._fitting((card, turned), kit, len(kit) >= table.item_limit(bearer))

    def keeping(self, table: Tableau, card: str) -> float:
        """Roughly what losing a card in play would cost."""
        state = table.state
        showing = card, state.turned.get(card, 0)
        if card not in state.items:
            return self._kept(*showing)
        kit = _kit(table, state.host[card])
        rest = tuple(each for each in kit if each != showing)
        return self._kit_worth(kit) - self._kit_worth(rest)

    def _fit(self, item: Showing, kit: Kit, is_full: bool) -> float:
        kept = combinations(kit, len(kit) - 1) if is_full and kit else [kit]
        return max(self._kit_worth((*rest, item)) for rest in kept) - self._kit_worth(kit)

    def _kit_worth(self, kit: Kit) -> float:
        weapons = [self.weapon(*item) for item in kit]
        attack = (1 - arms.SPARE) * max(weapons, default=0.0) + arms.SPARE * sum(weapons)
        return self._slope * attack + sum(self._kept(*item) for item in kit)

    def _keep(self, card: str, turned: int) -> float:
        rates = {Stat.ATTACK: self._slope, Stat.BLOCK: _BLOCK}
        return self.standing(card, turned) + sum(
            rates.get(rule.stat, 0.0) * self._view.amount(rule.by, card) / (1 + bool(rule.needs))
            for rule in faces(self._deck[card])[turned].lasting
            if isinstance(rule, Change)
        )

    def _standing(self, card: str, turned: int) -> float:
        return self._typical.standing(faces(self._deck[card])[turned], card)

    def _weapon(self, card: str, turned: int) -> float:
        return arms.weapon(self._view, faces(self._deck[card])[turned].use, card, self.odds)[0]

    def _held(self, card: str) -> float:
        view, printed = self._view, self._deck[card]
        if isinstance(printed, Enemy):
            return TROPHY
        if isinstance(printed, Song):
            return self._typical.song(printed)
        if isinstance(printed, Story):
            return 0.0
        heroes = bearers(view) if isinstance(printed, Item) else [""]
        gain = max((self.purchase(view, card, hero) for hero in heroes), default=0.0)
        gain -= SOURCE * view.price(card)
        delay = max(0, (printed.cost or 0) - self._stories)
        return CARD + _IN_HAND * max(0.0, gain) * 0.7**delay

    def _in_play(self, table: Tableau) -> float:
        state, standing = table.state, self.standing
        total = sum(standing(card, state.turned.get(card, 0)) for card in state.items)
        total += sum(standing(card, 0) for card in state.places + state.attached)
        for ally in state.heroes[1:]:
            hero = table.hero(ally)
            wounds = 0 if hero.regenerating else state.wounds.get(ally, 0)
            total += standing(ally, 0) * (1 - 0.6 * wounds / (hero.armor + 1))
        for edict in state.edicts:
            if edict.until is not None:
                total += 0.12 * rule_worth(edict.rule) * max(0, edict.until + 1 - state.turn)
        return total

    def _surroundings(self, table: Tableau, strength: arms.Strength) -> float:
        """The pull of the best place nearby, and the push of the enemies that walk the map."""
        state = table.state
        steps = circle.distances(self._deck, state.circle, state.here)
        visits = {place: self._visit(place) for place in steps}
        for card in state.attached:
            if state.host[card] in visits:
                visits[state.host[card]] += self._visit(card)
        # To visit this place again, the party must leave it and come back.
        total = 0.5 * max(worth * _NEARBY ** (steps[place] or 2) for place, worth in visits.items())
        armor = len(state.armor)
        for card in state.roaming:
            if table.face(card).trigger:  # one that stands still can be left alone
                foe = battle.foe(table, card)
                harm = max(0, foe.attack - strength.block) * (
                    0.4 if strength.peak >= foe.armor else 0.8
                )
                left = max(1, armor - round(harm))
                loss = armor_worth(max(1, armor), self._stories) - armor_worth(left, self._stories)
                total -= 0.5 * loss * _NEARBY ** steps.get(state.at[card], 9)
        return total

    def _camps_and_depth(self, table: Tableau) -> float:
        """What goes on being won or lost by standing just so: in camps, or deep in rooms."""
        state, total = table.state, 0.0
        depth = circle.depth(self._deck, state.circle, state.here)
        if not (depth or table.camps):
            return total
        appraiser = Appraiser(table, self.odds)
        for card, _, trigger in self._deck.listeners[Moment.TURN_END]:
            if card == state.heroes[0]:
                total += 0.5 * depth * min(0.0, appraiser.trigger(trigger, card))
            elif card in state.arrived and any(map(is_about_place, trigger.needs)):
                total += _CAMPED * appraiser.trigger(trigger, card)
        for stat in (Stat.ENEMY_ARMOR, Stat.ENEMY_ATTACK):
            rules = (rule for _, _, rule in table.in_force(stat))
            total += sum(rule_worth(r) for r in rules if any(isinstance(n, Camp) for n in r.needs))
        return total

    def _story(self, table: Tableau, strength: arms.Strength) -> float:
        """The next deed is left out: its length must never be a reason to put off the story."""
        state = table.state
        if told := len(state.story) - self._stories:
            # Nor may the places that it takes off the map.
            gone = [place for place in self._view.state.places if place in state.aside]
            telling = _STORY * self._turn / _TURN
            return _DEED + telling * told + sum(self.standing(place, 0) for place in gone)
        return _DEED if state.deed_done else -self._turn * DeedDistance(table, strength).turns()


def _kit(table: Tableau, hero: str) -> Kit:
    return tuple((item, table.state.turned.get(item, 0)) for item in table.items_of(hero))
