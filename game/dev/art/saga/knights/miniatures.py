"""The knights at full length, standing and charging: stout, so that they read when tiny."""

from collections.abc import Iterator
from itertools import pairwise

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.shading.inking import BRASS, cord, inked, modelled, pen, stud, symmetric
from game.dev.art.kit.shapes import Point
from game.dev.art.kit.svg import Drawing, ellipse, group, mirrored, path, placed, radial
from game.dev.art.saga.knights import arms, garb, hats, helms
from game.dev.art.saga.knights.cards import RANKS
from game.dev.art.saga.knights.figures import gripping_fist, jointed_limb, order_mantle, pauldron
from game.dev.art.saga.knights.liveries import CAST, EDGED, LIVERIES, SLATE, in_livery
from game.dev.art.saga.knights.orders import (
    CLOTH,
    GILT,
    IVORY,
    LEATHER,
    LINING,
    ORDERS,
    PLATE,
    WOOD,
)

WIDTH, HEIGHT = 250, 350
_GROUND = 335
_CLOAKS = {2: (64, -62), 3: (74, -28), 4: (84, -14)}  # by rank: half the width, and the hem


def _apart(*parts: str) -> str:
    return group(*parts, filter=EDGED)


def _sleeve(*joints: Point, girth: int = 14) -> str:
    bones = pairwise(joints)
    return _apart(*(jointed_limb(start, end, (girth, girth - 2), CLOTH) for start, end in bones))


def _in_hand(hand: Point, turn: float, weapon: str, glove: str) -> str:
    return _apart(placed(*hand, weapon, gripping_fist(glove), turn=turn))


def _free_hand(x: float, y: float, skin: str) -> str:
    return _apart(placed(x, y, gripping_fist(skin), scale=0.72, turn=200))


def _short_spear(colour: str, *, charging: bool) -> str:
    top, butt = (-62, 84) if charging else (-128, 106)
    pennon = inked("M0 0Q22 -2 46 8L30 19L44 34Q20 30 0 38Z", CLOTH, 2)
    return group(
        placed(0, top + 4, pennon, scale=0.8 if charging else 1),
        cord(f"M0 {butt}V{top}", WOOD, 7),
        placed(0, top, arms.spearhead(colour), scale=0.95),
    )


def _stout_bow(colour: str, draw: int) -> str:
    limb = "M0 0C2 -40 -8 -70 -34 -96"
    if colour in ("red", "purple", "gold"):
        limb = "M0 0C12 -50 -14 -66 -30 -84Q-36 -94 -28 -104"
    half = pen(f"M-32 -92L{-draw} 0", "#f4f0e4", 2) + cord(limb, IVORY, 9)
    half += group(pen(limb, LINING, 9), stroke_dasharray="0 40 8 200")
    return half + group(half, transform="scale(1 -1)")


def _hatted(person: hats.Person, y: float, scale: float) -> tuple[str, str]:
    """What goes behind the shoulders, and what goes before them."""
    back, front = (
        placed(0, y, part, scale=scale, turn=person.tilt)
        for part in (hats.behind_shoulders(person), hats.hatted_head(person))
    )
    return back, _apart(front)


def _small_squire(colour: str, charging: bool) -> str:
    person = hats.SQUIRES[colour]
    skin = person.looks.skin
    hair, head = _hatted(person, -196, 1.2)
    spear = _short_spear(colour, charging=charging)
    badge = "" if charging else placed(2, -108, arms.badge(colour, IVORY), scale=0.5)
    body = garb.belted_coat(39, -54, badge)
    mantle = _apart(placed(0, -192, order_mantle(colour, CLOTH), scale=0.72))
    if charging:
        return group(
            garb.flying_cloak(0.8),
            hair,
            _sleeve((32, -136), (46, -118)),
            body,
            _sleeve((-34, -136), (-52, -108), (-24, -88)),
            mantle,
            head,
            _in_hand((18, -110), 58, spear, skin),
            _free_hand(-20, -86, skin),
        )
    return group(
        hair,
        _sleeve((34, -136), (48, -112), (60, -110), girth=13),
        body,
        _sleeve((-36, -136), (-56, -110), (-42, -94), girth=13),
        _free_hand(-35, -89, skin),
        mantle,
        head,
        _in_hand((62, -112), 2, spear, skin),
    )


def _small_archer(colour: str, charging: bool) -> str:
    person = hats.ARCHERS[colour]
    skin = person.looks.skin
    hair, head = _hatted(person, -208, 1.2)
    quiver = _apart(placed(-46, -152, arms.quiver(), turn=-20, scale=1.05))
    body = garb.belted_coat(44, -54, cord("M-44 -150L46 -84", LEATHER, 9), dagged=True)
    mantle = _apart(placed(0, -207, order_mantle(colour, CLOTH), scale=0.84))
    if charging:
        arrow = placed(-78, 0, arms.bodkin(90), turn=90, scale=1.3)
        bow = placed(0, 0, _stout_bow(colour, 78), arrow, scale=0.86)
        return group(
            garb.flying_cloak(0.88),
            quiver,
            hair,
            _sleeve((36, -142), (68, -134)),
            body,
            mantle,
            _sleeve((-40, -142), (-48, -114), (-2, -120)),
            _in_hand((76, -132), -9, bow, skin),
            _free_hand(8, -121, skin),
            head,
        )
    return group(
        quiver,
        hair,
        _sleeve((40, -142), (52, -120), (72, -126)),
        body,
        _sleeve((-42, -142), (-56, -116), (-52, -94)),
        _free_hand(-51, -83, skin),
        mantle,
        head,
        _in_hand((80, -130), 3, _stout_bow(colour, 32), skin),
    )


def _small_paladin(colour: str, charging: bool) -> str:
    sword = group(arms.sword(colour), transform="scale(.95 .72)")
    hand, turn = ((56, -164), 3) if charging else ((66, -104), 3)
    shield = placed(*((-2, -102) if charging else (-34, -98)), arms.shield(colour), scale=0.98)
    return group(
        garb.flying_cloak(0.98) if charging else "",
        garb.belted_coat(50, -42),
        _sleeve((48, -140), (64, -124), hand, girth=15),
        _apart(mirrored(placed(42, -152, pauldron().replace(PLATE, CLOTH), scale=0.8))),
        _apart(placed(0, -204, helms.knight_helm(colour), scale=1.1, turn=-3)),
        _apart(shield),
        _in_hand(hand, turn, sword, PLATE),
    )


def _great_arm(colour: str, *, charging: bool) -> str:
    if colour == "red":
        return group(arms.flaming_sword(), transform="scale(.9 .66)")
    shaft = cord(f"M0 {60 if charging else 98}V-80", WOOD, 8)
    return shaft + placed(0, -92, arms.great_head(colour), scale=0.86)


def _small_champion(colour: str, charging: bool) -> str:
    guard = inked("M-12 -14L-4 -42L10 -24L26 -34L26 -14L42 -12L32 4Z", GILT, 1.6)
    breastplate = modelled(
        symmetric("M0 -166L52 -156Q60 -116 44 -96L0 -84"),
        PLATE,
        path("M0 -170H70V-80H0Z", OUTLINE, opacity=0.12),
        mirrored(pen("M44 -96L0 -84", BRASS, 8)),
        width=2.5,
    )
    boss = stud(0, 0, 23, GILT) + stud(0, 0, 19, LINING)
    boss += placed(0, 0, arms.badge(colour, IVORY), scale=0.5)
    hand, turn = ((66, -150), 2) if charging else ((77, -102), 1)
    return group(
        garb.flying_cloak(1) if charging else "",
        garb.belted_coat(58, -38),
        breastplate,
        placed(0, -116, boss),
        _sleeve((-56, -140), (-68, -110), (-56, -92), girth=16),
        _apart(placed(-50, -86, gripping_fist(PLATE), turn=200)),
        _sleeve((56, -140), (66, -114), hand, girth=16),
        _apart(mirrored(placed(48, -156, pauldron(guard), scale=1.02))),
        _apart(placed(0, -207, helms.champion_helm(colour), scale=1.08, turn=-7 * charging)),
        _in_hand(hand, turn, _great_arm(colour, charging=charging), PLATE),
    )


def _on_the_ground(*parts: str) -> str:
    shadow = radial("ground", "#000000a0", "#00000080", "#00000000")
    shadow += ellipse(0, -1, 92, 15, "url(#ground)")
    return placed(WIDTH / 2, _GROUND, shadow, group(*parts, filter=CAST))


def _miniature(colour: str, rank: int, charging: bool) -> str:
    painter = (_small_squire, _small_archer, _small_paladin, _small_champion)[rank - 1]
    body = painter(colour, charging)
    boots = LEATHER if rank < 3 else PLATE
    if charging:
        # A champion is too broad to lean so far and stay in the picture.
        x, lean, scale = (-8, 8, 0.95) if rank == 4 else (-6, 11, 1)
        leaning = placed(x, -66, placed(0, 70, body), turn=lean, scale=scale)
        return _on_the_ground(garb.striding_legs(boots), leaning)
    # A long cloak hangs behind the legs, and the coat before them.
    cloak = garb.hanging_cloak(*_CLOAKS[rank]) if rank in _CLOAKS else ""
    return _on_the_ground(cloak, garb.planted_legs(16 + 3 * rank, boots), body)


def drawings() -> Iterator[Drawing]:
    for folder, charging in (("figures", False), ("charging", True)):
        for colour, order in ORDERS.items():
            for rank in RANKS:
                drawn = _miniature(colour, rank, charging)
                body = in_livery(LIVERIES[colour], drawn, champion=rank == 4)
                yield Drawing(f"saga/{folder}/{order.letter}{rank}", WIDTH, HEIGHT, body, zoom=1)
    stranger = _on_the_ground(garb.planted_legs(20, LINING), garb.shrouded_body())
    yield Drawing("saga/figures/back", WIDTH, HEIGHT, in_livery(SLATE, stranger), zoom=1)
