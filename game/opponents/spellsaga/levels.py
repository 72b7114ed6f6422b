"""Spell Saga's bots by name, and `think`, which asks one for its action."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ai.limit import Budget, Limit, never
from game.core.errors import GameError
from game.core.rng import Rng
from game.opponents.asking import Answer, level_among
from game.opponents.spellsaga.methods import at_random, by_planning, greedily
from game.spellsaga.rules.actions import Action
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View

Method = Callable[[View, Budget, Rng], Action]


@dataclass(frozen=True)
class Level:
    name: str
    method: Method
    limit: Limit  # its own budget for one action


LEVELS: Mapping[str, Level] = {
    level.name: level
    for level in (
        Level("random", at_random, Limit()),
        Level("greedy", greedily, Limit()),
        Level("mcts", by_planning, Limit(nodes=44)),
    )
}
HINT = Level("hint", by_planning, Limit(ms=1000))


def think(
    view: View,
    level: str,
    *,
    ms: int | None = None,
    nodes: int | None = None,
    seed: int = 0,
    cancelled: Callable[[], bool] = never,
) -> Answer[Action]:
    """The level's action. Cut short or cancelled, it is the best found so far."""
    bot = level_named(level)
    limit = bot.limit if ms is None and nodes is None else Limit(ms, nodes)
    return consult(view, bot, Budget(limit, cancelled), seed)


def consult(view: View, bot: Level, budget: Budget, seed: int) -> Answer[Action]:
    actions = choices(view)
    if len(actions) == 1:
        return Answer(actions[0], 0)
    # A stream for each decision, so that one seed for a whole game does not repeat its luck.
    rng = Rng(seed, f"think {view.state.turn} {view.state.actions}")
    return Answer(bot.method(view, budget, rng), budget.nodes)


def level_named(name: str) -> Level:
    return level_among(LEVELS, name)


def choices(view: View) -> list[Action]:
    """The legal actions. Raises `GameError` if there is nothing to think about."""
    if view.state.result:
        raise GameError("The game is over, so there is no move to think about.")
    return legal_actions(view)
