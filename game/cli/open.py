"""`saga open`: resumes a save, or replays a finished game."""

import argparse
from pathlib import Path

from game.cli.menu import launch
from game.match import record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="it is read, and never changed")


def run(arguments: argparse.Namespace) -> int:
    return launch(record.load(arguments.file))
