"""Asks what to call a saved game."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from pygame import FRect

from game.match.library import Entry
from game.match.record import MAX_SAVE_NAME, AnyMatch
from game.saga.engine import SAGA
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm, Dialog
from game.ui import text, theme
from game.ui.canvas import Canvas, around
from game.ui.cursor import Spot
from game.ui.inputs import Command, Input, Typed
from game.ui.widgets import Button, Controls, Field
from saves.errors import SaveError


class Naming(Dialog):
    """An empty field stands for the `suggestion`. `on_name` closes the dialog if it is content."""

    def __init__(
        self,
        client: Client,
        title: str,
        answer: str,
        suggestion: str,
        on_name: Callable[[str], None],
    ) -> None:
        super().__init__(client, title, 550, 270)
        self._suggestion, self._on_name = suggestion, on_name
        place = FRect(self.rect.x + 45, self.rect.y + 122, self.rect.w - 90, 40)
        self.field = Field("Name", place, lambda: suggestion, MAX_SAVE_NAME)
        x, y = self.rect.centerx, self.rect.bottom - 52
        self.controls = Controls(
            self.field,
            Button(
                "Go back", around((x - 120, y), 220, 44), client.stack.pop, shortcut=Command.BACK
            ),
            Button(answer, around((x + 120, y), 220, 44), self._agree, primary=True),
        )
        self.controls.give_keys(self.field)

    def spots(self) -> list[Spot]:
        return sorted(super().spots(), key=lambda spot: spot.name != self.field.name)

    def _agree(self) -> None:
        self._on_name(" ".join(self.field.value.split()) or self._suggestion)

    def handle(self, given: Input) -> None:
        super().handle(given)
        if isinstance(given, Typed) and not text.can_draw(given.text):
            self.client.say(text.MISSING_LETTERS)
        elif given is Command.CONFIRM and self.client.stack.top is self:
            self._agree()
            self.controls.give_keys(self.field)  # in case the name is refused

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("Name", theme.LABEL, (self.field.rect.x, self.field.rect.y - 15))


def namesake(client: Client, name: str) -> Entry | None:
    try:
        return next((entry for entry in client.storage.entries() if entry.name == name), None)
    except SaveError:
        return None  # writing there will fail too, and say why


def ask_to_save(client: Client, match: AnyMatch) -> None:
    def save(name: str, over: Entry | None) -> None:
        client.stack.pop()
        client.storage.save_as(match, name, over)

    def check(name: str) -> None:
        other = namesake(client, name)
        if not (other and other.heading):
            save(name, None)
            return
        question = f"“{name}” already holds a game ({other.heading.label.progress})."
        replace = partial(save, name, other)
        client.stack.push(Confirm(client, "Replace this save?", question, "Replace", replace))

    title = "Saga" if match.engine is SAGA else "Spell Saga"
    suggestion = f"{title}, {datetime.now():%d %b %H:%M}"
    client.stack.push(Naming(client, "Save the game", "Save", suggestion, check))
