"""The colours, and the tones of the materials, that more than one subject uses."""

from game.dev.art.kit.paint import Tones

MIST = "#cfe3e0"
AMBER = "#f2b35c"
BONE = "#e2d6b8"
STEEL = Tones("#ffffff", "#b4c4d6", "#4c5a7a")
IRON = Tones("#b0bcd0", "#525c76", "#20223a")
BRASS = Tones("#fff4bc", "#e4a83e", "#7c4618")
COPPER = Tones("#ffdcb0", "#dc7a40", "#66261e")
WOOD = Tones("#f0c080", "#a86a38", "#4c2a20")
BARK = Tones("#a87c58", "#583828", "#24161c")
LEATHER = Tones("#e8a468", "#9c5230", "#44201e")
IVORY = Tones("#fffcec", "#e8d8b4", "#8c7468")
STONE = Tones("#c0c4cc", "#686c88", "#2a2842")
SCARLET = Tones("#ff9c80", "#cc3440", "#62142c")
WREN_GREEN = "#3ce070"
