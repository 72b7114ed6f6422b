"""Measurements of speed. They are figures to read, and no test depends on them."""

import multiprocessing
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import pygame

from game.drive.bench.figures import Figures, milliseconds
from game.drive.bench.saves_bench import save_figures
from game.drive.bench.search_bench import search_figures
from game.drive.driver import Driver, at_the_menu, expect
from game.drive.players.saga import SagaPlayer
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded, showpiece
from game.drive.stages import crowded_table
from game.match.spellsaga import SpellMatch
from game.opponents.asking import Question
from game.opponents.process.worker import Thinker
from game.opponents.saga.bots import SagaBots
from game.opponents.spellsaga.levels import think as spell_think
from game.profile.settings import Settings
from game.saga.actions import Play
from game.saga.pieces import Knight
from game.scenes.client import Client
from game.scenes.saga.table.scene import open_table
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.map.scene import MapScene, open_map
from game.ui.scene import Pace
from game.ui.theme import DOZE_SECONDS

_REPEATS = 5
_AT_GOLD = 17  # the crowded table's troop that a purple 4 makes strong enough
_SPELL_ACTIONS = 10
_IDLE_SECONDS = 4
_A_SIDE = 3


def measure(home: Path, size: tuple[int, int]) -> Figures:
    figures = _window(home, size) | search_figures() | _start_up() | save_figures(home)
    return {name: round(value, 1) for name, value in figures.items()}


class _Stopwatch(Driver):
    """A master thinks all the while. A frame is input, rules, drawing and the flip."""

    def __init__(self, driver: Driver, thinker: Thinker) -> None:
        super().__init__(driver.client, frame_seconds=1 / 60)
        self._thinker = thinker
        self._question = 0
        self.times: dict[str, list[float]] = {"draw": [], "frame": []}

    def figures(self, prefix: str = "") -> Figures:
        figures = {}
        for part, times in self.times.items():
            percentiles = statistics.quantiles(times, n=100)
            figures[f"{prefix}{part}_median_ms"] = percentiles[49]
            figures[f"{prefix}{part}_p99_ms"] = percentiles[98]
        return figures

    def include(self, other: "_Stopwatch") -> None:
        for part, times in other.times.items():
            self.times[part] += times

    def frame(self) -> None:
        client = self.client
        if not self._question or self._thinker.answer(self._question):
            self._question += 1
            view, number = crowded_table().view(0), self._question
            self._thinker.ask(Question(SagaBots(), number, view, "master", number))
        with client.on_time():
            rest = milliseconds(lambda: client.advance(pygame.event.get(), self.frame_seconds))
            self.times["draw"].append(milliseconds(client.draw))
        self.times["frame"].append(rest + self.times["draw"][-1] + milliseconds(client.window.flip))


def _frames(driver: Driver, thinker: Thinker) -> Figures:
    """The crowded table through a pick, a conquest and the start of a master's turn."""
    timed = _Stopwatch(driver, thinker)
    for _ in range(_REPEATS):
        open_table(driver.client, crowded_table([None, "master", "master", "master"]))
        driver.wait(3)
        player = SagaPlayer(timed)
        timed.hover(player.in_hand(Knight.P4))
        timed.wait(0.5)
        player.perform(Play(Knight.P4, _AT_GOLD))
        timed.wait(5)
    return timed.figures()


def _spell_frames(driver: Driver, thinker: Thinker) -> Figures:
    """Spell Saga's crowded map through a move, and battles of three against three."""
    on_the_map, battle, exchange = (_Stopwatch(driver, thinker) for _ in range(3))
    for _ in range(_REPEATS):
        _choices(driver, on_the_map, MapScene)
    for _ in range(_REPEATS):
        _choices(driver, battle, BattleScene)
    for _ in range(_REPEATS):
        _exchange(driver, exchange)
    battle.include(exchange)
    return on_the_map.figures("map_") | battle.figures("battle_") | exchange.figures("exchange_")


def _sit_down(driver: Driver, match: SpellMatch) -> None:
    """As in play, the map has been on the screen before any battle."""
    open_map(driver.client, match)
    driver.client.draw()
    driver.wait(3)


def _choices(driver: Driver, timed: Driver, screen: type[MapScene | BattleScene]) -> None:
    _sit_down(driver, crowded(in_battle=screen is BattleScene))
    player = SpellPlayer(timed)
    if screen is BattleScene:
        sides = len(player.view.state.heroes), len(player.view.foes)
        expect(sides == (_A_SIDE, _A_SIDE), "three heroes should face three enemies")
    for _ in range(_SPELL_ACTIONS):
        if not isinstance(player.board, screen):
            break
        player.perform(spell_think(player.view, "mcts", nodes=40).action)
        player.await_decision()
        timed.until(lambda: driver.client.pace is not Pace.BUSY, "stillness")


def _exchange(driver: Driver, timed: Driver) -> None:
    """All six act, a shield breaks, and the three enemies die."""
    _sit_down(driver, showpiece())
    player = SpellPlayer(timed)
    player.fight()
    player.await_decision()


def _cpu_percent(client: Client) -> float:
    """Of the real loop, left alone."""
    began, spent = time.monotonic(), time.process_time()
    while time.monotonic() < began + _IDLE_SECONDS:
        client.tick()
    return 100 * (time.process_time() - spent) / (time.monotonic() - began)


def _window(home: Path, size: tuple[int, int]) -> Figures:
    """One sitting, with music: the menu, then each scene, and at last nobody there."""
    with at_the_menu(home, size) as driver:
        client = driver.client
        client.change(music=Settings().music)
        client.devices.pads.start()
        driver.wait(2)
        figures = {"menu_cpu_percent": _cpu_percent(client)}
        with Thinker() as thinker:
            figures |= _frames(driver, thinker) | _spell_frames(driver, thinker)
            figures |= _memory()
        driver.wait(DOZE_SECONDS)
        return figures | {"idle_cpu_percent": _cpu_percent(client)}


def _memory() -> Figures:
    """The peaks of this process and of an opponents' one, where the system tells them."""

    def peak(process: int | None) -> float:
        status = Path(f"/proc/{process}/status").read_text(errors="replace")
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    if sys.platform != "linux":
        return {}
    thinkers = [peak(child.pid) for child in multiprocessing.active_children()]
    return {"memory_mb": peak(os.getpid()), "thinker_memory_mb": max(thinkers, default=0)}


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
