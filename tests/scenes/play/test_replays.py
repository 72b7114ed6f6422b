"""Finished games: how they are counted and kept, and stepping through them."""

import pygame
import pytest

from game.content.decks import shelf
from game.core.rng import Rng
from game.drive.players.saga import SagaPlayer
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table, staged, thrown_game
from game.drive.steering import Keyboard
from game.match import saga, spellsaga
from game.profile import statistics
from game.profile.statistics import Tally
from game.profile.storage import Storage
from game.saga.actions import parse_action
from game.saga.deal import Setup
from game.scenes.menu.opening import open_match
from game.scenes.menu.statistics import StatisticsScene
from game.scenes.saga.results import Results
from game.scenes.saga.table.scene import TableScene
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.map.scene import MapScene
from game.scenes.spellsaga.pages.ending import Ending
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.state import Phase
from game.ui.input.inputs import Command
from game.ui.scene import Pace
from tests.proofreader import faults
from tests.tables import table


def played_out(match, seed=0):
    rng = Rng(seed)
    while not match.is_over:
        match.apply(rng.choice(match.engine.legal_actions(match.state)))
    return match


def lost_story(deck="highlands", seed=0):
    return played_out(spellsaga.start(shelf.load(deck), seed), seed)


def scrub(driver, share):
    track = driver.client.stack.top.controls["Moves"].track
    driver.drag(track.center, (track.x + track.w * share, track.centery))
    driver.wait(0.5)


def test_a_win_counts_once_and_a_win_after_undoing_the_end_is_assisted(driver, sit):
    state = table("o1", "b4 b4")
    player = sit(staged(state, [None, "rank5"]))
    for _ in range(2):
        player.perform(parse_action("play o1 new"))
        driver.until(lambda: driver.shows(Results), "the results")
        driver.press("See the table")
        driver.press("Undo")
        player.await_turn()
    assert player.match.assisted
    results = driver.client.storage.statistics.reread()
    assert results.tallies("saga") == [Tally("", "rank5", 1, 1, 0, state.round)]


def test_a_story_is_counted_by_deck_and_difficulty_with_assisted_wins_apart(driver):
    match = crowded(finale=True)
    match.assisted = True
    open_match(driver.client, match)
    player = SpellPlayer(driver)
    player.perform(Action(Verb.PLAY, "one-note"))
    driver.client.storage.conclude(lost_story())
    tallies = driver.client.storage.statistics.reread().tallies("spell-saga")
    assert tallies == [Tally("The Highlands", "standard", 2, 0, 1, None)]


@pytest.mark.parametrize(
    ("levels", "level"),
    [
        ([None, "master", "novice", "mcts"], "master"),
        ([None] * 4, ""),
        ([None, *["greedy"] * 3], "greedy"),
    ],
)
def test_a_game_of_saga_goes_under_its_strongest_computer(levels, level):
    assert statistics.finished(played_out(crowded_table(levels))).level == level


def test_two_windows_lose_none_of_each_others_results(home):
    windows = [Storage(home), Storage(home)]
    for seed in range(4):
        windows[seed % 2].conclude(lost_story("prelude", seed))
        windows[seed % 2].flush()
    assert [len(each.statistics.reread().games) for each in windows] == [4, 4]
    for each in windows:
        each.close()


@pytest.mark.parametrize("junk", [b"", b"\0" * 200, b"junk"])
def test_damaged_statistics_are_named_and_kept(driver, home, junk):
    (home / "statistics.msgpack").write_bytes(junk)
    driver.press("Statistics")
    driver.until(lambda: driver.client.toast, "a notice")
    assert "statistics.msgpack" in driver.client.toast.sentence
    driver.client.storage.conclude(thrown_game())
    assert len(driver.client.storage.statistics.reread().games) == 1
    driver.client.storage.flush()
    assert (home / "statistics-unreadable-1.msgpack").read_bytes() == junk


def test_many_games_are_paged_and_a_lost_file_is_reported(driver, home):
    for deck in shelf.BUILT_IN:
        for seed in range(2):
            driver.client.storage.conclude(lost_story(deck, seed))
    driver.press("Statistics")
    scene = driver.scene(StatisticsScene)
    assert [row.deck for row in scene.rows] == [shelf.load(deck).name for deck in shelf.BUILT_IN]
    assert faults(driver) == []
    driver.press("Games right")
    driver.client.storage.flush()
    (home / "replays" / f"{scene.listed[0].id}.saga").unlink()
    driver.press("Watch 1")
    assert "no file" in driver.client.toast.sentence
    driver.press("Watch 3")
    assert driver.scene(MapScene).view.deck.origin == "prelude"


def test_a_game_of_saga_is_stepped_and_scrubbed_both_ways(driver):
    match = played_out(saga.start(Setup()))
    states = [move.before for move in match.moves] + [match.state]
    open_match(driver.client, match)
    replay = driver.scene(TableScene).session.replay
    for share in (1, 0.25, 0, 0.75):
        scrub(driver, share)
        assert replay.position == pytest.approx(share * replay.length, abs=0.6)
        assert replay.match.state == states[replay.position]
        SagaPlayer(driver).check_drawn_knights()
    at = replay.position
    for name, position in (("Step on", at + 1), ("Step back", at), ("Step back", at - 1)):
        driver.press(name)
        driver.until(lambda: driver.client.pace is Pace.STILL, "stillness")
        assert replay.match.state == states[position]
    scrub(driver, 0.9)
    driver.key(pygame.K_SPACE)
    driver.frame_seconds = 0.5
    driver.until(lambda: driver.shows(Results), "the results")
    assert not replay.match.assisted and driver.client.storage.statistics.reread().games == ()


def test_a_story_is_stepped_into_a_battle_and_out_with_the_focus_kept(driver):
    unfinished, match = crowded(), lost_story()
    driver.client.storage.autosave(unfinished)
    first = next(n for n, move in enumerate(match.moves) if move.before.phase is Phase.BATTLE)
    open_match(driver.client, match)
    replay = driver.scene(MapScene).session.replay
    scrub(driver, (first - 1) / replay.length)
    hands = Keyboard(driver.client, frame_seconds=0.3)
    for name, position, scene in (
        ("Step on", first, BattleScene),
        ("Step back", first - 1, MapScene),
    ):
        hands.press(name)
        hands.wait(6)
        assert (replay.position, driver.client.stack.focus.name) == (position, name)
        assert hands.scene(scene).view.state == replay.match.view(0).state
    scrub(driver, 1)
    assert not driver.shows(Ending) and replay.match.state == match.state
    hands.press("The end")
    hands.command(Command.BACK)
    assert driver.client.storage.unfinished("spell-saga").content.state == unfinished.state


@pytest.mark.parametrize(
    ("played", "won", "assisted", "rate"), [(0, 0, 0, None), (1, 0, 1, None), (5, 1, 1, 0.25)]
)
def test_an_assisted_game_is_not_counted_as_a_loss(played, won, assisted, rate):
    assert Tally("", "adept", played, won, assisted, None).win_rate == rate
