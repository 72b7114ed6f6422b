"""How the bosses move. Each stage has a signature of its own."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan


def _rope(role: str, *headings: float) -> str:
    return ", ".join(f"{role}.{link} aim {aim}" for link, aim in enumerate(headings, 1))


_HANGING = "dangle hold 0, tail hold 0"
_FRONT_BACK = _rope("dangle", -110, -160, -200, -235, -255)
_FRONT_OUT = _rope("dangle", -20, -10, -2, 6, -6)
_FRONT_SLACK = _rope("dangle", -10, 10, 26, 18, 0)
_REAR_OUT = _rope("tail", -30, -20, 348, 358, 368)  # past 180, to unroll over the top
_WHOLE = (
    "float x -46 y -20 turn 22, float#2 x 4 y -26 turn 8, float#3 x 54 y -14 turn -26,"
    " float#4 x -14, float#5 x 14, float#6 x -30 y 20, float#7 x 30 y 24, float#8 y 0,"
    " dangle hold 0"
)
_BURST = (
    "float x 44 y 14 turn -16, float#2 x 10 y 26 turn 12, float#3 x -22 y 20 turn 14,"
    " float#4 x 44, float#5 x -20, float#6 x 60 y 30, float#7 x -16 y 10, float#8 x 14"
)

# He lifts the clapper behind his head, strikes his own helm with it, and rings.
_TOLL = {
    "wind-up-signature": (
        "0.12 smooth: body sink 0.14 turn 8, head turn 8, arm turn 12",
        "0.3 settle: body turn -8, head turn -6, arm aim -8, arm.2 aim -30,"
        " hand aim -40, off-arm turn 30",
        "0.08 rush: body turn -10, head turn -10, arm aim 10, arm.2 aim -80,"
        " hand aim -152, off-arm turn 40",
        "0.07 settle: body x -8 turn -16, head turn -30, arm aim -20, arm.2 aim -85,"
        " hand aim -130, off-arm turn 55",
        "0.1 smooth: body x -10 turn -16, head turn 18, arm aim -45, arm.2 aim -100,"
        " hand aim -150, off-arm turn 60",
        "0.1 smooth: body x -12 turn -18, head turn -16, arm aim -55, arm.2 aim -110,"
        " hand aim -165, off-arm turn 60",
    ),
    "strike-signature": (
        "0.1 rush hit: body x 18 sink 0.26 turn 24, head turn -8, arm aim 62, arm.2 aim 50,"
        " hand aim 38, off-arm turn 30",
        "0.1 smooth: body x 18 sink 0.3 turn 26, head turn 20, arm aim 64, arm.2 aim 52,"
        " hand aim 38, off-arm turn 10",
        "0.12 smooth: body x 16 sink 0.26 turn 23, head turn -14, arm aim 62, arm.2 aim 50,"
        " hand aim 36",
        "0.12 smooth: body x 12 sink 0.2 turn 18, head turn 8, arm aim 60, arm.2 aim 40,"
        " hand aim 20",
    ),
}
WARDEN = Acting(Plan.HULK, Death.ARMOUR, weight=1.6, clips=_TOLL)

CRACKED_WARDEN = Acting(
    Plan.HULK,
    Death.ARMOUR,
    tempo=1.1,
    weight=1.4,
    clips={
        "wind-up": (
            "0.32 settle: body x -12 turn -12, head turn -14, arm aim -50, arm.2 aim -100,"
            f" off-arm turn -10, tail hold 0, {_FRONT_BACK}",
        ),
        "strike": (
            "0.08 rush: body x 12 sink 0.1 turn 12, head turn 8, arm aim 4, arm.2 aim -10,"
            f" tail hold 0, {_FRONT_OUT}",
            "0.1 linear hit: body x 16 sink 0.14 turn 16, head turn 14, arm aim 14, arm.2 aim 4,"
            f" tail hold 0, {_FRONT_OUT}",
            "0.24 smooth: body x 6 sink 0.06 turn 2, head turn -8, arm turn -16, tail hold 0,"
            " dangle hold -34",
        ),
        # He hauls on each rope in turn until his helm peals, and then cracks both.
        "wind-up-signature": (
            "0.16 smooth: body sink 0.1 turn 8, head turn 28, arm turn 14, off-arm turn 22,"
            f" {_HANGING}",
            "0.16 smooth: body turn -10, head turn -30, arm turn -30, off-arm turn -36,"
            f" {_HANGING}",
            "0.14 smooth: body sink 0.12 turn 9, head turn 34, arm turn 14, off-arm turn 26,"
            f" {_HANGING}",
            "0.3 settle: root y 14, body x -14 turn -18, head turn -36, arm aim -55,"
            f" arm.2 aim -105, off-arm aim 215, off-arm.2 aim -120, tail hold 0, {_FRONT_BACK}",
        ),
        "strike-signature": (
            # The ropes trail, so the arms are down before the blow lands.
            "0.11 rush: body x 20 sink 0.22 turn 26, head turn 26, arm aim 16, arm.2 aim 8,"
            f" off-arm aim 320, off-arm.2 aim -14, {_FRONT_OUT}, {_REAR_OUT}",
            "0.14 linear hit: body x 20 sink 0.26 turn 28, head turn -18, arm aim 20,"
            f" arm.2 aim 10, off-arm aim 340, off-arm.2 aim 10, {_FRONT_OUT}, {_REAR_OUT}",
            "0.08 linear: body x 18 sink 0.22 turn 24, head turn 8, arm aim 10, arm.2 aim -10,"
            f" off-arm aim 335, off-arm.2 aim 0, {_FRONT_OUT}, {_REAR_OUT}",
            "0.3 smooth: body x 6 sink 0.08 turn 4, head turn 14, arm turn -16, off-arm turn 30,"
            " dangle hold -34, tail hold 20",
        ),
        "guard": (
            "0.16 settle: body x -7 sink 0.15 turn 3, head turn 14, arm turn 6, arm.2 turn -44,"
            f" off-arm turn -10, off-arm.2 turn 50, {_HANGING}",
        ),
        "reel": (
            "0.06 settle: body x -20 turn -18, head turn -34, arm turn -14, off-arm turn 14,"
            f" {_HANGING}",
            f"0.24 smooth: body x -8 sink 0.12 turn 4, head turn 20, {_HANGING}",
        ),
        "fall": (
            "0.14 settle: body x -12 turn -14, head turn -24, arm turn -20, off-arm turn 20,"
            f" {_HANGING}",
            "0.5 rush: body sink 0.4 turn 18, head turn 34, arm turn 24, arm.2 turn 40,"
            f" off-arm turn -60, off-arm.2 turn -40, tail hold 0, {_FRONT_SLACK}",
        ),
        "enter": (
            "0.2 settle: body turn -10, head turn -26, arm turn -24, off-arm turn 20",
            "0.2 smooth: body sink 0.16 turn 4, head turn 24, arm turn -8",
        ),
    },
)

OLD_MAN = Acting(
    Plan.WRAITH,
    Death.MIST,
    Manner.SONG,
    tempo=0.9,
    clips={
        "wind-up": (
            "0.3 settle: body y -6 turn 10, head turn 14, float x -20 y -10, float#3 x 20 y -10,"
            " float#2 y -16, float#4 x -16, float#5 x 16, float#6 x -20, float#7 x 20",
        ),
        "strike": (
            f"0.1 rush hit: body y 10 turn -14, head turn -26, {_BURST}",
            f"0.34 settle: body y 8 turn -10, head turn -20, {_BURST}",
        ),
        # The shards close into a bell. It swings once, with him for its clapper, and bursts.
        "wind-up-signature": (
            f"0.3 smooth: body y 20 turn 8, head turn 14, {_WHOLE}",
            f"0.14 linear: body y 24 turn 8, head turn 14, {_WHOLE}",
            f"0.3 smooth: root y 30 turn -13, body x 16 y 24 turn 20, head turn 18, {_WHOLE}",
        ),
        "strike-signature": (
            "0.14 rush hit: root x 10 y 36 turn 14, body x -10 y 24 turn -18, head turn -20,"
            f" {_WHOLE}",
            f"0.12 settle: root x 16 y 14, body y 14 turn -20, head turn -30, {_BURST}",
            f"0.36 smooth: root x 10 y 8, body y 8 turn -10, head turn -20, {_BURST}",
        ),
        "guard": (f"0.18 settle: body y 20 turn 8, head turn 14, {_WHOLE}",),
        "reel": (
            "0.07 settle: body x -20 turn -14, head turn -20, float x -18 y 10 turn -12",
            "0.28 smooth: body x -8 turn 5, head turn 8, float x -4",
        ),
        # The bronze drops, and he rises out of it.
        "fall": (
            "0.2 settle: body y 10 turn -8, head turn -20, float y 8",
            "0.6 rush: body y 56 turn -14, head turn -34, float x 10 sink 0.6 turn -20,"
            " float#2 sink 0.86 turn 14, float#3 x -10 sink 0.6 turn 20, float#4 sink 0.5,"
            " float#5 sink 0.5, float#6 sink 0.5, float#7 sink 0.4, float#8 y 0, dangle aim 0,"
            " dangle#2 aim 180, dangle#2.2 aim 180, dangle#2.3 aim 180",
        ),
    },
)

MILLER = Acting(
    Plan.HULK,
    Death.MIST,
    tempo=0.85,
    weight=1.8,
    clips={
        # He heaves the millstone over his head, and brings it down on the earth.
        "wind-up-signature": (
            "0.18 smooth: body sink 0.24 turn 6, head turn 10, off-arm turn -12, off-hand hold 0,"
            " arm turn 14",
            "0.3 settle: body x -10 turn -10, head turn -14, mouth show 1, off-arm aim 235,"
            " off-arm.2 aim -100, off-hand aim -24, arm turn -50, leg y 26",
            "0.16 smooth: body x -16 turn -17, head turn -18, mouth show 1, off-arm aim 235,"
            " off-arm.2 aim -118, off-hand aim -56, arm turn -66, leg y 40",
        ),
        "strike-signature": (
            "0.13 rush hit: body x 18 sink 0.2 turn 24, head turn -8, mouth show 1,"
            " off-arm aim 385, off-arm.2 aim 30, off-hand aim 42, arm turn 40",
            "0.08 settle: body x 18 sink 0.14 turn 21, head turn 6, mouth show 1,"
            " off-arm aim 380, off-arm.2 aim 22, off-hand aim 30, arm turn 46",
            "0.1 rush: body x 18 sink 0.2 turn 24, off-arm aim 385, off-arm.2 aim 30,"
            " off-hand aim 42, arm turn 36",
            "0.3 smooth: body sink 0.1 turn 4, off-arm aim 260, off-arm.2 aim -70, off-hand aim -6",
        ),
        "fall": (
            "0.14 settle: body x -12 turn -14, head turn -18, mouth show 1, arm turn -35,"
            " off-arm turn 16",
            "0.5 rush: body sink 0.34 turn 12, head turn 22, mouth show 1, arm turn -22,"
            " off-arm turn -50, off-arm.2 turn -30, off-hand hold -20",
        ),
    },
)

WHEEL = Acting(
    Plan.ROLLER,
    Death.WOOD,
    weight=1.5,
    clips={
        "idle": (
            "1.1 smooth: wheel turn 12, head turn 5, arm turn 7, arm.2 turn -10, off-arm turn -8,"
            " off-arm.2 turn 14",
            "1.1 smooth: wheel turn -12, head turn -4, arm turn -6, arm.2 turn 10,"
            " off-arm turn 7, off-arm.2 turn -12",
        ),
        # The wheel winds back against the race, leaps clear of it, and is let go.
        "wind-up-signature": (
            "0.3 smooth: body x -8, wheel turn -110, head turn -24, arm turn -24, arm.2 turn -40,"
            " off-arm turn -24, off-arm.2 turn -30",
            "0.4 settle: root x -24 lean -12, body x -14 y 56 turn -40, wheel turn -300,"
            " head turn 10, arm turn -34, arm.2 turn -60, off-arm turn -34, off-arm.2 turn -50",
        ),
        "strike-signature": (
            "0.16 rush hit: root x 26 lean 14, body x 70 y -14 turn 20, wheel turn 0,"
            " head turn -8, arm turn -10, off-arm turn 26, off-arm.2 turn 10",
            "0.14 settle: root x 30 lean 8 squash 0.06, body x 76 y 14 turn 30, wheel turn 70,"
            " head turn -14, arm turn -4, off-arm turn 34",
            "0.24 smooth: root x 14, body x 24 turn 8, wheel turn 50",
        ),
        "fall": (
            "0.14 settle: body y 14 turn -12, wheel turn -40, head turn -24, arm turn -40,"
            " off-arm turn -20",
            "0.5 rush: root lean -24 squash 0.22, body y -20, wheel turn -110, head turn 34,"
            " arm turn 40, arm.2 turn 24, off-arm turn 50, off-arm.2 turn 40",
        ),
    },
)
