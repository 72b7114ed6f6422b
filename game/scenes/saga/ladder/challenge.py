"""Starts a rated game, after asking if that gives up another."""

from collections.abc import Callable

from game.match import saga
from game.profile.climb import Climb
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.unavailable import Unavailable


def challenge(
    client: Client, open_table: Callable[[saga.SagaMatch], None], rank: int | None = None
) -> None:
    """Without a rank, the rival nearest the player's strength."""
    results, climb = client.storage.statistics, Climb(client.storage, saga.KIND)

    def begin() -> None:
        open_table(climb.begin(rank))

    results.reread()
    if not results.is_known:
        client.stack.push(Unavailable(client, results, None))
    elif stakes := climb.stakes:
        rival = saga.LADDER.name(saga.rank(stakes[-1].level) or 1)
        question = (
            f"You have a rated game against {rival}, in round {stakes[-1].length}. "
            "Starting another resigns it, which is a loss. Continue or Saved games resumes it."
        )
        client.stack.push(Confirm(client, "Give up your game?", question, "Resign and play", begin))
    else:
        begin()
