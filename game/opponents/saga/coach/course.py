"""A line played out, and what happens in it."""

from typing import NamedTuple

from game.opponents.saga.advice import Line
from game.opponents.saga.coach.claims import Ends, Holds, Siege, Takes, Waits
from game.opponents.saga.coach.guess import Guess
from game.opponents.saga.coach.reach import means
from game.saga import events, rules
from game.saga.actions import Action, End
from game.saga.pieces import Colour, Knight
from game.saga.scoring import scores, winners
from game.saga.state import Phase, State
from game.saga.view import View

_BELIED = 0.35  # a result with a smaller chance than this is an accident of the line
_PLANNED_TURNS = 2


class _Move(NamedTuple):
    turn: int
    before: State
    action: Action
    events: list[events.Event]


class Course:
    def __init__(self, view: View, line: Line) -> None:
        self.view, self.line, self.seat, self.players = view, line, view.turn, view.players
        self.start, self.chance = Guess(view).state, line.chances[view.turn]
        self._moves: list[_Move] = []
        self.states: list[State] = []  # as each turn is about to end; a Last Stand is part of one
        state = self.start
        for action in line.turn if line.is_doubtful else line.actions:
            steps = rules.apply(state, action)
            self._moves.append(_Move(len(self.states), state, action, [s.event for s in steps]))
            if isinstance(action, End) and steps[-1].after.phase is Phase.TURN:
                self.states.append(state)
            state = steps[-1].after
        if not isinstance(action, End) or state.phase is not Phase.TURN:
            self.states.append(state)
        self.last = len(self.states) - 1
        self.conquests = [
            self._takes(move.turn, event)
            for move in self._moves
            for event in move.events
            if isinstance(event, events.Conquered)
        ]

    @property
    def lands_played(self) -> set[Colour]:
        """Where the present turn puts a knight."""
        return {
            event.land
            for move in self._moves
            for event in move.events
            if move.turn == 0 and isinstance(event, events.Played | events.Hid | events.Reinforced)
        }

    @property
    def rivals(self) -> list[int]:
        """Those whose hands are known, in the order of play."""
        seats = ((self.seat + ahead) % self.players for ahead in range(1, self.players))
        return [each for each in seats if not self.view.is_puzzled_by(each)]

    @property
    def is_decided(self) -> bool:
        """Whether its result can be told."""
        ends = self.ends()
        return self.winner is not None or bool(ends and ends.scores)

    @property
    def rounds(self) -> int:
        """Begun after the present turn."""
        return -(-self.last // self.players)

    @property
    def prize(self) -> Colour | None:
        """The land that the present turn gains."""
        gained = (each.colour for each in self.states[0].lands if each.owner == self.seat)
        return next((each for each in gained if self.start.land(each).owner != self.seat), None)

    @property
    def winner(self) -> int | None:
        """Who can force a win."""
        chances = self.line.chances
        return chances.index(1) if self.line.is_certain and 1 in chances else None

    def story(self, land: Colour) -> list[Takes]:
        return [each for each in self.conquests if each.land is land]

    def holds(self) -> Holds | None:
        land, turns = self.prize, self.last // self.players
        if not (land and turns) or self.story(land)[-1].turn:
            return None
        return Holds(land, turns, turns * self.start.land(land).income, self._siege(land))

    def waits(self, land: Colour) -> Waits | None:
        last = 0
        for turn in range(self.players, len(self.states), self.players):
            if not means(self.states[turn - 1], self.seat, land, most=1):
                break
            last = turn
        return Waits(land, last) if last and not self.story(land) else None

    def plan(self) -> tuple[tuple[Knight, Colour], ...]:
        """The mover's next plays, up to one that needs a hire or a withdrawal."""
        plays, steps = dict(self._plays()), []
        for turn in range(self.players, self.players * _PLANNED_TURNS + 1, self.players):
            if (
                turn not in plays
                or plays[turn].knight not in self.states[turn - 1].hands[self.seat]
            ):
                break
            steps.append((plays[turn].knight, plays[turn].land))
        return tuple(steps)

    def ends(self) -> Ends | None:
        final = self.states[-1]
        if final.phase is not Phase.OVER:
            return None
        last = next(
            (each for each in self._moves[::-1] if each.before.phase is not Phase.FINAL), None
        )
        seat = None if last is None or isinstance(last.action, End) else last.before.turn
        totals = scores(final)
        likelihood = self.chance if self.seat in winners(totals) else 1 - self.chance
        is_told = not self.view.is_puzzled and (likelihood >= _BELIED or not self.last)
        is_settled = not (self.last or self.line.sequel)
        return Ends(seat, self.last, totals if is_told else None, is_settled)

    def _siege(self, land: Colour) -> Siege | None:
        for most in (1, 2):
            for turn, play in self._plays():
                if play.land is land and play.seat in self.rivals:
                    states = self.states[turn - 1 :]
                    before, *after = (means(each, play.seat, land, most) for each in states)
                    if all(after) and not before:
                        return Siege(play.seat, turn, most)
        return None

    def _plays(self) -> list[tuple[int, events.Played]]:
        """By turn, but for a Last Stand."""
        return [
            (move.turn, event)
            for move in self._moves
            if isinstance(event := move.events[0], events.Played)
            and move.before.phase is Phase.TURN
        ]

    def _takes(self, turn: int, won: events.Conquered) -> Takes:
        knights = [each.knight for at, each in self._plays() if at and each.troop == won.troop]
        return Takes(won.seat, won.land, turn, won.loser, len(won.routed), tuple(knights))
