"""The table as a scene: it wires the parts together and owns the buttons."""

from functools import partial

from pygame import FRect

from game.match.saga import SagaMatch
from game.match.settings import TEMPO, Speed
from game.opponents.advice import Advice
from game.saga import outlook
from game.saga.actions import Action, End, Pass
from game.saga.state import Phase
from game.scenes.client import Client
from game.scenes.menu.pause import Pause
from game.scenes.saga.how_to_play import HowToPlay
from game.scenes.saga.results import Results
from game.scenes.saga.table import hint, layout, narration
from game.scenes.saga.table.controller import Controller
from game.scenes.saga.table.director import Director
from game.scenes.saga.table.painter import draw_table, rims
from game.scenes.saga.table.tips import Tips
from game.scenes.saga.table.warnings import warning
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.inputs import Command, Hover, Input, Press, Release, Scroll, Typed
from game.ui.scene import Pace, Scene
from game.ui.sounds import Sound
from game.ui.tooltip import Line, Tooltip
from game.ui.tween import Tween
from game.ui.widgets import Button, Controls

_SHORTCUTS = {"Undo": "Undo (Ctrl+Z)", "Redo": "Redo (Ctrl+Y)", "Menu": "Menu (Esc)"}
_HINT_TIP = "Shows the master’s move. A game with hints counts as assisted."
_MIDDLE = layout.BOARD.centerx, 480
_REFUSALS = layout.PROMPT.centerx, layout.PROMPT.y + 6


def open_table(client: Client, match: SagaMatch, advice: Advice | None = None) -> None:
    """Plays a match on, or replays it if it is over. No other unfinished game is lost to it."""
    replaying = match.is_over and bool(match.moves)
    client.receive(match, _MIDDLE)
    table = Table(client, match.rewound() if replaying else match, replaying)
    if advice and match.mover in match.humans:
        table.director.show_hint(advice)
    client.stack.home(table)


class Table(Scene):
    def __init__(self, client: Client, match: SagaMatch, replaying: bool = False) -> None:
        self._client, self._seats = client, match.seats
        self.director = director = Director(client, match, replaying, self._show_results)
        self.animator = director.animator
        self.controller = Controller(self.animator.layout, self._propose, self._refuse)
        self._tips = Tips(match.seats, self.animator, self.controller)
        self._lingering: Tween | None = None  # since the pointer came to rest on something
        self.controls = Controls(*self._buttons())
        if len(match.humans) < len(match.seats) and not replaying:
            client.thinker.start()
        if not match.log:
            self.animator.deal()

    def _buttons(self) -> list[Button]:
        director, controller = self.director, self.controller
        tool = FRect(layout.TOOLBAR.x + 78, layout.TOOLBAR.y + 9, 37, 36)
        return [
            Button("Undo", tool, director.undo, icon="ui/icons/undo", enabled=director.can_undo),
            Button(
                "Redo",
                tool.move(40, 0),
                director.redo,
                icon="ui/icons/redo",
                enabled=director.can_redo,
            ),
            Button("Menu", tool.move(80, 0), self._show_pause, icon="ui/icons/menu"),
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
                self._ask_hint,
                icon="spell/icon-hint",
                enabled=lambda: bool(controller.options),
                chosen=lambda: director.awaits_hint,
            ),
            Button(
                "Proceed",
                layout.MAIN_BUTTON,
                self._proceed,
                caption=self._proceed_caption,
                primary=True,
                enabled=lambda: self._is_watching or self._closing_action() in controller.options,
            ),
        ]

    @property
    def _is_watching(self) -> bool:
        return self.director.replaying or self.animator.view.phase is Phase.OVER

    def _closing_action(self) -> Action:
        return End() if self.animator.view.phase is Phase.TURN else Pass()

    def _proceed_caption(self) -> str:
        if self._is_watching:
            return "Results"
        return "End turn" if self._closing_action() == End() else "Pass"

    def _proceed(self) -> None:
        if self.director.replaying:
            self.director.skip_replay()
        elif self._is_watching:
            self._show_results()
        elif self.controller.options:
            reason = outlook.objection(self.animator.view, self._closing_action())
            if reason:
                self._refuse(reason)
            else:
                self._propose(self._closing_action())

    def _propose(self, action: Action) -> None:
        def go_on() -> None:
            self.director.act(action)
            self.animator.update(0)  # the card leaves the player's grip in this very frame
            self._follow()

        if question := warning(self._client, self._seats, self.animator.view, action, go_on):
            self._client.stack.push(question)
        else:
            go_on()

    def _ask_hint(self) -> None:
        if self.controller.options:
            self.director.ask_hint()

    def _refuse(self, reason: str) -> None:
        self._client.audio.play(Sound.REFUSAL)
        self._client.say(reason, _REFUSALS)

    def _show_pause(self) -> None:
        self._client.stack.push(Pause(self._client, self.director.match, self._show_help))

    def _show_help(self) -> None:
        self._client.stack.push(HowToPlay(self._client))

    def _show_results(self) -> None:
        client, match = self._client, self.director.match
        client.stack.push(Results(client, match, partial(open_table, client)))

    def _follow(self) -> None:
        live = self.director.awaits_viewer and not self.animator.playing
        self.controller.follow(self.animator.layout, live)

    @property
    def pace(self) -> Pace:
        if self.animator.moving:
            return Pace.BUSY
        waiting = self.director.has_work or (self._lingering and not self._lingering.done)
        return Pace.AMBIENT if waiting else Pace.STILL

    def pause(self) -> None:
        self.director.rest()
        self.controller.drop()
        self._lingering = None

    def handle(self, given: Input) -> None:
        if isinstance(given, Press | Command) and self._only_hurries(given):
            return
        if given in (Command.CONFIRM, Command.PROCEED):
            self._proceed()
        elif isinstance(given, Hover | Press | Release):
            self._point(given)
        elif isinstance(given, Typed) and given.text.lower() == "h":
            self._ask_hint()
        elif isinstance(given, Scroll):
            self.animator.chronicle.scroll(3 * given.up)
        elif given in (Command.BACK, Command.DROP) and self.controller.picked:
            self.controller.drop()
        elif isinstance(given, Command):
            shortcuts = {
                Command.BACK: self._show_pause,
                Command.HELP: self._show_help,
                Command.UNDO: self.director.undo,
                Command.REDO: self.director.redo,
            }
            shortcuts.get(given, lambda: None)()
        self._follow()

    def _only_hurries(self, given: Press | Command) -> bool:
        """Hurries the animation. An input meant for that must not also make a move."""
        was_playing = self.animator.playing and not self.director.replaying
        audio = self._client.audio
        with audio.hushed() if given in (Command.UNDO, Command.REDO) else audio.burst():
            self.animator.hurry()
        self._follow()
        if isinstance(given, Press):
            harmless = layout.TOOLBAR, layout.HAND
            return was_playing and not any(area.collidepoint(given.at) for area in harmless)
        return was_playing and given in (Command.CONFIRM, Command.PROCEED)

    def _point(self, given: Hover | Press | Release) -> None:
        before = self._tooltip()
        if not self.controls.handle(given):
            self.controller.handle(given)
        after = self._tooltip()
        if not (after and isinstance(given, Hover)):
            self._lingering = None
        elif not (self._lingering and before and before.subject == after.subject):
            self._lingering = Tween(after.delay)

    def update(self, seconds: float) -> None:
        if self._lingering:
            self._lingering.update(seconds)
        speed = self._client.storage.settings.speed
        self.director.update()
        if speed is Speed.INSTANT:
            self.animator.skip()
        self.animator.update(seconds * TEMPO[speed])
        self._follow()
        grasp = self.controller.grasp
        for sprite in self.animator.sprites.all:
            sprite.held = None if sprite.flight or sprite.body else grasp.get(sprite.slot)

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self._seats, self.animator, self.controller)
        outlines = rims(self.animator.layout, self.controller)
        advised = self.director.hint if self.controller.options else None
        if advised and advised.line[0] not in self.controller.options:
            advised = None  # a face-down knight was not what the search had guessed
        if advised and (slot := hint.knight_slot(self.animator.layout, advised.line[0])):
            outlines = outlines if self.controller.picked else {slot: theme.HINT}
        self.animator.sprites.draw(canvas, raised=False, rims=outlines)
        if self.controller.picked or not advised:  # the hint's marks cross this line
            words, style = self._prompt()
            canvas.text(words, style, layout.PROMPT.center, Align.CENTRE, room=layout.PROMPT.w)
        self.controls.draw(canvas)
        if advised:
            hint.draw_marks(canvas, self.animator.layout, advised.line[0], self.controller.picked)
            hint.draw_words(canvas, advised)
        self.animator.effects.draw(canvas)
        self.animator.sprites.draw(canvas, raised=True, rims=outlines)
        if self._lingering and self._lingering.done and (tooltip := self._tooltip()):
            tooltip.draw(canvas)

    def _tooltip(self) -> Tooltip | None:
        if self.controller.picked or self.animator.playing:
            return None
        button = self.controls.hovered
        if button and button.name == "Hint":
            return Tooltip(button.rect, "Hint (H)", [Line(_HINT_TIP)], above=True, width=180)
        if button and button.name in _SHORTCUTS:
            return Tooltip(layout.TOOLBAR, "", [Line(_SHORTCUTS[button.name])], width=100)
        return self._tips.under_pointer()

    def _prompt(self) -> tuple[str, theme.Style]:
        controller, view = self.controller, self.animator.view
        plain = theme.BODY.shadowed()
        urgent = theme.STRONG.coloured(theme.GOLD).shadowed()
        if aimed := controller.aimed:
            now = self.animator.standings[view.turn]
            return narration.prospect(controller.targets[aimed].forecast, now, view.turn), urgent
        if self.director.awaits_hint:
            return "Looking for the best move…", urgent.coloured(theme.HINT)
        if controller.picked and controller.targets:
            return "Choose a lit place. Right-click to put the knight back.", urgent
        if controller.hiding:
            return "Pick a knight to join one of your troops face down.", urgent
        if controller.options:
            return narration.invitation(view, controller.options), urgent
        if self.director.replaying:
            return f"Replay: {self.animator.narration or 'the game begins.'}", plain
        if self.animator.playing or view.mover is None:
            return self.animator.narration, plain
        return f"{self._seats[view.turn].name} is thinking…", plain
