"""Mines Saga's puzzles from self-play."""
