"""The table warns before a price is paid, and says what came of nothing."""

import pygame
import pytest

from game.drive.players.spellsaga import SpellPlayer
from game.match import record
from game.match.formalities import is_wasted
from game.match.match import Match, Seat
from game.scenes.spellsaga.board import offers, searches, terms
from game.scenes.spellsaga.board.conditions import checklist
from game.scenes.spellsaga.hand import readable
from game.scenes.spellsaga.hand.standing import Standing, standing
from game.scenes.spellsaga.map.country import signs
from game.scenes.spellsaga.map.scene import open_map
from game.scenes.teaching.note import Note
from game.spellsaga.rules.actions import parse
from game.spellsaga.rules.prospects import Prospects
from game.spellsaga.text.summary import MORE
from game.ui import theme
from tests.proofreader import Proofreader, faults
from tests.spell_tables import ally, deck_of, enemy, junk, morning, table

FIND = '{ take = { pile = "deck", type = "folk" } }'
FOLK = "monk folk: cost = 1", "nun folk: cost = 1"


def sit(driver, game):
    game.state.turn = 2  # so that no story page opens
    open_map(driver.client, Match(game.engine, game.state, [Seat("Player")], 0))
    return SpellPlayer(driver)


@pytest.mark.parametrize(
    "then", ["", "{ draw = 1 }", "{ peek = 1 }", '{ draw = 1, to = "source" }']
)
@pytest.mark.parametrize("top", ["", "monk", "monk nun"])
def test_only_a_search_that_finds_nothing_is_in_vain(top, then):
    game = table(f"air song: do = [{FIND}, {then}]", *FOLK, hand="air", top=top)
    match = Match(game.engine, game.state, [Seat("Player")], 0)
    steps = match.seen(match.apply(parse("play air")), 0)
    assert sum(map(searches.is_in_vain, steps, steps[1:])) == (not top)
    assert is_wasted(game.view, "air") == (not top and not then)


def test_a_search_that_finds_nothing_says_so(driver):
    player = sit(driver, morning(ford(FIND), *FOLK))
    player.perform(parse("move ford"))
    assert driver.client.toast.sentence == searches.IN_VAIN


def ford(effect, needs=""):
    trigger = f'{{ when = "visit", needs = [{needs}], do = {effect} }}'
    return f"ford place: start = true, cost = 1, trigger = {trigger}"


@pytest.mark.parametrize(
    ("place", "piles", "words"),
    [
        (ford(FIND), {"top": "monk", "known": "monk"}, "Find a folk"),
        (ford(FIND), {"top": "monk nun", "armor": 1}, "Find a folk"),
        (ford(FIND), {"top": "monk"}, "Maybe find a folk"),
        (ford(FIND), {"armor": "monk"}, "Maybe find a folk"),
        (ford(FIND), {"armor": "monk", "known": "monk"}, "Find a folk, but the deck has none"),
        (ford(FIND), {"hand": "monk nun"}, "Find a folk, but the deck has none"),
        (ford('{ draw = 2, to = "source" }'), {"source": 9}, "+2 Source, but Source is full"),
        (
            ford('{ draw = 1, to = "source" }', '{ have = "source", most = 0 }'),
            {"source": 1},
            "+1 Source, only with no Source",
        ),
    ],
)
def test_a_sign_promises_what_the_player_could_know_or_says_why_not(place, piles, words):
    view = morning(place, *FOLK, **piles).view
    told = signs.notes(view, "ford", Prospects(view).visit("ford"), is_for_the_deed=False)
    assert [note.words for note in told] == [words]


GIVER = """monk folk: cost = 1, use = { name = "Help", pay.spend = 1, do = "transform" },
    item = { id = "bell", name = "Bell" }"""


def laden(items="sword a b", **piles):
    cards = *junk("a b lid"), GIVER, ally(), ally("cat"), ally("hen")
    return table(*cards, items=items, hand="lid hen", attached="monk", source=3, **piles)


@pytest.mark.parametrize(("items", "is_warned"), [("sword a b", True), ("sword a", False)])
def test_full_hands_are_warned_of_before_the_price_is_paid(driver, items, is_warned):
    player = sit(driver, laden(items))
    (line,) = offers.here(player.view, player.board.controller)
    assert ("drop an item" in line.words) is is_warned
    assert bool(standing(player.view, "lid").warning) is is_warned
    assert faults(driver) == []


def test_a_full_band_is_warned_of_and_so_is_a_hero_with_full_hands(driver):
    player = sit(driver, laden(allies="dog cat"))
    assert standing(player.view, "hen").warning == "Replaces an ally"
    player.board.controller.choose("lid")
    assert player.board.prompt()[0].endswith("Minstrel would have to drop an item.")


@pytest.mark.parametrize("action", ["play lid minstrel", "use monk 1"])
def test_a_purchase_can_be_called_off_when_it_asks_what_to_drop(driver, action):
    player = sit(driver, game := laden())
    player.perform(parse(action))
    player.await_decision()
    driver.click(player.board.controller.popup.controls["Never mind"].rect.center)
    assert player.match.state == game.state and not player.match.assisted


def test_one_that_has_shown_a_card_cannot(driver):
    giver = GIVER.replace('"transform"', '[{ peek = 1 }, "transform"]')
    player = sit(driver, table(giver, *junk("a b"), items="sword a b", attached="monk", source=1))
    player.perform(parse("use monk 1"))
    player.await_decision()
    assert "Never mind" not in {
        each.name for each in player.board.controller.popup.controls.widgets
    }


@pytest.mark.parametrize(
    ("piles", "holds"), [({"action": "wolf"}, False), ({}, True), ({"roaming": "wolf@ford"}, False)]
)
def test_keeping_away_from_an_enemy_does_not_hold_while_it_is_fought(piles, holds):
    way = '{ name = "Flee", when = "turn-end", times = 3, needs.not.near = "wolf" }'
    game = table(f'dawn story: start = true, next = "tale", deed = {way}', enemy(), **piles)
    assert [check.holds for check in checklist(game.view, 0).needs] == [holds]


WELL = """well place: cost = 1,
    use = { name = "Drink", pay.spend = 1, do = [{ heal = 2 }, { counters = 1 }] },
    trigger = { when = "counter", needs = { have = "counters", least = 3 }, do.cycle = "this" }"""


@pytest.mark.parametrize(
    ("card", "ending"),
    [
        (WELL, "Gone after 3 uses"),
        (enemy("imp", "prize.heal = 1, penalty.spend = 2, spare = true"), "Source"),
    ],
)
def test_a_card_in_a_menu_takes_the_lines_that_its_words_need(driver, card, ending):
    deck, page = deck_of(card), Proofreader(pygame.Surface((1280, 720)))
    readable.draw(
        page, deck, deck[card.split()[0]], pygame.FRect((9, 9), readable.CARD), Standing()
    )
    said = [words for words, _ in page.lines]
    assert said[-1].endswith(ending) and MORE not in "".join(said) and page.faults == []


def titles(game, **how):
    return [each.title for each in terms.explanations(game.view, lambda _: theme.STAGE, **how)]


def test_a_battle_is_not_explained_before_one_begins():
    quick = 'boots item: cost = 1, lasting = { change = "initiative", by = 1 }'
    assert "A battle" not in titles(table(quick, hand="boots"))


def test_sight_is_explained_as_soon_as_a_card_has_passed_by():
    assert "Too soon for some cards" not in titles(morning())
    assert "Too soon for some cards" in titles(morning().visit("ford").after("end"))


def test_a_first_battle_is_explained_however_many_tips_the_turn_has_had(driver):
    player = sit(driver, morning(enemy(), top="dust-20 wolf"))
    driver.client.change(explains=True)
    told = []
    for action in ("move ford", "source 0", None):
        driver.until(lambda: driver.shows(Note), "a tip")
        told.append(driver.scene(Note).slip.title)
        driver.wait(0.5)
        driver.press("Got it")
        if action:
            player.perform(parse(action))
    assert told == ["Deed", "Source", "A battle"]


def test_the_country_lies_the_same_after_a_reload_and_after_an_undo(driver):
    places = [f"p{n} place: cost = 1" for n in range(5)]
    player = sit(driver, table(*places, hand="p0 p1 p2 p3 p4", source=9))
    laid = []
    for n, spot in enumerate(("wood", "p0", "p1", "p2", "hill")):
        player.perform(parse(f"play p{n} {spot}"))
        player.await_decision()
        laid.append(player.board.animator.layout.ring)
        reloaded = record.decode(record.encode(player.match), "a save")
        open_map(driver.client, reloaded)
        player = SpellPlayer(driver)
        assert player.board.animator.layout.ring == laid[-1]
    for ring in laid[-2::-1]:
        driver.press("Undo")
        assert player.board.animator.layout.ring == ring
