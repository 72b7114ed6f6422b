"""Hints and the review, through the real scenes and the opponents' process."""

import pygame

from game.drive.players.saga import SagaPlayer
from game.drive.stages import eve_of_a_blunder, staged, thrown_game
from game.opponents.saga.advice import Advice, Line
from game.saga.actions import parse_action
from game.saga.outlook import options
from game.saga.pieces import Colour
from game.scenes.saga.coach.demonstration import Demonstration
from game.scenes.saga.results import Results
from game.scenes.saga.review.graph import PLOT
from game.scenes.saga.review.scene import ReviewScene
from game.scenes.saga.table import hint
from game.scenes.saga.table.scene import open_table
from game.ui import theme
from game.ui.drawing.canvas import Canvas
from tests.proofreader import faults
from tests.tables import random_game, table


def line(*texts):
    return tuple(map(parse_action, texts))


def test_a_hint_finds_the_win_and_marks_the_game_as_assisted(driver, sit):
    player = sit(table("r4", "b1", troops=[(0, "o4")], fame=(0, 4)), [None, "novice"])
    assert not player.match.assisted
    driver.key(pygame.K_h)
    driver.until(lambda: player.table.session.hint, "the hint")
    assert player.table.session.hint.line == line("play r4 t1")
    assert driver.client.storage.unfinished("saga").content.assisted


def test_a_hint_stays_while_it_is_followed_and_goes_when_it_is_not(driver, sit):
    player = sit(table("r1 r2", "b1 b2", idle="g4", fame=(4, 0)))
    session, turn = player.table.session, line("hire g4", "play g4 new", "end")
    advice = Advice(Line(turn, (), (0.6, 0.4)))
    session.take_hint(advice)
    player.perform(turn[0])
    assert session.hint.line == turn[1:2]
    driver.press("Undo")
    assert session.hint is None
    session.take_hint(advice)
    driver.frame()
    player.perform(parse_action("play r1 new"))
    assert session.hint is None


def test_a_hint_marks_its_place_only_for_its_own_knight(driver, sit):
    player = sit(table("r1 r2", "b1 b2"))
    (advised,), controller = line("play r2 new"), player.table.controller
    goal = hint.destination(player.layout, advised)

    def marks_the_place(knight):
        driver.click(player.in_hand(knight))
        page = Canvas(pygame.Surface(theme.STAGE.size))
        hint.draw_marks(page, player.layout, advised, controller.picked)
        return page.surface.get_at(goal.center) != pygame.Color("black")

    assert marks_the_place(advised.knight)
    assert not marks_the_place(parse_action("play r1 new").knight)
    driver.press("Hint")
    assert controller.picked is None


def test_a_hint_that_is_overtaken_by_a_move_is_dropped_and_marks_nothing(driver, sit):
    player = sit(table("r1 r2 g3 b2", "b1 b2 p1"), [None, "novice"])
    player.table.session.ask_hint()
    player.table.presenter.act(parse_action("play r1 new"))  # in one frame, so the hint is late
    driver.frame()
    player.await_turn()
    assert len(player.match.log) == 4
    assert player.table.session.hint is None and not player.match.assisted


def open_review(driver, match):
    open_table(driver.client, match)
    driver.press("Proceed")
    driver.until(lambda: driver.shows(Results), "the results")
    driver.press("Review the game")
    return driver.scene(ReviewScene)


def test_the_review_shows_the_worst_mistake_and_play_goes_on_from_it_with_the_hint(driver):
    scene = open_review(driver, thrown_game())
    driver.until(lambda: scene.review.is_done, "the review")
    assert str(scene.moment.action) == "play r4 new"
    driver.click((PLOT.x + 1, PLOT.centery))
    assert scene.chosen == 0
    driver.press("Mistake 1")
    driver.press("Play on from here")
    player = SagaPlayer(driver)
    player.await_turn()
    player.perform(player.table.session.hint.line[0])
    assert player.match.is_over and player.match.assisted


def test_the_review_plays_a_mistakes_punishment_and_opens_at_once_the_second_time(driver):
    match = eve_of_a_blunder()
    for action in line("play g1 new", "end", "play b4 t2"):
        match.apply(action)
    scene = open_review(driver, match)
    driver.until(lambda: scene.review.is_done, "the review")
    driver.press(next(each.name for each in scene.highlights if each.moment.done == 4))
    assert (
        scene.moment.is_mistake
        and scene.animator.view == scene.moment.view
        and faults(driver) == []
    )
    driver.press("Punishment")
    shown = driver.scene(Demonstration)
    driver.until(lambda: shown.is_played_out, "the punishment")
    assert shown.animator.view.land(Colour.GOLD).owner == 1
    driver.until(lambda: driver.shows(ReviewScene), "the review again")
    driver.press("Back")
    driver.press("Review the game")
    assert driver.scene(ReviewScene).review.is_done


def long_game(seed, players):
    steps = list(random_game(seed, players))
    match = staged(steps[0][0], [None] * players)
    for _, action in steps:
        match.apply(action)
    return match


def test_the_review_can_be_cancelled_and_the_next_game_is_not_disturbed(driver):
    scene = open_review(driver, long_game(0, 2))
    driver.until(lambda: scene.review.moments, "the first verdict")
    driver.key(pygame.K_ESCAPE)
    assert driver.shows(Results) and not scene.review.is_done
    driver.press("Rematch")
    assert SagaPlayer(driver).await_turn()


def test_the_moments_of_a_crowded_review_are_legible(driver):
    scene = open_review(driver, long_game(2, 4))
    scene.pause()
    review, even = scene.review, (0.25,) * 4
    while not review.is_done:
        view, action = review.question
        worse = tuple(chance - 0.1 * (seat == view.turn) for seat, chance in enumerate(even))
        better = next(each for each in options(view) if each != action)
        review.take(Advice(Line((better,), (), even), Line((action,), (), worse)))
    driver.press("Seat 1")
    assert [each.name for each in scene.highlights][3] == "Mistake 4"
    for index in range(0, len(review.moments), 15):
        scene.choose(index)
        driver.frame()
        assert faults(driver) == []
