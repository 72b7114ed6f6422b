"""`saga engine`: the JSON-lines protocol on standard input and output."""

import argparse
import sys

from game.match.protocol import serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Try the line {"cmd": "new", "game": "saga"}.'


def run(arguments: argparse.Namespace) -> int:
    serve(sys.stdin.buffer, sys.stdout.buffer)
    return 0
