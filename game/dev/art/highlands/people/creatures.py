"""The two companions who are not human, on a 300 square with their feet at y = 292."""

from game.dev.art.kit.paint import fade, glow, line
from game.dev.art.kit.shading.brush import INK, form, limb, shade, taper
from game.dev.art.kit.svg import circle, group, path, placed

_WAX = "#f6e2b8"
_MELT = "#fff6dc"


def flame(x: float, y: float, scale: float) -> str:
    outer = (
        "M0 0C-16 -2 -18 -18 -9 -30Q-8 -24 -5 -23C-8 -36 -2 -42 -6 -54"
        "C10 -42 16 -26 14 -14Q12 -1 0 0Z"
    )
    return placed(
        x,
        y,
        path(outer, fade("#ff6a2c", "#ffb13c", "#ffd867")),
        path("M0 -1C-10 -4 -8 -16 1 -32C2 -22 13 -6 0 -1Z", "#fffbe0"),
        scale=scale,
    )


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
    return group(
        form("M114 292Q112 280 126 280Q140 282 142 292Z", _WAX),
        form("M158 292Q158 278 174 280Q192 284 194 292Z", _WAX),
        limb("160 188 7, 180 198 6, 198 184 5", _WAX),
        form(robe, _WAX, glow(146, 232, 46, "#ff9a3c", 0.7), runs, depth=9),
        limb("186 290 2.2, 214 84 2.2", "#8a5a38", depth=1.5),
        form(taper("213 92 3.4, 215 72 2, 222 54 2, 240 54 2, 242 68 1.4"), "#d9a441", depth=1.4),
        form("M242 66L251 88Q242 92 233 88Z", "#d9a441", depth=3),
        line("M215 76Q204 74 203 64", "#d9a441", 2.2),
        flame(203, 64, 0.34),
        form(cape, _MELT, depth=4),
        form(taper("136 194 7, 152 226 7, 188 220 5"), _WAX),
        form(
            "M186 215Q196 210 201 217Q202 226 194 227L193 236Q190 240 188 235L187 226Z",
            _MELT,
            depth=2,
        ),
        form("M194 180Q202 174 206 182Q206 191 197 190Z", _MELT, depth=2),
        form(skull, _WAX, features, depth=6),
        form(drips, _MELT, depth=2.4),
        flame(145, 104, 1.05),
        line("M144 111Q143 102 147 96", "#4a2420", 2.2),
    )


def _dog_head(coat: str, white: str) -> str:
    skull = (
        "M-24 -14Q-10 -28 8 -22Q17 -19 21 -9Q32 -4 46 -1Q50 6 44 12Q34 17 18 16L38 20Q38 26 28 26"
        "L22 30L18 26L8 33L6 27L-6 34L-6 27L-20 30L-17 22L-32 20Q-24 4 -24 -14Z"
    )
    blaze = "M2 -26Q16 -14 18 -4Q16 4 6 8L10 10L-2 16L4 18L-8 36H56V-20Z"
    return group(
        form("M-4 -22Q-2 -40 8 -43Q16 -38 19 -28L11 -31L10 -18Z", "#33364c", depth=2),
        form(
            skull,
            coat,
            path(blaze, white),
            line("M42 13Q30 18 20 15Q14 14 11 17", INK, 1.6),
            line("M28 6v0M32 9v0M26 10v0", "#6a6a80", 1),
            line(
                "M-12 0q-6 2 -9 9M-6 6q-6 3 -8 10M-1 1q-5 2 -6 7M-10 -9q-5 1 -8 6", "#9ea4b8", 0.6
            ),
        ),
        path("M39 -3Q48 -3 50 1Q50 7 44 8Q38 4 39 -3Z", INK),
        line("M43 -1l4 1", "#aab4d0", 1),
        path("M1 -7Q8 -13 14 -5Q7 -1 1 -7Z", "#f2b35c", stroke=INK, stroke_width=1.2),
        circle(8.6, -6.6, 2.3, INK),
        circle(9.6, -7.6, 0.8, "#ffffff"),
        path("M0 -7Q8 -14 15 -6Q8 -9 0 -7Z", INK),
        path("M-3 -12L3 -16L3 -14L10 -17L9 -14L17 -10Q8 -13 -3 -12Z", white),
        form(
            "M-6 -20Q-10 -40 -22 -42Q-36 -34 -38 -16L-31 -22L-29 -12L-24 -18Q-18 -6 -6 -20Z",
            "#3c4058",
            depth=3,
        ),
    )


def old_moss() -> str:
    coat, far, white = "#565c76", "#383b54", "#e9e6dc"
    tail = (
        "M82 186Q56 186 44 204Q30 212 16 190Q8 210 20 226L22 220Q26 234 38 238L38 231L52 238L52 229"
        "L66 230L63 222L82 212Z"
    )
    trunk = (
        "M74 190Q90 172 124 178Q156 180 176 158L196 132L232 160Q232 206 206 232L190 240L188 234"
        "L170 244L169 236L152 240L153 232L136 233L138 226L118 224Q112 242 92 254L86 262L88 282"
        "Q102 284 102 292H76L70 256L78 238L68 240L72 228L64 226Q66 204 74 190Z"
    )
    grizzle = (
        "M96 186q-8 2 -12 9M110 186q-8 3 -11 10M128 188q-7 3 -10 10M146 188q-7 4 -9 11"
        "M162 182q-7 5 -8 12M138 204q-5 4 -6 10M154 204q-5 4 -6 11M94 208q-7 5 -8 13"
    )
    ruff = (
        "M190 140L176 162L184 160L174 182L184 178L180 202L189 196L192 220L198 212L206 236L211 222"
        "L219 226L221 210L230 210L229 196L237 192Q238 170 228 152Z"
    )
    sock = path("M60 268l20 -4l4 5l8 -6l100 -4l8 -7l5 5l30 -6V296H60Z", white)
    return group(
        form(tail, coat, path("M0 180H34L30 214L38 212L32 240H0Z", white)),
        form("M104 214L134 222Q130 244 114 258L120 282Q134 284 134 292H110L98 254Z", far, sock),
        form("M166 226H192L182 262L182 282Q196 284 196 292H170L167 260Z", far, sock),
        form(
            trunk,
            coat,
            sock,
            line(grizzle, "#b4bacb", 1.2, 0.8),
            shade("M112 196Q126 214 108 240L124 228Q128 208 112 196Z"),
            depth=7,
        ),
        form(
            "M178 200Q196 190 208 212Q208 244 224 281Q240 283 240 292H214L198 262"
            "L193 265L191 252L185 252Q176 226 178 200Z",
            coat,
            sock,
        ),
        form(ruff, white, shade("M196 174l2 24l5 -16l7 28l3 -24l8 10l2 -24Z", 0.18), depth=5),
        line("M93 288v4M231 288v4M226 288v4M188 288v4M126 288v4", INK, 0.9),
        form(taper("186 150 3, 204 178 4, 234 172 3"), "#5f8a48", depth=2),
        circle(218, 184, 5, "#f2b35c", stroke="#6e432f", stroke_width=1),
        placed(216, 134, _dog_head(coat, white), scale=1.2, turn=2),
    )
