"""The land behind the strongholds: mountains, downs, forest, a bay, a moor and dunes."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, fade, glow, inside, line, mix
from game.dev.art.kit.scenery import plants, sky, water
from game.dev.art.kit.scenery.terrain import crag, dune, hill, mountain
from game.dev.art.kit.shapes import below, data, polyline, rounded
from game.dev.art.kit.svg import group
from game.dev.art.saga.lands.redkeep import lava
from game.dev.art.saga.realm.plan import EVENING, FOOT, HORIZON

SAND = Tones("#f8a050", "#c0601c", "#542014")
_PEAKS = (  # x, y, half width, rock and haze
    (112, 118, -80, "#a03848", "#f89058"),
    (236, 152, 70, "#c88868", "#ffd890"),
    (340, 134, 90, "#9880a0", "#f4d4a0"),
    (410, 112, 110, "#7878a8", "#d8c8a8"),
    (494, 138, 66, "#6880b0", "#b8bcc8"),
    (748, 142, 62, "#6860b4", "#b098d0"),
    (880, 124, 100, "#6c48a4", "#c088b8"),
    (1200, 122, 120, "#6c4478", "#c87868"),
)


def cornfield(skyline: str, tones: Tones, vanishing: float) -> str:
    """A down whose furrows run towards x = `vanishing`."""
    crest = polyline(skyline)
    top = min(y for _, y in crest)
    furrows = "".join(
        data("M", vanishing + row * 4, top - 3, "q", row * 6, 10, row * 10, 56)
        for row in range(-24, 25)
    )
    stripes = inside(below(rounded(crest), top + 80), line(furrows, tones.dark, 0.9, 0.3))
    return hill(crest, top + 80, tones) + stripes


def _volcano(rng: Rng) -> str:
    cone = polyline("-60 170, -6 118, 26 64, 48 62, 78 112, 130 170, 200 240")
    return group(
        sky.smoke(rng, 37, 64, 76, "#ff7a38", "#30102c"),
        crag(rng, cone, 240, Tones("#c04838", "#5c1828", "#2c0c20"), 9),
        glow(37, 62, 34, "#ffb040", 0.9, 0.6),
        lava(rng, polyline("40 63, 48 88, 62 110, 60 150"), 1.1),
        lava(rng, polyline("32 64, 22 100, 8 130, 12 190"), 1),
        sky.motes(rng, (14, 26, 76, 64), 16, "#ffb040"),
    )


def _bay(rng: Rng) -> str:
    return group(
        sky.wash((440, HORIZON, 800, 240), "#9cc0ec", "#2c78d4", "#1c54b0", "#142c74"),
        glow(540, HORIZON + 5, 80, "#ffe8c0", 0.6, 0.12),
        water.ripples(rng, (490, HORIZON + 2, 760, 228), 170, 13, "#e8f4ff"),
    )


def _downs(rng: Rng) -> str:
    hedge = EVENING.tones("#6c8428", 0.15)
    return group(
        hill(polyline("140 190, 200 166, 270 172, 340 156, 440 170"), 230, _far("#b0b848", 0.4)),
        cornfield(
            "150 196, 206 172, 260 178, 330 196", Tones("#fff8a0", "#dcc83c", "#786818"), 200
        ),
        cornfield("250 196, 320 170, 420 176", Tones("#e8f080", "#a8b830", "#506420"), 340),
        *(plants.oak(rng, x, y, h, hedge) for x, y, h in ((204, 179, 14), (216, 180, 18))),
    )


def _far(colour: str, haze: float) -> Tones:
    return Tones(*(mix(tone, "#e0d8a8", haze) for tone in EVENING.tones(colour)))


def _forest(rng: Rng) -> str:
    ridge = rounded(polyline("336 182, 380 152, 440 136, 490 150, 522 180, 536 240"))
    nearer = rounded(polyline("350 196, 400 168, 470 160, 514 180, 534 206, 546 240"))
    return group(
        plants.treeline(rng, ridge, 20, fade("#4c8868", "#6c9c70")),
        hill(ridge, 240, Tones("#6c9c70", "#487c58", "#28583c"), 0),
        plants.treeline(rng, nearer, 26, fade("#24684c", "#30744c")),
        hill(nearer, 240, Tones("#30744c", "#1c5038", "#0c3024"), 0),
    )


def _desert(rng: Rng) -> str:
    mesa = Tones("#e88858", "#984838", "#542848")
    return group(
        crag(
            rng,
            polyline("1010 180, 1034 146, 1040 124, 1076 122, 1086 148, 1130 180"),
            200,
            mesa,
            6,
        ),
        crag(rng, polyline("880 182, 902 160, 908 146, 934 146, 950 182"), 200, mesa, 6),
        sky.wash((850, HORIZON + 8, 1280, FOOT + 8), "#e88c58", SAND.mid, "#a05828", "#945630"),
        *(
            dune(x, y, half, y + 60, SAND)
            for x, y, half in (
                (1170, 160, 170),
                (1060, 164, 140),
                (924, 170, 110),
                (1240, 196, 170),
            )
        ),
    )


def _moor(rng: Rng) -> str:
    far = polyline("700 200, 728 174, 752 160, 790 170, 846 156, 880 176, 904 204, 916 240")
    heath = [Tones("#b078d8", "#7040a8", "#502c84"), Tones("#8858b8", "#583490", "#40246c")]
    tors = "738 174, 744 158, 756 155, 766 170", "836 166, 842 151, 852 153, 862 170"
    return group(
        *(crag(rng, polyline(tor), 178, Tones("#c0a0e0", "#64489c", "#38246c"), 4) for tor in tors),
        hill(far, 240, Tones("#b480dc", "#603898", "#301858")),
        inside(below(rounded(far), 240), plants.tussocks(rng, (716, 164, 900, 204), 150, 4, heath)),
        glow(800, 188, 100, "#e8c8ff", 0.5, 0.14),
    )


def country(rng: Rng) -> str:
    return group(
        *(
            mountain(
                rng,
                (x, y),
                HORIZON + 10,
                half,
                Tones(mix(rock, haze, 0.6), rock, mix(rock, "#403070", 0.3)),
                haze,
                "#fff0e0" * (x == 410),
            )
            for x, y, half, rock, haze in _PEAKS
        ),
        _bay(rng),
        _downs(rng),
        _volcano(rng),
        _forest(rng),
        _desert(rng),
        _moor(rng),
    )
