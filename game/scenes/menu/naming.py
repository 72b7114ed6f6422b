"""Asks what to call a saved game."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from pygame import FRect

from game.match.games import kind_of
from game.match.record import MAX_SAVE_NAME, AnyMatch
from game.profile.library import Entry
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm, Dialog
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Canvas, around
from game.ui.input.cursor import Spot
from game.ui.input.inputs import Command, Input, Typed
from game.ui.scene import Pace
from game.ui.widgets.controls import Button, Controls, Field


class Naming(Dialog):
    """An empty field stands for the `suggestion`.

    `on_name` also gets the save that has that name, if any, and closes the dialog if it is content.
    """

    def __init__(
        self,
        client: Client,
        title: str,
        answer: str,
        suggestion: str,
        on_name: Callable[[str, Entry | None], None],
    ) -> None:
        super().__init__(client, title, 550, 270)
        self._suggestion, self._on_name = suggestion, on_name
        self._listing = client.storage.listing()  # read while the player types
        self._name: str | None = None  # agreed on, and waiting for the listing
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
        self._name = " ".join(self.field.value.split()) or self._suggestion
        self.update(0)

    @property
    def is_loading(self) -> bool:
        return self._name is not None

    @property
    def pace(self) -> Pace:
        return Pace.AMBIENT if self.is_loading else Pace.STILL

    def update(self, seconds: float) -> None:
        if self._name is not None and self._listing.is_complete:
            name, self._name = self._name, None
            namesakes = (entry for entry in self._listing.entries if entry.name == name)
            self._on_name(name, next(namesakes, None))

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
        if self.is_loading:
            below = self.field.rect.x, self.field.rect.bottom + 16
            canvas.text("Checking the names of the other saves…", theme.NOTE, below)


def ask_to_save(client: Client, match: AnyMatch) -> None:
    def save(name: str, over: Entry | None) -> None:
        client.stack.pop()
        client.storage.save_as(match, name, over)

    def check(name: str, other: Entry | None) -> None:
        if not (other and other.heading):
            save(name, None)
            return
        question = f"“{name}” already holds a game ({other.heading.label.progress})."
        replace = partial(save, name, other)
        client.stack.push(Confirm(client, "Replace this save?", question, "Replace", replace))

    suggestion = f"{kind_of(match).title}, {datetime.now():%d %b %H:%M}"
    client.stack.push(Naming(client, "Save the game", "Save", suggestion, check))
