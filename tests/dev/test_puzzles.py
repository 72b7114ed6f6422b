import tomllib

import msgspec
import pytest

from game.content.puzzles import Puzzle, Theme, position
from game.saga.actions import parse_action
from tests.tables import table

pytest.importorskip("ai.saga.native")

from game.dev.puzzles.command import main
from game.dev.puzzles.themes import themes


@pytest.mark.slow
def test_mining_is_repeatable_and_writes_what_the_game_reads(tmp_path):
    files = tmp_path / "one.toml", tmp_path / "two.toml"
    for file in files:
        main(["--games", "5", "--out", str(file)])
    one, two = (file.read_text("utf-8") for file in files)
    mined = msgspec.convert(tomllib.loads(one)["puzzle"], list[Puzzle])
    assert one == two and mined and all(position(each).mover is not None for each in mined)


@pytest.mark.parametrize(
    ("troops", "theme"),
    [
        ([], Theme.WITHDRAWAL),
        ([(1, "y3")], Theme.SACRIFICE),
        ([(1, "y3"), (0, "y3")], Theme.TIE),
    ],
)
def test_a_withdrawal_is_named_by_what_becomes_of_yellow(troops, theme):
    state = table("r1 g1", "r1 r2", yellow=(0, "y2 b4"), troops=troops)
    solution = tuple(map(parse_action, ["withdraw b4", "play b4 new", "end"]))
    assert next(themes(state, solution, 2)) is theme
