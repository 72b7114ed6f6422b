"""The Hush at its full height, and the double bar that it becomes."""

from game.core.rng import Rng
from game.dev.art.ending.props import cottage
from game.dev.art.highlands.enemies import spirits
from game.dev.art.kit.anatomy.monsters import flecks
from game.dev.art.kit.paint import across, fade, inside, lamp, line
from game.dev.art.kit.props.fixtures import dashed
from game.dev.art.kit.scenery.plants import treeline
from game.dev.art.kit.scenery.sky import crescent
from game.dev.art.kit.shading.reliefs import MIST
from game.dev.art.kit.shapes import data, oval, scatter
from game.dev.art.kit.svg import group, path, placed, rect

VOID = "#05030c"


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
        inside("M0 0H300V115H168V132H138V147H112V115H0Z", spirits.hush()),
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
        *(
            rect(8, 71 + row * 38, 162, 2.6, across("#ffe0a000", "#ffe0a0", "#ffffff"))
            for row in range(5)
        ),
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
                spirits.hush(),
            ),
        ),
    )


def inclined_head(x: float, y: float) -> str:
    """The Hush leaning in from the right, with its face at (x, y)."""
    bust = inside("M60 -10H260V190H60Z", spirits.hush())
    return placed(x, y, placed(-140, -62, bust), turn=-30, scale=0.98)
