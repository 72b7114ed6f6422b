"""How the dead and the stuffed move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

TOLL_KEEPER = Acting(
    Plan.WALKER,
    Death.BONES,
    tempo=0.95,
    clips={
        # The bowl stays level: the toll comes first.
        "enter": (
            "0.3 settle: body turn 10, head turn -8, hand hold 4, off-hand hold 0",
            "0.16 settle: body x 6 sink 0.14 turn 8, hand hold 0, off-arm turn -16,"
            " off-hand hold 0",
        ),
        "wind-up": (
            "0.28 settle: body x -14 sink 0.06 turn -10, head hold -4, jaw open 26, arm aim 190,"
            " arm.2 aim -100, hand aim -128, off-arm turn -22, off-hand hold 0",
        ),
        "strike": (
            "0.1 rush hit: body x 20 sink 0.14 turn 16, head hold 4, jaw open 30, arm aim 20,"
            " arm.2 aim 4, hand aim -6, off-arm turn 50, off-hand hold 0, cloak turn -14",
            "0.2 settle: body x 24 sink 0.18 turn 22, head hold 10, arm aim 46, arm.2 aim 30,"
            " hand aim 24, off-arm turn 56, off-hand hold 0, cloak turn -24",
        ),
        "fall": (
            "0.1 settle: body x -14 turn -16, head turn -24, jaw open 40, arm turn 20,"
            " off-arm turn -40",
            "0.4 rush: body x -2 sink 0.26 turn 26, head turn 24, jaw open 30, arm aim 80,"
            " arm.2 aim 60, hand aim 10, off-arm turn 30, off-hand turn 40, cloak turn -10",
        ),
        "reel": (
            "0.06 settle: body x -18 sink 0.06 turn -18, head turn -18, jaw open 36,"
            " arm.2 turn 20, hand hold -14, off-arm turn -30",
            "0.26 smooth: body x -8 sink 0.12 turn 4, head turn 10, hand hold 4, off-hand hold 0",
        ),
        "guard": (
            "0.12 overshoot: body x -10 sink 0.18 turn 4, head turn 10, arm aim 40, arm.2 aim -6,"
            " hand aim -72, off-arm turn 40, off-hand hold 0",
        ),
    },
)

TATTERMAN = Acting(
    Plan.CUTOUT,
    Death.CLOTH,
    tempo=1.15,
    weight=0.8,
    clips={
        "idle": (
            "1.2 smooth: body turn 2.5, head turn 7, arm turn 5, hand turn 12, off-arm turn 5,"
            " off-hand turn -10",
            "1.3 smooth: body turn -2, head turn -5, arm turn -4, hand turn -6, off-arm turn -3,"
            " off-hand turn 8",
        ),
        "stride": ("1 linear: root y 22, body turn 8, arm turn -14, off-arm turn 14",),
        # It whips over on its pole.
        "wind-up": (
            "0.26 settle: body turn -15, head turn 10, arm turn -62, hand turn -36,"
            " off-arm turn -20",
        ),
        "strike": (
            "0.09 rush hit: root y 10, body turn 20, head turn -12, arm turn -4, hand turn 14,"
            " off-arm turn 26",
            "0.1 settle: body turn 25, head turn 14, arm turn 30, hand turn 40, off-arm turn 34",
            "0.18 smooth: body turn -7, head turn -12, arm turn 10, off-arm turn -12",
        ),
        "guard": (
            "0.12 overshoot: body turn -7, head turn 18, arm turn -56, hand turn -50,"
            " off-arm turn -20",
        ),
        "reel": (
            "0.07 settle: body turn -19, head turn -26, arm turn -34, off-arm turn 24",
            "0.16 smooth: body turn 9, head turn 20, arm turn 16, off-arm turn -16",
            "0.14 smooth: body turn -4, head turn -8",
        ),
        "fall": (
            "0.12 settle: body turn -12, head turn -24, arm turn -36, off-arm turn 30",
            "0.45 rush: body turn 34, head turn 34, arm turn 20, hand turn 30, off-arm turn -70,"
            " off-hand turn -30, scarf turn -50",
        ),
    },
)

PEAT_MAN = Acting(
    Plan.WALKER,
    Death.FLESH,
    tempo=0.75,
    weight=1.4,
    clips={
        # Both arms come down as one club.
        "wind-up": (
            "0.26 settle: body x -12 sink 0.04 turn -16, head turn -14, arm aim -40,"
            " arm.2 aim -85, hand aim -110, off-arm aim -80, off-arm.2 aim -125",
        ),
        "strike": (
            "0.09 rush hit: body x 16 sink 0.16 turn 22, head hold 0, arm aim 22, arm.2 aim 14,"
            " hand aim 14, off-arm aim 14, off-arm.2 aim 8",
            "0.2 settle: body x 18 sink 0.22 turn 32, head hold 16, arm aim 62, arm.2 aim 52,"
            " hand aim 60, off-arm aim 64, off-arm.2 aim 52",
        ),
        "fall": (
            "0.14 settle: body x -14 turn -18, head turn -24, arm turn -40, off-arm turn -50",
            "0.5 rush: body x 6 sink 0.38 turn 34, head turn 20, arm aim 70, arm.2 aim 40,"
            " hand aim 10, off-arm aim 84, off-arm.2 aim 66, off-hand aim 20, scarf turn -50",
        ),
    },
)

DESERTER = Acting(
    Plan.WALKER,
    Death.ARMOUR,
    Manner.SHOOT,
    weight=1.2,
    clips={
        "idle": (
            "1.3 smooth: body sink 0.03 turn 1.2, head turn -3",
            "1.4 smooth:",
        ),
        "enter": (
            "0.2 settle: body turn 10, float x -8, hand turn 14, off-arm.2 turn 20",
            "0.2 settle: body sink 0.16 turn 4, float x 6 y -4",
        ),
        "wind-up": (
            "0.1 smooth: body sink 0.06 turn 6, hand turn 16, off-arm.2 turn 24, head turn 10",
            "0.24 settle: body x 6 sink 0.18 turn 3, hand hold 0, off-arm.2 turn -4,"
            " float x 8 y -12, head turn 6",
        ),
        "strike": (
            "0.03 linear hit: body x 4 sink 0.18 turn 2, hand hold -2, off-arm.2 turn -6,"
            " float x 8 y -12, arrow show 0",
            "0.08 settle: body x -14 sink 0.12 turn -11, hand turn -14, off-arm.2 turn -24,"
            " float x 6 y 14, head turn -16, arrow show 0",
            "0.26 smooth: body x -6 sink 0.08, hand turn 10, off-arm.2 turn 16, arrow show 0",
        ),
        "guard": (
            "0.12 overshoot: body x -10 sink 0.2 turn 4, float y -10, head turn 12,"
            " hand turn -34, off-arm turn -24, off-arm.2 turn -20",
        ),
        "reel": (
            "0.06 settle: body x -18 sink 0.06 turn -16, float x -8 y 26, head turn -30,"
            " hand turn -14, off-arm.2 turn -24",
            "0.26 smooth: body x -10 sink 0.14 turn 4, float y -4, head turn 10",
        ),
        "fall": (
            "0.12 settle: body x -14 turn -16, float x -6 y 30, head turn -40, hand turn -16,"
            " off-arm.2 turn -24",
            "0.45 rush: body sink 0.4 turn 22, float x 20, head turn 50, hand hold 24,"
            " arm turn 10, off-arm turn 24, cloak turn -20",
        ),
    },
)

PIPER = Acting(
    Plan.WALKER,
    Death.BONES,
    Manner.SONG,
    tempo=1.1,
    weight=0.9,
    clips={
        # Both hands stay on the chanter.
        "enter": (
            "0.3 settle: body turn 10, head turn -8, dangle turn -14",
            "0.16 settle: body x 6 sink 0.2 turn 8, head turn 4, dangle turn 16",
        ),
        # He keeps time with his knees, and his elbow works the bag.
        "idle": (
            "0.45 smooth: body sink 0.06 turn 2, head turn 4, off-arm turn -3, off-arm.2 turn 4,"
            " hand turn -4",
            "0.45 smooth: body turn -1, head turn -2, dangle turn 4",
        ),
        "wind-up": (
            "0.28 settle: body x -12 turn -13, head turn -12, arm turn -6, hand turn -12,"
            " off-arm turn 8, off-arm.2 turn -12, dangle turn -22, leg x 4 y 34, leg.3 turn 24",
        ),
        "strike": (
            "0.08 rush hit: body x 14 sink 0.18 turn 9, head turn -8, arm turn -22,"
            " arm.2 turn -24, hand aim -4, off-arm turn -34, off-arm.2 turn 12, dangle turn 26",
            "0.14 smooth: body x 12 sink 0.08 turn 2, head turn 6, arm turn -22, arm.2 turn -24,"
            " hand aim -24, off-arm turn -30, off-arm.2 turn 8",
            "0.14 smooth: body x 12 sink 0.16 turn 7, head turn -6, arm turn -20, arm.2 turn -20,"
            " hand aim 0, off-arm turn -34, off-arm.2 turn 12, dangle turn 20",
        ),
        "fall": (
            "0.1 settle: body x -16 turn -20, head turn -24, arm turn -30, dangle turn -30",
            "0.45 rush: body x -4 sink 0.34 turn 24, head turn 28, arm turn -14, hand turn -30,"
            " off-arm turn 10, dangle turn -110",
        ),
        "guard": (
            "0.12 overshoot: body x -10 sink 0.2 turn 4, head turn 14, arm turn -26,"
            " arm.2 turn -50, hand aim -30, off-arm turn -36, dangle turn 30",
        ),
    },
)

CHOIR = Acting(
    Plan.CUTOUT,
    Death.CLOTH,
    Manner.CAST,
    tempo=0.8,
    weight=1.4,
    clips={
        "idle": (
            "1.4 smooth: root lean 4, head turn 6",
            "1.4 smooth: root lean -4 squash 0.015, head turn -4",
        ),
        "stride": ("1 linear: root y 4 lean 10",),
        # They bow over the page, and lift it with their faces.
        "wind-up": (
            "0.28 settle: root lean 10 squash 0.07, head turn 24, float y -6, arm turn -8,"
            " off-arm turn 6",
        ),
        "strike": (
            "0.1 rush hit: root lean -10 squash -0.06, head turn -22, float x 8 y 28,"
            " arm turn 34, off-arm turn -26",
            "0.3 smooth: root lean 20 squash -0.03, head turn -14, float x 8 y 24, arm turn 30,"
            " off-arm turn -22",
        ),
        "guard": (
            "0.14 settle: root lean -12 squash 0.1, head turn 20, float y 24, arm turn 30,"
            " off-arm turn -22",
        ),
        "reel": (
            "0.07 settle: root lean -34 squash 0.04, head turn -24, float y 10 turn -8,"
            " arm turn 20, off-arm turn -4",
            "0.24 smooth: root lean 8, head turn 10",
        ),
        "fall": (
            "0.14 settle: root lean -20, head turn -24, float y 10, arm turn 12, off-arm turn -10",
            "0.5 rush: root lean 10 squash 0.4, head turn 32, float y -50 turn 16, arm turn -30,"
            " off-arm turn 34",
        ),
    },
)
