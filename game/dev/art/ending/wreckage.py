"""What is left of two enemies who were broken, and has come after him. They face left."""

from game.dev.art.cast.bellwarden import BELL, BRONZE, CLOTH
from game.dev.art.cast.hush import VOID
from game.dev.art.ending import acting
from game.dev.art.kit.anatomy.monsters import flecks
from game.dev.art.kit.paint import INK, across, fade, glow, line, sheer
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.scenery.paper import piece, strand
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shapes import oval, polar, through
from game.dev.art.kit.strokes import dashed, folds, locks
from game.dev.art.kit.svg import ellipse, group, path, placed
from game.ui.rigs.rig import Anchor


def loose_wheel() -> str:
    wood = "#a07444"
    turns = range(8, 368, 24)
    paddles = "".join(
        through(
            [
                polar(0, 0, r, turn + lead)
                for r, lead in ((96, -6), (122, -4), (122, 15), (112, 15), (112, 3), (96, 4))
            ]
        )
        + "Z"
        for turn in turns
        if turn not in (296, 320)
    )
    ring = oval(0, 0, 104, 104) + "M-82 0a82 82 0 0 0 164 0a82 82 0 0 0 -164 0Z"
    spokes = "".join(
        through([(0, 0), polar(0, 0, 50 if turn == 323 else 90, turn)])
        for turn in range(8, 368, 45)
    )
    bolts = "".join(oval(*polar(0, 0, 93, turn), 2.4, 2.4) for turn in turns)
    weed = path(locks("-90 -40 20, -50 -84 26, 10 -98 14", 70, 3), "#5c9458")
    far, *near, hub, axle = (
        placed(20, 0, line(oval(0, 0, 98, 98), "#4a3428", 26), line(spokes, "#3c2c28", 8)),
        piece(paddles, "#b88c54", 1.2),
        strand(spokes, "#84603c", 10),
        form(
            ring,
            wood,
            line(oval(0, 0, 93, 93), INK, 1, 0.4),
            path(bolts, "#e8e0d0"),
            weed,
            flecks((-100, 0, 100, 104), 50, 3, "#fff8e8"),
            path("M48 -66l14 -8l-4 -12l16 2l-2 14l-14 10Z", INK),
            depth=6,
        ),
        form(oval(0, 0, 27, 27), "#68647c", dashed(oval(0, 0, 21, 21), "#c8c4d0", 3, 2, 9)),
        form(
            "M4 -13L-44 -8L-62 -12L-52 -2L-72 2L-54 6L-64 16L-42 14L4 13Q14 0 4 -13Z",
            "#d8b078",
            line("M0 -4L-50 0M0 6L-44 9", "#84603c", 1),
        ),
    )
    askew = group(far, *near, hub, axle, transform="translate(136 166) rotate(-13) scale(.84 1)")
    # Only a wheel that is drawn round can roll.
    rolling = placed(
        136,
        179,
        part("wheel#2", "20 0, 20 122", far),
        part("wheel", "0 0, 0 122", *near),
        hub,
        socket(Anchor.MOUTH, "-60 2", "head"),
        part("head", "0 0, -70 2", axle, glow(-8, 2, 22, "#ff7a48", 0.7)),
        scale=0.92,
    )
    dust = "M150 292q4 -22 26 -16q6 -26 32 -18q10 -26 36 -12q28 -12 32 14q20 6 14 32Z"
    figure = group(
        on_card(line("M232 70q30 30 36 76M252 64q28 32 34 70M262 168q0 26 -8 48", "#a8e0ec", 3)),
        onto(
            "ground",
            form(
                dust,
                "#f0e8dc",
                line("M212 272a9 9 0 1 1 12 8M250 264a9 9 0 1 1 10 10", "#b0a4a8", 1.2),
            ),
        ),
        in_battle(rolling),
        on_card(askew, glow(128, 168, 20, "#ff7a48", 0.7)),
        part(
            "float",
            "136 179",
            piece(
                "M48 280l-16 -14l20 6ZM34 252l-14 -4l10 -8ZM206 44l12 -20l4 8ZM226 48l18 -10"
                "l-4 10ZM62 292l8 -14l14 14Z",
                "#d8b078",
            ),
            on="root",
            gain=0.6,
        ),
    )
    return rigged(acting.LOOSE_WHEEL, "136 179", figure)


def empty_bell() -> str:
    """The Bellwarden's helm, with his stole under it and nobody inside."""
    bronze = BRONZE
    slit = path("M-24 -3L-7 1L16 -6L14 4L-3 8V20H-10V8L-24 5Z", VOID)
    marks = group(
        path(BELL, across("#ffd87000", "#fff0b0b0", "#ffd87000", "#140f2250")),
        line(
            "M-24 -18q24 6 48 0M-24 -14q24 6 48 0M-34 20q34 10 68 0M-38 26q38 10 76 0",
            "#5c3818",
            0.8,
        ),
        path(
            locks("-22 -14 12, 0 -11 7, 24 -14 22", 90, 2.4, 0)
            + locks("-20 6 14, -16 7 20", 92, 1.4, 0)
            + locks("6 6 18, 10 5 12", 90, 1.4, 0),
            "#58b8a0",
            fill_opacity=0.8,
        ),
        slit,
        line("M8 -34l-6 10l6 6l-3 10M20 12l4 8l-4 6l3 10", INK, 0.9),
    )
    bell = group(
        strand("M-9 -32C-14 -52 14 -52 9 -32", bronze, 4),
        form(BELL, bronze, marks, depth=2),
        ellipse(0, 33, 37, 6.6, VOID, stroke="#e8b860", stroke_width=1.4),
    )
    rope = "M140 30C90 -4 30 40 44 110S20 170 30 196"
    figure = group(
        on_card(line("M250 70q20 40 18 84M266 60q22 44 20 100", "#ffd870", 2, 0.7)),
        chain(
            "tail",
            "140 30, 68 31 3, 44 110 3, 32 186 3, 30 244",
            strand(rope, "#d2ab68", 5),
            dashed(rope, "#7a5430", 5, 1, 4),
            limb(
                "30 192 4, 35 216 9, 30 244 4",
                "#d04850",
                line("M20 202l24 8M20 218l26 8M20 234l24 6", "#f8ecd8", 5),
            ),
            gain=0.6,
        ),
        socket(Anchor.MOUTH, "130 140"),
        placed(152, 120, bell, scale=2.3, turn=-13),
        part(
            "cloak",
            "170 198, 190 290",
            form(
                "M116 206L222 186Q230 236 262 270L236 262L238 286L212 266L200 292L180 268L160 288"
                "L152 262L126 278Q134 240 116 206Z",
                CLOTH,
                folds("146 210 0, 152 264 3", "208 196 0, 226 268 4"),
                path("M100 180H240V236H100Z", fade(VOID, VOID, sheer(VOID))),
            ),
            part(
                "dangle",
                "173 204, 186 280",
                form(
                    "M160 206L186 202L200 262L186 280L168 268Z",
                    "#d8ccb0",
                    line("M177 222l6 38M170 238l20 -4", "#a86c28", 2.4),
                    path("M150 198H200V228H150Z", fade(VOID, sheer(VOID))),
                    depth=2,
                ),
            ),
            gain=0.15,  # any more, and its top corners swing out of the bell's mouth
        ),
    )
    return rigged(acting.EMPTY_BELL, "146 90", figure)
