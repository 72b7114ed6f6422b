"""The review's button that keeps a mistake among the puzzles."""

from collections.abc import Callable

from pygame import FRect

from game.match.review import Moment
from game.match.saga import SagaMatch
from game.profile.puzzles.progress import MOST_KEPT, Mistake
from game.scenes.client import Client
from game.ui.widgets.controls import Button


def keep_button(
    client: Client, match: SagaMatch, rect: FRect, chosen: Callable[[], Moment | None]
) -> Button:
    """Pressed again, it takes the mistake back out."""
    file = client.storage.puzzles

    def mistake() -> Mistake | None:
        moment = chosen()
        if not (moment and moment.seat in match.humans and moment.is_mistake):
            return None
        names = tuple(seat.name for seat in match.seats)
        return Mistake(match.moves[moment.done].before, names, str(moment.action))

    def is_kept() -> bool:
        return mistake() in file.content.mistakes

    def toggle() -> None:
        if not (shown := mistake()):
            return
        if is_kept():
            file.change(lambda old: old.forgetting(shown))
        elif file.content.is_full:
            client.say(f"You have {MOST_KEPT} positions already. Remove one under Puzzles.")
        else:
            file.change(lambda old: old.keeping(shown))
            client.say("Kept under Puzzles, to try again.")

    return Button(
        "Keep",
        rect,
        toggle,
        caption=lambda: "Kept" if is_kept() else "Keep",
        enabled=lambda: mistake() is not None,
        chosen=is_kept,
    )
