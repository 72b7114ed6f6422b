"""The folk of the wood, each at their business."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.anatomy import child
from game.dev.art.kit.anatomy.child import BROWN, FAIR, TAN, child_hand, hair, pleats, sewn_patch
from game.dev.art.kit.anatomy.profiles import OLD, SOFT, face, fist, hand
from game.dev.art.kit.paint import INK, glow, lamp, line
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.scenery.sky import motes, smoke
from game.dev.art.kit.shading.brush import form, limb, lit, shade
from game.dev.art.kit.shading.inking import cord, symmetric
from game.dev.art.kit.shapes import oval, polar
from game.dev.art.kit.svg import Drawing, circle, flipped, group, mirrored, path, placed
from game.dev.art.kit.woods import thickets
from game.dev.art.kit.woods.growth import GOLD, berries, veined_leaf

_LINEN = "#efe4c8"


def _burner(rng: Rng) -> Drawing:
    sooty = "#c88c68"
    turves = "M150 132q40 8 78 0M160 114q30 6 56 0M140 150q50 9 100 0M176 118l-3 17M200 118l4 17"
    vents = (
        glow(x, y, 15, "#ff7c28") + lamp(x, y, 2, "#ffb040")
        for x, y in ((166, 144), (192, 126), (214, 148), (188, 99))
    )
    clamp = form("M128 172Q146 104 180 98H196Q230 106 250 172Z", "#443440", line(turves, INK, 1))
    beard = "M-4 3Q2 12 9 9Q15 8 15 13Q19 26 10 36L7 31L2 36Q-8 22 -4 3Z"
    head = group(
        face(OLD, sooty, "#d8d0c8"),
        line("M0 4l5 1M3 -10l6 1", INK, 2, 0.3),
        form(beard, "#b8b0b0", line("M8 13h5M4 18l1 9M10 19v8", "#5c5460", 0.7), depth=2),
        form("M-15 -10L-4 -9L-8 10L-17 12Z", "#8c8490", depth=1.4),
        form("M-26 -2Q-20 -10 -16 -12Q-14 -30 2 -28Q12 -26 13 -14L26 -9Q0 -12 -26 -2Z", "#40343c"),
    )
    man = group(
        cord(
            "M140 184L134 44M122 44L146 42M123 44l-1 -11M131 43l-1 -11M138 43l-1 -11M146 42l-1 -11",
            "#9c6c40",
            2.8,
        ),
        limb("96 104 10, 114 134 9, 128 114 6", "#5c4038"),
        fist(136, 108, -4, 1.2, sooty),
        form(
            "M58 88Q80 76 102 94Q116 130 112 184H34Q30 120 58 88Z",
            "#7c5440",
            sewn_patch(92, 150, 14, "#485868"),
            line("M32 168Q70 176 114 168", "#c8a868", 3),
            depth=8,
        ),
        placed(88, 58, head, turn=8, scale=1.55),
        limb("58 104 12, 50 136 10", "#94684c"),
        limb("52 138 10, 64 114 8, 74 88 6", "#a87858"),
        child_hand(75, 84, 6, 1.35, sooty),
    )
    return STILL_LIFE.drawing(
        "decks/forest/pictures/charcoal-burner",
        thickets.glade(rng, thickets.EMBER, (180, 110)),
        smoke(rng, 188, 98, 100, "#ffb070", "#6c4454"),
        clamp,
        *vents,
        lit("#ffb060", 1.2, -0.3, man),
        motes(rng, (140, 30, 236, 130), 12, "#ff9c3c", 1.2),
    )


def _baby(x: float, y: float, turn: float, scale: float, shawl: str, skin: str) -> str:
    """Swaddled and asleep, with its face at (x, y)."""
    return placed(
        x,
        y,
        form(
            "M-13 0C-14 -18 14 -18 13 0C20 26 10 42 0 42C-10 42 -20 26 -13 0Z",
            shawl,
            line("M-14 8L14 24M14 10L-12 32", INK, 0.8, 0.4),
            depth=3,
        ),
        circle(0, -1, 9.4, skin, stroke="#5a3030", stroke_width=0.7),
        glow(0, 3, 9, "#e85060", 0.4, 0.5),
        line("M-6 -1q2 2 4 0M2 -1q2 2 4 0M-1 4.4h2M0 -10q-3 3 1 4", "#4a2428", 0.8),
        turn=turn,
        scale=scale,
    )


def _cradle(x: float, y: float, scale: float, shawl: str, skin: str) -> str:
    """A basket, hung from a bough."""
    weave = path(
        "M-26 6H26M-22 12H22M-18 18H18", stroke="#6c4020", stroke_width=2, stroke_dasharray="4 3"
    )
    return placed(
        x,
        y,
        glow(0, 0, 54, "#ffe8a0", 0.6),
        line("M-26 0L0 -52L26 0M0 -52V-160", "#d8c898", 1),
        _baby(-13, -8, -72, 0.85, shawl, skin),
        form("M-28 -1Q0 5 28 -1Q26 22 0 22Q-26 22 -28 -1Z", "#d8a058", weave, depth=3),
        veined_leaf(0, -52, 14, -20),
        scale=scale,
    )


def _nursemaid(rng: Rng) -> Drawing:
    cradles = (
        _cradle(62, 44, 0.55, "#f8d060", FAIR),
        _cradle(174, 44, 0.6, "#8cd880", BROWN),
        _cradle(36, 104, 0.9, "#f890b0", TAN),
        _cradle(206, 92, 0.85, "#c8a4f4", FAIR),
    )
    head = group(
        face(SOFT, FAIR, "#6a4028"),
        form("M10 -12Q2 -4 -3 -2L-8 8L-14 -10Z", "#8c5430", depth=1.4),
        form("M11 -14C6 -32 -28 -30 -24 -6Q-22 6 -12 8Q-10 -12 11 -14Z", "#fffaf0", depth=3),
        path(
            "M11 -14Q-10 -12 -12 8",
            stroke="#d8d0e8",
            stroke_width=4.4,
            stroke_dasharray="0 3.6",
            stroke_linecap="round",
        ),
    )
    nurse = group(
        form(
            "M94 86Q114 80 130 94Q146 120 138 146L156 184H62L80 146Q72 108 94 86Z",
            "#5878c0",
            pleats((90, 150, 80, 184)),
            depth=7,
        ),
        form("M104 150H138L154 184H96Z", _LINEN, depth=2),
        placed(114, 56, head, turn=18, scale=1.5),
        form("M96 80Q110 92 124 88L134 104L124 120Q98 108 86 92Z", "#fffaf0", depth=3),
        _baby(152, 108, 58, 1.25, "#fff0b8", TAN),
        limb("94 108 10, 96 146 9, 124 144 6", "#6888d0"),
        hand(126, 144, -24, 1.15, FAIR),
    )
    return STILL_LIFE.drawing(
        "decks/forest/pictures/nursemaid",
        thickets.glade(rng, thickets.MIDNIGHT),
        *cradles,
        lit("#fff0c8", 0.8, -0.6, nurse),
        thickets.bracken(rng, thickets.MIDNIGHT),
    )


def _white_feather(x: float, y: float, turn: float) -> str:
    vane = path("M3 0Q10 -6 24 -3Q20 1 15 2L12 0V3Q6 4 3 0Z", "#ffffff")
    return placed(x, y, vane, line("M-2 1Q10 -1 21 -2", "#98a4b8", 0.6), turn=turn)


def _goose_boy(rng: Rng) -> Drawing:
    goose = group(
        form(
            "M-58 62L-44 84Q-20 104 16 88Q34 74 28 48Q24 26 34 14Q44 16 48 8"
            "Q44 -6 30 -4Q12 2 12 30Q14 52 0 54Q-30 50 -58 62Z",
            "#fbf8f0",
            depth=4,
        ),
        form("M-40 66Q-10 54 8 68Q0 88 -22 84L-18 80L-32 78L-26 74Z", "#d8dce8", depth=2),
        form("M44 1L62 8Q56 14 44 12Z", "#f88c28", line("M45 8L60 9", INK, 0.6), depth=1.4),
        circle(36, 3, 1.7, INK),
    )
    straw = line("M-14 -22l2 8M-6 -28l1 10M4 -29v10M12 -25l-1 8", "#a87c30", 0.7)
    boy = group(
        form("M-14 22Q0 27 14 22Q22 50 20 80H-22Q-22 46 -14 22Z", _LINEN),
        form(
            "M-15 22L-5 24L-1 80H-24Q-24 46 -15 22ZM15 22L8 24L10 80H23Q23 46 15 22Z",
            "#c04c38",
            sewn_patch(-12, 62, 8, "#e8b048"),
            depth=2,
        ),
        limb("0 14 5, 1 24 5", FAIR, depth=2),
        child.child_face(FAIR, "#3c84c8", "round", "anxious", child.freckles()),
        hair(child.MOP, "#f0c040"),
        form(
            "M-18 -14Q-20 -36 0 -35Q16 -35 17 -18Z",
            "#d8b060",
            straw,
            line("M-18 -19L17 -23", "#3c7c68", 3),
        ),
        form("M-36 -4Q-14 -24 34 -21L28 -17L32 -14Q-6 -18 -28 -4L-30 -7Z", "#e8c878", depth=1.6),
        _white_feather(-14, -20, -130),
    )
    arm = limb("-15 31 6, -22 56 5.4, 0 66 4.4", _LINEN) + hand(1, 66, -8, 0.8, FAIR)
    held = placed(146, 62, flipped(boy, placed(22, 10, goose, scale=0.62), arm), scale=1.55)
    feathers = (
        _white_feather(x, y, turn) for x, y, turn in ((40, 60, -70), (66, 36, -110), (36, 116, -50))
    )
    return STILL_LIFE.drawing(
        "decks/forest/pictures/goose-boy",
        thickets.glade(rng, thickets.TEAL, (100, 70)),
        *feathers,
        lit("#fff0c8", -0.8, -0.6, held),
        thickets.bracken(rng, thickets.TEAL),
    )


def _streamer(face_up: str, face_down: str) -> str:
    """A ribbon that twists as it hangs from the origin."""
    return group(
        form("M-16 30Q-14 40 10 50L10 64Q-16 54 -16 42Z", face_down, depth=1),
        form("M-3 0H7Q4 22 -16 42V28Q-4 14 -3 0Z", face_up, depth=1),
        form("M10 50V64Q-6 76 -6 98L-12 91L-19 96Q-16 66 10 50Z", face_up, depth=1),
        form("M-3 2Q-6 -14 -18 -12L-14 -17L-17 -23Q4 -24 7 2Z", face_up, depth=1),
    )


def _ribbon_seller(rng: Rng) -> Drawing:
    plum, shawl = "#6c3488", "#f4c048"
    arm = limb("20 34 7, 38 54 6, 50 34 4.4", _LINEN) + fist(52, 27, -72, 0.8, TAN)
    wares = "#58b8e8", "#fff0dc", "#f878a8", "#f8d040", "#9868d8", "#f89040"
    reels = (
        form(f"M{i * 11 - 32} 58h9v14h-9Z", colour, depth=1.4) for i, colour in enumerate(wares)
    )
    lines = line("M-2 10q-2 3 0 6M13 10q2 2 1 5M-8 3l-3 1M-4 -11q8 -2 16 0", "#8c5438", 0.5)
    seller = group(
        mirrored(arm),
        form(symmetric("M0 22L18 25Q26 44 20 62L32 96L0 96"), plum, depth=5),
        limb("0 12 6, 0 26 7", TAN, depth=2),
        form(
            symmetric("M0 36L8 21Q22 23 28 36Q14 44 0 58"),
            shawl,
            line("M-25 34Q-12 41 0 53Q12 41 25 34", "#c04c38", 1.6),
            depth=2,
        ),
        line("M-12 23L-32 70M12 23L32 70", "#4a2820", 2),
        *reels,
        form("M-37 68H37L35 79H-35Z", "#b0743c", depth=2),
        placed(
            0,
            0,
            form(oval(-6, -26, 11, 9), "#a8a4b4", depth=2),
            child.child_face(TAN, child.MERRY, "smile", "easy", lines),
            hair(child.PARTED, "#c4c0cc"),
            line(oval(-18, 14, 3.4, 4.4), GOLD, 1.3),
            turn=-7,
            scale=0.88,
        ),
    )
    return STILL_LIFE.drawing(
        "decks/forest/pictures/ribbon-seller",
        thickets.glade(rng, thickets.PINK, ground=170),
        thickets.card_bunting(2, 16, size=0.8),
        glow(204, 120, 60, "#c8ffa0", 0.7),
        glow(38, 120, 56, "#ffd0a0", 0.6),
        placed(44, 86, _streamer("#f03038", "#981c30")),
        flipped(placed(-196, 86, _streamer("#2cc860", "#147044"))),
        lit("#fff0c8", 0.8, -0.6, placed(120, 52, seller, scale=1.42)),
    )


def _green_man(rng: Rng) -> Drawing:
    stone = "#9cc484"
    greens = "#3c9450", "#78bc44", "#2c7c58"
    mane = (
        veined_leaf(*polar(0, 0, 16, turn), size, turn, greens[(turn // 24 + size) % 3])
        for size, start in ((42, -78), (31, -90))
        for turn in range(start, start + 360, 24)
    )
    half = group(
        shade("M4 -10Q14 -16 22 -8Q20 2 10 1Z", 0.4),
        path("M6 -5Q12 -11 19 -5Q13 0 6 -5Z", "#fff4b0", stroke=INK, stroke_width=0.9),
        circle(12, -5.4, 2.6, "#5a3c10"),
        veined_leaf(2, -11, 25, -22, "#58a848"),
        line("M10 5Q17 8 21 3", "#4c7050", 0.8),
    )
    vine = (
        cord("M6 19Q28 30 40 16Q46 6 56 12", "#6cb444", 1.4)
        + veined_leaf(54, 11, 15, 20)
        + veined_leaf(26, 23, 14, 60, GOLD)
    )
    mask = group(
        *mane,
        form(
            symmetric("M0 -28C20 -28 27 -12 25 4C23 20 12 31 0 32"),
            stone,
            line("M-4 -28l3 6l-3 4M20 12l-5 4l1 5", "#3c5844", 0.7),
        ),
        mirrored(half),
        form("M-9 15Q0 12 9 15Q7 26 0 26Q-7 26 -9 15Z", "#28202c", depth=1),
        mirrored(vine, veined_leaf(0, 11, 20, 14, "#58a848")),
        form("M-3 -9H3L7 7Q0 13 -7 7Z", stone, depth=2),
        berries("#d83848", 1.6, (-22, -24), (24, -22)),
    )
    bough = "#7c5838"
    body = group(
        limb("110 112 7, 88 140 6, 96 166 4, 78 170 3", bough),
        limb("130 112 7, 156 132 6, 156 164 4, 176 164 3", bough),
        veined_leaf(90, 140, 14, 190),
        veined_leaf(155, 134, 14, -20),
        placed(120, 70, mask, turn=-6, scale=1.15),
    )
    return STILL_LIFE.drawing(
        "decks/forest/pictures/green-man",
        thickets.glade(rng, thickets.AMBER),
        glow(124, 170, 64, INK, 0.9, 0.14),
        lit("#fff0c8", 0.8, -0.6, body),
        thickets.bracken(rng, thickets.AMBER),
    )


def drawings() -> Iterator[Drawing]:
    for painter in (_burner, _nursemaid, _goose_boy, _ribbon_seller, _green_man):
        yield painter(Rng(1, painter.__name__))
