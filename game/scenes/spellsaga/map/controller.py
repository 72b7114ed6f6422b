"""What a click on the country does: walk to a place, or have a hero wait or come along."""

from game.scenes.spellsaga import narration
from game.scenes.spellsaga.board.scene import Board
from game.scenes.spellsaga.map import layout
from game.scenes.spellsaga.map.country.guide import Guide
from game.scenes.spellsaga.memo import until_changed
from game.spellsaga.rules.actions import END, Action, Verb
from game.spellsaga.rules.legality import destinations
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase
from game.spellsaga.text import refusals
from game.ui.input.inputs import Hover, Press, Release


@until_changed
def _in_reach(view: View) -> frozenset[str]:
    """Of the next move. A rule that ends with this turn will not hinder it."""
    state = view.state
    if state.phase is Phase.CLOSE and state.edicts:
        state = state.copy()
        state.edicts = [each for each in state.edicts if (each.until or 0) > state.turn]
        view = View(view.deck, state)
    willing = [hero for hero in state.heroes if hero not in state.held]
    return frozenset(place for hero in willing for place in destinations(view, hero))


class CountryController:
    def __init__(self, board: Board) -> None:
        self._board = board

    @property
    def walks(self) -> frozenset[str]:
        """The places that a click would visit."""
        return frozenset() if self._before_moving() is None else _in_reach(self._board.view)

    def _before_moving(self) -> list[Action] | None:
        """What a move needs first: nothing, or the end of this turn. `None` if it is too soon."""
        board, state = self._board, self._board.view.state
        if not board.is_live or state.choice or state.result or board.controller.picked:
            return None
        return {Phase.MOVE: [], Phase.CLOSE: [END]}.get(state.phase)

    def click(self, card: str) -> bool:
        """Returns whether it took the click."""
        board, view, first = self._board, self._board.view, self._before_moving()
        is_on_the_map = not layout.HEROES.collidepoint(board.controller.pointer)
        # Until the move is made, a hero's plate has no menu to open.
        is_hero = card in view.state.heroes and (is_on_the_map or first == [])
        if is_hero and first is not None and self._click_hero(card, first):
            return True
        is_beside = card in view.state.attached and view.place_of(card) != view.state.here
        if is_on_the_map and (card in view.state.at or is_beside):
            card = view.place_of(card) or card  # a figure stands for its place
        if first is not None and card in self.walks:
            board.propose(*first, Action(Verb.MOVE, card))
            return True
        if board.is_live and card in view.state.places and card != view.state.here:
            board.refuse(self._why_not(card, first))
            return True
        return False

    def _click_hero(self, hero: str, first: list[Action]) -> bool:
        board, state, hold = self._board, self._board.view.state, Action(Verb.HOLD, hero)
        if hero in state.held:
            board.presenter.release(hero)
            board.restart()
            return True
        is_hinted = board.session.hint and board.session.advised == hold
        if state.at[hero] != state.here and not is_hinted and board.presenter.call(hero):
            return True
        if len(state.heroes) - len(state.held) < 2:
            return False
        if first or hold in board.controller.legal:
            board.propose(*first, hold)
        else:
            board.refuse(refusals.refusal(board.view, hold))
        return True

    def _why_not(self, place: str, first: list[Action] | None) -> str:
        view = self._board.view
        if place not in view.roads:
            return narration.CUT_OFF
        if first is None:
            return refusals.refusal(view, Action(Verb.MOVE, place)).partition(" (")[0]
        return "That is too far. A hero moves one place a turn, to a lit one."

    def past_signs(self, given: Hover | Press | Release, guide: Guide) -> Hover | Press | Release:
        """To the mouse, a place's name and sign are part of it, or of the enemy that they name."""
        board, plan, walks = self._board, guide.plan, self.walks
        controller, state = board.controller, plan.view.state
        under = controller.piece_at(given.at)
        if (
            (under and (under.card in walks or under.card not in plan.ring.sites))
            or board.client.stack.is_steered
            or not plan.bounds.inflate(36, 0).collidepoint(given.at)
            or any(widget.rect.collidepoint(given.at) for widget in board.controls.widgets)
            or not (place := guide.place_at(given.at, walks))
        ):
            return given
        sign = guide.signs(walks).get(place)
        is_on_sign = sign is not None and sign.rect.collidepoint(given.at)
        card = next((e for e in state.roaming if is_on_sign and state.at[e] == place), place)
        rect = controller.rect_of(card) or plan.ring.sites[place].rect
        return type(given)(controller.exposed(rect, card))
