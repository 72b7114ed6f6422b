"""The colours of the Bellwarden, and the outline of the bell that is his helm."""

BRONZE = "#c88c3c"
STEEL = "#68728c"
CLOTH = "#5c2c58"
BELL = (
    "M0 -34C-18 -34 -23 -24 -24 -8Q-25 14 -38 26V32Q0 42 38 32V26Q25 14 24 -8C23 -24 18 -34 0 -34Z"
)
