"""The table as a scene: it wires the parts together and owns the buttons."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.match.saga import SagaMatch
from game.opponents.saga.advice import Advice
from game.profile.settings import TEMPO, Speed
from game.saga import outlook
from game.saga.actions import Action, End, Pass
from game.saga.state import Phase
from game.scenes.client import Client
from game.scenes.play.pause import Pause
from game.scenes.play.replay_bar import ReplayBar
from game.scenes.saga.coach.hints import Hints
from game.scenes.saga.coach.second_chance import SecondChance
from game.scenes.saga.coach.strip import Strip
from game.scenes.saga.results import Onward, Results
from game.scenes.saga.table import hint, layout, powers, prompt, steering
from game.scenes.saga.table.controller import Controller
from game.scenes.saga.table.drawing.painter import draw_table, draw_targets, rims
from game.scenes.saga.table.presenter import Presenter, SagaSession
from game.scenes.saga.table.stakes import Stakes
from game.scenes.saga.table.tips import Tips
from game.scenes.saga.table.warnings import warning
from game.scenes.teaching.note import Answer
from game.scenes.teaching.tutor import OFF_SCRIPT, Tutor
from game.ui import theme
from game.ui.drawing.canvas import Canvas
from game.ui.input.cursor import Spot
from game.ui.input.inputs import Command, Hover, Input, Press, Release, Scroll
from game.ui.scene import Pace, Scene
from game.ui.sound.sounds import Sound, Tune
from game.ui.theme import Point
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.tooltip import Line, Lingering, Tooltip

_HINT_TIP = "Shows the master’s move, and says why. A game with hints counts as assisted."
_REFUSALS = layout.PROMPT.centerx, layout.PROMPT.y + 6


def open_table(client: Client, match: SagaMatch, advice: Advice | None = None) -> None:
    """Plays a match on, or replays it if it is over."""
    session = client.session(match, layout.NOTICES)
    if advice and match.mover in session.humans:
        session.take_hint(advice)
    client.stack.home(TableScene(client, session))


class TableScene(Scene):
    has_way_on = True
    tune = Tune.SAGA
    topic = "saga-turn"
    hint_tip = _HINT_TIP

    def __init__(self, client: Client, session: SagaSession, onward: Onward | None = None) -> None:
        match = session.match
        self._client, self.session, self._seats, self._onward = client, session, match.seats, onward
        self.tutor = Tutor(client, session.lesson, Answer("See the score"))
        self.presenter = presenter = Presenter(client, session, self._show_results)
        self.animator = presenter.animator
        self.controller = Controller(self.animator.layout, self._propose, self._refuse)
        self._tips = Tips(match.seats, self.animator, self.controller)
        self._lingering, self._stakes = Lingering(), Stakes(client, session)
        self._bar = ReplayBar(session.replay, presenter.show_position) if session.replay else None
        scrubbers = self._bar.widgets(layout.REPLAY) if self._bar else []
        self._hints = Hints(client, session)
        self.controls = Controls(
            *scrubbers, *self._hints.buttons(), *self._buttons(), self.tutor.skip
        )
        if not session.match.log:
            self.animator.deal()

    def _buttons(self) -> list[Button]:
        session, presenter, controller = self.session, self.presenter, self.controller
        tool = FRect(layout.TOOLBAR.x + 78, layout.TOOLBAR.y + 9, 37, 36)
        return [
            Button(
                "Undo",
                tool,
                self._stakes.unrated(presenter.undo),
                icon="ui/icons/undo",
                enabled=session.can_undo,
                shortcut=Command.UNDO,
            ),
            Button(
                "Redo",
                tool.move(40, 0),
                presenter.redo,
                icon="ui/icons/redo",
                enabled=session.can_redo,
                shortcut=Command.REDO,
            ),
            Button(
                "Menu",
                tool.move(80, 0),
                self._show_pause,
                icon="ui/icons/menu",
                shortcut=Command.BACK,
            ),
            Button(
                "Play face down",
                layout.HIDE_BUTTON,
                controller.toggle_hiding,
                visible=controller.may_hide,
                chosen=lambda: controller.hiding,
            ),
            Button(
                "Hint",
                layout.HINT_BUTTON,
                self._stakes.unrated(self._ask_hint),
                shortcut=Command.HINT,
                icon="spell/icon-hint",
                enabled=lambda: bool(controller.options) and not self.tutor.lesson,
                chosen=lambda: session.awaits_hint,
            ),
            Button(
                "Proceed",
                layout.MAIN_BUTTON,
                self._proceed,
                caption=self._proceed_caption,
                primary=True,
                shortcut=None if self._bar else Command.PROCEED,
                enabled=lambda: self._is_watching or self._closing_action() in controller.options,
            ),
        ]

    @property
    def _is_watching(self) -> bool:
        is_resigned = self.session.match.resigned is not None
        is_over = self.animator.view.phase is Phase.OVER and not self.session.is_held
        return self._bar is not None or is_resigned or is_over

    def _closing_action(self) -> Action:
        return End() if self.animator.view.phase is Phase.TURN else Pass()

    def _proceed_caption(self) -> str:
        if self._is_watching:
            return "Results"
        return "End turn" if self._closing_action() == End() else "Pass"

    def _proceed(self) -> None:
        if replay := self.session.replay:
            replay.seek(replay.length)
            self.presenter.show_position()
        if self._is_watching:
            self._show_results()
        elif self.controller.options:
            reason = outlook.objection(self.animator.view, self._closing_action())
            if reason:
                self._refuse(reason)
            else:
                self._propose(self._closing_action())

    def _ask_hint(self) -> None:
        self.controller.drop()
        self.session.ask_hint()

    def _propose(self, action: Action) -> None:
        def go_on() -> None:
            self.presenter.act(action)
            self.animator.update(0)  # the card leaves the player's grip in this very frame
            self._follow()

        if self.tutor.objects_to(action):
            self._refuse(OFF_SCRIPT)
            self.controller.drop()
        elif question := warning(self._client, self._seats, self.animator.view, action, go_on):
            self._client.stack.push(question)
        else:
            go_on()

    def _refuse(self, reason: str) -> None:
        self._client.audio.play(Sound.REFUSAL)
        self._client.say(reason, _REFUSALS)

    def _show_pause(self) -> None:
        client, match = self._client, self.session.match
        ways_out = self._stakes.ways_out(partial(open_table, client, match))
        client.stack.push(Pause(client, match, ways_out))

    def _show_results(self) -> None:
        client, replay = self._client, self.session.replay
        match = replay.finished if replay else self.session.match
        client.stack.push(Results(client, match, partial(open_table, client), self._onward))

    def _follow(self) -> None:
        live = self.presenter.awaits_viewer and not self.animator.playing
        self.controller.follow(self.animator.layout, live)
        self.controller.heed(self.advised)

    @property
    def advised(self) -> Action | None:
        """The move to mark, for a lesson or a hint."""
        action = self.session.advised
        # A face-down knight may not have been what the search had guessed.
        return action if action in self.controller.options else None

    def spots(self) -> list[Spot]:
        controller, buttons = self.controller, self.controls.spots()
        if self.tutor.has_a_note or not (controller.options or self._is_watching):
            return []
        cards = steering.spots(self.animator.layout, controller, self.advised)
        if controller.picked:
            return cards + [each for each in buttons if each.rect == layout.HIDE_BUTTON]
        if self._bar:
            return self._bar.leading(buttons) + cards
        is_done = self.animator.view.played and End() in controller.options
        is_closing = self._is_watching or (self.advised in (None, End()) and is_done)
        return buttons + cards if is_closing else cards + buttons

    def aim(self, spot: Spot) -> Point:
        return steering.aim(spot)

    @property
    def decision(self) -> Hashable:
        position = self.session.match.revision
        return None if self._bar else (position, self.controller.picked, self.advised)

    @property
    def pace(self) -> Pace:
        if self.animator.moving:
            return Pace.BUSY
        waiting = self.presenter.has_work or self._lingering.is_waiting
        return Pace.AMBIENT if waiting or self.animator.bubble.is_showing else Pace.STILL

    def pause(self) -> None:
        self.session.rest()
        self.controller.drop()
        self.animator.bubble.hush()
        self._lingering.stop()

    def let_go(self) -> None:
        super().let_go()
        self.controller.let_go()
        if self._bar:
            self._bar.is_held = False

    def handle(self, given: Input) -> None:
        if self._bar:
            self._bar.notice(given)
        elif isinstance(given, Press | Command) and self._only_hurries(given):
            return
        if given in (Command.CONFIRM, Command.PROCEED) and not self._bar:
            self._proceed()
        elif isinstance(given, Hover | Press | Release):
            self._point(given)
        elif isinstance(given, Scroll) and not self._bar:
            self.animator.chronicle.scroll(3 * given.up)
        elif given in (Command.BACK, Command.DROP) and self.controller.picked:
            self.controller.drop()
        else:
            self.controls.handle(given)
        self._follow()

    def _only_hurries(self, given: Press | Command) -> bool:
        """Hurries the animation. An input meant for that must not also make a move."""
        was_playing = self.animator.playing
        audio = self._client.audio
        with audio.hushed() if given in (Command.UNDO, Command.REDO) else audio.burst():
            self.animator.hurry()
        self._follow()
        if isinstance(given, Press):
            harmless = layout.TOOLBAR, layout.HAND
            return was_playing and not any(area.collidepoint(given.at) for area in harmless)
        return was_playing and given in (Command.CONFIRM, Command.PROCEED)

    def _point(self, given: Hover | Press | Release) -> None:
        if self.controls.handle(given):
            self.controller.pointer = given.at
        else:
            self.controller.handle(given)
        self._lingering.follow(given, self._tooltip())

    def update(self, seconds: float) -> None:
        self._lingering.update(seconds)
        self.animator.bubble.update(seconds)
        self._stakes.update()
        speed = self._client.settings.speed
        self.animator.is_calm = self._client.settings.reduced_motion
        self.presenter.update()
        strip = self._strip
        self.animator.fit(self._client.text_size, strip.floor if strip else layout.BOARD.bottom)
        if speed is Speed.INSTANT and not self._bar:
            self.animator.skip()
        self.animator.update(seconds * TEMPO[speed])
        self._follow()
        grasp = self.controller.grasp
        for sprite in self.animator.sprites.all:
            sprite.held = None if sprite.flight or sprite.body else grasp.get(sprite.slot)
        if self._client.stack.top is not self:
            return
        if not (blunder := self.session.blunder):
            self._teach()
        elif not self.animator.playing:
            self.animator.skip()
            self._client.audio.play(Sound.KNOCK)
            self._client.stack.push(SecondChance(self._client, self.presenter, blunder))

    @property
    def _strip(self) -> Strip | None:
        return self._hints.strip(may_hide=self.controller.may_hide())

    def _teach(self) -> None:
        """Lets the tutor speak, if the table is waiting for the player."""
        session, animator, table = self.session, self.animator, self.animator.layout
        match, is_deciding = session.match, self.presenter.awaits_viewer and session.awaits_player
        is_moving = (
            animator.playing
            or animator.effects.busy
            or any(each.flight for each in animator.sprites.all)
        )
        if is_moving or not (is_deciding or (self.tutor.lesson and match.is_over)):
            return
        area, news = partial(steering.area, table), partial(powers.explanations, table)
        self.tutor.interject(match.revision, area, news)

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self._seats, self.animator, self._client.settings.marks_threats)
        draw_targets(canvas, self.animator.layout, self.controller)
        self._stakes.draw(canvas)
        self.animator.bubble.draw(canvas)
        outlines = rims(self.animator.layout, self.controller)
        table, advised = self.animator.layout, self.advised
        slot = hint.knight_slot(table, advised) if advised else None
        if slot:
            outlines = outlines if self.controller.picked else {slot: theme.HINT}
        self.animator.sprites.draw(
            canvas, raised=False, rims=outlines, new=self.animator.tracks.arrivals
        )
        self._draw_guidance(canvas)
        if advised:
            hint.draw_marks(canvas, table, advised, self.controller.picked)
        if strip := self._strip:
            strip.draw(canvas)
        self.controls.draw(canvas)
        self.animator.effects.draw(canvas)
        self.animator.sprites.draw(canvas, raised=True, rims=outlines)
        if self.tutor.lesson:
            marked = hint.trail(table, advised) if advised else []
            self.tutor.draw(canvas, marked, partial(steering.scenery, table))
        if self._lingering.is_due and (tooltip := self._tooltip()):
            tooltip.draw(canvas)

    def _draw_guidance(self, canvas: Canvas) -> None:
        if self._bar:
            self._bar.draw(canvas)
        elif not self._strip and (self.controller.picked or not self.advised):  # marks cross it
            prompt.draw(canvas, self._client, self.presenter, self.controller)

    def _tooltip(self) -> Tooltip | None:
        if self.controller.picked or self.animator.playing:
            return None
        button = self.controls.hovered
        if isinstance(button, Button) and button.icon and button.shortcut:
            title = f"{button.name} ({self._client.key(button.shortcut)})"
            if button.shortcut is Command.HINT:
                return Tooltip(button.rect, title, [Line(self.hint_tip)], above=True, width=180)
            is_tool = layout.TOOLBAR.contains(button.rect)
            subject = layout.TOOLBAR if is_tool else button.rect
            return Tooltip(subject, "", [Line(title)], width=120, above=not is_tool)
        return self._tips.under_pointer()
