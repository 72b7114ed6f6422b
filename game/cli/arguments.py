"""Argument parsing that answers a mistake with one sentence."""

import argparse
import re
from collections.abc import Callable, Collection
from typing import NoReturn

from game.core.errors import quoted
from game.core.rng import MAX_SEED

_SMALLEST, _LARGEST = (800, 450), (7680, 4320)


class UsageError(Exception):
    """The command line is wrong."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message.rstrip('.')} (see '{self.prog} --help').")


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argparse `type` for an integer in a range."""

    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 30 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {low} to {high}"
            )
        return int(text)

    return parse


seed = whole_number(0, MAX_SEED)


def window_size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text):
        width, height = map(int, found.groups())
        if _SMALLEST[0] <= width <= _LARGEST[0] and _SMALLEST[1] <= height <= _LARGEST[1]:
            return width, height
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a size from 800x450 to 7680x4320")


def add_sides(parser: argparse.ArgumentParser) -> None:
    """It is left `None` if not given, so that it can be refused for Spell Saga."""
    parser.add_argument("--sides", choices=["crown", "back", "random"], help="default: crown")


def one_of(word: str, known: Collection[str], what: str) -> str:
    if word not in known:
        raise argparse.ArgumentTypeError(
            f"{quoted(word)} is not {what}; choose from {', '.join(known)}"
        )
    return word
