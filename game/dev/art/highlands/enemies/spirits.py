"""Enemies with little or no body."""

from game.core.rng import Rng
from game.dev.art.highlands.enemies.acting import uncanny
from game.dev.art.kit.anatomy import monsters
from game.dev.art.kit.paint import INK, fade, glow, halo, line, sheer, soft
from game.dev.art.kit.palette import BONE
from game.dev.art.kit.rigging import (
    chain,
    in_battle,
    on_card,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import along, tube
from game.dev.art.kit.svg import circle, flipped, group, mirrored, path, placed, tag
from game.ui.rigs.rig import Anchor


def bog_light() -> str:
    fire = (
        "M112 150C100 118 126 102 130 76Q146 90 144 104C160 88 150 66 172 46Q166 76 182 92"
        "Q190 104 186 118"
        "Q200 110 202 94C220 130 196 160 192 184C188 214 214 218 208 244Q202 268 168 274"
        "Q192 258 184 242C170 222 118 208 112 150Z"
    )
    green = "#7cf0b8"
    wisps = (
        "190 150 8, 216 124 7, 214 96 4, 234 70 0",
        "190 196 7, 226 182 5, 236 152 3, 256 138 0",
        "120 112 5, 108 90 3, 116 64 0",
    )
    body = group(
        path(fire, fade(sheer(green, 0.7), green, "#48c0a8", sheer("#3890a8", 0.5))),
        line(fire, "#d8ffe8", 1.2, 0.8),
        placed(34, 42, path(fire, fade("#c8ffd0", "#f4ffe0", sheer(green, 0.2))), scale=0.75),
    )
    body = part(
        "hair", "158 124 46, 170 50", body, within="90 124, 230 124, 230 30, 90 30", gain=0.3
    )

    def arm(name: str, course: str) -> str:
        return chain(name, course, path(tube(course), "#8ce8c4", opacity=0.85))

    figure = group(
        glow(152, 160, 122, green, 0.6),
        *(
            chain(
                f"scarf#{number}",
                wisp,
                path(tube(wisp), fade(sheer(green, 0.1), sheer(green, 0.55))),
            )
            for number, wisp in enumerate(wisps, 1)
        ),
        arm("arm", "126 176 8, 104 198 4, 76 192 2.6"),
        arm("off-arm", "170 190 8, 146 224 4, 116 234 2.6"),
        rimmed(
            green,
            part(
                "hand",
                "78 192, 48 188",
                monsters.claw(78, 192, "#d0ffe8", 10),
                socket(Anchor.HAND, "58 190"),
                on="arm.2",
            ),
            part(
                "off-hand",
                "118 234, 88 240",
                monsters.claw(118, 234, "#d0ffe8", -14),
                on="off-arm.2",
            ),
        ),
        chain(
            "tail",
            "174 208 26, 196 242 13, 170 272",
            body,
            within="130 224, 174 208, 230 188, 230 284, 130 284",
            gain=0.6,
        ),
        glow(144, 154, 40, "#ffffff"),
        part(
            "head",
            "144 162",
            path(
                "M134 140Q138 156 126 166Q118 150 134 140ZM148 139Q146 156 161 166"
                "Q168 148 148 139ZM135 170Q143 163 150 170Q150 188 143 194Q136 186 135 170Z",
                fade("#1c6c6c", sheer("#3a9c90", 0.35)),
            ),
            path(oval(129, 152, 1.6, 1.6) + oval(154, 151, 1.8, 1.8), "#ffffff"),
            socket(Anchor.MOUTH, "143 178"),
            gain=0.7,
        ),
        part("float", "160 160", monsters.flecks((80, 70, 240, 260), 22, 1.8, "#d8ffc0")),
    )
    return rigged(uncanny.BOG_LIGHT, "156 170", figure)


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

    def flock(course: str) -> list[str]:
        return [
            one(x + rng.uniform(-r, r), y + rng.uniform(-4, 4), rng.uniform(0.55, 1.05))
            for x, y, r in along(course, 7)
            for _ in range(1 + round(r / 10))
        ]

    flocks = [flock(course) for course in body]
    shuffled = rng.shuffled([each for moths in flocks for each in moths])
    strays = [
        one(x + rng.uniform(-16, 16), y + rng.uniform(-20, 20), r)
        for x, y, r in along("182 50 .7, 236 60 .5, 252 130 .55, 236 220 .4", 20)
    ]

    def haze(*courses: str) -> str:
        return path(tube(*courses), "#a89cc0", opacity=0.7, filter=soft(3))

    def limb(number: int, name: str, course: str) -> str:
        """On a `float`, so that it can fly off by itself."""
        art = chain(name, course, haze(body[number]), *flocks[number])
        return part(f"float#{number}", course.partition(",")[0], art)

    half = group(wing, color="#fff8e4")
    queen = placed(
        152,
        116,
        part("wing", "0 0", half),
        part("off-wing", "0 0", flipped(half)),
        line("M0 -4v9", "#6a5468", 2),
        scale=1.9,
    )
    figure = group(
        tag("defs", moth),
        glow(152, 140, 130, "#e8dcff", 0.25),
        on_card(haze(*body), *shuffled),
        in_battle(
            limb(1, "tail", "156 166, 132 218 14, 126 280"),
            limb(2, "tail#2", "168 166, 184 222 14, 214 276"),
            limb(3, "arm", "138 98, 100 118 12, 58 104"),
            limb(4, "off-arm", "172 96, 204 118 12, 200 158"),
            haze(body[0]),
            *flocks[0],
            part(
                "head", "146 84", haze(*body[5:]), *(each for moths in flocks[5:] for each in moths)
            ),
        ),
        *(part(f"float#{5 + turn}", "226 120", *strays[turn::3]) for turn in range(3)),
        onto("arm.2", one(46, 98, 1), socket(Anchor.HAND, "46 98")),
        on_card(one(152, 116, 1.9)),
        in_battle(queen),
        onto(
            "head",
            path(oval(133, 53, 16, 12), halo(INK, INK, sheer(INK, 0.3))),
            monsters.glare(133, 52, 4.6, "#ffc860"),
        ),
    )
    return rigged(uncanny.MOTHS, "160 162", figure)
