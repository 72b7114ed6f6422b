"""The Last Minstrel, his things, and his poses. Story poses have their origin on the ground."""

from game.dev.art.kit.anatomy.profiles import LEATHER, YOUNG, boot, face, fist, hand
from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, group, path, placed
from game.ui.rigs.rig import Acting, Anchor, Death, Manner, Plan

RED = "#e5333c"
COAT = "#2f6f7c"
HOSE = "#474063"
CLOAK = "#523468"
LINEN = "#e6d8b8"
GOLD = "#f2b35c"


def head(x: float, y: float, turn: float = 0, scale: float = 1, eye: str = "#3c7a78") -> str:
    hair = (
        "M11 -12Q9 -6 4 -6.6L5 -9Q1 -4 -1 4L-3 -2Q-8 -2 -6 7Q-8 14 -16 16L-14 11Q-18 13 -23 11"
        "Q-17 8 -18 2L-22 2Q-16 -4 -15 -12Z"
    )
    plume = (
        "M-6 -17C-12 -38 -34 -46 -60 -34L-49 -34L-53 -29L-41 -31L-44 -25L-33 -28L-34 -22L-25 -25"
        "L-24 -19Q-14 -22 -6 -17Z"
    )
    crown = "M-16 -10Q-18 -24 -9 -31Q-3 -27 5 -29Q12 -22 13 -12Z"
    brim = "M-31 -3Q-22 -15 -2 -16Q16 -18 31 -13Q18 -8 2 -9.4Q-16 -9 -31 -3Z"
    quill = line("M-6 -17Q-24 -41 -55 -35", "#b89a78", 0.7)
    singing = path("M13.6 9.6Q9 9 8 11.4Q9 15 12.6 14.6Q11.6 12 13.6 9.6Z", "#4a1420")
    return placed(
        x,
        y,
        face(YOUNG, eye=eye),
        in_battle(part("mouth", "10 11", singing, hidden=True)),
        socket(Anchor.MOUTH, "13 11"),
        in_battle(form("M-16 -9Q-15 -22 -1 -22Q11 -21 12 -11Z", "#4a2a2a", depth=1.5))
        + form(hair, "#4a2a2a", depth=1.5),
        part(
            "hat",
            "-2 -14",
            form(crown, CLOAK, line("M-17 -16Q-2 -21 13 -18", GOLD, 3), depth=3),
            part("hair", "-8 -18, -55 -35", form(plume, "#fbf0da", quill, depth=1.6), gain=0.5),
            form(brim, CLOAK, depth=2),
        )
        + socket(Anchor.FACE, "5 -2")
        + socket(Anchor.CROWN, "-1 -12"),
        turn=turn,
        scale=scale,
    )


def scarf(x: float, y: float, *tails: str) -> str:
    """Wound at the throat (x, y), with a tail along each course."""
    folds = shade("M-14 -3Q0 5 13 0Q0 8 -14 -3ZM-14 3Q0 11 11 6Q-2 13 -14 3Z")
    wound = form("M-13 -7Q0 0 10 -3Q16 2 11 9Q-2 15 -15 5Q-17 -2 -13 -7Z", RED, folds, depth=2)
    flying = (
        chain(f"scarf#{number}", tail, form(taper(tail), RED, depth=3.4))
        for number, tail in enumerate(tails, 1)
    )
    return group(*flying, placed(x, y, wound))


def lute(x: float, y: float, turn: float, scale: float = 1) -> str:
    belly = "M0 -36C8 -32 23 -10 23 5C23 31 -23 31 -23 5C-23 -10 -8 -32 0 -36Z"
    rose = group(
        line(belly, "#7a3f24", 4),
        circle(0, -6, 8, "none", stroke="#7a3f24", stroke_width=1.4, stroke_dasharray="1.2 1.2"),
        circle(0, -6, 5.6, "#2a1420"),
        line("M-8 14H8", "#4a2420", 3),
    )
    return placed(
        x,
        y,
        line("M-9 -79L4 -76M-11 -84L2 -82M-12 -89L0 -88", LINEN, 2),
        form("M-3.6 -30L-3 -72L-9 -91L-2 -93L3 -73L3.6 -30Z", LEATHER, depth=1.5),
        form(belly, "#dc9a4c", rose),
        line("M-3 -42H3M-3 -50H3M-3 -58H3M-3 -66H3", GOLD, 0.6),
        line("M0 14V-73", "#fffbe8", 0.9),
        turn=turn,
        scale=scale,
    )


def _sword(x: float, y: float, turn: float) -> str:
    blade = "M-4.6 -10L-4 -62L-1.6 -65L-4 -67L-3.6 -98L0 -112L3.6 -98L4 -82L.6 -78L4 -75L4.2 -50"
    return placed(
        x,
        y,
        form(blade + "L1.4 -47L4.4 -44L4.6 -10Z", "#dbe6ee", shade("M0 0V-112H-6V0Z"), depth=1),
        limb("0 -8 2.4, 0 11 2.2, 0 14 4", GOLD, depth=1),
        form("M-16 -15Q0 -9 16 -15L15 -10Q0 -4 -15 -10Z", GOLD, depth=1.4),
        turn=turn,
    )


def fighting() -> str:
    cloak = "M146 90Q120 92 104 130Q90 166 58 186L80 186L76 200L98 193L102 207L140 184Z"
    coat = (
        "M140 92Q156 88 168 98Q176 116 165 150Q176 170 184 188L160 196L150 180L140 199L114 190"
        "Q130 170 136 150Q128 116 140 92Z"
    )
    trim = group(
        line("M184 186L160 194L150 178L140 197L114 188", GOLD, 2.4),
        shade("M142 158L128 194L136 196ZM156 158L166 194L172 191Z"),
        line("M166 98L136 144", LEATHER, 5),
        line("M132 151Q150 157 168 151", "#3a2226", 7),
        path("M155 150h7v8h-7Z", stroke=GOLD, stroke_width=1.5),
    )
    fold = shade("M126 120Q106 170 80 188L98 192Q118 160 126 120Z")
    stance = "arm aim 96, arm.2 aim 28, off-arm aim 62, off-arm.2 aim -6"
    figure = group(
        chain("cloak", "138 98, 118 146 22, 92 196", form(cloak, CLOAK, fold, depth=6)),
        part("stowed", "130 140", lute(112, 143, -13, 0.96)),
        chain(
            "back-leg",
            "139 178, 123 224 9.4, 90 280 6.4, 112 289",
            limb("139 178 13, 121 228 9, 104 258 7", HOSE),
            boot(90, 292, 28),
        ),
        chain(
            "leg",
            "157 178, 187 216 10, 190 280 6.4, 213 289",
            limb("157 178 13, 191 216 10, 191 250 7", HOSE),
            boot(191, 292, 2),
        ),
        chain(
            "off-arm",
            "162 104, 183 124 6, 208 128",
            limb("162 104 7, 182 126 6, 204 128 4", "#a89c8c"),
        ),
        form(coat, COAT, trim, depth=7),
        socket(Anchor.CHEST, "156 124"),
        on_card(_sword(211, 134, 33)),
        in_battle(part("instrument", "160 155", lute(168, 153, 56, 0.96), hidden=True)),
        part(
            "off-hand",
            "207 127, 218 110",
            socket(Anchor.OFF_HAND, "214 128"),
            fist(214, 128, 33, 0.9),
            on="off-arm.2",
        ),
        chain(
            "arm",
            "147 108, 161 141 8, 199 140",
            limb("147 108 9, 160 144 8, 186 143 6", LINEN, shade("M154 134l14 4l-14 1Z")),
            limb("181 143 6, 198 140 4.6", LEATHER),
        ),
        onto("arm", form("M136 104Q146 94 157 103L160 120Q148 127 138 123Z", COAT)),
        part(
            "hand",
            "201 139, 205 119",
            socket(Anchor.HAND, "207 139"),
            fist(207, 139, 12),
            on="arm.2",
        ),
        part("head", "154 88", head(158, 64, 3, 1.12)),
        scarf(
            154,
            90,
            "144 92 4, 116 110 7, 88 96 3, 58 124 8, 30 120 1",
            "144 88 5, 114 96 8, 84 72 4, 50 96 10, 28 72 5, 8 76 .6",
        ),
    )
    return rigged(Acting(Plan.WALKER, Death.FLESH, Manner.SONG, stance=stance), "148 172", figure)


def seated(gaze: float, arm: str, tail: str, *held: str) -> str:
    """With one knee drawn up. `gaze` tips his head down, in degrees."""
    back = "M-14 -84Q2 -90 12 -78Q18 -52 14 -30L24 -14L16 2H-22Q-28 -44 -14 -84Z"
    return group(
        limb("4 -10 12, 52 -16 9, 80 -9 7", HOSE),
        placed(112, -8, boot(0, 0, -10), turn=-72),
        limb("2 -12 14, 42 -56 10, 56 -32 7", HOSE),
        boot(68, 2, -22),
        form(back, COAT, line("M-26 -24Q-4 -18 18 -26", "#3a2226", 6), depth=6),
        form(
            "M-4 -86Q-26 -86 -31 -54Q-36 -18 -58 3H-14Q-6 -40 -4 -86Z",
            CLOAK,
            shade("M-18 -70Q-24 -24 -40 3H-28Q-18 -30 -18 -70Z"),
        ),
        *held,
        limb(arm, LINEN),
        head(4, -108, gaze),
        scarf(0, -86, tail),
    )


def kneeling() -> str:
    back = "M14 -88Q34 -90 38 -72Q26 -48 8 -32L10 -16L-30 -12Q-28 -62 14 -88Z"
    return group(
        limb("-6 -32 13, 36 -46 10, 30 -24 7", HOSE),
        boot(24, 0, 14, scale=0.85),
        limb("-16 -30 13, 2 -7 9, -30 -7 7", HOSE),
        limb("-22 -8 8, -50 -10 6, -58 0 4, -66 1 2", LEATHER),
        form(back, COAT, depth=6),
        form(
            "M24 -88Q-12 -88 -30 -52Q-40 -28 -58 -16L-38 -16L-32 -8L-14 -20Q0 -60 24 -88Z",
            CLOAK,
            shade("M4 -76Q-24 -46 -34 -10L-24 -14Q-16 -48 4 -76Z"),
        ),
        lute(-20, -60, 24, 0.72),
        hand(70, -24, 24),
        limb("25 -72 8, 44 -42 7, 68 -25 4.4", LINEN),
        head(44, -102, 26),
        scarf(32, -83, "24 -86 4, -6 -108 7, -36 -92 3, -64 -112 8, -92 -100 .6"),
    )


def _upright(gaze: float, arm: str, grip: str) -> str:
    """From the hips, at the origin, up."""
    coat = "M-10 -84Q6 -88 15 -78Q20 -56 13 -28L24 12L-22 14L-14 -28Z"
    cloak = "M0 -86Q-22 -86 -30 -48Q-40 -8 -74 20L-52 18L-54 34L-32 24L-24 36L-6 16Q0 -40 0 -86Z"
    return group(
        form(coat, COAT, line("M-16 -26H16", "#3a2226", 6), depth=6),
        form(cloak, CLOAK, shade("M-16 -60Q-26 0 -52 32L-34 24Q-16 -10 -16 -60Z"), depth=5),
        lute(-24, -32, -16, 0.85),
        grip,
        limb(arm, LINEN),
        head(6, -108, gaze),
        scarf(2, -86, "-8 -88 5, -40 -78 8, -70 -102 4, -102 -82 10, -126 -104 5, -150 -98 .6"),
    )


def standing() -> str:
    return group(
        limb("-6 -110 12, -10 -60 8, -18 -36 7", HOSE),
        boot(-22, 0, 10),
        limb("8 -110 12, 20 -62 9, 20 -36 7", HOSE),
        boot(21, 0),
        placed(0, -114, _upright(-8, "4 -70 8, 12 -38 7, 32 -28 4.4", hand(33, -28, 10))),
    )


def climbing() -> str:
    arm = "5 -70 8, 34 -62 7, 52 -86 4.4"
    return group(
        limb("-4 -104 12, -14 -58 8, -26 -34 7", HOSE),
        boot(-36, 0, 20),
        limb("4 -104 12, 46 -98 10, 42 -66 7", HOSE),
        boot(40, -30, 6),
        placed(0, -108, _upright(-28, arm, hand(52, -86, -70)), turn=16),
        line("M-44 0H-12M32 -30H64", INK, 1),
    )
