"""`saga self-test`: plays through the real screens in a scratch home."""

import argparse
import re
import tempfile
from pathlib import Path

from game.core.errors import quoted
from saves.files import explained

_SMALLEST, _LARGEST = (800, 450), (7680, 4320)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shots", type=Path, metavar="DIR", help="write a PNG of each screen here")
    parser.add_argument("--size", type=_size, default="1280x720", metavar="WxH")


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text):
        width, height = map(int, found.groups())
        if _SMALLEST[0] <= width <= _LARGEST[0] and _SMALLEST[1] <= height <= _LARGEST[1]:
            return width, height
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a size from 800x450 to 7680x4320")


def run(arguments: argparse.Namespace) -> int:
    from game.drive.driver import at_the_menu
    from game.drive.tours.self_test import self_test

    if arguments.shots:
        with explained("create", arguments.shots):
            arguments.shots.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, at_the_menu(Path(home), arguments.size) as driver:
        self_test(driver, arguments.shots, print)
    print("The self-test passed.")
    return 0
