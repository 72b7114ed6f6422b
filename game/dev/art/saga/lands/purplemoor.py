"""Purplemoor: a sorcerer's tower above the heather, at moonrise and in the middle of a spell."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Mood, fade, glow, lamp, line, soft
from game.dev.art.kit.scenery import plants, sky
from game.dev.art.kit.scenery.buildings import Mason
from game.dev.art.kit.scenery.terrain import crag, hill, menhir, mountain
from game.dev.art.kit.shapes import data, winding
from game.dev.art.kit.svg import group, path
from game.dev.art.saga.lands.frame import SKY

DAY = Mood(("#44208c", "#8848c4", "#dc90dc", "#ffdcd0"), "#f8c0f4", "#1c0a3c", "#c890e0")
NIGHT = Mood(("#0c0424", "#28105c", "#5424a0", "#9050d0"), "#c490ff", "#0a0420", "#5c2ca4", 0.5)
MAGIC = "#a8fff0"


def tower(mason: Mason) -> str:
    def turret(x: float, base: float, w: float, h: float, root: float) -> str:
        corbel = data("M", x - w / 2, base - 0.5, "h", w, "q0 6", root - x - w / 2, 20, "Z")
        return path(corbel, fade(mason.stone.mid, mason.stone.dark)) + mason.tower(
            x, base, w, h, "spire"
        )

    return group(
        turret(160, 112, 11, 20, 172),
        turret(200, 100, 10, 20, 188),
        mason.tower(180, 140, 21, 70, "cone"),
        mason.tower(203, 170, 13, 32, "spire"),
        mason.tower(180, 170, 32, 44, "battlements"),
        mason.window(180, 92, 6, 13),
        mason.gate(178, 168, 10, 18),
    )


def _spell(weather: Rng) -> str:
    coils = "".join(
        data("M", 180 - r, y, "a", r, r * 0.24, "-12 1 0", r * 1.7, -r * 0.5)
        for r, y in ((26, 50), (40, 80), (54, 120))
    )
    return group(
        group(line(coils, MAGIC, 4, 0.6), filter=soft(2.5)),
        line(coils, "#f0fffc", 0.9, 0.9),
        sky.motes(weather, (120, 26, 240, 150), 30, MAGIC),
    )


def scene(rng: Rng, weather: Rng, night: bool) -> str:
    mood = NIGHT if night else DAY
    heath, stone = mood.tones("#7a38b4"), mood.tones("#5c4880")
    mason = Mason(
        rng, mood.tones("#5c4488"), mood.tones("#3c1474"), MAGIC, MAGIC, 0.9 if night else 0.5
    )
    heather = tuple(mood.tones(colour).mid for colour in ("#a850d8", "#d880ec", "#f4b8f8"))
    bushes = [mood.tones(colour) for colour in ("#4c2084", "#8c38c0", "#b850d0", "#60289c")]
    stones = (
        (92, 192, 26),
        (250, 192, 26),
        (120, 190, 19),
        (224, 189, 18),
        (278, 208, 46),
        (308, 222, 64),
    )
    track = winding([(178, 167, 4), (170, 180, 5), (196, 192, 7), (158, 208, 11), (176, 240, 20)])
    return group(
        sky.wash(SKY, *mood.sky),
        sky.stars(weather, (14, 14, 322, 130), 110 if night else 30),
        sky.crescent(122, 52, 14, "#e0c0ff") + glow(180, 88, 130, "#d890ff", 0.95)
        if night
        else sky.moon(172, 86, 50, "#f8d0ff"),
        sky.streaks(weather, (14, 84, 320, 135), 6, 120, mood.sky[1], 0.55),
        sky.cloud(weather, 280, 128, 130, mood.sky[3], mood.sky[2], 0.7),
        mountain(rng, (60, 126), 178, 96, mood.tones("#5c349c", 0.4), mood.haze),
        mountain(rng, (286, 130), 178, 90, mood.tones("#5c349c", 0.35), mood.haze),
        hill(
            [(0, 164), (70, 158), (170, 176), (270, 160), (340, 166)],
            220,
            mood.tones("#6c34a8", 0.3),
        ),
        tower(mason),
        crag(
            rng,
            [(130, 188), (152, 168), (180, 168), (212, 167), (232, 188)],
            192,
            mood.tones("#4c3474"),
            6,
        ),
        sky.mist((0, 166, 336, 194), mood.sky[3], 0.45),
        hill([(0, 190), (80, 184), (180, 178), (260, 185), (340, 188)], 246, heath),
        plants.tussocks(rng, (10, 186, 326, 226), 190, 8, bushes),
        path(track, fade(mood.sky[3], stone.mid, stone.dark), opacity=0.85),
        *(menhir(rng, x, y, h, stone, MAGIC if night else "") for x, y, h in stones),
        *(menhir(rng, x, 214, 54, stone, MAGIC if night else "") for x in (34, 66)),
        group(menhir(rng, 0, 0, 40, stone), transform="matrix(0 .8 1.5 0 80 161)"),
        *(
            plants.grass(rng, (left, 218, right, 232), 90, 15, heath.dark)
            + plants.spikes(rng, (left, 222, right, 238), 22, 22, heath.dark, heather)
            for left, right in ((10, 136), (208, 326))
        ),
        lamp(180, 36, 4.5 if night else 2, MAGIC),
        _spell(weather) if night else sky.birds(weather, (214, 60, 262, 104), 5, mood.shadow),
    )
