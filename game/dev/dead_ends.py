"""Hunts for games of Spell Saga that go on but cannot be won: `python -m game.dev.dead_ends`.

A bot plays on each deed for a while, and then a champion must finish it. A dead end cannot be left,
so that proves every position on the way. Neither is let die, and the champion wins every battle,
but both must find their cards by the rules.
"""

import argparse
import os
import sys
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace
from tqdm import tqdm

from game.content import campaign
from game.content.decks import shelf
from game.core.rng import Rng
from game.headless.pool import pooled
from game.opponents.asking import Cancelled
from game.opponents.spellsaga.levels import think
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.terms import Change, Stat
from game.spellsaga.deal import deal
from game.spellsaga.rules import flow, piles
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.secrecy import observe
from game.spellsaga.rules.state import Phase, Result, State, Zone

LEVELS = ("random", "greedy", "mcts")
_NODES = 8  # enough for good play, and quick
_MOST_TURNS = 14  # that the bot has at one deed
_PATIENCE = 150  # the champion's turns at one deed
_MIGHT = Change(Stat.ATTACK, by=99), Change(Stat.BLOCK, by=99)


class Hunt(NamedTuple):
    deck: str
    difficulty: str
    carry: str
    level: str
    seed: int


def hunts(seed: int) -> Iterator[Hunt]:
    """Every deck, difficulty and carry-over. Half are played at random, and the rest with care."""
    plan, rng = campaign.plan(), Rng(seed, "hunts")
    for leg in plan.leg:
        deck = shelf.load(leg.deck)
        known = campaign.keepsakes(leg.deck)
        carries = [card for card in known if campaign.against_carrying(deck, card) is None]
        for difficulty, carry in product(plan.difficulty, [campaign.NOTHING, *carries]):
            level = rng.choice((LEVELS[0], *LEVELS))
            yield Hunt(leg.deck, difficulty.id, carry, level, rng.below(1_000_000))


def dead_end(deck: Deck, level: str, seed: int, patience: int = _PATIENCE) -> State | None:
    """The position that the champion could not go on from, if the game comes to one."""
    state, rng = deal(deck, seed), Rng(seed, "turns")
    mighty = replace(deck.hero, lasting=deck.hero.lasting + _MIGHT)
    champion = replace(deck, cards=tuple(mighty if c is deck.hero else c for c in deck.cards))
    while not state.result:
        if not _tells(Game(deck, state), level, rng.below(_MOST_TURNS + 1), seed):
            left = state.copy()
            if not _tells(Game(champion, state), "mcts", patience, seed):
                return left
    return None


def _tells(game: Game, level: str, turns: int, seed: int) -> bool:
    """Plays on until the next story card is told, and says whether it was, within the turns."""
    state = game.state
    told, last = len(state.story), state.turn + turns
    restless, rng = state.turn + _MOST_TURNS, Rng(seed, "wandering")
    while not state.result and state.turn < last and len(state.story) == told:
        # The planner can walk in circles, which is no fault of the rules.
        wanders = state.turn > restless and state.phase is Phase.MOVE and rng.below(4) == 0
        bot = "random" if wanders else level
        flow.perform(game, think(observe(game.deck, state), bot, nodes=_NODES, seed=seed).action)
        _revive(game)
    return len(state.story) > told


def _revive(game: Game) -> None:
    """Draws an armor card when there is none, and takes back a loss."""
    state = game.state
    if not (state.armor or state.choice):
        piles.draw(game, 1, Zone.ARMOR)
    if state.result is Result.LOST:
        state.result = None
        if not state.armor and (spare := {*state.hand} - {*game.earned}):
            piles.shift(game, min(spare), Zone.HAND, Zone.ARMOR)


def run(hunt: Hunt, cancelled: Cancelled) -> tuple[Hunt, State | None]:
    wishes = campaign.Wishes(hunt.difficulty, hunt.carry)
    deck = campaign.wished(shelf.load(hunt.deck), wishes, hunt.seed)
    return hunt, dead_end(deck, hunt.level, hunt.seed)


def main() -> None:
    parser = argparse.ArgumentParser(description="Hunt for games that go on but cannot be won.")
    parser.add_argument("--deck", choices=shelf.BUILT_IN, help="only this one")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    due = [hunt for hunt in hunts(arguments.seed) if arguments.deck in (None, hunt.deck)]
    found = 0
    for hunt, state in tqdm(pooled(run, iter(due), arguments.jobs), total=len(due), disable=None):
        if state:
            found += 1
            tqdm.write(f"{hunt}: '{state.story[-1]}' cannot be done from turn {state.turn}")
    print(f"{len(due)} games, {found} dead ends.")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
