"""The Minstrel and his sister, as they stand in battle."""

from game.dev.art.cast import lutenist, minstrel, siblings
from game.dev.art.cast.minstrel import CLOAK, HOSE, LINEN
from game.dev.art.cast.siblings import PALE, SHIFT, bare_foot, darn, hair_bow
from game.dev.art.ending import hero_acting
from game.dev.art.kit.anatomy import profiles
from game.dev.art.kit.paint import line
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.scenery.paper import strand, worn
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.svg import ellipse, group, placed
from game.ui.rigs.rig import Anchor


def minstrel_figure() -> str:
    cloak = (
        "M146 90Q116 92 102 132Q90 180 52 222L74 218L68 240L92 226L96 246L114 222L124 234L142 184Z"
    )
    coat = (
        "M140 92Q156 88 168 98Q176 116 165 150Q176 170 182 190L170 188L162 198L150 182L140 201"
        "L132 192L116 194Q130 170 136 150Q128 116 140 92Z"
    )
    frayed = "M68 238q-10 4 -18 0t-14 4M54 222q-16 2 -22 12"
    lute = minstrel.lute(168, 153, 56, 0.96) + hair_bow(226, 113, 0.8, -20)
    figure = worn(
        [(66, 228, 62, 58)],
        on_card(
            strand(
                "M68 238q-10 14 -2 24t-10 18M96 244q6 12 -2 24M54 222q-16 2 -22 18", "#b8a0c8", 0.8
            )
        ),
        chain(
            "cloak",
            "138 98, 114 160 24, 84 232",
            in_battle(strand(frayed, "#b8a0c8", 0.8)),
            form(
                cloak,
                CLOAK,
                shade("M126 120Q106 180 74 218L92 226Q118 170 126 120Z"),
                darn(112, 156, "#8a6c48", 20),
                depth=6,
            ),
            gain=0.4,
        ),
        in_battle(
            part(
                "stowed", "130 140", minstrel.lute(112, 143, -13, 0.96), hair_bow(94, 70, 0.8, -90)
            )
        ),
        chain(
            "back-leg",
            "139 178, 127 226 9.4, 99 280 6.4, 122 289",
            limb("139 178 13, 126 228 9, 112 258 7", HOSE),
            profiles.boot(100, 292, 22),
        ),
        chain(
            "leg",
            "157 178, 182 218 10, 186 280 6.4, 209 289",
            limb("157 178 13, 184 218 10, 186 250 7", HOSE, darn(182, 218, "#8a6c48", -20)),
            profiles.boot(187, 292, 0),
        ),
        on_card(limb("162 104 7, 190 134 6, 214 116 4", "#a89c8c")),
        lutenist.far_arm("#a89c8c"),
        form(
            coat,
            minstrel.COAT,
            line("M132 151Q150 157 168 151", "#3a2226", 7),
            darn(138, 176, "#b0603c", 12),
            depth=7,
        ),
        on_card(
            minstrel.lute(168, 148, 58, 1.08),
            hair_bow(232, 106, 0.9, -20),
            profiles.fist(214, 119, -40, 0.85),
            limb("146 108 9, 132 144 8, 154 153 5", LINEN),
            profiles.hand(154, 153, -14, 0.85),
            form("M135 104Q146 94 157 103L153 122L147 119L143 125L131 119Z", minstrel.COAT),
        ),
        lutenist.playing(lute),
        part("head", "154 88", siblings.worn_head(158, 64, 5, 1.12)),
        part(
            "dangle",
            "54 99, 10 110",
            strand("M52 98q-14 -10 -22 0t-22 -4M58 102q-6 16 -22 14t-18 14", minstrel.RED, 0.9),
            on="scarf#1.4",
        ),
        minstrel.scarf(154, 90, "144 88 5, 116 102 8, 90 84 4, 66 102 8, 50 98 1"),
        size=(300, 300),
    )
    return rigged(hero_acting.MINSTREL, "148 172", figure)


def wren_figure() -> str:
    shift = (
        "M138 122Q150 116 161 124Q168 144 162 166Q180 196 192 226L176 232L168 228L150 237"
        "L136 231L104 230Q134 196 138 166Q130 142 138 122Z"
    )
    scowl = line("M2.4 -7L11.4 -3.6", "#4a2c1c", 1.5) + ellipse(6, 4.6, 0.7, 1.2, "#d8f4ff")
    stone = form("M84 86L90 77L102 78L107 88L100 97L88 96Z", "#9490a0", depth=3)
    # Drawn at ease and in front, so that her hair does not hide the throw.
    throwing = in_battle(
        chain(
            "arm", "147 133, 143 162 4.4, 170 168", limb("147 133 5, 141 164 4.4, 168 168 3", PALE)
        ),
        onto("arm", limb("147 132 7.6, 145 146 7", SHIFT)),
        part(
            "hand",
            "168 168, 172 148",
            part("weapon", "176 166", placed(85, 77, stone)),
            socket(Anchor.HAND, "174 169"),
            profiles.fist(174, 169, 8, 0.8, PALE),
            on="arm.2",
        ),
    )
    figure = group(
        chain(
            "back-leg",
            "143 188, 126 236 7, 100 280 3.8, 114 290",
            in_battle(limb("143 188 7, 131 222 8", PALE)),
            limb("132 220 8, 118 250 6, 100 280 3.6", PALE),
            bare_foot(100, 280, 14, 1.15),
        ),
        chain(
            "leg",
            "155 188, 181 236 7, 188 283 3.8, 204 290",
            in_battle(limb("155 188 7, 171 220 8", PALE)),
            limb("170 218 8, 186 244 6.4, 188 283 3.6", PALE),
            bare_foot(188, 283, 0, 1.15),
        ),
        chain(
            "off-arm", "156 132, 184 141 4, 208 132", limb("156 132 5, 184 142 4, 208 132 3", PALE)
        ),
        part(
            "off-hand",
            "207 132, 210 112",
            socket(Anchor.OFF_HAND, "215 129"),
            profiles.hand(207, 132, -20, 0.8, PALE),
            on="off-arm.2",
        ),
        onto("off-arm", limb("154 131 7, 170 137 6.6", SHIFT)),
        part(
            "cloak",
            "150 170 14, 150 232",
            form(
                shift,
                SHIFT,
                shade("M144 168L122 232L134 232ZM156 170L166 230L174 230Z", 0.2),
                line("M136 166Q150 171 164 166", "#a08860", 2),
                depth=6,
            ),
            within="90 170, 210 170, 210 250, 90 250",
            gain=0.5,
        ),
        on_card(
            limb("138 132 5, 106 132 4.4, 96 102 3", PALE),
            stone,
            profiles.fist(95, 96, -104, 0.8, PALE),
            limb("143 131 7.6, 124 133 7", SHIFT),
        ),
        part(
            "head",
            "149 122",
            socket(Anchor.MOUTH, "166 113"),
            siblings.wren_profile(152, 100, 2, 1.2, marks=scowl),
        ),
        throwing,
    )
    return rigged(hero_acting.WREN, "149 184", figure)
