"""The darknesses that have a shape."""

from game.dev.art.cast import minstrel
from game.dev.art.caves.acting import bosses, spirits
from game.dev.art.caves.enemies.joints import uncast
from game.dev.art.kit.anatomy.monsters import eye, flecks
from game.dev.art.kit.anatomy.youth import open_hand
from game.dev.art.kit.paint import INK, fade, glow, halo, inside, line, sheer, soft
from game.dev.art.kit.palette import AMBER, MIST
from game.dev.art.kit.rigging import chain, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, relief, rimmed
from game.dev.art.kit.shapes import data
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import flipped, group, path, placed, tag
from game.ui.rigs.rig import Anchor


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
    adrift = (
        part(
            f"float#{number}",
            pivot,
            group(line(edge, MIST, 6, 0.8), filter=soft(3)),
            path(edge, "#05030c"),
            line(edge, "#f0fffb", 1.7),
        )
        for number, (pivot, edge) in enumerate(
            zip(("74 88", "250 198", "90 252", "242 64"), splinters, strict=True), 1
        )
    )
    figure = group(
        group(line(glass, MIST, 6, 0.8), filter=soft(3)),
        path(glass, "#05030c"),
        inside(
            glass,
            *(line(glass, "#7a84c0", width, 0.15) for width in (7, 14, 26)),
            path(
                "M196 30L186 112L232 118ZM210 176L164 214L140 290L230 200Z", "#7a84c0", opacity=0.3
            ),
            line(facets, MIST, 0.8, 0.55),
            flecks((110, 180, 210, 260), 18, 0.7, MIST),
        ),
        line(glass, "#f0fffb", 1.7),
        *adrift,
        part("head", "154 176", path(cowl, "#000000") + line(cowl, MIST, 1.2, 0.85), gain=0.6),
        # The finger that hushed has become two hands, crossed against a blow.
        glow(124, 160, 44, MIST, 0.3),
        part(
            "arm",
            "120 194, 140 150",
            path(tube("116 214 4, 122 186 7, 134 164 5.4"), fade(MIST, sheer(MIST))),
        ),
        part(
            "off-arm",
            "189 188, 166 150",
            path(tube("196 206 4, 186 180 7, 172 160 5.4"), fade(MIST, sheer(MIST))),
        ),
        onto("arm", flipped(open_hand(-132, 168, "#c8dcd8", 58, 2))),
        onto("off-arm", open_hand(174, 164, "#f0fffb", 52, 2.1)),
        on_card(
            line(
                "M238 140q7 10 2 22M248 136q9 14 3 30M78 170q-6 10 -2 20M68 166q-8 14 -2 28",
                MIST,
                1.4,
                0.7,
            )
        ),
    )
    return rigged(spirits.HUSH_SHARD, "156 180", figure, socket(Anchor.MOUTH, "152 146", on="head"))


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
    shape = placed(298, 0, flipped(group(uncast(minstrel.fighting()), id="minstrel")))
    puddle = path("M6 290Q70 282 110 286Q170 280 236 288Q220 296 150 295Q60 296 6 290Z", INK)
    tread = path("M-3 -3Q-5 -12 0 -13Q5 -12 3 -3ZM-3 0h6v3q-3 3 -6 0Z", "#b8a0d8", opacity=0.5)
    prints = (
        ("body", 148, 178, -20),
        ("body", 150, 128, 10),
        ("cloak.2", 202, 178, -30),
        ("leg", 120, 208, 40),
    )
    figure = (
        glow(150, 160, 138, "#7848d0", 0.45)
        + darken
        + group(onto("ground", puddle), shape, filter="url(#shadowed)")
        + "".join(onto(on, placed(x, y, tread, turn=turn, scale=0.9)) for on, x, y, turn in prints)
        + onto("head", eye(133, 63, 4.6, AMBER, 14))
    )
    return rigged(spirits.LAMP_SHADOW, "150 172", figure)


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
    figure = rimmed(
        "#d8a8e0",
        part(
            "hair",
            "228 74, 260 56",
            relief(night, locks("130 34 24, 200 50 34, 256 110 32, 276 200 20", -24, 9, 40)),
            gain=0.15,
        ),
        relief(
            night,
            body,
            marks=line(body, edge, 20, 0.16) + veils + glow(110, 280, 120, "#e88890", 0.55),
            depth=DEEP,
        ),
        part(
            "head",
            "124 140",
            path(hollow, halo("#000000", "#000000", "#0c0820")) + line(hollow, edge, 1.2, 0.6),
            eyes,
            gain=0.6,
        ),
        chain(
            "shadow",
            "220 276, 150 279 12, 90 281 10, 14 262",
            relief(
                "#342c64",
                tube(
                    "220 276 13, 150 279 12, 96 281 10, 50 282 7, 22 270 4, 12 252 1.4",
                    "80 278 6, 48 272 5, 30 256 1.4",
                ),
            ),
        ),
        part("arm.2", "152 206, 60 200", relief("#403878", fingers)),
        part(
            "arm",
            "208 108, 152 206",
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
        ),
    )
    return rigged(bosses.OLD_DARK, "180 240", figure, socket(Anchor.MOUTH, "118 138", on="head"))
