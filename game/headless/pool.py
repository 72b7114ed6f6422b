"""Plays an arena's games on several cores."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack

from game.opponents.asking import Cancelled
from game.opponents.process.child import Child, Reply, Request

_TIDYING_SECONDS = 5.0


def pooled(
    play: Callable[[Request, Cancelled], Reply], fixtures: Iterator[Request], jobs: int
) -> Generator[Reply, None, None]:
    """The games as they finish. Closing the iterator stops every process."""
    with ExitStack() as stack:
        busy: list[Child[Request, Reply]] = []
        for _, fixture in zip(range(jobs), fixtures, strict=False):
            child = Child(play)
            stack.callback(child.close, _TIDYING_SECONDS)
            child.send(fixture)
            busy.append(child)
        while busy:
            child = Child.first_ready(busy)
            reply = child.receive()
            if following := next(fixtures, None):
                child.send(following)
            else:
                busy.remove(child)
            yield reply
