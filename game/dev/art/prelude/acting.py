"""How the Prelude's hindrances move. Nobody is killed, so each `fall` is a giving way."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

# He ends by lying down and wagging, as he always has.
YARD_DOG = Acting(
    Plan.BEAST,
    Death.FLESH,
    Manner.BITE,
    tempo=1.1,
    weight=0.9,
    reach=0.85,
    stance="arm turn -28",
    clips={
        "fall": (
            "0.14 settle: body x -10 turn -5, head turn -16, jaw open 0, tail turn 30",
            "0.22 smooth: body x -6 sink 0.26 turn 5, head turn -8, arm turn -30, tail turn 70",
            "0.12 smooth: body x -6 sink 0.34 turn 3, arm turn -28, arm.2 turn -30, tail turn 25",
            "0.12 smooth: body x -6 sink 0.36 turn 3, head turn 8, arm turn -28, arm.2 turn -40,"
            " tail turn 70",
            "0.2 smooth: body x -6 sink 0.36 turn 3, head turn 16, jaw open 0, arm turn -28,"
            " arm.2 turn -44, tail turn 40",
        ),
    },
)

ABBEY_GEESE = Acting(
    Plan.BEAST,
    Death.FLESH,
    Manner.BITE,
    tempo=1.25,
    weight=0.8,
    reach=0.8,
    clips={
        "flutter": (
            "0.4 smooth: wing turn 9, off-wing turn -10",
            "0.5 smooth: wing turn -3, off-wing turn 6",
        ),
        "stride": (
            "1 linear: root y 20, wing turn 24, off-wing turn -20, leg x 10 y 8,"
            " back-leg x -10 y 8",
        ),
        "wind-up": (
            "0.28 settle: body x -10 sink 0.1 turn -10, neck turn -14, head turn 20, jaw open 50,"
            " wing turn 36, off-wing turn -26",
        ),
        "strike": (
            "0.08 rush hit: body x 12 sink 0.1 turn 10, neck aim -18, head hold 0, jaw open 0,"
            " wing turn -16, off-wing turn 16",
            "0.1 settle: body x 8 sink 0.1 turn 6, neck aim -40, head hold -10, jaw open 45,"
            " wing turn 34, off-wing turn -24",
            "0.08 rush: body x 12 sink 0.12 turn 12, neck aim -12, head hold 6, jaw open 0,"
            " wing turn -10",
        ),
        "guard": (
            "0.12 overshoot: body x -8 sink 0.14 turn -4, neck turn -4, head turn 24, wing turn 40",
        ),
        "reel": (
            "0.06 settle: body x -10 turn -14, neck turn -18, jaw open 50, wing turn 44,"
            " off-wing turn -30",
            "0.22 smooth: body x -6 sink 0.12, neck turn 8, wing turn -8",
        ),
        "fall": (
            "0.12 settle: body sink 0.2 turn 6, neck turn 10, wing turn 44, off-wing turn -30",
            "0.14 settle: root x -10 y 26, body turn -14, jaw open 45, wing turn -24,"
            " off-wing turn 22",
            "0.14 smooth: root x -20 y 34, body turn -10, wing turn 50, off-wing turn -34",
            "0.14 settle: root x -32 y 58, body turn -14, jaw open 45, wing turn -24,"
            " off-wing turn 22",
            "0.16 smooth: root x -44 y 70, body turn -10, wing turn 50, off-wing turn -34",
        ),
    },
)

# His blow is a handshake, and he gives way with a toast.
WELL_WISHER = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.THRUST,
    tempo=0.9,
    weight=1.3,
    reach=0.8,
    clips={
        "wind-up": (
            "0.28 settle: body x -12 sink 0.06 turn -12, head turn -12, arm aim 70,"
            " arm.2 aim -50, off-arm turn 20, off-hand hold 0",
        ),
        "strike": (
            "0.09 rush hit: body x 20 sink 0.14 turn 14, head hold 0, arm aim 16, arm.2 aim 4,"
            " off-hand hold 10",
            "0.08 smooth: body x 18 sink 0.08 turn 9, head hold -8, arm aim 6, arm.2 aim -26,"
            " off-hand hold -8",
            "0.08 smooth: body x 20 sink 0.16 turn 14, arm aim 26, arm.2 aim 18, off-hand hold 10",
            "0.08 smooth: body x 18 sink 0.08 turn 9, head hold -8, arm aim 6, arm.2 aim -26,"
            " off-hand hold -8",
            "0.08 smooth: body x 18 sink 0.14 turn 12, arm aim 24, arm.2 aim 14, off-hand hold 4",
        ),
        "fall": (
            "0.14 settle: body x -14 turn -12, head turn -14, arm turn -30",
            "0.3 smooth: body x -8 sink 0.18 turn 16, head turn 12, arm aim 80, arm.2 aim 30,"
            " off-hand hold 0",
            "0.3 overshoot: body x -16 sink 0.06 turn -10, head turn -16, arm aim 70,"
            " arm.2 aim 40, off-arm turn 54, off-arm.2 turn -44, off-hand hold 0",
        ),
    },
)

# He gives way by nodding off at his post.
NIGHT_WATCH = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.SWING,
    tempo=0.92,
    weight=1.15,
    clips={
        # His coat swings forward as he crouches, or his knee would come through it.
        "stride": (
            "1 linear: root y 14, leg y 4, back-leg y 12, back-leg.3 turn 35, cloak turn -30",
        ),
        "enter": (
            "0.3 settle: body x 6 turn 8, head turn -8, hand hold 6, dangle hold 0, cloak turn -40",
            "0.16 settle: body x 10 sink 0.08 turn 6, hand hold 0, dangle hold 0, cloak turn -60",
        ),
        "reel": (
            "0.06 settle: body x -16 turn -16, head turn -16, arm turn -20, hand hold -24,"
            " off-arm turn -35, dangle hold 0",
            "0.28 smooth: body sink 0.06 turn 4, head turn 10, hand hold 0, cloak turn -50",
        ),
        "strike-swing": (
            "0.09 rush hit: body x 16 sink 0.1 turn 12, head hold 4, arm aim 20, arm.2 aim -4,"
            " hand aim -20, off-arm turn 40, cloak turn -50, dangle hold 0",
            "0.22 settle: body x 20 sink 0.14 turn 17, head hold 8, arm aim 60, arm.2 aim 30,"
            " hand aim 12, off-arm turn 55, cloak turn -70, dangle hold 0",
        ),
        "fall": (
            "0.14 settle: body x -12 turn -10, head turn -14, hand hold -16, dangle hold 0",
            "0.3 smooth: body sink 0.08 turn 3, head turn 20, hand hold -10, off-arm turn 30,"
            " dangle hold 0, cloak turn -50",
            "0.12 settle: body sink 0.05, head turn 4, hand hold -12, off-arm turn 24,"
            " dangle hold 0, cloak turn -30",
            "0.34 smooth: body x 8 sink 0.13 turn 9, head turn 30, arm turn -22, arm.2 turn -20,"
            " hand hold -8, off-arm turn 50, off-arm.2 turn 50, dangle hold 0, cloak turn -80",
        ),
    },
)

SECOND_THOUGHTS = Acting(
    Plan.ROOTED,
    Death.WATER,
    Manner.CAST,
    tempo=0.95,
    weight=0.8,
    clips={
        "wind-up": (
            "0.3 settle: root lean -22 squash -0.06, neck turn -16, head turn -6, arm aim 80,"
            " arm.2 aim -70",
        ),
        "strike": (
            "0.08 rush hit: root lean 30, neck turn 22, head hold 2, arm aim 4, arm.2 aim 0,"
            " hand aim 0",
            "0.1 smooth: root lean 20, neck turn 14, head hold -6, arm aim 26, arm.2 aim -24",
            "0.16 settle: root lean 32 squash 0.03, neck turn 24, head hold 6, arm aim 6,"
            " arm.2 aim 2",
        ),
        "fall": (
            "0.16 settle: root squash -0.08, neck turn -18, head turn -20, arm turn -50",
            "0.24 smooth: root lean 22 squash 0.3, neck turn 16, head turn 20, arm turn 20",
            "0.36 smooth: root lean -10 squash 0.82, head turn 24, arm turn 50",
        ),
    },
)

LAY_BROTHER = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.CAST,
    tempo=0.95,
    clips={
        "wind-up": (
            "0.28 settle: root lean -12, waist turn -9, head turn 10, arm aim 70, arm.2 aim -40,"
            " hand hold -6, dangle hold 0",
        ),
        "strike": (
            "0.09 rush hit: root lean 22 squash 0.03, waist turn 13, head hold 2, arm aim 12,"
            " arm.2 aim 0, hand hold 52, dangle hold 0",
            "0.26 settle: root lean 26 squash 0.04, waist turn 15, head hold 6, arm aim 18,"
            " arm.2 aim 6, hand hold 60, dangle hold 0",
        ),
        "guard": (
            "0.14 settle: root lean -10 squash 0.06, waist turn 7, head turn 14, arm aim 66,"
            " arm.2 aim -34, hand hold 0",
        ),
        "reel": (
            "0.06 settle: root lean -22, waist turn -12, head turn -14, arm turn -24,"
            " hand hold -10",
            "0.26 smooth: root lean -8 squash 0.04, waist turn 6, head turn 8, hand hold 6",
        ),
        "fall": (
            "0.14 settle: root lean -20, waist turn -9, head turn -12, hand hold -8",
            "0.5 smooth: root lean -14 squash 0.08, waist turn 22, head turn 22, arm aim 76,"
            " arm.2 aim 6, hand hold 4, dangle hold 0",
        ),
    },
)

# Whatever else she does, the broth stays level. Her own move is two raps for order, then the hook.
PRIORESS = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.SWING,
    tempo=0.85,
    weight=1.3,
    clips={
        "idle": (
            "1.5 smooth: root squash 0.012, head turn 3, off-arm turn -5",
            "1.5 smooth:",
        ),
        "enter": (
            "0.3 settle: root lean 14, arm turn -24, hand hold 8, off-hand hold 0",
            "0.14 rush: root squash 0.03, head turn -6",
        ),
        "wind-up": (
            "0.28 settle: root lean -14, waist turn -7, arm aim -25, arm.2 aim -60,"
            " hand aim -122, off-hand hold 0",
        ),
        "strike": (
            "0.09 rush hit: root lean 20, waist turn 10, head hold 2, arm aim 4, arm.2 aim -4,"
            " hand aim -22, off-hand hold 0",
            "0.22 settle: root lean 24 squash 0.03, waist turn 13, arm aim 24, arm.2 aim 14,"
            " hand aim -4, off-hand hold 0",
        ),
        "wind-up-signature": (
            "0.16 settle: root squash -0.03, head turn -10, arm aim -25, arm.2 aim -50,"
            " hand hold 0",
            "0.07 rush: root squash 0.04, head turn 8",
            "0.14 settle: root squash -0.04, head turn -12, arm aim -35, arm.2 aim -58,"
            " hand hold 0",
            "0.07 rush: root squash 0.06, head turn 10",
            "0.3 settle: root lean -22 squash -0.05, waist turn -11, head turn -6, arm aim -50,"
            " arm.2 aim -75, hand aim -145, hair turn 10, off-hand hold 0",
        ),
        "strike-signature": (
            "0.1 rush hit: root lean 34 squash 0.04, waist turn 17, head hold 0, arm aim 6,"
            " arm.2 aim 0, hand aim -6, hair turn 26, off-hand hold 0",
            "0.1 settle: root lean 38 squash 0.06, waist turn 19, head hold 4, arm aim 18,"
            " arm.2 aim 10, hand aim 10, hair turn 18, off-hand hold 0",
            "0.24 smooth: root lean -14, waist turn -6, arm aim 80, arm.2 aim 0, hand aim -8,"
            " off-hand hold 0",
        ),
        "guard": (
            "0.14 settle: root lean -10 squash 0.04, waist turn -4, head turn 12, arm aim 10,"
            " arm.2 aim -50, hand aim -112, off-hand hold 0",
        ),
        "reel": (
            "0.06 settle: root lean -24, waist turn -11, head turn -16, arm turn -10,"
            " hand hold -8, off-hand hold 0",
            "0.28 smooth: root lean -6 squash 0.03, waist turn 3, head turn 8, arm turn -10,"
            " hand hold 4, off-hand hold 0",
        ),
        "shudder": (
            "0.1 smooth: root lean 8, head turn 10",
            "0.1 smooth: root lean -8 squash 0.03, head turn -8",
            "0.2 overshoot hit: root squash -0.05, head turn -14, arm turn -30, hand hold 0",
        ),
        "fall": (
            "0.16 settle: root lean -22, waist turn -9, head turn -16, hand hold -8,"
            " off-hand hold 0",
            "0.6 smooth: root lean -14 squash 0.12, waist turn 16, head turn 30, arm aim 30,"
            " arm.2 aim -50, hand hold 14, hair turn -14, off-hand hold 0",
        ),
    },
)
