"""`saga engine`: the JSON-lines protocol on standard input and output."""

import argparse
import sys

from game.core.errors import GameError
from game.headless.protocol import serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Try the line {"cmd": "new", "game": "saga"}.'


def run(arguments: argparse.Namespace) -> int:
    if not (sys.stdin and sys.stdout):  # a windowed build, unless it is given pipes
        raise GameError("The engine needs standard input and output.")
    serve(sys.stdin.buffer, sys.stdout.buffer)
    return 0
