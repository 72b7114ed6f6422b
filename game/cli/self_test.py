"""`saga self-test`: plays through the real screens in a scratch home."""

import argparse
import tempfile
from pathlib import Path

from game.cli.arguments import window_size
from saves.files import explained


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shots", type=Path, metavar="DIR", help="write a PNG of each screen here")
    parser.add_argument("--size", type=window_size, default="1280x720", metavar="WxH")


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
