"""A battle worked out on paper: which weapons and songs are worth their price."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.arms import Hit, hit_of
from game.opponents.spellsaga.worth import Appraiser, Odds, armor_worth
from game.spellsaga.cards.faces import Song
from game.spellsaga.cards.terms import Right
from game.spellsaga.rules import battle
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.tableau import Tableau

_OVERKILL = 99  # attack that fells every foe


class Option(NamedTuple):
    action: Action
    hit: Hit
    price: float
    hand: str  # the hero or card that it takes up: of those that share one, only one can be used


class Stakes:
    """What the exchange would win and lose, with more attack or block than it has so far."""

    def __init__(self, table: Tableau, odds: Odds) -> None:
        self._table = table
        self._odds = odds
        self._appraiser = appraiser = Appraiser(table, odds)
        self._forecast = forecast = battle.forecast(table)
        self._defends = table.may(Right.DEFEND)
        self._foes = []
        for foe in sorted(forecast.foes, key=lambda foe: -foe.attack / max(1, foe.armor)):
            enemy = table.enemy(foe.card)
            prize = appraiser.effects(enemy.prize, foe.card)
            prize += w.BOSS if foe.card in table.state.at else w.TROPHY
            self._foes.append((foe, prize, appraiser.effects(enemy.penalty, foe.card)))

    def as_it_stands(self) -> float:
        return self._outcome(0, 0, False)

    def best(self, actions: Iterable[Action], held: Callable[[str], float]) -> Action | None:
        """The next of the martial steps that together do best; `None` to fight as it is."""
        options = [option for action in actions if (option := self._option(action, held))]
        if not options:
            return None
        _, opener = self._plan(options)
        return opener.action if opener else self._free_swing(options)

    def _at_stake(self) -> float:
        return self._outcome(_OVERKILL, 0, False) - self.as_it_stands()

    def _plan(self, options: list[Option]) -> tuple[float, Option | None]:
        """What the best of them together are worth, and the one to begin with."""
        at_stake = self._at_stake() if any(each.hit.chance < 1 for each in options) else 0.0
        plans: dict[tuple[int, int, bool], tuple[float, Option | None]] = {(0, 0, False): (0, None)}
        for hand in dict.fromkeys(option.hand for option in options):
            for (attack, block, first), (price, opener) in list(plans.items()):
                for option in options:
                    if option.hand == hand:
                        hit = option.hit
                        total = attack + hit.attack, block + hit.block, first or hit.first
                        cost = price + option.price + w.FLIP + (1 - hit.chance) * at_stake
                        if total not in plans or cost < plans[total][0]:
                            # A gamble goes first, while the rest can still be changed.
                            plans[total] = cost, opener if opener and hit.chance == 1 else option
        worths = ((self._outcome(*total) - cost, first) for total, (cost, first) in plans.items())
        return max(worths, key=lambda each: each[0])

    def _free_swing(self, options: list[Option]) -> Action | None:
        free = [option for option in options if option.price <= 0 < option.hit.attack]
        if free and self._at_stake() > 0:
            return max(free, key=lambda option: option.hit.attack).action
        return None

    def _option(self, action: Action, held: Callable[[str], float]) -> Option | None:
        table, card = self._table, action.subject
        if action.verb is Verb.USE:
            use = table.face(card).use[int(action.target) - 1]
            if use.is_martial:
                hand = table.state.host[card] if card in table.state.items else card
                price = -self._appraiser.effects(use.pay, card)
                return Option(action, hit_of(table, use.do, card, self._odds), price, hand)
        elif action.verb is Verb.PLAY:
            song = table.deck[card]
            if isinstance(song, Song) and song.is_martial:
                price = held(card) if card in table.state.hand else 0.0
                return Option(action, hit_of(table, song.do, card, self._odds), price, card)
        return None

    def _outcome(self, attack: int, block: int, first: bool) -> float:
        forecast = self._forecast
        damage, total = forecast.damage + attack, 0.0
        harm = -forecast.block - block * self._defends
        for foe, prize, penalty in self._foes:
            if felled := foe.armor <= damage:
                damage -= foe.armor
            total += prize if felled else penalty
            harm += 0 if felled and (first or forecast.heroes_first) else foe.attack
        return self._after_harm(total, harm)

    def _after_harm(self, total: float, harm: int) -> float:
        if harm > 0:
            state = self._table.state
            armor, stories = len(state.armor), len(state.story)
            total += armor_worth(armor - harm, stories) - armor_worth(armor, stories)
            total -= w.WOUND * harm * (len(state.heroes) - 1)
        return total
