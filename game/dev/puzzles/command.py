"""Mines the puzzles, and writes them to `assets/`."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import msgspec
from tqdm import tqdm

import assets
from ai.saga import is_compiled
from game.content.puzzles import FILE, Puzzle

_GAMES = 3600
_HEADING = "# Written by `python -m game.dev.puzzles`. An id is a digest of the position.\n"


def as_toml(puzzles: Sequence[Puzzle]) -> str:
    lines = [_HEADING]
    for puzzle in puzzles:
        fields = msgspec.to_builtins(puzzle).items()
        lines += ["[[puzzle]]", *(f"{key} = {_value(value)}" for key, value in fields), ""]
    return "\n".join(lines)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(each)}" for key, each in value.items()) + " }"
    return json.dumps(value)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Mine Saga's puzzles from self-play.")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; each adds 1")
    parser.add_argument("--games", type=int, default=_GAMES)
    parser.add_argument("--out", type=Path, default=Path(assets.__file__).parent / FILE)
    arguments = parser.parse_args(argv)
    if not is_compiled():
        parser.error("mining needs the compiled search; install again with a C compiler")
    from game.dev.puzzles.mining import finds_in_game
    from game.dev.puzzles.selection import choose

    seeds = tqdm(range(arguments.seed, arguments.seed + arguments.games), unit="game", disable=None)
    puzzles = choose(find for seed in seeds for find in finds_in_game(seed))
    arguments.out.write_text(as_toml(puzzles), "utf-8", newline="\n")
    for (theme, turns), count in sorted(Counter((p.theme, p.turns) for p in puzzles).items()):
        print(f"{theme:<12} in {turns}: {count}")
    print(f"Wrote {len(puzzles)} puzzles to {arguments.out}.")
