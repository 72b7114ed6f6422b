"""Items and songs."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.cast.crowd import ADULTS, CHILDREN, SHEPHERD
from game.dev.art.cast.minstrel import LINEN
from game.dev.art.cast.siblings import hair_bow
from game.dev.art.ending.props import song
from game.dev.art.kit.anatomy.profiles import LEATHER, fist
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, line
from game.dev.art.kit.props.fixtures import cottage
from game.dev.art.kit.props.music import note
from game.dev.art.kit.rigging import on_card
from game.dev.art.kit.scenery import paper
from game.dev.art.kit.scenery.moor import flakes, ranges, ridge
from game.dev.art.kit.scenery.plants import oak, treeline
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import data, oval, sparkle
from game.dev.art.kit.strokes import dashed, taper
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect


def _last_string(rng: Rng) -> str:
    snapped = (
        "M-4 14Q-8 -8 -20 -12t-6 -14M4 14Q8 -2 20 0t10 -12M-2 -73q-16 6 -12 18t-8 12M2 -73"
        "q14 4 10 14t8 10"
    )
    scars = line("M-16 2l5 5l-2 6l4 6M9 -18l5 3M10 -15l5 3", "#60301c", 0.6)
    ringing = path("M0 14Q-7 -30 0 -73Q7 -30 0 14Z", "#ffe890", fill_opacity=0.55) + line(
        "M0 14V-73", "#ffffff", 1.3
    )
    return paper.worn(
        [(0, 0, 80, 70), (246, 184, 70, 60)],
        paper.sunrise(rng, (130, 84), "#40285c", "#a84c70", "#f8a878", r=0),
        paper.adrift(rng, "#d88078", (26, 44, 44), (206, 132, 56)),
    ) + group(
        *(
            circle(
                126, 86, r, "none", stroke="#fff0c0", stroke_width=1.2, stroke_opacity=1 - r / 110
            )
            for r in (40, 58, 80)
        ),
        held(
            placed(
                78,
                122,
                minstrel.lute(0, 0, 0),
                scars,
                paper.strand(snapped, "#e8d8b8", 0.4),
                glow(0, -30, 14, "#ffe070", 0.7, 4),
                ringing,
                hair_bow(-4, -76, 0.6, -50),
                turn=54,
                scale=1.72,
            ),
            grip=(150, 70),
            heading=-36,
        ),
        path(sparkle(126, 87, 15), "#ffffff"),
    )


def _bell_rope(rng: Rng) -> str:
    rope = "M128 -4Q124 40 118 70M108 132Q100 168 130 166T160 150Q150 136 142 154T186 176"
    stripes = line("".join(data("M96", y, "l36 10") for y in range(62, 130, 16)), "#f8ecd8", 6)
    return paper.worn(
        [(126, -6, 130, 52)],
        paper.sunrise(rng, (60, 130), "#203060", "#4c78a8", "#d8e4d8"),
        paper.adrift(rng, "#98b4c8", (36, 96, 44), (204, 110, 58), (56, 156, 30)),
        *(
            line(data("M", 126 - r, "10a", r, r, "0 0 0", r * 2, 0), "#ffe8a0", 2, 1.1 - r / 130)
            for r in (56, 80, 106)
        ),
        form("M112 -10H140Q142 12 160 24Q126 36 92 24Q110 12 112 -10Z", "#c88c3c"),
        held(
            paper.strand(rope, "#e0b870", 7),
            dashed(rope, "#8a6030", 7, 1.2, 4),
            on_card(glow(112, 100, 50, "#fff0c0", 0.5)),
            form(taper("119 64 5, 116 80 13, 111 116 13, 108 134 5"), "#e0404c", stripes, depth=5),
            line("M186 176l12 -6M186 176l14 0M186 176l10 5", "#e0b870", 1.6),
            grip=(124, 30),
        ),
    )


def _blank_page(rng: Rng) -> str:
    page = "M-50 -66Q0 -60 50 -66Q46 -10 52 24Q40 56 6 64Q-24 60 -50 64Q-46 0 -50 -66Z"
    ruling = (paper.stave(f"M-40 {y}h80", paper.PENCIL, 3.6, 0.55) for y in (-48, -18, 12))
    written = (
        line("M12 52L36 24M15 55L39 27M18 58L42 30", "#54404c", 0.5)
        + line("M26 26l12 10", INK, 3)
        + line("M21 30l12 10", INK, 1)
        + line("M20 45h.1M16 53h.1", INK, 3.4)
    )
    return group(
        paper.sunrise(rng, (120, 84), "#143c48", "#287078", "#88c0a8", r=0),
        ranges(rng, 140, "#68a898", "#102c38"),
        glow(120, 86, 110, "#fff4c8", 0.8),
        held(
            placed(
                118,
                88,
                form(
                    page,
                    "#fffaf0",
                    path(page, fade("#ffffff", "#fff0cc")),
                    *ruling,
                    shade("M52 24L6 64L0 26Z", 0.2),
                    depth=2,
                ),
                form("M52 24Q30 28 8 18Q16 44 6 64Q40 56 52 24Z", "#e8c890", written, depth=2),
                turn=-9,
                scale=1.1,
            ),
            grip=(90, 156),
        ),
        placed(
            190,
            150,
            paper.piece("M-3 -8V-70H3V-8Z", "#c8583c"),
            paper.piece("M-3 -8L0 4L3 -8Z", "#f0d8a8"),
            path("M-1 0L0 4L1 0Z", INK),
            turn=20,
        ),
        flakes(rng, (20, 10, 220, 170), 30, 1, "#fff8d8"),
    )


def _darning_needle(rng: Rng) -> str:
    tear = "M98 112L108 126L96 142L106 158L92 182H150L136 160L144 144L128 128L126 112Z"
    stitches = "M100 120L134 126L94 138L146 146L98 160L146 170"
    needle = "M0 92L-4.6 -40Q-9 -70 0 -74Q9 -70 4.6 -40Z"
    horizon = "M-4 110H70Q100 110 110 80Q124 30 168 30Q226 34 196 84Q184 110 244 108"
    return group(
        paper.sunrise(rng, (40, 100), "#34407c", "#c87c98", "#ffd090", horizon=110),
        ridge(rng, "111 110 111 110", "#88a058", "#24403c", 0.01),
        treeline(rng, [(176, 130), (244, 126)], 14, "#285044"),
        placed(44, 142, cottage(), scale=0.6),
        path(tear, paper.PAPER, stroke="#284034", stroke_width=1),
        paper.strand(stitches, "#ffc040", 1.8),
        line(horizon, "#ffb040", 6, 0.45),
        line(horizon, "#fff8d0", 2),
        held(
            placed(
                140,
                82,
                form(
                    needle,
                    "#d8e4f0",
                    path(needle, across("#54648c", "#ffffff", "#8494b4")),
                    path(oval(0, -58, 2.6, 9), "#54487c"),
                    depth=1,
                ),
                turn=27,
            ),
            grip=(156, 51),
            heading=117,
        ),
        line("M166 30q8 0 14 2", "#fff8d0", 2),
        path(sparkle(146, 70, 13), "#ffffff"),
    )


def _baton(rng: Rng) -> str:
    choir = (
        placed(16 + at * 35, 212 - at % 2 * 6, who.drawn(tilt=12 - at * 4), scale=0.72)
        for at, who in enumerate(ADULTS)
    )
    leaf = form(
        "M0 0Q-16 -6 -10 -22L-6 -21L-4 -27L0 -25L3 -31Q18 -14 0 0Z",
        "#78c050",
        line("M0 0L2 -26M1 -8l-7 -7M1 -14l6 -6", "#386c34", 0.6),
        depth=2,
    )
    return paper.worn(
        [(-8, 0, 70, 60)],
        paper.sunrise(rng, (180, 36), "#6c7c38", "#d0c058", "#fff0b0", r=4),
        *choir,
    ) + group(
        line("M180 30Q232 70 190 96Q150 108 196 118", "#ffffff", 1.4, 0.8),
        line("M172 40Q212 70 182 88", "#ffffff", 0.8, 0.7),
        held(
            placed(136, 62, leaf, turn=-22),
            limb("146 58 1.6, 149 70 2.8, 148 82 2", "#f0dc70", depth=1),
            limb("151 54 1.6, 157 64 2.6, 158 74 2", "#f0dc70", depth=1),
            form(
                taper("56 124 4.6, 104 88 4, 134 64 3.2, 180 30 1.8"),
                "#94582c",
                line("M100 88l3 3M114 77l3 3M126 68l2 3M156 46l2 2", "#f0d8b0", 1),
                depth=2.4,
            ),
            grip=(72, 112),
            heading=-37,
        ),
        limb("-6 112 17, 44 108 12", LINEN, depth=5),
        limb("38 108 12.6, 54 106 10.6", LEATHER),
        fist(76, 106, 14, 2.2),
        path(sparkle(180, 30, 12), "#ffffff"),
    )


def _tuning_up(rng: Rng) -> str:
    horn = form("M0 -2H30Q46 -4 54 -16V16Q46 4 30 2H0Z", "#f2b84c", depth=2) + ellipse(
        54, 0, 4, 16, "#7a4420", stroke="#ffe090", stroke_width=1.2
    )
    drum = form(
        "M-24 0V24Q0 34 24 24V0Z", "#d8403c", line("M-24 4L-12 28L0 8L12 28L24 4", "#fff0d0", 1.2)
    ) + ellipse(0, 0, 24, 7, "#f8e8c8", stroke="#7a4420", stroke_width=1.2)
    din = (
        ([(50, 100), (8, 70), (70, 56), (16, 26), (60, 10), (30, -8)], "#ff78a0"),
        ([(120, 84), (92, 56), (150, 48), (90, 14), (150, 18), (134, -8)], "#68e0f0"),
        ([(204, 82), (232, 56), (170, 44), (196, 10), (226, 34), (246, 4)], "#ffc840"),
    )
    return group(
        paper.sunrise(rng, (120, 130), "#382060", "#8c4488", "#f8a890", horizon=180, r=0),
        *(song(bends, colour, 1, 6, 4) for bends, colour in din),
        placed(50, 238, ADULTS[6].drawn("up down", tilt=-14), scale=1.4),
        placed(56, 158, drum),
        paper.strand("M11 98L30 72", "#e8d0a0", 2),
        placed(164, 240, SHEPHERD.drawn("down busy", tilt=-14, eyes="glad"), scale=1.42),
        placed(168, 122, horn, turn=-40),
        fist(186, 110, 50, 0.8, SHEPHERD.skin),
        limb("177 137 5.4, 198 142 5, 189 118 4", SHEPHERD.cloth),
        placed(112, 204, CHILDREN[4].drawn("up up", "laugh", 8, "glad"), scale=1.6),
    )


def _childrens_round(rng: Rng) -> str:
    pink = "#f8a8b0"
    pig = group(
        paper.strand("M-30 -4q-12 -2 -8 -9q6 -2 2 4q-4 2 -8 -4", pink, 1.4),
        limb("-18 8 6, -28 24 3.4", "#e08894"),
        limb("14 10 6, 28 22 3.4", "#e08894"),
        form(
            "M-32 0Q-30 -24 0 -23Q24 -24 34 -8L42 -7V5L32 8Q22 21 -2 20Q-30 20 -32 0Z",
            pink,
            path(oval(-14, -10, 9, 7), "#b06c7c"),
            depth=5,
        ),
        limb("-12 10 6, -18 27 3.4", pink),
        limb("10 12 6, 18 27 3.4", pink),
        paper.piece("M14 -20Q14 -34 28 -28L22 -14Z", "#e8808c"),
        paper.piece(oval(42, -1, 3, 6), "#e8808c"),
        line("M25 -7q3 -3 6 0M26 4q4 3 7 1", INK, 1),
    )
    dancers = (
        (86, 154, 3, 0.8),
        (156, 154, 4, 0.8),
        (52, 172, 1, 1.05),
        (188, 172, 2, 1.05),
        (120, 182, 0, 1.15),
    )
    return group(
        paper.sunrise(rng, (120, 50), "#2878c0", "#78c8e0", "#f0f8d0", r=0),
        ridge(rng, "140 130 136 128", "#a8d068", "#38784c", 0.03),
        oak(rng, 14, 142, 40, Tones("#d8f090", "#68a850", "#2c6444")),
        paper.adrift(rng, "#b0e0d8", (220, 44, 30), (22, 36, 24)),
        song([(34, 104), (30, 80), (120, 72), (210, 80), (206, 104)], "#ffb030", 5, 5, 0),
        *(
            placed(
                x,
                y,
                CHILDREN[at].drawn("up up", "sing" if at % 2 else "laugh", (x - 120) / 6, "glad"),
                scale=size,
            )
            for x, y, at, size in dancers
        ),
        song([(34, 98), (60, 110), (120, 106), (180, 110), (206, 98)], "#ffb030", 5, 5, 6),
        placed(118, 46, pig, turn=-12, scale=1.02),
    )


def _four_bars(rng: Rng) -> str:
    rules = "".join(data("M8", 62 + row * 13, "H206") for row in range(5))
    bars = "M56 62v52M104 62v52M152 62v52M197 62v52"
    tune = (22, 82), (42, 75), (70, 88), (90, 82), (118, 95), (138, 101)
    return paper.worn(
        [(270, 90, 104, 300)],
        rect(0, 0, 240, 180, fade("#1c0c24", "#6c1838", "#e05838")),
        paper.beams(rng, 200, 88, 220, "#ffb060", 0.5),
        ranges(rng, 140, "#c04840", "#1c0c24"),
        paper.island(rng, 220, 34, 34),
        treeline(rng, [(170, 176), (244, 170)], 30, "#1c0c24"),
    ) + group(
        glow(110, 88, 130, "#ff9040", 0.5, 0.4),
        line(rules + bars, "#ff9840", 4, 0.35),
        line(rules + bars, "#ffe8b8", 1.2),
        *(note(x, y, "#ffc860", 1.6) for x, y in tune),
        glow(174, 107, 20, "#ffe0a0"),
        ellipse(174, 107, 7.6, 5, "none", stroke="#ffffff", stroke_width=2.6),
        path("M202 60h9v62l-2 4v12l-2 2l-1 -14l-4 -6Z", INK, stroke="#ffe8b8", stroke_width=0.8),
    )


drawings = paper.PAPER_CARD.series(
    "ending",
    _last_string,
    _bell_rope,
    _blank_page,
    _darning_needle,
    _baton,
    _tuning_up,
    _childrens_round,
    _four_bars,
)
