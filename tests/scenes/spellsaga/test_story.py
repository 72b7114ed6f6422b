import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from game.content.decks import shelf
from game.dev.campaigns import gentlest
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import battle, recruiting
from game.match import spellsaga
from game.match.chronicle import Chapter, Paragraph
from game.match.telling import Teller
from game.profile.campaign import Checkpoint
from game.profile.settings import Settings, Telling, TextSize, change
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.map.scene import MapScene, open_map
from game.scenes.spellsaga.pages.ending import Ending
from game.scenes.spellsaga.pages.journal import Journal, StoryPage
from game.scenes.spellsaga.story.lines import clearest
from game.scenes.spellsaga.story.narrator import Narrator
from game.scenes.spellsaga.story.scene import StagedScene
from game.spellsaga.cards.deck import Setting
from game.spellsaga.cards.passages import Occasion, Passage
from game.spellsaga.rules.actions import Action, Verb
from tests.match.test_telling import PRELUDE, having, play, prelude
from tests.proofreader import faults

LONG = ("Whomsoever " * 20).strip()
JOIN = Passage(Occasion.JOIN, "isla", ("First.", LONG), speaker="isla", scene=True)
RECRUIT = Action(Verb.PLAY, "isla")


@pytest.fixture
def sit(driver):
    def sit_down(match):
        driver.client.change(telling=Telling.SCENES)
        open_map(driver.client, match)
        return SpellPlayer(driver)

    return sit_down


def staged(driver):
    driver.until(lambda: driver.shows(StagedScene) and driver.client.stack.top.is_ready, "a scene")
    return driver.scene(StagedScene)


def test_any_input_goes_on_and_a_scene_that_was_seen_is_a_line(driver, sit):
    player = sit(having(recruiting("isla"), JOIN))
    player.perform(RECRUIT)
    driver.click((640, 300))
    assert staged(driver).beat == 0  # that click was meant for the map
    driver.click((640, 300))
    assert staged(driver).beat == 1 and faults(driver, text_size=1.3) == []
    driver.key(pygame.K_SPACE)
    assert driver.shows(MapScene) and player.match.log == [str(RECRUIT)]
    driver.press("Undo")
    player.await_decision()
    player.perform(RECRUIT)
    driver.until(lambda: player.board.is_live, "the map")
    lines = player.presenter.narrator.lines
    assert (lines.showing.words, lines.showing.speaker) == ("First.", "isla")
    driver.press("Undo")
    assert not player.presenter.narrator.lines.busy


@pytest.mark.parametrize("telling", [Telling.LINES, Telling.JOURNAL])
def test_the_settings_can_keep_a_scene_from_stopping_play(driver, sit, telling):
    player = sit(having(recruiting("isla"), JOIN))
    driver.client.change(telling=telling)
    player.perform(RECRUIT)
    assert driver.shows(MapScene) and not driver.client.settings.seen
    assert player.presenter.narrator.lines.busy == (telling is Telling.LINES)


def test_scenes_wait_for_the_end_of_a_battle_and_one_skip_passes_them_all(driver, sit):
    falls = [Passage(Occasion.FALL, ally, (ally,), scene=True) for ally in ("old-moss", "tallow")]
    party = {"old-moss": [], "tallow": []}
    player = sit(having(battle("heather-moor", party, ["gargoyle"], source=0), *falls))
    player.fight()
    staged(driver)
    assert isinstance(driver.client.stack.scenes[-2], BattleScene) and not player.view.foes
    driver.key(pygame.K_ESCAPE)
    assert not driver.shows(StagedScene) and len(driver.client.settings.seen) == 2


def test_a_deeds_scene_comes_before_the_next_page(driver, sit):
    match = spellsaga.start(gentlest().next_deck(), PRELUDE["seed"])
    for action in PRELUDE["actions"].split(";"):
        if play(match, action).state.deed_done:
            break
    last = match.moves[-1].action
    match.undo()
    player = sit(match)
    player.perform(last)
    assert staged(driver).passage.when is Occasion.DEED
    driver.press("Skip")
    driver.until(lambda: driver.shows(StoryPage) or player.board.is_live, "what follows")
    if not driver.shows(StoryPage):
        player.perform(Action(Verb.PLAY, player.view.tale.next))
    driver.until(lambda: driver.shows(StoryPage), "the page")
    assert faults(driver) == []


def test_a_replay_stages_nothing(driver):
    driver.client.change(telling=Telling.SCENES)
    match = prelude(*shelf.load("prelude").passages)
    session = driver.client.session(match)
    narrator = Narrator(driver.client, session)
    scenes = [
        each for _, found in Teller(match).steps() for each in found if each.way and each.passage
    ]
    narrator.hear(scenes, match.view(0))
    assert narrator.interruption(in_battle=False, before_a_page=False) is None
    assert scenes[0].passage.scene and narrator.lines.busy


def test_two_windows_each_add_the_scenes_that_they_have_seen():
    shown, stored = Settings(seen=("old",)), Settings(seen=("old", "theirs"))
    assert change(shown, seen=("old", "ours"))(stored).seen == ("old", "theirs", "ours")
    assert change(shown, seen=())(stored).seen == ("theirs",)


def test_a_line_keeps_clear_of_its_speaker_and_of_the_pieces():
    figure, pieces = FRect(600, 300, 60, 90), [FRect(400, 110, 500, 170)]
    rect = clearest((380, 90), figure, pieces)
    assert rect.collidelist([figure, *pieces]) == -1 and rect.inflate(160, 160).colliderect(figure)


@pytest.mark.parametrize("size", [TextSize.USUAL, TextSize.LARGEST])
def test_the_journal_loses_no_word_of_a_long_chapter(driver, size):
    driver.client.change(text_size=size)
    deck, words = shelf.load("highlands"), " ".join([LONG] * 4)
    paragraphs = [Paragraph(words, picture) for picture in ("isla", "gone", "isla")]
    journal = Journal(driver.client, [(deck, Chapter(deck.opening.id, 1, paragraphs=paragraphs))])
    driver.client.stack.push(journal)
    pages = [page for spread in journal.spreads for page in spread][1:]
    assert sum(row.words.count("Whomsoever") for page in pages for row in page.rows) == 240
    for _ in journal.spreads:
        assert faults(driver, text_size=driver.client.text_size) == []
        driver.press("Later")
    assert journal.spread == len(journal.spreads) - 1 > 0


@pytest.mark.parametrize("in_campaign", [True, False])
def test_only_the_campaigns_last_page_recalls_earlier_decks(driver, in_campaign):
    chapter = Chapter("flour", 9, recalls=[Paragraph("You let him rest.", "flour")])
    past = (Checkpoint("prelude"), Checkpoint("highlands", journal=(chapter,)))
    driver.client.storage.campaign.change(lambda campaign: replace(campaign, checkpoints=past))
    deck = replace(shelf.load("ending"), setting=Setting(in_campaign=in_campaign))
    ending = Ending(driver.client, spellsaga.start(deck, 1), *[None] * 4)
    words = [row.words for row in ending.spreads[0][1].rows]
    assert ("You let him rest." in words) == in_campaign
