import pygame
import pytest

from game.content.rivals import rivals
from game.drive.players.saga import SagaPlayer
from game.drive.stages import crowded_table, thrown_game
from game.match import saga
from game.match.match import MAX_NAME
from game.opponents.saga.levels import RANKS
from game.saga.actions import Play
from game.saga.deal import Setup
from game.saga.events import Conquered
from game.saga.pieces import Colour, Knight
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.saga.ladder import rungs
from game.scenes.saga.ladder.dossier import draw_dossier
from game.scenes.saga.ladder.scene import LadderScene
from game.scenes.saga.results import Results
from game.scenes.saga.table import layout
from game.scenes.saga.table.chronicle import Chronicle
from game.scenes.saga.table.scene import open_table
from game.ui import theme
from game.ui.drawing import text
from tests.proofreader import Proofreader, faults


@pytest.fixture(autouse=True)
def undrawn(monkeypatch):
    """Frames are not drawn, as only the proofreader looks."""
    monkeypatch.setattr(Client, "draw", lambda _: None)


def press(driver, *names):
    for name in names:
        driver.press(name)


def rated_game(driver):
    """After the player's first move."""
    driver.press("Play")
    player = SagaPlayer(driver)
    player.await_turn()
    player.perform(next(each for each in player.table.controller.options if isinstance(each, Play)))
    return player


def test_an_undo_asks_once_and_then_the_game_can_be_restarted(driver):
    player = rated_game(driver)
    press(driver, "Undo", "Go back")
    assert player.match.ticket and player.match.log
    press(driver, "Undo", "Play unrated", "Redo", "Undo")
    assert not (player.match.ticket or player.match.log or driver.shows(Confirm))
    press(driver, "Redo", "Menu", "Restart", "Restart")
    assert SagaPlayer(driver).match.log == []


def test_play_asks_before_it_gives_up_a_rated_game_and_the_loss_shows(driver):
    first = rated_game(driver).match
    press(driver, "Menu", "Main menu", "Play", "Resign and play")
    assert SagaPlayer(driver).match.seats == first.seats[::-1]
    press(driver, "Menu", "Resign", "Resign")
    driver.until(lambda: driver.shows(Results), "the results")
    assert driver.scene(Results).change and faults(driver) == []
    press(driver, "Main menu", "Statistics")
    assert len(driver.client.stack.top.rating.history) == 2 and faults(driver) == []
    press(driver, "Watch 2", "Proceed")
    assert driver.scene(Results).change.points < 0


def test_every_rivals_dossier_fits_its_column():
    page, column = Proofreader(pygame.Surface((1280, 720))), pygame.FRect(100, 0, 334, 440)
    for rank in range(1, len(RANKS) + 1):
        draw_dossier(page, rank, column)
    assert page.lines and [words for words, box in page.lines if not column.contains(box)] == []


def test_the_ladder_is_climbed_by_keyboard(driver):
    driver.press("Ladder")
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN):
        driver.key(key)
    assert SagaPlayer(driver).match.seats[1].level == "rank2"


def test_a_rank_that_the_install_lacks_cannot_be_challenged(driver, monkeypatch):
    for module in (saga, rungs):
        monkeypatch.setattr(module, "highest_rank", lambda: 4)
    press(driver, "Ladder", rivals()[4].name, "Challenge")
    assert driver.shows(LadderScene) and faults(driver) == []


@pytest.mark.parametrize("copies", [1, 3])
def test_every_rivals_name_fits_a_seat_and_their_panel(copies):
    panel = layout.Layout(crowded_table().view(0), 0).panels[1]
    for level in RANKS:
        names = {seat.name for seat in saga.named([level] * copies)}
        assert len(names) == copies and max(map(len, names)) <= MAX_NAME
        widest = max(text.width(name, theme.STRONG) for name in names)
        assert widest <= panel.w - 160  # the face and the score take the rest


def test_a_lone_rival_speaks_in_a_bubble_on_losing_a_land(driver, sit):
    hands = (Knight.B4, Knight.R4, Knight.Y1), (Knight.B3, Knight.G1, Knight.G2, Knight.P1)
    defenders = saga.components().first_game | {Colour.BLUE: (Knight.B1, Knight.P1)}
    match = saga.start(Setup(hands=hands, defenders=defenders), saga.named([None, "rank3"]))
    for action in ("play y1 new", "end", "play b3 new", "end"):
        match.apply(match.engine.parse_action(action))
    player = sit(match)
    player.perform(Play(Knight.B4, None))
    bubble = player.table.animator.bubble
    assert bubble.is_showing and bubble.line in rivals()[2].loss and faults(driver) == []


def test_at_a_larger_table_a_conquerors_lines_go_into_the_chronicle_in_turn():
    chronicle = Chronicle(saga.named([None, "rank1", "rank2"]))
    for _ in rivals()[1].conquest:
        assert chronicle.add(Conquered(2, "t1", Colour.RED, 1, (), None)) is None
    written = " ".join(entry.words for entry in chronicle.entries)
    assert all(line in written for line in rivals()[1].conquest)


def test_every_last_word_ends_before_the_rating():
    lines = [line for rival in rivals() for line in (*rival.victory, *rival.defeat)]
    assert max(text.width(f"“{line}”", theme.Style(theme.Face.ITALIC, 18)) for line in lines) < 480


def test_a_rematch_of_two_keeps_the_deal_and_swaps_the_seats(driver):
    match = thrown_game()
    open_table(driver.client, match)
    press(driver, "Proceed", "Rematch")
    again = SagaPlayer(driver).match
    assert (again.deal, again.seats) == (match.deal, match.seats[::-1])
