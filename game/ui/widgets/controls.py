"""Buttons and fields. Each reads what it shows through a callable, so nothing goes stale."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, Skin, around
from game.ui.input.cursor import Spot
from game.ui.input.inputs import NOWHERE, Command, Focus, Hover, Input, Press, Release, Typed
from game.ui.theme import Point

T = TypeVar("T")

_PLAIN = Skin("ui/button", 12)
_PRIMARY = Skin("ui/button-primary", 12)
_CHOSEN = Skin("ui/button-chosen", 12)


def always() -> bool:
    return True


def never() -> bool:
    return False


@dataclass(eq=False)
class Widget(ABC):
    name: str
    rect: FRect
    _: KW_ONLY
    visible: Callable[[], bool] = always
    enabled: Callable[[], bool] = always
    shortcut: Command | None = None

    holds_keys: ClassVar[bool] = False  # it is offered the keys, for as long as it has the focus

    @property
    def spot(self) -> Spot:
        return Spot(self.name, self.rect, self.shortcut if self.enabled() else None)

    @abstractmethod
    def activate(self) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None: ...

    def edit(self, given: Input) -> bool:
        """Offers the focused widget a key. Returns whether it took it."""
        return False

    def drag(self, at: Point) -> bool:
        """Offers the pressed widget the pointer. If it follows, letting go is no click."""
        return False


@dataclass(eq=False)
class Button(Widget):
    """Shows its icon if it has one, or else its caption, which is its name unless given."""

    on_click: Callable[[], None]
    _: KW_ONLY
    caption: Callable[[], str] | None = None
    icon: str | None = None
    primary: bool = False
    chosen: Callable[[], bool] = never

    def activate(self) -> None:
        self.on_click()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        enabled, chosen = self.enabled(), self.chosen()
        if lit and enabled:
            canvas.halo(self.rect, theme.GOLD, 9, 0.8)
        skin = _CHOSEN if chosen else _PRIMARY if self.primary and enabled else _PLAIN
        canvas.skin(skin, self.rect, None if enabled else "#77737f")
        colour = theme.INK if chosen else theme.CREAM if enabled else theme.FAINT
        if self.icon:
            size = min(self.rect.size) * 0.55
            canvas.picture(self.icon, around(self.rect.center, size), colour)
            return
        large = self.rect.h >= 40
        style = theme.LABEL.sized(self.rect.h * 0.4) if large else theme.STRONG.sized(15)
        words = self.caption() if self.caption else self.name
        while style.size > theme.SMALLEST and text.width(words, style) > self.rect.w - 24:
            style = style.sized(max(theme.SMALLEST, style.size - 1))
        canvas.text(words, style.coloured(colour), self.rect.center, Align.CENTRE)


def choices(
    rect: FRect, options: Mapping[str, T], current: Callable[[], T], choose: Callable[[T], None]
) -> list[Button]:
    """A row of buttons, of which the current one is lit."""
    step = (rect.w + 4) / len(options)

    def button(index: int, name: str, value: T) -> Button:
        place = FRect(rect.x + index * step, rect.y, step - 4, rect.h)
        return Button(name, place, lambda: choose(value), chosen=lambda: current() == value)

    return [button(index, *option) for index, option in enumerate(options.items())]


@dataclass(eq=False)
class Field(Widget):
    """One line of text. `placeholder` shows while it is empty."""

    placeholder: Callable[[], str]
    limit: int
    accepts: Callable[[str], bool] = text.can_draw
    value: str = ""

    holds_keys = True

    def activate(self) -> None:
        """Having the focus is all that a field needs."""

    def edit(self, given: Input) -> bool:
        if isinstance(given, Typed):
            self.value = (self.value + "".join(filter(self.accepts, given.text)))[: self.limit]
        elif given is Command.ERASE:
            self.value = self.value[:-1]
        return isinstance(given, Typed) or given in (Command.ERASE, Command.PROCEED)

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        canvas.box(self.rect, theme.NIGHT, theme.GOLD if lit or focused else theme.OLD_GOLD)
        start, room, shown = (self.rect.x + 10, self.rect.centery), self.rect.w - 22, self.value
        while text.width(shown, theme.BODY) > room:
            shown = shown[1:]
        if shown:
            caret = canvas.text(shown, theme.BODY, start).right
        else:
            caret = start[0] - 2
            colour = theme.FAINT if focused else theme.MUTED
            canvas.text(self.placeholder(), theme.BODY.coloured(colour), start, room=room)
        if focused:
            canvas.box(FRect(caret, self.rect.centery - 9, 2, 18), theme.GOLD, radius=1)


class Controls:
    """A scene's widgets, and the pointer among them."""

    def __init__(self, *widgets: Widget) -> None:
        self.widgets = list(widgets)
        self._pointer = NOWHERE
        self._pressed: Widget | None = None
        self._focus: Widget | None = None

    def __getitem__(self, name: str) -> Widget:
        return next(each for each in self.widgets if each.name == name and each.visible())

    @property
    def hovered(self) -> Widget | None:
        under = (each for each in self.widgets if each.rect.collidepoint(self._pointer))
        return next((each for each in under if each.visible()), None)

    @property
    def usable(self) -> list[Widget]:
        return [each for each in self.widgets if each.visible() and each.enabled()]

    @property
    def primary(self) -> Button | None:
        return next((w for w in self.usable if isinstance(w, Button) and w.primary), None)

    @property
    def holder(self) -> Widget | None:
        """The field or slider that has the keys."""
        return self._focus if self._focus and self._focus in self.usable else None

    @property
    def is_typing(self) -> bool:
        return isinstance(self.holder, Field)

    def give_keys(self, widget: Widget) -> None:
        self._focus = widget

    def let_go(self) -> None:
        self._pressed = None

    def spots(self) -> list[Spot]:
        """The primary button first. One that is disabled for a moment keeps the focus."""
        shown = [each for each in self.widgets if each.visible()]
        shown.sort(key=lambda each: not (isinstance(each, Button) and each.primary))
        return [each.spot for each in shown]

    def handle(self, given: Input) -> bool:
        """Returns whether a widget took the input."""
        if isinstance(given, Hover | Press | Release):
            return self._point(given)
        holder = self.holder
        if holder and holder.edit(given):
            return True
        called = next((each for each in self.usable if each.shortcut is given), None)
        if holder and not called and given in (Command.CONFIRM, Command.PROCEED):
            called, self._focus = holder, None if isinstance(holder, Field) else holder
        if called:
            called.activate()
        return called is not None

    def draw(self, canvas: Canvas) -> None:
        hovered = self.hovered
        for widget in self.widgets:
            if widget.visible():
                focused = widget is self._focus
                widget.draw(canvas, focused or widget is hovered, focused)

    def _point(self, given: Hover | Press | Release) -> bool:
        self._pointer = given.at
        widget = self.hovered
        if isinstance(given, Press | Focus):
            self._focus = widget if widget and widget.holds_keys else None
        if isinstance(given, Press):
            self._pressed = widget
            self._drag()
            return widget is not None
        dragged = self._drag()
        if isinstance(given, Release):
            pressed, self._pressed = self._pressed, None
            if pressed and pressed is widget and pressed.enabled() and not dragged:
                pressed.activate()
            return pressed is not None
        return dragged

    def _drag(self) -> bool:
        held = self._pressed
        return bool(
            held and held.enabled() and self._pointer != NOWHERE and held.drag(self._pointer)
        )
