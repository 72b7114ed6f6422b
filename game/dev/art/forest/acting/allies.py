"""How the Minstrel, the children and the bear move."""

from game.ui.rigs.rig import Acting, Death, Manner, Plan


def _small(sink: float, slide: int, more: str = "", lift: int = 4) -> dict[str, tuple[str, ...]]:
    """They sing with no lute, and when they are beaten they sit down with a bump."""
    feet = (
        f"leg x {slide} y {lift}, back-leg x {slide} y {lift}, leg.3 turn -70, back-leg.3 turn -70"
    )
    seated = f"{feet}, {more}" if more else feet
    return {
        "fall": (
            "0.12 settle: root y 10, body turn -12, head turn -18, mouth show 1, arm turn -35,"
            " off-arm turn 30",
            f"0.26 rush: body sink {sink} turn -6, head turn -12, mouth show 1, arm turn -25,"
            f" {seated}",
            f"0.1 settle: body sink {sink - 0.08:.2f} turn -2, head turn 6, {seated}",
            f"0.3 smooth: body sink {sink} turn 5, head turn 22, hair turn -20, arm aim 62,"
            f" arm.2 aim 40, hand aim 4, {seated}",
        ),
        "sing": (
            "0.2 smooth: body sink 0.08 turn 4, head turn -6, mouth show 1, arm turn 8",
            "0.26 smooth: body turn -6, head turn -14, mouth show 1, arm turn -14, off-arm turn 14",
            "0.24 smooth: body sink 0.08 turn 4, head turn -4, mouth show 1, arm turn 8",
            "0.3 smooth: body turn -7, head turn -16, mouth show 1, arm turn -20, off-arm turn 20",
        ),
    }


# A sword is as long as they are, so it is kept clear of both face and ground.
_SHORT_SWING = {
    "wind-up-swing": (
        "0.26 settle: body x -15 sink 0.08 turn -13, head hold -6, arm aim 20, arm.2 aim -30,"
        " hand aim -104, off-arm turn -16",
    ),
    "strike-swing": (
        "0.09 rush hit: body x 18 sink 0.12 turn 15, head hold 4, mouth show 1, arm aim 8,"
        " arm.2 aim -4, hand aim -18, off-arm turn 30",
        "0.2 settle: body x 22 sink 0.18 turn 20, head hold 10, arm aim 44, arm.2 aim 30,"
        " hand aim 14, off-arm turn 36",
    ),
}

# He lobs his stone underarm, with his eyes shut.
_PIM = {
    **_small(0.58, 56),
    **_SHORT_SWING,
    "rejoice": (
        "0.14 smooth: body sink 0.22 turn 10, head turn 6",
        "0.18 settle: root y 40, body turn -6, head turn -12, mouth show 1, arm turn 80,"
        " off-arm turn -40, off-hand hold 24, leg y 12, back-leg y 16",
        "0.16 rush: head turn -10, mouth show 1, arm turn 60, off-arm turn -30, off-hand hold -4",
        "0.1 settle: body sink 0.16, mouth show 1, arm turn 20",
        "0.25 overshoot: head turn -10, mouth show 1, arm turn 70, off-arm turn -40,"
        " off-hand hold 24",
    ),
    "wind-up-shoot": (
        "0.26 settle: body x -10 sink 0.14 turn 8, head turn 8, arm aim 165, arm.2 aim 185,"
        " off-arm turn -14",
    ),
    "strike-shoot": (
        "0.08 rush hit: body x 12 turn -4, head turn -10, mouth show 1, arm aim 20,"
        " arm.2 aim -5, weapon show 0, off-arm turn 14",
        "0.24 settle: body x 8 sink 0.1 turn -9, head turn -14, arm aim 6, arm.2 aim -24,"
        " weapon show 0, off-arm turn 20",
    ),
}

# One coat is too broad to bend far. Hob flinches from whatever Nob does.
_TWINS = {
    **_small(0.56, 44, "head#2 turn -20"),
    "wind-up-swing": (
        "0.26 settle: body x -12 sink 0.08 turn -7, head turn -6, head#2 turn -16,"
        " arm aim -20, arm.2 aim -75, hand aim -140, off-arm turn 30",
    ),
    "strike-swing": (
        "0.09 rush hit: body x 16 sink 0.08 turn 8, head turn 8, head#2 turn -22, arm aim 8,"
        " arm.2 aim -4, hand aim -10, off-arm turn 55",
        "0.2 settle: body x 18 sink 0.12 turn 10, head turn 12, head#2 turn 14, arm aim 44,"
        " arm.2 aim 30, hand aim 24, off-arm turn 35",
    ),
    "wind-up-bite": ("0.24 settle: body x -14 sink 0.12 turn -7, head turn -14, arm turn 20",),
    "strike-bite": (
        "0.08 rush hit: body x 20 sink 0.08 turn 10, head turn 16, arm turn -30, off-arm turn 40",
    ),
    "reel": (
        "0.06 settle: body x -16 turn -9, head turn -20, head#2 turn -10, arm turn -35,"
        " off-arm turn 45",
        "0.26 smooth: body x -8 sink 0.14 turn 3, head turn 10, head#2 turn -18",
    ),
}

_ECHO = {
    **_small(0.62, 48),
    **_SHORT_SWING,
    "wind-up-song": (
        "0.26 settle: body x -10 turn -10, head turn -14, hair turn 26, off-arm turn -20",
    ),
    "strike-song": (
        "0.08 rush hit: body x 16 sink 0.12 turn 13, head hold -4, mouth show 1,"
        " arm turn -12, hand turn 22, off-arm turn 70, hair turn -20, cloak turn 14",
        "0.14 smooth: body x 8 sink 0.06 turn 5, head hold -8, off-arm turn 40, hair turn 10",
        "0.16 smooth: body x 13 sink 0.1 turn 10, head hold -4, mouth show 1, arm turn -8,"
        " hand turn 16, off-arm turn 55, hair turn -12",
    ),
}

# He hangs by his knees, so a turn clockwise swings him back.
_LYING = "off-arm aim 4, off-arm.2 aim -4, dangle#2 turn -36"
_TAM = {
    "idle": (
        "1.1 smooth: body turn 4, head turn 3, arm.2 turn -4, off-arm.2 turn -4",
        "1.1 smooth: body turn -4, head turn -3, arm.2 turn 5, off-arm.2 turn 5",
    ),
    "enter": (
        "0.01 linear: body turn -70",
        "0.26 smooth: body turn 18, head turn 10",
        "0.2 smooth: body turn -8",
    ),
    "wind-up": (
        "0.3 settle: body turn 15, head turn 8, arm aim 62, arm.2 aim 120, hand aim 20,"
        " off-arm turn 20, dangle turn -14",
    ),
    "strike-shoot": (
        "0.1 rush hit: body turn -28, head turn 10, mouth show 1, arm aim -6, arm.2 aim -10,"
        " weapon show 0, off-arm turn 25",
        "0.14 settle: body turn -38, head turn 4, arm aim -24, arm.2 aim -36, weapon show 0,"
        " off-arm turn 35",
        "0.26 smooth: body turn 9, weapon show 0",
    ),
    "strike": (
        "0.1 rush hit: body turn -32, head turn 10, mouth show 1, arm aim -4, arm.2 aim -8,"
        " hand aim -10, off-arm turn 25",
        "0.14 settle: body turn -42, arm aim -20, arm.2 aim -30, hand aim -50, off-arm turn 35",
        "0.26 smooth: body turn 9",
    ),
    "guard": (
        "0.14 overshoot: body turn 12, head turn -10, arm aim 50, arm.2 aim 95, hand aim -70,"
        " off-arm turn -25",
    ),
    "reel": (
        "0.08 settle: root lean -8, body turn 24, head turn 16, mouth show 1, arm turn -35,"
        " off-arm turn 30",
        "0.28 smooth: body turn -12, head turn -8",
    ),
    "fall": (
        "0.14 settle: body turn 16, mouth show 1, arm turn -30, off-arm turn 30",
        f"0.18 smooth: body x -20 sink 0.2 turn -70, mouth show 1, arm turn -30, {_LYING}",
        f"0.2 rush: body x -36 sink 0.89 turn -94, mouth show 1, arm turn -20, {_LYING}",
        f"0.1 settle: body x -36 sink 0.85 turn -97, arm turn 10, {_LYING}",
        "0.16 rush: body x -36 sink 0.89 turn -95, head turn -8, arm aim -8, arm.2 aim 14,"
        f" hand aim 0, {_LYING}",
    ),
    "sing": (
        "0.3 smooth: body turn -12, head turn -8, mouth show 1, arm turn -16",
        "0.34 smooth: body turn 10, head turn 8, mouth show 1, off-arm turn 16",
        "0.34 smooth: body turn -10, head turn -8, mouth show 1, arm turn -16",
    ),
    "rejoice": (
        "0.2 smooth: body turn 18",
        "0.3 smooth: body turn -55, mouth show 1, arm turn -30, off-arm turn 35, dangle turn 20",
        "0.34 smooth: body turn 18, mouth show 1, arm turn -30, off-arm turn 35",
    ),
}

_SORREL = _small(0.66, 84, "cloak turn 38")
_BEAR = _small(0.5, 52, "off-arm turn 10", lift=16)

# With the hips about which each one turns.
HEROES = {
    "minstrel": (Acting(Plan.WALKER, Death.FLESH, Manner.SONG), "-6 108"),
    "pim": (Acting(Plan.WALKER, Death.FLESH, Manner.SHOOT, 1.25, 0.7, clips=_PIM), "0 62"),
    "hob-and-nob": (
        Acting(Plan.WALKER, Death.FLESH, tempo=0.95, reach=0.7, weight=1.2, clips=_TWINS),
        "0 88",
    ),
    "echo": (Acting(Plan.WALKER, Death.FLESH, Manner.SONG, 1.15, 0.7, clips=_ECHO), "0 86"),
    "marigold": (
        Acting(Plan.WALKER, Death.FLESH, tempo=1.05, reach=0.55, clips=_small(0.6, 52)),
        "0 110",
    ),
    "long-tam": (Acting(Plan.ROOTED, Death.FLESH, Manner.SHOOT, 1.1, clips=_TAM), "5 -104"),
    "sorrel": (Acting(Plan.WALKER, Death.FLESH, Manner.CAST, 1.1, 0.8, clips=_SORREL), "2 86"),
    "button-bear": (
        Acting(Plan.HULK, Death.CLOTH, tempo=0.85, reach=0.8, weight=1.4, clips=_BEAR),
        "0 150",
    ),
}
