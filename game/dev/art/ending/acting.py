"""How the Ending's enemies move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

LOOSE_THREAD = Acting(
    Plan.SERPENT,
    Death.CLOTH,
    Manner.BITE,
    tempo=1.05,
    clips={
        "idle": (
            "1.2 smooth: neck turn 3, head turn -6, jaw turn -10",
            "1.2 smooth: neck turn -3, head turn 5",
        ),
        "wind-up": ("0.3 settle: root squash 0.05, neck turn -9, head hold -10, jaw open 58",),
        "guard": ("0.14 settle: root squash 0.12, neck turn -5, head hold 22, jaw open 0",),
        "reel": (
            "0.07 settle: root lean -14, neck turn -11, head turn -8, jaw open 55",
            "0.24 smooth: neck turn 5, head turn 6, jaw open 10",
        ),
        "fall": (
            "0.16 settle: neck turn -10, head hold -45, jaw open 58",
            "0.4 rush: neck aim 2, head hold -14, jaw open 22, dangle#1 aim -10, dangle#4 aim -10",
            "0.16 settle: root squash 0.06, neck aim 5, head hold -12, jaw open 2,"
            " dangle#1 aim -6, dangle#4 aim -10, dangle#6 aim -14",
        ),
    },
)

# It rears and boxes, as hares do.
HALF_A_HARE = Acting(
    Plan.BEAST,
    Death.MIST,
    Manner.SWING,
    tempo=1.3,
    weight=0.7,
    clips={
        "idle": (
            "0.4 smooth: body sink 0.04 turn 2, head turn -3, arm turn 7, off-arm turn -6",
            "0.45 smooth:",
        ),
        "wind-up": (
            "0.3 settle: body x -8 sink 0.14 turn -34, head hold -6, arm aim 30, arm.2 aim -70,"
            " off-arm aim 10, off-arm.2 aim -80, hair turn -16",
        ),
        "strike": (
            "0.07 rush hit: body x 16 turn -10, head hold 6, arm aim 6, arm.2 aim 0,"
            " off-arm aim 60, off-arm.2 aim -50, hair turn -30",
            "0.09 smooth: body x 14 turn -16, head hold 0, arm aim 70, arm.2 aim -40,"
            " off-arm aim -8, off-arm.2 aim -10, hair turn -22",
            "0.1 smooth: body x 16 sink 0.06 turn -4, head hold 8, arm aim 26, arm.2 aim 30,"
            " off-arm aim 60, off-arm.2 aim -30, hair turn -26",
        ),
        "fall": (
            "0.12 settle: body x -10 turn -26, head turn -20, arm turn -30, off-arm turn -30",
            "0.3 rush: body sink 0.42 turn 14, arm aim 30, arm.2 aim 0, off-arm aim 20,"
            " off-arm.2 aim 0",
            "0.22 settle: body sink 0.42 turn 17, head turn 6, arm aim 24, arm.2 aim -4,"
            " off-arm aim 14, off-arm.2 aim 0, hair turn -56",
        ),
    },
)

# It draws breath, and blows.
WHITE_WEATHER = Acting(
    Plan.WRAITH,
    Death.MIST,
    Manner.CAST,
    tempo=0.9,
    weight=0.8,
    clips={
        "wind-up": (
            "0.34 settle: root y 18 squash -0.1, body x -22 turn -14, head turn -18,"
            " scarf show 0, float x 18 y 14, dangle turn -24",
        ),
        "strike": (
            "0.08 rush hit: root y 12 lean 20 squash 0.1, body x 24 turn 8, head turn 8,"
            " float x 40 y 24, dangle turn 30",
            "0.1 smooth: root y 14 lean 12 squash 0.06, body x 20 turn 4, scarf turn -14,"
            " float x 56 y 40, dangle turn -14",
            "0.2 smooth: root y 12 lean 18 squash 0.12, body x 26 turn 7, head turn 8,"
            " scarf turn 12, float x 66 y 26, dangle turn 20",
        ),
    },
)

# He looks behind him for whoever it was, and then settles on you.
SOMEBODY_ELSE = Acting(
    Plan.WRAITH,
    Death.CLOTH,
    Manner.CAST,
    tempo=1.05,
    weight=0.8,
    clips={
        "idle": (
            "1.1 smooth: body x 3 y 4 turn 3, head turn 5, arm turn -7, arm.2 turn 8,"
            " off-arm turn -7",
            "1.1 smooth: body x -3 y 1 turn -3, head turn -5, arm turn 7, off-arm turn 7,"
            " off-arm.2 turn -8",
        ),
        "wind-up": (
            "0.3 settle: body x -14 y 6 turn -14, head turn -16, float y 10 turn -14, arm aim 70,"
            " arm.2 aim -70, off-arm turn 42, off-arm.2 turn -56",
        ),
        "strike": (
            "0.08 rush hit: root lean 14, body x 14 turn 15, head turn 6,"
            " float x -10 y 16 turn -20, arm aim 2, arm.2 aim -2, off-arm turn -30",
            "0.26 overshoot: root lean 16, body x 16 turn 17, head turn 8, float turn 10,"
            " arm aim 6, arm.2 aim 2, off-arm turn -40",
        ),
        "reel": (
            "0.07 settle: root lean -16, body x -12 y 6 turn -14, float x 12 y 30 turn 24,"
            " arm turn -30, off-arm turn 30",
            "0.28 smooth: body x -6 turn 4, float turn -8",
        ),
        "fall": (
            "0.16 settle: body y 14 turn -6, float y 26 turn -20, arm turn -45, off-arm turn 45",
            "0.36 rush: root squash 0.3, body sink 0.34 turn 8, head turn 14, float y 30,"
            " arm turn 30, arm.2 turn 50, off-arm turn -36, off-arm.2 turn -50",
            "0.24 rush: root squash 0.42, body sink 0.36 turn 10, head turn 20,"
            " float y -40 turn 12, arm turn 30, arm.2 turn 66, off-arm turn -46,"
            " off-arm.2 turn -66",
        ),
    },
)

# She only holds out a hand. The `neck` is the lamb's.
NEXT_YEAR = Acting(
    Plan.ROOTED,
    Death.WATER,
    Manner.CAST,
    tempo=0.75,
    clips={
        "idle": (
            "1.4 smooth: root lean 4, head turn 5, neck turn -9",
            "1.4 smooth: root lean -4, head turn -3, neck turn 6",
        ),
        "wind-up": (
            "0.28 settle: root lean -20 squash 0.06, head turn 22, neck turn 16, arm turn 8,"
            " float y -10",
        ),
        "strike": (
            "0.1 rush hit: root lean 30 squash -0.05, head turn -16, neck turn -30, arm aim 10,"
            " arm.2 aim -8, float x 24 y 10",
            "0.26 settle: root lean 34 squash -0.03, head turn -10, neck turn -22, arm aim 18,"
            " arm.2 aim 0, float x 36",
        ),
        # Her arm folds inward, so it straightens as it rises.
        "shudder": (
            "0.14 smooth: root lean 10 squash 0.04",
            "0.14 smooth: root lean -12 squash 0.08, head turn 12",
            "0.3 overshoot hit: root squash -0.08, head turn -22, arm aim 10, arm.2 aim -10",
        ),
        "fall": (
            "0.2 settle: root squash -0.05, head turn -20, neck turn -26, arm aim 0, arm.2 aim -40",
            "0.5 smooth: root lean -10 squash 0.55, head turn 26, neck turn 20",
        ),
    },
)

LOOSE_WHEEL = Acting(
    Plan.ROLLER,
    Death.WOOD,
    Manner.SWING,
    tempo=0.9,
    weight=1.4,
    clips={
        "fall": (
            "0.16 settle: root x -24 y 14 lean -20, head turn -24",
            "0.2 smooth: root x -36 lean 34 squash 0.16, head turn 20",
            "0.16 smooth: root x -24 lean -36 squash 0.38, head turn -14",
            "0.12 smooth: root x -32 lean 26 squash 0.58, head turn 10",
            "0.14 rush: root x -28 squash 0.74",
        ),
    },
)

# It swings from its crown, so the lip goes forward as the body turns back.
EMPTY_BELL = Acting(
    Plan.WRAITH,
    Death.ARMOUR,
    Manner.SWING,
    tempo=0.85,
    weight=1.3,
    clips={
        "idle": (
            "1.2 smooth: root y 14, body turn 4",
            "1.2 smooth: root y 8, body turn -4",
        ),
        "enter": ("0.01 linear: root y 40, body turn 24", "0.4 smooth: root y 16, body turn -16"),
        "wind-up": ("0.34 settle: root y 30, body x -18 turn 28, cloak turn -30, tail turn -12",),
        "strike": (
            "0.1 rush hit: root y 26, body x 30 turn -46, cloak turn 40, dangle turn 14,"
            " tail turn 20",
            "0.18 smooth: root y 22, body x 20 turn 12, cloak turn -24",
            "0.16 smooth: root y 22, body x 10 turn -18, cloak turn 20",
        ),
        "guard": ("0.14 settle: root y 6 squash 0.06, body x -12 turn 10",),
        "reel": (
            "0.06 settle: root y 18, body x -20 turn 18, cloak turn -30",
            "0.12 smooth: root y 18, body x -16 turn -12, cloak turn 20",
            "0.14 smooth: root y 10, body x -8 turn 7",
        ),
        "fall": (
            "0.2 settle: root y 56, body turn 14",
            "0.24 rush: body sink 0.36 turn -13, cloak show 0, tail aim 28",
            "0.1 settle: body sink 0.3 turn -4, cloak show 0, tail aim 26",
            "0.14 rush: body sink 0.36 turn -13, cloak show 0, tail aim 30",
        ),
    },
)

# He raps the fork, listens to it, and holds it out for you to hear.
PATIENT_FINDER = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.SONG,
    tempo=0.85,
    reach=0.9,
    clips={
        "wind-up": (
            "0.1 rush: waist turn 7, head turn 8, arm aim 76, arm.2 aim 30, hand hold 60",
            "0.26 settle: root lean -12, waist turn -8, head turn 12, arm aim 50, arm.2 aim -60,"
            " hand hold -4, dangle hold 0",
        ),
        "strike": (
            "0.08 rush hit: root lean 20, waist turn 14, head hold 0, arm aim 4, arm.2 aim -6,"
            " hand hold 24, off-arm turn 20, dangle hold 0",
            "0.07 smooth: root lean 22, waist turn 15, head hold 0, arm aim 4, arm.2 aim -6,"
            " hand hold 12, off-arm turn 22",
            "0.07 smooth: root lean 22, waist turn 15, head hold 2, arm aim 5, arm.2 aim -5,"
            " hand hold 28, off-arm turn 22",
            "0.14 smooth: root lean 22, waist turn 15, head hold 4, arm aim 6, arm.2 aim -4,"
            " hand hold 18, off-arm turn 22",
        ),
        "reel": (
            "0.06 settle: root lean -24, waist turn -14, head turn -16, arm turn -24,"
            " off-arm turn -30",
            "0.26 smooth: root lean -6 squash 0.04, waist turn 7, head turn 8",
        ),
        "fall": (
            "0.12 settle: root lean -24, waist turn -14, head turn -20, arm turn -30",
            "0.36 rush: root lean -10 squash 0.26, waist turn 24, head turn 10, arm aim 70,"
            " arm.2 aim 40, dangle hold 0",
            "0.24 settle: root lean -8 squash 0.28, waist turn 40, head turn 24, arm aim 88,"
            " arm.2 aim 74, hand aim 30, dangle hold 0",
        ),
    },
)

# It strikes a line through you.
UNSAID = Acting(
    Plan.WRAITH,
    Death.WATER,
    Manner.CAST,
    tempo=0.9,
    weight=1.1,
    clips={
        "wind-up": (
            "0.3 settle: root y 20 squash -0.05, body x -14 turn -9, head turn -10, jaw open 34,"
            " arm aim -20, arm.2 aim -95, off-arm turn 24, dangle hold 0",
        ),
        "strike": (
            "0.08 rush hit: root y 18 lean 20, body x 22 turn 9, head hold 4, arm aim 4,"
            " arm.2 aim -2, off-arm turn 30, dangle hold 0",
            "0.24 settle: root y 16 lean 16, body x 28 turn 11, head hold 12, arm aim 56,"
            " arm.2 aim 50, off-arm turn 40, dangle hold 0",
        ),
        "guard": (
            "0.14 settle: root y 4 squash 0.08, body x -14 turn -3, head turn 16, arm turn -20,"
            " arm.2 turn -60, dangle hold 0",
        ),
    },
)
