import pygame
import pytest

from game.drive.driver import at_the_menu
from game.profile.settings import Speed
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Stack


@pytest.fixture(scope="session")
def thumbnail():
    return Canvas(pygame.Surface((320, 180)))


@pytest.fixture
def driver(home, monkeypatch, thumbnail):
    """No test here reads a pixel, so scenes draw on one small canvas, which keeps its pictures."""
    monkeypatch.setattr(Stack, "draw", lambda stack, _, draw=Stack.draw: draw(stack, thumbnail))
    with at_the_menu(home, (1280, 720)) as hands:
        hands.client.set_speed(Speed.INSTANT)
        yield hands
