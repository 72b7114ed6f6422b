"""How the things without limbs move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

LOOSE_ROOF = Acting(
    Plan.CUTOUT,
    Death.STONE,
    Manner.SWING,
    tempo=0.8,
    weight=1.8,
    clips={
        # Its prop is a leg, and the break a knee.
        "idle": (
            "1.4 smooth: body sink 0.015 turn 1.5",
            "1.2 smooth: body turn -0.6",
        ),
        "flutter": (
            "0.9 smooth: float#2 y 5 turn 8, float#3 y 6, float#4 y 7, float#5 y 5",
            "0.9 smooth: float#2 y -5 turn -8, float#3 y -6, float#4 y -7, float#5 y -5",
        ),
        "wind-up": (
            "0.1 smooth: body sink 0.04 turn 3",
            "0.28 settle: body x -10 turn -16, float#1 y 0, float y 40",
        ),
        "strike": (
            "0.11 rush hit: body x 22 sink 0.14 turn 24, float#1 sink 0.04, float sink 0.72",
            "0.08 settle: body x 22 sink 0.11 turn 19, float#1 y 0, float x 14 sink 0.3 turn 50",
            "0.18 rush: body x 20 sink 0.14 turn 23, float#1 y 0, float x 22 sink 0.72 turn 90",
        ),
        "guard": ("0.14 settle: body x -8 sink 0.16 turn 9",),
        "reel": (
            "0.07 settle: body x -18 sink 0.06 turn -10",
            "0.26 smooth: body x -6 sink 0.1 turn 5",
        ),
        "fall": (
            "0.14 settle: body x -6 turn -8",
            "0.4 rush: body sink 0.58 turn 7, float#1 y 40, float sink 0.74 turn 80",
            "0.12 settle: body sink 0.57 turn 8, float#1 y 40, float sink 0.74 turn 90",
        ),
    },
)

RUNAWAY_TUB = Acting(
    Plan.ROLLER,
    Death.ARMOUR,
    Manner.THRUST,
    tempo=1.2,
    weight=1.4,
    clips={
        "flutter": (
            "0.22 smooth: body y 1.5, float y 4, tail turn 8",
            "0.22 smooth: float y -3, tail turn -8",
        ),
        "wind-up": (
            "0.3 settle: root x -40, body y 6 turn -7, wheel turn -80, float x 10 y 8, "
            "tail turn -30",
        ),
        "strike": (
            "0.09 rush hit: root x 40, body y 10 turn 4, wheel turn 70, float x -16, tail turn 20",
            "0.12 settle: root x 34, body y 34 turn 14, wheel turn 130, float x 40 y 46, "
            "tail turn 40",
            "0.14 rush: root x 20, wheel turn 160, float x 10",
        ),
        "fall": (
            "0.12 settle: root x -14, body y 14 turn -10, float y 30",
            "0.34 rush: body y 56 turn 34, wheel turn 140, float x 60 y 20, tail turn -60",
            "0.14 settle: body y 48 turn 30, wheel turn 200, float x 70 y -10, tail turn -70",
        ),
    },
)

BURIED_BELL = Acting(
    Plan.CUTOUT,
    Death.STONE,
    Manner.SWING,
    tempo=0.75,
    weight=1.8,
    clips={
        "idle": (
            "1.5 smooth: body y 3 turn -2",
            "1.5 smooth:",
        ),
        # It swings up to toll, and has nothing to toll with but the floor.
        "wind-up": ("0.32 settle: body x -16 y 70 turn -34, dangle hold 0, tail turn 80",),
        "strike": (
            "0.1 rush hit: body x 24 y 24 turn 7, dangle turn -40, tail turn 20",
            "0.06 smooth: body x 20 y 22 turn 1, dangle turn 40",
            "0.06 smooth: body x 24 y 20 turn 5, dangle turn -30",
            "0.06 smooth: body x 19 y 16 turn 0, dangle turn 24",
            "0.08 smooth: body x 20 y 12 turn 3",
        ),
        "guard": ("0.14 settle: body x -14 y 10 turn -10, tail turn 40",),
        "reel": (
            "0.07 settle: body x -20 y 14 turn -12, dangle turn -40, tail turn 40",
            "0.24 smooth: body x -8 y 8 turn 2, dangle turn 20",
        ),
        "fall": (
            "0.2 settle: body y 110 turn -14, tail turn 40",
            "0.42 rush: body x 20 y 100 turn 62, tail turn -90, hair turn 40",
            "0.12 settle: body x 20 y 98 turn 60, tail turn -100, hair turn 60",
        ),
    },
)

BROKEN_FORK = Acting(
    Plan.WRAITH,
    Death.ARMOUR,
    Manner.CAST,
    tempo=1.3,
    weight=0.8,
    clips={
        "flutter": (
            "0.14 linear: float#2 turn 2, float y 1.5, dangle turn 3",
            "0.1 linear: float#2 turn -3, float y -1.5",
            "0.2 linear: float#2 x 3, float y 1.5, dangle turn -3",
            "0.12 linear: float#2 x -3 turn 1, float y -1.5",
        ),
        "enter": ("0.01 linear: root y 40, body turn -50", "0.4 overshoot: body turn 8"),
        "wind-up": (
            "0.2 settle: body x -24 y 10 turn -64, float turn -9, float#2 turn 16, dangle hold 0",
            "0.05 linear: body x -26 y 10 turn -58, float turn 5, float#2 turn -16",
            "0.05 linear: body x -28 y 10 turn -66, float turn -9, float#2 turn 20",
        ),
        "strike": (
            "0.07 rush hit: body x 34 turn -20, float turn 6, float#2 x 60",
            "0.05 linear: body x 36 turn -26, float turn -8, float#2 x 74 turn 10",
            "0.05 linear: body x 34 turn -18, float turn 6, float#2 x 50 turn -10",
            "0.14 settle: body x 28 turn -23, float turn -4, float#2 x 20",
        ),
        "guard": ("0.12 overshoot: body x -10 turn -80, dangle hold 0",),
        "fall": (
            "0.14 settle: body y 16 turn -50, float turn -16, float#2 turn 30",
            "0.36 rush: body sink 0.82 turn -20, float show 0, float#2 show 0, dangle turn 80",
            "0.1 settle: body sink 0.76 turn -27, float show 0, float#2 show 0, dangle turn 70",
            "0.1 rush: body sink 0.82 turn -23, float show 0, float#2 show 0, dangle turn 85",
        ),
    },
)

THE_WEIGHT = Acting(
    Plan.CUTOUT,
    Death.STONE,
    Manner.SWING,
    tempo=0.65,
    weight=2,
    clips={
        # Its beds are `float`s 1 to 6 from the point up, and the stones about it 7 to 9.
        "idle": (
            "1.6 smooth: body turn 1.2",
            "1.6 smooth: body turn -1.2",
        ),
        "flutter": (
            "1 smooth: float x 2.5, float#7 y 12, float#8 y 12, float#9 y 12",
            "1 smooth: float x -2.5, float#7 y -10, float#8 y -10, float#9 y -10",
        ),
        "wind-up": (
            "0.3 settle: body x -14 sink -0.12 turn -10, float#1 y -30, float#2 y -20, "
            "float#3 y -12, float#4 y -6, float#5 y 8, float#6 y 18",
        ),
        "strike": (
            "0.09 rush hit: body x 30 sink 0.04 turn 14, float#1 x 4, float#5 x 10, "
            "float#6 x 24, float#7 x 90 y 60, float#8 x 150 y 90, float#9 x 100 y 70",
            "0.22 settle: body x 24 sink 0.04 turn 10, float#5 x 14, float#6 x 32, "
            "float#7 x 100, float#8 x 170, float#9 x 110",
        ),
        "wind-up-signature": (
            "0.5 settle: body sink -0.2, float#1 y -66, float#2 y -48, float#3 y -32, "
            "float#4 y -16, float#5 y 14, float#6 y 30, float#7 x 24, float#8 x -24, float#9 x 24",
        ),
        "strike-signature": (
            "0.08 rush hit: root squash 0.16, body sink 0.14, float#1 y 24, float#2 y 16, "
            "float#3 y 10, float#4 y 4, float#7 x 40 y 60, float#8 x -40 y 60, float#9 x 50 y 50",
            "0.3 settle: root squash 0.08, body sink 0.12, float#1 y 20, float#2 y 14, "
            "float#3 y 8, float#7 x 50, float#8 x -50, float#9 x 60 y 20",
        ),
        "guard": (
            "0.16 settle: body sink 0.08, float#1 y 22, float#2 y 16, float#3 y 10, float#4 y 6, "
            "float#5 y -20, float#6 y -26",
        ),
        "reel": (
            "0.07 settle: body x -16 turn -8, float#1 x 12, float#2 x 8, float#5 x -16, "
            "float#6 x -34",
            "0.28 smooth: body turn 3, float#5 x 6, float#6 x 12",
        ),
        "fall": (
            "0.24 settle: body y 14 turn -4, float#1 x 10, float#2 x -12, float#3 x 10, "
            "float#4 x -8, float#7 show 0, float#8 show 0, float#9 show 0",
            "0.45 rush: foot show 0, body sink 0.72, float#5 x 10 turn 2, float#6 x -18 turn -4, "
            "float#1 x 110 sink -1.9, float#2 x -100 sink -0.98, float#3 x 60 sink -0.48, "
            "float#4 x -36 sink -0.16, float#7 show 0, float#8 show 0, float#9 show 0",
        ),
    },
)
