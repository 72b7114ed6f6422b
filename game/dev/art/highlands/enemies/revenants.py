"""Folk who died and kept on working."""

from game.dev.art.highlands.enemies.acting import undead
from game.dev.art.highlands.enemies.limbs import Limb, jointed
from game.dev.art.kit.anatomy.monsters import claw, flecks, glare, gnarled_fist, skull
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import AMBER, BONE, MIST
from game.dev.art.kit.rigging import (
    chain,
    cord,
    in_battle,
    on_card,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval, sparkle
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import group, path, placed, tag
from game.ui.rigs.rig import Anchor

WOOD = "#7a5638"


def toll_keeper() -> str:
    coat = "#3c5488"
    figure = rimmed(
        MIST,
        part(
            "hand",
            "214 126, 222 40",
            on_card(relief(WOOD, tube("204 290 2.6, 222 40 2.6"), depth=THIN)),
            # Shorter, so that its butt clears the ground.
            in_battle(relief(WOOD, tube("208 234 2.6, 222 40 2.6"), depth=THIN)),
            relief(
                "#b4bcc8",
                "M225 6L229 36L226 46L248 54L225 58L224 68L218 66Q206 66 202 82Q184 56 204 30"
                "Q208 44 219 46L218 36Z",
                marks=flecks((196, 30, 240, 76), 10, 3, "#a05830"),
                depth=THIN,
            ),
            socket(Anchor.HAND, "204 56"),
            on="arm.2",
        ),
        jointed(
            "#34303e",
            Limb(
                "leg",
                "140 210, 122 250 7, 120 281 6, 100 290",
                tube("140 210 9, 122 250 7, 120 282 6"),
                "M126 278v14H98q4 -9 16 -12Z",
            ),
            Limb(
                "back-leg",
                "168 210, 175 250 7, 184 281 6, 166 290",
                tube("168 210 9, 178 250 7, 184 282 6"),
                "M190 278v14h-26q4 -9 14 -12Z",
            ),
        ),
        in_battle(relief("#34303e", tube("149 160 14, 154 204 21"))),
        chain(
            "off-arm",
            "126 104, 108 138 9, 80 141",
            relief(coat, tube("126 104 10, 108 138 9, 80 140 9")),
        ),
        part(
            "cloak",
            "149 159 21, 170 250",
            relief(
                coat,
                "M120 92Q146 78 174 94L170 152Q196 200 236 244L214 242L216 260L196 248"
                "L188 266L170 250L152 256L144 204L132 254L120 244L104 252Q114 196 128 154Z",
                marks=folds(
                    "164 166 0, 176 210 3, 192 256 0",
                    "176 180 0, 214 240 2",
                    "130 170 0, 120 240 2",
                )
                + line("M134 96l6 58l4 50l8 52M140 154l-8 98", AMBER, 1.6)
                + path("M120 150h56v9h-56Z", "#2a2030"),
                depth=DEEP,
            ),
            within="90 159, 250 159, 250 280, 90 280",
            gain=0.4,
        ),
        path(
            oval(146, 124, 2.2, 2.2) + oval(147, 135, 2.2, 2.2) + oval(148, 146, 2.2, 2.2),
            AMBER,
        ),
        line(
            "M140 150h10v9h-10ZM162 160a5 5 0 1 0 .1 0M160 170l-3 16h4M165 170l4 13h4",
            AMBER,
            1.5,
        ),
        chain(
            "arm",
            "170 104, 190 137 9, 213 127",
            relief(coat, tube("170 104 10, 190 138 9, 208 128 8")),
        ),
        jointed(
            "#8c3444",
            "M112 108L120 86L116 68L138 80L168 64L166 84Q184 92 190 114L172 110L164 120"
            "L140 106L126 118Z",
            Limb("off-arm.2", "", tube("86 132 4, 86 148 4")),
        ),
        part(
            "dangle",
            "137 85, 135 108",
            relief("#e8e4d8", "M130 84h14l2 14l-6 -2l1 14l-7 -4l-4 6Z", depth=THIN),
        ),
        onto("hand", gnarled_fist(215, 126, BONE)),
        part(
            "off-hand",
            "80 143, 58 130",
            claw(80, 143, BONE, 4, 0.9),
            relief(
                "#f8cc58",
                oval(52, 123, 7, 3.4),
                oval(66, 122, 7, 4),
                oval(59, 118, 6, 3.4),
                depth=THIN,
            ),
            relief(
                "#b07838",
                "M36 124H80Q76 141 58 141Q40 141 36 124Z",
                marks=line("M36 127h44", AMBER, 2),
            ),
            on="off-arm.2",
        ),
        part(
            "head",
            "140 82",
            placed(
                136,
                62,
                part(
                    "jaw",
                    "7 15 3",
                    skull("#ffd060"),
                    within="-14 17, 7 15, 14 15, 14 30, -14 30",
                    gain=0.6,
                ),
                turn=-8,
            ),
            relief(
                "#2c3458",
                "M98 50Q114 44 118 28Q138 14 156 26Q162 36 180 34Q168 54 146 46Q132 44 122 54"
                "Q112 48 98 50Z",
                marks=line("M98 50q14 -2 24 4q10 -10 24 -8q22 8 34 -12", AMBER, 4),
            ),
        ),
    ) + onto("off-hand", glow(58, 116, 26, AMBER, 0.7), path(sparkle(52, 112, 8), "#fffbe0"))
    return rigged(undead.TOLL_KEEPER, "152 196", figure)


def deserter() -> str:
    rust = flecks((90, 40, 220, 290), 64, 5.6, "#b45c2c", 0.75)
    steel, ghost = "#8c96a4", "#7ce0f0"

    def plate(*outlines: str, marks: str = "") -> str:
        return relief(steel, *outlines, marks=tag("use", href="#rust") + marks)

    figure = (
        tag("defs", group(rust, id="rust"))
        + rimmed(
            MIST,
            chain(
                "cloak",
                "168 96, 204 140 24, 244 205",
                relief(
                    "#8c3440",
                    "M150 92L186 90Q214 120 232 170L184 190Z",
                    locks("192 110 50, 212 146 60, 200 180 54", 42, 8),
                    marks=folds("188 104 0, 214 160 4, 246 204 0"),
                ),
                gain=0.7,
            ),
            part("leg", "146 188, 116 226", plate(tube("146 188 13, 120 220 10"))),
            part("back-leg", "176 188, 193 231", plate(tube("176 188 13, 190 224 10"))),
            chain(
                "leg.2",
                "116 226, 122 279 6, 96 290",
                plate(tube("116 240 9, 119 256 9, 122 278 6"), "M128 280v12H92q10 -10 24 -12Z"),
                plate("M104 224l12 -9l13 10l-11 12Z"),
            ),
            chain(
                "back-leg.2",
                "193 231, 220 279 6, 200 290",
                plate(tube("200 244 9, 210 258 9, 220 278 6"), "M227 280l3 12h-32q6 -8 16 -12Z"),
                plate("M182 230l11 -10l14 8l-10 12Z"),
            ),
            plate(
                "M138 166H182L192 196L168 202L160 190L150 202L126 194Z",
                marks=line("M132 176q28 8 54 0M128 186q30 8 62 0", INK, 1.2, 0.7),
            ),
            chain(
                "off-arm",
                "132 108, 112 138 7, 84 136",
                plate(tube("132 108 9, 112 138 7, 84 138 6")),
            ),
            plate(
                "M130 94Q154 102 180 92Q192 124 178 158Q158 166 140 158Q118 128 130 94Z",
                marks=line("M146 100q-8 28 6 60", MIST, 1.4, 0.7)
                + path("M160 138l8 -4l2 8l7 3l-9 4l-4 7l-3 -8l-6 -2Z", INK),
            ),
            path(oval(153, 93, 19, 6), INK),
            part(
                "hand",
                "130 131, 40 124",
                relief(WOOD, "M40 120L150 116L170 112L172 130L140 127L40 128Z", depth=THIN),
                cord("hand 74 82, arrow 116 120, hand 70 164", BONE, 1),
                relief(
                    "#5c6474",
                    tube("74 82 1.4, 56 98 3, 48 123 4, 54 148 3, 70 164 1.4"),
                    depth=THIN,
                ),
                part(
                    "arrow",
                    "116 118, 16 118",
                    line("M116 118H30", BONE, 2) + path("M16 118l16 -5v10Z", "#ffffff"),
                ),
                socket(Anchor.HAND, "36 119"),
                on="arm.2",
            ),
            chain(
                "arm",
                "182 114, 174 148 8, 132 132",
                plate(tube("182 114 9, 176 146 8", "170 148 7, 136 134 6")),
            ),
            plate(
                "M166 104Q176 84 198 96Q208 110 202 126Q182 116 168 122Z",
                marks=line("M168 112q18 -8 36 4", INK, 1.2, 0.7),
            ),
            onto("hand", gnarled_fist(130, 131, steel)),
            onto("off-arm.2", gnarled_fist(84, 132, steel, 80)),
            # Nothing joins the helm to the collar.
            part(
                "float",
                "150 82",
                part(
                    "head",
                    "150 82",
                    placed(
                        146,
                        58,
                        relief(
                            steel,
                            "M-20 4Q-22 -24 2 -26Q24 -24 24 0L40 16L16 14L8 22L-18 22L-27 10Z",
                            marks=flecks((-20, -26, 30, 22), 12, 5, "#b45c2c")
                            + path("M-26 -3L14 -5L12 3L-26 5Z", INK)
                            + line("M-4 -26q-8 8 -8 20M-14 11v6M-8 11v6M-2 11v6", INK, 1.3, 0.7),
                        ),
                        glare(-8, -0.6, 4, ghost),
                        turn=-8,
                    ),
                ),
            ),
        )
        + glow(152, 88, 22, ghost, 0.8, 0.5)
        + glow(165, 144, 12, ghost)
    )
    return rigged(undead.DESERTER, "160 184", figure)
