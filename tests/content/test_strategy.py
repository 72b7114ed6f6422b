"""Every claim of the lessons in strategy, by the engine and the exact solver.

Seat 0 is the player, and seat 1 is Tib.
"""

import re
from collections import Counter

import pytest

from ai.limit import Budget, Limit
from ai.saga import is_compiled
from game.content import strategy
from game.content.saga import components
from game.opponents.saga.proof.turns import lead, whole_turns
from game.saga import invariants
from game.saga.actions import Hire
from game.saga.pieces import Colour, House
from game.saga.scoring import scores
from tests.tables import after, legal

RED, GREEN, BLUE, GOLD = Colour.RED, Colour.GREEN, Colour.BLUE, Colour.GOLD
EXERCISES = {
    f"{topic} {number}": each
    for topic in strategy.TOPICS
    for number, each in enumerate(strategy.lesson(topic).exercise, 1)
}
MOST_TURNS = 9
WORDS_A_MINUTE, SECONDS_AN_ACTION, SECONDS_OF_THOUGHT = 200, 3, 15

each_exercise = pytest.mark.parametrize("name", EXERCISES)
by_solver = pytest.mark.skipif(not is_compiled(), reason="the plain prover would take minutes")


def start(name):
    return strategy.state_of(EXERCISES[name].position)


def played(state, turn):
    return after(state, *turn.split(", "))


def forces(state, seat, margin=1):
    """Whether the seat wins by so much, whatever the other does."""
    from game.opponents.saga.proof.compiled import CompiledProver

    prover = CompiledProver(seat, Budget(Limit(nodes=20_000_000)), margin)
    return any(prover.wins(state, turns) for turns in range(MOST_TURNS + 1))


def main_line(name):
    """Each step, with the position in which it is read."""
    state, replies = start(name), list(EXERCISES[name].replies)
    for step in EXERCISES[name].step:
        yield step, state
        state = after(state, *step.do)
        while state.mover == 1:
            state = after(state, replies.pop(0))
    assert replies == []


def at(name, title):
    return next(state for step, state in main_line(name) if step.title == title)


def variations(name):
    """Each with the position after the player's turn, and the one in which it is read."""
    for variation in EXERCISES[name].variation:
        for turn in variation.turns:
            reached = played(start(name), turn)
            yield variation, reached, after(reached, *variation.line)


def shown(name, title):
    ends = [end for variation, _, end in variations(name) if variation.title == title]
    assert ends
    return ends


def others(name):
    """The turns that `otherwise` answers, and where they lead."""
    named = {reached for _, reached, _ in variations(name)}
    named.add(after(start(name), *EXERCISES[name].question.do))
    rest = [(turn, end) for turn, end in whole_turns(start(name)) if end not in named]
    assert rest
    return rest


def takes(state, turn, land):
    return state.land(land).owner != state.turn == played(state, turn).land(land).owner


def can_take(state, land):
    ends = (end for _, end in whole_turns(state))
    return any(end.land(land).owner == state.turn != state.land(land).owner for end in ends)


def hires(turn):
    return any(isinstance(action, Hire) for action in turn)


@each_exercise
def test_a_position_is_possible_with_the_knights_of_the_box(name):
    state = start(name)
    invariants.check(state)
    piles = [state.idle, *state.hands, *(each.knights for each in (*state.lands, *state.troops))]
    box = (components().sets[house] for house in (House.CASTLE, *state.houses))
    assert sum(map(Counter, piles), Counter()) <= sum(map(Counter, box), Counter())


@by_solver
@each_exercise
def test_the_turns_that_are_accepted_win_by_force_and_every_other_loses_by_force(name):
    accepted = {reached for variation, reached, _ in variations(name) if variation.wins}
    accepted.add(after(start(name), *EXERCISES[name].question.do))
    winners = {end: 0 if end in accepted else 1 for _, end in whole_turns(start(name))}
    assert accepted < set(winners)
    assert [end for end, seat in winners.items() if not forces(end, seat)] == []


@by_solver
@each_exercise
def test_the_margin_that_is_shown_is_what_best_play_gives(name):
    """So Tib's replies are a best defence, and an accepted turn is exactly as good."""
    *_, (_, end) = main_line(name)
    lines = [(after(start(name), *EXERCISES[name].question.do), end)]
    lines += [(reached, last) for each, reached, last in variations(name) if each.wins]
    for reached, last in lines:
        assert last.mover is None and lead(last, 0) == lead(end, 0) > 0
        assert forces(reached, 0, lead(end, 0)) and not forces(reached, 0, lead(end, 0) + 1)


@by_solver
@each_exercise
def test_tib_still_wins_where_a_refutation_stops(name):
    ends = [end for variation, _, end in variations(name) if not variation.wins]
    assert ends and all(forces(end, 1) for end in ends)


@each_exercise
def test_every_score_and_hand_that_is_quoted_is_the_one_on_the_table(name):
    readings = [*main_line(name), *((each, end) for each, _, end in variations(name))]
    readings += [(EXERCISES[name].step[-1], end) for each, _, end in variations(name) if each.wins]
    quoted = 0
    for step, state in readings:
        words = f"{step.title}. {step.say}"
        for verb, mine, tibs in re.findall(r"(\w+) by (\d+) to (\d+)", words):
            assert (int(mine), int(tibs)) == tuple(scores(state)), words
            assert (verb == "win", verb == "trail") == (lead(state, 0) > 0, state.mover == 0)
            quoted += 1
        for margin in re.findall(r"win by (\d+) points", words):
            assert lead(state, 0) == int(margin)
        for hand in re.findall(r"holds (?:only )?a (\w+ \d) and a (\w+ \d)", words):
            assert sorted(hand) == sorted(f"{k.colour} {k.strength}" for k in state.hands[1])
    assert quoted >= 2


@pytest.mark.parametrize("topic", strategy.TOPICS)
def test_a_lesson_takes_two_or_three_minutes(topic):
    exercises = strategy.lesson(topic).exercise
    steps = [step for each in exercises for step in each.step]
    words = sum(len(f"{step.title} {step.say}".split()) for step in steps)
    seconds = SECONDS_AN_ACTION * sum(len(step.do) for step in steps)
    assert 1.9 < words / WORDS_A_MINUTE + (seconds + SECONDS_OF_THOUGHT * len(exercises)) / 60 < 3


def test_tempo_the_contested_land_cannot_wait():
    state = start("tempo 1")
    for knight in ("r3", "b2"):
        assert takes(state, f"play {knight} t1", GREEN) and takes(state, f"play {knight} t2", GOLD)
    assert state.land(GOLD).income == 2 * state.land(GREEN).income
    held = at("tempo 1", "You got there first")
    assert held.troop(3).strength == held.land(GREEN).strength == 7
    assert [each.owner for each in held.troops if each.land is GOLD] == [0]
    assert takes(held, "play b2 t2", GOLD) and lead(after(held, "play b2 new"), 0) < 0
    for late in shown("tempo 1", "Tib got there first"):
        assert (late.land(GREEN).owner, late.land(GREEN).strength) == (1, 7)
        assert not takes(late, f"play {late.hands[0][0]} t1", GREEN)
    assert after(state, "play b2 t1").land(GREEN).strength == 6
    assert shown("tempo 1", "Too weakly held")[0].land(GREEN).owner == 1


def test_tempo_the_conquest_that_arms_the_rival_comes_last():
    state = start("tempo 2")
    assert takes(state, "play b2 t1", GREEN) and takes(state, "play r3 t2", GOLD)
    assert lead(after(state, "play r3 t2"), 0) > lead(after(state, "play r3 t1"), 0) + 5
    assert (state.troop(3).land, state.troop(3).strength) == (RED, 5)
    assert not can_take(played(state, "play b2 t1, end"), RED)
    assert shown("tempo 2", "You armed your rival")[0].land(RED).owner == 1
    assert after(state, "play b2 t2").troop(2).strength == state.land(GOLD).strength == 6


def test_hiring_buys_a_colour_and_a_longer_game():
    state = start("hiring 1")
    assert takes(state, "play r3 t2", GREEN) and state.fame[0] == 8
    assert {"play r3 t1", "play g2 t1"}.isdisjoint(legal(state))
    assert state.land(GOLD).strength + 1 - state.troop(1).strength == 2
    hired = played(state, "hire y2, play y2 t1")
    assert (hired.land(GOLD).owner, hired.fame[0], len(hired.hands[1])) == (0, 8 - 2, 1 + 3)
    last = at("hiring 1", "Finish")
    assert (last.land(GREEN).owner, last.land(BLUE).owner) == (0, 1) and lead(last, 0) > 0
    for _, reached in others("hiring 1"):
        end = after(reached, "play b2 new")
        assert lead(reached, 1) > 0 and end.mover is None and lead(end, 1) > 0


def test_hiring_gives_the_rival_the_turn_that_was_lacking():
    state = start("hiring 2")
    assert {"play g4 t1", "play r2 t1"}.isdisjoint(legal(state))
    assert takes(state, "hire p4, play p4 t1", GOLD)
    assert (state.troop(2).land, state.troop(2).strength) == (RED, 5)
    assert not can_take(played(state, "play g4 new, end"), RED)
    last = at("hiring 2", "One turn ahead")
    assert takes(last, "play r2 t3", GREEN)
    assert can_take(played(last, "hire p1, play r2 t3, end"), RED)
    assert shown("hiring 2", "The hire cost a turn")[0].land(RED).owner == 1
    for turn, reached in others("hiring 2"):
        assert hires(turn) and len(reached.hands[0]) == 2
        for _, end in whole_turns(played(reached, "play b3 t2, end")):
            assert end.mover == 1 and (end.land(RED).owner == 1 or can_take(end, RED))


def test_ending_wins_from_behind_and_playing_on_loses_redkeep():
    state = start("ending 1")
    endings = [end for turn, end in whole_turns(state) if not hires(turn)]
    assert len(endings) == 2
    for end in endings:
        assert (end.mover, end.lands, lead(end, 0)) == (None, state.lands, lead(state, 0) + 4)
    assert takes(state, "hire p4, play p4 t1", GOLD)
    late = shown("ending 1", "One turn too many")[0]
    assert (late.land(RED).owner, len(late.hands[0])) == (1, 1 + 3)
    assert all(takes(reached, "play g2 t2", RED) for _, reached in others("ending 1"))


def test_ending_with_one_conquest_loses_and_a_hire_gives_time_for_two():
    state = start("ending 2")
    assert takes(state, "play r3 t1", GREEN) and takes(state, "play r3 t2", GOLD)
    assert scores(after(state, "play r3 t1"))[1] == scores(state)[1] - 2
    assert lead(shown("ending 2", "One point short")[0], 0) == -1
    hired = after(state, "hire p1")
    assert hired.fame[0] == state.fame[0] - 1
    assert takes(hired, "play p1 t1", GREEN) and "play p1 t2" not in legal(hired)
    assert all(end.mover == 0 for _, end in whole_turns(played(hired, "play p1 t1, end")))
    for end in at("ending 2", "The rule of thumb"), *shown("ending 2", "Both lands, and the game"):
        assert end.land(GREEN).owner == end.land(GOLD).owner == 0
    assert all(hires(turn) for turn, _ in others("ending 2"))
