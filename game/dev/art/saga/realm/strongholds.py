"""The buildings of the six land cards, each on ground that runs into its neighbour's."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, across, fade, glow, lamp, sheer
from game.dev.art.kit.scenery import plants, sky, water
from game.dev.art.kit.scenery.buildings import Mason
from game.dev.art.kit.scenery.terrain import crag, dune, hill, menhir
from game.dev.art.kit.shapes import Point, polyline, winding
from game.dev.art.kit.svg import group, path, placed
from game.dev.art.saga.lands import bluehaven, goldspire, greenwood, purplemoor, redkeep, yellowmead
from game.dev.art.saga.realm.country import SAND, cornfield
from game.dev.art.saga.realm.plan import EVENING

_LAMP = EVENING.lamp


def _moved(building: str, on_card: Point, here: Point, scale: float) -> str:
    return placed(*here, placed(-on_card[0], -on_card[1], building), scale=scale)


def _redkeep(rng: Rng) -> str:
    stone, roof = Tones("#f87858", "#b02c30", "#40081c"), Tones("#c84838", "#5c1020", "#240414")
    mason = Mason(rng, stone, roof, "#f03038", _LAMP, 0.6)
    rock = Tones("#b8483c", "#501c28", "#1c0818")
    cliff = polyline("-10 204, 22 192, 96 193, 164 192, 184 208, 216 232")
    return group(
        glow(96, 130, 100, "#ff8038", 0.7),
        _moved(redkeep.fortress(mason), (176, 174), (98, 196), 0.86),
        crag(rng, cliff, 240, rock, 7),
        path(winding([(95, 194, 6), (92, 204, 7), (74, 214, 9), (96, 236, 13)]), fade(*stone)),
        redkeep.lava(rng, polyline("138 198, 146 214, 140 234"), 1.5),
        redkeep.lava(rng, polyline("40 200, 32 216, 38 234"), 1.3),
        glow(90, 232, 100, "#ff5a20", 0.5, 0.25),
        sky.motes(rng, (6, 110, 176, 222), 18, "#ff9a38"),
    )


def _yellowmead(rng: Rng) -> str:
    plaster, thatch = Tones("#fff8cc", "#d8c478", "#5c4c38"), Tones("#fff060", "#ccb01c", "#44340c")
    mason = Mason(rng, plaster, thatch, "#f8e830", "#ffc858", 0.3)
    wheat, leaves = Tones("#fff890", "#dcc828", "#4c4414"), EVENING.tones("#688424")
    lane = winding([(262, 194, 3), (266, 203, 6), (288, 212, 8), (264, 236, 14)])
    sheaves = (214, 214, 12), (232, 220, 14), (312, 214, 12), (330, 221, 14)
    return group(
        plants.oak(rng, 292, 188, 28, leaves),
        _moved(yellowmead.manor(mason), (274, 170), (322, 196), 0.86),
        cornfield("140 236, 190 204, 260 186, 330 196, 400 204", wheat, 262),
        plants.grass(rng, (196, 206, 356, 230), 200, 4, wheat.light),
        path(lane, fade("#e8d8a0", "#8c7440")),
        glow(292, 202, 44, "#584818", 0.7, 0.2),
        glow(270, 236, 110, "#484018", 0.75, 0.26),
        plants.spikes(rng, (192, 230, 262, 236), 34, 18, "#786818", wheat[:2]),
        plants.spikes(rng, (290, 230, 350, 236), 30, 18, "#786818", wheat[:2]),
        mason.windmill(264, 194, 86, Tones("#fffef0", "#f8e858", "#a08c28"), 38),
        plants.foliage(rng, (238, 195, 248, 198), 4, 5, leaves),
        plants.foliage(rng, (278, 195, 292, 198), 4, 5, leaves),
        *(plants.sheaf(x, y, h, wheat) for x, y, h in sheaves),
    )


def _giant(rng: Rng, x: float, top: float, spread: float, leaves: Tones) -> str:
    """One of the great trees that flank the hall."""
    bole = winding([(x + 2, top + 20, 5), (x - 1, top + 60, 4), (x, 196, 5), (x, 212, 13)])
    return group(
        path(bole, across("#a08848", "#44381c", "#141810")),
        plants.foliage(rng, (x - spread, top + 22, x + spread, top + 44), 34, 9, leaves),
        plants.foliage(rng, (x - spread * 0.6, top + 4, x + spread * 0.6, top + 24), 20, 9, leaves),
    )


def _greenwood(rng: Rng) -> str:
    timber, roof = Tones("#ffe4a0", "#c8984c", "#4c3420"), Tones("#b8e070", "#348840", "#08281c")
    mason = Mason(rng, timber, roof, "#48d058", _LAMP, 0.6)
    leaves, deep = Tones("#b4e068", "#2c8840", "#0a3024"), Tones("#68b050", "#1c6038", "#08241c")
    tall = Tones("#b0d460", "#2c7440", "#0c2c28")
    bank = polyline("350 232, 384 196, 446 192, 508 195, 530 208, 548 234")
    return group(
        _giant(rng, 394, 96, 28, tall),
        _giant(rng, 500, 104, 25, tall),
        glow(448, 140, 64, "#e8f890", 0.55),
        *(plants.pine(rng, x, 208, h, deep) for x, h in ((368, 58), (528, 46), (516, 66))),
        _moved(greenwood.hall(mason), (178, 154), (448, 194), 1.02),
        crag(rng, bank, 240, Tones("#90a878", "#3c5844", "#101e20"), 7),
        water.waterfall(rng, (464, 195, 482, 230), Tones("#f0fff0", "#84d4c0", "#287068")),
        plants.foliage(rng, (380, 194, 430, 201), 12, 7, leaves),
        plants.foliage(rng, (490, 194, 520, 204), 9, 7, leaves),
        plants.oak(rng, 358, 220, 44, leaves),
        plants.foliage(rng, (350, 212, 444, 230), 20, 9, deep),
        plants.foliage(rng, (496, 214, 540, 230), 10, 8, deep),
        sky.motes(rng, (372, 140, 524, 220), 16, "#e0ff90"),
    )


def _bluehaven(rng: Rng) -> str:
    stone, roof = Tones("#fff4e4", "#b4c8ec", "#34448c"), Tones("#80c0ff", "#1c60d4", "#0c2068")
    mason = Mason(rng, stone, roof, "#3888f8", _LAMP, 0.5)
    rock = Tones("#98acd4", "#384c88", "#101848")
    ship = water.ship(EVENING.tones("#6a4028"), EVENING.tones("#f4f0e4"), roof.mid, _LAMP)
    return group(
        path("M596 106L520 94V120Z", across(sheer("#fff4c0"), sheer("#fff4c0", 0.6))),
        path("M596 106L690 92V120Z", across(sheer("#fff4c0", 0.55), sheer("#fff4c0"))),
        _moved(bluehaven.castle(mason), (250, 144), (664, 190), 0.82),
        mason.bridge(612, 186, 30, 26, 2),
        crag(rng, polyline("616 216, 622 190, 670 188, 712 189, 740 206"), 218, rock, 6),
        placed(596, 190, bluehaven.lighthouse(mason, False), scale=1.05),
        crag(rng, polyline("574 216, 582 191, 596 188, 607 191, 614 216"), 217, rock, 5),
        water.spray(rng, (572, 214, 716, 218), 70, 1.1, "#f4fcff"),
        placed(558, 200, ship, scale=0.56),
    )


def _purplemoor(rng: Rng) -> str:
    stone, roof = Tones("#c898f0", "#6840a8", "#200c48"), Tones("#b070f0", "#4c1898", "#180638")
    mason = Mason(rng, stone, roof, purplemoor.MAGIC, purplemoor.MAGIC, 0.7)
    grey = Tones("#d0b0e8", "#64508c", "#20143c")
    bushes = [EVENING.tones(colour) for colour in ("#4c2084", "#8030b8", "#a040cc", "#582494")]
    stones = (752, 200, 24), (770, 194, 17), (842, 194, 18), (862, 200, 28), (734, 216, 30)
    heath = polyline("690 236, 722 200, 800 186, 870 196, 900 216, 930 236")
    return group(
        _moved(purplemoor.tower(mason), (180, 170), (802, 194), 0.88),
        lamp(802, 76, 1.8, purplemoor.MAGIC),
        hill(heath, 250, Tones("#a868d4", "#542890", "#1c0c40")),
        crag(rng, polyline("770 204, 782 191, 802 193, 830 190, 842 204"), 205, grey, 5),
        plants.tussocks(rng, (730, 200, 884, 230), 120, 6, bushes),
        path(winding([(800, 193, 3), (794, 202, 5), (816, 212, 6), (796, 236, 11)]), fade(*grey)),
        *(menhir(rng, x, y, h, grey, purplemoor.MAGIC) for x, y, h in stones),
        sky.motes(rng, (756, 96, 850, 180), 12, purplemoor.MAGIC),
    )


def _goldspire(rng: Rng) -> str:
    stone, bronze = Tones("#ffb468", "#c8601c", "#501c10"), Tones("#ffd498", "#d87820", "#5c240c")
    mason = Mason(rng, stone, bronze, "#14787c", "#ffe0a0", 0.4)
    palms = EVENING.tones("#3c4418")
    return group(
        _moved(goldspire.city(mason), (174, 188), (976, 200), 0.76),
        dune(1010, 198, 70, 240, SAND),
        dune(922, 198, 70, 240, SAND),
        *(placed(x, 219, goldspire.camel("#40180c"), scale=0.62) for x in (972, 992, 1012)),
        plants.palm_tree(1054, 228, 56, palms, -8),
        plants.palm_tree(902, 228, 44, palms, 4),
    )


def strongholds(rng: Rng) -> str:
    """In the order in which their ground overlaps."""
    lands = _yellowmead, _redkeep, _bluehaven, _greenwood, _purplemoor, _goldspire
    return group(*(land(rng) for land in lands))
