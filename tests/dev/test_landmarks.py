import pytest

from game.content.decks.shelf import BUILT_IN, load
from game.dev.bake import ASSETS
from game.spellsaga.cards.faces import Place


@pytest.mark.parametrize("deck", BUILT_IN)
def test_every_built_in_place_has_a_landmark_and_every_landmark_a_place(deck):
    places = {card.picture or card.id for card in load(deck).cards if isinstance(card, Place)}
    assert {file.stem for file in (ASSETS / "decks" / deck / "landmarks").glob("*.webp")} == places
