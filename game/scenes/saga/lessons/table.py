"""The table, for a position of a lesson in strategy."""

from functools import partial

from pygame import FRect

from game.content import strategy
from game.content.strategy import TOPICS, Variation
from game.content.teaching import Step
from game.match.attempt import Attempt
from game.profile.studying import Studying
from game.saga.actions import Action
from game.scenes.client import Client
from game.scenes.play.pause import Pause
from game.scenes.saga.ladder.challenge import challenge
from game.scenes.saga.puzzles import panel
from game.scenes.saga.table import layout, steering
from game.scenes.saga.table.scene import TableScene, open_table
from game.scenes.teaching.note import Answer, Note
from game.scenes.teaching.slip import Slip
from game.ui.drawing.canvas import Canvas
from game.ui.sound.sounds import Sound


def open_exercise(client: Client, topic: str, number: int = 0) -> None:
    client.stack.home(ExerciseTable(client, Attempt(topic, number)))


def _way_on(client: Client, attempt: Attempt) -> Answer:
    if not attempt.is_final:
        position = partial(open_exercise, client, attempt.topic, attempt.number + 1)
        return Answer("Next position", position)
    if later := TOPICS[TOPICS.index(attempt.topic) + 1 :]:
        return Answer("Next lesson", partial(open_exercise, client, later[0]))

    def play() -> None:
        client.stack.home()  # in case the player turns the game down
        challenge(client, partial(open_table, client))

    return Answer("Play a game", play)


class ExerciseTable(TableScene):
    hint_tip = "Gives a clue, and offers to show the turn."

    def __init__(self, client: Client, attempt: Attempt) -> None:
        super().__init__(client, Studying(client.storage, client.thinker, attempt))
        self.attempt = attempt
        self.tutor.afterwards = _way_on(client, attempt)
        self.controls["Hint"].enabled = lambda: attempt.is_searching and self.session.awaits_player
        self.controls["Proceed"].visible = lambda: not attempt.match.is_over  # no results follow
        self._show_me = Answer("Show me", partial(self._try_again, is_marked=True))

    def _propose(self, action: Action) -> None:
        """With no warning, which would tell the answer."""
        if self.attempt.is_searching or not self.tutor.objects_to(action):
            self.presenter.act(action)
            self.animator.update(0)  # the card leaves the player's grip in this very frame
            self._follow()
        else:
            super()._propose(action)

    def _follow(self) -> None:
        if self.attempt.variation:
            self.controller.follow(self.animator.layout, live=False)
        else:
            super()._follow()

    def _ask_hint(self) -> None:
        self._say(self.attempt.exercise.clue, Answer("Got it"), self._show_me)

    def _try_again(self, *, is_marked: bool = False) -> None:
        self.attempt.try_again(is_marked=is_marked)
        self._client.audio.play(Sound.UNDO)
        self.presenter.show_position()
        self._follow()

    def _show_pause(self) -> None:
        self._client.stack.push(Pause(self._client, None))

    def _show_results(self) -> None:
        """The tutor tells them."""

    def _teach(self) -> None:
        attempt, animator = self.attempt, self.animator
        is_flying = any(each.flight for each in animator.sprites.all)
        if animator.playing or animator.effects.busy or is_flying:
            return
        if attempt.variation and attempt.is_answered:
            self._answer(attempt.variation)
        elif self.session.awaits_player or attempt.match.is_over:
            self.tutor.interject(attempt.match.revision, self._area, tuple)

    def _area(self, name: str) -> FRect:
        """A land is lit with its attackers, since these lessons are about them."""
        table = self.animator.layout
        if name == "idle":
            return layout.IDLE
        troops = [each for each in table.view.troops if name in (each.land, "lands")]
        return steering.area(table, name).unionall([table.camps[each.id].rect for each in troops])

    def _answer(self, variation: Variation) -> None:
        if variation.wins:
            away = Answer(self.tutor.skip.name, self._client.stack.home)
            self._say(variation, Answer("Next", self.attempt.sum_up), away)
        else:
            self._say(variation, Answer("Try again", self._try_again), self._show_me)

    def _say(self, step: Step, onward: Answer, away: Answer) -> None:
        client = self._client
        slip = Slip(step.title, step.say, "", client.text_size)
        client.stack.push(Note(client, slip, list(map(self._area, step.show)), onward, away))

    def _draw_guidance(self, canvas: Canvas) -> None:
        attempt, lesson = self.attempt, strategy.lesson(self.attempt.topic)
        title = f"{lesson.title}, position {attempt.number + 1} of {len(lesson.exercise)}"
        panel.draw_goal(canvas, title, self._goal(), None)
        if self.animator.playing or not attempt.variation:
            super()._draw_guidance(canvas)

    def _goal(self) -> str:
        attempt = self.attempt
        if attempt.variation:
            return "See what follows"
        if attempt.is_searching and self.animator.view.played:
            return "Now end your turn"
        if attempt.index > attempt.script.step.index(attempt.exercise.question):
            return "That turn wins"
        return "Find the winning turn"
