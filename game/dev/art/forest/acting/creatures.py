"""How the Forest's birds, beasts and crawling things move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan


def _perched(drop: int, sink: float, spread: int) -> dict[str, tuple[str, ...]]:
    """The perch is `drop` above the ground, and `spread` is how far a wing has to open."""
    down = f"root x 16 y -{drop}"
    return {
        "idle": (
            "0.7 smooth:",
            "0.12 settle: head turn 9, body sink 0.02 turn 2, tail turn 8",
            "0.9 smooth: head turn 8, body sink 0.03 turn 2",
            "0.12 settle: head turn -7, jaw turn 8",
            "0.6 smooth: head turn -5",
        ),
        "flutter": (
            "0.6 smooth: wing turn 4, tail turn 3, hair turn 6, float y 3",
            "0.7 smooth: wing turn -3, tail turn -3, hair turn -4, float y -3",
        ),
        "stride": (
            f"1 linear: root y 18, body turn 8, wing turn {spread}, leg x -8 y 10,"
            " back-leg x -8 y 10",
        ),
        "wind-up-cast": (
            "0.26 settle: body x -8 sink 0.04 turn -10, head turn -14, jaw open 4,"
            f" wing turn {spread}, tail turn 22, hair turn -14",
        ),
        "strike-cast": (
            "0.08 rush hit: body x 12 sink 0.08 turn 20, head turn -16, jaw open 38,"
            " wing turn -24, tail turn 10, hair turn 26, float x 40",
            "0.12 smooth: body x 10 sink 0.06 turn 15, head turn -18, jaw open 14,"
            f" wing turn {spread - 14}, hair turn 18, float x 54",
            "0.14 smooth: body x 12 sink 0.08 turn 18, head turn -14, jaw open 34, wing turn -10,"
            " hair turn 24, float x 60",
        ),
        "guard": (
            "0.12 settle: body x -6 sink 0.12 turn 6, head turn 20, jaw open 0,"
            f" wing turn {spread + 14}",
        ),
        "reel": (
            "0.06 settle: root x -12 y 10, body turn -18, head turn -16, jaw open 38,"
            f" wing turn {spread}, tail turn 24",
            "0.24 smooth: body sink 0.1 turn 8, head turn 8, wing turn -10",
        ),
        "fall": (
            "0.12 settle: root y 12, body turn -16, head turn -20, jaw open 38,"
            f" wing turn {spread}, tail turn 20",
            f"0.36 rush: {down}, body sink {sink} turn 32, wing turn {spread}, jaw open 20",
            f"0.24 settle: {down}, body sink {sink} turn 44, head turn 24, jaw open 8,"
            f" wing turn {spread - 84}, tail turn -14, float show 0",
        ),
    }


MAGPIE = Acting(Plan.FLIER, Death.FLESH, Manner.CAST, tempo=1.15, clips=_perched(60, 0.24, 62))
JAY = Acting(Plan.FLIER, Death.FLESH, Manner.SONG, tempo=1.25, clips=_perched(16, 0.36, 20))

# The tail is the abdomen, which curls under to sting.
_WASPS = {
    "flutter": (
        "0.07 smooth: wing turn -22, body y 1, tail turn -2, dangle turn 3",
        "0.08 smooth: wing turn 12, body y -1, tail turn 2, dangle turn -3",
    ),
    "wind-up": (
        "0.26 settle: body x -26 y 24 turn 14, head turn -12, tail turn 34, dangle turn 20",
    ),
    "strike": (
        "0.09 rush hit: body x 54 turn -34, head turn 26, tail turn -44, dangle turn -30",
        "0.18 settle: body x 62 y 10 turn -42, head turn 30, tail turn -34, dangle turn -20",
    ),
    "fall": (
        "0.12 settle: body x -12 y 16 turn -34, tail turn -20",
        "0.42 rush: 1/body sink 0.69 turn 50, 2/body sink 0.86 turn 50,"
        " 3/body sink 0.56 turn 50, tail turn 62, dangle turn 40",
        "0.16 settle: 1/body sink 0.7 turn 46, 2/body sink 0.87 turn 46,"
        " 3/body sink 0.57 turn 46, tail turn 56, dangle turn 50, wing turn -56",
    ),
}
WASPS = Acting(Plan.SWARM, Death.SWARM, Manner.THRUST, tempo=1.2, clips=_WASPS)

# The tail is the cradle, which she rocks.
_SPIDER = {
    "idle": (
        "1.1 smooth: body x 4 sink 0.04, tail turn 12, head turn 4, arm turn -5,"
        " off-arm.2 turn -12, jaw turn 12, dangle turn 5",
        "1.1 smooth: body x -3, tail turn -8, head turn -3, off-arm turn -5",
    ),
    "stride": ("1 linear: root y 14, leg x 12 y 14, back-leg x -8 y 10",),
    "wind-up-swing": (
        "0.28 settle: body x -14 y 8 turn -14, head turn -8, jaw open 45, arm turn -40,"
        " arm.2 turn -50, off-arm turn -20, off-arm.2 turn -60, leg x 6 y 50, leg#3 y 0,"
        " tail turn 30, dangle hold 0",
    ),
    "strike-swing": (
        "0.09 rush hit: body x 24 sink 0.1 turn 5, jaw open 10, arm turn 6, arm.2 turn -50,"
        " off-arm turn 26, off-arm.2 turn -70, leg x 22 y 14, leg#3 y 0, dangle hold -40",
        "0.2 settle: body x 20 sink 0.2 turn 7, head turn 8, arm turn -6, arm.2 turn -20,"
        " off-arm turn 36, off-arm.2 turn -30, tail turn 20, dangle hold 0",
    ),
    "fall": (
        "0.12 settle: body y 10 turn -10, head turn -18, jaw open 45, arm turn -30,"
        " off-arm turn -20, dangle hold 0",
        "0.34 rush: body sink 0.7 turn 2, arm turn -30, off-arm turn 10, dangle hold -40",
        "0.24 settle: body sink 0.68 turn 3, head turn 16, arm turn -14, arm.2 turn 14,"
        " off-arm turn 30, off-arm.2 turn 20, tail turn -14, dangle hold -84",
    ),
}
SPIDER = Acting(
    Plan.BEAST, Death.FLESH, tempo=1.05, weight=1.2, stance="arm turn -5", clips=_SPIDER
)

_STOAT = {
    "idle": (
        "0.45 smooth: body sink 0.1 turn 5, neck turn -12, head turn 8, kick turn 16,"
        " kick.2 turn 14, arm turn 18, off-arm turn 16, jaw turn -10",
        "0.45 smooth: body turn -5, neck turn 10, head turn -8, kick turn -16,"
        " kick.2 turn -30, arm turn -20, off-arm turn -18, off-arm.2 turn 20",
    ),
    "wind-up-bite": (
        "0.24 settle: body x -8 sink 0.18 turn -8, neck turn -22, head hold -10, jaw open 48,"
        " arm turn -30, kick turn -30, tail turn 26",
    ),
    "strike-bite": (
        "0.05 rush: body x 8 turn 20, neck turn 12, head hold -16, jaw open 54, arm turn -40,"
        " kick turn 10",
        "0.04 linear hit: body x 14 sink 0.08 turn 32, neck turn 20, head hold 8, jaw open 0,"
        " arm turn -50, off-arm turn -30, kick turn -20, tail turn -20",
        "0.18 settle: body x 12 sink 0.14 turn 30, neck turn 26, head hold 24, jaw open 0,"
        " arm turn -20, kick turn -24, tail turn -14",
    ),
    "fall": (
        "0.14 settle: body turn -16, neck turn -20, head turn -20, jaw open 45, arm turn -50,"
        " kick turn -30",
        "0.38 rush: body x -14 sink 0.56 turn 46, neck turn 10, head hold 0, arm hold -20,"
        " kick hold -40, tail turn -50",
        "0.2 settle: body x -14 sink 0.56 turn 62, neck turn 16, head hold 10, jaw open 6,"
        " arm hold -20, off-arm turn -60, kick hold -36, tail turn -76",
    ),
}
STOAT = Acting(
    Plan.WALKER, Death.FLESH, Manner.BITE, 1.3, 0.8, 0.9, stance="kick turn -32", clips=_STOAT
)

# He paws the ground, rears, and comes down with both feet.
_BOAR = {
    "wind-up-swing": (
        "0.12 smooth: body sink 0.08 turn 2, head turn 8, leg#2 x -22 y 6",
        "0.26 settle: body x -10 turn -22, head turn -14, jaw open 45, leg x 10 y 50,"
        " leg.3 turn 30, tail turn 30",
    ),
    "strike-swing": (
        "0.1 rush hit: body x 14 sink 0.12 turn 4, head turn 4, jaw open 0, tail turn 20",
        "0.08 settle: body x 12 sink 0.16 turn 4, head turn 6, hair turn 20",
        "0.16 overshoot: body x 12 sink 0.04 turn -3, head turn -30, jaw open 30",
    ),
    "fall": (
        "0.12 settle: body x -10 turn -10, head turn -24, jaw open 45",
        "0.36 rush: body x -4 sink 0.4 turn 1, head turn -16, jaw open 20, tail turn -10",
        "0.22 settle: body x -4 sink 0.4 turn 1, head turn -6, tail turn -60, hair turn -30",
    ),
}
BOAR = Acting(Plan.BEAST, Death.FLESH, tempo=0.9, reach=0.8, weight=1.7, clips=_BOAR)

# Its nose is at the ground until it has the scent.
_LYMER = {
    "enter": (
        "0.3 settle: body turn -4, neck turn -10, tail turn 20",
        "0.16 settle: body x 8 sink 0.08, neck turn -20, head turn -8, jaw open 24, dangle hold 0",
    ),
    "idle": (
        "0.9 smooth: body x 3 sink 0.02, neck turn 5, head turn 3, dangle turn -6",
        "0.14 smooth: body x 3 sink 0.02, neck turn 5, head turn -2",
        "0.14 smooth: body x 3 sink 0.02, neck turn 5, head turn 3",
        "1 smooth: neck turn -5, head turn -4, dangle turn 8",
    ),
    "wind-up-bite": (
        "0.3 settle: body x -18 sink 0.1 turn -4, neck turn -34, head turn -14, jaw open 40,"
        " tail turn 20, dangle hold 0",
    ),
    "strike-bite": (
        "0.06 rush: body x 10 turn -6, neck turn -28, head turn -22, jaw open 55, dangle hold 30",
        "0.04 linear hit: body x 26 sink 0.08 turn -3, neck turn -22, head turn -8,"
        " jaw open 0, dangle hold 20",
        "0.09 smooth: body x 20 sink 0.12, neck turn -14, head turn 2, dangle hold -10",
        "0.12 smooth: body x 12 sink 0.1, neck turn -24, head turn -12, dangle hold 0",
    ),
    "guard": (
        "0.14 overshoot: body x -14 sink 0.14 turn -2, neck turn -12, head turn 8, tail turn -35",
    ),
    "reel": (
        "0.06 settle: body x -22 sink 0.05 turn -8, neck turn -26, head turn -14,"
        " jaw open 40, tail turn -20",
        "0.24 smooth: body x -12 sink 0.14, neck turn -8, tail turn -30",
    ),
    "fall": (
        "0.12 settle: body x -14 turn -9, neck turn -30, head turn -24, jaw open 40",
        "0.4 rush: body x -8 sink 0.4 turn 4, neck turn -26, head turn -14, tail turn -30,"
        " scarf turn -30, dangle hold 40",
        "0.24 settle: body x -8 sink 0.39 turn 5, neck turn -10, head turn -20,"
        " tail turn -70, scarf turn -56, dangle hold 66",
    ),
}
LYMER = Acting(
    Plan.BEAST,
    Death.FLESH,
    Manner.BITE,
    tempo=0.85,
    weight=1.2,
    stance="neck turn -8",
    clips=_LYMER,
)

_MOUSE = {
    "idle": (
        "0.8 smooth: root squash 0.02, head turn -2",
        "0.1 smooth: root squash 0.02, head turn 3, jaw turn 16, hair turn 10",
        "0.1 smooth: root squash 0.02, head turn -2",
        "0.1 smooth: root squash 0.02, head turn 3, jaw turn 16",
        "0.8 smooth:",
    ),
    "wind-up-bite": (
        "0.24 settle: root lean -34 squash 0.1, head turn -22, jaw open 50, arm turn -30,"
        " tail turn 20",
    ),
    "strike-bite": (
        "0.05 rush: root x 14 y 22 lean 20, head turn -24, jaw open 56, arm turn -50",
        "0.05 linear hit: root x 26 lean 40, head turn 10, jaw open 0, arm turn -20, tail turn -30",
        "0.08 smooth: root x 24 lean 30 squash 0.05, head turn -6, jaw open 30",
        "0.08 rush: root x 24 lean 36, head turn 12, jaw open 0",
    ),
}
SUGAR_MOUSE = Acting(Plan.BEAST, Death.STONE, Manner.BITE, 1.2, 1.2, 1.1, clips=_MOUSE)

# It rides up and down its pole, which is the root, and stamps with that.
_GALLOPER = {
    "idle": (
        "0.9 smooth: body y 9 turn -4, neck turn -3, arm turn -10, arm.2 turn 14,"
        " off-arm turn 10, kick turn -10, kick.2 turn 10",
        "0.9 smooth: body y -7 turn 3, neck turn 4, head turn 3, arm turn 14, arm.2 turn -20,"
        " off-arm turn -6, off-arm.2 turn -20, kick turn 12",
    ),
    "flutter": (
        "0.7 smooth: tail turn 10, hair turn 8",
        "0.7 smooth: tail turn -10, hair turn -8",
    ),
    "wind-up": (
        "0.32 settle: root y 44, body y 10 turn -28, neck turn -8, head turn -14,"
        " jaw open 45, arm turn -24, arm.2 turn 20, off-arm turn -14, kick turn 10,"
        " tail turn 30",
    ),
    "strike": (
        "0.1 rush hit: root squash 0.07, body y -12 turn 14, neck turn 10, head turn 10,"
        " jaw open 0, arm turn 34, arm.2 turn -64, off-arm turn 50, off-arm.2 turn -50,"
        " kick turn 34",
        "0.2 overshoot: root lean 10, body y -6 turn 8, head turn -8, arm turn 24,"
        " arm.2 turn -40, off-arm turn 34, off-arm.2 turn -30, kick turn 20",
    ),
    "guard": (
        "0.14 settle: body y 6 turn -14, neck turn -6, head turn 20, arm turn -20,"
        " arm.2 turn 30, off-arm.2 turn 30, kick turn 8",
    ),
    "reel": (
        "0.07 settle: root lean -24, body turn -14, neck turn -12, head turn -16,"
        " jaw open 45, arm turn -20, kick turn 14",
        "0.26 smooth: root lean 10, body y -6 turn 5, head turn 8",
    ),
    "fall": (
        "0.14 settle: body y 12 turn -14, head turn -20, jaw open 45, kick turn 12",
        "0.36 rush: body sink 0.58 turn 5, arm turn -10, arm.2 turn -40, off-arm.2 turn -20,"
        " kick turn 40, kick#2 turn 54",
        "0.22 settle: root lean 14, body sink 0.57 turn 7, neck turn 24, head turn 14,"
        " arm turn -8, arm.2 turn -56, off-arm turn 14, off-arm.2 turn -40, kick turn 32,"
        " kick#2 turn 50, tail turn -24",
    ),
}
GALLOPER = Acting(Plan.FLIER, Death.WOOD, weight=1.3, clips=_GALLOPER)
