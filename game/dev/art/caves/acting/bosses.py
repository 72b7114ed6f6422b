"""How each stage of each boss moves, with its signature."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

OLM = Acting(
    Plan.SERPENT,
    Death.WATER,
    Manner.CAST,
    tempo=0.85,
    weight=1.2,
    clips={
        "wind-up-cast": (
            "0.28 settle: neck turn -16, head hold -24, jaw open 0, arm turn 30, "
            "off-arm turn 30, hair turn 24, tail turn 16",
        ),
        "strike-cast": (
            "0.08 rush hit: neck turn 24, head hold -6, jaw open 60, arm turn -40, "
            "off-arm turn -40, hair turn -20",
            "0.24 settle: neck turn 28, head hold 0, jaw open 50, arm turn -46, "
            "off-arm turn -50, tail turn -16",
        ),
        # Blind, it casts about for a sound, then throws its whole length at it.
        "wind-up-signature": (
            "0.2 smooth: neck turn 14, head hold 24, hair turn 30",
            "0.2 smooth: neck turn -4, head hold -30, hair turn -16, tail turn -16",
            "0.3 settle: neck turn -22, head hold 4, jaw open 30, arm aim 0, arm.2 aim -60, "
            "off-arm turn -40, hair turn 36, tail turn -30",
        ),
        "strike-signature": (
            "0.07 rush: neck aim -52, head hold -16, jaw open 70, arm aim 20, arm.2 aim -20, "
            "hair turn -24, tail turn 20",
            "0.04 linear hit: root lean 16, neck aim -34, head hold 6, jaw open 0, arm aim 30, "
            "arm.2 aim 0, off-arm aim 30, tail turn 44",
            "0.09 smooth: root lean 14, neck aim -28, head hold 26, jaw open 0, arm aim 50, "
            "arm.2 aim 0, off-arm aim 40, tail turn 34",
            "0.14 smooth: root lean 8, neck aim -38, head hold -8, jaw open 0, arm aim 50, "
            "off-arm aim 40",
        ),
        "fall": (
            "0.16 settle: neck turn -16, head hold -55, jaw open 58, arm turn -50, "
            "off-arm turn -50, tail turn 25",
            "0.44 rush: neck aim -6, head hold 0, jaw open 22, arm aim 70, arm.2 aim 0, "
            "off-arm aim 50, tail turn -40",
            "0.18 settle: neck aim -2, head hold 14, jaw open 4, arm aim 60, arm.2 aim -4, "
            "off-arm aim 44, hair turn -30, tail turn -60",
        ),
    },
)

BOY_WHO_HID = Acting(
    Plan.WALKER,
    Death.MIST,
    Manner.CAST,
    tempo=1.15,
    reach=0.8,
    weight=0.9,
    stance="cloak turn 8",
    clips={
        # He curls up not to be seen, and what he hides rears from his cloak.
        "wind-up-signature": (
            "0.3 settle: body x -12 sink 0.32 turn 24, head turn 20, off-arm aim 20, "
            "off-arm.2 aim -100, wing turn -12",
            "0.07 smooth: body x -15 sink 0.34 turn 26, head turn 26, off-arm aim 20, "
            "off-arm.2 aim -100, wing turn 6",
            "0.07 smooth: body x -10 sink 0.33 turn 24, head turn 16, off-arm aim 20, "
            "off-arm.2 aim -100, wing turn -8",
            "0.14 smooth: body x -14 sink 0.36 turn 28, head turn 24, off-arm aim 20, "
            "off-arm.2 aim -100, wing turn 10",
        ),
        "strike-signature": (
            "0.08 rush hit: body x 18 sink 0.08 turn 8, head hold -18, arm aim -4, "
            "arm.2 aim -16, off-arm aim 160, off-arm.2 aim 150, cloak turn 56, wing turn -6, "
            "scarf turn 40",
            "0.34 settle: body x 20 sink 0.1 turn 11, head hold -10, arm aim 4, arm.2 aim -8, "
            "off-arm aim 166, off-arm.2 aim 160, cloak turn 48, wing turn -2",
        ),
        "wind-up-cast": (
            "0.26 settle: body x -13 sink 0.08 turn -8, head turn 16, arm turn -16, "
            "off-arm turn -30, off-arm.2 turn -40, cloak turn 20, wing turn 6",
        ),
        "guard": (
            "0.12 overshoot: body x -10 sink 0.22 turn 12, head turn 16, off-arm aim 20, "
            "off-arm.2 aim -100, cloak turn 10, wing turn 6",
        ),
        "reel": (
            "0.06 settle: body x -18 sink 0.06 turn -18, head turn -16, arm.2 turn 50, "
            "off-arm turn 30, cloak turn 28",
            "0.26 smooth: body x -8 sink 0.14 turn 8, head turn 12, cloak turn 6",
        ),
        "fall": (
            "0.12 settle: body x -14 turn -16, head turn -20, arm.2 turn 60, off-arm turn 30, "
            "cloak turn 26, wing turn 10",
            "0.34 rush: body x -4 sink 0.46 turn 16, head turn 8, arm.2 turn 20, cloak turn 22",
            "0.3 settle: body x -2 sink 0.46 turn 34, head turn 22, off-arm aim 60, "
            "off-arm.2 aim -70, cloak turn 2, wing turn -20",
        ),
    },
)

GOOD_BROTHER = Acting(
    Plan.WALKER,
    Death.MIST,
    Manner.SONG,
    tempo=0.85,
    reach=0.7,
    clips={
        "wind-up-song": (
            "0.28 settle: body x -6 sink 0.06 turn 5, head turn 12, arm turn 14, arm.2 turn -20, "
            "hand hold 0",
        ),
        "strike-song": (
            "0.09 rush hit: body x 10 sink 0.06 turn -6, head turn -14, mouth show 1, "
            "arm aim 20, arm.2 aim -26, hand hold 0, off-arm turn 14",
            "0.34 smooth: body x 10 sink 0.04 turn -9, head turn -18, mouth show 1, arm aim 12, "
            "arm.2 aim -36, hand hold 0, off-arm turn 20",
        ),
        # A perfect bow, then the candle held high, and brought down to show you up.
        "wind-up-signature": (
            "0.3 smooth: body x -14 sink 0.12 turn 40, head turn 12, arm aim 70, arm.2 aim 0, "
            "hand hold 0, off-arm aim 170, off-arm.2 aim 160, cloak turn -14",
            "0.36 smooth: root y 14, body x -6 turn -10, head turn -16, mouth show 1, "
            "arm aim -36, arm.2 aim -66, hand hold 0, off-arm aim 140, off-arm.2 aim 150, "
            "cloak turn 20",
        ),
        "strike-signature": (
            "0.09 rush hit: body x 28 sink 0.2 turn 14, head hold -8, mouth show 1, arm aim 0, "
            "arm.2 aim -8, hand hold 22, off-arm aim 165, off-arm.2 aim 175, cloak turn 34",
            "0.36 settle: body x 30 sink 0.22 turn 16, head hold -12, mouth show 1, arm aim 4, "
            "arm.2 aim -4, hand hold 10, off-arm aim 170, off-arm.2 aim 185, cloak turn 14",
        ),
        "fall": (
            "0.12 settle: body x -14 turn -16, head turn -20, mouth show 1, arm turn -30, "
            "hand hold 0",
            "0.36 rush: body x -4 sink 0.44 turn 12, head turn 8, arm aim 70, arm.2 aim 10, "
            "hand hold 0, cloak turn 10",
            "0.3 settle: body x -2 sink 0.44 turn 28, head turn 24, arm aim 80, arm.2 aim 14, "
            "hand hold 10, cloak turn -6",
        ),
    },
)

THE_FIRST = Acting(
    Plan.ROOTED,
    Death.STONE,
    Manner.SONG,
    tempo=0.7,
    weight=1.8,
    clips={
        # Her column stays still, so she moves only from the waist.
        "idle": (
            "1.7 smooth: body turn 1.5, head turn -4, arm turn -2, off-arm turn 2",
            "1.7 smooth: body turn -1, head turn 3",
        ),
        "wind-up": ("0.3 settle: body turn 7, head turn 16, arm.2 turn 16, off-arm.2 turn -16",),
        "strike": (
            "0.1 rush hit: body turn -5, head turn -14, mouth show 1 hold -14, arm aim 46, "
            "arm.2 aim 10, off-arm aim 128, off-arm.2 aim 160",
            "0.34 smooth: body turn -7, head turn -18, mouth show 1 hold 4, arm aim 40, "
            "arm.2 aim -4, off-arm aim 136, off-arm.2 aim 176",
        ),
        # She strains against the stone, lifts both arms, and lets go the note.
        "wind-up-signature": (
            "0.14 smooth: body turn 8, head turn 14",
            "0.14 smooth: body turn -8, head turn -8, arm.2 turn -30, off-arm.2 turn 30",
            "0.4 settle: body y 8 turn -6, head turn -26, arm aim -24, arm.2 aim -74, "
            "off-arm aim 204, off-arm.2 aim 254, hair hold 0, float y 50",
        ),
        "strike-signature": (
            "0.09 rush hit: body x 6 turn 16, head hold -4, mouth show 1 hold 18, arm aim 8, "
            "arm.2 aim -12, off-arm aim 160, off-arm.2 aim 175, hair turn 34, float x 60 y -60",
            "0.44 settle: body x 6 turn 18, head hold 2, mouth show 1 hold 32, arm aim 16, "
            "arm.2 aim 0, off-arm aim 152, off-arm.2 aim 165, hair turn 10, float x 80 y -130",
        ),
        "guard": (
            "0.16 settle: body turn -4, head turn 18, arm aim 50, arm.2 aim 240, "
            "off-arm aim 120, off-arm.2 aim -60",
        ),
        "reel": (
            "0.07 settle: body x -4 turn -12, head turn -18, arm.2 turn -50, off-arm.2 turn 50",
            "0.26 smooth: body turn 4, head turn 8",
        ),
        "fall": (
            "0.16 settle: body turn -10, head turn -22, arm.2 turn -70, off-arm.2 turn 70",
            "0.5 smooth: body sink 0.12 turn 20, head turn 34, arm aim 86, arm.2 aim 88, "
            "off-arm aim 92, off-arm.2 aim 88, hair hold 0, float y -180",
        ),
    },
)

GIRL_IN_THE_HAY = Acting(
    Plan.WALKER,
    Death.MIST,
    Manner.CAST,
    tempo=1.1,
    reach=0.8,
    weight=0.9,
    stance="off-arm.2 turn 34, off-hand hold 0",
    clips={
        "wind-up-cast": (
            "0.26 settle: body x -10 sink 0.03 turn -9, head turn -14, arm aim -20, "
            "arm.2 aim -70, off-arm turn 20, off-hand hold -8, float y 12, bolt turn 30",
        ),
        "strike-cast": (
            "0.08 rush hit: body x 14 sink 0.12 turn 10, head hold 2, arm aim 4, arm.2 aim -8, "
            "off-arm turn 14, off-hand hold 8, float x 50 y -14, bolt turn -60",
            "0.26 settle: body x 16 sink 0.14 turn 12, arm aim 10, arm.2 aim 0, off-arm turn 14, "
            "off-hand hold 10, float x 60 y -8, bolt turn -30",
        ),
        # She hooks the cloud with her rake, and hurls it.
        "wind-up-signature": (
            "0.14 smooth: body sink 0.2 turn 8, off-arm turn 20, off-hand hold 0, float x -30",
            "0.4 settle: root y 20, body x -8 turn -12, head turn -20, arm aim 20, "
            "arm.2 aim -30, off-arm aim 205, off-arm.2 aim 255, off-hand hold -14, "
            "back-leg y 12, hair turn -20, float x -200 y 30, bolt turn 20",
        ),
        "strike-signature": (
            "0.1 rush hit: body x 22 sink 0.2 turn 20, head hold 2, arm aim 60, arm.2 aim 30, "
            "off-arm aim 262, off-arm.2 aim 310, off-hand hold 62, hair turn 40, "
            "float x 70 y -50 turn -10, bolt turn -50",
            "0.34 settle: body x 24 sink 0.24 turn 23, head hold 6, arm aim 70, arm.2 aim 40, "
            "off-arm aim 270, off-arm.2 aim 320, off-hand hold 72, float x 90 y -40, "
            "bolt turn -10",
        ),
        "guard": (
            "0.12 overshoot: body x -10 sink 0.16 turn 6, head turn 12, arm aim 20, "
            "arm.2 aim -80, off-arm turn 16, off-hand hold 14, float y -30",
        ),
        "reel": (
            "0.06 settle: body x -16 sink 0.06 turn -16, head turn -16, arm turn -40, "
            "off-arm turn 36, off-hand hold -16, float x -20",
            "0.26 smooth: body x -8 sink 0.12 turn 6, head turn 8, off-arm turn 10, "
            "off-hand hold 0",
        ),
        "fall": (
            "0.12 settle: body x -14 turn -16, head turn -20, arm turn -45, off-arm turn 36, "
            "off-hand hold -14",
            "0.34 rush: body x -4 sink 0.38 turn 8, arm aim 70, arm.2 aim 50, off-hand hold -48, "
            "float y 10",
            "0.3 settle: body x -2 sink 0.37 turn 20, head turn 26, arm aim 88, arm.2 aim 80, "
            "off-arm turn -24, off-hand hold -66, hair hold 0, float y 24, bolt show 0",
        ),
    },
)

OLD_DARK = Acting(
    Plan.HULK,
    Death.MIST,
    Manner.CAST,
    tempo=0.65,
    reach=0.8,
    weight=2,
    clips={
        "enter": (
            "0.01 linear: root squash 0.7, head turn 24",
            "0.5 settle: root lean -12 squash -0.08, head turn -12, arm.2 turn -30, "
            "shadow.3 turn -24",
        ),
        "idle": (
            "1.8 smooth: root squash 0.02, head turn 4, arm turn 2, arm.2 turn 5, shadow.3 turn -7",
            "1.8 smooth: arm.2 turn -3",
        ),
        "wind-up": (
            "0.32 settle: root lean -22 squash -0.05, head turn -12, arm aim 46, arm.2 aim -52, "
            "shadow.3 turn -24, hair turn 20",
        ),
        "strike": (
            "0.1 rush hit: root lean 34 squash 0.05, head turn 10, arm aim 30, arm.2 aim -6, "
            "shadow.2 turn -10, shadow.3 turn -20",
            "0.28 settle: root lean 38 squash 0.08, head turn 14, arm aim 40, arm.2 aim 14",
        ),
        # It tucks you in: it towers, its shadow rises, and the hand comes down like a blanket.
        "wind-up-signature": (
            "0.16 smooth: root squash 0.1, head turn 12, arm.2 turn 10",
            "0.5 settle: root lean -30 squash -0.16, head turn -18, arm aim 28, arm.2 aim -52, "
            "shadow turn -14, shadow.2 turn -22, shadow.3 turn -34, hair turn 40",
        ),
        "strike-signature": (
            "0.12 rush hit: root lean 60 squash 0.18, head turn 20, arm aim 34, arm.2 aim 14, "
            "shadow.3 turn 4, hair turn 24",
            "0.5 smooth: root lean 66 squash 0.26, head turn 28, arm aim 48, arm.2 aim 24, "
            "shadow.3 turn -10",
        ),
        "guard": (
            "0.18 settle: root lean -10 squash 0.1, head turn 14, arm aim 52, arm.2 aim -62",
        ),
        "reel": (
            "0.07 settle: root lean -34 squash 0.03, head turn -18, arm turn -18, "
            "arm.2 turn -26, shadow.3 turn -30, hair turn 24",
            "0.3 smooth: root lean 8 squash 0.05, head turn 8",
        ),
        "fall": (
            "0.24 settle: root lean -24 squash -0.12, head turn -24, arm aim 34, arm.2 aim -46, "
            "shadow.2 turn -20, shadow.3 turn -30",
            "0.7 smooth: root lean 24 squash 0.5, head turn 34, arm turn -8, arm.2 aim 16, "
            "hair turn -30",
        ),
    },
)
