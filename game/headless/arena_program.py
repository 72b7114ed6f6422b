"""An outside program in an arena seat: a position a line in, an action a line out."""

import subprocess
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue

import msgspec

from game.core.errors import GameError, quoted
from game.headless.launching import kill, launch
from game.match.saga import KIND
from game.opponents.asking import Cancelled
from game.saga.actions import Action
from game.saga.outlook import options
from game.saga.view import View

_LINE_BYTES = 1 << 16
_POLL_SECONDS = 0.05
_LEAVING_SECONDS = 0.5
_COMPLAINT_LENGTH = 120


class ProgramError(GameError):
    """The program could not be started, or broke the protocol."""


class _Reply(msgspec.Struct):
    action: str


class Program:
    """One run of the program, for one game. Threads do the waiting, as pipes have no timeout."""

    def __init__(self, command: str, patience: float) -> None:
        self._name = f"The program {quoted(command)}"
        self._patience = patience
        self._complaint = ""
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        try:
            self._process = launch(command)
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise ProgramError(f"{self._name} could not be started: {reason}.") from None
        self._talker = threading.Thread(target=self._talk, daemon=True)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._talker.start()
        self._listener.start()

    def choose(self, view: View, cancelled: Cancelled) -> Action:
        legal = {str(action): action for action in options(view)}
        self._questions.put(msgspec.json.encode(KIND.position(view)) + b"\n")
        answer = self._parse(self._await_line(cancelled))
        if answer not in legal:
            raise ProgramError(f"{self._name} answered {quoted(answer)}, which is not legal.")
        return legal[answer]

    def close(self) -> None:
        """Ends its input, gives it a moment to leave, then kills it and all that it started."""
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_LEAVING_SECONDS)
        kill(self._process)
        self._process.wait()

    def _await_line(self, cancelled: Cancelled) -> bytes:
        deadline = time.monotonic() + self._patience
        while time.monotonic() < deadline and not cancelled():
            with suppress(Empty):
                return self._replies.get(timeout=_POLL_SECONDS)
        raise ProgramError(f"{self._name} did not answer within {self._patience:g} seconds.")

    def _parse(self, line: bytes) -> str:
        if not line:
            self._listener.join(_LEAVING_SECONDS)
            last_words = f", saying {self._complaint!r}" if self._complaint else ""
            raise ProgramError(f"{self._name} stopped before the game was over{last_words}.")
        if len(line) > _LINE_BYTES:
            raise ProgramError(f"{self._name} wrote a line of over {_LINE_BYTES:,} bytes.")
        try:
            return msgspec.json.decode(line, type=_Reply).action
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            text = quoted(line.decode(errors="replace").strip())
            raise ProgramError(
                f'{self._name} wrote {text}, not a line like {{"action": "end"}}.'
            ) from None

    def _talk(self) -> None:
        """Reads one line for each that it writes, so a flood stays in the program's own pipe."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with suppress(OSError), stdout:
            with stdin:
                while question := self._questions.get():
                    stdin.write(question)
                    stdin.flush()
                    self._replies.put(stdout.readline(_LINE_BYTES + 1))
            stdout.read(_LINE_BYTES)  # a parting word must not meet a closed pipe
        self._replies.put(b"")

    def _listen(self) -> None:
        """Keeps the last line of standard error, which usually says why a program died."""
        stderr = self._process.stderr
        assert stderr
        with suppress(OSError), stderr:
            while line := stderr.readline(_LINE_BYTES):
                if text := line.decode(errors="replace").strip():
                    self._complaint = text[:_COMPLAINT_LENGTH]
