"""Every button that a battle has had so far, and how each stands now."""

from typing import NamedTuple

from game.match.battles import choices
from game.match.battles.choices import Chosen
from game.match.battles.jobs import Work
from game.match.spellsaga import SpellMatch
from game.scenes.spellsaga.battle.choosing.moves import Key, Move, moves
from game.spellsaga.rules.events import WasCut
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import State

_GONE = "That card is no longer here to use."

Known = dict[int, tuple[State, list[Move]]]  # the moves of past positions, by their identity


class Offering(NamedTuple):
    move: Move
    chosen: Chosen | None = None
    obstacle: str = ""  # why one that is chosen has to stand

    @property
    def can_return(self) -> bool:
        return self.chosen is not None and not self.obstacle

    @property
    def cuts(self) -> list[WasCut]:
        steps = (step for move in self.chosen.moves for step in move.steps) if self.chosen else ()
        return [step.event for step in steps if isinstance(step.event, WasCut)]


def _before(match: SpellMatch, choice: Chosen) -> View:
    return match.engine.observe(choice.moves[0].before, 0)


def _moves_at(match: SpellMatch, state: State, known: Known) -> Work[list[Move]]:
    if id(state) not in known:
        yield
        known[id(state)] = state, moves(match.engine.observe(state, 0))
    return known[id(state)][1]


def opening(match: SpellMatch) -> View:
    """The battle before the player chose anything."""
    made = choices.chosen(match)
    return _before(match, made[0]) if made else match.view(0)


def offers(match: SpellMatch, known: Known) -> Work[list[Offering]]:
    """In the order that they came. A chosen one reads as it did when it was chosen."""
    shown: dict[Key, Move] = {}
    picked: dict[Key, tuple[Move, Chosen]] = {}
    for choice in choices.chosen(match):
        for move in (yield from _moves_at(match, choice.moves[0].before, known)):
            if move.is_offered:
                shown[move.key] = move
            if move.action == choice.action:
                picked[move.key] = move, choice
    now = {move.key: move for move in (yield from _moves_at(match, match.state, known))}
    shown |= {key: move for key, move in now.items() if move.is_offered}
    found = []
    for key, old in shown.items():
        move = now.get(key) or old._replace(refusal=_GONE)
        if key in picked and not move.is_open:
            yield
            then, choice = picked[key]
            obstacle = (
                "First make the choice that is waiting."
                if match.state.choice
                else (yield from choices.obstacle(match, choice))
            )
            found.append(Offering(then._replace(refusal=move.refusal), choice, obstacle))
        else:
            found.append(Offering(move))
    return found
