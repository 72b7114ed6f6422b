"""How the heroes move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

MINSTREL = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.SONG,
    stance="arm aim 96, arm.2 aim 28, off-arm aim 62, off-arm.2 aim -6, dangle hold 0",
)

TRAPPER = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.CAST,
    tempo=1.15,
    reach=0.7,
    weight=0.9,
    clips={
        # Her door is a `foot`. She slams it, and the roof comes down.
        "wind-up-cast": (
            "0.08 smooth: body sink 0.14 turn 6",
            "0.22 settle: foot x -8 y 30 turn -7, body x -8 turn -8, head turn -8, "
            "off-arm aim 8, off-arm.2 aim -50, arm aim 175, arm.2 aim 100, hand aim -60",
        ),
        "strike-cast": (
            "0.07 rush hit: foot x 14, body x 14 sink 0.18 turn 10, head hold 4, off-arm aim 50, "
            "off-arm.2 aim -5, arm aim 20, arm.2 aim -15, hand aim -55",
            "0.07 settle: foot x 14 y 5 turn 2, body x 14 sink 0.12 turn 8, off-arm aim 45, "
            "off-arm.2 aim -10, arm aim 25, arm.2 aim -5, hand aim -48",
            "0.16 rush: foot x 12, body x 10 sink 0.14 turn 6, arm aim 50, arm.2 aim 10",
        ),
        "guard": (
            "0.12 overshoot: foot x -12 y 4 turn -5, body x -4 sink 0.24 turn 8, head turn 14, "
            "off-arm aim 80, off-arm.2 aim -20, arm aim 60, arm.2 aim -60",
        ),
        # Her arms are too short to show above her head, so they are flung out.
        "rejoice": (
            "0.14 smooth: body sink 0.22 turn 8, head turn 6",
            "0.18 settle: root y 32, body turn -6, head turn -12, arm aim 195, arm.2 aim 215, "
            "off-arm turn -30, leg y 10, back-leg y 14",
            "0.16 rush: head turn -10, arm aim 185, arm.2 aim 200, off-arm turn -20",
            "0.1 settle: body sink 0.16, arm aim 150, arm.2 aim 150",
            "0.25 overshoot: head turn -10, arm aim 190, arm.2 aim 215, off-arm turn -24",
        ),
        "fall": (
            "0.1 settle: foot y 4 turn -5, body x -12 turn -18, head turn -18, arm turn -45, "
            "off-arm turn -30",
            "0.3 rush: body x 4 sink 0.34 turn 8, head turn 6, arm aim 95, arm.2 aim 60, "
            "off-arm aim 50",
            "0.3 settle: body x 8 sink 0.32 turn 20, head turn 22, arm aim 92, arm.2 aim 80, "
            "hand aim 15, off-arm aim 80, off-arm.2 aim 70, hair turn -30",
        ),
    },
)

FOURTH = Acting(
    Plan.WRAITH,
    Death.MIST,
    Manner.SONG,
    tempo=0.85,
    reach=0.7,
    weight=0.8,
    clips={
        "guard": (
            "0.14 settle: root squash 0.06, body x -14 turn -4, head turn 14, arm turn -40, "
            "hand hold 0, tail turn 20",
        ),
        # The candle stays upright, and clear of his face.
        "enter": (
            "0.01 linear: root squash 0.5, hand hold 0",
            "0.3 settle: root y 22 squash -0.08, arm turn -12, hand hold 0, tail turn 20",
        ),
        "reel": (
            "0.07 settle: root y 8, body x -20 turn -16, head turn -16, mouth show 1, "
            "arm turn 10, hand hold 0, tail turn -24",
            "0.24 smooth: body x -8 turn 4, head turn 8, hand hold 0",
        ),
        "fall": (
            "0.14 settle: root y 16, body x -12 turn -14, head turn -18, mouth show 1, "
            "arm turn 8, hand hold 0",
            "0.5 smooth: root squash 0.3, body turn 10, head turn 24, arm turn 6, hand hold 20",
        ),
        "rejoice": (
            "0.14 smooth: root squash 0.08, head turn 6, hand hold 0",
            "0.26 settle: root y 40, body turn -8, head turn -14, mouth show 1, arm aim -5, "
            "arm.2 aim -35, hand hold 0, tail turn -30, cloak turn 20",
            "0.36 smooth: root y 16, head turn -8, mouth show 1, arm aim 10, arm.2 aim -30, "
            "hand hold 0, tail turn 20",
        ),
        "wind-up-song": (
            "0.28 settle: root y 14, body x -8 turn 8, head turn 12, arm turn 10, "
            "arm.2 turn -16, hand hold 0, tail turn 18",
        ),
        "strike-song": (
            "0.09 rush hit: root y 24, body x 12 turn -10, head turn -14, mouth show 1, "
            "arm aim 20, arm.2 aim -30, hand hold 0, tail turn -28, cloak turn 20",
            "0.34 smooth: root y 28, body x 14 turn -13, head turn -18, mouth show 1, "
            "arm aim 12, arm.2 aim -38, hand hold 0, tail turn -16, cloak turn 14",
        ),
        "wind-up": (
            "0.26 settle: root y 16, body x -14 turn -12, arm aim -8, arm.2 aim -72, "
            "hand aim -140, tail turn -20",
        ),
        "strike": (
            "0.09 rush hit: root y 6, body x 26 turn 14, head hold 2, arm aim 10, arm.2 aim -4, "
            "hand aim -25, tail turn 20, cloak turn 14",
            "0.2 settle: root y 4, body x 30 turn 18, head hold 8, arm aim 50, arm.2 aim 30, "
            "hand aim 5, tail turn 26",
        ),
        "sing": (
            "0.25 smooth: root y 12, body turn -5, head turn -12, mouth show 1, arm turn -20, "
            "hand hold 0, tail turn -20",
            "0.3 smooth: root y 18, body turn 3, head turn -4, mouth show 1, arm turn -34, "
            "hand hold 0, tail turn 16",
            "0.4 smooth: root y 26, body turn -10, head turn -18, mouth show 1, arm turn -56, "
            "hand hold 0, tail turn -24",
        ),
    },
)

PONY = Acting(
    Plan.BEAST,
    Death.FLESH,
    Manner.SWING,
    tempo=0.9,
    reach=0.8,
    weight=1.3,
    clips={
        "enter": (
            "0.2 settle: body turn -6, arm turn -20, tail turn 20",
            "0.2 settle: body x 6 sink 0.08 turn 2, head turn -12, arm turn -26",
        ),
        "wind-up-cast": (
            "0.26 settle: body x -14 sink 0.08 turn 2, head turn 18, arm turn -26, tail turn 20",
        ),
        "rejoice": (
            "0.12 smooth: body sink 0.12 turn 2, arm turn -16",
            "0.26 settle: body x -12 turn -28, head turn -12, leg x 26 y 84, leg.3 turn 50, "
            "arm turn -30, arm.2 turn 20, tail turn 34, dangle hold 0",
            "0.2 smooth: body x -12 turn -24, head turn 4, leg x 34 y 70, leg.3 turn 20, "
            "arm turn 4, arm.2 turn 30, tail turn 14, dangle hold 0",
            "0.18 rush: body sink 0.1, head turn 10, arm turn -16",
        ),
        # He rears, and stamps.
        "wind-up-swing": (
            "0.08 smooth: body sink 0.1 turn 3",
            "0.26 settle: body x -12 turn -28, head turn 4, leg x 26 y 84, leg.3 turn 50, "
            "arm turn -24, arm.2 turn 20, tail turn 30, dangle hold 0",
        ),
        "strike-swing": (
            "0.1 rush hit: body x 14 sink 0.1 turn 5, head turn 14, leg x 12 y 1, arm turn -10, "
            "arm.2 turn -8, tail turn 30",
            "0.08 settle: body x 14 sink 0.15 turn 6, head turn 22, arm turn -24, tail turn 36",
            "0.16 smooth: body x 6 sink 0.05, head turn -12, arm turn -6",
        ),
        "guard": (
            "0.12 overshoot: body x -12 sink 0.1 turn -3, head turn 24, arm turn -20, "
            "tail turn -10",
        ),
        "reel": (
            "0.06 settle: body x -20 sink 0.05 turn -9, head turn -26, arm turn -25, tail turn 10",
            "0.22 smooth: body x -12 sink 0.12 turn 2, head turn 14, arm turn -10",
        ),
        "fall": (
            "0.1 settle: body x -14 turn -12, head turn -30, arm turn -25",
            "0.24 smooth: body x -8 sink 0.2 turn 8, arm turn -40, arm.2 turn 60",
            "0.22 rush: body x -8 sink 0.37 turn 4, head turn 14, arm turn -34, arm.2 turn -40, "
            "tail turn 40",
            "0.24 settle: body x -8 sink 0.36 turn 6, head turn 40, arm turn -34, "
            "arm.2 turn -46, tail turn 44",
        ),
    },
)

SALAMANDER = Acting(
    Plan.BEAST,
    Death.FIRE,
    Manner.CAST,
    tempo=1.25,
    reach=0.8,
    weight=0.8,
    clips={
        "reel": (
            "0.06 settle: body x -16 turn -6, head turn -24, jaw open 45, tail turn 14",
            "0.22 smooth: body x -8 sink 0.14 turn 4, head turn 12, jaw open 12",
        ),
        "rejoice": (
            "0.14 smooth: body sink 0.2 turn 3, tail turn -12",
            "0.2 settle: root y 38, body turn -12, head turn -16, jaw open 40, leg x 14 y 34, "
            "back-leg x -10 y 6, tail turn 24, hair turn 20",
            "0.18 rush: head turn -8, jaw open 30, tail turn -10",
            "0.12 settle: body sink 0.18, jaw open 20, tail turn 14",
        ),
        "wind-up-cast": (
            "0.26 settle: body x -14 turn -9, head turn -26, jaw open 0, tail turn 14, "
            "hair turn 26",
        ),
        "strike-cast": (
            "0.07 rush hit: body x 20 sink 0.14 turn 9, head hold -4, jaw open 46, tail turn 24, "
            "hair turn -24",
            "0.3 smooth: body x 16 sink 0.16 turn 8, head hold -10, jaw open 40, tail turn -12, "
            "hair turn -12",
        ),
        "fall": (
            "0.1 settle: body x -14 turn -10, head turn -30, jaw open 45",
            "0.3 rush: body x -6 sink 0.42 turn 6, head turn 14, jaw open 14, hair turn -20",
            "0.24 settle: body x -6 sink 0.4 turn 14, head turn 36, jaw open 4, tail turn -50, "
            "hair turn -40",
        ),
    },
)
