"""How long saving and loading take, for a usual game and for a long one."""

import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.decks import shelf
from game.core.rng import Rng
from game.drive.bench.figures import Figures, milliseconds
from game.match import record, saga, spellsaga
from game.match.record import AnyMatch
from game.saga.deal import Setup

_REPEATS = 9
_USUAL_LOGS = {"": 130, "spell_": 400}  # actions in a whole game


def save_figures(home: Path) -> Figures:
    """The logs are padded by repeating them, which costs the same: loading replays nothing."""
    figures, path = {}, home / "bench.saga"
    matches: dict[str, AnyMatch] = {
        "": saga.start(Setup(players=4)),
        "spell_": spellsaga.start(shelf.load(spellsaga.DEFAULT_DECK), 0),
    }
    for prefix, match in matches.items():
        rng = Rng(0)
        while not match.is_over:
            match.apply(rng.choice(match.engine.legal_actions(match.state)))
        for length, times in (("", 1), ("long_", 10)):
            actions = times * _USUAL_LOGS[prefix]
            match.log = (match.log * actions)[:actions]
            jobs: dict[str, Callable[[], object]] = {
                "save": partial(record.save, match, path),
                "load": partial(record.load, path),
                "autosave": partial(record.encode, match),  # all that is not the writer's
            }
            for job, work in jobs.items():
                took = statistics.median(milliseconds(work) for _ in range(_REPEATS))
                figures[f"{prefix}{length}{job}_ms"] = took
    return figures
