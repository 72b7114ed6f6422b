"""An old face, turned three quarters to the right and 44 tall about its origin."""

from game.dev.art.kit.anatomy.profiles import WEATHERED
from game.dev.art.kit.paint import INK, glow, line, mix
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.strokes import tube
from game.dev.art.kit.svg import circle, ellipse, group, path


def _eye(x: float, width: float, iris: str, lid: str) -> str:
    return group(
        ellipse(0, -0.6, 5.4, 4, lid, opacity=0.3),
        path("M-4 .4Q0 -3 4 0Q0 3 -4 .4Z", "#fff4e4"),
        circle(1, 0, 1.8, iris),
        circle(1, 0, 1, INK),
        circle(1.7, -0.5, 0.45, "#ffffff"),
        line("M-4.6 .8Q0 -3 4.2 -.2", INK, 1),
        line("M-4 -1.6Q0 -4.6 4 -2.4M-3 3.2Q0 4.8 3.4 2.8", lid, 0.5),
        transform=f"translate({x} -1) scale({width} 1)",
    )


def elder_face(iris: str, brows: str, *whiskers: str) -> str:
    """Careworn, with the brows lifted in the middle. `whiskers` lie under the nose."""
    crease = mix(WEATHERED, "#4a1c28", 0.6)
    outline = (
        "M-15 -8C-15 -25 16 -25 16.5 -8Q15.6 -2 17.4 4Q17 11 13 16Q11 22 4 22Q-6 21 -12 12"
        "Q-16 4 -15 -8Z"
    )
    wrinkles = (
        "M-6 -12Q3 -15 12 -12M-3 -15Q4 -17 10 -15M-8 0l-3 -1M-8 1.4l-3 1.4M2 8Q-2 11 -2 16"
        "M12 9q2 2 1.4 5M4 19q3 1 5 -.4"
    )
    return group(
        form(
            outline,
            "#e4a880",
            glow(-5, 8, 9, "#e0585a", 0.55),
            glow(15, 7, 6, "#e0585a", 0.5),
            line(wrinkles, crease, 0.5, 0.8),
            _eye(-2.4, 1, iris, crease),
            _eye(11.6, 0.8, iris, crease),
            path("M2 14.6Q6 18.6 10 14.4Z", "#c06860"),
            line("M.4 14Q6 16 11 14", "#5a2428", 0.9),
            depth=2.4,
        ),
        path(
            tube("-8.6 -4 .5, -3 -6 1.2, 2 -8.4 .9", "8.6 -8.4 .8, 12 -6.4 1.1, 16.4 -4.6 .5"),
            brows,
        ),
        *whiskers,
        path("M6 -3Q8 3 11.6 7Q11 10.4 7 9.6Q4 10.4 3 8Z", "#e8a480"),
        line("M6.6 -3Q8 3 11.6 7Q11 10.4 7 9.6Q4 10.4 3 8", crease, 0.7),
        glow(9, 7, 2.6, "#fff0d0", 0.7),
    )
