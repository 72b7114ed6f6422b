"""Games from a separate implementation of the rules, replayed through the protocol."""

import json
from pathlib import Path

import pytest

from game.headless.protocol import Conversation

LINES = Path(__file__).with_name("recorded_games.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("line", LINES, ids=map(str, range(len(LINES))))
def test_a_recorded_game_has_the_same_movers_legal_actions_and_scores(line):
    game, conversation = json.loads(line), Conversation()
    reply = conversation.answer(json.dumps(game["new"]).encode())
    for step in game["steps"]:
        assert (reply["mover"], reply["legal"]) == (step["mover"], step["legal"])
        reply = conversation.answer(json.dumps({"cmd": "apply", "action": step["action"]}).encode())
    assert reply["mover"] is None
    assert reply["view"]["scores"] == game["scores"]
