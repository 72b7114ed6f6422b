"""The lessons, the first-time explanations and the rules."""

import re

import pygame
import pytest

from game.content import teaching
from game.content.decks import shelf
from game.drive.players.pupil import take_lesson
from game.drive.players.saga import SagaPlayer
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table
from game.drive.steering import Keyboard
from game.match.games import GAMES
from game.profile.settings import TextSize
from game.profile.storage import Storage
from game.saga.actions import parse_action
from game.saga.pieces import LAND_OF, Power
from game.scenes.menu.main_menu import MainMenu
from game.scenes.menu.opening import open_match
from game.scenes.saga.results import Results
from game.scenes.saga.table import powers
from game.scenes.saga.table.layout import Layout
from game.scenes.saga.table.scene import TableScene
from game.scenes.spellsaga.board import terms
from game.scenes.spellsaga.board.scene import Board
from game.scenes.teaching.note import Note
from game.scenes.teaching.rules import Rules
from game.scenes.teaching.slip import Slip
from game.scenes.teaching.tutor import OFF_SCRIPT
from game.scenes.teaching.welcome import Welcome
from game.spellsaga.cards.faces import faces as faces_of
from game.spellsaga.text import wording
from game.ui import theme
from tests.proofreader import Proofreader, faults
from tests.tables import table

WORDS_A_MINUTE, SECONDS_AN_ACTION = 120, 10  # of a slow reader, who has to look for each thing


def check_the_slip(driver):
    """A note hides nothing that it lights, and a task nothing that it marks."""
    top = driver.client.stack.top
    if isinstance(top, Note):
        assert faults(driver) == [] and top.slip.rect.collidelist(top.lit) == -1
    else:
        if isinstance(top, Board):
            assert top.presenter.tutor.task.rect.collidelist([top.hinted(), *top.spoken_of()]) == -1
        assert top.controls["Skip lesson"].visible()
        assert theme.STAGE.contains(top.controls["Skip lesson"].rect)


@pytest.mark.parametrize("by_keys", [False, True])
def test_sagas_lesson_ends_in_a_win_that_is_neither_saved_nor_counted(driver, by_keys):
    storage, unfinished = driver.client.storage, crowded_table()
    storage.autosave(unfinished)
    driver.client.change(text_size=TextSize.LARGEST if by_keys else TextSize.USUAL)
    hands = Keyboard(driver.client) if by_keys else driver
    hands.press("Lessons")
    hands.press("Your first game")
    for lesson in take_lesson(hands):  # noqa: B007
        check_the_slip(driver)
    hands.press("See the score")
    driver.until(lambda: driver.shows(Results), "the results")
    assert lesson.match.engine.describe(lesson.match.view(0))["winners"] == (0,)
    assert storage.unfinished("saga").content.state == unfinished.state
    assert storage.statistics.reread().games == ()
    assert set(lesson.script.teaches) <= set(storage.settings.explained)
    assert storage.settings.lessons == ("saga",)
    hands.press("Play a whole game")
    assert SagaPlayer(driver).match.ticket


@pytest.mark.parametrize("by_keys", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_spell_sagas_lesson_is_saved_only_if_it_is_played_on(driver, by_keys):
    driver.client.change(text_size=TextSize.LARGEST if by_keys else TextSize.USUAL)
    hands = Keyboard(driver.client) if by_keys else driver
    hands.press("Spell Saga: Lesson")
    for lesson in take_lesson(hands):
        check_the_slip(driver)
        top = driver.client.stack.top
        if isinstance(top, Board) and lesson.awaited == lesson.step.do:
            assert all(map(top.area, lesson.step.show)), lesson.step.title
    assert driver.client.storage.unfinished("spell-saga").content is None
    hands.press("Play on")
    player = SpellPlayer(driver)
    assert len(player.view.state.story) == 2 and not player.match.assisted
    player.perform(player.board.controller.legal[-1])
    assert driver.client.storage.unfinished("spell-saga").content.log == lesson.match.log


@pytest.mark.parametrize("game", ["saga", "spell-saga"])
def test_a_lesson_takes_under_ten_minutes(game):
    steps = GAMES[game].first_lesson().script.step
    reading = sum(len(f"{step.title} {step.say}".split()) for step in steps) / WORDS_A_MINUTE
    assert reading + sum(len(step.do) for step in steps) * SECONDS_AN_ACTION / 60 < 10


def test_a_lesson_refuses_another_move_and_can_be_skipped_in_the_middle(driver):
    driver.press("Lessons")
    driver.press("Your first game")
    lesson = next(each for each in take_lesson(driver) if each.awaited)
    SagaPlayer(driver).offer(parse_action("play r2 new"))
    assert (lesson.match.log, driver.client.toast.sentence) == ([], OFF_SCRIPT)
    assert not driver.scene(TableScene).controls["Hint"].enabled()
    driver.press("Skip lesson")
    driver.scene(MainMenu)


def test_the_lessons_are_offered_once(driver, home):
    assert not driver.client.settings.welcomed
    driver.client.stack.push(Welcome(driver.client))
    driver.key(pygame.K_ESCAPE)
    driver.scene(MainMenu)
    driver.client.storage.flush()
    later = Storage(home)
    later.close()
    assert later.settings.welcomed


def dismiss(driver, button="Got it"):
    driver.until(lambda: driver.shows(Note) and driver.scene(Note).is_ready, "a note")
    title = driver.scene(Note).slip.title
    driver.press(button)
    return title


def test_one_power_is_explained_at_each_decision_and_none_twice(driver):
    driver.client.change(explains=True)
    told = []
    for _ in range(2):
        open_match(driver.client, crowded_table())
        told.append(dismiss(driver))
        driver.wait(1)
        driver.scene(TableScene)
    assert told == ["Vanguard", "Walls"]


def test_a_click_that_was_meant_to_hurry_does_not_dismiss_a_note(driver):
    driver.client.change(explains=True)
    open_match(driver.client, crowded_table())
    driver.until(lambda: driver.shows(Note), "a note")
    driver.key(pygame.K_SPACE)
    driver.scene(Note)


@pytest.mark.parametrize("power", Power)
def test_a_power_matters_once_its_land_is_held(driver, power):
    land = LAND_OF[power].value

    def explained(**held):
        states = [table("r1", "b1", back=back, **held) for back in ("", land)]
        views = [crowded_table().engine.observe(state, 0) for state in states]
        return {
            t for view in views for each in powers.explanations(Layout(view, 0)) for t in each.terms
        }

    assert explained() == set()
    assert power in explained(**{land: (1, "r1")})


def test_terms_are_explained_in_battle_until_the_player_has_had_enough(driver):
    driver.client.change(explains=True)
    open_match(driver.client, crowded(in_battle=True))
    assert dismiss(driver) == "A battle"
    open_match(driver.client, crowded(in_battle=True))
    assert dismiss(driver, "No more of these") != "A battle"
    open_match(driver.client, crowded())
    driver.wait(1)
    driver.scene(Board)


def test_a_printed_term_is_explained_with_the_line_that_prints_it():
    view = crowded(in_battle=True).view(0)
    told = {each.title: each.words for each in terms.explanations(view, lambda _: theme.STAGE)}
    name, line = re.match("(.+) says “(.+)”", told["Cut"]).groups()
    card = next(card for card in view.deck.cards if card.name == name)
    assert "ut the deck" in line and line in wording.in_one_line(card, view.deck)


def test_the_longest_explanation_fits_the_screen_in_the_largest_text(driver):
    decks = map(shelf.load, shelf.BUILT_IN)
    faces = ((face, deck) for deck in decks for card in deck.cards for face in faces_of(card))
    line = max((" ".join(line) for each in faces for line in wording.rules(*each)), key=len)
    say = max((term.say for term in teaching.rulebook().term if term.printed), key=len)
    driver.client.change(text_size=TextSize.LARGEST)
    slip = Slip("Term", f"{line}\n{say}", "", driver.client.text_size)
    slip.lay([])
    slip.draw(page := Proofreader(driver.client.window.canvas.surface))
    assert page.faults == [] and theme.STAGE.contains(slip.rect)
    assert page.lines[-1][1].bottom < slip.button(100, is_main=True).top


def test_every_term_can_come_up_and_every_term_that_comes_up_is_in_the_rules():
    decks = map(shelf.load, shelf.BUILT_IN)
    faces = ((face, deck) for deck in decks for card in deck.cards for face in faces_of(card))
    printed = " ".join(" ".join(line) for each in faces for line in wording.rules(*each))
    known = teaching.rulebook().term
    assert [
        term.id for term in known if term.printed and not re.search(term.printed, printed)
    ] == []
    views = [crowded(in_battle=each).view(0) for each in (False, True)]
    arisen = {name for view in views for name, _ in terms.situations(view)}
    assert {"battle", "song", "ally", "trophy", "roaming"} <= arisen <= {term.id for term in known}
    assert set(teaching.script("spell-saga").teaches) <= {term.id for term in known}


@pytest.mark.parametrize(
    ("match", "chapter"),
    [
        (crowded_table, "saga-turn"),
        (crowded, "spell-turn"),
        (lambda: crowded(in_battle=True), "spell-battle"),
    ],
)
def test_one_key_opens_the_rules_of_the_scene_even_from_a_dialog(driver, match, chapter):
    open_match(driver.client, match())
    driver.wait(0.2)
    for _ in ("the scene", "its pause menu"):
        before = driver.client.stack.top
        driver.key(pygame.K_F1)
        assert driver.scene(Rules).chapter.id == chapter
        driver.key(pygame.K_F1)
        assert driver.client.stack.top is before
        driver.key(pygame.K_ESCAPE)


@pytest.mark.parametrize("size", [TextSize.USUAL, TextSize.LARGEST])
def test_every_page_of_the_rules_is_legible_and_marks_our_rulings(driver, size):
    driver.client.change(text_size=size)
    driver.press("Rules")
    rules, read = driver.scene(Rules), []
    for game in ("Saga", "Spell Saga"):
        driver.press(game)
        while True:
            assert faults(driver) == []
            read += [(rules.chapter.id, each) for each in rules.pages[rules.page]]
            if not rules.controls["Read on"].enabled():
                break
            driver.press("Read on")
    chapters = teaching.rulebook().chapter
    assert {chapter for chapter, _ in read} == {each.id for each in chapters}
    written = sum("(ours)" in words for each in chapters for words in each.text)
    assert sum(each.is_ours for _, each in read) == written > 10
    assert not any(re.search(r"\(ours\)|::|\{", each.words) for _, each in read)
