"""Every claim is true of its line, in every world that fits the view."""

from functools import cache

import pytest

from ai.limit import Budget, Limit
from game.core.rng import Rng
from game.opponents.saga.advice import Advice, Line, Option
from game.opponents.saga.coach import claims, wording
from game.opponents.saga.coach.analysis import Analysis
from game.opponents.saga.coach.comparison import comparisons, loses_by_less
from game.opponents.saga.coach.counsel import hint
from game.opponents.saga.coach.guess import preview
from game.opponents.saga.coach.voice import Voice, by_house
from game.saga.actions import Play, parse_action
from game.saga.engine import SAGA
from game.saga.events import GameEnded
from game.saga.view import observe, sample
from tests.claims import NAMES, Replayed, check_comparison, check_sentence, check_words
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
        fullest, *shorter = comparisons(view, advice)
        for found in {fullest, *shorter[-1:]}:
            for world in worlds(state, view):
                check_comparison(found, advice, world)
            for account in (found.best, found.other):
                kinds |= {name for name, claim in vars(account).items() if claim}
                kinds |= {each.elsewhere for each in account.conquests}
    assert puzzled > 10
    assert kinds >= {"conquests", "holds", "reaches", "ends", "plan", *claims.Elsewhere}


def test_the_words_date_each_conquest_rightly_and_omit_none_of_the_present_turn():
    for state, view, advice in hints():
        for say in (wording.reason, wording.punishment)[: 2 if advice.other else 1]:
            check_words(say(view, advice, Voice(NAMES, None)), advice, state)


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
    lengths = []
    for _, view, advice in hints():
        for say in (wording.reason, wording.punishment)[: 2 if advice.other else 1]:
            lengths.append(len(say(view, advice, by_house(view))))
            told = say(view, advice, Voice(NAMES, None))
            assert told.endswith(".") and told[0].isupper() and "you" not in told.lower()
            assert told.count(".") <= 3
            assert NAMES[view.turn] not in say(view, advice, Voice(NAMES, view.turn))
    # No conquest of the coming round is dropped to save room.
    assert sum(each > wording.LONGEST for each in lengths) < len(lengths) / 10
    assert max(lengths) < 450


def line(text, chance, is_certain=False):
    """Turns are parted by a bar, which stands for `end`."""
    turn, *sequel = (
        tuple(map(parse_action, each.split(","))) for each in text.replace("|", ",end|").split("|")
    )
    return Line(turn, sum(sequel, ()), (chance, 1 - chance), is_certain)


QUIET = "b1 b2 p1 p2 y1 y2"
SWAP = table("g1 r1 p1", QUIET, yellow=(0, "y4"), troops=[(1, "y2")])


@pytest.mark.parametrize(
    ("state", "best", "other", "expected"),
    [
        (
            table("r4 g1 g2", "b4 b1 y1", troops=[(0, "o3"), (1, "o3")]),
            line("play r4 t1 | play b1 new | play g1 new, end", 0.7),
            line("play r4 new | play b4 t2 | play g1 new, end", 0.4),
            "This way you take Goldspire at once, and I expect you to hold it, earning 2 fame in "
            "one turn. If instead you start a troop at Redkeep with the red 4, you bring Redkeep "
            "within reach, and I expect the Lion to take Goldspire next turn with the blue 4; "
            "that is 40% to win.",
        ),
        (
            table("r4", "b1 b2", troops=[(0, "o4")], fame=(0, 5)),
            line("play r4 t1", 1, is_certain=True),
            line("play r4 new", 0, is_certain=True),
            "This way you take Goldspire at once, the game ends, and you win 7 to 2. If instead "
            "you start a troop at Redkeep with the red 4, the game ends, and the Lion wins 2 to "
            "your 0.",
        ),
        (
            table("r1", "b1 b2", fame=(2, 9), idle="g2"),
            line("hire g2, play r1 new | play b1 new, end", 0.2),
            line("play r1 new", 0, is_certain=True),
            "This way I expect the game to go on longer. If instead you skip the hire, the game "
            "ends, and the Lion wins 6 to your 2.",
        ),
        (
            table("r4 g1", QUIET, fame=(20, 0)),
            line("play r4 new | play b1 new | play g1 new", 1, is_certain=True),
            line("play g1 new | play b1 new, end", 0.8),
            "This way you can force a win, likely 20 to −8 next turn. If instead you start a "
            "troop at Greenwood with the green 1, I put your chance to win at 80%.",
        ),
        (
            table("r1 g1 y1 y2", QUIET),
            line("play r1 new | play b1 new | play g1 new, end", 0.5),
            line("play g1 new | play b1 new | play r1 new, end", 0.5),
            "This way I expect you to follow with the green 1 at Greenwood. It is about as good "
            "to start a troop at Greenwood with the green 1.",
        ),
        (
            table("r4 g1 y1 y2", "b4 p2 y1 g1", troops=[(1, "o3")], idle="g3", fame=(3, 3)),
            line("play g1 new | play y1 t1 | play y1 new | play b4 t1, end", 0.5),
            line("play y2 new | hire g3, play g3 t1 | play y1 new | play b4 new, end", 0.4),
            "This way I expect the Lion to take Goldspire in two turns. If instead you start a "
            "troop at Yellowmead with the yellow 2, you bring Yellowmead within reach, and I "
            "expect the Lion to take Goldspire next turn (possible either way); that is 40% to "
            "win.",
        ),
        (
            table("r3 g1 y1 y2", QUIET, troops=[(0, "o3")]),
            line("play r3 t1 | play b1 new | play g1 new, end", 0.6),
            line("play g1 new | play b1 new | play r3 t1 | play b2 new, end", 0.5),
            "This way you take Goldspire at once, and I expect you to hold it, earning 2 fame in "
            "one turn. If instead you start a troop at Greenwood with the green 1, I expect you "
            "to take Goldspire next turn with the red 3, yet that is only 50% to win.",
        ),
        (
            table("p3 p4 p1 p1", QUIET, purple=(1, "p4 r4 g4 b4")),
            line("play p4 new | play b1 new | play p3 new, end", 0.6),
            line("play p1 new | play b1 new | play p1 new, end", 0.5),
            "This way I expect you to follow with the purple 3 at Purplemoor. If instead you "
            "start a troop at Purplemoor with the purple 1, I put your chance to win at 50%.",
        ),
        (
            SWAP,
            line("withdraw y4, play y4 new | play b1 new | play g1 new, end", 0.6),
            line("play g1 new | play b1 new | play r1 new, end", 0.4),
            "This way you lose Yellowmead to the Lion at once and retake it straight after (one "
            "knight back to the Lion). If instead you start a troop at Greenwood with the green "
            "1, I put your chance to win at 40%.",
        ),
        (
            table("r4 g1 y1 y2", QUIET, troops=[(0, "o3")]),
            line("play g1 new | play b1 new | play r4 t1, end", 0.6),
            line("play y1 new | play b1 new | play y2 new, end", 0.4),
            "This way I expect you to take Goldspire next turn with the red 4 (possible either "
            "way). If instead you start a troop at Yellowmead with the yellow 1, I put your "
            "chance to win at 40%.",
        ),
        (
            table("r3 g1 y1 y2", "o4 g4 b1 b2", troops=[(0, "o3")]),
            line("play g1 new | play b1 new | play y1 new, end", 0.6),
            line("play r3 t1 | play o4 new | play y1 new, end", 0.4),
            "Goldspire can wait: it should still be there to take next turn. If instead you take "
            "Goldspire with the red 3, I expect you to hold it for now, and the Lion to come "
            "within one knight of it next turn; that is 40% to win.",
        ),
        (
            table("r4 g1 y1 y2", "b3 y1 p1", troops=[(0, "o3"), (1, "o3")]),
            line("play g1 new | play y1 new | play y1 new, end", 0.6),
            line("play r4 new | play b3 t2 | play y1 new, end", 0.4),
            "This way, if the Lion takes Goldspire next turn, you can take it from them. If "
            "instead you start a troop at Redkeep with the red 4, I expect the Lion to take "
            "Goldspire next turn (possible either way); that is 40% to win.",
        ),
        (
            table("r4 g1 y1 y2", "b4 y1 p1", troops=[(1, "p2")], purple=(0, "p3")),
            line("reinforce r4 purple | play y1 new | play y1 new, end", 0.6),
            line("play g1 new | play y1 new | play y1 new, end", 0.4),
            "This way the Lion cannot take Purplemoor next turn; I expect you to follow with the "
            "yellow 1 at Yellowmead. If instead you start a troop at Greenwood with the green 1, "
            "I put your chance to win at 40%.",
        ),
        (
            table("g1 y1 y2", QUIET, idle="r1", fame=(9, 0)),
            line("play g1 new | play b1 new | play y1 new, end", 0.6),
            line("hire r1, play g1 new | play b1 new | play y1 new, end", 0.4),
            "This way you hold two knights rather than three, which counts in the race to empty "
            "the hand; I expect you to follow with the yellow 1 at Yellowmead. If instead you "
            "hire the red 1, I put your chance to win at 40%.",
        ),
        (
            table("r3 g1 y1 y2", "o4 g4 b1 b2", troops=[(0, "o3")]),
            line("play g1 new | play b1 new, end", 0.6),
            line("play r3 t1 | play b1 new, end", 0.4),
            "If instead you take Goldspire with the red 3, the Lion could win it from you with "
            "the gold 4 and then the blue 2; that is 40% to win.",
        ),
    ],
)
def test_a_reason(state, best, other, expected):
    view, advice = observe(state, 0), Advice(best, other)
    check_comparison(next(comparisons(view, advice)), advice, state)
    check_words(wording.reason(view, advice, Voice(NAMES, None)), advice, state)
    assert wording.reason(view, advice, Voice(("the Wolf", "the Lion"), 0)) == expected


def test_a_rivals_mistake_is_told_by_name_and_the_player_is_you():
    state = table("r4 g1 g2", "b4 b1 y1", troops=[(1, "p2")], purple=(0, "p3"))
    best = line("reinforce r4 purple | play b1 new, end", 0.6)
    advice = Advice(best, line("play g1 new | play b4 t1, end", 0.3))
    assert wording.punishment(observe(state, 0), advice, Voice(("Maud", "Player"), 1)) == (
        "With this move, I expect Maud to lose Purplemoor to you next turn (one knight back to "
        "Maud). With the better move, you cannot take Purplemoor next turn."
    )


def test_no_score_is_claimed_while_a_rivals_knight_lies_face_down():
    state = table("g1", "y1 g1 y4", back="blue", blue=(1, "b2 r1"), troops=[(1, "r1")], turn=1)
    view = observe(after(state, "hide y4 t1", "end"), 0)
    assert (
        wording.reason(view, Advice(line("play g1 new", 0.1)), by_house(view))
        == "This way the game ends."
    )


def test_of_two_lost_lines_the_narrower_defeat_is_preferred_unless_it_comes_sooner():
    view = observe(table("r1 g4", "b1", fame=(0, 30)), 0)
    wide, narrow = (line(f"play {each} new | play b1 new", 0) for each in ("r1", "g4"))
    assert loses_by_less(view, Advice(wide, narrow))
    assert not loses_by_less(view, Advice(narrow, wide))
    view = observe(table("r1", "b1", fame=(4, 30), idle="g4"), 0)
    longer = line("hire g4, play r1 new | play b1 new", 0)
    assert not loses_by_less(view, Advice(longer, line("play r1 new", 0)))


@pytest.mark.parametrize(
    "words",
    [
        "Ann takes Yellowmead next turn",  # true, but not the first time
        "Ann loses Yellowmead to Bob at once",
        "Ann loses Yellowmead to Bob at once and retakes it next turn",
        "Bob loses Yellowmead at once and retakes it straight after",
    ],
)
def test_the_checker_refuses_words_that_misdate_or_omit_a_conquest(words):
    again = "withdraw y4, play y4 new"
    replayed = Replayed(SWAP, line(f"{again} | play y2 new | {again}, end", 0.5).actions)
    check_sentence("Ann loses Yellowmead to Bob at once and retakes it straight after", replayed)
    with pytest.raises(AssertionError):
        check_sentence(f"This way {words}", replayed)
