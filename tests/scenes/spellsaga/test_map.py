"""Spell Saga's map, played by posted input."""

import shutil

import pygame
import pytest

from game.content.decks import shelf
from game.core.rng import Rng
from game.drive.players.beginning import begin
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.match import record
from game.match.chronicle import chapters
from game.match.match import Match, Seat
from game.profile.settings import Speed
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.opening import open_match
from game.scenes.spellsaga.board.tracker import Tracker
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.cards.sheet import Sheet
from game.scenes.spellsaga.map import layout
from game.scenes.spellsaga.map.scene import MapScene, open_map
from game.scenes.spellsaga.pages.ending import Ending
from game.scenes.spellsaga.pages.journal import StoryPage
from game.spellsaga.rules.actions import parse
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.state import Phase
from game.ui import theme
from game.ui.drawing.canvas import around
from tests.paths import EXAMPLE
from tests.proofreader import Proofreader, faults
from tests.spell_tables import ally, charm, enemy, junk, morning, table, tool


@pytest.fixture
def sit(driver):
    def sit_down(game):
        if not isinstance(game, Match):
            game.state.turn = 2  # so that no story page opens
            game = Match(game.engine, game.state, [Seat("Player")], 0)
        open_map(driver.client, game)
        return SpellPlayer(driver)

    return sit_down


def at(player, card, index=0):
    return [piece.rect.center for piece in player.board.pieces() if piece.card == card][index]


def test_an_ordinary_turn_takes_two_clicks(driver, sit):
    player = sit(morning(*junk("lid"), top="dust-20 lid"))
    driver.click(at(player, "ford"))
    driver.press("source 1")
    assert player.view.state.action == ["lid"]
    driver.click(at(player, "wood"))
    assert player.match.log == ["move ford", "source 1", "end", "move wood"]


def test_a_step_with_no_choice_runs_by_itself_and_undo_passes_over_it(driver, sit):
    player = sit(morning(source=9, armor=1, filler=6))
    driver.click(at(player, "ford"))
    assert player.match.log == ["move ford", "source 0", "end"]
    driver.press("Undo")
    assert player.match.log == []
    assert player.match.assisted


def at_dusk(effects, **piles):
    """After step 8, with a wolf on the map that does this as the turn ends."""
    wolf = enemy("wolf", f'trigger = {{ when = "turn-end", do = [{effects}] }}')
    return table(wolf, *junk("lid"), roaming="wolf@wood", action="lid", **piles)


def test_the_next_move_stands_if_an_enemy_takes_the_step_that_the_map_had_marked(driver, sit):
    player = sit(at_dusk("{ prowl = 1 }"))
    driver.click(at(player, "ford"))
    assert player.match.log == ["end", "move ford"]


def test_the_next_move_is_dropped_if_an_enemy_walks_unforeseen(driver, sit):
    player = sit(at_dusk("{ cut = 1, then.prowl = 1 }"))
    driver.click(at(player, "ford"))
    assert player.match.log == ["end"] and "Choose again" in player.board.prompt()[0]


@pytest.mark.parametrize(("answer", "rest"), [("1", ["move ford"]), ("2", [])])
def test_the_next_move_outlasts_a_question_unless_the_answer_brings_a_card(
    driver, sit, answer, rest
):
    options = '{ name = "Pay", do.spend = 1 }, { name = "Draw", do.draw = 1 }'
    player = sit(at_dusk(f"{{ choose = [{options}] }}", source=2))
    driver.click(at(player, "ford"))
    player.perform(parse(f"choose {answer}"))
    assert player.match.log == ["end", f"choose {answer}", *rest]


@pytest.mark.parametrize(("source", "goes_on"), [(1, True), (0, False)])
def test_the_next_move_outlasts_a_battle_unless_it_hurt(driver, sit, source, goes_on):
    player = sit(at_dusk('{ summon = "this" }', source=source))
    driver.click(at(player, "ford"))
    for action in ("use sword 1", "fight"):
        player.await_decision()
        player.perform(parse(action))
    player.await_decision()
    assert ("move ford" in player.match.log) is goes_on


def test_a_double_click_or_key_at_step_5_does_not_end_the_turn(driver, sit):
    player = sit(morning(*junk("lid"), top="dust-20 lid").after("move ford"))
    for _ in range(2):
        driver.click(layout.BUTTONS.move(-60, 0).center)
    driver.key(pygame.K_SPACE)
    assert player.match.log == ["source 1"]
    driver.wait(0.5)
    driver.key(pygame.K_SPACE)
    assert player.match.log == ["source 1", "end"]


def test_an_enemy_on_the_map_shows_the_numbers_that_it_would_fight_with(driver, sit):
    wolf = enemy("wolf", 'lasting = { change = "enemy-armor", by = 76, of = "this" }')
    view = sit(morning(wolf, roaming="wolf@wood")).view
    page = Proofreader(driver.client.window.canvas.surface)
    Sheet(layout.BUTTONS, view, "wolf").draw(page)
    assert "77" in [words for words, _ in page.lines]


def test_a_choice_with_long_options_stays_on_the_screen(driver, sit):
    do = ", ".join(['{ if = { have = "source", least = 7 }, then = { peek = 2 } }'] * 7)
    options = ", ".join(f'{{ name = "Way {n}", do = [{do}] }}' for n in range(4))
    player = sit(table(tool("fork", f"{{ choose = [{options}] }}"), items="fork"))
    player.perform(parse("use fork 1"))
    assert theme.STAGE.contains(player.board.controller.popup.rect)
    player.perform(parse("choose 4"))


@pytest.mark.parametrize("by_dragging", [False, True])
def test_a_place_goes_into_the_gap_that_is_chosen(driver, sit, by_dragging):
    player = sit(table("moor place: cost = 1", hand="moor", source=1))
    gap = player.board.animator.layout.country.gaps["ford"]
    if by_dragging:
        driver.drag(at(player, "moor"), gap)
    else:
        driver.click(at(player, "moor"))
        driver.click(gap)
    assert player.view.state.places == ["hill", "ford", "moor", "wood"]


def test_a_picked_card_can_be_put_back(driver, sit):
    player = sit(table("moor place: cost = 1", hand="moor", source=1))
    driver.click(at(player, "moor"))
    assert player.board.controller.marks
    driver.key(pygame.K_ESCAPE)
    assert not player.board.controller.marks and player.match.log == []


@pytest.mark.parametrize(
    ("card", "reason"), [("lid", "costs 1 Source, and you have 0"), ("axe", "2 more story cards")]
)
def test_a_dimmed_card_says_why(driver, sit, card, reason):
    player = sit(table(*junk("lid cup"), *junk("axe", 3), hand="lid axe", action="cup"))
    driver.hover(at(player, card))
    driver.wait(0.5)
    page = Proofreader(driver.client.window.canvas.surface)
    player.board.draw(page)
    assert reason in " ".join(words for words, _ in page.lines)
    driver.click(at(player, card))
    assert reason in driver.client.toast.sentence


def test_clicking_a_token_leaves_that_hero_behind_and_clicking_again_does_not(driver, sit):
    player = sit(morning(ally(), allies="dog"))
    for held in (["dog"], [], ["dog"]):
        driver.click(at(player, "dog", -1))
        assert player.view.state.held == held
    driver.click(at(player, "ford"))
    assert player.view.state.at == {"minstrel": "ford", "dog": "hill"}


def test_ending_a_turn_without_armor_asks_first(driver, sit):
    player = sit(table(tool("balm", "{ heal = 1 }"), items="balm", armor=0))
    driver.wait(0.5)
    driver.press("end")
    driver.scene(Confirm)
    driver.press("Go back")
    assert player.match.log == []


@pytest.mark.parametrize(("armor", "is_idle"), [(1, True), (0, False)])
@pytest.mark.parametrize("do", ["{ heal = 1 }", '{ heal = 1 }, { cycle = "this" }'])
def test_a_use_that_would_do_nothing_says_so(driver, sit, do, armor, is_idle):
    player = sit(table(tool("balm", do), items="balm", armor=armor))
    assert ("do nothing" in player.board.controller.uses("balm")[0].words) is is_idle


def test_a_click_that_hurries_makes_no_move(driver, sit):
    player = sit(morning())
    driver.client.set_speed(Speed.RELAXED)
    driver.click(at(player, "ford"))
    driver.click(layout.BUTTONS.move(-60, 0).center)
    assert player.match.log == ["move ford"] and player.board.is_live


def test_after_bursts_of_clicks_and_undo_the_map_shows_the_engines_cards(driver, sit):
    player, rng = sit(crowded()), Rng(1)
    driver.client.set_speed(Speed.NORMAL)
    checked = 0
    for _ in range(25):
        for _ in range(4):
            if not isinstance(driver.client.stack.top, MapScene):
                driver.key(pygame.K_z, pygame.KMOD_CTRL)
                driver.key(pygame.K_ESCAPE if driver.shows(StoryPage) else pygame.K_BACKSPACE)
            elif rng.below(4):
                aims = [*player.board.controller.marks.values()]
                driver.click(rng.choice(aims or [p.rect for p in player.board.pieces()]).center)
            else:
                driver.key(pygame.K_z, pygame.KMOD_CTRL)
        driver.key(pygame.K_BACKSPACE)
        if driver.shows(MapScene) and player.board.is_live:
            player.check_drawn_cards()
            checked += 1
    assert checked > 10 and player.match.revision > 10


def test_a_game_is_saved_in_the_middle_of_an_effect(driver, sit):
    hoe = tool("hoe", '{ take = { pile = "deck", tag = "seed" } }')
    seeds = ['oat item: cost = 1, tags = "seed"', 'rye item: cost = 1, tags = "seed"']
    player = sit(table(hoe, *seeds, items="hoe", top="oat rye"))
    player.perform(parse("use hoe 1"))
    driver.key(pygame.K_ESCAPE)
    driver.press("Main menu")
    driver.press("Spell Saga: Continue")
    player = SpellPlayer(driver)
    player.perform(parse("choose rye"))
    assert player.view.state.hand == ["rye"]


def test_the_tracker_shows_only_the_cards_that_the_player_can_place(driver, sit):
    sit(morning(*junk("lid cup"), top="cup lid", known="lid", filler=2))
    driver.click(layout.PILES.center)
    cards = [slot.card for slot in driver.scene(Tracker).slots]
    assert cards == [None, "lid", None, None, None, None, None]
    assert faults(driver) == []


def test_an_endless_loop_is_reported_and_the_game_goes_on(driver, sit):
    echo = 'trigger = { when = "counter", do = { counters = 1 } }'
    player = sit(table(tool("echo", "{ counters = 1 }", echo), items="echo"))
    player.perform(parse("use echo 1"))
    assert player.await_decision() and "Echo set itself off" in driver.client.toast.sentence


def play_out(player, rng):
    while player.await_decision():
        player.perform(rng.choice(legal_actions(player.view)))


def test_a_players_own_deck_with_broken_pictures_is_played_from_the_menu(driver, home, tmp_path):
    shutil.copytree(EXAMPLE, mine := home / "decks" / "Zoë")
    (home / "decks" / "bad").mkdir()
    (home / "decks" / "bad" / "deck.toml").write_text("format = ")
    (mine / "pictures").mkdir()
    deck = shelf.load(str(mine))
    (mine / "pictures" / f"{deck.hero.id}.png").write_bytes(b"not a picture")
    driver.press("Spell Saga: Free play")
    driver.press("bad")
    assert "deck.toml" in driver.client.stack.top.chosen.trouble and faults(driver) == []
    driver.press(deck.name)
    driver.press("Seed")
    driver.write("1")
    begin(driver)
    play_out(player := SpellPlayer(driver), Rng(1))
    driver.wait(1)
    assert faults(driver) == []
    told = [chapter.story for chapter in chapters(player.match)]
    assert told == player.view.state.story and len(told) > 1
    driver.press("Journal")
    for _ in told:
        assert faults(driver) == []
        driver.press("Earlier")

    record.save(player.match, tmp_path / "over.saga")
    shutil.rmtree(mine)
    open_match(driver.client, record.load(tmp_path / "over.saga"))
    pages = 0
    while not driver.shows(Ending):
        pages += driver.shows(StoryPage)
        driver.press("Go on") if driver.shows(StoryPage) else driver.frame()
    assert pages == len(told) - 2  # neither the first card nor the finale interrupts


def test_every_kind_of_action_of_deck_one_can_be_clicked(driver, sit):
    player, rng, seen = sit(crowded()), Rng(2), set()
    for _ in range(70):
        if not player.await_decision():
            break
        legal = legal_actions(player.view)
        action = rng.choice([each for each in legal if each.verb not in seen] or legal)
        seen.add(action.verb)
        player.perform(action)
    assert {"play", "use", "end", "move", "hold", "source", "choose"} <= seen


def test_the_crowded_map_is_legible(driver, sit):
    player = sit(crowded())
    state = player.view.state
    assert len(state.places) >= 16 and max(map(len, state.circle)) == 4
    assert (len(state.heroes), len(state.hand), state.phase) == (3, 15, Phase.CLOSE)
    driver.hover((0, 0))
    assert faults(driver) == []


def test_deck_ones_cards_are_legible(driver, sit):
    view = sit(crowded()).view
    for card in view.deck.cards:
        page = Proofreader(driver.client.window.canvas.surface)
        Sheet(around(theme.STAGE.center, 10), view, card.id).draw(page)
        assert page.faults == [] and any(card.prose.split()[-1] in w for w, _ in page.lines)
        page = Proofreader(page.surface)
        faces.draw_card(page, view.deck, card, around(theme.STAGE.center, *faces.CARD))
        assert page.faults == [] or card.start


def test_a_known_drawn_card_is_placed_by_clicking_it(driver, sit):
    two = charm('{ change = "draws", to = 2 }')
    player = sit(morning(two, *junk("a b"), items="charm", top="a b", known="a b"))
    for action in ("move ford", "bank b", "source 0"):
        player.perform(parse(action))
        player.await_decision()
    assert (player.view.state.source, player.view.state.hand) == (["b"], ["a"])


@pytest.mark.parametrize(
    ("do", "log"),
    [("{ heal = 1 }", ["use balm 1"]), ('{ heal = 1 }, { cycle = "this" }', [])],
)
def test_an_item_with_one_use_needs_no_menu_unless_it_costs_something(driver, sit, do, log):
    player = sit(table(tool("balm", do), *junk("lid"), items="balm", action="lid", armor=0))
    driver.click(at(player, "balm"))
    assert player.match.log == log and bool(player.board.controller.popup) == (not log)
