"""How the Forest's bosses move, each stage with a move of its own."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

# He offers the sweets, bows his head to count, and then sounds the fork.
_FINDER = {
    "enter": (
        "0.3 settle: body turn 6, head turn 14",
        "0.2 smooth: body sink 0.06 turn 10, head turn -8, hair turn -40",
    ),
    "guard": (
        "0.14 settle: body x -8 sink 0.08 turn -4, head turn 16, arm aim 40, arm.2 aim -40,"
        " hand aim -84, off-hand hold 0",
    ),
    "wind-up": (
        "0.28 settle: body x -8 turn -7, head turn 8, arm aim 4, arm.2 aim -72,"
        " hand aim -108, off-hand hold 0",
    ),
    "strike": (
        "0.08 rush hit: body x 14 sink 0.08 turn 9, head turn -8, arm aim 6, arm.2 aim -8,"
        " hand aim -62, off-hand hold 0",
        "0.08 linear: body x 14 sink 0.08 turn 9, head turn -8, arm aim 6, arm.2 aim -8,"
        " hand aim -74, off-hand hold 0",
        "0.16 overshoot: body x 13 sink 0.08 turn 8, arm aim 8, arm.2 aim -8, hand aim -66,"
        " off-hand hold 0",
    ),
    "wind-up-signature": (
        "0.3 smooth: body x 8 sink 0.12 turn 22, head turn 12, arm turn 24, off-arm aim 36,"
        " off-arm.2 aim 0, off-hand hold 0, cloak turn -34",
        "0.16 smooth: body x 8 sink 0.12 turn 22, head turn -16, arm turn 24, off-arm aim 30,"
        " off-arm.2 aim -8, off-hand hold 0, cloak turn -34",
        "0.26 settle: body x -12 turn -13, head turn -14, arm aim -38, arm.2 aim -72,"
        " hand aim -100, off-arm turn 40, off-hand hold 0, cloak turn 20",
    ),
    "strike-signature": (
        "0.08 rush hit: body x 22 sink 0.14 turn 18, head hold -4, arm aim 2, arm.2 aim -4,"
        " hand aim -14, off-arm turn 60, off-hand hold 0, hair turn -50",
        "0.06 linear: body x 22 sink 0.14 turn 18, head hold -4, arm aim 2, arm.2 aim -4,"
        " hand aim -28, off-arm turn 60, off-hand hold 0",
        "0.06 linear: body x 22 sink 0.14 turn 18, head hold -4, arm aim 2, arm.2 aim -4,"
        " hand aim -14, off-arm turn 60, off-hand hold 0",
        "0.24 overshoot: body x 20 sink 0.13 turn 16, head hold 10, arm aim 4, arm.2 aim -4,"
        " hand aim -24, off-arm turn 50, off-hand hold 0",
    ),
    "fall": (
        "0.16 settle: body x -10 turn -10, head turn -20, arm turn -30, off-arm turn -20",
        "0.6 rush: root squash 0.5, body sink 0.14 turn 16, head turn 30, arm aim 70,"
        " arm.2 aim 60, hand aim 10, off-arm turn 20, cloak turn -26",
    ),
}
FINDER = Acting(Plan.WALKER, Death.CLOTH, Manner.SONG, tempo=0.85, weight=1.2, clips=_FINDER)

# It stands on end to gather the storm, and drops level to loose it.
_FORK = {
    "flutter": (
        "0.06 smooth: tine turn 1.5, off-tine turn -1.5, float x 1",
        "0.06 smooth: tine turn -1.5, off-tine turn 1.5, float x -1",
    ),
    "enter": (
        "0.01 linear: body sink 0.4 turn -76",
        "0.4 settle: body y 14 turn -76",
    ),
    "wind-up": ("0.28 settle: body x -26 y 12 turn -20, tine turn -6, off-tine turn 6",),
    "strike": (
        "0.08 rush hit: body x 34 turn 16, tine turn 12, off-tine turn -12, float x 24",
        "0.22 overshoot: body x 24 turn 12, tine turn 3, off-tine turn -3, float x 44",
    ),
    "wind-up-signature": (
        "0.3 settle: body y -12 turn -76, tine turn -7, off-tine turn 7",
        "0.08 linear: body y -6 turn -81, tine turn 10, off-tine turn -10",
        "0.08 linear: body turn -71, tine turn -8, off-tine turn 8",
        "0.16 settle: body x -24 y 10 turn -104, tine turn 14, off-tine turn -14",
    ),
    "strike-signature": (
        "0.1 rush hit: body x 40 y -16 turn 22, tine turn 20, off-tine turn -20, float x 40",
        "0.07 linear: body x 20 y -12 turn 14, tine turn -8, off-tine turn 8, float x 60",
        "0.07 linear: body x 28 y -14 turn 20, tine turn 12, off-tine turn -12, float x 80",
        "0.2 overshoot: body x 16 y -8 turn 14, float x 30",
    ),
    "fall": (
        "0.16 settle: body y 20 turn -30, tine turn 14, off-tine turn -14",
        "0.36 rush: body x 20 sink 0.76 turn 14, float show 0",
        "0.1 settle: body x 24 sink 0.66 turn 4, tine turn 8, off-tine turn -8, float show 0",
        "0.12 rush: body x 26 sink 0.78 turn 14, float show 0",
    ),
}
FORK = Acting(Plan.WRAITH, Death.ARMOUR, Manner.CAST, tempo=1.2, clips=_FORK)

# Every briar rises with his sword, and he keeps the bud out of harm's way.
_BRIAR_KING = {
    "wind-up-signature": (
        "0.2 smooth: body sink 0.24 turn 4, head turn 14, arm turn 20, off-arm turn -20,"
        " off-hand hold 0",
        "0.36 settle: root squash -0.07, body x -8 turn -8, head turn -14, arm aim -48,"
        " arm.2 aim -80, hand aim -112, off-arm turn 60, off-hand hold 0, dangle turn 62,"
        " hair turn -34",
    ),
    "strike-signature": (
        "0.1 rush hit: body x 22 sink 0.24 turn 18, head turn 6, arm aim 22, arm.2 aim 26,"
        " hand aim 32, off-arm turn 80, off-hand hold 0, dangle turn 80, dangle#2 turn -4,"
        " hair turn 44, hair#2 turn -60",
        "0.1 settle: body x 24 sink 0.3 turn 20, head turn 12, arm aim 32, arm.2 aim 36,"
        " hand aim 42, off-arm turn 70, off-hand hold 0, dangle turn 30, hair turn 24,"
        " hair#2 turn -40",
        "0.24 smooth: body x 18 sink 0.24 turn 16, arm aim 34, arm.2 aim 34, hand aim 38,"
        " off-arm turn 40, off-hand hold 0, dangle turn 44",
    ),
}
BRIAR_KING = Acting(Plan.HULK, Death.WOOD, tempo=0.85, weight=1.7, clips=_BRIAR_KING)

# The maw is a web between the jaws, and so is hidden while they are shut.
_SHUT = "jaw open -40, maw show 0, gullet show 0"
_CUCKOO = {
    "idle": (
        "0.7 smooth: root squash 0.025, head turn 3, jaw turn -24",
        "0.5 smooth: root squash -0.01, head turn -4",
    ),
    "flutter": (
        "0.2 smooth: wing turn 9, off-wing turn -9, tail turn 5",
        "0.24 smooth: wing turn -3, off-wing turn 5, tail turn -5",
    ),
    "wind-up": (
        "0.28 settle: body sink 0.2 turn -14, head turn -14, wing turn 56, off-wing turn -36,"
        f" {_SHUT}",
    ),
    "strike": (
        "0.08 rush hit: body x 14 turn 22, head turn 16, wing turn -10, off-wing turn 20,"
        " tail turn 20",
        "0.12 smooth: body x 12 turn 18, head turn 8, jaw open 14, wing turn 44, off-wing turn -30",
        "0.14 smooth: body x 12 turn 20, head turn 14, wing turn 0, off-wing turn 14",
    ),
    "wind-up-signature": (
        "0.14 smooth: root y 16, head turn -20, wing turn 64, off-wing turn -44",
        f"0.12 rush: root squash 0.1, head turn -8, wing turn -8, off-wing turn 16, {_SHUT}",
        "0.3 settle: root y 70 squash -0.06, body turn -18, head turn -22, wing turn 80,"
        " off-wing turn -54, tail turn -14",
    ),
    "strike-signature": (
        "0.11 rush hit: root x 30 squash 0.18, body x 14 turn 32, head turn 24,"
        f" wing turn -12, off-wing turn 10, tail turn 30, {_SHUT}",
        "0.16 overshoot: root x 26, body turn 10, head turn -16, wing turn 40,"
        f" off-wing turn -30, {_SHUT}",
        "0.14 smooth: root x 14 squash 0.04, head turn -20",
    ),
    "guard": (
        "0.14 settle: body x -8 sink 0.26 turn -6, head turn 18, wing turn 30,"
        f" off-wing turn -40, {_SHUT}",
    ),
    "fall": (
        "0.14 settle: body x -12 turn -18, head turn -20, wing turn 60, off-wing turn -40",
        "0.46 rush: body sink 0.5 turn 26, head turn 30, wing turn -16, off-wing turn 24,"
        f" tail turn -24, {_SHUT}",
    ),
}
CUCKOO = Acting(Plan.HULK, Death.FLESH, Manner.CAST, tempo=0.95, weight=1.6, clips=_CUCKOO)

# It is seen from the front, so it bites by changing its open maw for a shut bill.
_SNAP = "maw show 0, bill show 1"
_GAPE = {
    "idle": (
        "1.1 smooth: root squash 0.035, body turn 2",
        "1.1 smooth: root squash -0.015, body turn -2",
    ),
    "flutter": (
        "0.3 smooth: wing turn 10, off-wing turn -10, float y 2",
        "0.36 smooth: wing turn -6, off-wing turn 6, float y -2",
    ),
    "wind-up": (
        "0.28 settle: root squash -0.1, body x -12 turn -10, wing turn 34, off-wing turn -34,"
        " float y 8",
    ),
    "strike": (
        "0.08 rush hit: root squash 0.14, body x 26 turn 16, wing turn -14, off-wing turn 4,"
        f" {_SNAP}",
        f"0.22 settle: root squash 0.05, body x 18 turn 10, {_SNAP}",
    ),
    "wind-up-signature": (
        f"0.2 smooth: root squash 0.16, wing turn -14, off-wing turn 14, {_SNAP}",
        "0.4 settle: root y 40 squash -0.16, body x -16 turn -12, wing turn 50,"
        " off-wing turn -50, float y 14",
    ),
    "strike-signature": (
        f"0.1 rush hit: root x 40 squash 0.24, body x 30 turn 20, wing turn -16, {_SNAP}",
        "0.14 settle: root x 34 y 14 squash -0.1, body x 10, wing turn 34, off-wing turn -34",
        f"0.08 rush: root x 34 squash 0.18, body x 20 turn 14, {_SNAP}",
        f"0.24 overshoot: root x 20 squash -0.05, body turn -8, float y 10, {_SNAP}",
    ),
    "guard": (f"0.14 settle: body x -8 sink 0.24, wing turn 40, off-wing turn -40, {_SNAP}",),
    "fall": (
        "0.16 settle: root squash -0.12, body turn -12, wing turn 44, off-wing turn -44",
        "0.5 rush: root squash 0.36, body turn 14, wing turn -26, off-wing turn 8,"
        f" float y -12, {_SNAP}",
    ),
}
GAPE = Acting(Plan.HULK, Death.MIST, Manner.BITE, tempo=0.9, weight=1.8, clips=_GAPE)

# It turns its face right over before it spreads its wings.
_SPREAD = "wing turn 96, wing.2 turn 22, off-wing turn -96, off-wing.2 turn -22"
_MOON_OWL = {
    "idle": (
        "1.4 smooth: root squash 0.015",
        "0.3 settle: head turn 16",
        "1.2 smooth: root squash 0.015, head turn 14",
        "0.3 settle:",
    ),
    "flutter": (
        "1.3 smooth: wing turn 3, off-wing turn -3, tail turn 2",
        "1.3 smooth:",
    ),
    "stride": ("1 linear: root y 24, body turn 6, wing turn 60, off-wing turn -60",),
    "enter": (
        f"0.01 linear: root y 110, {_SPREAD}",
        "0.36 settle: root y 8, wing turn 50, off-wing turn -50",
        "0.12 smooth: root squash 0.05",
    ),
    "wind-up": (
        "0.3 settle: root y 40, body turn -10, head turn 10, arm turn -30, off-arm turn -30,"
        f" {_SPREAD}",
    ),
    "strike": (
        "0.09 rush hit: root x 56 y 40, body turn -30, head turn 28, wing turn 50,"
        " off-wing turn -30, arm turn -50, off-arm turn -50, tail turn 20",
        "0.2 settle: root x 44 y 20, body turn -10, head turn 12, wing turn 24,"
        " off-wing turn -24, arm turn 20, off-arm turn 20",
    ),
    "wind-up-signature": (
        "0.36 smooth: root squash 0.05, head turn 180",
        "0.3 settle: root y 66, head turn 180, wing turn 124, wing.2 turn 20,"
        " off-wing turn -124, off-wing.2 turn -20",
    ),
    "strike-signature": (
        "0.11 rush hit: root x 76 y 44, body turn -38, head turn 36, wing turn 40,"
        " off-wing turn -20, arm turn -56, off-arm turn -56, tail turn 24",
        "0.24 settle: root x 56 y 30, body turn -12, head turn 12, arm turn 24,"
        f" off-arm turn 24, {_SPREAD}",
    ),
    "guard": ("0.14 settle: root squash 0.06, head turn 14, wing turn -22, off-wing turn 20",),
    "reel": (
        "0.07 settle: body turn -12, head turn -24, wing turn 44, off-wing turn -44",
        "0.26 smooth: body turn 4, head turn 10, wing turn 10, off-wing turn -10",
    ),
    "shudder": (
        "0.1 smooth: head turn 20, wing turn 16, off-wing turn -16",
        "0.1 smooth: head turn -24, wing turn 4, off-wing turn -4",
        "0.1 smooth: root squash 0.06, head turn 30, wing turn 26, off-wing turn -26",
        "0.1 smooth: root squash 0.1, head turn -30",
        f"0.2 overshoot hit: root y 30, {_SPREAD}",
    ),
    "fall": (
        f"0.14 settle: root y 16, head turn -24, {_SPREAD}",
        "0.5 rush: root squash 0.24, body turn 12, head turn 44, wing turn 20,"
        " wing.2 turn -16, off-wing turn -44, off-wing.2 turn 10",
    ),
}
MOON_OWL = Acting(Plan.FLIER, Death.MIST, tempo=0.85, weight=1.2, clips=_MOON_OWL)

# It climbs, folds its wings, and drops talons first.
_OWL_STOOPING = {
    "wind-up-signature": (
        "0.16 smooth: root y 10, wing turn 26, off-wing turn -22",
        "0.16 settle: root x -16 y 46, body turn -16, wing turn -62, off-wing turn 56",
        "0.24 smooth: root x -30 y 66, body turn 30, head turn -24, wing turn -40,"
        " off-wing turn -76, arm turn 50, off-arm turn 50",
    ),
    "strike-signature": (
        "0.12 rush hit: root x 64, body turn -26, head turn 24, wing turn 20,"
        " off-wing turn -10, arm turn -34, hand turn -24, off-arm turn -14,"
        " off-hand turn -24, tail turn -14",
        "0.26 settle: root x 50 y 22, body turn -12, head turn 10, wing turn -56,"
        " off-wing turn 50, hand turn 30, off-hand turn 30",
    ),
    "fall": (
        "0.12 settle: root y 14, body turn -22, head turn -20, wing turn 26, off-wing turn -26",
        "0.38 rush: body sink 0.7 turn 8, wing turn 10, arm turn -60, off-arm turn -44",
        "0.24 settle: body sink 0.72 turn 10, head turn 24, wing turn -66, off-wing turn 56,"
        " arm turn -62, off-arm turn -44, tail turn 6",
    ),
}
OWL_STOOPING = Acting(Plan.FLIER, Death.MIST, Manner.CAST, stance="root y 22", clips=_OWL_STOOPING)
