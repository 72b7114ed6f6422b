"""Measurements of speed. They are figures to read, and no test depends on them."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from game.drive.driver import Driver, at_the_menu, expect
from game.drive.figures import Figures, milliseconds
from game.drive.saga_player import SagaPlayer
from game.drive.saves_bench import save_figures
from game.drive.search_bench import search_figures
from game.drive.spell_player import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table
from game.opponents.spellsaga.levels import think as spell_think
from game.saga.actions import Play
from game.saga.pieces import Knight
from game.scenes.saga.table.scene import open_table
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.map.scene import MapScene, open_map

_REPEATS = 5
_AT_GOLD = 17  # the crowded table's troop that a purple 4 makes strong enough
_SPELL_ACTIONS = 10
_FULL_HD = (1920, 1080)


def measure(home: Path) -> Figures:
    figures = (
        search_figures() | _frames(home) | _spell_frames(home) | _start_up() | save_figures(home)
    )
    return {name: round(value, 1) for name, value in figures.items()}


class _Stopwatch(Driver):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver.client, frame_seconds=1 / 60)
        self.times: list[float] = []

    def figures(self, prefix: str = "") -> Figures:
        percentiles = statistics.quantiles(self.times, n=100)
        return {
            f"{prefix}frame_median_ms": percentiles[49],
            f"{prefix}frame_p99_ms": percentiles[98],
        }

    def frame(self) -> None:
        self.times.append(milliseconds(super().frame))


def _frames(home: Path) -> Figures:
    """The crowded table through a pick, a conquest and the start of a master's turn."""
    with at_the_menu(home, _FULL_HD) as driver:
        timed = _Stopwatch(driver)
        for _ in range(_REPEATS):
            open_table(driver.client, crowded_table([None, "master", "master", "master"]))
            driver.wait(3)
            player = SagaPlayer(timed)
            timed.hover(player.in_hand(Knight.P4))
            timed.wait(0.5)
            player.perform(Play(Knight.P4, _AT_GOLD))
            timed.wait(5)
    return timed.figures()


def _spell_frames(home: Path) -> Figures:
    """Spell Saga's crowded map through a move, and its battle with three enemies."""
    figures: Figures = {}
    with at_the_menu(home, _FULL_HD) as driver:
        for name in ("map", "battle"):
            timed = _Stopwatch(driver)
            for _ in range(_REPEATS):
                open_map(driver.client, crowded(in_battle=name == "battle"))
                driver.wait(3)
                player = SpellPlayer(timed)
                for _ in range(_SPELL_ACTIONS):
                    if not isinstance(player.board, MapScene if name == "map" else BattleScene):
                        break
                    action = spell_think(player.view, "mcts", nodes=40).action
                    player.perform(action)
                    player.await_decision()
            figures |= timed.figures(f"{name}_")
    return figures


def show_menu(home: Path) -> None:
    """The other end of `_start_up`."""
    with at_the_menu(home, (1280, 720)):
        print("shown", flush=True)


def _start_up() -> Figures:
    """From starting a fresh process to the menu's first frame."""
    program = [sys.executable, *([] if getattr(sys, "frozen", False) else ["-m", "game"])]
    # The executable must unpack itself again, as it does for a player.
    environment = os.environ | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}

    def once() -> float:
        command, began = [*program, "bench", "--first-frame"], time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            expect(process.stdout and process.stdout.readline(), "the menu should show")
            return (time.perf_counter() - began) * 1000

    return {"start_up_ms": statistics.median(once() for _ in range(_REPEATS))}
