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
from game.dev.art.kit.svg import group, path
from game.ui.rigs.rig import Anchor

_WAX = "#f6e2b8"
_MELT = "#fff6dc"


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
        glow(150, 120, 50, "#ffb13c", 0.6),
        glow(142, 159, 11, "#f0906a", 0.5),
        glow(172, 158, 8, "#f0906a", 0.5),
        path("M143 147Q148 138 153 147Q152 152 148 152Q143 152 143 147Z", "#4a2420"),
        path("M164 146Q168 139 172 146Q171 152 168 152Q165 152 164 146Z", "#4a2420"),
        line("M149.6 146v0M169 146v0", "#ffd867", 2),
        line(
            "M153 165q5 4 10 -.4M143 140q5 0 9 -3M165 137q3 3 6 3M160 152q3 5 -1 6", "#8a4a30", 1.3
        ),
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
        onto("root", form(robe, _WAX, glow(146, 232, 46, "#ff9a3c", 0.7), runs, depth=9)),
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
            form(taper("136 194 7, 152 226 7, 188 220 5"), _WAX),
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
            form(drips, _MELT, depth=2.4),
            part("hair", "145 104, 145 50", flame(145, 104, 1.05)),
            line("M144 111Q143 102 147 96", "#4a2420", 2.2),
            socket(Anchor.MOUTH, "160 166"),
        ),
    )
    return rigged(acting.TALLOW, "143 200", figure)
