"""A position as one seat knows it, and the way back to a position that fits."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from game.core.rng import Rng
from game.saga import secrecy
from game.saga.pieces import Colour, Knight, Knights, colours_of, without
from game.saga.state import Phase, PublicState, Record, State, Troop


class SeenTroop(Record, frozen=True):
    id: int
    owner: int
    land: Colour
    knights: tuple[Knight | None, ...]  # `None` is a rival's face-down knight
    face_down: int | None  # its place in `knights`
    strength: int


class View(PublicState, frozen=True, kw_only=True):
    seat: int | None
    hands: tuple[Knights, ...]  # a rival's includes their face-down knights
    hand_sizes: tuple[int, ...]
    troops: tuple[SeenTroop, ...]

    def troop(self, troop_id: int) -> SeenTroop:
        return next(troop for troop in self.troops if troop.id == troop_id)

    def hides_in(self, troop: SeenTroop) -> bool:
        """Whether the viewer has a face-down knight there."""
        return troop.owner == self.seat and troop.face_down is not None

    @property
    def is_puzzled(self) -> bool:
        return any(map(self.is_puzzled_by, range(self.players)))

    def is_puzzled_by(self, seat: int) -> bool:
        """Whether the seat has a face-down knight that this viewer cannot see."""
        return len(self.hands[seat]) > self.hand_sizes[seat]


def observe(state: State, seat: int | None) -> View:
    def is_open(owner: int) -> bool:
        return owner == seat or state.phase is Phase.OVER

    return View(
        **_table(state),
        seat=seat,
        hands=tuple(
            hand if is_open(owner) else secrecy.pool(state, owner)
            for owner, hand in enumerate(state.hands)
        ),
        hand_sizes=tuple(len(hand) for hand in state.hands),
        troops=tuple(_seen(troop, is_open(troop.owner)) for troop in state.troops),
    )


def sample(view: View, rng: Rng) -> State:
    """A state that the viewer cannot tell from the true one."""
    return _supposing(view, _guesses(view, rng))


def suppositions(view: View, seat: int) -> Iterator[State]:
    """Such a state for each way in which this seat's face-down knights could lie."""
    guesses = _guesses(view, Rng(0))
    troop_ids = _hiding_troops(view, seat) if view.is_puzzled_by(seat) else []
    for knights in secrecy.arrangements(clues(view, seat) if troop_ids else []):
        yield _supposing(view, guesses | dict(zip(troop_ids, knights, strict=True)))


def _hiding_troops(view: View, seat: int) -> list[int]:
    return [secret.troop for secret in view.secrets if secret.owner == seat]


def _guesses(view: View, rng: Rng) -> dict[int, Knight]:
    """By troop."""
    guesses: dict[int, Knight] = {}
    for seat in filter(view.is_puzzled_by, range(view.players)):
        knights = secrecy.guess(clues(view, seat), rng)
        assert knights, "the true knights always fit"
        guesses.update(zip(_hiding_troops(view, seat), knights, strict=True))
    return guesses


def _supposing(view: View, guesses: Mapping[int, Knight]) -> State:
    hands = list(view.hands)
    for troop_id, knight in guesses.items():
        owner = view.troop(troop_id).owner
        hands[owner] = without(hands[owner], knight)
    troops = []
    for seen in view.troops:
        knights = tuple(knight or guesses[seen.id] for knight in seen.knights)
        troop = Troop(seen.id, seen.owner, seen.land, knights)
        if seen.face_down is not None:
            troop = replace(troop, face_down=knights[seen.face_down])
        troops.append(troop)
    return State(**_table(view), hands=tuple(hands), troops=tuple(troops))


def clues(view: View, seat: int) -> list[secrecy.Clue]:
    """What is known of each face-down knight of a seat that puzzles the viewer."""
    return [
        (secret.suspects, colours_of(tuple(filter(None, view.troop(secret.troop).knights))))
        for secret in view.secrets
        if secret.owner == seat
    ]


def _seen(troop: Troop, is_open: bool) -> SeenTroop:
    secret = None if is_open else troop.face_down
    return SeenTroop(
        troop.id,
        troop.owner,
        troop.land,
        tuple(None if knight is secret else knight for knight in troop.knights),
        troop.knights.index(troop.face_down) if troop.face_down else None,
        troop.strength,
    )


def _table(table: PublicState) -> dict[str, Any]:
    return {field: getattr(table, field) for field in PublicState.__struct_fields__}
