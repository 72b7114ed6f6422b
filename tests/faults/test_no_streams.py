"""A windowed build has `None` for its standard streams."""

import sys

import pygame
import pytest

from game.cli.main import main
from game.scenes.client import Client


def unplug(monkeypatch):
    """Not a fixture, since pytest puts its own streams back before the test."""
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)


@pytest.mark.parametrize("game", ["saga", "spell-saga"])
def test_a_game_opens_starts_its_thinker_and_quits(game, monkeypatch, home):
    def quit_after(client, events, seconds, frame=Client.frame):
        client.thinker.start()
        frame(client, events, seconds)
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(Client, "frame", quit_after)
    unplug(monkeypatch)
    assert main(["play", game]) == 0
    assert not (home / "two-sagas.log").exists()


@pytest.mark.parametrize("command", ["--version", "--help", "play --help"])
def test_help_goes_nowhere_and_is_no_bug(command, monkeypatch):
    unplug(monkeypatch)
    with pytest.raises(SystemExit) as leaving:
        main(command.split())
    assert leaving.value.code == 0
