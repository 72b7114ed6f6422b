"""How the Ending's heroes move."""

from game.dev.art.cast.lutenist import STANCE
from game.ui.rigs.rig import Acting, Death, Manner, Plan

_SINGING_WITH_A_STAFF = (
    "0.2 smooth: body x -4 turn -5, head turn -16, arm turn -8, hand hold 0",
    "0.3 smooth: body x 3 sink 0.05 turn 1, head turn -8, arm turn -14, hand hold 4",
    "0.3 smooth: body x -5 turn -7, head turn -20, arm turn -8, hand hold 0",
)

MINSTREL = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.SONG,
    tempo=0.94,
    weight=1.08,
    stance=STANCE,
    clips={
        "fall": (
            "0.1 settle: body x -16 turn -18, head turn -20, arm turn -40, off-arm turn -35",
            "0.22 smooth: body x -12 sink 0.12 turn -6, head turn -8, arm turn -24, hand aim -60",
            "0.24 rush: body x -6 sink 0.44 turn 14, head turn 8, arm aim 70, arm.2 aim 30,"
            " hand aim -20, off-arm aim 70, off-arm.2 aim 45, cloak turn -24",
            "0.3 settle: body x -4 sink 0.44 turn 32, head turn 26, arm aim 90, arm.2 aim 70,"
            " hand aim -4, off-arm aim 84, off-arm.2 aim 70, cloak turn -30, scarf turn -40,"
            " hair turn -15",
        ),
    },
)

WREN = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.CAST,
    tempo=1.2,
    weight=0.8,
    stance="off-arm aim 50, off-arm.2 aim -20",
    clips={
        "wind-up-cast": (
            "0.12 smooth: body x -4 sink 0.06, arm aim -20, arm.2 aim -90, off-arm aim 20",
            "0.2 settle: body x -16 sink 0.05 turn -15, head hold 0, arm aim -160,"
            " arm.2 aim -125, off-arm aim -12, off-arm.2 aim -18, leg x -4 y 16",
        ),
        "strike-cast": (
            "0.07 rush hit: body x 16 sink 0.12 turn 16, head hold 2, arm aim -25, arm.2 aim -15,"
            " off-arm aim 110, off-arm.2 aim 60, weapon show 0",
            "0.24 settle: body x 22 sink 0.17 turn 28, head hold 8, arm aim 62, arm.2 aim 56,"
            " off-arm aim 150, off-arm.2 aim 110, cloak turn -24, weapon show 0",
        ),
        "sing": _SINGING_WITH_A_STAFF,
        "fall": (
            "0.1 settle: body x -16 turn -18, head turn -20, arm turn -40, off-arm turn -35",
            "0.22 smooth: body x -12 sink 0.12 turn -6, head turn -8, arm turn -24, hand aim -60",
            "0.24 rush: body x -6 sink 0.38 turn 14, head turn 8, arm aim 70, arm.2 aim 30,"
            " hand aim -20, off-arm aim 70, off-arm.2 aim 45, cloak turn -24",
            "0.3 settle: body x -4 sink 0.38 turn 32, head turn 26, arm aim 90, arm.2 aim 70,"
            " hand aim -4, off-arm aim 84, off-arm.2 aim 70, cloak turn -30",
        ),
    },
)

HAY_GIRL = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.SWING,
    tempo=1.08,
    weight=0.9,
    stance="body sink 0.02, arm turn -6, hand turn 6",
    clips={
        "strike-swing": (
            "0.09 rush hit: body x 16 sink 0.13 turn 14, head hold 4, arm aim 20, arm.2 aim -6,"
            " hand aim -14, off-arm aim 10, off-arm.2 aim -10, cloak turn -16",
            "0.1 settle: body x 20 sink 0.18 turn 21, head hold 8, arm aim 66, arm.2 aim 30,"
            " hand aim 12, off-arm aim 50, off-arm.2 aim 24, cloak turn -26",
            "0.16 smooth: body x -4 sink 0.12 turn 8, arm aim 120, arm.2 aim 40, hand aim 10,"
            " off-arm aim 84, off-arm.2 aim 44",
        ),
        "sing": _SINGING_WITH_A_STAFF,
        "fall": (
            "0.1 settle: body x -16 turn -18, head turn -20, arm turn -40, off-arm turn -35",
            "0.22 smooth: body x -12 sink 0.12 turn -6, head turn -8, arm turn -24, hand aim -60",
            "0.24 rush: body x -6 sink 0.38 turn 14, head turn 8, arm aim 70, arm.2 aim 30,"
            " hand aim -20, off-arm aim 70, off-arm.2 aim 45, cloak turn -24",
            "0.3 settle: body x -4 sink 0.38 turn 32, head turn 26, arm aim 90, arm.2 aim 70,"
            " hand aim -4, off-arm aim 84, off-arm.2 aim 70, cloak turn -70, hair turn -40",
        ),
    },
)

SHEPHERD = Acting(
    Plan.WALKER,
    Death.FLESH,
    Manner.SWING,
    tempo=0.85,
    weight=1.2,
    reach=0.9,
    clips={
        "sing": _SINGING_WITH_A_STAFF,
        "fall": (
            "0.1 settle: body x -16 turn -18, head turn -20, arm turn -40, off-arm turn -35",
            "0.22 smooth: body x -12 sink 0.12 turn -6, head turn -8, arm turn -24, hand aim -60",
            "0.24 rush: body x -6 sink 0.42 turn 14, head turn 8, arm aim 70, arm.2 aim 30,"
            " hand aim -20, off-arm aim 70, off-arm.2 aim 45, cloak turn -24",
            "0.3 settle: body x -4 sink 0.42 turn 32, head turn 26, arm aim 90, arm.2 aim 70,"
            " hand aim -4, off-arm aim 84, off-arm.2 aim 70, dangle turn -70",
        ),
    },
)
