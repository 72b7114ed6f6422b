"""What the hill folk left unfinished."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, inside, lamp, line, sheer, soft
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import (
    boulder,
    masonry,
    perched_crow,
    sheep,
    timber,
    twigs,
)
from game.dev.art.kit.scenery import stage
from game.dev.art.kit.scenery.plants import pine, treeline, tussocks
from game.dev.art.kit.scenery.sky import stars, streaks, sun
from game.dev.art.kit.shapes import oval, scatter, winding
from game.dev.art.kit.strokes import bough, dashed, dots
from game.dev.art.kit.svg import Drawing, ellipse, group, path


def _cold_hearth() -> Drawing:
    rng = Rng(1, "hearth")
    stone, wood = Tones("#a8b4cc", "#46506e", "#171a30"), Tones("#a8a8c0", "#34304a", "#1a162a")
    gable = (
        "M176 220V168h14v-9h16v-18h20v9h18v-18h14v-18h16v-9h22L300 44h-5v-9h50v9h-5L344 96h14v18h18"
        "v18h14v9h58v9h16v27h12v18h16V220ZM404 192h28v-32h-28Z"
    )
    breast = "M270 222V150L298 112L301 44H339L342 112L370 150V222Z"
    hearth = "M290 222V188Q290 166 320 166T350 188V222Z"
    wisp = bough([(320, 36, 2), (314, 24, 3), (338, 16, 4), (372, 16, 4), (410, 2, 2)])
    return PLACE.drawing(
        "decks/highlands/pictures/cold-hearth",
        stage.wide_sky("#1a2650", "#42649a", "#9cb0c8", "#f8dcb0"),
        stars(rng, (0, 0, 640, 100), 44),
        glow(320, 150, 260, "#e8e4d8", 0.55, 0.6),
        streaks(rng, (0, 70, 640, 150), 7, 200, "#f0d8d0", 0.5),
        stage.peaks(rng, [(80, 104), (565, 116)], "#485c8c", "#b4b8c8"),
        stage.wide_ridge(rng, [184, 172, 192, 196, 190, 180, 186], "#44547c", "#8c9cb8"),
        stage.ground(rng, Tones("#60748c", "#303c58", "#141428")),
        stage.edge_lit(twigs(rng, (84, 216, 5), -80, 100, 3), "#1c2038", "#8c9cb8", (-0.7, 0)),
        timber("M196 216L262 82M228 150L206 118M452 146L394 84M424 114l16 -20", 5, wood),
        masonry(rng, gable, (170, 33, 496, 222), Tones("#8490b0", "#303854", "#14162a")),
        path("M370 150L342 112l12 2l30 40V220H370Z", INK, opacity=0.4),
        masonry(rng, breast, (268, 42, 372, 224), stone),
        path(wisp, across(sheer("#dfe6f0", 0.6), sheer("#dfe6f0")), filter=soft(1)),
        dashed(hearth[:-1], "#78809c", 12, 8),
        path(hearth, fade("#0a0814", "#2c1020")),
        timber("M272 154H368", 5, wood),
        glow(320, 212, 74, "#ff6a2a", 0.7),
        glow(320, 232, 110, "#ff8a3a", 0.4, 0.2),
        line("M320 166V182M311 192Q320 172 329 192", INK, 1.2),
        path("M309 190H331Q336 204 320 205T309 190Z", INK),
        line("M301 220l17 -4M339 220l-15 -5", "#24101a", 4),
        lamp(320, 215, 4, "#ff9a3c"),
        *(
            boulder(rng, x, 224 + rng.below(4), rng.uniform(16, 30), rng.uniform(8, 14), stone)
            for x in (150, 174, 214, 240, 396, 462, 490, 516)
        ),
        perched_crow(216, 141),
        stage.tufts(rng, (0, 218, 280, 232), 18, 12, "#1c2238"),
        stage.tufts(rng, (370, 218, 640, 232), 18, 12, "#1c2238"),
        stage.verge(rng, "#0e0e1e"),
    )


def _sheep_ford() -> Drawing:
    rng = Rng(3, "ford")
    stone, firs = Tones("#fff0cc", "#7c8488", "#283c50"), Tones("#78a058", "#346050", "#1c3c44")
    bends = [(336, 120, 3), (300, 130, 9), (376, 142, 20), (300, 160, 46), (350, 182, 130)]
    burn = winding([*bends, (320, 204, 250), (320, 232, 420)])
    steps = (112, 214, 44), (172, 210, 50), (252, 208, 84), (334, 211, 56), (400, 208, 52)
    steps_on = (*steps, (464, 212, 50), (524, 215, 42))
    banks = (254, 162, 34), (226, 174, 44), (396, 158, 28), (430, 172, 42), (470, 182, 30)
    heather = [Tones("#d898c8", "#8c5898", "#40583c"), Tones("#e8c868", "#98803c", "#40583c")]
    return PLACE.drawing(
        "decks/highlands/pictures/sheep-ford",
        stage.wide_sky("#3c78a0", "#94c4cc", "#ffe8b4", horizon=130),
        sun(334, 84, 13, "#fff0b0"),
        stage.billows(
            rng, [(-20, 60), (70, 32), (150, 58), (250, 96)], 15, Tones(*["#f4faf0"] * 3)
        ),
        stage.billows(
            rng, [(400, 98), (500, 48), (570, 30), (660, 52)], 15, Tones(*["#f4faf0"] * 3)
        ),
        stage.peaks(rng, [(170, 30), (490, 40)], "#4c7ca0", "#c4e4d0"),
        stage.wide_ridge(rng, [96, 106, 118, 122, 116, 102, 90], "#6ca484", "#b0cc74"),
        treeline(rng, [(430, 138), (540, 122), (640, 112)], 15, "#3c7464"),
        path("M0 112Q150 116 300 160H380Q500 122 640 124V240H0Z", fade("#a0ac5c", "#30543c")),
        tussocks(rng, (0, 134, 220, 190), 16, 13, heather),
        tussocks(rng, (450, 140, 640, 190), 14, 13, heather),
        path(burn, "#284838", transform="translate(0 -2)"),
        inside(
            burn,
            path(burn, fade("#ffffff", "#b4f0ec", "#48b8d4", "#2478a8")),
            glow(324, 168, 110, "#ffffff", 0.8, 0.5),
            stage.dapples(rng, (80, 150, 560, 230), 60, 44, "#ffffff", 0.7),
        ),
        *(boulder(rng, x, y, w, w * 0.42, stone) for x, y, w in banks),
        *(
            group(
                ellipse(x, y + 4, w * 0.55, 7, "#1c5078", opacity=0.55),
                line(oval(x, y, w * 0.6, 4), "#ffffff", 1.4, 0.85),
                boulder(rng, x, y, w, 22 if w > 60 else 17, stone),
            )
            for x, y, w in steps_on
        ),
        sheep(250, 190, 1.4),
        sheep(116, 168, 0.65),
        sheep(540, 162, 0.6, -1),
        *(pine(rng, x, y, h, firs) for x, y, h in ((24, 196, 130), (58, 170, 80), (612, 196, 116))),
        stage.ground(rng, Tones("#789048", "#3c583c", "#16282c"), 227),
        stage.tufts(rng, (0, 226, 640, 233), 40, 10, "#4c7440"),
        dots(scatter(rng, (0, 240, 640, 340), 60), "#f8e890", 2, 0.6),
        stage.verge(rng, "#102024"),
    )


def drawings() -> Iterator[Drawing]:
    yield from (_cold_hearth(), _sheep_ford())
