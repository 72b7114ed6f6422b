"""Every button that a battle has had so far, and how each stands now."""

from typing import NamedTuple

from game.match.battles import choices
from game.match.battles.choices import Chosen, Revision
from game.match.spellsaga import SpellMatch
from game.scenes.spellsaga.battle.choosing.moves import Key, Move, moves
from game.spellsaga.rules.events import WasCut
from game.spellsaga.rules.secrecy import View

_GONE = "That card is no longer here to use."


class Offering(NamedTuple):
    move: Move
    chosen: Chosen | None = None
    way_back: Revision | str = ""  # of one that is chosen; or why it stands

    @property
    def cuts(self) -> list[WasCut]:
        steps = (step for move in self.chosen.moves for step in move.steps) if self.chosen else ()
        return [step.event for step in steps if isinstance(step.event, WasCut)]


def _before(match: SpellMatch, choice: Chosen) -> View:
    return match.engine.observe(choice.moves[0].before, 0)


def opening(match: SpellMatch) -> View:
    """The battle before the player chose anything."""
    made = choices.chosen(match)
    return _before(match, made[0]) if made else match.view(0)


def offers(match: SpellMatch) -> list[Offering]:
    """In the order that they came. A chosen one reads as it did when it was chosen."""
    shown: dict[Key, Move] = {}
    picked: dict[Key, tuple[Move, Chosen]] = {}
    for choice in choices.chosen(match):
        for move in moves(_before(match, choice)):
            if move.is_offered:
                shown[move.key] = move
            if move.action == choice.action:
                picked[move.key] = move, choice
    view = match.view(0)
    now = {move.key: move for move in moves(view)}
    shown |= {key: move for key, move in now.items() if move.is_offered}
    found = []
    for key, old in shown.items():
        move = now.get(key) or old._replace(refusal=_GONE)
        if key in picked and not move.is_open:
            then, choice = picked[key]
            way_back = (
                "First make the choice that is waiting."
                if view.state.choice
                else choices.without(match, choice)
            )
            found.append(Offering(then._replace(refusal=move.refusal), choice, way_back))
        else:
            found.append(Offering(move))
    return found
