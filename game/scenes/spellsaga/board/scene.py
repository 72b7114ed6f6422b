"""What the map and the battle share: the toolbar, input, the focus, tips and hints."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence

from pygame import FRect

from game.match.battles.choices import unfinished_step
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.spellsaga import narration
from game.scenes.spellsaga.board import deed, gauge, pointing, steering, toolbar
from game.scenes.spellsaga.board.controller import Controller, Piece
from game.scenes.spellsaga.board.guidance import Guidance
from game.scenes.spellsaga.board.playback import Playback
from game.scenes.spellsaga.board.presenter import Presenter
from game.scenes.spellsaga.board.tracker import Tracker
from game.scenes.teaching.tutor import OFF_SCRIPT
from game.spellsaga.rules.actions import END, Action
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase
from game.ui import theme
from game.ui.drawing.canvas import Canvas
from game.ui.input.cursor import Spot
from game.ui.input.inputs import Command, Hover, Input, Press, Release
from game.ui.motion.tween import Tween
from game.ui.scene import Pace
from game.ui.sound.sounds import Sound
from game.ui.theme import Point
from game.ui.widgets.controls import Controls, Widget
from game.ui.widgets.tooltip import Lingering, Tooltip

_GLANCE = 0.45


class Board(Playback):
    """A subclass lays the game out."""

    has_way_on = True
    ribbon_at: Point  # where proclamations come
    gauge_at: FRect

    def __init__(self, client: Client, presenter: Presenter) -> None:
        super().__init__(client, presenter)
        self.controller = Controller(self, self.propose, self.refuse)
        self.controls = Controls()
        self._lingering = Lingering()
        self._glance = Tween(0)  # since a new phase began to wait for the player
        self._phase: Phase | None = None
        self.guidance = Guidance(self)
        self.tools = toolbar.buttons(self)
        self.scrubbers = presenter.bar.widgets(self.bar_at) if presenter.bar else []

    @abstractmethod
    def pieces(self) -> Sequence[Piece]: ...

    def landing(self, card: str, target: str) -> FRect | None:
        return None

    def click(self, card: str) -> bool:
        return False

    def buttons(self) -> list[Widget]:
        """Those for the decision at hand. One that takes an action is named after it."""
        return []

    def leads(self) -> list[FRect]:
        """Where the focus should start, if not on the main button."""
        return []

    def parts(self) -> dict[str, FRect]:
        """Of the screen, by the names that lessons and terms use. Each can explain itself."""
        return {"deed": deed.PLATE} | (
            {"gauge": self.gauge_at} if self.view.deck.hero.gauge else {}
        )

    def extent(self, rect: FRect) -> FRect:
        """Of a piece, with any name that stands outside it."""
        return rect

    @property
    def spared(self) -> FRect | None:
        """What no tip or note may cover."""
        return None

    def readings(self) -> list[Spot]:
        parts = self.parts() | {"deed": deed.TITLE}
        rects = (rect for name, rect in parts.items() if name not in ("here", "foes"))
        return [Spot("", rect, is_inert=True) for rect in rects]

    def area(self, name: str) -> FRect | None:
        """Of a part or a card."""
        tale = deed.PLATE if name == self.view.tale.id else None
        return self.parts().get(name) or self.controller.rect_of(name) or tale

    def explain(self, at: Point) -> Tooltip | None:
        """Of something that is no card."""
        return None

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """All that lies under the deed and the buttons."""

    def paint_over(self, canvas: Canvas) -> None:
        """What flies over the buttons."""

    @property
    def is_live(self) -> bool:
        return self.controller.view is not None

    def has_had_a_look(self) -> bool:
        """Until then a click or key that was meant for the last step must not end this one."""
        return self._glance.done

    def propose(self, *plan: Action) -> None:
        def go_on() -> None:
            self.presenter.act(*plan)
            self._follow(None)

        if self.presenter.tutor.objects_to(*plan):
            self.refuse(OFF_SCRIPT)
            self.controller.put_down()
        elif plan[0] == END and not self.view.state.armor:
            question = "You have no armor. Unless something heals you, your story ends here."
            self.client.stack.push(Confirm(self.client, "End the turn?", question, "End it", go_on))
        else:
            go_on()

    def way_back(self) -> Callable[[], None] | None:
        done = None if self.session.lesson else unfinished_step(self.session.match)
        if done is None:
            return None

        def go_back() -> None:
            self.session.revise(done, [])
            self.restart()

        return go_back

    def refuse(self, reason: str) -> None:
        self.client.audio.play(Sound.REFUSAL)
        self.client.say(reason, self.refusals_at)

    def prompt(self) -> tuple[str, theme.Style]:
        urgent = theme.STRONG.coloured(theme.GOLD).shadowed()
        if not self.is_live:
            return self.narration, theme.BODY.shadowed()
        if self.session.lesson:
            return "", urgent  # the lesson says what to do
        if self.session.awaits_hint:
            return "Thinking…", urgent.coloured(theme.HINT)
        if self.session.hint and not self.controller.picked:
            return "", urgent  # its panel says what to do, and may lie here
        if picked := self.controller.picked:
            return narration.placing(self.view, picked), urgent
        if self.presenter.interrupted and self.view.state.phase is Phase.MOVE:
            return "Something stirred as the turn ended. Choose again where to go.", urgent
        return narration.invitation(self.view), urgent

    def show_tracker(self) -> None:
        self.client.stack.push(Tracker(self.client, self.view))

    def refresh(self) -> None:
        """Asks for the buttons again."""
        self._follow(self.controller.view)

    def _follow(self, view: View | None) -> None:
        self.controller.follow(view)
        if view and view.state.phase is not self._phase:
            self._phase = view.state.phase
            self._glance = Tween(_GLANCE if self._phase in (Phase.BATTLE, Phase.CLOSE) else 0)
        decisions = self.buttons() + deed.buttons(view, self.controller) if view else []
        self.controls.widgets = [
            *self.scrubbers,
            *decisions,
            self.presenter.tutor.skip,
            *self.tools,
        ]
        self._lingering.stop()

    @property
    def pace(self) -> Pace:
        waits = self.session.awaits_hint or self._lingering.is_waiting or not self._glance.done
        waits |= bool(self.controller.popup and self.controller.popup.is_loading)
        return max(super().pace, Pace.AMBIENT if waits else Pace.STILL)

    def update(self, seconds: float) -> None:
        self._lingering.update(seconds)
        self._glance.update(seconds)
        self.session.poll()
        super().update(seconds)
        if self.client.stack.top is self and self.controller.legal and self.motion is not Pace.BUSY:
            self.guidance.teach()

    def let_go(self) -> None:
        super().let_go()
        self.controller.let_go()
        if bar := self.presenter.bar:
            bar.is_held = False

    def handle(self, given: Input) -> None:
        if bar := self.presenter.bar:
            bar.notice(given)
        elif isinstance(given, Press | Command) and not self.is_live:
            is_tool = isinstance(given, Press) and toolbar.PLATE.collidepoint(given.at)
            if not is_tool and given not in (Command.UNDO, Command.REDO, Command.BACK):
                self._hurry()  # an input that hurries must not also make a move
                return
        if isinstance(given, Hover | Press | Release):
            self._point(given)
        elif given in (Command.BACK, Command.DROP) and self.controller.put_down():
            return
        elif not self.controls.handle(given) and given in (Command.CONFIRM, Command.PROCEED):
            main = None if self.controller.popup else self.controls.primary
            if main and self.has_had_a_look():
                main.activate()

    def spots(self) -> list[Spot]:
        bar, buttons = self.presenter.bar, self.controls.spots()
        if bar:
            cards = [Spot(*piece) for piece in self.pieces() if self.is_still]
            return bar.leading(buttons) + cards
        if not self.is_live or self.presenter.tutor.has_a_note:
            return []
        if main := self.controls.primary:
            buttons = [
                s._replace(shortcut=Command.PROCEED) if s.name == main.name else s for s in buttons
            ]
        leads = [*filter(None, [self.hinted()]), *self.controller.marks.values(), *self.leads()]
        found = steering.spots(self.controller, buttons + self.readings(), self.pieces(), leads)
        return [spot._replace(ring=self.extent(spot.rect)) for spot in found]

    def aim(self, spot: Spot) -> Point:
        return steering.aim(self.controller, spot)

    @property
    def decision(self) -> Hashable:
        if bar := self.presenter.bar:
            return bar.last_used
        state, controller = self.view.state, self.controller
        moment = state.turn, state.phase, len(state.armed), bool(state.choice)
        return moment, controller.popup, controller.picked, self.session.advised

    def _point(self, given: Hover | Press | Release) -> None:
        controller = self.controller
        is_busy = controller.dragging or (
            controller.popup and not toolbar.PLATE.collidepoint(given.at)
        )
        if not is_busy and self.controls.handle(given):
            controller.pointer = given.at
        else:
            controller.handle(given)
        self._lingering.follow(given, pointing.tip(self))

    def hinted(self) -> FRect | None:
        """Where the player would click next, to follow the hint."""
        hint, controller = self.session.advised, self.controller
        if hint is None or not self.is_live:
            return None
        controls = controller.popup.controls if controller.popup else self.controls
        named = next((each.rect for each in controls.widgets if each.name == str(hint)), None)
        return named or controller.marks.get(hint) or controller.rect_of(hint.subject)

    def spoken_of(self) -> list[FRect]:
        """What the lesson's step names, as far as this screen shows it."""
        step = self.session.lesson and self.session.lesson.step
        return [self.extent(rect) for rect in map(self.area, step.show if step else ()) if rect]

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        deed.draw(canvas, self.view)
        gauge.draw(canvas, self.view, self.gauge_at)
        toolbar.draw(canvas, self.view.state.turn)
        if self.presenter.bar:
            self.presenter.bar.draw(canvas)
        self.controls.draw(canvas)
        self.paint_over(canvas)
        self.guidance.draw_line(canvas)
        if self.controller.popup:
            self.controller.popup.draw(canvas)
        self.guidance.draw(canvas)
        if self._lingering.is_due and (tip := pointing.tip(self)):
            tip.draw(canvas, self.spared)
