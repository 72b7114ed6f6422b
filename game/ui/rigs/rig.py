"""A rig as data. Its points are in the units of the figure's square, with y downward."""

from enum import StrEnum

from msgspec import Struct

Point = tuple[float, float]

SQUARE = 300
SOLE = 0.97  # how far down its picture a figure stands
SOLID = 40  # fainter than this is a figure's glow, and no part of its body
ROOT, GROUND, BODY = range(3)  # the first bones of every rig

LEGS = frozenset({"leg", "back-leg"})
SPRUNG = frozenset({"cloak", "scarf", "tail", "hair", "dangle"})
SUPPLE = SPRUNG | {"neck"}  # a clip bends the whole chain, where in a limb it turns one link
FREE = frozenset({"root", "ground", "body", "float", "foot"})  # pinned to no parent
ROLES = (
    LEGS
    | SUPPLE
    | FREE
    | {"head", "jaw", "mouth", "arm", "off-arm", "hand", "off-hand", "wing", "off-wing", "wheel"}
    | {"weapon", "arrow", "instrument", "stowed", "hat"}
)


class Plan(StrEnum):
    CUTOUT = "cutout"
    WALKER = "walker"
    HULK = "hulk"
    BEAST = "beast"
    FLIER = "flier"
    SWARM = "swarm"
    SERPENT = "serpent"
    WRAITH = "wraith"
    ROOTED = "rooted"
    ROLLER = "roller"


class Death(StrEnum):
    FLESH = "flesh"
    BONES = "bones"
    ARMOUR = "armour"
    STONE = "stone"
    WOOD = "wood"
    CLOTH = "cloth"
    SWARM = "swarm"
    MIST = "mist"
    FIRE = "fire"
    WATER = "water"


class Manner(StrEnum):
    """Of winding up and striking."""

    SWING = "swing"
    THRUST = "thrust"
    BITE = "bite"
    SHOOT = "shoot"
    CAST = "cast"
    SONG = "song"
    SIGNATURE = "signature"  # a boss's own move


class Anchor(StrEnum):
    """The name of a socket."""

    HAND = "hand"
    OFF_HAND = "off-hand"
    MOUTH = "mouth"
    CHEST = "chest"
    CROWN = "crown"
    FACE = "face"
    NECK = "neck"


WORN = frozenset({Anchor.CROWN, Anchor.FACE, Anchor.NECK})


class _Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True): ...


class Acting(_Record, frozen=True):
    plan: Plan = Plan.CUTOUT
    death: Death = Death.STONE
    manner: Manner = Manner.SWING
    tempo: float = 1
    reach: float = 1  # how far it leans and lunges
    weight: float = 1  # the heavy leap lower and reel less
    stance: str = ""  # its pose at rest, where that is not as it was drawn
    clips: dict[str, tuple[str, ...]] = {}


class Bone(_Record, frozen=True):
    name: str
    role: str
    parent: int  # an earlier bone
    pivot: Point
    tip: Point
    link: int = 1  # its place in a chain
    lag: int = 0  # its place among its like, who act one after another
    gain: float = 1  # how much of a clip's motion it takes
    gape: float = 0  # the degrees by which a jaw is drawn open
    hidden: bool = False  # until a clip shows it


class Layer(_Record, frozen=True):
    bone: int
    area: tuple[int, int, int, int]  # in the atlas
    centre: Point


class Socket(_Record, frozen=True):
    bone: int
    at: Point
    depth: int = 0  # the number of layers behind it


class Cord(_Record, frozen=True):
    """A line through those of its pins whose bones are shown."""

    colour: str
    width: float
    pins: tuple[Socket, ...]


class Rig(_Record, frozen=True):
    acting: Acting
    zoom: float  # the atlas's pixels for each unit
    bounds: tuple[float, float, float, float]  # x, y, width and height, as drawn
    bones: tuple[Bone, ...]
    layers: tuple[Layer, ...]  # from the back
    sockets: dict[Anchor, Socket]
    cords: tuple[Cord, ...] = ()
