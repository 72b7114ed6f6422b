"""The three ways to pick an action. Each is given the player's view, and nothing more."""

from typing import NamedTuple

from ai import lines
from ai.limit import Budget
from game.core.rng import Rng
from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.evaluation import Evaluator
from game.opponents.spellsaga.movegen import Line, moves
from game.opponents.spellsaga.policy import Policy
from game.spellsaga.cards.faces import Story
from game.spellsaga.rules import flow
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View, sample, samples, transplanted
from game.spellsaga.rules.state import Phase, State

_SOURCE, _BATTLE = Verb.SOURCE, Phase.BATTLE


def at_random(view: View, budget: Budget, rng: Rng) -> Action:
    budget.spend()
    return rng.choice(legal_actions(view))


def greedily(view: View, budget: Budget, rng: Rng) -> Action:
    evaluator, world = Evaluator(view), sample(view, rng)
    policy = Policy(view.deck, evaluator)
    actions = rng.shuffled(legal_actions(view))
    values = {}
    for action in actions:
        if not budget.spend():
            break
        game = Game(view.deck, world.copy())
        flow.perform(game, action)
        while game.state.choice and not game.state.result:  # an action is judged with its picks
            flow.perform(game, policy.action(game))
        values[action] = round(evaluator.value(game.state), 6)  # rounding error breaks no tie
    return max(values, key=values.__getitem__, default=actions[0])


def by_planning(view: View, budget: Budget, rng: Rng) -> Action:
    action = lines.plan(_Turn(view, rng), budget, w.SEARCH)
    if _is_finale(view, action):  # one ending is as good as another
        return rng.choice([each for each in legal_actions(view) if _is_finale(view, each)])
    return action


def best_lines(view: View, budget: Budget, rng: Rng) -> list[Line]:
    """The planner's line for the rest of the turn, and then its rivals."""
    return lines.ranked(_Turn(view, rng), budget, w.SEARCH)


def _is_finale(view: View, action: Action) -> bool:
    card = view.deck[action.subject] if action.verb is Verb.PLAY else None
    return isinstance(card, Story) and card.finale


class _Opening(NamedTuple):
    """The part of a line's simulation that goes the same way in every world."""

    state: State  # as it ends
    world: State  # that it was played in
    actions: int
    steps: int


class _Turn:
    """The rest of this turn, as a problem for `ai.lines`."""

    def __init__(self, view: View, rng: Rng) -> None:
        self._view = view
        self._samples = samples(view, rng)
        self._evaluator = Evaluator(view)
        self._policy = Policy(view.deck, self._evaluator)
        self._worlds: list[State] = []
        self._openings: dict[Line, _Opening] = {}

    def children(self, line: Line) -> list[Line]:
        game = Game(self._view.deck, self._world(0).copy())
        for action in line:
            flow.perform(game, action)
            if self._has_learnt(game.state) or self._is_over(game.state):
                return []
        if game.state.phase is Phase.MOVE and not game.state.choice:
            return moves(game, self._evaluator.on_arrival)
        longer = [(*line, action) for action in self._policy.options(game)]
        if line in self._openings:  # its simulations went on by the policy's own action
            self._openings[longer[0]] = self._openings[line]
        return longer

    def simulate(self, line: Line, world: int) -> lines.Rollout:
        start = self._world(world)
        if opening := self._openings.get(line):
            state = transplanted(opening.state, opening.world, start)
            taken, steps = opening.actions, opening.steps
        else:
            state, taken, steps = start.copy(), 0, 0
        game = Game(self._view.deck, state)
        while not self._is_over(state):
            if taken and not (opening or self._has_learnt(state)):
                self._openings[line] = _Opening(state.copy(), start, taken, steps)
            action = line[taken] if taken < len(line) else self._policy.action(game)
            if action.verb is _SOURCE:
                align(state, start)
            steps += state.phase is not _BATTLE  # a free weapon is always worth a swing
            taken += 1
            flow.perform(game, action)
        return lines.Rollout(
            self._evaluator.value(state) - w.STEP * steps, not self._has_learnt(state)
        )

    def _world(self, number: int) -> State:
        while len(self._worlds) <= number:
            self._worlds.append(next(self._samples))
        return self._worlds[number]

    def _is_over(self, state: State) -> bool:
        return bool(state.result) or state.turn > self._view.state.turn

    def _has_learnt(self, state: State) -> bool:
        seen = self._view.state
        return state.rolls != seen.rolls or len(state.unknown) != len(seen.unknown)


def align(state: State, start: State) -> None:
    """Deals the turn's unseen cards from the bottom of the world's deck.

    A line that has taken a card off the top would otherwise meet other enemies than its rivals do,
    and be judged on that luck. Unseen cards of one shuffle can trade places, so the world still
    fits all that the player knows.
    """
    unknown, deck = state.unknown, state.deck
    unshuffled = unknown.keys() & deck
    spares = (
        card
        for card in reversed(start.deck)
        if card in unshuffled and unknown[card] == start.unknown.get(card)
    )
    places = [(state.drawn, index) for index in range(len(state.drawn))]
    places += [(deck, index) for index in range(min(w.ALIGNED, len(deck)))]
    for (pile, index), spare in zip(places, spares, strict=False):
        card = pile[index]
        if card in unknown and unknown[spare][1] == unknown[card][1]:
            deck[deck.index(spare)], pile[index] = card, spare
