"""What the map and the battle share: the flow of steps, the toolbar, input, tips and hints."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.match.settings import TEMPO, Speed
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.pause import Pause
from game.scenes.spellsaga import deed, gauge, narration
from game.scenes.spellsaga.controller import Controller, Piece
from game.scenes.spellsaga.director import Director, SeenStep
from game.scenes.spellsaga.how_to_play import HowToPlay
from game.scenes.spellsaga.journal import Journal, pages_of
from game.scenes.spellsaga.popup import Pick, Row
from game.scenes.spellsaga.sheet import Sheet
from game.scenes.spellsaga.tracker import Tracker
from game.spellsaga import events
from game.spellsaga.actions import END, Action
from game.spellsaga.secrecy import View
from game.spellsaga.state import Phase, Zone
from game.ui import theme
from game.ui.canvas import PLAQUE, Align, Canvas
from game.ui.inputs import Command, Hover, Input, Press, Release
from game.ui.scene import Pace, Scene
from game.ui.sounds import Sound
from game.ui.theme import Point
from game.ui.tooltip import Line, Tooltip
from game.ui.tween import Script, Timeline, Tween
from game.ui.widgets import Button, Controls, Widget

TOOLBAR = FRect(1010, 6, 262, 66)
_GLANCE = 0.45
_TOOLS = {
    "Hint": ("spell/icon-hint", "Hint. A game with hints counts as assisted."),
    "Tracker": ("spell/icon-eye", "What you know of the deck, Source and Armor"),
    "Journal": ("spell/icon-journal", "Journal: the story so far"),
    "Undo": ("ui/icons/undo", "Undo (Ctrl+Z)"),
    "Redo": ("ui/icons/redo", "Redo (Ctrl+Y)"),
    "Menu": ("ui/icons/menu", "Menu (Esc)"),
}


class Board(Scene):
    """A subclass lays the game out, and turns each step into a script."""

    refusals_at: Point
    gauge_at: FRect

    def __init__(self, client: Client, director: Director) -> None:
        self.client, self.director = client, director
        self.controller = Controller(self, self.propose, self.refuse)
        self.controls = Controls()
        self.narration = ""
        self._timeline = Timeline()
        self._lingering: Tween | None = None  # since the pointer came to rest on something
        self._glance = Tween(0)  # since a new phase began to wait for the player
        self._phase: Phase | None = None
        self._tools = self._toolbar()

    @abstractmethod
    def pieces(self) -> Sequence[Piece]: ...

    def landing(self, card: str, target: str) -> FRect | None:
        return None

    def click(self, card: str) -> bool:
        return False

    def buttons(self) -> list[Widget]:
        """Those for the decision at hand. One that takes an action is named after it."""
        return []

    def explain(self, at: Point) -> Tooltip | None:
        """Of something that is no card."""
        return None

    @abstractmethod
    def make_way(self) -> bool:
        """Hands over to another scene if the next thing to show is not this one's."""

    @abstractmethod
    def script(self, step: SeenStep) -> Script:
        """Shows a step. It may set `director.view` to `step.after` early, when it suits."""

    @abstractmethod
    def jump(self) -> None:
        """Shows `director.view` at once, and forgets whatever was moving."""

    @abstractmethod
    def animate(self, seconds: float) -> None: ...

    @property
    @abstractmethod
    def motion(self) -> Pace:
        """What its own animation needs."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """All that lies under the deed and the buttons."""

    def paint_over(self, canvas: Canvas) -> None:
        """What flies over the buttons."""

    @property
    def view(self) -> View:
        return self.director.view

    @property
    def is_live(self) -> bool:
        """Whether the screen has caught up, and waits for the player."""
        return self.controller.view is not None

    def has_had_a_look(self) -> bool:
        """Until then a click or key that was meant for the last step must not end this one."""
        return self._glance.done

    def propose(self, *plan: Action) -> None:
        def go_on() -> None:
            self.director.act(*plan)
            self._follow(None)

        if plan[0] == END and not self.view.state.armor:
            question = "You have no armor. Unless something heals you, your story ends here."
            self.client.stack.push(Confirm(self.client, "End the turn?", question, "End it", go_on))
        else:
            go_on()

    def refuse(self, reason: str) -> None:
        self.client.audio.play(Sound.REFUSAL)
        self.client.say(reason, self.refusals_at)

    def prompt(self) -> tuple[str, theme.Style]:
        urgent = theme.STRONG.coloured(theme.GOLD).shadowed()
        if not self.is_live:
            lead = "Replay. " if self.director.replaying else ""
            return lead + self.narration, theme.BODY.shadowed()
        if self.director.awaits_hint:
            return "Thinking…", urgent.coloured(theme.HINT)
        if hint := self.director.hint:
            return f"Hint: {narration.advice(self.view, hint)}.", urgent.coloured(theme.HINT)
        if picked := self.controller.picked:
            return f"Choose a lit spot for {self.view.face(picked).name}.", urgent
        if self.director.interrupted and self.view.state.phase is Phase.MOVE:
            return "Something stirred as the turn ended. Choose again where to go.", urgent
        return narration.invitation(self.view), urgent

    def _toolbar(self) -> list[Widget]:
        client, director = self.client, self.director
        acts = {
            "Hint": (director.ask_hint, lambda: bool(self.controller.legal)),
            "Tracker": (self.show_tracker, lambda: True),
            "Journal": (
                lambda: client.stack.push(Journal(client, pages_of(director.match))),
                lambda: True,
            ),
            "Undo": (self.undo, director.can_undo),
            "Redo": (self._redo, director.can_redo),
            "Menu": (self._show_pause, lambda: True),
        }
        first = FRect(TOOLBAR.x + 50, TOOLBAR.y + 15, 33, 36)
        return [
            Button(name, first.move(34.3 * n, 0), act, icon=_TOOLS[name][0], enabled=enabled)
            for n, (name, (act, enabled)) in enumerate(acts.items())
        ]

    def undo(self) -> None:
        if self.director.can_undo():
            self.director.undo()
            self.restart()

    def _redo(self) -> None:
        if self.director.can_redo():
            self.director.redo()
            self.restart()

    def restart(self) -> None:
        """The director has jumped to another position."""
        self._timeline, self.narration = Timeline(), ""
        self.client.audio.play(Sound.UNDO)
        self._follow(None)
        self.jump()

    def show_tracker(self) -> None:
        self.client.stack.push(Tracker(self.client, self.view))

    def _show_pause(self) -> None:
        self.client.stack.push(Pause(self.client, self.director.match, self._show_help))

    def _show_help(self) -> None:
        self.client.stack.push(HowToPlay(self.client))

    def _follow(self, view: View | None) -> None:
        self.controller.follow(view)
        if view and view.state.phase is not self._phase:
            self._phase = view.state.phase
            self._glance = Tween(_GLANCE if self._phase in (Phase.BATTLE, Phase.CLOSE) else 0)
        decisions = self.buttons() + deed.buttons(view, self.controller) if view else []
        self.controls.widgets = decisions + self._tools
        self._lingering = None

    def _play(self, step: SeenStep) -> Script:
        self.narration = narration.telling(step.event, step.after) or self.narration
        yield from self.script(step)
        self.director.view = step.after
        match step.event:
            case events.LoopStopped(message=message):
                self.client.audio.play(Sound.REFUSAL)
                self.client.say(message)
            case events.Moved(card=card, to=Zone.STORY) if not step.after.tale.finale:
                self.client.stack.push(Journal(self.client, pages_of(self.director.match), card))

    def _advance(self, *, hurry: bool) -> None:
        """Starts each step as the last one ends, until the player must act."""
        director = self.director
        while self.client.stack.top is self and not self.is_live:
            if self._timeline.busy:
                if not hurry:
                    return
                self._timeline.finish()
            elif self.make_way():
                return
            elif director.pending:
                self._timeline.add(self._play(director.pending.popleft()))
                self._timeline.update(0)
            elif not director.carry_on():
                self.narration = ""
                self._follow(director.view)

    def _hurry(self) -> None:
        with self.client.audio.burst():
            self._advance(hurry=True)

    @property
    def pace(self) -> Pace:
        if not self.is_live:
            return Pace.BUSY
        waits = self.director.awaits_hint or (self._lingering and not self._lingering.done)
        return max(self.motion, Pace.AMBIENT if waits or not self._glance.done else Pace.STILL)

    def resume(self) -> None:
        self._follow(None)

    def update(self, seconds: float) -> None:
        speed = self.client.storage.settings.speed
        if self._lingering:
            self._lingering.update(seconds)
        self._glance.update(seconds)
        self.director.poll_hint()
        was_live = self.is_live
        self._timeline.update(seconds * TEMPO[speed])
        if speed is Speed.INSTANT:
            self._hurry()
        else:
            self._advance(hurry=False)
        if speed is Speed.INSTANT and not was_live:
            self.jump()
        self.animate(seconds * TEMPO[speed])

    def handle(self, given: Input) -> None:
        if isinstance(given, Press | Command) and not self.is_live:
            is_tool = isinstance(given, Press) and TOOLBAR.collidepoint(given.at)
            if not is_tool and given not in (Command.UNDO, Command.REDO, Command.BACK):
                self._hurry()  # an input that hurries must not also make a move
                return
        popup = self.controller.popup
        if isinstance(given, Hover | Press | Release):
            self._point(given)
        elif given in (Command.BACK, Command.DROP) and self.controller.put_down():
            return
        elif not (popup.controls if popup else self.controls).handle(given):
            self.command(given)

    def command(self, given: Input) -> None:
        """A key that no widget took."""
        shortcuts = {
            Command.BACK: self._show_pause,
            Command.HELP: self._show_help,
            Command.UNDO: self.undo,
            Command.REDO: self._redo,
        }
        if given in (Command.CONFIRM, Command.PROCEED) and not self.controller.popup:
            widgets = self.controls.widgets
            main = next((w for w in widgets if isinstance(w, Button) and w.primary), None)
            if main and self.has_had_a_look():
                main.activate()
        elif isinstance(given, Command) and given in shortcuts:
            shortcuts[given]()

    def _point(self, given: Hover | Press | Release) -> None:
        before, controller = self._tip(), self.controller
        is_busy = controller.dragging or (controller.popup and not TOOLBAR.collidepoint(given.at))
        if not is_busy and self.controls.handle(given):
            controller.pointer = given.at
        else:
            controller.handle(given)
        after = self._tip()
        if not (after and isinstance(given, Hover)):
            self._lingering = None
        elif not (self._lingering and before and before.subject == after.subject):
            self._lingering = Tween(after.delay)

    def _tip(self) -> Sheet | Tooltip | None:
        controller, at = self.controller, self.controller.pointer
        if controller.dragging or not self.is_live:
            return None
        if controller.popup and controller.popup.rect.collidepoint(at):
            pick = controller.popup.controls.hovered
            return Sheet(pick.rect, self.view, pick.card) if isinstance(pick, Pick) else None
        if tool := next((each for each in self._tools if each.rect.collidepoint(at)), None):
            return Tooltip(TOOLBAR, "", [Line(_TOOLS[tool.name][1])], width=190)
        if isinstance(row := self.controls.hovered, Row) and row.entry.about:
            return Sheet(row.rect, self.view, row.entry.about, theme.SLOW_TOOLTIP_DELAY)
        if deed.PLATE.collidepoint(at):
            return Sheet(deed.PLATE, self.view, self.view.tale.id, theme.SLOW_TOOLTIP_DELAY)
        if not controller.picked and (piece := controller.piece_at(at)):
            return Sheet(piece.rect, self.view, piece.card)
        return gauge.explain(self.view, self.gauge_at, at) or self.explain(at)

    def hinted(self) -> FRect | None:
        """Where the player would click next, to follow the hint."""
        hint, controller = self.director.hint, self.controller
        if hint is None or not self.is_live:
            return None
        controls = controller.popup.controls if controller.popup else self.controls
        named = next((each.rect for each in controls.widgets if each.name == str(hint)), None)
        return named or controller.marks.get(hint) or controller.rect_of(hint.subject)

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        deed.draw(canvas, self.view)
        gauge.draw(canvas, self.view, self.gauge_at)
        canvas.skin(PLAQUE, TOOLBAR)
        x, y = TOOLBAR.x + 27, TOOLBAR.y
        canvas.text("Turn", theme.NOTE, (x, y + 21), Align.CENTRE)
        canvas.text(str(self.view.state.turn), theme.NUMBER, (x, y + 43), Align.CENTRE)
        self.controls.draw(canvas)
        self.paint_over(canvas)
        if self.controller.popup:
            self.controller.popup.draw(canvas)
        if rect := self.hinted():
            canvas.box(rect.inflate(8, 8), None, theme.HINT, radius=9, line=3)
        if self._lingering and self._lingering.done and (tip := self._tip()):
            tip.draw(canvas)
