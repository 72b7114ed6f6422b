"""The page that the Minstrel burnt."""

from game.core.rng import Rng
from game.dev.art.forest.acting import haunts
from game.dev.art.kit.anatomy.monsters import claw, flecks, lit_crack
from game.dev.art.kit.paint import fade, glow, lamp, line, soft
from game.dev.art.kit.palette import AMBER
from game.dev.art.kit.props.music import note
from game.dev.art.kit.rigging import chain, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import THIN, relief, rimmed
from game.dev.art.kit.shapes import oval, polyline, roughened, through
from game.dev.art.kit.strokes import locks, tube
from game.dev.art.kit.svg import group, path, placed
from game.ui.rigs.rig import Anchor


def burnt_page() -> str:
    rng = Rng(0, "page")
    corners = polyline(
        "84 62, 150 56, 216 36, 226 110, 224 176, 232 232, 196 238, 176 226, 150 246, "
        "92 254, 92 180, 88 128, 84 62"
    )
    sheet = through(roughened(rng, corners, 0.13, 3)) + "Z"
    staves = "".join(
        f"M70 {y + 10}Q150 {y + 12} 230 {y - 10}"
        for top in (72, 180)
        for y in range(top, top + 25, 6)
    )
    holes = (
        "M108 138L120 132L130 120L136 134L130 145L116 147ZM160 118L172 128L188 130L182 141L166 142"
        "L159 132Z"
    )
    holes += "M141 172L143 158L150 152L157 159L158 173L150 169Z"
    marks = group(
        line(staves, "#48302c", 1),
        path(sheet, stroke="#6c3418", stroke_width=34, opacity=0.6, filter=soft(6)),
        path(sheet, stroke="#241820", stroke_width=20, filter=soft(2)),
        group(line(holes + "M120 146l-3 22M176 142l3 20", "#48200c", 9), filter=soft(3)),
        line(holes, "#ff7028", 3),
        path(holes, "#241820") + lamp(125, 138, 2.4, AMBER) + lamp(169, 135, 2.4, AMBER),
        *(
            placed(x, y, path(oval(0, 0, 5, 3.6) + "M3.4 0V-19H5V0Z", "#b82818"), turn=-8)
            for x, y in (
                (114, 102),
                (138, 94),
                (162, 96),
                (186, 82),
                (124, 208),
                (150, 202),
                (176, 206),
                (196, 194),
            )
        ),
    )
    fire = "96 68 30, 130 60 46, 170 54 38, 212 44 34"
    figure = glow(152, 140, 136, "#ff7028", 0.45) + group(
        part(
            "float",
            "150 62",
            path(
                locks(fire, -80, 8, 30) + locks("220 90 36, 216 170 40, 226 224 34", -50, 7, -30),
                fade("#ff5828", "#ff9838"),
            ),
        ),
        part("float#2", "150 62", placed(0, 6, path(locks(fire, -84, 5, 30), "#ffe088"))),
        rimmed(
            "#ffb070",
            onto(
                "ground",
                relief(
                    "#686070",
                    "M96 293Q130 272 166 276Q206 272 240 293Z",
                    marks=flecks((110, 278, 226, 292), 14, 1.6, "#ff9838", 1),
                    depth=THIN,
                ),
            ),
            chain(
                "arm",
                "94 150, 66 171 6, 46 160",
                relief(
                    "#584c58",
                    tube("92 150 9, 66 172 6, 46 160 4"),
                    locks("60 172 16, 84 162 20", 90, 3),
                    depth=THIN,
                ),
            ),
            chain(
                "off-arm",
                "216 150, 251 165 6, 264 140",
                relief("#584c58", tube("216 150 9, 252 166 6, 264 140 4"), depth=THIN),
            ),
            onto("arm.2", claw(48, 161, "#584c58", 22, 1.15))
            + onto("off-arm.2", claw(264, 142, "#584c58", 96, 1.05)),
            relief("#f4e0b0", sheet, marks=marks),
        ),
        socket(Anchor.MOUTH, "150 163"),
        lit_crack(sheet, "#ff7028", 0.6),
        on_card(flecks((40, 30, 280, 270), 22, 2, "#a8a0a8")),
        part("float#3", "46 98", note(46, 98, "#ff9838", 1.3, -14))
        + part("float#4", "262 70", note(262, 70, "#ff9838", 1.1, 12))
        + part("float#5", "68 240", note(68, 240, "#ff9838", 1.1)),
    )
    return rigged(haunts.BURNT_PAGE, "156 170", figure)
