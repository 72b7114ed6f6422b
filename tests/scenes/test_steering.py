"""The keyboard alone, and a gamepad alone."""

import ctypes
import json
import sys
from pathlib import Path

import pygame
import pytest
from pygame import FRect

from game.content import teaching
from game.dev import campaigns
from game.drive.driver import at_the_menu
from game.drive.players.saga import SagaPlayer
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table, eve_of_a_blunder, shared_screen
from game.drive.steering import Gamepad, Keyboard, route
from game.match import spellsaga
from game.opponents.saga.levels import think
from game.opponents.spellsaga.levels import think as plan
from game.profile.settings import Speed
from game.saga.actions import parse_action
from game.scenes.menu.main_menu import MainMenu
from game.scenes.menu.opening import open_match
from game.scenes.play.pause import Pause
from game.scenes.saga.coach.second_chance import SecondChance
from game.scenes.saga.results import Results
from game.scenes.saga.review.scene import ReviewScene
from game.scenes.saga.table import prompt
from game.scenes.saga.table.layout import PROMPT
from game.scenes.saga.table.scene import open_table
from game.scenes.spellsaga.board.scene import Board
from game.scenes.spellsaga.pages.ending import Ending
from game.ui.input.cursor import Cursor, Spot, towards
from game.ui.input.inputs import Command
from game.ui.scene import Pace
from game.ui.widgets.keycaps import draw_focus
from tests.proofreader import Proofreader
from tests.thinkers import Obedient

MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


@pytest.fixture
def driver(home):
    with at_the_menu(home, (800, 450)) as hands:
        hands.client.set_speed(Speed.INSTANT)
        yield hands


@pytest.fixture(params=[Keyboard, Gamepad])
def hands(request, driver):
    made = request.param(driver.client, frame_seconds=0.2)
    post = made.post

    def without_a_mouse(kind, **fields):
        assert kind not in MOUSE
        post(kind, **fields)

    made.post = without_a_mouse
    return made


def lean(driver, axis, *values):
    for value in values:
        driver.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
    driver.frame()


def test_a_whole_game_of_saga(hands):
    for name in ("Custom game", "2 players", "All back", "Begin"):
        hands.press(name)
    player = SagaPlayer(hands)
    while player.await_turn():
        player.perform(think(player.table.presenter.view, "novice", seed=1).action)
    assert hands.shows(Results) and player.match.is_over
    hands.press("Main menu")
    hands.press("Quit")
    assert not hands.client.stack


def test_a_whole_game_of_spell_saga(hands, monkeypatch):
    monkeypatch.setattr("game.scenes.spellsaga.campaign.scene.fresh_seed", lambda: 1)
    for name in ("Spell Saga: Campaign", "Begin"):
        hands.press(name)
    player = SpellPlayer(hands)
    while player.await_decision():
        player.perform(plan(player.view, "mcts", nodes=4).action)
    assert hands.shows(Ending) and player.view.state.turn > 5


def test_the_coach_and_the_review(hands):
    hands.client.thinker = Obedient()
    open_table(hands.client, eve_of_a_blunder())
    player = SagaPlayer(hands)

    def blunder_and(*presses):
        player.await_turn()
        player.perform(parse_action("play g1 new"))
        hands.until(lambda: hands.shows(SecondChance), "the coach's word")
        for name in presses:
            hands.press(name)

    blunder_and("Show me", "Back", "Take it back", "The other way", "Back")
    blunder_and("Play on")
    assert not player.await_turn()
    hands.press("Review the game")
    scene = hands.scene(ReviewScene)
    hands.until(lambda: scene.review.is_done, "the review")
    for name in ("Seat 2", "Seat 1", "Later", "Mistake 1", "The better way", "Back"):
        hands.press(name)
    hands.press("Play on from here")
    assert SagaPlayer(hands).match.view(0) == scene.moment.view


def test_the_moves_that_whole_games_seldom_need(hands):
    open_match(hands.client, shared_screen())
    player = SagaPlayer(hands)
    player.await_turn()
    player.perform(parse_action("reveal t4"))
    assert player.match.log[-1] == "reveal t4"


SCREENS = {
    "menu": [],
    "set-up": ["Custom game", "4 players"],
    "rivals": ["Custom game", "Rival 2"],
    "ladder": ["Ladder"],
    "campaign": ["Spell Saga: Campaign"],
    "gallery": ["Spell Saga: Campaign", "Gallery"],
    "free play": ["Spell Saga: Free play"],
    "rules": ["Rules", "Spell Saga"],
    "saves": ["Saved games"],
    "statistics": ["Statistics"],
    "settings": ["Settings"],
    "table": crowded_table,
    "map": crowded,
    "battle": lambda: crowded(in_battle=True),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_the_arrows_reach_everything_and_back_leads_out(driver, screen):
    hands, stack, way = Keyboard(driver.client), driver.client.stack, SCREENS[screen]
    if callable(way):
        open_match(driver.client, way())
        driver.wait(0.5)
    else:
        for name in way:
            hands.press(name)
    hands.command(Command.DOWN)
    spots = stack.top.spots()
    assert [each for each in spots if route(stack.focus, each, spots) is None] == []
    depth = len(stack)
    hands.command(Command.BACK)
    assert hands.shows(Pause) if callable(way) else len(stack) == max(1, depth - 1)


def test_the_focus_shows_with_the_prompt_of_the_device_until_the_mouse_moves(driver):
    driver.client.change(reduced_motion=True)

    def picture():
        driver.wait(0.5)
        return pygame.image.tobytes(driver.client.window.canvas.surface, "RGB")

    driver.hover((900, 300))
    plain = picture()
    Keyboard(driver.client).command(Command.DOWN)
    by_keys = picture()
    assert driver.client.key(Command.CONFIRM) == "Enter"
    Gamepad(driver.client).command(Command.UP)
    assert driver.client.key(Command.CONFIRM) == "A"
    assert len({plain, by_keys, picture()}) == 3
    driver.hover((900, 300))
    assert picture() == plain


def test_the_first_press_of_a_gamepad_only_shows_the_focus(driver):
    Gamepad(driver.client).command(Command.CONFIRM)
    assert driver.shows(MainMenu) and driver.client.stack.focus.name == "Play"


def test_putting_a_knight_back_leaves_the_focus_on_it(driver):
    hands = Keyboard(driver.client)
    open_match(driver.client, crowded_table())
    player = SagaPlayer(hands)
    player.await_turn()
    hands.hover(player.in_hand(player.layout.hand[5].knight))
    before = driver.client.stack.focus
    hands.command(Command.CONFIRM)
    assert driver.client.stack.focus.name in player.table.controller.targets
    hands.command(Command.BACK)
    assert (player.table.controller.picked, driver.client.stack.focus) == (None, before)


@pytest.mark.parametrize("index", [0, 5, -1])
def test_the_card_in_focus_does_not_hide_the_prompt(driver, index):
    hands = Keyboard(driver.client)
    open_match(driver.client, crowded_table())
    player = SagaPlayer(hands)
    player.await_turn()
    hands.hover(player.in_hand(player.layout.hand[index].knight))
    table, page = player.table, Proofreader(driver.client.window.canvas.surface)
    prompt.draw(page, driver.client, table.presenter, table.controller)
    [card] = table.controller.grasp.values()
    assert card.rect.colliderect(PROMPT) and page.lines and not page.faults
    assert card.rect.collidelist([box for _, box in page.lines]) == -1


def test_a_refusal_takes_the_prompts_place_while_it_shows(sit, driver):
    table = sit(crowded_table()).table

    def has_prompt():
        page = Proofreader(driver.client.window.canvas.surface)
        prompt.draw(page, driver.client, table.presenter, table.controller)
        return bool(page.lines)

    driver.key(pygame.K_SPACE)
    assert driver.client.is_speaking and not has_prompt()
    driver.until(lambda: not driver.client.is_speaking, "silence")
    assert has_prompt()


def test_a_key_is_not_shown_on_a_neighbour_of_its_button(driver):
    upper, lower = Spot("a", FRect(99, 99, 200, 40)), Spot("b", FRect(99, 143, 200, 40))
    for focus, other in (upper, lower), (lower, upper):
        page = Proofreader(driver.client.window.canvas.surface)
        draw_focus(page, focus, [upper, lower], driver.client.devices)
        [(_, cap)] = page.lines
        assert cap.colliderect(focus.rect.inflate(8, 8)) and not cap.colliderect(other.rect)


def test_a_key_does_not_hide_a_small_button_at_the_screens_edge(driver):
    button, below = Spot("a", FRect(1240, 20, 32, 32)), Spot("b", FRect(1000, 70, 272, 40))
    page = Proofreader(driver.client.window.canvas.surface)
    draw_focus(page, button, [button, below], driver.client.devices)
    [(_, cap)] = page.lines
    assert not cap.colliderect(button.rect.inflate(-8, -8))


@pytest.mark.parametrize("match", [crowded_table, crowded, lambda: crowded(in_battle=True)])
def test_no_key_is_offered_on_what_can_only_be_read(driver, match):
    open_match(driver.client, match())
    driver.wait(1)
    top = driver.client.stack.top
    spots, position = top.spots(), top.session.match.revision
    inert = [spot for spot in spots if spot.is_inert]
    assert inert and not spots[0].is_inert
    for spot in inert:
        page = Proofreader(driver.client.window.canvas.surface)
        draw_focus(page, spot, [spot], driver.client.devices)
        driver.click(spot.rect.center)
        assert (page.lines, driver.client.stack.top) == ([], top)
    assert top.session.match.revision == position


def test_a_held_key_repeats_until_it_is_let_go_or_the_window_is_left(driver):
    Keyboard(driver.client).press("Settings")
    Keyboard(driver.client).hover(driver.client.stack.top.controls["Effects"].rect.center)
    volumes = []
    for release in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
        driver.post(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0)
        driver.wait(0.6)
        driver.post(release, key=pygame.K_LEFT, mod=0)
        driver.frame()
        volumes.append(driver.client.settings.volume)
        driver.wait(0.6)
        assert driver.client.settings.volume == volumes[-1]
    assert 0.6 > volumes[0] > volumes[1] > 0


def test_a_trembling_stick_is_one_push(driver):
    Gamepad(driver.client).command(Command.DOWN)
    lean(driver, pygame.CONTROLLER_AXIS_LEFTX, 5000, 21000, 19000, 25000, 15000, 32767, 0)
    assert driver.client.stack.focus.name == "Ladder"


def test_the_triggers_undo_and_redo(driver):
    open_match(driver.client, crowded_table([None] * 4))
    player = SagaPlayer(Gamepad(driver.client))
    player.await_turn()
    player.perform(parse_action("play b3 new"))
    lean(driver, pygame.CONTROLLER_AXIS_TRIGGERLEFT, 32767, 0)
    assert player.match.log == []
    lean(driver, pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 32767, 0)
    assert player.match.log[0] == "play b3 new"


def test_pads_that_are_announced_twice_or_go_unannounced_do_no_harm(driver):
    driver.client.devices.pads.start()
    open_match(driver.client, crowded_table([None] * 4))
    player = SagaPlayer(Gamepad(driver.client))
    player.await_turn()
    player.driver.click(player.in_hand(player.layout.hand[0].knight))
    driver.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    for _ in range(2):
        driver.post(pygame.CONTROLLERDEVICEADDED, device_index=7)
        driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=99)
    driver.frame()
    assert player.table.controller.picked and not driver.client.devices.is_held
    Keyboard(driver.client).command(Command.CONFIRM)
    assert player.match.log


@pytest.mark.skipif(sys.platform != "linux", reason="finds pygame's SDL through /proc")
def test_a_pad_that_sdl_knows_is_heard_again_after_it_is_plugged_back(driver):
    mapped = Path("/proc/self/maps").read_text().splitlines()
    sdl = ctypes.CDLL(next(line.split(None, 5)[5] for line in mapped if "libSDL2-2" in line))
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    driver.client.devices.pads.start()
    rests = []
    for _ in range(3):
        index = sdl.SDL_JoystickAttachVirtual(1, 2, 15, 0)  # a gamepad, with no triggers
        driver.frame()
        pad = sdl.SDL_JoystickFromInstanceID(sdl.SDL_JoystickGetDeviceInstanceID(index))
        assert pad, "the game should have opened it"
        for down in (1, 0):
            button = pygame.CONTROLLER_BUTTON_DPAD_DOWN
            sdl.SDL_JoystickSetVirtualButton(ctypes.c_void_p(pad), button, down)
            driver.frame()
        rests.append(driver.client.stack.focus.rect.y)
        sdl.SDL_JoystickDetachVirtual(index)
        driver.frame()
    assert rests[0] < rests[1] < rests[2]


def test_a_step_goes_to_what_is_in_line_before_what_is_nearer():
    start, far, askew = (
        Spot(name, FRect(at, (40, 40)))
        for name, at in (("start", (0, 0)), ("far", (200, 0)), ("askew", (60, 120)))
    )
    spots = [start, far, askew]
    assert towards(start, Command.RIGHT, spots) is far
    assert towards(start, Command.DOWN, spots) is askew
    assert towards(start, Command.LEFT, spots) is None
    assert towards(start, Command.PREVIOUS, spots) is askew


def test_the_focus_stays_near_what_has_gone_but_starts_again_on_a_new_decision():
    spots = [Spot(name, FRect(50 * name, 0, 40, 40)) for name in range(4)]
    cursor = Cursor()
    cursor.follow(spots, "first")
    cursor.step(Command.PREVIOUS, spots)
    cursor.follow(spots[:3], "first")
    assert cursor.spot is spots[2]
    cursor.follow(spots, "second")
    assert cursor.spot is spots[0]


@pytest.mark.slow
def test_a_whole_campaign_is_won_by_the_arrows_and_explains_its_terms(driver, monkeypatch):
    # The recorded player sometimes acts before a fight that needs no help.
    monkeypatch.setattr(spellsaga, "is_skirmish", lambda _: iter(()))
    client, hands = driver.client, Keyboard(driver.client, frame_seconds=0.25)
    client.change(explains=True)
    client.storage.campaign.change(lambda _: campaigns.gentlest())

    def read_on():
        hands.frame()
        while not hands.shows(Ending):
            top = client.stack.top
            if not isinstance(top, Board):
                hands.command(Command.PROCEED)
            elif client.is_speaking:  # a note may be waiting for the notice to end
                hands.until(lambda: not client.is_speaking, "the end of the notice")
            elif top.is_live and top.motion is not Pace.BUSY:
                return
            hands.frame()

    for game in json.loads(campaigns.FILE.read_text("utf-8"))["all-join-in"]:
        match = spellsaga.start(client.storage.campaign.content.next_deck(), game["seed"])
        open_match(client, match)
        read_on()
        player, actions = SpellPlayer(hands), game["actions"].split(";")
        recorded = [match.engine.parse_action(each) for each in actions]
        while not match.is_over:
            if not player.rejoin(recorded):
                player.perform(recorded[len(match.log)])
            read_on()
    assert client.storage.campaign.content.endings == ("all-join-in",)
    assert len(client.settings.explained) >= len(teaching.rulebook().term) - 2  # as the deal has it
