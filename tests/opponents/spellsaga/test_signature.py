"""The planner's signature: what it plays and thinks in positions of one recorded campaign.

A refactoring must leave `signature.txt` as it is. After an intended change of play, of a deck or
of the recording, pin it again with `python -m tests.opponents.spellsaga.test_signature`.
"""

from collections import defaultdict
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import msgspec

from game.dev import campaigns
from game.match import spellsaga
from game.opponents.spellsaga.evaluation import Evaluator
from game.opponents.spellsaga.levels import choices, think
from game.profile.campaign import outcome
from game.spellsaga.rules.actions import parse

PINNED = Path(__file__).with_name("signature.txt")
NODES = 16
OF_A_KIND = 3


def decisions():
    """For each deck and kind of decision, a few positions from early to late."""
    recorded = msgspec.json.decode(
        campaigns.FILE.read_bytes(), type=dict[str, list[campaigns.Recording]]
    )
    campaign = campaigns.gentlest()
    for game in recorded["the-rest"]:
        match, kinds = spellsaga.start(campaign.next_deck(), game.seed), defaultdict(list)
        for number, action in enumerate(game.actions.split(";")):
            view = match.view(0)
            if len(choices(view)) > 1:
                kind = view.state.choice.question if view.state.choice else view.state.phase
                kinds[f"{kind}{' camped' * bool(view.camps)}"].append((number, view))
            match.apply(parse(action))
        for kind, views in kinds.items():
            for number, view in views[:: -(-len(views) // OF_A_KIND)]:
                yield f"{game.deck} {kind} {number}", view, number
        campaign = campaign.after(outcome(match))


def thought(view, level, seed):
    """Its action, its nodes, and the mean of all that it evaluated, which shows a small change."""
    values, value = [], Evaluator.value

    def noted(evaluator, state):
        values.append(value(evaluator, state))
        return values[-1]

    with patch.object(Evaluator, "value", noted):
        answer = think(view, level, nodes=NODES, seed=seed)
    return f"{answer.action}, {answer.nodes}, {fmean(values or [0]):.4f}"


def signature():
    return [
        f"{name}: {thought(view, 'mcts', seed)} | {thought(view, 'greedy', seed)}"
        for name, view, seed in decisions()
    ]


def test_the_planner_plays_as_pinned():
    assert signature() == PINNED.read_text("utf-8").splitlines(), __doc__


if __name__ == "__main__":
    PINNED.write_text("\n".join(signature()) + "\n", "utf-8", newline="\n")
