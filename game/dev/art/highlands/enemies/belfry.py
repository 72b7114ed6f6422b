"""The Bellwarden: whole, cracked, and broken open."""

from game.dev.art.cast.bellwarden import BELL, BRONZE, CLOTH, STEEL
from game.dev.art.highlands.enemies.acting import bosses
from game.dev.art.highlands.enemies.limbs import Limb, jointed
from game.dev.art.kit.anatomy.monsters import flecks, glare, gnarled_fist, lit_crack
from game.dev.art.kit.paint import INK, across, fade, glow, inside, line, sheer
from game.dev.art.kit.palette import AMBER
from game.dev.art.kit.rigging import (
    chain,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval, polar, through
from game.dev.art.kit.strokes import folds, hawser, locks, tube
from game.dev.art.kit.svg import group, mirrored, path, placed
from game.ui.rigs.rig import Anchor

LIGHT = "#ffd870"


def _bell(marks: str = "") -> str:
    lustre = across(sheer(LIGHT), sheer("#fff0b0", 0.7), sheer(LIGHT), sheer(INK, 0.3))
    bands = line(
        "M-24 -18q24 6 48 0M-24 -14q24 6 48 0M-34 20q34 10 68 0M-38 26q38 10 76 0", "#5c3818", 1.2
    )
    patina = path(locks("-22 -14 12, 0 -11 7, 24 -14 22", 90, 2.4, 0), "#58a890", opacity=0.7)
    crown = relief(BRONZE, tube("-9 -32 3, -10 -42 3, 0 -47 3, 10 -42 3, 9 -32 3"), depth=THIN)
    return crown + relief(BRONZE, BELL, marks=path(BELL, lustre) + patina + bands + marks)


def _visored(cracks: str = "") -> str:
    slit = path("M-24 -3L-7 3L16 -4L14 6L-3 10V22H-10V10L-24 6Z", INK)
    return _bell(slit + cracks) + glare(-6, 3.6, 5.4, LIGHT)


def _bronze_pauldron() -> str:
    return group(
        relief(STEEL, "M-14 4L30 6L36 30Q10 22 -10 26Z"),
        relief(
            STEEL,
            "M-22 10Q-22 -18 4 -18L18 -32L20 -12Q36 -2 38 16Q8 4 -22 10Z",
            marks=line("M-22 9Q8 3 38 15", AMBER, 5),
        ),
    )


def _body(flare: float, cracks: str = "") -> str:
    """Vestments and breastplate. `flare` is how far the cope's tatters fly."""
    stole = line("M140 180l-6 98M166 180l4 98M152 206v44M141 220h22", "#a86c28", 2.6)
    return group(
        onto(
            "root",
            relief(
                "#40203f",
                "M104 96H204Q238 170 256 288H62Q84 190 104 96Z",
                locks(f"216 140 {flare}, 234 210 {flare}, 246 268 {flare * 0.7:g}", 24, 9),
                marks=folds("214 150 0, 226 220 4, 236 290 1", "92 190 0, 80 290 3"),
            ),
            relief(STEEL, "M106 270h28v22H88q4 -12 18 -14ZM176 270h28l4 22h-44q2 -10 12 -14Z"),
            relief(
                CLOTH,
                "M122 166H186Q206 220 214 278Q156 288 96 278Q102 220 122 166Z",
                marks=folds("124 190 0, 112 280 4", "184 190 0, 196 282 4")
                + line("M96 274q60 10 118 0", AMBER, 4),
                depth=DEEP,
            ),
            relief("#d8ccb0", "M138 176H168L174 276L152 290L130 276Z", marks=stole),
        ),
        relief(
            STEEL,
            "M120 166L140 174L132 210L108 200ZM188 166L166 174L176 210L202 200Z",
            marks=line("M112 184l26 8M196 184l-26 8", AMBER, 1.4),
        ),
        relief(
            STEEL,
            "M108 92Q152 78 198 92Q204 134 184 170Q152 182 122 170Q102 134 108 92Z",
            marks=line("M146 96q-6 40 4 78M112 146q36 20 82 0", "#c8d0e0", 1.4, 0.6)
            + line("M116 98q28 50 68 0", AMBER, 2.6)
            + cracks,
            depth=DEEP,
        ),
        placed(146, 132, _bell(), scale=0.26),
        hawser("120 170 3.4, 152 177 3.4, 186 170 3.4"),
    )


def _shoulders() -> str:
    return placed(152, 100, mirrored(placed(50, 0, _bronze_pauldron())))


def bellwarden() -> str:
    nimbus = line(oval(146, 58, 50, 50), AMBER, 2, 0.8) + glow(146, 58, 56, AMBER, 0.5)
    clapper = relief(
        "#7c7068",
        tube("58 196 4, 50 140 4, 42 84 6, 39 66 14"),
        oval(37, 52, 23, 25),
        "M28 32L32 12L42 30Z",
        tube("58 196 3, 52 206 3, 61 214 3, 67 204 3, 58 196 3"),
        marks=line("M12 56q26 8 50 -6", AMBER, 3.4) + flecks((16, 30, 60, 76), 10, 2.6, BRONZE),
        depth=DEEP,
    )
    arm = relief(STEEL, tube("98 116 13, 82 152 11", "80 154 12, 56 150 9"))
    off_arm = relief(STEEL, tube("210 116 13, 228 156 11", "228 158 12, 212 188 9"))
    figure = nimbus + rimmed(
        "#ffe4b0",
        _body(22),
        chain("arm", "102 112, 81 153 11, 54 149", arm),
        chain("off-arm", "206 112, 228 157 11, 210 190", off_arm),
        _shoulders(),
        onto("off-arm.2", gnarled_fist(208, 194, STEEL, 60, 1.5)),
        part(
            "hand",
            "54 149, 39 52",
            part("weapon", "52 148", clapper),
            gnarled_fist(52, 148, STEEL, -8, 1.5),
            socket(Anchor.HAND, "38 52"),
            on="arm.2",
        ),
        part("head", "148 84", placed(146, 60, _visored(), turn=-7, scale=1.1)),
    )
    return rigged(bosses.WARDEN, "153 172", figure)


def bellwarden_cracked() -> str:
    split = lit_crack("M8 -34l-6 12l8 8l-5 12M14 8l6 10l-5 8l4 12M-24 -12l8 4", LIGHT, 1.8)
    rents = lit_crack(
        "M172 88l-8 22l10 12l-12 20l6 28M174 122l20 6M162 142l-24 10l-8 16M112 112l16 10l-2 12",
        LIGHT,
        2,
    )
    beams = "".join(
        through([(146, 84), polar(146, 84, 120, turn), polar(146, 84, 120, turn + 9)]) + "Z"
        for turn in (-160, -128, -96, -64, -34)
    )

    def rope(name: str, joints: str, on: str, course: str, sally: str, stripes: str) -> str:
        grip = relief("#d04850", tube(sally), marks=line(stripes, "#f8ecd8", 4))
        return chain(name, joints, hawser(course), grip, on=on)

    figure = (
        inside(beams, glow(146, 80, 110, LIGHT, 1, 0.75) * 3)
        + rimmed(
            "#ffd890",
            _body(44, rents),
            jointed(
                STEEL,
                Limb(
                    "arm",
                    "102 113, 65 118 11, 46 82",
                    tube("98 114 13, 66 118 11", "64 118 12, 48 88 9"),
                ),
                Limb(
                    "off-arm",
                    "206 113, 245 100 11, 247 60",
                    tube("210 112 13, 244 100 11", "246 100 12, 248 66 9"),
                ),
            ),
            _shoulders(),
            rope(
                "dangle",
                "46 80, 40 42 4, 18 54 4, 16 130 4, 44 186 4, 24 256",
                "arm.2",
                "46 80 3, 40 42 3, 18 54 3, 16 130 3, 44 186 3, 36 226 3",
                "42 206 4, 36 228 8, 24 256 4",
                "M28 212l22 10M22 226l24 10M18 242l20 8",
            ),
            rope(
                "tail",
                "248 60, 226 22 4, 250 12 4, 282 48 4, 276 130 4, 280 190",
                "off-arm.2",
                "248 60 3, 226 22 3, 250 12 3, 282 48 3, 276 130 3, 284 164 3",
                "278 140 4, 283 162 8, 280 190 4",
                "M270 152l24 -4M270 166h24M270 180h24",
            ),
            onto("arm.2", gnarled_fist(46, 80, STEEL, -10, 1.5), socket(Anchor.HAND, "46 80")),
            onto("off-arm.2", gnarled_fist(247, 58, STEEL, -20, 1.5)),
            part("head", "146 84", placed(138, 62, _visored(split), turn=-22, scale=1.1)),
        )
        + glow(168, 124, 44, LIGHT, 0.6)
        + flecks((60, 20, 240, 220), 24, 1.6, LIGHT, 1)
    )
    return rigged(bosses.CRACKED_WARDEN, "153 172", figure)


def _shard(cut: str, x: float, y: float, turn: float) -> str:
    return placed(x, y, inside(cut, _bell(lit_crack(cut, LIGHT, 1.4))), turn=turn, scale=1.75)


def bellwarden_broken() -> str:
    mourner = (
        "M140 140Q150 128 166 138Q184 152 184 182Q186 200 202 212Q170 220 126 214Q114 208 122 196"
        "L138 184L126 176Q120 170 124 158L130 150Z"
    )
    beams = "".join(
        through([(150, 166), polar(150, 166, 150, turn), polar(150, 166, 150, turn + 9)]) + "Z"
        for turn in range(0, 360, 24)
    )
    edge = lit_crack("M96 246l16 8l12 -12l16 14l16 -10l18 10l14 -14l22 6", LIGHT, 1.4)
    figure = group(
        inside(beams, glow(150, 166, 132, LIGHT)),
        glow(150, 166, 120, LIGHT, 0.55),
        rimmed(
            "#ffe4b0",
            onto(
                "ground",
                relief(
                    CLOTH,
                    "M96 246l16 8l12 -12l16 14l16 -10l18 10l14 -14l22 6l20 44H76Z",
                    marks=folds("116 256 0, 106 292 4", "186 254 0, 198 292 4")
                    + line("M76 286h156M152 260v20M144 267h16", AMBER, 3)
                    + edge,
                ),
            ),
            chain(
                "dangle",
                "60 130, 26 160 3, 34 220 3, 20 256",
                hawser("60 130 2.4, 26 160 2.4, 34 220 2.4, 20 256 2.4"),
                on="float",
            ),
            chain(
                "dangle#2",
                "240 120, 278 150 3, 268 220 3, 282 250",
                hawser("240 120 2.4, 278 150 2.4, 268 220 2.4, 282 250 2.4"),
                on="float#3",
            ),
            part(
                "float#2",
                "154 94",
                _shard("M-40 -52H40V-10L18 -4L8 -14L-2 -4L-12 -14L-24 -6L-40 -12Z", 154, 94, 8),
                on="root",
            ),
            part(
                "float",
                "104 100",
                _shard("M-44 -12L-24 -6L-12 -14L-2 -4L-8 10L0 20L-6 44H-44Z", 104, 100, 22),
                on="root",
            ),
            part(
                "float#3",
                "204 106",
                _shard("M44 -10L18 -4L8 -14L-2 -4L-8 10L0 20L-6 44H44Z", 204, 106, -26),
                on="root",
            ),
            part("float#5", "238 196", placed(238, 196, _bronze_pauldron(), turn=40), on="root"),
            part(
                "float#4",
                "66 192",
                placed(66, 192, group(_bronze_pauldron(), transform="scale(-1 1)"), turn=-36),
                on="root",
            ),
            part("float#6", "58 252", gnarled_fist(58, 252, STEEL, 40, 1.4), on="root"),
            part("float#7", "248 262", gnarled_fist(248, 262, STEEL, -50, 1.4), on="root"),
            relief(
                BRONZE,
                "M82 44l16 -8l-2 20ZM222 40l18 8l-14 12ZM98 218l12 4l-8 10ZM204 170l10 -8"
                "l2 16ZM44 74l10 -8l2 14ZM258 76l12 2l-6 10Z",
                depth=THIN,
            ),
        ),
        # A dark heart to the glare, or the figure would be lost in it.
        glow(152, 174, 76, "#48203c", 0.95),
        rimmed(
            LIGHT,
            path(mourner, fade("#ffffff", "#fff0c0", LIGHT)),
            part(
                "head",
                "136 140",
                path("M144 136Q148 118 132 116Q118 118 119 132Q120 146 130 148Z", "#ffffff"),
                socket(Anchor.MOUTH, "122 140"),
                gain=0.6,
            ),
        ),
        line(
            "M158 150Q154 170 138 176Q130 164 126 142M148 152l-8 12l-8 -22l-6 -8l-5 2M138 186"
            "q20 0 26 16M170 170q0 24 14 38M126 122q12 4 14 18",
            "#d8963c",
            1.2,
        ),
        part(
            "float#8",
            "114 160",
            path(tube("116 150 0, 115 159 1.8", "113 168 0, 112 177 1.6"), "#d8f4ff"),
        ),
    )
    return rigged(bosses.OLD_MAN, "155 200", figure)
