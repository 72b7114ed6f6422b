"""Takes the pictures of the README and the docs again: `python -m game.dev.pictures`."""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.drive.driver import Driver, at_the_menu
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import showpiece
from game.drive.tours.self_test import self_test
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.map.scene import open_map

DOCS = Path(__file__).parents[2] / "docs"
_SHOTS = ("saga-table", "spell-map", "saga-lesson", "rules", "review", "campaign")
_FRAME_SECONDS = 0.05
_FILM = (720, 405)


class _Camera(Driver):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver.client, _FRAME_SECONDS)
        self.frames: list[Image.Image] = []

    def frame(self) -> None:
        super().frame()
        if self.shows(BattleScene):
            small = pygame.transform.smoothscale(self.client.window.canvas.surface, _FILM)
            self.frames.append(Image.frombytes("RGB", _FILM, pygame.image.tobytes(small, "RGB")))


def film_battle(driver: Driver, path: Path) -> None:
    open_map(driver.client, showpiece())
    SpellPlayer(driver).await_decision()
    driver.wait(2)
    camera = _Camera(driver)
    camera.wait(0.6)
    SpellPlayer(camera).fight()
    scene = camera.scene(BattleScene)
    camera.until(lambda: scene.is_live or not camera.shows(BattleScene), "the battle's end")
    first, *rest = camera.frames
    first.save(path, append_images=rest, duration=round(1000 * _FRAME_SECONDS), loop=0, quality=45)


def main() -> None:
    argparse.ArgumentParser(description="Take the pictures in docs/ again.").parse_args()
    for device in ("VIDEO", "AUDIO"):
        os.environ.setdefault(f"SDL_{device}DRIVER", "dummy")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        with at_the_menu(scratch / "tour", (1280, 720)) as driver:
            self_test(driver, scratch, print)
        for name in _SHOTS:
            shutil.copyfile(scratch / f"{name}.png", DOCS / f"{name}.png")
        with at_the_menu(scratch / "film", (1280, 720)) as driver:
            film_battle(driver, DOCS / "battle.webp")


if __name__ == "__main__":
    main()
