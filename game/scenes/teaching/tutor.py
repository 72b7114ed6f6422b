"""Leads a player through a lesson. In any other game, explains each term as it first matters."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.teaching import Step
from game.match.lesson import Lesson
from game.scenes.client import Client
from game.scenes.teaching.note import Answer, Note
from game.scenes.teaching.slip import Slip
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.controls import Button

OFF_SCRIPT = "That may be a fine move, but this lesson needs the marked one."


class Explanation(NamedTuple):
    terms: tuple[str, ...]
    title: str
    words: str
    about: FRect


class Tutor:
    """`afterwards` is the main button of a lesson's last note."""

    def __init__(
        self, client: Client, lesson: Lesson | None = None, afterwards: Answer | None = None
    ) -> None:
        self._client, self.lesson, self.afterwards = client, lesson, afterwards
        self._spoke_at: int | None = None
        self.task: Slip | None = None
        self._key: object = None
        self._cleared: list[FRect] = []  # what the task was laid clear of
        self._is_showing = False
        self.skip = Button("Skip lesson", FRect(), client.stack.home, visible=self._shows)

    def _shows(self) -> bool:
        return self._is_showing

    @property
    def has_a_note(self) -> bool:
        """The lesson's next step is one to read."""
        return bool(self.lesson and self.lesson.step and not self.lesson.step.do)

    def objects_to(self, *plan: object) -> bool:
        return self.lesson is not None and not self.lesson.allows(plan)

    def interject(
        self,
        position: int,
        area: Callable[[str], FRect],
        explanations: Callable[[], Iterable[Explanation]],
        spared: FRect | None = None,
    ) -> bool:
        """While the game waits for the player. Returns whether a note has opened."""
        client = self._client
        if self.lesson:
            step, is_due = self.lesson.step, self.has_a_note
            if step and is_due:
                self._is_showing = False  # or the last task's button would linger under the note
                client.stack.push(self._read(self.lesson, step, list(map(area, step.show)), spared))
            return is_due
        if position == self._spoke_at or not client.settings.explains:
            return False
        self._spoke_at, known = position, set(client.settings.explained)  # one for each decision
        news = next((each for each in explanations() if not known.issuperset(each.terms)), None)
        if news:
            self._learn(news.terms)
            slip = Slip(news.title, news.words, "", client.text_size)
            enough = Answer("No more of these", partial(client.change, explains=False))
            client.stack.push(
                Note(client, slip, [news.about], Answer("Got it"), enough, spared=spared)
            )
        return news is not None

    def draw(
        self,
        canvas: Canvas,
        marked: Sequence[FRect],
        scenery: Callable[[], list[FRect]],
        spoken_of: Sequence[FRect] = (),
    ) -> None:
        """The task of the moment, clear of what is `marked` for it. With no mark there is none."""
        lesson, self._is_showing = self.lesson, bool(marked and self.lesson and self.lesson.awaited)
        if not (self._is_showing and lesson and lesson.step):
            return
        key = lesson.index, self._client.devices.on_gamepad, self._client.text_size
        clear = [*spoken_of, *marked]
        is_in_the_way = self.task and self.task.rect.collidelist(clear) >= 0
        if self.task is None or key != self._key or (is_in_the_way and clear != self._cleared):
            self.task, self._key, self._cleared = self._written(lesson, lesson.step), key, clear
            self.task.lay(clear, scenery())
            self.skip.rect.update(self.task.button(150, is_main=False))
        self.task.draw(canvas)
        self.skip.draw(canvas, False, False)

    def _written(self, lesson: Lesson, step: Step) -> Slip:
        tally = f"{lesson.index + 1} of {len(lesson.script.step)}"
        return Slip(step.title, self._client.with_keys(step.say), tally, self._client.text_size)

    def _read(self, lesson: Lesson, step: Step, lit: list[FRect], spared: FRect | None) -> Note:
        client, slip = self._client, self._written(lesson, step)
        if not (lesson.is_last and self.afterwards):
            away = Answer(self.skip.name, client.stack.home)
            return Note(client, slip, lit, Answer("Next", lesson.turn_page), away, spared=spared)
        lesson.turn_page()
        self._learn(lesson.script.teaches)
        if lesson.name:
            client.change(lessons=(*client.settings.lessons, lesson.name))
        return Note(client, slip, lit, self.afterwards, Answer("Main menu", client.stack.home))

    def _learn(self, terms: Iterable[str]) -> None:
        known = self._client.settings.explained
        self._client.change(explained=tuple(dict.fromkeys([*known, *terms])))
