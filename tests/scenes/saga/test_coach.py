"""The coach at the table: a hint's strip, Show me, and the teaching game."""

import pygame
import pytest

from game.drive.players.saga import SagaPlayer
from game.drive.stages import crowded_table, eve_of_a_blunder, eve_of_the_end, staged
from game.opponents.saga.advice import Advice, Line
from game.profile.settings import TextSize
from game.saga.actions import parse_action
from game.saga.pieces import Colour
from game.scenes.saga.coach.demonstration import Demonstration
from game.scenes.saga.coach.second_chance import SecondChance
from game.scenes.saga.results import Results
from game.scenes.saga.table import layout
from game.scenes.saga.table.scene import TableScene
from tests.proofreader import faults
from tests.scenes.saga.test_marks import written
from tests.tables import after, table
from tests.thinkers import Obedient


def line(turn, sequel="", chances=(0.6, 0.4)):
    turn, sequel = (tuple(map(parse_action, filter(None, s.split(",")))) for s in (turn, sequel))
    return Line(turn, sequel, chances)


TAKE_GREEN = Advice(
    line("play p4 t4,end", "play g4 t3"), line("play o1 new,end", "play g4 t3", (0.1, 0.9))
)


def test_a_hint_leaves_the_chronicle_in_its_place(driver, sit):
    player = sit(eve_of_the_end())
    before = written(driver, layout.LOG)
    player.table.session.take_hint(TAKE_GREEN)
    driver.frame()
    assert written(driver, layout.LOG) == before and "takes Goldspire" in before
    assert "60%" in written(driver, driver.client.window.canvas.stage)


@pytest.mark.parametrize("size", TextSize)
def test_a_hint_covers_nothing_on_the_crowded_table(driver, sit, size):
    driver.client.change(text_size=size)
    player, chances = sit(crowded_table()), (0.4, 0.2, 0.2, 0.2)
    best, other = (line(f"play {each},end", "", chances) for each in ("r4 t17", "b3 new"))
    player.table.session.take_hint(Advice(best, other))
    driver.wait(0.2)
    knights = [(slot.knight, slot.pose.rect.inflate(-14, 0)) for slot in player.layout.slots]
    assert player.layout.is_cramped and faults(driver, knights, driver.client.text_size) == []


@pytest.mark.parametrize(("button", "holder"), [("Show me", 0), ("The other way", None)])
def test_show_me_plays_the_line_and_returns_to_the_game_as_it_was(driver, sit, button, holder):
    player = sit(eve_of_the_end())
    session, log = player.table.session, list(player.match.log)
    session.take_hint(TAKE_GREEN)
    driver.press(button)
    shown = driver.scene(Demonstration)
    while not shown.is_played_out:
        driver.key(pygame.K_SPACE)
    view = shown.animator.view
    assert (view.land(Colour.GREEN).owner, view.land(Colour.RED).owner) == (holder, 1)
    assert faults(driver) == []
    driver.until(lambda: driver.shows(TableScene), "the game")
    assert player.match.log == log and session.hint
    player.check_drawn_knights()


def test_no_pixel_of_a_hint_or_of_its_line_depends_on_a_face_down_knight(driver, sit):
    def screens(knight):
        troops = [(1, "r1"), (0, "o4")]
        state = table("b2 b4 y1", "g4 p1 y2 y2", back="blue", blue=(1, "b3"), troops=troops, turn=1)
        player = sit(after(state, f"hide {knight} t1", "end"), [None, "rank1"])
        player.table.session.take_hint(Advice(line("play b4 t2,end", "play y2 new,end")))
        driver.press("Show me")
        shown = driver.scene(Demonstration)
        while not shown.is_played_out:
            driver.key(pygame.K_SPACE)
        shown.animator.skip()
        shown.animator.purse.fill(0)
        shown.draw(canvas := driver.client.window.canvas)
        return pygame.image.tobytes(canvas.surface, "RGB")

    assert screens("g4") == screens("p1")


def blunder(driver, sit, match, text):
    driver.client.thinker = Obedient()  # the stand-in of a busy machine would accuse nobody
    player = sit(match)
    player.perform(parse_action(text))
    driver.until(lambda: driver.shows(SecondChance), "the coach's word")
    return player


def test_a_blunder_is_stopped_its_reply_shown_and_the_better_move_marked(driver, sit):
    match = eve_of_a_blunder()
    before = match.state
    player = blunder(driver, sit, match, "play g1 new")
    assert match.log[-2:] == ["play g1 new", "end"] and faults(driver) == []
    assert (
        "Add the blue 4 to the troop at Goldspire" in driver.client.stack.top.counsel.sayings[0][0]
    )
    driver.press("Show me")
    driver.key(pygame.K_ESCAPE)
    driver.press("Take it back")
    player.await_turn()
    assert match.state == before and str(player.table.advised) == "play r4 t1"
    player.check_drawn_knights()


def test_a_blunder_may_stand(driver, sit):
    match = eve_of_a_blunder()
    player = blunder(driver, sit, match, "play g1 new")
    driver.press("Play on")
    assert not player.await_turn() and match.log[-1].startswith("play b4")


def test_a_blunder_that_ends_the_game_is_stopped_before_the_results(driver, sit):
    match = staged(table("r4", "b1", troops=[(0, "o4")], fame=(0, 4)), [None, "rank1"])
    match.teach()
    blunder(driver, sit, match, "play r4 new")
    assert faults(driver) == []
    driver.press("Play on")
    driver.until(lambda: driver.shows(Results), "the results")


@pytest.mark.parametrize(
    "presses",
    [
        ["Ladder", "Teaching game"],
        ["Lessons", "Teaching game"],
        ["Custom game", "Stops me", "Begin"],
    ],
)
def test_each_way_into_a_teaching_game_is_unrated(driver, presses):
    for name in presses:
        driver.press(name)
    match = SagaPlayer(driver).match
    assert match.is_teaching and match.ticket is None
