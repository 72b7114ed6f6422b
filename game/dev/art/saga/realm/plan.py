"""Where things lie on the stage, and the one evening that lights them from the left."""

from game.dev.art.kit.paint import Mood

WIDTH, HEIGHT = 1280, 720
HORIZON = 172
WALK = 232  # where the defenders stand
FOOT = 302  # where the wall meets the field
JOINS = 4, 180, 357, 534, 711, 888, 1064
SUN = 190, 154
EVENING = Mood(("#161a48", "#2a3c84", "#5c7cbc", "#f0c0a8"), "#ffe2b0", "#160e30", "#b898b8")
NIGHT = "#090a18"
