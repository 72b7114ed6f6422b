"""A song that would do nothing is not played by one click."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.drive.spell_stages import recruiting
from game.scenes.spellsaga.board.controller import Controller
from game.spellsaga.rules.secrecy import View


@pytest.mark.parametrize("hurt", [0, 1])
def test_a_healing_song_asks_first_only_at_full_armor(driver, hurt):
    view = recruiting("mending-air").view(0)
    deck, state = view.deck, view.state
    taken = []
    controller = Controller(SimpleNamespace(pieces=list), taken.append, pytest.fail)
    controller.follow(View(deck, replace(state, armor=state.armor[hurt:])))
    controller.choose("mending-air")
    if not hurt:
        assert not taken
        controller.popup.controls.widgets[0].activate()
    assert [str(each) for each in taken] == ["play mending-air"]
