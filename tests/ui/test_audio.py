import os
import subprocess
import sys
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from game.drive.driver import at_the_menu
from game.drive.saga_player import SagaPlayer
from game.drive.stages import crowded_table
from game.match.match import Match, Seat
from game.match.settings import Speed
from game.match.storage import Storage
from game.package import data_files
from game.scenes.menu.options import Options
from game.scenes.saga.table.scene import open_table
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.director import Director
from game.spellsaga.actions import Action, Verb
from game.ui.audio import VOICES, Audio
from game.ui.inputs import NOWHERE, Hover, Press
from game.ui.sounds import Sound
from game.ui.theme import STAGE
from tests.spell_tables import table

WOLF = "wolf enemy: cost = 1, attack = 2, armor = 2"
WITHOUT_A_DEVICE = """
import os
from pathlib import Path

import pygame

from game.drive.driver import at_the_menu
from game.drive.saga_player import SagaPlayer
from game.match import saga
from game.match.settings import Speed
from game.saga.deal import Setup
from game.scenes.saga.table.scene import open_table

with at_the_menu(Path(os.environ["SAGA_HOME"]), (800, 450)) as driver:
    driver.client.set_speed(Speed.INSTANT)
    open_table(driver.client, saga.start(Setup()))
    player = SagaPlayer(driver)
    for _ in range(3):
        player.await_turn()
        player.perform(player.table.controller.options[0])
    player.await_turn()
    driver.key(pygame.K_ESCAPE)
    track = driver.client.stack.top.controls["Volume"].track
    driver.drag(track.center, (track.x + track.w / 4, track.y))
    assert not driver.client.audio.works and pygame.mixer.get_init() is None
"""


class Rig:
    """An `Audio` on the dummy device, with a clock that moves only when it is told to."""

    def __init__(self, volume=1.0):
        self.now = 0.0
        self.audio = Audio(volume, lambda: self.now)


@pytest.fixture
def heard(monkeypatch):
    """Every sound that reaches the mixer."""
    sounds, start = [], Audio._start

    def spy(audio, sound):
        start(audio, sound)
        sounds.append(sound)

    monkeypatch.setattr(Audio, "_start", spy)
    return sounds


@pytest.fixture
def rig():
    made = Rig()
    yield made
    made.audio.close()


@pytest.fixture
def driver(home):
    with at_the_menu(home, (800, 450)) as hands:
        hands.frame_seconds = 0.1
        hands.client.audio.close()
        hands.client.audio = Audio(0.7, count().__next__)  # these frames outrun a real clock
        yield hands


def busy_voices():
    voices = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [voice for voice in voices if voice.get_busy()]


def test_every_sound_ships_and_plays_on_a_few_voices(rig, heard):
    for sound in Sound:
        rig.audio.play(sound)
    assert heard == list(Sound)
    assert 0 < len(busy_voices()) <= len(VOICES)
    shipped = {f"{folder}/{path.name}" for path, folder in data_files()}
    assert {f"assets/{sound.file}" for sound in Sound} <= shipped


def test_the_volume_reaches_a_sound_that_is_playing(rig, heard):
    rig.audio.play(Sound.VICTORY)
    rig.audio.volume = 0.25
    assert pygame.mixer.Channel(0).get_volume() == pytest.approx(0.125, abs=0.01)
    rig.audio.volume = 0
    rig.audio.play(Sound.DEFEAT)
    assert heard == [Sound.VICTORY]


def test_a_muted_game_opens_no_device_until_it_is_turned_up():
    audio = Audio(0)
    assert pygame.mixer.get_init() is None
    audio.volume = 0.5
    assert audio.works
    audio.close()
    assert pygame.mixer.get_init() is None


def test_a_sound_does_not_double_itself(rig, heard):
    for rig.now in (0, 0, 0.02, 0.1):
        rig.audio.play(Sound.COIN)
    assert heard == [Sound.COIN] * 2


def test_a_second_of_bursts_is_a_few_of_their_weightiest_sounds(rig, heard):
    for frame in range(60):
        rig.now = frame / 60
        with rig.audio.burst():
            for sound in (Sound.SLIDE, Sound.HORN, Sound.COIN):
                rig.audio.play(sound)
    with rig.audio.burst():
        rig.audio.play(Sound.VICTORY)
    assert heard == [Sound.HORN] * 4 + [Sound.VICTORY]


def test_a_device_that_fails_is_not_tried_again(rig, heard):
    rig.audio.play(Sound.COIN)
    pygame.mixer.quit()
    rig.audio.play(Sound.HORN)
    rig.audio.volume = 0.5
    rig.audio.play(Sound.PAGE)
    assert heard == [Sound.COIN]
    assert not rig.audio.works and pygame.mixer.get_init() is None


def test_with_no_device_the_game_plays_in_silence_and_keeps_its_volume(home):
    run = subprocess.run(
        [sys.executable, "-c", WITHOUT_A_DEVICE],
        env=os.environ | {"SDL_AUDIODRIVER": "nonexistent"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        timeout=60,
    )
    assert (run.returncode, run.stderr) == (0, b"")
    storage = Storage(home)
    storage.close()
    assert storage.settings.volume == 0.25


def test_the_slider_follows_the_pointer_and_the_keys(driver, heard):
    client = driver.client
    client.stack.push(Options(client))
    track = client.stack.top.controls["Volume"].track
    driver.press("Volume")
    assert (client.storage.settings.volume, heard) == (0.5, [Sound.LAND])
    driver.hover(track.midleft)
    assert client.audio.volume == 0.5
    driver.drag(track.center, STAGE.move(-5, -5).bottomright)
    assert client.audio.volume == 1
    for given in (Press(track.center), Hover(NOWHERE)):
        client.stack.handle(given)
    assert client.audio.volume == 0.5, "leaving the window is no drag to the left"
    driver.key(pygame.K_UP)
    driver.key(pygame.K_UP)
    driver.write("-")
    driver.key(pygame.K_RETURN)
    assert client.audio.volume == 0
    driver.key(pygame.K_RETURN)
    assert client.audio.volume == 0.45


@pytest.mark.parametrize("buttons", range(5))
def test_the_settings_fit_the_stage(buttons):
    dialog = Options(Mock(), above=dict.fromkeys("abcd"[:buttons], print))
    rects = [widget.rect for widget in dialog.controls.widgets]
    assert STAGE.inflate(-80, -80).contains(dialog.rect)
    assert all(
        dialog.rect.contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects
    )


def test_a_knight_is_heard_as_it_lands_and_an_undo_is_heard_alone(driver, heard):
    open_table(driver.client, crowded_table([None] * 4))
    player = SagaPlayer(driver)
    player.await_turn()
    heard.clear()
    player.perform(player.table.controller.options[0])
    assert heard == [Sound.SLIDE]
    driver.wait(0.4)
    assert heard[:2] == [Sound.SLIDE, Sound.LAND]
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    player.perform(player.table.controller.options[0])
    heard.clear()
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert heard == [Sound.UNDO]


@pytest.mark.parametrize("speed", [Speed.FAST, Speed.INSTANT])
def test_a_battle_is_heard_blow_by_blow_or_else_once(driver, heard, speed):
    client, position = driver.client, table(WOLF, action="wolf")
    client.set_speed(speed)
    match = Match(position.engine, position.state, [Seat("Player")], 0)
    scene = BattleScene(client, Director(client, match))
    client.stack.home(scene)
    driver.frame()
    scene.propose(Action(Verb.FIGHT))
    driver.until(lambda: not driver.shows(BattleScene), "the end of the battle")
    if speed is Speed.INSTANT:
        assert len(heard) == 1
    else:
        assert heard.index(Sound.SWING) < heard.index(Sound.REND) < heard.index(Sound.SHATTER)
