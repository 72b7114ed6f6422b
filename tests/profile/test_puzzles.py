"""Puzzles and kept mistakes, played with no window."""

from datetime import date, timedelta

import msgpack
import msgspec
import pytest

from ai.limit import Budget, Limit, never
from game.content.puzzles import Theme, line, puzzles
from game.core.rng import Rng
from game.drive.stages import thrown_game
from game.opponents.saga.proof import judge
from game.opponents.saga.proof.turns import after, whole_turns
from game.profile.puzzles import progress
from game.profile.puzzles.progress import MOST_KEPT, Attempt, Mistake, Progress
from game.profile.puzzles.rating import START, rating
from game.profile.puzzles.retrying import Retrying
from game.profile.puzzles.serving import daily, nearest
from game.profile.puzzles.solving import Solving
from game.profile.puzzles.trial import Outcome
from game.profile.storage import Storage
from saves import files
from saves.errors import DamagedSaveError
from tests.paths import FORMATS

MONDAY = date(2026, 3, 2)


class Prompt:
    """A thinker with no process, which answers at once."""

    reply = None

    def start(self):
        self.cancel()

    def cancel(self):
        self.reply = None

    def ask(self, question):
        self.reply = question.bots.ponder(question, never)

    def answer(self, _position):
        return self.reply


@pytest.fixture
def storage(home):
    opened = Storage(home)
    yield opened
    opened.close()


def of_length(turns):
    return next(each for each in puzzles() if each.turns == turns and each.new.max_rounds == 100)


def settle(trial):
    while not (trial.is_stopped or (trial.awaits_player and not trial.awaits_hint)):
        trial.poll()
        trial.carry_on()


def play(trial, turn):
    for action in turn:
        trial.act(action)
    settle(trial)


def winning_turn(trial):
    turns = max(1, 2 * trial.turns_left)
    return judge.verdict(trial.match.state, trial.seat, turns, Budget(Limit())).turn


def solve(trial):
    play(trial, line(trial.puzzle.solution))
    while trial.outcome is Outcome.OPEN:
        play(trial, winning_turn(trial))


def wrong_turns(trial):
    goal = after(trial.start, line(trial.puzzle.solution))
    return [turn for turn, end in whole_turns(trial.start) if end != goal]


def thrown():
    move = next(each for each in thrown_game().moves[::-1] if str(each.action) == "play r4 new")
    return Mistake(move.before, ("Ann", "Bo"), str(move.action))


@pytest.mark.parametrize("turns", [1, 2, 3, 4])
def test_a_solution_counts_and_touches_no_game(storage, home, turns):
    trial = Solving(storage, Prompt(), of_length(turns), MONDAY)
    solve(trial)
    storage.flush()
    assert trial.outcome is Outcome.SOLVED and trial.change > 0
    assert storage.puzzles.reread().solved == (trial.puzzle.id,)
    assert [path.name for path in home.rglob("*.msgpack")] == ["puzzles.msgpack"]
    assert not list(home.rglob("*.saga"))


def test_it_is_judged_as_well_with_no_compiled_search(storage, monkeypatch):
    monkeypatch.setattr(judge, "is_compiled", lambda: False)
    trial = Solving(storage, Prompt(), of_length(2), MONDAY)
    play(trial, wrong_turns(trial)[0])
    assert trial.outcome is Outcome.FAILED
    trial.try_again()
    solve(trial)
    assert trial.outcome is Outcome.SOLVED


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_every_wrong_turn_is_refuted_however_well_it_is_followed_up(storage, turns):
    trial = Solving(storage, Prompt(), of_length(turns), MONDAY)
    for turn in wrong_turns(trial)[:12]:
        play(trial, turn)
        while not trial.is_stopped:
            play(trial, winning_turn(trial))
        state = trial.match.state
        assert trial.outcome is Outcome.FAILED
        assert state.mover is not None or judge.lead(state, trial.seat) <= 0
        trial.try_again()


def test_only_the_first_try_counts_even_if_it_is_left_before_the_answer(storage):
    left = Solving(storage, Prompt(), of_length(2), MONDAY)
    for action in wrong_turns(left)[0]:
        left.act(action)
    again = Solving(storage, Prompt(), of_length(2), MONDAY)
    solve(again)
    assert [each.solved for each in storage.puzzles.content.attempts] == [False]
    assert again.change is None and storage.puzzles.content.solved


def test_a_later_turn_is_right_exactly_if_it_still_wins(storage):
    trial = Solving(storage, Prompt(), of_length(3), MONDAY)
    play(trial, line(trial.puzzle.solution))
    prover, verdicts = judge.prover(trial.seat, Budget(Limit())), set()
    ends = sorted(whole_turns(trial.match.state), key=lambda each: not prover.wins(each[1], 3))
    for turn, end in ends[:4] + ends[-4:]:
        trial.try_again()
        play(trial, line(trial.puzzle.solution))
        play(trial, turn)
        verdicts.add(wins := prover.wins(end, 3))
        assert (trial.outcome is not Outcome.FAILED) == wins
    assert verdicts == {True, False}


def test_following_the_hints_solves_it_but_is_a_miss(storage):
    trial = Solving(storage, Prompt(), of_length(3), MONDAY)
    while trial.outcome is Outcome.OPEN:
        if not trial.advised:
            trial.ask_hint()
            settle(trial)
        play(trial, [trial.advised])
    assert trial.outcome is Outcome.SOLVED and not storage.puzzles.content.attempts[0].solved


def test_undo_stays_within_the_turn(storage):
    puzzle = next(p for p in puzzles() if p.turns == 2 and p.solution.startswith("hire"))
    trial = Solving(storage, Prompt(), puzzle, MONDAY)
    trial.act(line(puzzle.solution)[0])
    assert trial.undo() and trial.match.state == trial.start and not trial.undo()
    play(trial, line(puzzle.solution))
    assert not trial.undo()


def test_a_streak_is_of_days_whose_own_puzzle_was_solved(storage):
    solve(Solving(storage, Prompt(), daily(MONDAY), MONDAY))
    solve(Solving(storage, Prompt(), daily(MONDAY + timedelta(1)), MONDAY + timedelta(1)))
    solve(Solving(storage, Prompt(), daily(MONDAY), MONDAY + timedelta(2)))
    streaks = [storage.puzzles.content.streak(MONDAY + timedelta(days)) for days in range(4)]
    assert streaks == [1, 2, 2, 0]


def test_the_days_puzzle_hardens_through_the_week_and_takes_months_to_come_round():
    days = [daily(MONDAY + timedelta(days)) for days in range(190)]
    assert len({each.id for each in days}) == len(days)
    assert days[:7] == sorted(days[:7], key=lambda each: each.rating)


@pytest.mark.parametrize("strength", [200, 700, 1200])
def test_a_player_is_soon_served_at_their_strength(strength):
    errors = []
    for seed in range(5):
        rng, made = Rng(seed), Progress()
        for _ in range(20):
            puzzle = nearest(made, MONDAY)
            odds = 2 ** ((strength - puzzle.rating) / 100)
            made = made.trying(Attempt(puzzle.id, puzzle.rating, rng.random() < odds / (1 + odds)))
        assert len(made.attempts) == 20
        errors.append(abs(rating(made.attempts) - strength))
    assert sorted(errors)[2] < 120


def test_skipping_moves_on_and_a_theme_never_runs_out():
    shown = [nearest(Progress(), MONDAY)]
    assert abs(shown[0].rating - START) <= 50
    for _ in range(60):
        shown.append(nearest(Progress(), MONDAY, Theme.REINFORCE, shown))
        assert shown[-1] != shown[-2] and shown[-1].theme is Theme.REINFORCE


def test_a_kept_mistake_fails_again_and_the_better_turn_passes(storage):
    trial = Retrying(storage, Prompt(), thrown())
    play(trial, [trial.played])
    assert trial.outcome is Outcome.FAILED
    trial.ask_hint()
    while trial.outcome is Outcome.OPEN:
        play(trial, [trial.advised])
    assert trial.outcome is Outcome.SOLVED and storage.puzzles.content == Progress()


def test_a_mistake_is_kept_once_and_only_so_many_are():
    kept = Progress().keeping(thrown()).keeping(thrown())
    assert kept.mistakes == (thrown(),) and kept.forgetting(thrown()) == Progress()
    others = tuple(Mistake(thrown().state, ("A", str(n)), "end") for n in range(MOST_KEPT))
    assert Progress(mistakes=others).keeping(thrown()).mistakes == others


def test_the_stored_form_opens_whole():
    path = FORMATS / "2-puzzles.msgpack"
    opened = progress.decode(files.read(path), path.name)
    stored = msgpack.unpackb(msgpack.unpackb(path.read_bytes())["body"])
    assert msgpack.unpackb(msgpack.packb(msgspec.to_builtins(opened))) == stored
    assert opened.attempts and opened.solved and opened.days and opened.mistakes


@pytest.mark.parametrize(
    "damage", [{"action": "play o4 t99"}, {"action": "?"}, {"seats": ["A"]}, {"seats": ["", "B"]}]
)
def test_an_impossible_kept_position_is_damage(damage):
    data = {"mistakes": [msgspec.to_builtins(thrown()) | damage]}
    with pytest.raises(DamagedSaveError, match="is damaged"):
        progress.decode(data, "puzzles.msgpack")
