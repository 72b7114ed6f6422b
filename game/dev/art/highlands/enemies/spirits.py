"""Enemies with little or no body."""

from game.core.rng import Rng
from game.dev.art.kit.anatomy import monsters
from game.dev.art.kit.paint import INK, fade, glow, halo, line, sheer, soft
from game.dev.art.kit.palette import BONE, MIST
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import along, folds, locks, tube
from game.dev.art.kit.svg import circle, group, mirrored, path, placed, tag


def bog_light() -> str:
    fire = (
        "M112 150C100 118 126 102 130 76Q146 90 144 104C160 88 150 66 172 46Q166 76 182 92"
        "Q190 104 186 118"
        "Q200 110 202 94C220 130 196 160 192 184C188 214 214 218 208 244Q202 268 168 274"
        "Q192 258 184 242C170 222 118 208 112 150Z"
    )
    green = "#7cf0b8"
    arms = tube("126 176 8, 104 198 4, 76 192 2.6", "170 190 8, 146 224 4, 116 234 2.6")
    return group(
        glow(152, 160, 122, green, 0.6),
        path(
            tube(
                "190 150 8, 216 124 7, 214 96 4, 234 70 0",
                "190 196 7, 226 182 5, 236 152 3, 256 138 0",
                "120 112 5, 108 90 3, 116 64 0",
            ),
            fade(sheer(green, 0.1), sheer(green, 0.55)),
        ),
        path(arms, "#8ce8c4", opacity=0.85),
        rimmed(
            green, monsters.claw(78, 192, "#d0ffe8", 10), monsters.claw(118, 234, "#d0ffe8", -14)
        ),
        path(fire, fade(sheer(green, 0.7), green, "#48c0a8", sheer("#3890a8", 0.5))),
        line(fire, "#d8ffe8", 1.2, 0.8),
        placed(34, 42, path(fire, fade("#c8ffd0", "#f4ffe0", sheer(green, 0.2))), scale=0.75),
        glow(144, 154, 40, "#ffffff"),
        path(
            "M134 140Q138 156 126 166Q118 150 134 140ZM148 139Q146 156 161 166"
            "Q168 148 148 139ZM135 170Q143 163 150 170Q150 188 143 194Q136 186 135 170Z",
            fade("#1c6c6c", sheer("#3a9c90", 0.35)),
        ),
        path(oval(129, 152, 1.6, 1.6) + oval(154, 151, 1.8, 1.8), "#ffffff"),
        monsters.flecks((80, 70, 240, 260), 22, 1.8, "#d8ffc0"),
    )


def moth_swarm() -> str:
    rng = Rng(4, "moths")
    wing = path(
        "M0 -2Q6 -10 13 -8Q13 -1 6 1Q10 4 6 8Q2 8 0 2Z",
        "currentColor",
        stroke="#4a3c60",
        stroke_width=0.6,
    ) + circle(8, -4.6, 1.5, "#8a6a78")
    moth = group(
        mirrored(wing, line("M0 -4q1 -4 4 -6", BONE, 0.6)), line("M0 -4v9", "#6a5468", 2), id="moth"
    )
    body = (
        "152 96 20, 158 130 17, 162 160 14",
        "156 166 12, 132 218 9, 126 280 4",
        "168 166 12, 184 222 9, 214 276 4",
        "138 98 8, 100 118 6, 58 104 3",
        "172 96 8, 204 118 6, 200 158 3",
        "136 36 10, 136 50 17, 138 62 11",
        "122 40 4, 122 62 4",
        "150 38 4, 152 60 4",
        "142 70 3, 148 86 4",
    )

    def one(x: float, y: float, scale: float) -> str:
        tint = rng.choice(("#fff8e4", "#ece0c8", "#d8d0dc", "#b8b0cc"))
        return placed(
            x, y, tag("use", href="#moth", color=tint), scale=scale, turn=rng.uniform(-70, 40)
        )

    swarm = [
        one(x + rng.uniform(-r, r), y + rng.uniform(-4, 4), rng.uniform(0.55, 1.05))
        for course in body
        for x, y, r in along(course, 7)
        for _ in range(1 + round(r / 10))
    ]
    strays = (
        one(x + rng.uniform(-16, 16), y + rng.uniform(-20, 20), r)
        for x, y, r in along("182 50 .7, 236 60 .5, 252 130 .55, 236 220 .4", 20)
    )
    return group(
        tag("defs", moth),
        glow(152, 140, 130, "#e8dcff", 0.25),
        path(tube(*body), "#a89cc0", opacity=0.7, filter=soft(3)),
        *rng.shuffled(swarm),
        *strays,
        one(46, 98, 1),
        one(152, 116, 1.9),
        path(oval(133, 53, 16, 12), halo(INK, INK, sheer(INK, 0.3))),
        monsters.glare(133, 52, 4.6, "#ffc860"),
    )


def washer() -> str:
    skin, red = "#b8d4cc", "#d42c3c"
    return rimmed(
        MIST,
        relief(skin, tube("134 176 8, 104 196 5, 62 188 4")),
        relief(
            "#47705c",
            "M122 150Q150 116 190 138Q228 166 234 230Q244 266 262 290H132Q126 262 122 240"
            "Q122 218 146 214Z",
            marks=folds(
                "150 222 0, 180 240 4, 196 286 0",
                "140 240 0, 148 262 3, 146 292 0",
                "206 200 0, 220 250 3, 238 290 0",
            )
            + path(locks("130 294 18, 260 294 22", -96, 5), "#22384a"),
            depth=DEEP,
        ),
        relief(
            "#6b6480",
            "M120 146Q152 112 194 136Q220 156 226 192Q180 200 134 178Z",
            locks("150 180 18, 186 190 22, 220 188 24", 84, 4),
            marks=line(
                "M150 126q-4 30 8 66M174 126q0 34 12 70M196 136q6 30 12 60M130 152q46 -8 82 8"
                "M134 170q50 -4 88 8",
                "#b8a8c0",
                2.4,
                0.35,
            ),
        ),
        relief(
            red,
            tube("50 180 7, 76 200 9, 102 222 7"),
            "M56 176L36 164L28 184L40 188L34 214L48 216L56 192Z",
            "M96 220L112 224L120 256L132 268L122 276L112 266L110 280L84 276L88 250L74 260L68 248Z",
            marks=line(
                "M58 196q12 0 14 -12M68 204q12 0 14 -10M78 214q12 0 14 -10M100 232l-4 40"
                "M106 234l4 28",
                INK,
                1.6,
                0.5,
            ),
        ),
        relief(skin, tube("156 176 8, 146 212 5.6, 128 220 4.6, 106 220 4")),
        monsters.gnarled_fist(58, 187, skin, -50),
        monsters.gnarled_fist(100, 220, skin, -50),
        relief(
            skin,
            "M124 126Q104 118 96 134L95 144L87 156L95 158L96 162L104 164L97 169"
            "Q98 177 106 174Q128 166 130 146Z",
            marks=folds("96 142 2, 106 143 5, 116 140 0", "114 150 0, 112 160 2, 106 168 0"),
        ),
        relief(
            "#e4ecec",
            tube(
                "98 128 3, 116 120 8, 134 134 9, 136 170 6, 130 206 0",
                "118 122 5, 148 120 6, 178 112 4, 208 120 0",
                "120 130 4, 122 160 4, 116 192 0",
                "130 128 5, 152 142 5, 166 170 0",
            ),
            marks=line("M106 124q28 -2 28 56M126 124q24 2 46 -10", "#6a84a0", 0.9),
            depth=THIN,
        ),
        monsters.eye(104, 143, 4, "#ff6a70"),
    ) + path(
        tube(
            "72 214 0, 72 226 2.2",
            "62 222 0, 62 236 2",
            "68 264 0, 68 278 2.4",
            "40 224 0, 40 238 2.2",
        ),
        "#ff4a58",
    )


def storm_hag() -> str:
    skin, bolt = "#a8c4b0", "#d8f070"

    def billows(colour: str, course: str) -> str:
        puffs = "".join(
            oval(x, y + index % 3 * 5, r * 1.1, r * (1 - index % 2 * 0.3))
            for index, (x, y, r) in enumerate(along(course, 19))
        )
        return relief(colour, puffs, marks=glow(130, 262, 70, bolt, 0.55), depth=DEEP)

    return (
        monsters.lit_crack("M120 244l-14 20l14 2l-18 20M204 244l8 16l-10 4l12 20", bolt, 2.4)
        + rimmed(
            "#dcecc8",
            billows("#59647e", "70 212 18, 130 196 28, 210 194 32, 268 206 16"),
            relief("#d8e0e8", locks("124 56 84, 134 72 104, 136 86 80", -10, 6, -16), depth=THIN),
            relief(skin, tube("128 110 7, 92 116 4.4, 62 94 3.4")),
            relief(
                "#4c3c74",
                "M118 98Q146 80 170 102Q196 130 214 196L122 206Q104 180 108 164Q116 150 136 150Z",
                locks("164 104 70, 184 136 84, 200 172 66", -4, 9, -20),
                locks("110 112 26, 128 112 34", 84, 4),
                marks=folds(
                    "140 150 0, 160 170 4, 164 204 0",
                    "170 120 0, 196 146 3, 250 140 0",
                    "120 166 0, 130 184 3, 130 204 0",
                ),
                depth=DEEP,
            ),
            relief(skin, tube("152 112 7, 176 138 4.6", "176 139 4.6, 144 148 3.4")),
            monsters.claw(146, 148, skin, 0, 0.85),
            monsters.claw(63, 95, skin, 44),
            relief(
                skin,
                "M132 60Q114 48 104 64L102 72Q90 76 85 90L101 85L103 89L115 89L104 97L98 108"
                "Q122 106 134 86Z",
                marks=folds("102 71 2, 112 72 4.6, 124 68 0", "122 78 0, 122 90 2, 112 100 0"),
            ),
            monsters.teeth("105 88 4, 111 88 3"),
            relief(
                "#e8eef0",
                tube("106 60 2, 122 52 6, 146 54 5, 176 40 0", "128 60 5, 138 80 5, 162 90 0"),
                depth=THIN,
            ),
            billows("#424a68", "40 234 12, 90 228 22, 160 224 28, 220 228 22, 270 230 11"),
            monsters.eye(111, 72, 4.2, bolt),
        )
        + glow(42, 66, 38, bolt, 0.9)
        + monsters.lit_crack(
            "M58 16L40 38L54 42L40 68L22 84L30 96L18 122M40 68l-18 -14l-2 -14", bolt, 2.2
        )
    )
