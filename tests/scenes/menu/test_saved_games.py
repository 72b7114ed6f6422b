import pygame
import pytest

from game.drive.players.saga import SagaPlayer
from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table, shared_screen
from game.match import record
from game.profile import library
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.naming import Naming
from game.scenes.menu.saved_games import SavedGames
from game.scenes.spellsaga.map.scene import MapScene, open_map
from saves.envelope import seal
from saves.migrations import VERSION
from tests.proofreader import faults


def save_as(driver, name):
    driver.key(pygame.K_ESCAPE)
    driver.press("Save game")
    driver.write(name)
    driver.key(pygame.K_RETURN)


def entries(driver):
    driver.client.storage.flush()
    return list(library.entries(driver.client.storage.folder))


def titles(driver):
    return [row.title for row in driver.scene(SavedGames).rows]


@pytest.fixture
def listed(driver):
    def show(*names):
        for name in names:
            driver.client.storage.save_as(crowded_table(), name)
        driver.press("Saved games")

    return show


def test_a_story_is_saved_under_a_name_and_played_on(driver):
    match = crowded()
    open_map(driver.client, match)
    driver.wait(1)
    save_as(driver, "  Zoë’s   tale ")
    driver.until(lambda: driver.client.toast, "the notice")
    assert driver.client.toast.sentence == "Saved as “Zoë’s tale”."
    driver.press("Main menu")
    driver.press("Saved games")
    assert sorted(titles(driver)) == ["Autosave", "Zoë’s tale"]
    assert faults(driver) == []
    driver.press(f"Open {titles(driver).index('Zoë’s tale') + 1}")
    assert driver.scene(MapScene).session.match.state == match.state


def test_saving_over_a_name_asks_first(driver, sit):
    storage = driver.client.storage
    storage.save_as(shared_screen(), "Mine")
    sit(crowded_table())

    def saved():
        (entry,) = [each for each in entries(driver) if each.name == "Mine"]
        return entry.load().content.state

    save_as(driver, "Mine")
    driver.scene(Confirm)
    driver.press("Go back")
    assert saved() == shared_screen().state
    driver.press("Save")
    driver.press("Replace")
    assert saved() == crowded_table().state


def test_a_save_is_renamed_but_not_to_a_name_in_use(driver, listed):
    listed("A", "AB")
    driver.press(f"Rename {titles(driver).index('A') + 1}")
    driver.write("B")
    driver.key(pygame.K_RETURN)
    assert driver.shows(Naming) and "already" in driver.client.toast.sentence
    driver.write("C")
    driver.key(pygame.K_RETURN)
    assert sorted(titles(driver)) == ["AB", "ABC"]


def test_deleting_asks_first_and_an_emptied_page_turns_back(driver, listed):
    listed(*"ABCDE")
    driver.press("Older")
    (last,) = titles(driver)
    driver.press("Delete 1")
    driver.key(pygame.K_ESCAPE)
    assert titles(driver) == [last]
    driver.press("Delete 1")
    driver.press("Delete")
    assert sorted([*titles(driver), last]) == list("ABCDE")
    assert len(entries(driver)) == 4


def test_unreadable_saves_are_listed_with_their_cause(driver, listed, home):
    impossible = record.encode(crowded_table())
    impossible["snapshot"]["turn"] = 9
    contents = {"junk": b"junk", "new": seal(1, VERSION + 1), "odd": seal(impossible)}
    (home / "saves").mkdir(parents=True)
    for stem, content in contents.items():
        (home / "saves" / f"{stem}.saga").write_bytes(content)
    listed("W" * 30)
    troubles = {row.entry.path.stem: row.trouble for row in driver.scene(SavedGames).rows}
    assert "damaged" in troubles["junk"] and "damaged" in troubles["odd"]
    assert "newer version" in troubles["new"]
    assert titles(driver).count("Cannot be opened") == 3
    assert faults(driver) == []


def test_a_save_that_has_vanished_is_reported(driver, listed):
    listed("Mine")
    entries(driver)[0].path.unlink()
    driver.press("Open 1")
    assert "There is no file" in driver.client.toast.sentence and titles(driver) == []


def test_a_dropped_save_opens_over_any_scene_and_the_game_in_play_is_kept(driver, sit, tmp_path):
    playing = sit(shared_screen()).match
    driver.key(pygame.K_ESCAPE)
    path = tmp_path / "Zoë 测试.saga"
    record.save(crowded_table(), path)
    content = path.read_bytes()
    driver.drop(path)
    assert SagaPlayer(driver).match.state == crowded_table().state
    assert playing.state in [each.load().content.state for each in entries(driver)]
    assert path.read_bytes() == content


def test_a_dropped_file_that_is_no_save_changes_nothing(driver, sit, tmp_path):
    table = sit(crowded_table()).table
    (tmp_path / "cat.png").write_bytes(b"meow")
    driver.drop(tmp_path / "cat.png")
    assert driver.client.stack.top is table and "cat.png" in driver.client.toast.sentence
