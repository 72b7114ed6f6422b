"""Lamps, and what feeds them."""

from game.core.rng import Rng
from game.dev.art.caves.things.props import FIRELIGHT
from game.dev.art.kit.cave import hollows
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, halo, inside, line, sheer, soft
from game.dev.art.kit.palette import BRASS, COPPER, IRON, IVORY, LEATHER, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.lights import flame
from game.dev.art.kit.scenery.sky import motes, rays
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.studio import glint, rivet, rod, rope, shadow, sheen, solid
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.svg import circle, ellipse, group, path, placed


def _turned(half: str, metal: Tones = BRASS, *details: str) -> str:
    return solid(symmetric(half), metal, *details, fill=sheen(metal), depth=1.4)


def _safety_lamp(rng: Rng) -> list[str]:
    chimney = symmetric("M0 -44L17 -44L22 36L0 36")
    gauze = "".join(data("M-24", y, "l48 30m0 -30l-48 30") for y in range(-76, 40, 5))
    lamp = group(
        rod("M0 -58C-20 -66 -10 -84 0 -84C10 -84 20 -66 0 -58", BRASS, 2.6),
        path(chimney, fade("#142458", "#2c64c8", "#7cd0ff")),
        inside(chimney, glow(0, 18, 40, "#a0e8ff"), line(gauze, "#0c1838", 0.55, 0.65)),
        path("M0 35C-16 32 -10 16 0 -2C10 16 16 32 0 35Z", fade("#9cf0ff", "#1c5cf0")),
        path("M0 34C-8 32 -5 24 0 14C5 24 8 32 0 34Z", "#ffffff"),
        line(chimney, "#b8dcff", 0.8, 0.7),
        rod("M-23 -42L-28 36M23 -42L28 36", BRASS, 2.8),
        _turned("M0 -20L26 -20L26 -16L0 -16"),
        _turned("M0 -60L7 -60Q10 -52 24 -48L28 -41L0 -41"),
        _turned("M0 35L32 35L32 41L28 43L29 60L34 63L34 68Q18 72 0 72"),
        line("M-28 43H28M-29 60Q0 64 29 60", BRASS.dark, 0.9),
        solid("M0 58C-13 50 -5 43 0 49C5 43 13 50 0 58Z", COPPER, depth=1),
    )
    return [
        hollows.seams(rng, Tones("#70b0ff", "#203878", "#04061a"), 34),
        hollows.rubble_floor(rng, hollows.COAL, 152),
        rays(rng, 120, 112, 130, "#90d0ff", 0.3),
        shadow(122, 164, 52),
        placed(120, 94, lamp),
        glow(120, 114, 44, "#80d0ff", 0.4),
        *(glint(x, y, 4, "#80c0ff") for x, y in ((52, 60), (186, 44), (198, 116), (38, 122))),
    ]


def _pitch_torch(rng: Rng) -> list[str]:
    pitch = Tones("#c87848", "#40242c", "#140c18")
    bat = path(symmetric("M0 -2L2 -5L3 -1Q9 -9 19 -4Q14 -2 14 3Q9 0 7 5Q3 2 0 7"), "#1c0814")
    blaze = (
        "M-20 4C-44 -10 -36 -34 -44 -50Q-32 -46 -28 -36C-30 -56 -16 -62 -26 -88Q-6 -78 -2 -58"
        "Q6 -66 4 -78C26 -62 18 -46 24 -36Q30 -42 30 -50C46 -24 40 -2 16 12Z"
    )
    torch = group(
        solid("M-8 10H8L5 124H-5Z", WOOD, line("M-1 30q3 30 0 80", WOOD.dark, 0.8), depth=3),
        solid(
            "M-17 -16Q0 -24 17 -16L15 18L11 22V32Q8 37 6 31V25L-3 26V40Q-6 45 -8 39V24L-15 18Z",
            pitch,
            glow(0, -18, 30, "#ff7828"),
            line("M-18 -4L18 -12M-18 6L18 -2M-16 16L18 8", "#ff9c48", 1),
        ),
        rope("M-14 18Q0 23 14 16", IVORY, 2.4),
        rod("M-7 68L7 65M-7 73L7 70M-7 78L7 75M-6 83L6 80", LEATHER, 3.6),
    )
    bats = (44, 52, 1.1, -20), (72, 28, 0.7, 10), (200, 66, 0.9, 24), (34, 92, 0.6, -8)
    return [
        hollows.cavern(rng, Tones("#ffb860", "#94382c", "#140814"), 128, 70),
        rays(rng, 130, 70, 150, "#ffd080", 0.3),
        *(placed(x, y, bat, scale=size, turn=turn) for x, y, size, turn in bats),
        held(
            placed(130, 92, path(blaze, fade("#d8281c", "#ff7420", "#ffb030"), stroke="#801818")),
            placed(130, 90, path(blaze, fade("#ffb030", "#fff090")), scale=0.7),
            placed(126, 94, torch, turn=30),
            flame(134, 82, 0.8),
            grip=(84, 168),
            heading=-60,
        ),
        motes(rng, (84, 8, 190, 80), 14, FIRELIGHT, 1.2),
    ]


def _oil_flask(rng: Rng) -> list[str]:
    glass = symmetric("M0 -66L11 -66L11 -60L8 -58L8 -38C50 -26 46 40 0 40")
    fish = "M-12 0H12M-7 -4v8M-2 -5v10M3 -5v10M-12 0l-5 -4v8ZM8 -4L16 0L8 4Z"
    oil = group(
        path("M-60 -8H80V60H-60Z", fade("#ffd850", "#e07818", "#8c3410")),
        glow(0, 12, 34, "#fff4a0", 0.8),
        line("M-60 -8H80", "#fff8c8", 1.6),
        placed(-2, 14, line(fish, "#8c4410", 1.3, 0.8), turn=-14),
        line(oval(20, 2, 2, 2) + oval(-22, 4, 1.4, 1.4), "#fff8c8", 0.6),
    )
    flask = group(
        rod("M-8 -52C-34 -58 -44 -40 -30 -20", LEATHER, 3.4),
        path(glass, "#c8f0d8", opacity=0.35),
        inside(glass, placed(0, 0, placed(0, 10, oil), turn=-98)),
        line(glass, INK, 2.6),
        line(glass, "#d8f8e8", 1.1),
        solid("M-33 22Q0 32 33 22Q24 42 0 42Q-24 42 -33 22Z", LEATHER, depth=2),
        line("M-18 -25Q-32 -12 -30 8", "#ffffff", 3, 0.75),
        rope("M-9 -50H9M-9 -46H9", IVORY, 2.6),
    )
    cruse = group(
        rod("M-26 -2C-48 -16 -48 14 -24 10", COPPER, 4),
        solid("M-30 -4Q0 -18 24 -4L44 -10Q48 -6 44 0Q24 22 0 22Q-28 20 -30 -4Z", COPPER),
        ellipse(-4, -5, 15, 4, "#ffc840", stroke=COPPER.dark, stroke_width=1.4),
        line("M-22 6l5 6l5 -4l5 6l5 -5l5 5l5 -6l5 4l5 -6", COPPER.dark, 1),
        glow(43, -22, 44, FIRELIGHT),
        flame(43, -8, 0.66),
    )
    return [
        hollows.hewn(rng, hollows.VERDIGRIS, 110, 80, 150),
        hollows.ledge(rng, hollows.VERDIGRIS, (70, 154), (246, 150), (246, 190), (54, 190)),
        shadow(160, 160, 40),
        placed(160, 138, cruse),
        rod("M146 82Q157 88 156 131", Tones("#fffbd0", "#ffc840", "#c86818"), 3),
        placed(82, 68, flask, turn=98),
        glint(62, 42, 7),
    ]


def _bullseye(rng: Rng) -> list[str]:
    tin = Tones("#c8d4e8", "#505c80", "#181a30")
    beam = "M122 62L250 20V156L122 124Z"
    moth = group(
        path(symmetric("M0 -3Q10 -16 16 -9Q16 0 6 1Q14 8 7 12Q2 10 0 4"), "#6c5478"),
        line("M0 -5V7M0 -5l-3 -6M0 -5l3 -6", INK, 1),
    )
    flutes = line("M-16 -62l-6 14M-6 -64l-2 16M6 -64l2 16M16 -62l6 14", tin.dark, 1.1)
    lantern = group(
        rod("M-28 -22C-62 -34 -62 36 -28 28", BRASS, 3),
        _turned("M0 -74L9 -73L16 -66L10 -64L10 -58L0 -58", tin),
        _turned("M0 -62L15 -61L29 -48L20 -46L20 -38L0 -38", tin, flutes),
        _turned("M0 -42Q22 -42 31 -34L31 50Q18 56 0 56", tin),
        rod("M-32 -32Q0 -26 32 -32M-32 49Q0 58 32 49", BRASS, 3.4),
        solid("M8 -24L36 -30V34L8 28C-12 22 -12 -18 8 -24Z", BRASS, fill=fade(*BRASS), depth=2),
        solid(oval(36, 2, 25, 33), BRASS, depth=2),
        ellipse(38, 2, 19, 27, halo("#ffffff", "#fffbd0", "#ffc450"), stroke=BRASS.dark),
        line(oval(40, 2, 13, 19) + oval(42, 2, 7, 10), "#e8a038", 0.8, 0.8),
        *(rivet(-22, y, 1.4, IRON) for y in range(-18, 44, 14)),
    )
    light = across(sheer("#fffbe0", 0.95), sheer("#ffe8a0", 0.6))
    return [
        hollows.hewn(rng, Tones("#6c70b0", "#282858", "#060614"), 90, 90),
        hollows.rubble_floor(rng, hollows.COAL, 148, 170),
        path(beam, light, filter=soft(1.6)),
        path("M124 80L250 62V116L124 106Z", "#ffffff", opacity=0.4, filter=soft(2)),
        shadow(80, 153, 54),
        held(placed(80, 96, lantern), grip=(30, 96)),
        glint(122, 96, 24),
        placed(196, 72, moth, turn=50, scale=1.1),
        placed(210, 116, moth, turn=110, scale=0.7),
        placed(170, 112, moth, turn=80, scale=0.5),
        circle(111, 82, 2.6, "#ffffff"),
    ]


drawings = STILL_LIFE.series("caves", _safety_lamp, _pitch_torch, _oil_flask, _bullseye)
