"""Those who walk with the Minstrel, on a 300 square with their feet at y = 292."""

from game.dev.art.highlands.people import acting
from game.dev.art.kit.anatomy.profiles import LEATHER, OLD, SOFT, WEATHERED, boot, face, fist, hood
from game.dev.art.kit.paint import INK, line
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
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, group, path, placed
from game.ui.rigs.rig import Acting, Anchor, Death, Manner, Plan

_STEEL = "#93a2ba"
_BRASS = "#d9a441"


def _scraped_shield() -> str:
    outline = (
        "M166 112Q190 112 210 100L222 106L225 116L231 110Q246 114 260 112Q264 150 258 184L250 189"
        "L256 195Q246 238 214 264Q160 222 166 112Z"
    )
    # All that is left of a golden sun is the tips of a few rays.
    device = "M186 134l22 14l-12 10ZM213 124l7 26h-14ZM244 190l-22 -2l8 -12ZM213 230l-7 -26h14Z"
    scrapes = (
        "184 160 1, 198 146 5, 222 132 1", "182 176 1, 208 154 8, 238 134 1",
        "188 186 1, 214 166 8, 243 146 1", "190 200 1, 216 180 8, 241 163 1",
        "196 210 1, 216 195 6, 238 180 1", "200 221 .5, 214 210 4, 231 199 .5",
    )  # fmt: skip
    gouges = "M192 170L226 140M196 188L232 154M200 202L226 176M206 210L216 201"
    return form(
        outline,
        "#2f4f8e",
        path(device, _BRASS),
        path("M192 156L228 140L234 180L204 212Z", "#a89478"),
        path("".join(map(taper, scrapes)), "#a89478"),
        line(gouges, "#5c4434", 0.9),
        line("M186 166l44 -32M192 194l48 -36M204 212l28 -22", "#e6d8b8", 0.7),
        shade("M160 100H212V270H160Z", 0.18),
        line(outline, INK, 14, 0.6),
        line(outline, _STEEL, 11),
        line("M171 119v0M192 112v0M254 118v0M256 156v0M171 160v0M182 208v0M243 216v0", INK, 2.6),
        line("M225 116l-4 12l3 6M250 189l-12 -4", INK, 1.2),
    )


def _brannoch_head() -> str:
    beard = (
        "M-4 2Q1 10 8 8Q14 6 17 12Q21 24 15 36L13 31L8 44L5 35L0 39Q-2 30 -7 27L-9 29Q-9 14 -4 2Z"
    )
    hair = "M-2 -15Q-8 -6 -7 -2Q-10 4 -8 12L-14 20L-15 14L-23 16Q-17 6 -18 -4Q-16 -16 -2 -15Z"
    strands = line("M2 16Q2 26 5 33M9 19Q12 26 9 35M-3 14v9", "#8d8fa8", 0.6)
    return group(
        face(OLD, WEATHERED, eye="#4a6a9a"),
        line("M4 -14L6 -7M6.6 3L7 7", "#8a3c3c", 0.9),
        form(hair, "#d6d8de", depth=2),
        form(beard, "#e8e8e6", strands, depth=3),
        form("M14 8Q6 6 1 19Q8 17 12 12.6Q15 14 18 17Q18 10 14 8Z", "#ffffff", depth=1),
        form("M0 -7Q7 -8 14 -4L12 -2.6Q6 -4 0 -7Z", "#ffffff", depth=0.5),
    )


def brannoch() -> str:
    cloak = "M130 84Q84 86 72 140Q62 210 34 262L56 256L60 272L80 260L94 272L150 240Z"
    folds = shade("M92 130Q80 210 58 268L78 260Q94 200 92 130Z")
    coat = "M108 92Q150 76 184 98Q198 140 186 176L196 230L154 236L146 212L136 238L92 228L104 174Z"
    belt = line("M100 172Q146 186 190 172", "#3a2226", 10) + circle(150, 179, 6, _BRASS)
    plate = "M110 92Q150 78 182 98Q196 132 182 162Q146 176 110 162Z"
    hammer = form("M-17 -72L12 -74L14 -52L-17 -54L-32 -60Z", _STEEL, line("M7 -74v22", INK, 1))
    figure = group(
        chain(
            "cloak", "124 92, 100 170 34, 66 262", form(cloak, "#8a3a34", folds, depth=8), gain=0.7
        ),
        chain(
            "back-leg",
            "124 210, 113 244 12, 94 277 8, 120 289",
            limb("124 210 17, 108 244 13, 100 262 10", "#4c5470"),
            boot(94, 292, 14, "#6f7d98", 1.2),
        ),
        chain(
            "leg",
            "168 210, 186 241 13, 184 277 8, 210 289",
            limb("168 210 17, 186 240 13, 186 262 10", "#4c5470"),
            boot(184, 292, 0, "#6f7d98", 1.2),
        ),
        form(coat, "#35508a", shade("M120 184L108 232H120ZM162 184L168 236H178Z"), belt, depth=8),
        form(
            plate, _STEEL, line("M160 96Q172 130 162 168M138 140l10 6l-3 6", INK, 1, 0.5), depth=9
        ),
        socket(Anchor.CHEST, "156 130"),
        # In battle his hammer must pass before the shield.
        in_battle(
            part(
                "off-arm",
                "174 118, 212 170",
                placed(2, -12, _scraped_shield()),
                socket(Anchor.OFF_HAND, "212 170"),
                gain=0.4,
            )
        ),
        chain(
            "arm",
            "112 116, 95 152 12, 108 183",
            limb("112 116 14, 92 152 12, 106 180 9", "#6f7d98", line("M84 160l24 -7", INK, 1)),
        ),
        onto("arm.2", form("M82 146Q92 136 104 148Q102 162 90 162Z", _STEEL)),
        part(
            "hand",
            "108 184, 45 215",
            part(
                "weapon",
                "110 188",
                placed(110, 188, limb("0 20 3, 0 -74 3.4", LEATHER, depth=1.5), hammer, turn=-116),
            ),
            socket(Anchor.HAND, "110 188"),
            fist(110, 188, 64, 1.5, _STEEL),
            on="arm.2",
        ),
        onto("arm", form("M92 122Q112 112 132 126L128 140Q108 130 90 136Z", _STEEL)),
        form(
            "M90 122Q88 90 116 88Q138 92 136 124Q112 114 90 122Z",
            _STEEL,
            line("M90 120Q112 112 136 122", _BRASS, 3.4),
            line("M112 96l6 7l-3 4", INK, 0.9, 0.6),
            depth=6,
        ),
        form("M126 76Q148 86 170 80L174 98Q146 106 122 92Z", "#6f7d98"),
        on_card(_scraped_shield()),
        part(
            "head",
            "150 84",
            placed(152, 60, _brannoch_head(), scale=1.35, turn=3),
            socket(Anchor.MOUTH, "170 78"),
            gain=0.7,
        ),
    )
    return rigged(acting.BRANNOCH, "146 204", figure)


def isla() -> str:
    green, copper, hose = "#4d7b48", "#d2622e", "#4f4048"
    cloak = "M134 92Q108 100 98 134Q82 180 36 206L60 208L54 224L82 216L88 232L132 196Z"
    jerkin = (
        "M124 96Q142 90 156 100Q166 118 156 132L152 152Q166 172 172 196L146 190L134 204L110 194"
        "Q118 170 126 152Z"
    )
    straps = line("M122 152Q138 158 156 152M154 102L124 146", "#33202a", 5)
    fletch = path("M0 0L-4 -6V-19L0 -14L4 -19V-6Z", "#f0e6d0") + line("M0 -14V24", "#b8905c", 1.4)
    fringe = form("M14 -13Q8 -5 2 -5Q0 4 -2 12L-8 0L-2 -16Z", copper, depth=1.2)
    plait = line("M140 94l9 3M142 102l9 2M143 110l9 2M143 118l8 2M143 126l7 2", "#6e2a1c", 1)
    fold = shade("M116 126Q96 190 56 222L80 216Q110 180 116 126Z")
    stave = "195 6 1.2, 203 22 2, 226 56 3.4, 233 108 4.4, 225 162 3.4, 202 198 2, 193 216 1.2"
    head = hood(green, face(SOFT, brow="#7a3018", eye="#3f8a4a"), fringe)
    braid = form(
        taper("140 80 3, 146 98 5, 149 118 4, 145 134 2, 148 144 .6"), copper, plait, depth=2
    )
    stance = (
        "off-arm aim 52, off-arm.2 aim 16, arm aim 104, arm.2 aim 44, arrow show 0, cloak turn 8"
    )
    figure = group(
        *(placed(100 + i * 5, 88 - i * 4, fletch, turn=-38 + i * 9) for i in range(3)),
        chain("cloak", "128 100, 106 158 22, 70 218", form(cloak, green, fold, depth=7)),
        limb("108 98 8, 126 140 7", LEATHER),
        chain(
            "back-leg",
            "128 184, 113 226 8.6, 80 280 6.4, 102 289",
            limb("128 184 13, 110 232 8, 94 258 7", hose),
            boot(80, 292, 28),
        ),
        chain(
            "leg",
            "148 184, 174 221 9, 181 280 6.4, 204 289",
            limb("148 184 13, 177 222 9, 180 252 7", hose),
            boot(182, 292, -2),
        ),
        chain(
            "off-arm",
            "152 106, 188 110 6, 223 108",
            limb("152 106 8, 188 110 6, 222 107 4.4", "#7b8a5a"),
            limb("198 109 6, 218 107 5", LEATHER),
        ),
        form(jerkin, "#94623c", straps, circle(146, 155, 3, _BRASS), depth=6),
        cord("weapon 196 8, arrow 146 103, weapon 194 214", "#f0e6d0", 0.9),
        part(
            "off-hand",
            "224 108, 224 88",
            part("weapon", "231 109", form(taper(stave), "#c08a4c", depth=2)),
            socket(Anchor.OFF_HAND, "230 109"),
            fist(230, 109),
            on="off-arm.2",
        ),
        part(
            "head",
            "140 94",
            placed(143, 68, head, scale=1.15),
            socket(Anchor.MOUTH, "157 80"),
            part("hair", "141 83, 148 144", braid),
        ),
        part(
            "arrow",
            "146 103, 278 100",
            line("M146 103L264 100", "#e0c08a", 1.8),
            path("M260 95L278 99.6L260 105L263 100Z", "#e6f0f4"),
            path("M152 103l-3 -5h12l6 4.6l-6 5h-12Z", "#f0e6d0"),
            on="hand",
        ),
        part("arm", "128 110, 98 116", limb("128 110 8, 98 116 7", "#7b8a5a")),
        part(
            "arm.2",
            "98 116, 137 105",
            limb("97 116 7, 116 109 6, 136 105 4.4", "#8c9a66"),
            limb("118 109 5.6, 134 105 4.6", LEATHER),
            part(
                "hand", "137 105, 134 85", socket(Anchor.HAND, "143 104"), fist(143, 104, -8, 0.9)
            ),
        ),
    )
    acting = Acting(Plan.WALKER, Death.FLESH, Manner.SHOOT, tempo=1.1, stance=stance)
    return rigged(acting, "138 178", figure)


def traveller() -> str:
    slate = "#4a668c"
    cloak = "M134 90Q106 100 102 150Q94 214 58 256L84 254L92 268L122 258L146 266Q164 190 168 104Z"
    folds = shade("M124 120Q116 210 90 266L110 262Q128 200 124 120ZM146 140L130 262L142 264Z")
    return group(
        boot(112, 292, 18),
        boot(176, 292, -4),
        form("M140 96H168Q182 170 194 248L130 256Z", "#a08458", line("M150 166h36", INK, 6, 0.7)),
        form(
            taper("216 290 2.4, 212 160 3, 218 70 3.4, 208 40 4, 228 18 4, 244 38 3, 232 48 2"),
            "#9a6a40",
            depth=2,
        ),
        limb("158 112 11, 178 146 11, 203 134 8", slate),
        fist(214, 130, -6, 1.1),
        form(cloak, slate, folds, depth=8),
        limb("160 106 1.6, 120 176 2", LEATHER, depth=1),
        form(
            "M102 172Q120 166 138 176L134 204Q114 210 100 198Z",
            LEATHER,
            line("M102 182Q118 196 137 186", _BRASS, 1.4),
        ),
        placed(
            152,
            68,
            hood(slate, face(SOFT, WEATHERED, eye="#5a3a22"), shade("M-6 -16H18L12 -5L-2 2Z")),
            scale=1.2,
        ),
        circle(163, 103, 4, _BRASS),
    )
