"""At 1280x720 no text is cut short, overlapped, off the screen or under 14 pixels."""

import pytest
from msgspec.structs import replace

from game.drive.stages import crowded_table, staged
from game.profile.settings import TextSize
from game.saga import events
from game.saga.engine import SAGA
from game.saga.outlook import options
from game.saga.pieces import COLOURS, Knight
from game.scenes.saga.results import Results
from game.scenes.saga.table import narration
from game.scenes.saga.table.layout import PROMPT
from game.scenes.saga.table.scene import open_table
from game.ui import theme
from game.ui.drawing import text
from tests.proofreader import faults
from tests.tables import after, random_game, table


def table_faults(driver, player):
    player.table.controller.pointer = (0, 0)
    driver.frame()
    knights = [(slot.knight, slot.pose.rect.inflate(-14, 0)) for slot in player.layout.slots]
    return faults(driver, knights, driver.client.text_size)


@pytest.mark.parametrize(
    "presses",
    [
        [],
        ["Statistics"],
        ["Settings"],
        ["Credits"],
        ["Credits", "Python"],
        ["Statistics", "Spell Saga"],
        ["Spell Saga: Free play"],
        ["Custom game", "4 players"],
        ["Custom game", "All back"],
    ],
)
def test_the_menus(driver, presses):
    for name in presses:
        driver.press(name)
    assert faults(driver) == []


@pytest.mark.parametrize("size", TextSize)
def test_the_crowded_table(driver, sit, size):
    driver.client.change(text_size=size)
    player = sit(crowded_table())
    view = player.layout.view
    assert (view.players, len(view.troops), view.hand_sizes[0]) == (4, 20, 16)
    assert table_faults(driver, player) == []


@pytest.mark.parametrize("count", [4, 6, 7, 11, 20])
def test_many_troops_on_one_land(driver, sit, count):
    troops = [(0, "p1 r1 y1 g1 b1"), *((index % 4, "p1") for index in range(count - 1))]
    state = table("r1", "r1", "r1", "r1", purple=(1, "p4 r4 y4 g4 b4"), troops=troops)
    assert table_faults(driver, sit(replace(state, fame=(123, 456, 789, 101)))) == []


@pytest.mark.parametrize(("seed", "sides"), [(1, "back"), (2, "crown"), (5, "random")])
def test_tables_and_results_from_play(driver, sit, seed, sides):
    driver.client.change(text_size=list(TextSize)[seed % 3 - 2])
    game = list(random_game(seed, 4, sides))
    match = staged(game[0][0], [None] * 4)
    for number, (state, action) in enumerate(game):
        invitation = narration.invitation(view := SAGA.observe(state, state.mover), options(view))
        assert text.width(invitation, theme.STRONG) <= PROMPT.w
        if number % 25 == 24 and len(SAGA.legal_actions(state)) > 1:
            assert table_faults(driver, sit(match)) == []
        match.apply(action)
    open_table(driver.client, staged(match.state, [None] * 4))
    driver.until(lambda: driver.shows(Results), "the results")
    assert faults(driver) == []


def test_a_score_range_below_zero(driver, sit):
    state = table("g4 p1 y4 y4 o4 o4", "b1", back="blue", blue=(0, "b1"), troops=[(0, "r1")])
    assert table_faults(driver, sit(after(state, "hide g4 t1", "end"))) == []


@pytest.mark.parametrize("land", COLOURS)
def test_every_line_of_the_chronicle(driver, sit, land):
    player, knight = sit(table("r1", "b1")), Knight.R4
    player.table.animator.chronicle.rewrite(
        [
            events.Played(0, knight, "t1", land, new=True),
            events.Played(0, knight, "t1", land, new=False),
            events.Hid(0, None, "t1", land),
            events.Revealed(0, knight, "t1", land),
            events.Reinforced(0, knight, land),
            events.Withdrew(0, knight, land),
            events.Conquered(0, "t1", land, None, (), None),
            events.Took(0, knight),
            events.Passed(0),
        ]
    )
    assert faults(driver) == []
