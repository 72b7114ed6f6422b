"""A `spawn` process that answers one request at a time, prints nothing and is never left behind."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from game.core.errors import GameError
from game.opponents.asking import Cancelled
from game.opponents.process.tether import tether

Request = TypeVar("Request")
Reply = TypeVar("Reply")

_ORPHAN_SECONDS = 3.0  # for a child to tidy up after its parent has gone


class ChildError(GameError):
    """The child refused the request, failed at it or died."""


class Child(Generic[Request, Reply]):
    """Runs `serve(request, cancelled)`, which must be importable. Starting does not wait."""

    def __init__(self, serve: Callable[[Request, Cancelled], Reply]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end, serve), daemon=True)
        with far_end, _deaf_to_interrupts():
            self._process.start()
        tether(self._process)

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def send(self, request: Request) -> None:
        """Take each reply before sending again, and the pipe can never fill and block."""
        with suppress(OSError):  # `receive` reports a dead child
            self._pipe.send(request)

    def interrupt(self) -> None:
        """Asks for the reply to be hurried. It still comes."""
        with suppress(OSError):
            self._pipe.send(None)

    def is_ready(self) -> bool:
        """Whether `receive` would return or raise at once."""
        return _has_news(self._pipe.poll)

    def receive(self) -> Reply:
        try:
            reply: Reply | ChildError = self._pipe.recv()
        except (EOFError, OSError):
            raise ChildError("An opponent's process stopped without answering.") from None
        if isinstance(reply, ChildError):
            raise reply
        return reply

    def close(self, grace: float = 0.0) -> None:
        """Cancels its work, and kills it if it has not left after `grace` seconds."""
        self._pipe.close()
        self._process.join(grace)
        self._process.kill()
        self._process.join()

    @staticmethod
    def first_ready(children: Sequence["Child[Request, Reply]"]) -> "Child[Request, Reply]":
        by_pipe: dict[Any, Child[Request, Reply]] = {child._pipe: child for child in children}
        return by_pipe[wait(list(by_pipe))[0]]


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A child inherits this, so Ctrl-C cannot catch it while it is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _work(pipe: Connection, serve: Callable[[Request, Cancelled], Reply]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that `serve` can tidy up
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            if (request := pipe.recv()) is not None:
                pipe.send(_attempt(serve, request, lambda: _has_news(pipe.poll)))


def _attempt(
    serve: Callable[[Request, Cancelled], Reply], request: Request, cancelled: Cancelled
) -> Reply | ChildError:
    try:
        return serve(request, cancelled)
    except GameError as error:
        return ChildError(str(error))
    except Exception as error:
        return ChildError(f"An opponent failed while thinking ({type(error).__name__}).")


def _has_news(poll: Callable[[], bool]) -> bool:
    try:
        return poll()
    except OSError:  # how Windows says that the other end has closed
        return True


def _follow_parent() -> None:
    """A closed pipe ends a healthy child. This ends one that is stuck."""
    if parent := multiprocessing.parent_process():
        parent.join()
        time.sleep(_ORPHAN_SECONDS)
        os._exit(1)
