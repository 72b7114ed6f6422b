"""How the Forest's growths, grown-ups and other haunts move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan

_SEED_CLOCK = {
    "idle": (
        "0.9 smooth: root lean 4, neck turn 4, head turn -2, arm turn 5, off-arm turn -4",
        "0.1 overshoot: root lean 4, neck turn 4, minute turn -14, hour turn -3, arm turn 5",
        "0.9 smooth: root lean -3, neck turn -4, minute turn -14, hour turn -3, off-arm turn 5",
        "0.1 overshoot: root lean -3, neck turn -4",
    ),
    "wind-up": (
        "0.34 settle: root squash -0.03, neck turn -16, head turn -8, arm turn -30,"
        " off-arm turn 36, minute turn -384, hour turn 42, float x -30",
    ),
    "strike": (
        "0.09 rush hit: root lean 16, neck turn 20, head turn 8, arm turn 10,"
        " off-arm turn -20, minute turn -384, hour turn 42, float x 70",
        "0.2 settle: root lean 10, neck turn 12, minute turn -360, hour turn 30,"
        " float x 120 show 0",
        "0.16 smooth: neck turn -7, float show 0",
    ),
    "fall": (
        "0.14 settle: neck turn -14, head turn -10, arm turn -35, off-arm turn 35",
        "0.5 smooth: root squash 0.1, neck turn 26, head turn 22, arm turn -6,"
        " off-arm turn -50, minute turn 110, hour turn 170, float y 40",
    ),
}
SEED_CLOCK = Acting(Plan.ROOTED, Death.SWARM, Manner.CAST, 1.1, weight=0.7, clips=_SEED_CLOCK)

# Its claw is near the ground already, so it rears and then rakes.
_TRIP_ROOT = {
    "wind-up": (
        "0.3 settle: root lean -10, neck turn -24, arm turn -34, hand turn -26, jaw open 40,"
        " tail turn 24, dangle hold 0",
    ),
    "strike": (
        "0.09 rush hit: root lean 60, neck turn 6, arm turn -44, hand turn -6, jaw open 20,"
        " tail turn -14, dangle hold -40",
        "0.18 settle: root lean 34 squash 0.04, neck turn 4, arm turn -16, hand turn 14,"
        " dangle hold -50",
    ),
    "guard": (
        "0.14 settle: root lean -12 squash 0.08, neck turn -8, arm turn -20, hand turn -50,"
        " dangle hold 0",
    ),
    "fall": (
        "0.14 settle: neck turn -20, arm turn -30, jaw open 45, dangle hold 0",
        "0.42 rush: root squash 0.14, neck turn 26, arm turn -56, hand turn -24,"
        " tail turn -20, dangle hold -70",
        "0.14 settle: root squash 0.12, neck turn 28, arm turn -58, hand turn -28,"
        " tail turn -36, dangle hold -76",
    ),
}
TRIP_ROOT = Acting(Plan.ROOTED, Death.WOOD, weight=1.3, stance="arm turn -7", clips=_TRIP_ROOT)

# The hand is the broken limb, which she swings like a flail.
_WIDOW_ELM = {
    "wind-up": (
        "0.34 settle: root lean -26, head turn -12, arm turn -24, arm.2 turn -12,"
        " hand hold -50, off-arm turn -10, dangle hold 0",
    ),
    "strike": (
        "0.1 rush hit: root lean 40 squash 0.04, head turn 10, arm turn 22, arm.2 turn 22,"
        " hand hold -66, off-arm turn 16, dangle hold 0, float x 30",
        "0.16 settle: root lean 46 squash 0.07, head turn 16, arm turn 30, arm.2 turn 26,"
        " hand hold 14, off-arm turn 22, dangle hold 0, float x 50 y -20",
        "0.22 smooth: root lean -8, hand hold -14",
    ),
    "guard": (
        "0.18 settle: root lean -14 squash 0.06, head turn 14, arm turn -14, hand hold 18,"
        " dangle hold 0",
    ),
    "fall": (
        "0.14 settle: root lean -18, head turn -16, arm turn -16, off-arm turn 16",
        "0.55 rush: root lean 30 squash 0.2, head turn 26, arm turn 40, arm.2 turn 34,"
        " hand hold -24, off-arm turn -40, off-arm.2 turn -34, dangle hold 0, float y -80",
    ),
}
WIDOW_ELM = Acting(Plan.ROOTED, Death.WOOD, tempo=0.75, weight=1.8, clips=_WIDOW_ELM)

# Their caps are the hair, and they nod the spores out of them.
_TOADSTOOLS = {
    "wind-up-cast": (
        "0.28 settle: body sink 0.4 turn -14, head turn -10, hair turn -20, arm turn -40,"
        " off-arm turn 20",
    ),
    "strike-cast": (
        "0.09 rush hit: root squash -0.05, body x 12 turn 18, head turn 12, hair turn 34,"
        " arm aim -4, arm.2 aim -10, off-arm turn -60, float x 50",
        "0.1 smooth: body x 12 turn 14, head turn 6, hair turn -10, arm aim 0, arm.2 aim -20,"
        " off-arm turn -50, float x 70",
        "0.14 smooth: body x 10 turn 16, head turn 10, hair turn 20, arm aim 8, arm.2 aim -4,"
        " off-arm turn -40, float x 80",
    ),
}
TOADSTOOLS = Acting(Plan.WALKER, Death.MIST, Manner.CAST, tempo=0.9, clips=_TOADSTOOLS)

# Its arms cannot agree, and come down one after another.
_WRONG_TURNING = {
    "idle": (
        "0.8 smooth: body sink 0.04 turn 1, arm turn 4, off-arm turn 3",
        "0.2 overshoot: body sink 0.04 turn 2, head turn 6, arm turn -5, off-arm turn -5",
        "0.8 smooth: head turn 4, arm turn -4, off-arm turn -3",
        "0.2 overshoot: head turn -4, arm turn 5, off-arm turn 5",
    ),
    "wind-up": (
        "0.28 settle: body x -12 sink 0.06 turn -12, head turn -8, arm turn -44, off-arm turn -14",
    ),
    "strike": (
        "0.1 rush hit: body x 16 sink 0.14 turn 16, head turn 6, arm turn 6, off-arm turn 24",
        "0.22 settle: body x 18 sink 0.2 turn 20, head turn 12, arm turn 16, off-arm turn 34",
    ),
    "guard": (
        "0.14 overshoot: body x -8 sink 0.18 turn -4, head turn 10, arm turn -40, off-arm turn 24",
    ),
    "reel": (
        "0.06 settle: body x -16 turn -16, head turn -16, arm turn -30, off-arm turn 26",
        "0.26 smooth: body x -6 sink 0.12 turn 6, head turn 10, arm turn 10",
    ),
    "fall": (
        "0.12 settle: body x -12 turn -16, head turn -16, arm turn -30, off-arm turn 24",
        "0.42 rush: body sink 0.4 turn 14, head turn 16, arm aim 48, off-arm aim 168",
        "0.2 overshoot: body sink 0.42 turn 20, head turn 30, arm aim 56, off-arm aim 156,"
        " hair turn 30",
    ),
}
WRONG_TURNING = Acting(Plan.WALKER, Death.WOOD, tempo=1.05, weight=1.1, clips=_WRONG_TURNING)

BURNT_PAGE = Acting(
    Plan.WRAITH,
    Death.FIRE,
    Manner.CAST,
    1.15,
    weight=0.8,
    clips={
        "flutter": (
            "0.22 smooth: float y 4 x 2",
            "0.26 smooth: float y -2 x -2",
        ),
    },
)

# She opens her arms, and her head goes over too far.
_ALMOST_MOTHER = {
    "wind-up-cast": (
        "0.34 settle: body x -10 turn -14, head turn -22, arm turn -38, arm.2 turn -18,"
        " off-arm turn 24, off-arm.2 turn 10",
    ),
    "strike-cast": (
        "0.1 rush hit: body x 20 turn 30, head turn 26, arm aim 8, arm.2 aim 0,"
        " off-arm aim 20, off-arm.2 aim -4, tail turn 24",
        "0.3 smooth: body x 14 turn 22, head turn 48, arm aim 26, arm.2 aim -50,"
        " hand turn -60, off-arm aim 44, off-arm.2 aim -40, off-hand turn -35",
    ),
}
ALMOST_MOTHER = Acting(Plan.WALKER, Death.CLOTH, Manner.CAST, tempo=0.8, clips=_ALMOST_MOTHER)

# She flings the basin, and the wheel is the sun behind her head.
_MORNING = {
    "enter": (
        "0.3 settle: body turn 12, head turn -8, wheel turn -60, arm turn -14, hand hold 0",
        "0.16 settle: body x 6 sink 0.2 turn 8, arm turn -20, hand hold 8, dangle hold 0",
    ),
    "idle": (
        "1.2 smooth: body sink 0.03 turn 2, head turn -3, wheel turn 13, arm turn 3, hand hold 0",
        "1.2 smooth: wheel turn -13",
    ),
    "wind-up": (
        "0.3 settle: body x -12 turn -16, head turn -8, wheel turn -70, arm turn 26,"
        " arm.2 turn -20, hand hold -12, dangle hold 0",
    ),
    "strike": (
        "0.09 rush hit: body x 18 turn 20, head turn -8, wheel turn 60, arm turn -62,"
        " arm.2 turn -10, hand hold 42, dangle hold 10, dangle#2 hold -70",
        "0.26 settle: body x 20 turn 24, head turn -4, wheel turn 130, arm turn -54,"
        " hand hold 58, dangle hold 0, dangle#2 hold -20",
    ),
    "guard": (
        "0.14 settle: body x -10 sink 0.14 turn -6, head turn 12, arm turn -30,"
        " arm.2 turn -30, hand hold -20, dangle hold 0",
    ),
    "fall": (
        "0.12 settle: body x -14 turn -20, head turn -20, wheel turn -40, arm turn -30",
        "0.56 smooth: body sink 0.6 turn 34, head turn 24, wheel turn 120, arm turn -22,"
        " hand hold 58, dangle hold 0, dangle#2 hold 0",
    ),
}
MORNING = Acting(Plan.WALKER, Death.FIRE, Manner.CAST, 1.05, weight=1.3, clips=_MORNING)

# A hand that is not there works it, in jerks, and it never hits just once.
_PUPPET = {
    "idle": (
        "0.2 overshoot: root y 10, body turn 4, head turn -5, jaw turn 14, arm turn -5,"
        " off-arm turn 12",
        "0.6 smooth: root y 8, body turn 3, head turn -3",
        "0.2 overshoot: root y 3, body turn -4, head turn 5, jaw turn 14, arm turn 6,"
        " off-arm turn -10",
        "0.6 smooth: root y 4, body turn -3, head turn 3",
    ),
    "wind-up": (
        "0.24 overshoot: root y 22, body turn -16, head turn -8, jaw open 35, arm aim -10,"
        " arm.2 aim -62, hand aim -128, off-arm turn 24",
    ),
    "strike": (
        "0.08 rush hit: root y 16, body x 22 turn 22, head turn 6, jaw open 0, arm aim 30,"
        " arm.2 aim 16, hand aim 4, off-arm turn 36",
        "0.1 settle: root y 20, body x 16 turn 8, jaw open 35, arm aim 14, arm.2 aim -24,"
        " hand aim -62, off-arm turn -10",
        "0.07 rush: root y 16, body x 22 turn 24, head turn 10, jaw open 0, arm aim 34,"
        " arm.2 aim 22, hand aim 12, off-arm turn 36",
        "0.12 smooth: root y 16, body x 18 turn 14, head turn -14, jaw open 40, arm aim 34,"
        " arm.2 aim 10, hand aim -6",
    ),
    "fall": (
        "0.14 settle: root y 26, body turn -12, head turn -22, jaw open 45, arm turn -20,"
        " off-arm turn 40",
        "0.36 rush: root y -10 squash 0.34, head turn 24, jaw open 30, arm turn 20,"
        " hand aim -10, off-arm turn -40",
        "0.16 settle: root y -10 lean 24 squash 0.46, head turn 40, jaw open 30, arm aim 76,"
        " arm.2 aim 50, hand aim 14, off-arm turn -56, off-arm.2 turn -40",
    ),
}
PUPPET = Acting(Plan.WRAITH, Death.CLOTH, tempo=1.25, clips=_PUPPET)

BEATERS = Acting(Plan.WALKER, Death.MIST, tempo=0.85, reach=0.8, weight=1.2)

# His club is so long that it meets the ground while it is still level.
_WOODWOSE: dict[str, tuple[str, ...]] = {
    "strike": (
        "0.1 rush hit: body x 15 sink 0.17 turn 18, head turn -6, jaw open 40, arm aim 34,"
        " arm.2 aim 20, hand aim 4, off-arm turn 20",
        "0.07 settle: body x 17 sink 0.23 turn 22, head turn 4, jaw open 40, arm aim 56,"
        " arm.2 aim 42, hand aim 7, off-arm turn 4",
        "0.2 smooth: body x 15 sink 0.19 turn 19, arm aim 54, arm.2 aim 38, hand aim 8,"
        " off-arm turn -8",
    ),
    "fall": (
        "0.14 settle: body x -12 turn -14, head turn -16, jaw open 40, arm turn -25,"
        " off-arm turn 25",
        "0.4 rush: body x 2 sink 0.36 turn 14, head turn 10, arm aim 62, arm.2 aim 40,"
        " hand aim -10, off-arm turn -10",
        "0.24 settle: body x 4 sink 0.34 turn 24, head turn 20, hair turn 30, arm aim 76,"
        " arm.2 aim 60, hand aim 0, off-arm turn -22",
    ),
}
WOODWOSE = Acting(Plan.HULK, Death.FLESH, tempo=0.85, weight=1.6, clips=_WOODWOSE)
