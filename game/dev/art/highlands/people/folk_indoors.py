"""Folk whose last task is under a roof."""

from game.core.rng import Rng
from game.dev.art.kit.anatomy.profiles import LEATHER, OLD, SOFT, WEATHERED, face, fist, hand, hood
from game.dev.art.kit.paint import INK, fade, glow, inside, line
from game.dev.art.kit.plates import PORTRAIT
from game.dev.art.kit.props.lights import flame
from game.dev.art.kit.props.stonework import BELL, bell, stone_wall
from game.dev.art.kit.scenery.moor import card_sky, flakes, ranges
from game.dev.art.kit.shading.brush import form, limb, lit, shade
from game.dev.art.kit.shapes import arch, data, oval, polar
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect


def _bell_founder(rng: Rng) -> str:
    door = "M56 180V76A68 68 0 0 1 192 76V180Z"
    beard = "M-4 0Q0 10 8 8Q16 6 16 14Q20 28 8 33Q-8 28 -8 10Z"
    apron = path("M100 86L120 88Q134 130 126 184H76Q98 140 100 86Z", "#8a4c2c")
    skin = "#b87850"
    man = group(
        limb("114 90 9, 130 108 7, 140 94 5", skin),
        form(
            "M84 76Q110 68 122 88Q134 124 124 184H60Q54 110 84 76Z",
            "#44506a",
            apron,
            line("M60 142Q94 152 128 144", "#33202a", 4),
            depth=8,
        ),
        placed(
            110,
            58,
            face(OLD, skin, "#3a1c14", "#3a2a20"),
            form(beard, "#8a3c20", line("M9 13h5M2 16q0 8 4 12", INK, 0.7), depth=2),
            line("M-13 -8Q0 -14 11 -11", "#e6d8b8", 3.4),
            turn=12,
            scale=1.05,
        ),
        limb("86 128 2, 164 78 2", "#3c3c50", depth=1),
        placed(
            170,
            76,
            form("M-13 -4H13Q13 13 0 13Q-13 13 -13 -4Z", "#5c6078"),
            ellipse(0, -4, 13, 3.6, INK, stroke="#cfe3e0"),
            turn=48,
        ),
        fist(141, 92, -60, 0.95, skin),
        limb("84 96 10, 80 122 8, 102 118 5", skin),
        limb("86 90 12, 82 104 11", "#56647e"),
        fist(108, 114, -30, 1, skin),
    )
    hoops = line("M-22 18Q0 24 22 18M-28 42Q0 50 28 42", "#2c3048", 3)
    frost = path("M-20 0H20V12L15 8L12 18L8 9L2 14L-3 8L-9 17L-12 8L-20 14Z", "#e4f4f8")
    mould = form(BELL, "#8a8490", hoops, frost, line("M6 24l-4 7l4 5l-2 8", INK, 0.7), depth=7)
    return group(
        stone_wall(rng, "#141c34", "#1c2840"),
        inside(
            door, card_sky("#3c78a0", "#9cd0dc", "#e4f4f0"), ranges(rng, 120, "#c4e4e8", "#4c7c9c")
        ),
        path(door, stroke="#3c5070", stroke_width=8, stroke_dasharray="13 1.4"),
        line("M216 0V36M24 0V70", "#0c1020", 1.4),
        bell(216, 40, 0.42, bronze="#5c7c80"),
        bell(24, 74, 0.5, bronze="#5c7c80"),
        rect(0, 168, 240, 12, "#101428"),
        lit(
            "#e4f8ff",
            0.8,
            -0.8,
            man,
            placed(174, 116, mould, form("M-5 2L-8 -6H8L5 2Z", "#8a8490"), scale=1.05),
        ),
        path(
            "M177 83L184 84L180 106Z",
            fade("#ffffff", "#5cb4dc"),
            stroke="#3c78a0",
            stroke_width=0.4,
        ),
        flakes(rng, (60, 14, 190, 160), 40, 1.2, "#ffffff"),
    )


def _widow(rng: Rng) -> str:
    window, grey, wood = arch(104, 128, 92, 116), "#a8acb8", "#7a4c38"
    warp = "".join(data("M", x, "34V104") for x in range(146, 204, 3))
    cloth = "M144 98H203V142Q204 160 226 164L244 168V184H110Q148 172 144 142Z"
    weft = line("".join(data("M100", y, "h150") for y in range(101, 184, 3)), INK, 0.4, 0.2)
    folds = shade(
        "M158 112Q164 164 134 184H152Q170 160 158 112ZM186 116Q184 166 212 184H226"
        "Q190 164 186 116Z",
        0.25,
    )
    gown = "M90 88Q108 84 114 102L112 132Q140 134 140 152L138 184H60Q60 120 90 88Z"
    hair = form("M12 -12Q4 -5 -2 -3L-4 8L-10 -14Z", "#d0d0dc", depth=1)
    woman = group(
        hand(140, 94, -42, 0.75),
        limb("104 98 6, 122 110 5, 139 95 3.4", "#262038"),
        form(gown, "#3a3054", shade("M86 120Q76 156 80 184H92ZM112 146L108 184H120Z"), depth=7),
        placed(106, 66, hood("#3a3054", face(SOFT, "#e4bca0", "#8a8898"), hair), turn=12),
        limb("96 106 7, 106 128 6, 133 118 3.8", "#3a3054"),
    )
    return group(
        stone_wall(rng, "#2c1834", "#1c1228"),
        glow(110, 80, 130, "#e0787a", 0.5),
        inside(
            window,
            card_sky("#a04c78", "#f09490", "#ffdcb8", horizon=112),
            ranges(rng, 108, "#f8b8a8", "#7a406c"),
        ),
        line(window, "#4c2c48", 4),
        line(warp, "#e4dce4", 0.6, 0.85),
        limb("140 20 3, 140 176 3.4", wood),
        limb("207 20 3, 207 176 3.4", wood),
        limb("132 33 3.6, 215 33 3.6", wood),
        limb("136 68 1.6, 211 68 1.6", wood, depth=1),
        lit("#ffc8b8", 0.8, -0.7, woman),
        form(cloth, grey, weft, folds),
        form("M146 114Q160 106 178 109Q162 118 146 114Z", "#f2b35c", depth=1.5),
        hand(134, 117, -14, 0.78),
        line("M44 166Q30 176 8 170", grey, 0.8),
        form(
            oval(46, 164, 10, 10),
            grey,
            line("M38 158q10 2 16 12M42 154q10 2 15 10M36 164q8 2 12 10", INK, 0.5, 0.5),
        ),
    )


def open_book(x: float, y: float, scale: float, turn: float = 0) -> str:
    """Blank, about 100 wide, with the foot of its spine at (x, y)."""
    leaf = "M0 -2Q20 -14 47 -7L39 -40Q18 -48 0 -35Z"
    half = group(
        path("M0 4L53 0L44 -36H0Z", "#7a2c34"),
        path("M0 1Q22 -7 50 -2L42 -37H0Z", "#cdb088"),
        line("M2 -1Q22 -10 48 -4.4", "#8a6a4c", 0.4),
        path(leaf, fade("#fffdf0", "#f6e4bc")),
        shade("M0 -2L7 -5.6V-39L0 -35Z", 0.1),
    )
    both = half, group(half, transform="scale(-1 1)"), line("M0 -2V-35", "#a88860", 0.7)
    return placed(x, y, *both, scale=scale, turn=turn)


def _blind_monk(rng: Rng) -> str:
    habit = "#7a5238"
    panes = [
        circle(*polar(116, 62, 41, turn), 11, colour, stroke=INK, stroke_width=2.4)
        for turn, colour in zip(
            range(0, 360, 30), ("#2c9c9c", "#6cc8b8", "#3c6cb0") * 4, strict=True
        )
    ]
    tonsure = form("M8 -14Q-4 -13 -15 -12Q-18 -2 -13 6L-8 -2Q-2 -10 8 -10Z", "#c8c8d0", depth=1)
    blindfold = form(
        "M13 -6L14 2Q0 0 -14 0L-26 14L-25 4L-32 3L-15 -6Q0 -8 13 -6Z", "#f8f0e0", depth=1.4
    )
    monk = group(
        form(
            "M92 88Q116 82 128 102Q138 140 136 184H52Q56 112 92 88Z",
            habit,
            shade("M82 116Q68 150 68 184H80Z"),
            depth=9,
        ),
        placed(116, 64, face(OLD, WEATHERED), tonsure, blindfold, turn=-10, scale=1.12),
        form(
            "M84 78Q98 78 106 86Q118 92 127 87Q132 100 116 106Q88 108 76 94Z",
            habit,
            shade("M84 86Q104 102 126 94Q104 108 84 86Z"),
        ),
    )
    return group(
        stone_wall(rng, "#101c30", "#181428"),
        glow(116, 62, 100, "#4cc0b4", 0.6),
        circle(116, 62, 55, "#16283c", stroke="#34506a", stroke_width=3),
        *panes,
        circle(116, 62, 31, "#b4ecd8", stroke=INK, stroke_width=2.4),
        lit("#ffe0a0", 0.9, 0, monk),
        form("M108 160L206 142L208 150L170 158L174 184H146L148 162L110 168Z", LEATHER),
        glow(156, 130, 64, "#ffe0a0", 0.6),
        open_book(158, 151, 0.92, -10),
        shade("M138 134l26 2l-4 5l-22 -1Z", 0.16),
        hand(136, 128, 8, 1.2, WEATHERED),
        form("M86 106Q100 98 108 116L114 124L138 122L132 150Q104 150 96 140Q86 124 86 106Z", habit),
        form("M208 184V112Q213 108 218 112V184Z", "#f6e2b8"),
        glow(213, 100, 40, "#ffb13c", 0.8),
        flame(213, 109, 0.36),
    )


drawings = PORTRAIT.series("highlands", _bell_founder, _widow, _blind_monk)
