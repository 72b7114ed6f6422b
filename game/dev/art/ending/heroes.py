"""The four who fight, as battle figures and close up."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.cast import siblings
from game.dev.art.cast.minstrel import LINEN
from game.dev.art.cast.siblings import bare_foot
from game.dev.art.ending import hero_acting, kin
from game.dev.art.kit.anatomy import profiles
from game.dev.art.kit.paint import INK, Tones, glow, line
from game.dev.art.kit.plates import close_up, hero_figure
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.scenery.moor import flakes, ranges, ridge
from game.dev.art.kit.scenery.paper import PAPER_CARD, adrift, piece, strand, sunrise, worn
from game.dev.art.kit.scenery.plants import sheaf
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import Point, data, oval
from game.dev.art.kit.strokes import locks, taper
from game.dev.art.kit.svg import Drawing, group, path, placed
from game.ui.rigs.rig import Anchor

STRAW = "#f0cc68"


def daisies(*at: Point) -> str:
    petals = "".join(data("M", x - 2.2, y, "h4.4m-3.3 -1.9l2.2 3.8m0 -3.8l-2.2 3.8") for x, y in at)
    return (
        line(petals, "#6c6050", 2)
        + line(petals, "#ffffff", 1.4)
        + path("".join(oval(x, y, 1.1, 1.1) for x, y in at), "#f8b020")
    )


def _plait(course: str, weave: str) -> str:
    return form(
        taper(course),
        STRAW,
        path(weave, stroke="#a87830", stroke_width=9, stroke_dasharray=".7 4"),
        depth=2,
    )


def _hay_girl_figure() -> str:
    russet = "#b4532c"
    smock = (
        "M134 110Q150 104 162 112Q170 132 166 152Q182 196 188 234Q150 246 108 234"
        "Q122 190 132 152Q126 128 134 110Z"
    )
    smocking = line(
        "M132 128l5 5l5 -5l5 5l5 -5l5 5l5 -5l5 5M132 135l5 5l5 -5l5 5l5 -5l5 5l5 -5l5 5",
        "#f4d8a0",
        0.9,
    )
    hair = "M12 -8Q12 -22 -2 -22Q-20 -20 -18 0Q-16 10 -8 12Q-5 4 -3 -1Q4 -4 7 -12Z"
    head = group(
        profiles.face(profiles.SOFT, profiles.SKIN, "#a87830", "#4c84b8"),
        glow(12, 3.4, 3.6, "#f03c30"),
        line("M5 4h0M7.4 5.4h0M8.6 3.4h0M4 6.4h0", "#a85830", 0.7),
        form(hair, STRAW, line("M6 -17Q-8 -14 -11 8M0 -20Q-15 -14 -15 2", "#b88838", 0.6), depth=2),
        daisies((-17, -6), (-12, -10), (-6, -13), (0, -15), (6, -16), (11, -14)),
    )
    near_tuft = locks("116 146 12, 117 146 12", 104, 2)
    far_tuft = locks("172 144 11, 173 144 11", 84, 2)
    tines = "".join(data("M", x, "0v-15") for x in range(-28, 29, 8))
    rake = placed(
        216,
        52,
        strand("M0 0V236M-14 1L0 28L14 1", "#c89858", 3.6),
        strand(tines, "#e8c890", 2.4),
        limb("-32 0 3.4, 32 0 3.4", "#a87440", depth=2),
        line("M-20 -6q-8 12 -4 24M12 -6q10 8 8 22M18 -8q10 2 14 14", STRAW, 1),
        turn=12,
    )
    figure = group(
        chain(
            "back-leg",
            "140 186, 134 238 7.4, 120 283 4, 136 290",
            in_battle(limb("140 186 8, 134 230 8", profiles.SKIN)),
            limb("134 228 8, 128 256 6.4, 120 283 4", profiles.SKIN),
            bare_foot(120, 283, 0, 1.15, profiles.SKIN),
        ),
        chain(
            "leg",
            "154 186, 167 238 7.4, 170 283 4, 186 290",
            in_battle(limb("154 186 8, 164 230 8", profiles.SKIN)),
            limb("164 228 8, 170 254 6.4, 170 283 4", profiles.SKIN),
            bare_foot(170, 283, 0, 1.15, profiles.SKIN),
        ),
        part(
            "hair#2",
            "155 96, 172 144",
            in_battle(piece(far_tuft, STRAW)),
            _plait("154 94 4, 168 116 4.6, 172 144 2", "M154 94Q170 116 172 144"),
            on="head",
        ),
        chain(
            "off-arm",
            "158 120, 180 136 5, 198 119",
            limb("158 120 6, 180 138 5, 197 120 3.4", profiles.SKIN),
        ),
        part(
            "cloak",
            "149 160 20, 148 238",
            form(
                smock,
                russet,
                smocking,
                shade("M140 156L124 238L136 240ZM158 156L166 240L174 238Z", 0.25),
                line("M108 228Q150 240 188 228", "#f4d8a0", 2),
                depth=7,
            ),
            within="90 160, 210 160, 210 255, 90 255",
            gain=0.4,
        ),
        part("weapon", "191 167", in_battle(placed(4.7, -22, rake)), on_card(rake), on="hand"),
        part(
            "off-hand",
            "197 118, 201 98",
            socket(Anchor.OFF_HAND, "202 117"),
            profiles.fist(202, 117, 12, 0.9),
            on="off-arm.2",
        ),
        chain(
            "arm",
            "144 124, 155 158 5, 186 166",
            limb("144 126 6, 154 160 5, 184 166 3.6", profiles.SKIN),
        ),
        part(
            "hand",
            "185 166, 190 142",
            socket(Anchor.HAND, "191 167"),
            profiles.fist(191, 167, 12, 0.9),
            on="arm.2",
        ),
        onto("arm", limb("143 120 8.6, 148 142 7.6", LINEN)),
        part(
            "hair",
            "138 92, 116 146",
            in_battle(piece(near_tuft, STRAW)),
            _plait("138 92 5, 124 112 5, 116 146 2.4", "M138 92Q122 112 116 146"),
            on="head",
        ),
        on_card(piece(near_tuft + far_tuft, STRAW)),
        part(
            "head",
            "147 108",
            socket(Anchor.MOUTH, "165 94"),
            placed(150, 82, head, scale=1.22, turn=-3),
        ),
    )
    return rigged(hero_acting.HAY_GIRL, "148 182", figure)


def _shepherd_figure() -> str:
    wool, fleece = "#5c7448", "#eadfc4"
    jerkin = (
        "M132 90Q150 82 168 96Q178 130 172 160Q182 178 178 194q-6 8 -12 2q-6 9 -14 2"
        "q-8 8 -14 0q-9 7 -14 -2q-9 0 -6 -10Q128 150 122 124Q122 100 132 90Z"
    )
    curls = "".join(
        data("M", 128 + at * 37 % 42, 100 + at * 4.4, "a3 3 0 1 0 5 1") for at in range(21)
    )
    head = group(
        profiles.face(profiles.OLD, profiles.WEATHERED, "#c8c0b8", "#5c7c94"),
        form(
            "M-4 2Q0 10 8 8.4L14 8.6L14 11L9 11.6L13 14Q17 22 9 26L6 23L2 25Q-7 16 -4 2Z",
            "#b4aca4",
            depth=1.6,
        ),
        form("M-4 -8L-6 0Q-8 8 -14 10Q-19 0 -14 -10Z", "#b4aca4", depth=1.6),
        form(
            "M-18 -5Q-23 -20 -4 -23Q12 -23 16 -14L25 -9Q8 -11 -18 -5Z",
            "#7a5c44",
            line("M-17 -9Q0 -14 15 -13", INK, 0.7, 0.5),
            depth=2,
        ),
    )
    crook = "L215 62C216 46 218 26 234 26C252 26 252 52 238 54Q234 56 240 66"
    figure = group(
        chain(
            "back-leg",
            "138 186, 134 230 9, 121 280 6.4, 144 289",
            limb("138 186 13, 132 230 9, 126 258 7", "#6c5848"),
            profiles.boot(122, 292, 6),
        ),
        chain(
            "leg",
            "160 186, 172 228 9, 172 280 6.4, 195 289",
            limb("160 186 13, 172 228 9, 172 256 7", "#6c5848"),
            profiles.boot(173, 292),
        ),
        chain("arm", "162 104, 185 134 7, 207 125", limb("162 104 8, 184 136 7, 206 126 5", wool)),
        form(
            jerkin,
            fleece,
            line(curls, "#a89878", 0.9),
            line("M122 158Q150 166 176 158", profiles.LEATHER, 5),
            depth=7,
        ),
        part(
            "hand",
            "206 125, 207 100",
            part(
                "weapon",
                "213 124",
                in_battle(strand("M209 248" + crook, "#c89c60", 4.6)),
                on_card(strand("M208 290" + crook, "#c89c60", 4.6)),
            ),
            socket(Anchor.HAND, "213 124"),
            profiles.fist(213, 124, 0, 1, profiles.WEATHERED),
            on="arm.2",
        ),
        part(
            "dangle",
            "146 176, 140 236",
            strand(
                "M146 176C166 196 150 226 142 204S150 180 146 176Q128 200 138 236", "#5f8a48", 2
            ),
            on="off-hand",
        ),
        chain(
            "off-arm",
            "142 106, 129 142 8, 142 169",
            limb("142 106 9, 128 142 8, 141 168 5.4", wool),
        ),
        part(
            "off-hand",
            "142 169, 160 160",
            socket(Anchor.OFF_HAND, "145 175"),
            profiles.fist(145, 175, 62, 0.95, profiles.WEATHERED),
            on="off-arm.2",
        ),
        part(
            "head",
            "153 90",
            socket(Anchor.MOUTH, "171 78"),
            placed(156, 66, head, scale=1.18, turn=-4),
        ),
        form("M141 86Q154 95 166 90L166 98L170 110L158 101Q146 101 139 94Z", "#c8583c", depth=2),
    )
    return rigged(hero_acting.SHEPHERD, "149 180", figure)


def _minstrel(rng: Rng) -> str:
    return worn(
        [(246, 150, 76, 90), (-10, 0, 50, 50)],
        sunrise(rng, (188, 104), "#b8587c", "#f09880", "#ffe2a4"),
        adrift(rng, "#f8b898", (206, 48, 30), (30, 104, 34), (212, 132, 66), (18, 156, 60)),
        close_up(siblings.carrying(), (22, -218), 1.62),
    )


def _wren(rng: Rng) -> str:
    return worn(
        [(244, 10, 64, 60)],
        sunrise(rng, (196, 128), "#28706c", "#80bc98", "#fff0b8"),
        adrift(rng, "#b8d8a8", (204, 50, 40), (26, 134, 44)),
        ranges(rng, 150, "#d8e4b0", "#28584c"),
        close_up(kin.wren_figure(), (149, 100), 1.52),
    )


def _hay_girl(rng: Rng) -> str:
    hay = Tones("#ffe8a0", "#e0a848", "#8a5430")
    return worn(
        [(-6, 14, 64, 64)],
        sunrise(rng, (44, 96), "#4c84b8", "#a8ccd8", "#fff0c0", horizon=130),
        ridge(rng, "134 126 132 124", "#e8bc58", "#a8682c", 0.02),
        sheaf(24, 150, 36, hay),
        sheaf(56, 136, 20, hay),
        sheaf(218, 156, 42, hay),
        close_up(_hay_girl_figure(), (154, 76), 1.42),
        flakes(rng, (0, 20, 240, 180), 40, 1, "#fff0b0"),
    )


def _shepherd(rng: Rng) -> str:
    gate = "M8 112V180M70 116V180M8 122L70 126M8 138L70 141M8 154L70 156M8 170L70 126"
    return worn(
        [(-6, 150, 60, 70)],
        sunrise(rng, (52, 78), "#6c5c9c", "#c89cb8", "#ffe0c0"),
        ranges(rng, 122, "#e8c0c0", "#3c5448"),
        strand(gate, "#a87c54", 4),
        close_up(_shepherd_figure(), (160, 64), 1.3),
    )


def drawings() -> Iterator[Drawing]:
    yield from PAPER_CARD.series("ending", _minstrel, _wren, _hay_girl, _shepherd)()
    yield hero_figure("decks/ending/figures/minstrel", kin.minstrel_figure())
    yield hero_figure("decks/ending/figures/wren", kin.wren_figure())
    yield hero_figure("decks/ending/figures/hay-girl", _hay_girl_figure())
    yield hero_figure("decks/ending/figures/shepherd", _shepherd_figure())
