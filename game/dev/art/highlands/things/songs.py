"""The songs, each shown by what its ribbon does."""

from game.core.rng import Rng
from game.dev.art.highlands.things.arms import blade, hilt
from game.dev.art.kit.paint import INK, Tones, fade, glow, line
from game.dev.art.kit.palette import BRASS, SCARLET, STEEL
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import Ribbon, note
from game.dev.art.kit.scenery import backdrops as at
from game.dev.art.kit.scenery.sky import cloud, moon, motes, rain, rays, stars, sun
from game.dev.art.kit.scenery.terrain import menhir
from game.dev.art.kit.shading.studio import aura, glint, rivet, solid
from game.dev.art.kit.shapes import CARD, Point, data, oval, polyline, scatter, through, winding
from game.dev.art.kit.svg import circle, group, path, placed


def _sleeping_wolf() -> str:
    fur = Tones("#ffffff", "#a8b0cc", "#383c68")
    back = (
        "M74 138C68 110 88 90 108 86l-2 -5l12 3l1 -5l10 5C166 80 190 106 186 132Q182 154 130 154Z"
    )
    tail = "M184 120C196 158 150 172 104 164Q84 162 70 152Q96 154 112 146l-4 -3l14 -1"
    tail += "C150 146 174 144 184 120Z"
    head = "M122 104L124 78L106 94L98 94L90 74L80 100Q74 108 72 118L50 134Q48 142 58 143"
    head += "Q84 146 100 140l12 2l-3 -6l14 -1l-5 -6l12 -4l-7 -5l7 -7Z"
    return group(
        solid(
            back,
            fur,
            line("M140 136C132 112 160 100 174 118", fur.dark, 1.6, 0.7),
            line("M132 92l8 4M146 92l8 6M138 100l6 3M160 98l6 6", fur.light, 1, 0.7),
            depth=7,
        ),
        solid(tail, fur, glow(80, 156, 40, "#ffffff"), line("M126 154q24 4 44 -8", fur.dark)),
        solid(
            head,
            fur,
            path("M48 140Q76 134 88 124Q104 126 116 118L132 128L110 150H50Z", "#e4ecff"),
            path("M120 86L110 98L119 103ZM90 83L85 100L94 97Z", fur.dark),
            depth=2,
        ),
        line("M78 117Q85 123 94 116M58 140Q72 141 82 136", INK, 1.5),
        path("M48 134q5 -4 9 0q-1 6 -6 6Z", INK),
    )


def _lullaby(rng: Rng) -> list[str]:
    behind = polyline("214 136, 216 78, 130 58, 66 70, 52 36, 110 22, 140 30")
    before: list[Point] = [(14, 118), (22, 166), (130, 178), (212, 166), (214, 136)]
    return [
        at.clouded_sky(rng, at.BLUE),
        stars(rng, (0, 0, 240, 110), 50),
        moon(168, 36, 21, "#d4e4ff"),
        at.hills(rng, at.BLUE),
        at.turf(rng, at.BLUE, 150),
        Ribbon(behind, (7, 9, 8, 1), "#ffd890").drawn(6),
        placed(2, -2, _sleeping_wolf()),
        Ribbon(before, (1, 6, 7, 7), "#ffd890").drawn(4),
    ]


def _skirl(rng: Rng) -> list[str]:
    rock = Tones("#e8ffc0", "#48505c", "#141420")
    left = "M62 176L58 110L72 62L104 44L110 78L98 96L116 120L106 140L118 176Z"
    right = "M134 176L130 140L146 120L132 92L148 76L146 42L182 58L200 108L192 176Z"
    facets = path("M72 62L86 92L76 176H50ZM182 58L170 100L180 176H210V90Z", rock.dark, opacity=0.5)
    cracks = line("M98 96l-14 10l-2 14M146 120l16 4l8 16M148 76l14 4M106 140l-14 8", "#d8ff90", 1.1)
    blast: list[Point] = [(196, -16), (104, 30), (140, 56), (110, 92), (134, 120), (122, 172)]
    strands = "".join(
        through([(x + side * (7 - step * 1.25), y) for step, (x, y) in enumerate(blast)])
        for side in range(-2, 3)
    )
    shard = solid("M-9 -1L-1 -6L10 -3L2 2L-3 7Z", rock, depth=1.4)
    shards = (62, 50, 1.2), (190, 36, 1.3), (42, 86, 0.8), (212, 70, 0.9), (84, 28, 0.6)
    return [
        at.clouded_sky(rng, at.STORM),
        rays(rng, 124, 100, 170, "#e0ffa0", 0.5),
        at.hills(rng, at.STORM, 124),
        glow(124, 100, 90, "#c8ff70", 0.9),
        placed(-12, 8, solid(left, rock, facets, cracks, depth=5), turn=-3),
        placed(12, -4, solid(right, rock, facets, cracks, depth=5), turn=2),
        at.turf(rng, at.STORM, 170),
        aura(through(blast), "#b0ff60", 18, 0.7),
        line(strands, "#fcffe8", 1.3),
        *(placed(x, y, shard, scale=size, turn=x * 7) for x, y, size in shards),
        note(96, 22, "#c8ff70", 1.3, -24),
        note(164, 38, "#c8ff70", 1.4, 20),
        note(74, 86, "#c8ff70", 1.2, -30),
        note(176, 100, "#c8ff70", 1.2, 26),
        glint(122, 164, 18, "#e0ffa0"),
    ]


def _walking_song(rng: Rng) -> list[str]:
    road = (84, 190, 62), (176, 148, 36), (70, 122, 20), (156, 104, 10), (132, 90, 2)
    lanes = "".join(
        winding([(x, y, half * share) for x, y, half in road]) for share in (1, 0.5, 0.002)
    )
    air: list[Point] = [(132, 90), (100, 70), (110, 40), (180, 48), (236, 14)]
    walker = group(
        path("M-4 -17Q-5 -9 -12 -4L-9 1l3 -1l-1 -2Q0 -7 1 -13Q5 -8 5 0h7l-3 -3Q9 -12 5 -19Z", INK),
        path("M0 -35Q8 -33 8 -16Q-2 -11 -8 -15Q-14 -13 -20 -19Q-8 -22 0 -35Z", "#2c1c44"),
        path("M0 -33Q0 -39 -5 -42Q6 -47 9 -39L7 -33Z", "#2c1c44"),
        path("M6 -40Q10 -39 8 -34L5 -34Z", "#ffd0a0"),
        line("M16 -38L14 0M6 -27Q10 -23 15 -26", INK, 1.6),
        placed(-4, -24, path(oval(0, 0, 4.4, 5.6) + "M-1 0V-15H1V0Z", BRASS.mid), turn=-28),
        path("M7 -34Q-6 -37 -20 -33l4 2l-3 3Q-6 -33 7 -31Z", SCARLET.mid),
    )
    return [
        at.clouded_sky(rng, at.AMBER, 100),
        sun(140, 80, 12, "#ffd890"),
        at.hills(rng, at.AMBER._replace(haze="#a85868"), 80, 4),
        aura(winding(road), "#ffc060", 7, 0.5),
        path(winding(road), fade("#ffe8a8", "#e8944cb0")),
        line(lanes, "#fffbe0", 1.1),
        Ribbon(air, (1, 6, 10), "#ffe8b0").drawn(4),
        note(82, 172, "#ffd070", 1.9),
        note(152, 160, "#ffd070", 1.5),
        note(92, 120, "#ffd070", 0.9),
        placed(116, 150, walker, scale=1.4),
        at.heather_clumps(rng),
    ]


def _mending_air(rng: Rng) -> list[str]:
    cloak = "M116 14C138 14 142 34 138 46C164 54 168 100 196 146Q176 160 158 154L142 164L134 138"
    cloak += "L136 124L126 112L128 96L120 78L116 100L118 116L112 132L114 146L104 166Q76 156 50 158"
    cloak += "C70 116 68 58 98 46C92 34 98 18 116 14Z"
    folds = (
        "M100 54Q80 110 72 160L86 160Q88 104 100 54M138 54Q150 110 168 160L180 156Q156 104 138 54"
    )
    stitches = "M112 82l16 6l-17 4l22 8l-22 5l22 8l-22 6l29 7"
    thread: list[Point] = [(140, 126), (190, 140), (226, 96), (190, 76), (186, 46)]
    loose: list[Point] = [(-6, 84), (36, 66), (44, 126), (86, 122), (112, 82)]
    return [
        at.clouded_sky(rng, at.TEAL),
        glow(120, 80, 120, "#80e8c8", 0.5),
        at.hills(rng, at.TEAL, 128),
        glow(124, 140, 40, "#fff0b0"),
        solid(
            cloak, SCARLET, path(folds, SCARLET.dark, opacity=0.55), glow(122, 100, 44, "#ffc070")
        ),
        path("M117 24C130 24 132 40 118 52C104 42 104 26 117 24Z", "#2a0c1c"),
        line("M98 47Q108 58 118 55Q130 58 138 47", SCARLET.dark, 1.6),
        rivet(118, 56, 4, BRASS),
        Ribbon(loose, (10, 9, 6, 0.6), "#ffe090").drawn(4),
        Ribbon(thread, (0.6, 7, 7, 0.6), "#ffe090").drawn(3),
        aura(stitches, "#ffe090", 6),
        line(stitches, "#fffce8", 1.8),
        placed(
            186,
            46,
            solid("M0 -9Q5 -8 3 6L0 56L-3 6Q-5 -8 0 -9Z", STEEL, depth=1),
            path(oval(0, -1, 1.1, 4), INK),
            turn=38,
        ),
        glint(152, 90, 8),
    ]


def _magpie() -> str:
    black = Tones("#7c9cd0", "#1c1c34", INK)
    return group(
        line("M-1 -8L-2 0M5 -8L4 0", INK, 1.3),
        solid("M-8 -16L-38 12L-33 17L-4 -9Z", Tones("#80e0c8", "#1c5860", INK), depth=1),
        solid(
            "M-14 -10Q-8 -26 2 -32C2 -46 18 -46 19 -38L28 -35L18 -33C20 -16 10 -4 -14 -10Z",
            black,
            path("M0 -20Q10 -26 18 -21L12 -4H-6Z", "#ffffff"),
            path("M6 -27Q6 -12 -18 -8L-6 -24Z", "#2c54a4"),
            path("M6 -28Q2 -19 -8 -18L0 -29Z", "#ffffff"),
            depth=1,
        ),
        circle(13, -38, 1.3, "#ffffff"),
    )


def _counting_rhyme(rng: Rng) -> list[str]:
    wires: list[Point] = [(-10, 92), (70, 126), (160, 122), (250, 78)]
    return [
        at.clouded_sky(
            rng, at.ROSE._replace(sky=("#6c5ca0", "#c884a8", "#f8b8a0", "#ffe8b8")), 110
        ),
        sun(156, 78, 13, "#ffe0b0"),
        at.hills(rng, at.ROSE._replace(haze="#8c5488"), 98, 4),
        at.turf(rng, at.ROSE, 174),
        Ribbon(wires, (17, 19, 17), "#ffd890").drawn(7, 1.15),
        placed(58, 94, _magpie(), scale=0.9),
        placed(112, 102, _magpie(), scale=1.45),
        placed(196, 82, group(_magpie(), transform="scale(-1 1)"), scale=0.95),
    ]


def _keening(rng: Rng) -> list[str]:
    black = Tones("#a8c4e8", "#262844", INK)
    robe = "M118 62C102 56 92 70 90 86C76 110 78 140 48 172H156Q158 150 134 140Q140 124 136 108"
    robe += "L124 92Q130 72 118 62Z"
    veil = "M124 66C112 50 92 60 88 78C80 106 56 112 34 142Q54 136 58 146Q76 134 84 146"
    veil += "C104 126 112 104 112 88Q114 74 124 66Z"
    lace = Tones("#c4d4f0", "#545c8c", "#20244c")
    song: list[Point] = [(130, 86), (166, 94), (190, 60), (138, 38), (160, 12), (226, -2)]
    drops = "".join(
        data("M", x, y, "q-3.4 7 -.6 7.4t.6 -7.4Z")
        for x, y in scatter(rng, (146, 16, 236, 140), 44)
    )
    return [
        at.clouded_sky(rng, at.BLUE._replace(sky=("#141c30", "#31465e", "#688ca0", "#cfe3e0"))),
        moon(106, 88, 46, "#b8dcec"),
        cloud(rng, 190, 18, 150, "#1c2840", "#486480"),
        at.hills(rng, at.MIST._replace(haze="#6c8ca0"), 124),
        rain(rng, CARD, 70, "#d8f0ff"),
        menhir(rng, 184, 172, 52, Tones("#a8c0d4", "#44546c", "#182034")),
        solid(robe, black, line("M112 112Q104 146 88 170M134 140Q120 150 118 170", "#54648c", 1)),
        path("M121 68L126 72V77L129 82L126 83L126 88Q122 94 110 90Z", "#c8c8dc"),
        path("M114 64Q128 62 130 80Q120 80 110 90Z", fade(lace.mid, lace.dark)),
        solid("M130 104L134 92L139 86L140 95L137 107Z", STEEL, depth=1),
        solid("M108 104Q116 116 122 116L129 102L138 106Q136 132 122 132Q108 126 108 104Z", black),
        solid(veil, lace, line("M102 70Q92 112 58 144M108 78Q102 116 76 140", lace.dark, 1, 0.7)),
        at.turf(rng, at.BLUE, 172),
        Ribbon(song, (0.6, 8, 10, 13), "#90e0ff").drawn(5),
        path(drops, "#d8f8ff", opacity=0.85),
    ]


def _edge_song(rng: Rng) -> list[str]:
    fire = (
        "M-12 -4C-34 -20 -22 -40 -32 -56Q-22 -54 -20 -46C-30 -76 -12 -88 -20 -112Q-10 -106 -8 -100"
    )
    fire += "C-10 -120 6 -126 6 -146C22 -126 12 -112 20 -100L26 -112C34 -88 20 -78 24 -62"
    fire += "L34 -74C36 -44 30 -20 12 -4Z"

    def turn(y: float, side: int, notes: int) -> str:
        bends: list[Point] = [
            (-36 * side, y),
            (-34 * side, y - 7),
            (34 * side, y - 15),
            (36 * side, y - 22),
        ]
        return Ribbon(bends, (0.6, 6, 6, 0.6), "#ffc850").drawn(notes, 0.9)

    sword = group(
        aura(fire, "#ff5020", 10),
        path(fire, fade("#ff5828", "#f87828", "#d83424")),
        placed(0, -2, path(fire, fade("#ffe070", "#ffa838")), scale=0.76),
        turn(-30, -1, 0),
        turn(-74, -1, 0),
        blade("M-10 0L-9 -104L0 -126L9 -104L10 0Z", glow(0, -110, 50, "#ffd060", 0.8)),
        turn(-8, 1, 2),
        turn(-52, 1, 2),
        hilt(),
    )
    return [
        at.clouded_sky(rng, at.VIOLET._replace(sky=("#0e0a20", "#28143c", "#581c40", "#a83838"))),
        at.hills(rng, at.BLOOD, 130),
        glow(112, 76, 110, "#ff9c3c", 0.7),
        placed(142, 132, sword, turn=-27),
        motes(rng, (30, 10, 220, 150), 16, "#ffb040"),
        note(178, 66, "#ffc850", 1.3, 14),
        note(62, 112, "#ffc850", 1.2, -14),
    ]


drawings = STILL_LIFE.series(
    "highlands",
    _lullaby,
    _skirl,
    _walking_song,
    _mending_air,
    _counting_rhyme,
    _keening,
    _edge_song,
)
