"""The four ranks from the waist up. The origin is the middle of the head."""

import math

from game.dev.art.kit.materials import OUTLINE, SHADOW
from game.dev.art.kit.paint import mix
from game.dev.art.kit.shading import inking
from game.dev.art.kit.shapes import Point
from game.dev.art.kit.svg import flipped, group, mirrored, num, placed, rect, tag
from game.dev.art.saga.emblems import emblem
from game.dev.art.saga.knights import arms, faces, hats, helms
from game.dev.art.saga.knights.orders import ARMOUR, CLOTH, GILT, IVORY, LEATHER, LINING, PLATE
from game.scenes.saga.heraldry import LANDS

_MAIL = "url(#mail)"
_MAIL_WEAVE = tag(
    "pattern",
    rect(0, 0, 6, 8, "#454c66"),
    inking.pen("M0 0Q3 6 6 0M-3 4Q0 10 3 4Q6 10 9 4", "#b9c3d2", 1.1),
    id="mail",
    width=6,
    height=8,
    patternUnits="userSpaceOnUse",
)
_TUNIC = inking.symmetric("M0 60L18 50L52 64C56 100 48 130 44 160L52 220L0 220")
_CUIRASS = inking.symmetric("M0 50L48 54C62 96 54 134 42 166L54 220L0 220")
_FLANK = inking.umbra("M26 50Q40 120 22 220H70V50Z", 0.22)


def jointed_limb(
    start: Point, end: Point, girth: tuple[float, float], fill: str, cuff: str = ""
) -> str:
    (x, y), (thick, thin) = start, girth
    length = round(math.dist(start, end))
    turn = math.degrees(math.atan2(x - end[0], end[1] - y))
    outline = inking.symmetric(
        f"M0 {-thick}C{num(thick * 0.55)} {-thick} {thick} {num(-thick * 0.55)} {thick} 0"
        f"Q{thick + 1} {length / 2} {thin} {length}"
        f"Q{thin} {length + thin} 0 {length + thin}"
    )
    details = inking.umbra(f"M{num(thick / 3)} -30H40V140H{num(thin / 3)}Z", 0.2)
    if cuff:
        details += inking.cord(f"M-30 {length - 14}H30M-30 {length - 30}H30", cuff, 2.6)
    return placed(x, y, inking.modelled(outline, fill, details), turn=turn)


def gripping_fist(fill: str) -> str:
    """Closed round an upright grip, with its fingers towards the viewer."""
    fingers = (
        rect(-12 + inset, y, 24 - inset, 7.6, fill, rx=3.8, stroke=OUTLINE, stroke_width=1.1)
        for y, inset in ((8, 3), (1, 0.5), (-6, 0), (-13, 1))
    )
    palm = inking.inked("M0 -15Q17 -17 17 0Q17 17 2 16Z", fill, 1.3)
    thumb = inking.inked("M13 -13Q6 -23 -8 -18Q-13 -13 -6 -11Q2 -12 8 -6", fill, 1.1)
    return group(palm, *fingers, thumb)


def _tilted(part: str, turn: float) -> str:
    """Nodded about the neck, and sunk into the shoulders."""
    return placed(0, 40, placed(0, -37, part), turn=turn)


def _belt(y: float) -> str:
    strap = inking.inked("M-45 0Q0 10 45 0L46 13Q0 23 -46 13Z", LEATHER)
    return placed(0, y, strap, inking.cord("M-7 4H7V19H-7ZM0 11.5H9", inking.BRASS, 2.2))


def order_mantle(colour: str, fill: str) -> str:
    """A short shoulder cape, cut differently by each order."""
    dagged = "L52 86L42 84L36 100L24 92L14 108L0 98"
    scalloped = "Q58 96 44 88Q38 106 22 96Q14 112 0 102"
    plain = "Q36 92 0 108"
    hem = {"red": dagged, "green": dagged, "yellow": scalloped, "blue": scalloped}.get(
        colour, plain
    )
    outline = inking.symmetric(f"M0 62Q14 56 18 42Q28 52 46 56Q62 62 66 80{hem}")
    folds = inking.pen(
        "M-24 54Q-14 72 0 72Q14 72 24 54M-38 62Q-32 76 -22 82M38 62Q32 76 22 82", OUTLINE, 1.2, 0.45
    )
    return inking.modelled(
        outline,
        fill,
        inking.pen(f"M66 80{hem}", inking.BRASS, 5),
        flipped(inking.pen(f"M66 80{hem}", inking.BRASS, 5)),
        folds,
    )


def _squire(colour: str) -> str:
    person = hats.SQUIRES[colour]
    folds = inking.pen("M-30 112Q-26 140 -30 160M32 112Q27 140 30 160", OUTLINE, 1.2, 0.3)
    charge = placed(0, 132, arms.badge(colour, IVORY), scale=0.62)
    body = group(
        jointed_limb((-48, 82), (-78, 134), (17, 14), IVORY, LANDS[colour].main),
        jointed_limb((48, 80), (62, 150), (17, 14), IVORY, LANDS[colour].main),
        inking.modelled(_TUNIC, CLOTH, _FLANK, folds),
        charge,
        _belt(158),
        jointed_limb((-79, 137), (-54, 162), (14, 10), LEATHER),
        placed(-44, 167, gripping_fist(person.looks.skin), turn=200, scale=0.9),
        faces.neck(person.looks),
        order_mantle(colour, LINING),
        inking.stud(0, 70, 5, GILT),
        jointed_limb((65, 154), (86, 124), (15, 10), LEATHER),
        placed(80, 116, arms.spear(colour), gripping_fist(person.looks.skin), turn=3),
    )
    return group(
        _tilted(hats.behind_shoulders(person), person.tilt),
        placed(0, 0, body, scale=0.92),
        _tilted(hats.hatted_head(person), person.tilt),
    )


def _archer(colour: str) -> str:
    person = hats.ARCHERS[colour]
    rivets = (
        inking.stud(x, y, 1.7, inking.BRASS)
        for x in range(-36, 37, 12)
        for y in range(108, 160, 13)
    )
    baldric = inking.cord("M-44 66L46 166", "#4a2a1c", 10)
    return group(
        _MAIL_WEAVE,
        placed(-42, 66, arms.quiver(), turn=-12, scale=0.9),
        _tilted(hats.behind_shoulders(person), person.tilt),
        jointed_limb((-50, 80), (-87, 120), (18, 14), _MAIL),
        jointed_limb((50, 80), (66, 122), (18, 15), _MAIL),
        inking.modelled(_TUNIC, LEATHER, rect(-60, 168, 120, 60, CLOTH), *rivets, baldric, _FLANK),
        _belt(160),
        faces.neck(person.looks),
        order_mantle(colour, CLOTH),
        inking.stud(0, 70, 5, GILT),
        jointed_limb((64, 120), (78, 142), (16, 12), CLOTH),
        jointed_limb((-88, 122), (-38, 102), (15, 10), CLOTH, inking.BRASS),
        _tilted(hats.hatted_head(person), person.tilt),
        placed(
            76,
            130,
            arms.drawn_bow(colour, 104),
            placed(0, 17, gripping_fist(person.looks.skin), scale=0.95),
            placed(-106, 2, flipped(gripping_fist(person.looks.skin)), scale=0.9, turn=-20),
            turn=18,
        ),
    )


def pauldron(*ornaments: str) -> str:
    lame = "M-18 -16C4 -30 34 -16 36 20Q10 8 -12 14Q-24 0 -18 -16Z"
    plate = inking.modelled(
        lame,
        PLATE,
        inking.cord("M37 19Q10 6 -13 13", inking.BRASS, 4),
        inking.pen("M-8 -15Q6 -19 17 -11", inking.WHITE, 2.2, 0.7),
    )
    lower = (placed(3 * i, 14 * i, plate, scale=1 - 0.08 * i) for i in (2, 1))
    return group(*lower, *ornaments, plate)


def _gorget() -> str:
    ring = inking.symmetric("M0 46L28 36L36 52Q20 66 0 68")
    return placed(
        0, 10, inking.modelled(ring, ARMOUR, inking.pen("M-36 52Q0 82 36 52", inking.BRASS, 6))
    ) + inking.inked(ring, ARMOUR)


def _weapon_arm() -> str:
    return jointed_limb((60, 96), (64, 166), (17, 15), ARMOUR) + inking.stud(62, 174, 13, GILT)


def _wielded(weapon: str, x: float, turn: float) -> str:
    return group(
        jointed_limb((70, 170), (x + 8, 146), (15, 13), PLATE),
        placed(x, 142, weapon, placed(0, 0, gripping_fist(PLATE), scale=1.15), turn=turn),
        filter=SHADOW,
    )


def _knight(colour: str) -> str:
    surcoat = inking.modelled(
        inking.symmetric("M0 90L22 54L44 56Q36 110 42 160L52 220L0 220"),
        CLOTH,
        inking.pen("M-22 54L0 90L22 54", inking.BRASS, 6),
        inking.pen("M-22 110Q-14 140 -18 166M0 104V166M22 110Q14 140 18 166", OUTLINE, 1.3, 0.3),
        placed(20, 116, emblem(colour, LANDS[colour].ink), scale=0.36),
        _FLANK,
    )
    cloak = inking.inked(inking.symmetric("M0 50L50 54C76 90 84 160 92 220L0 220"), LINING)
    return group(
        cloak,
        inking.modelled(_CUIRASS, ARMOUR),
        surcoat,
        _belt(164),
        _gorget(),
        _weapon_arm(),
        mirrored(placed(54, 72, pauldron(), scale=1.12)),
        group(_tilted(helms.knight_helm(colour), -3), filter=SHADOW),
        _wielded(arms.sword(colour), 76, 7),
        group(placed(-60, 146, arms.shield(colour), scale=1.14, turn=-7), filter=SHADOW),
    )


def _cape(colour: str) -> str:
    light, main, _, _ = LANDS[colour]
    return inking.modelled(
        "M-40 40C-104 44 -112 110 -134 150Q-122 172 -132 220H116C116 140 106 50 40 40Z",
        CLOTH,
        inking.umbra(
            "M-70 70Q-104 140 -124 220H-112Q-104 160 -70 70ZM-64 90Q-90 170 -98 220H100L80 90Z",
            0.42,
        ),
        inking.pen("M-90 76Q-108 120 -126 152", mix(main, light, 0.8), 2, 0.7),
        inking.pen("M-134 150Q-122 172 -132 220", inking.BRASS, 7),
    )


def _champion(colour: str) -> str:
    breastplate = inking.modelled(
        _CUIRASS,
        ARMOUR,
        inking.umbra("M0 50H70V220H0Z", 0.14),
        inking.gleam("M-34 84Q-40 116 -28 140Q-32 112 -26 86Z", 0.6),
        inking.cord("M-56 146Q-22 160 0 138Q22 160 56 146", inking.BRASS, 3),
        inking.pen("M-50 158Q-20 170 0 154Q20 170 50 158", OUTLINE, 1.3),
    )
    guard = inking.inked(
        "M-14 -14Q-20 -30 -12 -44Q-4 -28 8 -24Q14 -32 26 -36Q22 -24 26 -14L44 -16L32 4Z", GILT, 1.2
    )
    collar = inking.inked(inking.symmetric("M0 30L50 4Q46 30 56 56L0 60"), LINING) + mirrored(
        inking.pen("M49 7Q45 30 54 52", inking.BRASS, 2)
    )
    return group(
        _cape(colour),
        collar,
        jointed_limb((-66, 96), (-92, 152), (19, 16), ARMOUR),
        _weapon_arm(),
        breastplate,
        placed(
            0,
            108,
            inking.stud(0, 0, 25, GILT),
            inking.stud(0, 0, 21, LINING),
            placed(0, 0, arms.badge(colour), scale=0.55),
        ),
        _belt(170),
        jointed_limb((-92, 154), (-58, 182), (16, 13), PLATE, inking.BRASS),
        placed(-48, 186, gripping_fist(PLATE), turn=200),
        inking.stud(-95, 154, 10, GILT),
        _gorget(),
        mirrored(placed(60, 76, pauldron(guard), inking.stud(6, -4, 5, CLOTH), scale=1.28)),
        group(helms.champion_helm(colour), filter=SHADOW),
        _wielded(arms.great_weapon(colour), 84, 4),
    )


def figure(colour: str, rank: int) -> str:
    return (_squire, _archer, _knight, _champion)[rank - 1](colour)
