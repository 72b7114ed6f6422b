"""The landmarks that the hill folk built."""

from game.core.rng import Rng
from game.dev.art.highlands.country.growth import HEATHER
from game.dev.art.highlands.places.mill import gear
from game.dev.art.highlands.places.roads import hanging_pot
from game.dev.art.kit.diorama import (
    LAMP,
    TURF,
    block,
    bush,
    cast_shadow,
    drum,
    floor,
    pool,
    roof,
    stone,
    sward,
    wall,
    window,
)
from game.dev.art.kit.landmarks import landmarks, plot
from game.dev.art.kit.paint import INK, Tones, fade, glow, lamp, line
from game.dev.art.kit.palette import BARK, BRASS, IRON, IVORY, SCARLET, WOOD
from game.dev.art.kit.props.fixtures import icicles, perched_crow, sack, spoked_wheel
from game.dev.art.kit.props.lights import lantern
from game.dev.art.kit.scenery.stage import beam
from game.dev.art.kit.shading.studio import glint, rod, rope, solid
from game.dev.art.kit.shapes import arch, oval
from game.dev.art.kit.strokes import dashed, tube
from game.dev.art.kit.svg import circle, ellipse, path, placed, rect

_SANDSTONE = Tones("#fff0c8", "#c0a078", "#54404c")
_WATER = Tones("#b0ece8", "#58b0c8", "#2c6890")
_TEAL = Tones("#88e0c0", "#1f8478", "#103c4c")


def _cold_hearth(rng: Rng) -> list[str]:
    slate, hearth = Tones("#dce4f4", "#7c8cb0", "#2c3458"), "M80 124V106a16 16 0 0 1 32 0V124Z"
    gable = (
        "30 122, 30 92, 42 92, 42 80, 56 80, 56 68, 96 44,"
        "126 70, 126 84, 150 84, 150 100, 162 100, 162 122"
    )
    return [
        plot(rng, TURF),
        cast_shadow(100, 124, 56),
        rod("M40 92L70 42M52 70L42 60M150 84L122 46", BARK, 3.6),
        wall(rng, gable, 10, slate),
        path("M130 94h13v15h-13Z", "#1c2038", stroke=slate.light),
        wall(rng, "70 126, 70 84, 85 62, 86 22, 106 22, 107 62, 122 84, 122 126", 7, slate),
        block("83 24, 83 18, 109 18, 109 24", 7, slate),
        path(tube("99 14 2, 104 8 3, 122 8 3, 142 4 .5"), "#e8ecf4", opacity=0.6),
        dashed(hearth[:-1], slate.light, 7, 5),
        path(hearth, fade("#140c1c", "#701c20", "#ff7a2c")),
        rod("M72 84H120", WOOD, 3.6),
        glow(96, 124, 44, "#ff8a3a", 0.85, 0.6),
        lamp(96, 121, 3.4, "#ff9a3c"),
        line("M96 91V104", INK, 1.2) + path("M88 103h16q4 11 -8 11t-8 -11Z", INK),
        rod("M40 134V98", WOOD, 4.5) + line("M38 104h4M38 119h4", "#fff8e0", 1.2),
        perched_crow(52, 77, 0.9),
        stone(rng, 150, 134, 18, 11, slate),
        stone(rng, 168, 129, 13, 8, slate),
        sward(rng, TURF, (44, 132, 150, 146), 9),
    ]


def _salt_well(rng: Rng) -> list[str]:
    salt, plum = Tones("#ffffff", "#ecdce8", "#9484b4"), Tones("#e098a8", "#8c4870", "#40203c")
    crystals = (36, 126, 30), (48, 132, 18), (26, 130, 14), (162, 126, 24), (172, 131, 14)
    return [
        plot(rng, salt),
        line("M52 140l14 -3l10 6l18 -1M118 146l10 -6l18 2", salt.dark, 0.8),
        cast_shadow(102, 128, 38),
        drum(rng, 100, 124, 36, 24, Tones("#f4e8f4", "#9890b8", "#443c70"), "#fffaf6"),
        ellipse(100, 100, 27, 8, fade("#10283c", "#38b8b8")),
        *(
            icicles(rng, x, x + 18, y, 16, "#fffaf6")
            for x, y in ((64, 107), (82, 112), (100, 112), (118, 107))
        ),
        rod("M69 102V48M131 102V48", WOOD, 5.5),
        rod("M66 68H146V80H155", WOOD, 3),
        rod("M82 68H118", BARK, 10) + dashed("M90 68H110", "#f0d8a8", 11, 2),
        line("M100 72V82M93 88Q100 76 107 88", "#40202c", 1.4),
        solid("M92 87H108L106 100H94Z", BRASS, depth=1.5),
        roof("50 54, 72 18, 128 18, 150 54", plum),
        icicles(rng, 70, 130, 18, 9, "#fffaf6"),
        icicles(rng, 49, 151, 54, 10, "#fffaf6"),
        *(
            block(f"{x - 5} {y}, {x - 4} {y - h + 6}, {x} {y - h}, {x + 3} {y}", 4, salt)
            for x, y, h in crystals
        ),
        glint(37, 98, 6, "#b8fff4"),
        glint(128, 118, 5, "#b8fff4"),
    ]


def _root_cellar(rng: Rng) -> list[str]:
    vault = "M46 126V92Q46 56 100 56T154 92V126Z"
    jars = (
        rect(x, y - 11, 8, 11, rng.choice(("#f04868", "#b868e0", "#90d858", "#ffa838")), rx=2)
        + line(f"M{x + 1} {y - 11}h6", IVORY.light, 2)
        for y in (98, 116)
        for x in (54, 64, 74, 118, 128, 138)
    )
    roots = tube(
        "60 64 2, 64 74 1.5, 61 82 .3",
        "76 57 2, 74 68 1.5, 79 77 .3",
        "128 58 2, 125 68 1.5, 130 78 .3",
    )
    return [
        plot(rng, TURF),
        solid("M18 128Q24 44 100 38Q176 44 182 128Q100 142 18 128Z", TURF, depth=7),
        sward(rng, TURF, (54, 48, 146, 60), 12),
        line(vault, "#382820", 14) + dashed(vault[:-1], "#b8a488", 10, 8, 1.4),
        path(vault, fade("#201820", "#54402c")),
        path("M46 122H154L160 134Q100 142 40 134Z", fade("#6c5034", "#b8945c")),
        glow(100, 100, 58, LAMP, 0.75),
        path(roots, "#c09060"),
        *jars,
        rod("M52 99H85M115 99H148M52 117H85M115 117H148", WOOD, 2.4),
        block("112 42, 120 16, 126 18, 118 43", 12, WOOD),
        solid("M84 46L88 36H116L114 46Z", WOOD, fill="#ffe8a0", depth=1),
        rod(
            "".join(f"M92 {y}h16" for y in range(34, 124, 11)) + "M90 126L93 26M110 126L107 26",
            WOOD,
            2.4,
        ),
        *(
            ellipse(x, 131, 2, 3.4, SCARLET.mid, stroke=INK, stroke_width=0.6)
            for x in (120, 125, 133, 138)
        ),
        sack(60, 134, 0.45, IVORY),
        bush(rng, 168, 130, 13, HEATHER, "#ffd0f0"),
    ]


def _tinkers_cart(rng: Rng) -> list[str]:
    boards = line("".join(f"M{x} 40V90" for x in range(48, 140, 8)), SCARLET.dark, 0.7, 0.5)
    skirt = rect(40, 90, 100, 20, _TEAL.mid) + line(
        "M40 90H140M56 100q8 -7 16 0t16 0t16 0t16 0", BRASS.mid, 1.8
    )
    return [
        plot(rng, TURF),
        cast_shadow(96, 128, 52),
        spoked_wheel(82, 114, 13, 8, BARK),
        spoked_wheel(138, 110, 16, 8, BARK),
        rod("M52 108L16 128M60 108L28 132", WOOD, 3),
        block("50 110, 44 50, 136 50, 130 110", 20, SCARLET, boards, skirt),
        path("M138 100L141 62L150 57L146 96Z", fade("#ffe8a0", "#f09030")),
        rod("M140 108L158 130M149 102L168 124M146 115l9 -5M152 123l10 -5", WOOD, 2.4),
        solid(
            "M34 54Q38 36 58 28Q104 16 148 26Q162 30 166 42L144 55Q90 42 34 54Z",
            _TEAL,
            line(
                "M144 55Q140 34 126 23M72 48Q74 32 84 22M108 48Q108 32 106 20", _TEAL.dark, 1, 0.6
            ),
        ),
        dashed("M35 55Q90 43 144 56L165 43", BRASS.mid, 3.4, 4, 1),
        rod("M126 30V12M122 12h8", IRON, 4.5),
        rod("M77 63V80M103 63V80", _TEAL, 6),
        window(90, 71, 18, 20),
        placed(0, 0, hanging_pot(76, 70, 8, 0), hanging_pot(160, 70, 10, 1), scale=0.75),
        lantern(34, 55, 0.75),
        spoked_wheel(66, 118, 15, 8, BRASS),
        spoked_wheel(116, 115, 19, 10, BRASS),
        sward(rng, TURF, (40, 134, 160, 146), 9),
    ]


def _toll_bridge(rng: Rng) -> list[str]:
    span = "M68 130V120a32 30 0 0 1 64 0V130"
    return [
        plot(rng, TURF),
        wall(rng, "16 126, 18 98, 70 78, 130 78, 174 98, 176 126", 12, _SANDSTONE),
        path(span, fade("#1c1828", "#34485c")),
        pool(rng, "M84 114H124Q128 130 146 142Q100 156 56 142Q70 128 84 114Z", _WATER),
        line(span, _SANDSTONE.dark, 9) + dashed(span, _SANDSTONE.light, 7, 5.5),
        rod("M17 98L70 78H130L175 98", _SANDSTONE, 3.4),
        wall(rng, "78 78, 78 38, 118 38, 118 78", 10, _SANDSTONE),
        path(arch(98, 77, 20, 28), fade("#fff6cc", "#ffa838"), stroke=_SANDSTONE.dark),
        line("M93 54V76M98 50V76M103 54V76M88 62H108M88 70H108", "#40282c", 1.2),
        line("M102 18V4", INK, 1.2) + path("M102 3q10 -1 20 4q-10 1 -20 4Z", SCARLET.mid),
        roof("70 41, 88 16, 116 16, 134 34, 122 41", SCARLET),
        *(
            solid(f"M{x} 90h12v28l-6 -6l-6 6Z", SCARLET, circle(x + 6, 100, 3, BRASS.mid), depth=1)
            for x in (44, 140)
        ),
        stone(rng, 26, 132, 24, 18),
        stone(rng, 170, 133, 24, 16),
    ]


def _mill_yard(rng: Rng) -> list[str]:
    frame = line("M74 70H146M110 34V70M92 52V70M128 52V70", BARK.mid, 2.6)
    return [
        plot(rng, Tones("#d8c078", "#989050", "#4c5038")),
        cast_shadow(124, 124, 44),
        wall(rng, "78 124, 78 68, 144 68, 144 124", 30, _SANDSTONE),
        solid("M78 69L110 32L144 69Z", IVORY, frame, depth=1),
        roof("110 28, 140 12, 181 55, 150 73", Tones("#f0a070", "#a04c3c", "#4c2030")),
        block("146 34, 146 12, 155 12, 155 42", 5, _SANDSTONE),
        rod("M73 73L110 29L150 73", BARK, 4),
        window(110, 57, 11, 13),
        window(128, 84, 11, 11),
        solid(arch(128, 124, 17, 27), _TEAL, depth=1),
        pool(rng, oval(66, 132, 44, 10), _WATER),
        rod("M22 58V122M22 92L38 56", BARK, 3.4),
        spoked_wheel(71, 94, 33, 8, BARK),
        dashed(oval(67, 96, 36, 36), BARK.mid, 11, 4, 10),
        spoked_wheel(63, 98, 33, 8, WOOD),
        block("12 60, 12 53, 62 49, 62 56", 6, WOOD, top="#b0ece8"),
        path(tube("65 50 3, 72 56 3, 74 68 1"), "#f0fcff"),
        sack(152, 130, 0.5, IVORY),
        sack(167, 126, 0.45, IVORY, 10),
    ]


def _mill_loft(rng: Rng) -> list[str]:
    boards = line("".join(f"M{x} 10V116" for x in range(46, 176, 9)), BARK.dark, 0.8, 0.4)
    oak = Tones("#ffd890", "#c07c3c", "#40201c")
    return [
        plot(rng, TURF),
        floor(WOOD),
        block(
            "40 115, 40 68, 106 16, 172 68, 172 115", 9, BARK, boards, glow(100, 76, 70, LAMP, 0.7)
        ),
        rod("M42 70V115M170 70V115", WOOD, 5),
        rod("M32 74L106 15L180 74", Tones("#f0a070", "#a04c3c", "#4c2030"), 8),
        circle(82, 58, 11, "#fffbe8", stroke=BARK.dark, stroke_width=3),
        line("M71 58H93M82 47V69", BARK.dark, 1.4),
        rod("M112 26V122", BARK, 5),
        gear(146, 70, 14, oak),
        gear(112, 90, 27, oak),
        beam("M73 65L91 50L152 132H100Z", "#fff0c0", 0.35),
        rope("M58 58V80", IVORY, 1.2),
        sack(58, 98, 0.45, IVORY),
        sack(46, 130, 0.65, IVORY, -6),
        sack(68, 126, 0.55, IVORY, 6),
        sack(154, 126, 0.6, IVORY),
        path("M76 132Q88 128 93 121Q100 130 112 132Q92 137 76 132Z", fade("#ffffff", IVORY.mid)),
    ]


drawings = landmarks(
    "highlands",
    _cold_hearth,
    _salt_well,
    _root_cellar,
    _tinkers_cart,
    _toll_bridge,
    _mill_yard,
    _mill_loft,
)
