"""What is left of the moor's hoofed animals."""

from game.dev.art.highlands.enemies.acting import beasts
from game.dev.art.highlands.enemies.limbs import Limb, jointed
from game.dev.art.kit.anatomy.monsters import eye, flecks, teeth
from game.dev.art.kit.paint import INK, fade, glow, line, sheer
from game.dev.art.kit.palette import BONE, MIST
from game.dev.art.kit.props.lights import small_flame
from game.dev.art.kit.rigging import (
    chain,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import data, oval, polar
from game.dev.art.kit.strokes import along, folds, knots, locks, tube
from game.dev.art.kit.svg import group, path, placed
from game.ui.rigs.rig import Anchor


def _ram() -> str:
    horn = tube("0 -14 6, 16 -22 7, 30 -8 6.4, 24 10 5, 10 10 3.4, 8 -1 0")
    ridges = line(
        "M8 -28l2 14M20 -28l-4 14M32 -20l-12 8M38 -6h-14M32 12l-10 -8M18 18v-12", INK, 0.9, 0.45
    )
    return group(
        relief("#8c8068", tube("-6 -14 5, -18 -22 5, -28 -12 4, -24 0 0"), depth=THIN),
        relief(
            "#364058",
            "M-12 -16Q4 -22 14 -8Q14 10 -2 20L-16 32Q-26 32 -27 22Q-22 0 -12 -16Z",
            marks=line("M-25 22l5 3l4 -4M-20 25v6", MIST, 1, 0.7)
            + folds("-10 -14 3, -17 6 2.4, -22 20 0", colour=MIST),
        ),
        relief("#d8c8a0", horn, marks=ridges, depth=THIN),
        eye(-5, 0, 4.6, "#9affe8"),
    )


def lost_flock() -> str:
    def fleece(colour: str, course: str) -> str:
        puffs = along(course, 15)
        wool = "".join(
            oval(*polar(x, y, r * 0.8, turn + x), 11, 10) + oval(x, y, r * 0.8, r * 0.8)
            for x, y, r in puffs[::2]
            for turn in range(0, 360, 45)
        )
        curls = "".join(
            data("M", *polar(x, y, r * 0.6, x * 37), "a5 5 0 1 0 7 -3") for x, y, r in puffs
        )
        return relief(colour, wool, marks=line(curls, "#4a6a84", 1.2, 0.6), depth=DEEP)

    def leg(index: int, x: float, bend: float) -> str:
        course = f"{x} 230 8, {x + bend} 262 4, {x + bend / 3 - 6} 288 3.6"
        name = f"{'leg' if index < 3 else 'back-leg'}#{index % 3 + 1}"
        return chain(name, course, path(tube(course), fade("#2c3850", "#4a6880", "#9ad0d0")))

    stands = knots("84 -14 0, 112 -8 0, 142 -10 0, 176 10 0, 204 6 0, 232 14 0")
    wisps = (
        "186 124 14, 220 104 8, 232 80 4, 256 70 0",
        "230 170 14, 260 148 8, 268 122 4, 286 110 0",
        "240 212 12, 270 200 6, 288 174 0",
    )
    trail = "".join(
        chain(
            f"tail#{number}",
            wisp,
            path(tube(wisp), fade(sheer(MIST, 0.1), sheer(MIST, 0.6))),
            on="float",
            gain=0.6,
        )
        for number, wisp in enumerate(wisps, 1)
    )
    figure = (
        glow(160, 190, 135, "#8ae8e0", 0.4, 0.8)
        + trail
        + rimmed(
            "#d8fff6",
            *(leg(index, x, bend) for index, (x, bend, _) in enumerate(stands)),
            part(
                "float",
                "170 170",
                fleece("#98b4c4", "130 146 34, 176 138 36, 220 180 36"),
                part("head#3", "138 116", placed(132, 112, _ram(), scale=0.9, turn=16)),
                part("head#4", "210 148", placed(206, 146, _ram(), scale=0.7, turn=8)),
            ),
            fleece("#dcecea", "92 198 40, 150 208 40, 224 212 32"),
            part("head#2", "164 204", placed(158, 204, _ram(), scale=0.95, turn=-10)),
            part(
                "head",
                "82 184",
                placed(70, 182, _ram(), scale=1.35),
                socket(Anchor.MOUTH, "50 180"),
            ),
        )
    )
    return rigged(beasts.FLOCK, "180 212", figure)


def kelpie() -> str:
    coat, weed = "#2f7480", "#5c9448"
    body = (
        "M108 36Q140 24 160 60Q170 90 172 120Q186 148 216 168Q242 190 228 222L190 226"
        "Q170 206 142 192"
        "Q106 174 106 142Q108 116 122 96Q126 82 118 72Z"
    )
    head = (
        "M124 36L126 12Q114 20 111 32Q98 34 90 46L60 72Q54 80 60 86L68 87L88 76L72 94Q78 99 84 94"
        "L102 80Q124 82 130 58Z"
    )
    wave = (
        "M128 292Q110 280 112 262Q124 278 142 276Q134 266 138 254Q152 278 176 274Q210 282 240 266"
        "Q262 256 258 236Q280 256 270 278Q282 276 288 266Q290 286 274 292Z"
    )
    figure = rimmed(
        "#b8f4e8",
        jointed(
            "#35603c",
            Limb(
                "hair",
                "148 62, 204 76",
                locks("130 32 44, 160 58 58, 172 110 52", 8, 7, 36),
                on="neck",
                gain=0.5,
            ),
            Limb(
                "tail",
                "224 186, 258 190 18, 272 246",
                tube(
                    "224 186 6, 254 176 9, 272 198 8, 270 226 5, 284 246 0",
                    "226 188 4, 248 196 6, 250 224 4, 258 244 0",
                ),
                gain=0.6,
            ),
        ),
        jointed(
            "#1f4a5c",
            Limb(
                "off-arm",
                "124 136, 75 110 6, 40 144",
                tube("124 136 14, 92 114 8, 74 110 6, 56 128 4, 44 140 5.4"),
                "M39 135l11 8l-8 11l-12 -10Z",
            ),
            Limb(
                "back-leg#2",
                "196 206, 170 234 11, 174 283",
                tube("196 206 18, 170 234 11, 186 260 6, 174 284 6"),
            ),
        ),
        part(
            "neck",
            "141 124 30, 124 56",
            jointed(
                coat,
                body,
                Limb(
                    "back-leg",
                    "208 198, 202 230 16, 224 283",
                    tube("208 198 24, 202 228 17, 226 254 7, 224 284 6"),
                ),
                marks=flecks((160, 150, 226, 216), 26, 2.6, "#9ae0d4", 0.4)
                + folds("134 72 0, 138 100 2.4, 126 126 0", "190 180 0, 182 200 2, 186 224 0"),
                depth=DEEP,
            ),
            within="90 126, 190 120, 190 10, 90 10",
        ),
        chain(
            "arm",
            "136 152, 80 163 6.4, 83 210",
            relief(
                coat,
                tube("136 152 17, 106 164 10, 80 162 6.4, 76 170 5, 78 194 4, 82 204 5.6"),
                "M76 204l12 -3l7 13l-16 4Z",
            ),
        ),
        part(
            "head",
            "120 56",
            teeth("64 85 6, 82 78 4"),
            part(
                "jaw",
                "98 74 7",
                relief(
                    coat,
                    head,
                    marks=folds("116 54 0, 114 68 2, 100 76 0", "62 76 1, 67 74 2")
                    + folds("104 36 1, 86 52 3, 62 72 1", colour=MIST),
                ),
                within="62 92, 88 76, 98 74, 106 84, 80 106, 62 104",
                gape=20,
            ),
            socket(Anchor.MOUTH, "68 90"),
            on="neck",
        ),
        jointed(
            weed,
            Limb(
                "hair#2",
                "150 58, 186 120",
                locks("128 34 34, 150 54 52, 162 96 54, 174 128 36", 46, 4.4, 38),
                on="neck",
                gain=0.3,
            ),
            Limb("head", "", locks("108 32 24, 118 32 20", 150, 3, -30)),
            Limb("arm", "", locks("92 166 22, 112 170 26", 88, 2.4)),
            depth=THIN,
        ),
        onto(
            "root",
            relief(
                "#7cd0d4",
                wave,
                marks=line("M130 284q20 4 36 -2M190 286q40 2 68 -16", "#ffffff", 2, 0.8),
            ),
        ),
        onto("head", eye(101, 52, 5, "#eaffb0", -34)),
    ) + part("float", "200 250", flecks((100, 224, 290, 276), 26, 2, "#d8fff8"), on="root")
    return rigged(beasts.KELPIE, "204 200", figure)


def bone_stag() -> str:
    far = "#9c9488"
    antlers = tube(
        "94 96 4, 120 78 3.6, 152 70 3, 176 50 2",
        "118 80 3, 124 62 2.4, 120 46 2",
        "146 72 3, 150 56 2.4, 148 42 2",
        "86 94 4, 66 78 3.4, 42 70 3, 30 54 2",
        "68 80 3, 66 62 2.4, 60 44 2",
        "90 92 3, 94 74 2, 88 62 0",
    )
    tips = knots("176 50 13, 120 46 15, 148 42 12, 30 54 14, 60 44 13")
    candles = "".join(
        data("M", x - 3.4, y - h, "h6.8v", h + 2, "l-2 4l-1.4 -4l-2 7l-1.4 -7Z") for x, y, h in tips
    )
    ribs = tube(
        *(
            f"{x} {150 + i} 2.4, {x + 9} {174 - i} 2.8, {x + 1} {208 - i * i * 0.9:g} 1"
            for i, x in enumerate(range(134, 194, 10))
        )
    )
    spine = "100 108 6, 116 124 6, 128 146 6, 170 152 4.6, 222 154 4.6, 244 156 2"
    vertebrae = "".join(oval(x, y, 4, r + 1.4) for x, y, r in along(spine, 8))
    skull = (
        "M104 98Q96 86 80 92Q70 98 66 108L44 130L46 137L54 136L78 124L58 140L62 142"
        "Q86 132 100 120Q108 110 104 98Z"
    )
    figure = rimmed(
        "#fff0c8",
        jointed(
            far,
            Limb(
                "arm",
                "130 176, 84 194 5, 100 242",
                tube("130 176 5, 102 188 3, 84 194 5", "84 194 4, 88 216 2.4, 98 236 4"),
                "M94 236l8 -3l7 12l-9 1Z",
            ),
            Limb(
                "back-leg#2",
                "212 166, 198 204 5, 200 282 3.4, 194 291",
                tube(
                    "212 166 6, 198 204 4",
                    "198 204 5, 214 240 3",
                    "214 240 4.4, 204 266 2.4, 200 284 3.4",
                ),
                "M196 282h8l1 10h-14Z",
            ),
            depth=THIN,
        ),
        jointed(
            "#40304e",
            "M126 148L222 152L204 178Q170 210 130 204Q116 176 126 148Z",
            locks("140 196 30, 200 172 34", 80, 5),
            Limb("neck", "", locks("104 122 26, 120 160 30", 104, 5)),
            marks=glow(156, 180, 42, "#ffa040"),
        ),
        relief(BONE, ribs, locks("130 146 16, 170 150 10, 210 152 7", -60, 3), depth=THIN),
        part(
            "neck",
            "127 144 7, 100 108",
            relief(BONE, vertebrae, depth=THIN),
            within="80 90, 130 90, 134 138, 127 144, 112 148, 80 148",
        ),
        jointed(
            BONE,
            Limb(
                "back-leg",
                "226 168, 220 207 5.4, 252 282 3.6, 246 291",
                tube(
                    "226 168 6, 222 188 3.4, 220 206 5.4",
                    "220 208 4.4, 236 224 3, 250 238 4.6",
                    "250 240 4, 251 262 2.4, 252 284 3.6",
                ),
                "M248 282h8l1 10h-14Z",
            ),
            Limb(
                "leg",
                "128 184, 138 211 5, 118 282 3.6, 112 291",
                tube(
                    "128 184 5, 135 198 3.4, 138 210 5",
                    "138 212 4, 131 230 2.8, 126 246 4.6",
                    "126 248 3.6, 122 266 2.4, 118 284 3.6",
                ),
                "M114 282h8l1 10h-14Z",
            ),
            "M206 146Q228 142 238 160L228 176L216 164Z",
            "M120 146L140 150L132 186L124 186Z",
            depth=THIN,
        ),
        part(
            "head",
            "100 108",
            relief("#c8a878", antlers, depth=THIN),
            part(
                "jaw",
                "84 124 5",
                relief(
                    BONE,
                    skull,
                    marks=path(oval(85, 106, 8, 7) + "M50 128l14 -11l-8 14Z", INK)
                    + line("M62 133l-1 -3m6 1l-1 -3m6 0l-1 -3M90 92l-3 6", INK),
                ),
                within="52 141, 78 124, 84 124, 92 132, 60 150",
                gape=10,
                gain=0.7,
            ),
            socket(Anchor.MOUTH, "54 136"),
            relief("#fff4dc", candles, depth=THIN),
            on="neck",
        ),
    ) + onto(
        "head", eye(85, 105, 4.4, "#ffb347"), *(small_flame(x, y - h - 1, 15) for x, y, h in tips)
    )
    return rigged(beasts.STAG, "180 168", figure)
