"""Opponents think in another process, so that the window never waits for them."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, Self

from game.opponents.asking import Cancelled, Question
from game.opponents.process.child import Child, ChildError

AnyQuestion = Question[Any, Any]

_PATIENCE_SECONDS = 5.0  # beyond a level's budget; it covers a slow start too
_NICENESS = 5
_WINDOWS_BELOW_NORMAL = 0x4000


def ponder(question: AnyQuestion, cancelled: Cancelled) -> object:
    """What the process does with a question."""
    _give_way_to_the_window()
    return question.bots.ponder(question, cancelled)


class Thinker:
    """One long-lived process. No method blocks, and every question gets a legal answer."""

    def __init__(
        self,
        serve: Callable[[AnyQuestion, Cancelled], object] = ponder,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._serve = serve
        self._clock = clock
        self._child: Child[AnyQuestion, object] | None = None
        self._wanted: AnyQuestion | None = None
        self._action: object = None  # the answer to `_wanted`
        self._sent: AnyQuestion | None = None  # what the process is busy with, wanted or not
        self._deadline = 0.0
        self.stood_in = False  # the answer is not the level's own

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Starts the process ahead of the first question."""
        if self._child and not self._sent and not self._child.is_alive():
            self._dismiss()
        if self._child is None:
            with suppress(OSError):  # the stand-in plays if the system has no process to spare
                self._child = Child(self._serve)

    def ask(self, question: AnyQuestion) -> None:
        """Replaces any earlier question. Raises `GameError` as `think` does."""
        bots = question.bots
        bots.seconds(question.level)
        actions = bots.choices(question.view)
        self.cancel()
        self._wanted, self.stood_in = question, False
        if len(actions) == 1 and bots.gives_action(question.level):
            self._action = actions[0]
        self._advance()

    def answer(self, position: int) -> Any:  # noqa: ANN401 (only the asker knows which game's)
        """`None`, then the action until the next `ask` or `cancel`. Poll it every frame."""
        self._advance()
        return self._action if self._wanted and self._wanted.position == position else None

    def cancel(self) -> None:
        if self._child and self._sent and self._sent is self._wanted:
            self._child.interrupt()
        self._wanted = self._action = None

    def close(self) -> None:
        self._wanted = self._action = None
        self._dismiss()

    def _advance(self) -> None:
        if self._child and (sent := self._sent):
            if not self._child.is_ready() and self._clock() < self._deadline:
                return
            action = self._collect(self._child)
            if sent is self._wanted:
                self._action, self.stood_in = action or _stand_in(sent), not action
        if self._wanted and self._action is None:
            self._send(self._wanted)

    def _collect(self, child: Child[AnyQuestion, object]) -> object:
        """The reply. A process that has none to give is hung or broken, and is dismissed."""
        self._sent = None
        if child.is_ready():
            with suppress(ChildError):
                return child.receive()
        self._dismiss()
        return None

    def _send(self, question: AnyQuestion) -> None:
        self.start()
        if self._child is None:
            self._action, self.stood_in = _stand_in(question), True
            return
        self._child.send(question)
        self._sent = question
        seconds = question.bots.seconds(question.level)
        self._deadline = self._clock() + seconds + _PATIENCE_SECONDS

    def _dismiss(self) -> None:
        if self._child:
            self._child.close()
        self._child = self._sent = None


def _stand_in(question: AnyQuestion) -> object:
    try:
        return question.bots.stand_in(question)
    except Exception:  # whatever broke the process may break this too, and the game must go on
        if not question.bots.gives_action(question.level):
            raise
        return question.bots.choices(question.view)[0]


@cache
def _give_way_to_the_window() -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            import ctypes

            this_process = ctypes.c_void_p(-1)
            ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
        else:
            os.nice(_NICENESS)
