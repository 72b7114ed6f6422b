"""Goldspire: a domed city in amber dunes, in the evening sun and on a night of lanterns."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Mood, Tones, across, fade, glow, line
from game.dev.art.kit.scenery import plants, sky
from game.dev.art.kit.scenery.buildings import Mason
from game.dev.art.kit.scenery.terrain import crag, dune
from game.dev.art.kit.svg import group, path, placed, rect
from game.dev.art.saga.lands.frame import SKY

DAY = Mood(("#70300c", "#c86414", "#fcb048", "#ffe4a4"), "#ffdc94", "#401604", "#eca040")
NIGHT = Mood(("#140a0c", "#38180c", "#7c3c0c", "#d07818"), "#ffa838", "#160804", "#8c4810", 0.5)
GILDING = Tones("#fff0b0", "#eca424", "#7c3c08")


def camel(colour: str) -> str:
    body = (
        "M-9 -12Q-8 -18 -3 -19Q1 -20 4 -15Q8 -13 8 -19Q9 -22 12 -21L15 -19.5L14.5 -18H11.5"
        "Q12 -10 5 -9.5Q-2 -8 -9 -12Z"
    )
    legs = "M-8 -12L-9 -5L-11 0M-6 -11L-6 -5L-4 0M3 -10L2 -5L1 0M4 -10L6 -5L7 0"
    rider = "M-5 -18L-3.6 -25a1.8 1.8 0 1 1 2.2 0L1 -18Z"
    return path(body + rider, colour) + line(legs, colour, 1.2)


def _campfire(x: float, y: float) -> str:
    flame = path(
        "M0 0Q-6 -2 -3 -8L-2 -5Q-2 -10 1 -13Q1 -8 4 -6Q6 -1 0 0Z", fade("#ff8020", "#fff0a0")
    )
    return placed(
        x,
        y,
        glow(0, -3, 34, "#ff9830", 0.8, 0.6),
        line("M-5 1L5 -1M-5 -1L5 1", "#2c1004", 1.4),
        flame,
    )


def city(mason: Mason) -> str:
    houses = (98, 30), (116, 38), (140, 34), (206, 36), (230, 40), (252, 30)
    return group(
        mason.tower(174, 100, 9, 48, "spire"),
        *(
            mason.tower(x, 160, 8, h, "onion")
            for x, h in ((136, 88), (212, 88), (104, 60), (246, 64))
        ),
        mason.tower(174, 150, 42, 42, "onion"),
        *(mason.tower(x, 160, 21, 36, "onion") for x in (146, 202)),
        *(mason.tower(x, 174, 18, h, "dome") for x, h in houses),
        mason.wall(174, 186, 190, 24),
        *(mason.tower(x, 188, 15, 32, "dome") for x in (80, 124, 224, 268)),
        mason.wall(174, 188, 34, 42),
        *(mason.tower(x, 188, 7, 44, "onion") for x in (156, 192)),
        rect(161, 153, 26, 2.4, mason.flag),
        mason.gate(174, 188, 16, 28),
        *(mason.hanging(x, 169, 6, 13) for x in (102, 142, 206, 246)),
    )


def scene(rng: Rng, weather: Rng, night: bool) -> str:
    mood = NIGHT if night else DAY
    sand, palms = mood.tones("#d07c1c"), mood.tones("#4c3c10")
    lit = "#ffd070" if night else "#5a2c08"
    mason = Mason(rng, mood.tones("#b86824"), GILDING, "#14787c", lit, 0.9 if night else 0)
    heavens = (
        sky.stars(weather, (14, 14, 322, 120), 80)
        + sky.crescent(116, 44, 12, "#ffd080")
        + glow(174, 130, 150, "#ff9820", 0.6)
        if night
        else sky.rays(weather, 114, 68, 260, "#ffe0a0", 0.35) + sky.sun(114, 68, 17, "#ffcc68")
    )
    mesa = mood.tones("#9c4c14", 0.3)
    caravan = (232, 218, 1.0), (203, 216, 0.9), (177, 214, 0.8)
    tent = path("M-22 0L-16 -12Q-6 -14 0 -22Q6 -14 16 -12L22 0Z", across("#e89038", "#5c2008"))
    camp = placed(232, 216, tent, path("M-6 0L0 -14L6 0Z", "#2c1004"), _campfire(-36, 0))
    return group(
        sky.wash(SKY, *mood.sky),
        heavens,
        sky.streaks(weather, (14, 40, 320, 120), 8, 110, mood.sky[2 if night else 3], 0.4),
        crag(rng, [(0, 122), (42, 124), (50, 146), (64, 150), (84, 180)], 190, mesa, 6),
        crag(
            rng,
            [(256, 180), (276, 140), (282, 108), (308, 106), (314, 128), (340, 132)],
            190,
            mesa,
            6,
        ),
        sky.mist((0, 150, 336, 200), mood.haze, 0.8),
        sky.wash((0, 180, 336, 240), sand.light, sand.mid, sand.dark),
        city(mason),
        dune(40, 178, 110, 215, sand),
        dune(296, 180, 120, 218, sand),
        dune(120, 198, 160, 244, sand),
        camp
        if night
        else group(*(placed(x, y, camel(mood.shadow), scale=s) for x, y, s in caravan)),
        plants.palm_tree(300, 230, 76, palms, -10),
        plants.palm_tree(286, 230, 50, palms, -22),
        plants.palm_tree(30, 230, 62, palms, 4),
        sky.motes(weather, (110, 30, 300, 130), 24, "#ffb040", 1.9) if night else "",
    )
