"""Redkeep: a fortress on volcanic crags, at sunset and in an eruption."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Mood, fade, glow, line, soft
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.scenery.buildings import Mason
from game.dev.art.kit.scenery.terrain import crag, mountain
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shapes import Point, roughened, through, winding
from game.dev.art.kit.svg import group, path
from game.dev.art.saga.lands.frame import SKY, VIEW

DAY = Mood(("#7c1028", "#d83030", "#ff8848", "#ffd088"), "#ffb884", "#2c0616", "#e85840")
NIGHT = Mood(("#12040e", "#50081a", "#b81c20", "#ff5824"), "#ff5a34", "#10030c", "#8c1620", 0.62)


def lava(rng: Rng, course: list[Point], width: float) -> str:
    flow = through(roughened(rng, course, 0.2))
    heat = group(line(flow, "#ff4a18", width * 3.5), filter=soft(2))
    return heat + line(flow, "#ff8a28", width * 1.4) + line(flow, "#ffe48a", width * 0.6)


def _volcano(rng: Rng, weather: Rng, mood: Mood, erupting: bool) -> str:
    cone = [(200.0, 185.0), (256, 130), (279, 93), (298, 94), (318, 124), (360, 160)]
    blast = glow(289, 88, 80, "#ff6a20") + sky.motes(weather, (262, 58, 316, 92), 30, "#ffb040")
    return group(
        sky.smoke(weather, 289, 94, 80, "#ff7a38", "#3a0c1a"),
        blast if erupting else "",
        crag(rng, cone, 200, mood.tones("#6e1c28", 0.25), 8),
        glow(289, 92, 22, "#ffb040", 0.9, 0.6),
        lava(weather, [(290, 94), (294, 122), (306, 146), (303, 186)], 1.1),
        lava(weather, [(285, 93), (278, 124), (282, 170)], 1) if erupting else "",
    )


def fortress(mason: Mason) -> str:
    return group(
        mason.tower(146, 130, 15, 62, "cone"),
        mason.tower(211, 130, 16, 56, "cone", flag=True),
        mason.tower(184, 90, 17, 30, "cone", flag=True),
        mason.keep(176, 135, 48, 62),
        mason.wall(176, 140, 100, 30),
        mason.tower(126, 144, 20, 46, "battlements", flag=True),
        mason.tower(228, 144, 20, 44, "battlements"),
        mason.wall(176, 170, 146, 31),
        mason.tower(102, 176, 23, 46, "battlements"),
        mason.tower(250, 176, 23, 46, "battlements", flag=True),
        mason.wall(172, 172, 30, 42),
        mason.tower(153, 174, 17, 48, "battlements"),
        mason.tower(191, 174, 17, 48, "battlements"),
        mason.gate(172, 172, 14, 24),
        *(mason.hanging(x, 145, 9, 19) for x in (128, 219)),
    )


def scene(rng: Rng, weather: Rng, night: bool) -> str:
    mood = NIGHT if night else DAY
    rock, near = mood.tones("#5e2028"), mood.tones("#2a0a14")._replace(light="#8c2422")
    stone = mood.tones("#a03434" if night else "#8c2c2e")
    mason = Mason(rng, stone, mood.tones("#58101e"), "#e02830", mood.lamp, 0.8 if night else 0.3)
    heavens = (
        sky.stars(weather, (14, 14, 250, 100), 40) + sky.crescent(122, 46, 11, "#ff9a80")
        if night
        else sky.rays(weather, 112, 70, 230, "#ffd090", 0.3) + sky.sun(112, 70, 14, "#ffc070")
    )
    cliff = [(52.0, 226.0), (72, 188), (88, 170), (172, 172), (264, 170), (278, 196), (304, 228)]
    return group(
        sky.wash(SKY, *mood.sky),
        heavens,
        sky.cloud(weather, 44, 104, 120, mood.sky[1], mood.sky[2], 0.7),
        sky.cloud(weather, 240, 62, 120, mood.sky[0], mood.sky[2], 0.7),
        sky.streaks(weather, (14, 80, 320, 125), 6, 90, mood.sky[3], 0.4),
        mountain(rng, (84, 122), 190, 60, mood.tones("#7a1c2c", 0.5), mood.haze),
        mountain(rng, (36, 132), 200, 60, mood.tones("#6a1626", 0.25), mood.haze),
        glow(176, 110, 120, "#ff6a30", 0.55),
        _volcano(rng, weather, mood, night),
        sky.wash((0, 188, 336, 240), "#c8281c", "#ff7a24", "#ffd060"),
        sky.mist((0, 165, 336, 208), mood.sky[3], 0.6),
        ripples(rng, (0, 194, 336, 226), 70, 30, "#5c0c14", 0.75),
        fortress(mason),
        crag(rng, cliff, 240, rock),
        path(
            winding([(172, 171, 7), (172, 182, 7), (140, 194, 9), (182, 208, 12), (160, 240, 18)]),
            fade(stone.light, stone.mid, stone.dark),
        ),
        lava(rng, [(226, 180), (232, 200), (226, 230)], 1.8),
        lava(rng, [(104, 190), (96, 208), (100, 230)], 1.3),
        glow(200, 236, 130, "#ff5a20", 0.55, 0.3),
        crag(rng, [(0, 170), (20, 160), (32, 196), (44, 192), (66, 236)], 240, near, 7),
        crag(rng, [(276, 236), (298, 204), (308, 208), (320, 172), (340, 180)], 240, near, 7),
        sky.motes(weather, VIEW, 46 if night else 14, "#ff9a38"),
        "" if night else sky.birds(weather, (205, 24, 246, 60), 4, "#2c0616"),
    )
