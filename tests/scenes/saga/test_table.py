"""The table, played by posted mouse and key events."""

import pygame
import pytest

from game.core.rng import Rng
from game.drive.players.saga import SagaPlayer
from game.drive.stages import crowded_table, shared_screen, staged
from game.match import record, saga
from game.profile.settings import Speed
from game.saga.actions import End, parse_action
from game.saga.deal import Setup
from game.saga.engine import SAGA
from game.saga.pieces import Colour, Knight
from game.scenes.menu.dialog import Confirm
from game.scenes.saga.handover import Handover
from game.scenes.saga.results import Results
from game.scenes.saga.table import layout
from game.scenes.saga.table.layout import Place, Zone
from game.scenes.saga.table.scene import TableScene, open_table
from game.ui.scene import Pace
from tests.tables import after, random_game, table
from tests.thinkers import Obedient

BY_MOUSE = {
    "hire": (table("r1 r2 r3", "b1", idle="g1", fame=(4, 0)), "play r1 new,hire g1"),
    "withdraw": (table("r1", "b1", yellow=(0, "y4 g2")), "withdraw g2"),
    "reinforce": (table("r1 r2", "b1", purple=(0, "p2")), "reinforce r2 purple"),
    "muster": (table("g4 g1", "b1", back="red", troops=[(0, "r1")]), "play g4 t1,take p1"),
    "no muster": (table("g4 g1", "b1", back="red", troops=[(0, "r1")]), "play g4 t1,pass"),
    "hide": (
        table("g4 g1", "b1", back="blue", blue=(0, "b1"), troops=[(0, "r3")]),
        "hide g4 t1,reveal t1",
    ),
    "last stand": (
        table("r1", "g4", back="purple", purple=(1, "p2"), blue=(1, "b1")),
        "play r1 new,reinforce g4 blue",
    ),
}


@pytest.mark.parametrize(("state", "actions"), BY_MOUSE.values(), ids=BY_MOUSE)
def test_every_power_is_usable_by_mouse(sit, state, actions):
    player = sit(state)
    for text in actions.split(","):
        player.await_turn()
        player.perform(parse_action(text))
    assert [text for text in player.match.log if text != "end"] == actions.split(",")


@pytest.mark.parametrize(
    ("seed", "sides"),
    [
        (1, "back"),
        *(pytest.param(*each, marks=pytest.mark.slow) for each in [(2, "crown"), (3, "random")]),
    ],
)
def test_a_whole_game_by_mouse_always_shows_what_the_engine_holds(driver, sit, seed, sides):
    game = list(random_game(seed, 1 + seed, sides))
    player = sit(game[0][0])
    for state, action in game:
        if not saga.KIND.formality(SAGA.observe(state, state.mover)):
            player.await_turn()
            player.check_drawn_knights()
            player.perform(action)
    assert not player.await_turn()
    assert player.match.log == [str(action) for _, action in game]


def test_dragging_plays_a_knight_and_dropping_it_off_the_board_does_not(driver, sit):
    player = sit(table("r1 g2 g3", "b1 b2", troops=[(0, "r1")]))
    driver.drag(player.in_hand(Knight.G2), layout.LOG.center)
    assert player.match.log == []
    player.offer(parse_action("play g2 t1"), by_dragging=True)
    assert player.match.log[0] == "play g2 t1"


def test_picking_up_a_knight_lights_exactly_its_legal_places(driver, sit):
    troops = [(0, "r4"), (0, "g1"), (1, "b1")]
    player = sit(table("g2 g3", "b1", troops=troops, purple=(0, "p1")))
    driver.click(player.in_hand(Knight.G2))
    targets = player.table.controller.targets
    conquers = {str(action): bool(each.forecast.conquest) for action, each in targets.items()}
    assert conquers == {"play g2 new": False, "play g2 t1": True, "reinforce g2 purple": False}


def test_a_refused_move_says_why_and_changes_nothing(driver, sit):
    player = sit(table("r1 r2", "b1", troops=[(0, "r1")], idle="g3"))
    for text, reason in (("hire g3", "costs 3 fame"), ("play r2 t1", "already has a red knight")):
        player.offer(parse_action(text))
        assert reason in driver.client.toast.sentence
    assert player.match.log == []


def test_the_last_knight_warns_first(driver, sit):
    player = sit(table("r1", "b1"))
    player.offer(parse_action("play r1 new"))
    driver.press("Go back")
    assert player.match.log == []
    player.offer(parse_action("play r1 new"))
    driver.press("End the game")
    driver.until(lambda: driver.shows(Results), "the results")
    assert player.match.is_over


def test_a_withdrawal_that_loses_yellow_warns_first(driver, sit):
    player = sit(table("r1", "b1", yellow=(0, "y4 g2"), troops=[(1, "y3")]))
    player.offer(parse_action("withdraw y4"))
    assert driver.shows(Confirm)
    assert player.match.log == []


def test_a_click_that_hurries_a_rivals_move_makes_no_move(driver, sit):
    state = table("r1 r2", "b1 b2", idle="g1", fame=(5, 0))
    player = sit(state, [None, "random"])
    driver.client.set_speed(Speed.NORMAL)
    player.perform(parse_action("play r1 new"))
    player.await_turn()
    player.perform(End())
    driver.until(lambda: len(player.match.log) == 3, "the rival's move")
    driver.click(player.spot(Place(Zone.IDLE), Knight.G1))
    assert not any(text.startswith("hire") for text in player.match.log)


def test_a_turn_with_nothing_left_to_do_ends_with_no_further_input(driver, sit):
    player = sit(table("r1 r2", "b1 b2"))
    driver.client.set_speed(Speed.NORMAL)
    player.perform(parse_action("play r1 new"))
    driver.until(lambda: player.match.mover == 1, "the next turn")
    assert player.match.log == ["play r1 new", "end"]


def test_a_key_that_hurries_a_conquest_does_not_pass_the_muster(driver, sit):
    player = sit(BY_MOUSE["muster"][0])
    driver.client.set_speed(Speed.NORMAL)
    player.perform(parse_action("play g4 t1"))
    driver.key(pygame.K_SPACE)
    assert (player.match.log, player.has_turn) == (["play g4 t1"], True)


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
def test_a_double_click_does_not_reveal_the_knight_just_hidden(driver, sit, speed):
    player = sit(table("g1 g2", "b1", back="blue", blue=(0, "b1"), troops=[(0, "r1")]))
    driver.client.set_speed(speed)
    player.perform(parse_action("hide g1 t1"))
    driver.frame()
    driver.click(player.layout.camps[1].rect.center)
    assert player.match.log == ["hide g1 t1"]


def test_impatient_input_does_not_lift_the_hand_over(driver):
    open_table(driver.client, shared_screen())
    driver.frame()
    driver.press("Show my knights")
    driver.wait(2)
    driver.key(pygame.K_RETURN)
    assert driver.shows(Handover)


def test_undo_while_a_rival_thinks_drops_its_answer(driver, sit):
    player = sit(saga.start(Setup(), saga.named([None, "master"])))
    player.perform(player.table.controller.options[0])
    driver.until(lambda: player.match.mover == 1, "the rival's turn")
    driver.frame()
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    second = player.table.controller.options[-1]
    player.perform(second)
    player.await_turn()
    assert player.match.log[:2] == [str(second), "end"]
    assert after(player.match.deal, *player.match.log) == player.match.state


def test_every_action_is_autosaved(driver, sit):
    player = sit(table("r1 r2", "b1 b2", idle="g1", fame=(1, 0)))
    for text in ("play r1 new", "hire g1"):
        player.await_turn()
        player.perform(parse_action(text))
        assert driver.client.storage.unfinished("saga").content.log == player.match.log


def test_a_finished_game_is_replayed_and_leaves_the_autosave_alone(driver, sit, tmp_path):
    unfinished = sit(shared_screen()).match
    finished = shared_screen()
    finished.apply(parse_action("play g3 new"))
    record.save(finished, tmp_path / "over.saga")
    open_table(driver.client, record.load(tmp_path / "over.saga"))
    replay = driver.scene(TableScene).session.match
    assert replay.log == []
    driver.wait(0.3)
    assert 0 < len(replay.log) < len(finished.log)
    driver.press("Proceed")
    driver.until(lambda: driver.shows(Results), "the results")
    assert replay.state == finished.state
    open_table(driver.client, staged(finished.state, [None, None]))
    assert driver.client.storage.unfinished("saga").content.state == unfinished.state


def pixels(driver):
    return pygame.image.tobytes(driver.client.window.canvas.surface, "RGB")


def test_no_pixel_of_a_rivals_screen_depends_on_the_face_down_knight(driver, sit):
    def screens(knight):
        state = table("g4 p1 y2", "b1 b2", back="blue", blue=(0, "b3"), troops=[(0, "r1")])
        player = sit(state)
        for text in (f"hide {knight} t1", "end"):
            player.await_turn()
            player.perform(parse_action(text))
        player.await_turn()
        for spot in (player.layout.camps[1].rect, player.layout.panels[0]):
            driver.hover(spot.center)
            driver.wait(12)  # until every toast and ribbon has gone
            yield pixels(driver)

    assert list(screens("g4")) == list(screens("p1"))


def test_a_shared_screen_is_handed_over_before_a_secret_shows_and_after_undo(driver):
    open_table(driver.client, shared_screen())
    player = SagaPlayer(driver)
    driver.frame()
    assert driver.shows(Handover)
    assert player.layout.view.seat is None
    player.await_turn()
    driver.press("Undo")
    driver.frame()
    assert player.layout.view.seat == 1, "the other player has no secret, so nothing is covered"
    assert None in player.layout.view.troop(4).knights
    driver.press("Redo")
    assert driver.shows(Handover)


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (2560, 1080), (3840, 2160)])
def test_a_click_hits_the_card_under_it_at_any_size(driver, sit, size):
    player = sit(crowded_table([None] * 4))
    driver.client.window.resize(size)
    driver.frame()
    assert driver.client.window.canvas.size == size
    player.perform(parse_action("play b3 new"))
    assert player.match.state.troops[-1].land is Colour.BLUE


def test_an_idle_table_sleeps(driver, sit):
    sit(crowded_table())
    driver.wait(8)
    assert driver.client.pace is Pace.STILL


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_bursts_of_clicks_and_undo_during_animations_lose_no_card(driver, sit, seed):
    rng = Rng(seed)
    driver.client.thinker = Obedient()  # a process may be slower to start than all these clicks
    player = sit(saga.start(Setup(seed=seed, sides="random"), saga.named([None, "greedy"])))
    driver.client.set_speed(Speed.NORMAL)
    longest = 0
    for _ in range(500):
        if not driver.shows(TableScene):
            driver.key(pygame.K_ESCAPE)
        elif rng.below(12) == 0:
            driver.key(rng.choice([pygame.K_z, pygame.K_y, pygame.K_y]), pygame.KMOD_CTRL)
        elif player.has_turn and rng.below(2):
            player.table.controller.drop()
            player.offer(rng.choice(player.table.controller.options), by_dragging=rng.below(2))
        else:
            driver.click((rng.uniform(0, 1280), rng.uniform(70, 720)))
        longest = max(longest, len(player.match.log))
    while not driver.shows(TableScene):
        driver.key(pygame.K_ESCAPE)
    driver.until(lambda: player.has_turn or player.match.is_over, "a pause in the game")
    driver.wait(10)
    if driver.shows(Results):
        driver.press("See the table")
    player.check_drawn_knights()
    assert longest > 10
