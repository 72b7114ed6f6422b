"""Every claim is true of its line, in every world that fits the view."""

from functools import cache

import pytest

from ai.limit import Budget, Limit
from game.core.rng import Rng
from game.opponents.saga.advice import Advice, Line, Option
from game.opponents.saga.coach import wording
from game.opponents.saga.coach.analysis import Analysis
from game.opponents.saga.coach.comparison import compare, loses_by_less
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
        found = compare(view, advice)
        for world in worlds(state, view):
            check_comparison(found, advice, world)
        for account in (found.best, found.other):
            kinds |= {name for name, claim in vars(account).items() if claim}
    assert puzzled > 10
    assert kinds >= {"conquests", "threat", "safe", "reaches", "ends", "plan"}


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


def test_the_words_say_you_only_of_whoever_is_addressed():
    for _, view, advice in hints():
        for say in (wording.reason, wording.punishment)[: 2 if advice.other else 1]:
            told = say(view, advice, Voice(NAMES, None))
            assert told.endswith(".") and told[0].isupper() and "you" not in told.lower()
            assert NAMES[view.turn] not in say(view, advice, Voice(NAMES, view.turn))


@pytest.mark.parametrize("title", ["", "Lord Chancellor ", "Great " * 40], ids=len)
def test_the_words_fit_the_strip_however_long_the_names(title):
    voice = Voice(tuple(title + each for each in NAMES), None)
    for _, view, advice in hints():
        for say in (wording.reason, wording.punishment)[: 2 if advice.other else 1]:
            assert len(say(view, advice, voice)) <= 280


def line(text, chance, is_certain=False):
    """Turns are parted by a bar, which stands for `end`."""
    turn, *sequel = (
        tuple(map(parse_action, each.split(","))) for each in text.replace("|", ",end|").split("|")
    )
    return Line(turn, sum(sequel, ()), (chance, 1 - chance, 0), is_certain)


QUIET = "b1 b2 p1 p2 y1 y2"
LATER = "play b1 new | play y1 new | play b2 new | play y2 new, end"
SWAP = table("g1 r1 p1", QUIET, yellow=(0, "y4"), troops=[(1, "y2")])


@pytest.mark.parametrize(
    ("state", "best", "other", "expected"),
    [
        (
            table("r4 g1 g2", "b4 b1 y1", troops=[(0, "o3"), (1, "o3")]),
            line("play r4 t1 | play b1 new | play g1 new, end", 0.7),
            line("play r4 new | play b4 t2 | play g1 new, end", 0.4),
            "This way you take Goldspire, but the Lion can take it from you next turn (two "
            "knights back to your hand). It looks as good to start a troop at Redkeep with the "
            "red 4, but that wins far less often (40% against 70%); I see no short reason.",
        ),
        (
            table("r4", "b1 b2", troops=[(0, "o4")], fame=(0, 5)),
            line("play r4 t1", 1, is_certain=True),
            line("play r4 new", 0, is_certain=True),
            "This way you take Goldspire; the game ends, and you win 7 to 2. If instead you "
            "start a troop at Redkeep with the red 4, the game ends, and the Lion wins 2 to your "
            "0.",
        ),
        (
            table("r1", "b1 b2", fame=(2, 9), idle="g2"),
            line("hire g2, play r1 new | play b1 new, end", 0.2),
            line("play r1 new", 0, is_certain=True),
            "This way you pay 2 fame, and the game should last longer. If "
            "instead you skip the hire, the game ends, and the Lion wins 6 to your 2.",
        ),
        (
            table("r4 g1", QUIET, fame=(20, 0)),
            line("play r4 new | play b1 new | play g1 new", 1, is_certain=True),
            line("play g1 new | play b1 new, end", 0.8),
            "This way you can force a win, likely 20 to −8 next turn. You could start a troop at "
            "Greenwood with the green 1 instead, but that wins less often (80% against 100%).",
        ),
        (
            table("r1 g1 y1 y2", QUIET),
            line("play r1 new | play b1 new | play g1 new, end", 0.5),
            line("play g1 new | play b1 new | play r1 new, end", 0.5),
            "It is about as good to start a troop at Greenwood with the green 1: you will likely "
            "play both, in either order.",
        ),
        (
            table("r4 g1 y1 y2", "b4 p2 y1 g1", troops=[(1, "o3")], idle="g3", fame=(3, 3)),
            line("play g1 new | play y1 t1 | play y1 new | play b4 t1, end", 0.5),
            line("play y2 new | hire g3, play g3 t1 | play y1 new | play b4 new, end", 0.4),
            "It looks as good to start a troop at Yellowmead with the yellow 2, but that wins "
            "less often (40% against 50%); I see no short reason.",
        ),
        (
            table("r3 g1 y1 y2", QUIET, troops=[(0, "o3")]),
            line("play r3 t1 | play b1 new | play g1 new, end", 0.6),
            line("play g1 new | play b1 new | play r3 t1 | play b2 new, end", 0.5),
            "This way you take Goldspire, and no rival is within two knights of taking it. If "
            "instead you start a troop at Greenwood with the green 1, you will likely get "
            "Goldspire only later. That wins less often (50% against 60%).",
        ),
        (
            table("p3 p4 p1 p1", QUIET, purple=(1, "p4 r4 g4 b4")),
            line("play p4 new | play b1 new | play p3 new, end", 0.6),
            line("play p1 new | play b1 new | play p1 new, end", 0.5),
            "This way you will likely follow with the purple 3 at Purplemoor. It looks as good "
            "to start a troop at Purplemoor with the purple 1, but that wins less often (50% "
            "against 60%); I see no short reason.",
        ),
        (
            SWAP,
            line("withdraw y4, play y4 new | play b1 new | play g1 new, end", 0.6),
            line("play g1 new | play b1 new | play r1 new, end", 0.4),
            "This way you choose to give Yellowmead up to the Lion, and you take it back (one "
            "knight back to the Lion’s hand). You could start a troop at Greenwood with the "
            "green 1 instead, but that wins less often (40% against 60%).",
        ),
        (
            table("r4 g1 y1 y2", QUIET, troops=[(0, "o3")]),
            line("play g1 new | play b1 new | play r4 t1, end", 0.6),
            line("play y1 new | play b1 new | play y2 new, end", 0.4),
            "This way you will likely follow with the red 4 at Goldspire. It looks as good to "
            "start a troop at Yellowmead with the yellow 1, but that wins less often (40% "
            "against 60%); I see no short reason.",
        ),
        (
            table("r3 g1 y1 y2", "o4 g4 b1 b2", troops=[(0, "o3")]),
            line("play g1 new | play b1 new | play y1 new, end", 0.6),
            line("play r3 t1 | play o4 new | play y1 new, end", 0.4),
            "Taking Goldspire can wait: no rival can take it next turn. If instead you take "
            "Goldspire with the red 3, the Lion needs only two knights to take it from you (two "
            "knights back to your hand). That wins less often (40% against 60%).",
        ),
        (
            table("r4 g1 y1 y2", "b3 y1 p1", troops=[(0, "o3"), (1, "o3")]),
            line("play g1 new | play y1 new | play y1 new, end", 0.6),
            line("play r4 new | play b3 t2 | play y1 new, end", 0.4),
            "If the Lion takes Goldspire next turn, you can take it from them. If instead you "
            "start a troop at Redkeep with the red 4, you may have no such answer at Goldspire. "
            "That wins less often (40% against 60%).",
        ),
        (
            table("r4 g1 y1 y2", "b4 y1 p1", troops=[(1, "p2")], purple=(0, "p3")),
            line("reinforce r4 purple | play y1 new | play y1 new, end", 0.6),
            line("play g1 new | play y1 new | play y1 new, end", 0.4),
            "This way no rival can take Purplemoor next turn. If instead you start a troop at "
            "Greenwood with the green 1, the Lion can take Purplemoor from you next turn (one "
            "knight back to your hand). That wins less often (40% against 60%).",
        ),
        (
            table("g1 y1 y2", QUIET, idle="r1", fame=(9, 0)),
            line("play g1 new | play b1 new | play y1 new, end", 0.6),
            line("hire r1, play g1 new | play b1 new | play y1 new, end", 0.4),
            "It looks as good to hire the red 1 for 1 fame, but that wins less often (40% "
            "against 60%); I see no short reason.",
        ),
        (
            table("r3 g1 y1 y2", "o4 g4 b1 b2", troops=[(0, "o3")]),
            line("play g1 new | play b1 new, end", 0.6),
            line("play r3 t1 | play b1 new, end", 0.4),
            "Taking Goldspire can wait: no rival can take it next turn. If instead you take "
            "Goldspire with the red 3, the Lion needs only two knights to take it from you (two "
            "knights back to your hand). That wins less often (40% against 60%).",
        ),
        pytest.param(
            table("r3 g1 y1 y2", "o4 g4 b1", "b4 p1 y1", troops=[(0, "o3"), (2, "o3")]),
            line("play g1 new | play b1 new | play p1 new | play y1 new, end", 0.6),
            line("play r3 t1 | play o4 new | play p1 new | play y1 new, end", 0.4),
            "If instead you take Goldspire with the red 3, the Stag can take it from you next "
            "turn (two knights back to your hand). That wins less often (40% against 60%).",
            id="the nearest threat is named, and the land cannot wait",
        ),
        pytest.param(
            table("r3 g1 y1 y2", "b2 b1 p1", "b4 p1 y1", troops=[(0, "o4"), (1, "o4"), (2, "o4")]),
            line("play g1 new | play p1 new | play p1 new | play y1 new, end", 0.6),
            line("play r3 t1 | play p1 new | play p1 new | play y1 new, end", 0.4),
            "If instead you take Goldspire with the red 3, the Stag can take it from you next "
            "turn (two knights back to your hand). That wins less often (40% against 60%).",
            id="an answer to one rival is none if another is too strong",
        ),
        pytest.param(
            table("r4 g1 y1 y2", "b2 b1 p1", "b3 p1 y1", troops=[(0, "o4"), (1, "o4"), (2, "o4")]),
            line("play g1 new | play p1 new | play p1 new | play y1 new, end", 0.6),
            line("play y2 t1 | play p1 new | play p1 new | play y1 new, end", 0.4),
            "Taking Goldspire can wait: if a rival takes it next turn, you can take it from "
            "them. If instead you take Goldspire with the yellow 2, the Lion can take it from "
            "you next turn (two knights back to your hand). That wins less often (40% against "
            "60%).",
            id="an answer to every rival",
        ),
        pytest.param(
            table("r4 g1 y1 y2", QUIET, troops=[(0, "o4")]),
            line("play g1 new | play b1 new | play y1 new, end", 0.7),
            line("play r4 t1 | play b1 new | play y1 new, end", 0.3),
            "Taking Goldspire can wait: no rival can take it next turn. It looks as good to take "
            "Goldspire with the red 4, but that wins far less often (30% against 70%); I see no "
            "short reason.",
            id="a worse move with no drawback is admitted",
        ),
        pytest.param(
            table("r1 g1 y1", QUIET, troops=[(0, "o3")], idle="p4", fame=(5, 0)),
            line("hire p4, play p4 t1 | play b1 new | play y1 new, end", 0.6),
            line("play g1 new | play b1 new | play y1 new, end", 0.5),
            "This way you pay 4 fame and take Goldspire, and no rival is within two knights of "
            "taking it. You could start a troop at Greenwood with the green 1 instead, but that "
            "wins less often (50% against 60%).",
            id="a hire has its cost",
        ),
        pytest.param(
            table("o2 g1 y1", QUIET, idle="p4", fame=(5, 0)),
            line("play o2 new | play b1 new | hire p4, play p4 t1, end", 0.6),
            line("play g1 new | play b1 new | play y1 new, end", 0.5),
            "This way you will likely take Goldspire next turn after hiring the purple 4. You "
            "could start a troop at Greenwood with the green 1 instead, but that wins less often "
            "(50% against 60%).",
            id="a later conquest has the hire that it needs",
        ),
        pytest.param(
            table("r4 g1 y1 b1", QUIET, troops=[(0, "y1")]),
            line("play g1 t1 | play b1 new | play r4 t1, withdraw r4, end", 0.6),
            line("play b1 new | play b1 new | play g1 new, end", 0.5),
            "This way you will likely take Yellowmead next turn with the red 4. You could start "
            "a troop at Bluehaven with the blue 1 instead, but that wins less often (50% against "
            "60%).",
            id="a withdrawal after a conquest is no step to it",
        ),
        pytest.param(
            table("o3 r4 y1", "o4 b2 p1", troops=[(1, "o4")]),
            line("play o3 new | play b2 t1 | play r4 t2, end", 0.6),
            line("play y1 new | play p1 new | play r4 new, end", 0.5),
            "This way the Lion will likely take Goldspire next turn, and then you take it from "
            "them. You could start a troop at Yellowmead with the yellow 1 instead, but that "
            "wins less often (50% against 60%).",
            id="a land changes hands twice",
        ),
        pytest.param(
            table("r4 g1 y1", "o4 b2 p1 g2", troops=[(0, "o3")]),
            line("play g1 new | play p1 new | play y1 new, end", 0.6),
            line("play r4 t1 | play o4 new | play y1 new, end", 0.5),
            "Taking Goldspire can wait: no rival can take it next turn. If instead you take "
            "Goldspire with the red 4, the Lion will likely attack it, and can take it with "
            "three knights. That wins less often (50% against 60%).",
            id="a distant threat is told if the line begins it",
        ),
        pytest.param(
            table("r4 b4 y1", QUIET, troops=[(0, "o3"), (0, "g3")]),
            line("play r4 t1 | play b1 new | play b4 t2, end", 0.5),
            line("play b4 t2 | play b1 new | play r4 t1, end", 0.5),
            "This way you take Goldspire. It is about as good to take Greenwood with the blue 4: "
            "you will likely get both lands in either order.",
            id="only the order differs",
        ),
        pytest.param(
            table("g1 y1", "b1 b2", idle="r1", fame=(9, 0)),
            line("play g1 new | play b1 new, end", 0.6),
            line("hire r1, play g1 new | play b1 new, end", 0.5),
            "This way you lead the race to empty the hand. If instead you hire the red 1 for 1 "
            "fame, you give up that lead. That wins less often (50% against 60%).",
            id="the race is told if the lead in it changes",
        ),
        pytest.param(
            table("g1 y1", "b1 b2", idle="r1", fame=(9, 0)),
            line("play g1 new | play b1 new, end", 0.6),
            line("hire r1, play g1 new | play b1 new, end", 0.15),
            "It looks as good to hire the red 1 for 1 fame, but that wins far less often (15% "
            "against 60%); I see no short reason.",
            id="the race does not explain a wide gap",
        ),
        pytest.param(
            table("g1 y1 y2 p1 p1 o1 o1", QUIET, idle="r1", fame=(9, 0)),
            line("play g1 new | play b1 new, end", 0.6),
            line(f"hire r1, play g1 new | {LATER}", 0.5),
            "If instead you hire the red 1 for 1 fame, the red 1 will likely sit unused for the "
            "next two turns. That wins less often (50% against 60%).",
            id="a hire that goes unused",
        ),
        pytest.param(
            table("r4 g1", "b1 b2 p1", troops=[(0, "o3")], fame=(20, 0)),
            line("play g1 new | play b1 new | play r4 new", 0.99),
            line("play r4 t1 | play b1 new | play g1 new", 0.98),
            "Your chance to win is 99%. This way you will likely win 20 to −3 next turn. It is "
            "about as good to take Goldspire with the red 4: that keeps the green 1 in hand "
            "rather than the red 4.",
            id="the other move is not credited with a wider win",
        ),
        pytest.param(
            table("r3 g1 y1", "b1 p1", yellow=(1, "y1 g4"), troops=[(0, "o3"), (1, "o3")]),
            line("play g1 new | play b1 new, end", 0.6),
            line("play r3 t1 | play b1 new, end", 0.5),
            "If instead you take Goldspire with the red 3, the Lion can take it from you next "
            "turn with a withdrawal (two knights back to your hand). That wins less often (50% "
            "against 60%).",
            id="a threat has the step that it needs",
        ),
    ],
)
def test_a_reason(state, best, other, expected):
    view, advice = observe(state, 0), Advice(best, other)
    check_comparison(compare(view, advice), advice, state)
    check_words(wording.reason(view, advice, Voice(NAMES, None)), advice, state)
    assert wording.reason(view, advice, Voice(("the Wolf", "the Lion", "the Stag"), 0)) == expected


def test_a_rivals_mistake_is_told_by_name_and_the_player_is_you():
    state = table("r4 g1 g2", "b4 b1 y1", troops=[(1, "p2")], purple=(0, "p3"))
    best = line("reinforce r4 purple | play b1 new, end", 0.6)
    advice = Advice(best, line("play g1 new | play b4 t1, end", 0.3))
    assert wording.punishment(observe(state, 0), advice, Voice(("Maud", "Player"), 1)) == (
        "With this move, you will likely take Purplemoor from Maud next turn (one knight back to "
        "Maud’s hand). With the better move, no rival can take Purplemoor next turn."
    )


def test_a_last_stand_is_named_and_does_not_pretend_that_the_game_can_turn():
    state = after(
        table("r1", "g3 b1", back="purple", purple=(1, "p3"), fame=(30, 0)), "play r1 new"
    )
    advice = Advice(line("reinforce g3 purple", 1, True), line("pass", 1, True))
    assert wording.reason(observe(state, 1), advice, Voice(NAMES, 1)) == (
        "Last Stand: Ann has won. The best move lifts your score to 5; it is −1 if you pass."
    )


def test_declining_a_muster_is_told_in_plain_words():
    state = after(table("b4 g1", QUIET, back="red", troops=[(0, "r4")]), "play b4 t1")
    assert wording.orders(observe(state, 0), [parse_action("pass")]) == "Take no free knight."


def test_the_hints_of_these_games_never_need_the_barest_words():
    reasons = [wording.reason(view, advice, by_house(view)) for _, view, advice in hints()]
    assert not [each for each in reasons if "the other move" in each]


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
        "Ann will likely take Yellowmead next turn",  # true, but not the first time
        "Ann chooses to give Yellowmead up to Bob",
        "Ann chooses to give Yellowmead up to Bob; Ann will likely take it next turn",
        "Bob chooses to give Yellowmead up to Ann; Bob takes it back",
    ],
)
def test_the_checker_refuses_words_that_misdate_or_omit_a_conquest(words):
    again = "withdraw y4, play y4 new"
    replayed = Replayed(SWAP, line(f"{again} | play y2 new | {again}, end", 0.5).actions)
    check_sentence("Ann chooses to give Yellowmead up to Bob; Ann takes it back", replayed)
    with pytest.raises(AssertionError):
        check_sentence(f"This way {words}", replayed)
