"""Random clicks, drags, keys, resizes and dropped files, aimed often enough to get deep."""

from collections import Counter
from pathlib import Path

import pygame

from game.core.rng import Rng
from game.drive.driver import Driver
from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table, shared_screen
from game.match import record
from game.match.record import AnyMatch
from game.scenes.menu.main_menu import MainMenu
from game.scenes.saga.table.scene import TableScene
from game.scenes.spellsaga.board.scene import Board
from game.ui.input import gamepad
from game.ui.scene import Scene
from game.ui.theme import STAGE, Point

_KEYS = (
    *(pygame.K_RETURN, pygame.K_SPACE, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_TAB),
    *(pygame.K_UP, pygame.K_BACKSPACE, pygame.K_F1, pygame.K_z, pygame.K_y),
    *(pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_h, pygame.K_PAGEUP),
)
_SIZES = ((800, 450), (1024, 600), (1280, 720), (900, 800), (1500, 640))
_TEXTS = ("0", "1", "7", "Zoë", "测", " ")
_EXITS = ("Quit", "Main menu", "Menu", "Undo")  # rarely, or no game would get anywhere


def scene_names(kind: type[Scene] = Scene) -> set[str]:
    """Every kind of scene that has no more special kind."""
    special = kind.__subclasses__()
    return set().union(*map(scene_names, special)) if special else {_name(kind)}


def _name(kind: type[Scene]) -> str:
    return f"{kind.__module__.split('.')[2]}.{kind.__name__}"  # both games have a SetupScene


def _things_to_drop(folder: Path) -> list[Path]:
    """Positions that random play seldom reaches, and some things that are no save."""
    ended: list[AnyMatch] = [crowded_table(), crowded(in_battle=True)]
    matches: list[AnyMatch] = [shared_screen(), crowded_table(), crowded(), crowded(in_battle=True)]
    rng = Rng(0)
    for match in ended:
        while not match.is_over:
            match.apply(rng.choice(match.engine.legal_actions(match.state)))
    paths = []
    for number, match in enumerate(matches + ended):
        paths.append(folder / f"{number}.saga")
        record.save(match, paths[-1])
    (folder / "junk.saga").write_bytes(b"junk")
    return [*paths, folder / "junk.saga", folder / "missing.saga", folder]


class Monkey:
    """Its choices follow from the seed. What an opponent answers, and when, does not."""

    def __init__(self, driver: Driver, seed: int, folder: Path) -> None:
        """It leaves the files that it drops in `folder`."""
        self._driver, self._rng = driver, Rng(seed, "monkey")
        self._files = _things_to_drop(folder)
        self.visits: Counter[str] = Counter()  # gestures, by the scene that got them

    def meddle(self, gestures: int) -> None:
        """Each is one to four events, and then a frame."""
        client = self._driver.client
        for _ in range(gestures):
            if not client.stack:
                client.stack.push(MainMenu(client))
            self.visits[_name(type(client.stack.top))] += 1
            self._gesture()

    def return_to_the_menu(self) -> None:
        client = self._driver.client
        client.stack.clear()
        client.stack.push(MainMenu(client))
        self._driver.frame()

    def _gesture(self) -> None:
        driver, rng = self._driver, self._rng
        roll = rng.below(1000)
        if roll < 2:
            driver.client.window.resize(rng.choice(_SIZES))
            driver.frame()
        elif roll < 4:
            driver.drop(rng.choice(self._files))
        elif roll < 20:
            driver.write(rng.choice(_TEXTS))
        elif roll < 30:
            driver.post(pygame.MOUSEWHEEL, y=rng.choice((-1, 1)))
            driver.frame()
        elif roll < 60:
            pad = {"instance_id": rng.below(2), "button": rng.choice(list(gamepad.BUTTONS))}
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                driver.post(kind, **pad)
            driver.frame()
        elif roll < 140:
            driver.key(rng.choice(_KEYS), rng.choice((0, 0, 0, pygame.KMOD_CTRL)))
        elif roll < 200:
            driver.hover(self._aim())
        elif roll < 300:
            driver.drag(self._aim(), self._aim())
        else:
            driver.click(self._aim(), pygame.BUTTON_RIGHT if roll < 320 else pygame.BUTTON_LEFT)

    def _aim(self) -> Point:
        rng, scene = self._rng, self._driver.client.stack.top
        widgets = scene.controls.widgets
        spots = [each.rect for each in widgets if each.name not in _EXITS or not rng.below(8)]
        if isinstance(scene, Board):
            controller = scene.controller
            asked = (
                [each.rect for each in controller.popup.controls.widgets]
                if controller.popup
                else []
            )
            spots += [piece.rect for piece in scene.pieces()]
            spots = asked or list(controller.marks.values()) or spots
        elif isinstance(scene, TableScene):
            spots += [slot.pose.rect for slot in scene.animator.layout.slots]
            spots = [each.rect for each in scene.controller.targets.values()] or spots
        if spots and rng.below(6):
            return rng.choice(spots).center
        return rng.uniform(-20, STAGE.w + 20), rng.uniform(-20, STAGE.h + 20)
