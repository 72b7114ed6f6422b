"""A windowed build has `None` for its standard streams."""

import os
import sys
from types import SimpleNamespace

import pygame
import pytest

from game.cli import engine, menu, terminal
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


@pytest.fixture
def boxes(monkeypatch):
    """What the executable shows, when nothing that started it has a terminal to lend."""
    shown = []
    monkeypatch.setattr(terminal, "_is_frozen", lambda: True)
    monkeypatch.setattr(terminal, "borrow", lambda: None)
    monkeypatch.setattr(terminal, "show_box", shown.append)
    return shown


@pytest.mark.parametrize(
    ("command", "status", "reason"),
    [
        ("--colour", 2, "--colour"),
        ("dance", 2, "dance"),
        ("play saga --seed x", 2, "--seed"),
        ("nowhere.saga", 1, "no file nowhere.saga"),
        ("", 1, "two-sagas.log"),
    ],
)
def test_with_no_terminal_a_failure_gets_a_message_box(command, status, reason, boxes, monkeypatch):
    monkeypatch.setattr(menu, "run", lambda _: 1 / 0)
    assert (main(command.split()), boxes) == (status, []), "the streams are still heard"
    unplug(monkeypatch)
    assert main(command.split()) == status
    assert len(boxes) == 1 and reason in boxes[0]


@pytest.mark.parametrize(
    "command", ["engine", "engine --fast", "self-test --size 1x1", "check-deck nowhere"]
)
def test_no_box_holds_up_what_runs_unattended(command, boxes, monkeypatch):
    monkeypatch.setattr(engine, "run", lambda _: 1 / 0)
    unplug(monkeypatch)
    assert main(command.split()) and not boxes


def test_no_box_holds_up_a_pipe(boxes, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["--colour"]), boxes) == (2, [])


@pytest.mark.parametrize("platform", ["linux", "darwin"])
@pytest.mark.parametrize("by_desktop", [True, False])
def test_a_desktop_is_told_from_a_redirection(platform, by_desktop, boxes, monkeypatch, tmp_path):
    with (tmp_path / "output").open("w") as out:
        streams = SimpleNamespace(platform=platform, stdin=None, stdout=out, stderr=out)
        facts = os.fstat(out.fileno())
        monkeypatch.setattr(terminal, "sys", streams)
        monkeypatch.setattr(os, "getppid", lambda: 1 if by_desktop else 99)
        monkeypatch.setenv("JOURNAL_STREAM", f"{facts.st_dev}:{facts.st_ino * by_desktop}")
        assert terminal.is_unheard() is by_desktop


def test_the_terminal_that_started_it_gets_only_what_is_not_redirected(monkeypatch):
    streams = SimpleNamespace(platform="win32", frozen=True, stdin=None, stdout="pipe", stderr=None)
    monkeypatch.setattr(terminal, "sys", streams)
    monkeypatch.setattr(terminal, "_attach_console", lambda: True, raising=False)
    monkeypatch.setattr(terminal, "Path", lambda name: SimpleNamespace(open=lambda *_: name))
    terminal.borrow()
    assert (streams.stdin, streams.stdout, streams.stderr) == (None, "pipe", "CONOUT$")


@pytest.mark.parametrize("command", ["--version", "--help", "play --help"])
def test_help_goes_nowhere_and_is_no_bug(command, monkeypatch):
    unplug(monkeypatch)
    with pytest.raises(SystemExit) as leaving:
        main(command.split())
    assert leaving.value.code == 0
