"""Every claim is true of its line, in every world that fits the view."""

from functools import cache
from typing import get_args

import pytest

from ai.limit import Budget, Limit
from game.core.rng import Rng
from game.opponents.saga.advice import Advice, Line, Option
from game.opponents.saga.coach import claims, wording
from game.opponents.saga.coach.analysis import Analysis
from game.opponents.saga.coach.comparison import compare
from game.opponents.saga.coach.counsel import hint
from game.opponents.saga.coach.guess import preview
from game.opponents.saga.coach.voice import Voice, by_house
from game.saga.actions import Play, parse_action
from game.saga.engine import SAGA
from game.saga.events import GameEnded
from game.saga.view import observe, sample
from tests.claims import Replayed, check, check_comparison
from tests.tables import after, random_game, table


def careless(worlds, among, budget, rng):
    """A search with no network, whose lines are full of conquests."""
    ranked = rng.shuffled(list(among))
    ranked.sort(key=lambda action: not (isinstance(action, Play) and action.troop) and rng.below(3))
    return [
        Option((action,), (rng.choice([0.3, 0.3, 0.5]),) * worlds[0].players, 1 / at, 0, False)
        for at, action in enumerate(ranked, 1)
    ]


@cache
def hints():
    found = []
    for seed in range(12):
        game = random_game(seed, 2 + seed % 3, ("back", "random")[seed % 2])
        for at, (state, _) in enumerate(list(game)[seed % 5 :: 5]):
            view = observe(state, state.turn)
            found.append((state, view, hint(Analysis(view, careless, Budget(Limit()), Rng(at)))))
    return found


def worlds(state, view):
    return {state, *(sample(view, Rng(seed)) for seed in range(12 * view.is_puzzled))}


def test_every_claim_is_true_in_every_world():
    kinds, puzzled = set(), 0
    for state, view, advice in hints():
        puzzled += len(worlds(state, view)) > 2
        for world in worlds(state, view):
            kinds |= set(map(type, check_comparison(compare(view, advice), advice, world)))
    assert puzzled > 10
    rare = {claims.Wins, claims.Follows, claims.Delays, claims.Leads}  # each has a line made for it
    assert kinds >= set(get_args(claims.Claim)) - rare


def test_a_line_is_legal_and_looks_the_same_in_every_world():
    for state, view, advice in hints():
        for line in filter(None, (advice.best, advice.other)):
            shown = [step for steps in preview(view, line.actions) for step in steps]
            for world in worlds(state, view):
                steps = [step for *_, step in Replayed(world, line.actions).log]
                for step, seen in zip(steps, shown, strict=False):
                    assert SAGA.witness(step.event, view.seat) == seen.event
                    assert observe(step.after, view.seat) == seen.after
                assert len(shown) == len(steps) or view.is_puzzled
            assert not (view.is_puzzled and isinstance(shown[-1].event, GameEnded))


def test_the_words_are_short_and_say_you_only_of_whoever_is_addressed():
    for _, view, advice in hints():
        names = ("Ann", "Bob", "Cat", "Dan")[: view.players]
        for say in (wording.reason, wording.punishment)[: 2 if advice.other else 1]:
            assert len(say(view, advice, by_house(view))) <= wording.LONGEST
            told = say(view, advice, Voice(names, None))
            assert told.endswith(".") and told[0].isupper() and "you" not in told.lower()
            assert names[view.turn] not in say(view, advice, Voice(names, view.turn))


def line(text, chance, is_certain=False):
    """Turns are parted by a bar, which stands for `end`."""
    turn, *sequel = (
        tuple(map(parse_action, each.split(","))) for each in text.replace("|", ",end|").split("|")
    )
    return Line(turn, sum(sequel, ()), (chance, 1 - chance), is_certain)


QUIET = "b1 b2 p1 p2 y1 y2"


@pytest.mark.parametrize(
    ("state", "best", "other", "expected"),
    [
        (
            table("r4 g1 g2", "b4 b1 y1", troops=[(0, "o3"), (1, "o3")]),
            line("play r4 t1 | play b1 new | play g1 new, end", 0.7),
            line("play r4 new | play b4 t2 | play g1 new, end", 0.4),
            "You take Goldspire at once and should hold it, for 2 fame a round. If you start a "
            "troop at Redkeep with the red 4 instead, the Lion can take Goldspire next turn, for 2 "
            "fame a round.",
        ),
        (
            table("r4", "b1 b2", troops=[(0, "o4")], fame=(0, 5)),
            line("play r4 t1", 1, is_certain=True),
            line("play r4 new", 0, is_certain=True),
            "The game ends and you win 7 to 2. If you start a troop at Redkeep with the red 4 "
            "instead, the game ends and the Lion wins 2 to 0.",
        ),
        (
            table("r1", "b1 b2", fame=(2, 9), idle="g2"),
            line("hire g2, play r1 new | play b1 new, end", 0.2),
            line("play r1 new", 0, is_certain=True),
            "Your chance to win is about 20%. Without the hire, the game ends and the Lion wins 6 "
            "to 2.",
        ),
        (
            table("r4 g1", QUIET, fame=(20, 0)),
            line("play r4 new | play b1 new | play g1 new", 1, is_certain=True),
            line("play g1 new | play b1 new, end", 0.8),
            "You can force a win: the game should end next turn, 20 to −8. If you start a troop at "
            "Greenwood with the green 1 instead, your chance to win is about 80%.",
        ),
        (
            table("r1 g1 y1 y2", QUIET),
            line("play r1 new | play b1 new | play g1 new, end", 0.5),
            line("play g1 new | play b1 new | play r1 new, end", 0.5),
            "It is about as good to start a troop at Greenwood with the green 1. The choice is one "
            "of order: whichever comes first, the other should follow next turn.",
        ),
        (
            table("r4 g1 y1 y2", "b4 p2 y1 g1", troops=[(1, "o3")], idle="g3", fame=(3, 3)),
            line("play g1 new | play y1 t1 | play y1 new | play b4 t1, end", 0.5),
            line("play y2 new | hire g3, play g3 t1 | play y1 new | play b4 new, end", 0.4),
            "The Lion is likely to need two turns to take Goldspire. If you start a troop at "
            "Yellowmead with the yellow 2 instead, the Lion is likely to hire the green 3 and "
            "take Goldspire next turn, for 2 fame a round.",
        ),
        (
            table("r3 g1 y1 y2", QUIET, troops=[(0, "o3")]),
            line("play r3 t1 | play b1 new | play g1 new, end", 0.6),
            line("play g1 new | play b1 new | play r3 t1 | play b2 new, end", 0.5),
            "You take Goldspire at once and should hold it, for 2 fame a round. If you start a "
            "troop at Greenwood with the green 1 instead, you are likely to take Goldspire one "
            "turn later, missing 2 fame of its income.",
        ),
        (
            table("p3 p4 p1 p1", QUIET, purple=(1, "p4 r4 g4 b4")),
            line("play p4 new | play b1 new | play p3 new, end", 0.6),
            line("play p1 new | play b1 new | play p1 new, end", 0.5),
            "You are likely to be 11 behind on points next turn. If you start a troop at "
            "Purplemoor with the purple 1 instead, you are likely to be 16 behind on points by "
            "then.",
        ),
    ],
)
def test_a_reason(state, best, other, expected):
    view, advice = observe(state, 0), Advice(best, other)
    check_comparison(compare(view, advice), advice, state)
    assert wording.reason(view, advice, Voice(("the Wolf", "the Lion"), 0)) == expected


def test_a_rivals_mistake_is_told_by_name_and_the_player_is_you():
    state = table("r4 g1 g2", "b4 b1 y1", troops=[(1, "p2")], purple=(0, "p3"))
    best = line("reinforce r4 purple | play b1 new, end", 0.6)
    advice = Advice(best, line("play g1 new | play b4 t1, end", 0.3))
    assert wording.punishment(observe(state, 0), advice, Voice(("Maud", "Player"), 1)) == (
        "After this, you can take Purplemoor next turn, sending one knight back to Maud’s hand. "
        "With the better move, your troop at Purplemoor is blocked: its need rises from 2 to 6."
    )


def test_no_score_is_claimed_while_a_rivals_knight_lies_face_down():
    state = table("g1", "y1 g1 y4", back="blue", blue=(1, "b2 r1"), troops=[(1, "r1")], turn=1)
    view = observe(after(state, "hide y4 t1", "end"), 0)
    assert (
        wording.reason(view, Advice(line("play g1 new", 0.1)), by_house(view)) == "The game ends."
    )


def test_the_checker_refuses_a_false_claim():
    state, expected = table("r4 g1", QUIET, troops=[(0, "o3")]), line("play r4 t1, end", 0.5)
    gold, replayed = state.troops[0].land, Replayed(state, expected.actions)
    check(claims.Takes(0, gold, 0, None, 2), replayed, expected)
    with pytest.raises(AssertionError):
        check(claims.Takes(0, gold, 2, None, 2), replayed, expected)
