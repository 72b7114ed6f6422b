"""The mine: timber, coal, and what the miners left."""

from game.core.rng import Rng
from game.dev.art.caves.scenes import props
from game.dev.art.kit.cave import rock
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line, mix, soft
from game.dev.art.kit.palette import WREN_GREEN
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import sack, spoked_wheel
from game.dev.art.kit.props.lights import LAMP_BRASS, LAMPLIGHT, lantern, pit_lamp
from game.dev.art.kit.scenery.sky import motes, rain, rays
from game.dev.art.kit.scenery.stage import flagstones
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import data, roughened, scatter, sparkle
from game.dev.art.kit.strokes import dashed, dots
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect

SUMMER = Tones("#fff0a0", "#f09030", "#7a2a20")  # the coal here is old summers


def whistle_tag() -> str:
    return form(
        "M-5 6H5V20L6 22V62H-6V22L-5 20Z",
        "#e4eef8",
        rect(-6, 6, 12, 15, "#d04040"),
        dots([(0, y) for y in (30, 38, 46, 54)], INK, 4),
        depth=2,
    )


def _lamp_room(rng: Rng) -> list[str]:
    hooks = [(x, y) for y in range(66, 170, 27) for x in range(242, 400, 26) if abs(x - 320) > 9]
    hooks += [(320, 66)]
    brass = fade("#fff0b0", LAMP_BRASS, "#a06a28")
    tags = [circle(x, y + 8, 7.5, brass, stroke=INK) for x, y in hooks if rng.below(7)]
    whistle = whistle_tag()
    shelves = [(left, y) for left in (70, 442) for y in (112, 172)]
    return [
        props.planks(rng, (0, 0, 640, 224), 22, rock.WOOD),
        flagstones(rng, Tones("#b07c48", "#5c3a2c", "#281824"), 222, 0),
        rect(226, 52, 196, 134, INK, opacity=0.4),
        rect(222, 46, 196, 134, fade("#1c3c44", "#12222e"), stroke=rock.WOOD.dark, stroke_width=9),
        rect(222, 46, 196, 134, "none", stroke=rock.WOOD.light, stroke_width=3),
        *tags,
        dots([(x, y + 3) for x, y in hooks], INK, 2.6),
        *(props.baulk((x, 196), (x, 230), 9) for x in (236, 404)),
        props.baulk((214, 197), (426, 197), 9),
        *(props.baulk((left - 6, y), (left + 134, y), 6) for left, y in shelves),
        props.pit_frame(320, 232, 300, 214),
        sack(96, 232, 0.9, rock.UMBER),
        props.held_pick(520, 214, 14, 0.6),
        rock.gloom(320, 130, 440, "#d0a088", "#30284c"),
        *(
            pit_lamp(left + 16 + at * 32, y - 42, 1.15, (at + y // 60) % 2 == 0)
            for left, y in shelves
            for at in range(4)
        ),
        glow(320, 126, 56, "#c8f0ff", 0.75),
        placed(320, 92, whistle, line("M0 9C-7 -3 7 -3 0 9", WREN_GREEN, 1.6), scale=1.15, turn=4),
        path(sparkle(326, 121, 11), "#ffffff"),
        glow(320, 240, 200, LAMPLIGHT, 0.25, 0.16),
    ]


def _adit(rng: Rng) -> list[str]:
    veins = "".join(
        rock.coarse(roughened(rng, [(x, y), (x + 90, y - 22)], 0.2))
        for x, y in scatter(rng, (-20, 30, 600, 210), 11)
    )
    sleepers = [
        props.baulk((320 - half, y), (320 + half, y), half / 9, rock.dimmed(rock.WOOD, 0.25))
        for y in (178, 184, 192, 202, 215, 232, 254, 283, 320)
        for half in [(y - 150) * 0.52]
    ]
    rails = "M312 174L242 362M328 174L398 362"
    frames = [
        props.pit_frame(
            320, 150 + 80 * s, 108 * s, 184 * s, rock.dimmed(rock.WOOD, 1 - s, "#ffb040")
        )
        for s in (0.28, 0.4, 0.55, 0.75)
    ]
    return [
        rock.broken_wall(rng, rock.SLATE),
        line(veins, SUMMER.mid, 5, 0.3),
        line(veins, "#ffd878", 1.4),
        rock.cave_floor(rng, rock.SLATE),
        rect(220, 46, 200, 180, "#3c1c20"),
        glow(320, 150, 170, "#f08828", 1),
        path("M216 228L296 172H344L424 228Z", fade("#ffd878", "#8c6058")),
        glow(320, 146, 70, "#fff8d0"),
        *frames,
        *sleepers,
        line(rails, INK, 4.4),
        line(rails, "#e8c8a0", 1.6),
        props.pit_frame(320, 232, 112, 190),
        props.baulk((452, 230), (436, 128), 8),
        props.held_pick(168, 216, 16, 0.7),
        rock.cave_arch(rng, rock.dimmed(rock.SLATE, 0.45), 262, 8, 250),
        rock.gloom(320, 150, 430, "#a8a0b8", "#28284c"),
        glow(320, 240, 170, LAMPLIGHT, 0.45, 0.3),
        motes(rng, (236, 80, 404, 220), 16, LAMPLIGHT, 1.3),
    ]


def full_tub(rng: Rng) -> str:
    body = "M-58 -74H58L48 -18H-48Z"
    iron = Tones("#c8d0e0", props.IRON, "#242238")
    rivets = [(x * s, y) for x in (-40, 0, 40) for y, s in ((-62, 1.06), (-46, 1), (-30, 0.92))]
    return group(
        glow(0, -88, 100, SUMMER.mid, 0.8),
        path("M-54 -72Q0 -124 54 -72Z", SUMMER.dark),
        rock.rubble(rng, (-16, -94, 16, -88), 5, 13, SUMMER),
        rock.rubble(rng, (-42, -80, 42, -72), 16, 13, SUMMER),
        form(
            body,
            "#a85038",
            line("M-60 -55H60M-60 -37H60", "#50242c", 1),
            line("M-44 -74L-36 -18M0 -74V-18M44 -74L36 -18M-50 -20H50", "#3c3c58", 7),
            dots(rivets, "#d8d0d8", 2.4),
            depth=6,
        ),
        form("M-62 -78H62V-70H-62Z", props.IRON, depth=2),
        *(spoked_wheel(x, -15, 14, 6, iron) for x in (-28, 28)),
    )


def _tramway(rng: Rng) -> list[str]:
    def deck(x: float) -> float:
        return 78 + x * 0.245

    legs = range(30, 520, 82)
    dark = rock.dimmed(rock.WOOD, 0.4)
    return [
        rock.broken_wall(rng, Tones("#6c9cb0", "#2c4c64", "#121a30"), (330, 90), (58, 22), 0.24),
        path("M-5 90V4H74V104ZM548 226V132H640V226Z", "#0c0c1c"),
        props.pit_frame(28, 104, 50, 98, dark),
        props.pit_frame(594, 228, 50, 98, dark),
        rock.cave_floor(rng, rock.SLATE, 224),
        *(props.baulk((x, 228), (x + 82, deck(x + 82) + 10), 5, dark) for x in legs[:-1]),
        *(props.baulk((x, deck(x) + 10), (x + 82, 228), 5, dark) for x in legs[:-2]),
        *(props.baulk((x, deck(x) + 6), (x, 232), 10) for x in legs),
        props.baulk((0, deck(0) + 12), (610, deck(610) + 8), 9),
        dashed(data("M0", deck(0) + 4, 620, deck(620) + 3), rock.WOOD.light, 5, 9, 9),
        line(data("M0", deck(0), 630, deck(630)), "#d0dcec", 2.6),
        line("M276 118Q240 150 214 126Q190 112 176 120", "#e0c090", 2),
        line("M176 120l-8 -3M176 120l-8 2M0 50Q50 90 104 100l7 -2m-7 2l7 3", "#e0c090", 1.6),
        rock.outcrop(
            rng, [(150, -20), (270, 4), (430, 34), (540, 80), (670, 96), (670, -20)], rock.COAL
        ),
        rock.gloom(330, 130, 420, "#b0a8c0", "#2c2c50"),
        placed(322, deck(322) - 1, full_tub(rng), turn=13.8, scale=1.08),
        glow(424, 234, 50, SUMMER.mid, 0.6, 0.3),
        rock.rubble(rng, (400, 230, 450, 240), 5, 6, SUMMER),
        motes(rng, (290, 14, 410, 70), 10, LAMPLIGHT, 1.3),
    ]


def chalk_window() -> list[str]:
    chalk = (
        "M264 46L378 43L380 138L262 140ZM321 44L320 139M263 91L379 92M254 147L389 145"
        "M266 118Q286 100 312 116Q340 130 378 108M278 70q5 -6 9 0q4 -6 9 0M294 59q4 -4 7 0q3 -4 7 0"
        "M276 137l-2 -7m5 7l2 -8M300 137v-7m3 7l4 -6M342 136l-2 -7m5 7l2 -8M364 136v-6"
    )
    shine = "M350 50v4M350 81v4M333 67h4M363 67h5M338 55l3 3M362 55l-3 3M338 80l3 -3M362 80l-3 -3"
    return [
        glow(320, 92, 100, "#c8e4ff", 0.3),
        path("M266 48H376V108H266Z", "#8cc8f0", opacity=0.25, filter=soft(2)),
        line(chalk, "#ffffff", 4.4, 0.2),
        path(chalk, stroke="#f8f8f0", stroke_width=2, stroke_dasharray="17 .7 6 .5"),
        line(shine, "#ffe880", 1.8),
        circle(350, 67, 8, "#ffe88088", stroke="#ffe880", stroke_width=2),
    ]


def _pony_stall(rng: Rng) -> list[str]:
    stall = "M60 240V96Q130 96 186 140V226Z"
    partition = inside(stall, props.planks(rng, (60, 90, 190, 240), 16, rock.WOOD)) + group(
        line("M60 96Q130 96 186 140", rock.WOOD.light, 5),
        props.baulk((188, 230), (188, 122), 12),
        circle(188, 117, 8, fade(*rock.WOOD), stroke=INK),
        props.baulk((56, 250), (56, 0), 20),
    )
    collar = form(
        "M0 0C16 4 26 54 0 56C-26 54 -16 4 0 0ZM0 13C-8 18 -12 45 0 45C12 45 8 18 0 13Z", "#8c4030"
    )
    straw = (
        "M170 238Q200 196 248 186Q290 176 320 186Q372 172 412 194Q452 204 474 238Q320 254 170 238Z"
    )
    return [
        rock.broken_wall(
            rng, Tones("#788090", "#363c50", "#1a1828"), (420, 60), (64, 52), 0.03, 0.3
        ),
        rock.cave_floor(rng, rock.UMBER, stones=4),
        partition,
        group(partition, transform="translate(640 0) scale(-1 1)"),
        props.baulk((0, 14), (640, 14), 18),
        placed(124, 116, collar, line("M-9 -4Q-24 30 -12 52M9 -4Q24 30 12 52", LAMP_BRASS, 2.4)),
        line("M510 140c-14 28 30 28 16 0", "#c0c8d8", 4),
        path(straw, fade("#e8b448", "#b87c30"), filter=soft(1.4)),
        props.bristles(rng, (216, 196, 432, 240), 110, (20, 13), "#a8702c"),
        props.bristles(rng, (204, 194, 440, 242), 130, (20, 16), "#ffe898"),
        path(
            "M262 208Q282 190 316 198Q352 192 380 208Q376 228 322 226Q270 228 262 208Z",
            fade("#603418", "#c88c3c"),
            filter=soft(2.4),
        ),
        props.bristles(rng, (268, 204, 374, 222), 36, (16, 5), "#c89040", 0.8),
        line("M340 210q8 -8 14 -2t14 -2", WREN_GREEN, 1.2),
        props.bristles(rng, (266, 224, 380, 232), 30, (16, 9), "#ffe898"),
        props.bristles(rng, (60, 240, 580, 320), 60, (16, 4), "#d8a850", 0.8),
        rock.gloom(330, 130, 410, "#c8a898", "#2c2444"),
        *chalk_window(),
        line("M424 22V50", INK, 1.4),
        lantern(424, 46, 1.5),
    ]


def _coal_face(rng: Rng) -> list[str]:
    edge = (214, 196), (196, 120), (240, 50), (326, 28), (410, 56), (446, 130), (420, 200)
    afternoon = rock.coarse(roughened(rng, [*edge, (320, 216), edge[0]], 0.14, 2)) + "Z"
    glints = "".join(
        sparkle(round(x), round(y), 3 + rng.below(4))
        for x, y in scatter(rng, (0, 20, 640, 210), 12)
    )
    return [
        rock.broken_wall(rng, rock.COAL, size=(36, 30), tilt=0.05, relief=0.95),
        path(glints, "#c8dcff"),
        rock.cave_floor(rng, rock.dimmed(rock.SLATE, 0.3)),
        glow(320, 124, 220, "#60c8a8", 0.45),
        line(afternoon, INK, 7),
        inside(
            afternoon,
            rect(180, 20, 280, 200, fade("#54788c", "#a8ccc0", "#f0f0c0", "#78a880")),
            rays(rng, 380, 40, 190, "#fffbe0", 0.5),
            path("M180 170Q240 130 300 160Q380 128 460 164V220H180Z", "#6ca088"),
            path("M180 190Q300 160 460 192V220H180Z", "#3c7c60"),
            rain(rng, (190, 20, 450, 200), 130, "#ffffff") * 2,
            props.cave_fern(316, 212, 110, -128, -3.6, "#20684c"),
            props.cave_fern(324, 212, 116, -56, 3.6, "#20684c"),
            props.cave_fern(312, 216, 176, -102, 2.8, "#0c4434"),
            line(afternoon, INK, 12, 0.25),
        ),
        line(afternoon, "#c8f0e0", 1.2),
        *(props.baulk((x, 234), (x + lean, 20), 16) for x, lean in ((132, 8), (512, -6), (30, 4))),
        props.baulk((-5, 22), (190, 14), 14),
        props.baulk((460, 16), (645, 24), 14),
        rock.rubble(rng, (170, 218, 470, 236), 30, 13, rock.COAL),
        props.held_pick(478, 214, -20, 0.9),
        rock.gloom(320, 130, 440, "#a8b8c0", "#2c3050"),
        glow(320, 252, 130, "#90e0c0", 0.3, 0.14),
        pit_lamp(160, 20, 1.2),
    ]


def bait_tin(x: float, base: float, colour: str, kind: int) -> str:
    """A snap tin, a can or a pudding basin in its cloth."""
    dark = mix(colour, INK, 0.6)
    shape, trim = (
        ("M-12 0V-17Q0 -21 12 -17V0Z", "M-12 -13H12M0 -15v5M-5 -19q5 -8 10 0"),
        ("M-9 0V-22L-5 -26V-30H5V-26L9 -22V0Z", "M-9 -21H9M-9 -5H9M-5 -27H5"),
        ("M-9 0Q-19 -12 -3 -19L-10 -27L0 -23L9 -28L3 -19Q19 -12 9 0Z", "M-3 -19H3M-1 -17l-5 11"),
    )[kind]
    return placed(x, base, form(shape, colour, depth=2.6), line(trim, dark, 1.1), scale=1.12)


def _bait_cabin(rng: Rng) -> list[str]:
    room = "M158 226V96Q160 34 320 30Q480 34 482 96V226Z"
    colours = "#d85040", "#c8d0dc", "#5890c8", LAMP_BRASS, "#68a878", "#f0e4c8", "#c87848"
    coat = "M0 0L-9 6Q-18 30 -16 56L-11 54L-10 66H11L12 54L17 55Q17 28 9 6Z"
    coats = (
        placed(x, 72, form(coat, colour, line("M-6 5L0 16L6 5M0 16V66M-10 22V54", INK, 0.8, 0.6)))
        for x, colour in ((204, "#485c80"), (242, "#805040"), (432, "#586848"))
    )
    return [
        rock.broken_wall(rng, rock.dimmed(rock.SLATE, 0.2)),
        inside(
            room,
            rock.broken_wall(
                rng,
                Tones("#fffbe8", "#e4d4ac", "#988070"),
                size=(24, 20),
                tilt=0,
                relief=0.3,
                box=(158, 30, 482, 226),
            ),
            rect(150, 150, 340, 80, "#50706c", opacity=0.8),
            shade(room + "M180 226V104Q182 52 320 48Q460 52 460 104V226Z", 0.12),
            line(room, INK, 22, 0.3),
        ),
        dashed(room[:-1], "#a05c40", 13, 8, 1.2),
        rock.cave_floor(rng, rock.UMBER, 224, 6),
        props.baulk((184, 72), (456, 72), 6),
        *coats,
        *(line(data("M", x, "76v5h10v11h-10v-11m10 2q6 3 0 7"), "#40587c", 2) for x in (362, 388)),
        *(props.baulk((x, 168), (x, 226), 7, rock.dimmed(rock.WOOD, 0.3)) for x in (218, 422)),
        props.baulk((200, 166), (440, 166), 7),
        *(bait_tin(232 + at * 35, 162, colours[at], at % 3) for at in range(6)),
        ellipse(320, 236, 150, 7, INK, opacity=0.4),
        *(props.baulk((x, 206), (x + splay, 238), 9) for x, splay in ((204, -8), (436, 8))),
        props.baulk((180, 205), (460, 205), 10),
        *(bait_tin(214 + at * 42, 200, colours[(at + 3) % 7], (at + 2) % 3) for at in range(6)),
        sack(122, 236, 1.1, rock.UMBER),
        props.held_pick(520, 218, -12, 0.8),
        rock.gloom(320, 140, 400, "#d0a890", "#242448"),
        line("M320 34V56", INK, 1.4),
        lantern(320, 50, 1.9),
        glow(320, 256, 190, LAMPLIGHT, 0.25, 0.16),
    ]


drawings = PLACE.series("caves", _lamp_room, _adit, _tramway, _pony_stall, _coal_face, _bait_cabin)
