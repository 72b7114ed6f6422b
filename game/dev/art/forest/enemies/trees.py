"""The trees that bear a grudge."""

from game.dev.art.forest.acting import bosses, haunts
from game.dev.art.forest.enemies.parts import GILT, LEAF, PINK, leaves, rose, thorny_stems, visage
from game.dev.art.kit.anatomy.monsters import glare, gnarled_fist
from game.dev.art.kit.paint import INK, glow, lamp, line
from game.dev.art.kit.rigging import chain, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import group, path, placed
from game.ui.rigs.rig import Anchor


def widow_elm() -> str:
    bark, crape = "#7c7488", "#33284c"
    furrows = folds(
        *(
            f"{x} 150 0, {x - 4 + i * 2} 214 1.8, {x - 22 + i * 13} 288 0"
            for i, x in enumerate(range(156, 204, 10))
        )
    )
    face = "M156 84Q172 68 190 84Q196 116 174 140Q152 122 156 84Z"
    grief = path(
        "M157 103L169 95Q171 109 159 110ZM177 95L190 103Q188 111 176 108ZM165 128"
        "Q171 112 180 128Q172 124 165 128",
        INK,
    )
    veil = (
        "M172 56Q144 60 140 104Q138 150 120 190L134 182L138 198L150 170Q146 120 156 90"
        "Q172 74 190 90Q200 130 196 176L208 206L214 190L230 214L232 194L246 202Q216 150 208 96"
        "Q202 58 172 56Z"
    )
    mesh = "".join(f"M{x} 50l-90 170M{x - 110} 50l90 170" for x in range(170, 350, 9))
    crown = leaves((126, 30, 262, 76), 60, 22, "#54407c") + leaves(
        (130, 26, 270, 70), 30, 16, "#8c6cb0"
    )
    figure = rimmed(
        "#d8c8f8",
        onto(
            "head",
            crown,
            relief(
                "#5c5470",
                tube(
                    "182 80 9, 204 48 6, 200 18 0",
                    "164 76 8, 146 46 5, 150 14 0",
                    "202 54 4, 236 40 3, 252 18 0",
                    "148 50 3, 124 34 0",
                ),
                depth=THIN,
            ),
        ),
        chain(
            "arm",
            "146 149 12, 120 132 10, 92 66",
            chain(
                "off-arm",
                "203 151 11, 240 140 9, 268 84",
                relief(
                    bark,
                    "M152 90H196Q204 150 196 190Q204 256 246 284L274 292H214L196 282L184 293H150"
                    "L142 282L120 292H78Q146 268 154 196Q144 150 152 90Z",
                    tube("160 156 14, 120 132 10, 100 96 8, 92 66 7"),
                    tube(
                        "192 152 12, 240 140 9, 264 108 6, 268 84 4",
                        "267 90 3, 284 68 0",
                        "267 88 3, 262 62 0",
                        "262 112 3, 286 104 0",
                    ),
                    marks=furrows + folds("150 150 0, 120 130 1.4, 100 92 0"),
                    depth=DEEP,
                ),
                within="202 100, 230 50, 300 50, 300 172, 202 172",
            ),
            within="70 50, 130 50, 147 120, 147 172, 70 172",
        ),
        part(
            "dangle",
            "113 126, 112 166",
            relief(crape, locks("104 116 40, 122 140 30", 92, 3.4, 6), depth=THIN),
            on="arm.2",
            gain=0.6,
        ),
        part(
            "dangle#2",
            "246 136, 246 186",
            relief(crape, locks("232 148 44, 260 122 58", 88, 3.4, 6), depth=THIN),
            on="off-arm.2",
            gain=0.6,
        ),
        part(
            "head",
            "174 132",
            relief(crape, veil, marks=line(mesh, "#a890d0", 0.5, 0.5)),
            relief(
                "#c4bcc8",
                face,
                marks=grief + line("M173 100l-3 14h4M162 112v14M185 112v12", INK, 0.9, 0.5),
                depth=THIN,
            ),
            lamp(164, 104, 1.8, "#b0f0ff") + lamp(182, 104, 1.8, "#b0f0ff"),
            rose(190, 72, 8, "#e8e0f0"),
            socket(Anchor.MOUTH, "172 124"),
            gain=0.7,
        ),
        # The limb, just as it lets go.
        onto("arm.2", relief("#b8a8a0", "M85 70L84 60L88 63L87 42L94 60L97 56L99 69Z", depth=THIN)),
        part(
            "hand",
            "85 46, 46 170",
            relief(
                bark,
                tube(
                    "74 62 9, 56 98 9, 44 138 6, 46 178 0",
                    "58 94 5, 30 104 3.4, 14 130 0",
                    "48 126 4, 68 150 2.6, 70 172 0",
                ),
                marks=folds("72 66 0, 56 98 1.2, 46 136 0"),
            ),
            relief("#b8a8a0", "M65 62L69 53L71 57L84 40L79 59L83 58L82 68Z", depth=THIN),
            on="arm.2",
        ),
        part("float", "44 160", leaves((14, 130, 76, 190), 9, 13, "#8c6cb0", 90), on="root"),
        onto(
            "ground",
            relief(
                "#b08858",
                "M26 256H92V264H26Z",
                tube("36 264 3, 32 290 3", "82 264 3, 86 290 3"),
                depth=THIN,
            ),
        ),
    )
    return rigged(haunts.WIDOW_ELM, "174 280", figure)


def briar_king() -> str:
    stem, dark = "#5c8848", "#385840"
    weave = "".join(
        f"M{x} 100Q{x - 50} 190 {x + 20} 300M{x} 100Q{x + 40} 200 {x - 50} 300"
        for x in range(130, 210, 16)
    )
    crown = "M-20 -14L-29 -46L-15 -30L-11 -56L-2 -32L6 -58L11 -31L27 -48L21 -14Q0 -20 -20 -14Z"
    head = group(
        visage(
            "#b89868", glow(-3, -6, 26, INK, 1, 0.5), line("M-12 2v8M8 1v9M12 0v6", INK, 0.7, 0.5)
        ),
        relief(
            stem,
            locks("-13 12 26, -2 16 42, 14 8 30", 98, 3.6),
            tube("-4 10 2.4, -14 13 2.4, -24 22 0", "-4 10 2.4, 8 13 2.4, 16 22 0"),
            depth=THIN,
        ),
        glare(-3, -5, 4.6, "#ff9cb8"),
        relief(GILT, crown, depth=THIN),
        rose(0, -22, 5.4),
    )
    # He cups the one bud that he has not let open.
    bud = glow(236, 150, 30, PINK, 0.8) + relief(
        "#ffc0d4",
        "M236 128Q252 146 244 162H228Q220 146 236 128Z",
        marks=line("M230 150q2 2 4 0M238 150q2 2 4 0M236 130Q228 140 226 148", "#a03c64", 0.9),
        depth=THIN,
    )
    figure = rimmed(
        "#ffc8d8",
        chain(
            "dangle",
            "200 270, 258 262 6, 282 224 4, 262 202",
            thorny_stems(dark, "200 270 7, 258 262 6, 282 224 4, 266 200 2, 256 214 0"),
            gain=0.6,
        ),
        chain(
            "dangle#2",
            "120 276, 66 278 5, 30 256",
            thorny_stems(dark, "120 276 7, 66 278 5, 30 260 3, 36 240 0"),
            gain=-0.6,
        ),
        chain(
            "hair",
            "190 104, 226 74 4, 218 36",
            thorny_stems(dark, "190 104 5, 226 74 4, 224 40 2.6, 206 36 0"),
        ),
        chain(
            "hair#2",
            "128 104, 102 74 4, 108 42",
            thorny_stems(dark, "128 104 5, 102 74 4, 108 42 0"),
            gain=-1,
        ),
        part(
            "cloak",
            "160 104, 172 280",
            relief(
                "#8c2450",
                "M120 98Q160 80 202 98Q236 190 258 288L238 278L226 292L204 282H110L88 291"
                "Q112 190 120 98Z",
                marks=folds("212 170 0, 226 230 3, 230 286 0"),
                depth=DEEP,
            ),
            gain=0.15,
        ),
        relief(
            "#283c34",
            "M128 100H192L182 176Q196 240 214 292H106Q132 236 138 176Z",
            marks=line(weave, INK, 6) + line(weave, "#4c7848", 3.6),
        ),
        thorny_stems(
            stem,
            "188 112 6, 150 150 6, 140 180 5, 180 226 6, 196 288 4",
            "132 112 6, 170 150 6, 178 184 5, 140 236 6, 116 288 4",
        ),
        chain(
            "arm",
            "128 108, 102 145 8, 62 142",
            thorny_stems(stem, "128 108 11, 102 146 8, 64 142 6", thorn=8),
        ),
        chain(
            "off-arm",
            "192 108, 208 155 8, 234 172",
            thorny_stems(stem, "192 108 11, 208 156 8, 234 172 5", thorn=8),
            gain=0.6,
        ),
        part(
            "hand",
            "62 142, 54 70",
            part(
                "weapon",
                "58 142",
                thorny_stems("#b0a070", "58 176 3, 56 130 5, 50 70 5, 44 12 0", thorn=9),
                relief(GILT, tube("34 130 1, 56 125 4, 78 124 1"), depth=THIN),
            ),
            gnarled_fist(58, 142, stem, -5, 1.2),
            on="arm.2",
        ),
        part(
            "off-hand",
            "234 172, 236 130",
            bud,
            relief(
                stem,
                tube(
                    "232 172 4, 222 162 2.6, 220 148 0",
                    "234 172 4, 250 164 2.6, 254 148 0",
                    "234 172 3, 237 158 0",
                ),
                depth=THIN,
            ),
            on="off-arm.2",
        ),
        leaves((112, 96, 210, 112), 18, 17, LEAF),
        rose(122, 104, 13)
        + rose(198, 104, 14)
        + rose(160, 184, 10)
        + rose(130, 256, 8)
        + onto("dangle.3", rose(274, 238, 8))
        + onto("dangle#2.2", rose(54, 274, 7)),
        part("head", "158 96", placed(158, 72, head, scale=1.12), socket(Anchor.MOUTH, "154 88")),
    )
    return rigged(bosses.BRIAR_KING, "160 184", figure)
