"""Finds the subcommand, runs it, and turns every failure into a sentence and an exit status.

A subcommand's module has `add_arguments(parser)` and `run(arguments) -> int`.
"""

import argparse
import importlib
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from ai.saga import backend
from game import __version__
from game.cli import terminal
from game.cli.arguments import Parser, UsageError
from game.cli.launcher import follow_launcher
from game.core.errors import GameError
from saves.errors import SaveError

COMMANDS = {
    "play": "open straight into a game",
    "open": "resume a save, or replay a finished game",
    "puzzles": "list Saga's puzzles",
    "engine": "speak the JSON-lines protocol on standard input and output",
    "arena": "play seeded matches between opponents and rate them",
    "check-deck": "check a Spell Saga deck, and list what is wrong with it",
    "bench": "measure search speed, frame times, start-up, saving and loading",
    "self-test": "play through the real screens and check them",
}
_IN_A_WINDOW = ("menu", "play", "open")
_UNATTENDED = ("engine", "self-test")  # a message box would hang whatever runs them
FAILURE, WRONG_USAGE, INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    follow_launcher()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    words = _with_command(list(sys.argv[1:] if argv is None else argv))
    command = words[0] if words else "menu"
    # A game that took up a terminal would be ended with it.
    if command not in _IN_A_WINDOW or {"-h", "--help"} & set(words):
        terminal.borrow()
    try:
        return _run(words)
    except UsageError as error:
        return _fail(command, str(error), WRONG_USAGE)
    except (GameError, SaveError) as error:
        return _fail(command, str(error), FAILURE)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILURE
    except Exception as error:
        from game.cli.crash import report

        return _fail(command, report(error), FAILURE)


def _with_command(words: list[str]) -> list[str]:
    """`saga FILE` is `saga open FILE`. A bare word that names no file is a mistyped command."""
    if not words or words[0] in COMMANDS or words[0].startswith("-"):
        return words
    is_file = os.path.isfile(words[0])  # noqa: PTH113 (pathlib's raises for a name that is too long)
    is_path = words[0].lower().endswith(".saga") or "/" in words[0] or os.sep in words[0]
    return ["open", *words] if is_file or is_path else words


def _run(argv: list[str]) -> int:
    parser = Parser(
        prog="saga",
        description="Two Sagas. With no command, it opens the menu, or the save that is named.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"Two Sagas {__version__} (search backend: {backend()})",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if argv[:1] == [name]:
            importlib.import_module(_module(name)).add_arguments(command)
    # A windowed build has no output, and the argparse of early Python 3.11 writes there even so.
    with redirect_stdout(sys.stdout or io.StringIO()):
        arguments: argparse.Namespace = parser.parse_args(argv)
    status: int = importlib.import_module(_module(arguments.command or "menu")).run(arguments)
    return status


def _module(command: str) -> str:
    return f"game.cli.{command.replace('-', '_')}"


def _fail(command: str, sentence: str, status: int) -> int:
    terminal.borrow()
    if sys.stderr:
        print(f"saga: {sentence}", file=sys.stderr)
    is_for_a_player = command in _IN_A_WINDOW or status == WRONG_USAGE
    if is_for_a_player and command not in _UNATTENDED and terminal.is_unheard():
        terminal.show_box(sentence[:1].upper() + sentence[1:])
    return status
