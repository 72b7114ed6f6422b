"""Plays games, and finds in them the positions that have one winning turn."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from msgspec.structs import replace

from ai.limit import Budget, Limit
from ai.saga import native
from ai.saga.plain import Params
from game.content.puzzles import MOST_TURNS
from game.content.saga import components
from game.core.rng import MAX_SEED, Rng
from game.opponents.saga import packing
from game.opponents.saga.proof.compiled import CompiledProver
from game.opponents.saga.proof.plain import OutOfBudgetError
from game.opponents.saga.proof.turns import Turn, after, whole_turns
from game.opponents.saga.weights import network
from game.saga.actions import Action, End
from game.saga.deal import Setup, deal
from game.saga.legality import legal_actions
from game.saga.pieces import COLOURS, Colour, Power, Side
from game.saga.rules import successor
from game.saga.state import Phase, State

# For a win in each number of turns. They also bound what Python must prove during play.
_WIN_NODES = {1: 10_000, 2: 30_000, 3: 100_000, 4: 1_200_000}
_UNIQUENESS_NODES = 2_500_000
_MOST_REPLIES = 70  # a proof of four turns grows with the cube of the rival's choices
_TACTIC_NODES = 25_000
_VARIATIONS, _YELLOW_VARIATIONS = 4, 40  # of the rival's turn; more, if the mover may withdraw
_SMALL_HAND = 6  # a larger one seldom lacks the knight that is needed
_NOISE = (0, 0.1, 0.3)  # the share of a game's actions that are random
_LAST_ROUND = 30  # a longer game has fallen into a loop
_FEWEST_CHOICES = 3
_SIMULATIONS = (2, 6, 16, 40)  # both seats of a game have the same, so that it is close
_PARAMS = Params(c_puct=0.5, first_play_urgency=0.1, softmax_temperature=1.2)

Start = tuple[Turn, State]  # of a turn: the actions that lead there, and the position


@dataclass(frozen=True)
class Find:
    setup: Setup
    actions: tuple[Action, ...]
    turns: int
    solution: Turn

    @property
    def state(self) -> State:
        return after(deal(self.setup, components()), self.actions)


def searched(state: State, simulations: int, rng: Rng) -> Action:
    """What the network's search plays."""
    legal = legal_actions(state)
    if len(legal) == 1:
        return legal[0]
    position = native.Position(packing.layout(state))
    search = native.MonteCarlo([position], network(2), _PARAMS, rng.below(MAX_SEED))
    search.search(Budget(Limit(nodes=simulations)))
    return packing.action(state, search.move_infos()[0].line[0])


def _self_play(seed: int) -> tuple[Setup, list[Start]]:
    rng = Rng(seed, "puzzles")
    # Blue keeps its crown side: with Hide in the game, a proof could rest on a secret.
    backs: list[Colour] = [each for each in COLOURS if each is not Colour.BLUE and rng.below(2)]
    sides = dict.fromkeys(backs, Side.BACK) if rng.below(3) else {}
    setup = Setup(players=2, seed=seed, sides=sides or "crown")
    state, simulations = deal(setup, components()), rng.choice(_SIMULATIONS)
    actions: list[Action] = []
    starts, noise = [], rng.choice(_NOISE)
    while state.phase in (Phase.TURN, Phase.MUSTER) and state.round <= _LAST_ROUND:
        if actions[-1:] == [End()]:
            starts.append((tuple(actions), state))
        is_random = rng.random() < noise
        actions.append(
            rng.choice(legal_actions(state)) if is_random else searched(state, simulations, rng)
        )
        state = successor(state, actions[-1])
    return setup, starts


def finds_in_game(seed: int) -> list[Find]:
    setup, starts = _self_play(seed)
    return [*_endings(setup, starts), *_tactics(setup, starts, Rng(seed, "variations"))]


def _endings(setup: Setup, starts: list[Start]) -> Iterator[Find]:
    """It works back from the end: a long win is sought only a round before a shorter one."""
    most_turns = [2, 2]
    for index in reversed(range(len(starts))):
        actions, state = starts[index]
        if len(state.hands[state.turn]) > most_turns[state.turn]:
            most_turns[state.turn] = 2
            continue
        if most_turns[state.turn] == MOST_TURNS and _has_many_turns(starts[index + 1][1]):
            most_turns[state.turn] -= 1
        turns = None
        try:
            turns = _soonest_win(state, most_turns[state.turn])
            if turns and (solution := _only_turn(state, turns)):
                yield Find(setup, actions, turns, solution)
        except OutOfBudgetError:
            pass
        most_turns[state.turn] = min(MOST_TURNS, (turns or 1) + 1)


def _tactics(setup: Setup, starts: list[Start], rng: Rng) -> Iterator[Find]:
    """Wins that need a hire or a withdrawal.

    Either puts off a player's last knight, so they are rare. The rival's other turns are tried
    too, and so is a round limit that ends the game with this turn of the second seat, or its next.
    """
    for actions, state in starts:
        if state.turn == 1:
            yield from _tactic(setup, (actions, state), 2, last_round=state.round + 1)
        hand = len(state.hands[1 - state.turn])
        if hand > (_SMALL_HAND if state.turn == 0 else 1):
            continue
        count = (
            _YELLOW_VARIATIONS if state.holder(Power.WITHDRAW) == 1 - state.turn else _VARIATIONS
        )
        for turn, position in rng.shuffled(islice(whole_turns(state), 3 * count))[:count]:
            if position.phase is Phase.TURN and position.turn == 1:
                yield from _tactic(setup, (actions + turn, position), 1, last_round=position.round)
            if position.phase is Phase.TURN and len(position.hands[position.turn]) == 1:
                yield from _tactic(
                    setup, (actions + turn, position), 2, last_round=setup.max_rounds
                )


def _tactic(setup: Setup, start: Start, turns: int, last_round: int) -> Iterator[Find]:
    actions, state = start[0], replace(start[1], max_rounds=last_round)
    prover = CompiledProver(state.turn, Budget(Limit(nodes=_TACTIC_NODES)))
    with suppress(OutOfBudgetError):
        plainly = replace(state, hired=True, withdrew=True)
        if not prover.wins(state, 2 * turns - 1) or prover.wins(plainly, 2 * turns - 1):
            return
        solution = _only_turn(state, turns) if _soonest_win(state, turns) == turns else None
        # The mover's own Last Stand would blur where the turn ends.
        if solution and after(state, solution).mover != state.turn:
            yield Find(replace(setup, max_rounds=last_round), actions, turns, solution)


def _has_many_turns(state: State) -> bool:
    return any(islice(whole_turns(state), _MOST_REPLIES, None))


def _soonest_win(state: State, most_turns: int) -> int | None:
    """In turns of the mover's own, with no need of the rival's turn after the last of them."""
    for turns in range(1, most_turns + 1):
        prover = CompiledProver(state.turn, Budget(Limit(nodes=_WIN_NODES[turns])))
        if prover.wins(state, 2 * turns - 1):
            return turns
    return None


def _only_turn(state: State, turns: int) -> Turn | None:
    """The winning turn, if no other even shares the win, be it on the rival's turn after.

    Nor may any be quicker by that count, so the puzzle holds however its turns are counted.
    """
    shared = CompiledProver(state.turn, Budget(Limit(nodes=_UNIQUENESS_NODES)), least_lead=0)
    solution, others = None, []
    for turn, position in whole_turns(state):
        if not shared.wins(position, 2 * turns - 2):  # the cheaper question, which rejects most
            others.append(position)
        elif solution:
            return None
        else:
            solution = turn
    if len(others) + 1 < _FEWEST_CHOICES or shared.wins(state, 2 * turns - 2):
        return None
    return None if any(shared.wins(each, 2 * turns - 1) for each in others) else solution
