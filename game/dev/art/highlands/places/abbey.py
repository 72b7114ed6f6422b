"""The ruined abbey, from its gate to the top of its tower."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import (
    INK,
    Tones,
    across,
    fade,
    glow,
    inside,
    lamp,
    line,
    mix,
    sheer,
    soft,
)
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import icicles, masonry, perched_crow, timber, twigs
from game.dev.art.kit.scenery import stage
from game.dev.art.kit.scenery.plants import pine
from game.dev.art.kit.scenery.sky import birds, lightning, mist, moon, stars, streaks, sun
from game.dev.art.kit.shapes import arch, data, oval, polar, scatter, through
from game.dev.art.kit.strokes import dashed, dots
from game.dev.art.kit.svg import Drawing, circle, ellipse, group, mirrored, path, placed, rect

_SNOW = "#f4f8ff"
_GLASS = "#f0485c", "#4c8cf0", "#ffc850", "#48c8a0"


def _pierced(wall: str, *openings: str) -> str:
    """The wall must run anticlockwise, so that arches, which run clockwise, cut through it."""
    return wall + "".join(openings)


def _abbey_gate() -> Drawing:
    rng = Rng(1, "gate")
    stone, gate = Tones("#c8d4ec", "#4c587c", "#1e2240"), arch(320, 222, 76, 122)
    front = _pierced(
        "M262 222H378V76L356 56l-6 10l-10 -26L320 18L262 76Z", gate, arch(320, 82, 16, 36)
    )
    west = _pierced("M218 222H264V62L241 6L218 62Z", arch(241, 112, 10, 34))
    east = _pierced("M376 222H422V108l-10 -4v-16l-12 3v-22l-12 -3v-14H376Z", arch(398, 146, 10, 30))
    wings = _pierced(
        "M110 222H530V196h-18v-16h-20v-20h-26v-14H160v14h-18v22h-18v16H110Z",
        arch(186, 204, 22, 44),
        arch(452, 204, 20, 40),
        gate,
    )
    ledges = (216, 266, 64), (216, 266, 136), (374, 424, 158), (158, 218, 146), (422, 468, 146)
    firs = Tones("#e4ecf8", "#6c80a8", "#34446c")
    return PLACE.drawing(
        "decks/highlands/pictures/abbey-gate",
        stage.wide_sky("#56689c", "#a4b4d8", "#f4e4e4"),
        streaks(rng, (0, 20, 640, 120), 8, 220, "#e8ecf8", 0.5),
        stage.peaks(rng, [(96, 70), (540, 58)], "#7080b0", "#dcdcec", "#ffffff"),
        glow(320, 180, 100, "#ffc880"),
        stage.ground(rng, Tones(_SNOW, "#a4b4d8", "#404c7c"), 208),
        masonry(rng, wings, (110, 146, 530, 222), Tones("#c8d4ec", "#606c94", "#2c3458"), 10),
        masonry(rng, front, (262, 18, 378, 222), stone, 10),
        line(gate[:-1], stone.dark, 14),
        dashed(gate[:-1], "#94a0c4", 10, 8),
        *(masonry(rng, d, (x, 6, x + 48, 222), stone, 10) for d, x in ((west, 217), (east, 375))),
        path("M254 222V40l10 22V222ZM412 222V104l10 4V222Z", stone.dark, opacity=0.45),
        inside(gate, line("".join(f"M{x} 100V146" for x in range(293, 354, 9)), stone.dark, 2)),
        line("M296 124H344M288 138H352", stone.dark, 2),
        line("M218 62L241 6L250 28M264 74L320 18L340 40M376 52h12M400 90l12 -2", _SNOW, 3),
        *(icicles(rng, left, right, y, 14, _SNOW) for left, right, y in ledges),
        glow(320, 230, 100, "#ffd090", 0.7, 0.22),
        *(
            path(f"M{x} 226q40 -22 84 -12t92 12q-88 6 -176 0", fade(_SNOW, "#dce4f4"))
            for x in (104, 362)
        ),
        *(pine(rng, x, 220, h, firs) for x, h in ((26, 130), (66, 84), (576, 90), (616, 140))),
        lamp(320, 160, 3.5, "#ffb850"),
        perched_crow(382, 52),
        dots(scatter(rng, (0, 0, 640, 330), 150), "#ffffff", 1.4, 0.8),
        dots(scatter(rng, (0, 0, 640, 300), 36), "#ffffff", 2.8, 0.7),
    )


def _abbey_cloister() -> Drawing:
    rng = Rng(6, "cloister")
    stone, ice = Tones("#b0e4e4", "#3c6c80", "#122438"), "#dcfaff"
    frost = Tones("#ffffff", "#a8dce4", "#4c8498")
    bays = [arch(x, 196, 34, 66) for x in range(182, 460, 46)]
    # The side walks run towards the viewer, so their arches grow.
    walk = [(-180, 200, 26, 76), (-226, 208, 38, 104), (-290, 220, 56, 142)]
    side = group(
        path("M-320 224L-160 198V112L-320 34Z", across("#1c384c", "#3c6c80")),
        line("M-320 56L-160 120M-320 70L-160 126", stone.dark, 1, 0.6),
        *(
            path(arch(*bay), fade("#081020", "#14283c"), stroke="#74acb8", stroke_width=bay[2] / 9)
            + dashed(arch(*bay), stone.mid, bay[2] / 9, 1, 7)
            + lamp(bay[0], bay[1] - bay[3] * 0.5, bay[2] / 20, "#ffb850")
            for bay in walk
        ),
        path("M-320 38L-158 115L-170 94L-320 4Z", fade(ice, "#84b8cc")),
        path(
            "".join(
                data("M", x, 36 + (x + 320) * 0.475, "l2", rng.uniform(6, 22), "L", x + 4)
                + data("", 38 + (x + 320) * 0.475, "Z")
                for x in range(-318, -162, 7)
            ),
            ice,
        ),
    )
    tree = twigs(rng, (320, 196, 7), -90, 124, 3)
    tree += twigs(rng, (320, 170, 4), -135, 84, 2) + twigs(rng, (320, 166, 4), -45, 84, 2)
    return PLACE.drawing(
        "decks/highlands/pictures/abbey-cloister",
        stage.wide_sky("#08203c", "#14587c", "#60b8c0", horizon=120),
        stars(rng, (0, 0, 640, 90), 50),
        moon(414, 44, 20, "#c8f4f0"),
        stage.edge_lit("M206 100V44h6L228 4L244 44h6V100Z", "#1c4864", "#84c8d0", (-1.4, 0)),
        path(arch(228, 80, 10, 26), "#0c2440"),
        stage.ground(rng, Tones("#b8e8ec", "#4c8ca8", "#142844"), 196),
        masonry(rng, "M160 198V112H480V198Z", (160, 112, 480, 198), stone),
        *(path(bay, fade("#081020", "#1c384c"), stroke="#74acb8", stroke_width=3) for bay in bays),
        path("M158 114L170 94H470L482 114Z", fade("#a0d0dc", "#5c98b0")),
        icicles(rng, 160, 480, 114, 13, ice),
        placed(320, 0, mirrored(side)),
        glow(320, 130, 130, "#a0f0ff", 0.5),
        line(tree, "#143450", 2.2),
        stage.edge_lit(tree, "#b8e8f4", "#ffffff", (-1.4, 0)),
        path("M262 198H378L372 220Q320 228 268 220Z", across("#1c384c", "#4c8498", "#28506c")),
        ellipse(320, 197, 60, 6, ice),
        icicles(rng, 261, 379, 199, 22, ice),
        *(
            stage.billows(rng, [(x, 219), (x + 14, 204), (x + 52, 204), (x + 66, 219)], 6, frost, 8)
            + dots(scatter(rng, (x + 10, 202, x + 56, 216), 7), "#f0485c", 3.6)
            for x in (180, 394)
        ),
        stage.dapples(rng, (120, 228, 520, 290), 14, 90, ice, 0.3),
        dots(scatter(rng, (0, 0, 640, 280), 90), "#ffffff", 1.3, 0.6),
    )


def rose_window(r: float) -> str:
    """A rose window about the origin, with its upper right knocked out."""
    petal = "M0 -16L-8 -40Q-9 -50 0 -56Q9 -50 8 -40Z"
    panes = [
        placed(
            0,
            0,
            path(petal, fade(_GLASS[at % 2], mix(_GLASS[at % 2], "#ffffff", 0.55))),
            line("M0 -18V-42L-7 -46M0 -42L7 -46", INK, 0.6, 0.6),
            circle(*polar(0, 0, 60, -75), 7, _GLASS[2 + at % 2]),
            circle(0, -64, 2.6, "#c880f0"),
            turn=at * 30,
        )
        for at in range(12)
    ]
    hole = "M10 -16L12 -42L22 -46L20 -66Q52 -56 66 -22L52 -24L46 -10L32 -18Z"
    return placed(
        0,
        0,
        circle(0, 0, 71, "#1c1430"),
        *panes,
        circle(0, 0, 12, fade("#fff4c0", _GLASS[2])),
        path(hole, "#fff8ec"),
        glow(36, -36, 54, "#fff8ec", 0.7),
        line("M12 -14L27 -30M32 -18l10 -6", "#1c1430", 2.4),
        dashed(oval(0, 0, 75, 75), "#80689c", 8, 12),
        scale=r / 71,
    )


def _abbey_choir() -> Drawing:
    rng = Rng(2, "choir")
    apse = arch(320, 216, 230, 236)
    stalls = []
    for at in range(5):
        x, w, base, h = -132 - at * 26 - at**2 * 4, 26 + at * 7, 216 + at * 2, 70 + at * 15
        stalls += [
            path(arch(x, base, w, h), fade("#74403c", "#2c1624"), stroke="#b8785c"),
            path(arch(x, base - h * 0.3, w * 0.62, h * 0.58), fade("#140c1c", "#40202c")),
            path(data("M", x - 3, base - h + 2, "l3 -22l3 22Z"), "#94584c"),
            line(data("M", x - w / 2, base - h * 0.28, "h", w), "#b8785c", 2),
            line(data("M", x + w / 2, base - h * 0.28, "v-10"), "#f0e0c0", 2),
            lamp(x + w / 2, base - h * 0.28 - 13, 1.7, "#ffb850"),
        ]
    ribs = "".join(
        f"M{-x} 216V{150 - x // 3}Q{-x} {60 - x // 2} {-x + 130} -50" for x in (170, 250)
    )
    side = group(line(ribs, "#1a122c", 20), line(ribs, "#483864", 9), *stalls)
    spots = list(zip((200, 280, 360, 440), _GLASS, strict=True))
    return PLACE.drawing(
        "decks/highlands/pictures/abbey-choir",
        rect(0, 0, 640, 216, fade("#18122c", "#302450")),
        masonry(rng, apse, (204, -4, 436, 216), Tones("#9880b8", "#44346c", "#1c1434"), 12),
        glow(320, 96, 200, "#b870e0", 0.55),
        stage.flagstones(rng, Tones("#54447c", "#2e2450", "#120e22")),
        placed(320, 0, mirrored(side)),
        *(
            path(arch(x, 212, 16, 34), "#1c1430", stroke="#68548c", stroke_width=2)
            for x in range(232, 420, 22)
        ),
        *(
            stage.beam(
                through(
                    [(160 + x / 2 - 14, 110), (174 + x / 2, 110), (x + 42, 246), (x - 42, 246)]
                ),
                hue,
                0.5,
            )
            + glow(x, 240, 74, hue, 0.8, 0.22)
            for x, hue in spots
        ),
        placed(320, 94, rose_window(72)),
        path("M306 224l10 -8V196h8v20l10 8ZM298 198l4 -14H338l4 14Z", "#1c1024"),
        path(
            "M302 194l3 -13Q314 178 320 183Q326 178 335 181l3 13Q328 191 320 196Q312 191 302 194",
            "#fff4d8",
        ),
        *(
            path(data("M", x, y, "l7 -2l-2 4Z"), mix(rng.choice(_GLASS), "#ffffff", 0.3))
            for x, y in scatter(rng, (240, 220, 430, 246), 18)
        ),
        dots(scatter(rng, (220, 150, 420, 220), 30), "#ffffff", 1, 0.6),
    )


def great_bell() -> str:
    """It hangs from (320, 42), and is 160 wide."""
    bell = (
        "M320 42C282 42 274 58 272 90C270 130 264 152 240 172V180Q320 196 400 180V172"
        "C376 152 370 130 368 90C366 58 358 42 320 42Z"
    )
    bronze = across("#3c3028", "#8c6030", "#ffe0a0", "#c88c3c", "#6c4828", "#2c2828", "#5c8478")
    bands = "M270 76Q320 86 370 76M270 90Q320 100 370 90M254 152Q320 168 386 152"
    bands += "M240 171Q320 187 400 171"
    return inside(
        bell,
        path(bell, bronze),
        path(bell, fade(sheer("#3c8878", 0.5), sheer("#3c8878"), sheer(INK, 0.2))),
        line(bands, "#30201c", 2.6),
        group(line(bands, "#ffe8b0", 1, 0.7), transform="translate(0 -2)"),
        dashed("M270 83Q320 93 370 83M248 161Q320 177 392 161", "#48301c", 4, 3, 4),
        line(oval(320, 126, 14, 14) + oval(320, 126, 8, 8), "#48301c", 1.8),
        line("M352 186l-5 -18l7 -12l-8 -14l3 -14", INK, 1.8),
        line(bell, "#ffe8b0", 2, 0.7),
    )


def _abbey_belfry() -> Drawing:
    rng = Rng(4, "belfry")
    stone, wood = Tones("#f0c890", "#404858", "#161a28"), Tones("#d8a870", "#3c2c2c", "#1a1420")
    frame = _pierced(
        "M-10 224H650V-10H-10Z",
        "M172 224V96Q172 24 320 2Q468 24 468 96V224Z",
        arch(76, 224, 124, 196),
        arch(564, 224, 124, 196),
    )
    lit, storm = Tones("#ffe8b0", "#88988c", "#3c5460"), Tones("#a8c4b8", "#3c5460", "#1c2838")
    return PLACE.drawing(
        "decks/highlands/pictures/abbey-belfry",
        stage.wide_sky("#1c3448", "#4c8480", "#d8dca0", "#ffd890", horizon=170),
        sun(212, 128, 11, "#ffd890"),
        glow(320, 120, 190, "#fff0c0", 0.6),
        stage.billows(
            rng, [(-10, 110), (70, 128), (200, 156), (420, 152), (540, 90), (650, 70)], 15, lit, 90
        ),
        stage.billows(
            rng, [(-10, 160), (120, 176), (320, 190), (500, 166), (650, 150)], 17, storm, 90
        ),
        lightning(rng, (578, 118), (548, 204), "#b8f0ff"),
        lightning(rng, (66, 164), (88, 212), "#b8f0ff"),
        mist((0, 190, 640, 230), "#1c2838", 0.6),
        birds(rng, (30, 64, 120, 100), 4, INK),
        masonry(rng, frame, (0, 0, 640, 224), stone, 14),
        stage.flagstones(rng, Tones("#68706c", "#343c48", "#12141e"), 220),
        ellipse(320, 236, 104, 10, INK, opacity=0.5, filter=soft(2)),
        line("M438 36Q444 140 436 214q-2 12 -20 12q-18 3 6 5", "#c8a068", 2.4),
        timber("M160 34H480", 17, wood),
        line("M302 24V48M320 24V46M338 24V48", "#5c5850", 6),
        line("M320 180V200", "#241c20", 7),
        circle(320, 204, 10, across("#c88c3c", "#241c20")),
        great_bell(),
    )


def drawings() -> Iterator[Drawing]:
    yield from (_abbey_gate(), _abbey_cloister(), _abbey_choir(), _abbey_belfry())
