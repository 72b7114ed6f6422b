"""A refactoring keeps these. After a change that is meant to alter play, pin the new ones."""

import platform
import sys

import pytest

from game.dev.signature import positions, searches, signature
from game.opponents.saga import evaluation

IS_TRIED_C_LIBRARY = sys.platform == "win32" or platform.libc_ver()[0] == "glibc"
PINNED = """\
compiled master   21e6cb00430a
compiled mcts     c74fc73d811a
compiled minimax  ed1fb29ef6cd
compiled novice   a942d434fc96
compiled veteran  567106c3de15
python master     30d607856f3c
python mcts       63f4626a9b3e
python minimax    30d607856f3c
python novice     873253b273af
python veteran    7a738a0e7496
"""


@pytest.mark.parametrize("name", searches())
def test_the_search_plays_as_it_did(name):
    if name.startswith("compiled") and not IS_TRIED_C_LIBRARY:
        pytest.skip("another C library's expf and logf may round differently")
    assert f"{name:<18}{signature(*searches()[name])}" in PINNED


def test_a_nudge_to_one_parameter_shows(monkeypatch):
    monkeypatch.setattr(evaluation, "_DISCOUNT", evaluation._DISCOUNT * 1.01)
    assert signature(*searches()["python novice"]) not in PINNED


def test_each_number_of_players_meets_a_face_down_knight():
    assert {view.players for view in positions() if view.is_puzzled} == {2, 3, 4}
