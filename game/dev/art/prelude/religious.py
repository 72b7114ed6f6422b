"""The people of the abbey. Each faces right on a 300 square, with feet at y = 292."""

from game.dev.art.cast.minstrel import GOLD
from game.dev.art.kit.anatomy.profiles import LEATHER, OLD, SKIN, SOFT, face, fist, hand
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.props.lights import candle
from game.dev.art.kit.rigging import chain, onto, part, rigged, socket
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import data
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, ellipse, group, path, placed
from game.dev.art.prelude import acting
from game.ui.rigs.rig import Acting, Anchor, Death, Manner, Plan

_HABIT = "#3c3660"
_VEIL = "#282444"
_WIMPLE = "#f6f0e4"
_ASHEN = "#b8ccc8"


def _shoe(x: float, y: float, turn: float = 0, colour: str = "#44343c") -> str:
    return placed(x, y, form("M-10 0V-14H4Q8 -8 18 -6Q23 -4 22 0Z", colour, depth=2), turn=turn)


def _dips(x: float, y: float) -> str:
    """A pair of new candles, still joined at the wick."""
    pair = (limb(data(x + dx, y + 12, "2.4,", x + dx * 1.2, y + 58, 3.6), "#fff0c4", depth=1.6)
        for dx in (-4, 4))  # fmt: skip
    return line(data("M", x - 4, y + 12, "Q", x, y - 16, x + 4, y + 12), "#e6d8b8", 1) + "".join(
        pair
    )


def lay_brother() -> str:
    habit = "#8c6444"
    gown = "M132 92Q158 84 174 102Q182 140 176 168Q190 230 200 278Q150 290 98 278Q118 210 122 166Z"
    fringe = "M12 -9L9 -6L7 -9L3 -6Q-1 -5 -2 2L-4 -2Q-8 0 -8 8L-14 7Q-19 -4 -14 -12Q-2 -14 11 -13Z"
    hooks = ((x, 76 + (x - 34) * 0.26) for x in (44, 64, 84, 104))
    figure = group(
        _shoe(124, 292, 0, LEATHER),
        _shoe(176, 292, 0, LEATHER),
        chain(
            "arm",
            "164 110, 192 139 10, 222 129",
            limb("164 110 10, 192 142 10, 214 132 11", "#74503a"),
            on="waist",
        ),
        part(
            "waist",
            "149 164 27",
            form(
                gown,
                habit,
                shade("M136 176L120 284H136ZM160 176L166 288H180Z"),
                path("M152 168H178L192 250Q174 256 156 252Z", "#d8c8a4"),
                line("M166 196v8M176 214v12M168 232v5", "#fffbe8", 3),
                line("M118 166Q148 174 180 166", "#e0c488", 4),
                line("M140 170q-6 24 0 48", "#e0c488", 2.6)
                + line("M138 196h0M140 218h0", "#e0c488", 6),
                depth=9,
            ),
            within="90 70, 210 70, 210 164, 90 164",
        ),
        part(
            "head",
            "154 90",
            socket(Anchor.MOUTH, "172 78"),
            placed(
                158,
                62,
                face(SOFT, eye="#6a4a2a"),
                form(fringe, "#c8843c", depth=1),
                scale=1.3,
                turn=8,
            ),
            on="waist",
        ),
        onto(
            "waist",
            form(
                "M132 74Q142 90 170 88Q180 100 168 110Q136 116 112 104Q112 82 132 74Z",
                habit,
                shade("M122 88Q142 106 172 98Q140 112 122 88Z"),
            ),
        ),
        part(
            "off-arm",
            "140 112, 176 118",
            limb("34 76 2.4, 196 118 2.4", "#b8905c", depth=1.4),
            *(
                part(f"dangle#{number}", data(x, y, ",", x, y + 58), _dips(x, y))
                for number, (x, y) in enumerate(hooks, 1)
            ),
            limb("140 116 11, 144 152 11, 168 132 10", habit, shade("M138 140l14 0l-12 8Z")),
            limb("170 128 5, 176 118 4.6", SKIN, depth=1.5),
            fist(178, 114, -74, 1),
            on="waist",
            gain=0.2,
        ),
        part(
            "hand",
            "222 128, 222 100",
            socket(Anchor.HAND, "231 72"),
            glow(232, 70, 44, "#ffb13c", 0.5),
            candle(231, 140, 38, 1.5),
            fist(230, 127, -8, 1.05),
            on="arm.2",
        ),
    )
    return rigged(acting.LAY_BROTHER, "149 170", figure)


def _wimpled(veil: str, skin: str, eye: str) -> str:
    wimple = "M13 -10L2 -9Q-4 4 3 16Q7 21 12 19Q18 30 18 40Q0 46 -16 34L-14 -16Q2 -24 12 -18Z"
    return group(
        face(OLD, skin, "#8a8490", eye),
        form(wimple, _WIMPLE, line("M0 22Q6 28 14 27M-2 29Q6 35 15 33", "#a8a0b4", 0.7), depth=2),
        form(veil, _VEIL, line("M14 -17Q-4 -17 -6 4", _WIMPLE, 1.6), depth=3),
    )


def _broth(x: float, y: float, steam: str) -> str:
    wisps = "-6 -8 .4, -12 -18 2.4, -4 -28 2, -9 -40 .3", "6 -8 .4, 2 -20 2.6, 11 -32 2, 6 -48 .3"
    return placed(
        x,
        y,
        glow(0, -4, 40, "#ffb13c", 0.55),
        form("M-22 -2H22Q20 16 0 16Q-20 16 -22 -2Z", "#b87444", line("M-22 5Q0 12 22 5", GOLD, 1)),
        ellipse(0, -2, 22, 4.6, "#ffc85c", stroke="#7a4428", stroke_width=1.6),
        line("M-8 -2h3M4 -1h3M0 -4h2", "#6c9c44", 1.4),
        *(path(taper(wisp), steam, opacity=0.7) for wisp in wisps),
    )


def _keys(x: float, y: float, turn: float = 0) -> str:
    key = circle(0, 12, 3.4, "none", stroke=GOLD, stroke_width=2) + line(
        "M0 16V38h5M0 33h4", GOLD, 2.2
    )
    ring = circle(0, 3, 7, "none", stroke="#b0bcd0", stroke_width=1.6)
    return placed(x, y, ring, placed(0, 0, key, turn=-16), placed(0, 0, key, turn=14), turn=turn)


def prioress() -> str:
    gown = "M128 90Q158 84 172 104Q180 150 182 190L198 288Q140 296 78 288Q108 200 112 130Z"
    veil = (
        "M15 -17Q6 -28 -10 -24Q-24 -18 -26 6Q-28 44 -44 84Q-26 90 -14 78Q-4 36 -6 4Q-4 -16 15 -17Z"
    )
    crook = "M226 290V62C226 46 250 46 250 28C250 6 218 6 218 27C218 38 236 39 236 28"
    figure = group(
        part(
            "weapon",
            "226 108, 226 40",
            line(crook, INK, 7) + line(crook, "#c89850", 5) + line(crook, "#ffe8b0", 1.2, 0.7),
            limb("222 64 3, 230 64 3", GOLD, depth=1),
            on="hand",
        ),
        chain(
            "arm",
            "162 112, 190 124 11, 218 110",
            limb("162 112 10, 190 126 11, 210 114 12", "#302c50"),
            on="waist",
        ),
        part(
            "hand",
            "218 109, 218 80",
            socket(Anchor.HAND, "225 108"),
            fist(225, 108, -10, 1.05, "#e0b498"),
            on="arm.2",
        ),
        part(
            "waist",
            "145 184 37",
            form(
                gown,
                _HABIT,
                shade("M122 180L100 294H118ZM146 190L140 296H152Z", 0.5),
                path("M158 100H176L200 292H170Z", "#d8d4d8"),
                shade("M170 190L180 292H186Z", 0.2),
                line("M106 182Q144 192 184 182", "#1c1830", 5),
                depth=9,
            ),
            within="80 70, 210 70, 210 184, 80 184",
        ),
        part("dangle", "146 190, 146 228", _keys(146, 190)),
        part(
            "head",
            "152 88",
            socket(Anchor.MOUTH, "168 72"),
            part(
                "hair",
                "120 114 15, 106 170",
                placed(152, 56, _wimpled(veil, "#e0b498", "#5c6c84"), scale=1.35, turn=4),
                within="70 114, 137 114, 137 190, 70 190",
                gain=0.5,
            ),
            on="waist",
            gain=0.6,
        ),
        part("off-hand", "182 170", hand(180, 170, -4, 1.1, "#e0b498"), on="off-arm"),
        part(
            "off-arm",
            "139 122, 180 172",
            form(
                "M128 118Q144 108 150 126L154 152L182 160L176 190Q140 182 132 166Z", _HABIT, depth=5
            ),
            line("M181 161L176 188", _WIMPLE, 3),
            on="waist",
            gain=0.3,
        ),
        onto("off-hand", _broth(200, 153, "#ffffff")),
    )
    return rigged(acting.PRIORESS, "145 186", figure)


def fallen_prioress() -> str:
    """Stopped half way to the floor, with the bowl held level."""
    gown = (
        "M84 104Q104 84 130 94Q160 130 178 170Q222 196 258 246L240 248L238 264L218 262L210 280"
        "L190 272L172 286L160 270L136 276Q140 236 116 200Q90 160 84 104Z"
    )
    veil = (
        "M15 -17Q6 -28 -10 -24Q-28 -22 -40 -6Q-52 6 -66 4L-58 16L-70 28L-54 30L-60 48L-42 42"
        "L-40 60Q-8 44 -6 4Q-4 -16 15 -17Z"
    )
    beads = "M152 182Q190 150 214 166Q216 190 160 190"
    figure = group(
        _shoe(232, 272, -44),
        _shoe(192, 292, -24),
        part(
            "off-arm",
            "96 120, 44 192",
            limb("96 120 10, 70 160 11, 50 184 12", "#302c50"),
            hand(44, 192, 122, 1.25, _ASHEN),
            gain=0.5,
        ),
        form(
            gown,
            "#484070",
            shade(
                "M128 190Q160 230 160 272L174 286Q170 226 128 190ZM156 196L208 282L216 262Z", 0.5
            ),
            path(
                "M112 96L132 92Q164 136 180 170Q224 198 260 246L234 254Q170 190 112 96Z", "#b8c4cc"
            ),
            line("M108 196Q146 190 176 164", "#1c1830", 5),
            depth=9,
        ),
        path(beads, stroke=GOLD, stroke_width=3.6, stroke_dasharray="0 5", stroke_linecap="round"),
        part("dangle", "146 192, 172 216", _keys(146, 192, -50)),
        part(
            "head",
            "106 96",
            socket(Anchor.MOUTH, "118 76"),
            placed(
                100,
                64,
                _wimpled(veil, _ASHEN, "#ffffff"),
                glow(7, -1, 9, "#90ffe0"),
                ellipse(7.4, -0.6, 2.4, 1.5, "#eafff8"),
                scale=1.3,
                turn=-14,
            ),
            gain=0.6,
        ),
        part(
            "arm",
            "114 122, 196 96",
            socket(Anchor.HAND, "208 74"),
            hand(186, 98, -12, 1.25, _ASHEN),
            form(
                "M100 118Q110 104 126 114L152 116L186 88L194 116Q166 146 144 144Q112 140 100 118Z",
                "#484070",
            ),
            line("M186 90L193 114", "#d8e0e4", 3),
            _broth(208, 77, "#d8fff0"),
            gain=0.4,
        ),
    )
    return rigged(Acting(Plan.WRAITH, Death.MIST, Manner.CAST, tempo=0.85), "146 186", figure)
