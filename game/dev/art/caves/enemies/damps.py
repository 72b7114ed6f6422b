"""Bad air, and the darknesses that have a shape."""

from game.dev.art.cast import minstrel
from game.dev.art.caves.enemies.parts import davy_lamp, fire, rock
from game.dev.art.kit.anatomy.monsters import eye, flecks
from game.dev.art.kit.anatomy.youth import open_hand
from game.dev.art.kit.paint import INK, fade, glow, halo, inside, lamp, line, sheer, soft
from game.dev.art.kit.palette import AMBER, MIST
from game.dev.art.kit.props.lights import small_flame
from game.dev.art.kit.shading.reliefs import DEEP, relief, rimmed
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import circle, flipped, group, path, placed, tag, unmarked


def firedamp() -> str:
    """Both hands are clamped over its mouth, and the breath burns in its chest."""
    gas, pale = "#3c68e0", "#88ccff"
    body = (
        "M110 100Q150 84 186 98C236 116 240 190 196 220C172 238 204 250 190 270Q180 286 150 291"
        "Q170 274 156 262C140 250 106 240 96 212C70 180 74 124 110 100Z"
    )
    ribs = folds(
        "92 168 0, 114 182 3, 142 176 0",
        "98 190 0, 120 202 3, 144 194 0",
        "110 210 0, 128 218 2.4, 146 211 0",
        "216 164 0, 188 182 3.4, 154 176 0",
        "208 188 0, 184 202 3, 154 194 0",
        "192 210 0, 172 218 2.4, 154 211 0",
        colour="#801c48",
        opacity=0.7,
    )
    breath = glow(148, 186, 104, "#ff4820") + circle(
        148, 186, 62, halo("#ffffff", "#ffe070", "#ff8828", "#ff482000")
    )
    sockets = path(
        "M108 74Q114 62 126 62L128 80Q116 86 108 74ZM168 74Q158 58 142 61L140 80Q158 88 168 74Z",
        "#141450",
    )
    stare = lamp(120, 74, 3.4, "#ffb040") + lamp(151, 74, 4, "#ffb040")
    mantle = "80 186 30, 86 130 54, 116 100 50, 190 104 70, 222 160 62, 206 210 34"
    return (
        glow(150, 150, 144, "#4878ff", 0.6)
        + fire(mantle, -78, 8, "#2840b8", "#3c88f8", "#a8e8ff")
        + fire("108 66 32, 136 50 42, 168 64 50", -74, 7, "#3858e0", "#48a8ff", "#e0f8ff")
        + rimmed(
            "#a8e8ff",
            relief(gas, body, marks=breath + ribs, depth=DEEP),
            relief(
                pale,
                "M104 72Q104 40 138 40Q172 42 172 76Q182 104 156 118Q136 126 118 118"
                "Q94 102 104 72Z",
                marks=sockets + glow(136, 120, 44, "#ffa050", 0.8),
            ),
            relief(
                "#5890f0",
                tube(
                    "98 118 10, 70 156 8",
                    "70 156 8, 112 120 5",
                    "198 118 11, 212 158 9",
                    "212 158 9, 164 122 5.4",
                ),
            ),
            flipped(open_hand(-110, 122, pale, 46, 1.6)),
            open_hand(166, 124, "#b8e4ff", 40, 1.75),
            rock("#48445c", "104 292 112 276 132 272 148 292"),
            rock("#48445c", "166 292 182 276 204 280 212 292"),
        )
        + stare
        + "".join(
            small_flame(x, y, size, "#58b0ff")
            for x, y, size in ((48, 110, 20), (252, 216, 22), (78, 244, 16))
        )
    )


def _billow(x: float, y: float, r: float, colour: str) -> str:
    curl = line("M-13 2C-14 -14 10 -16 11 -2C11 8 -3 9 -3 1q1 -4 5 -3", "#b0a0e0", 1.1, 0.55)
    return placed(x, y, relief(colour, oval(0, 0, 22, 17), marks=curl), scale=r / 22)


def blackdamp() -> str:
    smoke, far = "#443c68", "#2c2850"
    lids = "".join(
        glow(x, 166, 17, "#c8f0a0", 0.5)
        + path(data("M", x - r, 164, "h", 2 * r, "q", -r, r * 1.2, -2 * r, "0Z"), "#e8ffc0")
        + line(data("M", x - r - 1, 164, "h", 2 * r + 2), INK, 2)
        for x, r in ((83, 7), (108, 9))
    )
    smile = line("M84 186q12 8 26 -2M76 154q6 -4 13 -1M100 152q10 -4 18 2", "#b0a0e0", 1.5, 0.8)
    drift = folds(
        "128 216 0, 170 240 2, 214 216 2, 270 254 0",
        "140 250 0, 180 260 2, 220 240 2, 262 270 0",
        colour="#b0a0e0",
        opacity=0.4,
    )
    fumes = tube(
        "110 140 16, 160 120 16, 200 150 14, 244 130 9, 250 96 0",
        "150 200 20, 200 184 18, 250 196 14, 274 160 0",
        "30 282 8, 150 262 26, 276 270 14",
    )
    return (
        path(fumes, "#6858a0", opacity=0.55, filter=soft(5))
        + rimmed(
            "#c0b0f0",
            relief(
                far,
                tube(
                    "100 148 20, 134 130 15, 168 142 10, 200 128 6, 204 108 3, 188 104 0",
                    "120 160 16, 156 166 9, 186 160 0",
                    "250 256 16, 278 222 9, 268 192 5, 280 168 0",
                ),
            ),
            relief(far, tube("108 216 12, 66 258 11, 56 256 10, 62 230 7, 72 212 5")),
            relief(
                smoke,
                "M94 206Q120 188 146 204Q166 222 182 214Q214 186 244 220Q262 246 288 268"
                "Q294 290 260 290H110Q88 250 94 206Z",
                marks=drift,
                depth=DEEP,
            ),
            *(
                _billow(x, y, r, far)
                for x, y, r in ((142, 190, 22), (136, 160, 24), (112, 138, 24), (82, 142, 19))
            ),
            relief(
                "#5c5490",
                "M70 166Q70 142 98 142Q128 144 128 170Q122 196 92 208Q74 196 70 166Z",
                marks=path(oval(82, 165, 10, 9) + oval(108, 165, 13, 10), INK, opacity=0.6)
                + lids
                + smile,
            ),
            open_hand(72, 212, "#6c64a0", 108, 1.25),
            *(
                _billow(x, y, r, far)
                for x, y, r in (
                    (222, 226, 24),
                    (254, 250, 22),
                    (180, 244, 27),
                    (270, 278, 17),
                    (226, 268, 30),
                    (166, 277, 20),
                    (74, 278, 17),
                )
            ),
            relief("#544c80", tube("140 212 12, 140 248 9, 128 262 8, 102 274 6")),
            open_hand(104, 274, "#6c64a0", -4, 1.5),
        )
        + davy_lamp(30, 292, 1.3, 5)
    )


def hush_shard() -> str:
    glass = (
        "M196 30L206 96L232 118L210 176L218 204L140 290L128 240L92 214L104 160L88 126L140 84"
        "L150 90Z"
    )
    cowl = "M162 96C134 104 122 130 128 156Q136 178 152 186Q186 164 186 132Q182 106 162 96Z"
    facets = "M196 30L186 112L232 118M186 140L210 176L164 214L140 290M92 214L164 214M88 126L126 140"
    splinters = (
        "M62 92l14 -34l8 40l-10 12Z",
        "M240 196l22 -26l-4 38l-18 18Z",
        "M76 236l20 14l2 26Z",
        "M232 66l14 -20l2 34Z",
    )
    edges = glass + "".join(splinters)
    return group(
        group(line(edges, MIST, 6, 0.8), filter=soft(3)),
        path(edges, "#05030c"),
        inside(
            glass,
            *(line(glass, "#7a84c0", width, 0.15) for width in (7, 14, 26)),
            path(
                "M196 30L186 112L232 118ZM210 176L164 214L140 290L230 200Z", "#7a84c0", opacity=0.3
            ),
            line(facets, MIST, 0.8, 0.55),
            flecks((110, 180, 210, 260), 18, 0.7, MIST),
        ),
        line(edges, "#f0fffb", 1.7),
        path(cowl, "#000000") + line(cowl, MIST, 1.2, 0.85),
        # The finger that hushed has become two hands, crossed against a blow.
        glow(124, 160, 44, MIST, 0.3),
        path(
            tube("116 214 4, 122 186 7, 134 164 5.4", "196 206 4, 186 180 7, 172 160 5.4"),
            fade(MIST, sheer(MIST)),
        ),
        flipped(open_hand(-132, 168, "#c8dcd8", 58, 2)),
        open_hand(174, 164, "#f0fffb", 52, 2.1),
        line(
            "M238 140q7 10 2 22M248 136q9 14 3 30M78 170q-6 10 -2 20M68 166q-8 14 -2 28",
            MIST,
            1.4,
            0.7,
        ),
    )


def lamp_shadow() -> str:
    """The Minstrel's own figure, which the card's picture draws again by its id."""
    # The region is fixed: his shading reaches far outside him, and resvg loses so large a layer.
    darken = tag(
        "filter",
        tag(
            "feColorMatrix",
            values=".1 .06 0 0 .03 .04 .06 0 0 .02 .14 .12 0 0 .11 0 0 0 1 0",
            result="dark",
        ),
        tag("feGaussianBlur", stdDeviation=0.8),
        tag("feColorMatrix", values="0 0 0 0 .75 0 0 0 0 .58 0 0 0 0 1 0 0 0 5 0"),
        tag("feComposite", in_="dark"),
        id="shadowed",
        color_interpolation_filters="sRGB",
        filterUnits="userSpaceOnUse",
        x=0,
        y=0,
        width=300,
        height=300,
    )
    shape = placed(298, 0, flipped(group(unmarked(minstrel.fighting()), id="minstrel")))
    puddle = path("M6 290Q70 282 110 286Q170 280 236 288Q220 296 150 295Q60 296 6 290Z", INK)
    tread = path("M-3 -3Q-5 -12 0 -13Q5 -12 3 -3ZM-3 0h6v3q-3 3 -6 0Z", "#b8a0d8", opacity=0.5)
    prints = (148, 178, -20), (150, 128, 10), (202, 178, -30), (120, 208, 40)
    return (
        glow(150, 160, 138, "#7848d0", 0.45)
        + darken
        + group(puddle, shape, filter="url(#shadowed)")
        + "".join(placed(x, y, tread, turn=turn, scale=0.9) for x, y, turn in prints)
        + eye(133, 63, 4.6, AMBER, 14)
    )


def old_dark() -> str:
    night, edge = "#1c1840", "#8c78d0"
    body = (
        "M104 40C130 14 176 16 204 44C256 60 288 130 284 200Q282 250 294 290H70"
        "Q96 250 84 200C60 170 62 130 76 108Q70 66 104 40Z"
    )
    veils = folds(
        "150 34 0, 186 70 2, 184 124 2, 140 166 0",
        "204 56 0, 250 110 2, 262 190 2, 276 280 0",
        "170 34 0, 212 80 1.4, 214 120 0",
        "230 220 0, 236 256 2, 250 290 0",
        colour=edge,
        opacity=0.5,
    )
    hollow = "M82 100Q82 56 124 54Q168 58 166 106Q158 152 118 160Q86 146 82 100Z"
    eyes = "".join(
        glow(x, y, r * 2.6, "#f8c8d8", 0.5)
        + path(
            data("M", x - r, y, "q", r, r * 0.5, 2 * r, "0q", -r, r * 1.3, -2 * r, "0Z"), "#fff0f0"
        )
        for x, y, r in ((100, 104, 10), (136, 104, 13), (117, 78, 6), (104, 126, 4), (132, 128, 5))
    )
    fingers = tube(
        "150 206 15, 112 196 19",
        "112 184 8, 70 180 7, 42 198 5, 32 222 2",
        "108 194 8, 74 196 7, 54 214 5, 50 236 2",
        "110 204 8, 86 210 6, 72 226 4.6, 72 242 2",
        "128 212 8, 110 226 6, 102 244 2.4",
    )
    return rimmed(
        "#d8a8e0",
        relief(night, locks("130 34 24, 200 50 34, 256 110 32, 276 200 20", -24, 9, 40)),
        relief(
            night,
            body,
            marks=line(body, edge, 20, 0.16) + veils + glow(110, 280, 120, "#e88890", 0.55),
            depth=DEEP,
        ),
        path(hollow, halo("#000000", "#000000", "#0c0820")) + line(hollow, edge, 1.2, 0.6),
        eyes,
        relief(
            "#342c64",
            tube(
                "220 276 13, 150 279 12, 96 281 10, 50 282 7, 22 270 4, 12 252 1.4",
                "80 278 6, 48 272 5, 30 256 1.4",
            ),
        ),
        relief("#403878", fingers),
        relief(
            "#282254",
            "M190 84Q246 92 256 160Q262 214 240 262L230 240L216 268L204 240L186 262L178 236"
            "L158 250Q134 222 138 182Q172 184 190 168Q176 124 190 84Z",
            marks=folds(
                "190 168 0, 204 200 2, 204 240 0",
                "214 110 0, 232 170 2.4, 230 240 0",
                "166 190 0, 170 214 1.6, 178 236 0",
                colour=edge,
                opacity=0.5,
            )
            + glow(140, 240, 70, "#e88890", 0.5),
            depth=DEEP,
        ),
    )
