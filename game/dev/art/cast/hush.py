"""The Hush: as it is first met, at its full height, and as the double bar that it becomes."""

from game.core.rng import Rng
from game.dev.art.kit.anatomy.monsters import flecks
from game.dev.art.kit.paint import INK, across, fade, glow, inside, lamp, line, sheer, soft
from game.dev.art.kit.palette import MIST
from game.dev.art.kit.props.fixtures import cottage
from game.dev.art.kit.rigging import (
    chain,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.scenery.plants import treeline
from game.dev.art.kit.scenery.sky import crescent
from game.dev.art.kit.shapes import data, oval, scatter
from game.dev.art.kit.strokes import dashed, folds
from game.dev.art.kit.svg import group, path, placed, rect, unmarked
from game.ui.rigs.rig import Acting, Anchor, Death, Manner, Plan

VOID = "#05030c"
HOOD = "80 0, 210 0, 210 74, 174 80, 112 87, 80 90"  # the head is carved out by this
# Seen from the thumb's side, with the fingers curled forward: a shush, and no other gesture.
HAND = (
    "M131 60Q134 58 135 62L137 78L139 94Q143 104 137 116L128 146L117 142L125 117Q117 114 117 109"
    "Q113 105 116 102Q113 97 118 95Q118 90 124 91L131 93L131 78Z"
)


def empty_cowl() -> str:
    cowl = "M136 28C118 36 110 56 114 72Q120 92 134 100Q158 82 157 58Q154 38 136 28Z"
    return path(cowl, "#000000") + line(cowl, MIST, 1.2, 0.85) + socket(Anchor.MOUTH, "130 76")


def staff_lines() -> str:
    gilt = across("#ffe0a000", "#ffe0a0", "#ffffff")
    return "\n".join(rect(8, 71 + row * 38, 162, 2.6, gilt) for row in range(5))


def _swallowed(rng: Rng) -> str:
    """The hills and the sea, asleep."""
    return group(
        rect(0, 130, 300, 170, fade(VOID, "#28286c", "#c878a0", "#ffd0a0", "#ffd0a0")),
        flecks((60, 130, 250, 200), 40, 0.9, "#ffffff", 0.9),
        crescent(186, 170, 7, "#fff0d0"),
        path(
            "M0 240L70 222L96 200L120 220L146 208L170 226L204 198L240 224L300 236V300H0Z",
            fade("#6c54a0", "#c890b0"),
        ),
        rect(0, 238, 300, 62, fade("#9cd0e0", "#28548c")),
        line("M150 246h30M160 251h36M176 257h24M146 262h20", "#ffffff", 0.8),
        treeline(rng, [(30, 244), (70, 232), (104, 238)], 12, "#1c4c48"),
        path(
            "M0 250Q70 220 116 240Q150 252 140 268Q190 262 210 272Q240 240 300 250V300H0Z",
            fade("#4c8c60", "#14283c"),
        ),
        placed(112, 252, cottage(), scale=0.36),
        lamp(116, 249, 1, "#ffd060"),
        line("M70 254h2M82 260h2M62 264h2M236 264h2M246 260h2", "#ffffff", 3),
    )


def great_hush() -> str:
    mantle = (
        "M97 112C80 150 50 170 38 212Q30 250 8 284Q36 284 52 272Q52 284 46 292Q84 288 102 276"
        "Q106 286 104 292Q140 290 156 278Q170 290 198 292L196 278Q224 292 256 290L248 274"
        "Q270 284 294 280C264 240 262 190 232 160Q208 140 199 114L150 96Z"
    )
    return group(
        line(mantle, MIST, 7, 0.25),
        inside(
            mantle,
            rect(0, 90, 300, 210, VOID),
            _swallowed(Rng(1, "great-hush")),
            *(line(mantle, VOID, width, 0.4) for width in (9, 16, 26)),
        ),
        line(mantle, "#f0fffb", 1.7),
        inside("M0 0H300V115H168V132H138V147H112V115H0Z", unmarked(hush())),
    )


def great_hush_2() -> str:
    """The double bar, with room for the two dots that would make it a repeat."""
    thick = (
        "M168 6H246V250Q256 276 282 288Q254 290 238 278L236 292Q214 288 204 276L190 292"
        "L180 276Q170 288 154 290Q168 270 168 250Z"
    )
    thin = "M122 6H140V262L144 290L131 282L114 292L122 262Z"
    stars = "".join(
        data("M", round(x), round(y), "h.1")
        for x, y in scatter(Rng(1, "bars"), (172, 110, 242, 270), 30)
    )
    dots = oval(84, 129, 11, 11) + oval(84, 167, 11, 11)
    return group(
        staff_lines(),
        path(dots, "#ffe0a0", fill_opacity=0.25),
        dashed(dots, "#fff4d0", 2, 4, 3),
        line(thick + thin, MIST, 8, 0.25),
        path(thick + thin, VOID),
        inside(
            thick + thin,
            *(line(thick + thin, "#7a84c0", width, 0.16) for width in (6, 12)),
            line(stars, MIST, 1, 0.7),
        ),
        line(thick + thin, "#f0fffb", 1.7),
        placed(
            72,
            14,
            inside(
                "M136 26C116 34 108 56 112 72Q114 84 116 90L112 104L117 143L129 147L144 104"
                "Q160 82 159 58Q156 36 136 26Z",
                unmarked(hush()),
            ),
        ),
    )


def inclined_head(x: float, y: float) -> str:
    """The Hush leaning in from the right, with its face at (x, y)."""
    bust = inside("M60 -10H260V190H60Z", unmarked(hush()))
    return placed(x, y, placed(-140, -62, bust), turn=-30, scale=0.98)


def hush() -> str:
    robe = (
        "M150 10C128 12 108 30 104 56Q102 72 112 86Q98 96 96 116C90 134 80 150 82 166Q84 200 94 222"
        "Q98 204 106 196C108 232 98 266 78 290Q104 286 118 272Q116 284 110 291Q140 286 152 266"
        "Q154 282 150 291Q176 282 182 262Q196 284 226 290Q210 274 210 256Q236 276 272 270"
        "Q238 256 228 228Q250 238 274 228C226 214 212 160 200 118Q194 92 174 80"
        "C180 56 176 36 168 26"
        "Q178 22 190 26Q174 8 150 10Z"
    )
    drapes = folds(
        "104 140 0, 120 138 1.2, 134 148 .8, 122 180 .7, 106 198 0",
        "176 104 0, 174 146 .8, 132 176 0",
        "140 186 0, 134 236 .7, 118 272 0",
        "180 160 0, 192 216 .7, 210 256 0",
        "172 82 0, 156 100 .8, 142 106 0",
        colour=MIST,
        opacity=0.5,
    )
    # The edge glows inwards, so that the robe reads as the lip of a hole.
    lip = (line(robe, "#7a84c0", width, 0.13) for width in (7, 14, 24))
    creases = "M118 96l9 2M117 102l9 2M118 109l8 1M134 110l-7 -12q2 -4 5 -1l4 5M132 78h3"
    figure = group(
        chain(
            "cloak",
            "152 186 62, 168 290",
            part(
                "head",
                "143 84 31",
                group(line(robe, MIST, 6, 0.8), filter=soft(3)),
                path(robe, "#05030c"),
                inside(robe, *lip, drapes, flecks((120, 170, 230, 280), 24, 0.7, MIST, 0.6)),
                line(robe, "#f0fffb", 1.7),
                within=HOOD,
                gain=0.6,
            ),
            within="40 240, 100 236, 106 192, 152 186, 240 168, 300 220, 300 310, 40 310",
            gain=0.5,
        ),
        onto("head", empty_cowl()),
        part(
            "arm",
            "123 142, 133 60",
            glow(129, 76, 26, MIST, 0.25),
            path(HAND, fade("#ffffff", MIST, MIST, sheer(MIST))),
            line(creases, INK, 0.9, 0.8),
            socket(Anchor.HAND, "133 62"),
            gain=0.6,
        ),
    )
    acting = Acting(Plan.WRAITH, Death.MIST, Manner.CAST, tempo=0.85, stance="root y 8")
    return rigged(acting, "150 170", figure)
