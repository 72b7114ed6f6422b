"""Yellowmead: a mill and a manor among wheat, in the morning and under the harvest moon."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Mood, Tones, fade, inside, line, sheer
from game.dev.art.kit.scenery import plants, sky
from game.dev.art.kit.scenery.buildings import Mason
from game.dev.art.kit.scenery.terrain import hill
from game.dev.art.kit.shapes import Point, below, data, rounded, winding
from game.dev.art.kit.svg import group, path
from game.dev.art.saga.lands.frame import SKY

DAY = Mood(("#94c8c8", "#ecf0a4", "#fff89c", "#fffde0"), "#ffffd8", "#625c18", "#f4f4b4")
NIGHT = Mood(("#181c30", "#484c44", "#d0c848", "#fffa88"), "#fff878", "#181818", "#dcd454", 0.24)


def _field(skyline: list[Point], tones: Tones, vanishing: float) -> str:
    """A hill whose furrows run towards x = `vanishing`."""
    top = min(y for _, y in skyline)
    furrows = "".join(
        data("M", vanishing + row * 5, top - 4, "q", row * 10, 12, row * 17, 70)
        for row in range(-24, 25)
    )
    stripes = line(furrows, tones.dark, 1.3, 0.3)
    return hill(skyline, top + 75, tones) + inside(below(rounded(skyline), 240), stripes)


def manor(mason: Mason) -> str:
    return group(
        mason.tower(281, 164, 13, 44, "cone", flag=True),
        mason.hall(272, 168, 62, 19, 15),
        mason.gable(256, 170, 22, 24, 15),
        mason.gable(296, 170, 17, 19, 12),
        mason.gate(256, 170, 5, 8),
    )


def scene(rng: Rng, weather: Rng, night: bool) -> str:
    mood = NIGHT if night else DAY
    wheat, leaves = (
        mood.tones("#f8e840")._replace(dark="#4c3c10" if night else "#8f7a12"),
        mood.tones("#7c8c28"),
    )
    plaster = mood.tones("#7c7048" if night else "#e4d6a4")
    lamp = "#fff08a" if night else "#4c4420"
    mason = Mason(rng, plaster, mood.tones("#6e5428"), "#f3dc3e", lamp, 0.9 if night else 0)
    heavens = (
        sky.stars(weather, (14, 14, 322, 110), 70) + sky.moon(178, 88, 54, "#fff26a")
        if night
        else sky.rays(weather, 118, 92, 260, "#ffffff", 0.45)
        + sky.sun(118, 92, 15, "#fff890")
        + sky.cloud(weather, 268, 100, 120, "#ffffff", "#e0e4a0")
        + sky.cloud(weather, 52, 118, 110, "#ffffff", "#ece8a0")
        + sky.birds(weather, (215, 30, 250, 70), 4, "#5c5820")
    )
    sheaves = (84, 200, 15), (60, 192, 12), (108, 210, 18), (240, 202, 15), (268, 208, 18)
    lane = winding([(168, 178, 4), (172, 188, 7), (204, 198, 10), (170, 214, 17), (176, 240, 26)])
    ears = wheat.light, wheat.mid, mood.light
    return group(
        sky.wash(SKY, *mood.sky),
        heavens,
        sky.streaks(weather, (14, 50, 320, 125), 6, 100, mood.sky[3], 0.4),
        hill(
            [(0, 146), (50, 128), (130, 150), (230, 138), (290, 126), (340, 140)],
            190,
            mood.tones("#a8b858", 0.55),
        ),
        _field([(0, 146), (60, 148), (160, 166), (200, 170)], mood.tones("#e8dc48", 0.25), 10),
        *(
            plants.oak(rng, x, y, h, mood.tones("#7c8c28", 0.3))
            for x, y, h in ((30, 151, 17), (44, 152, 13), (92, 158, 15), (104, 160, 19))
        ),
        _field([(150, 176), (230, 158), (340, 158)], mood.tones("#d4d444", 0.12), 300),
        plants.oak(rng, 230, 168, 32, leaves),
        manor(mason),
        plants.foliage(rng, (266, 169, 306, 172), 9, 4, leaves),
        plants.oak(rng, 318, 176, 36, leaves),
        _field([(0, 186), (80, 178), (165, 168), (250, 184), (340, 186)], wheat, 165),
        plants.grass(rng, (10, 192, 326, 226), 220, 5, wheat.light),
        path(lane, fade(mood.sky[3], plaster.mid)),
        mason.windmill(
            170, 179, 106, mood.tones("#d0c078" if night else "#fffbe6"), 22 if night else 38
        ),
        plants.foliage(rng, (140, 177, 152, 181), 4, 6, leaves),
        plants.foliage(rng, (188, 177, 202, 181), 4, 6, leaves),
        *(plants.sheaf(x, y, h, wheat) for x, y, h in (sheaves if night else sheaves[:2])),
        sky.wash((0, 196, 336, 232), sheer(wheat.dark), sheer(wheat.dark, 0.55)),
        *(
            plants.grass(rng, (left, 222, right, 232), 130, 20, wheat.dark)
            + plants.spikes(rng, (left, 226, right, 244), 24, 44, wheat.dark, ears)
            for left, right in ((8, 92 if night else 132), (282 if night else 222, 326))
        ),
        sky.motes(weather, (20, 150, 320, 220), 20, "#fff890") if night else "",
    )
