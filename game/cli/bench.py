"""`saga bench`: how fast this machine runs the game."""

import argparse
import json
import tempfile
from pathlib import Path

from game.cli.arguments import window_size
from game.cli.menu import first_frame

_SCENES = {"": "Table", "map_": "Map", "battle_": "Battle", "exchange_": "Exchange"}
_CAPTIONS = {
    "mcts_simulations_per_s": "Compiled MCTS, whole-game rollouts a second",
    "master_simulations_per_s": "Compiled MCTS with the network, simulations a second",
    "minimax_positions_per_s": "Compiled minimax, positions a second",
    "python_mcts_simulations_per_s": "Python MCTS, short rollouts a second",
    "python_minimax_positions_per_s": "Python minimax, positions a second",
    "peer_simulations_per_s": "OpenSpiel's Python MCTSBot, rollouts a second",
    "times_the_peer": "Compiled MCTS, as a multiple of that all-Python bot",
    **{
        f"{prefix}{part}_{figure}_ms": f"{scene} at {{size}}, {what}, {caption} (ms)"
        for prefix, scene in _SCENES.items()
        for part, what in (("draw", "drawing"), ("frame", "frame"))
        for figure, caption in (("median", "median"), ("p99", "99th percentile"))
    },
    "menu_cpu_percent": "The menu while its scenery moves (% of a core)",
    "idle_cpu_percent": "An idle window (% of a core)",
    "memory_mb": "Most memory, window (MB)",
    "thinker_memory_mb": "Most memory, opponents' process (MB)",
    "start_up_ms": "Start-up to the menu (ms)",
    **{
        f"{prefix}{length}{job}_ms": f"{game}{times}: {caption} (ms)"
        for prefix, game in (("", "Saga"), ("spell_", "Spell Saga"))
        for length, times in (("", ""), ("long_", ", ten times the log"))
        for job, caption in (("save", "save"), ("load", "load"), ("autosave", "frame's share"))
    },
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--size",
        type=window_size,
        default="1920x1080",
        metavar="WxH",
        help="of the window (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--first-frame", action="store_true", help=argparse.SUPPRESS)


def run(arguments: argparse.Namespace) -> int:
    with tempfile.TemporaryDirectory() as home:
        if arguments.first_frame:
            with first_frame(Path(home), unseen=True):
                print("shown", flush=True)
            return 0

        from game.drive.bench.measure import measure

        figures = measure(Path(home), arguments.size)
    if arguments.json:
        print(json.dumps(figures))
    else:
        size = "x".join(map(str, arguments.size))
        for name, value in figures.items():
            print(f"{_CAPTIONS[name].format(size=size):<54}{value:>12,.1f}")
        if "mcts_simulations_per_s" not in figures:
            print("This install has no compiled search.")
        if "peer_simulations_per_s" not in figures:
            print("OpenSpiel is not installed, so it was not timed. It is the extra 'peer'.")
    return 0
