"""The four who fight, as battle figures and close up."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.cast import minstrel, siblings
from game.dev.art.cast.minstrel import CLOAK, HOSE, LINEN
from game.dev.art.cast.siblings import PALE, SHIFT, bare_foot, darn, hair_bow
from game.dev.art.kit.anatomy import profiles
from game.dev.art.kit.paint import INK, Tones, glow, line
from game.dev.art.kit.plates import close_up, hero_figure
from game.dev.art.kit.scenery.moor import flakes, ranges, ridge
from game.dev.art.kit.scenery.paper import PAPER_CARD, adrift, piece, strand, sunrise, worn
from game.dev.art.kit.scenery.plants import sheaf
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import Point, data, oval
from game.dev.art.kit.strokes import locks, taper
from game.dev.art.kit.svg import Drawing, ellipse, group, path, placed

STRAW = "#f0cc68"


def _minstrel_figure() -> str:
    cloak = (
        "M146 90Q116 92 102 132Q90 180 52 222L74 218L68 240L92 226L96 246L114 222L124 234L142 184Z"
    )
    coat = (
        "M140 92Q156 88 168 98Q176 116 165 150Q176 170 182 190L170 188L162 198L150 182L140 201"
        "L132 192L116 194Q130 170 136 150Q128 116 140 92Z"
    )
    return worn(
        [(66, 228, 62, 58)],
        strand("M68 238q-10 14 -2 24t-10 18M96 244q6 12 -2 24M54 222q-16 2 -22 18", "#b8a0c8", 0.8),
        form(
            cloak,
            CLOAK,
            shade("M126 120Q106 180 74 218L92 226Q118 170 126 120Z"),
            darn(112, 156, "#8a6c48", 20),
            depth=6,
        ),
        limb("139 178 13, 126 228 9, 112 258 7", HOSE),
        profiles.boot(100, 292, 22),
        limb("157 178 13, 184 218 10, 186 250 7", HOSE, darn(182, 218, "#8a6c48", -20)),
        profiles.boot(187, 292, 0),
        limb("162 104 7, 190 134 6, 214 116 4", "#a89c8c"),
        form(
            coat,
            minstrel.COAT,
            line("M132 151Q150 157 168 151", "#3a2226", 7),
            darn(138, 176, "#b0603c", 12),
            depth=7,
        ),
        minstrel.lute(168, 148, 58, 1.08),
        hair_bow(232, 106, 0.9, -20),
        profiles.fist(214, 119, -40, 0.85),
        limb("146 108 9, 132 144 8, 154 153 5", LINEN),
        profiles.hand(154, 153, -14, 0.85),
        form("M135 104Q146 94 157 103L153 122L147 119L143 125L131 119Z", minstrel.COAT),
        siblings.worn_head(158, 64, 5, 1.12),
        strand("M52 98q-14 -10 -22 0t-22 -4M58 102q-6 16 -22 14t-18 14", minstrel.RED, 0.9),
        minstrel.scarf(154, 90, "144 88 5, 116 102 8, 90 84 4, 66 102 8, 50 98 1"),
        size=(300, 300),
    )


def _wren_figure() -> str:
    shift = (
        "M138 122Q150 116 161 124Q168 144 162 166Q180 196 192 226L176 232L168 228L150 237"
        "L136 231L104 230Q134 196 138 166Q130 142 138 122Z"
    )
    scowl = line("M2.4 -7L11.4 -3.6", "#4a2c1c", 1.5) + ellipse(6, 4.6, 0.7, 1.2, "#d8f4ff")
    return group(
        limb("132 220 8, 118 250 6, 100 280 3.6", PALE),
        bare_foot(100, 280, 14, 1.15),
        limb("170 218 8, 186 244 6.4, 188 283 3.6", PALE),
        bare_foot(188, 283, 0, 1.15),
        limb("156 132 5, 184 142 4, 208 132 3", PALE),
        profiles.hand(207, 132, -20, 0.8, PALE),
        limb("154 131 7, 170 137 6.6", SHIFT),
        form(
            shift,
            SHIFT,
            shade("M144 168L122 232L134 232ZM156 170L166 230L174 230Z", 0.2),
            line("M136 166Q150 171 164 166", "#a08860", 2),
            depth=6,
        ),
        limb("138 132 5, 106 132 4.4, 96 102 3", PALE),
        form("M84 86L90 77L102 78L107 88L100 97L88 96Z", "#9490a0", depth=3),
        profiles.fist(95, 96, -104, 0.8, PALE),
        limb("143 131 7.6, 124 133 7", SHIFT),
        siblings.wren_profile(152, 100, 2, 1.2, marks=scowl),
    )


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
    return group(
        limb("134 228 8, 128 256 6.4, 120 283 4", profiles.SKIN),
        bare_foot(120, 283, 0, 1.15, profiles.SKIN),
        limb("164 228 8, 170 254 6.4, 170 283 4", profiles.SKIN),
        bare_foot(170, 283, 0, 1.15, profiles.SKIN),
        _plait("154 94 4, 168 116 4.6, 172 144 2", "M154 94Q170 116 172 144"),
        limb("158 120 6, 180 138 5, 197 120 3.4", profiles.SKIN),
        form(
            smock,
            russet,
            smocking,
            shade("M140 156L124 238L136 240ZM158 156L166 240L174 238Z", 0.25),
            line("M108 228Q150 240 188 228", "#f4d8a0", 2),
            depth=7,
        ),
        rake,
        profiles.fist(202, 117, 12, 0.9),
        limb("144 126 6, 154 160 5, 184 166 3.6", profiles.SKIN),
        profiles.fist(191, 167, 12, 0.9),
        limb("143 120 8.6, 148 142 7.6", LINEN),
        _plait("138 92 5, 124 112 5, 116 146 2.4", "M138 92Q122 112 116 146"),
        piece(
            locks("116 146 12, 117 146 12", 104, 2) + locks("172 144 11, 173 144 11", 84, 2), STRAW
        ),
        placed(150, 82, head, scale=1.22, turn=-3),
    )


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
    return group(
        limb("138 186 13, 132 230 9, 126 258 7", "#6c5848"),
        profiles.boot(122, 292, 6),
        limb("160 186 13, 172 228 9, 172 256 7", "#6c5848"),
        profiles.boot(173, 292),
        limb("162 104 8, 184 136 7, 206 126 5", wool),
        form(
            jerkin,
            fleece,
            line(curls, "#a89878", 0.9),
            line("M122 158Q150 166 176 158", profiles.LEATHER, 5),
            depth=7,
        ),
        strand(
            "M208 290L215 62C216 46 218 26 234 26C252 26 252 52 238 54Q234 56 240 66",
            "#c89c60",
            4.6,
        ),
        profiles.fist(213, 124, 0, 1, profiles.WEATHERED),
        strand("M146 176C166 196 150 226 142 204S150 180 146 176Q128 200 138 236", "#5f8a48", 2),
        limb("142 106 9, 128 142 8, 141 168 5.4", wool),
        profiles.fist(145, 175, 62, 0.95, profiles.WEATHERED),
        placed(156, 66, head, scale=1.18, turn=-4),
        form("M141 86Q154 95 166 90L166 98L170 110L158 101Q146 101 139 94Z", "#c8583c", depth=2),
    )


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
        close_up(_wren_figure(), (149, 100), 1.52),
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
    yield hero_figure("decks/ending/figures/minstrel", _minstrel_figure())
    yield hero_figure("decks/ending/figures/wren", _wren_figure())
    yield hero_figure("decks/ending/figures/hay-girl", _hay_girl_figure())
    yield hero_figure("decks/ending/figures/shepherd", _shepherd_figure())
