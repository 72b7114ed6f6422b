"""Half a Hare, whose hind end never got past the pencil. It faces left."""

from game.dev.art.ending import acting
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.scenery.paper import PAPER, worn
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.svg import ellipse, group, path
from game.ui.rigs.rig import Anchor


def hare() -> str:
    fur = "#c88848"
    body = "M96 124Q130 112 170 122Q226 124 238 168Q238 196 206 200Q170 176 140 184Q104 188 88 156Z"
    ticks = line(
        "M112 140l10 3M126 134l10 3M120 154l10 3M140 146l10 3M104 152l7 5M146 132l10 3",
        "#6c4024",
        1.1,
    )
    return group(
        chain(
            "back-leg#2",
            "204 176, 214 217 10, 249 238 6, 262 284",
            limb("204 176 18, 214 218 10, 250 236 6, 262 282 5", "#a06838"),
        ),
        chain(
            "off-arm",
            "108 164, 80 175 6, 38 170",
            limb("108 164 9, 80 176 6, 46 166 4.6, 36 172 4", "#a06838"),
        ),
        part("tail", "234 150, 256 142", form(oval(244, 146, 13, 12), "#fff6e8")),
        form(body, fur, path("M84 150Q110 190 190 180V200H84Z", "#f8e8c8"), ticks, depth=8),
        chain(
            "back-leg",
            "208 160, 198 205 13, 226 238 7, 222 288",
            limb("208 160 26, 196 206 13, 228 236 7, 222 286 6", fur),
        ),
        chain(
            "arm",
            "120 156, 101 193 7, 54 208",
            limb("120 156 14, 102 196 7, 66 200 5, 54 210 5", fur),
        ),
        part(
            "head",
            "100 130",
            socket(Anchor.MOUTH, "50 136"),
            part(
                "hair#2",
                "96 102, 116 16",
                form("M90 100Q86 50 116 16Q128 60 102 104Z", "#a06838", glow(116, 18, 26, INK)),
            ),
            part(
                "hair",
                "102 108, 164 34",
                form(
                    "M96 104Q116 52 164 34Q154 84 108 114Z",
                    fur,
                    path("M106 102Q122 64 152 48Q140 82 106 102Z", "#f0a8a0"),
                    glow(164, 34, 22, INK),
                ),
            ),
            form(
                "M112 108Q96 88 70 100Q52 110 42 128Q42 140 58 144Q86 156 110 142Z",
                fur,
                glow(54, 140, 24, "#fff6e8"),
                path("M40 124l9 2l-5 8Z", "#6c2c38"),
                line("M45 133q6 8 16 3", INK, 1),
                depth=5,
            ),
            path("M68 119Q74 107 88 110Q86 123 68 119Z", "#ffc040", stroke=INK, stroke_width=1.8),
            ellipse(77, 115, 2.6, 4, INK),
            line("M54 132l-34 -6M54 134l-32 6", PAPER, 0.7),
        ),
    )


def hare_guides() -> str:
    """The circles and lines that a drawing starts from."""
    guides = (
        oval(208, 162, 34, 34)
        + oval(197, 206, 12, 12)
        + oval(228, 236, 8, 8)
        + "M160 140L262 166M208 162L197 206L228 236L222 286"
    )
    return line(guides, "#8c7c94", 0.7)


def half_a_hare() -> str:
    guides = (
        onto(name, line(guide, "#8c7c94", 0.7))
        for name, guide in (
            ("body", oval(208, 162, 34, 34) + "M160 140L262 166"),
            ("back-leg", oval(197, 206, 12, 12) + "M208 162L197 206"),
            ("back-leg.2", oval(228, 236, 8, 8) + "M197 206L228 236"),
            ("back-leg.3", "M228 236L222 286"),
        )
    )
    return rigged(
        acting.HALF_A_HARE,
        "206 166",
        worn([(250, 200, 122, 190)], hare(), size=(300, 300))
        + on_card(hare_guides())
        + in_battle(*guides),
    )
