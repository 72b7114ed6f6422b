"""Lights and crossings along the road."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, inside, lamp, line, sheer
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import boulder, masonry, spoked_wheel, timber
from game.dev.art.kit.props.lights import lantern
from game.dev.art.kit.scenery import stage
from game.dev.art.kit.scenery.plants import pine, treeline
from game.dev.art.kit.scenery.sky import birds, crescent, mist, motes, stars, streaks, sun
from game.dev.art.kit.shapes import arch, below, data, roughened, scatter, through, winding
from game.dev.art.kit.strokes import dashed, dots
from game.dev.art.kit.svg import Drawing, circle, ellipse, path, placed, rect


def _beacon_hill() -> Drawing:
    rng = Rng(2, "beacon")
    flame = (
        "M-34 0C-56 -22 -40 -40 -42 -58Q-30 -50 -27 -38C-30 -66 -4 -72 -6 -100Q12 -86 10 -66"
        "C22 -76 34 -84 32 -106C54 -82 36 -62 38 -44Q50 -48 58 -66C66 -36 46 -24 34 0Z"
    )
    fire = (1, "#e8402a"), (0.8, "#ff8c2e"), (0.58, "#ffd058"), (0.36, "#fffadc")
    bars = "".join(
        data("M", 320 + at * 15, 100, "Q", 320 + at * 12, 108, 320 + at * 12.5, 122)
        + data("Q", 320 + at * 12, 146, 320 + at * 3, 152)
        for at in range(-3, 4)
    )
    legs = "M320 150V196M314 152Q312 178 290 198M326 152Q328 178 350 198M304 180H336"
    stone = Tones("#ffac60", "#70404a", "#1c1630")
    cairn = (296, 204), (342, 204), (320, 206), (272, 216), (366, 216), (302, 219), (336, 220)
    return PLACE.drawing(
        "decks/highlands/pictures/beacon-hill",
        stage.wide_sky("#080a28", "#161e52", "#34448a"),
        stars(rng, (0, 0, 640, 180), 90),
        stage.peaks(rng, [(86, 142), (556, 134)], "#141a44", "#38488a"),
        lamp(86, 141, 1.8, "#ff9a3c"),
        lamp(556, 133, 1.8, "#ff9a3c"),
        mist((0, 176, 640, 236), "#6474b8", 0.6),
        glow(324, 100, 250, "#f0562a", 0.75),
        path("M0 228Q170 226 240 206Q320 188 400 206Q470 226 640 228V360H0Z", fade("#40304a", INK)),
        stage.ground(rng, Tones("#3c2e48", "#221c38", "#0e0c1e"), 226),
        glow(320, 222, 240, "#ff7a30", 0.6, 0.2),
        glow(322, 100, 110, "#ffc060", 0.9),
        path("M283 118Q284 146 310 152H330Q356 146 357 118Z", fade("#ffd058", "#e8402a")),
        *(placed(320, 122, path(flame, colour), scale=size) for size, colour in fire),
        path("M296 44q-8 -12 2 -24q-2 12 4 16ZM376 44q-2 -14 12 -22q-4 12 -6 18Z", "#ff8c2e"),
        line(bars + "M282 118Q320 126 358 118M287 137Q320 144 353 137", "#1c0e1a", 3.2),
        line(legs, "#d8703c", 7),
        line(legs, "#1c0e1a", 5),
        *(boulder(rng, x, y, 40, 18, stone) for x, y in cairn),
        *(boulder(rng, x, 226, w, w / 2, stone) for x, w in ((226, 22), (414, 26), (446, 14))),
        motes(rng, (340, 6, 480, 96), 22, "#ff9a3c", 1.5),
        stage.tufts(rng, (20, 226, 620, 234), 30, 10, "#161028"),
        stage.verge(rng, "#080614"),
    )


def hanging_pot(x: float, y: float, drop: float, kind: int) -> str:
    """A pan, a kettle or a cauldron on a string."""
    shape = (
        "M-1.5 0h3V10a9 9 0 1 1 -3 0Z",
        "M-9 20Q-11 8 -2 6V4h4V6Q7 7 8 12L14 7L11 18L8 20Z",
        "M-9 6H9L7 9Q14 22 0 22T-7 9Z",
    )[kind]
    copper = across("#ffd8a0", "#d8803c", "#6a2c24")
    hung = line(data("M0", -drop, "V0M-6 8Q0 -7 6 8"), "#1c1420", 1)
    return placed(x, y + drop, hung, path(shape, copper, stroke="#2c141c", stroke_width=0.8))


def _tinkers_cart() -> Drawing:
    rng = Rng(3, "cart")
    gold, wood = "#f2c060", Tones("#e0a060", "#6a3c2c", "#2a161c")
    body = "M236 184L224 82Q320 62 416 82L404 184Z"
    roof = "M202 88Q206 72 226 66Q320 40 414 66Q434 72 438 88Q320 62 202 88Z"
    scroll = "M0 0C10 -12 18 8 30 -2c6 -6 -2 -11 -5 -6M0 0C-10 -12 -18 8 -30 -2c-6 -6 2 -11 5 -6"
    firs = Tones("#246058", "#123c40", "#0a222c")
    bulbs = (60, 91), (100, 101), (140, 102), (176, 96), (470, 97), (508, 103), (548, 100)
    return PLACE.drawing(
        "decks/highlands/pictures/tinkers-cart",
        stage.wide_sky("#0c2c40", "#1c6c70", "#7cc0a0", "#e4e8a8"),
        stars(rng, (0, 0, 640, 90), 40),
        crescent(498, 42, 14, "#e4f0c8"),
        stage.wide_ridge(rng, [140, 160, 172, 180, 170, 150, 156], "#3c8878", "#94c498"),
        treeline(rng, [(0, 196), (320, 210), (640, 194)], 32, "#2a6c64"),
        stage.ground(rng, Tones("#40745c", "#1e4440", "#0c1a22"), 208),
        *(pine(rng, x, 220, h, firs) for x, h in ((74, 112), (26, 200), (566, 104), (612, 196))),
        glow(320, 226, 230, "#ffb050", 0.55, 0.2),
        ellipse(320, 224, 108, 6, INK, opacity=0.55),
        line("M28 76Q120 124 206 84M434 84Q520 126 612 78", "#0a1c24", 1),
        *(lamp(x, y + 2, 3, rng.choice(("#ffc45e", "#ff8a70"))) for x, y in bulbs),
        timber("M240 184L150 222M400 184L438 222M410 194h14M422 208h14", 4, wood),
        timber("M372 60V32M364 32H380", 7, Tones("#88b0a0", "#2c3440", INK)),
        inside(
            body,
            path(body, fade("#701c34", "#cc3c3c", "#8c2434")),
            line("".join(f"M{x} 60V150" for x in range(230, 420, 12)), "#501428", 0.9, 0.6),
            rect(220, 148, 200, 36, fade("#1c7074", "#103c4c")),
            line("M220 148H420" + body, gold, 4),
            *(placed(x, 166, line(scroll, gold, 1.5), circle(0, 4, 2, gold)) for x in (280, 360)),
        ),
        glow(320, 116, 70, "#ffc45e", 0.7),
        path("M300 138V108a20 20 0 0 1 40 0V138Z", fade("#fff6cc", "#ffb040"), stroke=gold),
        line("M320 88V138M300 112H340M296 139H344", "#501428", 2.4),
        path("M286 98l12 4V138l-12 3ZM354 98l-12 4V138l12 3Z", "#1c7074", stroke=gold),
        stage.edge_lit(roof, fade("#2c7c68", "#103840"), "#c8e8b0", (0, 2)),
        dashed("M204 89Q320 63 436 89", gold, 5, 5, 2),
        *(
            hanging_pot(x, 84, drop, kind)
            for x, drop, kind in ((244, 10, 0), (268, 28, 1), (372, 8, 2), (394, 24, 0))
        ),
        hanging_pot(228, 88, 48, 2),
        lantern(208, 88, 1.3),
        lantern(432, 88, 1.3),
        timber("M228 186H412", 5, wood),
        spoked_wheel(264, 199, 24, 10, Tones("#ffe090", "#d8983c", "#3c1c1c")),
        spoked_wheel(370, 193, 30, 12, Tones("#ffe090", "#d8983c", "#3c1c1c")),
        stage.tufts(rng, (0, 220, 640, 232), 34, 10, "#12302e"),
        stage.verge(rng, "#08141a"),
    )


def _toll_bridge() -> Drawing:
    rng = Rng(4, "bridge")
    stone, rock = Tones("#ffd898", "#6c5850", "#2a2430"), Tones("#e0b070", "#4c4440", "#201e28")
    curve = "M226 232V208A94 88 0 0 1 414 208V232"
    span = "M120 116L320 96L520 116V232H414V208A94 88 0 0 0 226 208V232H120Z"
    house = "M284 108V56h-5V44h82V56h-5V108H336V84a16 16 0 0 0 -32 0V108Z"
    cliffs = []
    for side in (-1, 1):
        steps = (330, 92), (250, 104), (186, 110), (164, 150), (136, 168), (106, 230)
        edge = roughened(rng, [(320 + side * dx, y) for dx, y in steps], 0.1, 2)
        seams = "".join(
            through(
                [(x, y), (x + side * 16, y + 12), (x + side * 4, y + 70), (x - side * 5, y + 22)]
            )
            for x, y in scatter(rng, (320 + side * 190, 112, 320 + side * 320, 190), 12)
        )
        cliffs += [
            *(
                pine(rng, 320 + side * dx, 110, rng.uniform(44, 84), Tones(*rock[1:], INK), 6)
                for dx in (236, 268, 302)
            ),
            stage.edge_lit(below(edge, 232), fade(rock.mid, rock.dark), rock.light, (side * 2, 2)),
            path(seams, rock.light, opacity=0.13),
        ]
    return PLACE.drawing(
        "decks/highlands/pictures/toll-bridge",
        stage.wide_sky("#7c7c58", "#d8ac58", "#fce0a0", "#fff4d0"),
        sun(190, 56, 15, "#ffe8a0"),
        streaks(rng, (0, 10, 640, 80), 7, 190, "#fff0c0"),
        stage.peaks(rng, [(470, 48), (130, 76)], "#a88c60", "#fce0a0"),
        path("M200 120L270 150L290 176L312 190L336 186L356 160L440 120V232H200Z", "#dcb878"),
        path("M200 140L256 172L268 200L300 226H346L376 192L388 168L440 140V232H200Z", "#a88c60"),
        path(winding([(322, 188, 3), (312, 198, 6), (330, 208, 10), (320, 230, 22)]), "#fffbe8"),
        mist((200, 184, 440, 250), "#fff4d0", 0.75),
        masonry(rng, span, (120, 94, 520, 232), stone, 10),
        line(curve, stone.dark, 14),
        dashed(curve, "#b0906c", 12, 7, 1.2),
        timber("M130 116L320 97L510 116", 4, stone),
        glow(320, 90, 30, "#fff4d0"),
        line("M310 70V92M317 68V94M324 68V94M331 70V92M304 78H336M304 87H336", stone.dark, 1.6),
        masonry(rng, house, (278, 44, 362, 108), stone, 8),
        stage.edge_lit(
            "M272 46Q296 34 304 14H336Q344 34 368 46Z", fade("#a83c34", "#58202c"), "#ffc080"
        ),
        *(path(arch(x, 68, 6, 13), "#ffd060") for x in (294, 346)),
        line("M320 14V2", stone.dark, 1.2),
        path("M320 2q12 -2 26 5q-14 0 -26 3Z", "#c8382e"),
        *(path(f"M{x} 112h16v44l-8 -8l-8 8Z", fade("#c8382e", "#7c202c")) for x in (206, 418)),
        *cliffs,
        birds(rng, (280, 140, 360, 172), 4, "#58484a"),
        stage.ground(rng, Tones("#988050", "#4c4838", "#1a1a20"), 226),
        dots(scatter(rng, (0, 232, 640, 330), 50), "#c8a868", 2, 0.3),
        stage.tufts(rng, (0, 225, 640, 232), 30, 10, "#302e2a"),
        path("M0 226H640V240H0Z", fade(sheer("#fce0a0", 0.15), sheer("#fce0a0"))),
        stage.verge(rng, "#121218"),
    )


def drawings() -> Iterator[Drawing]:
    yield from (_beacon_hill(), _tinkers_cart(), _toll_bridge())
