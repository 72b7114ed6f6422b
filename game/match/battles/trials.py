"""Trying actions out, on positions that fit what the player knows."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import TypeVar

from game.core.rng import Rng
from game.match.battles.jobs import Work
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Place
from game.spellsaga.rules import flow
from game.spellsaga.rules.actions import FREE_STEPS, Action, Verb
from game.spellsaga.rules.agenda import Question
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View, sample
from game.spellsaga.rules.state import Phase, State

T = TypeVar("T")

_WORLDS = 8
_MOST_BRANCHES = 24  # of one action's questions
_WEIGHTY = (Question.OPTION, Question.FELL)


class Luck(Enum):
    WORST = 0
    BEST = -1


class _Loaded(Rng):
    """Every cut shows the cheapest card, or the dearest."""

    def __init__(self, deck: Deck, luck: Luck) -> None:
        super().__init__(0, "trial")
        self._deck, self._luck = deck, luck

    def choice(self, items: Sequence[T]) -> T:
        return sorted(items, key=lambda card: self._deck[str(card)].cost or 0)[self._luck.value]


class Trial(Game):
    """A world in which chance is fixed, so that two lines of play can be compared."""

    __slots__ = ("luck",)

    def __init__(self, deck: Deck, state: State, luck: Luck) -> None:
        super().__init__(deck, state)
        self.luck = luck

    def chance(self) -> Rng:
        self.state.rolls += 1
        return _Loaded(self.deck, self.luck)

    @property
    def can_fight(self) -> bool:
        return self.state.phase is Phase.BATTLE and not (self.state.choice or self.state.result)

    def free_steps(self) -> list[Action]:
        """With one spot for each place, since no battle turns on where it lies."""
        found = {
            each.subject if self._lays(each) else each: each
            for each in legal_actions(self)
            if each.verb in FREE_STEPS
        }
        return list(found.values())

    def _lays(self, action: Action) -> bool:
        return action.verb is Verb.PLAY and isinstance(self.deck[action.subject], Place)

    def after(self, action: Action) -> Iterator["Trial"]:
        """Each way that its questions can be answered. Of cards to pay with, one set is tried."""
        waiting = [(self, action)]
        branches = 1
        while waiting:
            before, step = waiting.pop()
            trial = Trial(self.deck, before.state.copy(), self.luck)
            flow.perform(trial, step)
            if not (choice := trial.state.choice):
                yield trial
                continue
            options = sorted(choice.options)
            is_weighty = choice.question in _WEIGHTY or set(options) <= set(trial.state.arrived)
            options = options if is_weighty and branches < _MOST_BRANCHES else options[:1]
            branches += len(options) - 1
            waiting += [(trial, Action(Verb.CHOOSE, each)) for each in options]


def extremes(view: View) -> Work[list[Trial]]:
    """The unluckiest world and the luckiest, whose deck holds the best card that it might."""
    worlds = []
    for seed in range(_WORLDS):
        worlds.append(sample(view, Rng(seed, "trial")))
        yield
    return [_extreme(view, worlds, luck) for luck in Luck]


def _extreme(view: View, worlds: list[State], luck: Luck) -> Trial:
    def cut(world: State) -> int:
        costs = sorted(view.deck[card].cost or 0 for card in world.deck)
        return costs[luck.value] if costs else 0

    return Trial(view.deck, sorted(worlds, key=cut)[luck.value], luck)
