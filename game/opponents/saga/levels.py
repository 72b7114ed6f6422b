"""The computer opponents by name, and `think`, which asks one for its move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ai.limit import Budget, Limit, never
from ai.saga import is_compiled
from game.content.rivals import Rank, Style, calibration, rivals
from game.core.errors import GameError
from game.core.rng import Rng
from game.opponents.asking import HINT, Answer, level_among
from game.opponents.saga.advice import Actions, Advice
from game.opponents.saga.backends import BACKEND, PYTHON, Backend, are_weights_refused
from game.opponents.saga.coach.analysis import Analysis
from game.opponents.saga.coach.counsel import check, hint, weigh
from game.opponents.saga.methods import Method, at_random, greedily, is_fresh_turn
from game.saga.actions import Action
from game.saga.outlook import options
from game.saga.state import Phase
from game.saga.view import View


@dataclass(frozen=True)
class Level:
    name: str
    method: Method
    turn_ms: int | None  # its own budget for a whole turn; with none, it counts nodes itself


def ranked(rank: Rank, style: Style, backend: Backend = BACKEND, name: str = "") -> Level:
    is_counted = rank.python_attention is not None if backend is PYTHON else bool(rank.nodes)
    return Level(name, backend.ranked(rank, style), None if is_counted else rank.turn_ms)


RANKS = tuple(f"rank{number}" for number in range(1, len(calibration().rank) + 1))
NAMED_LEVELS = {"novice": 1, "adept": 6, "veteran": 11, "master": 16}  # each a rank's other name


def levels_of(backend: Backend) -> Mapping[str, Level]:
    ranks = [
        ranked(rank, rival.style, backend, name)
        for name, rank, rival in zip(RANKS, calibration().rank, rivals(), strict=True)
    ]
    named = [replace(ranks[number - 1], name=name) for name, number in NAMED_LEVELS.items()]
    plain = [
        Level("random", at_random, 500),
        Level("greedy", greedily, 500),
        Level("minimax", backend.minimax, 1000),
        Level("mcts", backend.mcts, 1000),
    ]
    return {level.name: level for level in named + ranks + plain}


LEVELS = levels_of(BACKEND)
REVIEW, CHECK = "review", "check"  # asked for as levels are: of an action, and of a teaching turn
COUNSELS = {
    HINT: Limit(ms=900),
    REVIEW: Limit(ms=2000, nodes=BACKEND.review_nodes),
    CHECK: Limit(ms=1500, nodes=3 * BACKEND.review_nodes),
}
_SEARCHING = 0.97  # of the coach's budget; the rest of its time goes on reading the lines


def think(
    view: View,
    level: str,
    *,
    ms: int | None = None,
    nodes: int | None = None,
    seed: int = 0,
    cancelled: Callable[[], bool] = never,
) -> Answer[Action]:
    """The level's move for the viewer. Cut short or cancelled, it is the best found so far."""
    return consult(view, level_named(level), Limit(ms, nodes), seed, cancelled)


def consult(
    view: View, opponent: Level, limit: Limit, seed: int, cancelled: Callable[[], bool] = never
) -> Answer[Action]:
    if limit == Limit() and opponent.turn_ms:
        limit = Limit(ms=round(opponent.turn_ms * _share_of_turn(view)))
    budget = Budget(limit, cancelled)
    actions = choices(view)
    if len(actions) == 1:
        return Answer(actions[0], 0)
    # A stream for each turn, so that one seed for a whole game does not repeat its luck.
    rng = Rng(seed, f"think {view.round} {view.turn} {view.played}")
    return Answer(opponent.method(view, budget, rng), budget.nodes)


def advise(
    view: View,
    limit: Limit,
    counsel: str = HINT,
    played: Actions = (),
    cancelled: Callable[[], bool] = never,
    backend: Backend = BACKEND,
) -> Advice:
    """The coach's answer to one of `COUNSELS`. The limit covers all of its searches."""
    choices(view)
    budget = Budget(limit, cancelled)
    analysis = Analysis(view, backend.search, budget, Rng(view.round, "advice"))
    with budget.portion(_SEARCHING):
        if counsel == HINT:
            return hint(analysis)
        return check(analysis, played) if counsel == CHECK else weigh(analysis, played)


def rank_of(level: str) -> int | None:
    """From 1. A plain method has none."""
    return RANKS.index(level) + 1 if level in RANKS else NAMED_LEVELS.get(level)


def highest_rank() -> int:
    """That this install truly reaches. The names above it still play, but no better than it can."""
    ranks = calibration().rank
    if is_compiled() and not are_weights_refused():
        return len(ranks)
    return sum(rank.python_attention is not None for rank in ranks)


def level_named(name: str) -> Level:
    return level_among(LEVELS, name)


def choices(view: View) -> list[Action]:
    """The viewer's legal actions. Raises `GameError` if there is nothing to think about."""
    if view.mover is None:
        raise GameError("The game is over, so there is no move to think about.")
    if view.seat != view.mover:
        raise GameError("Only the seat that must act can think about its move.")
    return options(view)


def _share_of_turn(view: View) -> float:
    """A turn is several decisions. The first is the hard one, and ending it must feel quick."""
    if view.played or view.phase is not Phase.TURN:
        return 0.03
    if not is_fresh_turn(view):
        return 0.12
    # Revealing leaves the turn looking fresh, so the large share is kept until after it. These
    # add up to under 1 however many actions a turn has.
    hidden = sum(secret.owner == view.turn for secret in view.secrets)
    return 0.1 / hidden**2 if hidden else 0.45
