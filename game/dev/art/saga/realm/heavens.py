"""One sky, from the sunset at the left to the risen moon at the right."""

from game.core.rng import Rng
from game.dev.art.kit.paint import glow
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.svg import group
from game.dev.art.saga.realm.plan import EVENING, FOOT, HORIZON, SUN, WIDTH

_CLOUDS = (  # x, y, width, the lit side and the shaded side
    (330, 52, 210, "#8c6498", "#f8a878"),
    (150, 34, 170, "#5c3468", "#e87858"),
    (560, 70, 170, "#6c70b0", "#e0a8a8"),
    (1010, 50, 220, "#443c80", "#b0709c"),
    (372, 128, 150, "#fff0c0", "#e0a890"),
    (548, 156, 170, "#ffe8d0", "#94a0d0"),
    (706, 150, 140, "#f4d4dc", "#8484c4"),
    (912, 140, 150, "#e8a8c0", "#8460a8"),
    (1150, 128, 240, "#d890a8", "#68508c"),
)


def heavens(rng: Rng) -> str:
    return group(
        sky.wash((0, 0, WIDTH, HORIZON + 6), *EVENING.sky),
        sky.wash((0, HORIZON + 5, WIDTH, FOOT), EVENING.sky[-1], EVENING.haze),
        glow(620, 110, 260, "#3c8cec", 0.6, 0.45),
        glow(1040, 90, 420, "#34246c", 0.85, 0.36),
        glow(810, 120, 220, "#9c4ce0", 0.8, 0.55),
        glow(1010, 176, 280, "#ff9860", 0.8, 0.26),
        glow(60, 100, 380, "#e0382c", 0.95, 0.48),
        glow(220, 150, 430, "#ffb050", 1, 0.38),
        glow(250, 160, 230, "#fff4a8", 1, 0.42),
        sky.stars(rng, (480, 0, WIDTH, 100), 150),
        sky.rays(rng, *SUN, 300, "#ffe8b0", 0.22),
        sky.sun(*SUN, 13, "#ffd070"),
        sky.moon(806, 118, 40, "#e8c0ff"),
        *(group(sky.cloud(rng, *cloud, 0.7), opacity=0.8) for cloud in _CLOUDS),
        sky.streaks(rng, (60, 60, 460, 140), 8, 130, "#ffd8a0", 0.45),
        sky.streaks(rng, (500, 30, WIDTH, 140), 12, 150, "#c8a0d8", 0.3),
        sky.birds(rng, (318, 92, 366, 122), 5, "#4c2c3c", 0.8),
        sky.birds(rng, (660, 104, 712, 136), 4, "#ffffff", 0.8),
    )
