"""The skies and places behind the enemies on their cards."""

from game.core.rng import Rng
from game.dev.art.kit.paint import fade, glow, line
from game.dev.art.kit.scenery import plants, sky, terrain, water
from game.dev.art.kit.scenery.layers import Air, Layer
from game.dev.art.kit.shapes import CARD, arch, data, oval, winding
from game.dev.art.kit.strokes import tube
from game.dev.art.kit.svg import path, placed, rect


def sun_at(x: float, y: float, r: float) -> Layer:
    return lambda rng, air: sky.rays(rng, x, y, 190, air.low, 0.45) + sky.sun(x, y, r, air.low)


def moon_at(x: float, y: float, r: float) -> Layer:
    return lambda rng, air: sky.stars(rng, (0, 0, 240, 110), 36) + sky.moon(x, y, r, air.low)


def blood_moon(_: Rng, air: Air) -> str:
    return glow(132, 70, 150, air.low) + path(oval(132, 70, 64, 64), fade("#ffb080", "#e84838"))


def storm(rng: Rng, air: Air) -> str:
    clouds = sky.streaks(rng, (0, 4, 240, 64), 9, 260, air.high, 0.6)
    return glow(120, 80, 170, air.low) + clouds + sky.rain(rng, CARD, 60, air.low)


def far_peaks(rng: Rng, air: Air) -> str:
    summits = (26, 76), (216, 64), (130, 110)
    return "".join(terrain.mountain(rng, at, 165, 95, air.tones(0.4), air.low) for at in summits)


def moor(rng: Rng, air: Air) -> str:
    def ridge(y: float, nearness: float) -> str:
        skyline = [(x, y + rng.uniform(-15, 11)) for x in range(-20, 280, 56)]
        return terrain.hill(skyline, 182, air.tones(nearness)) + sky.mist(
            (0, y, 240, y + 36), air.low, 0.35
        )

    return ridge(120, 0.22) + ridge(140, 0.5) + ridge(164, 0.8)


def forest(rng: Rng, air: Air) -> str:
    far = plants.treeline(rng, [(0, 140), (120, 150), (240, 134)], 42, air.tones(0.3).mid)
    near = (
        plants.pine(rng, x, 176, h, air.tones(0.75)) for x, h in ((8, 130), (208, 116), (234, 160))
    )
    ground = terrain.hill([(0, 160), (120, 150), (240, 164)], 182, air.tones(0.7))
    return far + sky.mist((0, 116, 240, 170), air.low, 0.7) + ground + "".join(near)


def lochside(rng: Rng, air: Air) -> str:
    shore = terrain.hill(
        [(0, 92), (50, 104), (120, 132), (190, 112), (240, 96)], 132, air.tones(0.4)
    )
    mirror = sky.wash((0, 130, 240, 180), air.low, air.middle, air.high)
    return shore + mirror + water.ripples(rng, (0, 132, 240, 180), 36, 26, air.low)


def road(_: Rng, air: Air) -> str:
    course = [(196.0, 128.0, 1.0), (220, 140, 6), (150, 156, 18), (110, 182, 54)]
    return path(winding(course), fade(air.low, air.middle), opacity=0.75)


def stones(rng: Rng, air: Air) -> str:
    ring = (22, 164, 66), (52, 148, 32), (196, 148, 36), (224, 168, 80)
    return "".join(terrain.menhir(rng, x, y, h, air.tones(0.7)) for x, y, h in ring)


def dead_tree(_: Rng, air: Air) -> str:
    boughs = tube(
        "226 182 9, 218 130 6, 228 84 4, 212 36 0",
        "219 128 4, 196 104 2.4, 186 76 0",
        "226 92 3, 242 62 1",
        "224 72 2, 202 60 1.4, 192 42 0",
        "198 106 2, 176 104 0",
    )
    return path(boughs, air.tones(0.85).mid)


def cloister(_: Rng, air: Air) -> str:
    openings = arch(120, 182, 124, 178) + arch(22, 150, 34, 104) + arch(218, 150, 34, 104)
    wall = air.tones(0.85)
    return (
        path("M0 0H240V182H0Z" + openings, fade(wall.dark, wall.mid), fill_rule="evenodd")
        + line(openings, wall.light, 2.4)
        + line("M22 50v100M218 50v100M5 90h34M201 90h34", wall.mid, 2.4)
    )


def spires(_: Rng, air: Air) -> str:
    towers = (14, 96, 0.7), (48, 126, 0.4), (196, 118, 0.4), (226, 80, 0.7)
    return "".join(
        path(
            data("M", x - 13, 182, "V", y, "l3 -9l2 7l8 -40l8 40l2 -7l3 9V182Z"),
            air.tones(nearness).mid,
        )
        + path(arch(x, y + 28, 7, 20), air.low)
        for x, y, nearness in towers
    )


def mill(_: Rng, air: Air) -> str:
    dark = air.tones(0.75).mid
    wheel = line(oval(0, 0, 17, 17) + "M-21 0h42M0 -21v42M-15 -15l30 30M15 -15l-30 30", dark, 2.6)
    return (
        path("M-4 160V92L14 70L38 98H33V160Z", dark)
        + rect(10, 102, 7, 10, air.low)
        + placed(36, 138, wheel)
    )


def reeds(rng: Rng, air: Air) -> str:
    banks = (-4, 178, 44, 190), (196, 178, 244, 190)
    return "".join(plants.grass(rng, bank, 22, 44, air.tones(1).dark) for bank in banks)


def ling(rng: Rng, air: Air) -> str:
    blooms = plants.spikes(
        rng, (0, 182, 240, 196), 14, 26, air.tones(1).dark, ("#8c4c98", "#c070a8")
    )
    return plants.grass(rng, (0, 178, 240, 186), 30, 14, air.tones(1).dark) + blooms


def barley(rng: Rng, air: Air) -> str:
    return plants.spikes(
        rng, (0, 180, 240, 204), 36, 46, air.tones(0.9).mid, ("#c88838", "#f2b35c")
    )


def snowfall(rng: Rng, _: Air) -> str:
    return sky.motes(rng, CARD, 36, "#e8f4ff", 1.1)
