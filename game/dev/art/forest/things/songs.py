"""The children's games, each with its ribbon of song."""

from game.core.rng import Rng
from game.dev.art.forest.things.bench import stump
from game.dev.art.kit.anatomy import child, profiles
from game.dev.art.kit.paint import INK, Tones, glow, line
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import Ribbon, note
from game.dev.art.kit.scenery.plants import foliage
from game.dev.art.kit.scenery.sky import moon, rays
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shading.inking import cord, symmetric
from game.dev.art.kit.shading.studio import glint, shadow
from game.dev.art.kit.shapes import oval, polar
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, flipped, group, mirrored, path, placed
from game.dev.art.kit.woods import thickets
from game.dev.art.kit.woods.growth import GOLD, berries, flower, toadstool, veined_leaf

_SONG = "#ffd860"
_BOUGH = "#7c5434"


def _smock(colour: str) -> str:
    return form(
        "M-7 17Q0 22 8 18Q18 22 18 40L24 84H-26L-19 38Q-19 21 -7 17Z",
        colour,
        child.pleats((-6, 50, -12, 86), (8, 54, 12, 86)),
        child.sewn_patch(-12, 62, 8, "#e8c070"),
        depth=5,
    )


def _clapping_game(rng: Rng) -> list[str]:
    def player(head: str, colour: str, skin: str) -> str:
        return group(
            limb("10 30 5, 26 52 4.4, 40 50 3", skin, depth=2),
            child.child_hand(40, 51, 14, 0.8, skin),
            _smock(colour),
            placed(0, 0, head, turn=-8),
            limb("-4 34 5, 22 42 4.4, 39 20 3", skin, depth=2),
            limb("-6 32 7, 8 37 6.4", colour),
            child.child_hand(39, 21, 14, 0.9, skin),
        )

    girl = (
        limb("-18 0 5, -28 12 6, -30 30 1", "#3c2430")
        + child.child_face(child.BROWN, child.MERRY, "laugh", "easy")
        + child.hair(child.PARTED, "#3c2430")
        + flower(-14, -14, 7, "#ffffff")
    )
    boy = child.child_face(child.FAIR, "#3c78a8", "smile", "stern", child.freckles()) + child.hair(
        child.MOP, "#a85c2c"
    )
    return [
        thickets.glade(rng, thickets.AMBER, ground=170),
        rays(rng, 120, 90, 130, "#fff8d0", 0.5),
        Ribbon(
            [(10, 40), (60, 10), (120, 50), (180, 10), (232, 40)], (2, 8, 8, 2), "#fff0b0"
        ).drawn(6),
        placed(58, 78, player(girl, "#e0487c", child.BROWN), scale=1.35),
        placed(182, 78, flipped(player(boy, "#2c9c9c", child.FAIR)), scale=1.35),
        glint(120, 76, 13),
    ]


def _mulberry_bush(rng: Rng) -> list[str]:
    def dancer(x: float, y: float, scale: float, turn: float, leaves: Tones) -> str:
        bole = (
            "M-10 -70H10Q8 -40 12 -20Q26 -22 34 -10L26 -6Q18 -14 4 -8"
            "Q0 2 -8 6L-24 6Q-12 -4 -11 -20Z"
        )
        return placed(
            x,
            y,
            mirrored(cord("M8 -42Q26 -36 38 -54m-4 5l9 0", _BOUGH, 3.4)),
            form(
                bole,
                "#9c6c40",
                line(
                    "M-7 -48q2.4 3 5 0M2 -48q2.4 3 5 0M-2 -40a2 3 0 1 0 2 -3"
                    "M-7 -32q2 10 -4 24M5 -30q-1 8 2 14",
                    INK,
                    1.2,
                ),
                depth=3,
            ),
            foliage(rng, (-18, -84, 18, -68), 4, 19, leaves),
            turn=turn,
            scale=scale,
        )

    green, gold = Tones("#d0f078", "#48a048", "#184838"), Tones("#fff0a0", "#e8a030", "#884020")
    ring = [
        (120 + polar(0, 0, 104, turn)[0], 140 + polar(0, 0, 34, turn)[1])
        for turn in range(-10, 200, 26)
    ]
    return [
        thickets.glade(rng, thickets.PINK, ground=116),
        dancer(88, 112, 0.72, -12, gold),
        flipped(dancer(-152, 112, 0.72, -10, green)),
        shadow(120, 148, 46),
        foliage(rng, (102, 112, 138, 138), 6, 19, Tones("#90e090", "#24845c", "#0c3434")),
        berries("#d8388c", 2, (104, 122), (122, 110), (136, 126), (116, 136)),
        dancer(46, 146, 1.1, -8, green),
        flipped(dancer(-194, 146, 1.1, -12, gold)),
        Ribbon(ring, (2, 8, 9, 8, 2), _SONG, 2).drawn(7),
    ]


def _kiss_it_better(rng: Rng) -> list[str]:
    tear = path("M-5 6q-3 5 0 6q3 -1 0 -6Z", "#c8f0ff")
    rag = form(
        "M-6 -8L6.6 -10L6 -3L-5 -1Z", "#ffffff", line("M-6 -4L7 -7", "#a8a0b0", 0.4), depth=0.6
    )
    elder = group(
        form("M-14 20Q-2 26 6 22Q18 44 14 80H-40Q-34 36 -14 20Z", "#3c9c84"),
        profiles.face(profiles.SOFT, child.TAN),
        form(
            "M11 -10Q12 -24 -4 -23Q-22 -20 -20 4Q-20 22 -30 36Q-8 32 -7 8Q-6 -2 -1 -5Q6 -6 11 -10Z",
            "#6c3824",
            line("M4 -18Q-14 -14 -14 14", "#b87448", 0.7),
            depth=2,
        ),
        flower(-9, -11, 6, "#fff0dc"),
    )
    hurt = group(
        _smock("#7c9ce0"),
        child.child_face(child.FAIR, "#3c78a8", "down", "anxious", tear),
        child.hair(child.MOP, "#e8c060"),
        limb("4 34 6.4, 28 42 5.4, 38 20 4", "#8cacec"),
        child.child_hand(38, 18, 4, 1, child.FAIR),
        placed(38, 18, rag, veined_leaf(0, -5, 9, -40), turn=4),
    )
    return [
        thickets.glade(rng, thickets.MOSS, ground=180),
        Ribbon(
            [(112, 88), (140, 58), (112, 34), (160, 12), (226, 34)], (1, 6, 8, 2), "#ffc0d8"
        ).drawn(4),
        placed(86, 78, elder, turn=14, scale=1.9),
        placed(170, 100, flipped(hurt), scale=1.42),
        glint(116, 92, 7),
    ]


def _owl_hoots(rng: Rng) -> list[str]:
    breast = "".join(
        f"M{x + row % 2 * 5} {16 + row * 9}l2 4l2 -4"
        for row in range(4)
        for x in range(-19, 16, 10)
    )
    half = group(
        form("M22 0Q42 22 24 60Q14 30 22 0Z", "#6c4430", depth=2),
        circle(13, -14, 15, "#f0dcb4"),
        circle(13, -13, 8.6, "#ffb828", stroke=INK, stroke_width=1),
        circle(14, -11, 4.4, INK),
        path("M4 -13A9 9 0 0 1 22 -13Z", "#9c7048", stroke=INK, stroke_width=1.2),
        line("M1 -18Q10 -30 28 -34", "#4c2c24", 3),
        line("M6 57v7M10 57v8M14 57v7", GOLD, 2.6),
    )
    owl = group(
        form(
            symmetric("M0 -34L16 -33L31 -46Q34 -20 28 -4Q38 40 14 58L8 80L0 80"),
            "#a87448",
            path(oval(0, 32, 22, 28), "#e8cc9c"),
            line(breast, "#7c5030", 1.1),
            depth=5,
        ),
        mirrored(half),
        form("M0 -12L4 -6L0 4L-4 -6Z", GOLD, depth=1),
    )
    hooter = group(
        _smock("#d8584c"),
        child.child_face(child.TAN, child.SHUT, "round", "easy"),
        child.hair(child.MOP, "#3c2c34"),
        limb("16 44 5, 22 26 3.6", "#d8584c"),
        child.child_hand(21, 25, -6, 0.9, child.TAN),
    )
    return [
        thickets.glade(rng, thickets.VIOLET, (156, 60), 170),
        moon(158, 62, 52, "#f8e8ff"),
        limb("250 140 9, 190 130 7, 140 132 5, 108 122 2", _BOUGH),
        veined_leaf(112, 124, 18, 150),
        veined_leaf(214, 130, 20, -60),
        placed(160, 64, owl, scale=1.08),
        Ribbon([(64, 142), (98, 112), (46, 80), (70, 38), (112, 42)], (2, 8, 10, 4), _SONG).drawn(
            2, 1.7
        ),
        placed(40, 142, hooter, turn=-14, scale=1.05),
    ]


def _three_part_catch(rng: Rng) -> list[str]:
    fur, pink = "#b8a8a4", "#f8a4b0"
    mouse = group(
        cord("M-20 40C-56 48 -50 12 -36 18", pink, 2),
        form(oval(10, -30, 11, 13), "#94848c", depth=2),
        line("M-12 47h13M8 47h12", pink, 4),
        form(
            "M-10 -4C-32 16 -28 46 0 46C26 46 22 14 12 -4Z",
            fur,
            path(oval(10, 26, 11, 18), "#f4e8dc"),
        ),
        form(
            "M-16 -10C-14 -30 12 -28 34 -14Q26 -8 16 -6L26 -2Q-14 12 -16 -10Z",
            fur,
            line("M-18 -12L18 -22", "#28203c", 8),
            depth=3,
        ),
        path(
            taper("-15 -12 2, -26 -6 3, -34 -10 1") + taper("-15 -12 2, -22 0 3, -30 4 1"),
            "#28203c",
        ),
        form(oval(-14, -31, 14, 14), fur, path(oval(-13, -30, 9, 9), pink), depth=2),
        circle(34, -14, 3, "#e86888"),
        line("M26 -12l14 5M25 -11l10 10M27 -17l9 -10", "#ffffff", 0.6),
        cord("M22 12q3 -7 7 -1L42 47", "#fff8e8", 1.8),
        limb("0 12 5, 12 22 4, 26 19 2.4", fur, depth=2),
        circle(29, 19, 3, pink),
    )
    return [
        thickets.glade(rng, thickets.TEAL, ground=160),
        Ribbon([(-6, 150), (40, 160), (30, 90), (80, 92)], (13, 9, 2), "#ff88b8").drawn(4, 1.2),
        Ribbon([(246, 156), (190, 150), (214, 92), (166, 84)], (13, 9, 2), _SONG).drawn(4, 1.2),
        Ribbon([(20, 14), (80, 40), (150, 0), (206, 34), (164, 56)], (8, 11, 2), "#a8e8ff").drawn(
            5, 1.2
        ),
        stump(120, 148, 0.95),
        placed(116, 90, mouse, scale=1.22),
        toadstool(66, 180, 0.6),
    ]


def _all_fall_down(rng: Rng) -> list[str]:
    def fallen(turn: float, colour: str, skin: str, style: str, locks: str) -> str:
        arm = cord("M18 31L36 30L50 20", skin, 5.6) + circle(52, 18, 4.4, skin)
        leg = child.shank((9, 60), (11, 80), (13, 94), skin, 4.4)
        frock = form(
            symmetric("M0 20L10 19L25 25L23 38L15 37L25 72L16 69L9 75L0 70"),
            colour,
            child.pleats((-5, 44, -10, 76), (6, 44, 10, 76)),
        )
        head = child.child_face(skin, child.SHUT, "smile", "easy") + child.hair(style, locks)
        lying = (
            glow(0, 40, 60, INK, 0.7),
            mirrored(arm, leg),
            frock,
            veined_leaf(-6, 52, 14, turn, GOLD),
            head,
        )
        return placed(0, 0, placed(0, 44, *lying), turn=turn, scale=0.76)

    ring = [polar(120, 90, 80, turn) for turn in range(-80, 260, 28)]
    posies = (
        flower(x, y, 8, colour)
        for x, y, colour in (
            (120, 90, "#ffffff"),
            (26, 90, "#ff9cc0"),
            (214, 94, "#ffffff"),
            (122, 166, "#ff9cc0"),
            (118, 14, "#ffffff"),
        )
    )
    return [
        thickets.litter(rng, thickets.AMBER),
        Ribbon(ring, (2, 8, 8, 8, 2), _SONG, 1).drawn(0),
        placed(
            120,
            90,
            fallen(124, "#5890e0", child.TAN, child.MOP, "#3c2c34"),
            fallen(-124, "#f8c830", child.FAIR, child.FRINGE, "#c85424"),
            fallen(56, "#e8508c", child.BROWN, child.PARTED, "#34202c"),
            fallen(-56, "#a078e0", child.FAIR, child.MOP, "#e8c060"),
        ),
        *posies,
        note(42, 100, _SONG),
        note(196, 92, _SONG),
    ]


drawings = STILL_LIFE.series(
    "forest",
    _clapping_game,
    _mulberry_bush,
    _kiss_it_better,
    _owl_hoots,
    _three_part_catch,
    _all_fall_down,
)
