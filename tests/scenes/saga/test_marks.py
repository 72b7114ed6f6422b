"""What the table says without being asked."""

import itertools

import pytest

from game.drive.players.saga import SagaPlayer
from game.drive.stages import eve_of_the_end, shared_screen
from game.profile.settings import MAGNIFICATION, Speed, TextSize
from game.saga.actions import parse_action
from game.saga.pieces import Colour, Knight
from game.saga.view import observe
from game.scenes.saga.table import layout
from game.scenes.saga.table.layout import Layout, Place, Zone
from game.scenes.saga.table.scene import open_table
from tests.proofreader import Proofreader
from tests.tables import random_game, table


def written(driver, area=layout.BOARD):
    page = Proofreader(driver.client.window.canvas.surface)
    page.text_size = driver.client.text_size
    driver.client.stack.top.draw(page)
    return {words: box for words, box in page.lines if words and area.contains(box)}


def test_the_lands_that_can_be_taken_are_marked_unless_the_player_says_no(driver, sit):
    player = sit(eve_of_the_end())

    def marks():
        ribbons = ((each, written(driver, player.layout.ribbon(each))) for each in Colour)
        return {colour.value: sorted(words) for colour, words in ribbons if words}

    assert marks() == {
        "red": ["can take it"],
        "yellow": ["can take it"],
        "green": ["You", "can take it"],
        "blue": ["You", "can take it"],
    }
    driver.client.change(marks_threats=False)
    assert marks() == {}
    assert "Can end the game next turn!" in written(driver, player.layout.panels[1])


def test_what_the_rival_did_is_marked_through_the_players_turn_and_after_an_undo(driver, sit):
    player = sit(eve_of_the_end())

    def marked():
        tracks = player.table.animator.tracks
        return [slot[:2] for slot in tracks.arrivals], set(tracks.conquests)

    conquest = [(Place(Zone.LAND, Colour.GOLD.slot), Knight.P3)], {Colour.GOLD}
    assert marked() == conquest
    player.perform(parse_action("play o1 new"))
    player.await_turn()
    assert marked() == conquest
    driver.press("Undo")
    assert marked() == conquest


def test_a_full_troop_says_so(driver, sit):
    player = sit(table("r1", "b1", troops=[(0, "p1 r1 y1 g1 b1")], purple=(1, "p4 r4")))
    assert set(written(driver, player.layout.camps[1].rect)) == {"5", "full"}


def test_the_text_size_enlarges_the_labels(driver, sit):
    sit(eve_of_the_end())
    usual = written(driver, driver.client.window.canvas.stage)
    driver.client.change(text_size=TextSize.LARGEST)
    driver.frame()
    large = written(driver, driver.client.window.canvas.stage)
    for words in ("Redkeep", "Walls", "need 1", "You", "Dame Isolde", "Fame", "takes Goldspire"):
        assert large[words].h >= 1.15 * usual[words].h, words


def test_a_great_fame_stays_in_its_tray(driver, sit):
    player = sit(table("r1 r2", "b1 b2", fame=(60, 60), gold=(0, "o4")))
    driver.client.set_speed(Speed.NORMAL)
    purse = player.table.animator.purse
    for _ in range(30):
        purse.drop(purse.mouth())
        purse.update(0.2)
    driver.until(lambda: not purse.busy, "the coins' rest")
    lowest_figure = written(driver, layout.HOME)["60"].bottom
    assert min(coin.top for coin in purse.coins) > lowest_figure


@pytest.mark.parametrize("text", ["hide g4 t1", "play g4 t1"])
def test_following_a_hints_arrow_makes_the_hinted_move(driver, sit, monkeypatch, text):
    player = sit(table("g4 g1", "b1", back="blue", blue=(0, "b1"), troops=[(0, "r1")]))
    action = parse_action(text)
    if text.startswith("play"):
        driver.press("Play face down")
    monkeypatch.setattr(type(player.table.session), "advised", action)
    driver.frame()
    driver.click(player.in_hand(Knight.G4))
    driver.click(player.destination(action))
    assert player.match.log[0] == text


def test_a_replay_shows_the_players_own_hand_while_they_hide_a_knight(driver):
    finished = shared_screen()
    hidden = len(finished.log)
    finished.apply(parse_action("play g3 new"))
    open_table(driver.client, finished)
    player = SagaPlayer(driver)
    player.table.session.replay.seek(hidden)
    player.table.presenter.show_position()
    driver.frame()
    assert [slot.knight for slot in player.layout.hand] == [Knight.G3]
    assert not player.table.controller.options


@pytest.mark.parametrize("size", MAGNIFICATION.values())
def test_camps_keep_to_their_field_and_off_each_other(size):
    for seed in range(3):
        for state, _ in list(random_game(seed, 4))[::7]:
            laid = Layout(observe(state, 0), 0, size)
            rects = [each.rect for each in (*laid.camps.values(), *laid.openings.values())]
            assert not any(a.colliderect(b) for a, b in itertools.combinations(rects, 2))
            for troop in state.troops:
                assert laid.field(troop.land).inflate(2, 2).contains(laid.camps[troop.id].rect)
            assert all(laid.slot_at(slot.grip) == slot for slot in laid.slots)


def test_knights_are_large_on_a_sparse_table_and_smaller_on_a_crowded_one():
    def height(count):
        state = table("r1", "b1", troops=[(0, "p1")] * count)
        return Layout(observe(state, 0), 0).camps[1].knights[0].h

    assert height(1) > 90 > height(4) > height(6) >= 40


def test_every_troop_has_a_place_under_the_tallest_strip():
    view = observe(table("r1", "b1", troops=[(0, "p1")] * 5), 0)
    camps = Layout(view, 0, max(MAGNIFICATION.values()), floor=340).camps
    assert len(camps) == 5 and all(camp.rect.h >= 14 for camp in camps.values())
