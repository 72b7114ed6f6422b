"""What the panel beside the table says about a try."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.puzzles import Puzzle, Theme
from game.core.words import listed
from game.match.match import Seat
from game.opponents.saga.advice import Line
from game.opponents.saga.proof.turns import lead
from game.profile.puzzles.retrying import Retrying
from game.profile.puzzles.solving import Solving
from game.profile.puzzles.trial import Outcome, SagaMove
from game.saga import events, phrases
from game.saga.actions import Play
from game.saga.scoring import scores
from game.saga.state import State
from game.saga.view import observe
from game.scenes.saga import words
from game.scenes.saga.words import LANDS

Figure = tuple[str, str]  # a label and its value


@dataclass(frozen=True)
class Page:
    outcome: Outcome
    heading: str
    paragraphs: tuple[str, ...]
    figures: tuple[Figure, ...]
    theme: Theme | None = None


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def goal(puzzle: Puzzle) -> str:
    return "Win this turn" if puzzle.turns == 1 else f"Win within {puzzle.turns} turns"


def of_puzzle(trial: Solving, points: int, streak: int, *, tells_theme: bool) -> Page:
    puzzle, state, outcome = trial.puzzle, trial.match.state, trial.outcome
    change = f" ({words.signed(trial.change)})" if trial.change else ""
    figures = ("This puzzle", str(puzzle.rating)), ("Your rating", f"{points}{change}")
    reply = _reply(trial.last_reply, trial.match.seats)
    if outcome is Outcome.SOLVED:
        said = [_ending(state, trial.seat)]
        if trial.day:
            said.append(f"Your streak is {counted(streak, 'day')}.")
        return Page(outcome, "Solved", tuple(said), figures, puzzle.theme)
    if outcome is Outcome.FAILED:
        return Page(outcome, "Refuted", (*reply, _refutation(trial)), figures)
    if trial.turns_left < puzzle.turns or reply:
        onward = "From here, any turn that wins in time is right."
        return Page(outcome, "Right so far", (*reply, onward), figures)
    theme = puzzle.theme if tells_theme else None
    return Page(outcome, "Your move", _task(puzzle, trial.start), figures, theme)


def _task(puzzle: Puzzle, start: State) -> tuple[str, ...]:
    rounds = start.max_rounds - start.round + 1
    ending = "Be ahead when the last knight is played."
    if rounds <= puzzle.turns:
        last = "this turn" if rounds == 1 else "your next turn"
        ending = f"The round limit ends the game after {last}. Be ahead then."
    return ending, f"Only one {'turn' if puzzle.turns == 1 else 'first turn'} wins by force."


def _ending(state: State, seat: int) -> str:
    totals = scores(state)
    own, other = totals[seat], totals[1 - seat]
    result = f"{words.number(own)} to {words.number(other)}"
    if own == other:
        return f"It ends {result}, and a shared win is not enough."
    return f"You {'win' if own > other else 'lose'}, {result}."


def _refutation(trial: Solving) -> str:
    state, left = trial.match.state, trial.turns_left
    if state.mover is None:
        is_lucky = lead(state, trial.seat) > 0  # the judge ran out of time for its refutation
        return _ending(state, trial.seat) + " But your rival had a better answer." * is_lucky
    if not left:
        return "The game goes on, and your turns have run out."
    if trial.is_stopped:
        hand = counted(len(state.hands[trial.seat]), "knight")
        return f"You hold {hand}, too many to play in {counted(left, 'turn')}."
    return "Now nothing wins in time. Play on to see why, or try again."


def _reply(moves: Sequence[SagaMove], seats: Sequence[Seat]) -> tuple[str, ...]:
    """One sentence, or none."""
    deeds = []
    for move in moves:
        told = [deed for step in move.steps if (deed := _deed(step.event, move.before.turn))]
        if isinstance(move.action, Play) and told[1:]:  # a conquest, which names the land itself
            told = [f"{told[1]} with {phrases.the(move.action.knight)}"]
        deeds += told
    return (f"{seats[moves[0].before.turn].name} {listed(deeds)}.",) if deeds else ()


def _deed(event: events.Event, seat: int) -> str | None:
    match event:
        case events.Played(knight=knight, land=land):
            return f"plays {phrases.the(knight)} at {LANDS[land]}"
        case events.Hid(land=land):
            return f"hides a knight at {LANDS[land]}"
        case events.Reinforced(knight=knight, land=land):
            return f"defends {LANDS[land]} with {phrases.the(knight)}"
        case events.Hired(knight=knight):
            return f"hires {phrases.the(knight)}"
        case events.Took(knight=knight):
            return f"musters {phrases.the(knight)}"
        case events.Withdrew(knight=knight):
            return f"withdraws {phrases.the(knight)}"
        case events.Conquered(seat=victor, land=land):
            return f"{'takes' if victor == seat else 'loses'} {LANDS[land]}"
    return None


def of_mistake(trial: Retrying) -> Page:
    def chance(line: Line) -> str:
        return phrases.percent(line.chances[trial.seat], line.is_certain) + " to win"

    outcome, best, tried = trial.outcome, trial.best, trial.tried
    if outcome is Outcome.OPEN or not (best and tried):
        deed = phrases.phrase(observe(trial.start, trial.seat), trial.played)
        said = f"In your game you chose to {deed}.", "Find a better turn."
        return Page(outcome, "Your move", said, ())
    figures = ("Yours", chance(tried)), ("Best", chance(best))
    if outcome is Outcome.SOLVED:
        return Page(outcome, "Well played", ("The master finds nothing clearly better.",), figures)
    why = "That is the move of your game." if trial.is_repeated else "There is a better turn."
    return Page(outcome, "Not yet", (why, *_reply(trial.last_reply, trial.match.seats)), figures)
