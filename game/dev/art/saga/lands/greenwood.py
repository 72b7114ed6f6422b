"""Greenwood: a hall among giant trees, in shafts of sun and among fireflies."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Mood, fade, glow, lamp, line, sheer, soft
from game.dev.art.kit.scenery import plants, sky
from game.dev.art.kit.scenery.buildings import Mason
from game.dev.art.kit.scenery.terrain import crag, hill
from game.dev.art.kit.scenery.water import ripples, waterfall
from game.dev.art.kit.svg import group, path, placed
from game.dev.art.saga.lands.frame import VIEW

DAY = Mood(("#58b060", "#d8f4a0", "#88cc78", "#2c7848"), "#e4f88c", "#06241c", "#9cd888")
NIGHT = Mood(("#042416", "#208048", "#145834", "#062a18"), "#70f094", "#02160e", "#207848", 0.5)


def stag(colour: str) -> str:
    body = (
        "M-11 -17Q-4 -19 4 -18Q7 -21 8 -27L6 -30L10 -29L17 -25L16 -23L12 -23Q12 -15 8 -11L8 0H6.6"
        "L5 -10Q-1 -9 -6 -11L-9 -6L-8 0H-9.6L-11.4 -6L-10.6 -10Q-14 -13 -11 -17Z"
    )
    antlers = (
        "M9 -29Q2 -33 3 -41M5 -33l-5 -2M3 -37l4 -3M10 -29Q15 -34 13 -41M13 -33l4 -2M14 -37l-4 -2"
    )
    return path(body, colour) + line(antlers + "M4 -11L2 -5L3 0M-8 -11L-13 -6L-14 0", colour, 1.1)


def hall(mason: Mason) -> str:
    horns = line("M-7 -9Q-8 -3 0 2Q8 -3 7 -9", mason.roof.light, 1.6)
    return group(
        mason.tower(178, 110, 14, 36, "cone", flag=True),
        mason.hall(178, 124, 62, 16, 20),
        mason.hall(178, 152, 104, 19, 19),
        mason.gable(178, 128, 30, 24, 22),
        placed(178, 80, horns),
        *(mason.gable(x, 153, 22, 22, 17) for x in (137, 219)),
        mason.gable(178, 154, 40, 22, 24),
        mason.gate(178, 154, 12, 20),
    )


def scene(rng: Rng, weather: Rng, night: bool) -> str:
    mood = NIGHT if night else DAY
    leaves, bark, rock = mood.tones("#27823f"), mood.tones("#3a3c22"), mood.tones("#44644c")
    water = mood.tones("#8ce0c8")._replace(light="#9cf4d8" if night else "#f0fff0")
    mason = Mason(
        rng,
        mood.tones("#c09850"),
        mood.tones("#2c5c34"),
        "#f0c860",
        mood.lamp,
        0.9 if night else 0.4,
    )
    shafts = "M104 10h16L196 200h-44ZM136 10h8L238 190h-22ZM78 10h10L128 200h-24Z"
    lanterns = (110, 84), (244, 92), (132, 58), (224, 64)
    return group(
        sky.wash(VIEW, *mood.sky),
        glow(160, 72, 120, mood.light, 0.45 if night else 0.9),
        *(
            plants.trunk(rng, x, 170, w, mood.tones("#1c5030", far), rng.uniform(-10, 10))
            for x, w, far in (
                (140, 7, 0.85),
                (214, 8, 0.82),
                (118, 11, 0.7),
                (240, 13, 0.62),
                (92, 16, 0.45),
                (266, 18, 0.4),
            )
        ),
        plants.foliage(rng, (60, 8, 290, 40), 22, 17, mood.tones("#3c9c48", 0.45)),
        plants.foliage(rng, (30, 128, 310, 160), 26, 16, mood.tones("#27823f", 0.35)),
        placed(178, 156, placed(-178, -154, hall(mason)), scale=1.12),
        sky.wash((0, 190, 336, 240), water.mid, water.dark, leaves.dark),
        crag(rng, [(40, 180), (104, 156), (180, 154), (250, 154), (320, 166)], 198, rock, 8),
        plants.foliage(rng, (92, 154, 160, 161), 14, 7, leaves),
        plants.foliage(rng, (232, 152, 280, 162), 10, 7, leaves),
        ripples(rng, (90, 199, 280, 226), 36, 22, water.light),
        waterfall(rng, (198, 157, 224, 199), water),
        waterfall(rng, (146, 170, 155, 199), water),
        group(
            path(shafts, fade(sheer(mood.light, 0.7), sheer(mood.light))),
            filter=soft(1.5),
            opacity=0.25 if night else 0.7,
        ),
        hill([(0, 192), (70, 196), (122, 208), (146, 236)], 250, leaves),
        plants.trunk(rng, 38, 214, 44, bark, -6),
        plants.trunk(rng, 304, 226, 42, bark, 4),
        *(
            line(f"M{x} 20V{y}", leaves.dark, 0.6) + lamp(x, y, 2.2, mood.lamp)
            for x, y in lanterns
            if night
        ),
        plants.foliage(rng, (0, 6, 110, 48), 20, 18, leaves),
        plants.foliage(rng, (236, 6, 336, 54), 20, 18, leaves),
        plants.foliage(rng, (100, 4, 240, 16), 12, 14, leaves),
        *(plants.foliage(rng, (x - 8, 60, x + 8, 200), 15, 4.4, leaves) for x in (50, 294)),
        glow(102, 188, 34, "#c8ffe8", 0.6 if night else 0.3),
        placed(100, 208, stag("#e4fff4" if night else "#e0a458"), scale=1.05),
        plants.foliage(rng, (8, 210, 74, 230), 10, 11, mood.tones("#16582e")),
        plants.foliage(rng, (254, 214, 330, 230), 10, 11, mood.tones("#16582e")),
        sky.motes(weather, (60, 60, 290, 220), 44 if night else 14, "#e0ff90"),
    )
