"""Opponents think in another process, so that the window never waits for them."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from ai.limit import Budget, Limit
from game.core.rng import Rng
from game.opponents.process.child import Cancelled, Child, ChildError
from game.opponents.saga import levels as saga
from game.opponents.saga.advice import Advice
from game.opponents.saga.backends import PYTHON
from game.opponents.spellsaga import levels as spell
from game.saga.actions import Action as SagaAction
from game.saga.view import View as SagaView
from game.spellsaga.rules.actions import Action as SpellAction
from game.spellsaga.rules.secrecy import View as SpellView

View = SagaView | SpellView
Action = SagaAction | SpellAction | Advice

_PATIENCE_SECONDS = 5.0  # beyond a level's budget; it covers a slow start too
_STAND_IN_LEVEL, _STAND_IN_MS = "adept", 10  # thinks in the caller's process, within a frame
_NICENESS = 5
_WINDOWS_BELOW_NORMAL = 0x4000


@dataclass(frozen=True)
class Question:
    position: int
    view: View
    level: str
    seed: int
    only: SagaAction | None = None


def ponder(question: Question, cancelled: Cancelled) -> Action:
    """What the process does with a question."""
    _give_way_to_the_window()
    view, level, seed = question.view, question.level, question.seed
    if isinstance(view, SpellView):
        bot = _spell_level(level)
        return spell.consult(view, bot, Budget(bot.limit, cancelled), seed).action
    if level in saga.COUNSELS:
        return saga.advise(view, saga.COUNSELS[level], question.only, cancelled)
    return saga.think(view, level, seed=seed, cancelled=cancelled).action


class Thinker:
    """One long-lived process. No method blocks, and every question gets a legal answer."""

    def __init__(
        self,
        serve: Callable[[Question, Cancelled], Action] = ponder,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._serve = serve
        self._clock = clock
        self._child: Child[Question, Action] | None = None
        self._wanted: Question | None = None
        self._action: Action | None = None  # the answer to `_wanted`
        self._sent: Question | None = None  # what the process is busy with, wanted or not
        self._deadline = 0.0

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

    def ask(
        self, position: int, view: View, level: str, seed: int, only: SagaAction | None = None
    ) -> None:
        """Replaces any earlier question. Raises `GameError` as `think` does.

        The view is of either game. Spell Saga has one more level here: `hint`. Saga has `hint` and
        `review`, whose answer is `Advice`, on `only` one action if that is given.
        """
        _seconds(view, level)
        actions = _choices(view)
        self.cancel()
        self._wanted = Question(position, view, level, seed, only)
        if len(actions) == 1 and not _wants_advice(view, level):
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
                self._action = action or _stand_in(sent)
        if self._wanted and self._action is None:
            self._send(self._wanted)

    def _collect(self, child: Child[Question, Action]) -> Action | None:
        """The reply. A process that has none to give is hung or broken, and is dismissed."""
        self._sent = None
        if child.is_ready():
            with suppress(ChildError):
                return child.receive()
        self._dismiss()
        return None

    def _send(self, question: Question) -> None:
        self.start()
        if self._child is None:
            self._action = _stand_in(question)
            return
        self._child.send(question)
        self._sent = question
        seconds = _seconds(question.view, question.level)
        self._deadline = self._clock() + seconds + _PATIENCE_SECONDS

    def _dismiss(self) -> None:
        if self._child:
            self._child.close()
        self._child = self._sent = None


def _stand_in(question: Question) -> Action:
    view, seed = question.view, question.seed
    if isinstance(view, SagaView) and question.level in saga.COUNSELS:
        return PYTHON.advise(view, Budget(Limit(ms=_STAND_IN_MS)), Rng(seed), question.only)
    try:
        if isinstance(view, SpellView):
            return spell.consult(view, spell.HINT, Budget(Limit(ms=_STAND_IN_MS)), seed).action
        return saga.think(view, _STAND_IN_LEVEL, ms=_STAND_IN_MS, seed=seed).action
    except Exception:  # whatever broke the process may break this too, and the game must go on
        return _choices(view)[0]


def _wants_advice(view: View, level: str) -> bool:
    return isinstance(view, SagaView) and level in saga.COUNSELS


def _choices(view: View) -> Sequence[Action]:
    return spell.choices(view) if isinstance(view, SpellView) else saga.choices(view)


def _seconds(view: View, level: str) -> float:
    """How long the level means to think. Raises `GameError` if the game has no such level."""
    if isinstance(view, SpellView):
        return (_spell_level(level).limit.ms or 0) / 1000
    if level in saga.COUNSELS:
        return (saga.COUNSELS[level].ms or 0) / 1000
    return saga.level_named(level).turn_ms / 1000


def _spell_level(name: str) -> spell.Level:
    return spell.HINT if name == spell.HINT.name else spell.level_named(name)


@cache
def _give_way_to_the_window() -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            import ctypes

            this_process = ctypes.c_void_p(-1)
            ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
        else:
            os.nice(_NICENESS)
