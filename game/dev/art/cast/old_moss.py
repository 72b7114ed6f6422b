"""Old Moss the sheepdog, on a 300 square with his feet at y = 292."""

from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.rigging import chain, in_battle, on_card, part, rigged, socket
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, group, path, placed
from game.ui.rigs.rig import Acting, Anchor, Death, Manner, Plan

_HOWL = "body sink 0.08 turn -9, head turn -42, tail turn 10, jaw open"
_ACTING = Acting(
    Plan.BEAST,
    Death.FLESH,
    Manner.BITE,
    tempo=0.95,
    clips={
        "flutter": (
            "0.3 smooth: tail turn 16, hair turn 4",
            "0.3 smooth: tail turn -6, hair turn -3",
        ),
        "wind-up-swing": (
            "0.26 settle: body x -16 sink 0.06 turn -8, head turn -50, tail turn 20",
        ),
        "strike-swing": (
            "0.09 rush hit: body x 22 sink 0.12 turn 4, head turn 28",
            "0.2 settle: body x 18 sink 0.16 turn 6, head turn 42, tail turn 24",
        ),
        "sing": (
            "0.2 smooth: body sink 0.12 turn 3, head turn 10",
            f"0.2 settle: {_HOWL} 36",
            f"0.25 smooth: {_HOWL} 22",
            f"0.3 smooth: {_HOWL} 40",
        ),
        "rejoice": (
            "0.16 smooth: body x -8 sink 0.18 turn 10, head turn -16, tail turn 45",
            "0.2 settle: root y 30, body turn -16, head turn -10, jaw open 34,"
            " leg x 14 y 34, tail turn 20",
            "0.16 rush: body turn 2, jaw open 26, tail turn 45",
            "0.12 settle: body sink 0.14, jaw open 30, tail turn 10",
        ),
        "fall": (
            "0.1 settle: body x -14 turn -10, head turn -24, jaw open 36",
            "0.4 rush: body x -10 sink 0.4 turn 2, head turn 6, leg x 34 y 1, tail turn -6",
            "0.3 settle: body x -10 sink 0.4 turn 4, head turn 30, hair turn -30, leg x 38 y 1,"
            " tail turn -16",
        ),
    },
)


def _dog_head(coat: str, white: str) -> str:
    skull = (
        "M-24 -14Q-10 -28 8 -22Q17 -19 21 -9Q32 -4 46 -1Q50 6 44 12Q34 17 18 16L38 20Q38 26 28 26"
        "L22 30L18 26L8 33L6 27L-6 34L-6 27L-20 30L-17 22L-32 20Q-24 4 -24 -14Z"
    )
    blaze = "M2 -26Q16 -14 18 -4Q16 4 6 8L10 10L-2 16L4 18L-8 36H56V-20Z"
    return group(
        form("M-4 -22Q-2 -40 8 -43Q16 -38 19 -28L11 -31L10 -18Z", "#33364c", depth=2),
        in_battle(path("M8 12L34 13Q28 18 30 23L10 26Z", "#6e1c30")),
        part(
            "jaw",
            "12 20 6",
            form(
                skull,
                coat,
                path(blaze, white),
                line("M42 13Q30 18 20 15Q14 14 11 17", INK, 1.6),
                line("M28 6v0M32 9v0M26 10v0", "#6a6a80", 1),
                line(
                    "M-12 0q-6 2 -9 9M-6 6q-6 3 -8 10M-1 1q-5 2 -6 7M-10 -9q-5 1 -8 6",
                    "#9ea4b8",
                    0.6,
                ),
            ),
            within="56 17, 34 18.5, 18 16, 12 20, 10 36, 56 36",
            gape=6,
            gain=0.8,
        ),
        socket(Anchor.MOUTH, "40 17"),
        # He carries things in his teeth.
        in_battle(part("hand", "32 18, 50 4", socket(Anchor.HAND, "32 18"), gain=0)),
        path("M39 -3Q48 -3 50 1Q50 7 44 8Q38 4 39 -3Z", INK),
        line("M43 -1l4 1", "#aab4d0", 1),
        path("M1 -7Q8 -13 14 -5Q7 -1 1 -7Z", "#f2b35c", stroke=INK, stroke_width=1.2),
        circle(8.6, -6.6, 2.3, INK),
        circle(9.6, -7.6, 0.8, "#ffffff"),
        path("M0 -7Q8 -14 15 -6Q8 -9 0 -7Z", INK),
        path("M-3 -12L3 -16L3 -14L10 -17L9 -14L17 -10Q8 -13 -3 -12Z", white),
        part(
            "hair",
            "-10 -20, -30 -30",
            form(
                "M-6 -20Q-10 -40 -22 -42Q-36 -34 -38 -16L-31 -22L-29 -12L-24 -18Q-18 -6 -6 -20Z",
                "#3c4058",
                depth=3,
            ),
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
    figure = group(
        chain(
            "tail",
            "80 198, 52 216 16, 16 196",
            form(tail, coat, path("M0 180H34L30 214L38 212L32 240H0Z", white)),
            gain=0.7,
        ),
        chain(
            "back-leg#2",
            "116 216, 106 256 8, 114 283 6, 132 290",
            form("M104 214L134 222Q130 244 114 258L120 282Q134 284 134 292H110L98 254Z", far, sock),
        ),
        chain(
            "leg#2",
            "179 228, 175 250 9, 176 283 6, 194 290",
            form("M166 226H192L182 262L182 282Q196 284 196 292H170L167 260Z", far, sock),
        ),
        chain(
            "back-leg",
            "94 214 24, 79 256 8, 82 283 6, 100 290",
            form(
                trunk,
                coat,
                sock,
                line(grizzle, "#b4bacb", 1.2, 0.8),
                shade("M112 196Q126 214 108 240L124 228Q128 208 112 196Z"),
                depth=7,
            ),
            within="60 228, 94 214, 119 224, 119 296, 60 296",
        ),
        chain(
            "leg",
            "193 206, 202 250 11, 219 283 6, 238 290",
            form(
                "M178 200Q196 190 208 212Q208 244 224 281Q240 283 240 292H214L198 262"
                "L193 265L191 252L185 252Q176 226 178 200Z",
                coat,
                sock,
            ),
        ),
        form(ruff, white, shade("M196 174l2 24l5 -16l7 28l3 -24l8 10l2 -24Z", 0.18), depth=5),
        on_card(line("M93 288v4M231 288v4M226 288v4M188 288v4M126 288v4", INK, 0.9)),
        form(taper("186 150 3, 204 178 4, 234 172 3"), "#5f8a48", depth=2),
        circle(218, 184, 5, "#f2b35c", stroke="#6e432f", stroke_width=1),
        part("head", "206 150", placed(216, 134, _dog_head(coat, white), scale=1.2, turn=2)),
    )
    return rigged(_ACTING, "146 208", figure)
