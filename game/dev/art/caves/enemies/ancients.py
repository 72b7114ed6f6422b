"""What the Round dropped long ago, and the weight of all that it kept."""

from game.core.rng import Rng
from game.dev.art.caves.acting import creatures, things
from game.dev.art.caves.enemies.joints import limbs
from game.dev.art.caves.enemies.parts import CALCITE, fangs, haft, red_hand, rock
from game.dev.art.kit.anatomy.monsters import eye, flecks, lit_crack
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import AMBER, BONE
from game.dev.art.kit.props.music import note
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval, roughened, through
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import circle, original, path, tag
from game.ui.rigs.rig import Anchor

_CHARCOAL = "#281418"


def ochre_bull() -> str:
    ochre = "#d0502c"
    body = (
        "M70 150C84 116 112 92 146 98C176 106 200 124 238 122Q272 124 272 164Q270 190 262 204"
        "L276 236L280 280L284 291H266L262 246L232 212Q196 226 160 218L146 246L156 278L158 291"
        "H138L126 250L122 218Q96 226 82 204Z"
    )
    pigment = (
        glow(200, 206, 80, "#f8c068", 0.95, 0.5)
        + glow(96, 140, 76, _CHARCOAL, 0.8)
        + flecks((110, 112, 176, 170), 26, 3, _CHARCOAL, 0.8)
        + flecks((170, 130, 266, 200), 50, 1.2, "#ffd8a0", 0.6)
        + red_hand(232, 166, 1.7, 14, "#fce0b0")
        + folds(
            "150 140 0, 168 180 3, 160 218 0",
            "214 150 0, 210 186 2.4, 232 212 0",
            colour=_CHARCOAL,
            opacity=0.9,
        )
        + path("M120 278H290V294H120Z", _CHARCOAL)
        + line(body, _CHARCOAL, 6)
    )
    head = "M62 146Q88 134 104 158Q110 190 84 210L62 234Q44 240 34 224Q34 212 42 200Q44 164 62 146Z"
    muzzle = (
        glow(42, 228, 26, _CHARCOAL)
        + line(head, _CHARCOAL, 5)
        + flecks((66, 172, 98, 204), 9, 2, _CHARCOAL)
        + line("M41 217q5 -2 5 4M44 232l14 -6", "#fce0b0", 1.5)
    )
    trunk = chain(
        "back-leg",
        "248 208 15, 269 242 8, 273 280 8, 274 290",
        relief(ochre, body, marks=pigment, depth=THIN),
        within="228 215, 268 202, 292 240, 292 296, 240 296",
    )
    figure = rimmed(
        "#ffd8a0",
        chain(
            "tail",
            "262 134, 282 110 3, 270 81 2.4, 240 80",
            relief(
                _CHARCOAL, tube("262 134 4, 284 112 3, 272 82 2.4, 256 74 5, 240 80 0"), depth=THIN
            ),
        ),
        limbs(
            "#74281c",
            (
                "arm",
                "112 204, 85 242 8, 110 274",
                "112 204 15, 88 238 8, 84 246 7, 104 266 5, 110 274 6",
            ),
            (
                "back-leg#2",
                "236 196, 233 238 8, 214 276 5, 206 290",
                "236 196 17, 232 238 8, 214 276 5, 208 286 6",
            ),
        ),
        onto(
            "head", relief("#e0c090", tube("62 156 6, 34 146 5.4, 18 120 3.6, 26 92 0"), depth=THIN)
        ),
        chain(
            "leg",
            "141 222 18, 136 248 10, 146 278 9, 146 290",
            trunk,
            within="116 224, 162 221, 166 296, 116 296",
        ),
        relief(_CHARCOAL, locks("84 128 14, 114 104 18, 150 100 12", -70, 3), depth=THIN),
        part(
            "head",
            "92 172",
            relief(
                "#b83c24",
                head,
                "M98 160Q114 146 128 152Q120 168 102 170Z",
                marks=muzzle,
                depth=THIN,
            ),
            relief("#fce8c0", tube("88 158 7, 66 138 6.4, 54 108 4.4, 66 76 0"), depth=THIN),
            eye(68, 180, 6.4, "#ffd060", -30),
        ),
    )
    return rigged(
        creatures.OCHRE_BULL, "180 176", figure, socket(Anchor.MOUTH, "44 228", on="head")
    )


def cave_bear() -> str:
    fur, far = "#80583c", "#503830"
    body = (
        "M84 140C104 92 150 78 184 98C230 102 278 136 280 200Q282 240 274 266L278 291H216"
        "Q216 278 232 274L224 246Q196 254 170 244L166 291H100Q100 276 122 272L114 226"
        "Q84 200 84 140Z"
    )
    ribs = path("M180 146Q216 134 240 160Q244 204 218 222Q190 222 182 204Z", "#20141c") + haft(
        "M190 146q12 30 0 62M204 144q14 34 0 72M218 148q13 30 0 66M231 156q9 22 1 44", BONE, 4.4
    )
    shag = path(
        locks("120 130 20, 156 150 26, 160 200 24", 76, 4)
        + locks("250 160 20, 256 230 24", 84, 4)
        + locks("126 220 20, 150 240 22", 90, 4),
        INK,
        opacity=0.25,
    )
    cranium = (
        "M112 112Q96 90 68 98Q56 104 52 114L22 118Q12 124 18 138L62 144Q84 148 90 160"
        "Q118 148 112 112Z"
    )
    hollows = path(
        "M60 116Q72 108 86 116Q84 132 70 131Q60 128 60 116ZM17 121l13 -1l-3 10l-10 2Z", INK
    ) + line("M90 98l-3 10l7 7M84 140q14 0 22 -12M36 126l16 -1", INK, 1.1, 0.6)
    talons = (
        "M104 282q-12 0 -14 10l16 -3ZM116 282q-12 0 -14 10l16 -3ZM128 282q-12 0 -14 10l16 -3Z",
        "M220 282q-12 0 -14 10l16 -3ZM232 282q-12 0 -14 10l16 -3Z",
    )
    trunk = relief(
        fur,
        body,
        locks("170 236 18, 222 238 20", 92, 5),
        locks("92 170 26, 112 214 26", 108, 5),
        marks=shag + ribs,
        depth=DEEP,
    )
    trunk = chain(
        "leg",
        "143 236 27, 140 255 23, 144 272 22, 134 292",
        trunk,
        within="112 238, 169 240, 169 296, 90 296",
    )
    trunk = chain(
        "back-leg",
        "251 236 27, 256 255 23, 253 272 22, 253 292",
        trunk,
        within="225 240, 290 236, 290 296, 210 296, 210 274, 228 266",
    )
    figure = rimmed(
        "#f8e0c0",
        relief(CALCITE, fangs("136 98 30, 180 104 62, 226 120 46, 258 150 26", -88, 8)),
        chain(
            "back-leg#2",
            "206 230, 201 258 14, 190 280 11, 186 289",
            relief(far, tube("206 230 20, 196 262 14, 190 280 11")),
        ),
        chain(
            "arm",
            "116 190, 82 219 16, 46 222",
            relief(
                far, tube("116 190 22, 80 222 16, 48 222 14"), locks("60 232 14, 100 224 22", 84, 4)
            ),
        ),
        onto(
            "arm.2",
            relief(
                BONE,
                tube(
                    "42 212 3.4, 26 212 2.6, 16 222 0",
                    "40 221 3.4, 24 224 2.6, 17 236 0",
                    "42 230 3.4, 30 236 2.6, 27 247 0",
                ),
                depth=THIN,
            ),
        ),
        trunk,
        relief(
            CALCITE,
            tube("128 98 3, 156 91 6, 190 102 7, 230 117 6, 262 148 3"),
            fangs("140 96 14, 190 106 24, 246 132 16", 90, 4.4),
            depth=THIN,
        ),
        part(
            "head",
            "108 140",
            relief(fur, oval(112, 94, 14, 14), marks=circle(111, 96, 7, "#38202c")),
            relief(
                "#946848",
                oval(102, 134, 28, 36),
                locks("112 106 20, 126 134 24, 106 164 24", 34, 5),
            ),
        ),
        on_card(path("M26 136L90 146L84 174L42 182Q54 156 26 136Z", "#301020")),
        in_battle(
            onto("head", path("M26 136L90 146L86 162L60 171Q48 154 26 136Z", "#301020")),
            onto("jaw", path("M62 152L90 140L84 174L42 182Q56 170 62 152Z", "#301020")),
        ),
        onto("jaw", relief("#fff6e0", fangs("38 182 16, 72 168 7", -104, 3), depth=THIN)),
        onto(
            "head", relief("#fff6e0", fangs("26 137 20, 44 140 9, 66 143 8", 86, 3.2), depth=THIN)
        ),
        part(
            "jaw",
            "92 152",
            relief(BONE, "M98 146Q104 168 84 180L42 194Q30 192 32 182L76 166Q86 158 86 146Z"),
            on="head",
            gape=24,
        ),
        onto("head", relief(BONE, cranium, marks=hollows), eye(72, 120, 6, "#a8e0ff", 10)),
        onto("leg.3", relief(BONE, talons[0], depth=THIN)),
        onto("back-leg.3", relief(BONE, talons[1], depth=THIN)),
    )
    return rigged(creatures.CAVE_BEAR, "196 204", figure, socket(Anchor.MOUTH, "36 158", on="head"))


def the_weight() -> str:
    """A mountain upside down, with daylight pressed between its beds, on the point of one note."""
    beds = (
        ("#8c6c68", "134 226 176 226 164 246 154 254 146 244"),
        ("#6c5c74", "108 200 200 198 194 220 170 231 128 229 112 216"),
        ("#94705c", "84 170 228 168 222 192 196 204 116 205 90 192"),
        ("#5c5c78", "58 138 244 136 250 156 226 174 92 175 62 162"),
        ("#7c6064", "30 74 274 72 270 118 246 141 150 145 62 142 36 122"),
        ("#686078", "10 52 40 40 270 40 290 56 280 80 200 78 124 90 60 78 16 80"),
        ("#94786c", "30 26 84 12 150 8 236 14 272 28 266 46 140 50 36 46"),
    )
    rng = Rng(3, "weight")
    laminae = "".join(
        through(roughened(rng, [(10, y), (290, y)], 0.025, 3)) for y in range(18, 250, 9)
    )
    days = ((40, 46, 264), (66, 141, 244), (94, 174, 224), (118, 204, 196), (134, 229, 172))
    names = "float#1", "float#2", "float#3", "float#4", "body", "float#5", "float#6"
    daylight = "".join(
        onto(
            name, lit_crack(through(roughened(rng, [(left, y), (right, y)], 0.03, 3)), "#ffb050", 1)
        )
        for name, (left, y, right) in zip(("float#6", "body", *names[3:0:-1]), days, strict=True)
    )
    sockets = path(
        "M56 108L112 94L112 118L84 126ZM140 94L204 106L174 126L140 118Z", INK, opacity=0.85
    )
    grain = tag("use", href="#laminae")
    stack = (
        rock(*bed, grain) if name == "body" else part(name, f"152 {y}", rock(*bed, grain))
        for name, y, bed in zip(names, (240, 214, 186, 156, 110, 62, 28), beds, strict=True)
    )
    figure = (
        original("laminae", line(laminae, INK, 0.8, 0.3), glow(154, 250, 130, AMBER, 0.6))
        + rimmed(
            "#f8d8c0",
            *stack,
            sockets,
            part("float#7", "68 202", rock("#7c6064", "60 196 72 190 78 204 66 212")),
            part("float#8", "236 220", rock("#686078", "226 216 240 208 246 222 232 232")),
            part("float#9", "106 246", rock("#94705c", "100 244 108 238 112 250 104 254")),
        )
        + daylight
        + line("M86 126l-2 6l6 8M174 126l2 6l-5 8", INK, 1.4, 0.7)
        + onto("float#6", line("M220 16l-8 14l6 14", INK, 1.4, 0.7))
        + lit_crack("M70 111Q88 123 106 109M147 109Q168 123 190 110", "#ffb050", 2.4)
        + part("foot", "150 290", glow(154, 270, 28, AMBER) + note(148, 285, AMBER, 2.2), on="root")
    )
    return rigged(things.THE_WEIGHT, "150 110", figure, socket(Anchor.MOUTH, "128 150", on="body"))
