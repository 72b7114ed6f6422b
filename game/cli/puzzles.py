"""`saga puzzles`: lists Saga's puzzles, the easiest first."""

import argparse
import json

import msgspec

from game.content.puzzles import Puzzle, line, position, puzzles

_ROW = "{:<10}{:<14}{:>6}{:>7}"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print them with their positions and solutions"
    )


def run(arguments: argparse.Namespace) -> int:
    for puzzle in puzzles():
        position(puzzle)  # refuses one that edited components have spoilt
    if arguments.json:
        print(json.dumps([_described(puzzle) for puzzle in puzzles()]))
        return 0
    print(_ROW.format("id", "theme", "rating", "turns"))
    for puzzle in puzzles():
        print(_ROW.format(puzzle.id, puzzle.theme, puzzle.rating, puzzle.turns))
    return 0


def _described(puzzle: Puzzle) -> dict[str, object]:
    lines = {"actions": puzzle.actions, "solution": puzzle.solution}
    described: dict[str, object] = msgspec.to_builtins(puzzle)
    return described | {key: [*map(str, line(notation))] for key, notation in lines.items()}
