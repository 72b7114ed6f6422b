"""How the two stages of the Great Hush move. The first `float` is its hand."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

# Its hem is too wide to tip, so it only leans. Its own move is to tower, and come down like night.
GREAT_HUSH = Acting(
    Plan.WRAITH,
    Death.MIST,
    Manner.CAST,
    tempo=0.75,
    weight=1.4,
    clips={
        "idle": (
            "1.6 smooth: root y 8 squash -0.015, head turn -3",
            "1.6 smooth: root y 2 squash 0.01, head turn 3",
        ),
        "wind-up": (
            "0.26 settle: root y 16 lean -24 squash -0.05, head turn -12, float x -8 y 10 turn -16",
        ),
        "strike": (
            "0.09 rush hit: root y 4 lean 36 squash 0.04, head turn 14, float x 70 turn 72",
            "0.24 settle: root y 4 lean 30 squash 0.06, head turn 18, float x 82 y -6 turn 82",
        ),
        "wind-up-signature": (
            "0.18 smooth: root squash 0.14, head turn 22, float y -16",
            "0.34 settle: root y 22 lean -30 squash -0.16, head turn -26, float x 56 y 46 turn -24",
            "0.12 smooth: root y 26 lean -36 squash -0.19, head turn -30, float x 50 y 54 turn -34",
        ),
        "strike-signature": (
            "0.11 rush hit: root x 30 lean 84 squash 0.26, head turn 26, float x 96 y -50 turn 100",
            "0.14 settle: root x 36 lean 92 squash 0.33, head turn 30, float x 104 y -84 turn 112",
            "0.3 smooth: root x 16 lean 20 squash 0.04, head turn 8",
        ),
        "guard": ("0.14 settle: root lean -14 squash 0.1, head turn 20, float x 34 y 6",),
        "reel": (
            "0.07 settle: root y 8 lean -40, head turn -20, float x 22 y 12 turn 26",
            "0.28 smooth: root lean 10, head turn 8",
        ),
        "fall": (
            "0.22 settle: root y 18 lean -16 squash -0.1, head turn -28, float x 30 y 24 turn -20",
            "0.6 smooth: root lean -12 squash 0.45, head turn 30, float x 60 y -110 turn 90",
        ),
    },
)

# The thin line cuts. In its own move it falls full length, and the thick one closes the bar.
RULED_LINES = Acting(
    Plan.ROOTED,
    Death.MIST,
    Manner.SWING,
    tempo=0.85,
    weight=1.5,
    clips={
        "idle": (
            "1.6 smooth: root lean 2, foot x 3, head turn 4",
            "1.6 smooth: root lean -2, foot x -2, head turn -3",
        ),
        "wind-up": (
            "0.28 settle: root lean -14, foot x -12 y 20 turn -12, head turn -12,"
            " float y 14 turn -20",
        ),
        "strike": (
            "0.08 rush hit: root lean 16, foot x 34 y 6 turn 36, head turn 12,"
            " float x 40 turn 70, float#2 x 30 y 26, float#3 x 36 y -26",
            "0.22 settle: root lean 18, foot x 40 y 6 turn 46, head turn 16, float x 46 turn 80,"
            " float#2 x 44 y 36, float#3 x 50 y -36",
        ),
        "wind-up-signature": (
            "0.2 smooth: root squash 0.06, foot x -22, head turn 14, float y -10",
            "0.36 settle: root lean -24 squash -0.06, foot x -10 y 44 turn -20, head turn -22,"
            " float x 10 y 44 turn -30, float#2 x 16 y 20, float#3 x 16 y -20",
        ),
        "strike-signature": (
            "0.12 rush hit: root lean 14 squash 0.04, foot x 10 y 6 turn 86, head turn 16,"
            " float x 56 y -20 turn 96, float#2 x 40 y 70, float#3 x 56 y -60",
            "0.08 settle: root lean 8, foot x 10 y 8 turn 76, body y 22, float x 50 turn 84,"
            " float#2 x 50 y 80, float#3 x 64 y -70",
            "0.1 rush: root lean 24 squash 0.12, foot x 10 y 6 turn 87, body x 46, head turn 20,"
            " float x 30 turn 60, float#2 x 54 y 70, float#3 x 68 y -76",
            "0.26 smooth: root lean 6, foot x 8 y 4 turn 30, body x 14",
        ),
        "guard": ("0.14 settle: root squash 0.05, foot x -22, head turn 16, float x 14",),
        "reel": (
            "0.06 settle: root lean -26, foot x -14 turn -5, head turn -20,"
            " float x 12 y 10 turn 24",
            "0.12 smooth: root lean 10, foot turn 7",
            "0.14 smooth: root lean -4, foot turn -3",
        ),
        "fall": (
            "0.16 settle: root lean -18, foot y 4 turn 6, head turn -24, float y 20 turn -20",
            "0.44 rush: root lean -20 squash 0.3, foot y 4 turn 84, head turn 24,"
            " float x 50 y -120 turn 90, float#2 y -140, float#3 x 26 y -104",
            "0.16 settle: root lean -16 squash 0.34, foot y 4 turn 88, head turn 28,"
            " float x 54 y -140 turn 96, float#2 y -144, float#3 x 30 y -106",
        ),
    },
)
