"""How the dead, the damps and the shadows move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

NIGHT_SHIFT = Acting(
    Plan.WALKER,
    Death.BONES,
    Manner.SWING,
    tempo=0.9,
    reach=0.8,
    weight=1.1,
    stance="2/arm turn -16, 2/hand aim 56",
    clips={
        "enter": (
            "0.18 settle: body turn 8, head turn -8, arm turn -14",
            "0.24 settle: body x 6 sink 0.16 turn 8, head turn 6, arm turn -30, off-arm turn 20",
        ),
        "strike": (
            "0.09 rush hit: body x 18 sink 0.13 turn 14, head hold 4, arm aim 8, arm.2 aim -4, "
            "hand aim -18, off-arm turn 30",
            "0.2 settle: body x 22 sink 0.18 turn 20, head hold 12, arm aim 50, arm.2 aim 30, "
            "hand aim 16, off-arm turn 40",
        ),
        "fall": (
            "0.1 settle: body x -14 turn -18, head turn -22, arm turn -40, off-arm turn -40",
            "0.3 rush: body x -4 sink 0.44 turn 12, head turn 8, arm aim 75, arm.2 aim 30, "
            "hand aim -10",
            "0.3 settle: body x -2 sink 0.44 turn 30, head turn 30, arm aim 85, arm.2 aim 40, "
            "hand aim -2, off-arm aim 90, off-arm.2 aim 80, dangle hold -50",
        ),
    },
)

PALLBEARERS = Acting(
    Plan.WALKER,
    Death.BONES,
    Manner.THRUST,
    tempo=0.8,
    weight=1.3,
    clips={
        # The bier is the body. The coffin and each bearer are `float`s.
        "idle": (
            "1.2 smooth: body sink 0.04 x 3, float turn 1.5, float#5 y 0, head turn 5",
            "1.2 smooth: body sink 0.01 x -2",
        ),
        "flutter": (
            "0.95 smooth: scarf turn 9",
            "0.95 smooth: scarf turn -9",
        ),
        "enter": (
            "0.2 settle: body x -6 sink 0.04, float turn 6, float#5 y 8",
            "0.2 settle: body x 6 sink 0.14, head turn 12",
        ),
        "wind-up": (
            "0.32 settle: body x -24 sink 0.12, float turn -8, float#5 x -8, head turn -10",
        ),
        "strike": (
            "0.1 rush hit: body x 28 sink 0.16, float turn 13, float#5 x 20 y 6, head turn 10",
            "0.12 settle: body x 30 sink 0.18, float turn 15, float#5 x 64 y 22 turn 10, "
            "head turn 20",
            "0.16 rush: body x 20 sink 0.16, float turn 6, float#5 x 30",
        ),
        "guard": ("0.14 settle: body x -8 sink 0.22, float turn 8, float#5 y 0, head turn 20",),
        "reel": (
            "0.07 settle: body x -20 sink 0.08, float turn -12, float#5 y 20 turn -10, "
            "head turn -20",
            "0.26 smooth: body x -10 sink 0.14, float turn 4, float#5 y 0, head turn 8",
        ),
        "shudder": (
            "0.1 smooth: body x 5 sink 0.06, head turn 14",
            "0.1 smooth: body x -5 sink 0.1, head turn -14",
            "0.2 overshoot hit: body sink 0.04, float#5 y 30, head turn -22",
        ),
        "fall": (
            "0.12 settle: body x -12 sink 0.05, float turn -10, float#5 y 24, head turn -20",
            "0.4 rush: body sink 0.36, float turn 8, float#5 sink 0.6 turn 6, head turn 14",
            "0.24 settle: body sink 0.35, float turn 24, float#5 sink 0.62, head turn 34",
        ),
    },
)

SALT_BRIDE = Acting(
    Plan.WALKER,
    Death.WATER,
    Manner.CAST,
    tempo=0.75,
    reach=0.7,
    weight=1.2,
    clips={
        "fall": (
            "0.14 settle: body x -12 turn -14, head turn -22, arm turn -45, off-arm turn -40",
            "0.6 smooth: root squash 0.2, body sink 0.5 turn 14, head turn 36, arm aim 90, "
            "arm.2 aim 70, hand aim 60, off-arm turn 20",
        ),
    },
)

THE_SEVENTH = Acting(
    Plan.WRAITH,
    Death.MIST,
    Manner.SONG,
    tempo=1.05,
    clips={
        "wind-up": (
            "0.3 settle: root y 18, body x -14 turn 12, head turn 14, arm aim 80, arm.2 aim -30, "
            "hair turn -14, tail turn 16",
        ),
        "strike": (
            "0.08 rush hit: root y 26, body x 20 turn -10, head turn -14, mouth show 1 hold -10, "
            "arm aim -10, arm.2 aim -34, off-arm aim 150, off-arm.2 aim -130, hair turn 26, "
            "scarf turn 26, tail turn -24",
            "0.36 smooth: root y 30, body x 22 turn -14, head turn -20, mouth show 1 hold 16, "
            "arm aim -20, arm.2 aim -50, off-arm aim 160, off-arm.2 aim -140, hair turn 12, "
            "scarf turn 16, tail turn -12",
        ),
    },
)

FIREDAMP = Acting(
    Plan.WRAITH,
    Death.FIRE,
    Manner.CAST,
    tempo=1.1,
    weight=0.8,
    clips={
        # It holds its breath until it cannot.
        "wind-up": (
            "0.16 settle: root y 10 squash 0.08, body x -8 turn -5",
            "0.2 settle: root y 18 squash -0.14, body x -16 turn -14, head turn -6, arm turn -8, "
            "off-arm turn 8, wing turn -14",
        ),
        "strike": (
            "0.07 rush hit: root y 6 squash 0.08, body x 26 turn 18, head hold -6, mouth show 1, "
            "arm aim 70, arm.2 aim 10, off-arm aim 150, off-arm.2 aim -120, hair turn -30, "
            "tail turn 24, float x 40",
            "0.3 settle: root y 6 squash 0.12, body x 28 turn 20, head hold 0, mouth show 1, "
            "arm aim 84, arm.2 aim 40, off-arm aim 160, off-arm.2 aim -140, hair turn -16, "
            "tail turn 12, float x 60",
        ),
        "guard": (
            "0.14 settle: root squash 0.1, body x -14 turn -4, head turn 10, arm turn -14, "
            "off-arm turn -10",
        ),
    },
)

BLACKDAMP = Acting(
    Plan.CUTOUT,
    Death.MIST,
    Manner.CAST,
    tempo=0.7,
    weight=1.2,
    clips={
        # She blows a kiss, and her smoke rolls after it.
        "wind-up": (
            "0.32 settle: root lean -22 squash -0.1, head turn -14, arm turn -10, arm.2 turn -8, "
            "hair turn 16, tail turn -20, float x -10 y 10",
        ),
        "strike": (
            "0.1 rush hit: root lean 40, head turn 8, mouth show 1, arm aim 22, arm.2 aim -14, "
            "off-arm turn -14, hair turn 20, tail turn 26, float x 34 y 24",
            "0.34 settle: root lean 46 squash 0.06, head turn 12, mouth show 1, arm aim 18, "
            "arm.2 aim -2, off-arm turn -18, tail turn 16, float x 56 y 12",
        ),
        "guard": (
            "0.16 settle: root lean -16 squash 0.16, head turn 14, arm turn -22, float x 16 y 26",
        ),
        "fall": (
            "0.14 settle: root lean -30 squash -0.06, head turn -18, mouth show 1, arm turn -30, "
            "arm.2 turn 30",
            "0.6 smooth: root lean 10 squash 0.45, head turn 40, arm.2 aim 0, hair turn -40, "
            "tail turn -40, float x -20 y 20",
        ),
    },
)

HUSH_SHARD = Acting(
    Plan.WRAITH,
    Death.STONE,
    Manner.CAST,
    tempo=1.15,
    weight=0.9,
    clips={
        "wind-up": (
            "0.28 settle: root y 18, body x -16 turn -16, head turn 14, arm turn -14, "
            "off-arm turn 14, float#1 x -40 y -20, float#2 x 44 y 14, float#3 x -30 y 40, "
            "float#4 x 40 y -30",
        ),
        "strike": (
            "0.07 rush hit: root y 10, body x 26 turn 16, head turn -14, arm turn 70, "
            "off-arm turn -56, float#1 x 60 y 20 turn 70, float#2 x 210 y 70 turn 50, "
            "float#3 x 70 y 50 turn 100, float#4 x 190 y 20 turn 50",
            "0.26 settle: root y 8, body x 30 turn 19, arm turn 80, off-arm turn -64, "
            "float#1 x 80 y 20 turn 70, float#2 x 230 y 80 turn 50, float#3 x 90 y 60 turn 100, "
            "float#4 x 220 y 20 turn 50",
        ),
        "guard": (
            "0.14 settle: body x -14 turn -8, head turn 14, arm turn -12, off-arm turn 12, "
            "float#1 y -40, float#2 x 170 y 20, float#3 x 10 y 20, float#4 x 140",
        ),
        "fall": (
            "0.18 settle: root y 20, body turn -12, arm turn 60, off-arm turn -50, float show 0",
            "0.45 rush: body sink 0.38 turn -70, arm turn 24, off-arm turn -20, float show 0",
        ),
    },
)

LAMP_SHADOW = Acting(
    Plan.WALKER,
    Death.MIST,
    Manner.CAST,
    tempo=1.1,
    reach=1.2,
    weight=0.8,
    stance="arm aim 96, arm.2 aim 28, off-arm aim 62, off-arm.2 aim -6",
)
