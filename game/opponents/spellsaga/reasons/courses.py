"""A line played to the end of the turn, as the planner plays it, with a record of what happened."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.rng import Rng
from game.opponents.spellsaga.evaluation import Evaluator
from game.opponents.spellsaga.methods import align
from game.opponents.spellsaga.movegen import Line
from game.opponents.spellsaga.policy import Policy
from game.opponents.spellsaga.reasons.claims import Clash, Stock
from game.spellsaga.rules import flow
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.events import Clashed, EnemiesStruck, Event, HeroesStruck, MoveMade
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.secrecy import View, sample
from game.spellsaga.rules.state import State
from game.spellsaga.rules.tableau import Tableau


class Happening(NamedTuple):
    event: Event
    step: int  # the index of the action that caused it
    armor: int
    is_sure: bool  # no unseen card had shown yet


@dataclass(frozen=True)
class Course:
    """In one world."""

    actions: Line
    happenings: list[Happening]
    settled: State  # after the first action, and any picks that it asks for
    end: State
    value: float
    is_sure: bool

    @property
    def clash(self) -> tuple[Clash, Line] | None:
        """The first exchange, and the actions up to it."""
        start = next((each for each in self.happenings if isinstance(each.event, Clashed)), None)
        if start is None:
            return None
        events = [each.event for each in self.happenings if each.step == start.step]
        strike = next(each for each in events if isinstance(each, HeroesStruck))
        harm = next((each.damage for each in events if isinstance(each, EnemiesStruck)), 0)
        is_first, is_lethal = start.event == Clashed(True), 0 < harm >= start.armor
        foiled = tuple(each.name for each in events if isinstance(each, MoveMade) and each.foiled)
        clash = Clash(
            strike.felled, strike.standing, harm, is_first, is_lethal, start.is_sure, foiled
        )
        return clash, self.actions[: start.step + 1]


def stock(state: State) -> Stock:
    return Stock(len(state.armor), len(state.source), state.gauge, len(state.hand))


def surplus(state: State, other: State) -> Stock:
    """How much more of each thing it has; never less than none."""
    return Stock(*(max(0, a - b) for a, b in zip(stock(state), stock(other), strict=True)))


def is_alike(action: Action, other: Action) -> bool:
    """A card played is the same step wherever it goes."""
    if action.verb is Verb.PLAY:
        return other.verb is Verb.PLAY and other.subject == action.subject
    return action == other


class Trials:
    """Every line meets the same worlds."""

    def __init__(self, view: View, rng: Rng) -> None:
        self.view, self._rng = view, rng
        self.evaluator = Evaluator(view)
        self.policy = _Abstaining(view.deck, self.evaluator)
        self._worlds: list[State] = []

    def play(self, line: Line, world: int, barred: Line = ()) -> Course:
        """Rules of thumb finish the turn, without the `barred` steps."""
        while len(self._worlds) <= world:
            self._worlds.append(sample(self.view, self._rng))
        start, self.policy.barred = self._worlds[world], barred
        game = _Recorded(self.view, start.copy())
        state, planned, settled = game.state, iter(line), None
        while not state.result and state.turn == start.turn:
            action = next(planned, None) or self.policy.action(game)
            if action.verb is Verb.SOURCE:
                align(state, start)
            flow.perform(game, action)
            game.actions.append(action)
            if settled is None and not state.choice:
                settled = state.copy()
        value, actions = self.evaluator.value(state), tuple(game.actions)
        return Course(actions, game.happenings, settled or state, state, value, game.is_sure)


class _Recorded(Game):
    def __init__(self, view: View, state: State) -> None:
        super().__init__(view.deck, state)
        self._seen = view.state
        self.actions: list[Action] = []
        self.happenings: list[Happening] = []

    @property
    def is_sure(self) -> bool:
        state, seen = self.state, self._seen
        return state.rolls == seen.rolls and len(state.unknown) == len(seen.unknown)

    def emit(self, event: Event) -> None:
        armor = len(self.state.armor)
        self.happenings.append(Happening(event, len(self.actions), armor, self.is_sure))


class _Abstaining(Policy):
    barred: Line = ()

    def action(self, table: Tableau) -> Action:
        """What it remembers of a position was chosen with nothing barred."""
        return self._decide(table) if self.barred else super().action(table)

    def _steps(self, table: Tableau, *, martial: bool) -> list[Action]:
        steps = super()._steps(table, martial=martial)
        return [each for each in steps if not any(is_alike(each, bar) for bar in self.barred)]
