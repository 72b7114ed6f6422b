"""The Minstrel and two children, on a 300 square with their feet at y = 292."""

from game.dev.art.cast import minstrel
from game.dev.art.cast.minstrel import GOLD, HOSE, LINEN
from game.dev.art.caves.acting import heroes
from game.dev.art.caves.things.props import globe_lamp, pick, wax_candle
from game.dev.art.kit.anatomy.profiles import LEATHER, SKIN, boot, fist, hand
from game.dev.art.kit.paint import INK, glow, line, mix
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, group, path, placed
from game.ui.rigs.rig import Anchor


def miner() -> str:
    """The Minstrel. There is no wind down here, so his scarf and his cloak hang."""
    cloak = "M148 90Q122 92 112 130Q104 176 88 222L104 214L110 228L122 214L134 222L146 184Z"
    coat = (
        "M140 92Q156 88 168 98Q176 116 165 150Q176 170 182 190L160 196L150 180L140 199L116 192"
        "Q130 170 136 150Q128 116 140 92Z"
    )
    trim = group(
        line("M182 188L160 194L150 178L140 197L116 190", GOLD, 2.4),
        shade("M142 158L128 194L136 196ZM156 158L166 194L172 191Z"),
        line("M166 98L136 144", LEATHER, 5),
        line("M132 151Q150 157 168 151", "#3a2226", 7),
        path("M155 150h7v8h-7Z", stroke=GOLD, stroke_width=1.5),
    )
    lamp = part("dangle#2", "235 104, 235 148", globe_lamp(235, 103, 0.92))
    figure = group(
        chain(
            "cloak",
            "138 98, 124 156 18, 110 220",
            form(cloak, "#523468", shade("M128 130Q116 180 104 216L118 214Z"), depth=6),
        ),
        part(
            "stowed",
            "130 140",
            minstrel.lute(121, 142, -24, 1.02),
            line("M77 64Q70 64 70 76", LINEN, 1.6),
            line("M75 67l9 -5M76 70l9 -5", minstrel.RED, 2),
            part("dangle", "70 74, 70 118", globe_lamp(70, 73, 0.92)),
        ),
        chain(
            "back-leg",
            "139 178, 128 226 9, 100 280 6.4, 122 289",
            limb("139 178 13, 128 228 9, 112 258 7", HOSE),
            boot(100, 292, 24),
        ),
        chain(
            "leg",
            "157 178, 183 216 10, 185 280 6.4, 208 289",
            limb("157 178 13, 186 216 10, 186 250 7", HOSE),
            boot(186, 292, 2),
        ),
        chain(
            "off-arm",
            "162 104, 186 126 6, 212 125",
            limb("162 104 7, 186 128 6, 212 125 4", "#a89c8c"),
        ),
        form(coat, minstrel.COAT, trim, depth=7),
        socket(Anchor.CHEST, "156 124"),
        on_card(pick(246, 98, 42, 0.7)),
        in_battle(
            part("instrument", "160 155", minstrel.lute(168, 153, 56, 0.96), lamp, hidden=True)
        ),
        part(
            "off-hand",
            "212 125, 223 108",
            socket(Anchor.OFF_HAND, "219 128"),
            fist(219, 128, 30, 0.95),
            on="off-arm.2",
        ),
        chain(
            "arm",
            "147 108, 158 142 8, 191 152",
            limb("147 108 9, 156 144 8, 180 151 6", LINEN, shade("M152 134l14 4l-14 1Z")),
            limb("176 150 6, 191 152 4.6", LEATHER),
        ),
        onto("arm", form("M136 104Q146 94 157 103L160 120Q148 127 138 123Z", minstrel.COAT)),
        part(
            "hand",
            "192 152, 201 134",
            socket(Anchor.HAND, "198 152"),
            fist(198, 152, 26),
            on="arm.2",
        ),
        part("head", "154 88", minstrel.head(158, 64, -3, 1.12)),
        minstrel.scarf(
            154,
            90,
            "144 92 4, 128 102 6, 134 134 5, 124 172 1",
            "146 90 5, 134 104 6, 143 126 6, 137 152 1",
        ),
    )
    return rigged(heroes.MINSTREL, "148 172", figure)


def _child(skin: str, iris: str, look: str, lid: float) -> str:
    """A face three quarters to the right. `look` is the brows and the mouth."""
    crease = mix(skin, "#3a1828", 0.7)
    white = "M-4.6 .4Q-3 -3.8 1 -3.6Q4.2 -3 4.6 1Q0 4.4 -4.6 .4Z"
    eye = group(
        path(white, "#fffaf0"),
        circle(1.1, -0.5, 2.8, iris),
        circle(1.3, -0.5, 1.6, INK),
        circle(2.2, -0.9, 0.7, "#ffffff"),
        path(data("M-4.8 .4Q-4 -4.6 1 -4.2Q4.6 -3.4 4.8 .6Q2", lid - 6, "-4.8 .4Z"), skin),
        line(data("M-4.8 .4Q1", lid - 6.4, "4.8 .4"), INK, 1),
    )
    return group(
        form("M-8 12H5L4 22Q-2 27 -8 22Z", mix(skin, crease, 0.25), depth=1),
        form(
            "M-18 -6C-20 -28 19 -28 19 -6Q18.4 -2 19.6 4Q20 16 7 19.6Q-8 20 -16 8Z",
            skin,
            glow(-4, 8, 8, "#e0585a", 0.4),
            glow(17, 8, 6, "#e0585a", 0.4),
            placed(-1.6, 0.4, eye),
            group(eye, transform="translate(13.6 .4) scale(.78 1)"),
            line("M8 4q2.6 3 -1 4", crease, 0.7),
            line(look, crease, 1.1),
            depth=2,
        ),
        form("M-15 0C-22 -4 -22 9 -14 8Z", skin, depth=1),
    )


def _trapper_head() -> str:
    hair = "#b8542c"
    fringe = "M-20 -14H21L20 -6L15 -10L12 -7L8 -12L2 -8L-2 -12L-9 -6L-12 -8L-14 2L-20 -2Z"
    bonnet = "M-24 -2C-34 -34 16 -42 23 -14Q0 -22 -17 -8Z"
    return group(
        part(
            "hair",
            "-18 2, -25 38",
            limb(
                "-18 2 5, -25 14 5, -25 28 3.4",
                hair,
                line("M-28 7l5 6l4 -4M-30 14l5 5l5 -4M-29 21l4 4l4 -4", INK, 0.5, 0.7),
            ),
            form("M-25 28L-31 39L-25 36L-21 40Z", hair, depth=1),
            line("M-28 29h6", LINEN, 2),
        ),
        _child(SKIN, "#6c8c48", "M-6 -5.6L3 -5M11 -6q3 -2 6 -.6M2.6 13.4q4 -1.6 7.6 -.4", 2),
        path(taper("-10 7 .6, -5 9 1.8, 0 8.4 .4"), INK, opacity=0.3),
        form(fringe, hair, depth=1.4),
        form(bonnet, "#5878b8", line("M-23 -5Q-6 -26 23 -17", LINEN, 2.6), depth=3),
        wax_candle(10, -42, 17, 0.7),
        form("M3 -27Q4 -33 10 -32Q17 -32 17 -24Q10 -22 3 -27Z", "#c87848", depth=1),
    )


def trapper() -> str:
    """She has brought her door with her."""
    planks = line("M196 120V292M214 120V292M232 120V292", "#40241c", 1.2)
    straps = line("M178 156H240M178 262H240", "#383c54", 8)
    nails = line("M186 156v0M205 156v0M223 156v0M186 262v0M205 262v0M223 262v0", "#c0c8dc", 2.6)
    grain = line("M187 170q3 30 0 70M206 176q-3 20 0 50M241 180q2 30 0 60", "#6c4028", 0.7)
    dress = (
        "M118 180Q134 172 150 180L154 208L166 254L152 252L146 258L130 254L118 259L100 252L114 208Z"
    )
    apron = path("M130 204H152L160 246Q142 250 126 246Z", LINEN)
    patch = path("M108 234l12 1l-1 12l-13 -2Z", "#d0a050", stroke=INK, stroke_dasharray="1 1.6")
    clog = form("M-7 0V-12H5Q9 -7 17 -7L20 -9Q21 0 14 0Z", "#c08850", depth=2)
    figure = group(
        part(
            "foot",
            "214 292",
            form(
                "M178 132L196 128L214 130L232 124L250 128V292H178Z",
                "#9c6840",
                planks,
                grain,
                straps,
                nails,
                depth=5,
            ),
            circle(190, 204, 6, "none", stroke="#d9a441", stroke_width=2.4),
            on="root",
        ),
        chain(
            "back-leg",
            "123 246, 123 264 5, 118 282 4.4, 134 289",
            limb("122 250 6, 118 282 4.4", "#686080"),
        ),
        chain(
            "leg",
            "143 246, 148 264 5, 147 282 4.4, 164 289",
            limb("144 250 6, 147 282 4.4", "#686080"),
        ),
        onto("back-leg.3", placed(117, 292, clog)),
        onto("leg.3", placed(148, 292, clog)),
        chain(
            "off-arm",
            "146 186, 160 204 5, 176 208",
            limb("146 186 6, 160 206 5, 174 208 3.6", "#7c3c48"),
        ),
        part(
            "dangle",
            "178 208, 174 264",
            line("M188 209L178 208Q172 230 180 244Q186 256 172 266", "#d8bc88", 2.4),
            on="off-arm.2",
        ),
        onto("off-arm.2", fist(179, 208, 0, 0.8)),
        form(
            dress, "#a04854", apron, patch, shade("M136 212l-3 36h5ZM148 212l3 36h4Z", 0.2), depth=5
        ),
        chain(
            "arm",
            "120 188, 100 205 5, 112 217",
            limb("120 188 6.4, 98 206 5, 112 217 3.6", "#a04854"),
        ),
        part(
            "hand",
            "112 217, 121 199",
            socket(Anchor.HAND, "117 219"),
            fist(117, 219, 24, 0.72),
            on="arm.2",
        ),
        form(
            "M114 178Q134 170 154 178L152 190L140 204L110 192Z",
            "#8c94a8",
            line("M114 186L140 197L151 185", "#e0e4f0", 1),
            depth=3,
        ),
        part("head", "134 178", placed(135, 149, _trapper_head(), scale=1.42, turn=-3)),
    )
    return rigged(
        heroes.TRAPPER,
        "134 226",
        figure,
        socket(Anchor.MOUTH, "144 168", on="head"),
        socket(Anchor.FACE, "141 153", on="head"),
        socket(Anchor.CROWN, "134 133", on="head"),
    )


def fourth() -> str:
    """He was buried sitting up, and sits still, on nothing."""
    skin, robe, hair = "#cfeee0", "#e8e4cc", "#48807c"
    mop = "M-21 6C-32 -30 18 -38 22 -8L17 -11L15 -8L10 -14L4 -9L0 -14L-7 -8L-10 -10L-14 0L-18 -1Z"
    head = group(
        _child(
            skin, "#c89430", "M-7 -4.6Q-1 -5 3 -8M10.6 -8Q13 -5.6 17 -5M3 13q3.4 1.2 7 -.6", 0.5
        ),
        in_battle(part("mouth", "6 13", path(oval(6.4, 13.4, 3.6, 3.8), "#1c4440"), hidden=True)),
        form(mop, hair, depth=2),
        form("M-23 -12Q0 -25 20 -17L18 -22L10 -24L5 -32L0 -25Q-12 -24 -22 -17Z", GOLD, depth=1),
        circle(5, -24, 1.7, "#2c9c84"),
    )
    gown = (
        "M124 104Q144 96 160 108Q166 140 162 166Q196 164 206 178Q212 200 206 248L194 242L186 252"
        "L176 242L166 248Q170 226 166 210Q120 220 108 200Q104 140 124 104Z"
    )
    stole = line("M150 104Q158 140 152 172Q186 170 192 186L190 236", "#2c9c84", 9)
    stitches = path(
        "M150 104Q158 140 152 172Q186 170 192 186L190 236",
        stroke=GOLD,
        stroke_width=3,
        stroke_dasharray="3 5",
    )
    foot = form(
        "M-4 -14H4L5 -4L15 6Q15 10 10 9L-4 1Z",
        skin,
        line("M11 4l-2 3M13 6l-2 3", hair, 0.5),
        depth=1.6,
    )
    figure = group(
        part("dangle", "183 245, 178 266", placed(178, 258, foot, turn=24), on="tail"),
        part("dangle#2", "198 243, 200 266", placed(197, 256, foot, turn=6), on="tail"),
        part(
            "off-arm",
            "156 118, 186 136",
            limb("156 118 7, 172 150 7, 186 136 5", "#b8bca8"),
            gain=0.3,
        ),
        part(
            "tail",
            "187 208 21, 186 250",
            form(
                gown,
                robe,
                shade("M118 190Q144 204 172 194L166 210L110 214ZM178 196l-2 46l6 4Z", 0.22),
                stole,
                stitches,
                depth=7,
            ),
            within="160 214, 166 210, 220 204, 220 260, 160 260",
        ),
        chain(
            "cloak",
            "128 104, 110 156 12, 96 212",
            form(
                "M128 100Q104 104 98 150Q94 190 82 214L98 208L106 218Q122 160 140 110Z",
                "#3c9c88",
                depth=5,
            ),
        ),
        part(
            "weapon",
            "188 138",
            wax_candle(194, 108, 26, 1),
            form("M182 131H207Q203 139 194 139Q186 139 182 131Z", GOLD, depth=1),
            on="hand",
        ),
        part(
            "hand",
            "176 148, 180 126",
            socket(Anchor.HAND, "188 143"),
            hand(176, 148, -16, 1, skin),
            on="arm.2",
        ),
        chain(
            "arm",
            "132 120, 143 156 10, 174 150",
            limb("132 120 10, 140 160 10, 174 150 7", robe, line("M170 140l4 20", GOLD, 3)),
        ),
        part("head", "144 102", placed(148, 74, head, scale=1.4, turn=8)),
        form("M124 98Q140 108 158 103L162 112Q142 122 120 110Z", "#3c9c88", depth=2),
        circle(151, 111, 3.6, GOLD, stroke=INK, stroke_width=0.6),
    )
    return rigged(
        heroes.FOURTH,
        "142 190",
        figure,
        socket(Anchor.MOUTH, "155 93", on="head"),
        socket(Anchor.FACE, "153 77", on="head"),
        socket(Anchor.CROWN, "148 55", on="head"),
    )
