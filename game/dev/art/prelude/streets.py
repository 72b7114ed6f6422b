"""The places of the town."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, halo, inside, line, sheer
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import masonry, sack, timber
from game.dev.art.kit.props.lights import lantern
from game.dev.art.kit.scenery.sky import mist, motes, smoke
from game.dev.art.kit.scenery.stage import billows, flagstones, wide_sky
from game.dev.art.kit.scenery.weather import AMBER, SLATE, WET, cobbles, downpour
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import arch, data, oval
from game.dev.art.kit.strokes import dashed
from game.dev.art.kit.svg import circle, ellipse, path, placed, rect
from game.dev.art.prelude.town import OAK, PANE, abbey, drinker, house, roofs, window

_VIEW = 0, 0, 660, 360
_WOOD = Tones("#c88c54", "#7c4c30", "#34201c")


def _nearer_dark() -> str:
    """The nearest cobbles sink into shadow, so that pale text reads over them."""
    return rect(0, 236, 640, 124, fade(sheer(INK), sheer(INK, 0.6), sheer(INK, 0.8)))


def cask(x: float, base: float) -> str:
    staves = line("M-4 0V-26M4 0V-26", INK, 0.6, 0.5) + line("M-12 -6H12M-12 -20H12", "#343850", 2)
    return placed(x, base, form("M-9 0Q-14 -13 -9 -26H9Q14 -13 9 0Z", "#8c5834", staves))


def inn_sign(x: float, y: float) -> str:
    """A gilt ram in a sling, on a bracket that juts to the right."""
    wool = (
        "M14 22Q12 13 21 14Q26 9 32 13Q39 9 43 15Q52 16 49 25Q52 34 42 34Q34 39 28 34Q16 37 14 22Z"
    )
    return placed(
        x,
        y,
        glow(32, 26, 50, AMBER, 0.55),
        line("M0 0H58q6 -4 0 -7M0 18Q6 4 22 0M32 0V12", INK, 2),
        line("M20 32l-2 13M25 33v12M39 33v12M44 32l2 13", "#d8a040", 2.4),
        form(wool, "#ffd060", line("M32 10V38", "#a83030", 4), depth=2),
        form("M46 14Q54 8 62 19Q60 24 48 23Z", "#b87428", circle(56, 16, 0.9, INK), depth=1),
        line("M52 13c-9 -7 -12 9 -3 7", "#fff0c0", 2.2),
    )


def _the_fleece(rng: Rng) -> list[str]:
    tiles = "".join(data("M190", y, "H450") for y in range(58, 112, 6))
    roof = "M198 112L226 52Q320 58 414 52L442 112Z"
    studs = "".join(data("M", x, "110V162") for x in range(212, 440, 36))
    gable = "M282 162V102L320 58L358 102V162Z"
    company = "#6c2c20"
    return [
        wide_sky("#0e1030", "#242c68", "#5460a4"),
        billows(
            rng,
            [(-10, 50), (200, 84), (420, 70), (650, 30)],
            22,
            Tones("#6470b0", "#303a78", "#242c68"),
        ),
        path(
            "M400 200Q470 170 490 122Q540 114 590 122Q610 150 650 160V200Z",
            fade("#a0a8dc", "#303870", "#1c2450"),
        ),
        abbey(540, 122, 0.4, Tones("#98a4d8", "#4c5898", "#303a74")),
        roofs(rng, 640, 176, 16, "#282e60"),
        *(
            house(rng, x, 226, size, tone)
            for x, size, tone in (
                (166, 0.9, "#48508c"),
                (482, 0.8, "#48508c"),
                (96, 1.2, "#545488"),
                (556, 0.95, "#4c5c8c"),
            )
        ),
        cobbles(rng, (0, 224, 640, 360), SLATE, (252, 320, 388)),
        smoke(rng, 250, 30, 50, "#6c74a8", "#242c68"),
        masonry(rng, "M240 70V28H262V70Z", (240, 28, 262, 70), SLATE, 6),
        masonry(
            rng,
            "M218 228V160H422V228Z",
            (218, 160, 422, 228),
            Tones("#b09090", "#645470", "#28203c"),
            7,
        ),
        rect(212, 110, 216, 52, fade("#7c7098", "#d0a888")),
        line(studs + "M212 148H428M212 112L248 148M428 112L392 148", OAK, 3),
        path(roof, fade("#5060a0", "#1c2048")),
        inside(roof, dashed(tiles, "#141634", 1.4, 8), line(roof, "#93a8dc", 2, 0.7)),
        path(gable, fade("#8c80a4", "#e8bc90")),
        line(gable + "M282 104H358M320 60V104M298 104L320 82L342 104M282 148H358", OAK, 3),
        line("M276 108L320 56L364 108", "#161832", 7)
        + line("M276 104L320 52L364 104", "#93a8dc", 1),
        window(320, 114, 40, 26),
        window(265, 120, 18, 22) + window(375, 120, 18, 22),
        line("M210 162H430", OAK, 6),
        window(
            256, 176, 54, 34, drinker(241, 210, 0.62, company), drinker(271, 210, 0.66, company, -1)
        ),
        window(
            384, 176, 54, 34, drinker(368, 210, 0.68, company), drinker(399, 210, 0.6, company, -1)
        ),
        glow(320, 204, 70, AMBER, 0.7),
        path(arch(320, 228, 34, 56), PANE, stroke=OAK, stroke_width=4),
        path("M303 228V190l13 -6V224Z", "#6c3824"),
        inn_sign(428, 112),
        lantern(293, 164, 0.8),
        cask(208, 232) + cask(436, 232) + cask(458, 234),
        house(rng, 10, 244, 1.8, "#383c6c"),
        house(rng, 640, 244, 1.7, "#383c6c"),
        _nearer_dark(),
        downpour(rng, _VIEW, 260),
    ]


def stall(x: float, base: float, scale: float, stripe: str) -> str:
    awning = "M-32 -62H32L42 -42" + "q-6 8 -12 0" * 7 + "Z"
    stripes = "".join(data("M", at * 9.2, "-62L", at * 12.4, -36) for at in (-3, -1, 1, 3))
    heaps = "".join(f"M{at} {-21 - at % 3 * 2}h0" for at in range(-26, 28, 4))
    return placed(
        x,
        base,
        glow(0, 0, 56, INK, 0.9, 0.14),
        rect(-34, -46, 68, 30, INK, opacity=0.55),
        timber("M-35 0V-46M35 0V-46", 3, _WOOD),
        line(heaps, "#e89040", 5),
        form(
            "M-37 -20H37V-4H-37Z",
            "#74503c",
            line("M-37 -12H37M-12 -20v16M14 -20v16", INK, 0.7, 0.6),
            depth=2,
        ),
        lantern(20, -44, 0.6),
        form(awning, "#d8d4cc", line(stripes, stripe, 10), line("M-32 -61H32", WET, 2), depth=3),
        scale=scale,
    )


def _market_cross(rng: Rng) -> list[str]:
    stone = Tones("#c4dcdc", "#6c8c98", "#24384c")
    steps = (
        form(
            data("M", 320 - half, y, "V", y - 11, "H", 320 + half, "V", y, "Z"),
            "#7894a0",
            line(data("M250", y - 10, "H390"), "#d8f0f0", 1.6),
            dashed(data("M250", y - 5, "H390"), "#24384c", 10, 0.8, half / 2.4),
            depth=3,
        )
        for half, y in ((66, 236), (52, 225), (38, 214), (24, 203))
    )
    cross = "M311 192L314 84H294V70H314V48H326V70H346V84H326L329 192Z"
    pennants = "M110 96Q210 150 314 108M326 108Q430 150 530 96"
    flags = (
        placed(
            320 + side * (210 - at * 20.4),
            96 + at * 10.8 - at * at * 0.96,
            path("M-5 0L0 13L5 0Z", ("#d85050", "#e8c060", "#70b0d0")[at % 3]),
            turn=-side * (24 - at * 4.6),
        )
        for side in (-1, 1)
        for at in range(1, 10)
    )
    fronts = (
        (236, 0.7),
        (404, 0.7),
        (182, 0.9),
        (458, 0.9),
        (112, 1.2),
        (528, 1.2),
        (26, 1.5),
        (614, 1.5),
    )
    return [
        wide_sky("#08202c", "#1c4c60", "#64a4ac"),
        glow(320, 80, 170, "#b8ecec", 0.65),
        billows(
            rng,
            [(-10, 30), (200, 60), (320, 130), (440, 56), (650, 24)],
            20,
            Tones("#88c0c4", "#2c6070", "#28586c"),
        ),
        roofs(rng, 640, 172, 15, "#2c5868"),
        *(house(rng, x, 218, size, "#50788c") for x, size in fronts),
        mist((0, 170, 640, 240), "#64a4ac", 0.3),
        cobbles(rng, (0, 217, 640, 360), Tones("#80b0bc", "#2c5064", "#0c1c2c"), (216, 456)),
        line(pennants, INK, 0.9),
        *flags,
        glow(320, 238, 100, INK, 0.9, 0.12),
        *steps,
        line(oval(320, 77, 18, 18), stone.dark, 7) + line(oval(320, 77, 18, 18), "#a0bcc4", 5),
        form(
            cross,
            "#a0bcc4",
            line(
                "M317 100l6 8l-6 8l6 8l-6 8l6 8l-6 8l6 8M323 100l-6 8l6 8l-6 8l6 8l-6 8l6 8l-6 8",
                stone.dark,
                0.9,
            ),
            circle(320, 77, 4, stone.mid, stroke=stone.dark),
        ),
        form("M305 192L308 176H332L335 192Z", "#88a4b0"),
        stall(200, 232, 1, "#c04048"),
        stall(440, 232, 1, "#3c8c60"),
        stall(70, 248, 1.25, "#d09838"),
        stall(572, 248, 1.25, "#7c4c9c"),
        _nearer_dark(),
        downpour(rng, _VIEW, 260),
    ]


def dough(x: float, y: float, scale: float, cloth: str = "") -> str:
    """Rising in its bowl."""
    cover = "M-17 -6Q-14 -27 2 -25Q16 -24 19 -4L12 -9L6 -2L-3 -12L-10 -10Z"
    return placed(
        x,
        y,
        form("M-15 -11C-18 -29 18 -29 15 -11Z", "#fff0cc", depth=2),
        form(
            "M-17 -13H17Q15 0 7 0H-7Q-15 0 -17 -13Z",
            "#b86c3c",
            line("M-17 -9H17", "#f0d098", 1),
            depth=2,
        ),
        form(cover, cloth, line("M-16 -14Q0 -24 18 -12", "#ffffff", 1.4, 0.7), depth=2)
        if cloth
        else "",
        scale=scale,
    )


def _bakehouse(rng: Rng) -> list[str]:
    brick = Tones("#f0a868", "#a85434", "#401c1c")
    dome = "M226 226V150Q230 88 294 72L300 0H340L346 72Q410 88 414 150V226Z"
    mouth = "M282 176V154C282 112 358 112 358 154V176Z"
    flour = Tones("#f8e4bc", "#c8a47c", "#6c4840")
    logs = ((302, 219), (314, 219), (326, 219), (338, 219), (308, 209), (320, 209), (332, 209))
    return [
        rect(0, 0, 640, 226, fade("#281824", "#5c3834")),
        glow(320, 150, 330, "#e88040", 0.6, 0.6),
        timber(
            "M0 22H640M30 22V226M610 22V226M30 70L78 22M610 70L562 22",
            11,
            Tones("#7c4c30", "#3c2420", "#1c1018"),
        ),
        window(
            128,
            62,
            76,
            78,
            rect(90, 62, 76, 78, fade("#182458", "#4c68b0")),
            downpour(rng, (96, 70, 166, 128), 60),
            alight=False,
        ),
        timber("M86 142H170", 5, _WOOD),
        flagstones(rng, Tones("#84503c", "#40282c", "#181020"), 224),
        glow(320, 244, 190, "#ff9c3c", 0.55, 0.26),
        masonry(rng, dome, (226, 0, 414, 226), brick, 8),
        glow(320, 152, 110, AMBER, 0.75),
        dashed(mouth, "#e8b888", 16, 9, 1.4),
        path(mouth, halo("#fffbe0", "#ffc040", "#c8401c"), stroke=brick.dark, stroke_width=2),
        line("M292 173l16 -4M312 173l18 -2M334 170l14 3", "#a82c14", 5),
        form("M266 176H374V186H266Z", "#b8947c"),
        path("M290 226V210Q320 184 350 210V226Z", "#201018"),
        *(circle(x, y, 5.4, "#c89058", stroke="#4c2818", stroke_width=1.6) for x, y in logs),
        motes(rng, (280, 90, 360, 170), 12, "#ffd070"),
        timber("M436 84H590M436 132H590", 5, _WOOD),
        *(
            dough(x, y, 1, cloth)
            for x, y, cloth in (
                (460, 82, ""),
                (510, 82, "#5878b8"),
                (560, 82, ""),
                (470, 130, "#c05048"),
                (520, 130, ""),
                (566, 130, ""),
            )
        ),
        timber("M212 232L228 116", 3.6, _WOOD),
        placed(230, 102, form("M-10 16V-14Q0 -28 10 -14V16L0 22Z", "#d8a060"), turn=8),
        timber("M66 238V198M186 238V198M54 197H198", 7, _WOOD),
        dough(92, 194, 1.5, "#5878b8") + dough(156, 194, 1.7),
        ellipse(480, 236, 60, 5, "#f8e4bc", opacity=0.25),
        sack(490, 228, 1.3, flour) + sack(448, 234, 1.2, flour, -5) + sack(536, 236, 1.1, flour, 8),
    ]


drawings = PLACE.series("prelude", _the_fleece, _market_cross, _bakehouse)
