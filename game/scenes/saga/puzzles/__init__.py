"""The puzzles' screens: the list, and the table that one is played on."""
