"""A search that finds nothing has no event of its own, so it is told by what follows it."""

from game.scenes.spellsaga.board.presenter import SeenStep
from game.spellsaga.rules import events
from game.spellsaga.rules.agenda import Resolve

IN_VAIN = "The search finds nothing: no such card is in the deck just now."


def is_in_vain(step: SeenStep, following: SeenStep) -> bool:
    search, event, state = step.event, following.event, following.after.state
    if not (isinstance(search, events.Shuffled) and search.searched):
        return False
    if state.deed_done and step.after.tale.next in step.after.state.unknown:
        return False  # the deed brings its story card from wherever it is
    if state.choice and isinstance(task := state.agenda[-1], Resolve) and task.searched:
        return False
    # What a search finds is known before it moves, unlike what is drawn, cut or peeked at.
    if isinstance(event, events.Peeked | events.WasCut):
        return True
    is_drawn = isinstance(event, events.Moved) and event.revealed
    return is_drawn or all(card in state.unknown for card in search.cards)
