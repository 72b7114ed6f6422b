"""Our Saga as a game of OpenSpiel's, so that its MCTSBot can be timed beside our searches.

It needs the `peer` extra. The bot sees every knight, which costs it no time.
"""

import time
from typing import Any, Self

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from game.saga.actions import Action
from game.saga.legality import legal_actions
from game.saga.rules import successor
from game.saga.scoring import scores, winners
from game.saga.state import State

_EXPLORATION = 2
_SIMULATIONS = 100  # in one search; they are repeated until the time is up
_MOST_ACTIONS, _LONGEST = 4096, 10_000


class _State(pyspiel.State):  # type: ignore[misc]
    """An action's number is its place among the legal ones."""

    def __init__(self, game: "_Game", state: State) -> None:
        super().__init__(game)
        self._position = _Position(state)

    def current_player(self) -> int:
        mover = self._position.state.mover
        return int(pyspiel.PlayerId.TERMINAL) if mover is None else mover

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self._position.actions)))

    def _apply_action(self, action: int) -> None:
        self._position = _Position(successor(self._position.state, self._position.actions[action]))

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._position.actions[action])

    def is_terminal(self) -> bool:
        return self._position.state.mover is None

    def returns(self) -> list[float]:
        state = self._position.state
        won = winners(scores(state)) if self.is_terminal() else ()
        return [(seat in won) / (len(won) or 1) for seat in range(state.players)]


class _Position:
    def __init__(self, state: State) -> None:
        self.state = state
        self.actions: list[Action] = legal_actions(state)

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones by copying deeply, which would be unfair to it: nothing here changes."""
        return self


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, opening: State) -> None:
        self._opening, kind = opening, pyspiel.GameType
        traits = kind(
            short_name="saga",
            long_name="Saga",
            dynamics=kind.Dynamics.SEQUENTIAL,
            chance_mode=kind.ChanceMode.DETERMINISTIC,
            information=kind.Information.PERFECT_INFORMATION,
            utility=kind.Utility.CONSTANT_SUM,
            reward_model=kind.RewardModel.TERMINAL,
            max_num_players=opening.players,
            min_num_players=opening.players,
            provides_information_state_string=False,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        sizes = pyspiel.GameInfo(
            num_distinct_actions=_MOST_ACTIONS,
            max_chance_outcomes=0,
            num_players=opening.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=_LONGEST,
        )
        super().__init__(traits, sizes, {})

    def new_initial_state(self) -> Any:  # noqa: ANN401
        return _State(self, self._opening)


def simulations_a_second(opening: State, seconds: float) -> float:
    game, dice = _Game(opening), np.random.RandomState(0)
    rollouts = mcts.RandomRolloutEvaluator(1, dice)
    bot = mcts.MCTSBot(game, _EXPLORATION, _SIMULATIONS, rollouts, random_state=dice)
    simulations, began = 0, time.perf_counter()
    while (spent := time.perf_counter() - began) < seconds:
        simulations += bot.mcts_search(game.new_initial_state()).explore_count
    return simulations / spent
