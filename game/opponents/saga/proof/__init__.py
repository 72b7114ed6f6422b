"""Exhaustive search of the end of a two-player game, for the puzzles."""
