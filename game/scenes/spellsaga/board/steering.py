"""Where the focus of the keys and the gamepad can rest, on the map and in a battle alike."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.spellsaga.board import toolbar
from game.scenes.spellsaga.board.controller import Controller, Piece
from game.spellsaga.rules.actions import Action, Verb
from game.ui.input.cursor import Spot
from game.ui.theme import Point


def spots(
    controller: Controller, buttons: list[Spot], pieces: Sequence[Piece], leads: Sequence[FRect]
) -> list[Spot]:
    """The `leads` first. An open menu or a picked card narrows them to its answers."""
    found = [Spot(action, rect) for action, rect in controller.marks.items()]
    if controller.popup:
        tools = [each for each in buttons if toolbar.PLATE.contains(each.rect)]
        found = controller.popup.controls.spots() + tools * controller.popup.must_answer
    elif not controller.picked:
        taken = [each.rect for each in found]
        found += buttons + [Spot(*piece) for piece in pieces if piece.rect not in taken]
    return sorted(
        found, key=lambda spot: leads.index(spot.rect) if spot.rect in leads else len(leads)
    )


def aim(controller: Controller, spot: Spot) -> Point:
    name = spot.name
    if isinstance(name, Action) and name.verb is Verb.CHOOSE:
        name = name.subject
    is_card = isinstance(name, str) and not controller.popup
    return controller.exposed(spot.rect, str(name)) if is_card else spot.rect.center
