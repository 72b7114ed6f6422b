"""The plates of how it began, and of finding her."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.cast.underground import girl_singing, with_lamp, wren_asleep, wren_groping
from game.dev.art.caves.scenes.deep import PLUM, SAND, chambers, sand
from game.dev.art.caves.scenes.paintings import (
    CHALK,
    LIMESTONE,
    RUDDLE,
    SOOT,
    handprint,
    person,
    singer,
)
from game.dev.art.caves.scenes.props import bristles
from game.dev.art.kit.anatomy.profiles import fist, hand
from game.dev.art.kit.cave import rock
from game.dev.art.kit.paint import INK, fade, glow, halo, inside, line, soft
from game.dev.art.kit.plates import WIDE_STORY
from game.dev.art.kit.props.lights import pit_lamp
from game.dev.art.kit.props.music import Ribbon
from game.dev.art.kit.scenery.sky import motes, streaks
from game.dev.art.kit.scenery.stage import beam
from game.dev.art.kit.shading.brush import lit
from game.dev.art.kit.shapes import data, polar, polyline, roughened, scatter
from game.dev.art.kit.strokes import dots, taper
from game.dev.art.kit.svg import ellipse, flipped, group, path, placed, rect


def _red_hands(rng: Rng) -> list[str]:
    ring = (
        placed(*polar(292, 164, r, turn), singer(rng, colour), turn=turn + 90, scale=size)
        for r, count, size, colour in (
            (50, 14, 0.98, RUDDLE),
            (98, 30, 0.8, SOOT),
            (138, 48, 0.66, RUDDLE),
        )
        for turn in (360 * at / count for at in range(count))
    )
    hands = (
        handprint(x, y, 1.2, rng.uniform(-30, 30), RUDDLE, at % 2 == 0)
        for at, (x, y) in enumerate(
            ((40, 40), (84, 30), (112, 66), (60, 84), (456, 30), (452, 304), (416, 334), (22, 120))
        )
    )
    raised = with_lamp(
        -18,
        "4 -70 8, 34 -64 7, 58 -92 4.4",
        pit_lamp(63, -96, 1.1),
        fist(61, -97, -50),
        lamp="held",
    )
    return [
        rock.smooth_wall(rng, LIMESTONE, 360),
        glow(292, 164, 70, "#fff8e0"),
        *ring,
        *hands,
        rock.gloom(270, 170, 360, "#e8b090", "#482040", 0.9),
        glow(70, 280, 130, INK, 0.5, 1.2),
        lit("#ffe0a0", 1.6, -0.8, placed(78, 456, raised, scale=1.08)),
    ]


def _the_hay(rng: Rng) -> list[str]:
    """The wall's own telling of it, in which only the girl is more than a daub."""
    raking = "M-1-17L-7-8-9 0M1-17L5-9 5 0M-3-30L4-22 10-21M3-30L13-17M2-34L26 0M21 2L31-3"
    pitching = "M-1-17L-5-8-8 0M1-17L6-9 7 0M-3-30L6-26M3-30L12-36M2-18L20-52M17-58L20-52 26-55"
    hay = fade("#ffe070", "#e09828")
    cocks = "".join(
        data(
            "M",
            x - w,
            y,
            "Q",
            x - w * 0.7,
            y - w * 1.5,
            x,
            y - w * 1.6,
            "Q",
            x + w * 0.7,
            y - w * 1.5,
            x + w,
            y,
            "Z",
        )
        for x, y, w in ((232, 212, 12), (286, 206, 10), (452, 204, 13), (440, 330, 28))
    )
    wain = group(
        path("M-44 -24Q-52 -72 0 -74Q52 -72 44 -24Z", hay, stroke=RUDDLE, stroke_width=1.6),
        bristles(rng, (-36, -58, 36, -28), 30, (5, 10), "#b86820"),
        line("M-48 -23H48L74 -30", SOOT, 4),
        *(ellipse(x, -11, 11, 11, "none", stroke=SOOT, stroke_width=3) for x in (-26, 26)),
        line("M-37 -11h22M-26 -22v22M15 -11h22M26 -22v22", SOOT, 1.4),
    )
    workers = (
        (300, 256, pitching, 1.15),
        (250, 310, raking, 1.4),
        (330, 346, raking, 1.3),
        (252, 214, raking, 0.7),
        (380, 196, pitching, 0.8),
    )
    cloud = (
        "M290 84C266 82 270 56 294 58C294 34 322 30 334 40C344 10 394 12 402 40"
        "C424 28 450 40 448 58C476 56 476 84 452 84Z"
    )
    drizzle = "".join(data("M", x, 90 + x % 7, "l-9 44") for x in range(300, 460, 12))
    return [
        rock.smooth_wall(rng, LIMESTONE, 360),
        path(cloud, fade(SOOT, "#785058"), stroke=SOOT, stroke_width=2, opacity=0.85),
        line("M306 66q4 -16 20 -12M350 50q14 -22 34 -6M410 62q12 -16 26 -4", CHALK, 1.6, 0.6),
        path(drizzle, stroke="#503c58", stroke_width=1.6, stroke_dasharray="8 5", opacity=0.7),
        path("M0 214Q240 186 480 200V360H0Z", fade("#f0c050", "#c87830"), opacity=0.8),
        bristles(rng, (180, 216, 480, 356), 120, (2, 8), RUDDLE, 0.9),
        path(cocks, hay, stroke=RUDDLE, stroke_width=1.5),
        bristles(rng, (424, 304, 456, 328), 20, (4, 10), "#b86820"),
        placed(376, 268, wain),
        *(
            placed(x, y, person(pose, RUDDLE if x % 20 else SOOT), scale=size)
            for x, y, pose, size in workers
        ),
        rock.outcrop(
            rng, [(-20, 304), (60, 280), (140, 280), (190, 316), (216, 380), (-20, 380)], rock.OCHRE
        ),
        bristles(rng, (30, 284, 160, 292), 30, (5, 16), "#ffe070"),
        rock.gloom(220, 180, 420, "#e8c0a0", "#502848", 0.8),
        glow(108, 190, 110, "#fffbe0", 0.9),
        Ribbon(
            [(130, 146), (190, 150), (200, 90), (110, 80), (120, 30), (250, 36)],
            (2, 11, 14, 6),
            "#d84820",
        ).drawn(6, 1.3),
        lit("#ffffff", 1.2, -0.8, placed(104, 282, girl_singing(), scale=1.12)),
        rock.outcrop(
            rng,
            [(-20, 130), (20, 50), (70, 8), (150, -20), (-20, -20)],
            rock.dimmed(rock.OCHRE, 0.55),
        ),
    ]


def _the_bottom(rng: Rng) -> list[str]:
    watching = minstrel.seated(
        20,
        "0 -70 8, 16 -48 7, 44 -60 4.4",
        "-8 -86 4, -24 -66 7, -22 -36 4, -40 -10 6, -66 0 1",
        hand(44, -60, 24),
    )
    return [
        chambers(rng, (200, 170), (96, 130, 168, 210, 260), "#e89888", 1.3),
        rock.dripstones(rng, (0, -6, 330, 0), 9, 120, rock.dimmed(rock.ROSE, 0.35, PLUM)),
        sand(rng, 162),
        ellipse(380, 196, 90, 9, SAND.dark, opacity=0.4),
        rock.gloom(220, 230, 400, "#e8b8b8", "#482858", 0.75),
        minstrel.lute(446, 168, 8, 0.75),
        lit("#ffe8c0", -1.4, -0.4, placed(400, 194, flipped(watching), scale=0.92), tint="#f0d0d0"),
        glow(200, 250, 220, "#fff0c8", 0.7, 0.5),
        ellipse(204, 262, 166, 64, halo("#883c50", "#a85860", "#c8787000")),
        lit("#fff8e0", 0.8, -1.4, placed(172, 266, wren_asleep(), scale=1.66, turn=-4)),
        pit_lamp(396, 244, 1.5),
        motes(rng, (60, 60, 340, 200), 14, "#fff0c8", 1.3),
    ]


def _the_way_up(rng: Rng) -> list[str]:
    holes = []
    for x, y, r in (
        (344, 62, 20),
        (418, 104, 13),
        (290, 34, 9),
        (404, 34, 10),
        (366, 132, 7),
        (452, 62, 6),
    ):
        edge = [polar(x, y, r * rng.uniform(0.75, 1.2), turn) for turn in range(0, 360, 50)]
        torn = rock.coarse(roughened(rng, edge, 0.25, 1)) + "Z"
        holes += [
            glow(x, y, r * 3.6, "#fff4d0", 0.8),
            path(torn, "#ffffff", stroke="#d8a878", stroke_width=0.8),
        ]
    stair = (-20, 356), (50, 350), (56, 334), (130, 332), (136, 316), (310, 314), (318, 292)
    above = (376, 290), (384, 268), (436, 266), (442, 244), (500, 242), (500, 380), (-20, 380)
    steps = rock.coarse([*stair, *above]) + "Z"
    treads = rock.broken_wall(rng, rock.dimmed(rock.SLATE, 0.2), (380, 60), box=(0, 236, 480, 360))
    supporting = with_lamp(-14, "4 -70 8, 14 -40 7, 48 -30 4.4", lamp="out", stride=2)
    smoke = taper("144 146 .6, 138 126 2, 148 106 1.4, 134 82 3, 142 58 .4")
    return [
        rect(0, 0, 480, 360, fade("#6880b8", "#d8a0a8", "#ffd8a0", "#684870")),
        streaks(rng, (230, 90, 480, 190), 6, 150, "#ffe8d0"),
        *holes,
        line(
            "M338 80q-6 14 0 26M352 80q6 10 2 20M418 116q-4 10 2 20M290 42q4 8 0 16", "#fff8e8", 0.8
        ),
        rock.outcrop(
            rng,
            polyline(
                "250 -20, 214 50, 232 130, 300 200, 420 226, 500 190, 500 380, -20 380, -20 -20"
            ),
            rock.SLATE,
            (380, 60),
        ),
        inside(steps, treads, line(steps, "#ffe0c0", 16, 0.25), line(steps, "#ffe0c0", 4)),
        rock.gloom(320, 120, 460, "#c0b0c8", "#302850", 0.9),
        beam("M330 56L360 72L230 340L90 320Z", "#fff4d8", 0.5),
        beam("M410 98L428 110L340 290L280 290Z", "#fff4d8", 0.4),
        lit(
            "#fff4d8",
            1.4,
            -1,
            placed(196, 316, supporting, scale=0.84),
            placed(238, 316, wren_groping(), scale=0.86, turn=-3),
        ),
        path(smoke, "#e8e8f8", opacity=0.55, filter=soft(0.7)),
        dots(scatter(rng, (200, 60, 420, 260), 40), "#ffffff", 1.2, 0.7),
    ]


drawings = WIDE_STORY.series("caves", _red_hands, _the_hay, _the_bottom, _the_way_up)
