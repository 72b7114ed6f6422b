"""The pit pony and the salamander, on a 300 square with their feet at y = 292."""

from game.dev.art.caves.acting import heroes
from game.dev.art.caves.things.props import globe_lamp
from game.dev.art.kit.paint import INK, fade, glow, line
from game.dev.art.kit.props.lights import flame
from game.dev.art.kit.rigging import chain, in_battle, onto, part, rigged, socket
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.svg import circle, ellipse, group, path, placed
from game.ui.rigs.rig import Anchor

_BAY = "#b87844"
_FAR_BAY = "#7c4c34"
_FLAX = "#f0e0bc"
_HARNESS = "#3c2428"
_BRASS = "#f2c05c"


def _hoof(x: float, y: float, turn: float = 0, hair: str = _FLAX) -> str:
    feather = (
        "M-8 -28L-3 -25L2 -29L8 -26Q10 -16 15 -8L8 -10L5 -6L0 -10L-5 -5L-8 -9L-14 -5Q-9 -16 -8 -28Z"
    )
    horn = form("M-11 0L-10 -12H11L16 0Z", "#4c4458", depth=2)
    return placed(x, y, horn, form(feather, hair, depth=2), turn=turn)


def _pony_head() -> str:
    skull = (
        "M203 90Q216 72 238 80Q252 88 257 106L277 140Q285 156 273 164Q262 170 250 161"
        "Q244 151 232 146Q206 142 201 116Z"
    )
    forelock = "M216 78Q240 66 254 88Q260 98 258 110L251 100L249 108L242 95L236 100Q232 86 216 78Z"
    return group(
        form("M228 80Q228 62 238 54Q244 68 240 84Z", _FAR_BAY, depth=2),
        form(
            skull,
            _BAY,
            path("M246 88L262 100L284 148L272 146Q256 120 246 88Z", "#fff4e0"),
            glow(270, 158, 26, "#54404c"),
            line("M212 112Q216 136 236 138", _FAR_BAY, 1.2),
            line("M214 84L226 124L252 148M244 152L270 128", _HARNESS, 4.4),
            line("M256 157Q264 162 274 159", INK, 1.1),
            path("M269 145q6 -1 6 6q-5 1 -6 -6Z", INK),
            depth=5,
        ),
        circle(250, 147, 3.6, "none", stroke=_BRASS, stroke_width=1.8),
        circle(219, 100, 2.6, _BRASS),
        path("M231 112Q237 103 245 112Q238 119 231 112Z", INK),
        circle(240, 110, 1.6, "#ffffff"),
        line("M230 107Q235 101 241 103", _FAR_BAY, 1.1),
        form(forelock, _FLAX, depth=2),
        form("M208 88Q200 68 208 54Q222 66 222 84Z", _BAY, shade("M210 64l7 18h-6Z", 0.6), depth=2),
    )


def pony() -> str:
    body = (
        "M62 160C80 142 116 154 144 148Q166 140 178 112Q190 86 214 82L232 134Q220 152 216 180"
        "Q216 204 200 222L198 244L196 272H180L179 246L172 228Q134 240 102 222Q92 240 76 252L70 274"
        "H53L56 248Q54 240 62 228Q42 186 62 160Z"
    )
    mane = (
        "M214 78Q178 74 164 106Q154 134 132 148L152 150L156 142L166 146L170 130L180 134L182 116"
        "L192 120L194 102L204 104Z"
    )
    tail = "M66 156Q34 150 28 190Q26 224 12 246L26 240L26 256L38 242L44 250Q54 210 52 180Z"
    dapples = "".join(oval(x, y, 3.4, 2.6) for x, y in ((76, 170), (88, 176), (72, 184), (84, 190)))
    coat = group(
        glow(136, 226, 44, "#f0c890", 0.6, 0.5),
        path(dapples, _FLAX, opacity=0.35),
        line("M102 222Q112 200 104 182M172 228Q164 210 170 194", _FAR_BAY, 1.6),
        line("M134 150Q130 196 138 236M132 176Q90 200 50 196", _HARNESS, 6),
    )
    trunk = chain(
        "back-leg",
        "81 224 19, 65 250 10, 61 270 8.4, 74 290",
        form(body, _BAY, coat, depth=8),
        within="40 222, 102 224, 102 296, 40 296",
    )
    figure = group(
        chain(
            "tail",
            "62 160, 40 196 13, 28 248",
            form(tail, _FLAX, line("M44 170Q34 204 30 236", "#b89a78", 0.9)),
        ),
        chain(
            "back-leg#2",
            "104 214, 98 252 8, 104 272 7, 116 290",
            limb("100 206 18, 110 236 11, 98 252 8, 104 274 7", _FAR_BAY),
        ),
        onto("back-leg#2.3", _hoof(105, 292, 0, "#b8a890")),
        chain(
            "arm",
            "198 200, 229 222 10, 226 256",
            limb("198 200 14, 232 220 10, 228 252 7", _FAR_BAY),
        ),
        onto("arm.2", _hoof(222, 272, 20, "#b8a890")),
        chain(
            "leg",
            "186 226 14, 191 248 9.4, 188 270 8, 200 290",
            trunk,
            within="170 228, 204 224, 210 296, 170 296",
        ),
        onto("back-leg.3", _hoof(61, 292)),
        onto("leg.3", _hoof(188, 292)),
        form(
            "M114 148Q134 142 152 146L152 176Q132 182 114 176Z",
            "#a83840",
            line("M114 171Q132 177 152 171", _BRASS, 2),
        ),
        form(mane, _FLAX, line("M196 86Q178 98 174 124M166 116l-8 20", "#b89a78", 0.9), depth=3),
        limb("162 134 7, 178 166 11, 212 190 8", "#54343c"),
        line("M158 120Q172 166 212 190", _BRASS, 2.6),
        circle(158, 119, 3.6, _BRASS),
        part("dangle", "134 179, 134 214", globe_lamp(134, 178, 0.72)),
        part(
            "head",
            "214 112",
            part("hand", "262 160, 280 136", socket(Anchor.HAND, "264 160")),
            _pony_head(),
            gain=0.7,
        ),
    )
    return rigged(
        heroes.PONY,
        "130 196",
        figure,
        socket(Anchor.MOUTH, "272 158", on="head"),
        socket(Anchor.FACE, "240 117", on="head"),
        socket(Anchor.CROWN, "228 94", on="head"),
    )


def _toes(x: float, y: float, colour: str) -> str:
    toes = "0 -6 3.4, -11 -2 2.8", "0 -6 3.4, 19 -6 2.6", "0 -6 3.6, 13 -2 3", "0 -6 3.6, 2 -2 3"
    return placed(x, y, *(limb(toe, colour, depth=1) for toe in toes))


def salamander() -> str:
    red, far = "#f05a28", "#a83020"
    body = (
        "M196 150C212 136 246 142 266 160Q274 172 260 180Q244 192 224 194C220 236 196 262 146 264"
        "C86 268 30 252 28 202C26 158 84 144 96 174C102 192 80 202 72 188C82 192 88 184 84 176"
        "C74 160 50 174 54 200C60 232 112 222 140 214"
        "C176 204 176 170 196 150Z"
    )
    spots = (
        (192, 182, 6), (182, 206, 7), (160, 222, 6), (134, 228, 7), (106, 234, 5), (78, 230, 6),
        (52, 220, 4.4), (41, 196, 4), (51, 171, 3), (206, 160, 4),
    )  # fmt: skip
    skin = group(
        path(
            "M270 172Q236 182 214 180C208 230 180 250 110 256L140 280L250 250Z",
            fade("#ffe890", "#ffa840"),
        ),
        line("M212 204l12 3M208 218l12 5M200 231l10 8M188 241l7 11M172 248l4 12", "#d8702c", 1),
        *(ellipse(x, y, r * 1.15, r, "#ffe070", stroke="#b8301c") for x, y, r in spots),
        line("M267 171Q240 182 220 172l-2 -3", "#581418", 1.6),
        circle(258, 161, 1.3, "#581418"),
    )
    crest = (
        (204, 152, 0.8, -34),
        (188, 172, 0.95, -54),
        (176, 198, 0.9, -46),
        (152, 216, 0.8, -30),
        (124, 224, 0.6, -16),
    )
    trunk = chain(
        "tail",
        "96 242 18, 46 214 15, 44 176 11, 86 170",
        form(body, red, skin, depth=6),
        within="10 140, 106 140, 106 204, 98 216, 94 275, 10 275",
        gain=0.6,
    )
    trunk = part(
        "head", "203 182 23", trunk, within="176 160, 190 120, 280 120, 280 200, 226 202", gain=0.7
    )
    figure = group(
        *(
            part(
                f"hair#{number}",
                f"{x} {y}, {x - 20} {y - 30}",
                placed(x, y, flame(0, 0, size), turn=turn),
                on="head" if number == 1 else "",
            )
            for number, (x, y, size, turn) in enumerate(crest, 1)
        ),
        chain(
            "leg#2",
            "208 226, 236 251 7, 240 284 5, 256 289",
            limb("208 226 10, 238 250 7, 240 284 5", far),
        ),
        onto("leg#2.3", _toes(241, 292, far)),
        chain(
            "back-leg#2",
            "122 250, 140 269 7, 134 284 5, 150 289",
            limb("122 250 10, 142 270 7, 134 284 5", far),
        ),
        onto("back-leg#2.3", _toes(135, 292, far)),
        onto(
            "head",
            form(oval(240, 146, 9, 9), far, depth=2),
            in_battle(path("M216 168L258 168L246 184L222 190Z", "#581418")),
        ),
        part(
            "jaw",
            "221 178 6",
            trunk,
            on="head",
            within="219 172, 240 177.4, 268 171, 280 175, 270 200, 228 196",
            gain=0.7,
        ),
        chain(
            "leg",
            "192 230, 180 260 8, 194 284 5, 210 289",
            limb("192 230 11, 178 260 8, 194 284 5", red),
        ),
        onto("leg.3", _toes(195, 292, red)),
        chain(
            "back-leg",
            "98 246, 78 266 8, 86 284 5, 102 289",
            limb("98 246 13, 76 266 8, 86 284 5", red),
        ),
        onto("back-leg.3", _toes(87, 292, red)),
        onto(
            "head",
            form(oval(228, 153, 12, 12), red, depth=2),
            circle(229, 153, 8.6, "#ffe070", stroke="#581418"),
            ellipse(231, 153, 5.4, 6.6, INK),
            circle(233, 150, 2.2, "#ffffff"),
        ),
        part("hand", "254 176, 272 152", socket(Anchor.HAND, "254 176"), on="head"),
    )
    return rigged(
        heroes.SALAMANDER,
        "150 242",
        figure,
        socket(Anchor.MOUTH, "266 172", on="head"),
        socket(Anchor.FACE, "231 155", on="head"),
        socket(Anchor.CROWN, "216 147", on="head"),
    )
