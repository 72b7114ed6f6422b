import gc

import pygame
import pytest

from game.cli.menu import first_frame
from game.drive.driver import at_the_menu
from game.ui import memory
from game.ui.drawing import backdrop, pictures


def panorama(client):
    backdrop.draw_panorama(client.window.canvas)
    return client.window.canvas.size, pygame.image.tobytes(client.window.canvas.surface, "RGB")


def test_the_panorama_is_read_ahead_and_looks_the_same(home, monkeypatch):
    loaded, load = [], pictures.load
    monkeypatch.setattr(pictures, "load", lambda name: loaded.append(name) or load(name))
    with first_frame(home, unseen=True) as client:
        size, ahead = panorama(client)
    assert not any("menu" in name for name in loaded)
    with at_the_menu(home, size) as driver:
        assert panorama(driver.client) == (size, ahead)
    assert "backdrops/menu-sky" in loaded


def test_garbage_is_collected_again_even_if_an_import_fails():
    with pytest.raises(ImportError), memory.importing():
        raise ImportError
    gc.unfreeze()
    assert gc.isenabled()
