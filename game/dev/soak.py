"""Long trials: `python -m game.dev.soak monkey` for input, and `kills` for saving."""

import argparse
import mmap
import multiprocessing
import tempfile
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from game.content.decks import shelf
from game.core.rng import Rng
from game.match import spellsaga
from game.profile.settings import Settings
from game.profile.storage import Storage
from game.spellsaga.engine import SpellSaga
from saves import files

_REPORTS = 10
_OUTING = 30  # gestures down each byway, between reports
_MOVE_SECONDS = 0.002  # so that the writer is never idle


def _resident_mib() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * mmap.PAGESIZE / 2**20


def monkey(home: Path, gestures: int, seed: int) -> None:
    """It reads its memory as Linux reports it."""
    from game.dev.byways import BYWAYS
    from game.drive.driver import at_the_menu
    from game.drive.players.monkey import Monkey, scene_names

    with at_the_menu(home, (1024, 600)) as driver:
        driver.client.change(explains=True, music=Settings().music)
        meddler = Monkey(driver, seed, home)
        for _ in range(_REPORTS):
            meddler.meddle(gestures // _REPORTS)
            for byway in BYWAYS.values():
                meddler.return_to_the_menu()
                byway(driver)
                meddler.meddle(_OUTING)
            print(f"{driver.posted:>8,} events: {_resident_mib():.0f} MiB", flush=True)
        print(", ".join(f"{scene} {count}" for scene, count in meddler.visits.most_common()))
        print("Never reached:", ", ".join(sorted(scene_names() - set(meddler.visits))) or "none")


def _play_for_ever(home: Path, news: Connection) -> None:
    """Tells when it made each move, by the game's seed and the length of its log."""
    storage, deck, rng = Storage(home), shelf.load(spellsaga.DEFAULT_DECK), Rng(0)
    while True:
        match = spellsaga.start(deck, time.time_ns())
        while not match.is_over:
            news.send(((match.seed, len(match.log)), time.time()))
            storage.autosave(match)
            time.sleep(_MOVE_SECONDS)
            match.apply(rng.choice(match.engine.legal_actions(match.state)))


def seconds_lost_to_a_kill(home: Path, after: float) -> float:
    """Kills a process that is saving without pause. Raises if that damaged a file."""
    context = multiprocessing.get_context("spawn")
    news, far_end = context.Pipe(duplex=False)
    process = context.Process(target=_play_for_ever, args=(home, far_end))
    with far_end:
        process.start()
    moves: dict[tuple[int, int], float] = dict([news.recv()])
    deadline = time.time() + after
    while time.time() < deadline:
        moves.update([news.recv()])
    process.kill()
    killed = time.time()
    process.join()
    with suppress(EOFError):
        while True:
            moves.update([news.recv()])
    for path in (home / "saves").glob("*.saga*"):
        files.read(path)
    storage = Storage(home)
    saved = storage.unfinished(SpellSaga.name).content
    storage.close()
    first = min(moves.values())
    return killed - (moves.get((saved.seed, len(saved.log)), first) if saved else first)


def kills(home: Path, count: int, seed: int) -> None:
    rng = Rng(seed, "kills")
    lost = [seconds_lost_to_a_kill(home, rng.uniform(0.1, 0.4)) for _ in range(count)]
    print(f"{count} kills damaged no file, and lost at most {max(lost) * 1000:.0f} ms of play.")


def main() -> None:
    trials = {"monkey": (monkey, 30_000), "kills": (kills, 200)}
    parser = argparse.ArgumentParser(description="Try the game at length, in a scratch folder.")
    parser.add_argument("trial", choices=list(trials))
    parser.add_argument("--count", type=int, help="gestures (30,000) or kills (200)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    trial, usual = trials[arguments.trial]
    with tempfile.TemporaryDirectory() as home:
        trial(Path(home), arguments.count or usual, arguments.seed)


if __name__ == "__main__":
    main()
