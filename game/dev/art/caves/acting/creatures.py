"""How the living things move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

ROOST = Acting(
    Plan.SWARM,
    Death.SWARM,
    Manner.BITE,
    tempo=1.3,
    weight=0.7,
    clips={
        "fall": (
            "0.12 settle: body x -12 y 16 turn -34",
            "0.5 rush: body x -20 sink 0.4 turn 20, 1/body x -10 sink 0.56 turn 14, "
            "2/body x -30 sink 0.88 turn -30, 3/body x 20 sink 0.88 turn 40, wing turn 40, "
            "off-wing turn -46",
        ),
    },
)

KNOCKER = Acting(
    Plan.HULK,
    Death.STONE,
    Manner.SWING,
    tempo=0.9,
    reach=0.8,
    weight=1.5,
    clips={
        "idle": (
            "0.9 smooth: body sink 0.03, head turn 2, arm turn -8, hand turn -16",
            "0.12 rush: head turn 3",
            "0.2 settle: head turn 2, arm turn -4, hand turn -10",
            "0.12 rush: head turn 3",
            "1.2 smooth: body turn 1, off-arm turn 3",
        ),
        "wind-up": (
            "0.1 smooth: body sink 0.07 turn 4",
            "0.26 settle: body x -12 turn -22, head turn -8, jaw open 30, arm aim -58, "
            "hand aim -112, off-arm turn 26, off-arm.2 turn -20",
        ),
    },
)

WICK_THIEF = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.SWING,
    tempo=1.4,
    reach=1.1,
    weight=0.7,
    clips={
        "wind-up": (
            "0.24 settle: body x -16 sink 0.16 turn -14, head hold 6, arm aim -14, "
            "arm.2 aim -70, off-arm turn 40, tail turn 30, hair turn 20",
        ),
        "strike": (
            "0.08 rush hit: body x 26 sink 0.1 turn 8, head hold -8, arm aim -8, arm.2 aim -14, "
            "off-arm turn 70, off-arm.2 turn -40, hair turn -24",
            "0.18 settle: body x 28 sink 0.14 turn 14, head hold 0, arm aim 40, arm.2 aim 44, "
            "off-arm turn 60, off-arm.2 turn -50, tail turn 20",
        ),
        "fall": (
            "0.1 settle: body x -14 turn -22, head turn -20, arm turn -45, off-arm turn -50",
            "0.3 rush: body x 4 sink 0.3 turn 14, arm aim 50, arm.2 aim 10, off-arm turn -30",
            "0.24 settle: body x 8 sink 0.3 turn 32, head turn 14, arm aim 66, arm.2 aim 10, "
            "off-arm turn -50, hair turn -60, hair#2 show 0, tail turn -50",
        ),
    },
)

CAVE_CRICKET = Acting(
    Plan.BEAST,
    Death.ARMOUR,
    Manner.BITE,
    tempo=1.35,
    weight=0.7,
    clips={
        "reel": (
            "0.06 settle: body x -24 sink 0.05 turn -10, head turn -22, jaw open 45",
            "0.22 smooth: body x -12 sink 0.14, head turn -4, jaw open 12",
        ),
        "wind-up": (
            "0.26 settle: body x -22 sink 0.16 turn -8, head turn -16, jaw open 48, hair turn -24",
        ),
        "strike": (
            "0.06 rush: root y 24, body x 16 turn -8, head turn -34, jaw open 55, leg x 14 y 16, "
            "hair turn -30",
            "0.05 linear hit: root y 8, body x 22 turn 2, head turn -24, jaw open -10, "
            "leg x 16 y 8",
            "0.08 settle: body x 16 sink 0.12, head turn -10, jaw open 24, hair turn 24",
            "0.1 smooth: body x 8 sink 0.1, jaw open -6",
        ),
        "fall": (
            "0.1 settle: body x -16 turn -14, head turn -26, jaw open 45",
            "0.3 rush: body x -6 sink 0.36, head turn -30, jaw open 20, hair turn 20",
            "0.24 settle: body x -6 sink 0.36 turn 3, head turn -28, jaw open 30, hair turn 70",
        ),
    },
)

STONE_LILY = Acting(
    Plan.ROOTED,
    Death.STONE,
    Manner.BITE,
    tempo=0.8,
    weight=1.4,
    clips={
        # Its upper fronds are `wing`s and its lower `off-wing`s, so that they spread and clutch.
        "idle": (
            "1.6 smooth: neck turn 4, head turn -4",
            "1.6 smooth: neck turn -4, head turn 3",
        ),
        "flutter": (
            "1.1 smooth: wing turn -6, wing.2 turn -9, off-wing turn 6, off-wing.2 turn 9",
            "1.1 smooth: wing turn 5, wing.2 turn 8, off-wing turn -5, off-wing.2 turn -8",
        ),
        "wind-up": (
            "0.3 settle: neck turn -18, head hold -10, wing turn -30, wing.2 turn -18, "
            "off-wing turn 30, off-wing.2 turn 18",
        ),
        "strike": (
            "0.09 rush hit: neck turn 24, neck.4 turn -20, head hold -2, wing turn 18, "
            "wing.2 turn 16, off-wing turn -26, off-wing.2 turn -22",
            "0.2 settle: neck turn 28, neck.4 turn -20, head hold 8, wing turn 26, "
            "wing.2 turn 30, off-wing turn -28, off-wing.2 turn -30",
        ),
        "guard": (
            "0.14 settle: neck turn -12, head hold 24, wing turn 28, wing.2 turn 32, "
            "off-wing turn -28, off-wing.2 turn -32",
        ),
        "reel": (
            "0.07 settle: neck turn -24, head turn 10, wing turn 18, off-wing turn -18",
            "0.26 smooth: neck turn 8, wing turn -14, off-wing turn 14",
        ),
        "fall": (
            "0.14 settle: neck turn -16, wing turn -26, off-wing turn 26",
            "0.5 rush: neck turn 30, head hold 4, wing turn 36, wing.2 turn 26, "
            "off-wing turn -62, off-wing.2 turn -10",
            "0.2 settle: neck turn 29, head hold 6, wing turn 44, wing.2 turn 34, "
            "off-wing turn -66, off-wing.2 turn -14",
        ),
    },
)

ANGLER = Acting(
    Plan.FLIER,
    Death.WATER,
    Manner.BITE,
    tempo=0.9,
    weight=1.2,
    clips={
        "flutter": (
            "0.7 smooth: tail turn -12, wing turn -24, hair turn 4, dangle turn 8, body y 5",
            "0.7 smooth: tail turn 12, wing turn 14, hair turn -4, dangle turn -8, body y -3",
        ),
        "wind-up": (
            "0.14 smooth: hair turn 14, jaw open 8",
            "0.24 settle: root y 18, body x -20 turn -14, jaw open 42, hair turn -30, "
            "tail turn -24, wing turn 30",
        ),
        "strike": (
            "0.06 rush: root x 18 y 14, body turn -12, jaw open 48, hair turn -40, tail turn 24",
            "0.05 linear hit: root x 38 y 8, body turn 8, jaw open 0, hair turn -30, "
            "tail turn -20, wing turn -40",
            "0.09 smooth: root x 32 y 8, body turn -3, jaw open 3, tail turn 20",
            "0.1 smooth: root x 24 y 6, body turn 7, jaw open 0",
        ),
        "guard": ("0.12 settle: body x -12 turn 10, jaw open 0, hair turn -26, wing turn 40",),
        "fall": (
            "0.12 settle: root y 14, body turn -22, jaw open 44",
            "0.5 smooth: body sink 0.1 turn 16, jaw open 14, hair turn 24, tail turn -30, "
            "wing turn -50",
        ),
    },
)

OCHRE_BULL = Acting(
    Plan.BEAST,
    Death.MIST,
    Manner.SWING,
    tempo=0.95,
    weight=1.5,
    stance="arm turn -10, arm.2 turn 16",  # the raised hoof clears the ground when it crouches
    clips={
        "guard": (
            "0.12 overshoot: body x -12 sink 0.08 turn 3, head turn 22, arm turn -30, "
            "arm.2 turn 20",
        ),
        "reel": (
            "0.06 settle: body x -22 sink 0.04 turn -8, head turn -24, arm turn -25, tail turn -20",
            "0.22 smooth: body x -12 sink 0.1 turn 2, head turn 12, arm turn -28",
        ),
        "enter": (
            "0.2 settle: body turn -6, arm turn -20, tail turn 20",
            "0.2 settle: body x 6 sink 0.08 turn 2, head turn -12, arm turn -26",
        ),
        # It rears, stamps, and tosses its horns.
        "wind-up-swing": (
            "0.1 smooth: body sink 0.05, head turn 12, arm turn 22",
            "0.26 settle: body x -12 turn -22, head turn -8, leg x 22 y 66, leg.3 turn 40, "
            "arm turn -44, arm.2 turn 20, tail turn 20",
        ),
        "strike-swing": (
            "0.1 rush hit: body x 18 sink 0.08 turn 5, head turn 30, leg x 14 y 1, arm turn -10, "
            "tail turn -24",
            "0.14 settle: body x 22 sink 0.04 turn -3, head turn -28, arm turn -16, tail turn 14",
        ),
        "fall": (
            "0.1 settle: body x -14 turn -12, head turn -26, arm turn -25",
            "0.24 smooth: body x -8 sink 0.16 turn 10, head turn -14, arm turn -30, arm.2 turn 50",
            "0.26 rush: body x -8 sink 0.38 turn 2, head turn -16, arm turn -36, arm.2 turn 80, "
            "tail turn -30",
            "0.2 settle: body x -8 sink 0.37 turn 3, head turn -8, arm turn -34, arm.2 turn 80, "
            "tail turn -50",
        ),
    },
)

CAVE_BEAR = Acting(
    Plan.BEAST,
    Death.STONE,
    Manner.SWING,
    tempo=0.8,
    reach=0.7,
    weight=1.7,
    clips={
        "enter": (
            "0.22 settle: body turn -6, arm turn -16",
            "0.24 settle: body x 6 sink 0.07 turn 2, head turn -14, jaw open 44",
        ),
        "stride": ("1 linear: root y 24, leg x 14 y 12, back-leg x -10 y 8, back-leg.3 turn 12",),
        "wind-up-swing": (
            "0.3 settle: body x -10 turn -22, head hold -16, jaw open 46, leg x 14 y 62, "
            "leg.3 turn 20, arm aim 14, arm.2 aim -26",
        ),
        "strike-swing": (
            "0.09 rush hit: body x 20 sink 0.04 turn -2, head hold -8, jaw open 36, arm aim 4, "
            "arm.2 aim -8",
            "0.08 linear: body x 18 sink 0.07 turn 4, head hold 8, jaw open 4, arm aim 34, "
            "arm.2 aim 20",
            "0.16 settle: body x 12 sink 0.07 turn 3, head hold 6, jaw open 10, arm aim 38, "
            "arm.2 aim 16",
        ),
        "fall": (
            "0.12 settle: body x -14 turn -12, head turn -26, jaw open 46, arm turn -25",
            "0.4 rush: body x -6 sink 0.26 turn 8, head turn 6, jaw open 20, arm turn -10",
            "0.24 settle: body x -6 sink 0.25 turn 11, head turn 26, jaw open 6, arm turn -12, "
            "arm.2 turn -6",
        ),
    },
)
