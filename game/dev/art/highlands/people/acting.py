"""How the Minstrel's companions move, where that is not as any walker does."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

BRANNOCH = Acting(
    Plan.WALKER,
    Death.FLESH,
    tempo=0.85,
    weight=1.5,
    stance="arm aim 100, arm.2 aim 44, hand aim -22, cloak turn 10",
    clips={
        "wind-up-swing": (
            "0.08 smooth: body sink 0.08 turn 4, arm aim 50, arm.2 aim -40, hand aim -100",
            "0.22 settle: body x -14 sink 0.05 turn -12, head hold 0, arm aim -110,"
            " arm.2 aim -95, hand aim -165, off-arm turn -30, cloak turn 22",
        ),
        "strike-swing": (
            "0.09 rush hit: body x 22 sink 0.14 turn 17, head hold 4, arm aim 4, arm.2 aim 0,"
            " hand aim -10, off-arm turn -10",
            "0.2 settle: body x 24 sink 0.2 turn 22, head hold 10, arm aim 34, arm.2 aim 28,"
            " hand aim 24, off-arm turn -44",
        ),
        "guard": (
            "0.12 overshoot: body x -8 sink 0.2 turn 8, head turn 14, off-arm turn -62,"
            " arm turn 30, cloak turn 6",
        ),
        # He sinks on to one knee, behind his shield.
        "fall": (
            "0.12 settle: body x -14 turn -14, head turn -22, arm turn -30, off-arm turn -30,"
            " cloak turn 24",
            "0.4 rush: body x -6 sink 0.3 turn 10, head turn 12, arm aim 95, arm.2 aim 60,"
            " hand aim 10, off-arm turn -40, cloak turn 12",
            "0.3 settle: body x -4 sink 0.34 turn 18, head turn 34, arm aim 92, arm.2 aim 82,"
            " hand aim 30, off-arm turn -80, cloak turn 4",
        ),
    },
)

TALLOW = Acting(
    Plan.WALKER,
    Death.FIRE,
    Manner.CAST,
    tempo=1.15,
    weight=0.8,
    stance="arm aim 40, arm.2 aim -14, hand aim -82",
    clips={
        "flutter": (
            "0.3 smooth: hair turn 7, dangle turn 6",
            "0.22 smooth: hair turn -2",
            "0.2 smooth: hair turn 4",
            "0.34 smooth: hair turn -7, dangle turn -6",
        ),
        # It lights the taper at its own wick.
        "wind-up-cast": (
            "0.32 settle: body x -10 sink 0.08 turn -6, head turn 10, arm aim 44, arm.2 aim 4,"
            " hand aim -104, off-arm turn -10",
        ),
        "strike-cast": (
            "0.08 rush hit: body x 20 sink 0.08 turn 14, head turn -6, hair turn 30, arm aim 10,"
            " arm.2 aim -14, hand aim -32, off-arm turn 10",
            "0.26 settle: body x 22 sink 0.12 turn 16, hair turn 14, arm aim 16, arm.2 aim -8,"
            " hand aim -24, off-arm turn 16",
        ),
        "fall": (
            "0.12 settle: body x -14 turn -14, head turn -18, hair turn -40, arm turn -24",
            "0.6 smooth: body x 8 sink 0.9 turn 20, head turn 24, hair turn 40, arm aim 60,"
            " arm.2 aim 30, hand aim 0, off-arm turn 60",
        ),
        "strike-swing": (
            "0.09 rush hit: body x 18 sink 0.12 turn 15, head hold 4, hair turn 20, arm aim 8,"
            " arm.2 aim -4, hand aim -18",
            "0.2 settle: body x 22 sink 0.18 turn 20, head hold 8, arm aim 40, arm.2 aim 24,"
            " hand aim 4",
        ),
    },
)
