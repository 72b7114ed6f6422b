"""How good a position is, in points. It reads the cards' data, and names no card."""

import math
from functools import cache
from itertools import combinations, repeat

from msgspec.structs import replace

from game.opponents.spellsaga import arms
from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.answering import stakes_of
from game.opponents.spellsaga.deed_distance import DeedDistance
from game.opponents.spellsaga.movegen import is_about_place
from game.opponents.spellsaga.worth import (
    Appraiser,
    TypicalAppraiser,
    armor_worth,
    gauge_worth,
    how_often,
    rule_worth,
)
from game.spellsaga.cards.faces import Enemy, Folk, Item, Moment, Song, Story, faces
from game.spellsaga.cards.terms import Camp, Change, Stat
from game.spellsaga.rules import battle, circle
from game.spellsaga.rules.entering import bearers
from game.spellsaga.rules.secrecy import View, cut_odds, position_key
from game.spellsaga.rules.state import Circle, Phase, Result, State
from game.spellsaga.rules.tableau import Tableau

Showing = tuple[str, int]  # a card, and which of its faces
Kit = tuple[Showing, ...]  # one hero's items


class Evaluator:
    """Values the positions that can follow from one view within the turn.

    It looks at no face-down card. What changes slowly, such as a card's worth, it works out once.
    """

    def __init__(self, view: View) -> None:
        self._view = view
        self._deck = view.deck
        self.odds = cache(lambda least: cut_odds(view, least))
        self._typical = TypicalAppraiser(view, self.odds)
        self._stories = len(view.state.story)
        self._saturation = w.SATURATION + w.SATURATION_GROWTH * self._stories
        self._turn = w.TURN + view.state.turn / w.PATIENCE + w.RESTED * _restedness(view)
        self._values: dict[bytes, float] = {}
        self.standing = cache(self._standing)
        self.held = cache(self._held)
        self.weapon = cache(self._weapon)
        self._kept = cache(self._keep)
        self._fitting = cache(self._fit)
        self._losing = cache(self._lose)
        self._kit_worth = cache(self._weigh_kit)
        self._visit = cache(Appraiser(view, self.odds).visit)
        self._pull = cache(self._find_pull)
        steady = arms.strength_of(view, self.odds).steady
        self._slope = w.ATTACK * math.exp(-steady / self._saturation)

    def value(self, state: State) -> float:
        key = position_key(state)
        if key not in self._values:
            self._values[key] = self._value(state)
        return self._values[key]

    def _value(self, state: State) -> float:
        if state.result is Result.WON:
            return w.WON + len(state.armor)
        table = Tableau(self._deck, state)
        # Items are soon ready again, and a passing rule change is no lasting strength.
        rested = Tableau(self._deck, replace(state, flipped=[], edicts=[]))
        strength = arms.strength_of(rested, self.odds)
        total = (
            armor_worth(len(state.armor), self._stories)
            + w.SOURCE * len(state.source)
            + gauge_worth(state.gauge)
            + w.ATTACK * self._saturation * (1 - math.exp(-strength.steady / self._saturation))
            + w.BLOCK * strength.block
            + w.FIRST * strength.first
            + sum(map(self.held, state.hand))
            - w.CARD * max(0, len(state.hand) - w.FULL_HAND)
            + self._in_play(table)
            + self._surroundings(table, strength)
            + self._camps_and_depth(table)
        )
        if state.phase is Phase.BATTLE:
            total += stakes_of(table, self.odds).as_it_stands()
        story = self._story(table, strength)
        return total + (min(story, 0.0) + w.LOST if state.result else story)

    def prospects(self, state: State) -> tuple[float, float, float, float]:
        """The parts of `value` that look ahead: the story, good places, hunters, and camps."""
        table = Tableau(self._deck, state)
        rested = Tableau(self._deck, replace(state, flipped=[], edicts=[]))
        strength = arms.strength_of(rested, self.odds)
        pull = self._surroundings(Tableau(self._deck, replace(state, roaming=[])), strength)
        push = self._surroundings(table, strength) - pull
        return self._story(table, strength), pull, push, self._camps_and_depth(table)

    def on_arrival(self, state: State) -> float:
        """Of heroes who have just moved, before the visit is played."""
        return self.value(state) + self._visit(state.here)

    def purchase(self, table: Tableau, card: str, bearer: str = "") -> float:
        """Roughly what a card would add in play, before its price; with a bearer, as an item."""
        if not bearer:
            return self._kept(card, 0)
        turned = int(type(self._deck.by_id[card]) is Folk)
        kit = _kit(table, bearer)
        return self._fitting((card, turned), kit, len(kit) >= table.item_limit(bearer))

    def keeping(self, table: Tableau, card: str) -> float:
        """Roughly what losing a card in play would cost."""
        state = table.state
        showing = card, state.turned.get(card, 0)
        if card not in state.items:
            return self._kept(*showing)
        return self._losing(showing, _kit(table, state.host[card]))

    def _lose(self, item: Showing, kit: Kit) -> float:
        rest = tuple(each for each in kit if each != item)
        return self._kit_worth(kit) - self._kit_worth(rest)

    def _fit(self, item: Showing, kit: Kit, is_full: bool) -> float:
        kept = combinations(kit, len(kit) - 1) if is_full and kit else [kit]
        return max(self._kit_worth((*rest, item)) for rest in kept) - self._kit_worth(kit)

    def _weigh_kit(self, kit: Kit) -> float:
        weapons = [self.weapon(*item) for item in kit]
        attack = (1 - w.SPARE) * max(weapons, default=0.0) + w.SPARE * sum(weapons)
        return self._slope * attack + sum(self._kept(*item) for item in kit)

    def _keep(self, card: str, turned: int) -> float:
        rates = {Stat.ATTACK: self._slope, Stat.BLOCK: w.BLOCK}
        return self.standing(card, turned) + sum(
            rates.get(rule.stat, 0.0) * self._view.amount(rule.by, card) * how_often(rule.needs)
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
            return w.TROPHY
        if isinstance(printed, Song):
            return self._typical.song(printed)
        if isinstance(printed, Story):
            return 0.0
        heroes = bearers(view) if isinstance(printed, Item) else [""]
        gain = max((self.purchase(view, card, hero) for hero in heroes), default=0.0)
        gain -= w.SOURCE * view.price(card)
        delay = max(0, (printed.cost or 0) - self._stories)
        return w.CARD + w.IN_HAND * max(0.0, gain) * w.UNSIGHTED**delay

    def _in_play(self, table: Tableau) -> float:
        state, standing = table.state, self.standing
        total = sum([standing(card, state.turned.get(card, 0)) for card in state.items])
        total += sum(map(standing, state.places + state.attached, repeat(0)))
        for ally in state.heroes[1:]:
            hero = table.hero(ally)
            wounds = 0 if hero.regenerating else state.wounds.get(ally, 0)
            total += standing(ally, 0) * (1 - w.WOUNDED * wounds / (hero.armor + 1))
        for edict in state.edicts:
            if edict.until is not None:
                total += w.ONE_TURN * rule_worth(edict.rule) * max(0, edict.until + 1 - state.turn)
        return total

    def _surroundings(self, table: Tableau, strength: arms.Strength) -> float:
        """The pull of the best place nearby, and the push of the enemies that walk the map."""
        state = table.state
        steps = circle.distances(self._deck, state.circle, state.here)
        hosted = tuple((card, state.host[card]) for card in state.attached)
        total = self._pull(state.circle, state.here, hosted)
        armor = len(state.armor)
        for card in state.roaming:
            if table.face(card).trigger:  # one that stands still can be left alone
                foe = battle.foe(table, card)
                share = w.HUNTED if strength.peak >= foe.armor else w.OUTMATCHED
                left = max(1, armor - round(max(0, foe.attack - strength.block) * share))
                loss = armor_worth(max(1, armor), self._stories) - armor_worth(left, self._stories)
                total -= w.PUSH * loss * w.NEARBY ** steps.get(state.at[card], w.OFF_THE_MAP)
        return total

    def _find_pull(self, shape: Circle, here: str, hosted: tuple[tuple[str, str], ...]) -> float:
        steps = circle.distances(self._deck, shape, here)
        visits = {place: self._visit(place) for place in steps}
        for card, host in hosted:
            if host in visits:
                visits[host] += self._visit(card)
        # To visit this place again, the party must leave it and come back.
        return w.PULL * max(gain * w.NEARBY ** (steps[at] or 2) for at, gain in visits.items())

    def _camps_and_depth(self, table: Tableau) -> float:
        """What goes on being won or lost by standing just so: in camps, or deep in rooms."""
        state, total = table.state, 0.0
        depth = circle.depth(self._deck, state.circle, state.here)
        if not (depth or table.camps):
            return total
        appraiser = Appraiser(table, self.odds)
        for listener in self._deck.listeners[Moment.TURN_END]:
            card, trigger = listener.card, listener.trigger
            if card == state.heroes[0]:
                total += w.CLIMB * depth * min(0.0, appraiser.trigger(trigger, card))
            elif card in state.arrived and any(map(is_about_place, trigger.needs)):
                total += w.CAMPED * appraiser.trigger(trigger, card)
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
            telling = w.STORY * self._turn / w.TURN
            return w.DEED + telling * told + sum(self.standing(place, 0) for place in gone)
        return w.DEED if state.deed_done else -self._turn * DeedDistance(table, strength).turns()


def _restedness(view: View) -> float:
    """From 0 with armor or Source half gone, to 1 with both full and nothing left to wait for."""
    armor = len(view.state.armor) / max(1, view.armor_limit)
    source = len(view.state.source) / max(w.FULL_PURSE, view.source_limit)
    return max(0.0, 2 * min(1.0, armor, source) - 1)


def _kit(table: Tableau, hero: str) -> Kit:
    turned, host = table.state.turned, table.state.host
    return tuple([(item, turned.get(item, 0)) for item in table.state.items if host[item] == hero])
