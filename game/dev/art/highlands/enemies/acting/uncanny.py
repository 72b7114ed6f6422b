"""How spirits and stones move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

BOG_LIGHT = Acting(
    Plan.WRAITH,
    Death.FIRE,
    Manner.CAST,
    tempo=1.2,
    weight=0.8,
    clips={
        "flutter": (
            "0.36 smooth: root squash -0.02, hair turn 8, scarf turn 9, tail turn 9, float y 3,"
            " hand turn 10",
            "0.42 smooth: root squash 0.015, hair turn -8, scarf turn -9, tail turn -9,"
            " float y -3, off-hand turn 10",
        ),
        # It gutters, and flares.
        "wind-up": (
            "0.32 settle: root y 10 squash 0.22, body x -16 turn -10, head turn 10, arm turn 30,"
            " arm.2 turn -80, off-arm turn 20, off-arm.2 turn -60",
        ),
        "strike": (
            "0.09 rush hit: root y 8 lean 20 squash -0.16, body x 22 turn 10, head turn -16,"
            " arm aim -10, arm.2 aim -22, off-arm aim 14, off-arm.2 aim 0, tail turn 24",
            "0.26 settle: root y 8 lean 10 squash -0.06, body x 26 turn 12, arm aim 4,"
            " arm.2 aim -6, off-arm aim 24, off-arm.2 aim 14, tail turn 14",
        ),
    },
)

MOTHS = Acting(
    Plan.SWARM,
    Death.SWARM,
    Manner.CAST,
    stance="root y 14",
    clips={
        "flutter": (
            "0.13 smooth: wing turn 26, off-wing turn -26, float x 1.5 y 2.5, head turn 1.5,"
            " tail turn 1.5",
            "0.17 smooth: wing turn -18, off-wing turn 18, float x -1.5 y -2.5, head turn -1.5,"
            " tail turn -1.5",
        ),
        "idle": (
            "0.9 smooth: body x 5 y 3 turn 3, arm turn -8, arm.2 turn -8, off-arm turn 8,"
            " tail turn 7",
            "0.9 smooth: body x -5 y -3 turn -2, arm turn 6, head turn 6, off-arm.2 turn -14,"
            " tail turn -6",
        ),
        # The likeness of a man comes apart, and streams at its prey.
        "wind-up": (
            "0.3 settle: body x -22 y 12 turn -14, head turn -12, arm turn -40, arm.2 turn -30,"
            " off-arm turn 40, float x -14 y 6, tail turn -14",
        ),
        "strike": (
            "0.12 rush hit: body x 40 turn 34, head turn -22, arm aim 0, arm.2 aim -4,"
            " off-arm aim -10, off-arm.2 aim -4, float x 44 y 26, tail turn 30",
            "0.26 settle: body x 48 y 6 turn 24, arm aim 8, arm.2 aim 4, off-arm aim 6,"
            " off-arm.2 aim 0, float x 64 y 44, tail turn 44",
        ),
        "guard": (
            "0.14 settle: root squash 0.1, body x -12, head turn 16, arm turn -10,"
            " arm.2 turn -70, off-arm turn -50",
        ),
        "reel": (
            "0.08 settle: body x -22 y 8 turn -16, head turn -24, float#1 x 18 y 6,"
            " float#2 x -26 y 8, float#3 x 22 y 26, float x -30 y 22, arm turn -30",
            "0.26 smooth: body x -10 turn 4",
        ),
        "fall": (
            "0.5 settle: body y 16 turn -18, head turn -40, float#1 x 44 y 30 turn -40,"
            " float#2 x -44 y 30 turn 40, float#3 x 36 y 50, float x -40 y 44, arm turn -40,"
            " off-arm turn 60",
        ),
    },
)

WASHER = Acting(
    Plan.WALKER,
    Death.WATER,
    Manner.CAST,
    tempo=0.9,
    clips={
        "reel": (
            "0.06 settle: body x -18 sink 0.06 turn -20, head turn -16, jaw open 40, arm turn -14,"
            " off-arm turn -10, dangle hold 0",
            "0.28 smooth: body x -6 sink 0.1 turn 4, head turn 10, arm turn -6, off-arm turn -4",
        ),
        "idle": (
            "0.8 smooth: body turn 5, head turn 4, arm turn 7, arm.2 turn -8, hand turn 5,"
            " off-arm turn 5, dangle hold 0",
            "0.9 smooth: body turn -2, head turn -2, arm turn -5, arm.2 turn 2, off-arm turn -3,"
            " jaw turn 8",
        ),
        # She wrings the shirt, and cracks it at whoever will wear it.
        "wind-up": (
            "0.3 settle: body x -14 turn -14, head turn -16, jaw open 40, arm aim 10,"
            " arm.2 aim -60, hand aim -70, dangle hold 10, off-arm turn -40, off-arm.2 turn -24",
        ),
        "strike": (
            "0.09 rush hit: body x 24 turn 14, head turn -12, jaw open 50, arm aim 14,"
            " arm.2 aim -4, hand aim -8, dangle aim 20, off-arm aim 4, off-arm.2 aim -8",
            "0.26 settle: body x 26 turn 16, head turn -4, jaw open 40, arm aim 36, arm.2 aim 10,"
            " hand aim 6, dangle aim 70, off-arm aim 0, off-arm.2 aim -10",
        ),
        "guard": (
            "0.14 settle: body x -10 sink 0.16, head turn 14, arm turn -36, arm.2 turn -36,"
            " hand hold -30, dangle hold 0, off-arm turn -20, off-arm.2 turn -40",
        ),
        "fall": (
            "0.14 settle: body x -14 turn -18, head turn -26, jaw open 50, arm turn -50,"
            " off-arm turn -50",
            "0.5 rush: body x 14 sink 0.8 turn 22, head turn 24, arm turn -24, hand hold 40,"
            " dangle aim 20, off-arm turn 20",
        ),
        "enter": (
            "0.01 linear: root squash 0.7, head turn 24",
            "0.42 overshoot: body turn -8, head turn -14, jaw open 40, arm turn -20,"
            " off-arm turn -20",
        ),
    },
)

STORM_HAG = Acting(
    Plan.WRAITH,
    Death.MIST,
    Manner.CAST,
    tempo=1.1,
    clips={
        "flutter": (
            "0.5 smooth: cloak turn 6, hair turn 6, float x 4 y 2, hand turn 5",
            "0.6 smooth: cloak turn -5, hair turn -5, float x -4 y -2, hand turn -5",
        ),
        "wind-up": (
            "0.32 settle: root y 22, body x -10 turn -16, head turn -12, jaw open 42,"
            " arm aim -42, arm.2 aim -78, hand aim -84, off-arm turn 30, float x -8",
        ),
        "strike": (
            "0.08 rush hit: root y 10 lean 12, body x 14 turn 20, head turn -14, jaw open 46,"
            " arm aim 8, arm.2 aim 2, hand aim 4, off-arm turn 44, arrow show 0, float x 10",
            "0.3 settle: root y 8 lean 8, body x 16 turn 24, head turn -8, jaw open 30,"
            " arm aim 26, arm.2 aim 20, hand aim 30, off-arm turn 50, arrow show 0",
        ),
    },
)

MILESTONE = Acting(
    Plan.BEAST,
    Death.STONE,
    tempo=0.9,
    weight=1.5,
    clips={
        # It tips back on its roots, and lets its weight do the rest.
        "wind-up": (
            "0.3 settle: body x -16 y 4 turn -12, head turn -30, arm turn -30, arm.2 turn -30,"
            " leg x -4 y 26",
        ),
        "strike": (
            "0.1 rush hit: body x 30 sink 0.1 turn 14, head turn 48, arm turn 10, arm.2 turn -10",
            "0.08 settle: body x 28 sink 0.2 turn 16, head turn 58, arm turn 16",
            "0.18 smooth: body x 10 sink 0.08 turn -3, head turn -12",
        ),
        "fall": (
            "0.14 settle: body x -8 turn -8, head turn -14, arm turn -40",
            "0.4 rush: body sink 0.46 turn -6, head turn -50, arm turn 34, arm.2 turn 24",
        ),
    },
)

CAIRN_GIANT = Acting(
    Plan.HULK,
    Death.STONE,
    tempo=0.85,
    weight=1.8,
    clips={
        "fall": (
            "0.14 settle: body x -12 turn -14, head turn -16, arm turn -25, off-arm turn 25",
            "0.5 rush: body x 4 sink 0.32 turn 22, head turn 20, arm aim 62, arm.2 aim 30,"
            " off-arm turn -22, dangle turn 50",
        )
    },
)

GARGOYLE = Acting(
    Plan.FLIER,
    Death.STONE,
    tempo=0.9,
    weight=1.3,
    clips={
        "idle": (
            "1.1 smooth: body x 4 sink 0.07 turn 4, head turn -10, jaw turn -14, arm turn 12,"
            " arm.2 turn -16, tail turn 14",
            "0.5 smooth: body x 2 sink 0.05 turn 2, head turn 8, jaw turn 8, arm turn -8,"
            " arm.2 turn 14",
            "1 smooth: body x -3 sink 0.02 turn -3, head turn -2, tail turn -12",
        ),
        "stride": (
            "1 linear: root y 24, body turn 14, head turn -14, leg x -22 y 26, leg.3 turn 50,"
            " back-leg x -34 y 10, back-leg.3 turn 70, tail turn 16",
        ),
        # It springs off its plinth, and drops with all its claws out.
        "wind-up": (
            "0.1 smooth: body sink 0.18 turn 8, head turn -10, wing turn 24, off-wing turn -24,"
            " tail turn 20",
            "0.22 settle: root y 64, body x -12 turn -26, head turn 18, jaw open 46,"
            " wing turn -60, off-wing turn 56, arm turn -20, arm.2 turn -40, leg x 26 y 44,"
            " leg.3 turn 40, back-leg x 6 y 4, back-leg.3 turn 60, tail turn -26",
        ),
        "strike": (
            "0.09 rush hit: root x 44 y 26, body turn 6, head turn -6, jaw open 40, wing turn 26,"
            " off-wing turn -14, arm aim 14, arm.2 aim 10, leg x 62 y 44, leg.3 turn -40,"
            " back-leg x -30 y 8, back-leg.3 turn 60, tail turn 30",
            "0.18 settle: root x 40 y 16, body turn 18, head turn 4, jaw open 0, wing turn -46,"
            " off-wing turn 40, arm aim 70, arm.2 aim 50, leg x -10 y 14, leg.3 turn 40,"
            " back-leg x -20 y 18, back-leg.3 turn 50",
        ),
        "reel": (
            "0.06 settle: body x -12 turn -16, head turn -16, jaw open 45, wing turn 28,"
            " off-wing turn 20, arm turn -35",
            "0.24 smooth: body x -4 sink 0.06 turn 8, wing turn -18",
        ),
        # On its plinth, where other fliers fall to the ground.
        "fall": (
            "0.12 settle: body turn -14, head turn -22, jaw open 45, wing turn 26,"
            " off-wing turn -26",
            "0.4 rush: body sink 0.16 turn 16, head turn 24, arm turn 30, wing turn -70,"
            " off-wing turn 50",
        ),
    },
)
