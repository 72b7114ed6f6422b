"""The Prioress and the Great Hush."""

import pytest

from game.content.campaign import prepared
from game.content.decks import shelf
from game.spellsaga.cards.deck import Setting
from game.spellsaga.deal import deal
from game.spellsaga.rules import flow, piles
from game.spellsaga.rules.agenda import Enter, Run, Stage
from game.spellsaga.rules.entering import enter
from game.spellsaga.rules.events import MoveMade
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import Phase, Zone
from tests.spell_tables import Position

STORIES = {"prioress": "over-the-wall keyhole", "great-hush": "debts what-five-was the-silence"}


def facing(name, boss, marks, *, hand="", items="", armor=9, gauge=8):
    deck = prepared(shelf.load(name), Setting(marks=tuple(marks.split())))
    game = Game(deck, deal(deck, 1))
    state = game.state
    state.deck, state.aside, state.armor = state.deck + state.armor + state.aside, [], []
    piles.shuffle(game, searched=True)
    for card in f"{STORIES[boss]} {items}".split():
        state.unknown.pop(card, None)
        enter(Game(deck, state), Enter(card, "minstrel"))  # its own agenda, so nothing triggers
        state.deck, state.armor = state.deck + state.armor, []
    for card in hand.split():
        piles.shift(game, card, Zone.DECK, Zone.HAND)
    piles.shift(game, boss, Zone.DECK, Zone.ACTION)
    for card in [card for card in state.deck if deck[card].aside or deck[card].kind == "song"]:
        piles.shift(game, card, Zone.DECK, Zone.ASIDE)
    piles.draw(game, 3, Zone.SOURCE)
    piles.draw(game, armor, Zone.ARMOR)
    state.at[boss] = state.here
    state.turn, state.gauge, state.visiting, state.phase = 5, gauge, True, Phase.ACKNOWLEDGE
    state.agenda = [Run(Stage.SETTLE), Run(Stage.ACKNOWLEDGE)]
    flow.run(game)
    return Position(deck, state)


def fought(game, *exchanges):
    return game.after(
        *(step for each in exchanges for step in [*each.split(", "), "fight"] if step)
    )


def foiled(game):
    return [event.name for event in game.events(MoveMade) if event.foiled]


def test_the_prioress_falls_in_three_exchanges_to_a_race_a_payment_and_a_song():
    game = facing("prelude", "prioress", "", hand="rain-song", armor=4)
    game = fought(game, "use six-strings 2", "answer prioress", "play rain-song, use six-strings 1")
    assert foiled(game) == ["Ring for the Watch", "Count the Children", "Put Out Her Hand"]
    assert "struck-the-prioress" in game.marks


def test_one_who_begged_the_guard_needs_only_a_block_at_first():
    game = fought(facing("prelude", "prioress", "begged-the-guard", items="wet-cloak", armor=4), "")
    assert (foiled(game), len(game.armor)) == (["Bar the Door"], 4)


OWNED = "owned-the-page freed-the-wren confessed woke-her"
BURNED = "burned-the-page caged-the-wren kept-silent carried-her"
LEAD, HUM, PAY = "use last-string 2", "use last-string 3", "answer great-hush"
TIDY = f"{PAY}, choose doorpost, {LEAD}"


@pytest.mark.parametrize(
    ("marks", "answers"),
    [
        (
            OWNED,
            {
                "Ask If You Meant It": f"{PAY}, {HUM}",
                "Swallow the Birdsong": f"play tuning-up, {HUM}",
                "Tidy Up": TIDY,
                "Underline What You Said": HUM,
                "Rule Wren Out": f"{PAY}, {LEAD}",
            },
        ),
        (
            BURNED,
            {
                "Recite What You Burned": LEAD,
                "Listen at the Cage": HUM,
                "Tidy Up": TIDY,
                "Leave a Blank": PAY,
                "Close Over the Sleeper": f"play tuning-up, {LEAD}",
            },
        ),
    ],
)
def test_the_hush_asks_five_things_that_go_by_the_marks(marks, answers):
    game = facing("ending", "great-hush", marks, hand="tuning-up", items="shepherd", gauge=7)
    game = fought(game, *answers.values())
    assert foiled(game) == list(answers)
    assert "the-chair-again" in game.hand


@pytest.mark.parametrize(("chorus", "sung"), [(12, True), (8, False)])
def test_a_chorus_that_is_kept_up_sings_over_the_hush(chorus, sung):
    game = facing("ending", "great-hush", OWNED, hand="tuning-up", gauge=chorus, armor=15)
    game.state.progress[1] = 2
    game = fought(game, HUM, f"play tuning-up, {HUM}", TIDY)
    assert ("the-chair-again" in game.hand) == sung


def test_the_next_story_card_does_not_save_one_whom_the_hush_has_left_no_armor():
    game = facing("ending", "great-hush", BURNED, hand="tuning-up", armor=3)
    game = fought(game, LEAD, HUM, TIDY, PAY, f"play tuning-up, {LEAD}")
    assert "the-chair-again" in game.hand and not game.armor
    assert "play the-chair-again" not in game.legal
