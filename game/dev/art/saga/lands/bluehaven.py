"""Bluehaven: a harbour castle and its lighthouse, in fair weather and in a storm."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Mood, across, glow, inside, lamp, line, sheer, soft
from game.dev.art.kit.scenery import plants, sky, water
from game.dev.art.kit.scenery.buildings import Mason
from game.dev.art.kit.scenery.terrain import crag, mountain
from game.dev.art.kit.svg import group, path, placed, rect
from game.dev.art.saga.lands.frame import SKY, VIEW

DAY = Mood(("#1848b0", "#3c88e4", "#98d0f8", "#f0f8f4"), "#fffcec", "#102060", "#a8d4f4")
NIGHT = Mood(("#050a28", "#102260", "#2448a0", "#4878c8"), "#8cb8ff", "#040a2c", "#2c50a4", 0.52)


def lighthouse(mason: Mason, lit: bool) -> str:
    shaft = "M-12 0L-7 -72H7L12 0Z"
    bands = "M-14 -14l28 -8v-11l-28 8ZM-14 -39l28 -8v-11l-28 8Z"
    beams = path("M0 -80L-150 -104V-58Z", across(sheer("#fff4c0"), sheer("#fff4c0", 0.8)))
    beams += path("M0 -80L170 -108V-60Z", across(sheer("#fff4c0", 0.7), sheer("#fff4c0")))
    return group(
        group(beams, filter=soft(1.2)) if lit else "",
        path(shaft, across(mason.stone.light, *mason.stone)),
        inside(shaft, path(bands, across(*mason.roof))),
        mason.gate(-1, 0, 5, 10),
        rect(-5.5, -86, 11, 13, mason.lamp),
        line("M-5.5 -86v13M5.5 -86v13M-10 -72h20v-5h-20ZM-3 -77v5M3 -77v5", mason.roof.dark, 1),
        mason.cap(0, -86, 14, "dome"),
        lamp(0, -80, 5.5 if lit else 3, "#ffe8a0"),
    )


def castle(mason: Mason) -> str:
    return group(
        mason.tower(229, 130, 16, 58, "cone", flag=True),
        mason.tower(262, 130, 13, 40, "cone"),
        mason.hall(250, 134, 60, 24, 13),
        mason.keep(216, 138, 28, 42),
        mason.wall(250, 144, 110, 20),
        mason.tower(196, 146, 14, 34),
        mason.tower(298, 146, 16, 36),
        mason.gate(246, 142, 8, 13),
    )


def scene(rng: Rng, weather: Rng, night: bool) -> str:
    mood = NIGHT if night else DAY
    rock, sea = mood.tones("#486094"), mood.tones("#2068cc")
    foam = "#a8c8f8" if night else "#f4fcff"
    mason = Mason(
        rng,
        mood.tones("#d0d8e8"),
        mood.tones("#2460c4"),
        "#f8f0d8",
        mood.lamp,
        0.9 if night else 0.2,
    )
    top, under = ("#0c1648", "#2c4c9c") if night else ("#ffffff", "#88b8ec")
    rise = 8 if night else 3.5
    ship = water.ship(mood.tones("#6a4028"), mood.tones("#f4f0e4"), mason.roof.mid, mood.lamp)
    return group(
        sky.wash(SKY, *mood.sky),
        sky.lightning(weather, (194, 44), (168, 152), "#b0d0ff")
        if night
        else glow(90, 110, 130, "#ffffff", 0.6),
        sky.cloud(weather, *((250, 50) if night else (190, 134)), 200, top, under),
        sky.cloud(weather, *((76, 56) if night else (50, 140)), 170, top, under),
        sky.streaks(weather, (14, 30, 320, 110), 6, 110, top, 0.45),
        mountain(rng, (30, 138), 162, 56, mood.tones("#4068b0", 0.45), mood.haze),
        sky.wash((0, 158, 336, 240), mood.haze, sea.mid, sea.mid, sea.dark),
        water.ripples(weather, (0, 160, 336, 205), 130, 16, foam),
        castle(mason),
        mason.bridge(170, 154, 54, 34, 3),
        crag(rng, [(178, 192), (186, 146), (240, 142), (340, 142)], 196, rock, 8),
        plants.foliage(rng, (264, 142, 326, 147), 10, 6, mood.tones("#38886c")),
        placed(138, 154, lighthouse(mason, night), scale=1.12),
        crag(rng, [(108, 192), (120, 156), (138, 152), (153, 155), (162, 192)], 194, rock, 6),
        water.spray(weather, (104, 190, 330, 196), 130, rise * 0.3, foam),
        water.swell(weather, (0, 200, 336, 230), rise, sea._replace(light=foam)),
        placed(64, 209, ship, scale=0.92, turn=11) if night else placed(66, 207, ship, scale=1.02),
        water.swell(weather, (0, 211, 336, 240), rise, sea._replace(light=foam)),
        water.swell(weather, (0, 222, 336, 246), rise * 1.3, sea._replace(light=foam)),
        sky.rain(weather, VIEW, 220, foam)
        if night
        else sky.birds(weather, (160, 36, 210, 92), 5, "#ffffff", 1.2),
    )
