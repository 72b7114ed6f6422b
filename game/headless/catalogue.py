"""A deck's cards as the plain data of the engine protocol."""

from typing import Any

from game.content.decks.words import guess
from game.core.errors import GameError, quoted
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Enemy, faces
from game.spellsaga.text.report import describe_move
from game.spellsaga.text.wording import Wording, in_one_line


def entry(deck: Deck, name: str) -> dict[str, Any]:
    """Of a card, or of a further face. A card's id comes first, should a face share it."""
    further = {face.id: (card, face) for card in reversed(deck.cards) for face in faces(card)[1:]}
    known = further | {card.id: (card, card) for card in deck.cards}
    if name not in known:
        raise GameError(f"{deck.name} has no card {quoted(name)}{guess(name, known) or '.'}")
    card, face = known[name]
    later = [_printed(deck, card, each) for each in faces(card)[1:]] if face is card else []
    return _printed(deck, card, face) | {"card": card.id, "faces": later}


def _printed(deck: Deck, card: Card, face: Card) -> dict[str, Any]:
    return {
        "id": face.id,
        "name": face.name,
        "type": face.kind.value,
        "cost": card.cost,  # the rules read a further face's cost from its card
        "text": in_one_line(face, deck),
        "prose": face.prose,
    } | (_of_enemy(deck, face) if isinstance(face, Enemy) else {})


def _of_enemy(deck: Deck, enemy: Enemy) -> dict[str, Any]:
    moves = [describe_move(move, Wording(deck, enemy)) for move in enemy.move]
    return {"attack": enemy.attack, "armor": enemy.armor} | ({"moves": moves} if moves else {})
