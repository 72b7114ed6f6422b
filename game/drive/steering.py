"""Hands with no mouse: where another driver clicks, these walk the focus there and choose."""

from abc import abstractmethod
from collections import deque
from math import dist

import pygame

from game.drive.driver import Driver, expect
from game.ui.input import gamepad, keys
from game.ui.input.cursor import Spot, towards
from game.ui.input.inputs import HEADINGS, Command
from game.ui.theme import Point


def route(start: Spot, goal: Spot, spots: list[Spot]) -> list[Command] | None:
    """The fewest presses of the four directions."""
    routes, queue = {spots.index(start): list[Command]()}, deque([start])
    while queue and spots.index(goal) not in routes:
        here = queue.popleft()
        for heading in HEADINGS:
            there = towards(here, heading, spots)
            if there and spots.index(there) not in routes:
                routes[spots.index(there)] = [*routes[spots.index(here)], heading]
                queue.append(there)
    return routes.get(spots.index(goal))


class Steering(Driver):
    @abstractmethod
    def give(self, command: Command) -> None:
        """Posts the events of one press."""

    def command(self, command: Command) -> None:
        self.give(command)
        self.frame()

    def hover(self, at: Point) -> None:
        stack = self.client.stack
        if not stack.is_steered:
            self.command(Command.DOWN)
        self.until(lambda: stack.focus, "the focus")
        scene, spots = stack.top, stack.top.spots()
        there = [spot for spot in spots if spot.rect.collidepoint(at)]
        expect(there, f"the focus should be able to rest at {at} in {type(scene).__name__}")
        goal = min(there, key=lambda spot: dist(scene.aim(spot), at))
        assert stack.focus
        presses = route(stack.focus, goal, spots)
        expect(presses is not None, f"the arrows should lead from {stack.focus} to {goal}")
        for heading in presses or ():
            self.give(heading)
        self.frame()
        expect(stack.focus == goal, f"the focus should be on {goal}, not {stack.focus}")

    def click(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.hover(at)
        self.command(Command.CONFIRM)


class Keyboard(Steering):
    def give(self, command: Command) -> None:
        key = pygame.key.key_code(keys.USUAL[command])
        self.post(pygame.KEYDOWN, key=key, mod=0)
        self.post(pygame.KEYUP, key=key, mod=0)


class Gamepad(Steering):
    def give(self, command: Command) -> None:
        button = next(each for each, its in gamepad.BUTTONS.items() if its is command)
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.post(kind, instance_id=0, button=button)
