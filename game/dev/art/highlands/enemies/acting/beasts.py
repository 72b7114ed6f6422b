"""How the animals move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

# The raised paw is kept up, or it would pass through the ground in a crouch.
_PAW_UP = "arm turn -16"
_LIE_DOWN = (
    "0.1 settle: body x -16 turn -12, head turn -26, jaw open 45, arm turn -15",
    "0.4 rush: body x -8 sink 0.48 turn 3, head turn 4, jaw open 12, arm turn -28, tail turn -12",
    "0.22 settle: body x -8 sink 0.46 turn 4, head turn 16, jaw open 6, arm turn -28,"
    " tail turn -20",
)

WOLF = Acting(
    Plan.BEAST, Death.FLESH, Manner.BITE, tempo=1.1, stance=_PAW_UP, clips={"fall": _LIE_DOWN}
)

FOX = Acting(
    Plan.BEAST,
    Death.FLESH,
    Manner.BITE,
    tempo=1.3,
    weight=0.8,
    stance=_PAW_UP,
    clips={
        "fall": _LIE_DOWN,
        # It pounces as on a mouse: high up, and down nose first.
        "wind-up-bite": (
            "0.26 settle: body x -18 sink 0.26 turn 4, head hold -4, jaw open 8, arm turn -20,"
            " tail turn -30",
        ),
        "strike-bite": (
            "0.08 settle: root x 16 y 46, body turn -14, head hold -14, jaw open 50,"
            " arm turn -50, leg x 20 y 26, back-leg x -16 y 4, tail turn -40",
            "0.07 rush hit: root x 30 y 8, body x 10 turn 14, head hold 14, jaw open 0,"
            " arm turn -40, leg x 12 y 2, back-leg y 22, tail turn 10",
            "0.08 smooth: root x 26, body sink 0.16 turn 6, head hold 20, jaw open 0, arm turn -35",
            "0.1 smooth: root x 16, body sink 0.12, head hold -6, jaw open 0, arm turn -20",
        ),
    },
)

BLACK_DOG = Acting(
    Plan.BEAST,
    Death.MIST,
    Manner.BITE,
    tempo=0.85,
    reach=1.15,
    weight=1.5,
    clips={
        "fall": (
            "0.16 settle: body x -10 turn -10, head turn -34, jaw open 50",
            "0.4 rush: body x -6 sink 0.3 turn 6, head turn 6, jaw open 20, dangle turn -60,"
            " tail turn -40",
            "0.24 settle: body x -6 sink 0.32 turn 9, head turn 20, jaw open 8, dangle turn -75,"
            " tail turn -70",
        ),
    },
)

CROWS = Acting(
    Plan.SWARM,
    Death.SWARM,
    Manner.BITE,
    clips={
        # Each is at its own height, and stops at the ground.
        "fall": (
            "0.12 settle: body x -12 y 16 turn -34, jaw open 40",
            "0.42 rush: 1/body x -10 sink 0.36 turn 14, 2/body x 20 sink 0.8 turn 30,"
            " 3/body x -20 sink 0.4 turn 16, wing turn 14",
            "0.14 settle: 1/body x -10 sink 0.48 turn -14, 2/body x 20 sink 0.8 turn -16,"
            " 3/body x -20 sink 0.5 turn 4, wing turn -50",
        ),
    },
)

FLOCK = Acting(
    Plan.BEAST,
    Death.MIST,
    tempo=0.9,
    weight=1.3,
    clips={
        # All rear together, and stamp.
        "wind-up": (
            "0.1 smooth: body sink 0.1 turn 3, head turn 10",
            "0.24 settle: body x -12 y 8 turn -17, head turn -22, float y 8, leg x 6 y 44,"
            " tail turn -14",
        ),
        "strike": (
            "0.1 rush hit: body x 20 sink 0.2 turn 5, head turn 34, float x 8 y -8, tail turn 20",
            "0.1 settle: body x 22 sink 0.12 turn 3, head turn 42, float x 12 y 8",
            "0.14 smooth: body x 14 sink 0.16 turn 2, head turn 20",
        ),
        "fall": (
            "0.14 settle: body x -10 turn -6, head turn -28, float y 10",
            "0.5 smooth: body sink 0.36 turn 1, head turn -6, float y -14, tail turn -30",
        ),
    },
)

KELPIE = Acting(
    Plan.BEAST,
    Death.WATER,
    weight=1.2,
    clips={
        "idle": (
            "0.8 smooth: body turn 2, neck turn 3, head turn 4, arm turn -12, arm.2 turn -16,"
            " off-arm turn 16, off-arm.2 turn 20, jaw turn -6",
            "0.8 smooth: body sink 0.04 turn -1, arm turn 8, arm.2 turn 10, off-arm turn -6,"
            " off-arm.2 turn -10",
        ),
        "stride": ("1 linear: body turn 16, neck turn -8, arm turn -10, tail turn 14",),
        "wind-up": (
            "0.28 settle: body x -10 turn -20, neck turn -10, head turn -20, jaw open 42,"
            " arm turn -34, arm.2 turn -20, off-arm turn -10, off-arm.2 turn 30, tail turn 24",
        ),
        "strike": (
            "0.1 rush hit: body x 16 sink 0.08 turn 30, neck turn 4, head turn -26, jaw open 34,"
            " arm aim 30, arm.2 aim 40, off-arm aim 10, off-arm.2 aim 24",
            "0.08 settle: body x 18 sink 0.12 turn 36, neck turn 10, head turn -20, jaw open 4,"
            " arm aim 24, arm.2 aim 60, off-arm aim 12, off-arm.2 aim 34",
            "0.16 smooth: body x 12 sink 0.1 turn 26, head turn -12, arm turn -10, off-arm turn 10",
        ),
        "fall": (
            "0.16 settle: body turn -18, neck turn -12, head turn -34, jaw open 44, arm turn -30,"
            " off-arm turn -20",
            "0.5 rush: root squash 0.25, body sink 0.3 turn 26, neck turn 18, head turn 8,"
            " arm turn -40, off-arm turn -6, tail turn 10",
        ),
    },
)

STAG = Acting(
    Plan.BEAST,
    Death.BONES,
    Manner.THRUST,
    tempo=1.05,
    clips={
        # It lowers its antlers, charges, and tosses.
        "wind-up": (
            "0.12 smooth: body x -8 turn -6, neck turn -10, head turn -12, jaw open 26,"
            " arm turn -30, arm.2 turn 20",
            "0.2 settle: body x -20 sink 0.1 turn 6, neck turn 26, head turn 26, arm turn 30,"
            " arm.2 turn 14",
        ),
        "strike": (
            "0.09 rush hit: body x 28 sink 0.13 turn 8, neck turn 34, head turn 30, arm turn -20",
            "0.12 settle: body x 24 sink 0.03 turn -6, neck turn -4, head turn -22, jaw open 34,"
            " arm turn -36",
            "0.12 smooth: body x 12 sink 0.06, head turn 6",
        ),
    },
)
