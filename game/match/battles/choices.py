"""What the player has chosen in the battle at hand, and taking one of those choices back."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.battles.jobs import Work
from game.match.match import Match, Move
from game.spellsaga.rules.actions import FREE_STEPS, Action, Verb
from game.spellsaga.rules.events import BattleBegan, Event, Moved, Shuffled
from game.spellsaga.rules.moves import present
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import FACE_DOWN, State

_Match = Match[State, Action, Event, View]
_Move = Move[State, Action, Event]

SHOWED = "That showed you a card, so it stands."
BUILT_ON = "A later choice showed you a card, and depends on this one."


class Chosen(NamedTuple):
    """A free step, with the answers to its questions."""

    done: int  # the match's actions before it
    moves: list[_Move]

    @property
    def action(self) -> Action:
        return self.moves[0].action


class Revision(NamedTuple):
    done: int  # the match's actions that stay as they are
    actions: list[Action]  # the later choices that still stand
    dropped: list[str]  # the names of those that do not


def begins_battle(move: _Move) -> bool:
    return any(isinstance(step.event, BattleBegan) for step in move.steps)


def chosen(match: _Match) -> list[Chosen]:
    """Since the newest battle began, oldest first."""
    moves = match.moves
    first = len(moves)
    while first and not begins_battle(moves[first - 1]):
        first -= 1
    found: list[Chosen] = []
    for done, move in enumerate(moves[first:], first):
        if move.action.verb in FREE_STEPS:
            found.append(Chosen(done, [move]))
        elif move.action.verb is not Verb.CHOOSE:
            break
        elif found:
            found[-1].moves.append(move)
    return found


def unfinished_step(match: _Match) -> int | None:
    """The match's actions before the free step that is being asked about, if it showed nothing."""
    moves = match.moves
    steps = (n for n in reversed(range(len(moves))) if moves[n].action.verb is not Verb.CHOOSE)
    done = next(steps, None)
    if done is None or moves[done].action.verb not in FREE_STEPS or _secrets(match, moves[done:]):
        return None
    return done


def obstacle(match: _Match, choice: Chosen) -> Work[str]:
    """Why it has to stand, if it does. Only a card that was shown can be the cause."""
    if not any(_secrets(match, each.moves) for each in chosen(match) if each.done >= choice.done):
        return ""
    found = yield from without(match, choice)
    return found if isinstance(found, str) else ""


def without(match: _Match, choice: Chosen) -> Work[Revision | str]:
    """The battle as it would be had this not been chosen; or why it has to stand."""
    if _secrets(match, choice.moves):
        return SHOWED
    revision, state = Revision(choice.done, [], []), choice.moves[0].before
    is_stirred = _stirs_the_piles(choice)
    for later in (each for each in chosen(match) if each.done > choice.done):
        yield
        shown, again = _secrets(match, later.moves), _again(match, state, later)
        stands = again is not None and _secrets(match, again) == shown
        # Otherwise the player could cut twice, or learn from whether it is allowed.
        if shown and (is_stirred or not stands):
            return BUILT_ON
        if again and stands:
            revision.actions.extend(move.action for move in again)
            state = again[-1].steps[-1].after
        else:
            revision.dropped.append(
                _name(match.engine.observe(later.moves[0].before, 0), later.action)
            )
            is_stirred |= _stirs_the_piles(later)
    return revision


def _name(view: View, action: Action) -> str:
    if action.verb is Verb.DEED:
        return view.tale.deed[int(action.subject) - 1].name
    if action.verb is Verb.ANSWER and (move := present(view, action.subject)):
        return f"the answer to {move.name}"
    face = view.face(action.subject)
    return face.use[int(action.target) - 1].name if action.verb is Verb.USE else face.name


def _again(match: _Match, state: State, choice: Chosen) -> list[_Move] | None:
    moves = []
    for action in (move.action for move in choice.moves):
        if action not in match.engine.legal_actions(state):
            return None
        moves.append(Move(state, action, match.engine.apply(state, action)))
        state = moves[-1].steps[-1].after
    return None if state.choice else moves


def _secrets(match: _Match, moves: Sequence[_Move]) -> list[Event]:
    return [step.event for move in moves for step in move.steps if match.engine.tells_secret(step)]


def _stirs_the_piles(choice: Chosen) -> bool:
    return any(
        isinstance(event, Shuffled)
        or (isinstance(event, Moved) and (event.origin in FACE_DOWN or event.to in FACE_DOWN))
        for event in (step.event for move in choice.moves for step in move.steps)
    )
