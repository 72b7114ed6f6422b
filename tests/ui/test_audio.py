import os
import subprocess
import sys
from itertools import count
from types import SimpleNamespace

import pygame
import pytest

import assets
from game.cli.main import main
from game.drive.driver import at_the_menu
from game.drive.players.saga import SagaPlayer
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table
from game.match.match import Match, Seat
from game.package.contents import shipped_assets
from game.profile.settings import Speed
from game.profile.storage import Storage
from game.scenes.menu.opening import open_match
from game.scenes.menu.options import Options
from game.scenes.saga.table.scene import open_table
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.board.presenter import Presenter
from game.spellsaga.rules.actions import Action, Verb
from game.ui.input.inputs import NOWHERE, Hover, Press
from game.ui.sound import speakers
from game.ui.sound.audio import VOICES, Audio
from game.ui.sound.music import DECKS
from game.ui.sound.sounds import Sound, Tune, melody_file
from game.ui.theme import STAGE
from game.ui.window import Window
from tests.paths import ROOT
from tests.spell_tables import table

WOLF = "wolf enemy: cost = 1, attack = 2, armor = 2"
WITHOUT_A_DEVICE = """
import os
from pathlib import Path

import pygame

from game.drive.driver import at_the_menu
from game.drive.players.saga import SagaPlayer
from game.match import saga
from game.profile.settings import Speed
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
    driver.press("Settings")
    driver.press("Music")
    track = driver.client.stack.top.controls["Effects"].track
    driver.drag(track.center, (track.x + track.w / 4, track.y))
    assert not driver.client.audio.works and pygame.mixer.get_init() is None
"""


class Rig:
    """An `Audio` on the dummy device, with a clock that moves only when it is told to."""

    def __init__(self, volume=1.0):
        self.now = 0.0
        self.audio = Audio(volume, lambda: self.now)
        self.audio.start()


@pytest.fixture
def heard(monkeypatch):
    """Every sound that reaches the mixer."""
    sounds, start = [], Audio._start

    def spy(audio, sound, *file):
        start(audio, sound, *file)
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
        hands.client.start_sound()
        yield hands


def busy_voices():
    voices = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [voice for voice in voices if voice.get_busy()]


def test_every_sound_ships_and_plays_on_a_few_voices(rig, heard):
    for sound in Sound:
        rig.audio.play(sound)
    assert heard == list(Sound)
    assert 0 < len(busy_voices()) <= len(VOICES)
    assert {sound.file for sound in Sound} <= set(shipped_assets())


def test_the_volume_reaches_a_sound_that_is_playing(rig, heard):
    rig.audio.play(Sound.VICTORY)
    rig.audio.volume = 0.25
    assert pygame.mixer.Channel(0).get_volume() == pytest.approx(0.125, abs=0.01)
    rig.audio.volume = 0
    rig.audio.play(Sound.DEFEAT)
    assert heard == [Sound.VICTORY]


def test_a_muted_game_opens_no_device_until_it_is_turned_up():
    audio = Audio(0)
    audio.start()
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


def test_the_menu_shows_before_the_device_is_asked(monkeypatch):
    order = []
    monkeypatch.setattr(Window, "flip", lambda _: order.append("frame"))

    def ask(_):
        order.append("device")
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(speakers.Speakers, "open", ask)
    assert main([]) == 0
    assert order[:2] == ["frame", "device"]


@pytest.mark.parametrize(("platform", "vain_tries"), [("win32", 0), ("darwin", 1)])
def test_sound_starts_when_a_device_comes_and_again_when_it_comes_back(
    driver, monkeypatch, platform, vain_tries
):
    client, plugged, tries, init = driver.client, [], [], pygame.mixer.init

    def open_device(*form, **options):
        tries.append(bool(plugged))
        if not plugged:
            raise pygame.error("no device")
        init(*form, **options)

    def announce(kind, which):
        driver.post(kind, which=which, iscapture=0)
        driver.frame()

    client.audio.close()
    monkeypatch.setattr(speakers, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(speakers, "_listed", plugged.copy)
    monkeypatch.setattr(pygame.mixer, "init", open_device)
    client.audio = Audio(0.7)
    client.change(music=0.5)
    client.start_sound()
    announce(pygame.AUDIODEVICEADDED, 0)
    assert (client.audio.works, len(tries)) == (False, vain_tries)
    for _ in range(2):
        plugged.append("Headphones")
        announce(pygame.AUDIODEVICEADDED, 0)
        driver.until(lambda: client.audio.music.heard == [Tune.MENU], "the music")
        announce(pygame.AUDIODEVICEREMOVED, 0)  # some other device
        assert client.audio.music.heard == [Tune.MENU]
        plugged.clear()
        announce(pygame.AUDIODEVICEREMOVED, 2)
        assert not client.audio.works
    assert tries.count(False) == vain_tries


def test_a_volume_holds_though_playing_resets_it(monkeypatch):
    class Forgetful(pygame.mixer.Channel):
        def play(self, *sound, **options):
            super().play(*sound, **options)
            self.set_volume(1)

    monkeypatch.setattr(pygame.mixer, "Channel", Forgetful)
    audio = Rig(0.25).audio
    audio.play(Sound.VICTORY)
    while not audio.music.heard:
        audio.accompany(1, Tune.MENU, 0.25)
    volumes = [voice.get_volume() for voice in busy_voices()]
    audio.close()
    assert volumes == pytest.approx([0.125] * 2, abs=0.01)


def test_with_no_device_the_game_plays_in_silence_and_keeps_its_volume(home):
    run = subprocess.run(
        [sys.executable, "-c", WITHOUT_A_DEVICE],
        env=os.environ | {"SDL_AUDIODRIVER": "nonexistent"},
        cwd=ROOT,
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
    track = client.stack.top.controls["Effects"].track
    driver.press("Effects")
    assert (client.storage.settings.volume, heard) == (0.5, [Sound.LAND])
    driver.hover(track.midleft)
    assert client.audio.volume == 0.5
    driver.drag(track.center, STAGE.move(-5, -5).bottomright)
    assert client.audio.volume == 1
    for given in (Press(track.center), Hover(NOWHERE)):
        client.stack.handle(given)
    assert client.audio.volume == 0.5, "leaving the window is no drag to the left"
    driver.key(pygame.K_DOWN)
    driver.key(pygame.K_LEFT)
    driver.key(pygame.K_RETURN)
    assert client.audio.volume == 0
    driver.key(pygame.K_RETURN)
    assert client.audio.volume == 0.45


def test_each_scene_has_its_tune_and_a_dialog_keeps_it(driver):
    client = driver.client
    client.change(music=0.5, speed=Speed.INSTANT)
    places = {Tune.SAGA: crowded_table(), Tune.MAP: crowded(), Tune.BATTLE: crowded(in_battle=True)}
    driver.until(lambda: client.audio.music.heard == [Tune.MENU], "the menu's tune")
    for tune, match in places.items():
        open_match(client, match)
        driver.until(lambda tune=tune: client.audio.music.heard == [tune], "the scene's tune")
    driver.key(pygame.K_ESCAPE)
    driver.wait(2)
    assert client.audio.music.heard == [Tune.BATTLE]
    client.change(music=0)
    driver.frame()
    driver.until(lambda: not client.audio.music.heard, "silence")


def test_two_tunes_that_cross_are_never_louder_than_one(rig):
    channels = [pygame.mixer.Channel(len(VOICES) + deck) for deck in range(DECKS)]
    loudest = []
    for tune in (Tune.MAP, Tune.BATTLE, Tune.MAP, Tune.MENU):
        while not loudest or rig.audio.music.heard != [tune] or rig.audio.music.is_changing:
            rig.audio.accompany(0.05, tune, 1)
            loudest.append(sum(each.get_volume() for each in channels if each.get_busy()))
    assert max(loudest) == pytest.approx(1, abs=0.001)


def test_a_song_is_heard_by_its_own_melody(driver, monkeypatch):
    files, start = [], Audio._start
    monkeypatch.setattr(Audio, "_start", lambda *given: (files.extend(given[2:]), start(*given)))
    open_match(driver.client, crowded())
    player = SpellPlayer(driver)
    song = next(
        each
        for each in player.board.controller.legal
        if each.verb is Verb.PLAY and player.view.deck[each.subject].kind == "song"
    )
    player.perform(song)
    player.await_decision()
    assert files == [f"sound/songs/{song.subject}.ogg"]


def test_a_song_of_ones_own_borrows_a_melody():
    files = {melody_file(f"my-song-{number}") for number in range(20)}
    assert len(files) > 5 and all(assets.read(file) for file in files)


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
    scene = BattleScene(client, Presenter(client, client.session(match)))
    client.stack.home(scene)
    driver.frame()
    scene.propose(Action(Verb.FIGHT))
    driver.until(lambda: not driver.shows(BattleScene), "the end of the battle")
    if speed is Speed.INSTANT:
        assert len(heard) == 1
    else:
        assert heard.index(Sound.SWING) < heard.index(Sound.REND) < heard.index(Sound.SHATTER)
