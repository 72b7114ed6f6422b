"""Tallow, the candle that walks, on a 300 square with its feet at y = 292."""

from game.dev.art.highlands.people import acting
from game.dev.art.kit.paint import glow, line
from game.dev.art.kit.props.lights import flame
from game.dev.art.kit.rigging import (
    chain,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, ellipse, group, path
from game.ui.rigs.rig import Anchor

_WAX = "#f6e2b8"
_MELT = "#fff6dc"


def _eye(x: float, y: float, width: float) -> str:
    """Heavy with eleven years awake, and lit by its own flame."""
    return group(
        ellipse(0, 1.4, 7.4, 7.4, "#d08858", opacity=0.2),
        ellipse(0, 0, 6.2, 6.6, "#3c1c20"),
        glow(0.6, 3, 5.4, "#ffa030"),
        ellipse(0.6, 0.4, 2.4, 3, "#3c1c20"),
        circle(2.4, -1.6, 1.8, "#ffffff"),
        path("M-7 -1Q-6 -8 1 -7.4Q6 -7 7 -3.6Q0 -7 -7 -1Z", "#f0c890"),
        line("M-7.4 -.8Q0 -7 7 -3.6", "#4a2420", 1.3),
        line("M-5 8.6Q0 11 5 8.4", "#a8683c", 0.6, 0.6),
        transform=f"translate({x} {y}) scale({width} 1)",
    )


def _wax_runs(*courses: str) -> str:
    return group(*(limb(course, _MELT, depth=1.2) for course in courses))


def tallow() -> str:
    robe = (
        "M126 176Q112 206 112 240Q110 266 96 276Q84 284 100 286Q112 284 120 288Q140 284 152 287"
        "Q176 288 184 282Q174 272 174 250Q174 206 160 176Z"
    )
    cape = (
        "M124 172Q110 186 112 214Q116 222 120 213Q122 204 125 212L126 230Q131 238 135 229L136 208"
        "Q140 200 144 209Q148 220 153 210Q156 198 160 206L162 218Q168 224 170 214Q172 186 162 172Z"
    )
    skull = "M116 112Q142 104 172 114Q177 140 175 156Q172 180 146 181Q118 180 115 156Z"
    drips = (
        "M112 112Q114 102 124 106Q144 114 164 106Q176 104 177 116L177 128"
        "Q174 133 171 127Q168 119 164 124"
        "Q160 130 156 123Q148 118 142 124L140 134Q136 140 133 133Q131 124 128 132L127 156"
        "Q122 165 118 156L117 144Q111 144 112 134Z"
    )
    features = group(
        glow(150, 124, 58, "#ffa030", 0.85),
        glow(142, 159, 11, "#f0906a", 0.5),
        glow(172, 158, 8, "#f0906a", 0.5),
        _eye(147, 147, 1),
        _eye(168, 146, 0.78),
        line("M139 138q7 0 12 -5M164 133q4 4 9 4", "#a8683c", 1.7),
        line("M159 150q4 6 -1 7", "#a8683c", 1.1),
        path("M152 165Q158 167 164 164Q162 171 157 170Q154 169 152 165Z", "#7a3428"),
        form("M140 156Q135 165 139 168Q144 167 140 156Z", _MELT, depth=1),
    )
    runs = shade(
        "M128 236Q128 268 114 286H126Q134 262 128 236ZM154 226Q154 266 164 286H170"
        "Q158 256 154 226Z",
        0.16,
    )
    figure = group(
        part("foot", "128 288", form("M114 292Q112 280 126 280Q140 282 142 292Z", _WAX), on="root"),
        part(
            "foot#2", "176 288", form("M158 292Q158 278 174 280Q192 284 194 292Z", _WAX), on="root"
        ),
        chain(
            "off-arm",
            "160 188, 180 195 6, 200 183",
            limb("160 188 7, 180 198 6, 198 184 5", _WAX),
            gain=0.6,
        ),
        onto("root", form(robe, _WAX, glow(146, 232, 46, "#ff9a3c", 0.9), runs, depth=9)),
        onto(
            "root",
            _wax_runs(
                "120 226 1.6, 118 258 3.4",
                "144 214 1.6, 145 250 2, 145 266 3.6",
                "164 220 1.4, 167 246 3",
            ),
        ),
        part(
            "weapon",
            "194 220",
            limb("186 290 2.2, 214 84 2.2", "#8a5a38", depth=1.5),
            form(
                taper("213 92 3.4, 215 72 2, 222 54 2, 240 54 2, 242 68 1.4"), "#d9a441", depth=1.4
            ),
            part(
                "dangle",
                "242 67, 242 90",
                form("M242 66L251 88Q242 92 233 88Z", "#d9a441", depth=3),
            ),
            line("M215 76Q204 74 203 64", "#d9a441", 2.2),
            flame(203, 64, 0.34),
            on="hand",
        ),
        form(cape, _MELT, depth=4),
        socket(Anchor.CHEST, "146 204"),
        chain(
            "arm",
            "136 194, 156 217 7, 190 220",
            _wax_runs("160 224 3, 160 236 1.4, 160 242 2.6", "173 222 3, 173 233 2"),
            form(
                taper("136 194 7, 152 226 7, 188 220 5"), _WAX, glow(150, 214, 26, "#ffa030", 0.5)
            ),
        ),
        part(
            "hand",
            "191 220, 202 140",
            socket(Anchor.HAND, "194 220"),
            form(
                "M186 215Q196 210 201 217Q202 226 194 227L193 236Q190 240 188 235L187 226Z",
                _MELT,
                depth=2,
            ),
            on="arm.2",
        ),
        onto("off-arm.2", form("M194 180Q202 174 206 182Q206 191 197 190Z", _MELT, depth=2)),
        part(
            "head",
            "144 176",
            form(skull, _WAX, features, depth=6),
            form(drips, _MELT, glow(145, 106, 34, "#ffb13c", 0.8), depth=2.4),
            ellipse(145, 111, 20, 3.4, "#ffd070"),
            part("hair", "145 104, 145 50", flame(145, 104, 1.05)),
            line("M144 111Q143 102 147 96", "#4a2420", 2.2),
            socket(Anchor.MOUTH, "160 166"),
        ),
    )
    return rigged(acting.TALLOW, "143 200", figure)
