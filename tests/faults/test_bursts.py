"""Impatient input in Spell Saga's battles, and across the cuts between them and the map."""

import pygame
import pytest

from game.core.rng import Rng
from game.drive.players.spellsaga import SpellPlayer, next_click
from game.drive.spell_stages import crowded
from game.match.match import Match, Seat
from game.profile.settings import Speed
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.opening import open_match
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.battle.stage import Stage
from game.scenes.spellsaga.board.scene import Board
from game.scenes.spellsaga.map.animator import Animator
from game.spellsaga.rules.actions import parse
from game.ui.scene import Pace
from game.ui.theme import STAGE
from tests.spell_tables import enemy, table


def meddle(driver, rng):
    """One gesture. Says whether it came during an animation."""
    top = driver.client.stack.top
    if not isinstance(top, Board):
        leave(driver)
        return False
    is_moving, roll = not top.is_live, rng.below(8)
    if roll < 2:
        driver.key(rng.choice([pygame.K_z, pygame.K_z, pygame.K_y]), pygame.KMOD_CTRL)
    elif is_moving or roll == 2:
        driver.click(rng.choice(top.pieces()).rect.center)
    elif legal := top.controller.legal:
        top.controller.put_down()
        if roll < 6:
            top.propose(rng.choice([legal[0], rng.choice(legal)]))
        else:
            driver.click(next_click(top, rng.choice(legal)))
        driver.wait(0.2 * rng.below(12))
    return is_moving


def leave(driver):
    if driver.shows(Confirm):
        driver.click(driver.client.stack.top.controls.widgets[-1].rect.center)
    else:
        driver.key(pygame.K_ESCAPE)


def settle(driver):
    for _ in range(2000):
        top = driver.client.stack.top
        if not isinstance(top, Board):
            leave(driver)
        elif top.is_live and top.motion is not Pace.BUSY:
            return top
        driver.frame()
    pytest.fail("the screen never came to rest")


def cast(stage):
    return {each.card: (each.face.id, each.facing, each.slot) for each in stage.standing}


def cards(animator):
    return {each.spot.key: tuple(each.rect) for each in animator.sprites.all}


def check(driver, match):
    """At rest, the screen is what a fresh one would be. Says whether it is a battle's."""
    scene, view, audio = settle(driver), match.view(0), driver.client.audio
    assert scene.view == view
    if isinstance(scene, BattleScene):
        assert cast(scene.stage) == cast(Stage(view, audio))
    else:
        assert cards(scene.animator) == cards(Animator(view, audio, driver.client.text_size))
    return isinstance(scene, BattleScene)


def begin(driver, match):
    open_match(driver.client, match)
    SpellPlayer(driver)
    driver.client.set_speed(Speed.NORMAL)
    driver.frame_seconds = 0.2
    return match


def test_random_bursts_of_clicks_and_undo_lose_no_card(driver):
    match, rng = begin(driver, crowded(in_battle=True)), Rng(0)
    interruptions = battles = 0
    for _ in range(15):
        interruptions += sum(meddle(driver, rng) for _ in range(6))
        battles += check(driver, match)
    assert interruptions > 5 and 0 < battles < 15


@pytest.mark.parametrize("clicks", [0, 3])
def test_undo_at_any_moment_of_an_exchange_brings_back_the_enemy_that_fell(driver, clicks):
    foes = enemy("wolf", attack=2, armor=9), enemy("rat", armor=1)
    start = table(*foes, action="wolf rat", source=1).after("use sword 1")
    start.state.turn = 2  # so that no story page opens
    match, fallen = begin(driver, Match(start.engine, start.state, [Seat("Player")], 0)), set()
    for delay in range(0, 24, 3):
        scene = driver.scene(BattleScene)
        scene.propose(parse("fight"))
        driver.wait(0.2 * delay)
        fallen |= {"rat"} - set(cast(scene.stage))
        for _ in range(clicks):
            driver.click(STAGE.midtop)
        driver.key(pygame.K_z, pygame.KMOD_CTRL)
        assert check(driver, match) and match.log == []
    assert fallen == {"rat"}
