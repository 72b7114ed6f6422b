"""What a seed and a save of The Highlands promise."""

import subprocess
import sys

import msgspec
import pytest

from game.content.decks import shelf
from game.core.rng import Rng
from game.drive.spell_stages import crowded
from game.match import record, spellsaga
from saves.envelope import seal, unseal

DEAL = """
from game.content.decks.shelf import load
from game.spellsaga.deal import deal
print(*deal(load("highlands"), 2026).deck[:6])
"""


def opening():
    return spellsaga.start(shelf.load("highlands"), 5)


def reloaded(match):
    return record.decode(unseal(seal(record.encode(match)), "it"), "it")


@pytest.mark.parametrize("hash_seed", ["0", "1", "77"])
def test_a_seed_deals_the_same_highlands_for_good(hash_seed, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
    printed = subprocess.check_output([sys.executable, "-c", DEAL], text=True)
    assert printed.strip() == "moor-adder-2 shepherds-crook woodaxe ash-crows skirl moor-adder"


@pytest.mark.parametrize("begin", [opening, crowded, lambda: crowded(in_battle=True, finale=True)])
def test_every_state_of_a_whole_game_survives_a_save(begin):
    match, rng = begin(), Rng(3)
    while not match.is_over:
        match.apply(rng.choice(match.engine.legal_actions(match.state)))
        stored = unseal(seal(msgspec.to_builtins(match.state)), "it")
        assert match.engine.restore(stored) == match.state
    again = reloaded(match)
    assert (again.engine.deck.cards, again.moves) == (match.engine.deck.cards, match.moves)


@pytest.mark.parametrize("between", [lambda match: match, reloaded], ids=["at once", "after load"])
def test_undoing_a_draw_marks_the_game_as_assisted_for_good(between):
    match = opening()
    for text in ("move standing-stones", "choose ash-crows", "source 0"):  # the last shows cards
        match.apply(match.engine.parse_action(text))
    match = between(match)
    assert not match.assisted
    match.undo()
    match.redo()
    assert reloaded(match).assisted
