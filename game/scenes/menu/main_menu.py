"""The first screen."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import __version__
from game.core.rng import Rng
from game.match.games import FIRST, GAMES
from game.scenes.client import Client
from game.scenes.menu.credits import Credits
from game.scenes.menu.opening import SCREENS, open_file, open_match
from game.scenes.menu.options import Options
from game.scenes.menu.quitting import ask_to_quit
from game.scenes.menu.saved_games import SavedGames
from game.scenes.menu.statistics import statistics_screen
from game.scenes.teaching.rules import Rules
from game.ui import theme
from game.ui.drawing import backdrop
from game.ui.drawing.canvas import PLAQUE, Align, Canvas, around
from game.ui.input.inputs import NOWHERE, Command, Dropped, Hover, Input
from game.ui.motion.tween import Tween, clamp, mix, settle
from game.ui.scene import Pace, Scene
from game.ui.sound.sounds import Tune
from game.ui.widgets.controls import Button, Controls

_AXIS = 290
_LIBRARY = FRect(55, 582, 470, 40)
_ROW = 46
_MOST_WAYS_A_ROW = 2  # beside Continue and Lesson
_FIREFLIES = 26
_CREDITS = (
    "An unofficial fan edition. Saga is a game by Wolfgang Kramer and Horst-Rainer Rösner.",
    "Spell Saga is a game by Todd Michael Rogers; its cards, story and art here are our own.",
)


def _plates(rows: dict[str, int]) -> dict[str, FRect]:
    """Stacked on the library, each tall enough for its rows of buttons."""
    plates, bottom = {}, _LIBRARY.top - 12
    for game, count in reversed(rows.items()):
        height = 86 + _ROW * count
        plates[game] = FRect(_LIBRARY.x, bottom - height, _LIBRARY.w, height)
        bottom -= height + 10
    return plates


def _row(line: FRect, acts: dict[str, Callable[[], None]]) -> list[Button]:
    step = (line.w + 6) / len(acts)
    return [
        Button(name, FRect(line.x + step * column, line.y, step - 6, line.h), act)
        for column, (name, act) in enumerate(acts.items())
    ]


class MainMenu(Scene):
    tune = Tune.MENU

    def __init__(self, client: Client) -> None:
        self._client = client
        self._ways_in = {game: screens.ways_in(client) for game, screens in SCREENS.items()}
        self._rows = {
            game: 1 if len(ways) <= _MOST_WAYS_A_ROW else 2 for game, ways in self._ways_in.items()
        }
        self._plates = _plates(self._rows)
        self._summaries: dict[str, str] = {}
        self._seconds = 0.0
        self._entrance = Tween(1.2, settle)
        self._lean = self._leaning_to = 0.0
        self.controls = Controls()
        client.ask_to_quit = partial(ask_to_quit, client)

    @property
    def pace(self) -> Pace:
        return self._client.stack.scenery_pace

    def refresh(self) -> None:
        self.resume()

    def resume(self) -> None:
        client, stack = self._client, self._client.stack
        self._summaries = {}

        def show(screen: Callable[[Client], Scene]) -> Callable[[], None]:
            return lambda: stack.push(screen(client))

        screens = {"Saved games": show(SavedGames), "Statistics": show(statistics_screen)}
        rules, *library = _row(_LIBRARY, {"Rules": show(Rules), **screens})
        others = {"Settings": show(Options), "Credits": show(Credits), "Quit": client.quit}
        rules.shortcut = Command.HELP
        self.controls = Controls(
            *(button for game in SCREENS for button in self._buttons(game)),
            rules,
            *library,
            *_row(_LIBRARY.move(0, 47), others),
        )

    def _buttons(self, game: str) -> list[Button]:
        client, kind, ways_in = self._client, GAMES[game], self._ways_in[game]
        unfinished, notice = client.storage.unfinished(game)
        if notice:
            client.tell(notice)
        if unfinished:
            self._summaries[game] = kind.progress(unfinished)
            ways_in = {"Continue": partial(open_match, client, unfinished), **ways_in}
        plate, acts = self._plates[game], [*ways_in.items()]
        acts.append(SCREENS[game].way_to_learn(client))
        line, split = (
            FRect(plate.x + 14, plate.y + 78, plate.w - 28, 40),
            len(acts) // self._rows[game],
        )
        buttons = _row(line, dict(acts[:split]))
        if acts[split:]:
            buttons += _row(line.move(0, _ROW), dict(acts[split:]))
        prefix = "" if kind is FIRST else f"{kind.title}: "  # no two widgets share a name
        for button in buttons:
            button.caption, button.name = partial(str, button.name), prefix + button.name
        buttons[0].primary = True
        return buttons

    def handle(self, given: Input) -> None:
        """It also gets the dropped files, and the key for the rules, of every scene above it."""
        stack = self._client.stack
        if isinstance(given, Dropped):
            open_file(self._client, given.path)
        elif given is Command.HELP and isinstance(stack.top, Rules):
            stack.pop()
        elif given is Command.HELP:
            stack.push(Rules(self._client, stack.topic))
        elif given in (Command.CONFIRM, Command.PROCEED):
            stack.steer()
        else:
            if isinstance(given, Hover) and given.at != NOWHERE:
                self._leaning_to = clamp(given.at[0] / theme.STAGE.centerx - 1, -1, 1)
            self.controls.handle(given)

    def update(self, seconds: float) -> None:
        if self._client.settings.reduced_motion:
            self._entrance.finish()
            return
        self._seconds += seconds
        self._entrance.update(seconds)
        self._lean = mix(self._lean, self._leaning_to, 1 - math.exp(-3 * seconds))

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_panorama(canvas, self._seconds, self._lean)
        self._draw_fireflies(canvas)
        alpha = self._entrance.value
        top = min(plate.top for plate in self._plates.values())
        y = top - 86 - 24 * (1 - alpha)
        canvas.picture("ui/glow", around((_AXIS, top - 62), 720, 380), "#10061ab0")
        canvas.picture("saga/swords", around((_AXIS, y - 80), 66), alpha=alpha)
        canvas.text("Two Sagas", theme.DISPLAY, (_AXIS, y), Align.CENTRE, alpha=alpha)
        canvas.picture("ui/flourish", around((_AXIS, top - 32), 400, 24), alpha=alpha)
        for game, plate in self._plates.items():
            screens = SCREENS[game]
            canvas.skin(PLAQUE, plate, alpha=0.94)
            canvas.picture(screens.emblem, around((plate.x + 40, plate.y + 39), 48))
            canvas.text(screens.kind.title, theme.HEADING.sized(24), (plate.x + 74, plate.y + 27))
            words = self._summaries.get(game, screens.pitch)
            canvas.text(
                words, theme.NOTE.sized(15), (plate.x + 74, plate.y + 54), room=plate.w - 84
            )
        self.controls.draw(canvas)
        canvas.picture("ui/glow", around((500, 696), 420, 110), "#10061ae0")  # the river is bright
        for row, credit in enumerate(_CREDITS):
            canvas.text(credit, theme.NOTE, (16, 683 + 19 * row))
        canvas.text(f"Version {__version__}", theme.NOTE, (1264, 702), Align.RIGHT)

    def _draw_fireflies(self, canvas: Canvas) -> None:
        rng = Rng(0, "fireflies")  # the same every frame, so each keeps its own path
        for _ in range(_FIREFLIES):
            life = (self._seconds / rng.uniform(7, 14) + rng.random()) % 1
            x = rng.uniform(0, 1280) + 22 * math.sin(self._seconds * rng.uniform(0.4, 1.1))
            y = rng.uniform(520, 740) - 190 * life
            spark = around((x, y), rng.choice((10, 14, 20)))
            canvas.picture("ui/spark", spark, "#ffd98a", math.sin(math.pi * life) ** 2)
