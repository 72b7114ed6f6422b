import json

import pytest

from game.cli.main import main
from game.headless.balance import LAST_TURN, Diary, Fixture, Trial, play
from game.headless.balance_report import report
from game.headless.balance_table import table
from game.spellsaga.rules.state import Result
from tests.paths import ROOT
from tests.spell_tables import MINSTREL, deck_of, enemy

EXAMPLE = str(ROOT / "docs" / "example-deck")
ENDLESS = 'finale story: cost = 0, finale = true, needs = { have = "source", least = 99 }'


@pytest.fixture
def arena(capfd):
    return lambda *words: (main(["arena", *words]), *capfd.readouterr())


def test_a_game_that_cannot_end_is_stopped_and_counted():
    trial = Trial(deck_of(ENDLESS, enemy(attack=0, armor=9, cost=0)), "random", 1)
    diary = play(Fixture(trial, 0))
    assert (diary.result, diary.turns) == (None, LAST_TURN)
    assert 0 < diary.ignored < diary.action_cards == LAST_TURN - 1
    results = report(trial, [diary])
    assert (results.unfinished, results.won_turns) == (1, None)
    assert "finale" in results.unused_cards and "sword" not in results.unused_cards
    assert "Never took effect: dust," in table(results)


def test_draws_that_the_deck_cannot_cover_are_counted():
    greed = f'{MINSTREL}, lasting = {{ change = "actions", to = 40 }}'
    diary = play(Fixture(Trial(deck_of(greed), "greedy", 1), 0))
    assert diary.result is Result.WON
    assert 0 < diary.empty_draws < diary.draws == 41 * diary.turns


def test_the_figures_and_their_intervals():
    won = [Diary(n, Result.WON, 30 + n, action_cards=10, ignored=2) for n in range(17)]
    lost = [Diary(20 + n, Result.LOST, turns) for n, turns in enumerate((10, 11, 50))]
    results = report(Trial(deck_of(), "mcts", 20), lost + won)
    assert (results.win_rate.value, results.dead_by_turn_10.value) == (0.85, 0.05)
    assert results.win_rate.interval == pytest.approx((0.64, 0.948), abs=1e-3)
    assert (results.won_turns.value, results.won_turns.interval) == (38, (33, 43))
    assert (results.lost_turns.value, results.lost_turns.interval) == (11, None)
    assert (results.ignored.value, results.ignored.interval) == (0.2, (0.2, 0.2))


def test_the_report_does_not_depend_on_the_cores(arena):
    flags = ("--deck", EXAMPLE, "--games", "3", "--nodes", "4", "--seed", "5", "--json")
    one, two = (json.loads(arena("spell-saga", *flags, "--jobs", jobs)[1]) for jobs in "12")
    assert one | {"cpu_seconds": 0} == two | {"cpu_seconds": 0}
    assert (one["game"], one["level"], one["games"], one["seed"]) == ("spell-saga", "mcts", 3, 5)


def test_the_deck_is_the_highlands_unless_named_and_flags_may_come_first(arena):
    status, out, _ = arena("--level", "random", "--games", "2", "--jobs", "1", "spell-saga")
    assert status == 0
    assert out.startswith("The Highlands, played by random. Games: 2.") and "95% interval" in out


@pytest.mark.parametrize(
    ("words", "status", "complaint"),
    [
        ("spell-saga --seats mcts,random", 2, "--seats is for saga"),
        ("spell-saga --sides crown", 2, "--sides is for saga"),
        ("saga --seats mcts,random --level mcts", 2, "--level is for spell-saga"),
        ("--deck highlands saga --seats mcts,random", 2, "--deck is for spell-saga"),
        ("saga", 2, "required: --seats"),
        ("spell-saga --level hint", 2, "choose from random, greedy, mcts"),
        ("spell-saga --deck higlands", 1, "did you mean 'highlands'"),
    ],
)
def test_a_mistake_is_one_sentence(arena, words, status, complaint):
    code, out, err = arena(*words.split())
    assert (code, out, err.count("\n")) == (status, "", 1)
    assert complaint in err
