"""The fathers who beat for the hidden children, and a child who was never called."""

from game.dev.art.forest.acting import haunts
from game.dev.art.forest.enemies.parts import BARK, FIREFLY, LEAF, MOSS, bead, leaves, visage
from game.dev.art.kit.anatomy import profiles
from game.dev.art.kit.anatomy.monsters import claw, gnarled_fist, paw
from game.dev.art.kit.paint import INK, glow, line, mix
from game.dev.art.kit.palette import BONE
from game.dev.art.kit.rigging import chain, member, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import circle, ellipse, flipped, group, path, placed
from game.ui.rigs.rig import Anchor


def _beater(smock: str, hair: str, hat: str, held: str, *, looks_back: bool = False) -> str:
    """One father, 210 tall, standing on the origin with his stick raised."""
    skin = "#b8d0c8"
    face = (
        profiles.face(profiles.OLD, skin, hair)
        + relief(
            hair,
            "M-6 4Q2 12 8 9L14 9L12 13Q17 24 6 26Q-8 22 -6 4Z",
            "M-14 -10H-2L-6 0L-10 10Q-18 2 -14 -10Z",
            depth=THIN,
        )
        + relief("#585048", hat, depth=THIN)
    )
    return group(
        chain(
            "back-leg",
            "10 -84, 13 -46 8, 28 -10",
            chain(
                "leg",
                "-8 -84 11, -22 -48 8, -24 -10",
                relief(
                    "#484858",
                    tube("-8 -84 11, -22 -48 8, -24 -10 6", "10 -84 11, 14 -46 8, 28 -10 6"),
                    marks=line(
                        "M-32 -38l16 4M-32 -28l16 4M10 -32l16 -6M14 -22l16 -6", BONE, 1.4, 0.7
                    ),
                ),
                on="body",
                within="-50 -100, 1 -100, 1 -76, -4 0, -50 0",
            ),
        ),
        part("leg.3", "-24 -10", relief("#483830", paw(-24, 0, 1.1), depth=THIN)),
        part("back-leg.3", "28 -10", relief("#483830", paw(29, 0, 1.1), depth=THIN)),
        part(
            "weapon",
            "-48 -167",
            relief(
                "#b08c58",
                tube("-52 -140 2.4, -44 -186 2.8, -26 -238 3.4", "-36 -210 2, -46 -232 0"),
                depth=THIN,
            ),
            on="hand",
        ),
        chain(
            "arm",
            "-14 -150, -37 -143 7.4, -47 -162",
            relief(mix(smock, INK, 0.25), tube("-14 -150 9, -38 -142 7.4, -46 -160 6")),
        ),
        part("hand", "-47 -163, -40 -200", gnarled_fist(-48, -167, skin, 10, 0.85), on="arm.2"),
        relief(
            smock,
            "M-20 -158Q0 -170 22 -156Q28 -126 22 -108L32 -68L18 -72L10 -64L-2 -71L-14 -65"
            "L-30 -72L-20 -108Q-26 -130 -20 -158Z",
            marks=line("M-24 -106H26", "#48342c", 5)
            + folds("-6 -100 0, -10 -72 1.6", "10 -100 0, 14 -72 1.6")
            + line("M-10 -154l8 4l-8 4l8 4", BONE, 0.9),
        ),
        part("dangle", "1 -100, -2 -70", held, on="off-arm.2"),
        chain(
            "off-arm",
            "16 -148, 25 -123 7.4, 3 -103",
            relief(smock, tube("16 -148 9, 26 -122 7.4, 8 -106 6")),
            gnarled_fist(2, -103, skin, 60, 0.8),
            gain=0.6,
        ),
        part(
            "head",
            "-2 -163",
            placed(
                -4,
                -181,
                face if looks_back else flipped(face),
                turn=4 if looks_back else -12,
                scale=1.05,
            ),
        ),
        socket(Anchor.MOUTH, "-16 -172", on="head"),
    )


def beaters() -> str:
    brim = "M-24 -6Q-14 -12 -12 -22Q0 -28 10 -21L13 -12L26 -8Q0 -5 -24 -6Z"
    cap = "M-16 -4Q-20 -24 0 -23Q12 -22 13 -12L21 -8Z"
    lantern = (
        glow(0, -74, 36, FIREFLY, 0.9)
        + path("M-8 -86H8L10 -62H-10Z", "#fff0b0")
        + line("M-8 -86H8L10 -62H-10ZM0 -86v24M-8 -86Q0 -106 8 -86", "#48342c", 2)
    )
    pan = relief(
        "#c88050",
        oval(-4, -72, 16, 16),
        tube("0 -100 2.4, -2 -84 2.4"),
        marks=circle(-4, -72, 11, "#7c4830"),
        depth=THIN,
    )
    # A child's mitten, which he has kept.
    mitten = relief(
        "#e84850",
        "M-5 -96H6L8 -80Q4 -70 -3 -76L-10 -84L-5 -86Z",
        marks=line("M-6 -93H8", "#ffffff", 2),
        depth=THIN,
    )
    figure = rimmed(
        "#b8f0e0",
        placed(160, 280, member(2, "0 -88", _beater("#58807c", "#58504c", brim, pan)), scale=1.1),
        placed(
            242,
            292,
            member(3, "0 -88", _beater("#7c7098", "#c8c8c8", cap, mitten, looks_back=True)),
            scale=1.04,
        ),
        placed(
            80, 293, member(1, "0 -88", _beater("#98906c", "#8c5c3c", cap, lantern)), scale=1.08
        ),
    )
    return rigged(haunts.BEATERS, "160 190", figure)


def woodwose() -> str:
    pelt, skin = "#6c9048", "#c8a078"
    shag = "".join(
        locks(f"104 {y} 20, 160 {y + 8} 24, 226 {y - 4} 20", 92, 3.4) for y in (120, 160, 196)
    )
    features = (
        glow(-10, -5, 10, INK, 0.8) + glow(5, -5, 11, INK, 0.8),
        bead(-10, -4, 3.2, FIREFLY) + bead(5, -4, 3.4, FIREFLY),
        line("M-17 -11L-5 -8M0 -8L13 -12", "#d8e0b8", 3.4),
    )
    head = group(
        relief(
            "#98b068",
            oval(2, -4, 25, 26),
            locks("-22 -12 30, -20 8 28", 112),
            locks("22 -14 32, 22 8 30", 66),
        ),
        visage(skin, *features),
        part(
            "jaw",
            "10 10",
            relief(
                "#c0d098",
                "M-16 7Q-4 12 -3 9Q8 10 18 2L14 24H-14Z",
                locks("-13 18 32, 0 22 48, 13 18 34", 96, 3.6),
                marks=path("M-10 19Q-4 10 5 19Z", INK),
                depth=THIN,
            ),
            gain=0.25,
        ),
        socket(Anchor.MOUTH, "-4 17"),
        # The cap that he wore when he hid.
        part(
            "hair",
            "2 -24, 4 -42",
            relief(
                "#d04848",
                "M-11 -24Q-10 -42 4 -40Q16 -38 15 -23Q0 -28 -20 -21Z",
                oval(4, -42, 3.4, 3.4),
                depth=THIN,
            ),
            gain=0.5,
        ),
    )
    figure = rimmed(
        "#e0f0b0",
        chain(
            "back-leg",
            "198 204, 205 243 18, 214 279",
            relief(
                "#486c40",
                tube("186 204 22, 210 242 16, 214 278 11"),
                locks("200 256 18, 226 252 18", 84),
            ),
        ),
        part(
            "back-leg.3",
            "214 279",
            relief(
                skin, paw(214, 292, 1.6), marks=line("M196 286v6M202 285v7", INK, 0.9), depth=THIN
            ),
        ),
        part(
            "leg.3",
            "124 276",
            relief(
                skin, paw(122, 292, 1.8), marks=line("M102 285v7M108 284v8", INK, 0.9), depth=THIN
            ),
        ),
        part(
            "weapon",
            "52 138",
            relief(
                BARK,
                tube(
                    "50 168 5, 54 110 8, 66 60 15, 72 32 17", "58 74 5, 38 56 3", "76 58 5, 96 46 3"
                ),
                marks=folds("54 120 0, 62 74 1.6, 64 30 0", "72 70 0, 78 40 1.6, 76 22 0")
                + ellipse(68, 48, 3, 5, INK, opacity=0.6),
            ),
            leaves((34, 44, 44, 58), 3, 15, MOSS),
            on="hand",
        ),
        chain(
            "arm",
            "126 112, 96 151 14, 60 141",
            relief(
                "#58803f",
                tube("126 112 19, 96 152 14, 62 142 10"),
                locks("70 148 20, 100 160 26, 120 140 20", 88),
            ),
        ),
        part("hand", "58 140, 70 50", gnarled_fist(52, 138, skin, 4, 1.5), on="arm.2"),
        chain(
            "leg",
            "141 212 21, 122 238 17, 124 276",
            relief(
                pelt,
                "M112 100Q140 66 190 78Q230 96 220 150Q218 190 204 216H126Q110 160 112 100Z",
                tube("146 204 22, 122 238 17, 124 270 12"),
                locks("110 256 20, 136 258 20", 92),
                locks("146 214 24, 204 208 24", 88, 5),
                locks("170 78 16, 212 98 18", -24),
                marks=path(shag, "#34583c", opacity=0.55),
                depth=DEEP,
            ),
            within="96 204, 121 204, 160 222, 150 300, 96 300",
        ),
        part("off-hand", "240 200, 236 236", claw(240, 204, skin, -78, 1.25), on="off-arm.2"),
        chain(
            "off-arm",
            "206 112, 238 152 15, 241 198",
            relief(
                pelt,
                tube("206 112 20, 238 152 15, 241 194 11"),
                locks("226 116 18, 248 152 22, 246 186 18", 58),
                marks=path(
                    locks("206 112 18, 236 150 18, 240 180 14", 76, 3), "#34583c", opacity=0.55
                ),
            ),
        ),
        leaves((186, 88, 226, 112), 9, 14, LEAF)
        + leaves((126, 190, 204, 200), 12, 16, "#c8a040", 90),
        part("head", "148 104", placed(146, 82, head, turn=-6, scale=1.3)),
    )
    return rigged(haunts.WOODWOSE, "168 204", figure)
