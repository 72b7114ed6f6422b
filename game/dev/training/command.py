"""Trains a network for each number of players, side by side, and writes them to `assets/`."""

import argparse
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import assets
from ai.saga import is_compiled

# Two players get one core, and the others share the second.
_GENERATIONS = {2: 2200, 4: 800, 3: 450}
_REPORTS = 20


def _train_one(folder: Path, seed: int, share: float, players: int) -> None:
    from game.dev.training.run import Progress, Run, train
    from game.opponents.saga.weights import encode, file_name

    run = Run(players, max(1, round(share * _GENERATIONS[players])), seed)
    began = time.monotonic()

    def report(progress: Progress) -> None:
        if progress.generation % max(1, run.generations // _REPORTS) == 0:
            print(
                f"{players} players, generation {progress.generation} of {run.generations}: "
                f"{progress.positions:,} positions, losses {progress.value_loss:.4f} on the winner "
                f"and {progress.policy_loss:.3f} on the move, {time.monotonic() - began:.0f} s",
                flush=True,
            )

    weights = train(run, report)
    path = folder / file_name(players)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(players, weights.tolist()))
    print(f"Wrote {path}.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train Saga's networks by self-play.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--players", type=int, nargs="+", choices=sorted(_GENERATIONS))
    parser.add_argument("--share", type=float, default=1, help="of the usual length (default: 1)")
    parser.add_argument("--assets", type=Path, default=Path(assets.__file__).parent)
    arguments = parser.parse_args()
    if not is_compiled():
        parser.error("training needs the compiled search; install again with a C compiler")
    # One thread each: the processes already fill the cores, and sums then keep their order.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    train_one = partial(_train_one, arguments.assets, arguments.seed, arguments.share)
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(min(os.cpu_count() or 1, len(_GENERATIONS)), context) as pool:
        list(pool.map(train_one, arguments.players or _GENERATIONS))
