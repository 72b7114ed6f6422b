"""What a person would be tempted to play in place of the best turn."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.opponents.saga.advice import Actions, Option
from game.opponents.saga.coach.guess import Guess
from game.opponents.saga.proof.turns import after, is_same_turn
from game.saga.actions import Action, Hide, Hire, Play, Reinforce, Reveal, Withdraw
from game.saga.legality import legal_actions, objection
from game.saga.pieces import Colour, pile
from game.saga.rules import successor
from game.saga.scoring import score
from game.saga.state import State

_TEMPTING_POINTS = 3  # more than the best turn's knight scores


def alternatives(guess: Guess, best: Actions, options: Sequence[Option]) -> Iterator[Actions]:
    """The openings of other turns, the most natural first."""
    state = guess.state
    firsts = [each.line[0] for each in options if each.line[0] not in best]
    firsts = [each for each in firsts if guess.is_sure(state, each)]
    ideas = [each for each in firsts if not any(_is_twin(each, own) for own in best)]
    instinct = max(options, key=lambda option: option.prior).line[0]
    found = [
        *_conquests(guess, best, ideas)[:1],
        *_without_extras(guess, best),
        *[(instinct,)] * (instinct in ideas),
        *_most_points(state, best, ideas),
        *((each,) for each in ideas or firsts),
    ]
    return iter(dict.fromkeys(found))


def is_same_result(state: State, one: Actions, other: Actions) -> bool:
    """Whether two turns leave the same table, but for the order and the numbers of things."""

    def table(turn: Actions) -> object:
        left = after(state, turn)
        troops = sorted(
            (each.owner, each.land, pile(each.knights), str(each.face_down)) for each in left.troops
        )
        lands = [replace(land, knights=pile(land.knights)) for land in left.lands]
        return troops, lands, left.hands, left.fame

    return table(one) == table(other)


def _is_twin(one: Action, other: Action) -> bool:
    """Knights of one strength, for one troop."""
    if not (isinstance(one, Play | Hide) and isinstance(other, Play | Hide)):
        return False
    is_alike = type(one) is type(other) and one.knight.strength == other.knight.strength
    return is_alike and one.troop is not None and one.troop == other.troop


def _won(state: State, actions: Actions) -> set[Colour]:
    seat, lands = state.turn, after(state, actions).lands
    return {land.colour for land in lands if land.owner == seat != state.land(land.colour).owner}


def _conquests(guess: Guess, best: Actions, ideas: Sequence[Action]) -> list[Actions]:
    """Of lands that the best turn leaves alone. Those that need a hire come last."""
    state, taken = guess.state, _won(guess.state, best)
    openings: list[Actions] = [(each,) for each in ideas]
    for hire in legal_actions(state):
        if isinstance(hire, Hire) and hire.knight not in state.hands[state.turn]:
            hired = successor(state, hire)
            plays = [each for each in legal_actions(hired) if isinstance(each, Play)]
            openings += [(hire, each) for each in plays if each.knight is hire.knight]
    return [each for each in openings if _won(state, each) - taken]


def _without_extras(guess: Guess, best: Actions) -> list[Actions]:
    """The same knight, with no hire, withdrawal or reveal."""
    state, plain = guess.state, []
    if not any(isinstance(each, Hire | Withdraw | Reveal) for each in best):
        return []
    for action in best:
        if not isinstance(action, Hire | Withdraw | Reveal):
            if objection(state, action) or not guess.is_sure(state, action):
                return []
            plain.append(action)
            state = successor(state, action)
            if not is_same_turn(guess.state, state):
                return [tuple(plain)]
    return []


def _most_points(state: State, best: Actions, ideas: Sequence[Action]) -> list[Actions]:
    def points(actions: Actions) -> int:
        return score(after(state, actions), state.turn)

    if state.played or any(isinstance(each, Hire | Withdraw) for each in best):
        return []
    plays: list[Actions] = [(each,) for each in ideas if isinstance(each, Play | Reinforce)]
    richest = sorted(plays, key=points, reverse=True)[:1]
    return [each for each in richest if points(each) >= points(best) + _TEMPTING_POINTS]
