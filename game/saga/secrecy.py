"""What a careful rival can deduce about face-down knights.

Every knight moves in the open, so a player's *pool* (hand and face-down knights together) is
public. A face-down knight was in that pool when it was hidden, and has been in it ever since.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from game.core.rng import Rng
from game.saga.pieces import Colour, Knight, Knights, pile, without
from game.saga.state import Secret, State

Secrets = tuple[Secret, ...]
Clue = tuple[Knights, frozenset[Colour]]  # a secret's suspects, and its troop's face-up colours


def pool(state: State, seat: int) -> Knights:
    hidden = [troop.face_down for troop in state.troops if troop.owner == seat and troop.face_down]
    return pile([*state.hands[seat], *hidden])


def narrowed(secrets: Secrets, seat: int, among: Knights) -> Secrets:
    """The secrets, given that the seat's face-down knights are all `among` these."""
    return tuple(
        replace(secret, suspects=pile((Counter(secret.suspects) & Counter(among)).elements()))
        if secret.owner == seat
        else secret
        for secret in secrets
    )


def disclosed(secrets: Secrets, troop: int, knight: Knight) -> Secrets:
    """The other secrets, once this troop's face-down knight is turned up."""
    older = tuple(takewhile(lambda secret: secret.troop != troop, secrets))
    told, *newer = secrets[len(older) :]
    return narrowed(older, told.owner, without(told.suspects, knight)) + tuple(
        replace(secret, suspects=without(secret.suspects, knight))
        if secret.owner == told.owner
        else secret
        for secret in newer
    )


def possibilities(clues: Sequence[Clue]) -> set[Knights]:
    """Every pile that one player's face-down knights could be, given their clues, oldest first."""
    piles: set[Knights] = {()}
    for clue in clues:
        piles = {pile((*older, knight)) for older in piles for knight in _fitting(clue, older)}
    return piles


def arrangements(clues: Sequence[Clue], older: Knights = ()) -> Iterator[Knights]:
    """Every choice of one knight for each clue."""
    if len(older) == len(clues):
        yield older
        return
    for knight in _fitting(clues[len(older)], older):
        yield from arrangements(clues, (*older, knight))


def guess(clues: Sequence[Clue], rng: Rng, older: Knights = ()) -> Knights | None:
    """One knight for each clue, at random; `None` if nothing fits after `older`."""
    if len(older) == len(clues):
        return older
    for knight in rng.shuffled(_fitting(clues[len(older)], older)):
        if found := guess(clues, rng, (*older, knight)):
            return found
    return None


def _fitting(clue: Clue, older: Knights) -> Iterator[Knight]:
    suspects, face_up = clue
    if Counter(older) <= Counter(suspects):
        for knight in Counter(suspects) - Counter(older):
            if knight.colour not in face_up:
                yield knight
