"""A castle above a river at dusk. The left stays dark and calm, under the title and buttons."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, across, fade, glow, inside, lamp, painted, sheer, soft
from game.dev.art.kit.scenery import plants, sky
from game.dev.art.kit.scenery.buildings import Mason
from game.dev.art.kit.scenery.terrain import crag, mountain
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shapes import Point, below, polyline, roughened, rounded, through, winding
from game.dev.art.kit.svg import Drawing, group, path, placed, rect, tag
from game.dev.art.menu.watcher import RIM, watcher

WIDTH, HEIGHT, CLOUDS_HEIGHT = 1920, 1080, 420
SUN = 965, 530
NIGHT = "#0e0c26"


def _away_from_the_sun(*layer: str) -> str:
    """Darkens the left of a layer, and leaves what is transparent transparent."""
    whiten = tag("feColorMatrix", values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0")
    stencil = tag("mask", tag("use", href="#layer", filter="url(#whiten)"), id="stencil")
    shade = across(*(sheer(NIGHT, 0.72 * (1 - (step / 12) ** 3.2) ** 2) for step in range(13)))
    return painted(
        tag("filter", whiten, id="whiten", x=0, y=0, width=1, height=1) + stencil,
        group(*layer, id="layer"),
        rect(0, 0, 1000, HEIGHT, shade, mask="url(#stencil)"),
    )


def _sky(rng: Rng) -> str:
    dusk = "#101238", "#242060", "#58307c", "#b04878", "#f47c58", "#ffc070", "#ffc070"
    return _away_from_the_sun(
        rect(0, 0, WIDTH, HEIGHT, dusk[-1]),
        sky.wash((0, 0, WIDTH, 800), *dusk),
        glow(*SUN, 900, "#ff9448", 0.75, 0.6),
        sky.rays(rng, *SUN, 900, "#ffb880", 0.24),
        sky.stars(rng, (0, 0, WIDTH, 360), 260, 2),
        sky.streaks(rng, (700, 270, WIDTH, 400), 5, 460, "#f88878", 0.5),
        sky.cloud(rng, 1600, 470, 700, "#ffb080", "#c05880", 0.7),
        sky.cloud(rng, 520, 440, 640, "#7c3c7c", "#f08868", 0.55),
        sky.streaks(rng, (760, 440, 1400, 560), 7, 340, "#ffe0a0", 0.65),
        sky.sun(*SUN, 52, "#ffd078"),
        sky.crescent(1450, 130, 26, "#ffe0d0"),
    )


def _clouds(rng: Rng) -> str:
    banks = (180, 330, 520), (700, 250, 380), (1100, 350, 460), (1560, 290, 560)
    strip = group(
        *(sky.cloud(rng, x, y, w, "#d87890", "#6c3880", 0.55) for x, y, w in banks),
        sky.streaks(rng, (0, 140, WIDTH, 380), 9, 420, "#c06c90", 0.4),
    )
    # Whatever leaves one side comes in at the other.
    wrapped = (tag("use", href="#strip", x=x) for x in (-WIDTH, WIDTH))
    return painted(group(group(strip, id="strip"), *wrapped, opacity=0.5))


def _far(rng: Rng) -> str:
    def peaks(summits: list[Point], base: float, tones: Tones, haze: str, snow: str) -> str:
        return group(
            *(
                # Negative widths turn the lit faces of the western peaks towards the sun.
                mountain(
                    rng, (x, y), base, (base - y) * (1.5 if x > SUN[0] else -1.5), tones, haze, snow
                )
                for x, y in summits
            ),
            rect(0, base - 1, WIDTH, HEIGHT - base + 1, haze),
        )

    distant = polyline("90 440, 400 410, 640 490, 810 560, 1830 430, 1530 480, 1150 545, 985 600")
    nearer = polyline("230 490, -20 530, 540 545, 760 615, 1700 560, 1940 540, 1440 590, 1160 630")
    return _away_from_the_sun(
        peaks(distant, 690, Tones("#ffac88", "#b05c88", "#74448c"), "#e07c80", "#ffd8d8"),
        peaks(nearer, 750, Tones("#d87478", "#74407c", "#44306e"), "#a85c80", ""),
        glow(SUN[0], 630, 420, "#ffc070", 0.7, 0.45),
    )


def _river_castle(mason: Mason) -> str:
    return group(
        mason.tower(-22, -40, 11, 82, "spire"),
        mason.tower(34, -40, 12, 74, "spire", flag=True),
        mason.tower(8, -60, 17, 84, "spire", flag=True),
        mason.tower(20, -60, 8, 62, "spire"),
        mason.hall(30, -40, 62, 36, 16),
        mason.keep(-2, -30, 38, 72),
        mason.tower(-42, -20, 15, 62, "cone", flag=True),
        mason.tower(62, -20, 15, 60, "cone"),
        mason.hall(-28, -20, 40, 30, 13),
        mason.wall(10, -8, 116, 34),
        mason.tower(22, -8, 16, 50, "cone"),
        mason.wall(4, 8, 156, 27),
        mason.tower(-72, 10, 18, 46, "cone", flag=True),
        mason.tower(82, 10, 18, 44, "cone"),
        mason.tower(42, 10, 15, 36, "battlements"),
        mason.wall(-20, 8, 26, 36),
        *(mason.tower(x, 10, 12, 42, "battlements") for x in (-36, -4)),
        mason.gate(-20, 6, 11, 20),
        *(mason.hanging(x, -13, 6, 14) for x in (-53, 18, 61)),
    )


def _woods(rng: Rng, skyline: list[Point], h: float, top: str, foot: str) -> str:
    """A ridge of firs about `h` tall, with mist lying below it."""
    crest = rounded(skyline, 2)
    slope = path(below(crest, HEIGHT), fade(top, foot, foot))
    return slope + plants.treeline(rng, crest, h, top)


def _river(rng: Rng) -> str:
    bends = (985, 716, 3), (870, 736, 22), (1020, 764, 34), (920, 806, 62), (900, 860, 100)
    water = winding([*bends, (960, 930, 190), (900, 1010, 300), (860, 1080, 380)])
    return group(
        path(water, fade("#ffe0a0", "#f89060", "#a04c74", "#3c2860")),
        inside(
            water,
            glow(SUN[0] - 20, 880, 70, "#ffe8b0", 0.8, 3),
            ripples(rng, (660, 740, 1160, HEIGHT), 110, 60, "#ffd8a0", 0.45),
            ripples(rng, (660, 760, 1160, HEIGHT), 110, 80, "#502c68", 0.35),
        ),
    )


def _valley(rng: Rng) -> str:
    plain: list[Point] = [(0, 690), (300, 670), (700, 724), (1000, 718), (1300, 710), (1920, 670)]
    fields: list[Point] = [(0, 740), (260, 720), (640, 776), (1000, 790), (1500, 770), (1920, 730)]
    return group(
        _woods(rng, plain, 18, "#7c487c", "#b86c84"),
        _woods(rng, fields, 30, "#52346e", "#8c5080"),
        _river(rng),
    )


def _stronghold(rng: Rng) -> str:
    stone, roof = Tones("#d88468", "#56345e", "#221a40"), Tones("#b84858", "#38204c", "#161030")
    mason = Mason(rng, stone, roof, "#e03838", "#ffd070", 0.85)
    rock = Tones("#a85c60", "#3c2854", "#1a1636")
    bluff = polyline(
        "990 880, 1014 808, 1056 786, 1068 696, 1090 690, 1270 686, 1470 688, 1494 696, "
        "1504 750, 1540 776, 1640 880"
    )
    road = winding(
        [(1218, 690, 11), (1222, 706, 14), (1300, 730, 22), (1130, 768, 26), (1040, 806, 26)]
    )
    torches = (1200, 700), (1272, 716), (1222, 742), (1150, 756), (1086, 780)
    backlit = replace(mason, stone=Tones(stone.mid, rock.mid, stone.dark))
    gatehouses = (mason.tower(x, 24, 11, 36) for x in (-58, 56))
    return group(
        glow(1230, 520, 380, "#ffb070", 0.3),
        rect(1080, 690, 396, 20, stone.dark),  # footings, where the rock dips
        placed(1265, 676, _river_castle(mason), scale=2.35),
        crag(rng, bluff, 884, rock, 19),
        placed(0, 7, path(road, rock.dark)),
        path(road, fade("#c07860", "#68405c")),
        *(lamp(x, y, 2.4, "#ffb858") for x, y in torches),
        placed(922, 804, backlit.bridge(0, 0, 112, 22, 5), *gatehouses, scale=1.7),
        sky.mist((0, 810, WIDTH, 930), "#a05c84", 0.3),
    )


def _shore(rng: Rng, skyline: list[Point], waterline: list[Point], colour: str) -> str:
    """A wooded bank. Both lines start at the river, and the bank reaches to the picture's side."""
    edge = roughened(rng, rounded([skyline[0], *waterline], 1), 0.1, 2)
    crest = rounded(skyline, 2)
    land = through([*crest[::-1], *edge, (skyline[-1][0], HEIGHT)])
    return group(
        placed(0, 14, path(land, colour, opacity=0.4, filter=soft(4))),  # its reflection
        path(land, fade(colour, "#141230")),
        plants.treeline(rng, sorted(crest), 46, colour),
    )


def _mid(rng: Rng) -> str:
    west: list[Point] = [(846, 866), (780, 850), (620, 836), (300, 790), (0, 790)]
    east: list[Point] = [
        (972, 886),
        (1030, 858),
        (1140, 850),
        (1330, 872),
        (1600, 836),
        (WIDTH, 800),
    ]
    return _away_from_the_sun(
        _valley(rng),
        _stronghold(rng),
        _shore(
            rng, west, [(836, 880), (760, 888), (790, 912), (690, 940), (640, HEIGHT)], "#3a2860"
        ),
        _shore(
            rng,
            east,
            [(990, 902), (1090, 910), (1060, 934), (1150, 960), (1200, HEIGHT)],
            "#2c2050",
        ),
        _woods(
            rng,
            [(0, 860), (300, 880), (600, 930), (740, 990), (880, HEIGHT)],
            72,
            "#201a44",
            "#12102c",
        ),
        _woods(
            rng,
            [(960, HEIGHT), (1100, 990), (1300, 950), (1600, 930), (WIDTH, 890)],
            76,
            "#1c1638",
            "#12102c",
        ),
        sky.birds(rng, (990, 320, 1110, 450), 7, "#40244c", 2),
    )


def _near(rng: Rng) -> str:
    ground = polyline("0 930, 300 965, 700 1040, 1100 1050, 1400 1040, 1700 1010, 1920 960")
    ridge = roughened(rng, ground, 0.06, 4)
    firs = Tones("#1a142c", "#0e0b1e", "#080614")
    pines = (40, 980, 640), (170, 990, 420), (280, 1000, 280), (380, 1020, 170), (1925, 950, 400)
    ledge = polyline("1280 1080, 1390 992, 1450 980, 1490 934, 1600 932, 1740 934, 1920 920")
    return painted(
        *(plants.pine(rng, x, y, h, firs, 15) for x, y, h in pines),
        placed(1660, 936, watcher(), scale=1.04),
        crag(rng, ledge, HEIGHT, Tones("#8c4848", "#1c1228", "#07050f"), 30),
        path(below(ridge, HEIGHT), fade("#100b20", "#07050f")),
        plants.grass(rng, (1720, 934, WIDTH, 944), 60, 28, "#0c0818"),
        plants.grass(rng, (300, 1050, 1400, 1070), 260, 36, "#0a0716"),
        sky.motes(rng, (1080, 860, 1520, 1040), 14, RIM, 2.2),
    )


def drawings() -> Iterator[Drawing]:
    for name, layer in {"sky": _sky, "far": _far, "mid": _mid, "near": _near}.items():
        yield Drawing(f"backdrops/menu-{name}", WIDTH, HEIGHT, layer(Rng(2, name)), zoom=1)
    yield Drawing("backdrops/menu-clouds", WIDTH, CLOUDS_HEIGHT, _clouds(Rng(2, "clouds")), zoom=1)
