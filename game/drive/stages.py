"""Positions that play reaches only rarely, set up directly."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.content.saga import components
from game.match import saga
from game.match.match import Match
from game.saga import invariants
from game.saga.actions import End
from game.saga.deal import Setup
from game.saga.engine import SAGA
from game.saga.pieces import Colour, Knight, Knights, pile
from game.saga.state import State, Troop

_HANDS = ["r1 r2 r4 y1 y3 y4 g2 g4 b1 b3 p2 p4 o1 o2 o4 o4", "g4 b2", "y2", "o3"]
_DEFENCES = [(1, "r4 p4"), (2, "y4 b4"), (3, "g3 y3 r3"), (0, "b3 p3"), (1, "p4 r3"), (2, "o3 y4")]
_TROOPS = "r1,r2 g1,r1,r3,r2,y1 o2 b2,y2,y2 p1,g1,g2,g3 o1,g2,b1,b2 g1,p1 y1,p3,o3,o2,o1,p1"


def knights(notation: str) -> Knights:
    return tuple(map(Knight, notation.split()))


def staged(state: State, levels: Sequence[str | None]) -> saga.SagaMatch:
    invariants.check(state)
    return Match(SAGA, state, saga.named(levels), seed=0)


def crowded_table(
    levels: Sequence[str | None] = (None, "adept", "veteran", "master"),
) -> saga.SagaMatch:
    """Four players, twenty troops and a hand of sixteen."""
    state = saga.start(Setup(players=4)).state
    lands = tuple(
        replace(land, owner=owner, knights=knights(ranks))
        for land, (owner, ranks) in zip(state.lands, _DEFENCES, strict=True)
    )
    troops = tuple(
        Troop(index + 1, index % 4, ranks[0].colour, ranks)
        for index, ranks in enumerate(map(knights, _TROOPS.split(",")))
    )
    state = replace(
        state,
        hands=tuple(pile(knights(hand)) for hand in _HANDS),
        lands=lands,
        troops=troops,
        next_troop=len(troops) + 1,
        fame=(14, 27, 9, 18),
        round=17,
    )
    return staged(state, levels)


def eve_of_the_end() -> saga.SagaMatch:
    """The rival has just taken gold, and holds one knight. Each side can take two lands."""
    hands = knights("r4 g3 g3 y2 p4 o1 b2 b4"), knights("r3 y4 o4 b3 p3 g4")
    setup = Setup(hands=hands, defenders=components().first_game)
    match = saga.start(setup, saga.named([None, "rank8"]))
    turns = "r4 new,o4 new,g3 t1,r3 new,g3 new,b3 t3,y2 t4,y4 new,b2 new,p3 t2"
    for turn in turns.split(","):
        match.apply(SAGA.parse_action(f"play {turn}"))
        match.apply(End())
    return match


def eve_of_a_blunder() -> saga.SagaMatch:
    """A teaching game. Unless the player takes gold now, the rival takes it and wins."""
    setup = Setup(hands=(knights("o4 r4 g1"), knights("o3 b4")), defenders=components().first_game)
    match = saga.start(setup, saga.named([None, "rank8"]))
    for text in ("play o4 new", "end", "play o3 new", "end"):
        match.apply(SAGA.parse_action(text))
    match.teach()
    return match


def shared_screen() -> saga.SagaMatch:
    """Two humans. The mover has a face-down knight, and one knight left in hand."""
    hands = knights("b4 r4 y1 o2 g3"), knights("p1 p2 p3 p4 o1 r2")
    match = saga.start(Setup(hands=hands, sides="back", defenders=components().first_game))
    turns = ("b4 new", "p1 new", "r4 t1", "p2 new", "y1 new", "p3 new")
    for text in (*(f"play {turn}" for turn in turns), "hide o2 t4", "play o1 new"):
        match.apply(SAGA.parse_action(text))
        match.apply(End())
    return match


def thrown_game() -> saga.SagaMatch:
    """Finished. The human's last knight could have taken gold and won, and did not."""
    hands = knights("o4 r4"), knights("b4 g1")
    defenders = {**components().first_game, Colour.BLUE: (Knight.B1, Knight.P1)}
    setup = Setup(hands=hands, defenders=defenders)
    match = saga.start(setup, saga.named([None, "novice"]))
    for text in ("play o4 new", "end", "play b4 new", "end", "play r4 new"):
        match.apply(SAGA.parse_action(text))
    return match
