"""Where every card is, and how far the turn has come."""

from enum import StrEnum
from itertools import chain
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from game.spellsaga.cards.terms import Rule
from game.spellsaga.rules.agenda import Choice, Task

MAX_BATTLES = 8  # in a turn
MAX_ACTIONS = 200

Circle = tuple[tuple[str, ...], ...]  # clockwise; a slot is a place, or rooms in order


class Zone(StrEnum):
    DECK = "deck"
    HAND = "hand"
    ACTION = "action"
    SOURCE = "source"
    ARMOR = "armor"
    STORY = "story"
    HERO = "hero"
    ITEM = "item"
    PLACE = "place"
    ASIDE = "aside"
    DRAWN = "drawn"  # between steps 4 and 5
    SONG = "song"  # played this turn
    ATTACHED = "attached"
    ROAMING = "roaming"
    FALLEN = "fallen"  # the items of a cycled ally, until the end of the turn


FACE_DOWN = (Zone.DECK, Zone.SOURCE, Zone.ARMOR, Zone.DRAWN)
_FIELDS = {zone: zone.value for zone in Zone if zone is not Zone.PLACE} | {
    Zone.HERO: "heroes",
    Zone.ITEM: "items",
    Zone.SONG: "songs",
    Zone.PLACE: "places",  # last, since a place joins the circle before it leaves its pile
}
_open_piles = attrgetter(*(field for zone, field in _FIELDS.items() if zone not in FACE_DOWN))


class Phase(StrEnum):
    """The eight steps in order, and the time after them."""

    MOVE = "move"
    READY = "ready"
    VISIT = "visit"
    DRAW = "draw"
    SHARE = "share"
    ACTION = "action"
    ACKNOWLEDGE = "acknowledge"
    BATTLE = "battle"
    CLOSE = "close"


class Result(StrEnum):
    WON = "won"
    LOST = "lost"


class Blow(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """What one card adds to an attack or a block."""

    card: str
    amount: int


class Edict(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule change with a printed duration."""

    card: str
    rule: Rule
    serial: int
    until: int | None  # the last turn that it holds in; `None` is this battle


class Stance(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """The move that an enemy in battle has announced."""

    card: str
    move: int
    given: int = 0  # the songs played, or the payment made, to answer it


class State(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """Only the engine changes one, and only a copy that it has not yet handed out.

    Piles run from top to bottom, or from oldest to newest. Nothing depends on a dictionary's order.
    """

    seed: int
    here: str  # where the party last arrived
    circle: Circle
    rolls: int = 0  # how often chance has been drawn on
    serial: int = 0  # numbers arrivals and edicts, so that the newest can be told
    turn: int = 1
    phase: Phase = Phase.MOVE
    result: Result | None = None

    deck: list[str] = []
    hand: list[str] = []
    action: list[str] = []
    source: list[str] = []
    armor: list[str] = []
    story: list[str] = []
    heroes: list[str] = []
    items: list[str] = []
    aside: list[str] = []
    drawn: list[str] = []
    songs: list[str] = []
    attached: list[str] = []
    roaming: list[str] = []
    fallen: list[str] = []

    arrived: dict[str, int] = {}  # each card in play, with its serial
    at: dict[str, str] = {}  # the place of each hero and roaming enemy
    host: dict[str, str] = {}  # of each item and attached card
    counters: dict[str, int] = {}
    wounds: dict[str, int] = {}  # of allies
    turned: dict[str, int] = {}  # the face that a folk or a boss shows, if not its first
    flipped: list[str] = []
    edicts: list[Edict] = []
    # For each card that the player cannot place: the first and the last shuffle that it was in.
    unknown: dict[str, tuple[int, int]] = {}

    progress: list[int] = []  # of each way of the newest story card's deed
    deed_done: bool = False
    marks: list[str] = []
    cut: int = 0
    gauge: int = 0

    # Of this turn
    actions: int = 0
    battles: int = 0
    held: list[str] = []  # heroes who will not move
    visiting: bool = False  # `here` was reached by step 1
    met: list[str] = []  # enemies at a visited place that the party has left before step 6
    sharing: bool = False  # a drawn card has been placed by name, so no free step is open
    used: list[tuple[str, int]] = []
    passed: bool = False
    heeded: list[str] = []  # Action cards that step 7 has Acknowledged
    dusk: bool = False  # the turn-end triggers have fired
    reprieve: bool = False  # the turn's end has brought a story card since the player could act

    # Of this battle
    strikes: list[Blow] = []
    guards: list[Blow] = []
    armed: list[str] = []  # a hero, for each item use under Item Lock
    staying: list[str] = []
    stances: tuple[Stance, ...] = ()

    agenda: list[Task] = []  # the next task is the last
    choice: Choice | None = None

    @property
    def places(self) -> list[str]:
        return [*chain.from_iterable(self.circle)]

    @property
    def open_piles(self) -> tuple[list[str], ...]:
        piles: tuple[list[str], ...] = _open_piles(self)
        return piles

    def pile(self, zone: Zone) -> list[str]:
        """The pile itself; of the places, a list of them."""
        pile: list[str] = getattr(self, _FIELDS[zone])
        return pile

    def zone_of(self, card: str) -> Zone:
        for zone, field in _FIELDS.items():
            if card in getattr(self, field):
                return zone
        return Zone.PLACE

    def drop_stance(self, card: str) -> None:
        if self.stances:
            self.stances = tuple(each for each in self.stances if each.card != card)

    def copy(self) -> "State":
        twin = replace(self)
        for field in _CONTAINERS:
            setattr(twin, field, getattr(self, field).copy())
        return twin


_BLANK = State(seed=0, here="", circle=())
_CONTAINERS = [
    field for field in State.__struct_fields__ if isinstance(getattr(_BLANK, field), list | dict)
]
