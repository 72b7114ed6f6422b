"""The two who look after the children. Each has its origin in the middle of the face."""

from game.dev.art.cast import minstrel
from game.dev.art.cast.minstrel import HOSE, LINEN
from game.dev.art.kit.anatomy.child import pleats, pointing, sewn_patch
from game.dev.art.kit.anatomy.profiles import LEATHER, SKIN, boot, fist
from game.dev.art.kit.paint import line, mix
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, socket
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shading.inking import cord
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.svg import circle, group, path, placed
from game.dev.art.kit.woods.growth import GOLD, RUST, burrs, veined_leaf
from game.ui.rigs.rig import Anchor

_PLUSH = "#c88a44"
_FELT = "#f4d8a4"


def _legs() -> str:
    return group(
        chain(
            "back-leg",
            "-15 114, -21 164 9, -40 216 6.4, -18 225",
            limb("-15 114 13, -22 164 9, -32 192 7", HOSE),
            boot(-39, 228, 14),
        ),
        chain(
            "leg",
            "3 114, 23 158 10, 26 216 6.4, 49 225",
            limb("3 114 13, 24 158 10, 26 188 7", HOSE),
            boot(27, 228, -2),
        ),
    )


def _switch() -> str:
    return group(
        cord("M24 112Q70 92 122 22", "#b88448", 2),
        veined_leaf(121, 23, 17, -70),
        veined_leaf(110, 38, 15, 0),
        veined_leaf(100, 50, 13, -100),
    )


def counting_minstrel(gaze: float, *, bust: bool = False) -> str:
    """One hand has the switch, and the other is counting heads. A `bust` ends at the coat."""
    cloak = "M-8 26Q-34 28 -44 70Q-50 108 -72 138L-52 136L-52 152L-34 142L-26 154L-4 124Z"
    coat = (
        "M-15 28Q1 24 13 34Q20 54 11 86L27 126L6 132L-3 117L-12 134"
        "L-36 127Q-22 106 -18 86Q-26 52 -15 28Z"
    )
    trim = group(
        line("M27 124L6 130L-3 115L-12 132L-36 125", "#f2b35c", 2.4),
        pleats((-12, 94, -21, 132), (4, 94, 13, 130)),
        line("M12 34L-18 80", LEATHER, 5),
        line("M-22 87Q-4 93 14 87", "#3a2226", 7),
        path("M1 86h7v8h-7Z", stroke="#f2b35c", stroke_width=1.5),
    )
    return group(
        chain(
            "cloak",
            "-14 32, -32 84 20, -48 146",
            form(cloak, "#523468", pleats((-30, 60, -48, 150)), depth=6),
        ),
        part("stowed", "-24 76", minstrel.lute(-40, 78, -15, 0.94)),
        "" if bust else _legs(),
        chain("off-arm", "8 42, 31 66 6, 52 52", limb("8 42 7, 32 68 6, 52 52 4.4", "#b8ac98")),
        part("off-hand", "52 52, 60 34", pointing(52, 52, 58, 1.2, SKIN), on="off-arm.2"),
        form(coat, minstrel.COAT, trim, depth=7),
        socket(Anchor.CHEST, "0 60"),
        on_card(placed(-66, 10, _switch(), turn=-20) if bust else _switch()),
        in_battle(part("instrument", "5 91", minstrel.lute(13, 89, 56, 0.96), hidden=True)),
        chain(
            "arm",
            "-8 44, -5 78 8, 28 103",
            limb("-8 44 9, -7 80 8, 16 98 6", LINEN, shade("M-14 72l14 2l-13 3Z")),
            limb("13 96 6, 27 103 4.6", LEATHER),
        ),
        onto("arm", form("M-19 40Q-9 30 2 39L3 57Q-8 63 -18 59Z", minstrel.COAT)),
        part(
            "hand",
            "29 102, 42 87",
            socket(Anchor.HAND, "35 106"),
            "" if bust else fist(35, 106, 40),
            on="arm.2",
        ),
        onto("arm", burrs(2.2, (-11, 48), (-3, 54))),
        burrs(2.2, (11, 52), (8, 68), (-22, 112), (-16, 119), (12, 118)),
        onto("cloak.2", burrs(2.2, (-50, 128))),
        part(
            "head",
            "-4 24",
            minstrel.head(0, 0, gaze, 1.12),
            onto("hat", veined_leaf(4, -21, 15, -50, GOLD)),
        ),
        minstrel.scarf(
            -4,
            26,
            "-14 28 4, -40 40 7, -64 24 3, -88 36 7, -108 22 1",
            "-14 24 5, -42 22 8, -64 -4 4, -90 6 9, -104 -22 5, -120 -30 .6",
        ),
        onto("scarf#2", burrs(1.8, (-44, 22))),
        burrs(1.8, (2, 31)),
    )


def _sewn_button(x: float, y: float, r: float, colour: str) -> str:
    return placed(
        x,
        y,
        form(
            oval(0, 0, 10, 10),
            colour,
            line(oval(0, 0, 7, 7), mix(colour, "#000000", 0.4), 1),
            depth=2,
        ),
        line("M-2.6 -2.6L2.6 2.6M2.6 -2.6L-2.6 2.6", "#fff4dc", 1.5),
        scale=r / 10,
    )


def _seam(d: str) -> str:
    stitches = path(d, stroke="#4a2818", stroke_width=4, stroke_dasharray=".8 4.6")
    return line(d, "#6a3c20", 0.8) + stitches


def _nap(*tufts: tuple[int, int]) -> str:
    return line("".join(f"M{x} {y}l-1 4m4 -3l-1 5m4 -5v3" for x, y in tufts), "#8a5428", 0.7, 0.8)


def button_bear() -> str:
    shaded = "#a86c34"
    head = "M-44 4C-46 -46 40 -50 44 -2Q50 12 44 22Q32 42 0 40C-28 40 -48 26 -44 4Z"
    body = "M-34 30Q0 20 34 30C62 70 66 130 40 160Q0 176 -44 158C-66 120 -60 66 -34 30Z"
    belly = path(oval(12, 108, 36, 44), _FELT) + _seam("M14 64Q22 108 12 152")
    return group(
        part("hand", "96 52, 104 30", socket(Anchor.HAND, "96 54"), on="arm.2"),
        chain(
            "arm",
            "30 52, 68 68 17, 96 52",
            limb(
                "30 52 18, 70 72 17, 96 52 16", shaded, path(oval(100, 50, 10, 11), _FELT), depth=5
            ),
        ),
        chain("leg", "28 146, 37 170 22, 38 194", limb("28 146 24, 38 190 21", shaded, depth=5)),
        part(
            "leg.3",
            "38 194, 70 208",
            form(
                "M16 214Q10 186 40 186Q76 188 74 214Z",
                shaded,
                line("M62 204v10M52 205v9", "#4a2818", 1.2),
            ),
        ),
        form(
            body,
            _PLUSH,
            belly,
            sewn_patch(-8, 134, 22, "#5c9cc0", -12),
            _nap((-44, 126), (40, 62)),
            depth=10,
        ),
        chain(
            "back-leg",
            "-26 152, -26 173 23, -32 194",
            limb("-26 152 24, -32 190 22", _PLUSH, _nap((-36, 166), (-22, 176)), depth=6),
        ),
        part(
            "back-leg.3",
            "-32 194, 0 208",
            form(
                "M-55 214Q-60 186 -30 186Q6 188 4 214Z",
                _PLUSH,
                line("M-8 204v10M-18 205v9", "#4a2818", 1.2),
            ),
        ),
        chain(
            "off-arm",
            "-38 54, -64 88 18, -56 120",
            limb(
                "-38 54 19, -68 88 18, -56 120 17",
                _PLUSH,
                path(oval(-52, 124, 11, 10), _FELT),
                _seam("M-56 48Q-42 68 -24 66"),
                _nap((-72, 84)),
                depth=6,
            ),
        ),
        onto(
            "off-arm",
            form("M-58 58q-9 -2 -6 -9q-1 -8 7 -7q5 -5 9 1q-2 10 -10 15Z", "#fffaf0", depth=1.4),
        ),
        form("M-30 32Q2 48 34 30L32 42Q2 58 -28 44Z", "#3c8c9c", depth=2),
        part(
            "dangle",
            "12 50, 12 64",
            form("M12 48L-8 42L-6 64L12 52L32 62L34 40Z", "#54b4c0", depth=2),
            circle(12, 50, 4.4, "#3c8c9c", stroke="#143440", stroke_width=0.9),
        ),
        part(
            "head",
            "0 32",
            part(
                "hair#2",
                "26 -26, 34 -46",
                form(oval(30, -33, 14, 15), shaded, path(oval(31, -32, 8, 9), "#d8a078")),
            ),
            part(
                "hair",
                "-27 -23, -40 -46",
                form(oval(-33, -31, 17, 17), _PLUSH, path(oval(-31, -29, 10, 10), "#e88c98")),
            ),
            form(
                head,
                _PLUSH,
                _seam("M2 -36Q12 -20 14 0"),
                _nap((-34, 10), (-22, 24), (-18, -26)),
                depth=6,
            ),
            form(oval(17, 17, 21, 16), _FELT, depth=3),
            form("M11 7Q21 2 30 7Q28 16 21 17Q13 15 11 7Z", "#3c2428", depth=2),
            line("M21 17V23M8 22Q14 28 21 23Q27 27 32 21", "#3c2428", 1.4),
            _sewn_button(-9, -4, 9, "#2c3c6c"),
            _sewn_button(30, -8, 6.4, "#b83048"),
            line("M-19 -16Q-12 -17 -5 -21M25 -21Q30 -18 35 -18", "#4a2818", 1.4),
            veined_leaf(-20, -34, 18, -70),
            socket(Anchor.MOUTH, "22 24"),
        ),
        veined_leaf(34, 132, 16, 30, RUST),
    )
